<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR" sourcelanguage="en">
<context>
    <name>Cutline</name>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>규칙(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>(automatic)</source>
        <translation>(자동)</translation>
    </message>
    <message>
        <source>(do not merge)</source>
        <translation>(병합 안 함)</translation>
    </message>
    <message>
        <source>(nobody)</source>
        <translation>(없음)</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(없음)</translation>
    </message>
    <message>
        <source>(not published)</source>
        <translation>(비공개)</translation>
    </message>
    <message>
        <source>A blank</source>
        <translation>빈칸은</translation>
    </message>
    <message>
        <source>A blank counts as zero.</source>
        <translation>빈칸은 0으로 계산합니다.</translation>
    </message>
    <message>
        <source>A blank is left out.</source>
        <translation>빈칸은 계산에서 제외합니다.</translation>
    </message>
    <message>
        <source>A column needs a name that no other has: “{name}”.</source>
        <translation>열에는 다른 열과 겹치지 않는 이름이 필요합니다: “{name}”.</translation>
    </message>
    <message>
        <source>A decision needs a reason.</source>
        <translation>결정에는 사유가 필요합니다.</translation>
    </message>
    <message>
        <source>A line for each candidate:</source>
        <translation>참가자마다 한 줄:</translation>
    </message>
    <message>
        <source>A log with no roster data is in {path}.</source>
        <translation>명단 데이터가 없는 로그가 {path}에 있습니다.</translation>
    </message>
    <message>
        <source>A score can use only the scores above it.</source>
        <translation>점수에는 그보다 위에 있는 점수만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A seat is undecided, so this will be marked as provisional.</source>
        <translation>미정인 자리가 있어 잠정 결과로 표시됩니다.</translation>
    </message>
    <message>
        <source>A starting rule, to edit</source>
        <translation>고쳐 쓸 시작 규칙</translation>
    </message>
    <message>
        <source>A table&apos;s last column cannot be removed.</source>
        <translation>표의 마지막 열은 삭제할 수 없습니다.</translation>
    </message>
    <message>
        <source>A tie was decided by a draw with seed {seed}.</source>
        <translation>동점을 추첨(시드 {seed})으로 결정했습니다.</translation>
    </message>
    <message>
        <source>A tie was decided by the jury.</source>
        <translation>동점을 심사위원회가 결정했습니다.</translation>
    </message>
    <message>
        <source>A word that stands for a number:</source>
        <translation>숫자를 대신하는 단어:</translation>
    </message>
    <message>
        <source>About Cutline</source>
        <translation>Cutline 정보</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Add Cutline to the applications menu</source>
        <translation>앱 메뉴에 Cutline 추가</translation>
    </message>
    <message>
        <source>Add a band</source>
        <translation>등급 추가</translation>
    </message>
    <message>
        <source>Add a cap</source>
        <translation>최대 인원 추가</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>조건 추가</translation>
    </message>
    <message>
        <source>Add a listing order</source>
        <translation>나열 순서 추가</translation>
    </message>
    <message>
        <source>Add a minimum</source>
        <translation>최소 인원 추가</translation>
    </message>
    <message>
        <source>Add a score</source>
        <translation>점수 추가</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>팀 추가</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>동점 처리 기준 추가</translation>
    </message>
    <message>
        <source>Add a tie-break to the rules&apos; order, or decide in the window&apos;s Teams tab.</source>
        <translation>규칙의 order에 동점 처리 기준을 추가하거나, 창의 팀 탭에서 결정하세요.</translation>
    </message>
    <message>
        <source>Add a tie-break to the rules:</source>
        <translation>규칙에 동점 처리 기준 추가:</translation>
    </message>
    <message>
        <source>Add candidate</source>
        <translation>참가자 추가</translation>
    </message>
    <message>
        <source>Add column</source>
        <translation>열 추가</translation>
    </message>
    <message>
        <source>Add column…</source>
        <translation>열 추가…</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>파일 추가</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>파일 추가…</translation>
    </message>
    <message>
        <source>Add them to the total</source>
        <translation>합계에 더하기</translation>
    </message>
    <message>
        <source>Add {file}</source>
        <translation>{file} 추가</translation>
    </message>
    <message>
        <source>Admissions with reserved seats</source>
        <translation>할당제 입학 전형</translation>
    </message>
    <message>
        <source>After</source>
        <translation>변경 후</translation>
    </message>
    <message>
        <source>Ahead of {who}: {why}.</source>
        <translation>{who}보다 앞섭니다: {why}.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>모든 그룹</translation>
    </message>
    <message>
        <source>All names and marks are made up.</source>
        <translation>이름과 성적은 모두 가상입니다.</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>모든 시트</translation>
    </message>
    <message>
        <source>All who tie for the last seat of “{team}” join it.</source>
        <translation>“{team}”의 마지막 자리를 다투는 동점자는 모두 선발합니다.</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>문자 순서</translation>
    </message>
    <message>
        <source>Already selected for “{team}”.</source>
        <translation>이미 “{team}”에 선발되었습니다.</translation>
    </message>
    <message>
        <source>Also blank:</source>
        <translation>빈칸으로 볼 표시:</translation>
    </message>
    <message>
        <source>An underlined cell broke a tie.</source>
        <translation>밑줄 친 셀이 동점을 갈랐습니다.</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>텍스트로 보기</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>At most {limit} cells can be copied. Publish as CSV instead.</source>
        <translation>셀은 {limit}개까지 복사할 수 있습니다. 대신 CSV로 발표하세요.</translation>
    </message>
    <message>
        <source>At most {limit} cells or candidates can be changed at once.</source>
        <translation>셀이나 참가자는 한 번에 {limit}건까지 변경할 수 있습니다.</translation>
    </message>
    <message>
        <source>At most {limit} lines can be copied. Export the text instead.</source>
        <translation>{limit}줄까지 복사할 수 있습니다. 대신 텍스트를 내보내세요.</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work soon. {reason}</source>
        <translation>자동 저장에 실패했습니다. 되도록 빨리 작업을 저장하세요. {reason}</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>등급</translation>
    </message>
    <message>
        <source>Band name</source>
        <translation>등급 이름</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>등급</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>변경 전</translation>
    </message>
    <message>
        <source>Behind {who}: {why}.</source>
        <translation>{who}보다 뒤집니다: {why}.</translation>
    </message>
    <message>
        <source>Below the cut, which is at rank {rank} ({who}).</source>
        <translation>커트라인인 {rank}위({who})에 미치지 못합니다.</translation>
    </message>
    <message>
        <source>Below the cut.</source>
        <translation>합격선 아래입니다.</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>Blanks and words</source>
        <translation>빈칸과 단어</translation>
    </message>
    <message>
        <source>Braces hold a column, a score, or rank(), row(), band() or team(). Left empty, the text is a table.</source>
        <translation>중괄호에는 열, 점수 또는 rank(), row(), band(), team()을 넣습니다. 비워 두면 표로 출력됩니다.</translation>
    </message>
    <message>
        <source>Built-in rules</source>
        <translation>내장 규칙</translation>
    </message>
    <message>
        <source>Built-in rules…</source>
        <translation>내장 규칙…</translation>
    </message>
    <message>
        <source>Call candidates by</source>
        <translation>참가자 이름 열:</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소했습니다.</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>참가자</translation>
    </message>
    <message>
        <source>Candidate added</source>
        <translation>참가자 추가</translation>
    </message>
    <message>
        <source>Candidate line</source>
        <translation>참가자 줄</translation>
    </message>
    <message>
        <source>Candidate removed</source>
        <translation>참가자 삭제</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>참가자</translation>
    </message>
    <message>
        <source>Candidates are ranked by {key}.</source>
        <translation>순위 기준은 {key}입니다.</translation>
    </message>
    <message>
        <source>Candidates matched</source>
        <translation>참가자 연결됨</translation>
    </message>
    <message>
        <source>Cell edited</source>
        <translation>셀 편집</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>변경 내용</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>규칙 변경</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>차트</translation>
    </message>
    <message>
        <source>Check the rules against this year&apos;s regulations before you rely on them.</source>
        <translation>사용하기 전에 규칙이 올해 규정과 맞는지 확인하세요.</translation>
    </message>
    <message>
        <source>Checking the cells</source>
        <translation>셀 검사 중</translation>
    </message>
    <message>
        <source>Choose at least one column.</source>
        <translation>열을 하나 이상 선택하세요.</translation>
    </message>
    <message>
        <source>Choose from: {names}.</source>
        <translation>다음 중에서 선택하세요: {names}.</translation>
    </message>
    <message>
        <source>Choose one to go to its place.</source>
        <translation>항목을 선택하면 해당 위치로 이동합니다.</translation>
    </message>
    <message>
        <source>Choose: put them in order above, first choice at the top</source>
        <translation>직접 선택: 위 목록에서 1순위가 맨 위에 오도록 정렬</translation>
    </message>
    <message>
        <source>Class mean</source>
        <translation>반 평균</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>셀 지우기</translation>
    </message>
    <message>
        <source>Click a bar to select its candidates.</source>
        <translation>막대를 클릭하면 해당 참가자가 선택됩니다.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Close to each cut</source>
        <translation>커트라인 부근</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Column added</source>
        <translation>열 추가</translation>
    </message>
    <message>
        <source>Column removed</source>
        <translation>열 삭제됨</translation>
    </message>
    <message>
        <source>Column renamed</source>
        <translation>열 이름 변경됨</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Columns: {names}.</source>
        <translation>열: {names}.</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>쉼표</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>의견</translation>
    </message>
    <message>
        <source>Compared with the cut: {why}.</source>
        <translation>커트라인과 비교: {why}.</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Concerning</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>조건</translation>
    </message>
    <message>
        <source>Contenders</source>
        <translation>경합자</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>모두 복사</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>정정</translation>
    </message>
    <message>
        <source>Correct how a file was read</source>
        <translation>파일을 읽은 방식 고치기</translation>
    </message>
    <message>
        <source>Correct it, or widen the column&apos;s min and max in the rules.</source>
        <translation>값을 고치거나, 규칙에서 열의 min과 max 범위를 넓히세요.</translation>
    </message>
    <message>
        <source>Correct it, or widen the column&apos;s min and max: in the Rules tab, or in a copy of the rules from “cutline rules {name}”.</source>
        <translation>값을 고치거나 열의 min과 max 범위를 넓히세요. 규칙 탭이나 “cutline rules {name}” 명령으로 얻은 규칙 사본에서 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Correct one of them.</source>
        <translation>둘 중 하나를 고치세요.</translation>
    </message>
    <message>
        <source>Correct with a reason…</source>
        <translation>사유를 적고 정정…</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>인원</translation>
    </message>
    <message>
        <source>Count as 0</source>
        <translation>0으로 계산</translation>
    </message>
    <message>
        <source>Counted candidates</source>
        <translation>집계할 참가자</translation>
    </message>
    <message>
        <source>Cutline is no longer in the applications menu.</source>
        <translation>앱 메뉴에서 Cutline을 제거했습니다.</translation>
    </message>
    <message>
        <source>Cutline is now in the applications menu, and opens .cutline files.</source>
        <translation>앱 메뉴에 Cutline을 추가했습니다. 이제 .cutline 파일이 Cutline으로 열립니다.</translation>
    </message>
    <message>
        <source>Cutline ranks at most {limit} candidates.</source>
        <translation>Cutline은 참가자 {limit}명까지 순위를 매길 수 있습니다.</translation>
    </message>
    <message>
        <source>Cutline stopped with unsaved work at {time}.</source>
        <translation>{time}에 작업이 저장되지 않은 채 Cutline이 종료되었습니다.</translation>
    </message>
    <message>
        <source>Cutline will close once the file is written.</source>
        <translation>파일을 다 쓰면 Cutline이 닫힙니다.</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>날짜 형식</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>결정</translation>
    </message>
    <message>
        <source>Decide a tie</source>
        <translation>동점 결정</translation>
    </message>
    <message>
        <source>Decide…</source>
        <translation>결정…</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>소수점 기호</translation>
    </message>
    <message>
        <source>Decimals are written as</source>
        <translation>소수 표기:</translation>
    </message>
    <message>
        <source>Decision removed</source>
        <translation>결정 삭제</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>결정 사항</translation>
    </message>
    <message>
        <source>Describe a column</source>
        <translation>열 정의 추가</translation>
    </message>
    <message>
        <source>Did you mean “{name}”?</source>
        <translation>혹시 “{name}” 아닌가요?</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>분포</translation>
    </message>
    <message>
        <source>Do not rank them</source>
        <translation>순위에서 제외</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>저장 안 함</translation>
    </message>
    <message numerus="yes">
        <source>Down {n} ranks</source>
        <translation>
            <numerusform>{n}계단 하락</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw lots, with this seed:</source>
        <translation>다음 시드로 추첨:</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>규칙 편집</translation>
    </message>
    <message>
        <source>Edit {column}</source>
        <translation>{column} 편집</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>자격</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>인코딩</translation>
    </message>
    <message>
        <source>Entered “{name}”: {who}.</source>
        <translation>“{name}”에 들어옴: {who}.</translation>
    </message>
    <message>
        <source>Equal results share a rank, as in {style}.</source>
        <translation>동점자는 공동 순위입니다(예: {style}).</translation>
    </message>
    <message>
        <source>Equal results share a rank:</source>
        <translation>동점자는 공동 순위:</translation>
    </message>
    <message>
        <source>Excel&apos;s row limit is {limit}, header included, and this ranking is longer. Use CSV.</source>
        <translation>Excel의 행 한도는 머리글 포함 {limit}행인데, 이 순위표는 그보다 깁니다. CSV를 사용하세요.</translation>
    </message>
    <message>
        <source>Export text</source>
        <translation>텍스트 내보내기</translation>
    </message>
    <message>
        <source>Export text…</source>
        <translation>텍스트 내보내기…</translation>
    </message>
    <message>
        <source>Exported text</source>
        <translation>내보낼 텍스트</translation>
    </message>
    <message>
        <source>Figures worked out from the columns, such as exam * 60% + essay * 40%.</source>
        <translation>열에서 계산하는 값입니다. 예: 시험 * 60% + 논술 * 40%</translation>
    </message>
    <message>
        <source>File</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>File added</source>
        <translation>파일 추가</translation>
    </message>
    <message>
        <source>File reloaded</source>
        <translation>파일 다시 불러오기</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>아래로 채우기</translation>
    </message>
    <message>
        <source>Fill in this candidate&apos;s “{key}” first.</source>
        <translation>이 참가자의 “{key}” 값을 먼저 입력하세요.</translation>
    </message>
    <message>
        <source>Filled from the top of the ranking, in this order. Reserves are a later team.</source>
        <translation>아래 순서대로 상위 순위부터 채웁니다. 예비 인원은 뒤에 별도 팀으로 두세요.</translation>
    </message>
    <message>
        <source>Filling the teams</source>
        <translation>팀 선발 중</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>필터 적용</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>필터…</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>시스템 설정 따르기</translation>
    </message>
    <message>
        <source>For a course grade: weighted categories, the weakest quiz dropped, excused work skipped, and letters.</source>
        <translation>과목 성적용: 영역별 가중치를 적용하고, 최저 퀴즈 점수와 면제된 과제는 빼고, 문자 등급을 매깁니다.</translation>
    </message>
    <message>
        <source>For a football season: three points a win and one a draw, then goal difference, then goals scored.</source>
        <translation>축구 시즌용: 승리 3점, 무승부 1점이며, 승점이 같으면 골 득실, 다득점 순입니다.</translation>
    </message>
    <message>
        <source>For an intake: open seats by merit first, then each category&apos;s seats, a share for women in each, and a waiting list.</source>
        <translation>입학 전형용: 일반 자리를 성적순으로 먼저 채운 뒤 범주별 자리를 채웁니다. 각각 여성 할당이 있으며 대기자 명단도 만듭니다.</translation>
    </message>
    <message>
        <source>For an olympiad: gold to at least a twelfth, gold or silver to a quarter, a medal to half. Ties are never split.</source>
        <translation>올림피아드용: 적어도 12분의 1에게 금메달, 4분의 1에게 은메달 이상, 절반에게 메달을 줍니다. 동점자는 가르지 않습니다.</translation>
    </message>
    <message>
        <source>For games between countries or schools: most golds first, then silvers, then bronzes.</source>
        <translation>국가·학교 대항전용: 금메달, 은메달, 동메달이 많은 순입니다.</translation>
    </message>
    <message>
        <source>For relative grading in Korean schools on 5 levels, where the middle of a tie settles its level.</source>
        <translation>한국 학교의 5등급 상대평가용: 동점자는 중간 석차로 등급을 정합니다.</translation>
    </message>
    <message>
        <source>For relative grading in Korean schools on 9 levels, where the middle of a tie settles its level.</source>
        <translation>한국 학교의 9등급 상대평가용: 동점자는 중간 석차로 등급을 정합니다.</translation>
    </message>
    <message>
        <source>For {name}, {condition} does not hold.</source>
        <translation>{name}의 경우 {condition} 조건을 충족하지 않습니다.</translation>
    </message>
    <message>
        <source>For {name}, {condition} holds.</source>
        <translation>{name}의 경우 {condition} 조건을 충족합니다.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>수식</translation>
    </message>
    <message>
        <source>Found: {count}</source>
        <translation>찾은 결과: {count}</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt under the LGPL, version 3.</source>
        <translation>MIT 라이선스를 따르는 자유 소프트웨어입니다. Qt는 LGPL 버전 3에 따라 사용합니다.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>가져올 파일</translation>
    </message>
    <message>
        <source>Give the reasons for appeals and decisions</source>
        <translation>이의 신청과 결정의 사유 표시</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Group {number}</source>
        <translation>그룹 {number}</translation>
    </message>
    <message>
        <source>Heads the published results</source>
        <translation>발표 자료의 맨 위에 표시됩니다</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>숨기기</translation>
    </message>
    <message>
        <source>IOI-style medals</source>
        <translation>IOI 방식 메달</translation>
    </message>
    <message>
        <source>Ids in place of names</source>
        <translation>이름 대신 ID 표시</translation>
    </message>
    <message>
        <source>If still level, by</source>
        <translation>그래도 같으면</translation>
    </message>
    <message>
        <source>If still level, by {key}.</source>
        <translation>그래도 같으면 {key}입니다.</translation>
    </message>
    <message>
        <source>Import {file}</source>
        <translation>{file} 가져오기</translation>
    </message>
    <message>
        <source>In “{column}”: {rule}</source>
        <translation>“{column}” 열: {rule}</translation>
    </message>
    <message>
        <source>It is saved as a Cutline project. Spreadsheets and text files are never changed.</source>
        <translation>Cutline 프로젝트로 저장됩니다. 스프레드시트와 텍스트 파일은 변경되지 않습니다.</translation>
    </message>
    <message>
        <source>It must have {quota}, which is met by {who}.</source>
        <translation>할당 조건({quota})을 충족하는 팀원: {who}.</translation>
    </message>
    <message>
        <source>It takes {quota}.</source>
        <translation>할당 조건은 {quota}입니다.</translation>
    </message>
    <message>
        <source>Its folder cannot be written: {reason}.</source>
        <translation>폴더에 쓸 수 없습니다: {reason}.</translation>
    </message>
    <message>
        <source>Jupiter teams</source>
        <translation>Jupiter 팀</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Korean school grades, 5 levels</source>
        <translation>내신 5등급제</translation>
    </message>
    <message>
        <source>Korean school grades, 9 levels</source>
        <translation>내신 9등급제</translation>
    </message>
    <message>
        <source>Korean, English, math</source>
        <translation>국어, 영어, 수학</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>표시 이름</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Lapsed, as the tie has changed or gone. {decision}</source>
        <translation>동점 상황이 바뀌거나 사라져 효력을 잃었습니다. {decision}</translation>
    </message>
    <message>
        <source>Later rows will be renumbered. A withdrawn candidate is unranked, but keeps their row.</source>
        <translation>뒤쪽 행의 번호가 바뀝니다. 기권 처리하면 순위에서는 빠지지만 행은 유지됩니다.</translation>
    </message>
    <message>
        <source>League table</source>
        <translation>리그 순위표</translation>
    </message>
    <message>
        <source>Left “{name}”: {who}.</source>
        <translation>“{name}”에서 빠짐: {who}.</translation>
    </message>
    <message>
        <source>Letterhead</source>
        <translation>머리글</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Log of edits</source>
        <translation>편집 기록</translation>
    </message>
    <message>
        <source>Logo…</source>
        <translation>로고…</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>설명서</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Marks for a blank</source>
        <translation>빈칸으로 볼 표시</translation>
    </message>
    <message>
        <source>Mask names (K**)</source>
        <translation>이름 가리기(김**)</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>최댓값</translation>
    </message>
    <message>
        <source>Mean of all</source>
        <translation>전체 평균</translation>
    </message>
    <message>
        <source>Means by</source>
        <translation>평균 기준</translation>
    </message>
    <message>
        <source>Medal table</source>
        <translation>메달 순위표</translation>
    </message>
    <message>
        <source>Medals or grades. Each candidate gets the first that applies.</source>
        <translation>메달이나 성적 등급입니다. 각 참가자는 조건에 맞는 첫 번째 등급을 받습니다.</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>팀원</translation>
    </message>
    <message>
        <source>Mend the faults before publishing.</source>
        <translation>발표하기 전에 오류를 고치세요.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>머리글</translation>
    </message>
    <message>
        <source>1:05 is read as minutes and seconds. Write hours as 1:05:00.</source>
        <translation>1:05는 분과 초로 읽습니다. 시간은 1:05:00처럼 쓰세요.</translation>
    </message>
    <message>
        <source>A bye is written as</source>
        <translation>부전승 표기:</translation>
    </message>
    <message>
        <source>A higher mark is then a fault. Leave the number empty for no limit.</source>
        <translation>이보다 높은 점수는 오류가 됩니다. 제한을 두지 않으려면 비워 두세요.</translation>
    </message>
    <message>
        <source>A seat could go to {who}, with no result in {keys}. Should they be ranked?</source>
        <translation>{keys}에 결과가 없는데도 선발될 수 있는 참가자가 있습니다: {who}. 순위에 넣을까요?</translation>
    </message>
    <message>
        <source>A tag under “{column}” works only if several share it, but only one candidate has {tags}. Is that right?</source>
        <translation>“{column}”의 표시는 여러 명이 함께 가져야 효과가 있는데, {tags} 표시는 한 명에게만 있습니다. 맞습니까?</translation>
    </message>
    <message>
        <source>Add a spelling</source>
        <translation>표기 추가</translation>
    </message>
    <message>
        <source>Also rank each “{column}”</source>
        <translation>“{column}”별 순위도 매기기</translation>
    </message>
    <message>
        <source>An empty cell</source>
        <translation>빈 셀은</translation>
    </message>
    <message>
        <source>An empty cell counts as zero.</source>
        <translation>빈 셀은 0으로 계산합니다.</translation>
    </message>
    <message>
        <source>An empty cell is left out.</source>
        <translation>빈 셀은 계산에서 뺍니다.</translation>
    </message>
    <message>
        <source>An empty cell must be filled in.</source>
        <translation>빈 셀은 채워야 합니다.</translation>
    </message>
    <message>
        <source>An empty side</source>
        <translation>빈 상대는</translation>
    </message>
    <message>
        <source>Another spelling of a result, as for a forfeit:</source>
        <translation>기권 등 결과의 다른 표기:</translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation>질문에 답하기</translation>
    </message>
    <message>
        <source>Answer no with --skip {lines} or yes with --keep {lines}.</source>
        <translation>아니면 --skip {lines}, 맞으면 --keep {lines} 옵션으로 답하세요.</translation>
    </message>
    <message>
        <source>Apart from those named in</source>
        <translation>떼어 놓을 사람이 적힌 열</translation>
    </message>
    <message>
        <source>As {number}</source>
        <translation>{number}(으)로</translation>
    </message>
    <message>
        <source>Both “{first}” and “{second}” play in the matches. Are they the same?</source>
        <translation>경기에 “{first}”, “{second}” 둘 다 나옵니다. 같은 팀입니까?</translation>
    </message>
    <message>
        <source>Byes</source>
        <translation>부전승</translation>
    </message>
    <message>
        <source>Byes and forfeits…</source>
        <translation>부전승과 기권…</translation>
    </message>
    <message>
        <source>Candidates are columns</source>
        <translation>참가자가 열에 있음</translation>
    </message>
    <message>
        <source>Candidates are rows</source>
        <translation>참가자가 행에 있음</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>고치기</translation>
    </message>
    <message>
        <source>Correct or remove one of the two rows.</source>
        <translation>두 행 중 하나를 고치거나 지우세요.</translation>
    </message>
    <message>
        <source>Correct out_of or max in the rules, or the sheet&apos;s row of maxima.</source>
        <translation>규칙의 out_of나 max, 또는 시트의 만점 행을 고치세요.</translation>
    </message>
    <message>
        <source>Correct the cells. After midnight, write 00:20:00 as 24:20:00.</source>
        <translation>셀을 고치세요. 자정 이후의 00:20:00은 24:20:00으로 쓰세요.</translation>
    </message>
    <message>
        <source>Count both</source>
        <translation>둘 다 세기</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>소수</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>다름</translation>
    </message>
    <message>
        <source>Drag the best to the top, and the worst to the bottom.</source>
        <translation>가장 좋은 것을 맨 위로, 가장 나쁜 것을 맨 아래로 끌어 놓으세요.</translation>
    </message>
    <message>
        <source>Each has it</source>
        <translation>각자의 점수임</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>빈 셀</translation>
    </message>
    <message>
        <source>For low-point series: the worst race is discarded, or as many as the sheet has in brackets, and DNF scores one more than the entries.</source>
        <translation>저득점 시리즈용: 가장 나쁜 경기 하나 또는 시트에서 괄호로 묶은 수만큼을 빼고, DNF는 참가 수보다 1점 많게 계산합니다.</translation>
    </message>
    <message>
        <source>For the first of them, answer no with --skip {lines} or yes with --keep {lines}.</source>
        <translation>그중 앞부분은 아니면 --skip {lines}, 맞으면 --keep {lines} 옵션으로 답하세요.</translation>
    </message>
    <message>
        <source>For thousands, set decimal_mark = &quot;{mark}&quot; in the rules.</source>
        <translation>천 단위라면 규칙에 decimal_mark = &quot;{mark}&quot; 설정을 넣으세요.</translation>
    </message>
    <message>
        <source>For {who}, results are missing from {keys}, which makes the total look better. Should they be ranked?</source>
        <translation>{keys}에서 결과가 빠져 합계가 더 좋아 보이는 참가자가 있습니다: {who}. 순위에 넣을까요?</translation>
    </message>
    <message>
        <source>Give each a number under [words], or give the column type = &quot;text&quot;.</source>
        <translation>[words]에서 각각에 수를 정하거나, 열에 type = &quot;text&quot; 설정을 넣으세요.</translation>
    </message>
    <message>
        <source>Give the mark a value under [words], or leave them out with “ranked”, or with means = &quot;unranked&quot; under [blanks].</source>
        <translation>[words]에서 그 표기의 값을 정하거나, “ranked” 또는 [blanks]의 means = &quot;unranked&quot; 설정으로 제외하세요.</translation>
    </message>
    <message>
        <source>Go to the cell</source>
        <translation>셀로 이동</translation>
    </message>
    <message>
        <source>Grades, best first</source>
        <translation>등급(좋은 것부터)</translation>
    </message>
    <message>
        <source>Highest possible mark</source>
        <translation>만점</translation>
    </message>
    <message>
        <source>Highest possible mark…</source>
        <translation>만점…</translation>
    </message>
    <message>
        <source>Hours and minutes</source>
        <translation>시와 분</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>대상 수</translation>
    </message>
    <message>
        <source>If it is a candidate, use --no-header. If candidates are columns, use --sideways. Else name the header with --header.</source>
        <translation>참가자라면 --no-header, 참가자가 열에 있다면 --sideways를 쓰세요. 아니면 --header로 머리글을 지정하세요.</translation>
    </message>
    <message>
        <source>If not, correct the key in the file, or name another column as “key”.</source>
        <translation>아니라면 파일의 키를 고치거나 다른 열을 “key”로 지정하세요.</translation>
    </message>
    <message>
        <source>If not, leave one of them out.</source>
        <translation>아니라면 하나를 빼세요.</translation>
    </message>
    <message>
        <source>If so, correct the name, or list both spellings under “same” in the rules.</source>
        <translation>그렇다면 이름을 고치거나 규칙의 “same”에 두 표기를 모두 적으세요.</translation>
    </message>
    <message>
        <source>If so, say it in the rules: same = [{spellings}].</source>
        <translation>그렇다면 규칙에 적으세요: same = [{spellings}].</translation>
    </message>
    <message>
        <source>If so, use --sideways. Else name the header with --header, or use --no-header.</source>
        <translation>그렇다면 --sideways를 쓰세요. 아니면 --header로 머리글을 지정하거나 --no-header를 쓰세요.</translation>
    </message>
    <message>
        <source>If the column names other candidates, list it under “{pairs}” in place of “{tags}” in [split].</source>
        <translation>이 열에 다른 참가자의 이름이 있다면 [split]에서 “{tags}” 대신 “{pairs}”에 적으세요.</translation>
    </message>
    <message>
        <source>In these columns</source>
        <translation>적용할 열</translation>
    </message>
    <message>
        <source>In {columns}, 85% counts as 85, but the rules compare that with {number}, where 100% is only 1. Is that meant?</source>
        <translation>{columns}에서 85%는 85로 계산되는데, 규칙은 100%가 1인 값 {number}와(과) 비교합니다. 의도한 것입니까?</translation>
    </message>
    <message>
        <source>In {name}, those who tie for places {first} to {last} share their points evenly.</source>
        <translation>{name}에서 {first}위부터 {last}위까지의 동점자는 그 점수를 똑같이 나눕니다.</translation>
    </message>
    <message>
        <source>In “{table}”: {text}</source>
        <translation>“{table}”: {text}</translation>
    </message>
    <message>
        <source>It is right</source>
        <translation>맞음</translation>
    </message>
    <message>
        <source>It is the header</source>
        <translation>머리글이 맞음</translation>
    </message>
    <message>
        <source>Keep as a candidate</source>
        <translation>참가자로 두기</translation>
    </message>
    <message>
        <source>Keep as candidates</source>
        <translation>모두 참가자로 두기</translation>
    </message>
    <message>
        <source>Keep as written</source>
        <translation>쓰인 대로 두기</translation>
    </message>
    <message>
        <source>Keep this order</source>
        <translation>이 순서 유지</translation>
    </message>
    <message>
        <source>Kept, though {reason}</source>
        <translation>포함됨. 다만 {reason}</translation>
    </message>
    <message>
        <source>Key in this file</source>
        <translation>이 파일의 키</translation>
    </message>
    <message>
        <source>Leave it so</source>
        <translation>그대로 두기</translation>
    </message>
    <message>
        <source>Leave them out (“{band}” for {count})</source>
        <translation>제외(“{band}” {count}명)</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>남은 사람</translation>
    </message>
    <message>
        <source>List</source>
        <translation>명단</translation>
    </message>
    <message>
        <source>Lists side by side: {names}</source>
        <translation>나란히 놓인 명단: {names}</translation>
    </message>
    <message>
        <source>Make it {time}</source>
        <translation>{time} 적용</translation>
    </message>
    <message>
        <source>Match all as suggested</source>
        <translation>모두 제안대로 연결</translation>
    </message>
    <message>
        <source>Match by name</source>
        <translation>이름으로 맞추기</translation>
    </message>
    <message>
        <source>Match candidates</source>
        <translation>참가자 연결</translation>
    </message>
    <message>
        <source>Match candidates…</source>
        <translation>참가자 연결…</translation>
    </message>
    <message>
        <source>Match those ticked</source>
        <translation>선택한 사람 연결</translation>
    </message>
    <message>
        <source>Merge files by</source>
        <translation>파일 병합 기준:</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>최솟값</translation>
    </message>
    <message>
        <source>More candidates</source>
        <translation>다른 참가자들</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로 이동</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로 이동</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Name the sheet with --sheet.</source>
        <translation>--sheet로 시트를 지정하세요.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Neither comes first by “{column}”. Correct or remove one.</source>
        <translation>“{column}” 기준으로 어느 쪽도 먼저가 아닙니다. 하나를 고치거나 지우세요.</translation>
    </message>
    <message>
        <source>New columns: {names}. They count once the rules use them.</source>
        <translation>새 열: {names}. 규칙에서 사용해야 결과에 반영됩니다.</translation>
    </message>
    <message>
        <source>New empty roster</source>
        <translation>빈 명단 새로 만들기</translation>
    </message>
    <message>
        <source>New roster</source>
        <translation>새 명단</translation>
    </message>
    <message>
        <source>New spelling</source>
        <translation>새 표기</translation>
    </message>
    <message>
        <source>New word</source>
        <translation>새 단어</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>다음 문제</translation>
    </message>
    <message>
        <source>No candidates yet. Add one, or paste rows from a spreadsheet.</source>
        <translation>아직 참가자가 없습니다. 추가하거나 스프레드시트의 행을 붙여넣으세요.</translation>
    </message>
    <message>
        <source>No candidates yet. Add them in the Candidates tab.</source>
        <translation>아직 참가자가 없습니다. 참가자 탭에서 추가하세요.</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>머리글 없음</translation>
    </message>
    <message>
        <source>No installed font has some of the letters ({codes}), so they would print as boxes. Install a font for them, such as Noto or Nanum.</source>
        <translation>설치된 글꼴에 없는 글자({codes})가 있어 네모로 인쇄됩니다. Noto나 나눔 등 이 글자를 지원하는 글꼴을 설치하세요.</translation>
    </message>
    <message>
        <source>No members.</source>
        <translation>팀원이 없습니다.</translation>
    </message>
    <message>
        <source>No value of {column} was found that alone gives a seat in “{team}”.</source>
        <translation>{column} 값만 바꿔서 “{team}”에 선발되는 경우를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>No, leave it out</source>
        <translation>아니요, 빼기</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>No. {row}</source>
        <translation>{row}번</translation>
    </message>
    <message>
        <source>Nobody gets “{band}”: {why}.</source>
        <translation>“{band}” 해당 없음: {why}.</translation>
    </message>
    <message>
        <source>Nobody is left over who could be matched.</source>
        <translation>연결할 사람이 남아 있지 않습니다.</translation>
    </message>
    <message>
        <source>Nobody matches the search.</source>
        <translation>검색과 일치하는 참가자가 없습니다.</translation>
    </message>
    <message>
        <source>None who tie for the last seat of “{team}” join it.</source>
        <translation>“{team}”의 마지막 자리를 다투는 동점자는 아무도 선발하지 않습니다.</translation>
    </message>
    <message>
        <source>Not applied yet. Line {line}: {fault}</source>
        <translation>아직 적용되지 않았습니다. {line}번째 줄: {fault}</translation>
    </message>
    <message>
        <source>Not eligible.</source>
        <translation>자격이 없습니다.</translation>
    </message>
    <message>
        <source>Not eligible: {why}.</source>
        <translation>자격 없음: {why}.</translation>
    </message>
    <message>
        <source>Not final: seats are still open.</source>
        <translation>최종 결과가 아닙니다. 아직 미정인 자리가 있습니다.</translation>
    </message>
    <message>
        <source>Not matched: {names}. If you have no such column, take it out of the rules afterwards.</source>
        <translation>연결되지 않음: {names}. 해당 열이 없다면 나중에 규칙에서 빼세요.</translation>
    </message>
    <message>
        <source>Not ranked, because of a blank in {columns}.</source>
        <translation>순위 제외: {columns}에 빈칸이 있습니다.</translation>
    </message>
    <message>
        <source>Not ranked.</source>
        <translation>순위에서 제외되었습니다.</translation>
    </message>
    <message>
        <source>Not ranked: withdrawn.</source>
        <translation>순위 제외: 기권.</translation>
    </message>
    <message>
        <source>Not ranked: {why}.</source>
        <translation>순위 제외: {why}.</translation>
    </message>
    <message>
        <source>Not selected: tied for the last seat, and the rules take none who are.</source>
        <translation>미선발: 마지막 자리에서 동점이며, 규칙상 동점자는 아무도 선발하지 않습니다.</translation>
    </message>
    <message>
        <source>Not selected: tied for the last seat, which went to another.</source>
        <translation>미선발: 마지막 자리에서 동점이었으나 다른 참가자가 선발되었습니다.</translation>
    </message>
    <message>
        <source>Not settled yet: it depends on a seat that is still open.</source>
        <translation>미정: 아직 정해지지 않은 자리에 따라 달라집니다.</translation>
    </message>
    <message>
        <source>Not “{band}”: {why}.</source>
        <translation>“{band}” 아님: {why}.</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>아직 변경한 내용이 없습니다.</translation>
    </message>
    <message>
        <source>On a tie for the last seat,</source>
        <translation>마지막 자리가 동점이면</translation>
    </message>
    <message>
        <source>On macOS, move Cutline.app into Applications, or out of it.</source>
        <translation>macOS에서는 Cutline.app을 응용 프로그램 폴더에 넣거나 빼세요.</translation>
    </message>
    <message>
        <source>One candidate is chosen twice.</source>
        <translation>한 참가자를 두 번 골랐습니다.</translation>
    </message>
    <message>
        <source>One column is chosen twice.</source>
        <translation>같은 열을 두 번 선택했습니다.</translation>
    </message>
    <message>
        <source>Only the first</source>
        <translation>처음 것만</translation>
    </message>
    <message>
        <source>Only the hidden sheet “{sheet}” has the needed columns. Is it the right one?</source>
        <translation>필요한 열이 숨겨진 시트 “{sheet}”에만 있습니다. 이 시트가 맞습니까?</translation>
    </message>
    <message>
        <source>Only the latest</source>
        <translation>마지막 것만</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>파일 열기…</translation>
    </message>
    <message>
        <source>Open its made-up sample</source>
        <translation>가상 예제 열기</translation>
    </message>
    <message>
        <source>Open only if</source>
        <translation>자격 조건:</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>최근 파일 열기</translation>
    </message>
    <message>
        <source>Open rules</source>
        <translation>규칙 열기</translation>
    </message>
    <message>
        <source>Open rules…</source>
        <translation>규칙 열기…</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>프로젝트 여는 중</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Optional: say what a column holds, so that typing mistakes are caught.</source>
        <translation>선택 사항: 열의 내용을 지정하면 입력 실수를 잡아낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Or drop a file here: text, CSV, XLSX, XLS, ODS or a Cutline project.</source>
        <translation>또는 여기에 파일을 끌어다 놓으세요: 텍스트, CSV, XLSX, XLS, ODS, Cutline 프로젝트.</translation>
    </message>
    <message>
        <source>Or for each team:</source>
        <translation>또는 팀마다 한 줄:</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>순서</translation>
    </message>
    <message>
        <source>Other headers</source>
        <translation>다른 머리글</translation>
    </message>
    <message>
        <source>Out of {most}</source>
        <translation>{most}점 만점</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>출력</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Overwriting it loses those changes.</source>
        <translation>덮어쓰면 그 변경 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>{page} / {pages}쪽</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>용지</translation>
    </message>
    <message>
        <source>Passed over under a quota.</source>
        <translation>인원 제한으로 제외되었습니다.</translation>
    </message>
    <message>
        <source>Passed over: the team takes {quota}.</source>
        <translation>건너뜀: 팀의 할당 조건이 {quota}입니다.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>셀 붙여넣기</translation>
    </message>
    <message>
        <source>Paste cells as a new roster</source>
        <translation>셀을 새 명단으로 붙여넣기</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>붙여넣은 셀</translation>
    </message>
    <message>
        <source>Per column</source>
        <translation>단위 열</translation>
    </message>
    <message>
        <source>Picks two teams of four by the total of five rounds. The second is closed to grade 11.</source>
        <translation>다섯 라운드의 합계로 4명씩 두 팀을 선발합니다. 11학년은 두 번째 팀에 들어갈 수 없습니다.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>인쇄…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>프로젝트</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>잠정</translation>
    </message>
    <message>
        <source>Provisional ranking</source>
        <translation>잠정 순위</translation>
    </message>
    <message>
        <source>Provisional: a tie for a seat is not decided yet.</source>
        <translation>잠정: 자리를 다투는 동점이 아직 결정되지 않았습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Provisional: nothing can be exported or printed until {n} questions are answered.</source>
        <translation>
            <numerusform>잠정 결과: 질문 {n}개에 답하기 전에는 내보내거나 인쇄할 수 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>발표</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>발표…</translation>
    </message>
    <message>
        <source>Put the grades in order</source>
        <translation>등급 순서 정하기</translation>
    </message>
    <message>
        <source>Put them in order…</source>
        <translation>순서 정하기…</translation>
    </message>
    <message>
        <source>Put “{word}” first</source>
        <translation>“{word}” 먼저</translation>
    </message>
    <message>
        <source>Question answered</source>
        <translation>질문에 답함</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Rank again</source>
        <translation>순위 다시 계산</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>순위 기준:</translation>
    </message>
    <message>
        <source>Rank by this order</source>
        <translation>이 순서로 순위 매기기</translation>
    </message>
    <message>
        <source>Rank in groups</source>
        <translation>그룹별 순위</translation>
    </message>
    <message>
        <source>Rank only if</source>
        <translation>순위 대상 조건:</translation>
    </message>
    <message>
        <source>Rank separately for each</source>
        <translation>순위를 따로 매길 단위:</translation>
    </message>
    <message>
        <source>Rank style</source>
        <translation>순위 방식</translation>
    </message>
    <message>
        <source>Rank them anyway</source>
        <translation>그래도 순위에 넣기</translation>
    </message>
    <message>
        <source>Rank {rank} of {count} in {group}.</source>
        <translation>{group}에서 {count}명 중 {rank}위입니다.</translation>
    </message>
    <message>
        <source>Rank {rank} of {count}.</source>
        <translation>{count}명 중 {rank}위입니다.</translation>
    </message>
    <message>
        <source>Ranked</source>
        <translation>순위 대상</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Ranks candidates and selects teams, exactly.</source>
        <translation>정확하게 참가자의 순위를 매기고 팀을 선발합니다.</translation>
    </message>
    <message>
        <source>Read it too</source>
        <translation>함께 읽기</translation>
    </message>
    <message>
        <source>Read “{sheet}” instead</source>
        <translation>대신 “{sheet}” 읽기</translation>
    </message>
    <message>
        <source>Reading {file}</source>
        <translation>{file} 읽는 중</translation>
    </message>
    <message>
        <source>Reading {file} in another way would lose your changes to its candidates and columns. Undo them first, or open the file again.</source>
        <translation>{file} 파일을 다르게 읽으면 참가자와 열을 고친 내용이 사라집니다. 먼저 실행 취소하거나 파일을 다시 여세요.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>최근 파일</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Redo: {step}</source>
        <translation>다시 실행: {step}</translation>
    </message>
    <message>
        <source>Reinstate</source>
        <translation>기권 취소</translation>
    </message>
    <message>
        <source>Reinstated</source>
        <translation>기권 취소</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
    <message>
        <source>Reload {name}</source>
        <translation>{name} 다시 불러오기</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Remove Cutline from the applications menu</source>
        <translation>앱 메뉴에서 Cutline 제거</translation>
    </message>
    <message>
        <source>Remove candidates</source>
        <translation>참가자 삭제</translation>
    </message>
    <message>
        <source>Remove candidates…</source>
        <translation>참가자 삭제…</translation>
    </message>
    <message>
        <source>Remove column</source>
        <translation>열 삭제</translation>
    </message>
    <message>
        <source>Remove decision</source>
        <translation>결정 삭제</translation>
    </message>
    <message>
        <source>Remove the copy</source>
        <translation>사본 빼기</translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} candidates?</source>
        <translation>
            <numerusform>참가자 {n}명을 삭제할까요?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>Rename column</source>
        <translation>열 이름 바꾸기</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>Required. It is shown in explanations and reports.</source>
        <translation>필수 항목입니다. 설명과 보고서에 표시됩니다.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation>명단</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>반올림</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Rules changed</source>
        <translation>규칙 변경</translation>
    </message>
    <message>
        <source>Rules: {name}</source>
        <translation>규칙: {name}</translation>
    </message>
    <message>
        <source>Sailing series</source>
        <translation>요트 시리즈</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>차트 저장</translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation>차트 저장…</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>프로젝트 저장</translation>
    </message>
    <message>
        <source>Save project as…</source>
        <translation>프로젝트를 다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Save rules</source>
        <translation>규칙 저장</translation>
    </message>
    <message>
        <source>Save rules…</source>
        <translation>규칙 저장…</translation>
    </message>
    <message>
        <source>Save your work on {name}?</source>
        <translation>{name}의 작업 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Score name</source>
        <translation>점수 이름</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>자리 수</translation>
    </message>
    <message>
        <source>Seats:</source>
        <translation>자리 수:</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Seed: {seed}</source>
        <translation>시드: {seed}</translation>
    </message>
    <message>
        <source>Select a candidate to see why they are placed as they are, or two to compare them.</source>
        <translation>참가자를 한 명 선택하면 순위의 근거를, 두 명 선택하면 비교 결과를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Selected.</source>
        <translation>선발되었습니다.</translation>
    </message>
    <message>
        <source>Selected: seat {seat} of {size}.</source>
        <translation>선발: {size}자리 중 {seat}번째.</translation>
    </message>
    <message>
        <source>Selected: tied for the last seat, and the rules take all who are.</source>
        <translation>선발: 마지막 자리에서 동점이며, 규칙상 동점자는 모두 선발합니다.</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>세미콜론</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>구분자</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Set out_of = 100, or give the column percent = &quot;points&quot;.</source>
        <translation>out_of = 100으로 하거나, 열에 percent = &quot;points&quot; 설정을 넣으세요.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>시트</translation>
    </message>
    <message>
        <source>Sheets: {names}</source>
        <translation>시트: {names}</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>모두 표시</translation>
    </message>
    <message>
        <source>Show in Teams</source>
        <translation>팀 탭에서 보기</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>이름 표시</translation>
    </message>
    <message>
        <source>Show or hide the list</source>
        <translation>목록 표시/숨기기</translation>
    </message>
    <message>
        <source>Show the cell</source>
        <translation>셀 보기</translation>
    </message>
    <message>
        <source>Show the next questions</source>
        <translation>다음 질문 보기</translation>
    </message>
    <message>
        <source>Show the row</source>
        <translation>행 보기</translation>
    </message>
    <message>
        <source>Show the rule</source>
        <translation>규칙 보기</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>서명</translation>
    </message>
    <message>
        <source>Signed by, one on each line</source>
        <translation>서명할 사람(한 줄에 한 명)</translation>
    </message>
    <message>
        <source>Skipped: {reason}</source>
        <translation>건너뜀: {reason}</translation>
    </message>
    <message>
        <source>Sort by the number that it is worked out from.</source>
        <translation>그 값의 바탕이 되는 수로 정렬하세요.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Take them in (“{band}” for {count})</source>
        <translation>포함(“{band}” {count}명)</translation>
    </message>
    <message>
        <source>The columns suggest the built-in rules “{title}”, but they may not be yours. Are they the right rules?</source>
        <translation>열을 보면 내장 규칙 “{title}” 같지만, 원하는 규칙이 아닐 수도 있습니다. 이 규칙이 맞습니까?</translation>
    </message>
    <message>
        <source>The lines of “{standing}” are drawn on {key}.</source>
        <translation>“{standing}”의 커트라인 기준: {key}.</translation>
    </message>
    <message>
        <source>The lottery is {draw}.</source>
        <translation>추첨 방식: {draw}.</translation>
    </message>
    <message>
        <source>The percentages in {columns} are counted together with the plain marks in “{other}”.</source>
        <translation>{columns}의 백분율을 “{other}”의 일반 점수와 함께 계산합니다.</translation>
    </message>
    <message>
        <source>The percentages in {columns} are weighted as marks out of {number}. What are they out of?</source>
        <translation>{columns}의 백분율에 {number}점 만점의 점수처럼 가중치를 줍니다. 만점이 얼마입니까?</translation>
    </message>
    <message>
        <source>The result is provisional. First answer the questions at the foot of the window.</source>
        <translation>잠정 결과입니다. 먼저 창 아래쪽의 질문에 답하세요.</translation>
    </message>
    <message>
        <source>The row “{cells}” of {file} seems to name the candidates. Is each of them a column?</source>
        <translation>{file}의 “{cells}” 행은 참가자의 이름 같습니다. 참가자마다 한 열입니까?</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>규칙대로</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>같음</translation>
    </message>
    <message>
        <source>The same name and “{column}” come more than once: {who}. Which rows count?</source>
        <translation>이름과 “{column}” 값이 같은 행이 여러 개입니다: {who}. 어느 행을 셀까요?</translation>
    </message>
    <message>
        <source>The sheet</source>
        <translation>시트대로</translation>
    </message>
    <message>
        <source>The sheet “{sheet}” is left out, as it has “{spelt}” in place of “{names}”. Should it be read too, taking the one for the other?</source>
        <translation>시트 “{sheet}”에는 “{names}” 대신 “{spelt}” 열이 있어 읽지 않았습니다. 같은 열로 보고 함께 읽을까요?</translation>
    </message>
    <message>
        <source>The teams&apos; sizes run from {least} to {most}.</source>
        <translation>팀의 인원이 {least}명에서 {most}명까지입니다.</translation>
    </message>
    <message>
        <source>The text appears once the questions below are answered.</source>
        <translation>아래 질문에 답하면 텍스트가 나타납니다.</translation>
    </message>
    <message>
        <source>The workbook has several sheets: choose one, or all.</source>
        <translation>통합 문서에 시트가 여러 개 있습니다. 하나 또는 모두를 고르세요.</translation>
    </message>
    <message>
        <source>These cells came from no file, so they cannot be read again. Paste them again, and answer in the preview.</source>
        <translation>이 셀들은 파일에서 온 것이 아니어서 다시 읽을 수 없습니다. 다시 붙여넣고 미리 보기에서 답하세요.</translation>
    </message>
    <message>
        <source>They are names</source>
        <translation>이름임</translation>
    </message>
    <message>
        <source>They are tags</source>
        <translation>표시임</translation>
    </message>
    <message>
        <source>This file has no rules yet. Is it to be ranked by the sum of {names}?</source>
        <translation>이 파일에는 아직 규칙이 없습니다. {names}의 합계로 순위를 매길까요?</translation>
    </message>
    <message>
        <source>This file has no rules yet. Is it to be ranked by “{name}”, {direction}?</source>
        <translation>이 파일에는 아직 규칙이 없습니다. “{name}” 기준({direction})으로 순위를 매길까요?</translation>
    </message>
    <message>
        <source>This would change which columns a formula adds up. Set it in the Rules tab.</source>
        <translation>이렇게 하면 수식이 더하는 열이 바뀝니다. 규칙 탭에서 설정하세요.</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>천 단위</translation>
    </message>
    <message>
        <source>To count 85% as 85, give the column percent = &quot;points&quot;.</source>
        <translation>85%를 85로 계산하려면 열에 percent = &quot;points&quot; 설정을 넣으세요.</translation>
    </message>
    <message>
        <source>To keep only the last, name that column as “key” in the rules, and add repeats = &quot;row() desc&quot;.</source>
        <translation>마지막 것만 남기려면 규칙에서 그 열을 “key”로 지정하고 repeats = &quot;row() desc&quot; 설정을 넣으세요.</translation>
    </message>
    <message>
        <source>To rank them as one, add a [[standing]] with per.</source>
        <translation>하나로 묶어 순위를 매기려면 per가 있는 [[standing]]을 추가하세요.</translation>
    </message>
    <message>
        <source>To read it too, add the spelling to the column&apos;s “aliases” and use --all-sheets. Else name the sheets with --sheet.</source>
        <translation>함께 읽으려면 열의 “aliases”에 그 표기를 넣고 --all-sheets를 쓰세요. 아니면 --sheet로 시트를 지정하세요.</translation>
    </message>
    <message>
        <source>Together with those named in</source>
        <translation>함께 둘 사람이 적힌 열</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>사용하기</translation>
    </message>
    <message>
        <source>Where several ways were equally good, {draw} decided.</source>
        <translation>똑같이 좋은 방법이 여럿일 때의 결정 방식: {draw}.</translation>
    </message>
    <message>
        <source>Yes, correct it</source>
        <translation>예, 고치기</translation>
    </message>
    <message>
        <source>Yes, keep it</source>
        <translation>예, 그대로 두기</translation>
    </message>
    <message>
        <source>Yes, use these rules</source>
        <translation>예, 이 규칙 사용</translation>
    </message>
    <message>
        <source>a draw by key with seed {seed}</source>
        <translation>시드 {seed}의 키 기준 추첨</translation>
    </message>
    <message>
        <source>a draw by name with seed {seed}</source>
        <translation>시드 {seed}의 이름 기준 추첨</translation>
    </message>
    <message>
        <source>a draw by row with seed {seed}</source>
        <translation>시드 {seed}의 행 기준 추첨</translation>
    </message>
    <message>
        <source>a result in brackets is better than one that is kept</source>
        <translation>괄호 안의 결과가 남겨 둔 결과보다 좋습니다</translation>
    </message>
    <message>
        <source>all who are within its line have an earlier band</source>
        <translation>커트라인 안의 인원이 모두 앞선 등급을 받았습니다</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>for {group}</source>
        <translation>{group}</translation>
    </message>
    <message>
        <source>is a bye</source>
        <translation>부전승</translation>
    </message>
    <message>
        <source>it gives the maxima or the weights</source>
        <translation>만점이나 가중치를 나타냄</translation>
    </message>
    <message>
        <source>it has no name</source>
        <translation>이름이 없음</translation>
    </message>
    <message>
        <source>it has no name and no marks</source>
        <translation>이름도 점수도 없음</translation>
    </message>
    <message>
        <source>it has no name, and stands apart from the candidates</source>
        <translation>이름이 없고 참가자들과 떨어져 있음</translation>
    </message>
    <message>
        <source>it has no places</source>
        <translation>배정된 자리가 없습니다</translation>
    </message>
    <message>
        <source>it has nothing but a name</source>
        <translation>이름만 있음</translation>
    </message>
    <message>
        <source>it is a note or a heading, with no marks</source>
        <translation>점수가 없는 메모나 제목임</translation>
    </message>
    <message>
        <source>it is named like a total, but does not add up</source>
        <translation>합계처럼 적혀 있지만 합이 맞지 않음</translation>
    </message>
    <message>
        <source>it lacks a cell that the others fill, and stands apart from them</source>
        <translation>다른 행에 있는 셀이 비어 있고 따로 떨어져 있음</translation>
    </message>
    <message>
        <source>it needs {line}, and the best is {best}</source>
        <translation>기준은 {line}인데 가장 좋은 성적은 {best}입니다</translation>
    </message>
    <message>
        <source>it neither reads nor agrees with {names}</source>
        <translation>{names} 열을 읽지 않고 그 값과도 맞지 않습니다</translation>
    </message>
    <message>
        <source>it stands apart from the candidates</source>
        <translation>참가자들과 떨어져 있음</translation>
    </message>
    <message>
        <source>its label is not a candidate&apos;s name</source>
        <translation>참가자의 이름이 아닌 제목이 붙어 있음</translation>
    </message>
    <message>
        <source>its marks are the sums of other rows</source>
        <translation>점수가 다른 행들의 합임</translation>
    </message>
    <message>
        <source>its marks are worked out from the other rows</source>
        <translation>점수가 다른 행들에서 계산된 것임</translation>
    </message>
    <message>
        <source>its marks could be the highest possible ones</source>
        <translation>점수가 만점일 수 있음</translation>
    </message>
    <message>
        <source>its marks could be worked out from the other rows</source>
        <translation>점수가 다른 행들에서 계산된 것일 수 있음</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>{line}번째 줄</translation>
    </message>
    <message>
        <source>line {line} of {file}</source>
        <translation>{file}의 {line}번째 줄</translation>
    </message>
    <message>
        <source>lists that stand side by side are read as one: {names}.</source>
        <translation>나란히 놓인 명단을 하나로 읽습니다: {names}.</translation>
    </message>
    <message>
        <source>must be a result, such as &quot;1-0&quot; or &quot;½-½&quot;.</source>
        <translation>&quot;1-0&quot;이나 &quot;½-½&quot; 같은 결과여야 합니다.</translation>
    </message>
    <message>
        <source>must be lists of spellings, such as [[&quot;Jon Ode&quot;, &quot;John Ode&quot;]].</source>
        <translation>[[&quot;Jon Ode&quot;, &quot;John Ode&quot;]] 같은 표기 목록이어야 합니다.</translation>
    </message>
    <message>
        <source>nobody is called “{name}”. Correct the name, or remove it.</source>
        <translation>“{name}”(이)라는 참가자가 없습니다. 이름을 고치거나 지우세요.</translation>
    </message>
    <message>
        <source>only a standing of matches has byes. Name its two sides.</source>
        <translation>부전승은 경기 순위표에만 있습니다. 양 팀의 열을 지정하세요.</translation>
    </message>
    <message>
        <source>other spellings of a result need one column of results, such as 2-1.</source>
        <translation>결과의 다른 표기를 쓰려면 2-1처럼 결과가 한 열에 있어야 합니다.</translation>
    </message>
    <message>
        <source>race results</source>
        <translation>경기 결과</translation>
    </message>
    <message>
        <source>say which rows are repeats, with “key” or “unique”.</source>
        <translation>어느 행이 중복인지 “key”나 “unique”로 지정하세요.</translation>
    </message>
    <message>
        <source>several are called “{name}”, so this wish is left out. Write the full name, or an id.</source>
        <translation>“{name}”(이)라는 참가자가 여럿이어서 이 희망은 뺍니다. 전체 이름이나 번호를 쓰세요.</translation>
    </message>
    <message>
        <source>several are called “{name}”. Write the full name, or an id.</source>
        <translation>“{name}”(이)라는 참가자가 여럿입니다. 전체 이름이나 번호를 쓰세요.</translation>
    </message>
    <message>
        <source>several sheets have the needed columns: {sheets}. Choose one (--sheet), or take them all (--all-sheets).</source>
        <translation>필요한 열이 있는 시트가 여러 개입니다: {sheets}. 하나를 고르거나(--sheet) 모두 읽으세요(--all-sheets).</translation>
    </message>
    <message>
        <source>sum_lowest() has fewer values than it should add.</source>
        <translation>sum_lowest()가 더할 값이 모자랍니다.</translation>
    </message>
    <message>
        <source>the built-in rule {name} fits this header, but {reason}. If it is the right one, say so with --rules {name}.</source>
        <translation>내장 규칙 {name}이(가) 이 머리글에 맞지만, {reason}. 이 규칙이 맞다면 --rules {name} 옵션으로 지정하세요.</translation>
    </message>
    <message>
        <source>the bye in “{match}” has no result, so it scores nothing. Write the result that it is worth, or a dash for none.</source>
        <translation>“{match}”의 부전승에 결과가 없어 점수가 없습니다. 해당하는 결과를 쓰거나, 없다면 줄표를 쓰세요.</translation>
    </message>
    <message>
        <source>the cell is empty, so they are not ranked.</source>
        <translation>셀이 비어 있어 순위에서 제외합니다.</translation>
    </message>
    <message>
        <source>the file does not say what {names} are out of</source>
        <translation>파일에 {names}의 만점이 없습니다</translation>
    </message>
    <message>
        <source>the file gives other maxima for {names}</source>
        <translation>파일에는 {names}의 만점이 다르게 적혀 있습니다</translation>
    </message>
    <message>
        <source>the file has no candidates below its header. It may have no header (--no-header), or its candidates may be columns (--sideways).</source>
        <translation>머리글 아래에 참가자가 없습니다. 머리글이 없거나(--no-header) 참가자가 열에 있을 수 있습니다(--sideways).</translation>
    </message>
    <message>
        <source>the group&apos;s highest value of {first}</source>
        <translation>그룹의 {first} 최고값</translation>
    </message>
    <message>
        <source>the group&apos;s lowest value of {first}</source>
        <translation>그룹의 {first} 최저값</translation>
    </message>
    <message>
        <source>the group&apos;s mean of {first}</source>
        <translation>그룹의 {first} 평균</translation>
    </message>
    <message>
        <source>the group&apos;s median of {first}</source>
        <translation>그룹의 {first} 중앙값</translation>
    </message>
    <message>
        <source>the group&apos;s total of {first}</source>
        <translation>그룹의 {first} 합계</translation>
    </message>
    <message>
        <source>the members&apos; ranks</source>
        <translation>구성원의 순위</translation>
    </message>
    <message>
        <source>the quote in this row is read as plain text, as the row is whole without it.</source>
        <translation>이 행은 따옴표 없이도 온전하므로 따옴표를 글자로 읽습니다.</translation>
    </message>
    <message>
        <source>the roster</source>
        <translation>명단</translation>
    </message>
    <message>
        <source>the tie for first place is left out</source>
        <translation>공동 1위를 제외했습니다</translation>
    </message>
    <message>
        <source>those within its line have an earlier band, or fail its condition</source>
        <translation>커트라인 안의 인원이 앞선 등급을 받았거나 조건을 충족하지 않습니다</translation>
    </message>
    <message>
        <source>{band}: top {top}, nobody</source>
        <translation>{band}: 상위 {top}, 해당 없음</translation>
    </message>
    <message>
        <source>{band}: top {top}, now {score}</source>
        <translation>{band}: 상위 {top}, 현재 {score}</translation>
    </message>
    <message>
        <source>{count} of {entrants}</source>
        <translation>{entrants}명 중 {count}명</translation>
    </message>
    <message>
        <source>{count} out of {entrants}</source>
        <translation>{entrants}개 중 {count}개</translation>
    </message>
    <message>
        <source>{line}, nobody</source>
        <translation>{line}, 해당 없음</translation>
    </message>
    <message>
        <source>{phrase} for {group}</source>
        <translation>{group}: {phrase}</translation>
    </message>
    <message>
        <source>{share} of {entrants} is less than one place</source>
        <translation>{entrants}자리의 {share}는 한 자리가 되지 않습니다</translation>
    </message>
    <message>
        <source>{tie} It is left out, so “{band}” goes to {count} instead of {other}.</source>
        <translation>{tie} 동점자를 제외하여 “{band}” 대상은 {other}명이 아니라 {count}명입니다.</translation>
    </message>
    <message>
        <source>{tie} It is taken in, so “{band}” goes to {count} instead of {other}.</source>
        <translation>{tie} 동점자를 포함하여 “{band}” 대상은 {other}명이 아니라 {count}명입니다.</translation>
    </message>
    <message>
        <source>{typed} would be seconds. Do you mean {time}?</source>
        <translation>입력한 {typed} 값은 초로 읽힙니다. {time} 기록을 뜻하나요?</translation>
    </message>
    <message>
        <source>“{band}” cannot be moved, as no mark would keep {condition} for the other groups. The Rules tab can change it.</source>
        <translation>다른 그룹의 {condition} 조건을 점수 하나로 유지할 수 없어 “{band}” 커트라인은 옮길 수 없습니다. 규칙 탭에서 바꾸세요.</translation>
    </message>
    <message>
        <source>“{band}” compares the rank with a share.</source>
        <translation>“{band}”이(가) 순위를 비율과 비교합니다.</translation>
    </message>
    <message>
        <source>“{band}” goes to {part} ({share}).</source>
        <translation>“{band}”: {part}({share}).</translation>
    </message>
    <message>
        <source>“{band}” has a mark to reach on “{key}”, which would not suit another ranking. Take the mark away in “Draw the lines” first.</source>
        <translation>“{band}”에는 “{key}” 기준의 도달 점수가 있어 다른 순위 기준에는 맞지 않습니다. 먼저 “커트라인 정하기”에서 그 점수를 없애세요.</translation>
    </message>
    <message>
        <source>“{band}” has no line for {groups}. Give it one.</source>
        <translation>“{band}”에 {groups}의 커트라인이 없습니다. 커트라인을 정하세요.</translation>
    </message>
    <message>
        <source>“{column}” has {versions}, but one key marks everyone. Does it fit them all? If not, give each version a row named KEY in the sheet.</source>
        <translation>“{column}” 열의 값은 {versions}인데 모두를 하나의 정답으로 채점합니다. 모두에게 맞는 정답입니까? 아니라면 시트에 유형마다 “정답” 행을 넣으세요.</translation>
    </message>
    <message>
        <source>“{key}” holds percentages. Write the line as {line}%.</source>
        <translation>“{key}”에는 백분율이 들어 있습니다. 커트라인을 {line}%로 쓰세요.</translation>
    </message>
    <message>
        <source>“{label}” in this key is no ticked question, or comes twice. Correct the key or the ticks.</source>
        <translation>이 정답의 “{label}”은(는) 선택한 문항이 아니거나 두 번 나옵니다. 정답이나 선택을 고치세요.</translation>
    </message>
    <message>
        <source>“{own}” is taken for “{other}”, as they differ only in letter case, spacing or the form of a character.</source>
        <translation>대소문자, 띄어쓰기, 글자 모양만 다르므로 “{own}” 값을 “{other}”(으)로 봅니다.</translation>
    </message>
    <message>
        <source>“{table}” has keys that differ, so none is used. Remove the wrong one, or say in a column named Version which test each key and each candidate has.</source>
        <translation>“{table}”에 서로 다른 정답 행이 있어 어느 것도 쓰지 않습니다. 잘못된 행을 지우거나 “문제 유형” 열에 정답 행과 참가자의 유형을 적으세요.</translation>
    </message>
    <message>
        <source>“{team}” has reserved seats, so its order must tell all who chose it apart, but these are level: {who}. End the order with a tie-break such as lot() asc.</source>
        <translation>“{team}”에는 할당 정원이 있어 지원자 모두의 순서가 갈려야 하는데, 다음은 동점입니다: {who}. 정렬 기준 끝에 lot() asc 같은 동점 처리 기준을 넣으세요.</translation>
    </message>
    <message>
        <source>(just once)</source>
        <translation>(한 번만)</translation>
    </message>
    <message>
        <source>--no-header and --header contradict each other.</source>
        <translation>--no-header와 --header는 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>A PDF holds at most {rows} rows, {columns} columns and {cells} cells. Leave columns out, or use CSV.</source>
        <translation>PDF에는 최대 {rows}행, {columns}열, {cells}칸까지 담을 수 있습니다. 열을 빼거나 CSV를 사용하세요.</translation>
    </message>
    <message>
        <source>A decision lapses, as its contenders are no longer the same.</source>
        <translation>경합자가 달라져 결정 하나가 효력을 잃습니다.</translation>
    </message>
    <message>
        <source>A decision names {who}, who is not recognised in the file.</source>
        <translation>결정에 포함된 {who}을(를) 파일에서 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>A harsh reader&apos;s marks get better, and a lenient reader&apos;s get worse. To see by how much, and who would move, open Readers in the Charts tab.</source>
        <translation>엄격한 평가자의 점수는 유리하게, 후한 평가자의 점수는 불리하게 보정합니다. 얼마나 바뀌고 누구의 순위가 달라지는지는 차트 탭의 ‘평가자’에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>A seat is still undecided, and these documents depend on it. Decide the tie in the Teams tab.</source>
        <translation>아직 정해지지 않은 자리가 있어 이 문서를 만들 수 없습니다. 팀 탭에서 동점을 결정하세요.</translation>
    </message>
    <message>
        <source>A side cannot be withdrawn here, as its opponents&apos; results would go with its matches. To annul those matches, withdraw their rows in the Candidates tab.</source>
        <translation>경기가 빠지면 상대의 결과도 함께 빠지므로 여기서는 기권 처리할 수 없습니다. 그 경기를 무효로 하려면 참가자 탭에서 해당 행을 기권 처리하세요.</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>기준 추가</translation>
    </message>
    <message>
        <source>Add a rank</source>
        <translation>순위 추가</translation>
    </message>
    <message>
        <source>Add a sort key</source>
        <translation>정렬 기준 추가</translation>
    </message>
    <message>
        <source>Add a standing</source>
        <translation>순위표 추가</translation>
    </message>
    <message>
        <source>Add a subject</source>
        <translation>과목 추가</translation>
    </message>
    <message>
        <source>Add a weighted average</source>
        <translation>가중 평균 추가</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Added sheets: {names}.</source>
        <translation>추가되는 시트: {names}.</translation>
    </message>
    <message>
        <source>All different</source>
        <translation>모두 다름</translation>
    </message>
    <message>
        <source>All questions are answered</source>
        <translation>모든 질문에 답했습니다</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>모두 같음</translation>
    </message>
    <message>
        <source>All who tie for a team&apos;s last seat join it.</source>
        <translation>팀의 마지막 자리에서 동점인 사람은 모두 들어갑니다.</translation>
    </message>
    <message>
        <source>Among</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>Answer to {question}: “{answer}” (key “{key}”).</source>
        <translation>{question}의 답: “{answer}”(정답 “{key}”).</translation>
    </message>
    <message>
        <source>Any choice</source>
        <translation>전체 지망</translation>
    </message>
    <message>
        <source>Any order is right</source>
        <translation>순서는 상관없음</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>분리</translation>
    </message>
    <message>
        <source>Appeals and corrections</source>
        <translation>이의 신청과 정정</translation>
    </message>
    <message>
        <source>As far as can be, everyone gets a friend named in {columns}.</source>
        <translation>가능한 한 모두가 {columns}에 적은 친구와 함께합니다.</translation>
    </message>
    <message>
        <source>As many as possible are placed, with choices as early as possible. A draw with seed {seed} decides between equal placements.</source>
        <translation>최대한 많은 사람을 최대한 앞선 지망에 배정합니다. 똑같이 좋은 배정 사이에서는 시드 {seed}의 추첨으로 정합니다.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>Balanced classes</source>
        <translation>고른 반 편성</translation>
    </message>
    <message>
        <source>Band changes: {names}</source>
        <translation>등급이 바뀜: {names}</translation>
    </message>
    <message>
        <source>Below all these:</source>
        <translation>이보다 낮으면:</translation>
    </message>
    <message>
        <source>By merit, going by</source>
        <translation>성적순, 기준:</translation>
    </message>
    <message>
        <source>By wishes alone, as early as can be for all</source>
        <translation>지망만으로, 모두에게 최대한 앞선 지망으로</translation>
    </message>
    <message>
        <source>By {name}</source>
        <translation>{name}별</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>셀</translation>
    </message>
    <message>
        <source>Changed cells: {count}</source>
        <translation>바뀐 셀: {count}</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>지망</translation>
    </message>
    <message>
        <source>Choice {number}</source>
        <translation>{number}지망</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>지망</translation>
    </message>
    <message>
        <source>Choices granted</source>
        <translation>배정된 지망</translation>
    </message>
    <message>
        <source>Choose another standing at the top right to see its rules.</source>
        <translation>다른 순위표의 규칙은 오른쪽 위에서 골라 보세요.</translation>
    </message>
    <message>
        <source>Choose at least one standing.</source>
        <translation>순위표를 하나 이상 선택하세요.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Chosen by</source>
        <translation>지원자 수</translation>
    </message>
    <message>
        <source>Clear pins and tags</source>
        <translation>고정과 표시 지우기</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>의견</translation>
    </message>
    <message>
        <source>Compared within</source>
        <translation>비교 범위</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>연락처</translation>
    </message>
    <message>
        <source>Contact details</source>
        <translation>연락처 정보</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>반영</translation>
    </message>
    <message>
        <source>Counted for {name}: {who}.</source>
        <translation>{name}에 반영됨: {who}.</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>커트라인</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>수요</translation>
    </message>
    <message>
        <source>Double-click a reading to go to it.</source>
        <translation>평가를 두 번 클릭하면 그 행으로 이동합니다.</translation>
    </message>
    <message>
        <source>Double-click one to go to them.</source>
        <translation>두 번 누르면 그 사람에게 이동합니다.</translation>
    </message>
    <message>
        <source>Drawn from</source>
        <translation>바탕 순위표</translation>
    </message>
    <message>
        <source>Each row is a match between {home} and {away}.</source>
        <translation>각 행은 {home}와(과) {away}의 경기입니다.</translation>
    </message>
    <message>
        <source>Edit replaced by the file&apos;s value</source>
        <translation>편집한 값을 파일의 값으로 바꿈</translation>
    </message>
    <message>
        <source>Electives by wishes</source>
        <translation>지망에 따른 선택 과목</translation>
    </message>
    <message>
        <source>End of term</source>
        <translation>학기말 성적</translation>
    </message>
    <message>
        <source>Equal means of</source>
        <translation>평균을 맞출 값</translation>
    </message>
    <message>
        <source>Evened gap</source>
        <translation>보정 후 차이</translation>
    </message>
    <message numerus="yes">
        <source>Everyone is on one of {n} teams of equal size.</source>
        <translation>
            <numerusform>모두가 크기가 같은 {n}개 팀 중 하나에 속합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone is put on one of several teams that are alike.</source>
        <translation>모두를 서로 비슷한 여러 팀에 나눕니다.</translation>
    </message>
    <message>
        <source>Figures of</source>
        <translation>집계 대상</translation>
    </message>
    <message>
        <source>Fill the teams</source>
        <translation>팀 채우기</translation>
    </message>
    <message>
        <source>Filled together, from the candidates&apos; choices.</source>
        <translation>참가자의 지망에 따라 한꺼번에 채웁니다.</translation>
    </message>
    <message>
        <source>First choice</source>
        <translation>1지망</translation>
    </message>
    <message>
        <source>For a contest between schools: pupils by their points, and each school by the sum of its best three.</source>
        <translation>학교 대항전: 학생은 점수순으로, 학교는 상위 세 명의 합으로 정합니다.</translation>
    </message>
    <message>
        <source>For a road race: places overall and in each age group, and clubs by the places of their first three runners.</source>
        <translation>도로 경주: 전체 순위와 연령대별 순위, 그리고 먼저 들어온 세 명의 순위로 정하는 클럽 순위.</translation>
    </message>
    <message>
        <source>For a year group: a weighted average with excused subjects left out, class and subject ranks, letters, and each class&apos;s mean.</source>
        <translation>한 학년의 성적: 면제 과목을 뺀 가중 평균, 반 석차와 과목 석차, 등급, 반 평균.</translation>
    </message>
    <message>
        <source>For admissions offices</source>
        <translation>입학 담당자용</translation>
    </message>
    <message>
        <source>For applicants who list their choices: each gets the first whose cut-off they meet. A lottery breaks ties.</source>
        <translation>지망을 적어 낸 지원자: 합격선을 넘는 가장 앞선 지망에 배정하고, 동점은 추첨으로 정합니다.</translation>
    </message>
    <message>
        <source>For clubs and electives: as many pupils as possible get a seat, with choices as early as possible.</source>
        <translation>동아리와 선택 과목: 최대한 많은 학생을 최대한 앞선 지망에 배정합니다.</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>반복 대상</translation>
    </message>
    <message>
        <source>For every subject</source>
        <translation>모든 과목에 적용</translation>
    </message>
    <message>
        <source>For juries</source>
        <translation>심사위원용</translation>
    </message>
    <message>
        <source>For matches, the sides are</source>
        <translation>경기라면 양 팀은</translation>
    </message>
    <message>
        <source>For next year&apos;s classes: equal sizes and means, girls and boys shared out evenly, and a friend for everyone.</source>
        <translation>내년 반 편성: 인원과 평균을 맞추고, 남녀를 고르게 나누고, 모두에게 친구를 둡니다.</translation>
    </message>
    <message>
        <source>For organisers of sport</source>
        <translation>스포츠 주최자용</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>교사용</translation>
    </message>
    <message>
        <source>Friends are named in</source>
        <translation>친구가 적힌 열</translation>
    </message>
    <message>
        <source>From one row for each finish: points for the first eight, the best four events counted, and then the most wins.</source>
        <translation>완주 기록이 한 행씩일 때: 8위까지 점수를 주고, 좋은 네 대회를 반영하며, 같으면 우승 횟수로 정합니다.</translation>
    </message>
    <message>
        <source>From one row for each game, such as 1-0 or ½-½: points, then Buchholz without the weakest opponent, Buchholz and Sonneborn-Berger.</source>
        <translation>1-0, ½-½처럼 대국이 한 행씩일 때: 승점, 최하위 상대를 뺀 부흐홀츠, 부흐홀츠, 손네보른-베르거 순.</translation>
    </message>
    <message>
        <source>From one row for each judge&apos;s mark: the mean without the highest and the lowest, and then the median.</source>
        <translation>심사위원의 점수가 한 행씩일 때: 최고점과 최저점을 뺀 평균, 같으면 중앙값.</translation>
    </message>
    <message>
        <source>From one row for each match, such as 2-1: three points a win, then head-to-head, goal difference and goals.</source>
        <translation>2-1처럼 경기가 한 행씩일 때: 승리 3점, 같으면 승자승, 골 득실, 다득점 순.</translation>
    </message>
    <message>
        <source>From {old} to {new}: {names}</source>
        <translation>{old} → {new}: {names}</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>등급</translation>
    </message>
    <message>
        <source>Grade by a scale</source>
        <translation>기준표로 등급 매기기</translation>
    </message>
    <message>
        <source>Grade by a scale…</source>
        <translation>기준표로 등급 매기기…</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>Groups, such as classes</source>
        <translation>반 같은 그룹</translation>
    </message>
    <message>
        <source>Head-to-head</source>
        <translation>상대 전적</translation>
    </message>
    <message>
        <source>How many count</source>
        <translation>반영할 개수</translation>
    </message>
    <message>
        <source>How many teams, or their names</source>
        <translation>팀 수 또는 팀 이름</translation>
    </message>
    <message>
        <source>How many there are</source>
        <translation>인원수</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>Ids, such as roll numbers</source>
        <translation>학번 같은 번호</translation>
    </message>
    <message>
        <source>If any one of these marks</source>
        <translation>이 점수 중 하나가</translation>
    </message>
    <message>
        <source>In the matches among those who were level:</source>
        <translation>동률인 팀끼리의 경기에서:</translation>
    </message>
    <message>
        <source>In “{column}”, {times} ({who}) is far from the usual time of {median}. Is it right?</source>
        <translation>“{column}”의 {times}({who}) 기록은 보통 기록인 {median}와(과) 차이가 큽니다. 맞습니까?</translation>
    </message>
    <message>
        <source>Into {new}: {names}</source>
        <translation>{new}에 들어옴: {names}</translation>
    </message>
    <message>
        <source>It is gone</source>
        <translation>없어졌습니다</translation>
    </message>
    <message>
        <source>It is now “{name}”</source>
        <translation>이제 “{name}”입니다</translation>
    </message>
    <message>
        <source>It is the same column</source>
        <translation>같은 열입니다</translation>
    </message>
    <message>
        <source>It takes only those where {condition}.</source>
        <translation>{condition}인 경우만 포함합니다.</translation>
    </message>
    <message>
        <source>It would give new reasons: {reasons}.</source>
        <translation>새 사유가 공개됩니다: {reasons}.</translation>
    </message>
    <message>
        <source>Judged contest</source>
        <translation>심사 대회</translation>
    </message>
    <message>
        <source>Keep apart</source>
        <translation>떼어 놓기</translation>
    </message>
    <message>
        <source>Keep mine: {value}</source>
        <translation>내 값 유지: {value}</translation>
    </message>
    <message>
        <source>Keep together</source>
        <translation>함께 두기</translation>
    </message>
    <message>
        <source>Kept columns</source>
        <translation>유지할 열</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>그 뒤</translation>
    </message>
    <message>
        <source>League from its matches</source>
        <translation>경기 결과로 만드는 리그</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>제외</translation>
    </message>
    <message numerus="yes">
        <source>Leave out the {n} rows with no value</source>
        <translation>
            <numerusform>값이 없는 {n}행 제외</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out of {name} with their weights: {parts}.</source>
        <translation>{name}에서 가중치와 함께 제외됨: {parts}.</translation>
    </message>
    <message>
        <source>Let Cutline guess</source>
        <translation>Cutline이 추정하게 하기</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>List the top of each</source>
        <translation>각각의 상위권 나열</translation>
    </message>
    <message>
        <source>Make this change in the Candidates or the Ranking tab.</source>
        <translation>참가자 탭이나 순위 탭에서 변경하세요.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Median and middle half</source>
        <translation>중앙값과 가운데 절반</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>구성원</translation>
    </message>
    <message>
        <source>Members of {name}</source>
        <translation>{name}의 구성원</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>바로잡기</translation>
    </message>
    <message>
        <source>Merit</source>
        <translation>성적</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>More standings</source>
        <translation>다른 순위표</translation>
    </message>
    <message>
        <source>Most of the best answered “{answer}”, so the key may be wrong.</source>
        <translation>상위권 대부분이 “{answer}”(이)라고 답했으므로 정답이 잘못되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>왼쪽으로 이동</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>오른쪽으로 이동</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>옮기기</translation>
    </message>
    <message>
        <source>Move to {team}</source>
        <translation>{team}(으)로 옮기기</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>변동</translation>
    </message>
    <message>
        <source>Moves as few as it can, so that the sizes and the tags hold again.</source>
        <translation>인원과 표시가 다시 맞도록 가장 적은 사람을 옮깁니다.</translation>
    </message>
    <message>
        <source>Named as friends: {who}.</source>
        <translation>친구로 적은 사람: {who}.</translation>
    </message>
    <message>
        <source>New sheets with other columns are not read: {names}.</source>
        <translation>열이 다른 새 시트는 읽지 않습니다: {names}.</translation>
    </message>
    <message>
        <source>No choice was made, so there is no seat.</source>
        <translation>지망이 없어 배정되지 않았습니다.</translation>
    </message>
    <message>
        <source>No seat</source>
        <translation>미배정</translation>
    </message>
    <message>
        <source>No, keep them as they are</source>
        <translation>아니요, 그대로 둡니다</translation>
    </message>
    <message>
        <source>Nobody gets this band. For a grade beside a band, use a column&apos;s menu.</source>
        <translation>이 등급을 받는 사람이 없습니다. 등급을 하나 더 매기려면 열 메뉴를 쓰세요.</translation>
    </message>
    <message>
        <source>None of the choices could be granted.</source>
        <translation>어느 지망에도 배정되지 못했습니다.</translation>
    </message>
    <message>
        <source>None who tie for a team&apos;s last seat join it.</source>
        <translation>팀의 마지막 자리에서 동점인 사람은 아무도 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>Not counted: {who}.</source>
        <translation>반영되지 않음: {who}.</translation>
    </message>
    <message>
        <source>Not placed</source>
        <translation>배정되지 않음</translation>
    </message>
    <message>
        <source>Not selected</source>
        <translation>선발되지 않음</translation>
    </message>
    <message>
        <source>Not settled yet</source>
        <translation>아직 확정되지 않음</translation>
    </message>
    <message>
        <source>Nothing changes.</source>
        <translation>바뀌는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Nothing was reloaded, and your work is as it was.</source>
        <translation>다시 불러오지 않았으며 작업은 그대로입니다.</translation>
    </message>
    <message>
        <source>Now {who}</source>
        <translation>이제 {who}</translation>
    </message>
    <message>
        <source>Numbered</source>
        <translation>번호 붙은 열</translation>
    </message>
    <message>
        <source>On the team “{team}”.</source>
        <translation>“{team}” 소속입니다.</translation>
    </message>
    <message>
        <source>One entrant for each</source>
        <translation>다음 값마다 한 행:</translation>
    </message>
    <message>
        <source>Only the lower row</source>
        <translation>아래 행만</translation>
    </message>
    <message>
        <source>Only the upper row</source>
        <translation>위 행만</translation>
    </message>
    <message>
        <source>Only those shown: {count}</source>
        <translation>표시된 참가자만: {count}</translation>
    </message>
    <message>
        <source>Or drag them, or press Ctrl+Left or Ctrl+Right.</source>
        <translation>끌어다 놓거나 Ctrl+왼쪽, Ctrl+오른쪽을 눌러도 됩니다.</translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation>순서 중요</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>만점</translation>
    </message>
    <message>
        <source>Out of {old}: {names}</source>
        <translation>{old}에서 나감: {names}</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>Paste seats</source>
        <translation>정원 붙여넣기</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Pinned to</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Pinned to a team by</source>
        <translation>팀을 고정하는 열</translation>
    </message>
    <message>
        <source>Pinned to it.</source>
        <translation>이 팀에 고정되었습니다.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>석차</translation>
    </message>
    <message>
        <source>Place by choice</source>
        <translation>지망에 따라 배정</translation>
    </message>
    <message>
        <source>Place by choice…</source>
        <translation>지망에 따라 배정…</translation>
    </message>
    <message>
        <source>Placed in “{team}”</source>
        <translation>“{team}”에 배정</translation>
    </message>
    <message>
        <source>Placing by wishes</source>
        <translation>지망대로 배정하는 중</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>비공개</translation>
    </message>
    <message>
        <source>Private matters, such as birth dates or health</source>
        <translation>생년월일이나 건강 같은 개인 정보</translation>
    </message>
    <message>
        <source>Programmes by merit</source>
        <translation>성적순 학과 배정</translation>
    </message>
    <message>
        <source>Protocol (PDF)</source>
        <translation>결과 보고서(PDF)</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>문항</translation>
    </message>
    <message>
        <source>Race with age groups and clubs</source>
        <translation>연령대와 클럽이 있는 경주</translation>
    </message>
    <message>
        <source>Rank by it</source>
        <translation>이 점수로 순위 매기기</translation>
    </message>
    <message>
        <source>Rank by this</source>
        <translation>이 열로 순위 매기기</translation>
    </message>
    <message>
        <source>Rank classes or schools from their members, or teams from their matches.</source>
        <translation>구성원으로 반이나 학교의 순위를, 경기로 팀의 순위를 매깁니다.</translation>
    </message>
    <message>
        <source>Rank every subject within…</source>
        <translation>모든 과목의 석차 내기…</translation>
    </message>
    <message>
        <source>Rank in {group}</source>
        <translation>{group} 내 석차</translation>
    </message>
    <message>
        <source>Rank within each of these</source>
        <translation>이 값별로 석차 내기</translation>
    </message>
    <message>
        <source>Rank within…</source>
        <translation>범위 안에서 석차 내기…</translation>
    </message>
    <message>
        <source>Reload from the files…</source>
        <translation>파일에서 다시 불러오기…</translation>
    </message>
    <message>
        <source>Reload…</source>
        <translation>다시 불러오기…</translation>
    </message>
    <message>
        <source>Remove this standing</source>
        <translation>이 순위표 삭제</translation>
    </message>
    <message>
        <source>Repeated for each of</source>
        <translation>다음 각각에 반복:</translation>
    </message>
    <message>
        <source>Report cards (PDF)</source>
        <translation>성적 통지표(PDF)</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>할당</translation>
    </message>
    <message>
        <source>Reserve seats</source>
        <translation>자리 할당</translation>
    </message>
    <message>
        <source>Reserved for</source>
        <translation>할당 대상</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Result: {band}.</source>
        <translation>결과: {band}.</translation>
    </message>
    <message>
        <source>Say what {column} holds</source>
        <translation>{column} 열의 용도 지정</translation>
    </message>
    <message>
        <source>Say whom this is for.</source>
        <translation>누구를 대상으로 할지 선택하세요.</translation>
    </message>
    <message>
        <source>School or event</source>
        <translation>학교 또는 행사</translation>
    </message>
    <message>
        <source>School standings</source>
        <translation>학교 순위</translation>
    </message>
    <message>
        <source>Seat changes: {names}</source>
        <translation>자리가 바뀜: {names}</translation>
    </message>
    <message>
        <source>Seats filled</source>
        <translation>채운 자리</translation>
    </message>
    <message>
        <source>Seats: {seats}. Candidates: {count}.</source>
        <translation>정원: {seats}. 참가자: {count}.</translation>
    </message>
    <message>
        <source>Select a row above to see its members.</source>
        <translation>위에서 행을 고르면 구성원이 보입니다.</translation>
    </message>
    <message>
        <source>Select cells of the roster first. Ranks, scores and No. cannot be edited.</source>
        <translation>먼저 명단의 셀을 선택하세요. 순위, 계산된 점수, 번호는 편집할 수 없습니다.</translation>
    </message>
    <message>
        <source>Select the candidates first.</source>
        <translation>먼저 참가자를 선택하세요.</translation>
    </message>
    <message>
        <source>Select the cell to correct first.</source>
        <translation>먼저 정정할 셀을 선택하세요.</translation>
    </message>
    <message>
        <source>Selected for “{team}”</source>
        <translation>“{team}”에 선발</translation>
    </message>
    <message>
        <source>Series with points for places</source>
        <translation>순위별 점수를 주는 시리즈</translation>
    </message>
    <message>
        <source>Shared out evenly</source>
        <translation>고르게 나눌 값</translation>
    </message>
    <message>
        <source>Show the working, with formulas</source>
        <translation>수식과 계산 과정 표시</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>표시 형식</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>양 팀</translation>
    </message>
    <message>
        <source>Some are pinned to a team, by {columns}.</source>
        <translation>일부는 {columns}에 따라 팀에 고정됩니다.</translation>
    </message>
    <message>
        <source>Some candidates are in only one file. Their names may be spelt otherwise.</source>
        <translation>한 파일에만 있는 참가자가 있습니다. 이름이 다르게 적혔을 수 있습니다.</translation>
    </message>
    <message>
        <source>Some marks are missing: {what}.</source>
        <translation>빠진 점수가 있습니다: {what}.</translation>
    </message>
    <message>
        <source>Some of the pasted cells would land in “{column}”, which Cutline works out, so nothing was pasted. Start in the column where the first cell belongs, or hide “{column}”.</source>
        <translation>일부 셀이 Cutline이 계산하는 “{column}” 열에 들어가게 되어 붙여넣지 않았습니다. 첫 셀이 들어갈 열에서 시작하거나 “{column}” 열을 숨기세요.</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>그 밖의 것</translation>
    </message>
    <message>
        <source>Something went wrong inside Cutline. Your work is still here.</source>
        <translation>Cutline 내부에서 문제가 생겼습니다. 작업 내용은 그대로 있습니다.</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>이 열로 정렬</translation>
    </message>
    <message>
        <source>Sort key</source>
        <translation>정렬 기준</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>정렬 중</translation>
    </message>
    <message>
        <source>Sorts a class by three marks, then by name, and lists the names.</source>
        <translation>학급을 세 과목 성적순, 그다음 이름순으로 정렬해 이름을 나열합니다.</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>공백</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>나누기</translation>
    </message>
    <message>
        <source>Split again</source>
        <translation>다시 나누기</translation>
    </message>
    <message>
        <source>Split into balanced teams</source>
        <translation>고른 팀으로 나누기</translation>
    </message>
    <message>
        <source>Split into balanced teams…</source>
        <translation>고른 팀으로 나누기…</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>나누는 중</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>순위표</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>순위표</translation>
    </message>
    <message>
        <source>Start an empty roster</source>
        <translation>빈 명단으로 시작</translation>
    </message>
    <message>
        <source>Start without them</source>
        <translation>이 규칙 없이 시작</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>과목</translation>
    </message>
    <message>
        <source>Summarise by this…</source>
        <translation>이 열로 집계…</translation>
    </message>
    <message>
        <source>Swiss tournament</source>
        <translation>스위스 방식 대회</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>탭 문자</translation>
    </message>
    <message>
        <source>Table (CSV)</source>
        <translation>표(CSV)</translation>
    </message>
    <message>
        <source>Tags to keep apart</source>
        <translation>떼어 놓을 표시</translation>
    </message>
    <message>
        <source>Tags to keep together</source>
        <translation>함께 둘 표시</translation>
    </message>
    <message>
        <source>Take all who are tied</source>
        <translation>동점자 모두 선발</translation>
    </message>
    <message>
        <source>Take none of them</source>
        <translation>아무도 선발 안 함</translation>
    </message>
    <message>
        <source>Take the file&apos;s: {value}</source>
        <translation>파일의 값 사용: {value}</translation>
    </message>
    <message>
        <source>Take the suggested answers</source>
        <translation>추천 답 사용</translation>
    </message>
    <message>
        <source>Taken for names: {columns}. Untick any other column that tells who someone is.</source>
        <translation>이름으로 간주한 열: {columns}. 신원이 드러나는 다른 열이 있으면 선택을 해제하세요.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>Team line</source>
        <translation>팀 줄</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>팀 이름</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>Teams and seats…</source>
        <translation>팀과 정원…</translation>
    </message>
    <message>
        <source>Teams are filled in this order, and nobody is on two.</source>
        <translation>팀은 이 순서로 채우며, 한 사람이 두 팀에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Text sorts</source>
        <translation>텍스트 정렬:</translation>
    </message>
    <message>
        <source>The Korean and Russian translations are model-made.</source>
        <translation>한국어와 러시아어 번역은 AI 모델이 만들었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The answers of the best speak against {n} keys. Check them.</source>
        <translation>
            <numerusform>상위권의 답으로 보아 {n}개 문항의 정답이 의심됩니다. 확인하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answers to “{name}” list the same things in different orders. Does the order matter, so that “{answer}” is wrong?</source>
        <translation>“{name}”의 답들은 같은 항목을 서로 다른 순서로 나열합니다. 순서가 중요해서 “{answer}”은(는) 오답인가요?</translation>
    </message>
    <message>
        <source>The card of “{name}” is too full to be read at {count} to a page. It fits if you untick {ticks}.</source>
        <translation>“{name}”의 통지표는 내용이 많아 한 쪽에 {count}장씩 넣으면 읽기 어렵습니다. 다음 항목의 선택을 해제하면 들어갑니다: {ticks}</translation>
    </message>
    <message>
        <source>The card of “{name}” is too full to be read at {count} to a page. Put fewer on a page, or untick some subjects.</source>
        <translation>“{name}”의 통지표는 내용이 많아 한 쪽에 {count}장씩 넣으면 읽기 어렵습니다. 한 쪽에 넣는 수를 줄이거나 일부 과목의 선택을 해제하세요.</translation>
    </message>
    <message>
        <source>The choices, best first, are in</source>
        <translation>지망이 순서대로 적힌 열</translation>
    </message>
    <message>
        <source>The clipboard has no cells to paste.</source>
        <translation>클립보드에 붙여넣을 셀이 없습니다.</translation>
    </message>
    <message>
        <source>The clipboard has no cells. Copy them, header included, and try again.</source>
        <translation>클립보드에 셀이 없습니다. 머리글을 포함해 복사한 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The clipboard has no seats. Copy them, and try again.</source>
        <translation>클립보드에 정원이 없습니다. 복사한 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The column&apos;s name:</source>
        <translation>열 이름:</translation>
    </message>
    <message>
        <source>The commonest {count} are listed.</source>
        <translation>가장 많은 값 {count}개를 표시합니다.</translation>
    </message>
    <message>
        <source>The distance to the cut is {gap}.</source>
        <translation>커트라인과의 차이는 {gap}입니다.</translation>
    </message>
    <message>
        <source>The encoding is a guess: check that the names look right.</source>
        <translation>인코딩은 추정한 것입니다. 이름이 제대로 보이는지 확인하세요.</translation>
    </message>
    <message>
        <source>The files you open will be listed here.</source>
        <translation>열었던 파일이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>The first file&apos;s is used.</source>
        <translation>첫 번째 파일의 값을 사용합니다.</translation>
    </message>
    <message>
        <source>The first {count} are listed.</source>
        <translation>처음 {count}개만 표시합니다.</translation>
    </message>
    <message>
        <source>The first {count} teams are shown here. The Teams tab has all the seats.</source>
        <translation>여기에는 처음 {count}개 팀만 보입니다. 모든 정원은 팀 탭에 있습니다.</translation>
    </message>
    <message>
        <source>The form cannot change this. Mend the fault in the rules&apos; text first.</source>
        <translation>양식에서는 이것을 바꿀 수 없습니다. 먼저 규칙 텍스트의 오류를 고치세요.</translation>
    </message>
    <message>
        <source>The groups lose their names, but still show who is in the same one.</source>
        <translation>그룹 이름은 빠지지만 누가 같은 그룹인지는 드러납니다.</translation>
    </message>
    <message>
        <source>The headers do not say which column is which.</source>
        <translation>머리글만으로는 어느 열이 무엇인지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The key to “{name}” has {number}. Is that thousands or decimals? It decides whether “{answer}” is right.</source>
        <translation>“{name}”의 정답에 {number}이(가) 있습니다. 천 단위인가요, 소수인가요? 이에 따라 “{answer}”의 정답 여부가 정해집니다.</translation>
    </message>
    <message>
        <source>The last change moved nobody.</source>
        <translation>마지막 변경으로 순위가 바뀐 사람은 없습니다.</translation>
    </message>
    <message>
        <source>The lines are percentages of each maximum</source>
        <translation>기준은 각 만점에 대한 백분율</translation>
    </message>
    <message>
        <source>The mean</source>
        <translation>평균</translation>
    </message>
    <message>
        <source>The mean of every subject</source>
        <translation>모든 과목의 평균</translation>
    </message>
    <message>
        <source>The menu cannot be changed: {reason}.</source>
        <translation>메뉴를 변경할 수 없습니다: {reason}.</translation>
    </message>
    <message>
        <source>The name of the candidate&apos;s team. Use it to say who counts in a further standing. For one who has several teams, team() = &apos;A&apos; holds if any of them is A.</source>
        <translation>참가자의 팀 이름입니다. 다음 순위표에 누가 들어가는지 정할 때 씁니다. 팀이 여러 개인 참가자는 그중 하나가 A이면 team() = &apos;A&apos;가 성립합니다.</translation>
    </message>
    <message>
        <source>The next candidates are tied, and the rules take none of them.</source>
        <translation>다음 참가자들은 동점이며, 규칙상 아무도 선발하지 않습니다.</translation>
    </message>
    <message>
        <source>The order matters</source>
        <translation>순서가 중요함</translation>
    </message>
    <message>
        <source>The order of the answer matters for: {questions}.</source>
        <translation>답의 순서가 중요한 문항: {questions}.</translation>
    </message>
    <message>
        <source>The pasted cells are wider than the columns to the right of the selected cell.</source>
        <translation>붙여넣을 셀이 선택한 셀의 오른쪽에 남은 열보다 넓습니다.</translation>
    </message>
    <message>
        <source>The pasted cells need more rows than are shown. To add candidates, clear the search and the filters first.</source>
        <translation>붙여넣을 셀이 표시된 행보다 많습니다. 참가자를 추가하려면 먼저 검색과 필터를 해제하세요.</translation>
    </message>
    <message>
        <source>The percentages in {columns} meet the number {number} in the rules.</source>
        <translation>규칙에서 {columns}의 백분율이 수 {number}와(과) 함께 쓰입니다.</translation>
    </message>
    <message>
        <source>The printer cannot be used.</source>
        <translation>프린터를 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>The protocol lists it as an appeal.</source>
        <translation>보고서에 이의 신청으로 실립니다.</translation>
    </message>
    <message>
        <source>The ranking appears once the faults listed below are mended.</source>
        <translation>아래 오류를 고치면 순위가 표시됩니다.</translation>
    </message>
    <message>
        <source>The ranking now begins: {names}</source>
        <translation>현재 상위 순위: {names}</translation>
    </message>
    <message>
        <source>The rules as TOML</source>
        <translation>TOML 형식의 규칙</translation>
    </message>
    <message>
        <source>The rules being edited have a fault, so results and exports follow the last valid ones.</source>
        <translation>편집 중인 규칙에 오류가 있어, 결과와 내보내기에는 마지막으로 유효했던 규칙이 적용됩니다.</translation>
    </message>
    <message>
        <source>The rules being edited have a fault. Mend it, or undo it, first.</source>
        <translation>편집 중인 규칙에 오류가 있습니다. 먼저 고치거나 실행을 취소하세요.</translation>
    </message>
    <message>
        <source>The rules find this column by its number, so it must keep its name.</source>
        <translation>규칙이 번호로 이 열을 찾으므로 이름을 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>The rules use it in a way that excludes the rest.</source>
        <translation>규칙에서 쓰는 방식 때문에 나머지는 고를 수 없습니다.</translation>
    </message>
    <message>
        <source>The rules use these names. Choose your column for each.</source>
        <translation>규칙에서 쓰는 이름입니다. 각각에 해당하는 열을 선택하세요.</translation>
    </message>
    <message>
        <source>The same as</source>
        <translation>같은 사람</translation>
    </message>
    <message>
        <source>The same candidates, where</source>
        <translation>같은 참가자들, 기준:</translation>
    </message>
    <message>
        <source>The same rules as text (TOML)</source>
        <translation>텍스트로 본 같은 규칙(TOML)</translation>
    </message>
    <message>
        <source>The selection has several areas, and the pasted cells have another shape. Select only the cell where they start.</source>
        <translation>여러 영역이 선택되어 있고 붙여넣을 셀의 모양이 다릅니다. 시작할 셀 하나만 선택하세요.</translation>
    </message>
    <message numerus="yes">
        <source>The sheet “{sheet}” is new, and has {n} rows.</source>
        <translation>
            <numerusform>“{sheet}” 시트가 새로 생겼으며 {n}개 행이 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>합계</translation>
    </message>
    <message>
        <source>The sum of the highest few</source>
        <translation>높은 몇 개의 합</translation>
    </message>
    <message>
        <source>The sum of the lowest few</source>
        <translation>낮은 몇 개의 합</translation>
    </message>
    <message>
        <source>The table is filtered. Whom is this for?</source>
        <translation>표에 필터가 걸려 있습니다. 누구를 대상으로 할까요?</translation>
    </message>
    <message>
        <source>The table is not up to date with your last change. Try again once it is.</source>
        <translation>표에 마지막 변경이 아직 반영되지 않았습니다. 반영된 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The teams are alike in {columns}.</source>
        <translation>팀들은 {columns}이(가) 서로 비슷합니다.</translation>
    </message>
    <message>
        <source>The text appears once the faults listed below are mended.</source>
        <translation>아래 오류를 고치면 텍스트가 표시됩니다.</translation>
    </message>
    <message>
        <source>The text appears once the tie in the Teams tab is decided.</source>
        <translation>팀 탭에서 동점을 결정하면 텍스트가 표시됩니다.</translation>
    </message>
    <message>
        <source>The text cannot be exported yet.</source>
        <translation>아직 텍스트를 내보낼 수 없습니다.</translation>
    </message>
    <message>
        <source>The values of {columns} are shared out evenly.</source>
        <translation>{columns}의 값을 고르게 나눕니다.</translation>
    </message>
    <message>
        <source>The work has changed meanwhile, so nothing was reloaded. Reload again.</source>
        <translation>그사이 작업이 바뀌어 다시 불러오지 않았습니다. 한 번 더 불러오세요.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>There are more pasted numbers than teams from the selected row down.</source>
        <translation>붙여넣은 숫자가 선택한 행부터의 팀 수보다 많습니다.</translation>
    </message>
    <message>
        <source>There are no figures to chart.</source>
        <translation>차트로 그릴 수치가 없습니다.</translation>
    </message>
    <message>
        <source>There are no more candidates whom its rules allow.</source>
        <translation>팀 규칙에 맞는 참가자가 더 없습니다.</translation>
    </message>
    <message>
        <source>There is a separate ranking for each {columns}.</source>
        <translation>{columns}별로 순위를 따로 매깁니다.</translation>
    </message>
    <message>
        <source>There is an entrant for each {columns}.</source>
        <translation>{columns}마다 한 행이 있습니다.</translation>
    </message>
    <message>
        <source>There is no ranking to edit. Make this change in the Candidates tab.</source>
        <translation>편집할 순위가 없습니다. 참가자 탭에서 변경하세요.</translation>
    </message>
    <message>
        <source>There is not enough memory for that. Your work is still here.</source>
        <translation>메모리가 부족합니다. 작업 내용은 그대로 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>There will be {n} faults to mend, such as: {first}</source>
        <translation>
            <numerusform>고쳐야 할 오류가 {n}개 생깁니다. 예: {first}</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the teams from before the fault that is listed below.</source>
        <translation>아래 오류가 생기기 전의 팀입니다.</translation>
    </message>
    <message>
        <source>These columns are gone, with any edits in them: {names}.</source>
        <translation>다음 열은 편집한 내용과 함께 없어집니다: {names}.</translation>
    </message>
    <message>
        <source>These rules select no teams. Add one in the Rules tab.</source>
        <translation>이 규칙에는 선발할 팀이 없습니다. 규칙 탭에서 추가하세요.</translation>
    </message>
    <message>
        <source>These were not found in the earlier files. Tick each who is the same as the one beside them, or click there to choose another.</source>
        <translation>앞의 파일에서 찾지 못한 사람들입니다. 옆 사람과 같은 사람이면 선택하고, 다른 사람을 고르려면 그 칸을 누르세요.</translation>
    </message>
    <message>
        <source>They have left the file</source>
        <translation>파일에서 빠졌습니다</translation>
    </message>
    <message>
        <source>They have left the file, but keep them here</source>
        <translation>파일에서 빠졌지만 여기에는 남깁니다</translation>
    </message>
    <message>
        <source>This cell broke a tie with a neighbour.</source>
        <translation>이 셀이 인접 참가자와의 동점을 갈랐습니다.</translation>
    </message>
    <message>
        <source>This column holds</source>
        <translation>이 열의 내용</translation>
    </message>
    <message>
        <source>This column…</source>
        <translation>이 열…</translation>
    </message>
    <message>
        <source>This computer&apos;s processor is too old for Cutline: it lacks SSE4.2.</source>
        <translation>이 컴퓨터의 프로세서는 SSE4.2를 지원하지 않아 Cutline을 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>This file has no rules yet. Is it to be ranked by the sum of {names}, lowest first?</source>
        <translation>이 파일에는 아직 규칙이 없습니다. {names}의 합계가 낮은 순으로 순위를 매길까요?</translation>
    </message>
    <message>
        <source>This standing is drawn from “{source}”.</source>
        <translation>이 순위표는 “{source}”에서 만들어집니다.</translation>
    </message>
    <message>
        <source>Those who share a tag in {columns} are kept apart.</source>
        <translation>{columns}의 표시가 같은 사람은 떼어 놓습니다.</translation>
    </message>
    <message>
        <source>Those who share a tag in {columns} stay together.</source>
        <translation>{columns}의 표시가 같은 사람은 함께 둡니다.</translation>
    </message>
    <message>
        <source>Those who withdrew</source>
        <translation>기권한 사람</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>모두 선택</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>모두 해제</translation>
    </message>
    <message>
        <source>Tie decided</source>
        <translation>동점 결정</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>동점 처리 기준</translation>
    </message>
    <message>
        <source>Tied with {who}: {why}.</source>
        <translation>{who}의 순위와 같습니다: {why}.</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>동점</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시각</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>To a page</source>
        <translation>한 쪽에</translation>
    </message>
    <message>
        <source>To be apart from {who}.</source>
        <translation>떼어 놓을 사람: {who}.</translation>
    </message>
    <message>
        <source>To be copied together, areas must have the same rows or the same columns.</source>
        <translation>여러 영역을 함께 복사하려면 행이나 열이 같아야 합니다.</translation>
    </message>
    <message>
        <source>To merge the files instead, name their shared column as “key”.</source>
        <translation>파일을 병합하려면 공통 열을 “key”로 지정하세요.</translation>
    </message>
    <message>
        <source>To stay with {who}.</source>
        <translation>함께 둘 사람: {who}.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>함께</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>도구 모음</translation>
    </message>
    <message>
        <source>Top {count} of each {group}</source>
        <translation>{group}별 상위 {count}</translation>
    </message>
    <message>
        <source>Town or venue</source>
        <translation>장소</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>예제 사용해 보기</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>유형</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>미정</translation>
    </message>
    <message>
        <source>Undecided: tied for a seat</source>
        <translation>미정: 동점으로 결정 대기</translation>
    </message>
    <message>
        <source>Undecided: tied with {who}, and they cannot all join.</source>
        <translation>미정: 동점자({who})가 있으며, 모두를 선발할 수는 없습니다.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Undo: {step}</source>
        <translation>실행 취소: {step}</translation>
    </message>
    <message numerus="yes">
        <source>Up {n} ranks</source>
        <translation>
            <numerusform>{n}계단 상승</numerusform>
        </translation>
    </message>
    <message>
        <source>Use on my roster</source>
        <translation>내 명단에 적용</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>이 규칙 사용</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>보기</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>대기</translation>
    </message>
    <message>
        <source>Waiting list</source>
        <translation>대기자</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>방식</translation>
    </message>
    <message>
        <source>Web page (HTML)</source>
        <translation>웹 페이지(HTML)</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Weighted average</source>
        <translation>가중 평균</translation>
    </message>
    <message>
        <source>Weighted average…</source>
        <translation>가중 평균…</translation>
    </message>
    <message>
        <source>Weighted gradebook</source>
        <translation>가중치 성적부</translation>
    </message>
    <message>
        <source>Went</source>
        <translation>이렇게 바뀌면</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>바뀌는 내용</translation>
    </message>
    <message>
        <source>What is shown is from before your last change.</source>
        <translation>마지막 변경 전의 내용이 표시되고 있습니다.</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>달라지는 것</translation>
    </message>
    <message>
        <source>What would it take?</source>
        <translation>선발되려면?</translation>
    </message>
    <message>
        <source>Which column is which?</source>
        <translation>열 연결하기</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>Who is ranked</source>
        <translation>순위 대상</translation>
    </message>
    <message>
        <source>Who moves: {count}</source>
        <translation>변동: {count}</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>근거</translation>
    </message>
    <message>
        <source>Why panel</source>
        <translation>근거 패널</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>기권</translation>
    </message>
    <message>
        <source>Withdraw instead</source>
        <translation>대신 기권 처리</translation>
    </message>
    <message>
        <source>Withdraw or reinstate</source>
        <translation>기권/기권 취소</translation>
    </message>
    <message>
        <source>Withdraw them</source>
        <translation>기권 처리</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>기권</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>Within a tie, only list by</source>
        <translation>동점 내 나열 순서:</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>계산하기</translation>
    </message>
    <message>
        <source>Workbook (XLSX)</source>
        <translation>통합 문서(XLSX)</translation>
    </message>
    <message>
        <source>Working out the scores</source>
        <translation>점수 계산 중</translation>
    </message>
    <message>
        <source>Write the number as points, such as 85.</source>
        <translation>85처럼 점수로 쓰세요.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>쓰는 중</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>{path}에 저장했습니다</translation>
    </message>
    <message>
        <source>Yes, use the first file&apos;s name</source>
        <translation>예, 첫 파일의 이름 쓰기</translation>
    </message>
    <message>
        <source>You added {who}. Is that someone who is now in the file?</source>
        <translation>직접 추가한 참가자입니다: {who}. 지금 파일에 있는 사람인가요?</translation>
    </message>
    <message>
        <source>You can also pin pupils, and keep them apart or together, on the board afterwards.</source>
        <translation>나눈 뒤 보드에서 학생을 고정하거나, 떼어 놓거나, 함께 둘 수도 있습니다.</translation>
    </message>
    <message>
        <source>You edited {who}, who is not recognised in the file.</source>
        <translation>편집한 참가자를 파일에서 찾지 못했습니다: {who}.</translation>
    </message>
    <message>
        <source>You removed {who}, who is not recognised in the file.</source>
        <translation>삭제한 참가자를 파일에서 찾지 못했습니다: {who}.</translation>
    </message>
    <message>
        <source>You withdrew {who}, who is not recognised in the file.</source>
        <translation>기권 처리한 참가자를 파일에서 찾지 못했습니다: {who}.</translation>
    </message>
    <message>
        <source>Your corrections, withdrawals and decisions stay. One Undo takes the reload back.</source>
        <translation>정정, 기권, 결정은 그대로 남습니다. 실행 취소 한 번으로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>a blank date cannot be zero. Choose error, skip or unranked.</source>
        <translation>날짜의 빈칸은 0으로 계산할 수 없습니다. error, skip, unranked 중에서 선택하세요.</translation>
    </message>
    <message>
        <source>a brace must hold a column or a score. For a brace itself, write it twice.</source>
        <translation>중괄호에는 열이나 점수를 넣어야 합니다. 중괄호 자체를 쓰려면 두 번 입력하세요.</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>조건</translation>
    </message>
    <message>
        <source>a countback of {all}</source>
        <translation>{all}의 카운트백</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>a draw by id with seed {seed}</source>
        <translation>시드 {seed}의 번호 기준 추첨</translation>
    </message>
    <message>
        <source>a draw with seed {first}</source>
        <translation>시드 {first}의 추첨</translation>
    </message>
    <message>
        <source>a file may be at most 4 GiB once unpacked.</source>
        <translation>파일은 압축을 푼 크기가 4 GiB 이하여야 합니다.</translation>
    </message>
    <message>
        <source>a formula may have at most {limit} levels of nesting. Split it into several scores.</source>
        <translation>수식은 {limit}단계까지 중첩할 수 있습니다. 여러 점수로 나누세요.</translation>
    </message>
    <message>
        <source>a grid of choices holds 1, 2, 3 and so on. Correct the cell, or empty it.</source>
        <translation>지망 격자에는 1, 2, 3 같은 숫자를 적습니다. 칸을 고치거나 비우세요.</translation>
    </message>
    <message>
        <source>a header has one to three rows.</source>
        <translation>머리글은 1~3행이어야 합니다.</translation>
    </message>
    <message>
        <source>a line may be at most 16 MiB long.</source>
        <translation>한 줄은 16 MiB 이하여야 합니다.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>a number may have at most {limit} digits.</source>
        <translation>숫자는 {limit}자리까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>a quota needs “per” a column, “where” a condition, or both.</source>
        <translation>할당 조건에는 “per”(열)와 “where”(조건) 중 하나 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>a quote opens here and is not closed, or the cell has over {limit} characters. Close or remove the quote.</source>
        <translation>여기서 연 따옴표가 닫히지 않았거나 셀이 {limit}자를 넘습니다. 따옴표를 닫거나 지우세요.</translation>
    </message>
    <message>
        <source>a range can only stand in a function of several values, as in sum(r1:r5).</source>
        <translation>범위는 sum(r1:r5)처럼 여러 값을 받는 함수 안에서만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>a range must run between two columns or two scores.</source>
        <translation>범위의 양 끝은 둘 다 열이거나 둘 다 점수여야 합니다.</translation>
    </message>
    <message>
        <source>a rule file may be at most 1 MiB.</source>
        <translation>규칙 파일은 1 MiB 이하여야 합니다.</translation>
    </message>
    <message>
        <source>a rule file must be UTF-8 text. Save it as UTF-8.</source>
        <translation>규칙 파일은 UTF-8 텍스트여야 합니다. UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>a side cannot play against itself. Correct one of the two.</source>
        <translation>같은 팀끼리 경기할 수 없습니다. 둘 중 하나를 고치세요.</translation>
    </message>
    <message>
        <source>a split takes at most {most} candidates, and {cells} for their number times that of the teams and the values to spread.</source>
        <translation>나누기는 참가자 {most}명까지, 참가자 수에 팀과 고르게 나눌 값의 수를 곱해 {cells}까지 가능합니다.</translation>
    </message>
    <message>
        <source>a standing can be drawn only from an earlier one, so that there is no cycle. “{name}” is not earlier.</source>
        <translation>순환이 생기지 않도록 순위표는 앞의 순위표에서만 만들 수 있습니다. “{name}”은(는) 앞에 있지 않습니다.</translation>
    </message>
    <message>
        <source>a table may have at most {limit} columns.</source>
        <translation>표의 열은 {limit}개 이하여야 합니다.</translation>
    </message>
    <message>
        <source>a team has no “{key}” under [choices]. Set ties there, and use reserved seats in place of quotas.</source>
        <translation>[choices]에서는 팀에 “{key}”을(를) 쓸 수 없습니다. ties는 그곳에서 정하고, 쿼터 대신 할당 자리를 쓰세요.</translation>
    </message>
    <message>
        <source>a team has “{key}” only where [choices] places by merit.</source>
        <translation>팀의 “{key}”은(는) [choices]가 성적순일 때만 씁니다.</translation>
    </message>
    <message>
        <source>a team is filled from the top of a ranking. Add an “order”.</source>
        <translation>팀은 순위의 위에서부터 채웁니다. “order”를 추가하세요.</translation>
    </message>
    <message>
        <source>a team with quotas must have ties = &quot;ask&quot;.</source>
        <translation>할당 조건이 있는 팀은 ties = &quot;ask&quot;여야 합니다.</translation>
    </message>
    <message>
        <source>a template may hold {size} MiB in {parts} parts, with {text} MiB or {tags} tags of XML, and {fields} fields of up to {length} characters.</source>
        <translation>서식 파일은 구성 요소 {parts}개에 {size} MiB까지, XML은 {text} MiB 또는 태그 {tags}개까지, 필드는 {length}자 이하로 {fields}개까지 가능합니다.</translation>
    </message>
    <message>
        <source>a time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>best first</source>
        <translation>좋은 등급부터</translation>
    </message>
    <message>
        <source>for a scale of grades, use step(); for places, points_for(); and for the columns of a table in another file or sheet, a [[lookup]].</source>
        <translation>등급 기준표에는 step(), 순위 점수에는 points_for(), 다른 파일이나 시트에 있는 표의 열에는 [[lookup]]을 쓰세요.</translation>
    </message>
    <message>
        <source>from A to Z</source>
        <translation>가나다순</translation>
    </message>
    <message>
        <source>from Z to A</source>
        <translation>가나다 역순</translation>
    </message>
    <message>
        <source>how many of {values} are above {line}</source>
        <translation>{values} 중 {line} 초과인 것의 개수</translation>
    </message>
    <message>
        <source>how many of {values} are at least {line}</source>
        <translation>{values} 중 {line} 이상인 것의 개수</translation>
    </message>
    <message>
        <source>how many of {values} are at most {line}</source>
        <translation>{values} 중 {line} 이하인 것의 개수</translation>
    </message>
    <message>
        <source>how many of {values} are below {line}</source>
        <translation>{values} 중 {line} 미만인 것의 개수</translation>
    </message>
    <message>
        <source>how many of {values} are not {line}</source>
        <translation>{values} 중 {line} 이외의 값인 것의 개수</translation>
    </message>
    <message>
        <source>how many of {values} are {line}</source>
        <translation>{values} 중 {line}인 것의 개수</translation>
    </message>
    <message>
        <source>it is not written as the others are, so it cannot say which row counts.</source>
        <translation>다른 셀과 표기가 달라 어느 행을 셀지 정할 수 없습니다.</translation>
    </message>
    <message>
        <source>large(values…, place)</source>
        <translation>large(값…, 순번)</translation>
    </message>
    <message>
        <source>number {last} from the highest of {leading}</source>
        <translation>{leading} 중 {last}번째로 높은 값</translation>
    </message>
    <message>
        <source>number {last} from the lowest of {leading}</source>
        <translation>{leading} 중 {last}번째로 낮은 값</translation>
    </message>
    <message>
        <source>power(value, exponent)</source>
        <translation>power(값, 지수)</translation>
    </message>
    <message>
        <source>rank() is a place, and not a share. For the top {share}, give a band top = &quot;{share}&quot;, or write rank() &lt;= {share} * entrants().</source>
        <translation>rank()는 비율이 아니라 순위입니다. 상위 {share}는 등급에 top = &quot;{share}&quot;를 지정하거나 rank() &lt;= {share} * entrants()로 쓰세요.</translation>
    </message>
    <message>
        <source>reading formulas needs the package formualizer, which is not installed. On Windows on Arm, install Cutline with its installer.</source>
        <translation>수식을 읽으려면 formualizer 패키지가 필요한데 설치되어 있지 않습니다. Arm용 Windows에서는 설치 프로그램으로 Cutline을 설치하세요.</translation>
    </message>
    <message>
        <source>rounddown(value, decimals)</source>
        <translation>rounddown(값, 소수 자릿수)</translation>
    </message>
    <message>
        <source>roundup(value, decimals)</source>
        <translation>roundup(값, 소수 자릿수)</translation>
    </message>
    <message>
        <source>small(values…, place)</source>
        <translation>small(값…, 순번)</translation>
    </message>
    <message>
        <source>sqrt(value)</source>
        <translation>sqrt(값)</translation>
    </message>
    <message>
        <source>the cell is blank, and a blank is not a zero. Fill it in, or say in the rules what blanks mean.</source>
        <translation>셀이 비어 있는데 빈칸은 0이 아닙니다. 값을 채우거나 규칙에서 빈칸의 뜻을 정하세요.</translation>
    </message>
    <message>
        <source>the decimals of {name}() must be a whole number, at most 12.</source>
        <translation>{name}()의 소수 자릿수는 12 이하의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>the file gives other weights for {names}</source>
        <translation>파일에 있는 {names}의 가중치가 다릅니다</translation>
    </message>
    <message>
        <source>the place in large() or small() is not a whole number from 1</source>
        <translation>large()나 small()의 순번이 1 이상의 정수가 아닙니다</translation>
    </message>
    <message>
        <source>the power has too many digits</source>
        <translation>거듭제곱의 자릿수가 너무 많습니다</translation>
    </message>
    <message>
        <source>the row “{label}” is skipped, as {reason}.</source>
        <translation>“{label}” 행을 건너뜁니다. 이유: {reason}.</translation>
    </message>
    <message>
        <source>the sheet “{sheet}” is not read, as it lacks: {names}.</source>
        <translation>시트 “{sheet}”에는 다음 열이 없어 읽지 않습니다: {names}.</translation>
    </message>
    <message>
        <source>the square root of {first}</source>
        <translation>{first}의 제곱근</translation>
    </message>
    <message>
        <source>the test of countif() cannot use countif(). Make it a score.</source>
        <translation>countif()의 조건에는 countif()를 쓸 수 없습니다. 따로 점수로 만드세요.</translation>
    </message>
    <message>
        <source>the test of countif() is empty. For blanks, use isblank().</source>
        <translation>countif()의 조건이 비어 있습니다. 빈칸에는 isblank()를 쓰세요.</translation>
    </message>
    <message>
        <source>the test&apos;s versions have different rows of keys, so one key cannot mark them all. Use their own keys.</source>
        <translation>문제 유형마다 정답 행이 달라 하나의 정답으로 모두 채점할 수 없습니다. 유형별 정답을 쓰세요.</translation>
    </message>
    <message>
        <source>the version is missing, so no key can mark these answers. Fill it in.</source>
        <translation>문제 유형이 비어 있어 채점할 수 없습니다. 유형을 입력하세요.</translation>
    </message>
    <message>
        <source>there is no answer key. Give one, or put it in the sheet as a row named KEY.</source>
        <translation>정답이 없습니다. 정답을 입력하거나 시트에 “정답” 행으로 넣으세요.</translation>
    </message>
    <message>
        <source>there is no key for the version “{version}”. Correct this cell, or add that version&apos;s KEY row to the sheet.</source>
        <translation>“{version}” 유형의 정답이 없습니다. 이 칸을 고치거나 시트에 그 유형의 “정답” 행을 넣으세요.</translation>
    </message>
    <message>
        <source>this is not a whole result. Write it as 2-1 or ½-½, or leave it empty if the match is not yet played. The rules can give other spellings, such as +/- for a forfeit.</source>
        <translation>완전한 결과가 아닙니다. 2-1이나 ½-½처럼 쓰거나, 아직 치르지 않은 경기라면 비워 두세요. 기권의 +/- 같은 다른 표기는 규칙에서 정할 수 있습니다.</translation>
    </message>
    <message>
        <source>this is the candidate&apos;s own name. Correct it, or remove it.</source>
        <translation>참가자 자신의 이름입니다. 고치거나 지우세요.</translation>
    </message>
    <message>
        <source>to count a candidate&apos;s own marks, use countif(). To count candidates, use group_count() in a score with “within” and “among”, or members() in a standing.</source>
        <translation>한 참가자의 점수를 세려면 countif()를 쓰세요. 참가자를 세려면 “within”과 “among”이 있는 점수에서 group_count()를, 순위표에서는 members()를 쓰세요.</translation>
    </message>
    <message numerus="yes">
        <source>{clash} {n} more names differ too. Is each pair one candidate?</source>
        <translation>
            <numerusform>{clash} 이름이 다른 경우가 {n}건 더 있습니다. 각각 같은 참가자입니까?</numerusform>
        </translation>
    </message>
    <message>
        <source>{count} in all. The arrow keys move the line.</source>
        <translation>총 {count}명. 화살표 키로 커트라인을 옮깁니다.</translation>
    </message>
    <message>
        <source>{file} has “{spelt}” in place of “{name}”.</source>
        <translation>{file}에는 “{name}” 대신 “{spelt}” 열이 있습니다.</translation>
    </message>
    <message>
        <source>{first} contains {second}</source>
        <translation>{first}에 {second} 포함</translation>
    </message>
    <message>
        <source>{first} to the power of {second}</source>
        <translation>{first}의 {second}제곱</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{name} has changed on disk. Reloading keeps your work, and first shows what has changed.</source>
        <translation>{name} 파일이 바뀌었습니다. 다시 불러와도 작업은 유지되며, 바뀐 내용을 먼저 보여 줍니다.</translation>
    </message>
    <message numerus="yes">
        <source>{question} {n} more pairs are alike: {pairs}.</source>
        <translation>
            <numerusform>{question} 비슷한 쌍이 {n}개 더 있습니다: {pairs}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{what}, rounded down to {places} decimals</source>
        <translation>{what}(소수 {places}자리까지, 버림)</translation>
    </message>
    <message>
        <source>{what}, rounded up to {places} decimals</source>
        <translation>{what}(소수 {places}자리까지, 올림)</translation>
    </message>
    <message>
        <source>{whom}, only those shown: {count}</source>
        <translation>{whom}, 표시된 행만: {count}</translation>
    </message>
    <message>
        <source>{who} are to be apart, but are on one team.</source>
        <translation>{who}: 떨어져 있어야 하는데 한 팀에 있습니다.</translation>
    </message>
    <message>
        <source>{who} are to stay together, but are on different teams.</source>
        <translation>{who}: 함께 있어야 하는데 다른 팀에 있습니다.</translation>
    </message>
    <message>
        <source>{who} names “{typed}” under “{column}”, but nobody is called that. Is it “{name}”?</source>
        <translation>{who}의 “{column}”에 “{typed}”(이)라고 적혀 있지만 그런 참가자는 없습니다. “{name}”입니까?</translation>
    </message>
    <message>
        <source>{who}, {column}: you changed {old} to {mine}, and the file now says {theirs}.</source>
        <translation>{who}, {column}: {old}을(를) {mine}(으)로 고쳤는데 파일에는 이제 {theirs}(으)로 되어 있습니다.</translation>
    </message>
    <message>
        <source>a word&apos;s value may use only numbers and candidates().</source>
        <translation>단어의 값에는 숫자와 candidates()만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>(as the headers say)</source>
        <translation>(머리글에 따라)</translation>
    </message>
    <message>
        <source>(declined)</source>
        <translation>(포기)</translation>
    </message>
    <message>
        <source>(everyone together)</source>
        <translation>(모두 함께)</translation>
    </message>
    <message>
        <source>(moved up)</source>
        <translation>(상위 선발)</translation>
    </message>
    <message>
        <source>(no condition)</source>
        <translation>(조건 없음)</translation>
    </message>
    <message>
        <source>(nothing else)</source>
        <translation>(더 없음)</translation>
    </message>
    <message>
        <source>3 or 8%</source>
        <translation>3 또는 8%</translation>
    </message>
    <message>
        <source>A blank mark is asked about, and is not taken for zero.</source>
        <translation>점수가 빈칸이면 0으로 치지 않고 물어봅니다.</translation>
    </message>
    <message>
        <source>A candidate&apos;s place</source>
        <translation>참가자의 위치</translation>
    </message>
    <message>
        <source>A condition that holds if a cell is empty, or has a word that the rules count as blank.</source>
        <translation>셀이 비어 있거나 규칙에서 빈칸으로 치는 말이 적혀 있으면 참이 되는 조건입니다.</translation>
    </message>
    <message>
        <source>A condition that holds if the part is anywhere in the text, in any letter case.</source>
        <translation>텍스트 어딘가에 그 부분이 들어 있으면 참이 되는 조건입니다. 대소문자는 가리지 않습니다.</translation>
    </message>
    <message>
        <source>A decline needs a reason.</source>
        <translation>포기에는 사유가 필요합니다.</translation>
    </message>
    <message>
        <source>A file for each card, in a ZIP</source>
        <translation>한 사람씩 따로 저장(ZIP)</translation>
    </message>
    <message>
        <source>A file for each, in a ZIP</source>
        <translation>한 사람에 한 파일씩, ZIP으로</translation>
    </message>
    <message>
        <source>A fresh one takes its place in the list.</source>
        <translation>목록에는 처음 상태의 발표물이 대신 들어갑니다.</translation>
    </message>
    <message>
        <source>A further answer was accepted for: {questions}.</source>
        <translation>복수 정답을 인정한 문항: {questions}.</translation>
    </message>
    <message>
        <source>A line for each row:</source>
        <translation>행마다 한 줄:</translation>
    </message>
    <message>
        <source>A look-up table, where</source>
        <translation>참조표, 기준:</translation>
    </message>
    <message>
        <source>A mark as a percentage of its column&apos;s maximum. It takes a range too, as in mean(percent(r1:r3)).</source>
        <translation>점수를 그 열의 만점에 대한 백분율로 바꿉니다. mean(percent(r1:r3))처럼 범위에도 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A mark of “{word}” is left out.</source>
        <translation>“{word}” 표시는 계산에서 뺍니다.</translation>
    </message>
    <message>
        <source>A mark of “{word}” must be filled in.</source>
        <translation>“{word}” 표시는 점수로 채워야 합니다.</translation>
    </message>
    <message>
        <source>A new average</source>
        <translation>새 평균</translation>
    </message>
    <message>
        <source>A new one</source>
        <translation>새로 만들기</translation>
    </message>
    <message>
        <source>A new page for each group, class and standing</source>
        <translation>그룹, 반, 순위표마다 새 쪽에서 시작</translation>
    </message>
    <message>
        <source>A new page for each option and class</source>
        <translation>선택 과목과 학급마다 새 페이지</translation>
    </message>
    <message>
        <source>A new scale</source>
        <translation>새 등급 기준</translation>
    </message>
    <message>
        <source>A new score</source>
        <translation>새 점수</translation>
    </message>
    <message>
        <source>A pass mark</source>
        <translation>합격 점수</translation>
    </message>
    <message>
        <source>A rank always follows from the marks, so this one cannot be kept. To part a tie, add a tie-break in the Rules tab, or decide it in the Teams tab.</source>
        <translation>순위는 언제나 점수로 정해지므로 이 값은 유지할 수 없습니다. 동점을 가르려면 규칙 탭에서 동점 처리 기준을 추가하거나 팀 탭에서 결정하세요.</translation>
    </message>
    <message>
        <source>A rank is given only where {condition}.</source>
        <translation>{condition} 조건을 충족할 때만 순위를 매깁니다.</translation>
    </message>
    <message>
        <source>A row for each</source>
        <translation>한 행씩 묶을 열</translation>
    </message>
    <message>
        <source>A seat is undecided, so what shows it will be marked as provisional.</source>
        <translation>미정인 자리가 있어, 그 자리가 나오는 파일에는 잠정 표시가 붙습니다.</translation>
    </message>
    <message>
        <source>A separate list for each</source>
        <translation>값마다 따로 목록 만들기</translation>
    </message>
    <message>
        <source>A share is of those who are ranked, and is rounded down.</source>
        <translation>비율은 순위가 있는 인원을 기준으로 하며 소수점 아래는 버립니다.</translation>
    </message>
    <message>
        <source>A shared room needs mending.</source>
        <translation>함께 쓰는 교실 설정을 고쳐야 합니다.</translation>
    </message>
    <message>
        <source>A sheet for each option</source>
        <translation>선택 과목마다 시트 하나</translation>
    </message>
    <message>
        <source>A sort key for sides that are still level. It works these scores out again from only the matches among them.</source>
        <translation>아직 동점인 팀을 가리는 정렬 기준입니다. 그 팀들끼리의 경기만으로 이 점수를 다시 계산합니다.</translation>
    </message>
    <message>
        <source>A sort key like countback() that compares only so many of the best values. How many may be a formula, and so differ between candidates.</source>
        <translation>countback()과 같지만 좋은 값을 그 개수만큼만 비교하는 정렬 기준입니다. 개수는 수식이어도 되므로 참가자마다 다를 수 있습니다.</translation>
    </message>
    <message>
        <source>A sort key that compares everyone&apos;s best value, then their second best, and so on. It stops at the depth, if you give one.</source>
        <translation>가장 좋은 값, 그다음 좋은 값 순으로 비교하는 정렬 기준입니다. 비교할 개수를 적으면 거기서 멈춥니다.</translation>
    </message>
    <message>
        <source>A sort key that compares the last value, then the one before it, and so on.</source>
        <translation>마지막 값, 그 앞의 값 순으로 비교하는 정렬 기준입니다.</translation>
    </message>
    <message>
        <source>A sort key that draws lots. The seed is any text in quotes, and the same seed gives the same draw. Without one, the draw depends on who is on the list.</source>
        <translation>추첨하는 정렬 기준입니다. 시드는 따옴표 안에 적은 아무 글자이며, 시드가 같으면 결과도 같습니다. 시드를 생략하면 명단에 누가 있는지에 따라 정해집니다.</translation>
    </message>
    <message>
        <source>A step is a column&apos;s smallest unit, such as 1 or 0.1.</source>
        <translation>한 단계는 1이나 0.1처럼 그 열의 가장 작은 단위입니다.</translation>
    </message>
    <message>
        <source>A tiny error in the spreadsheet&apos;s decimals has tipped it over a line, or the sheet was not recalculated after a change.</source>
        <translation>스프레드시트의 미세한 소수 오차로 경계를 넘었거나, 값을 바꾼 뒤 시트가 다시 계산되지 않았습니다.</translation>
    </message>
    <message>
        <source>A waiting list needs some awards to wait for.</source>
        <translation>대기자 명단을 만들려면 선정 인원이 있어야 합니다.</translation>
    </message>
    <message>
        <source>A workbook with its own formulas</source>
        <translation>수식이 있는 통합 문서</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>정답 인정</translation>
    </message>
    <message>
        <source>Accept “{answer}” too</source>
        <translation>“{answer}”도 정답으로 인정</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>행 추가</translation>
    </message>
    <message>
        <source>Add a row to the table</source>
        <translation>표에 행 추가</translation>
    </message>
    <message>
        <source>Add a team…</source>
        <translation>팀 추가…</translation>
    </message>
    <message>
        <source>Add ids, to tell namesakes apart</source>
        <translation>동명이인 구분용 번호 넣기</translation>
    </message>
    <message>
        <source>Add it as an empty column</source>
        <translation>빈 열로 추가</translation>
    </message>
    <message>
        <source>Add the attendance</source>
        <translation>출결 넣기</translation>
    </message>
    <message>
        <source>Add the marks that do not count</source>
        <translation>순위에 반영되지 않는 점수 넣기</translation>
    </message>
    <message>
        <source>Add the table…</source>
        <translation>표 추가…</translation>
    </message>
    <message>
        <source>Add the teachers&apos; comments</source>
        <translation>교사 의견 넣기</translation>
    </message>
    <message>
        <source>Adds the values up. Name them one by one, or as a range of columns such as r1:r3.</source>
        <translation>값을 모두 더합니다. 하나씩 적거나 r1:r3처럼 열 범위로 적습니다.</translation>
    </message>
    <message>
        <source>Adds up only the highest values, as in “the best two rounds count”.</source>
        <translation>“가장 잘한 두 라운드만 반영”처럼 높은 값만 골라 더합니다.</translation>
    </message>
    <message>
        <source>Adds up only the lowest values, for times, places or penalty points.</source>
        <translation>낮은 값만 골라 더합니다. 기록, 등수, 벌점에 씁니다.</translation>
    </message>
    <message>
        <source>After a decline</source>
        <translation>포기 이후</translation>
    </message>
    <message>
        <source>All</source>
        <translation>모두</translation>
    </message>
    <message>
        <source>All but those that are private, or hidden in the window</source>
        <translation>비공개 열과 창에서 숨긴 열을 뺀 모든 열</translation>
    </message>
    <message>
        <source>All declines…</source>
        <translation>모든 포기 내역…</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>전체 결과</translation>
    </message>
    <message numerus="yes">
        <source>All {n} agree</source>
        <translation>
            <numerusform>{n}개 모두 일치</numerusform>
        </translation>
    </message>
    <message>
        <source>Alphabetical list</source>
        <translation>이름순 명단</translation>
    </message>
    <message>
        <source>Alphabetical order</source>
        <translation>가나다순 기준</translation>
    </message>
    <message>
        <source>Among everyone</source>
        <translation>전체에서</translation>
    </message>
    <message>
        <source>An empty mark counts as zero, unless its column says otherwise.</source>
        <translation>열에 따로 정하지 않았으면 빈 점수는 0으로 칩니다.</translation>
    </message>
    <message>
        <source>Another look-up table is called “{name}”. Remove it, or rename this file or sheet.</source>
        <translation>이름이 “{name}”인 참조표가 이미 있습니다. 그 표를 삭제하거나 이 파일 또는 시트의 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>답</translation>
    </message>
    <message numerus="yes">
        <source>Answer {n} questions to go on.</source>
        <translation>
            <numerusform>계속하려면 질문 {n}개에 답하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers in this key: {given}. Questions ticked: {count}. Correct the key or the ticks.</source>
        <translation>이 정답표의 답은 {given}개, 선택한 문항은 {count}개입니다. 정답표나 선택을 고치세요.</translation>
    </message>
    <message>
        <source>Anyone with a mark of “{word}” is not ranked.</source>
        <translation>“{word}” 표시가 있으면 순위를 매기지 않습니다.</translation>
    </message>
    <message>
        <source>Appeals</source>
        <translation>이의 신청</translation>
    </message>
    <message>
        <source>Applicant</source>
        <translation>지원자</translation>
    </message>
    <message>
        <source>Applicants</source>
        <translation>지원자</translation>
    </message>
    <message>
        <source>Applicants are ranked by the mean of their readings, however many they have.</source>
        <translation>평가를 몇 번 받았든, 받은 평가의 평균으로 지원자의 순위를 매깁니다.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>April</source>
        <translation>4월</translation>
    </message>
    <message>
        <source>As a score of a standing with an entrant for each applicant:</source>
        <translation>지원자별로 묶은 순위표의 점수로 쓰면:</translation>
    </message>
    <message>
        <source>As a score of each school, with the best two in team A:</source>
        <translation>상위 두 명이 A팀이고, 학교별 점수로 쓸 때:</translation>
    </message>
    <message>
        <source>As a score of each school:</source>
        <translation>학교별 점수로 쓸 때:</translation>
    </message>
    <message>
        <source>As a score of each side, where “wins” counts its wins:</source>
        <translation>“wins”가 승수이고, 팀별 점수로 쓸 때:</translation>
    </message>
    <message>
        <source>As a score of each side:</source>
        <translation>팀별 점수로 쓸 때:</translation>
    </message>
    <message>
        <source>As a score, with blanks left out:</source>
        <translation>빈칸을 제외하고 점수로 쓸 때:</translation>
    </message>
    <message>
        <source>As a score, with columns of race results:</source>
        <translation>경주 결과 열에서 점수로 쓸 때:</translation>
    </message>
    <message>
        <source>As a score, with the test out of 20:</source>
        <translation>20점 만점 시험에서 점수로 쓸 때:</translation>
    </message>
    <message>
        <source>As a score:</source>
        <translation>점수로 쓸 때:</translation>
    </message>
    <message>
        <source>As a sort key, highest first:</source>
        <translation>높은 순 정렬 기준으로 쓸 때:</translation>
    </message>
    <message>
        <source>As a sort key, lowest first:</source>
        <translation>낮은 순 정렬 기준으로 쓸 때:</translation>
    </message>
    <message>
        <source>As far as can be, everyone gets a friend whom they named.</source>
        <translation>가능한 한 모두가 자신이 적은 친구와 함께 배정됩니다.</translation>
    </message>
    <message>
        <source>As many as possible are placed, with choices as early as possible. A draw decides between equal placements.</source>
        <translation>가능한 한 많은 사람을 가능한 한 앞선 지망에 배정합니다. 똑같이 좋은 배정 사이에서는 추첨으로 정합니다.</translation>
    </message>
    <message>
        <source>As the condition for Gold, ranked by points:</source>
        <translation>points 순위에서 Gold 등급의 조건으로 쓸 때:</translation>
    </message>
    <message>
        <source>As the condition for team A, with Gold from 5 points:</source>
        <translation>5점부터 Gold이고, A팀의 조건으로 쓸 때:</translation>
    </message>
    <message>
        <source>As the names are written</source>
        <translation>이름이 적힌 그대로</translation>
    </message>
    <message>
        <source>As the results now stand, this frees a seat in “{team}” and moves {who}.</source>
        <translation>현재 결과 기준으로 “{team}”에 한 자리가 빕니다. 이에 따른 추가 선발: {who}.</translation>
    </message>
    <message>
        <source>As the results now stand, this frees a seat in “{team}”.</source>
        <translation>현재 결과 기준으로 “{team}”에 한 자리가 빕니다.</translation>
    </message>
    <message>
        <source>As the results now stand, this frees seats in {teams}.</source>
        <translation>현재 결과로는 {teams}에 빈자리가 생깁니다.</translation>
    </message>
    <message>
        <source>As the results now stand, this moves {who}.</source>
        <translation>현재 결과 기준 추가 선발: {who}.</translation>
    </message>
    <message>
        <source>As the tie-break after the number of wins:</source>
        <translation>승수 다음의 동점 처리 기준으로 쓸 때:</translation>
    </message>
    <message>
        <source>At most {count} cards can be made at once. Publish them for fewer at a time.</source>
        <translation>통지표는 한 번에 {count}장까지 만들 수 있습니다. 인원을 나누어 만드세요.</translation>
    </message>
    <message numerus="yes">
        <source>At most {n} seats are given in {teams} together.</source>
        <translation>
            <numerusform>{teams}에는 합쳐서 최대 {n}자리를 배정합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>At most {rows} close calls can be printed. Choose fewer steps, or copy the list.</source>
        <translation>아슬아슬한 점수는 {rows}개까지만 인쇄할 수 있습니다. 단계 수를 줄이거나 목록을 복사하세요.</translation>
    </message>
    <message>
        <source>At most {rows} findings can be printed.</source>
        <translation>점검 결과는 {rows}건까지 인쇄할 수 있습니다.</translation>
    </message>
    <message>
        <source>Athletes</source>
        <translation>운동선수</translation>
    </message>
    <message>
        <source>August</source>
        <translation>8월</translation>
    </message>
    <message>
        <source>Award</source>
        <translation>선정</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>선정 인원</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Being written…</source>
        <translation>쓰는 중…</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>상위</translation>
    </message>
    <message>
        <source>Blanks and words among the marks count as they do in the sheet.</source>
        <translation>점수 사이의 빈칸과 낱말은 시트에서와 똑같이 칩니다.</translation>
    </message>
    <message>
        <source>Boats</source>
        <translation>보트</translation>
    </message>
    <message>
        <source>Breaking ties</source>
        <translation>동점 처리</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>동상</translation>
    </message>
    <message>
        <source>By merit, each gets at most one team, which they chose. The slots, minimums and shared rooms are removed.</source>
        <translation>성적순에서는 각자 지망한 팀 하나만 받습니다. 시간대, 최소 인원, 함께 쓰는 교실은 삭제됩니다.</translation>
    </message>
    <message>
        <source>By the formulas</source>
        <translation>수식에 따른 순위</translation>
    </message>
    <message>
        <source>By the last word of each name</source>
        <translation>이름의 마지막 단어로</translation>
    </message>
    <message>
        <source>B|D takes either answer, A,C needs both, and * gives everyone the marks.</source>
        <translation>B|D는 둘 중 하나, A,C는 둘 다 골라야 정답이고, *는 전원 정답 처리입니다.</translation>
    </message>
    <message>
        <source>Call that person</source>
        <translation>그 사람의 이름</translation>
    </message>
    <message>
        <source>Call them</source>
        <translation>순위 대상:</translation>
    </message>
    <message>
        <source>Cancelled. The files that were not written are as they were.</source>
        <translation>취소했습니다. 저장하지 않은 파일은 그대로입니다.</translation>
    </message>
    <message>
        <source>Candidates get {names} from the row with their {on}.</source>
        <translation>참가자는 {on} 값이 같은 행에서 {names} 값을 가져옵니다.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>셀</translation>
    </message>
    <message>
        <source>Changes of rank: {ranks}. Changes of only a band or a team: {others}.</source>
        <translation>순위 변동: {ranks}. 등급이나 팀만 변동: {others}.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>변경…</translation>
    </message>
    <message>
        <source>Check of {file}</source>
        <translation>{file} 점검</translation>
    </message>
    <message>
        <source>Check the cells that its formula reads, and recalculate the sheet.</source>
        <translation>수식이 읽는 칸을 확인하고 시트를 다시 계산하세요.</translation>
    </message>
    <message>
        <source>Check the key</source>
        <translation>정답 확인</translation>
    </message>
    <message>
        <source>Check the sheet…</source>
        <translation>시트 점검…</translation>
    </message>
    <message>
        <source>Checking the sheet</source>
        <translation>시트를 검사하는 중</translation>
    </message>
    <message>
        <source>Choices are numbered</source>
        <translation>지망 순위 매기기</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Choose at least one section.</source>
        <translation>구성 항목을 하나 이상 고르세요.</translation>
    </message>
    <message>
        <source>Choose what became of “{name}”.</source>
        <translation>“{name}” 열이 어떻게 되었는지 선택하세요.</translation>
    </message>
    <message>
        <source>Chose nothing: {count}.</source>
        <translation>지망 없음: {count}명.</translation>
    </message>
    <message>
        <source>Chosen one by one</source>
        <translation>하나씩 고르기</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>반</translation>
    </message>
    <message>
        <source>Class {number}</source>
        <translation>{number}반</translation>
    </message>
    <message>
        <source>Class: {name}</source>
        <translation>학급: {name}</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>학급</translation>
    </message>
    <message>
        <source>Click a bar to select those in it.</source>
        <translation>막대를 클릭하면 그 구간에 속한 행이 선택됩니다.</translation>
    </message>
    <message>
        <source>Click a field to copy it, and paste it into your document in Word.</source>
        <translation>필드를 클릭해 복사한 뒤 Word 문서에 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Click a mark to go to its cell.</source>
        <translation>점수를 클릭하면 그 셀로 이동합니다.</translation>
    </message>
    <message>
        <source>Close calls</source>
        <translation>아슬아슬한 점수</translation>
    </message>
    <message>
        <source>Close calls appear once the faults listed below are mended.</source>
        <translation>아래에 나온 오류를 고치면 아슬아슬한 점수가 표시됩니다.</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>클럽</translation>
    </message>
    <message>
        <source>Column to match</source>
        <translation>맞춰 볼 열</translation>
    </message>
    <message>
        <source>Column to match in this file</source>
        <translation>이 파일에서 맞춰 볼 열</translation>
    </message>
    <message>
        <source>Columns that are renamed or gone</source>
        <translation>이름이 바뀌었거나 없어진 열</translation>
    </message>
    <message>
        <source>Combine the marks into one percentage, and rank by it.</source>
        <translation>점수를 하나의 백분율로 합치고 그 값으로 순위를 매깁니다.</translation>
    </message>
    <message>
        <source>Combine the readings</source>
        <translation>평가 합치기</translation>
    </message>
    <message>
        <source>Combine the readings…</source>
        <translation>평가 합치기…</translation>
    </message>
    <message>
        <source>Comes first</source>
        <translation>앞에 옴</translation>
    </message>
    <message>
        <source>Comes last</source>
        <translation>뒤에 옴</translation>
    </message>
    <message>
        <source>Comments are left out while names are hidden, as they may name the pupil.</source>
        <translation>의견에 학생 이름이 있을 수 있어, 이름을 숨기는 동안에는 넣지 않습니다.</translation>
    </message>
    <message>
        <source>Compare groups</source>
        <translation>그룹 비교</translation>
    </message>
    <message>
        <source>Compare groups…</source>
        <translation>그룹 비교…</translation>
    </message>
    <message>
        <source>Conditions and scales</source>
        <translation>조건과 환산</translation>
    </message>
    <message>
        <source>Contestants</source>
        <translation>출전자</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>링크 복사</translation>
    </message>
    <message>
        <source>Correct answer</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Correct answer: {key}</source>
        <translation>정답: {key}</translation>
    </message>
    <message>
        <source>Correct it, or add a row to the table.</source>
        <translation>값을 고치거나 표에 행을 추가하세요.</translation>
    </message>
    <message>
        <source>Correct or remove one of the two rows. If they are about two people with one name, give one of them another.</source>
        <translation>두 행 중 하나를 고치거나 삭제하세요. 이름이 같은 두 사람이라면 한 사람의 이름을 다르게 적으세요.</translation>
    </message>
    <message>
        <source>Count in “{name}”</source>
        <translation>“{name}”에 반영</translation>
    </message>
    <message>
        <source>Count in “{name}”, with weight {weight}</source>
        <translation>“{name}”에 가중치 {weight}(으)로 반영</translation>
    </message>
    <message>
        <source>Count it</source>
        <translation>반영하기</translation>
    </message>
    <message>
        <source>Count them</source>
        <translation>반영</translation>
    </message>
    <message>
        <source>Count them as 0, as last time</source>
        <translation>지난번처럼 0점으로 계산</translation>
    </message>
    <message>
        <source>Count them as the sheet does</source>
        <translation>시트와 같이 계산</translation>
    </message>
    <message>
        <source>Countries</source>
        <translation>국가</translation>
    </message>
    <message>
        <source>Counts for “{name}”</source>
        <translation>“{name}” 합산</translation>
    </message>
    <message>
        <source>Cut-off of reserved seats</source>
        <translation>할당 정원 커트라인</translation>
    </message>
    <message>
        <source>Cutline cannot fill the field “{code}”.</source>
        <translation>“{code}” 필드는 채울 수 없습니다.</translation>
    </message>
    <message>
        <source>Cutline cannot follow the switch “{switch}”.</source>
        <translation>“{switch}” 스위치는 적용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Cutline cannot read the way that it is written</source>
        <translation>Cutline이 읽을 수 없는 방식으로 쓰여 있습니다</translation>
    </message>
    <message>
        <source>Cutline could not take over the sheet&apos;s formula for “{column}”, and what that formula reads has changed. Type the value that it gives now. Until then the result is provisional.</source>
        <translation>“{column}” 열의 수식은 Cutline으로 가져올 수 없었는데, 그 수식이 읽는 값이 바뀌었습니다. 수식이 지금 내는 값을 입력하세요. 그때까지 결과는 잠정 상태입니다.</translation>
    </message>
    <message>
        <source>Cutline has nothing like this use of {function}</source>
        <translation>Cutline에는 {function} 함수의 이런 쓰임에 해당하는 것이 없습니다</translation>
    </message>
    <message>
        <source>Cutline has nothing like {function}</source>
        <translation>Cutline에는 {function} 함수에 해당하는 것이 없습니다</translation>
    </message>
    <message>
        <source>Dear {name},</source>
        <translation>{name} 님께</translation>
    </message>
    <message>
        <source>December</source>
        <translation>12월</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>나중에 결정</translation>
    </message>
    <message>
        <source>Decisions on ties</source>
        <translation>동점 처리 결정</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>자리 포기</translation>
    </message>
    <message>
        <source>Decline taken back</source>
        <translation>포기 철회</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>포기</translation>
    </message>
    <message>
        <source>Declined a seat in “{team}”</source>
        <translation>“{team}” 자리 포기</translation>
    </message>
    <message>
        <source>Declined a seat in “{team}”, and is offered no other.</source>
        <translation>“{team}”의 자리를 포기했으며, 다른 자리도 받지 않습니다.</translation>
    </message>
    <message>
        <source>Declined any seat</source>
        <translation>자리 포기</translation>
    </message>
    <message>
        <source>Declined seats in {teams}</source>
        <translation>{teams} 자리 포기</translation>
    </message>
    <message>
        <source>Declined seats in {teams}, and is offered no other.</source>
        <translation>{teams} 자리를 포기했으며, 다른 자리는 제안되지 않습니다.</translation>
    </message>
    <message>
        <source>Declined, and so is offered no seat.</source>
        <translation>포기했으므로 자리를 받지 않습니다.</translation>
    </message>
    <message>
        <source>Declines</source>
        <translation>포기 내역</translation>
    </message>
    <message>
        <source>Decline…</source>
        <translation>자리 포기…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Delete the publication “{name}”?</source>
        <translation>발표물 “{name}”을(를) 삭제할까요?</translation>
    </message>
    <message>
        <source>Diploma</source>
        <translation>상장</translation>
    </message>
    <message>
        <source>Diplomas</source>
        <translation>상장</translation>
    </message>
    <message>
        <source>Do not even out the readers</source>
        <translation>평가자 편차 보정 안 함</translation>
    </message>
    <message>
        <source>Do not use them</source>
        <translation>사용하지 않기</translation>
    </message>
    <message>
        <source>Does not run</source>
        <translation>개설되지 않음</translation>
    </message>
    <message numerus="yes">
        <source>Does not run: it needs at least {n} members.</source>
        <translation>
            <numerusform>개설되지 않음: 최소 {n}명이 필요합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a line, or move it with the arrow keys.</source>
        <translation>커트라인을 끌거나 화살표 키로 옮기세요.</translation>
    </message>
    <message>
        <source>Draw it at {line}</source>
        <translation>커트라인을 {line}(으)로</translation>
    </message>
    <message>
        <source>Draw the lines</source>
        <translation>커트라인 정하기</translation>
    </message>
    <message>
        <source>Draw the lines…</source>
        <translation>커트라인 정하기…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>Each candidate gains the table&apos;s other columns, from the row that matches.</source>
        <translation>참가자마다 일치하는 행에서 표의 나머지 열을 가져옵니다.</translation>
    </message>
    <message>
        <source>Each change is as marked → evened out.</source>
        <translation>보정 전 → 보정 후로 표시합니다.</translation>
    </message>
    <message>
        <source>Each file is made again from the present result, with its own choices.</source>
        <translation>각 파일을 현재 결과와 저마다의 설정으로 다시 만듭니다.</translation>
    </message>
    <message>
        <source>Each gets their first choice whose cut-off they meet.</source>
        <translation>각자 합격선을 넘는 가장 앞선 지망에 배정됩니다.</translation>
    </message>
    <message numerus="yes">
        <source>Each gets up to {n} teams. As many as possible get one, then as many as possible two, and so on.</source>
        <translation>
            <numerusform>각자 최대 {n}개 팀에 배정됩니다. 먼저 최대한 많은 사람이 한 팀을, 그다음 최대한 많은 사람이 두 팀을 받는 식입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each is one person</source>
        <translation>모두 각각 한 사람</translation>
    </message>
    <message>
        <source>Each is to get more teams than there are.</source>
        <translation>1인당 팀 수가 전체 팀 수보다 많습니다.</translation>
    </message>
    <message>
        <source>Each reader is compared with the others who read the same applicants.</source>
        <translation>각 평가자는 같은 지원자를 평가한 다른 평가자들과 비교합니다.</translation>
    </message>
    <message>
        <source>Each row that it is drawn from is one reader&apos;s reading.</source>
        <translation>바탕이 되는 각 행은 평가자 한 명의 평가 한 건입니다.</translation>
    </message>
    <message>
        <source>Each tick is a column of ranks. The overall ones follow the ranking.</source>
        <translation>체크할 때마다 순위 열이 하나 생깁니다. 종합 순위는 현재 순위 기준을 따릅니다.</translation>
    </message>
    <message>
        <source>Each version of the test is marked by its own key.</source>
        <translation>시험 유형마다 그 유형의 정답표로 채점합니다.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Edit the key…</source>
        <translation>정답표 편집…</translation>
    </message>
    <message>
        <source>Edit the look-up table…</source>
        <translation>참조표 편집…</translation>
    </message>
    <message>
        <source>Edit the table…</source>
        <translation>표 편집…</translation>
    </message>
    <message>
        <source>Entered</source>
        <translation>참가</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Even out only those who share applicants</source>
        <translation>지원자가 겹치는 평가자끼리만 보정</translation>
    </message>
    <message>
        <source>Even out the readers</source>
        <translation>평가자 편차 보정</translation>
    </message>
    <message>
        <source>Evened mark</source>
        <translation>보정 점수</translation>
    </message>
    <message>
        <source>Every question is answered.</source>
        <translation>모든 질문에 답했습니다.</translation>
    </message>
    <message>
        <source>Every score</source>
        <translation>모든 점수</translation>
    </message>
    <message>
        <source>Every subject</source>
        <translation>모든 과목</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>전체</translation>
    </message>
    <message>
        <source>Everyone gets the marks for this question.</source>
        <translation>이 문항은 전원 정답 처리합니다.</translation>
    </message>
    <message>
        <source>Everyone gets the marks for: {questions}.</source>
        <translation>전원 정답 처리한 문항: {questions}.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone is in one of {n} classes of equal size.</source>
        <translation>
            <numerusform>모두 인원이 같은 {n}개 반 중 하나에 배정됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Example</source>
        <translation>예</translation>
    </message>
    <message>
        <source>Excuse, and rank by an average…</source>
        <translation>인정하고 평균으로 순위 매기기…</translation>
    </message>
    <message>
        <source>Excused: average the other marks</source>
        <translation>인정: 나머지 점수로 평균 계산</translation>
    </message>
    <message>
        <source>Excused: leave out</source>
        <translation>인정: 계산에서 빼기</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>발췌본</translation>
    </message>
    <message>
        <source>Extract: {count} of {total}</source>
        <translation>발췌본: 전체 {total} 중 {count}</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>성의 위치</translation>
    </message>
    <message>
        <source>Faults in {name}</source>
        <translation>{name}의 오류</translation>
    </message>
    <message>
        <source>February</source>
        <translation>2월</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Figures of the whole group</source>
        <translation>그룹 전체의 값</translation>
    </message>
    <message>
        <source>Fill in each number.</source>
        <translation>숫자를 모두 입력하세요.</translation>
    </message>
    <message>
        <source>First answer the question about a row, below. The formulas depend on it.</source>
        <translation>먼저 아래에서 행에 관한 질문에 답하세요. 수식은 그 답에 따라 달라집니다.</translation>
    </message>
    <message>
        <source>First in its slot</source>
        <translation>시간대 내 1지망</translation>
    </message>
    <message>
        <source>First places</source>
        <translation>상위 순위</translation>
    </message>
    <message>
        <source>For</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>For a panel, the reader is</source>
        <translation>평가를 합칠 때 평가자는</translation>
    </message>
    <message>
        <source>For a school olympiad: in each year, the top 8% win, and the top 25% get a prize, if they reach a minimum mark. Drag the lines on the chart.</source>
        <translation>교내 올림피아드용: 학년마다 최저 점수를 넘은 상위 8%가 최우수상, 상위 25%가 우수상을 받습니다. 차트에서 커트라인을 끌어 옮기세요.</translation>
    </message>
    <message>
        <source>For a test, the highest mark:</source>
        <translation>시험이라면 만점:</translation>
    </message>
    <message>
        <source>For all teams:</source>
        <translation>모든 팀:</translation>
    </message>
    <message>
        <source>For decimals, give the score amended = [{{ {question}, decimal_mark = &quot;,&quot; }}], and for thousands the same with &quot;.&quot;.</source>
        <translation>소수라면 점수에 amended = [{{ {question}, decimal_mark = &quot;,&quot; }}]를 쓰고, 천 단위라면 같은 자리에 &quot;.&quot;를 쓰세요.</translation>
    </message>
    <message>
        <source>For everyone</source>
        <translation>전원 정답</translation>
    </message>
    <message>
        <source>For the jury only. It is not a result.</source>
        <translation>심사위원 전용이며, 결과가 아닙니다.</translation>
    </message>
    <message>
        <source>For the selected ({count}):</source>
        <translation>선택한 팀({count}개):</translation>
    </message>
    <message>
        <source>For whoever keeps the sheet. It is not a result.</source>
        <translation>시트 담당자용이며, 공식 결과가 아닙니다.</translation>
    </message>
    <message>
        <source>Formulas cannot be taken from sheets or files that are merged. Open one alone and use its formulas, and then add the others.</source>
        <translation>병합된 시트나 파일에서는 수식을 가져올 수 없습니다. 하나만 열어 수식을 사용한 다음 나머지를 추가하세요.</translation>
    </message>
    <message>
        <source>Formulas taken over</source>
        <translation>수식 가져옴</translation>
    </message>
    <message>
        <source>From one row for each reading: harsh and lenient readers are evened out, and the best means get ten awards and a waiting list.</source>
        <translation>평가마다 한 행인 표에서 평가자 간 편차를 보정하고, 평균이 높은 순으로 열 명과 대기자를 뽑습니다.</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>성명</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>함수</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>차이</translation>
    </message>
    <message>
        <source>Gave it</source>
        <translation>인원</translation>
    </message>
    <message>
        <source>Give a grade for</source>
        <translation>등급을 매길 대상</translation>
    </message>
    <message>
        <source>Give a whole number as the minimum.</source>
        <translation>최소 인원을 정수로 입력하세요.</translation>
    </message>
    <message>
        <source>Give a whole number of seats.</source>
        <translation>자리 수를 정수로 입력하세요.</translation>
    </message>
    <message>
        <source>Give each band a name.</source>
        <translation>등급마다 이름을 지정하세요.</translation>
    </message>
    <message>
        <source>Give everyone a club, an option or a programme that they chose.</source>
        <translation>각자 지망한 동아리, 선택 과목이나 과정에 배정합니다.</translation>
    </message>
    <message>
        <source>Give everyone the marks</source>
        <translation>전원 정답 처리</translation>
    </message>
    <message>
        <source>Give leftover seats to those who are short</source>
        <translation>자리가 모자란 사람에게 남은 자리 배정</translation>
    </message>
    <message>
        <source>Give prizes, medals or a pass, by a share, a count or a mark.</source>
        <translation>비율, 인원 또는 점수로 상, 메달, 합격을 정합니다.</translation>
    </message>
    <message>
        <source>Give the correct answer to: {questions}.</source>
        <translation>정답을 입력할 문항: {questions}.</translation>
    </message>
    <message>
        <source>Give the marks as numbers.</source>
        <translation>배점을 숫자로 입력하세요.</translation>
    </message>
    <message>
        <source>Give the reason for keeping {cell}.</source>
        <translation>{cell} 값을 유지하는 사유를 입력하세요.</translation>
    </message>
    <message>
        <source>Give the reason. The protocol lists it as an appeal.</source>
        <translation>사유를 입력하세요. 결과 보고서에 이의 신청으로 실립니다.</translation>
    </message>
    <message>
        <source>Give the reasons for declines</source>
        <translation>포기 사유 표시</translation>
    </message>
    <message>
        <source>Give the score amended = [{{ {question}, order = &quot;matters&quot; }}], or the same with order = &quot;any&quot;.</source>
        <translation>점수에 amended = [{{ {question}, order = &quot;matters&quot; }}]를 쓰거나, 같은 자리에 order = &quot;any&quot;를 쓰세요.</translation>
    </message>
    <message>
        <source>Given a seat: {names}. {decision}</source>
        <translation>선발: {names}. {decision}</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>Gives one value where the condition holds, and the other where it does not.</source>
        <translation>조건이 맞으면 앞의 값을, 맞지 않으면 뒤의 값을 줍니다.</translation>
    </message>
    <message>
        <source>Gives the value after the first condition that holds. Without a last value for all others, someone who meets none is a fault.</source>
        <translation>처음으로 맞는 조건 뒤의 값을 줍니다. 나머지 모두를 위한 마지막 값이 없으면, 어느 조건에도 맞지 않는 참가자는 오류가 됩니다.</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>이 작업 없이 계속</translation>
    </message>
    <message>
        <source>Going by</source>
        <translation>기준</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>금상</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>정답률</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Have</source>
        <translation>인원</translation>
    </message>
    <message>
        <source>Highest mark</source>
        <translation>최고 점수</translation>
    </message>
    <message>
        <source>How far each weight can move</source>
        <translation>가중치를 얼마나 바꿀 수 있는지</translation>
    </message>
    <message>
        <source>How harsh each reader is</source>
        <translation>평가자별 엄격한 정도</translation>
    </message>
    <message>
        <source>How many are in the candidate&apos;s group, whether they are ranked or not.</source>
        <translation>순위가 있든 없든 참가자의 그룹에 속한 인원수입니다.</translation>
    </message>
    <message>
        <source>How many are ranked in the candidate&apos;s group. Use it in a band, or to say who may join a team.</source>
        <translation>참가자의 그룹에서 순위가 있는 인원수입니다. 등급이나 팀의 자격 조건에 씁니다.</translation>
    </message>
    <message>
        <source>How many have this score</source>
        <translation>이 점수를 받은 인원</translation>
    </message>
    <message>
        <source>How many have this score or a better one</source>
        <translation>이 점수 또는 더 좋은 점수를 받은 인원</translation>
    </message>
    <message>
        <source>How many members meet the condition, or how many there are if you give none.</source>
        <translation>조건에 맞는 구성원의 수입니다. 조건을 생략하면 전체 구성원 수입니다.</translation>
    </message>
    <message>
        <source>How many of the values are not blank.</source>
        <translation>빈칸이 아닌 값의 개수입니다.</translation>
    </message>
    <message>
        <source>How many of the values pass the test. The test is a value, or text such as &apos;&lt;40&apos;, &apos;&gt;=50%&apos; or &apos;&lt;&gt;A&apos;. A blank never passes.</source>
        <translation>조건에 맞는 값의 개수입니다. 조건은 값이거나 &apos;&lt;40&apos;, &apos;&gt;=50%&apos;, &apos;&lt;&gt;A&apos; 같은 텍스트입니다. 빈칸은 세지 않습니다.</translation>
    </message>
    <message>
        <source>How many of those ranked in the candidate&apos;s group have this value filled in, or meet this condition.</source>
        <translation>참가자의 그룹에서 순위가 있는 사람 가운데 이 값이 있거나 이 조건에 맞는 사람의 수입니다.</translation>
    </message>
    <message>
        <source>How many places</source>
        <translation>몇 위까지</translation>
    </message>
    <message>
        <source>How many results are written in brackets, which is how sailing programs mark a discarded race.</source>
        <translation>괄호 안에 적힌 결과의 개수입니다. 요트 경기 프로그램은 버리는 경주를 이렇게 표시합니다.</translation>
    </message>
    <message>
        <source>How many share the candidate&apos;s rank, the candidate included. Use it in a band, or to say who may join a team.</source>
        <translation>본인을 포함해 같은 순위인 인원수입니다. 등급이나 팀의 자격 조건에 씁니다.</translation>
    </message>
    <message>
        <source>How widely the values are spread in the candidate&apos;s group: the standard deviation, as a spreadsheet&apos;s STDEV.P gives it.</source>
        <translation>참가자의 그룹에서 값이 퍼진 정도, 곧 표준편차입니다. 스프레드시트의 STDEV.P와 같습니다.</translation>
    </message>
    <message>
        <source>If a decline is taken back, those who moved up for it can lose their seats.</source>
        <translation>포기를 철회하면 그 덕분에 추가 선발된 쪽이 자리를 잃을 수 있습니다.</translation>
    </message>
    <message>
        <source>If it were</source>
        <translation>바뀐 값</translation>
    </message>
    <message>
        <source>If no row matches,</source>
        <translation>일치하는 행이 없으면</translation>
    </message>
    <message>
        <source>If right</source>
        <translation>맞으면</translation>
    </message>
    <message>
        <source>If several tie across that place</source>
        <translation>그 자리에 동점자가 걸치면</translation>
    </message>
    <message>
        <source>If several tie across the last place of “{band}”, {outcome}.</source>
        <translation>“{band}”의 마지막 자리에 동점자가 걸치면: {outcome}.</translation>
    </message>
    <message>
        <source>If so, give one of them another name in the file, or add a column of ids.</source>
        <translation>그렇다면 파일에서 한 사람의 이름을 다르게 적거나 ID 열을 추가하세요.</translation>
    </message>
    <message>
        <source>If these are several names, put ; between them.</source>
        <translation>이름이 여러 개라면 사이에 ;를 넣으세요.</translation>
    </message>
    <message>
        <source>If wrong</source>
        <translation>틀리면</translation>
    </message>
    <message>
        <source>If you have any questions, please get in touch with us.</source>
        <translation>궁금한 점이 있으시면 언제든지 문의해 주십시오.</translation>
    </message>
    <message>
        <source>In one room:</source>
        <translation>같은 교실:</translation>
    </message>
    <message>
        <source>In the sheet</source>
        <translation>시트의 순위</translation>
    </message>
    <message>
        <source>In the table</source>
        <translation>표에 포함</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>풀이</translation>
    </message>
    <message>
        <source>In {group}, {what}</source>
        <translation>{group}에서 {what}</translation>
    </message>
    <message>
        <source>Initials (Chen D.)</source>
        <translation>이니셜 (김*수, Chen D.)</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>삽입</translation>
    </message>
    <message>
        <source>Insert a function</source>
        <translation>함수 삽입</translation>
    </message>
    <message>
        <source>Insert a function…</source>
        <translation>함수 삽입…</translation>
    </message>
    <message>
        <source>It counts once the rules use it.</source>
        <translation>규칙에서 사용해야 반영됩니다.</translation>
    </message>
    <message>
        <source>It counts, like its neighbours.</source>
        <translation>이웃한 열처럼 반영됩니다.</translation>
    </message>
    <message>
        <source>It has no column that the candidates lack.</source>
        <translation>새로 가져올 열이 없습니다.</translation>
    </message>
    <message>
        <source>It has not changed</source>
        <translation>그대로입니다</translation>
    </message>
    <message>
        <source>It is a true tie. A tiny error in the spreadsheet&apos;s decimals has split it, unless the sheet was not recalculated.</source>
        <translation>실제로는 동점입니다. 스프레드시트의 미세한 소수 오차로 순위가 갈렸거나 시트가 다시 계산되지 않았습니다.</translation>
    </message>
    <message>
        <source>It is kept as a correction, in “{column}”.</source>
        <translation>“{column}” 열에 정정 값으로 유지되어 있습니다.</translation>
    </message>
    <message>
        <source>It is not decided yet whether you have a place.</source>
        <translation>결과가 아직 확정되지 않았습니다.</translation>
    </message>
    <message>
        <source>It is the answer key</source>
        <translation>정답표입니다</translation>
    </message>
    <message>
        <source>It keeps the sheet&apos;s values: {cause}.</source>
        <translation>시트의 값을 그대로 둡니다: {cause}.</translation>
    </message>
    <message>
        <source>It may have changed ranks.</source>
        <translation>순위에 영향을 주었을 수 있습니다.</translation>
    </message>
    <message>
        <source>It replaces {table}, with any edits in it.</source>
        <translation>기존 표({table})와 거기서 고친 내용을 대체합니다.</translation>
    </message>
    <message>
        <source>It shows the columns that it names. The Fields tab lists them all.</source>
        <translation>서식 파일에 적은 열이 표시됩니다. 쓸 수 있는 열은 필드 탭에 있습니다.</translation>
    </message>
    <message>
        <source>It would be for other people.</source>
        <translation>대상이 달라집니다.</translation>
    </message>
    <message>
        <source>It would gain columns: {names}.</source>
        <translation>열이 추가됩니다: {names}.</translation>
    </message>
    <message>
        <source>It would gain standings: {names}.</source>
        <translation>순위표가 추가됩니다: {names}.</translation>
    </message>
    <message>
        <source>It would have another layout.</source>
        <translation>배치가 달라집니다.</translation>
    </message>
    <message>
        <source>It would have other sections.</source>
        <translation>구성 항목이 달라집니다.</translation>
    </message>
    <message>
        <source>It would show the names in another way.</source>
        <translation>이름을 표시하는 방식이 달라집니다.</translation>
    </message>
    <message>
        <source>Its choices are forgotten. The files that were saved from it stay.</source>
        <translation>설정은 지워지고, 이미 저장한 파일은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Its language would change: {old} → {new}.</source>
        <translation>언어가 바뀝니다: {old} → {new}.</translation>
    </message>
    <message>
        <source>January</source>
        <translation>1월</translation>
    </message>
    <message>
        <source>Jobs that suit this table</source>
        <translation>이 표에 맞는 작업</translation>
    </message>
    <message>
        <source>Joining it: {who}.</source>
        <translation>새로 들어옴: {who}.</translation>
    </message>
    <message>
        <source>Judges</source>
        <translation>심사위원</translation>
    </message>
    <message>
        <source>July</source>
        <translation>7월</translation>
    </message>
    <message>
        <source>June</source>
        <translation>6월</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>둘 다 유지</translation>
    </message>
    <message>
        <source>Keep fewer apart, together or pinned, or change the number of teams.</source>
        <translation>떼어 놓거나 함께 두거나 고정하는 사람을 줄이거나, 팀 수를 바꾸세요.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>Keep the changes made in the Questions view</source>
        <translation>문항별로 바꾼 내용 유지</translation>
    </message>
    <message>
        <source>Keep {value} as a correction</source>
        <translation>정정 값으로 유지: {value}</translation>
    </message>
    <message>
        <source>Kept as a correction: {reason}</source>
        <translation>정정 값으로 유지: {reason}</translation>
    </message>
    <message>
        <source>Key widened</source>
        <translation>복수 정답</translation>
    </message>
    <message>
        <source>Lapsed: whoever declined is no longer in this standing.</source>
        <translation>효력 상실: 포기한 대상이 더 이상 이 순위표에 없습니다.</translation>
    </message>
    <message>
        <source>Last score</source>
        <translation>마지막 점수</translation>
    </message>
    <message>
        <source>Later rows will be renumbered. A row that is withdrawn stays, but is not ranked.</source>
        <translation>뒤의 행 번호가 바뀝니다. 기권 처리한 행은 남아 있지만 순위에서 제외됩니다.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Leave blank where nothing matches</source>
        <translation>일치하지 않으면 빈칸으로 두기</translation>
    </message>
    <message>
        <source>Leave out of the total</source>
        <translation>합계에서 빼기</translation>
    </message>
    <message>
        <source>Leave the candidate unranked, as last time</source>
        <translation>지난번처럼 순위에서 제외</translation>
    </message>
    <message>
        <source>Leave the earlier correction: {value}</source>
        <translation>이전 정정 유지: {value}</translation>
    </message>
    <message>
        <source>Leave them out, as last time</source>
        <translation>지난번처럼 계산에서 빼기</translation>
    </message>
    <message>
        <source>Leaving it: {who}.</source>
        <translation>빠짐: {who}.</translation>
    </message>
    <message>
        <source>Leftover seats</source>
        <translation>남은 자리</translation>
    </message>
    <message>
        <source>Leniency</source>
        <translation>후한 정도</translation>
    </message>
    <message>
        <source>Let me decide afterwards</source>
        <translation>나중에 직접 결정</translation>
    </message>
    <message>
        <source>Letter home</source>
        <translation>안내문</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>안내문</translation>
    </message>
    <message>
        <source>Like leniency(), where some readers share no applicant with the rest. Each sub-panel is evened out by itself, and a reader who is alone gets 0.</source>
        <translation>leniency()와 같지만, 일부 평가자가 나머지와 겹치는 지원자가 없을 때 씁니다. 분과마다 따로 보정하며, 혼자인 평가자는 0입니다.</translation>
    </message>
    <message>
        <source>Line: {line}</source>
        <translation>커트라인: {line}</translation>
    </message>
    <message>
        <source>Lines to sign</source>
        <translation>서명란</translation>
    </message>
    <message>
        <source>Line…</source>
        <translation>커트라인…</translation>
    </message>
    <message>
        <source>Link to this result</source>
        <translation>이 결과의 링크</translation>
    </message>
    <message>
        <source>List the best few of every class or other group.</source>
        <translation>반이나 다른 그룹마다 상위 몇 명을 보여 줍니다.</translation>
    </message>
    <message>
        <source>List the top of each…</source>
        <translation>그룹별 상위 목록…</translation>
    </message>
    <message>
        <source>Look up by {on} in {table}</source>
        <translation>{table}에서 {on} 기준으로 찾기</translation>
    </message>
    <message>
        <source>Look-up cell edited</source>
        <translation>참조표 셀 수정</translation>
    </message>
    <message>
        <source>Look-up row added</source>
        <translation>참조표 행 추가</translation>
    </message>
    <message>
        <source>Look-up row removed</source>
        <translation>참조표 행 삭제</translation>
    </message>
    <message>
        <source>Look-up table</source>
        <translation>참조표</translation>
    </message>
    <message>
        <source>Look-up table removed</source>
        <translation>참조표 삭제</translation>
    </message>
    <message>
        <source>Look-up tables</source>
        <translation>참조표</translation>
    </message>
    <message>
        <source>Look-up tables…</source>
        <translation>참조표…</translation>
    </message>
    <message>
        <source>Look-ups</source>
        <translation>참조표</translation>
    </message>
    <message>
        <source>Looked up</source>
        <translation>참조</translation>
    </message>
    <message>
        <source>Looked up by {on} in {table}: {columns}.</source>
        <translation>{table}에서 {on} 기준으로 가져오는 열: {columns}.</translation>
    </message>
    <message>
        <source>Looked up in {table}. Double-click to change it there.</source>
        <translation>{table}에서 가져온 값입니다. 두 번 클릭하면 그 표에서 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Looking for close calls…</source>
        <translation>아슬아슬한 점수를 찾는 중…</translation>
    </message>
    <message>
        <source>Losing a seat: {who}.</source>
        <translation>자리를 잃음: {who}.</translation>
    </message>
    <message>
        <source>Lower any minimums, or remove the teams that you would not run.</source>
        <translation>최소 인원이 있다면 낮추거나, 운영하지 않을 팀을 삭제하세요.</translation>
    </message>
    <message>
        <source>Lowest mark</source>
        <translation>최저 점수</translation>
    </message>
    <message>
        <source>Make classes or teams that are as alike as they can be.</source>
        <translation>되도록 고른 반이나 팀을 만듭니다.</translation>
    </message>
    <message>
        <source>March</source>
        <translation>3월</translation>
    </message>
    <message>
        <source>Mark a quiz or a test by its correct answers, and rank by the marks.</source>
        <translation>퀴즈나 시험을 정답표로 채점하고 그 점수로 순위를 매깁니다.</translation>
    </message>
    <message>
        <source>Mark it by its key again</source>
        <translation>다시 정답대로 채점</translation>
    </message>
    <message>
        <source>Marks to add up</source>
        <translation>더할 점수</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>경기</translation>
    </message>
    <message>
        <source>Maxima and weights</source>
        <translation>만점과 가중치</translation>
    </message>
    <message>
        <source>May</source>
        <translation>5월</translation>
    </message>
    <message>
        <source>Mean mark</source>
        <translation>평균 점수</translation>
    </message>
    <message>
        <source>Medallists</source>
        <translation>수상자</translation>
    </message>
    <message>
        <source>Medals by share</source>
        <translation>비율에 따른 메달</translation>
    </message>
    <message>
        <source>Medals for the first three</source>
        <translation>3위까지 메달</translation>
    </message>
    <message>
        <source>Medals or grades. The first that applies is given.</source>
        <translation>메달이나 등급입니다. 조건에 맞는 첫 번째 것을 줍니다.</translation>
    </message>
    <message>
        <source>Members and matches</source>
        <translation>구성원과 경기</translation>
    </message>
    <message>
        <source>Min. size</source>
        <translation>최소 인원</translation>
    </message>
    <message>
        <source>Minimum mark</source>
        <translation>최저 점수</translation>
    </message>
    <message>
        <source>Missing marks</source>
        <translation>빠진 점수</translation>
    </message>
    <message>
        <source>More columns are looked up by {on} in {table}.</source>
        <translation>{table}에서 {on} 기준으로 열을 더 가져옵니다.</translation>
    </message>
    <message>
        <source>Move a line</source>
        <translation>커트라인 옮기기</translation>
    </message>
    <message>
        <source>Moved by the last change: {who}.</source>
        <translation>마지막 변경으로 순위가 바뀐 참가자: {who}.</translation>
    </message>
    <message>
        <source>Moved up</source>
        <translation>상위 선발</translation>
    </message>
    <message>
        <source>Moved up in an earlier standing, and so takes no seat here.</source>
        <translation>앞선 순위표에서 추가 선발되어 여기서는 자리를 받지 않습니다.</translation>
    </message>
    <message>
        <source>Moved up to “{team}” after another declined.</source>
        <translation>다른 쪽의 포기로 “{team}”에 추가 선발되었습니다.</translation>
    </message>
    <message>
        <source>Moved up to “{team}” after {who} declined.</source>
        <translation>{who}의 포기로 “{team}”에 추가 선발되었습니다.</translation>
    </message>
    <message>
        <source>Moved up: {who}.</source>
        <translation>추가 선발: {who}.</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>내 규칙</translation>
    </message>
    <message>
        <source>New</source>
        <translation>새로 만들기</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>새 반</translation>
    </message>
    <message>
        <source>New columns of choices or friends</source>
        <translation>새 지망 또는 친구 열</translation>
    </message>
    <message>
        <source>New columns of marks</source>
        <translation>새 점수 열</translation>
    </message>
    <message>
        <source>New value of “{column}”</source>
        <translation>“{column}”의 새 값</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>다음 쪽</translation>
    </message>
    <message>
        <source>No band</source>
        <translation>등급 없음</translation>
    </message>
    <message>
        <source>No choice was made.</source>
        <translation>지망을 적지 않았습니다.</translation>
    </message>
    <message>
        <source>No figure at all. A mean or a count leaves it out, and a rank puts it last.</source>
        <translation>값이 없음을 뜻합니다. 평균과 개수에서는 빠지고, 순위에서는 맨 뒤에 놓입니다.</translation>
    </message>
    <message>
        <source>No function matches.</source>
        <translation>일치하는 함수가 없습니다.</translation>
    </message>
    <message>
        <source>No highest mark is known for {names}, so percentages cannot grade it. Untick it, and give it a scale of its own.</source>
        <translation>{names}의 만점을 알 수 없어 백분율로 등급을 매길 수 없습니다. 체크를 해제하고 별도의 기준을 만드세요.</translation>
    </message>
    <message>
        <source>No key looks wrong, going by the answers of the best.</source>
        <translation>상위권의 답으로 볼 때 잘못된 것 같은 정답은 없습니다.</translation>
    </message>
    <message>
        <source>No longer accept “{answer}”</source>
        <translation>“{answer}” 정답 인정 취소</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>이름 없음</translation>
    </message>
    <message>
        <source>No other team could take you.</source>
        <translation>받아 줄 수 있는 다른 팀이 없었습니다.</translation>
    </message>
    <message>
        <source>No program on this computer opens Word documents.</source>
        <translation>이 컴퓨터에는 Word 문서를 여는 프로그램이 없습니다.</translation>
    </message>
    <message>
        <source>No rank changes.</source>
        <translation>순위는 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>No slot</source>
        <translation>시간대 없음</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>팀 없음</translation>
    </message>
    <message>
        <source>Nobody can get “{band}”, as “{above}” takes them all first.</source>
        <translation>모두 “{above}”을(를) 먼저 받으므로 아무도 “{band}”을(를) 받을 수 없습니다.</translation>
    </message>
    <message>
        <source>Nobody gets more than one of {teams}.</source>
        <translation>{teams} 중 둘 이상에 배정되는 사람은 없습니다.</translation>
    </message>
    <message>
        <source>Nobody gets one of those twice.</source>
        <translation>같은 것에 두 번 배정되는 사람은 없습니다.</translation>
    </message>
    <message>
        <source>Nobody gets two teams of one slot.</source>
        <translation>같은 시간대의 두 팀에 배정되는 사람은 없습니다.</translation>
    </message>
    <message>
        <source>Nobody is in “{name}” any more. Choose again whom this is for.</source>
        <translation>“{name}”에 속한 대상이 더 이상 없습니다. 대상을 다시 고르세요.</translation>
    </message>
    <message>
        <source>Nobody is picked. Choose whom this is for.</source>
        <translation>해당하는 대상이 없습니다. 대상을 고르세요.</translation>
    </message>
    <message>
        <source>Nobody seems to have given this answer to: {questions}.</source>
        <translation>이 정답을 쓴 사람이 없어 보이는 문항: {questions}.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>None of those who are shown is picked.</source>
        <translation>표시된 행 중에 대상이 없습니다.</translation>
    </message>
    <message>
        <source>Not a candidate</source>
        <translation>참가자 아님</translation>
    </message>
    <message>
        <source>Not answered: {questions}.</source>
        <translation>답하지 않은 문항: {questions}.</translation>
    </message>
    <message>
        <source>Not candidates</source>
        <translation>모두 참가자 아님</translation>
    </message>
    <message>
        <source>Not checked, as the formula cannot be taken over: {columns}.</source>
        <translation>수식을 가져올 수 없어 점검하지 않은 열: {columns}.</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>지망 외</translation>
    </message>
    <message>
        <source>Not chosen yet</source>
        <translation>아직 선택하지 않음</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>순위 제외</translation>
    </message>
    <message>
        <source>Not running: {names}</source>
        <translation>미개설: {names}</translation>
    </message>
    <message>
        <source>Not selected: the team has no seats in this group.</source>
        <translation>선발되지 않음: 이 그룹에는 이 팀의 자리가 없습니다.</translation>
    </message>
    <message>
        <source>Not taken over</source>
        <translation>가져오지 않음</translation>
    </message>
    <message>
        <source>Not ticked, though the sheet&apos;s key fills them: {columns}.</source>
        <translation>시트의 정답 행에 값이 있지만 선택하지 않은 열: {columns}.</translation>
    </message>
    <message>
        <source>Not tried: {marks}. Only the sheet knows their effect on {columns}. {others}</source>
        <translation>시험하지 않은 열: {marks}. {columns}에 미치는 영향은 시트에서만 알 수 있습니다. {others}</translation>
    </message>
    <message>
        <source>Not written: {names}. The old files are as they were.</source>
        <translation>저장하지 못함: {names}. 이전 파일은 그대로입니다.</translation>
    </message>
    <message>
        <source>Nothing wrong was found in the formulas that were checked.</source>
        <translation>점검한 수식에서 잘못된 곳을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Notice board</source>
        <translation>게시판용 명단</translation>
    </message>
    <message>
        <source>November</source>
        <translation>11월</translation>
    </message>
    <message>
        <source>Numbers and dates</source>
        <translation>숫자와 날짜</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>October</source>
        <translation>10월</translation>
    </message>
    <message>
        <source>Offered in several slots, and so a team in each: {names}.</source>
        <translation>여러 시간대에 열리므로 시간대마다 팀이 됩니다: {names}.</translation>
    </message>
    <message>
        <source>Olympiad by year groups</source>
        <translation>학년별 올림피아드</translation>
    </message>
    <message>
        <source>One key fits all</source>
        <translation>모두 같은 정답입니다</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>한 사람</translation>
    </message>
    <message numerus="yes">
        <source>Only the sheet can work out “{column}”, from {read}. After a change, it may be out of date for {who}. What are the {n} values now?</source>
        <translation>
            <numerusform>“{column}” 열은 시트에서만 계산할 수 있습니다(읽는 값: {read}). 변경 때문에 {who}의 값이 맞지 않을 수 있습니다. 새 값 {n}개는 무엇인가요?</numerusform>
        </translation>
    </message>
    <message>
        <source>Only these scores change. Your own scores, bands and teams stay.</source>
        <translation>이 점수만 바뀝니다. 직접 만든 점수, 등급, 팀은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Only those shown</source>
        <translation>표시된 대상만</translation>
    </message>
    <message>
        <source>Only those who are ranked can be selected.</source>
        <translation>순위가 있어야 선발할 수 있습니다.</translation>
    </message>
    <message>
        <source>Only those who open this project see the reason. What you publish says who declined, and gives the reason only if you tick that there.</source>
        <translation>사유는 이 프로젝트를 여는 사람만 볼 수 있습니다. 발표 자료에는 누가 포기했는지만 나오고, 사유는 발표할 때 선택한 경우에만 실립니다.</translation>
    </message>
    <message>
        <source>Only where {condition}.</source>
        <translation>{condition} 조건을 충족할 때만.</translation>
    </message>
    <message>
        <source>Open it in Word</source>
        <translation>Word에서 열기</translation>
    </message>
    <message>
        <source>Option lists</source>
        <translation>선택 과목별 명단</translation>
    </message>
    <message>
        <source>Options by class</source>
        <translation>학급별 선택 과목</translation>
    </message>
    <message>
        <source>Other matches</source>
        <translation>그 밖의 검색 결과</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>종합</translation>
    </message>
    <message>
        <source>Overall rank</source>
        <translation>종합 순위</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>쪽</translation>
    </message>
    <message>
        <source>Pages (PDF)</source>
        <translation>인쇄용 문서 (PDF)</translation>
    </message>
    <message>
        <source>Panel of readers</source>
        <translation>심사위원단 평가</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>합격</translation>
    </message>
    <message>
        <source>Passed over: with them, the team could not be filled within its quotas.</source>
        <translation>건너뜀: 선발하면 할당 조건에 맞게 팀을 채울 수 없습니다.</translation>
    </message>
    <message>
        <source>Place {number} on its waiting list.</source>
        <translation>대기 {number}번.</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>배정</translation>
    </message>
    <message>
        <source>Placed in</source>
        <translation>배정된 곳</translation>
    </message>
    <message>
        <source>Placed in {teams}</source>
        <translation>{teams}에 배정됨</translation>
    </message>
    <message>
        <source>Placed, but short of seats</source>
        <translation>배정되었으나 자리 부족</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>배정 결과</translation>
    </message>
    <message>
        <source>Places are counted from the top, with those of earlier bands.</source>
        <translation>자리는 앞 등급의 자리를 포함하여 맨 위부터 셉니다.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>선수</translation>
    </message>
    <message>
        <source>Position in the ranking</source>
        <translation>성적 순위</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>이전 쪽</translation>
    </message>
    <message>
        <source>Prize-winner</source>
        <translation>우수상</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>시상</translation>
    </message>
    <message>
        <source>Projects and rules</source>
        <translation>프로젝트와 규칙</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>결과 보고서</translation>
    </message>
    <message>
        <source>Provisional. Begin with “{job}”</source>
        <translation>잠정 결과입니다. 먼저 할 일: “{job}”</translation>
    </message>
    <message>
        <source>Publications</source>
        <translation>발표물</translation>
    </message>
    <message>
        <source>Publish all again</source>
        <translation>모두 다시 발표</translation>
    </message>
    <message>
        <source>Publish all again…</source>
        <translation>모두 다시 발표…</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>학생</translation>
    </message>
    <message>
        <source>Put one card on a page</source>
        <translation>한 쪽에 한 장씩 넣기</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>문항</translation>
    </message>
    <message>
        <source>Questions to answer</source>
        <translation>답할 질문</translation>
    </message>
    <message>
        <source>Quiz with an answer key</source>
        <translation>정답표로 채점하는 퀴즈</translation>
    </message>
    <message>
        <source>Rank among all</source>
        <translation>전체 석차</translation>
    </message>
    <message>
        <source>Rank applicants by their readers&apos; marks, and even out harsh and lenient readers.</source>
        <translation>평가자들의 점수로 지원자의 순위를 매기고, 평가자 간 편차를 보정합니다.</translation>
    </message>
    <message>
        <source>Rank by class or subject</source>
        <translation>반별·과목별 순위</translation>
    </message>
    <message>
        <source>Rank by class or subject…</source>
        <translation>반별·과목별 순위…</translation>
    </message>
    <message>
        <source>Rank classes, schools or clubs by the marks of their members.</source>
        <translation>구성원의 점수로 반, 학교나 클럽의 순위를 매깁니다.</translation>
    </message>
    <message>
        <source>Rank {rank} of {count} overall.</source>
        <translation>전체 {count}명 중 {rank}위입니다.</translation>
    </message>
    <message>
        <source>Rank {rank} of {entrants} in {group}.</source>
        <translation>{group}에서 {entrants} 중 {rank}위입니다.</translation>
    </message>
    <message>
        <source>Rank {rank} of {entrants}.</source>
        <translation>{entrants} 중 {rank}위입니다.</translation>
    </message>
    <message>
        <source>Ranked as in “{column}”</source>
        <translation>순위는 “{column}” 열과 같음</translation>
    </message>
    <message>
        <source>Ranked by the mean</source>
        <translation>평균에 따른 순위</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Ranks that change</source>
        <translation>바뀌는 순위</translation>
    </message>
    <message>
        <source>Ranks that evening out has changed: {count}.</source>
        <translation>보정으로 바뀐 순위: {count}개.</translation>
    </message>
    <message>
        <source>Ranks that evening out would change: {count}.</source>
        <translation>보정하면 바뀔 순위: {count}개.</translation>
    </message>
    <message>
        <source>Ranks up to</source>
        <translation>이 순위까지</translation>
    </message>
    <message>
        <source>Ranks up to {rank}</source>
        <translation>{rank}위까지</translation>
    </message>
    <message>
        <source>Ranks, once it is put right: {moves}</source>
        <translation>바로잡은 뒤의 순위: {moves}</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>누적</translation>
    </message>
    <message>
        <source>Reaching the mark</source>
        <translation>도달해야 할 점수</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>평가자</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>평가</translation>
    </message>
    <message>
        <source>Readings of {name}</source>
        <translation>{name}의 평가</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>지역</translation>
    </message>
    <message>
        <source>Relax or drop a quota, or make the team smaller.</source>
        <translation>할당 조건을 완화하거나 없애거나, 팀 인원을 줄이세요.</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>비고</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>기억하기</translation>
    </message>
    <message>
        <source>Remove rows</source>
        <translation>행 삭제</translation>
    </message>
    <message>
        <source>Remove the correction</source>
        <translation>정정 삭제</translation>
    </message>
    <message>
        <source>Remove the look-up</source>
        <translation>참조표 삭제</translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} rows?</source>
        <translation>
            <numerusform>{n}행을 삭제할까요?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {table}</source>
        <translation>{table} 삭제</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Replace these files</source>
        <translation>이 파일들 바꾸기</translation>
    </message>
    <message>
        <source>Report card</source>
        <translation>성적 통지표</translation>
    </message>
    <message>
        <source>Report cards</source>
        <translation>성적 통지표</translation>
    </message>
    <message>
        <source>Report cards (web pages in a ZIP)</source>
        <translation>성적 통지표(웹 페이지 ZIP)</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>필수</translation>
    </message>
    <message>
        <source>Right: {questions}.</source>
        <translation>맞힌 문항: {questions}.</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>끝자리 처리</translation>
    </message>
    <message>
        <source>Rounds away from zero, however small the further decimals are.</source>
        <translation>남는 자리가 아무리 작아도 0에서 먼 쪽으로 올립니다.</translation>
    </message>
    <message>
        <source>Rounds down to a whole number.</source>
        <translation>정수로 내림합니다.</translation>
    </message>
    <message>
        <source>Rounds to that many decimals, or to a whole number if you leave them out. A half goes away from zero.</source>
        <translation>그 소수 자릿수로 반올림합니다. 자릿수를 생략하면 정수로 반올림합니다. 정확히 절반이면 0에서 먼 쪽으로 갑니다.</translation>
    </message>
    <message>
        <source>Rounds toward zero: the further decimals are cut off.</source>
        <translation>0에 가까운 쪽으로 내립니다. 남는 자리는 버립니다.</translation>
    </message>
    <message>
        <source>Rounds up to a whole number.</source>
        <translation>정수로 올림합니다.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Save a copy to edit in Word…</source>
        <translation>Word에서 고칠 사본 저장…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF로 저장…</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>{name} 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>Schools</source>
        <translation>학교</translation>
    </message>
    <message>
        <source>Score by an answer key</source>
        <translation>정답표로 채점</translation>
    </message>
    <message>
        <source>Score by an answer key…</source>
        <translation>정답표로 채점…</translation>
    </message>
    <message>
        <source>Scores and lines</source>
        <translation>점수와 커트라인</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>검색 결과</translation>
    </message>
    <message>
        <source>Search: name, class or team</source>
        <translation>이름, 반, 팀으로 검색</translation>
    </message>
    <message>
        <source>Searching for the best teams</source>
        <translation>최선의 팀을 찾는 중</translation>
    </message>
    <message>
        <source>Seats from</source>
        <translation>정원을 가져올 곳</translation>
    </message>
    <message>
        <source>Seats in all</source>
        <translation>정원</translation>
    </message>
    <message>
        <source>Seats in all:</source>
        <translation>자리 합계:</translation>
    </message>
    <message>
        <source>Seats in each group</source>
        <translation>그룹별 자리 수</translation>
    </message>
    <message>
        <source>Seats in “{team}”</source>
        <translation>“{team}” 정원</translation>
    </message>
    <message>
        <source>Seats needed: {count}.</source>
        <translation>필요한 자리: {count}.</translation>
    </message>
    <message>
        <source>Seats not chosen: {count}</source>
        <translation>지망 외 배정: {count}</translation>
    </message>
    <message>
        <source>Seats that were not chosen</source>
        <translation>지망 외 배정</translation>
    </message>
    <message>
        <source>Seats: {count} of {take}.</source>
        <translation>자리: {take}개 중 {count}개.</translation>
    </message>
    <message>
        <source>Second column to match</source>
        <translation>맞춰 볼 두 번째 열</translation>
    </message>
    <message>
        <source>Second column to match in this file</source>
        <translation>이 파일에서 맞춰 볼 두 번째 열</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>구성</translation>
    </message>
    <message>
        <source>Select a row to see why it is placed as it is, or two to compare them.</source>
        <translation>행을 하나 선택하면 순위의 근거를, 둘 선택하면 비교 결과를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Select an applicant above to see their readings.</source>
        <translation>위에서 지원자를 선택하면 받은 평가가 보입니다.</translation>
    </message>
    <message>
        <source>Select one row first. Declines are made one at a time, in order.</source>
        <translation>먼저 한 행을 선택하세요. 포기는 한 번에 하나씩 순서대로 기록합니다.</translation>
    </message>
    <message>
        <source>Selected: tied with others on seats {first} to {last} of {size}.</source>
        <translation>선발: {size}자리 중 {first}~{last}번째에서 동점.</translation>
    </message>
    <message>
        <source>Separately for each</source>
        <translation>따로 정할 단위</translation>
    </message>
    <message>
        <source>Separates</source>
        <translation>변별도</translation>
    </message>
    <message>
        <source>September</source>
        <translation>9월</translation>
    </message>
    <message>
        <source>Settle a tie at a line</source>
        <translation>커트라인의 동점 처리</translation>
    </message>
    <message>
        <source>Several applicants are called “{name}” in the file. Whose reading is this? {reading}</source>
        <translation>파일에 “{name}”(이)라는 지원자가 여럿 있습니다. 이 평가는 누구의 것인가요? {reading}</translation>
    </message>
    <message>
        <source>Several columns could be “{name}”.</source>
        <translation>“{name}”에 해당할 수 있는 열이 여러 개입니다.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>비율</translation>
    </message>
    <message>
        <source>Share a room</source>
        <translation>교실 함께 쓰기</translation>
    </message>
    <message>
        <source>Share, count or mark</source>
        <translation>비율, 인원 또는 점수</translation>
    </message>
    <message>
        <source>Shared readings</source>
        <translation>겹치는 평가</translation>
    </message>
    <message>
        <source>Shared seats</source>
        <translation>함께 쓰는 자리</translation>
    </message>
    <message>
        <source>Shares and counts go from the top, and include the bands above. Afterwards you can drag each line on the chart.</source>
        <translation>비율과 인원은 위 등급을 포함하여 맨 위부터 셉니다. 나중에 차트에서 커트라인을 끌어 옮길 수 있습니다.</translation>
    </message>
    <message>
        <source>Short of seats</source>
        <translation>자리 부족</translation>
    </message>
    <message>
        <source>Short of seats: {count}</source>
        <translation>자리 부족: {count}명</translation>
    </message>
    <message>
        <source>Show all {count}</source>
        <translation>{count}건 모두 보기</translation>
    </message>
    <message>
        <source>Show each one&apos;s place in their class, and in every subject.</source>
        <translation>각자의 반 순위와 과목별 순위를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>은상</translation>
    </message>
    <message>
        <source>Skip to the results</source>
        <translation>결과로 건너뛰기</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>시간대</translation>
    </message>
    <message>
        <source>Some are kept apart.</source>
        <translation>일부는 서로 다른 팀에 배정됩니다.</translation>
    </message>
    <message>
        <source>Some are pinned to a class, by {columns}.</source>
        <translation>일부는 {columns}에 따라 반이 고정됩니다.</translation>
    </message>
    <message>
        <source>Some are pinned to a class.</source>
        <translation>일부는 반이 고정됩니다.</translation>
    </message>
    <message>
        <source>Some are pinned to a team.</source>
        <translation>일부는 특정 팀에 고정됩니다.</translation>
    </message>
    <message>
        <source>Some bands</source>
        <translation>일부 등급</translation>
    </message>
    <message>
        <source>Some by “{column}”</source>
        <translation>“{column}”에서 고르기</translation>
    </message>
    <message>
        <source>Some files would differ from what you saved. Tick those that should.</source>
        <translation>일부 파일은 저장했던 내용과 달라집니다. 바꿀 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>Some groups</source>
        <translation>일부 그룹</translation>
    </message>
    <message>
        <source>Some have sent the form more than once. Which answer counts?</source>
        <translation>설문을 두 번 이상 제출한 사람이 있습니다. 어느 응답을 쓸까요?</translation>
    </message>
    <message>
        <source>Some marks are missing. How are they to count?</source>
        <translation>빠진 점수가 있습니다. 어떻게 계산할까요?</translation>
    </message>
    <message>
        <source>Some stay together.</source>
        <translation>일부는 같은 팀에 배정됩니다.</translation>
    </message>
    <message>
        <source>Some teams</source>
        <translation>일부 팀</translation>
    </message>
    <message>
        <source>Some things start hidden, as in an earlier publication.</source>
        <translation>이전 발표물에서 숨긴 항목은 여기서도 숨겨져 있습니다.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>재학생</translation>
    </message>
    <message>
        <source>Sub-panel {number}</source>
        <translation>분과 {number}</translation>
    </message>
    <message>
        <source>Sub-panels that share no applicant are not compared with each other.</source>
        <translation>겹치는 지원자가 없는 분과끼리는 비교하지 않습니다.</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>과목별 성적</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>표</translation>
    </message>
    <message>
        <source>Tables show it as</source>
        <translation>표에 표시하는 형식</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>철회</translation>
    </message>
    <message>
        <source>Take back the decline</source>
        <translation>포기 철회</translation>
    </message>
    <message>
        <source>Take over a gradebook&apos;s formulas, and see what they get wrong.</source>
        <translation>성적표의 수식을 가져오고 잘못된 곳을 확인합니다.</translation>
    </message>
    <message>
        <source>Take the question out</source>
        <translation>문항 제외</translation>
    </message>
    <message>
        <source>Take the top {count}</source>
        <translation>상위 {count} 적용</translation>
    </message>
    <message>
        <source>Take the top {count}, if they reach {line}</source>
        <translation>상위 {count} 적용 (최소 기준 {line})</translation>
    </message>
    <message>
        <source>Take them back</source>
        <translation>모두 철회</translation>
    </message>
    <message>
        <source>Taken from the formulas of {file}.</source>
        <translation>{file}의 수식에서 가져왔습니다.</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>제외됨</translation>
    </message>
    <message>
        <source>Taken out, and counted for nobody: {questions}.</source>
        <translation>채점에서 제외한 문항: {questions}.</translation>
    </message>
    <message>
        <source>Teachers</source>
        <translation>교사</translation>
    </message>
    <message>
        <source>Teams for each</source>
        <translation>1인당 팀 수</translation>
    </message>
    <message>
        <source>Teams for each:</source>
        <translation>1인당 팀 수:</translation>
    </message>
    <message>
        <source>Teams that share</source>
        <translation>함께 쓰는 팀</translation>
    </message>
    <message>
        <source>Tell the namesakes apart</source>
        <translation>동명이인 구분</translation>
    </message>
    <message>
        <source>Tell them apart</source>
        <translation>구분하기</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>서식 파일</translation>
    </message>
    <message>
        <source>Ten multiple-choice questions, with 4 marks for a right answer and 1 off for a wrong one. The key is the sample&apos;s: put in your own.</source>
        <translation>객관식 10문항. 맞으면 4점, 틀리면 1점 감점입니다. 정답표는 예제의 것이므로 직접 바꿔 넣으세요.</translation>
    </message>
    <message>
        <source>That is too much to paste. Add it as a file.</source>
        <translation>붙여넣기에는 너무 많습니다. 파일로 추가하세요.</translation>
    </message>
    <message>
        <source>The applicant and the reader need a column each.</source>
        <translation>지원자와 평가자는 서로 다른 열이어야 합니다.</translation>
    </message>
    <message>
        <source>The average of the values. A blank that is left out does not pull it down.</source>
        <translation>값의 평균입니다. 제외한 빈칸은 평균을 낮추지 않습니다.</translation>
    </message>
    <message>
        <source>The average over all who are ranked in the candidate&apos;s group, such as the class average.</source>
        <translation>반 평균처럼, 참가자의 그룹에서 순위가 있는 모든 사람의 평균입니다.</translation>
    </message>
    <message>
        <source>The average without that many of the highest values and that many of the lowest, as with judges&apos; marks.</source>
        <translation>심사 점수처럼 가장 높은 값과 가장 낮은 값을 그 개수만큼씩 빼고 낸 평균입니다.</translation>
    </message>
    <message>
        <source>The beginning, as it would look on paper</source>
        <translation>종이에 인쇄했을 때의 앞부분</translation>
    </message>
    <message>
        <source>The best do worse on this question than the worst, so its key may be wrong.</source>
        <translation>상위권이 하위권보다 이 문항을 더 많이 틀렸습니다. 정답이 잘못되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>The candidate&apos;s number in the list, counted from 1.</source>
        <translation>명단에서 참가자의 번호입니다. 1부터 셉니다.</translation>
    </message>
    <message>
        <source>The candidate&apos;s rank. Those who tie share the better one, as in 1, 2, 2, 4. Use it in a band, or to say who may join a team.</source>
        <translation>참가자의 순위입니다. 동점자는 1, 2, 2, 4처럼 높은 순위를 함께 받습니다. 등급이나 팀의 자격 조건에 씁니다.</translation>
    </message>
    <message>
        <source>The candidates come from several files. Open one workbook alone and use its formulas, and then add the other files.</source>
        <translation>참가자를 여러 파일에서 읽었습니다. 통합 문서 하나만 열어 수식을 가져온 다음 나머지 파일을 추가하세요.</translation>
    </message>
    <message>
        <source>The choices are numbered within each slot.</source>
        <translation>지망 순위는 시간대마다 따로 매깁니다.</translation>
    </message>
    <message>
        <source>The classes are alike in {columns}.</source>
        <translation>각 반의 {columns} 수준이 비슷합니다.</translation>
    </message>
    <message>
        <source>The classes are balanced.</source>
        <translation>각 반의 균형을 맞춥니다.</translation>
    </message>
    <message>
        <source>The classes are evenly mixed.</source>
        <translation>각 반의 구성이 고르게 섞입니다.</translation>
    </message>
    <message>
        <source>The column of the groups is gone. Choose again whom this is for.</source>
        <translation>그룹을 나누던 열이 없어졌습니다. 대상을 다시 고르세요.</translation>
    </message>
    <message>
        <source>The column was not adopted, so this cell counts as it is.</source>
        <translation>이 열은 규칙으로 가져오지 않았으므로 이 칸의 값을 그대로 씁니다.</translation>
    </message>
    <message>
        <source>The column “{name}” is not recognised in the file.</source>
        <translation>“{name}” 열을 파일에서 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>The content, as it would look on paper</source>
        <translation>종이에 인쇄했을 때의 내용</translation>
    </message>
    <message>
        <source>The copied cells go past the table&apos;s last column. Paste further left.</source>
        <translation>복사한 셀이 표의 마지막 열을 넘어갑니다. 더 왼쪽에 붙여넣으세요.</translation>
    </message>
    <message>
        <source>The declines in “{name}” have lapsed, as there is no longer a standing of that name.</source>
        <translation>“{name}” 순위표가 더 이상 없어 그 안의 포기가 효력을 잃었습니다.</translation>
    </message>
    <message>
        <source>The earlier answer key is in use. If this is another test, change it.</source>
        <translation>이전 정답표를 쓰고 있습니다. 다른 시험이라면 바꾸세요.</translation>
    </message>
    <message>
        <source>The earlier correction stays.</source>
        <translation>이전 정정을 유지합니다.</translation>
    </message>
    <message>
        <source>The file gives different correct answers in different rows, so one key may not fit everyone: {questions}.</source>
        <translation>파일의 정답이 행마다 달라 정답표 하나가 모두에게 맞지 않을 수 있는 문항: {questions}.</translation>
    </message>
    <message>
        <source>The file&apos;s answer key changes for: {questions}.</source>
        <translation>파일의 정답이 바뀐 문항: {questions}.</translation>
    </message>
    <message>
        <source>The file&apos;s maximum for “{name}” changes from {old} to {new}. Averages and grades may change with it.</source>
        <translation>파일에서 “{name}”의 만점이 바뀝니다: {old} → {new}. 평균과 등급도 바뀔 수 있습니다.</translation>
    </message>
    <message>
        <source>The file&apos;s weight for “{name}” changes from {old} to {new}.</source>
        <translation>파일에서 “{name}”의 가중치가 바뀝니다: {old} → {new}.</translation>
    </message>
    <message>
        <source>The files are written.</source>
        <translation>파일을 저장했습니다.</translation>
    </message>
    <message>
        <source>The files differ in {names}.</source>
        <translation>파일마다 값이 다른 열: {names}.</translation>
    </message>
    <message>
        <source>The first band that applies is given.</source>
        <translation>조건에 맞는 첫 번째 등급을 줍니다.</translation>
    </message>
    <message>
        <source>The formula&apos;s value is used.</source>
        <translation>수식의 값을 사용합니다.</translation>
    </message>
    <message>
        <source>The formulas cannot be used. Your work is as it was.</source>
        <translation>수식을 사용할 수 없습니다. 작업은 그대로입니다.</translation>
    </message>
    <message>
        <source>The formulas of {file}</source>
        <translation>{file}의 수식</translation>
    </message>
    <message>
        <source>The headers seem to name slots: {slots}.</source>
        <translation>머리글에 시간대가 있는 것 같습니다: {slots}.</translation>
    </message>
    <message>
        <source>The highest of the values.</source>
        <translation>가장 높은 값입니다.</translation>
    </message>
    <message>
        <source>The highest value among all who are ranked in the candidate&apos;s group.</source>
        <translation>참가자의 그룹에서 순위가 있는 사람의 값 가운데 가장 높은 값입니다.</translation>
    </message>
    <message>
        <source>The key and the marks were worked out from the points in the file.</source>
        <translation>정답과 배점은 파일에 있는 점수에서 알아냈습니다.</translation>
    </message>
    <message>
        <source>The key is that of “{table}”.</source>
        <translation>“{table}”의 정답표로 채점했습니다.</translation>
    </message>
    <message>
        <source>The lines are drawn on {key}.</source>
        <translation>커트라인의 기준은 {key}입니다.</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>링크를 복사했습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The look-up table {table} changes, and has {n} rows.</source>
        <translation>
            <numerusform>참조표 {table}의 내용이 바뀌며, 행은 {n}개입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lowest of the values.</source>
        <translation>가장 낮은 값입니다.</translation>
    </message>
    <message>
        <source>The lowest value among all who are ranked in the candidate&apos;s group.</source>
        <translation>참가자의 그룹에서 순위가 있는 사람의 값 가운데 가장 낮은 값입니다.</translation>
    </message>
    <message>
        <source>The mean was {before} as marked, and is {after} with the readers evened out.</source>
        <translation>평균은 보정 전 {before}, 평가자 편차 보정 후 {after}입니다.</translation>
    </message>
    <message>
        <source>The mean, weighted by</source>
        <translation>가중 평균, 가중치:</translation>
    </message>
    <message>
        <source>The middle value among all who are ranked in the candidate&apos;s group.</source>
        <translation>참가자의 그룹에서 순위가 있는 모든 사람의 중앙값입니다.</translation>
    </message>
    <message>
        <source>The middle value, or halfway between the two in the middle.</source>
        <translation>가운데 값입니다. 가운데 값이 둘이면 그 평균입니다.</translation>
    </message>
    <message>
        <source>The minimum is above the seats.</source>
        <translation>최소 인원이 자리 수보다 많습니다.</translation>
    </message>
    <message>
        <source>The name of the candidate&apos;s band. Use it to say who may join a team, or who counts in a further standing.</source>
        <translation>참가자가 받은 등급의 이름입니다. 팀의 자격 조건이나 다음 순위표에 넣을 사람을 정할 때 씁니다.</translation>
    </message>
    <message>
        <source>The other side&apos;s value of an earlier score, as for the Buchholz tie-break. Use it inside each() or members().</source>
        <translation>앞서 만든 점수에서 상대의 값입니다. 부흐홀츠 방식 등에 필요합니다. each()나 members() 안에 씁니다.</translation>
    </message>
    <message>
        <source>The outcome, in short</source>
        <translation>결과 요약</translation>
    </message>
    <message>
        <source>The pasted cells have several columns of numbers. Copy them with headings, such as Seats and Min. size, or copy only names and seats.</source>
        <translation>붙여 넣은 셀에 숫자 열이 여러 개 있습니다. “자리 수”, “최소 인원” 같은 머리글과 함께 복사하거나, 이름과 자리 수만 복사하세요.</translation>
    </message>
    <message>
        <source>The publication&apos;s name</source>
        <translation>발표물의 이름</translation>
    </message>
    <message>
        <source>The ranking is by {key}.</source>
        <translation>순위 기준은 {key}입니다.</translation>
    </message>
    <message>
        <source>The readers are evened out.</source>
        <translation>평가자 간 편차를 보정합니다.</translation>
    </message>
    <message>
        <source>The readers cannot all be compared with each other.</source>
        <translation>서로 비교할 수 없는 평가자가 있습니다.</translation>
    </message>
    <message>
        <source>The reading by {reader} has no mark, and is left out.</source>
        <translation>{reader}의 평가는 점수가 없어 제외합니다.</translation>
    </message>
    <message>
        <source>The reason will be published, as “Give the reasons for declines” is ticked in Publish.</source>
        <translation>발표 창에서 “포기 사유 표시”가 선택되어 있어 사유가 공개됩니다.</translation>
    </message>
    <message>
        <source>The rule gives {exact}, and not {stored}.</source>
        <translation>규칙에 따른 값은 {stored}이(가) 아니라 {exact}입니다.</translation>
    </message>
    <message>
        <source>The rule gives {exact}.</source>
        <translation>규칙에 따른 값은 {exact}입니다.</translation>
    </message>
    <message>
        <source>The rules cannot do without “{name}”.</source>
        <translation>규칙에서 “{name}”을(를) 뺄 수 없습니다.</translation>
    </message>
    <message>
        <source>The rules have no order yet, so there is nothing to draw lines on.</source>
        <translation>규칙에 아직 정렬 기준이 없어 커트라인을 그을 수 없습니다.</translation>
    </message>
    <message>
        <source>The rules in words</source>
        <translation>규칙 설명</translation>
    </message>
    <message>
        <source>The rules leave out the sheet&apos;s own column “{name}”. Choose another name.</source>
        <translation>규칙이 시트에 있는 “{name}” 열을 제외합니다. 다른 이름을 고르세요.</translation>
    </message>
    <message>
        <source>The rules look nothing up in this table.</source>
        <translation>규칙이 이 표에서 가져오는 것이 없습니다.</translation>
    </message>
    <message>
        <source>The rules look up {on} in a table that is not open.</source>
        <translation>규칙이 {on} 값을 찾는 표가 열려 있지 않습니다.</translation>
    </message>
    <message>
        <source>The same “{column}” comes more than once: {who}. Which rows count?</source>
        <translation>같은 “{column}” 값이 두 번 이상 나옵니다: {who}. 어느 행을 쓸까요?</translation>
    </message>
    <message>
        <source>The scale</source>
        <translation>등급 기준</translation>
    </message>
    <message>
        <source>The scores below stand in for these columns of the sheet.</source>
        <translation>아래의 점수가 시트의 이 열들을 대신합니다.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>찾기를 취소했습니다.</translation>
    </message>
    <message>
        <source>The seats go to those at the top of the ranking. You can add reserves and quotas in the Rules tab.</source>
        <translation>순위가 높은 참가자부터 자리를 받습니다. 예비 인원과 인원 제한은 규칙 탭에서 추가할 수 있습니다.</translation>
    </message>
    <message>
        <source>The set-up of “{name}” fits this file.</source>
        <translation>“{name}”의 설정이 이 파일에 맞습니다.</translation>
    </message>
    <message>
        <source>The sheet and your rules differ in {columns}. Which count?</source>
        <translation>시트와 규칙이 다른 열: {columns}. 어느 쪽을 따를까요?</translation>
    </message>
    <message>
        <source>The sheet has keys that differ, but one key marks everyone. Did they all sit the same test? If not, say who sat which in a column named Version.</source>
        <translation>시트에 서로 다른 정답 행이 있는데 모두를 하나의 정답으로 채점합니다. 모두 같은 시험을 보았습니까? 아니라면 “문제 유형” 열에 각자의 유형을 적으세요.</translation>
    </message>
    <message>
        <source>The sheet has no ranks over everyone. What is to decide them?</source>
        <translation>시트에 전체 순위가 없습니다. 무엇으로 순위를 정할까요?</translation>
    </message>
    <message>
        <source>The sheet was not recalculated after a change. Recalculate it, and save it.</source>
        <translation>값을 바꾼 뒤 시트가 다시 계산되지 않았습니다. 다시 계산하고 저장하세요.</translation>
    </message>
    <message>
        <source>The sheet “{name}” seems to be a look-up table.</source>
        <translation>“{name}” 시트는 참조표로 보입니다.</translation>
    </message>
    <message>
        <source>The sheet&apos;s formula</source>
        <translation>시트의 수식</translation>
    </message>
    <message>
        <source>The sheet&apos;s formulas</source>
        <translation>시트의 수식</translation>
    </message>
    <message>
        <source>The slots are taken from the headers: {slots}.</source>
        <translation>머리글에서 시간대를 가져왔습니다: {slots}.</translation>
    </message>
    <message>
        <source>The square root, rounded to 12 decimals.</source>
        <translation>제곱근을 소수 12자리로 반올림한 값입니다.</translation>
    </message>
    <message>
        <source>The standing “{name}” is gone. Choose another in Publish.</source>
        <translation>순위표 “{name}”이(가) 없습니다. 발표 창에서 다른 순위표를 고르세요.</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>표에 행이 없습니다.</translation>
    </message>
    <message>
        <source>The teams are balanced.</source>
        <translation>팀 간 균형을 맞춥니다.</translation>
    </message>
    <message>
        <source>The teams are evenly mixed.</source>
        <translation>팀마다 구성이 고르게 섞입니다.</translation>
    </message>
    <message>
        <source>The template cannot be filled. It is checked again when it changes.</source>
        <translation>서식 파일을 채울 수 없습니다. 파일이 바뀌면 다시 검사합니다.</translation>
    </message>
    <message>
        <source>The template publishes these private or unticked columns: {columns}.</source>
        <translation>이 서식 파일은 비공개이거나 선택하지 않은 다음 열을 공개합니다: {columns}.</translation>
    </message>
    <message>
        <source>The text, without its layout</source>
        <translation>배치를 뺀 글 내용</translation>
    </message>
    <message>
        <source>The ticked files are written. The others are as they were.</source>
        <translation>선택한 파일을 저장했습니다. 나머지는 그대로입니다.</translation>
    </message>
    <message>
        <source>The total over all who are ranked in the candidate&apos;s group.</source>
        <translation>참가자의 그룹에서 순위가 있는 모든 사람의 합계입니다.</translation>
    </message>
    <message>
        <source>The value at that place from the highest: 2 gives the second highest. It is blank if there are fewer values.</source>
        <translation>높은 쪽에서 그 순번에 있는 값입니다. 2는 두 번째로 높은 값입니다. 값이 그보다 적으면 빈칸입니다.</translation>
    </message>
    <message>
        <source>The value at that place from the lowest: 2 gives the second lowest. It is blank if there are fewer values.</source>
        <translation>낮은 쪽에서 그 순번에 있는 값입니다. 2는 두 번째로 낮은 값입니다. 값이 그보다 적으면 빈칸입니다.</translation>
    </message>
    <message>
        <source>The value is right today, but may not be once a mark changes.</source>
        <translation>지금은 값이 맞지만 점수가 바뀌면 틀릴 수 있습니다.</translation>
    </message>
    <message>
        <source>The value to that power, as ^ gives it in a spreadsheet. It is exact for a whole exponent from -100 to 100, and else rounded to 12 decimals.</source>
        <translation>스프레드시트의 ^처럼 값을 거듭제곱합니다. 지수가 -100부터 100까지의 정수이면 정확한 값이고, 그 밖에는 소수 12자리로 반올림합니다.</translation>
    </message>
    <message>
        <source>The value without its minus sign. Use it for how far apart two marks are.</source>
        <translation>음수 부호를 뺀 값입니다. 두 점수의 차이를 구할 때 씁니다.</translation>
    </message>
    <message>
        <source>The values of all the members, such as a school&apos;s pupils. Put it in a function such as sum() or mean(). With a condition, only those who meet it count.</source>
        <translation>학교의 학생처럼 모든 구성원의 값입니다. sum()이나 mean() 같은 함수 안에 씁니다. 조건을 적으면 조건에 맞는 구성원만 들어갑니다.</translation>
    </message>
    <message>
        <source>The whole key</source>
        <translation>정답표 전체</translation>
    </message>
    <message>
        <source>The whole key at once: ABDC…, 1. A 2. B…, or a row or a column of cells</source>
        <translation>정답을 한 번에: 31425…, 1. A 2. B…, 또는 셀의 행이나 열</translation>
    </message>
    <message>
        <source>The whole list</source>
        <translation>전체 명단</translation>
    </message>
    <message>
        <source>The whole years from one date to another, such as an age on a given day.</source>
        <translation>한 날짜부터 다른 날짜까지의 만 햇수입니다. 기준일의 만 나이를 구할 때 씁니다.</translation>
    </message>
    <message>
        <source>The withdrawn get this only if they are chosen one by one.</source>
        <translation>기권자는 한 명씩 직접 선택해야 이 문서를 받습니다.</translation>
    </message>
    <message>
        <source>Their commonest other answer: {answers}.</source>
        <translation>상위권이 가장 많이 고른 다른 답: {answers}.</translation>
    </message>
    <message>
        <source>Their share of those who are ranked</source>
        <translation>순위가 있는 인원 중 비율</translation>
    </message>
    <message>
        <source>There are no bands any more. Choose again whom this is for.</source>
        <translation>등급이 더 이상 없습니다. 대상을 다시 고르세요.</translation>
    </message>
    <message>
        <source>There are no ranks any more. Choose again whom this is for.</source>
        <translation>순위가 더 이상 없습니다. 대상을 다시 고르세요.</translation>
    </message>
    <message>
        <source>There are no teams any more. Choose again whom this is for.</source>
        <translation>팀이 더 이상 없습니다. 대상을 다시 고르세요.</translation>
    </message>
    <message>
        <source>There are no teams here, so there is no seat to decline.</source>
        <translation>여기에는 팀이 없어 포기할 자리가 없습니다.</translation>
    </message>
    <message>
        <source>There are no teams yet. Press “Add a team…” to select those at the top of the ranking.</source>
        <translation>아직 팀이 없습니다. 순위가 높은 참가자를 선발하려면 “팀 추가…”를 누르세요.</translation>
    </message>
    <message numerus="yes">
        <source>There are {n} more readings.</source>
        <translation>
            <numerusform>평가가 {n}건 더 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a file “{name}”.</source>
        <translation>“{name}” 파일이 이미 있습니다.</translation>
    </message>
    <message>
        <source>There is no band “{name}” any more. Choose again whom this is for.</source>
        <translation>“{name}” 등급이 더 이상 없습니다. 대상을 다시 고르세요.</translation>
    </message>
    <message>
        <source>There is no column of ids, so row numbers are used. They change when rows are added, removed or reordered.</source>
        <translation>번호 열이 없어 행 번호를 씁니다. 행을 추가, 삭제하거나 순서를 바꾸면 달라집니다.</translation>
    </message>
    <message>
        <source>There is no column “{name}”.</source>
        <translation>“{name}” 열이 없습니다.</translation>
    </message>
    <message>
        <source>There is no team “{name}” any more. Choose again whom this is for.</source>
        <translation>“{name}” 팀이 더 이상 없습니다. 대상을 다시 고르세요.</translation>
    </message>
    <message>
        <source>There is none for “{value}”.</source>
        <translation>“{value}”의 행은 없습니다.</translation>
    </message>
    <message>
        <source>There is nothing to make again until you save a file in Publish.</source>
        <translation>발표 창에서 파일을 저장한 뒤에야 다시 만들 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>These are tied for {n} free seats in “{team}”, and cannot all join.</source>
        <translation>
            <numerusform>“{team}”의 남은 {n}자리를 두고 동점이며, 모두를 선발할 수는 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>These bands keep the lines that were set for each group last time: {names}. Check them in the Charts tab.</source>
        <translation>다음 등급은 지난번에 그룹별로 정한 커트라인을 그대로 씁니다: {names}. 차트 탭에서 확인하세요.</translation>
    </message>
    <message>
        <source>These cells came from no file. Open the workbook that has the formulas.</source>
        <translation>이 셀들은 파일에서 읽은 것이 아닙니다. 수식이 있는 통합 문서를 여세요.</translation>
    </message>
    <message>
        <source>These figures are shown rounded. The mean is worked out from the unrounded ones.</source>
        <translation>이 수치는 반올림하여 표시한 것입니다. 평균은 반올림하지 않은 값으로 계산합니다.</translation>
    </message>
    <message>
        <source>These formulas will replace your rules, with any bands and teams. Your edits and withdrawals stay, and Undo brings the rules back.</source>
        <translation>이 수식이 등급과 팀을 포함한 지금의 규칙을 대신합니다. 수정과 기권은 그대로 남고, 실행 취소로 규칙을 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>These groups share their lines, so a line cannot be moved in one of them.</source>
        <translation>이 그룹들은 커트라인을 함께 쓰므로 한 그룹에서만 옮길 수 없습니다.</translation>
    </message>
    <message>
        <source>These lines come from formulas, which the Rules tab can change.</source>
        <translation>이 커트라인은 수식으로 정해지며 규칙 탭에서 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>These look-up tables are from last time: {names}. Check them, or add newer ones.</source>
        <translation>다음 참조표는 지난번 것입니다: {names}. 확인하거나 새 표를 추가하세요.</translation>
    </message>
    <message>
        <source>These marks do not count: {names}.</source>
        <translation>다음 점수는 반영되지 않습니다: {names}.</translation>
    </message>
    <message>
        <source>These teams are from earlier rules, and can no longer be changed.</source>
        <translation>이 팀은 이전 규칙으로 만든 것이어서 더는 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>These ticks choose what the template&apos;s report card shows.</source>
        <translation>여기서 선택한 항목이 서식의 성적표에 표시됩니다.</translation>
    </message>
    <message>
        <source>These words are no marks. Sums, means and counts pass over them.</source>
        <translation>이 낱말은 점수가 아닙니다. 합계, 평균, 개수에서 빠집니다.</translation>
    </message>
    <message>
        <source>They are the answer key</source>
        <translation>정답 행입니다</translation>
    </message>
    <message>
        <source>They gain: {names}.</source>
        <translation>가져오는 열: {names}.</translation>
    </message>
    <message>
        <source>They give up any seat, and keep their scores, rank and band.</source>
        <translation>자리만 내놓고 점수, 순위, 등급은 유지합니다.</translation>
    </message>
    <message>
        <source>This cannot be worked out: “{mark}” counts through “{column}”, whose formula only the sheet has.</source>
        <translation>계산할 수 없습니다. “{mark}” 값은 “{column}” 열을 거쳐 반영되는데, 그 수식은 시트에만 있습니다.</translation>
    </message>
    <message>
        <source>This changes “{name}”.</source>
        <translation>“{name}”의 결과가 바뀝니다.</translation>
    </message>
    <message>
        <source>This column holds numbers, so a word cannot be kept in it. To leave someone out of the ranking, withdraw them.</source>
        <translation>숫자 열이므로 글자는 유지할 수 없습니다. 순위에서 빼려면 기권 처리하세요.</translation>
    </message>
    <message>
        <source>This file differs from the one that “{name}” was set up for. Check each line.</source>
        <translation>이 파일은 “{name}”을(를) 설정할 때의 파일과 다릅니다. 각 줄을 확인하세요.</translation>
    </message>
    <message>
        <source>This file differs from your rules in {columns}. Your rules count for every file, and stay as they are. To use this file&apos;s formulas, open it alone.</source>
        <translation>이 파일과 규칙이 다른 열: {columns}. 규칙은 모든 파일에 적용되며 그대로 유지됩니다. 이 파일의 수식을 쓰려면 이 파일만 따로 여세요.</translation>
    </message>
    <message>
        <source>This is no .{suffix} file. Save it anew in Publish.</source>
        <translation>.{suffix} 파일이 아닙니다. 발표 창에서 새로 저장하세요.</translation>
    </message>
    <message>
        <source>This link is out of date. Search for the name.</source>
        <translation>더 이상 맞지 않는 링크입니다. 이름으로 검색하세요.</translation>
    </message>
    <message>
        <source>This order is a guess, as no rank over everyone was found.</source>
        <translation>전체 순위를 찾지 못해 이 순서는 추측한 것입니다.</translation>
    </message>
    <message>
        <source>This question is taken out, and counts for nobody.</source>
        <translation>이 문항은 채점에서 제외되었습니다.</translation>
    </message>
    <message>
        <source>This replaces the rules for the present teams: {names}.</source>
        <translation>현재 팀의 규칙을 대체합니다: {names}.</translation>
    </message>
    <message>
        <source>This sheet has formulas. Cutline can take them over, and check them.</source>
        <translation>이 시트에는 수식이 있습니다. Cutline이 수식을 가져오고 점검할 수 있습니다.</translation>
    </message>
    <message>
        <source>This template has no fields, so every copy will be the same. The Fields tab lists those that it can have.</source>
        <translation>이 서식 파일에는 필드가 없어 모든 문서의 내용이 같습니다. 넣을 수 있는 필드는 필드 탭에 있습니다.</translation>
    </message>
    <message>
        <source>This was for some of another list. Choose again whom it is for.</source>
        <translation>다른 명단의 일부를 대상으로 한 것입니다. 대상을 다시 선택하세요.</translation>
    </message>
    <message>
        <source>Those who declined</source>
        <translation>포기한 사람</translation>
    </message>
    <message>
        <source>Those who had a seat before a decline keep it.</source>
        <translation>포기 전에 자리를 받은 쪽은 그 자리를 유지합니다.</translation>
    </message>
    <message>
        <source>Those who tie for the last place are all listed.</source>
        <translation>마지막 순위의 동점자는 모두 포함됩니다.</translation>
    </message>
    <message>
        <source>Those whom you removed stay out: {who}.</source>
        <translation>삭제한 참가자는 계속 제외됩니다: {who}.</translation>
    </message>
    <message>
        <source>Those with a blank are not ranked.</source>
        <translation>빈칸이 있으면 순위에서 제외합니다.</translation>
    </message>
    <message>
        <source>Those with an empty cell are not ranked.</source>
        <translation>셀이 비어 있으면 순위에서 제외합니다.</translation>
    </message>
    <message>
        <source>Tick at least one column of marks.</source>
        <translation>점수 열을 하나 이상 선택하세요.</translation>
    </message>
    <message>
        <source>Tick the columns that hold the answers.</source>
        <translation>답이 든 열을 선택하세요.</translation>
    </message>
    <message>
        <source>Tick the readings that are of the other “{name}”.</source>
        <translation>다른 “{name}”의 평가를 선택하세요.</translation>
    </message>
    <message>
        <source>Tick the teams that share these seats.</source>
        <translation>이 자리를 함께 쓰는 팀을 선택하세요.</translation>
    </message>
    <message>
        <source>Ticked: {count}</source>
        <translation>선택함: {count}</translation>
    </message>
    <message>
        <source>Ticking “{column}” would help.</source>
        <translation>“{column}” 열을 선택하면 구별에 도움이 됩니다.</translation>
    </message>
    <message>
        <source>Tied on places {first} to {last} of its waiting list.</source>
        <translation>대기 {first}~{last}번에서 동점.</translation>
    </message>
    <message>
        <source>Times read</source>
        <translation>평가 횟수</translation>
    </message>
    <message>
        <source>Totals and averages</source>
        <translation>합계와 평균</translation>
    </message>
    <message>
        <source>Trying the marks</source>
        <translation>점수를 바꿔 보는 중</translation>
    </message>
    <message>
        <source>Trying the weights</source>
        <translation>가중치를 바꿔 보는 중</translation>
    </message>
    <message>
        <source>Turn marks into grades, such as A to E.</source>
        <translation>점수를 A~E 같은 등급으로 바꿉니다.</translation>
    </message>
    <message>
        <source>Turns a condition round: it holds where the condition does not.</source>
        <translation>조건을 뒤집습니다. 조건이 맞지 않을 때 참입니다.</translation>
    </message>
    <message>
        <source>Turns a mark into a grade. List the lines from the highest down, each with its grade, and end with the grade for those below all lines.</source>
        <translation>점수를 등급으로 바꿉니다. 기준점을 높은 것부터 등급과 함께 적고, 모든 기준점에 못 미칠 때의 등급을 마지막에 적습니다.</translation>
    </message>
    <message>
        <source>Turns a place into points. List the points for first place, second place and so on. Later places get 0.</source>
        <translation>등수를 점수로 바꿉니다. 1등, 2등 순으로 점수를 적습니다. 그보다 낮은 등수는 0점입니다.</translation>
    </message>
    <message>
        <source>Two people: tell them apart…</source>
        <translation>두 사람: 구분하기…</translation>
    </message>
    <message>
        <source>Type it in…</source>
        <translation>입력하기…</translation>
    </message>
    <message>
        <source>Use an earlier set-up…</source>
        <translation>이전 설정 사용…</translation>
    </message>
    <message>
        <source>Use in every publication</source>
        <translation>모든 발표물에 사용</translation>
    </message>
    <message>
        <source>Use my own Word file…</source>
        <translation>내 Word 파일 사용…</translation>
    </message>
    <message>
        <source>Use the formula&apos;s value for all</source>
        <translation>모두 수식의 값 사용</translation>
    </message>
    <message>
        <source>Use the formula&apos;s value for the rest</source>
        <translation>나머지는 수식의 값 사용</translation>
    </message>
    <message>
        <source>Use the formula&apos;s value: {value}</source>
        <translation>수식의 값 사용: {value}</translation>
    </message>
    <message>
        <source>Use the set-up of an earlier project</source>
        <translation>이전 프로젝트의 설정 사용</translation>
    </message>
    <message>
        <source>Use the set-up of an earlier project…</source>
        <translation>이전 프로젝트의 설정 사용…</translation>
    </message>
    <message>
        <source>Use the set-up of {name}</source>
        <translation>{name}의 설정 사용</translation>
    </message>
    <message>
        <source>Use the sheet&apos;s formulas</source>
        <translation>시트의 수식 사용</translation>
    </message>
    <message>
        <source>Use the sheet&apos;s formulas…</source>
        <translation>시트의 수식 사용…</translation>
    </message>
    <message>
        <source>Use the sheet&apos;s key</source>
        <translation>시트의 정답표 사용</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>사용하기</translation>
    </message>
    <message>
        <source>Use these formulas</source>
        <translation>이 수식 사용</translation>
    </message>
    <message>
        <source>Use this set-up</source>
        <translation>이 설정 사용</translation>
    </message>
    <message>
        <source>Use “{value}”</source>
        <translation>“{value}” 사용</translation>
    </message>
    <message>
        <source>Waiting lists</source>
        <translation>대기자 명단</translation>
    </message>
    <message>
        <source>Way of rounding</source>
        <translation>끝자리 처리 방법</translation>
    </message>
    <message>
        <source>We are pleased to offer you a place in “{team}”.</source>
        <translation>“{team}”에 배정되셨음을 알려 드립니다. 축하드립니다.</translation>
    </message>
    <message>
        <source>We are pleased to tell you that you have been selected for “{team}”.</source>
        <translation>“{team}”에 선발되셨음을 알려 드립니다. 진심으로 축하드립니다.</translation>
    </message>
    <message>
        <source>We are sorry that we cannot offer you a place at present.</source>
        <translation>아쉽게도 현재로서는 자리를 배정해 드리지 못하게 되었습니다.</translation>
    </message>
    <message>
        <source>We are sorry to tell you that you have not been selected this time.</source>
        <translation>아쉽게도 이번에는 선발되지 않으셨음을 알려 드립니다.</translation>
    </message>
    <message>
        <source>We are writing to let you know your result.</source>
        <translation>결과를 다음과 같이 알려 드립니다.</translation>
    </message>
    <message>
        <source>We confirm that you do not wish to take up a place.</source>
        <translation>자리를 포기하신 것으로 처리되었습니다.</translation>
    </message>
    <message>
        <source>We confirm that you have declined your place in “{team}”.</source>
        <translation>“{team}” 자리를 포기하신 것으로 처리되었습니다.</translation>
    </message>
    <message>
        <source>We confirm that you have declined your places in {teams}.</source>
        <translation>{teams} 자리를 포기하셨음을 확인합니다.</translation>
    </message>
    <message>
        <source>We confirm that your entry has been withdrawn.</source>
        <translation>기권으로 처리되었음을 알려 드립니다.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>웹 페이지</translation>
    </message>
    <message>
        <source>What a side scored in a match. Use it inside each() or members().</source>
        <translation>한 경기에서 얻은 점수입니다. each()나 members() 안에 씁니다.</translation>
    </message>
    <message>
        <source>What differs from last time</source>
        <translation>지난번과 다른 점</translation>
    </message>
    <message>
        <source>What do you want to do with this table?</source>
        <translation>이 표로 무엇을 하시겠습니까?</translation>
    </message>
    <message>
        <source>What is left over when the value is divided by the divisor.</source>
        <translation>값을 나누는 수로 나눈 나머지입니다.</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>잘못된 곳</translation>
    </message>
    <message>
        <source>What the other side scored in a match. Use it inside each() or members().</source>
        <translation>한 경기에서 상대가 얻은 점수입니다. each()나 members() 안에 씁니다.</translation>
    </message>
    <message>
        <source>What they are</source>
        <translation>순위 대상</translation>
    </message>
    <message>
        <source>What to set</source>
        <translation>설정할 항목</translation>
    </message>
    <message>
        <source>What you are saving needs the ending .{suffix}.</source>
        <translation>저장하려는 파일의 확장자는 .{suffix}입니다.</translation>
    </message>
    <message>
        <source>Where readers disagree</source>
        <translation>평가가 엇갈린 곳</translation>
    </message>
    <message>
        <source>Which one</source>
        <translation>대상 선택</translation>
    </message>
    <message>
        <source>Who counted</source>
        <translation>합산된 구성원</translation>
    </message>
    <message>
        <source>Who is in each team or class</source>
        <translation>팀·반별 명단</translation>
    </message>
    <message>
        <source>Who is read</source>
        <translation>평가받는 사람</translation>
    </message>
    <message>
        <source>Who moves</source>
        <translation>순위 변동</translation>
    </message>
    <message>
        <source>Who reads</source>
        <translation>평가하는 사람</translation>
    </message>
    <message>
        <source>Whoever declines gives up any seat but keeps their scores, rank and band, whereas Withdraw takes them out of the ranking, which can change the results of others.</source>
        <translation>자리를 포기하면 점수, 순위, 등급은 그대로 두고 자리만 내놓지만, 기권하면 순위에서 빠지므로 다른 참가자의 결과가 바뀔 수 있습니다.</translation>
    </message>
    <message>
        <source>Whoever has no row in {table} gets blanks.</source>
        <translation>{table}에 행이 없으면 빈칸이 됩니다.</translation>
    </message>
    <message>
        <source>Whoever wins the tie for a seat can change the result of “{name}”.</source>
        <translation>동점자 중 누가 자리를 받느냐에 따라 “{name}”의 결과가 바뀔 수 있습니다.</translation>
    </message>
    <message>
        <source>Whoever would be short of seats is given a team that they did not choose. As many as possible have a team that they chose, and as few seats as possible are unchosen.</source>
        <translation>자리가 모자라는 사람은 지망하지 않은 팀에 배정됩니다. 최대한 많은 사람이 지망한 팀을 받고, 지망하지 않은 자리는 최소로 합니다.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>최우수상</translation>
    </message>
    <message>
        <source>Winners and prize-winners</source>
        <translation>최우수상과 우수상</translation>
    </message>
    <message>
        <source>With a new seat: {who}.</source>
        <translation>새 자리를 받음: {who}.</translation>
    </message>
    <message>
        <source>With a row for each reading: how much higher this reader marks, judged by the other readers of the same applicants. It is negative for a harsh reader. Take it from the mark to even the readers out.</source>
        <translation>평가마다 한 행일 때, 같은 지원자를 본 다른 평가자들에 비추어 이 평가자가 얼마나 높게 주는지입니다. 엄격한 평가자는 음수입니다. 점수에서 빼면 평가자 편차가 보정됩니다.</translation>
    </message>
    <message>
        <source>With another rank or band: {who}.</source>
        <translation>순위나 등급이 바뀜: {who}.</translation>
    </message>
    <message>
        <source>With another score: {who}.</source>
        <translation>점수가 바뀜: {who}.</translation>
    </message>
    <message>
        <source>With no match</source>
        <translation>일치하는 행이 없을 때</translation>
    </message>
    <message numerus="yes">
        <source>With the formulas put right, {n} ranks change.</source>
        <translation>
            <numerusform>수식을 바로잡으면 {n}명의 순위가 바뀝니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Withdraw these too</source>
        <translation>이 행도 기권 처리</translation>
    </message>
    <message>
        <source>Withdrawn readings</source>
        <translation>제외된 심사</translation>
    </message>
    <message>
        <source>Withdrawn rows</source>
        <translation>제외된 행</translation>
    </message>
    <message>
        <source>Withdrawn, and so left out: {count}</source>
        <translation>기권하여 제외: {count}</translation>
    </message>
    <message>
        <source>Withdrawn, not counted</source>
        <translation>제외됨(반영 안 함)</translation>
    </message>
    <message>
        <source>Withdrew</source>
        <translation>기권</translation>
    </message>
    <message>
        <source>Withdrew or declined, and so left out: {count}</source>
        <translation>기권하거나 자리를 포기하여 제외: {count}</translation>
    </message>
    <message>
        <source>Within the top</source>
        <translation>상위</translation>
    </message>
    <message>
        <source>Within {group}</source>
        <translation>{group} 안에서</translation>
    </message>
    <message numerus="yes">
        <source>Within {n} steps</source>
        <translation>
            <numerusform>{n}단계 이내에서</numerusform>
        </translation>
    </message>
    <message>
        <source>Word document (DOCX)</source>
        <translation>Word 문서(DOCX)</translation>
    </message>
    <message>
        <source>Word documents</source>
        <translation>Word 문서</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>통합 문서</translation>
    </message>
    <message>
        <source>Worked out from</source>
        <translation>계산에 쓰는 값</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>하위</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>저장됨</translation>
    </message>
    <message>
        <source>Wrong: {questions}.</source>
        <translation>틀린 문항: {questions}.</translation>
    </message>
    <message>
        <source>You are on the waiting list. We will let you know if a place opens up for you.</source>
        <translation>현재 대기자 명단에 올라 있습니다. 자리가 나면 바로 연락드리겠습니다.</translation>
    </message>
    <message>
        <source>You edited the row {row}, which the file no longer has.</source>
        <translation>직접 고친 행({row})이 이제 파일에 없습니다.</translation>
    </message>
    <message>
        <source>You have been placed in {teams}.</source>
        <translation>{teams}에 배정되었습니다.</translation>
    </message>
    <message>
        <source>You have been placed in “{team}”.</source>
        <translation>“{team}”에 배정되었음을 알려 드립니다.</translation>
    </message>
    <message>
        <source>You have moved up to another team, and so need no place here.</source>
        <translation>상위 팀에 선발되셨으므로 이번 배정에서는 제외되었습니다.</translation>
    </message>
    <message>
        <source>You have no seat.</source>
        <translation>배정된 자리가 없습니다.</translation>
    </message>
    <message>
        <source>You have not been placed yet.</source>
        <translation>아직 배정되지 않았음을 알려 드립니다.</translation>
    </message>
    <message numerus="yes">
        <source>You withdrew all of {who}, and the file has {n} new rows for them.</source>
        <translation>
            <numerusform>{who}의 모든 행을 기권 처리했는데 파일에 새 행이 {n}개 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your choice holds for every group.</source>
        <translation>선택은 모든 그룹에 적용됩니다.</translation>
    </message>
    <message>
        <source>Your rules count, and not what {file} works out. The two may differ.</source>
        <translation>{file}의 계산 결과가 아니라 규칙이 적용됩니다. 둘은 다를 수 있습니다.</translation>
    </message>
    <message>
        <source>Your rules have these formulas already, and stay as they are.</source>
        <translation>규칙에 이미 이 수식이 있으므로 규칙은 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Yours sincerely,</source>
        <translation>감사합니다.</translation>
    </message>
    <message>
        <source>[{first}] and [{second}] are two ways of filling teams. Remove one.</source>
        <translation>[{first}]와(과) [{second}]은(는) 팀을 채우는 서로 다른 방식입니다. 하나를 지우세요.</translation>
    </message>
    <message>
        <source>a band needs “top”, “line” or “when”. Add one of them.</source>
        <translation>등급에는 “top”, “line” 또는 “when”이 필요합니다. 하나를 추가하세요.</translation>
    </message>
    <message>
        <source>a chart or SmartArt</source>
        <translation>차트나 SmartArt</translation>
    </message>
    <message>
        <source>a column for each team</source>
        <translation>팀마다 열 하나</translation>
    </message>
    <message>
        <source>a count of pages over several sections</source>
        <translation>여러 구역에 걸친 전체 쪽수</translation>
    </message>
    <message>
        <source>a count of places</source>
        <translation>인원</translation>
    </message>
    <message>
        <source>a countback of the best {first} of {rest}</source>
        <translation>{rest} 중 가장 좋은 {first}개의 카운트백</translation>
    </message>
    <message>
        <source>a decline has lapsed, as whoever made it is no longer in “{name}”.</source>
        <translation>포기한 대상이 더 이상 “{name}”에 없어 포기가 효력을 잃었습니다.</translation>
    </message>
    <message>
        <source>a field must end in the paragraph where it begins. Give each paragraph its own.</source>
        <translation>필드는 시작한 단락 안에서 끝나야 합니다. 단락마다 필드를 따로 두세요.</translation>
    </message>
    <message>
        <source>a fixed number</source>
        <translation>고정된 수</translation>
    </message>
    <message>
        <source>a formula has no ^. For x to the power of 2, write power(x, 2).</source>
        <translation>수식에는 ^가 없습니다. x의 2제곱은 power(x, 2)로 쓰세요.</translation>
    </message>
    <message>
        <source>a line for each group</source>
        <translation>그룹별 커트라인</translation>
    </message>
    <message>
        <source>a line is drawn on the first sort key, and “{key}” is not a number. Give the band a count, a share or a condition instead.</source>
        <translation>커트라인은 첫 번째 정렬 기준에 긋는데 “{key}”은(는) 숫자가 아닙니다. 대신 인원, 비율 또는 조건을 지정하세요.</translation>
    </message>
    <message>
        <source>a mark to reach</source>
        <translation>도달할 점수</translation>
    </message>
    <message>
        <source>a negative number can only be raised to a whole power</source>
        <translation>음수는 정수 지수로만 거듭제곱할 수 있습니다</translation>
    </message>
    <message>
        <source>a negative number has no square root</source>
        <translation>음수에는 제곱근이 없습니다</translation>
    </message>
    <message>
        <source>a panel needs an entrant for each value of one column: that of its applicants.</source>
        <translation>평가자를 지정하려면 지원자 열 하나의 값마다 항목이 하나씩 있어야 합니다.</translation>
    </message>
    <message>
        <source>a percentage</source>
        <translation>백분율</translation>
    </message>
    <message>
        <source>a rank is never rounded. Take this key out.</source>
        <translation>순위는 반올림하지 않습니다. 이 키를 지우세요.</translation>
    </message>
    <message>
        <source>a score needs one of “formula”, “weights”, “rank_by” and “answers”.</source>
        <translation>점수에는 “formula”, “weights”, “rank_by”, “answers” 중 하나가 필요합니다.</translation>
    </message>
    <message>
        <source>a share of the top, in %</source>
        <translation>상위 비율(%)</translation>
    </message>
    <message>
        <source>a split makes its own teams. Remove [[team]].</source>
        <translation>나누기는 스스로 팀을 만듭니다. [[team]]을 지우세요.</translation>
    </message>
    <message>
        <source>a spreadsheet takes the * or ? in “{text}” for any letters</source>
        <translation>스프레드시트는 “{text}”의 *나 ?를 임의의 글자로 봅니다</translation>
    </message>
    <message>
        <source>a template may have no macros, controls or embedded files. Take them out, and save it as a plain Word Document (.docx).</source>
        <translation>서식 파일에는 매크로, 컨트롤, 포함된 파일이 없어야 합니다. 이를 빼고 일반 Word 문서(.docx)로 저장하세요.</translation>
    </message>
    <message>
        <source>a template with {what} cannot be repeated in one document. Make a file for each.</source>
        <translation>{what}이(가) 있는 서식 파일은 한 문서 안에서 반복할 수 없습니다. 한 사람에 한 파일씩 만드세요.</translation>
    </message>
    <message>
        <source>abs(value)</source>
        <translation>abs(값)</translation>
    </message>
    <message>
        <source>add at least one sort key, such as &quot;total desc&quot;.</source>
        <translation>&quot;total desc&quot; 같은 정렬 기준을 하나 이상 추가하세요.</translation>
    </message>
    <message>
        <source>all its decimals</source>
        <translation>모든 소수 자리</translation>
    </message>
    <message>
        <source>all of them get it</source>
        <translation>모두 받음</translation>
    </message>
    <message>
        <source>all who are ranked</source>
        <translation>순위에 든 모든 사람</translation>
    </message>
    <message>
        <source>also headed</source>
        <translation>다른 머리글</translation>
    </message>
    <message>
        <source>among</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>an applicant has more than {limit} readings, which is too many to even out.</source>
        <translation>평가가 {limit}건을 넘는 지원자가 있어 보정할 수 없습니다.</translation>
    </message>
    <message>
        <source>and</source>
        <translation>그리고</translation>
    </message>
    <message>
        <source>and name each by</source>
        <translation>이름 열:</translation>
    </message>
    <message>
        <source>and shown as</source>
        <translation>표시 형식</translation>
    </message>
    <message>
        <source>and the result is</source>
        <translation>결과는</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>외 {count}명</translation>
    </message>
    <message numerus="yes">
        <source>and {n} more</source>
        <translation>
            <numerusform>외 {n}개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and {n} more faults</source>
        <translation>
            <numerusform>그 외 오류 {n}개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and {n} more warnings like this</source>
        <translation>
            <numerusform>그 외 비슷한 경고 {n}개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and {n} rarer answers</source>
        <translation>
            <numerusform>그 밖의 드문 답 {n}개</numerusform>
        </translation>
    </message>
    <message>
        <source>another</source>
        <translation>다른 상대</translation>
    </message>
    <message>
        <source>another candidate</source>
        <translation>다른 참가자</translation>
    </message>
    <message>
        <source>any file</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>as above</source>
        <translation>위 설정대로</translation>
    </message>
    <message>
        <source>as in a dictionary</source>
        <translation>사전순</translation>
    </message>
    <message>
        <source>as in “{column}”</source>
        <translation>“{column}” 열의 값</translation>
    </message>
    <message>
        <source>as the rules say</source>
        <translation>규칙에 정한 대로</translation>
    </message>
    <message>
        <source>ask me</source>
        <translation>직접 결정</translation>
    </message>
    <message>
        <source>at least {count}</source>
        <translation>최소 {count}명</translation>
    </message>
    <message>
        <source>at least {line}</source>
        <translation>{line} 이상</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <translation>최대 {count}명</translation>
    </message>
    <message>
        <source>at most {line}</source>
        <translation>{line} 이하</translation>
    </message>
    <message>
        <source>band()</source>
        <translation>band()</translation>
    </message>
    <message>
        <source>beside “sides”, name one column of results such as 2-1, or one for each side.</source>
        <translation>“sides”와 함께 2-1 같은 결과 열 하나, 또는 양 팀의 열을 하나씩 지정하세요.</translation>
    </message>
    <message>
        <source>best_first(how many, values…)</source>
        <translation>best_first(개수, 값…)</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>blank()</source>
        <translation>blank()</translation>
    </message>
    <message>
        <source>bracketed(races…)</source>
        <translation>bracketed(경주…)</translation>
    </message>
    <message>
        <source>by character code (Z before a)</source>
        <translation>문자 코드순(Z가 a보다 먼저)</translation>
    </message>
    <message>
        <source>by merit</source>
        <translation>성적순으로</translation>
    </message>
    <message>
        <source>by wishes alone</source>
        <translation>지망만으로</translation>
    </message>
    <message>
        <source>by {what}: {steps}</source>
        <translation>{what} 기준: {steps}</translation>
    </message>
    <message>
        <source>by {what}: {steps}, or else {last}</source>
        <translation>{what} 기준 {steps}, 그 밖에는 {last}</translation>
    </message>
    <message>
        <source>candidates()</source>
        <translation>candidates()</translation>
    </message>
    <message>
        <source>cannot be read: {reason}.</source>
        <translation>읽을 수 없습니다: {reason}.</translation>
    </message>
    <message>
        <source>cannot be written: {reason}. Nothing was changed.</source>
        <translation>쓸 수 없습니다: {reason}. 아무것도 변경되지 않았습니다.</translation>
    </message>
    <message>
        <source>carrying along</source>
        <translation>함께 가져올 열</translation>
    </message>
    <message>
        <source>ceil(value)</source>
        <translation>ceil(값)</translation>
    </message>
    <message>
        <source>cell {cell} holds “{value}”, which the rules would not read as the sheet does</source>
        <translation>{cell} 셀의 “{value}” 값을 규칙은 시트와 다르게 읽습니다</translation>
    </message>
    <message>
        <source>cell {cell} of the sheet “{sheet}” would have more text than Excel holds (32,767 characters). Shorten “{text}”, leave its column out, or use CSV.</source>
        <translation>“{sheet}” 시트의 {cell} 셀이 Excel이 담을 수 있는 길이(32,767자)를 넘습니다. “{text}” 내용을 줄이거나, 그 열을 빼거나, CSV를 사용하세요.</translation>
    </message>
    <message>
        <source>close calls are about who gets a band or a team, and these rules have neither.</source>
        <translation>아슬아슬한 점수는 누가 등급을 받거나 팀에 드는지에 관한 것인데, 이 규칙에는 둘 다 없습니다.</translation>
    </message>
    <message>
        <source>close calls are found for bands and for teams that are filled from the top, but these rules have [{way}].</source>
        <translation>아슬아슬한 점수는 등급과 상위부터 채우는 팀에 대해서만 찾을 수 있는데, 이 규칙에는 [{way}]이(가) 있습니다.</translation>
    </message>
    <message>
        <source>conceded()</source>
        <translation>conceded()</translation>
    </message>
    <message>
        <source>contains(text, part)</source>
        <translation>contains(텍스트, 부분)</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>count(values…)</source>
        <translation>count(값…)</translation>
    </message>
    <message>
        <source>countback(values…, depth)</source>
        <translation>countback(값…, 비교할 개수)</translation>
    </message>
    <message>
        <source>counted text has no header, so the rules must list its fields as [[column]].</source>
        <translation>인원수로 시작하는 텍스트에는 머리글이 없으므로 규칙에 필드를 [[column]]으로 나열해야 합니다.</translation>
    </message>
    <message>
        <source>countif(values…, test)</source>
        <translation>countif(값…, 조건)</translation>
    </message>
    <message>
        <source>counts as</source>
        <translation>환산값:</translation>
    </message>
    <message>
        <source>counts as zero</source>
        <translation>0으로 계산</translation>
    </message>
    <message>
        <source>date_format needs type = &quot;date&quot;.</source>
        <translation>date_format에는 type = &quot;date&quot;가 필요합니다.</translation>
    </message>
    <message>
        <source>dates</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>decided by {key}</source>
        <translation>{key} 기준으로 결정</translation>
    </message>
    <message>
        <source>declines have left these teams under their minimum: {teams}. Their members keep their seats. To place everyone anew, withdraw those who declined.</source>
        <translation>포기로 인해 다음 팀이 최소 인원에 못 미칩니다: {teams}. 팀원의 자리는 유지됩니다. 모두 다시 배정하려면 포기한 사람을 기권 처리하세요.</translation>
    </message>
    <message>
        <source>down by {amount}</source>
        <translation>{amount} 내려가면</translation>
    </message>
    <message>
        <source>down, toward zero</source>
        <translation>버림(0에 가까운 쪽으로)</translation>
    </message>
    <message>
        <source>draw lots</source>
        <translation>추첨</translation>
    </message>
    <message>
        <source>each of its cells reads a different row that is not its own, as in a running total, or where a $ is missing</source>
        <translation>누계를 구하거나 $가 빠졌을 때처럼 셀마다 자기 행이 아닌 서로 다른 행을 참조합니다</translation>
    </message>
    <message>
        <source>each of {names}</source>
        <translation>{names} 각각</translation>
    </message>
    <message>
        <source>each() and members() belong in a standing that is drawn from another.</source>
        <translation>each()와 members()는 다른 순위표에서 만든 순위표에서만 씁니다.</translation>
    </message>
    <message>
        <source>each() can only stand in a function of several values, as in sum(each(x)).</source>
        <translation>each()는 sum(each(x))처럼 여러 값을 받는 함수 안에서만 씁니다.</translation>
    </message>
    <message>
        <source>each(value, condition)</source>
        <translation>each(값, 조건)</translation>
    </message>
    <message>
        <source>empty cells</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>en</source>
        <translation>ko</translation>
    </message>
    <message>
        <source>endnotes</source>
        <translation>미주</translation>
    </message>
    <message>
        <source>entrants()</source>
        <translation>entrants()</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>같음</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>모두</translation>
    </message>
    <message numerus="yes">
        <source>fewer than {n} seats for {who}.</source>
        <translation>
            <numerusform>자리가 {n}개보다 적은 사람: {who}.</numerusform>
        </translation>
    </message>
    <message>
        <source>file {number}</source>
        <translation>{number}번 파일</translation>
    </message>
    <message>
        <source>finding every close call would take too long: these rules need a new ranking for each value that is tried, and that comes to over {limit} candidates in all. Try fewer steps, or fewer candidates.</source>
        <translation>아슬아슬한 점수를 모두 찾으려면 너무 오래 걸립니다. 이 규칙에서는 값을 하나 시험할 때마다 순위를 새로 매겨야 하고, 모두 합하면 참가자 {limit}명이 넘습니다. 단계 수나 참가자 수를 줄이세요.</translation>
    </message>
    <message>
        <source>floor(value)</source>
        <translation>floor(값)</translation>
    </message>
    <message>
        <source>for a figure of some candidates, use group_sum(), group_count() or group_mean() in a score with “within” and “among”, or each() and members() in a standing.</source>
        <translation>일부 참가자의 집계는 “within”과 “among”이 있는 점수에서 group_sum(), group_count(), group_mean()을 쓰거나, 순위표에서 each()와 members()를 쓰세요.</translation>
    </message>
    <message>
        <source>formulas can be taken only from a sheet that has a row for each candidate.</source>
        <translation>수식은 참가자마다 한 행인 시트에서만 가져올 수 있습니다.</translation>
    </message>
    <message>
        <source>formulas can be taken only from an XLSX or ODS workbook. If this file has any, save it as one of these.</source>
        <translation>수식은 XLSX나 ODS 통합 문서에서만 가져올 수 있습니다. 이 파일에 수식이 있으면 둘 중 하나로 저장하세요.</translation>
    </message>
    <message>
        <source>formulas cannot be taken from lists that stand side by side. Give each list a sheet of its own.</source>
        <translation>나란히 놓인 명단에서는 수식을 가져올 수 없습니다. 명단마다 시트를 따로 만드세요.</translation>
    </message>
    <message>
        <source>from {least} to {most}</source>
        <translation>{least}~{most}</translation>
    </message>
    <message>
        <source>from “{name}”</source>
        <translation>“{name}”에 따름</translation>
    </message>
    <message>
        <source>gets</source>
        <translation>이상이면</translation>
    </message>
    <message>
        <source>give either the “columns” of choices, or grid = true.</source>
        <translation>지망의 “columns”와 grid = true 중 하나를 지정하세요.</translation>
    </message>
    <message>
        <source>give either “candidate” or “team”.</source>
        <translation>“candidate”와 “team” 중 하나만 지정하세요.</translation>
    </message>
    <message>
        <source>give the teams&apos; names, or a number up to {limit}.</source>
        <translation>팀 이름이나 {limit} 이하의 수를 적으세요.</translation>
    </message>
    <message>
        <source>go to those who are short</source>
        <translation>자리가 모자란 사람에게 배정</translation>
    </message>
    <message>
        <source>group_count(value)</source>
        <translation>group_count(값)</translation>
    </message>
    <message>
        <source>group_max(value)</source>
        <translation>group_max(값)</translation>
    </message>
    <message>
        <source>group_mean(value)</source>
        <translation>group_mean(값)</translation>
    </message>
    <message>
        <source>group_median(value)</source>
        <translation>group_median(값)</translation>
    </message>
    <message>
        <source>group_min(value)</source>
        <translation>group_min(값)</translation>
    </message>
    <message>
        <source>group_stdev(value)</source>
        <translation>group_stdev(값)</translation>
    </message>
    <message>
        <source>group_sum(value)</source>
        <translation>group_sum(값)</translation>
    </message>
    <message>
        <source>harsher</source>
        <translation>엄격함</translation>
    </message>
    <message>
        <source>head_to_head() belongs in the order of a standing with “sides”.</source>
        <translation>head_to_head()는 “sides”가 있는 순위표의 order에서만 씁니다.</translation>
    </message>
    <message>
        <source>head_to_head(scores…)</source>
        <translation>head_to_head(점수…)</translation>
    </message>
    <message>
        <source>higher: no change</source>
        <translation>높여도 그대로</translation>
    </message>
    <message>
        <source>highest first</source>
        <translation>높은 순</translation>
    </message>
    <message>
        <source>how many are given of {all}</source>
        <translation>{all} 중 값이 있는 개수</translation>
    </message>
    <message>
        <source>how many are in brackets of {all}</source>
        <translation>{all} 중 괄호 안에 적힌 개수</translation>
    </message>
    <message>
        <source>how many of the group have {first}</source>
        <translation>그룹에서 {first} 값이 있는 인원</translation>
    </message>
    <message>
        <source>how much higher the reader marks than the other readers of the same applicants</source>
        <translation>같은 지원자를 본 다른 평가자들보다 그 평가자가 높게 주는 정도</translation>
    </message>
    <message>
        <source>if</source>
        <translation>조건:</translation>
    </message>
    <message>
        <source>if(condition, then, otherwise)</source>
        <translation>if(조건, 참일 때, 거짓일 때)</translation>
    </message>
    <message>
        <source>ifs(condition, value, …, otherwise)</source>
        <translation>ifs(조건, 값, …, 그 밖의 값)</translation>
    </message>
    <message>
        <source>in the endnotes</source>
        <translation>미주</translation>
    </message>
    <message>
        <source>in the footer</source>
        <translation>바닥글</translation>
    </message>
    <message>
        <source>in the footnotes</source>
        <translation>각주</translation>
    </message>
    <message>
        <source>in the header</source>
        <translation>머리글</translation>
    </message>
    <message>
        <source>in the text</source>
        <translation>본문</translation>
    </message>
    <message>
        <source>is</source>
        <translation>=</translation>
    </message>
    <message>
        <source>is a fault</source>
        <translation>오류로 처리</translation>
    </message>
    <message>
        <source>is a rank</source>
        <translation>은(는) 순위</translation>
    </message>
    <message>
        <source>is a rank in the order of this standing</source>
        <translation>이 순위표의 순서를 따르는 순위</translation>
    </message>
    <message>
        <source>is a weighted percentage of</source>
        <translation>은(는) 다음의 가중 백분율</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>초과</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>이상</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>이하</translation>
    </message>
    <message>
        <source>is awarded to</source>
        <translation>다음 수상자에게 수여합니다</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>미만</translation>
    </message>
    <message>
        <source>is blank</source>
        <translation>비어 있음</translation>
    </message>
    <message>
        <source>is filled in</source>
        <translation>값이 있음</translation>
    </message>
    <message>
        <source>is left out</source>
        <translation>계산에서 제외</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>같지 않음</translation>
    </message>
    <message>
        <source>isblank(value)</source>
        <translation>isblank(값)</translation>
    </message>
    <message>
        <source>it asks which of two texts comes first</source>
        <translation>두 텍스트 중 어느 것이 앞서는지 따집니다</translation>
    </message>
    <message>
        <source>it builds a range from other ranges or formulas</source>
        <translation>다른 범위나 수식으로 범위를 만듭니다</translation>
    </message>
    <message>
        <source>it could be the answer key</source>
        <translation>정답표일 수 있음</translation>
    </message>
    <message>
        <source>it divides by zero</source>
        <translation>0으로 나누게 됩니다</translation>
    </message>
    <message>
        <source>it gives the correct answers</source>
        <translation>정답이 적혀 있음</translation>
    </message>
    <message>
        <source>it has no line for this group</source>
        <translation>이 그룹에는 커트라인이 없음</translation>
    </message>
    <message>
        <source>it has no line for this group yet</source>
        <translation>이 그룹의 커트라인이 아직 없습니다</translation>
    </message>
    <message>
        <source>it has too many digits to stay unrounded</source>
        <translation>반올림하지 않고 두기에는 자릿수가 너무 많습니다</translation>
    </message>
    <message>
        <source>it holds for nobody</source>
        <translation>충족하는 참가자가 없음</translation>
    </message>
    <message>
        <source>it is a fault</source>
        <translation>오류입니다</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>폴더입니다</translation>
    </message>
    <message>
        <source>it is above the maximum, {limit}. {how}</source>
        <translation>최댓값({limit})보다 큽니다. {how}</translation>
    </message>
    <message>
        <source>it is an array formula, which fills several cells at once</source>
        <translation>여러 셀을 한꺼번에 채우는 배열 수식입니다</translation>
    </message>
    <message>
        <source>it is below the minimum, {limit}. {how}</source>
        <translation>최솟값({limit})보다 작습니다. {how}</translation>
    </message>
    <message>
        <source>it is empty, so nothing can be looked up in {table}.</source>
        <translation>비어 있어서 {table}에서 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>it is given group by group, so the ranking must be in groups by exactly one column.</source>
        <translation>그룹별로 지정되어 있으므로 정확히 한 열로 그룹을 나누어 순위를 매겨야 합니다.</translation>
    </message>
    <message>
        <source>it is hidden in the sheet</source>
        <translation>시트에서 숨겨져 있음</translation>
    </message>
    <message>
        <source>it is not so that {first}</source>
        <translation>({first})에 해당하지 않음</translation>
    </message>
    <message>
        <source>it is too long, or too deeply nested</source>
        <translation>너무 길거나 너무 깊이 중첩되어 있습니다</translation>
    </message>
    <message>
        <source>it joins texts with &amp;</source>
        <translation>&amp;로 텍스트를 이어 붙입니다</translation>
    </message>
    <message>
        <source>it mixes numbers and text</source>
        <translation>숫자와 텍스트를 섞어 씁니다</translation>
    </message>
    <message>
        <source>it must be a whole number.</source>
        <translation>정수여야 합니다.</translation>
    </message>
    <message>
        <source>it needs a reason.</source>
        <translation>사유가 필요합니다.</translation>
    </message>
    <message>
        <source>it numbers the columns</source>
        <translation>열 번호를 나타냄</translation>
    </message>
    <message>
        <source>it reads a range that runs through several sheets</source>
        <translation>여러 시트에 걸친 범위를 참조합니다</translation>
    </message>
    <message>
        <source>it reads another file</source>
        <translation>다른 파일을 참조합니다</translation>
    </message>
    <message>
        <source>it reads the column “{name}”, which was removed</source>
        <translation>삭제된 “{name}” 열을 참조합니다</translation>
    </message>
    <message>
        <source>it reads the error {error}</source>
        <translation>{error} 오류를 읽습니다</translation>
    </message>
    <message>
        <source>it reads {cells}, which is neither the candidate&apos;s own row nor a whole column</source>
        <translation>참가자 자신의 행도 열 전체도 아닌 {cells} 범위를 읽습니다</translation>
    </message>
    <message>
        <source>it refers to cells that were deleted (#REF!)</source>
        <translation>삭제된 셀을 참조합니다(#REF!)</translation>
    </message>
    <message>
        <source>it repeats the header</source>
        <translation>머리글을 반복함</translation>
    </message>
    <message>
        <source>it repeats the title</source>
        <translation>제목을 반복함</translation>
    </message>
    <message>
        <source>it works with a whole list where one value belongs</source>
        <translation>값 하나가 올 자리에 목록 전체를 씁니다</translation>
    </message>
    <message>
        <source>its condition</source>
        <translation>자체 조건</translation>
    </message>
    <message>
        <source>its day and month are in another order than the column&apos;s. Retype it, or set date_format.</source>
        <translation>일과 월의 순서가 열의 형식과 다릅니다. 다시 입력하거나 date_format을 설정하세요.</translation>
    </message>
    <message>
        <source>its decimal mark is not the column&apos;s. Retype it, or check decimal_mark in the rules.</source>
        <translation>소수점 기호가 열의 형식과 다릅니다. 다시 입력하거나 규칙의 decimal_mark를 확인하세요.</translation>
    </message>
    <message>
        <source>its range ends at each candidate&apos;s own row, so the order of the rows counts</source>
        <translation>범위가 각 참가자의 행에서 끝나므로 행의 순서에 따라 값이 달라집니다</translation>
    </message>
    <message>
        <source>its rule cannot be used ({fault})</source>
        <translation>그 규칙을 쓸 수 없습니다({fault})</translation>
    </message>
    <message>
        <source>its scale is not sorted, so the sheet&apos;s answers are a matter of luck</source>
        <translation>등급표가 정렬되어 있지 않아 시트의 답이 우연에 달려 있습니다</translation>
    </message>
    <message>
        <source>its unit or denominator is not that of the other cells. Write them all alike.</source>
        <translation>단위나 분모가 다른 칸과 다릅니다. 모두 같게 적으세요.</translation>
    </message>
    <message>
        <source>its {function} searches a list of records elsewhere</source>
        <translation>{function} 함수가 다른 곳의 기록 목록을 뒤집니다</translation>
    </message>
    <message>
        <source>last_first(values…)</source>
        <translation>last_first(값…)</translation>
    </message>
    <message>
        <source>leaves the candidate unranked</source>
        <translation>참가자를 순위에서 제외</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>제외</translation>
    </message>
    <message>
        <source>left out, wherever a formula does not say otherwise</source>
        <translation>수식에서 달리 정하지 않으면 제외</translation>
    </message>
    <message>
        <source>leniency(mark, reader, applicant)</source>
        <translation>leniency(점수, 평가자, 지원자)</translation>
    </message>
    <message>
        <source>level on every sort key</source>
        <translation>모든 정렬 기준에서 같음</translation>
    </message>
    <message>
        <source>level on {keys}, then {difference}</source>
        <translation>{keys} 값은 같고, {difference}</translation>
    </message>
    <message>
        <source>lot(seed)</source>
        <translation>lot(시드)</translation>
    </message>
    <message>
        <source>lower: no change</source>
        <translation>낮춰도 그대로</translation>
    </message>
    <message>
        <source>lowest first</source>
        <translation>낮은 순</translation>
    </message>
    <message>
        <source>marks the questions {range}</source>
        <translation>문항 {range} 채점</translation>
    </message>
    <message numerus="yes">
        <source>marks {n} questions</source>
        <translation>
            <numerusform>{n}개 문항 채점</numerusform>
        </translation>
    </message>
    <message>
        <source>max(values…)</source>
        <translation>max(값…)</translation>
    </message>
    <message>
        <source>mean(values…)</source>
        <translation>mean(값…)</translation>
    </message>
    <message>
        <source>median(values…)</source>
        <translation>median(값…)</translation>
    </message>
    <message>
        <source>member</source>
        <translation>구성원</translation>
    </message>
    <message>
        <source>members(condition)</source>
        <translation>members(조건)</translation>
    </message>
    <message>
        <source>min is above max.</source>
        <translation>min이 max보다 큽니다.</translation>
    </message>
    <message>
        <source>min(values…)</source>
        <translation>min(값…)</translation>
    </message>
    <message>
        <source>mod(value, divisor)</source>
        <translation>mod(값, 나누는 수)</translation>
    </message>
    <message>
        <source>more lenient</source>
        <translation>후함</translation>
    </message>
    <message>
        <source>more seats are reserved than the team has.</source>
        <translation>할당한 자리가 팀의 정원보다 많습니다.</translation>
    </message>
    <message>
        <source>must be a count of places such as 3, or a share from &quot;0%&quot; to &quot;100%&quot;.</source>
        <translation>3과 같은 인원수이거나 &quot;0%&quot;부터 &quot;100%&quot;까지의 비율이어야 합니다.</translation>
    </message>
    <message>
        <source>must be a list of tables, written as [[{key}]].</source>
        <translation>[[{key}]] 형식으로 쓴 테이블 목록이어야 합니다.</translation>
    </message>
    <message>
        <source>must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>[&quot;a&quot;, &quot;b&quot;] 같은 텍스트 목록이어야 합니다.</translation>
    </message>
    <message>
        <source>must be a number of at most {limit} digits.</source>
        <translation>{limit}자리 이하의 숫자여야 합니다.</translation>
    </message>
    <message>
        <source>must be a number such as 46, a time such as &quot;4:30&quot;, or a percentage (&quot;85%&quot;).</source>
        <translation>46과 같은 숫자, &quot;4:30&quot;과 같은 시간 또는 백분율(&quot;85%&quot;)이어야 합니다.</translation>
    </message>
    <message>
        <source>must be a table, written as [{key}].</source>
        <translation>[{key}] 형식으로 쓴 테이블이어야 합니다.</translation>
    </message>
    <message>
        <source>must be a whole number from {least} to {most}.</source>
        <translation>{least}부터 {most}까지의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>must be a whole number. Only a team that is filled from the top can take its seats from a column.</source>
        <translation>정수여야 합니다. 순위 위에서부터 채우는 팀만 정원을 열에서 가져올 수 있습니다.</translation>
    </message>
    <message>
        <source>must be above 0.</source>
        <translation>0보다 커야 합니다.</translation>
    </message>
    <message>
        <source>must be one of {choices}.</source>
        <translation>{choices} 중 하나여야 합니다.</translation>
    </message>
    <message>
        <source>must be text, in quotes.</source>
        <translation>따옴표로 묶은 텍스트여야 합니다.</translation>
    </message>
    <message>
        <source>must be true or false.</source>
        <translation>true 또는 false여야 합니다.</translation>
    </message>
    <message>
        <source>must have a day, a month and a year, as %d/%m/%Y has.</source>
        <translation>%d/%m/%Y처럼 일, 월, 연도가 모두 있어야 합니다.</translation>
    </message>
    <message>
        <source>must not be below 0.</source>
        <translation>0보다 작을 수 없습니다.</translation>
    </message>
    <message>
        <source>must not be empty.</source>
        <translation>비워 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>must not be more than the decimals that the score is rounded to.</source>
        <translation>점수를 반올림하는 소수 자릿수보다 클 수 없습니다.</translation>
    </message>
    <message>
        <source>name the teams that share these seats.</source>
        <translation>이 자리를 함께 쓰는 팀을 적으세요.</translation>
    </message>
    <message>
        <source>name the two columns that hold the sides.</source>
        <translation>양 팀이 적힌 두 열을 지정하세요.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>무응답</translation>
    </message>
    <message>
        <source>no built-in rule fits this header. Name the rules with --rules.</source>
        <translation>이 머리글에 맞는 내장 규칙이 없습니다. --rules로 규칙을 지정하세요.</translation>
    </message>
    <message>
        <source>no choice of candidates meets the quotas of {team}. Relax a quota, or check the cells that it counts.</source>
        <translation>어떤 참가자 조합으로도 {team}의 할당 조건을 충족할 수 없습니다. 할당 조건을 완화하거나 집계에 쓰이는 셀을 확인하세요.</translation>
    </message>
    <message>
        <source>no column has a formula in most of the candidates&apos; rows.</source>
        <translation>참가자 행 대부분에 수식이 있는 열이 없습니다.</translation>
    </message>
    <message>
        <source>no file is called “{name}”. {hint}</source>
        <translation>“{name}” 파일이 없습니다. {hint}</translation>
    </message>
    <message>
        <source>no file or sheet is called “{name}”. Add the look-up table. {hint}</source>
        <translation>이름이 “{name}”인 파일이나 시트가 없습니다. 참조표를 추가하세요. {hint}</translation>
    </message>
    <message>
        <source>no one formula is in more than half of its cells</source>
        <translation>셀의 절반 넘게 공통으로 쓰인 수식이 없습니다</translation>
    </message>
    <message>
        <source>no row can be read. Check the quotes in the first line.</source>
        <translation>읽을 수 있는 행이 없습니다. 첫 줄의 따옴표를 확인하세요.</translation>
    </message>
    <message>
        <source>no row of {table} matches.</source>
        <translation>{table}에 일치하는 행이 없습니다.</translation>
    </message>
    <message>
        <source>no seat for {who}.</source>
        <translation>자리가 없는 사람: {who}.</translation>
    </message>
    <message>
        <source>no slot</source>
        <translation>시간대 없음</translation>
    </message>
    <message>
        <source>no. {number}</source>
        <translation>{number}번</translation>
    </message>
    <message>
        <source>nobody is called “{name}”, so this wish is left out. {hint}</source>
        <translation>“{name}”(이)라는 사람이 없어 이 희망은 제외합니다. {hint}</translation>
    </message>
    <message>
        <source>nobody meets this condition.</source>
        <translation>이 조건을 충족하는 대상이 없습니다.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>none of them gets it</source>
        <translation>아무도 받지 않음</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>지망 외</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>미기재</translation>
    </message>
    <message>
        <source>not(condition)</source>
        <translation>not(조건)</translation>
    </message>
    <message>
        <source>nothing in its list matches</source>
        <translation>목록에 맞는 것이 없습니다</translation>
    </message>
    <message>
        <source>nothing in its table can match</source>
        <translation>표에 맞을 수 있는 것이 없습니다</translation>
    </message>
    <message>
        <source>nothing says what “{name}” is out of: give the column a max</source>
        <translation>“{name}”의 만점을 알 수 없습니다. 열에 max를 지정하세요</translation>
    </message>
    <message>
        <source>nothing was written, as --strict treats a warning as a fault.</source>
        <translation>--strict는 경고를 오류로 취급하므로 아무것도 출력하지 않았습니다.</translation>
    </message>
    <message>
        <source>numbered 1, 2, 3…</source>
        <translation>1, 2, 3… 번호 붙은 열</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>열 하나</translation>
    </message>
    <message>
        <source>one document may hold {count} copies and {size} MiB of text. Make a file for each.</source>
        <translation>한 문서에는 {count}부, 텍스트 {size} MiB까지 담을 수 있습니다. 한 사람에 한 파일씩 만드세요.</translation>
    </message>
    <message>
        <source>only a band with “top” can have a tie across its last place.</source>
        <translation>“top”이 있는 등급만 마지막 자리에 동점이 걸칠 수 있습니다.</translation>
    </message>
    <message>
        <source>only a cell of the roster&apos;s own standing can be varied.</source>
        <translation>명단 자체의 순위표에 있는 칸만 바꿔 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>only a number column can have min and max.</source>
        <translation>min과 max는 숫자 열에만 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>only one of the roster&apos;s own scores with a formula can have this.</source>
        <translation>명단 자체의 점수 중 수식이 있는 것에만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>only one project can be opened at a time.</source>
        <translation>프로젝트는 한 번에 하나만 열 수 있습니다.</translation>
    </message>
    <message>
        <source>only where it is shown</source>
        <translation>표시할 때만 반올림</translation>
    </message>
    <message>
        <source>opponent(score)</source>
        <translation>opponent(점수)</translation>
    </message>
    <message>
        <source>or</source>
        <translation>또는</translation>
    </message>
    <message>
        <source>or a grid with a column for each team</source>
        <translation>또는 팀마다 열이 있는 격자</translation>
    </message>
    <message>
        <source>or else {last}</source>
        <translation>그 밖에는 {last}</translation>
    </message>
    <message>
        <source>otherwise {outcome}</source>
        <translation>그 밖에는 {outcome}</translation>
    </message>
    <message>
        <source>out of</source>
        <translation>만점</translation>
    </message>
    <message>
        <source>per</source>
        <translation>명, 단위:</translation>
    </message>
    <message>
        <source>percent() takes a column.</source>
        <translation>percent()에는 열을 넣습니다.</translation>
    </message>
    <message>
        <source>percent(column)</source>
        <translation>percent(열)</translation>
    </message>
    <message>
        <source>permission is denied, or another program has it open</source>
        <translation>권한이 없거나 다른 프로그램에서 사용 중입니다</translation>
    </message>
    <message>
        <source>place {place} is outside {places}</source>
        <translation>{place}위는 {places} 밖임</translation>
    </message>
    <message>
        <source>place {place} is within {places}</source>
        <translation>{place}위는 {places} 안에 듦</translation>
    </message>
    <message>
        <source>points conceded</source>
        <translation>실점</translation>
    </message>
    <message>
        <source>points scored</source>
        <translation>득점</translation>
    </message>
    <message>
        <source>points_for(place, points…)</source>
        <translation>points_for(등수, 점수…)</translation>
    </message>
    <message>
        <source>rank()</source>
        <translation>rank()</translation>
    </message>
    <message>
        <source>rank() takes nothing. For a rank by some figure, make a score with rank_by, or choose “Rank within” in its column&apos;s header.</source>
        <translation>rank()에는 아무것도 넣지 않습니다. 어떤 값의 순위가 필요하면 rank_by로 점수를 만들거나 열 머리글에서 석차 내기를 고르세요.</translation>
    </message>
    <message>
        <source>round(value, decimals)</source>
        <translation>round(값, 소수 자릿수)</translation>
    </message>
    <message>
        <source>row()</source>
        <translation>row()</translation>
    </message>
    <message>
        <source>say which table line {line} is in, as in {example}. The tables are: {names}.</source>
        <translation>{line}행이 어느 표에 있는지 {example}처럼 적으세요. 표: {names}.</translation>
    </message>
    <message>
        <source>scored()</source>
        <translation>scored()</translation>
    </message>
    <message>
        <source>several built-in rules fit: {names}. Name one with --rules.</source>
        <translation>맞는 내장 규칙이 여러 개입니다: {names}. --rules로 하나를 지정하세요.</translation>
    </message>
    <message>
        <source>several sheets could be the look-up table: {sheets}. Name one as its “file”.</source>
        <translation>참조표일 수 있는 시트가 여러 개입니다: {sheets}. 그중 하나를 “file”에 적으세요.</translation>
    </message>
    <message>
        <source>several sheets have formula columns: {sheets}. Choose one (--sheet), or take them all (--all-sheets).</source>
        <translation>수식 열이 있는 시트가 여럿입니다: {sheets}. 하나를 고르거나(--sheet) 모두 가져오세요(--all-sheets).</translation>
    </message>
    <message>
        <source>sheet&apos;s</source>
        <translation>시트 값</translation>
    </message>
    <message>
        <source>stay empty</source>
        <translation>비워 둠</translation>
    </message>
    <message>
        <source>step() ends with the value below all lines, as in step(x, 90, &apos;A&apos;, &apos;B&apos;).</source>
        <translation>step()은 step(x, 90, &apos;A&apos;, &apos;B&apos;)처럼 모든 기준보다 낮을 때의 값으로 끝납니다.</translation>
    </message>
    <message>
        <source>step(value, line, grade, …, lowest grade)</source>
        <translation>step(값, 기준점, 등급, …, 최하 등급)</translation>
    </message>
    <message numerus="yes">
        <source>steps</source>
        <translation>
            <numerusform>단계</numerusform>
        </translation>
    </message>
    <message>
        <source>sub_panel_leniency(mark, reader, applicant)</source>
        <translation>sub_panel_leniency(점수, 평가자, 지원자)</translation>
    </message>
    <message>
        <source>sum(values…)</source>
        <translation>sum(값…)</translation>
    </message>
    <message>
        <source>sum_highest(how many, values…)</source>
        <translation>sum_highest(개수, 값…)</translation>
    </message>
    <message>
        <source>sum_lowest(how many, values…)</source>
        <translation>sum_lowest(개수, 값…)</translation>
    </message>
    <message>
        <source>take all</source>
        <translation>모두 선발</translation>
    </message>
    <message>
        <source>take none</source>
        <translation>아무도 선발 안 함</translation>
    </message>
    <message>
        <source>taking those where</source>
        <translation>포함 조건</translation>
    </message>
    <message>
        <source>team</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>team()</source>
        <translation>team()</translation>
    </message>
    <message>
        <source>teams of equal size cannot keep all of these: {rules}. Drop one, or change the number of teams.</source>
        <translation>크기가 같은 팀으로는 다음을 모두 지킬 수 없습니다: {rules}. 하나를 빼거나 팀 수를 바꾸세요.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>that name teams</source>
        <translation>팀 이름이 적힌 열</translation>
    </message>
    <message>
        <source>that number each team</source>
        <translation>팀마다 순위를 적은 열</translation>
    </message>
    <message>
        <source>the address of the link “{address}” cannot be filled.</source>
        <translation>링크 주소 “{address}”은(는) 채울 수 없습니다.</translation>
    </message>
    <message>
        <source>the band</source>
        <translation>등급</translation>
    </message>
    <message>
        <source>the candidate above</source>
        <translation>바로 위 참가자</translation>
    </message>
    <message>
        <source>the candidate below</source>
        <translation>바로 아래 참가자</translation>
    </message>
    <message>
        <source>the candidate&apos;s group</source>
        <translation>참가자의 그룹</translation>
    </message>
    <message>
        <source>the cell is blank, so it is not known whether the condition is met. Fill it in, or say what is meant with isblank().</source>
        <translation>빈칸이어서 조건을 충족하는지 알 수 없습니다. 값을 채우거나 isblank()로 빈칸의 뜻을 지정하세요.</translation>
    </message>
    <message>
        <source>the cell is empty, but a match needs both its sides.</source>
        <translation>칸이 비어 있지만 경기에는 양 팀이 모두 필요합니다.</translation>
    </message>
    <message>
        <source>the cell is empty, but evening out the readers needs it. Fill it in.</source>
        <translation>칸이 비어 있지만 평가자 편차 보정에 필요합니다. 채워 넣으세요.</translation>
    </message>
    <message>
        <source>the cell is empty, but the rules group by it. Fill it in.</source>
        <translation>그룹을 나누는 기준인 셀이 비어 있습니다. 값을 입력하세요.</translation>
    </message>
    <message>
        <source>the cell is empty, but “{name}” has an entrant for each of its values. Fill it in.</source>
        <translation>칸이 비어 있지만 “{name}”은(는) 이 값마다 한 행을 만듭니다. 채워 넣으세요.</translation>
    </message>
    <message>
        <source>the cell is empty, but “{team}” has a quota on it. Fill it in.</source>
        <translation>“{team}”의 할당 조건에 쓰이는 셀이 비어 있습니다. 값을 입력하세요.</translation>
    </message>
    <message>
        <source>the cell is empty, so the candidate sorts last on it.</source>
        <translation>셀이 비어 있어 이 기준에서는 참가자가 맨 뒤로 정렬됩니다.</translation>
    </message>
    <message>
        <source>the cells stay blank</source>
        <translation>빈칸으로 둡니다</translation>
    </message>
    <message>
        <source>the change to “{name}” does not fit just one version of the test. Take it back, or name its file.</source>
        <translation>“{name}”의 변경이 어느 시험 유형의 것인지 알 수 없습니다. 변경을 취소하거나 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>the column does not show which part is the day. Set its date_format, such as %d/%m/%Y.</source>
        <translation>이 열에서는 어느 부분이 일(日)인지 알 수 없습니다. date_format을 %d/%m/%Y처럼 설정하세요.</translation>
    </message>
    <message>
        <source>the column holds numbers.</source>
        <translation>숫자 열입니다.</translation>
    </message>
    <message>
        <source>the count in sum_highest() or sum_lowest() is not whole</source>
        <translation>sum_highest() 또는 sum_lowest()의 개수가 정수가 아닙니다</translation>
    </message>
    <message>
        <source>the count in trimmed_mean() is not a whole number from 0</source>
        <translation>trimmed_mean()의 개수가 0 이상의 정수가 아닙니다</translation>
    </message>
    <message>
        <source>the count in {name}() must be a whole number above 0.</source>
        <translation>{name}()의 개수는 0보다 큰 정수여야 합니다.</translation>
    </message>
    <message>
        <source>the count is {count}, but no candidates follow.</source>
        <translation>인원수는 {count}명인데 뒤에 참가자가 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>the count is {count}, but {n} lines follow. Correct the count or the list.</source>
        <translation>
            <numerusform>인원수는 {count}명인데 뒤에 {n}줄이 있습니다. 인원수나 목록을 고치세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>the decision for “{team}” has lapsed, as the tie that it settled has changed or gone.</source>
        <translation>동점 상황이 바뀌거나 사라져 “{team}”에 대한 결정이 효력을 잃었습니다.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>디스크가 가득 찼습니다</translation>
    </message>
    <message>
        <source>the disk is full, or the folder is read-only</source>
        <translation>디스크가 가득 찼거나 폴더가 읽기 전용입니다</translation>
    </message>
    <message>
        <source>the file has no candidates.</source>
        <translation>파일에 참가자가 없습니다.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>파일이 비어 있습니다.</translation>
    </message>
    <message>
        <source>the file says {given}, but the rules give {score}, which is used.</source>
        <translation>파일의 값은 {given}, 규칙으로 계산한 값은 {score}입니다. 계산한 값을 사용합니다.</translation>
    </message>
    <message>
        <source>the files do not agree on which columns stand in {first}:{last}. List them one by one.</source>
        <translation>{first}:{last} 범위에 속하는 열이 파일마다 다릅니다. 열을 하나씩 나열하세요.</translation>
    </message>
    <message>
        <source>the files have different keys, so each needs its own to every question, which “{table}” lacks. Add it, or open each version by itself.</source>
        <translation>파일마다 정답표가 달라서 각 파일에 모든 문항의 정답이 있어야 하는데 “{table}”에는 없습니다. 정답을 추가하거나 유형별로 따로 여세요.</translation>
    </message>
    <message>
        <source>the formula cannot be read from “{rest}” on. Write names with spaces as [Round 1], text as &apos;yes&apos;, and decimals with a point.</source>
        <translation>수식을 “{rest}”부터 읽을 수 없습니다. 공백이 있는 이름은 [Round 1]처럼, 텍스트는 &apos;yes&apos;처럼 쓰고, 소수점은 마침표로 쓰세요.</translation>
    </message>
    <message>
        <source>the formula in {cell} has a broken reference (#REF!), as cells that it read were deleted. Mend it in the workbook.</source>
        <translation>{cell}의 수식이 읽던 셀이 삭제되어 참조가 깨졌습니다(#REF!). 통합 문서에서 고치세요.</translation>
    </message>
    <message>
        <source>the formula in {cell} is circular: {chain}. Mend it in the workbook.</source>
        <translation>{cell}의 수식이 순환 참조입니다: {chain}. 통합 문서에서 고치세요.</translation>
    </message>
    <message>
        <source>the formula in {cell} is not adopted, and the column keeps its values: {cause}.</source>
        <translation>{cell}의 수식은 가져오지 않았고, 열의 값은 그대로 둡니다: {cause}.</translation>
    </message>
    <message>
        <source>the formula “{formula}” has a bracket too many. In a name, write ] twice, as in [Quiz [10]] final].</source>
        <translation>수식 “{formula}”에 대괄호가 하나 더 있습니다. 이름 안의 ]는 [Quiz [10]] final]처럼 두 번 적으세요.</translation>
    </message>
    <message>
        <source>the formula “{formula}” is not complete.</source>
        <translation>“{formula}” 수식이 완전하지 않습니다.</translation>
    </message>
    <message>
        <source>the full years from {first} to {second}</source>
        <translation>{first}부터 {second}까지의 만 햇수</translation>
    </message>
    <message>
        <source>the group&apos;s deviation of {first}</source>
        <translation>그룹의 {first} 표준편차</translation>
    </message>
    <message>
        <source>the group&apos;s mean inside it has too many digits. Make that mean a score of its own</source>
        <translation>그 안의 그룹 평균은 자릿수가 너무 많습니다. 그 평균을 별도의 점수로 만드세요</translation>
    </message>
    <message>
        <source>the groups cannot depend on “{name}”, which needs them.</source>
        <translation>“{name}”에는 그룹이 필요하므로 그룹을 이 값으로 정할 수 없습니다.</translation>
    </message>
    <message>
        <source>the highest of {all}</source>
        <translation>{all} 중 최고값</translation>
    </message>
    <message>
        <source>the key * gives everyone the marks for “{name}”, though * is also an answer there. If it is the right one, write it as \*.</source>
        <translation>정답 *는 “{name}”을(를) 전원 정답 처리하지만, *라고 답한 사람도 있습니다. 그것이 정답이면 \*로 쓰세요.</translation>
    </message>
    <message>
        <source>the key is empty. Fill it in, so that the candidate can be told apart.</source>
        <translation>키가 비어 있습니다. 참가자를 구별할 수 있도록 입력하세요.</translation>
    </message>
    <message>
        <source>the key “{key}” is missing. Add it.</source>
        <translation>“{key}” 키가 없습니다. 추가하세요.</translation>
    </message>
    <message numerus="yes">
        <source>the line has {n} fields instead of {width}: {names}.</source>
        <translation>
            <numerusform>이 줄의 필드는 {width}개여야 하는데 {n}개입니다: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>the line {line} is a percentage, but “{key}” is not. Write it as a plain number.</source>
        <translation>커트라인 {line}은(는) 백분율이지만 “{key}”은(는) 아닙니다. 일반 숫자로 쓰세요.</translation>
    </message>
    <message>
        <source>the lines in step() do not descend</source>
        <translation>step()의 기준이 내림차순이 아닙니다</translation>
    </message>
    <message>
        <source>the lines in step() must descend, as in step(x, 90, &apos;A&apos;, 80, &apos;B&apos;, &apos;C&apos;).</source>
        <translation>step()의 기준은 step(x, 90, &apos;A&apos;, 80, &apos;B&apos;, &apos;C&apos;)처럼 내림차순이어야 합니다.</translation>
    </message>
    <message>
        <source>the look-up table is file {number}. Add that file.</source>
        <translation>참조표는 {number}번 파일입니다. 그 파일을 추가하세요.</translation>
    </message>
    <message>
        <source>the lowest of {all}</source>
        <translation>{all} 중 최저값</translation>
    </message>
    <message>
        <source>the mark could start decimals or split thousands. Set decimal_mark to &quot;.&quot; or &quot;,&quot; in the rules.</source>
        <translation>이 기호가 소수점인지 천 단위 구분자인지 알 수 없습니다. 규칙에서 decimal_mark를 &quot;.&quot; 또는 &quot;,&quot;로 설정하세요.</translation>
    </message>
    <message>
        <source>the marks for the questions {range} by an answer key: {marks}</source>
        <translation>문항 {range}을(를) 정답표로 채점한 점수({marks})</translation>
    </message>
    <message numerus="yes">
        <source>the marks for {n} questions by an answer key: {marks}</source>
        <translation>
            <numerusform>{n}개 문항을 정답표로 채점한 점수({marks})</numerusform>
        </translation>
    </message>
    <message>
        <source>the mean of {all}</source>
        <translation>{all}의 평균</translation>
    </message>
    <message>
        <source>the mean of {rest} without the {first} highest and lowest</source>
        <translation>{rest}에서 최고와 최저 {first}개씩을 뺀 평균</translation>
    </message>
    <message>
        <source>the median of {all}</source>
        <translation>{all}의 중앙값</translation>
    </message>
    <message>
        <source>the member count</source>
        <translation>구성원 수</translation>
    </message>
    <message>
        <source>the members&apos; {what}</source>
        <translation>구성원의 {what}</translation>
    </message>
    <message>
        <source>the name “{name}” is used twice. Rename one.</source>
        <translation>“{name}” 이름이 두 번 쓰였습니다. 하나의 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>the name “{name}” is worked out from itself</source>
        <translation>이름 “{name}”이(가) 자기 자신을 참조합니다</translation>
    </message>
    <message>
        <source>the number in the list</source>
        <translation>명단의 번호</translation>
    </message>
    <message>
        <source>the number of answers in the key is {given}, but that of the questions is {count}. Give one for each question.</source>
        <translation>정답표의 답은 {given}개인데 문항은 {count}개입니다. 문항마다 하나씩 넣으세요.</translation>
    </message>
    <message>
        <source>the number of fields in a line is {width}. The built-in rules take 4 (a name and three marks) or 6 (a grade and five rounds). For others, name a rule file (--rules).</source>
        <translation>한 줄의 필드가 {width}개입니다. 내장 규칙은 4개(이름과 세 과목 성적) 또는 6개(학년과 다섯 라운드)를 받습니다. 그 밖에는 규칙 파일을 지정하세요(--rules).</translation>
    </message>
    <message>
        <source>the number of marks in the list is {given}, but that of the questions is {count}. Give one for each question, or one number for all.</source>
        <translation>배점 목록은 {given}개인데 문항은 {count}개입니다. 문항마다 하나씩 넣거나 전체에 숫자 하나만 넣으세요.</translation>
    </message>
    <message>
        <source>the number of readings in which {what} is given</source>
        <translation>{what} 값이 있는 평가의 수</translation>
    </message>
    <message>
        <source>the number who are ranked</source>
        <translation>순위가 있는 인원</translation>
    </message>
    <message>
        <source>the number who share the rank</source>
        <translation>같은 순위의 인원</translation>
    </message>
    <message>
        <source>the number who take part</source>
        <translation>전체 참가 수</translation>
    </message>
    <message>
        <source>the one above</source>
        <translation>바로 위 순위</translation>
    </message>
    <message>
        <source>the one below</source>
        <translation>바로 아래 순위</translation>
    </message>
    <message>
        <source>the order cannot use “{name}”, which follows it.</source>
        <translation>“{name}”은(는) 순서를 따르므로 순서에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>the pin of {who}</source>
        <translation>{who}의 고정</translation>
    </message>
    <message>
        <source>the place is not a whole number</source>
        <translation>순위가 정수가 아닙니다</translation>
    </message>
    <message>
        <source>the project is damaged, or is not a Cutline project. It was left untouched.</source>
        <translation>프로젝트가 손상되었거나 Cutline 프로젝트가 아닙니다. 파일은 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>the question “{name}” is listed twice. Remove one.</source>
        <translation>문항 “{name}”이(가) 두 번 있습니다. 하나를 지우세요.</translation>
    </message>
    <message>
        <source>the range {cells} covers only one block of the candidates</source>
        <translation>{cells} 범위가 참가자의 한 묶음만 포함합니다</translation>
    </message>
    <message>
        <source>the range {cells} takes in {cell}, which is no candidate&apos;s</source>
        <translation>{cells} 범위에 참가자의 셀이 아닌 {cell} 셀이 들어 있습니다</translation>
    </message>
    <message>
        <source>the range {first}:{last} has two columns of one name. Rename one.</source>
        <translation>{first}:{last} 범위에 이름이 같은 열이 두 개 있습니다. 하나의 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>the range {written} in {cell} slides or stops short. The rule takes {taken} for everyone.</source>
        <translation>{cell}의 {written} 범위가 밀리거나 모자랍니다. 규칙은 모두에게 {taken} 범위를 씁니다.</translation>
    </message>
    <message>
        <source>the rank</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>the rank by {keys}</source>
        <translation>{keys} 기준 순위</translation>
    </message>
    <message>
        <source>the rank is within {places}</source>
        <translation>순위가 {places} 이내</translation>
    </message>
    <message>
        <source>the ranking</source>
        <translation>현재 순위</translation>
    </message>
    <message>
        <source>the readings&apos; {what}</source>
        <translation>각 평가의 {what}</translation>
    </message>
    <message>
        <source>the remainder of {first} ÷ {second}</source>
        <translation>{first} ÷ {second}의 나머지</translation>
    </message>
    <message>
        <source>the rest of {places}</source>
        <translation>{places} 중 나머지</translation>
    </message>
    <message>
        <source>the result has more than {limit} digits</source>
        <translation>결과가 {limit}자리를 넘습니다</translation>
    </message>
    <message>
        <source>the rules do not work it out by a formula.</source>
        <translation>규칙에서 수식으로 계산하는 값이 아닙니다.</translation>
    </message>
    <message>
        <source>the rules have no team. Add one, or use “candidate”.</source>
        <translation>규칙에 팀이 없습니다. 팀을 추가하거나 “candidate”를 사용하세요.</translation>
    </message>
    <message>
        <source>the rules require {condition}, but {facts}</source>
        <translation>규칙상 {condition} 조건이 필요하지만 {facts}</translation>
    </message>
    <message>
        <source>the rules&apos; key is used, though the sheet&apos;s own differs in: {questions}.</source>
        <translation>규칙의 정답표를 씁니다. 시트의 정답표와 다른 문항: {questions}.</translation>
    </message>
    <message>
        <source>the search for the best teams reached its limit of {steps} steps or {minutes} minutes, so it is not known whether these rules can be met.</source>
        <translation>최선의 팀을 찾는 탐색이 한도({steps}단계 또는 {minutes}분)에 이르러, 이 규칙을 지킬 수 있는지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>the sheet tells “{first}” from “{second}”, and the rules would not</source>
        <translation>시트는 “{first}”, “{second}” 둘을 구별하지만 규칙은 구별하지 않습니다</translation>
    </message>
    <message>
        <source>the sheet “{sheet}” has no formula for it</source>
        <translation>“{sheet}” 시트에는 이 열의 수식이 없습니다</translation>
    </message>
    <message>
        <source>the sheet “{sheet}” is too large. Cutline reads at most {rows} rows, {columns} columns and {cells} cells.</source>
        <translation>“{sheet}” 시트가 너무 큽니다. Cutline은 최대 {rows}행, {columns}열, {cells}개 셀을 읽습니다.</translation>
    </message>
    <message>
        <source>the sheet “{sheet}” spans {rows} rows and {columns} columns, but is nearly empty. Clear the stray cells beside its table.</source>
        <translation>시트 “{sheet}”은(는) {rows}행 {columns}열에 걸쳐 있지만 거의 비어 있습니다. 표 밖에 흩어진 칸을 지우세요.</translation>
    </message>
    <message>
        <source>the sheet&apos;s key is empty for these questions, so they are not counted: {questions}.</source>
        <translation>시트의 정답표가 비어 있어 채점하지 않는 문항: {questions}.</translation>
    </message>
    <message>
        <source>the sheet&apos;s key to “{name}” is a spreadsheet&apos;s error, {value}. Correct it.</source>
        <translation>시트에 적힌 “{name}”의 정답이 스프레드시트 오류 {value}입니다. 고치세요.</translation>
    </message>
    <message>
        <source>the sheets cannot be told apart, as they have a column called Sheet</source>
        <translation>Sheet라는 열이 이미 있어 시트를 구별할 수 없습니다</translation>
    </message>
    <message>
        <source>the size of {first}</source>
        <translation>{first}의 절댓값</translation>
    </message>
    <message>
        <source>the sum of the highest {first} of {rest}</source>
        <translation>{rest} 중 상위 {first}개의 합계</translation>
    </message>
    <message>
        <source>the sum of the lowest {first} of {rest}</source>
        <translation>{rest} 중 하위 {first}개의 합계</translation>
    </message>
    <message>
        <source>the sum of {all}</source>
        <translation>{all}의 합계</translation>
    </message>
    <message>
        <source>the table {cells} is too large for a formula, and would do better as a look-up</source>
        <translation>{cells} 표는 수식에 넣기에 너무 커서 조회표로 쓰는 편이 낫습니다</translation>
    </message>
    <message>
        <source>the table “{name}”</source>
        <translation>“{name}” 표</translation>
    </message>
    <message>
        <source>the team</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>the teams&apos; means of {column} run from {least} to {most}, over 0.1 deviations apart.</source>
        <translation>팀별 {column} 평균이 {least}에서 {most}까지로, 표준편차의 0.1배 넘게 차이 납니다.</translation>
    </message>
    <message>
        <source>the template has tracked changes. Accept or reject them.</source>
        <translation>서식 파일에 추적된 변경 내용이 있습니다. 적용하거나 취소하세요.</translation>
    </message>
    <message>
        <source>the template links to “{target}”. Insert it in the document instead.</source>
        <translation>서식 파일이 “{target}”에 연결되어 있습니다. 연결하지 말고 문서에 삽입하세요.</translation>
    </message>
    <message>
        <source>the text is not Unicode, and was read as {encoding}, which is a guess. If names look wrong, choose the encoding (--encoding).</source>
        <translation>텍스트가 유니코드가 아니어서 {encoding} 인코딩으로 추정해 읽었습니다. 이름이 깨져 보이면 인코딩을 선택하세요(--encoding).</translation>
    </message>
    <message>
        <source>the tie for places {first} to {last} runs past {places}</source>
        <translation>{first}~{last}위 동점이 {places} 범위를 넘음</translation>
    </message>
    <message>
        <source>the tie for {team}</source>
        <translation>{team} 동점 경합</translation>
    </message>
    <message>
        <source>the top place</source>
        <translation>1위</translation>
    </message>
    <message numerus="yes">
        <source>the top {n} places</source>
        <translation>
            <numerusform>상위 {n}자리</numerusform>
        </translation>
    </message>
    <message>
        <source>the top {share}</source>
        <translation>상위 {share}</translation>
    </message>
    <message>
        <source>the weighted percentage of {parts}</source>
        <translation>{parts}의 가중 백분율</translation>
    </message>
    <message>
        <source>the workbook has a password. Save a copy without it.</source>
        <translation>통합 문서에 암호가 걸려 있습니다. 암호 없는 사본을 저장하세요.</translation>
    </message>
    <message>
        <source>the workbook has nothing called “{name}”</source>
        <translation>통합 문서에 “{name}”(이)라는 이름이 없습니다</translation>
    </message>
    <message>
        <source>the workbook is damaged, or is not XLSX, XLS or ODS. Save it again as one of these.</source>
        <translation>통합 문서가 손상되었거나 XLSX, XLS, ODS 형식이 아닙니다. 이 중 한 형식으로 다시 저장하세요.</translation>
    </message>
    <message>
        <source>the workbook is set to “precision as displayed”, so its formats round every figure. Turn that off, and use ROUND</source>
        <translation>통합 문서가 “표시된 정밀도로 계산”으로 설정되어 있어 셀 서식이 모든 수치를 반올림합니다. 이 설정을 끄고 ROUND를 사용하세요</translation>
    </message>
    <message>
        <source>there are more than {limit} readers, which is too many to even out.</source>
        <translation>평가자가 {limit}명을 넘어 보정할 수 없습니다.</translation>
    </message>
    <message>
        <source>there are several teams to compare. Ask for one, as in team() = &apos;A&apos;</source>
        <translation>비교할 팀이 여러 개입니다. team() = &apos;A&apos;처럼 한 팀씩 확인하세요</translation>
    </message>
    <message>
        <source>there is no column “{name}”. {hint}</source>
        <translation>“{name}” 열이 없습니다. {hint}</translation>
    </message>
    <message>
        <source>there is no encoding “{name}”. Try --encoding utf-8, cp949, cp1251 or cp1252.</source>
        <translation>“{name}” 인코딩이 없습니다. --encoding에 utf-8, cp949, cp1251, cp1252 중 하나를 지정해 보세요.</translation>
    </message>
    <message>
        <source>there is no field “{name}”. {hint}</source>
        <translation>“{name}” 필드가 없습니다. {hint}</translation>
    </message>
    <message>
        <source>there is no function “{name}”. {hint}</source>
        <translation>“{name}” 함수가 없습니다. {hint}</translation>
    </message>
    <message>
        <source>there is no header on this line.</source>
        <translation>이 줄에는 머리글이 없습니다.</translation>
    </message>
    <message>
        <source>there is no kind of doubt “{name}”. {hint}</source>
        <translation>“{name}”(이)라는 질문 종류는 없습니다. {hint}</translation>
    </message>
    <message>
        <source>there is no row {row}. Rows run from 1 to {last}.</source>
        <translation>{row}행은 없습니다. 행은 1부터 {last}까지입니다.</translation>
    </message>
    <message>
        <source>there is no sheet “{name}”. {hint}</source>
        <translation>“{name}” 시트가 없습니다. {hint}</translation>
    </message>
    <message>
        <source>there is no standing “{name}”. {hint}</source>
        <translation>“{name}” 순위표가 없습니다. {hint}</translation>
    </message>
    <message>
        <source>there is no such built-in rule or rule file. {hint}</source>
        <translation>해당하는 내장 규칙이나 규칙 파일이 없습니다. {hint}</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>해당 파일이나 폴더가 없습니다</translation>
    </message>
    <message>
        <source>there is no team to choose. Add each as a [[team]].</source>
        <translation>고를 팀이 없습니다. 각각을 [[team]]으로 추가하세요.</translation>
    </message>
    <message>
        <source>there is no team “{name}”. {hint}</source>
        <translation>“{name}” 팀이 없습니다. {hint}</translation>
    </message>
    <message>
        <source>there is nobody to fill the template for.</source>
        <translation>서식을 채울 대상이 없습니다.</translation>
    </message>
    <message>
        <source>these rules are in format {found}, which is newer than this Cutline reads (format {known}). Update Cutline.</source>
        <translation>이 규칙의 형식({found})은 이 Cutline이 읽을 수 있는 형식({known})보다 최신입니다. Cutline을 업데이트하세요.</translation>
    </message>
    <message>
        <source>these sheets have other columns, and are left out: {sheets}.</source>
        <translation>다음 시트는 열이 달라서 제외합니다: {sheets}.</translation>
    </message>
    <message>
        <source>these teams were chosen, but do not run: {teams}.</source>
        <translation>다음 팀은 지망자가 있지만 개설되지 않습니다: {teams}.</translation>
    </message>
    <message>
        <source>this format is not text. Name a file with -o.</source>
        <translation>이 형식은 텍스트가 아닙니다. -o로 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>this is a date, which a spreadsheet may have made of a mark such as 8/12. Type the mark again as a plain number. If it is a date, give it a year, and the column the type date.</source>
        <translation>날짜입니다. 스프레드시트가 8/12 같은 점수를 날짜로 바꿨을 수 있습니다. 점수를 일반 숫자로 다시 입력하세요. 날짜가 맞다면 연도를 넣고 열의 형식을 date로 하세요.</translation>
    </message>
    <message>
        <source>this is a gap, but it is not plain whose time it is behind. Write the whole time, or rank each race as a group with one winner&apos;s time.</source>
        <translation>기록 차이인데 누구의 기록과의 차이인지 분명하지 않습니다. 전체 기록을 쓰거나, 경기마다 우승 기록이 하나인 그룹으로 나누세요.</translation>
    </message>
    <message>
        <source>this is a look-up table, which holds no candidates. Give their file too.</source>
        <translation>이 파일은 참조표라서 참가자가 없습니다. 참가자 파일도 지정하세요.</translation>
    </message>
    <message>
        <source>this is a time, but other cells are plain numbers. Correct it or, if they all are times, give the column type = &quot;time&quot;.</source>
        <translation>이 칸은 시간인데 다른 칸은 숫자입니다. 고치거나, 모두 시간이라면 열에 type = &quot;time&quot;을 지정하세요.</translation>
    </message>
    <message>
        <source>this is a web page or XML. Open it in a spreadsheet and save it as XLSX.</source>
        <translation>웹 페이지 또는 XML입니다. 스프레드시트 프로그램에서 열어 XLSX로 저장하세요.</translation>
    </message>
    <message>
        <source>this is blank, but “{team}” takes its number of seats from it. Fill it in.</source>
        <translation>빈칸인데, “{team}”의 정원을 여기서 가져옵니다. 값을 채우세요.</translation>
    </message>
    <message>
        <source>this is half a result. Fill in both sides&apos; scores, or neither if the match is not yet played.</source>
        <translation>결과가 절반만 있습니다. 양 팀의 점수를 모두 적거나, 아직 경기 전이면 모두 비우세요.</translation>
    </message>
    <message>
        <source>this is neither text nor a spreadsheet. Save it as CSV, XLSX, XLS or ODS.</source>
        <translation>텍스트도 스프레드시트도 아닙니다. CSV, XLSX, XLS 또는 ODS로 저장하세요.</translation>
    </message>
    <message>
        <source>this is not a Word document, or it is damaged or has a password. Open it in Word, and save it as a plain Word Document (.docx).</source>
        <translation>Word 문서가 아니거나, 손상되었거나, 암호가 걸려 있습니다. Word에서 열어 일반 Word 문서(.docx)로 저장하세요.</translation>
    </message>
    <message>
        <source>this is not a date. Write it as 2009-07-01, or set the column&apos;s date_format, such as %d/%m/%Y.</source>
        <translation>날짜가 아닙니다. 2009-07-01처럼 쓰거나 열의 date_format을 %d/%m/%Y처럼 설정하세요.</translation>
    </message>
    <message>
        <source>this is not a number. Correct it or, in the rules, make it a mark for a blank or a word for a number, or give the column the type text.</source>
        <translation>숫자가 아닙니다. 값을 고치거나, 규칙에서 빈칸으로 볼 표시 또는 숫자를 대신하는 단어로 지정하거나, 열의 type을 text로 지정하세요.</translation>
    </message>
    <message>
        <source>this is not a race result. Write its points, as in 3, (3.0) or 4.0 DNC, or make it a word for a number in the rules.</source>
        <translation>경기 결과가 아닙니다. 3, (3.0), 4.0 DNC처럼 점수를 쓰거나, 규칙에서 수를 뜻하는 낱말로 정하세요.</translation>
    </message>
    <message>
        <source>this is not a time. Write it as 1:04:10, 58:02.4 or 59.80.</source>
        <translation>시간이 아닙니다. 1:04:10, 58:02.4, 59.80처럼 적으세요.</translation>
    </message>
    <message>
        <source>this is not valid TOML: {detail}.</source>
        <translation>올바른 TOML이 아닙니다: {detail}.</translation>
    </message>
    <message>
        <source>this is not valid {encoding} text. Choose its encoding (--encoding).</source>
        <translation>올바른 {encoding} 텍스트가 아닙니다. 인코딩을 선택하세요(--encoding).</translation>
    </message>
    <message>
        <source>this is one of the input files. Choose another name for the output.</source>
        <translation>입력 파일 중 하나입니다. 출력 파일에는 다른 이름을 지정하세요.</translation>
    </message>
    <message>
        <source>this number counts only the files of candidates. Give look-up files last.</source>
        <translation>이 번호는 참가자 파일만 셉니다. 참조표 파일은 맨 뒤에 지정하세요.</translation>
    </message>
    <message>
        <source>this project is in format {found}, which is newer than this Cutline reads (format {known}). Update Cutline.</source>
        <translation>이 프로젝트의 형식({found})은 이 Cutline이 읽을 수 있는 형식({known})보다 최신입니다. Cutline을 업데이트하세요.</translation>
    </message>
    <message>
        <source>this project&apos;s page is for some of “{name}” only. Say whom it is for with --only.</source>
        <translation>이 프로젝트의 페이지는 “{name}”의 일부만 대상으로 합니다. --only로 대상을 지정하세요.</translation>
    </message>
    <message>
        <source>this row is left out, as line {line} is kept for {values}.</source>
        <translation>{values}에 대해 {line}번째 줄을 남기므로 이 행은 뺍니다.</translation>
    </message>
    <message>
        <source>this score is blank, but the rules group by it. Fill in what it is worked out from ({columns}), or give it a value for a blank.</source>
        <translation>이 점수로 그룹을 나누는데 점수가 비어 있습니다. 바탕이 되는 값({columns})을 채우거나 빈칸일 때의 값을 정하세요.</translation>
    </message>
    <message>
        <source>this score is blank, but “{name}” has an entrant for each of its values. Fill in what it is worked out from.</source>
        <translation>“{name}”에는 이 점수의 값마다 한 행이 있는데 점수가 비어 있습니다. 바탕이 되는 값을 채우세요.</translation>
    </message>
    <message>
        <source>this standing has no order to rank by. Give it one.</source>
        <translation>이 순위표에는 순위를 매길 순서가 없습니다. 순서를 정하세요.</translation>
    </message>
    <message>
        <source>through all the slots</source>
        <translation>모든 시간대를 통틀어</translation>
    </message>
    <message>
        <source>tied()</source>
        <translation>tied()</translation>
    </message>
    <message>
        <source>times</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>to take a column from one file, merge the files by another column as “key”.</source>
        <translation>한 파일에서 열을 가져오려면 다른 열을 “key”로 지정해 파일을 병합하세요.</translation>
    </message>
    <message>
        <source>to the nearest, a half to even</source>
        <translation>반올림(정확히 절반이면 짝수로)</translation>
    </message>
    <message>
        <source>to the nearest, a half up</source>
        <translation>반올림</translation>
    </message>
    <message>
        <source>trimmed_mean(how many, values…)</source>
        <translation>trimmed_mean(개수, 값…)</translation>
    </message>
    <message>
        <source>two columns match this name: “{first}” and “{second}”. Rename or remove one.</source>
        <translation>이 이름에 맞는 열이 두 개입니다: “{first}”, “{second}”. 하나의 이름을 바꾸거나 삭제하세요.</translation>
    </message>
    <message>
        <source>unknown key “{key}”. {hint}</source>
        <translation>알 수 없는 키입니다: “{key}”. {hint}</translation>
    </message>
    <message>
        <source>up by {amount}</source>
        <translation>{amount} 올라가면</translation>
    </message>
    <message>
        <source>up to 6 decimals</source>
        <translation>소수 6자리까지</translation>
    </message>
    <message>
        <source>up, away from zero</source>
        <translation>올림(0에서 먼 쪽으로)</translation>
    </message>
    <message>
        <source>varies</source>
        <translation>문항마다 다름</translation>
    </message>
    <message>
        <source>who is ranked cannot depend on “{name}”, which uses a group function.</source>
        <translation>그룹 함수를 쓰는 “{name}” 값으로는 순위 대상을 정할 수 없습니다.</translation>
    </message>
    <message>
        <source>whole numbers</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>with each member as</source>
        <translation>각 팀원 표기:</translation>
    </message>
    <message>
        <source>with for_each, the name needs {it} in it.</source>
        <translation>for_each를 쓰면 이름에 {it}이 있어야 합니다.</translation>
    </message>
    <message>
        <source>with take, leftover, caps, a minimum or a slot, the candidates times the teams may be at most {limit}, but here they are {count}. Place a part of the candidates at a time.</source>
        <translation>take, leftover, caps, minimum, slot을 쓰면 참가자 수와 팀 수의 곱이 {limit} 이하여야 하는데, 여기서는 {count}입니다. 참가자를 나누어 배정하세요.</translation>
    </message>
    <message>
        <source>with weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>within each slot</source>
        <translation>시간대마다 따로</translation>
    </message>
    <message>
        <source>write lines as 4,7-9 or SHEET:4, not “{text}”.</source>
        <translation>줄은 “{text}” 대신 4,7-9나 SHEET:4처럼 쓰세요.</translation>
    </message>
    <message>
        <source>write the seed in quotes, as in lot(&apos;2027&apos;).</source>
        <translation>시드는 lot(&apos;2027&apos;)처럼 따옴표 안에 적으세요.</translation>
    </message>
    <message>
        <source>years(from, to)</source>
        <translation>years(시작일, 기준일)</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>you said so</source>
        <translation>직접 지정함</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>0</translation>
    </message>
    <message>
        <source>zero in some formulas, and left out in others</source>
        <translation>어떤 수식에서는 0, 다른 수식에서는 제외</translation>
    </message>
    <message>
        <source>{all} in the matches among those who are level</source>
        <translation>동점자끼리의 경기에서의 {all}</translation>
    </message>
    <message>
        <source>{all}, from the last to the first</source>
        <translation>마지막부터 거꾸로 본 {all}</translation>
    </message>
    <message>
        <source>{answer} (suggested)</source>
        <translation>{answer} (추천)</translation>
    </message>
    <message>
        <source>{cause} Does {percent} count as {points} or as {fraction}?</source>
        <translation>{cause} {percent} 값을 {points}, {fraction} 중 어느 것으로 계산할까요?</translation>
    </message>
    <message>
        <source>{cause}. The column keeps the sheet&apos;s values.</source>
        <translation>{cause}. 이 열은 시트의 값을 그대로 씁니다.</translation>
    </message>
    <message>
        <source>{cell} has no result. {fault}</source>
        <translation>{cell}에 결과가 없습니다. {fault}</translation>
    </message>
    <message>
        <source>{clash} Is that one candidate?</source>
        <translation>{clash} 같은 참가자입니까?</translation>
    </message>
    <message>
        <source>{column} has no value, and is left out.</source>
        <translation>{column} 값이 없어 계산에서 제외합니다.</translation>
    </message>
    <message>
        <source>{column} has no value, which counts as 0.</source>
        <translation>{column} 값이 없어 0으로 계산합니다.</translation>
    </message>
    <message>
        <source>{column} is “{word}”, which counts as {value}.</source>
        <translation>{column} 값은 “{word}”이며, 환산값은 {value}입니다.</translation>
    </message>
    <message>
        <source>{column} would have to be {value} for a seat in “{team}”. It is {today}.</source>
        <translation>“{team}”에 선발되는 데 필요한 {column} 값은 {value}입니다. 현재는 {today}입니다.</translation>
    </message>
    <message>
        <source>{column} “{value}” is uneven: the teams have from {least} to {most}.</source>
        <translation>{column} “{value}”이(가) 고르지 않습니다. 팀마다 {least}명에서 {most}명입니다.</translation>
    </message>
    <message>
        <source>{column} “{value}” is {first_name} in {first_file}, but {name} in {file}.</source>
        <translation>{column} “{value}”의 이름이 {first_file}에서는 {first_name}, {file}에서는 {name}입니다.</translation>
    </message>
    <message>
        <source>{column}: group figure</source>
        <translation>{column}: 그룹 값</translation>
    </message>
    <message>
        <source>{column}: rank</source>
        <translation>{column}: 순위</translation>
    </message>
    <message>
        <source>{condition}: {facts}</source>
        <translation>{condition}: {facts}</translation>
    </message>
    <message>
        <source>{copy} has the same rows as {file}. Should they count twice?</source>
        <translation>{copy}의 행이 {file}의 행과 같습니다. 두 번 셀까요?</translation>
    </message>
    <message>
        <source>{count} of {most}</source>
        <translation>{count} / {most}</translation>
    </message>
    <message>
        <source>{count} share their initials, and nothing that is ticked tells them apart.</source>
        <translation>{count}의 이니셜이 겹치며, 선택한 열로는 구별할 수 없습니다.</translation>
    </message>
    <message>
        <source>{date}, {who}: {column} was changed from {old} to {new}.</source>
        <translation>{date}, {who}: {column} 정정, {old} → {new}.</translation>
    </message>
    <message>
        <source>{date}, {who}: {score} was corrected by {value}.</source>
        <translation>{date}, {who}: {score}에 {value}만큼 정정을 반영했습니다.</translation>
    </message>
    <message>
        <source>{date}, {who}: {score} was set to {value} by hand.</source>
        <translation>{date}, {who}: {score} 값을 직접 입력했습니다({value}).</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{year}년 {month} {day}일</translation>
    </message>
    <message>
        <source>{decision} Reason: {reason}</source>
        <translation>{decision} 사유: {reason}</translation>
    </message>
    <message>
        <source>{differences}. Which is right?</source>
        <translation>{differences}. 어느 쪽이 맞습니까?</translation>
    </message>
    <message>
        <source>{entrants} added: {who}.</source>
        <translation>{entrants} 추가: {who}.</translation>
    </message>
    <message>
        <source>{entrants} changed rank.</source>
        <translation>{entrants}의 순위가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>{entrants} gone: {who}.</source>
        <translation>{entrants} 빠짐: {who}.</translation>
    </message>
    <message>
        <source>{facts}, from a row that was added to {table}, where {keys}.</source>
        <translation>{facts}. 출처: {table}에 추가한 행({keys}).</translation>
    </message>
    <message>
        <source>{facts}, from line {line} of {table}, where {keys}.</source>
        <translation>{facts}. 출처: {table} {line}행({keys}).</translation>
    </message>
    <message>
        <source>{fact} {outcome}</source>
        <translation>{fact} {outcome}</translation>
    </message>
    <message>
        <source>{fault} The line has a no-break space: retype its spaces.</source>
        <translation>{fault} 이 줄에 줄 바꿈 없는 공백이 있습니다. 공백을 다시 입력하세요.</translation>
    </message>
    <message>
        <source>{fault} The line has curly quotes: retype them as straight ones.</source>
        <translation>{fault} 이 줄에 둥근 따옴표가 있습니다. 곧은 따옴표로 바꾸세요.</translation>
    </message>
    <message>
        <source>{field} is copied. Paste it in Word.</source>
        <translation>{field}을(를) 복사했습니다. Word에 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>{file} has changed. Reload it, and then answer.</source>
        <translation>{file} 파일이 바뀌었습니다. 다시 불러온 뒤 답하세요.</translation>
    </message>
    <message>
        <source>{file} has changed. Reload it, and then use its formulas.</source>
        <translation>{file}이(가) 바뀌었습니다. 다시 불러온 다음 수식을 가져오세요.</translation>
    </message>
    <message>
        <source>{file} has no column “{name}”. {hint}</source>
        <translation>{file}에 “{name}” 열이 없습니다. {hint}</translation>
    </message>
    <message>
        <source>{file} is no longer where it was. Put it back, or open it again.</source>
        <translation>{file}이(가) 원래 위치에 없습니다. 제자리에 돌려놓거나 다시 여세요.</translation>
    </message>
    <message>
        <source>{first_file} has “{first}”, and {file} has “{second}”. Are they the same candidate?</source>
        <translation>{first_file}에는 “{first}”, {file}에는 “{second}” 표기가 있습니다. 같은 참가자입니까?</translation>
    </message>
    <message>
        <source>{first} Moved up: {who}.</source>
        <translation>{first} 추가 선발: {who}.</translation>
    </message>
    <message>
        <source>{first} and {second} are both called “{name}”, and differ. Rename one.</source>
        <translation>{first}, {second} 모두 이름이 “{name}”인데 내용이 다릅니다. 하나의 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>{first} and {second} are in different groups, and so cannot share a team.</source>
        <translation>{first}, {second} 두 사람은 그룹이 달라 한 팀이 될 수 없습니다.</translation>
    </message>
    <message>
        <source>{first} apart from {second}</source>
        <translation>{first}, {second} 떼어 놓기</translation>
    </message>
    <message>
        <source>{first} in per cent</source>
        <translation>{first}의 백분율</translation>
    </message>
    <message>
        <source>{first} is blank</source>
        <translation>{first} 값 없음</translation>
    </message>
    <message>
        <source>{first} naming {second}</source>
        <translation>{first}의 {second} 지목</translation>
    </message>
    <message>
        <source>{first} of the opponent</source>
        <translation>상대의 {first}</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first}부터 {last}까지</translation>
    </message>
    <message>
        <source>{first} with {second}</source>
        <translation>{first}, {second} 함께 두기</translation>
    </message>
    <message>
        <source>{first}, and {second}</source>
        <translation>{first}, 그리고 {second}</translation>
    </message>
    <message>
        <source>{first}, rounded down</source>
        <translation>{first}(버림)</translation>
    </message>
    <message>
        <source>{first}, rounded up</source>
        <translation>{first}(올림)</translation>
    </message>
    <message>
        <source>{first}; {second}</source>
        <translation>{first}; {second}</translation>
    </message>
    <message>
        <source>{first}–{last} of {total}</source>
        <translation>{total}건 중 {first}–{last}</translation>
    </message>
    <message>
        <source>{found} of {entrants}</source>
        <translation>{entrants} 중 {found}</translation>
    </message>
    <message>
        <source>{found} of {total}</source>
        <translation>{total}명 중 {found}명</translation>
    </message>
    <message>
        <source>{found} of {total}, too few</source>
        <translation>{total}명 중 {found}명, 미달</translation>
    </message>
    <message>
        <source>{grade} from {line}</source>
        <translation>{line} 이상 {grade}</translation>
    </message>
    <message>
        <source>{group} (a tie)</source>
        <translation>{group} (동점)</translation>
    </message>
    <message>
        <source>{key}, highest first</source>
        <translation>{key} 높은 순</translation>
    </message>
    <message>
        <source>{key}, lowest first</source>
        <translation>{key} 낮은 순</translation>
    </message>
    <message>
        <source>{left} = {right}</source>
        <translation>{left} = {right}</translation>
    </message>
    <message>
        <source>{left} is above {right}</source>
        <translation>{left} {right} 초과</translation>
    </message>
    <message>
        <source>{left} is at least {right}</source>
        <translation>{left} {right} 이상</translation>
    </message>
    <message>
        <source>{left} is at most {right}</source>
        <translation>{left} {right} 이하</translation>
    </message>
    <message>
        <source>{left} is below {right}</source>
        <translation>{left} {right} 미만</translation>
    </message>
    <message>
        <source>{left} is not above {right}</source>
        <translation>{left}이(가) {right} 초과가 아님</translation>
    </message>
    <message>
        <source>{left} is not below {right}</source>
        <translation>{left}이(가) {right} 미만이 아님</translation>
    </message>
    <message>
        <source>{left} is not {right}</source>
        <translation>{left} 값이 {right} 아님</translation>
    </message>
    <message>
        <source>{left} is {right}</source>
        <translation>{left} 값이 {right}</translation>
    </message>
    <message>
        <source>{line} has the same {columns}: {values}. {advice}</source>
        <translation>{line}에도 같은 {columns} 값이 있습니다: {values}. {advice}</translation>
    </message>
    <message>
        <source>{mark} for {who}</source>
        <translation>{who}의 {mark}</translation>
    </message>
    <message>
        <source>{matched} matched, {before} only in {first}, {after} only in {second}.</source>
        <translation>{matched}명 일치, {first}에만 {before}명, {second}에만 {after}명.</translation>
    </message>
    <message>
        <source>{mine} against {theirs} on {key}</source>
        <translation>{key} 기준 {mine} 대 {theirs}</translation>
    </message>
    <message>
        <source>{move}, to {value}</source>
        <translation>{move} ({value})</translation>
    </message>
    <message>
        <source>{names} become marks, in which {points}. To change these later, see “Blanks and words” in the Rules tab.</source>
        <translation>{names} 열이 점수가 됩니다: {points}. 나중에 바꾸려면 규칙 탭의 “빈칸과 단어”를 보세요.</translation>
    </message>
    <message>
        <source>{name} (as given)</source>
        <translation>{name}(입력값)</translation>
    </message>
    <message>
        <source>{name} (by the sheet&apos;s formula)</source>
        <translation>{name} (시트 수식 기준)</translation>
    </message>
    <message>
        <source>{name} (continued)</source>
        <translation>{name} (계속)</translation>
    </message>
    <message>
        <source>{name} (hidden by you)</source>
        <translation>{name} (직접 숨김)</translation>
    </message>
    <message>
        <source>{name} (only in rules and appeals)</source>
        <translation>{name} (규칙과 이의 신청에만)</translation>
    </message>
    <message>
        <source>{name} (private)</source>
        <translation>{name} (비공개)</translation>
    </message>
    <message>
        <source>{name} (would tell who someone is)</source>
        <translation>{name} (누구인지 드러남)</translation>
    </message>
    <message>
        <source>{name} ({term})</source>
        <translation>{name}({term})</translation>
    </message>
    <message>
        <source>{name} = {result}, as {what} is {value}, which is below {line}.</source>
        <translation>{name} = {result}: {what}이(가) {value}(으)로 {line} 미만입니다.</translation>
    </message>
    <message>
        <source>{name} = {result}, as {what} is {value}, which reaches {line}.</source>
        <translation>{name} = {result}: {what}이(가) {value}(으)로 {line} 이상입니다.</translation>
    </message>
    <message>
        <source>{name} = {value} out of {most}: {right} right, {wrong} wrong, {blank} blank.</source>
        <translation>{name} = {value}({most}점 만점): 정답 {right}, 오답 {wrong}, 무응답 {blank}.</translation>
    </message>
    <message>
        <source>{name} = {value}, the weighted percentage of {parts}.</source>
        <translation>{name} = {value}: {parts}의 가중 백분율.</translation>
    </message>
    <message>
        <source>{name} = {value}: {meaning}.</source>
        <translation>{name} = {value}: {meaning}.</translation>
    </message>
    <message>
        <source>{name} grade</source>
        <translation>{name} 등급</translation>
    </message>
    <message>
        <source>{name} has been changed by another program.</source>
        <translation>다른 프로그램이 {name} 파일을 변경했습니다.</translation>
    </message>
    <message>
        <source>{name} is {value}</source>
        <translation>{name} 값은 {value}</translation>
    </message>
    <message>
        <source>{name} is {value}, and must be {line}</source>
        <translation>{name}은(는) {value}, 기준은 {line}</translation>
    </message>
    <message>
        <source>{name} mean</source>
        <translation>{name} 평균</translation>
    </message>
    <message>
        <source>{name} rank</source>
        <translation>{name} 석차</translation>
    </message>
    <message>
        <source>{name} rank in {group}</source>
        <translation>{group} 내 {name} 석차</translation>
    </message>
    <message>
        <source>{name} sum</source>
        <translation>{name} 합계</translation>
    </message>
    <message>
        <source>{name} weighted mean</source>
        <translation>{name} 가중 평균</translation>
    </message>
    <message>
        <source>{name} within {columns}</source>
        <translation>{columns} 내 {name}</translation>
    </message>
    <message>
        <source>{name}() belongs inside each() or members(), in a standing with “sides” and “scored”.</source>
        <translation>{name}()은(는) “sides”와 “scored”가 있는 순위표의 each()나 members() 안에서 씁니다.</translation>
    </message>
    <message>
        <source>{name}() can only be a whole sort key in “order”.</source>
        <translation>{name}()은(는) “order”에서 정렬 기준 전체로만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>{name}() has too few arguments: it needs {count}.</source>
        <translation>{name}()의 인수가 너무 적습니다. {count}개가 필요합니다.</translation>
    </message>
    <message>
        <source>{name}() has too many arguments: it takes {count}.</source>
        <translation>{name}()의 인수가 너무 많습니다. {count}개를 받습니다.</translation>
    </message>
    <message>
        <source>{name}() is not known yet at this point of the rules.</source>
        <translation>규칙의 이 단계에서는 {name}() 값을 아직 알 수 없습니다.</translation>
    </message>
    <message>
        <source>{name}() needs the reader&apos;s and the applicant&apos;s columns by name.</source>
        <translation>{name}()에는 평가자 열과 지원자 열의 이름을 적어야 합니다.</translation>
    </message>
    <message>
        <source>{name}() takes columns, not each().</source>
        <translation>{name}()에는 each()가 아닌 열을 넣습니다.</translation>
    </message>
    <message>
        <source>{name}() takes the names of columns.</source>
        <translation>{name}()에는 열 이름을 씁니다.</translation>
    </message>
    <message>
        <source>{name}() takes the names of this standing&apos;s earlier scores.</source>
        <translation>{name}()에는 이 순위표의 앞선 점수 이름을 넣습니다.</translation>
    </message>
    <message>
        <source>{name}, best {count}</source>
        <translation>{name} 상위 {count}</translation>
    </message>
    <message>
        <source>{name}, lowest {count}</source>
        <translation>{name} 하위 {count}</translation>
    </message>
    <message>
        <source>{number}, “{name}”</source>
        <translation>{number} “{name}”</translation>
    </message>
    <message numerus="yes">
        <source>{n} applicants</source>
        <translation>
            <numerusform>지원자 {n}명</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} athletes</source>
        <translation>
            <numerusform>선수 {n}명</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} blanks in “{name}”: {how}.</source>
        <translation>
            <numerusform>“{name}”의 빈칸 {n}개: {how}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} boats</source>
        <translation>
            <numerusform>보트 {n}척</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} candidates</source>
        <translation>
            <numerusform>참가자 {n}명</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} candidates are added, which makes {total}.</source>
        <translation>
            <numerusform>{n}명이 추가되어 모두 {total}명이 됩니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} candidates changed rank.</source>
        <translation>
            <numerusform>참가자 {n}명의 순위가 바뀌었습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} cells need a look.</source>
        <translation>
            <numerusform>확인할 셀이 {n}개 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} classes</source>
        <translation>
            <numerusform>학급 {n}개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} clubs</source>
        <translation>
            <numerusform>클럽 {n}개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} contestants</source>
        <translation>
            <numerusform>출전자 {n}명</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} countries</source>
        <translation>
            <numerusform>{n}개국</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} differ</source>
        <translation>
            <numerusform>{n}개 다름</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} empty cells</source>
        <translation>
            <numerusform>빈 셀 {n}개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} entries</source>
        <translation>
            <numerusform>항목 {n}개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} faults</source>
        <translation>
            <numerusform>오류 {n}개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} formulas of this sheet have never been calculated, so they have no values to check. Open the workbook in a spreadsheet, and save it.</source>
        <translation>
            <numerusform>이 시트의 수식 {n}개는 계산된 적이 없어 검사할 값이 없습니다. 스프레드시트 프로그램에서 열고 저장하세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} groups</source>
        <translation>
            <numerusform>그룹 {n}개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} have left: {who}.</source>
        <translation>
            <numerusform>{n}명이 빠졌습니다: {who}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} judges</source>
        <translation>
            <numerusform>심사위원 {n}명</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lines</source>
        <translation>
            <numerusform>{n}줄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} marks are blank or absent.</source>
        <translation>
            <numerusform>점수 {n}개가 비어 있거나 결시입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} marks typed in “{column}” are far outside the others: {marks}. Are they right?</source>
        <translation>
            <numerusform>“{column}”에 입력한 점수 {n}개가 다른 점수와 크게 다릅니다: {marks}. 맞습니까?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} matches</source>
        <translation>
            <numerusform>{n}경기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} members</source>
        <translation>
            <numerusform>팀원 {n}명</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} members: {who}.</source>
        <translation>
            <numerusform>구성원 {n}명: {who}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more cells of this column have an error.</source>
        <translation>
            <numerusform>이 열에는 오류가 있는 칸이 {n}개 더 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more changed teams.</source>
        <translation>
            <numerusform>{n}명이 더 팀을 옮겼습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} new candidates: {who}.</source>
        <translation>
            <numerusform>새 참가자 {n}명: {who}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} of {total} have a row in the table.</source>
        <translation>
            <numerusform>{total}개 중 {n}개가 표의 행과 일치합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} other candidates</source>
        <translation>
            <numerusform>다른 참가자 {n}명</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pairs differ only in leading zeros, such as “{first}” and “{second}”. After adding, “Match candidates…” can join them.</source>
        <translation>
            <numerusform>{n}쌍은 “{first}”, “{second}”처럼 앞자리 0만 다릅니다. 추가한 뒤 “참가자 연결…”에서 연결할 수 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} players</source>
        <translation>
            <numerusform>선수 {n}명</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pupils</source>
        <translation>
            <numerusform>학생 {n}명</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} questions to answer</source>
        <translation>
            <numerusform>답할 질문 {n}개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} questions were changed later.</source>
        <translation>
            <numerusform>나중에 바꾼 문항이 {n}개 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} readers</source>
        <translation>
            <numerusform>평가자 {n}명</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} regions</source>
        <translation>
            <numerusform>지역 {n}곳</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} results were dropped: {names}.</source>
        <translation>
            <numerusform>성적 {n}개를 제외했습니다: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows</source>
        <translation>
            <numerusform>{n}행</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows are hidden in the sheet: {rows}.</source>
        <translation>
            <numerusform>시트에 숨겨진 행이 {n}개 있습니다: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows are named like totals or averages, but do not add up: {rows}.</source>
        <translation>
            <numerusform>합계나 평균처럼 적혀 있지만 계산이 맞지 않는 행이 {n}개 있습니다: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows have no name: {rows}.</source>
        <translation>
            <numerusform>이름이 없는 행이 {n}개 있습니다: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows have no {column} to look up in {table}.</source>
        <translation>
            <numerusform>{n}개 행의 {column} 값이 비어 있어 {table}에서 찾을 수 없습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows have nothing but a name: {rows}.</source>
        <translation>
            <numerusform>이름만 있는 행이 {n}개 있습니다: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows look like summaries of the others, such as their average: {rows}.</source>
        <translation>
            <numerusform>평균처럼 다른 행을 요약한 듯한 행이 {n}개 있습니다: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows look like totals, as their marks are the sums of other rows: {rows}.</source>
        <translation>
            <numerusform>점수가 다른 행들의 합이어서 합계로 보이는 행이 {n}개 있습니다: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows may be answer keys: {rows}.</source>
        <translation>
            <numerusform>정답표일 수 있는 행이 {n}개 있습니다: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows may just give the highest possible marks: {rows}.</source>
        <translation>
            <numerusform>만점을 적은 것일 수 있는 행이 {n}개 있습니다: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows of the roster were withdrawn. Reinstate them in the Candidates tab.</source>
        <translation>
            <numerusform>명단의 {n}개 행을 기권 처리했습니다. 참가자 탭에서 복귀시킬 수 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows skipped</source>
        <translation>
            <numerusform>{n}행 건너뜀</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows stand apart from the candidates, as notes would: {rows}.</source>
        <translation>
            <numerusform>메모처럼 참가자들과 떨어져 있는 행이 {n}개 있습니다: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} schools</source>
        <translation>
            <numerusform>학교 {n}곳</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} seats are held for those where {condition}.</source>
        <translation>
            <numerusform>{n}자리는 다음 조건의 참가자 몫입니다: {condition}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} students</source>
        <translation>
            <numerusform>학생 {n}명</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} teachers</source>
        <translation>
            <numerusform>교사 {n}명</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} teams</source>
        <translation>
            <numerusform>팀 {n}개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} ties for a seat need a decision.</source>
        <translation>
            <numerusform>자리를 다투는 동점 {n}건을 결정해야 합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} values may have been changed on purpose. Choose what counts.</source>
        <translation>
            <numerusform>값 {n}개는 일부러 바꾼 것일 수 있습니다. 어느 값을 쓸지 고르세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} warnings</source>
        <translation>
            <numerusform>경고 {n}개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} warnings are left out, as they may tell of others.</source>
        <translation>
            <numerusform>다른 사람에 관한 내용일 수 있어 경고 {n}건을 뺐습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>{part} out of {most} with weight {weight}</source>
        <translation>{part}({most}점 만점, 가중치 {weight})</translation>
    </message>
    <message>
        <source>{part} {value}/{most} × {weight}</source>
        <translation>{part} {value}/{most} × {weight}</translation>
    </message>
    <message>
        <source>{part}, at “{text}”</source>
        <translation>{part}의 “{text}”</translation>
    </message>
    <message>
        <source>{question} The same goes for {names}.</source>
        <translation>{question} 다음도 마찬가지입니다: {names}.</translation>
    </message>
    <message>
        <source>{quota} per {column}</source>
        <translation>{column}별 {quota}</translation>
    </message>
    <message>
        <source>{quota} where {condition}</source>
        <translation>{condition} 조건의 참가자 {quota}</translation>
    </message>
    <message>
        <source>{rank} of {count}</source>
        <translation>{rank}/{count}</translation>
    </message>
    <message>
        <source>{rank}, with ties as in {style}</source>
        <translation>{rank}, 동점은 {style} 방식</translation>
    </message>
    <message>
        <source>{rank}; if level, by {key}</source>
        <translation>{rank}; 동점이면 {key}</translation>
    </message>
    <message>
        <source>{readers} share no applicant with {others}, so the two sub-panels cannot be compared. Have some applicants read in both.</source>
        <translation>{readers} 분과와 {others} 분과는 겹치는 지원자가 없어 서로 비교할 수 없습니다. 몇몇 지원자를 두 분과에서 모두 평가하게 하세요.</translation>
    </message>
    <message>
        <source>{reader} gave {mark}, and is harsh by {gap}, so it counts as {evened}.</source>
        <translation>{reader}: {mark}점. {gap}점만큼 엄격하므로 {evened}점으로 칩니다.</translation>
    </message>
    <message>
        <source>{reader} gave {mark}, and is lenient by {gap}, so it counts as {evened}.</source>
        <translation>{reader}: {mark}점. {gap}점만큼 후하므로 {evened}점으로 칩니다.</translation>
    </message>
    <message>
        <source>{reader} gave {mark}, which stays as it is.</source>
        <translation>{reader}: {mark}점. 그대로 칩니다.</translation>
    </message>
    <message>
        <source>{reader} gave {mark}.</source>
        <translation>{reader}: {mark}점.</translation>
    </message>
    <message>
        <source>{reader} shares no applicant</source>
        <translation>{reader}: 겹치는 지원자 없음</translation>
    </message>
    <message>
        <source>{rest} points for the first places in {first}</source>
        <translation>{first}의 상위 순위에 차례로 {rest}점</translation>
    </message>
    <message>
        <source>{right} for a right answer, {wrong} for a wrong one and 0 for a blank</source>
        <translation>정답 {right}점, 오답 {wrong}점, 무응답 0점</translation>
    </message>
    <message>
        <source>{rule} For “{value}”, that is filled by {who}.</source>
        <translation>{rule} “{value}” 몫을 채운 팀원: {who}.</translation>
    </message>
    <message>
        <source>{rule} That is filled by {who}.</source>
        <translation>{rule} 이를 채운 팀원: {who}.</translation>
    </message>
    <message>
        <source>{score} by hand</source>
        <translation>{score} 직접 입력</translation>
    </message>
    <message>
        <source>{score} correction</source>
        <translation>{score} 정정</translation>
    </message>
    <message>
        <source>{seats} ({slots})</source>
        <translation>{seats}({slots})</translation>
    </message>
    <message>
        <source>{second} if {first}, or else {last}</source>
        <translation>{first}이면 {second}, 아니면 {last}</translation>
    </message>
    <message numerus="yes">
        <source>{share} ({n} places of {entrants})</source>
        <translation>
            <numerusform>{share}({entrants}자리 중 {n}자리)</numerusform>
        </translation>
    </message>
    <message>
        <source>{statement} Are they candidates?</source>
        <translation>{statement} 참가자들입니까?</translation>
    </message>
    <message>
        <source>{statement} Is it a candidate?</source>
        <translation>{statement} 참가자입니까?</translation>
    </message>
    <message>
        <source>{table} has a fault.</source>
        <translation>{table}에 오류가 있습니다.</translation>
    </message>
    <message>
        <source>{table} has no row for “{value}”.</source>
        <translation>{table}에 “{value}”의 행이 없습니다.</translation>
    </message>
    <message>
        <source>{table} has no row where {keys}.</source>
        <translation>{table}에 해당하는 행({keys})이 없습니다.</translation>
    </message>
    <message>
        <source>{table} is no longer a look-up table.</source>
        <translation>{table} 표는 이제 참조표가 아닙니다.</translation>
    </message>
    <message>
        <source>{teams} and {last}</source>
        <translation>{teams} 및 {last}</translation>
    </message>
    <message>
        <source>{team} (undecided)</source>
        <translation>{team}(미정)</translation>
    </message>
    <message numerus="yes">
        <source>{team} ({n} seats)</source>
        <translation>
            <numerusform>{team}(정원 {n})</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{team} has {n} members instead of {size}. {why}</source>
        <translation>
            <numerusform>{team}의 팀원이 {size}명이 아닌 {n}명입니다. {why}</numerusform>
        </translation>
    </message>
    <message>
        <source>{team} no longer has {quota}, as nobody who is left can make that up. Its seats go to the next whom its other rules allow.</source>
        <translation>남은 참가자로는 채울 수 없어 {team}이(가) 더 이상 조건({quota})을 충족하지 못합니다. 자리는 나머지 규칙이 허용하는 다음 순서에게 돌아갑니다.</translation>
    </message>
    <message>
        <source>{team}: full, and no seat that a decline freed has come to you.</source>
        <translation>{team}: 정원이 찼고, 포기로 생긴 자리도 차례가 오지 않았습니다.</translation>
    </message>
    <message numerus="yes">
        <source>{team}: full, as {teams} together may have only {n} seats filled.</source>
        <translation>
            <numerusform>{team}: {teams}에는 합쳐서 {n}자리만 배정할 수 있어 자리가 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>{team}: full. A seat for you would have served the others&apos; wishes no better.</source>
        <translation>{team}: 정원이 찼습니다. 이 자리를 받아도 전체의 지망이 더 잘 반영되지는 않습니다.</translation>
    </message>
    <message>
        <source>{team}: full. Its cut-off was {cut}, and you had {own}.</source>
        <translation>{team}: 정원이 찼습니다. 합격선은 {cut}, 본인은 {own}입니다.</translation>
    </message>
    <message>
        <source>{team}: in the same slot as “{other}”, an earlier choice that was granted.</source>
        <translation>{team}: 앞선 지망으로 배정된 “{other}” 팀과 시간대가 같습니다.</translation>
    </message>
    <message>
        <source>{team}: it does not run. Its minimum is {minimum}.</source>
        <translation>{team}: 개설되지 않습니다. 최소 인원은 {minimum}명입니다.</translation>
    </message>
    <message>
        <source>{team}: it has no seats.</source>
        <translation>{team}: 정원이 없습니다.</translation>
    </message>
    <message>
        <source>{team}: it has room, but “{other}” needs you for its minimum of {minimum}.</source>
        <translation>{team}: 자리는 있지만, “{other}” 팀의 최소 인원({minimum}명)을 채워야 합니다.</translation>
    </message>
    <message>
        <source>{team}: its last seats were tied, and the rules take none who tie or come after.</source>
        <translation>{team}: 마지막 자리가 동점이어서, 규칙에 따라 동점자와 그 뒤 사람은 배정하지 않습니다.</translation>
    </message>
    <message>
        <source>{team}: its open seats were full, and the rest were reserved for others.</source>
        <translation>{team}: 일반 자리는 찼고, 나머지는 다른 대상에게 할당된 자리입니다.</translation>
    </message>
    <message>
        <source>{team}: no seat.</source>
        <translation>{team}: 배정되지 않았습니다.</translation>
    </message>
    <message>
        <source>{team}: not eligible, as {why}.</source>
        <translation>{team}: 자격이 없습니다. {why}.</translation>
    </message>
    <message>
        <source>{team}: not eligible.</source>
        <translation>{team}: 자격이 없습니다.</translation>
    </message>
    <message>
        <source>{team}: not needed, as an earlier choice was granted.</source>
        <translation>{team}: 앞선 지망에 배정되어 해당 없습니다.</translation>
    </message>
    <message>
        <source>{team}: not needed, as earlier choices were granted.</source>
        <translation>{team}: 앞선 지망들에 배정되어 필요하지 않았습니다.</translation>
    </message>
    <message>
        <source>{team}: not settled, as it depends on a tie that is undecided.</source>
        <translation>{team}: 결정되지 않은 동점에 달려 있어 아직 미정입니다.</translation>
    </message>
    <message>
        <source>{team}: others who come before you are tied for its last seats.</source>
        <translation>{team}: 앞 순서의 참가자들이 마지막 자리에서 동점입니다.</translation>
    </message>
    <message>
        <source>{team}: placed without choosing it, as you would otherwise be short of a seat.</source>
        <translation>{team}: 지망하지 않았지만, 자리가 모자라 배정되었습니다.</translation>
    </message>
    <message>
        <source>{team}: placed without choosing it. It needs you for its minimum of {minimum}.</source>
        <translation>{team}: 지망하지 않았지만 배정되었습니다. 이 팀의 최소 인원({minimum}명)을 채우는 데 필요합니다.</translation>
    </message>
    <message>
        <source>{team}: placed, as choice {number}.</source>
        <translation>{team}: {number}지망으로 배정되었습니다.</translation>
    </message>
    <message>
        <source>{team}: placed.</source>
        <translation>{team}: 배정되었습니다.</translation>
    </message>
    <message>
        <source>{team}: undecided, as you are tied for its last seat.</source>
        <translation>{team}: 마지막 자리에서 동점이라 미정입니다.</translation>
    </message>
    <message>
        <source>{team}: you have “{other}”, and nobody gets one subject twice.</source>
        <translation>{team}: 이미 “{other}”에 배정되었으며, 같은 과목에 두 번 배정되지는 않습니다.</translation>
    </message>
    <message>
        <source>{text}</source>
        <translation>{text}</translation>
    </message>
    <message>
        <source>{text} It was decided by {key}.</source>
        <translation>{text} {key} 기준으로 정해졌습니다.</translation>
    </message>
    <message>
        <source>{text} The last of them has {score}.</source>
        <translation>{text} 그중 마지막 점수는 {score}입니다.</translation>
    </message>
    <message>
        <source>{tie}, and the rules leave such a tie out</source>
        <translation>{tie}. 규칙에 따라 이런 동점자는 제외됨</translation>
    </message>
    <message>
        <source>{tie}, and the rules take such a tie in</source>
        <translation>{tie}. 규칙에 따라 이런 동점자는 포함됨</translation>
    </message>
    <message>
        <source>{title} (further columns)</source>
        <translation>{title} (나머지 열)</translation>
    </message>
    <message>
        <source>{title}, selection</source>
        <translation>{title}, 일부</translation>
    </message>
    <message>
        <source>{value} if {test}</source>
        <translation>{test}이면 {value}</translation>
    </message>
    <message>
        <source>{what} Should a few be moved to mend this?</source>
        <translation>{what} 몇 명을 옮겨 바로잡을까요?</translation>
    </message>
    <message>
        <source>{what} for each member</source>
        <translation>각 구성원의 {what}</translation>
    </message>
    <message>
        <source>{what} in each reading</source>
        <translation>각 평가의 {what}</translation>
    </message>
    <message>
        <source>{what} to 1 decimal</source>
        <translation>{what}(소수 1자리까지)</translation>
    </message>
    <message>
        <source>{what} to {places} decimals</source>
        <translation>{what}(소수 {places}자리까지)</translation>
    </message>
    <message>
        <source>{what}, among those where {condition}</source>
        <translation>{what}({condition}인 사람 중에서)</translation>
    </message>
    <message>
        <source>{what}, for each of {columns}</source>
        <translation>{what}({columns} 각각에 대해)</translation>
    </message>
    <message>
        <source>{what}, rounded down to 1 decimal</source>
        <translation>{what}(소수 1자리까지, 버림)</translation>
    </message>
    <message>
        <source>{what}, rounded to a whole number</source>
        <translation>{what}, 정수로 반올림</translation>
    </message>
    <message numerus="yes">
        <source>{what}, rounded to {n} decimals</source>
        <translation>
            <numerusform>{what}, 소수 {n}자리로 반올림</numerusform>
        </translation>
    </message>
    <message>
        <source>{what}, rounded up to 1 decimal</source>
        <translation>{what}(소수 1자리까지, 올림)</translation>
    </message>
    <message>
        <source>{what}, within each {columns}</source>
        <translation>{what}({columns}별)</translation>
    </message>
    <message>
        <source>{where}, for {name}</source>
        <translation>{where}, {name}의 경우</translation>
    </message>
    <message>
        <source>{who} (line {line})</source>
        <translation>{who} ({line}행)</translation>
    </message>
    <message>
        <source>{who} (rank {rank})</source>
        <translation>{who}({rank}위)</translation>
    </message>
    <message>
        <source>{who} (row {row})</source>
        <translation>{who}({row}행)</translation>
    </message>
    <message>
        <source>{who} (rows {rows})</source>
        <translation>{who}({rows}행)</translation>
    </message>
    <message>
        <source>{who} ({sheet}, line {line})</source>
        <translation>{who} ({sheet}, {line}행)</translation>
    </message>
    <message>
        <source>{who} ({value})</source>
        <translation>{who}({value})</translation>
    </message>
    <message>
        <source>{who} are pinned to “{team}”, which holds at most {size}.</source>
        <translation>{who}이(가) “{team}”에 고정되었지만 정원은 최대 {size}명입니다.</translation>
    </message>
    <message>
        <source>{who} declined a seat in “{team}”.</source>
        <translation>{who}이(가) “{team}”의 자리를 포기했습니다.</translation>
    </message>
    <message>
        <source>{who} declined on {date}.</source>
        <translation>{who}: {date}에 자리를 포기했습니다.</translation>
    </message>
    <message>
        <source>{who} declined seats in {teams}.</source>
        <translation>{who}이(가) {teams}의 자리를 포기했습니다.</translation>
    </message>
    <message>
        <source>{who} declined.</source>
        <translation>{who}이(가) 자리를 포기했습니다.</translation>
    </message>
    <message>
        <source>{who} has declined, and is not recognised in the file.</source>
        <translation>자리를 포기한 {who}을(를) 파일에서 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>{who} is not recognised in the file.</source>
        <translation>파일에서 찾지 못했습니다: {who}.</translation>
    </message>
    <message>
        <source>{who} is with none of the friends whom they named.</source>
        <translation>{who}은(는) 적어 낸 친구 누구와도 함께하지 못했습니다.</translation>
    </message>
    <message>
        <source>{who} moved up in “{name}”, and so takes no seat here.</source>
        <translation>{who}은(는) “{name}”에서 추가 선발되어 여기서는 자리를 받지 않습니다.</translation>
    </message>
    <message>
        <source>{who} moves from “{old}” to “{new}”.</source>
        <translation>{who}: “{old}”에서 “{new}”(으)로 옮겼습니다.</translation>
    </message>
    <message>
        <source>{who} stay together by {tags}, but a team holds at most {size}.</source>
        <translation>{who}은(는) {tags}에 따라 함께해야 하지만 한 팀은 최대 {size}명입니다.</translation>
    </message>
    <message>
        <source>{who} stay together by {tags}, but are pinned to different teams.</source>
        <translation>{who}은(는) {tags}에 따라 함께해야 하지만 서로 다른 팀에 고정되었습니다.</translation>
    </message>
    <message>
        <source>{who} to “{team}”</source>
        <translation>{who} → “{team}”</translation>
    </message>
    <message>
        <source>{who}: {what}</source>
        <translation>{who}: {what}</translation>
    </message>
    <message>
        <source>{within}, no other mark changes a band or a seat.</source>
        <translation>{within} 그 밖에 등급이나 선발을 바꾸는 점수는 없습니다.</translation>
    </message>
    <message>
        <source>{within}, no single mark changes a band or a seat.</source>
        <translation>{within} 점수 하나만으로 등급이나 선발이 바뀌는 경우는 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>{within}, {n} marks would change a band or a seat. Scripts to look at: {holders}.</source>
        <translation>
            <numerusform>{within} 점수 {n}개가 등급이나 선발을 바꿀 수 있습니다. 다시 볼 답안: {holders}명.</numerusform>
        </translation>
    </message>
    <message>
        <source>{words} in “{name}”: no mark.</source>
        <translation>“{name}”의 {words}: 점수 없음.</translation>
    </message>
    <message numerus="yes">
        <source>{working}, rounded down to {n} decimals</source>
        <translation>
            <numerusform>{working}(소수 {n}자리까지, 버림)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{working}, rounded to {n} decimals</source>
        <translation>
            <numerusform>{working}, 소수 {n}자리로 반올림</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{working}, rounded to {n} decimals with a half going to the even digit</source>
        <translation>
            <numerusform>{working}(소수 {n}자리로 반올림, 정확히 절반이면 짝수로)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{working}, rounded up to {n} decimals</source>
        <translation>
            <numerusform>{working}(소수 {n}자리까지, 올림)</numerusform>
        </translation>
    </message>
    <message>
        <source>{working}, with all its further decimals counting</source>
        <translation>{working}(표시되지 않은 자리도 모두 반영)</translation>
    </message>
    <message>
        <source>“Separates” is the share of the best 27% who got it right, less that of the worst 27%.</source>
        <translation>“변별도”는 상위 27%의 정답률에서 하위 27%의 정답률을 뺀 값입니다.</translation>
    </message>
    <message>
        <source>“{answer}” counts as right for “{name}”, as the key “{key}” is read as several answers. If it is one, put \ before its bar or comma.</source>
        <translation>정답 “{key}”을(를) 여러 답으로 읽어 “{name}”에서 “{answer}”도 정답 처리합니다. 하나의 답이라면 세로줄이나 쉼표 앞에 \를 넣으세요.</translation>
    </message>
    <message>
        <source>“{band}” has a line for each of the present groups. To change the groups, give it one share, count or mark for all.</source>
        <translation>“{band}”에는 현재 그룹마다 커트라인이 있습니다. 그룹을 바꾸려면 모두에게 같은 비율, 인원 또는 점수를 지정하세요.</translation>
    </message>
    <message>
        <source>“{band}” is given where {condition}.</source>
        <translation>“{band}” 조건: {condition}.</translation>
    </message>
    <message>
        <source>“{band}” needs a mark, such as 46 or 4:30.</source>
        <translation>“{band}”에는 46이나 4:30 같은 점수가 필요합니다.</translation>
    </message>
    <message>
        <source>“{band}” needs a share from 0 to 100.</source>
        <translation>“{band}”에는 0부터 100까지의 비율이 필요합니다.</translation>
    </message>
    <message>
        <source>“{band}” needs a whole number of places.</source>
        <translation>“{band}”에는 정수인 인원이 필요합니다.</translation>
    </message>
    <message>
        <source>“{band}”, as {condition}.</source>
        <translation>“{band}”입니다. 근거: {condition}.</translation>
    </message>
    <message>
        <source>“{band}”: the tie for places {first} to {last} runs past {places}.</source>
        <translation>“{band}”: {first}~{last}위 동점이 {places} 범위를 넘습니다.</translation>
    </message>
    <message>
        <source>“{cells}” at the top of {file} looks like a candidate. Is it the header?</source>
        <translation>{file} 맨 위의 “{cells}” 행은 참가자처럼 보입니다. 머리글이 맞습니까?</translation>
    </message>
    <message>
        <source>“{column}” for {who} has a correction in Cutline, which the sheet does not have. It is {corrected} with it, and {exact} without.</source>
        <translation>{who}의 “{column}”에는 시트에 없는 정정이 Cutline에 있습니다. 정정 전은 {exact}, 정정 후는 {corrected}입니다.</translation>
    </message>
    <message>
        <source>“{column}” for {who} has the formula {own}, where the others have one like {usual} in {cell}.</source>
        <translation>{who}의 “{column}” 수식은 {own}입니다. 다른 행의 수식은 {cell}의 {usual}과(와) 같은 꼴입니다.</translation>
    </message>
    <message>
        <source>“{column}” for {who} is empty, and “{formula}” takes it for 0. Fill in the mark, or type 0 if that is what it is.</source>
        <translation>{who}의 “{column}” 칸이 비어 있는데 “{formula}”은(는) 이를 0으로 계산합니다. 점수를 입력하거나, 0점이 맞다면 0을 입력하세요.</translation>
    </message>
    <message>
        <source>“{column}” for {who} is empty, where the others have a formula.</source>
        <translation>{who}의 “{column}” 칸이 비어 있습니다. 다른 행에는 수식이 있습니다.</translation>
    </message>
    <message>
        <source>“{column}” for {who} is typed in as {stored}, where the others have a formula.</source>
        <translation>{who}의 “{column}” 칸에 {stored}이(가) 직접 입력되어 있습니다. 다른 행에는 수식이 있습니다.</translation>
    </message>
    <message>
        <source>“{column}” for {who} is {mark}, but it is stored as text, so the sheet does not count it as a number in {formulas}. The rule does. Enter it again as a number.</source>
        <translation>{who}의 “{column}” 값 {mark}이(가) 텍스트로 저장되어 있어 시트가 {formulas}에서 숫자로 계산하지 않습니다. 규칙은 숫자로 계산합니다. 숫자로 다시 입력하세요.</translation>
    </message>
    <message>
        <source>“{column}” for {who} is {mark}, but it is stored as text. The sheet counts it today, but SUM and AVERAGE would pass over it. Enter it again as a number.</source>
        <translation>{who}의 “{column}” 값 {mark}이(가) 텍스트로 저장되어 있습니다. 지금은 시트가 계산에 넣지만 SUM과 AVERAGE는 건너뜁니다. 숫자로 다시 입력하세요.</translation>
    </message>
    <message>
        <source>“{column}” for {who} is {stored} in the sheet, but the rule gives {exact}.</source>
        <translation>{who}의 “{column}” 값이 시트에서는 {stored}이지만 규칙에 따르면 {exact}입니다.</translation>
    </message>
    <message>
        <source>“{column}” has blanks or words, which this formula counts in a way of its own</source>
        <translation>“{column}” 열에 빈칸이나 낱말이 있는데, 이 수식은 그것을 나름의 방식으로 칩니다</translation>
    </message>
    <message>
        <source>“{column}” has both “{first}” and “{second}”. Are they the same?</source>
        <translation>“{column}”에 “{first}”, “{second}” 둘 다 있습니다. 같은 것입니까?</translation>
    </message>
    <message>
        <source>“{column}” has cells merged across candidates, such as {value} for {who}. Does each of them have that number?</source>
        <translation>“{column}”에 여러 참가자에 걸쳐 병합된 셀이 있습니다(예: {who}의 {value}). 각자가 그 점수를 받은 것입니까?</translation>
    </message>
    <message>
        <source>“{column}” has percentages among plain numbers, such as {percent} and {plain}. Does {percent} count as {points} or as {fraction}?</source>
        <translation>“{column}”에 {percent}, {plain}처럼 백분율과 일반 숫자가 섞여 있습니다. {percent} 값을 {points}, {fraction} 중 어느 것으로 계산할까요?</translation>
    </message>
    <message>
        <source>“{column}” has {numbers} beside {large}. Are they thousands or decimals?</source>
        <translation>“{column}”에 {numbers} 값과 {large} 값이 함께 있습니다. 천 단위입니까, 소수입니까?</translation>
    </message>
    <message>
        <source>“{column}” is out of {sheet} in the sheet, but {rules} in the rules</source>
        <translation>“{column}”의 만점이 시트에서는 {sheet}, 규칙에서는 {rules}입니다</translation>
    </message>
    <message>
        <source>“{column}” is read as tags that candidates share, but it names candidates: {tags}. Are these meant as tags?</source>
        <translation>“{column}” 열은 후보들이 함께 쓰는 태그로 읽히지만 후보의 이름이 들어 있습니다: {tags}. 태그로 쓴 것이 맞습니까?</translation>
    </message>
    <message>
        <source>“{column}” is read as tags that candidates share, but it names candidates: {tags}. Are these names or tags?</source>
        <translation>“{column}” 열을 참가자들이 함께 갖는 표시로 읽었는데 참가자의 이름이 있습니다: {tags}. 이름입니까, 표시입니까?</translation>
    </message>
    <message>
        <source>“{column}” looks values up in {written}, but that range slides down from row to row, and off the table. The rule takes the whole table, {taken}. Fix the range with $ signs, and fill the formula down again.</source>
        <translation>“{column}”은(는) {written}에서 값을 찾는데, 이 범위가 행마다 아래로 밀려 표를 벗어납니다. 규칙은 표 전체({taken})를 씁니다. $ 기호로 범위를 고정하고 수식을 다시 채우세요.</translation>
    </message>
    <message>
        <source>“{column}” looks values up in {written}, which is only a part of the table. The rule takes the whole table, {taken}. Widen the range in every row.</source>
        <translation>“{column}”은(는) 표의 일부인 {written}에서만 값을 찾습니다. 규칙은 표 전체({taken})를 씁니다. 모든 행에서 범위를 넓히세요.</translation>
    </message>
    <message>
        <source>“{column}” names other candidates, but no column has the candidates&apos; own names. Add one, or say which column has them.</source>
        <translation>“{column}”에는 다른 참가자의 이름이 있는데 참가자 자신의 이름이 있는 열이 없습니다. 열을 추가하거나 어느 열인지 지정하세요.</translation>
    </message>
    <message>
        <source>“{column}” runs over {written}, but that range slides down from row to row, so each row leaves out those above it. The rule takes everyone, {taken}. Fix the range with $ signs, and fill the formula down again.</source>
        <translation>“{column}”의 범위 {written}이(가) 행마다 아래로 밀려 위쪽 참가자가 빠집니다. 규칙은 전원({taken})을 씁니다. $ 기호로 범위를 고정하고 수식을 다시 채우세요.</translation>
    </message>
    <message>
        <source>“{column}” runs over {written}, which leaves some candidates out. The rule takes everyone, {taken}. Widen the range in every row.</source>
        <translation>“{column}”의 범위 {written}에서 일부 참가자가 빠져 있습니다. 규칙은 전원({taken})을 씁니다. 모든 행에서 범위를 넓히세요.</translation>
    </message>
    <message>
        <source>“{column}” stands between “{total}” and the marks that it adds up, but no formula reads it: {cell} has {formula}. The rule leaves it out too. If it should count, widen the sum.</source>
        <translation>“{column}”은(는) “{total}”과(와) 합산되는 점수 사이에 있지만 어느 수식도 읽지 않습니다. {cell}의 수식은 {formula}입니다. 규칙도 이 열을 뺍니다. 반영해야 한다면 합계 범위를 넓히세요.</translation>
    </message>
    <message>
        <source>“{column}” up to</source>
        <translation>“{column}” 이 순위까지</translation>
    </message>
    <message>
        <source>“{column}” up to {rank}</source>
        <translation>“{column}” {rank}위까지</translation>
    </message>
    <message>
        <source>“{first}” and “{second}”</source>
        <translation>“{first}”, “{second}”</translation>
    </message>
    <message>
        <source>“{formula}” cannot be worked out for {who}: {why}. Correct their cells, or guard the formula with if().</source>
        <translation>{who}의 “{formula}” 값을 계산할 수 없습니다: {why}. 해당 셀을 고치거나 수식에서 if()로 예외를 처리하세요.</translation>
    </message>
    <message>
        <source>“{key}” is blank, so they are ranked last.</source>
        <translation>“{key}”이(가) 비어 있어 마지막 순위가 됩니다.</translation>
    </message>
    <message>
        <source>“{key}” must end in desc (high first) or asc (low first).</source>
        <translation>“{key}” 끝에 desc(높은 순) 또는 asc(낮은 순)를 붙여야 합니다.</translation>
    </message>
    <message>
        <source>“{key}” works only where [choices] has by = &quot;wishes&quot;.</source>
        <translation>“{key}” 키는 [choices]에 by = &quot;wishes&quot;가 있을 때만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>“{name}”</translation>
    </message>
    <message>
        <source>“{name}” (line {line})</source>
        <translation>“{name}”({line}번째 줄)</translation>
    </message>
    <message>
        <source>“{name}” belongs to the members. Put it in each(), as in sum(each({written})), or list it under “keep”.</source>
        <translation>“{name}”은(는) 구성원의 값입니다. sum(each({written}))처럼 each() 안에 넣거나 “keep”에 적으세요.</translation>
    </message>
    <message>
        <source>“{name}” cannot be inside an IF field.</source>
        <translation>“{name}”은(는) IF 필드 안에 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>“{name}” cannot be read as a picture.</source>
        <translation>“{name}” 파일을 그림으로 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>“{name}” cannot be removed, as the rules of “{standing}” use it. Change those first.</source>
        <translation>“{standing}”의 규칙이 쓰고 있어 “{name}”을(를) 없앨 수 없습니다. 그 규칙을 먼저 바꾸세요.</translation>
    </message>
    <message>
        <source>“{name}” comes from a later look-up. Put that one first.</source>
        <translation>“{name}” 열은 뒤에 있는 참조에서 옵니다. 그 참조를 앞에 두세요.</translation>
    </message>
    <message>
        <source>“{name}” comes from file {number}. Add that file.</source>
        <translation>“{name}”은(는) {number}번째 파일에서 가져옵니다. 그 파일을 추가하세요.</translation>
    </message>
    <message>
        <source>“{name}” could mean any of these: {names}. Write the one you mean in braces.</source>
        <translation>“{name}”은(는) 다음 중 어느 것인지 알 수 없습니다: {names}. 원하는 이름을 중괄호 안에 쓰세요.</translation>
    </message>
    <message>
        <source>“{name}” had the weight {before}. This file says {now}.</source>
        <translation>“{name}”의 가중치는 {before}이었습니다. 이 파일에서는 {now}입니다.</translation>
    </message>
    <message>
        <source>“{name}” has a mark of {mark}. Type a maximum that is no lower, or cancel and correct the mark.</source>
        <translation>“{name}”에 {mark}점이 있습니다. 그 이상의 만점을 입력하거나, 취소하고 점수를 고치세요.</translation>
    </message>
    <message>
        <source>“{name}” has no seats. Give it some, or untick it.</source>
        <translation>“{name}”에 자리가 없습니다. 자리 수를 입력하거나 선택을 해제하세요.</translation>
    </message>
    <message>
        <source>“{name}” has {count} readings, where most have no more than {usual}. Are these two people with one name?</source>
        <translation>“{name}”의 평가는 {count}건인데, 대부분은 {usual}건 이하입니다. 이름이 같은 두 사람인가요?</translation>
    </message>
    <message>
        <source>“{name}” in {group}</source>
        <translation>{group}의 “{name}”</translation>
    </message>
    <message>
        <source>“{name}” is a negative time for {who}: {times}. Is that right?</source>
        <translation>{who}의 “{name}” 시간이 음수입니다: {times}. 맞습니까?</translation>
    </message>
    <message>
        <source>“{name}” is a score of this standing, but inside each() and members() a name is the members&apos;. Use it outside them.</source>
        <translation>“{name}” 값은 이 순위표의 점수인데, each()와 members() 안의 이름은 구성원의 것을 뜻합니다. 그 밖에서 쓰세요.</translation>
    </message>
    <message>
        <source>“{name}” is a score, not a column of answers.</source>
        <translation>“{name}”은(는) 답이 든 열이 아니라 점수입니다.</translation>
    </message>
    <message>
        <source>“{name}” is a score. Name a column, or use it in the formula.</source>
        <translation>“{name}”은(는) 점수입니다. 열 이름을 적거나 수식 안에서 사용하세요.</translation>
    </message>
    <message>
        <source>“{name}” is drawn from “{source}”, so its rows cannot be edited or removed here. Make this change in the Candidates tab.</source>
        <translation>“{name}”은(는) “{source}”에서 만들어지므로 여기서 행을 편집하거나 삭제할 수 없습니다. 참가자 탭에서 변경하세요.</translation>
    </message>
    <message>
        <source>“{name}” is looked up in {table}. Change it there, under Edit › Look-up tables.</source>
        <translation>“{name}” 열은 {table}에서 가져옵니다. 편집 › 참조표에서 바꾸세요.</translation>
    </message>
    <message>
        <source>“{name}” is named twice. Remove one.</source>
        <translation>“{name}” 이름이 두 번 나옵니다. 하나를 지우세요.</translation>
    </message>
    <message>
        <source>“{name}” is new.</source>
        <translation>“{name}”은(는) 새 열입니다.</translation>
    </message>
    <message>
        <source>“{name}” is not a number column of the rules. {hint}</source>
        <translation>“{name}” 열은 규칙의 숫자 열이 아닙니다. {hint}</translation>
    </message>
    <message>
        <source>“{name}” is not one of the questions.</source>
        <translation>“{name}”은(는) 문항이 아닙니다.</translation>
    </message>
    <message>
        <source>“{name}” is only looked up, as text. To try other marks in it, declare it as a number column.</source>
        <translation>“{name}” 열은 텍스트로 참조에만 쓰입니다. 다른 점수를 시험하려면 숫자 열로 선언하세요.</translation>
    </message>
    <message>
        <source>“{name}” is removed, and the rules no longer use it. Undo brings it back.</source>
        <translation>“{name}” 열을 삭제했고 규칙에서도 뺐습니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” is shown with {n} decimals, but all of its decimals count.</source>
        <translation>
            <numerusform>“{name}”은(는) 소수 {n}자리까지 표시되지만 계산에는 모든 자리를 씁니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is sorted as in a dictionary: {words}. Should these have an order of their own?</source>
        <translation>“{name}” 값을 사전 순으로 정렬합니다: {words}. 따로 순서를 정해야 합니까?</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” is {formula}, rounded to {n} decimals.</source>
        <translation>
            <numerusform>“{name}” 점수는 {formula}이며, 소수 {n}자리로 반올림합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is {formula}.</source>
        <translation>“{name}” 점수는 {formula}입니다.</translation>
    </message>
    <message>
        <source>“{name}” keeps values that were worked out from “{other}”, and the rules give {cell} another value. Mend the workbook and adopt it again, or correct “{name}”.</source>
        <translation>“{name}” 열은 “{other}” 열로 계산한 값을 그대로 두는데, 규칙에 따른 {cell}의 값은 다릅니다. 통합 문서를 고쳐 다시 가져오거나 “{name}” 열을 고치세요.</translation>
    </message>
    <message>
        <source>“{name}” tells who is meant, so it cannot go with hidden names.</source>
        <translation>“{name}”은(는) 누구인지 드러내므로 이름을 숨긴 채로는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>“{name}” was out of {before}, but this file has a higher mark.</source>
        <translation>“{name}”의 만점은 {before}점이었지만, 이 파일에는 더 높은 점수가 있습니다.</translation>
    </message>
    <message>
        <source>“{name}” was out of {before}. This file does not say.</source>
        <translation>“{name}”의 만점은 {before}점이었습니다. 이 파일에는 만점이 없습니다.</translation>
    </message>
    <message>
        <source>“{name}” was out of {before}. This file has percentages.</source>
        <translation>“{name}”의 만점은 {before}점이었습니다. 이 파일에는 백분율이 들어 있습니다.</translation>
    </message>
    <message>
        <source>“{name}” was out of {before}. This file says {now}.</source>
        <translation>“{name}”의 만점은 {before}점이었습니다. 이 파일에서는 {now}점입니다.</translation>
    </message>
    <message>
        <source>“{name}” will have a fault to mend.</source>
        <translation>“{name}”에 고쳐야 할 오류가 생깁니다.</translation>
    </message>
    <message>
        <source>“{other}” has the same number. Give each choice its own.</source>
        <translation>“{other}”에 같은 숫자가 있습니다. 지망마다 다른 숫자를 적으세요.</translation>
    </message>
    <message>
        <source>“{part}” is {found}, but {wanted} is needed here.</source>
        <translation>“{part}” 부분은 {found}인데, 여기에는 {wanted} 값이 필요합니다.</translation>
    </message>
    <message>
        <source>“{part}” is {found}. Write a number without quotes, and a date as &apos;2009-07-01&apos;.</source>
        <translation>“{part}” 부분은 {found}입니다. 숫자는 따옴표 없이, 날짜는 &apos;2009-07-01&apos;처럼 쓰세요.</translation>
    </message>
    <message>
        <source>“{reader}” shares no applicant with another reader, so nothing shows how harsh they are. Have someone else read one of their applicants.</source>
        <translation>“{reader}” 평가자는 다른 평가자와 겹치는 지원자가 없어 얼마나 엄격한지 알 수 없습니다. 이 평가자의 지원자 한 명을 다른 사람도 평가하게 하세요.</translation>
    </message>
    <message>
        <source>“{standing}” still lists each {column}. Untick that standing to leave it out.</source>
        <translation>“{standing}”에는 여전히 {column}이(가) 나옵니다. 빼려면 그 순위표의 선택을 해제하세요.</translation>
    </message>
    <message>
        <source>“{table}” has no key, so the others&apos; is used.</source>
        <translation>“{table}”에 정답표가 없어 다른 파일의 것을 씁니다.</translation>
    </message>
    <message>
        <source>“{tag}” keeps {who} apart, but some of them stay together by {tags}.</source>
        <translation>“{tag}”은(는) {who}을(를) 떼어 놓지만 그중 일부는 {tags}에 따라 함께해야 합니다.</translation>
    </message>
    <message>
        <source>“{tag}” keeps {who} apart, but two are pinned to one team.</source>
        <translation>“{tag}”은(는) {who}을(를) 떼어 놓지만 두 명이 한 팀에 고정되었습니다.</translation>
    </message>
    <message>
        <source>“{tag}” keeps {who} apart, who are more than there are teams.</source>
        <translation>“{tag}”은(는) {who}을(를) 떼어 놓지만 이들이 팀 수보다 많습니다.</translation>
    </message>
    <message>
        <source>“{team}”</source>
        <translation>“{team}”</translation>
    </message>
    <message>
        <source>“{team}” ({slot})</source>
        <translation>“{team}”({slot})</translation>
    </message>
    <message>
        <source>“{team}” cannot have {value} seats. Give a whole number from 0 to {most}.</source>
        <translation>“{team}”의 정원은 {value}일 수 없습니다. 0부터 {most}까지의 정수를 쓰세요.</translation>
    </message>
    <message>
        <source>“{team}” could never run, as its minimum of {minimum} is above its size of {size}. Lower the minimum, or add seats.</source>
        <translation>“{team}” 팀은 최소 인원({minimum})이 정원({size})보다 많아 개설될 수 없습니다. 최소 인원을 낮추거나 자리를 늘리세요.</translation>
    </message>
    <message>
        <source>“{team}” goes by {keys}.</source>
        <translation>“{team}”의 기준은 {keys}입니다.</translation>
    </message>
    <message numerus="yes">
        <source>“{team}” has {n} seats in each {columns}.</source>
        <translation>
            <numerusform>“{team}” 정원은 {columns}마다 {n}자리입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“{team}” has {n} seats.</source>
        <translation>
            <numerusform>“{team}”의 자리는 {n}개입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{team}” has {value} seats here, but {other} in the row of {who}. All who are ranked together need the same number.</source>
        <translation>“{team}”의 정원이 여기서는 {value}인데, {who}의 행에서는 {other}입니다. 함께 순위를 매기는 모두가 같은 수여야 합니다.</translation>
    </message>
    <message>
        <source>“{team}” in {group}</source>
        <translation>{group}의 “{team}”</translation>
    </message>
    <message>
        <source>“{team}” is chosen twice, and counts where it first stands.</source>
        <translation>“{team}”을(를) 두 번 지망하여 앞의 것만 반영합니다.</translation>
    </message>
    <message>
        <source>“{team}” is in the slot “{slot}”.</source>
        <translation>“{team}” 팀의 시간대는 “{slot}”입니다.</translation>
    </message>
    <message>
        <source>“{team}” is open only where {condition}.</source>
        <translation>“{team}”에는 {condition} 조건을 충족해야 들어갈 수 있습니다.</translation>
    </message>
    <message>
        <source>“{team}” is undecided: these are tied, but they cannot all join: {who}.</source>
        <translation>“{team}” 선발이 미정입니다. 동점인데 모두를 선발할 수는 없습니다: {who}.</translation>
    </message>
    <message numerus="yes">
        <source>“{team}” is undecided: {n} candidates are tied, but they cannot all join: {who}.</source>
        <translation>
            <numerusform>“{team}” 선발이 미정입니다. 참가자 {n}명이 동점인데 모두를 선발할 수는 없습니다: {who}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“{team}” reserves {n} seats for those where {condition}.</source>
        <translation>
            <numerusform>“{team}”은(는) {condition}인 사람에게 {n}자리를 할당합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“{team}” runs only with at least {n} members.</source>
        <translation>
            <numerusform>“{team}” 팀은 {n}명 이상일 때만 개설됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{team}” takes its number of seats from {column}.</source>
        <translation>“{team}”의 정원은 {column}에서 가져옵니다.</translation>
    </message>
    <message>
        <source>“{team}” takes {quota}.</source>
        <translation>“{team}”의 할당 조건은 {quota}입니다.</translation>
    </message>
    <message>
        <source>“{team}”, {date}, order of the contenders: {order}. {decision}</source>
        <translation>“{team}”, {date}, 경합자 순서: {order}. {decision}</translation>
    </message>
    <message>
        <source>“{team}”: {decision}</source>
        <translation>“{team}”: {decision}</translation>
    </message>
    <message>
        <source>“{team}”: {fault}</source>
        <translation>“{team}”: {fault}</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>“{text}”</translation>
    </message>
    <message>
        <source>“{text}” is in a drawing that cannot be filled. Use a text box.</source>
        <translation>“{text}”은(는) 채울 수 없는 그림 안에 있습니다. 텍스트 상자를 쓰세요.</translation>
    </message>
    <message>
        <source>“{text}” is not a date such as 2031-05-17.</source>
        <translation>“{text}”은(는) 2031-05-17과 같은 날짜가 아닙니다.</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>“{text}”은(는) 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number. Copy the seats without a heading, or with the teams&apos; names.</source>
        <translation>“{text}”은(는) 정수가 아닙니다. 제목 없이 정원만 복사하거나 팀 이름과 함께 복사하세요.</translation>
    </message>
    <message>
        <source>“{text}” says the same as another heading. Copy only one.</source>
        <translation>“{text}” 머리글은 다른 머리글과 뜻이 같습니다. 하나만 복사하세요.</translation>
    </message>
    <message>
        <source>“{typed}” looks misspelt. Correct it to “{meant}”</source>
        <translation>“{typed}”은(는) 오타 같습니다. “{meant}”(으)로 고치기</translation>
    </message>
    <message>
        <source>“{value}” differs from “{other}” in {place}, but “{name}” keeps one value for both. Correct one, or change the rules so that this column is not carried along.</source>
        <translation>“{value}”은(는) {place}의 “{other}”와(과) 다르지만, “{name}”은(는) 두 행에 값을 하나만 둡니다. 하나를 고치거나, 이 열을 함께 가져오지 않도록 규칙을 바꾸세요.</translation>
    </message>
    <message>
        <source>“{value}” differs from “{other}” in {place}. {advice}</source>
        <translation>“{value}” 값이 {place}의 “{other}” 값과 다릅니다. {advice}</translation>
    </message>
    <message>
        <source>“{value}” has two rows, so one must go.</source>
        <translation>“{value}”의 행이 두 개라서 하나를 지워야 합니다.</translation>
    </message>
    <message>
        <source>“{value}” in {cell} cannot be kept: {why}</source>
        <translation>{cell}의 “{value}” 값은 유지할 수 없습니다: {why}</translation>
    </message>
    <message>
        <source>“{value}” is a spreadsheet&apos;s error, not a value. Recalculate or correct it.</source>
        <translation>“{value}” 표시는 값이 아니라 스프레드시트의 오류입니다. 다시 계산하거나 고치세요.</translation>
    </message>
    <message>
        <source>“{value}” is also on line {line}. Each candidate needs a key of their own.</source>
        <translation>“{value}” 값이 {line}번째 줄에도 있습니다. 참가자마다 고유한 키가 필요합니다.</translation>
    </message>
    <message>
        <source>“{value}” is also on line {line}. {advice}</source>
        <translation>“{value}” 값이 {line}번째 줄에도 있습니다. {advice}</translation>
    </message>
    <message>
        <source>“{value}” is not in this file, so their cells from it are blank.</source>
        <translation>“{value}” 참가자가 이 파일에 없어, 이 파일에서 가져오는 셀은 빈칸이 됩니다.</translation>
    </message>
    <message>
        <source>“{value}” is not in {table}. {hint}</source>
        <translation>“{value}” 값이 {table}에 없습니다. {hint}</translation>
    </message>
    <message>
        <source>“{value}” repeats “{first}” of line {line}. A look-up table needs one row for each.</source>
        <translation>“{value}” 값이 {line}행의 “{first}” 값과 겹칩니다. 참조표에는 값마다 행이 하나만 있어야 합니다.</translation>
    </message>
    <message>
        <source>“{value}” stands beyond the last column of the header. Put quotes around a cell that holds the separator, or name the column.</source>
        <translation>“{value}” 값이 머리글의 마지막 열을 벗어나 있습니다. 구분자가 든 셀을 따옴표로 묶거나 열에 이름을 붙이세요.</translation>
    </message>
    <message>
        <source>“{value}”: {reason}</source>
        <translation>“{value}”: {reason}</translation>
    </message>
    <message>
        <source>“{word}” counts as {value}.</source>
        <translation>“{word}”의 환산값은 {value}입니다.</translation>
    </message>
    <message numerus="yes">
        <source>“{word}” is in {n} cells.</source>
        <translation>
            <numerusform>“{word}” 값이 셀 {n}개에 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“{word}”, in {n} cells</source>
        <translation>
            <numerusform>“{word}”, 셀 {n}개</numerusform>
        </translation>
    </message>
    <message>
        <source>⚑ is near a cut. Click a mark to go to its reading.</source>
        <translation>⚑는 커트라인 근처입니다. 점수를 누르면 그 평가로 갑니다.</translation>
    </message>
</context>
</TS>
