<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR" sourcelanguage="en">
<context>
    <name>Cutline</name>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(automatic)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(do not merge)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PDF holds at most {rows} candidates and {columns} columns. Leave columns out, or use CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blank counts as zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blank is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A candidate with a blank is not ranked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column needs a name that no other has: “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A decision needs a reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line for each candidate:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A log with no roster data is in {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A score can use only the scores above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seat is undecided, so this will be marked as provisional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A starting rule, guessed from the columns. Change it to your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A starting rule, to edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie was decided by a draw with seed {seed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie was decided by the jury.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word that stands for a number:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Cutline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Cutline to the applications menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a listing order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a tie-break to the rules&apos; order, or decide in the window&apos;s Teams tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a tie-break to the rules:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add as more candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add column…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add {file}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admissions with reserved seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ahead of {who}: {why}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All names and marks are made up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All who tie for the last seat of “{team}” join it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already selected for “{team}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also blank:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An underlined cell broke a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most {limit} cells can be copied. Publish as CSV instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most {limit} cells or candidates can be changed at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most {limit} lines can be copied. Export the text instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autosave failed, so save your work soon. {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Band</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Band name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind {who}: {why}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below the cut, which is at rank {rank} ({who}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blanks and words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Braces hold a column, a score, or rank(), row(), band() or team(). Left empty, the text is a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call candidates by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates are ranked by {key}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates are ranked only where {condition}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the rules against this year&apos;s regulations before you rely on them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check which row is the header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one to go to its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose: put them in order above, first choice at the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a bar to select its candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close to each cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with the cut: {why}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concerning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contenders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it, or widen the column&apos;s min and max in the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it, or widen the column&apos;s min and max: in the Rules tab, or in a copy of the rules from “cutline rules {name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cutline is no longer in the applications menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cutline is now in the applications menu, and opens .cutline files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cutline ranks at most {limit} candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cutline stopped with unsaved work at {time}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide a tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimals are written as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe a column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean “{name}”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Down {n} ranks</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Draw lots, with this seed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each candidate gets the first band that applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit {column}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entered “{name}”: {who}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal results share a rank, as in {style}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal results share a rank:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel&apos;s row limit is {limit}, header included, and this ranking is longer. Use CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures worked out from the columns, such as exam * 60% + essay * 40%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File reloaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in this candidate&apos;s “{key}” first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled from the top of the ranking, in this order. Reserves are a later team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filling the teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a course grade: weighted categories, the weakest quiz dropped, excused work skipped, and letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a football season: three points a win and one a draw, then goal difference, then goals scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For an intake: open seats by merit first, then each category&apos;s seats, a share for women in each, and a waiting list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For an olympiad: gold to at least a twelfth, gold or silver to a quarter, a medal to half. Ties are never split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For games between countries or schools: most golds first, then silvers, then bronzes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For low-point series: the worst of six races is discarded, and DNF scores one more than the entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For relative grading in Korean schools on 5 levels, where the middle of a tie settles its level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For relative grading in Korean schools on 9 levels, where the middle of a tie settles its level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For {name}, {condition} does not hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For {name}, {condition} holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt under the LGPL, version 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heads the published results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IOI-style medals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ids in place of names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If still level, by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If still level, by {key}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import again with other settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import {file}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{column}”: {rule}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is saved as a Cutline project. Spreadsheets and text files are never changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must have {quota}, which is met by {who}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes {quota}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupiter teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Korean school grades, 5 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Korean school grades, 9 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Korean, English, math</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lapsed, as the tie has changed or gone. {decision}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later rows will be renumbered. A withdrawn candidate is unranked, but keeps their row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>League table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left “{name}”: {who}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log of edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks for a blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask names (K**)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medal table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medals or grades. Each candidate gets the first that applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the faults before publishing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge by {column}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge by {column} ({known} of {seen} are known)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge files by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New columns: {names}. They count once the rules use them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New empty roster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New roster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No candidates yet. Add one, or paste rows from a spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No candidates yet. Add them in the Candidates tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No installed font has some of the letters ({codes}), so they would print as boxes. Install a font for them, such as Noto or Nanum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value of {column} was found that alone gives a seat in “{team}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. {row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody matches the search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None who tie for the last seat of “{team}” join it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not applied yet. Line {line}: {fault}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not eligible: {why}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not final: seats are still open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not matched: {names}. If you have no such column, take it out of the rules afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ranked, because of a blank in {columns}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ranked: withdrawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ranked: {why}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not selected: tied for the last seat, and the rules take none who are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not selected: tied for the last seat, which went to another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not settled yet: it depends on a seat that is still open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not “{band}”: {why}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a tie for the last seat,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On macOS, move Cutline.app into Applications, or out of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One column is chosen twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only ranked candidates can be selected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open its made-up sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open only if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: say what a column holds, so that slips of the pen are caught.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or drop a file here: text, CSV, XLSX, XLS, ODS or a Cutline project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or for each team:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwriting it loses those changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed over: the team takes {quota}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed over: with this candidate, the team could not be filled within its quotas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste cells as a new roster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks two teams of four by the total of five rounds. The second is closed to grade 11.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview of the beginning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provisional ranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provisional: a tie for a seat is not decided yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Publish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank in groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank only if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank separately for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank {rank} of {count} in {group}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank {rank} of {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks candidates and selects teams, exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading {file}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo: {step}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinstate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reinstated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Cutline from the applications menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove candidates…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} candidates?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report (PDF)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required. It is shown in explanations and reports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sailing series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save project as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your work on {name}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seats:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a candidate to see why they are placed as they are, or two to compare them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected: seat {seat} of {size}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected: tied for the last seat, and the rules take all who are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in Teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip rows of totals and averages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slips, a file each (ZIP)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slips, a page each (PDF)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong inside Cutline. Your work is still here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorts a class by three marks, then by name, and lists the names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start an empty roster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table (CSV)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take all who are tied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take none of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken for names: {columns}. Untick any other column that tells who someone is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teams are filled in this order, and nobody is on two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text sorts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Korean and Russian translations are model-made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard has no cells. Copy them, header included, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column&apos;s name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance to the cut is {gap}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding is a guess: check that the names look right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files you open will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first file&apos;s is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The headers do not say which column is which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The menu cannot be changed: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next candidates are tied, and the rules take none of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pasted cells are wider than the columns to the right of the selected cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranking appears once the faults listed below are mended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranking now begins: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules as TOML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules being edited have a fault, so results and exports follow the last valid ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules use these names. Choose your column for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same rules as text (TOML)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text appears once the faults listed below are mended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text appears once the tie in the Teams tab is decided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text cannot be exported yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook has several sheets: choose one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no figures to chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no more candidates whom its rules allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a separate ranking for each {columns}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for that. Your work is still here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>These candidates are tied for {n} free seats in “{team}”, and cannot all join.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>These rules select no teams. Add one in the Rules tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cell broke a tie with a neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This roster has no rules yet, so it is ranked by “{key}” to start with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tied with {who}: {why}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To merge the files instead, name their shared column as “key”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undecided: tied with {who}, and they cannot all join.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo: {step}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Up {n} ranks</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Use on my roster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page (HTML)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted gradebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is shown is from before your last change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would it take?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which column is which?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is ranked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw or reinstate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within a tie, only list by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workbook (XLSX)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a blank date cannot be zero. Choose error, skip or unranked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a brace must hold a column or a score. For a brace itself, write it twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cell has more text than Excel holds (32,767 characters). Use CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file may be at most 4 GiB once unpacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a formula may have at most {limit} levels of nesting. Split it into several scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line may be at most 16 MiB long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number may have at most {limit} digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quota needs “per” a column, “where” a condition, or both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quote opens here and is not closed, or the cell has over {limit} characters. Close or remove the quote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quoted cell runs over several lines and seems to hold other rows. Check its quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a range can only stand in a function of several values, as in sum(r1:r5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a range must run between two columns or two scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rule file may be at most 1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rule file must be UTF-8 text. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sheet may span at most {limit} cells. Clear stray cells far from the table, or save it as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table may have at most {limit} columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a team with quotas must have ties = &quot;ask&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a withdrawn candidate was not recognised on reloading. Check who is withdrawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a word&apos;s value may use only numbers and candidates().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add at least one sort key, such as &quot;total desc&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and {n} more faults</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and {n} more warnings like this</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>another candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as in a dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ask me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by character code (Z before a)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: {reason}. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>countback() can only be a whole sort key in “order”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counted text has no header, so the rules must list its fields as [[column]].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counts as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counts as zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>date_format needs type = &quot;date&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decided by {key}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>en</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>everyone; or, say, guest &lt;&gt; &apos;yes&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give either “candidate” or “team”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>highest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it counts a number of values that is not whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it divides by zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds for nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is above the maximum, {limit}. {how}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is below the minimum, {limit}. {how}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its day and month are in another order than the column&apos;s. Retype it, or set date_format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its decimal mark is not the column&apos;s. Retype it, or check decimal_mark in the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaves the candidate unranked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level on every sort key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level on {keys}, then {difference}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lowest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min is above max.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a list of tables, written as [[{key}]].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a number of at most {limit} digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a table, written as [{key}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a whole number from {least} to {most}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be one of {choices}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be text, in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must have a day, a month and a year, as %d/%m/%Y has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must not be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no built-in rule fits this header. Name the rules with --rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no choice of candidates meets the quotas of {team}. Relax a quota, or check the cells that it counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no file is called “{name}”. {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no row can be read. Check the quotes in the first line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing was written, as --strict treats a warning as a fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>numbers such as 1.234 are read as decimals. If wrong, set decimal_mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a number column can have min and max.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one project can be opened at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>per</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>permission is denied, or another program has it open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several built-in rules fit: {names}. Name one with --rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several sheets have the needed columns: {sheets}. Choose one (--sheet).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the candidate above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the candidate below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cell is blank, and a blank is not a zero. Fill it in, or say what a blank means under “blanks” in the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cell is empty, but the rules group by it. Fill it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cell is empty, but “{team}” has a quota on it. Fill it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cell is empty, so the candidate sorts last on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the column does not show which part is the day. Set its date_format, such as %d/%m/%Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the count in {name}() must be a whole number above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the count is {count}, but no candidates follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the count is {count}, but {n} lines follow. Correct the count or the list.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the decimals of round() must be a whole number, at most 12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the decision for “{team}” has lapsed, as the tie that it settled has changed or gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has no candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file says {given}, but the rules give {score}, which is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the files do not agree on which columns stand in {first}:{last}. List them one by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula cannot be read from “{rest}” on. Write names with spaces as [Round 1], text as &apos;yes&apos;, and decimals with a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula “{formula}” is not complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key is empty. Fill it in, so that the candidate can be told apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key “{key}” is missing. Add it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last row has no label and is the sum or mean of the others, but it is ranked. If it is a summary, label it Total or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the line has {n} fields instead of {width}: {names}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the mark could start decimals or split thousands. Set decimal_mark to &quot;.&quot; or &quot;,&quot; in the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name “{name}” is used twice. Rename one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of fields in a line is {width}. The built-in rules take 4 (a name and three marks) or 6 (a grade and five rounds). For others, name a rule file (--rules).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project is damaged, or is not a Cutline project. It was left untouched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the range {first}:{last} has two columns of one name. Rename one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result has more than {limit} digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row “{label}” is a summary, so it is skipped. If it is a candidate, give their name in full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row “{label}” may be a summary, but it is ranked. If it is one, remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rules have no team. Add one, or use “candidate”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rules require {condition}, but {facts}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is not Unicode, and was read as {encoding}, which is a guess. If names look wrong, choose the encoding (--encoding).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the workbook has a password. Save a copy without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the workbook is damaged, or is not XLSX, XLS or ODS. Save it again as one of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no column “{name}”. {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no encoding “{name}”. Try --encoding utf-8, cp949, cp1251 or cp1252.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no function “{name}”. {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no header on this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no row {row}. Rows run from 1 to {last}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no sheet “{name}”. {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such built-in rule or rule file. {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no team “{name}”. {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these rules are in format {found}, which is newer than this Cutline reads (format {known}). Update Cutline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this format is not text. Name a file with -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a web page or XML. Open it in a spreadsheet and save it as XLSX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is neither text nor a spreadsheet. Save it as CSV, XLSX, XLS or ODS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a date. Write it as 2009-07-01, or set the column&apos;s date_format, such as %d/%m/%Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a number. Correct it or, in the rules, make it a mark for a blank or a word for a number, or give the column the type text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid TOML: {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid {encoding} text. Choose its encoding (--encoding).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is one of the input files. Choose another name for the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this project is in format {found}, which is newer than this Cutline reads (format {known}). Update Cutline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to take a column from one file, merge the files by another column as “key”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two columns match this name: “{first}” and “{second}”. Rename or remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key “{key}”. {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to 6 decimals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>who is ranked cannot depend on “{name}”, which uses a group function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with each member as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{column} has no value, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{column} has no value, which counts as 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{column} is “{word}”, which counts as {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{column} would have to be {value} for a seat in “{team}”. It is {today}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{decision} Reason: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} has no column “{name}”. {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{found} of {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key}, highest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key}, lowest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{left} = {right}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{mine} against {theirs} on {key}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (as given)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has been changed by another program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has changed on disk. Reloading replaces the edits made here to its cells, and can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}() has too few arguments: it needs {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}() has too many arguments: it takes {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}() is not known yet at this point of the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} candidates</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} candidates changed rank.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} faults</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lines</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} members</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} other candidates</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} results were dropped: {names}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} ties for a seat need a decision.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} warnings</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{quota} per {column}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{quota} where {condition}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rule} For “{value}”, that is filled by {who}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rule} That is filled by {who}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{team} (undecided)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{team} has {n} members instead of {size}. {why}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} (rank {rank})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} (row {row})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who}: {what}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{working}, rounded to {n} decimals</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“{band}” is given where {condition}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{band}”, as {condition}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{band}”, as {condition}: {facts}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{formula}” cannot be worked out for {who}: {why}. Correct their cells, or guard the formula with if().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{key}” must end in desc (high first) or asc (low first).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” in {group}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not a number column of the rules. {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“{name}” is {formula}, rounded to {n} decimals.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is {formula}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{part}” is {found}, but {wanted} is needed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{part}” is {found}. Write a number without quotes, and a date as &apos;2009-07-01&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“{team}” has {n} seats.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“{team}” is open only where {condition}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“{team}” is undecided: {n} candidates are tied, but they cannot all join: {who}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“{team}” takes {quota}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{team}”, {date}, order of the contenders: {order}. {decision}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{team}”: {decision}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}” and the like are sorted as text, so 9 comes after 10. If they are figures, write plain numbers; if not, give the column type = &quot;text&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}” differs from “{other}” in {place}. {advice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}” is a spreadsheet&apos;s error, not a value. Recalculate or correct it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}” is also on line {line}. Each candidate needs a key of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}” is not in this file, so their cells from it are blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}” is read as a fraction of 1, but other cells have no % sign. Check that this is meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}” looks like a time or a share, which would sort wrongly as text. Write plain numbers, or give the column type = &quot;text&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}” stands beyond the last column of the header. Put quotes around a cell that holds the separator, or name the column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}”: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{word}” counts as {value}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
