<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU" sourcelanguage="en">
<context>
    <name>Cutline</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>П&amp;равила</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>(automatic)</source>
        <translation>(автоматически)</translation>
    </message>
    <message>
        <source>(do not merge)</source>
        <translation>(не объединять)</translation>
    </message>
    <message>
        <source>(nobody)</source>
        <translation>(никто)</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(нет)</translation>
    </message>
    <message>
        <source>(not published)</source>
        <translation>(не публикуется)</translation>
    </message>
    <message>
        <source>A blank</source>
        <translation>Пропуск</translation>
    </message>
    <message>
        <source>A blank counts as zero.</source>
        <translation>Пропуск считается нулём.</translation>
    </message>
    <message>
        <source>A blank is left out.</source>
        <translation>Пропуск не учитывается.</translation>
    </message>
    <message>
        <source>A column needs a name that no other has: “{name}”.</source>
        <translation>Столбцу нужно уникальное название: «{name}».</translation>
    </message>
    <message>
        <source>A decision needs a reason.</source>
        <translation>Для решения нужно обоснование.</translation>
    </message>
    <message>
        <source>A line for each candidate:</source>
        <translation>Строка для участника:</translation>
    </message>
    <message>
        <source>A log with no roster data is in {path}.</source>
        <translation>Журнал без данных из списка: {path}.</translation>
    </message>
    <message>
        <source>A score can use only the scores above it.</source>
        <translation>Балл может ссылаться только на баллы выше него.</translation>
    </message>
    <message>
        <source>A seat is undecided, so this will be marked as provisional.</source>
        <translation>По одной из вакансий нет решения, поэтому результаты будут помечены как предварительные.</translation>
    </message>
    <message>
        <source>A starting rule, to edit</source>
        <translation>Начальные правила, для правки</translation>
    </message>
    <message>
        <source>A table&apos;s last column cannot be removed.</source>
        <translation>Последний столбец таблицы удалить нельзя.</translation>
    </message>
    <message>
        <source>A tie was decided by a draw with seed {seed}.</source>
        <translation>Равенство разрешено жеребьёвкой с кодом {seed}.</translation>
    </message>
    <message>
        <source>A tie was decided by the jury.</source>
        <translation>Равенство разрешено жюри.</translation>
    </message>
    <message>
        <source>A word that stands for a number:</source>
        <translation>Слово вместо числа:</translation>
    </message>
    <message>
        <source>About Cutline</source>
        <translation>О Cutline</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Add Cutline to the applications menu</source>
        <translation>Добавить Cutline в меню приложений</translation>
    </message>
    <message>
        <source>Add a band</source>
        <translation>Добавить уровень</translation>
    </message>
    <message>
        <source>Add a cap</source>
        <translation>Добавить максимум</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Добавить условие</translation>
    </message>
    <message>
        <source>Add a listing order</source>
        <translation>Добавить порядок вывода</translation>
    </message>
    <message>
        <source>Add a minimum</source>
        <translation>Добавить минимум</translation>
    </message>
    <message>
        <source>Add a score</source>
        <translation>Добавить балл</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Добавить команду</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>Добавить критерий</translation>
    </message>
    <message>
        <source>Add a tie-break to the rules&apos; order, or decide in the window&apos;s Teams tab.</source>
        <translation>Добавьте дополнительный критерий в ключ order правил или примите решение в окне, на вкладке «Команды».</translation>
    </message>
    <message>
        <source>Add a tie-break to the rules:</source>
        <translation>Добавить в правила критерий:</translation>
    </message>
    <message>
        <source>Add candidate</source>
        <translation>Добавить участника</translation>
    </message>
    <message>
        <source>Add column</source>
        <translation>Добавить столбец</translation>
    </message>
    <message>
        <source>Add column…</source>
        <translation>Добавить столбец…</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Добавить файлы</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Добавить файлы…</translation>
    </message>
    <message>
        <source>Add them to the total</source>
        <translation>Добавить их к сумме</translation>
    </message>
    <message>
        <source>Add {file}</source>
        <translation>Добавить {file}</translation>
    </message>
    <message>
        <source>Admissions with reserved seats</source>
        <translation>Приём с квотами</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Стало</translation>
    </message>
    <message>
        <source>Ahead of {who}: {why}.</source>
        <translation>Выше, чем {who}: {why}.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>Все группы</translation>
    </message>
    <message>
        <source>All names and marks are made up.</source>
        <translation>Все имена и оценки вымышлены.</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Все листы</translation>
    </message>
    <message>
        <source>All who tie for the last seat of “{team}” join it.</source>
        <translation>При равенстве в борьбе за последнюю вакансию в команду «{team}» проходят все претенденты.</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>Алфавит</translation>
    </message>
    <message>
        <source>Already selected for “{team}”.</source>
        <translation>Уже в команде «{team}».</translation>
    </message>
    <message>
        <source>Also blank:</source>
        <translation>Тоже пропуск:</translation>
    </message>
    <message>
        <source>An underlined cell broke a tie.</source>
        <translation>Подчёркнутая ячейка разрешила равенство.</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Текстом</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Не менее</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Не более</translation>
    </message>
    <message>
        <source>At most {limit} cells can be copied. Publish as CSV instead.</source>
        <translation>Ячеек можно скопировать не более {limit}. Опубликуйте результаты в CSV.</translation>
    </message>
    <message>
        <source>At most {limit} cells or candidates can be changed at once.</source>
        <translation>Ячеек или участников можно изменить за раз не более {limit}.</translation>
    </message>
    <message>
        <source>At most {limit} lines can be copied. Export the text instead.</source>
        <translation>Строк можно скопировать не более {limit}. Экспортируйте текст.</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work soon. {reason}</source>
        <translation>Автосохранение не удалось, поэтому сохраните работу поскорее. {reason}</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Band name</source>
        <translation>Название уровня</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Было</translation>
    </message>
    <message>
        <source>Behind {who}: {why}.</source>
        <translation>Ниже, чем {who}: {why}.</translation>
    </message>
    <message>
        <source>Below the cut, which is at rank {rank} ({who}).</source>
        <translation>Ниже границы отбора, которая проходит по месту {rank} ({who}).</translation>
    </message>
    <message>
        <source>Below the cut.</source>
        <translation>Ниже проходной черты.</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>Пропуски</translation>
    </message>
    <message>
        <source>Blanks and words</source>
        <translation>Пропуски и слова</translation>
    </message>
    <message>
        <source>Braces hold a column, a score, or rank(), row(), band() or team(). Left empty, the text is a table.</source>
        <translation>В фигурных скобках — столбец, балл, rank(), row(), band() или team(). Если ничего не задать, выводится таблица.</translation>
    </message>
    <message>
        <source>Built-in rules</source>
        <translation>Встроенные правила</translation>
    </message>
    <message>
        <source>Built-in rules…</source>
        <translation>Встроенные правила…</translation>
    </message>
    <message>
        <source>Call candidates by</source>
        <translation>Имя участника в столбце</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Участник</translation>
    </message>
    <message>
        <source>Candidate added</source>
        <translation>Участник добавлен</translation>
    </message>
    <message>
        <source>Candidate line</source>
        <translation>Строка участника</translation>
    </message>
    <message>
        <source>Candidate removed</source>
        <translation>Участник удалён</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Участники</translation>
    </message>
    <message>
        <source>Candidates are ranked by {key}.</source>
        <translation>Главный критерий: {key}.</translation>
    </message>
    <message>
        <source>Candidates matched</source>
        <translation>Участники сопоставлены</translation>
    </message>
    <message>
        <source>Cell edited</source>
        <translation>Ячейка изменена</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Изменить правила</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Графики</translation>
    </message>
    <message>
        <source>Check the rules against this year&apos;s regulations before you rely on them.</source>
        <translation>Прежде чем полагаться на правила, сверьте их с положением этого года.</translation>
    </message>
    <message>
        <source>Checking the cells</source>
        <translation>Проверка ячеек</translation>
    </message>
    <message>
        <source>Choose at least one column.</source>
        <translation>Выберите хотя бы один столбец.</translation>
    </message>
    <message>
        <source>Choose from: {names}.</source>
        <translation>Варианты: {names}.</translation>
    </message>
    <message>
        <source>Choose one to go to its place.</source>
        <translation>Выберите замечание, чтобы перейти к нему.</translation>
    </message>
    <message>
        <source>Choose: put them in order above, first choice at the top</source>
        <translation>Выбрать вручную: расставьте их выше, начиная с первого</translation>
    </message>
    <message>
        <source>Class mean</source>
        <translation>Среднее по классу</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Очистить ячейки</translation>
    </message>
    <message>
        <source>Click a bar to select its candidates.</source>
        <translation>Щёлкните по столбику, чтобы выделить его участников.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Close to each cut</source>
        <translation>Вблизи границ отбора</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Столбец</translation>
    </message>
    <message>
        <source>Column added</source>
        <translation>Столбец добавлен</translation>
    </message>
    <message>
        <source>Column removed</source>
        <translation>Столбец удалён</translation>
    </message>
    <message>
        <source>Column renamed</source>
        <translation>Столбец переименован</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Columns: {names}.</source>
        <translation>Столбцы: {names}.</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Запятая</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Compared with the cut: {why}.</source>
        <translation>В сравнении с границей отбора: {why}.</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Concerning</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Условие</translation>
    </message>
    <message>
        <source>Contenders</source>
        <translation>Претенденты</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Копировать всё</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Correct how a file was read</source>
        <translation>Исправить чтение файла</translation>
    </message>
    <message>
        <source>Correct it, or widen the column&apos;s min and max in the rules.</source>
        <translation>Исправьте значение или расширьте пределы min и max столбца в правилах.</translation>
    </message>
    <message>
        <source>Correct it, or widen the column&apos;s min and max: in the Rules tab, or in a copy of the rules from “cutline rules {name}”.</source>
        <translation>Исправьте значение или расширьте пределы min и max столбца: на вкладке «Правила» или в копии правил из «cutline rules {name}».</translation>
    </message>
    <message>
        <source>Correct one of them.</source>
        <translation>Исправьте одно из значений.</translation>
    </message>
    <message>
        <source>Correct with a reason…</source>
        <translation>Исправить с указанием причины…</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>Count as 0</source>
        <translation>Считать нулём</translation>
    </message>
    <message>
        <source>Counted candidates</source>
        <translation>Учитываемые участники</translation>
    </message>
    <message>
        <source>Cutline is no longer in the applications menu.</source>
        <translation>Cutline больше нет в меню приложений.</translation>
    </message>
    <message>
        <source>Cutline is now in the applications menu, and opens .cutline files.</source>
        <translation>Cutline теперь есть в меню приложений и открывает файлы .cutline.</translation>
    </message>
    <message>
        <source>Cutline ranks at most {limit} candidates.</source>
        <translation>Участников в Cutline может быть не более {limit}.</translation>
    </message>
    <message>
        <source>Cutline stopped with unsaved work at {time}.</source>
        <translation>Работа Cutline прервалась ({time}), остались несохранённые изменения.</translation>
    </message>
    <message>
        <source>Cutline will close once the file is written.</source>
        <translation>Cutline закроется, как только файл будет записан.</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Date format</source>
        <translation>Формат даты</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Решить</translation>
    </message>
    <message>
        <source>Decide a tie</source>
        <translation>Разрешить равенство</translation>
    </message>
    <message>
        <source>Decide…</source>
        <translation>Решить…</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Десятичный знак</translation>
    </message>
    <message>
        <source>Decimals are written as</source>
        <translation>Запись дробей:</translation>
    </message>
    <message>
        <source>Decision removed</source>
        <translation>Решение удалено</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>Describe a column</source>
        <translation>Описать столбец</translation>
    </message>
    <message>
        <source>Did you mean “{name}”?</source>
        <translation>Возможно, имелось в виду «{name}»?</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не восстанавливать</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Распределение</translation>
    </message>
    <message>
        <source>Do not rank them</source>
        <translation>Не давать им места</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Не сохранять</translation>
    </message>
    <message numerus="yes">
        <source>Down {n} ranks</source>
        <translation>
            <numerusform>Вниз на {n} место</numerusform>
            <numerusform>Вниз на {n} места</numerusform>
            <numerusform>Вниз на {n} мест</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw lots, with this seed:</source>
        <translation>Провести жеребьёвку с кодом:</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Править правила</translation>
    </message>
    <message>
        <source>Edit {column}</source>
        <translation>Правка: {column}</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>Entered “{name}”: {who}.</source>
        <translation>Теперь в «{name}»: {who}.</translation>
    </message>
    <message>
        <source>Equal results share a rank, as in {style}.</source>
        <translation>При равенстве место общее, например: {style}.</translation>
    </message>
    <message>
        <source>Equal results share a rank:</source>
        <translation>Места при равенстве:</translation>
    </message>
    <message>
        <source>Excel&apos;s row limit is {limit}, header included, and this ranking is longer. Use CSV.</source>
        <translation>Предел строк в Excel — {limit}, включая заголовок, а этот рейтинг длиннее. Выберите CSV.</translation>
    </message>
    <message>
        <source>Export text</source>
        <translation>Экспорт текста</translation>
    </message>
    <message>
        <source>Export text…</source>
        <translation>Экспорт текста…</translation>
    </message>
    <message>
        <source>Exported text</source>
        <translation>Текст для экспорта</translation>
    </message>
    <message>
        <source>Figures worked out from the columns, such as exam * 60% + essay * 40%.</source>
        <translation>Вычисляются по столбцам, например: экзамен * 60% + эссе * 40%.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>File added</source>
        <translation>Файл добавлен</translation>
    </message>
    <message>
        <source>File reloaded</source>
        <translation>Файл перечитан</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Заполнить вниз</translation>
    </message>
    <message>
        <source>Fill in this candidate&apos;s “{key}” first.</source>
        <translation>Сначала заполните поле «{key}» этого участника.</translation>
    </message>
    <message>
        <source>Filled from the top of the ranking, in this order. Reserves are a later team.</source>
        <translation>Заполняются с вершины рейтинга, в этом порядке. Запасные — это следующая команда.</translation>
    </message>
    <message>
        <source>Filling the teams</source>
        <translation>Отбор в команды</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Отфильтровать</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>Фильтр…</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>For a course grade: weighted categories, the weakest quiz dropped, excused work skipped, and letters.</source>
        <translation>Для оценки за курс: веса видов работ, без худшего теста и работ, пропущенных по уважительной причине; оценки буквами.</translation>
    </message>
    <message>
        <source>For a football season: three points a win and one a draw, then goal difference, then goals scored.</source>
        <translation>Для футбольного сезона: три очка за победу и одно за ничью, затем разница мячей, затем забитые мячи.</translation>
    </message>
    <message>
        <source>For an intake: open seats by merit first, then each category&apos;s seats, a share for women in each, and a waiting list.</source>
        <translation>Для приёма: сначала общий конкурс, затем вакансии каждой категории, доля женщин в каждой и лист ожидания.</translation>
    </message>
    <message>
        <source>For an olympiad: gold to at least a twelfth, gold or silver to a quarter, a medal to half. Ties are never split.</source>
        <translation>Для олимпиады: золото — не менее чем двенадцатой части, золото или серебро — четверти, медаль — половине. При равенстве медали одинаковы.</translation>
    </message>
    <message>
        <source>For games between countries or schools: most golds first, then silvers, then bronzes.</source>
        <translation>Для игр между странами или школами: сначала по числу золотых медалей, затем серебряных, затем бронзовых.</translation>
    </message>
    <message>
        <source>For relative grading in Korean schools on 5 levels, where the middle of a tie settles its level.</source>
        <translation>Для относительных оценок в школах Кореи по 5 уровням; при равенстве уровень определяет среднее из разделённых мест.</translation>
    </message>
    <message>
        <source>For relative grading in Korean schools on 9 levels, where the middle of a tie settles its level.</source>
        <translation>Для относительных оценок в школах Кореи по 9 уровням; при равенстве уровень определяет среднее из разделённых мест.</translation>
    </message>
    <message>
        <source>For {name}, {condition} does not hold.</source>
        <translation>Для «{name}» условие {condition} не выполнено.</translation>
    </message>
    <message>
        <source>For {name}, {condition} holds.</source>
        <translation>Для «{name}» условие {condition} выполнено.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>Found: {count}</source>
        <translation>Найдено: {count}</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt under the LGPL, version 3.</source>
        <translation>Свободная программа под лицензией MIT. Использует Qt под лицензией LGPL версии 3.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Из</translation>
    </message>
    <message>
        <source>Give the reasons for appeals and decisions</source>
        <translation>Указать причины апелляций и решений</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Group {number}</source>
        <translation>Группа {number}</translation>
    </message>
    <message>
        <source>Heads the published results</source>
        <translation>Заголовок публикуемых результатов</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>IOI-style medals</source>
        <translation>Медали по образцу IOI</translation>
    </message>
    <message>
        <source>Ids in place of names</source>
        <translation>Идентификаторы вместо имён</translation>
    </message>
    <message>
        <source>If still level, by</source>
        <translation>При равенстве:</translation>
    </message>
    <message>
        <source>If still level, by {key}.</source>
        <translation>При равенстве: {key}.</translation>
    </message>
    <message>
        <source>Import {file}</source>
        <translation>Импорт: {file}</translation>
    </message>
    <message>
        <source>In “{column}”: {rule}</source>
        <translation>Столбец «{column}». {rule}</translation>
    </message>
    <message>
        <source>It is saved as a Cutline project. Spreadsheets and text files are never changed.</source>
        <translation>Работа сохраняется как проект Cutline. Таблицы и текстовые файлы никогда не изменяются.</translation>
    </message>
    <message>
        <source>It must have {quota}, which is met by {who}.</source>
        <translation>В команде должно быть {quota}; эту квоту обеспечивают: {who}.</translation>
    </message>
    <message>
        <source>It takes {quota}.</source>
        <translation>Квота команды: {quota}.</translation>
    </message>
    <message>
        <source>Its folder cannot be written: {reason}.</source>
        <translation>В его папку нельзя записать: {reason}.</translation>
    </message>
    <message>
        <source>Jupiter teams</source>
        <translation>Команды «Юпитер»</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Korean school grades, 5 levels</source>
        <translation>Оценки в школах Кореи, 5 уровней</translation>
    </message>
    <message>
        <source>Korean school grades, 9 levels</source>
        <translation>Оценки в школах Кореи, 9 уровней</translation>
    </message>
    <message>
        <source>Korean, English, math</source>
        <translation>Корейский, английский, математика</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Имя участника</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Lapsed, as the tie has changed or gone. {decision}</source>
        <translation>Утратило силу, так как равенство изменилось или исчезло. {decision}</translation>
    </message>
    <message>
        <source>Later rows will be renumbered. A withdrawn candidate is unranked, but keeps their row.</source>
        <translation>Следующие строки будут перенумерованы. Снятый участник остаётся вне рейтинга, но сохраняет свою строку.</translation>
    </message>
    <message>
        <source>League table</source>
        <translation>Турнирная таблица</translation>
    </message>
    <message>
        <source>Left “{name}”: {who}.</source>
        <translation>Больше не в «{name}»: {who}.</translation>
    </message>
    <message>
        <source>Letterhead</source>
        <translation>Шапка</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Log of edits</source>
        <translation>Журнал правок</translation>
    </message>
    <message>
        <source>Logo…</source>
        <translation>Логотип…</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>Marks for a blank</source>
        <translation>Обозначения пропуска</translation>
    </message>
    <message>
        <source>Mask names (K**)</source>
        <translation>Скрыть имена (К**)</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>Mean of all</source>
        <translation>Общее среднее</translation>
    </message>
    <message>
        <source>Means by</source>
        <translation>Среднее по</translation>
    </message>
    <message>
        <source>Medal table</source>
        <translation>Медальный зачёт</translation>
    </message>
    <message>
        <source>Medals or grades. Each candidate gets the first that applies.</source>
        <translation>Медали или оценки. Участник получает первый подходящий уровень.</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Член команды</translation>
    </message>
    <message>
        <source>Mend the faults before publishing.</source>
        <translation>Исправьте ошибки перед публикацией.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Шапка</translation>
    </message>
    <message>
        <source>1:05 is read as minutes and seconds. Write hours as 1:05:00.</source>
        <translation>1:05 читается как минуты и секунды. Часы пишите как 1:05:00.</translation>
    </message>
    <message>
        <source>A bye is written as</source>
        <translation>Свободный тур записан как</translation>
    </message>
    <message>
        <source>A higher mark is then a fault. Leave the number empty for no limit.</source>
        <translation>Более высокая оценка будет ошибкой. Чтобы снять предел, оставьте поле пустым.</translation>
    </message>
    <message>
        <source>A seat could go to {who}, with no result in {keys}. Should they be ranked?</source>
        <translation>Место в команде может достаться участникам без результата в {keys}: {who}. Включать ли их в рейтинг?</translation>
    </message>
    <message>
        <source>A tag under “{column}” works only if several share it, but only one candidate has {tags}. Is that right?</source>
        <translation>Метка в «{column}» действует, только если она общая, но {tags} есть лишь у одного участника. Это верно?</translation>
    </message>
    <message>
        <source>Add a spelling</source>
        <translation>Добавить написание</translation>
    </message>
    <message>
        <source>Also rank each “{column}”</source>
        <translation>Добавить зачёт по «{column}»</translation>
    </message>
    <message>
        <source>An empty cell</source>
        <translation>Пустая ячейка</translation>
    </message>
    <message>
        <source>An empty cell counts as zero.</source>
        <translation>Пустая ячейка считается нулём.</translation>
    </message>
    <message>
        <source>An empty cell is left out.</source>
        <translation>Пустая ячейка не учитывается.</translation>
    </message>
    <message>
        <source>An empty cell must be filled in.</source>
        <translation>Пустую ячейку нужно заполнить.</translation>
    </message>
    <message>
        <source>An empty side</source>
        <translation>Пустая сторона</translation>
    </message>
    <message>
        <source>Another spelling of a result, as for a forfeit:</source>
        <translation>Другая запись результата, например при неявке:</translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation>Ответ на вопрос</translation>
    </message>
    <message>
        <source>Answer no with --skip {lines} or yes with --keep {lines}.</source>
        <translation>Ответьте «нет» через --skip {lines} или «да» через --keep {lines}.</translation>
    </message>
    <message>
        <source>Apart from those named in</source>
        <translation>Отдельно от названных в</translation>
    </message>
    <message>
        <source>As {number}</source>
        <translation>Как {number}</translation>
    </message>
    <message>
        <source>Both “{first}” and “{second}” play in the matches. Are they the same?</source>
        <translation>В матчах есть и «{first}», и «{second}». Это одно и то же?</translation>
    </message>
    <message>
        <source>Byes</source>
        <translation>Свободные туры</translation>
    </message>
    <message>
        <source>Byes and forfeits…</source>
        <translation>Свободные туры и неявки…</translation>
    </message>
    <message>
        <source>Candidates are columns</source>
        <translation>Участники в столбцах</translation>
    </message>
    <message>
        <source>Candidates are rows</source>
        <translation>Участники в строках</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Correct or remove one of the two rows.</source>
        <translation>Исправьте или удалите одну из двух строк.</translation>
    </message>
    <message>
        <source>Correct out_of or max in the rules, or the sheet&apos;s row of maxima.</source>
        <translation>Исправьте out_of или max в правилах либо строку максимумов на листе.</translation>
    </message>
    <message>
        <source>Correct the cells. After midnight, write 00:20:00 as 24:20:00.</source>
        <translation>Исправьте ячейки. После полуночи пишите 00:20:00 как 24:20:00.</translation>
    </message>
    <message>
        <source>Count both</source>
        <translation>Считать обе</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Дробные</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Разные</translation>
    </message>
    <message>
        <source>Drag the best to the top, and the worst to the bottom.</source>
        <translation>Перетащите лучшее наверх, а худшее вниз.</translation>
    </message>
    <message>
        <source>Each has it</source>
        <translation>Оно у каждого</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Пустые ячейки</translation>
    </message>
    <message>
        <source>For low-point series: the worst race is discarded, or as many as the sheet has in brackets, and DNF scores one more than the entries.</source>
        <translation>Для серий с малыми очками: отбрасывается худшая гонка или столько, сколько взято на листе в скобки, а DNF даёт на очко больше числа заявленных.</translation>
    </message>
    <message>
        <source>For the first of them, answer no with --skip {lines} or yes with --keep {lines}.</source>
        <translation>Для первых из них ответьте «нет» через --skip {lines} или «да» через --keep {lines}.</translation>
    </message>
    <message>
        <source>For thousands, set decimal_mark = &quot;{mark}&quot; in the rules.</source>
        <translation>Если это тысячи, задайте в правилах decimal_mark = &quot;{mark}&quot;.</translation>
    </message>
    <message>
        <source>For {who}, results are missing from {keys}, which makes the total look better. Should they be ranked?</source>
        <translation>В {keys} не хватает результатов, и сумма выглядит лучше: {who}. Включать ли их в рейтинг?</translation>
    </message>
    <message>
        <source>Give each a number under [words], or give the column type = &quot;text&quot;.</source>
        <translation>Задайте каждому число в [words] или укажите для столбца type = &quot;text&quot;.</translation>
    </message>
    <message>
        <source>Give the mark a value under [words], or leave them out with “ranked”, or with means = &quot;unranked&quot; under [blanks].</source>
        <translation>Задайте отметке значение в [words] или исключите их через «ranked» либо means = &quot;unranked&quot; в [blanks].</translation>
    </message>
    <message>
        <source>Go to the cell</source>
        <translation>Перейти к ячейке</translation>
    </message>
    <message>
        <source>Grades, best first</source>
        <translation>Оценки, начиная с лучшей</translation>
    </message>
    <message>
        <source>Highest possible mark</source>
        <translation>Максимальная оценка</translation>
    </message>
    <message>
        <source>Highest possible mark…</source>
        <translation>Максимальная оценка…</translation>
    </message>
    <message>
        <source>Hours and minutes</source>
        <translation>Часы и минуты</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Сколько</translation>
    </message>
    <message>
        <source>If it is a candidate, use --no-header. If candidates are columns, use --sideways. Else name the header with --header.</source>
        <translation>Если это участник, укажите --no-header. Если участники в столбцах, укажите --sideways. Иначе задайте шапку через --header.</translation>
    </message>
    <message>
        <source>If not, correct the key in the file, or name another column as “key”.</source>
        <translation>Если нет, исправьте ключ в файле или укажите в «key» другой столбец.</translation>
    </message>
    <message>
        <source>If not, leave one of them out.</source>
        <translation>Если нет, уберите один из них.</translation>
    </message>
    <message>
        <source>If so, correct the name, or list both spellings under “same” in the rules.</source>
        <translation>Если да, исправьте имя или перечислите оба написания в «same» в правилах.</translation>
    </message>
    <message>
        <source>If so, say it in the rules: same = [{spellings}].</source>
        <translation>Если да, укажите это в правилах: same = [{spellings}].</translation>
    </message>
    <message>
        <source>If so, use --sideways. Else name the header with --header, or use --no-header.</source>
        <translation>Если да, укажите --sideways. Иначе задайте шапку через --header или укажите --no-header.</translation>
    </message>
    <message>
        <source>If the column names other candidates, list it under “{pairs}” in place of “{tags}” in [split].</source>
        <translation>Если в столбце названы другие участники, укажите его в [split] в «{pairs}» вместо «{tags}».</translation>
    </message>
    <message>
        <source>In these columns</source>
        <translation>В этих столбцах</translation>
    </message>
    <message>
        <source>In {columns}, 85% counts as 85, but the rules compare that with {number}, where 100% is only 1. Is that meant?</source>
        <translation>В {columns} 85% считается как 85, но правила сравнивают это с {number}, где 100% равно лишь 1. Так и задумано?</translation>
    </message>
    <message>
        <source>In {name}, those who tie for places {first} to {last} share their points evenly.</source>
        <translation>В {name} разделившие места с {first} по {last} делят их очки поровну.</translation>
    </message>
    <message>
        <source>In “{table}”: {text}</source>
        <translation>В «{table}»: {text}</translation>
    </message>
    <message>
        <source>It is right</source>
        <translation>Всё верно</translation>
    </message>
    <message>
        <source>It is the header</source>
        <translation>Это шапка</translation>
    </message>
    <message>
        <source>Keep as a candidate</source>
        <translation>Оставить участником</translation>
    </message>
    <message>
        <source>Keep as candidates</source>
        <translation>Оставить участниками</translation>
    </message>
    <message>
        <source>Keep as written</source>
        <translation>Оставить как написано</translation>
    </message>
    <message>
        <source>Keep this order</source>
        <translation>Оставить этот порядок</translation>
    </message>
    <message>
        <source>Kept, though {reason}</source>
        <translation>Оставлена, хотя {reason}</translation>
    </message>
    <message>
        <source>Key in this file</source>
        <translation>Ключ в этом файле</translation>
    </message>
    <message>
        <source>Leave it so</source>
        <translation>Оставить так</translation>
    </message>
    <message>
        <source>Leave them out (“{band}” for {count})</source>
        <translation>Не включать («{band}»: {count})</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Без пары</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Список</translation>
    </message>
    <message>
        <source>Lists side by side: {names}</source>
        <translation>Списки, стоящие рядом: {names}</translation>
    </message>
    <message>
        <source>Make it {time}</source>
        <translation>Заменить на {time}</translation>
    </message>
    <message>
        <source>Match all as suggested</source>
        <translation>Сопоставить всех, как предложено</translation>
    </message>
    <message>
        <source>Match by name</source>
        <translation>Сопоставить по имени</translation>
    </message>
    <message>
        <source>Match candidates</source>
        <translation>Сопоставить участников</translation>
    </message>
    <message>
        <source>Match candidates…</source>
        <translation>Сопоставить участников…</translation>
    </message>
    <message>
        <source>Match those ticked</source>
        <translation>Сопоставить отмеченных</translation>
    </message>
    <message>
        <source>Merge files by</source>
        <translation>Объединять файлы по</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Минимум</translation>
    </message>
    <message>
        <source>More candidates</source>
        <translation>Другие участники</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Name the sheet with --sheet.</source>
        <translation>Укажите лист через --sheet.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Имена</translation>
    </message>
    <message>
        <source>Neither comes first by “{column}”. Correct or remove one.</source>
        <translation>По «{column}» ни одна из них не идёт первой. Исправьте или удалите одну.</translation>
    </message>
    <message>
        <source>New columns: {names}. They count once the rules use them.</source>
        <translation>Новые столбцы: {names}. Они будут учтены, когда появятся в правилах.</translation>
    </message>
    <message>
        <source>New empty roster</source>
        <translation>Новый пустой список</translation>
    </message>
    <message>
        <source>New roster</source>
        <translation>Новый список</translation>
    </message>
    <message>
        <source>New spelling</source>
        <translation>Новое написание</translation>
    </message>
    <message>
        <source>New word</source>
        <translation>Новое слово</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>Следующее замечание</translation>
    </message>
    <message>
        <source>No candidates yet. Add one, or paste rows from a spreadsheet.</source>
        <translation>Участников пока нет. Добавьте участника или вставьте строки из таблицы.</translation>
    </message>
    <message>
        <source>No candidates yet. Add them in the Candidates tab.</source>
        <translation>Участников пока нет. Добавьте их на вкладке «Участники».</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Без шапки</translation>
    </message>
    <message>
        <source>No installed font has some of the letters ({codes}), so they would print as boxes. Install a font for them, such as Noto or Nanum.</source>
        <translation>Некоторых букв ({codes}) нет ни в одном установленном шрифте, и при печати они станут квадратами. Установите подходящий шрифт, например Noto или Nanum.</translation>
    </message>
    <message>
        <source>No members.</source>
        <translation>В команде никого нет.</translation>
    </message>
    <message>
        <source>No value of {column} was found that alone gives a seat in “{team}”.</source>
        <translation>Не найдено значение {column}, которое само по себе даёт вакансию в команде «{team}».</translation>
    </message>
    <message>
        <source>No, leave it out</source>
        <translation>Нет, не читать</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>No. {row}</source>
        <translation>№ {row}</translation>
    </message>
    <message>
        <source>Nobody gets “{band}”: {why}.</source>
        <translation>«{band}» не получает никто: {why}.</translation>
    </message>
    <message>
        <source>Nobody is left over who could be matched.</source>
        <translation>Сопоставлять больше некого.</translation>
    </message>
    <message>
        <source>Nobody matches the search.</source>
        <translation>Никого не найдено.</translation>
    </message>
    <message>
        <source>None who tie for the last seat of “{team}” join it.</source>
        <translation>При равенстве в борьбе за последнюю вакансию в команду «{team}» не проходит никто из претендентов.</translation>
    </message>
    <message>
        <source>Not applied yet. Line {line}: {fault}</source>
        <translation>Пока не применено. Строка {line}: {fault}</translation>
    </message>
    <message>
        <source>Not eligible.</source>
        <translation>Не подходит по условиям.</translation>
    </message>
    <message>
        <source>Not eligible: {why}.</source>
        <translation>Нет допуска: {why}.</translation>
    </message>
    <message>
        <source>Not final: seats are still open.</source>
        <translation>Не окончательно: по некоторым вакансиям нет решения.</translation>
    </message>
    <message>
        <source>Not matched: {names}. If you have no such column, take it out of the rules afterwards.</source>
        <translation>Не сопоставлены: {names}. Если такого столбца у вас нет, уберите его потом из правил.</translation>
    </message>
    <message>
        <source>Not ranked, because of a blank in {columns}.</source>
        <translation>Вне рейтинга из-за пропуска: {columns}.</translation>
    </message>
    <message>
        <source>Not ranked.</source>
        <translation>Вне зачёта.</translation>
    </message>
    <message>
        <source>Not ranked: withdrawn.</source>
        <translation>Вне рейтинга: участник снят.</translation>
    </message>
    <message>
        <source>Not ranked: {why}.</source>
        <translation>Вне рейтинга: {why}.</translation>
    </message>
    <message>
        <source>Not selected: tied for the last seat, and the rules take none who are.</source>
        <translation>Не проходит: равенство в борьбе за последнюю вакансию, а по правилам тогда не проходит никто.</translation>
    </message>
    <message>
        <source>Not selected: tied for the last seat, which went to another.</source>
        <translation>Не проходит: при равенстве последняя вакансия досталась другому претенденту.</translation>
    </message>
    <message>
        <source>Not settled yet: it depends on a seat that is still open.</source>
        <translation>Пока не определено: зависит от вакансии, по которой нет решения.</translation>
    </message>
    <message>
        <source>Not “{band}”: {why}.</source>
        <translation>Не «{band}»: {why}.</translation>
    </message>
    <message>
        <source>Nothing has been changed yet.</source>
        <translation>Изменений пока нет.</translation>
    </message>
    <message>
        <source>On a tie for the last seat,</source>
        <translation>Равенство на последней вакансии:</translation>
    </message>
    <message>
        <source>On macOS, move Cutline.app into Applications, or out of it.</source>
        <translation>В macOS переместите Cutline.app в папку «Программы» или из неё.</translation>
    </message>
    <message>
        <source>One candidate is chosen twice.</source>
        <translation>Один участник выбран дважды.</translation>
    </message>
    <message>
        <source>One column is chosen twice.</source>
        <translation>Один столбец выбран дважды.</translation>
    </message>
    <message>
        <source>Only the first</source>
        <translation>Только первые</translation>
    </message>
    <message>
        <source>Only the hidden sheet “{sheet}” has the needed columns. Is it the right one?</source>
        <translation>Нужные столбцы есть только на скрытом листе «{sheet}». Это тот лист?</translation>
    </message>
    <message>
        <source>Only the latest</source>
        <translation>Только последние</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Open its made-up sample</source>
        <translation>Открыть вымышленный пример</translation>
    </message>
    <message>
        <source>Open only if</source>
        <translation>Условие допуска:</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Открыть недавние</translation>
    </message>
    <message>
        <source>Open rules</source>
        <translation>Открыть правила</translation>
    </message>
    <message>
        <source>Open rules…</source>
        <translation>Открыть правила…</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>Открытие проекта</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Optional: say what a column holds, so that typing mistakes are caught.</source>
        <translation>Необязательно: укажите, что содержит столбец, чтобы отлавливать опечатки.</translation>
    </message>
    <message>
        <source>Or drop a file here: text, CSV, XLSX, XLS, ODS or a Cutline project.</source>
        <translation>Или перетащите сюда файл: текст, CSV, XLSX, XLS, ODS или проект Cutline.</translation>
    </message>
    <message>
        <source>Or for each team:</source>
        <translation>Или для команды:</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>Other headers</source>
        <translation>Другие заголовки</translation>
    </message>
    <message>
        <source>Out of {most}</source>
        <translation>Из {most}</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Перезаписать</translation>
    </message>
    <message>
        <source>Overwriting it loses those changes.</source>
        <translation>При перезаписи эти изменения пропадут.</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>Страница {page} из {pages}</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>Passed over under a quota.</source>
        <translation>Пропущен(а) из-за квоты.</translation>
    </message>
    <message>
        <source>Passed over: the team takes {quota}.</source>
        <translation>Не проходит по квоте: {quota}.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>Вставить ячейки</translation>
    </message>
    <message>
        <source>Paste cells as a new roster</source>
        <translation>Вставить ячейки как новый список</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>Вставленные ячейки</translation>
    </message>
    <message>
        <source>Per column</source>
        <translation>Столбец квоты</translation>
    </message>
    <message>
        <source>Picks two teams of four by the total of five rounds. The second is closed to grade 11.</source>
        <translation>Отбирает две команды по четыре человека по сумме пяти туров. Во вторую не допускается 11-й класс.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Замечания</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Проекты</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>Предварительно</translation>
    </message>
    <message>
        <source>Provisional ranking</source>
        <translation>Предварительный рейтинг</translation>
    </message>
    <message>
        <source>Provisional: a tie for a seat is not decided yet.</source>
        <translation>Предварительно: равенство в борьбе за вакансию ещё не разрешено.</translation>
    </message>
    <message numerus="yes">
        <source>Provisional: nothing can be exported or printed until {n} questions are answered.</source>
        <translation>
            <numerusform>Предварительный результат: экспорт и печать недоступны, пока нет ответа на {n} вопрос.</numerusform>
            <numerusform>Предварительный результат: экспорт и печать недоступны, пока нет ответа на {n} вопроса.</numerusform>
            <numerusform>Предварительный результат: экспорт и печать недоступны, пока нет ответа на {n} вопросов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Опубликовать</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>Опубликовать…</translation>
    </message>
    <message>
        <source>Put the grades in order</source>
        <translation>Порядок оценок</translation>
    </message>
    <message>
        <source>Put them in order…</source>
        <translation>Задать порядок…</translation>
    </message>
    <message>
        <source>Put “{word}” first</source>
        <translation>Сначала «{word}»</translation>
    </message>
    <message>
        <source>Question answered</source>
        <translation>Дан ответ на вопрос</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Rank again</source>
        <translation>Пересчитать</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Главный критерий:</translation>
    </message>
    <message>
        <source>Rank by this order</source>
        <translation>Ранжировать в этом порядке</translation>
    </message>
    <message>
        <source>Rank in groups</source>
        <translation>Рейтинг по группам</translation>
    </message>
    <message>
        <source>Rank only if</source>
        <translation>Условие участия:</translation>
    </message>
    <message>
        <source>Rank separately for each</source>
        <translation>Отдельный рейтинг по столбцу</translation>
    </message>
    <message>
        <source>Rank style</source>
        <translation>Нумерация мест</translation>
    </message>
    <message>
        <source>Rank them anyway</source>
        <translation>Всё равно включить</translation>
    </message>
    <message>
        <source>Rank {rank} of {count} in {group}.</source>
        <translation>Место {rank} из {count} в группе {group}.</translation>
    </message>
    <message>
        <source>Rank {rank} of {count}.</source>
        <translation>Место {rank} из {count}.</translation>
    </message>
    <message>
        <source>Ranked</source>
        <translation>В рейтинге</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Ranks candidates and selects teams, exactly.</source>
        <translation>Точно составляет рейтинг участников и отбирает команды.</translation>
    </message>
    <message>
        <source>Read it too</source>
        <translation>Прочитать и его</translation>
    </message>
    <message>
        <source>Read “{sheet}” instead</source>
        <translation>Прочитать вместо него «{sheet}»</translation>
    </message>
    <message>
        <source>Reading {file}</source>
        <translation>Чтение: {file}</translation>
    </message>
    <message>
        <source>Reading {file} in another way would lose your changes to its candidates and columns. Undo them first, or open the file again.</source>
        <translation>Если прочитать {file} иначе, пропадут ваши изменения участников и столбцов. Сначала отмените их или откройте файл заново.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Обоснование</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Redo: {step}</source>
        <translation>Повторить: {step}</translation>
    </message>
    <message>
        <source>Reinstate</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Reinstated</source>
        <translation>Участник возвращён</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перечитать</translation>
    </message>
    <message>
        <source>Reload {name}</source>
        <translation>Перечитать {name}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Remove Cutline from the applications menu</source>
        <translation>Убрать Cutline из меню приложений</translation>
    </message>
    <message>
        <source>Remove candidates</source>
        <translation>Удалить участников</translation>
    </message>
    <message>
        <source>Remove candidates…</source>
        <translation>Удалить участников…</translation>
    </message>
    <message>
        <source>Remove column</source>
        <translation>Удалить столбец</translation>
    </message>
    <message>
        <source>Remove decision</source>
        <translation>Удалить решение</translation>
    </message>
    <message>
        <source>Remove the copy</source>
        <translation>Убрать копию</translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} candidates?</source>
        <translation>
            <numerusform>Удалить {n} участника?</numerusform>
            <numerusform>Удалить {n} участников?</numerusform>
            <numerusform>Удалить {n} участников?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Rename column</source>
        <translation>Переименовать столбец</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>Required. It is shown in explanations and reports.</source>
        <translation>Обязательно. Приводится в пояснениях и отчётах.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation>Списки</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Округление</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Rules changed</source>
        <translation>Правила изменены</translation>
    </message>
    <message>
        <source>Rules: {name}</source>
        <translation>Правила: {name}</translation>
    </message>
    <message>
        <source>Sailing series</source>
        <translation>Парусная регата</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>Сохранить график</translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation>Сохранить график…</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>Сохранить проект</translation>
    </message>
    <message>
        <source>Save project as…</source>
        <translation>Сохранить проект как…</translation>
    </message>
    <message>
        <source>Save rules</source>
        <translation>Сохранить правила</translation>
    </message>
    <message>
        <source>Save rules…</source>
        <translation>Сохранить правила…</translation>
    </message>
    <message>
        <source>Save your work on {name}?</source>
        <translation>Сохранить работу над «{name}»?</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>Score name</source>
        <translation>Название балла</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Вакансии</translation>
    </message>
    <message>
        <source>Seats:</source>
        <translation>Вакансий:</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Код жеребьёвки</translation>
    </message>
    <message>
        <source>Seed: {seed}</source>
        <translation>Код жеребьёвки: {seed}</translation>
    </message>
    <message>
        <source>Select a candidate to see why they are placed as they are, or two to compare them.</source>
        <translation>Выберите участника, чтобы узнать, чем объясняется его место, или двух, чтобы сравнить их.</translation>
    </message>
    <message>
        <source>Selected.</source>
        <translation>В команде.</translation>
    </message>
    <message>
        <source>Selected: seat {seat} of {size}.</source>
        <translation>Проходит: вакансия {seat} из {size}.</translation>
    </message>
    <message>
        <source>Selected: tied for the last seat, and the rules take all who are.</source>
        <translation>Проходит: равенство в борьбе за последнюю вакансию, а по правилам тогда проходят все.</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Точка с запятой</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Разделитель</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Задать</translation>
    </message>
    <message>
        <source>Set out_of = 100, or give the column percent = &quot;points&quot;.</source>
        <translation>Задайте out_of = 100 или укажите для столбца percent = &quot;points&quot;.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>Sheets: {names}</source>
        <translation>Листы: {names}</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Показать все</translation>
    </message>
    <message>
        <source>Show in Teams</source>
        <translation>К командам</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Показывать имена</translation>
    </message>
    <message>
        <source>Show or hide the list</source>
        <translation>Показать или скрыть замечания</translation>
    </message>
    <message>
        <source>Show the cell</source>
        <translation>Показать ячейку</translation>
    </message>
    <message>
        <source>Show the next questions</source>
        <translation>Показать следующие вопросы</translation>
    </message>
    <message>
        <source>Show the row</source>
        <translation>Показать строку</translation>
    </message>
    <message>
        <source>Show the rule</source>
        <translation>Показать правило</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>Signed by, one on each line</source>
        <translation>Кто подписывает, по одному в строке</translation>
    </message>
    <message>
        <source>Skipped: {reason}</source>
        <translation>Пропущена: {reason}</translation>
    </message>
    <message>
        <source>Sort by the number that it is worked out from.</source>
        <translation>Сортируйте по числу, из которого оно получено.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Вернуть прежнее</translation>
    </message>
    <message>
        <source>Take them in (“{band}” for {count})</source>
        <translation>Включить («{band}»: {count})</translation>
    </message>
    <message>
        <source>The columns suggest the built-in rules “{title}”, but they may not be yours. Are they the right rules?</source>
        <translation>Судя по столбцам, подходят встроенные правила «{title}», но ваши могут быть другими. Это те правила?</translation>
    </message>
    <message>
        <source>The lines of “{standing}” are drawn on {key}.</source>
        <translation>Границы зачёта «{standing}» проводятся по величине {key}.</translation>
    </message>
    <message>
        <source>The lottery is {draw}.</source>
        <translation>Жеребьёвка: {draw}.</translation>
    </message>
    <message>
        <source>The percentages in {columns} are counted together with the plain marks in “{other}”.</source>
        <translation>Проценты в {columns} считаются вместе с обычными оценками из «{other}».</translation>
    </message>
    <message>
        <source>The percentages in {columns} are weighted as marks out of {number}. What are they out of?</source>
        <translation>Проценты в {columns} взвешиваются как оценки из {number}. Каков их максимум?</translation>
    </message>
    <message>
        <source>The result is provisional. First answer the questions at the foot of the window.</source>
        <translation>Результат предварительный. Сначала ответьте на вопросы внизу окна.</translation>
    </message>
    <message>
        <source>The row “{cells}” of {file} seems to name the candidates. Is each of them a column?</source>
        <translation>Похоже, строка «{cells}» в {file} называет участников. Каждый из них занимает столбец?</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Одно и то же</translation>
    </message>
    <message>
        <source>The same name and “{column}” come more than once: {who}. Which rows count?</source>
        <translation>Одни и те же имя и «{column}» встречаются не раз: {who}. Какие строки считать?</translation>
    </message>
    <message>
        <source>The sheet</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>The sheet “{sheet}” is left out, as it has “{spelt}” in place of “{names}”. Should it be read too, taking the one for the other?</source>
        <translation>Лист «{sheet}» не прочитан: на нём «{spelt}» вместо «{names}». Прочитать и его, считая их одним столбцом?</translation>
    </message>
    <message>
        <source>The teams&apos; sizes run from {least} to {most}.</source>
        <translation>Размеры команд — от {least} до {most}.</translation>
    </message>
    <message>
        <source>The text appears once the questions below are answered.</source>
        <translation>Текст появится после ответа на вопросы ниже.</translation>
    </message>
    <message>
        <source>The workbook has several sheets: choose one, or all.</source>
        <translation>В книге несколько листов: выберите один или все.</translation>
    </message>
    <message>
        <source>These cells came from no file, so they cannot be read again. Paste them again, and answer in the preview.</source>
        <translation>Эти ячейки взяты не из файла, и перечитать их нельзя. Вставьте их снова и ответьте в предпросмотре.</translation>
    </message>
    <message>
        <source>They are names</source>
        <translation>Это имена</translation>
    </message>
    <message>
        <source>They are tags</source>
        <translation>Это метки</translation>
    </message>
    <message>
        <source>This file has no rules yet. Is it to be ranked by the sum of {names}?</source>
        <translation>Для этого файла ещё нет правил. Ранжировать по сумме {names}?</translation>
    </message>
    <message>
        <source>This file has no rules yet. Is it to be ranked by “{name}”, {direction}?</source>
        <translation>Для этого файла ещё нет правил. Ранжировать по «{name}», {direction}?</translation>
    </message>
    <message>
        <source>This would change which columns a formula adds up. Set it in the Rules tab.</source>
        <translation>Это изменило бы, какие столбцы складывает формула. Задайте это на вкладке «Правила».</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>Тысячи</translation>
    </message>
    <message>
        <source>To count 85% as 85, give the column percent = &quot;points&quot;.</source>
        <translation>Чтобы 85% считалось как 85, укажите для столбца percent = &quot;points&quot;.</translation>
    </message>
    <message>
        <source>To keep only the last, name that column as “key” in the rules, and add repeats = &quot;row() desc&quot;.</source>
        <translation>Чтобы оставить только последнюю, укажите этот столбец как «key» в правилах и добавьте repeats = &quot;row() desc&quot;.</translation>
    </message>
    <message>
        <source>To rank them as one, add a [[standing]] with per.</source>
        <translation>Чтобы ранжировать их как одно целое, добавьте [[standing]] с per.</translation>
    </message>
    <message>
        <source>To read it too, add the spelling to the column&apos;s “aliases” and use --all-sheets. Else name the sheets with --sheet.</source>
        <translation>Чтобы прочитать и его, добавьте написание в «aliases» столбца и укажите --all-sheets. Иначе перечислите листы через --sheet.</translation>
    </message>
    <message>
        <source>Together with those named in</source>
        <translation>Вместе с названными в</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Использовать его</translation>
    </message>
    <message>
        <source>Where several ways were equally good, {draw} decided.</source>
        <translation>Из равно хороших вариантов выбрал {draw}.</translation>
    </message>
    <message>
        <source>Yes, correct it</source>
        <translation>Да, исправить</translation>
    </message>
    <message>
        <source>Yes, keep it</source>
        <translation>Да, оставить</translation>
    </message>
    <message>
        <source>Yes, use these rules</source>
        <translation>Да, использовать эти правила</translation>
    </message>
    <message>
        <source>a draw by key with seed {seed}</source>
        <translation>жребий по ключу с кодом {seed}</translation>
    </message>
    <message>
        <source>a draw by name with seed {seed}</source>
        <translation>жребий по имени с кодом {seed}</translation>
    </message>
    <message>
        <source>a draw by row with seed {seed}</source>
        <translation>жребий по строке с кодом {seed}</translation>
    </message>
    <message>
        <source>a result in brackets is better than one that is kept</source>
        <translation>результат в скобках лучше зачтённого</translation>
    </message>
    <message>
        <source>all who are within its line have an earlier band</source>
        <translation>все, кто в его границе, получили уровень выше</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>автоматически</translation>
    </message>
    <message>
        <source>for {group}</source>
        <translation>для {group}</translation>
    </message>
    <message>
        <source>is a bye</source>
        <translation>означает свободный тур</translation>
    </message>
    <message>
        <source>it gives the maxima or the weights</source>
        <translation>в ней максимумы или веса</translation>
    </message>
    <message>
        <source>it has no name</source>
        <translation>в ней нет имени</translation>
    </message>
    <message>
        <source>it has no name and no marks</source>
        <translation>в ней нет ни имени, ни оценок</translation>
    </message>
    <message>
        <source>it has no name, and stands apart from the candidates</source>
        <translation>в ней нет имени, и она стоит отдельно от участников</translation>
    </message>
    <message>
        <source>it has no places</source>
        <translation>у него нет мест</translation>
    </message>
    <message>
        <source>it has nothing but a name</source>
        <translation>в ней есть только имя</translation>
    </message>
    <message>
        <source>it is a note or a heading, with no marks</source>
        <translation>это примечание или заголовок без оценок</translation>
    </message>
    <message>
        <source>it is named like a total, but does not add up</source>
        <translation>она названа как итог, но сумма не сходится</translation>
    </message>
    <message>
        <source>it lacks a cell that the others fill, and stands apart from them</source>
        <translation>в ней пуста ячейка, заполненная у других, и она стоит отдельно от них</translation>
    </message>
    <message>
        <source>it needs {line}, and the best is {best}</source>
        <translation>нужно {line}, а лучший результат — {best}</translation>
    </message>
    <message>
        <source>it neither reads nor agrees with {names}</source>
        <translation>они не читают {names} и не сходятся с ними</translation>
    </message>
    <message>
        <source>it stands apart from the candidates</source>
        <translation>она стоит отдельно от участников</translation>
    </message>
    <message>
        <source>its label is not a candidate&apos;s name</source>
        <translation>её подпись — не имя участника</translation>
    </message>
    <message>
        <source>its marks are the sums of other rows</source>
        <translation>её оценки — суммы других строк</translation>
    </message>
    <message>
        <source>its marks are worked out from the other rows</source>
        <translation>её оценки вычислены по другим строкам</translation>
    </message>
    <message>
        <source>its marks could be the highest possible ones</source>
        <translation>её оценки могут быть максимумами</translation>
    </message>
    <message>
        <source>its marks could be worked out from the other rows</source>
        <translation>её оценки могут быть вычислены по другим строкам</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>строка {line}</translation>
    </message>
    <message>
        <source>line {line} of {file}</source>
        <translation>строка {line} в {file}</translation>
    </message>
    <message>
        <source>lists that stand side by side are read as one: {names}.</source>
        <translation>стоящие рядом списки прочитаны как один: {names}.</translation>
    </message>
    <message>
        <source>must be a result, such as &quot;1-0&quot; or &quot;½-½&quot;.</source>
        <translation>должно быть результатом, например &quot;1-0&quot; или &quot;½-½&quot;.</translation>
    </message>
    <message>
        <source>must be lists of spellings, such as [[&quot;Jon Ode&quot;, &quot;John Ode&quot;]].</source>
        <translation>должно быть списками написаний, например [[&quot;Jon Ode&quot;, &quot;John Ode&quot;]].</translation>
    </message>
    <message>
        <source>nobody is called “{name}”. Correct the name, or remove it.</source>
        <translation>никого не зовут «{name}». Исправьте имя или удалите его.</translation>
    </message>
    <message>
        <source>only a standing of matches has byes. Name its two sides.</source>
        <translation>свободные туры бывают только в зачёте матчей. Укажите две его стороны.</translation>
    </message>
    <message>
        <source>other spellings of a result need one column of results, such as 2-1.</source>
        <translation>для других записей результата нужен один столбец результатов вида 2-1.</translation>
    </message>
    <message>
        <source>race results</source>
        <translation>результаты гонок</translation>
    </message>
    <message>
        <source>say which rows are repeats, with “key” or “unique”.</source>
        <translation>укажите через «key» или «unique», какие строки считать повторами.</translation>
    </message>
    <message>
        <source>several are called “{name}”, so this wish is left out. Write the full name, or an id.</source>
        <translation>имя «{name}» носят несколько участников, и это пожелание не учтено. Напишите полное имя или номер.</translation>
    </message>
    <message>
        <source>several are called “{name}”. Write the full name, or an id.</source>
        <translation>имя «{name}» носят несколько участников. Напишите полное имя или номер.</translation>
    </message>
    <message>
        <source>several sheets have the needed columns: {sheets}. Choose one (--sheet), or take them all (--all-sheets).</source>
        <translation>нужные столбцы есть на нескольких листах: {sheets}. Выберите один (--sheet) или возьмите все (--all-sheets).</translation>
    </message>
    <message>
        <source>sum_lowest() has fewer values than it should add.</source>
        <translation>у sum_lowest() меньше значений, чем нужно сложить.</translation>
    </message>
    <message>
        <source>the built-in rule {name} fits this header, but {reason}. If it is the right one, say so with --rules {name}.</source>
        <translation>встроенные правила {name} подходят к этой шапке, но {reason}. Если нужны именно они, укажите --rules {name}.</translation>
    </message>
    <message>
        <source>the bye in “{match}” has no result, so it scores nothing. Write the result that it is worth, or a dash for none.</source>
        <translation>у свободного тура в «{match}» нет результата, и очков за него нет. Напишите, чего он стоит, или поставьте прочерк.</translation>
    </message>
    <message>
        <source>the cell is empty, so they are not ranked.</source>
        <translation>ячейка пуста, поэтому участник остаётся без места.</translation>
    </message>
    <message>
        <source>the file does not say what {names} are out of</source>
        <translation>в файле не сказано, каковы максимумы для {names}</translation>
    </message>
    <message>
        <source>the file gives other maxima for {names}</source>
        <translation>в файле другие максимумы для {names}</translation>
    </message>
    <message>
        <source>the file has no candidates below its header. It may have no header (--no-header), or its candidates may be columns (--sideways).</source>
        <translation>под шапкой файла нет участников. Возможно, шапки нет (--no-header) или участники стоят в столбцах (--sideways).</translation>
    </message>
    <message>
        <source>the group&apos;s highest value of {first}</source>
        <translation>максимум {first} в группе</translation>
    </message>
    <message>
        <source>the group&apos;s lowest value of {first}</source>
        <translation>минимум {first} в группе</translation>
    </message>
    <message>
        <source>the group&apos;s mean of {first}</source>
        <translation>среднее {first} в группе</translation>
    </message>
    <message>
        <source>the group&apos;s median of {first}</source>
        <translation>медиана {first} в группе</translation>
    </message>
    <message>
        <source>the group&apos;s total of {first}</source>
        <translation>сумма {first} в группе</translation>
    </message>
    <message>
        <source>the members&apos; ranks</source>
        <translation>места участников</translation>
    </message>
    <message>
        <source>the quote in this row is read as plain text, as the row is whole without it.</source>
        <translation>кавычка в этой строке прочитана как обычный знак: строка полна и без неё.</translation>
    </message>
    <message>
        <source>the roster</source>
        <translation>списке</translation>
    </message>
    <message>
        <source>the tie for first place is left out</source>
        <translation>разделившие первое место не включены</translation>
    </message>
    <message>
        <source>those within its line have an earlier band, or fail its condition</source>
        <translation>те, кто в его границе, получили уровень выше или не отвечают условию</translation>
    </message>
    <message>
        <source>{band}: top {top}, nobody</source>
        <translation>{band}: лучшие {top}, никого</translation>
    </message>
    <message>
        <source>{band}: top {top}, now {score}</source>
        <translation>{band}: лучшие {top}, сейчас {score}</translation>
    </message>
    <message>
        <source>{count} of {entrants}</source>
        <translation>{count} из {entrants}</translation>
    </message>
    <message>
        <source>{count} out of {entrants}</source>
        <translation>{count} из {entrants}</translation>
    </message>
    <message>
        <source>{line}, nobody</source>
        <translation>{line}, никого</translation>
    </message>
    <message>
        <source>{phrase} for {group}</source>
        <translation>{phrase} ({group})</translation>
    </message>
    <message>
        <source>{share} of {entrants} is less than one place</source>
        <translation>{share} от {entrants} — меньше одного места</translation>
    </message>
    <message>
        <source>{tie} It is left out, so “{band}” goes to {count} instead of {other}.</source>
        <translation>{tie} Они не включены, поэтому «{band}» получают {count}, а не {other}.</translation>
    </message>
    <message>
        <source>{tie} It is taken in, so “{band}” goes to {count} instead of {other}.</source>
        <translation>{tie} Они включены, поэтому «{band}» получают {count}, а не {other}.</translation>
    </message>
    <message>
        <source>{typed} would be seconds. Do you mean {time}?</source>
        <translation>{typed} — это секунды. Имелось в виду {time}?</translation>
    </message>
    <message>
        <source>“{band}” cannot be moved, as no mark would keep {condition} for the other groups. The Rules tab can change it.</source>
        <translation>Границу «{band}» нельзя сдвинуть: никакой балл не сохранит {condition} для других групп. Измените её на вкладке «Правила».</translation>
    </message>
    <message>
        <source>“{band}” compares the rank with a share.</source>
        <translation>Уровень «{band}» сравнивает место с долей.</translation>
    </message>
    <message>
        <source>“{band}” goes to {part} ({share}).</source>
        <translation>«{band}» получают {part} ({share}).</translation>
    </message>
    <message>
        <source>“{band}” has a mark to reach on “{key}”, which would not suit another ranking. Take the mark away in “Draw the lines” first.</source>
        <translation>У уровня «{band}» задан нужный балл по «{key}», а для другого порядка он не подойдёт. Сначала уберите его в окне «Провести границы».</translation>
    </message>
    <message>
        <source>“{band}” has no line for {groups}. Give it one.</source>
        <translation>У «{band}» нет границы для: {groups}. Задайте её.</translation>
    </message>
    <message>
        <source>“{column}” has {versions}, but one key marks everyone. Does it fit them all? If not, give each version a row named KEY in the sheet.</source>
        <translation>В столбце «{column}» есть {versions}, но всех проверяет один ключ. Он подходит всем? Если нет, добавьте на лист строку КЛЮЧ для каждого варианта.</translation>
    </message>
    <message>
        <source>“{key}” holds percentages. Write the line as {line}%.</source>
        <translation>В «{key}» проценты. Запишите границу как {line}%.</translation>
    </message>
    <message>
        <source>“{label}” in this key is no ticked question, or comes twice. Correct the key or the ticks.</source>
        <translation>«{label}» в этом ключе не относится к отмеченным вопросам или встречается дважды. Исправьте ключ или отметки.</translation>
    </message>
    <message>
        <source>“{own}” is taken for “{other}”, as they differ only in letter case, spacing or the form of a character.</source>
        <translation>«{own}» принято за «{other}»: они различаются только регистром, пробелами или формой знака.</translation>
    </message>
    <message>
        <source>“{table}” has keys that differ, so none is used. Remove the wrong one, or say in a column named Version which test each key and each candidate has.</source>
        <translation>в «{table}» разные ключи, поэтому ни один не используется. Удалите неверный или укажите в столбце «Вариант» вариант каждого ключа и участника.</translation>
    </message>
    <message>
        <source>“{team}” has reserved seats, so its order must tell all who chose it apart, but these are level: {who}. End the order with a tie-break such as lot() asc.</source>
        <translation>в «{team}» есть зарезервированные места, поэтому порядок должен различать всех выбравших, но эти равны: {who}. Завершите порядок критерием вроде lot() asc.</translation>
    </message>
    <message>
        <source>(just once)</source>
        <translation>(один раз)</translation>
    </message>
    <message>
        <source>--no-header and --header contradict each other.</source>
        <translation>--no-header и --header противоречат друг другу.</translation>
    </message>
    <message>
        <source>A PDF holds at most {rows} rows, {columns} columns and {cells} cells. Leave columns out, or use CSV.</source>
        <translation>В PDF помещается не больше {rows} строк, {columns} столбцов и {cells} ячеек. Уберите столбцы или выберите CSV.</translation>
    </message>
    <message>
        <source>A decision lapses, as its contenders are no longer the same.</source>
        <translation>Одно решение теряет силу: претенденты уже не те же.</translation>
    </message>
    <message>
        <source>A decision names {who}, who is not recognised in the file.</source>
        <translation>В решении указан участник {who}, но в файле он не распознан.</translation>
    </message>
    <message>
        <source>A harsh reader&apos;s marks get better, and a lenient reader&apos;s get worse. To see by how much, and who would move, open Readers in the Charts tab.</source>
        <translation>Баллы строгого рецензента улучшаются, а мягкого — ухудшаются. На сколько и кто сместится, видно в разделе «Рецензенты» вкладки «Графики».</translation>
    </message>
    <message>
        <source>A seat is still undecided, and these documents depend on it. Decide the tie in the Teams tab.</source>
        <translation>Одно из мест ещё не решено, а эти документы от него зависят. Разрешите равенство на вкладке «Команды».</translation>
    </message>
    <message>
        <source>A side cannot be withdrawn here, as its opponents&apos; results would go with its matches. To annul those matches, withdraw their rows in the Candidates tab.</source>
        <translation>Здесь сторону снять нельзя: вместе с её матчами пропали бы результаты соперников. Чтобы аннулировать эти матчи, снимите их строки на вкладке «Участники».</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>Добавить порог</translation>
    </message>
    <message>
        <source>Add a rank</source>
        <translation>Добавить место</translation>
    </message>
    <message>
        <source>Add a sort key</source>
        <translation>Добавить ключ сортировки</translation>
    </message>
    <message>
        <source>Add a standing</source>
        <translation>Добавить зачёт</translation>
    </message>
    <message>
        <source>Add a subject</source>
        <translation>Добавить предмет</translation>
    </message>
    <message>
        <source>Add a weighted average</source>
        <translation>Добавить средневзвешенное</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Added sheets: {names}.</source>
        <translation>Добавлены листы: {names}.</translation>
    </message>
    <message>
        <source>All different</source>
        <translation>Все разные</translation>
    </message>
    <message>
        <source>All questions are answered</source>
        <translation>На все вопросы даны ответы</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>Все совпадают</translation>
    </message>
    <message>
        <source>All who tie for a team&apos;s last seat join it.</source>
        <translation>Все, кто делит последнее место в команде, входят в неё.</translation>
    </message>
    <message>
        <source>Among</source>
        <translation>Среди</translation>
    </message>
    <message>
        <source>Answer to {question}: “{answer}” (key “{key}”).</source>
        <translation>Ответ на {question}: «{answer}» (ключ «{key}»).</translation>
    </message>
    <message>
        <source>Any choice</source>
        <translation>Любой выбор</translation>
    </message>
    <message>
        <source>Any order is right</source>
        <translation>Порядок не важен</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>Врозь</translation>
    </message>
    <message>
        <source>Appeals and corrections</source>
        <translation>Апелляции и исправления</translation>
    </message>
    <message>
        <source>As far as can be, everyone gets a friend named in {columns}.</source>
        <translation>По возможности каждый попадает к другу, названному в {columns}.</translation>
    </message>
    <message>
        <source>As many as possible are placed, with choices as early as possible. A draw with seed {seed} decides between equal placements.</source>
        <translation>Распределяется как можно больше людей по как можно более ранним выборам. Между равными вариантами решает жребий с зерном {seed}.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Среднее</translation>
    </message>
    <message>
        <source>Balanced classes</source>
        <translation>Равные классы</translation>
    </message>
    <message>
        <source>Band changes: {names}</source>
        <translation>Изменится уровень: {names}</translation>
    </message>
    <message>
        <source>Below all these:</source>
        <translation>Ниже всех порогов:</translation>
    </message>
    <message>
        <source>By merit, going by</source>
        <translation>По заслугам, учитывая</translation>
    </message>
    <message>
        <source>By wishes alone, as early as can be for all</source>
        <translation>Только по желаниям, как можно лучше для всех</translation>
    </message>
    <message>
        <source>By {name}</source>
        <translation>По: {name}</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Ячейки</translation>
    </message>
    <message>
        <source>Changed cells: {count}</source>
        <translation>Изменённые ячейки: {count}</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Выбор</translation>
    </message>
    <message>
        <source>Choice {number}</source>
        <translation>Выбор {number}</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Выборы</translation>
    </message>
    <message>
        <source>Choices granted</source>
        <translation>Исполненные выборы</translation>
    </message>
    <message>
        <source>Choose another standing at the top right to see its rules.</source>
        <translation>Чтобы увидеть правила другого зачёта, выберите его справа вверху.</translation>
    </message>
    <message>
        <source>Choose at least one standing.</source>
        <translation>Выберите хотя бы один зачёт.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выберите…</translation>
    </message>
    <message>
        <source>Chosen by</source>
        <translation>Выбрали</translation>
    </message>
    <message>
        <source>Clear pins and tags</source>
        <translation>Снять закрепления и метки</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Комментарии</translation>
    </message>
    <message>
        <source>Compared within</source>
        <translation>Сравнивать внутри</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Контакт</translation>
    </message>
    <message>
        <source>Contact details</source>
        <translation>Контактные данные</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>В зачёт</translation>
    </message>
    <message>
        <source>Counted for {name}: {who}.</source>
        <translation>В «{name}» зачтены: {who}.</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>Граница</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Спрос</translation>
    </message>
    <message>
        <source>Double-click a reading to go to it.</source>
        <translation>Дважды щёлкните рецензию, чтобы перейти к ней.</translation>
    </message>
    <message>
        <source>Double-click one to go to them.</source>
        <translation>Двойной щелчок ведёт к участнику.</translation>
    </message>
    <message>
        <source>Drawn from</source>
        <translation>На основе</translation>
    </message>
    <message>
        <source>Each row is a match between {home} and {away}.</source>
        <translation>Каждая строка — матч между {home} и {away}.</translation>
    </message>
    <message>
        <source>Edit replaced by the file&apos;s value</source>
        <translation>Правка заменена значением из файла</translation>
    </message>
    <message>
        <source>Electives by wishes</source>
        <translation>Кружки по желаниям</translation>
    </message>
    <message>
        <source>End of term</source>
        <translation>Итоги четверти</translation>
    </message>
    <message>
        <source>Equal means of</source>
        <translation>Равные средние по</translation>
    </message>
    <message>
        <source>Evened gap</source>
        <translation>Разрыв после</translation>
    </message>
    <message numerus="yes">
        <source>Everyone is on one of {n} teams of equal size.</source>
        <translation>
            <numerusform>Все распределены в {n} команду равного размера.</numerusform>
            <numerusform>Все распределены в {n} команды равного размера.</numerusform>
            <numerusform>Все распределены в {n} команд равного размера.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone is put on one of several teams that are alike.</source>
        <translation>Все распределяются по нескольким похожим командам.</translation>
    </message>
    <message>
        <source>Figures of</source>
        <translation>Показатели по</translation>
    </message>
    <message>
        <source>Fill the teams</source>
        <translation>Заполнить команды</translation>
    </message>
    <message>
        <source>Filled together, from the candidates&apos; choices.</source>
        <translation>Заполняются одновременно, по выборам участников.</translation>
    </message>
    <message>
        <source>First choice</source>
        <translation>Первый выбор</translation>
    </message>
    <message>
        <source>For a contest between schools: pupils by their points, and each school by the sum of its best three.</source>
        <translation>Для соревнования школ: ученики по баллам, школы по сумме трёх лучших.</translation>
    </message>
    <message>
        <source>For a road race: places overall and in each age group, and clubs by the places of their first three runners.</source>
        <translation>Для забега: места в общем зачёте и в возрастных группах, клубы по местам первых трёх бегунов.</translation>
    </message>
    <message>
        <source>For a year group: a weighted average with excused subjects left out, class and subject ranks, letters, and each class&apos;s mean.</source>
        <translation>Для параллели: средневзвешенное без пропущенных предметов, места в классе и по предметам, оценки и среднее каждого класса.</translation>
    </message>
    <message>
        <source>For admissions offices</source>
        <translation>Приёмным комиссиям</translation>
    </message>
    <message>
        <source>For applicants who list their choices: each gets the first whose cut-off they meet. A lottery breaks ties.</source>
        <translation>Для абитуриентов со списком выборов: каждый получает первый, где набрал проходной балл. Равенство решает жребий.</translation>
    </message>
    <message>
        <source>For clubs and electives: as many pupils as possible get a seat, with choices as early as possible.</source>
        <translation>Для кружков и факультативов: место получает как можно больше учеников по как можно более ранним выборам.</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Для каждого</translation>
    </message>
    <message>
        <source>For every subject</source>
        <translation>Для всех предметов</translation>
    </message>
    <message>
        <source>For juries</source>
        <translation>Жюри</translation>
    </message>
    <message>
        <source>For matches, the sides are</source>
        <translation>Для матчей стороны —</translation>
    </message>
    <message>
        <source>For next year&apos;s classes: equal sizes and means, girls and boys shared out evenly, and a friend for everyone.</source>
        <translation>Для классов будущего года: равные размеры и средние, поровну девочек и мальчиков, и друг для каждого.</translation>
    </message>
    <message>
        <source>For organisers of sport</source>
        <translation>Организаторам соревнований</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Учителям</translation>
    </message>
    <message>
        <source>Friends are named in</source>
        <translation>Друзья названы в</translation>
    </message>
    <message>
        <source>From one row for each finish: points for the first eight, the best four events counted, and then the most wins.</source>
        <translation>По строке на каждый финиш: очки первым восьми, в зачёт четыре лучших этапа, затем по числу побед.</translation>
    </message>
    <message>
        <source>From one row for each game, such as 1-0 or ½-½: points, then Buchholz without the weakest opponent, Buchholz and Sonneborn-Berger.</source>
        <translation>По строке на партию, например 1-0 или ½-½: очки, усечённый Бухгольц, Бухгольц и Бергер.</translation>
    </message>
    <message>
        <source>From one row for each judge&apos;s mark: the mean without the highest and the lowest, and then the median.</source>
        <translation>По строке на оценку судьи: среднее без высшей и низшей оценок, затем медиана.</translation>
    </message>
    <message>
        <source>From one row for each match, such as 2-1: three points a win, then head-to-head, goal difference and goals.</source>
        <translation>По строке на матч, например 2-1: три очка за победу, затем личные встречи, разница и забитые мячи.</translation>
    </message>
    <message>
        <source>From {old} to {new}: {names}</source>
        <translation>{old} → {new}: {names}</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>Grade by a scale</source>
        <translation>Оценки по шкале</translation>
    </message>
    <message>
        <source>Grade by a scale…</source>
        <translation>Оценки по шкале…</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Groups, such as classes</source>
        <translation>Группы, например классы</translation>
    </message>
    <message>
        <source>Head-to-head</source>
        <translation>Личные встречи</translation>
    </message>
    <message>
        <source>How many count</source>
        <translation>Сколько идёт в зачёт</translation>
    </message>
    <message>
        <source>How many teams, or their names</source>
        <translation>Число команд или их названия</translation>
    </message>
    <message>
        <source>How many there are</source>
        <translation>Сколько их</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Номер</translation>
    </message>
    <message>
        <source>Ids, such as roll numbers</source>
        <translation>Номера, например по списку</translation>
    </message>
    <message>
        <source>If any one of these marks</source>
        <translation>Если любой из этих баллов</translation>
    </message>
    <message>
        <source>In the matches among those who were level:</source>
        <translation>В матчах между теми, кто шёл вровень:</translation>
    </message>
    <message>
        <source>In “{column}”, {times} ({who}) is far from the usual time of {median}. Is it right?</source>
        <translation>В «{column}» время {times} ({who}) далеко от обычного, {median}. Это верно?</translation>
    </message>
    <message>
        <source>Into {new}: {names}</source>
        <translation>Войдут ({new}): {names}</translation>
    </message>
    <message>
        <source>It is gone</source>
        <translation>Его больше нет</translation>
    </message>
    <message>
        <source>It is now “{name}”</source>
        <translation>Теперь это «{name}»</translation>
    </message>
    <message>
        <source>It is the same column</source>
        <translation>Это тот же столбец</translation>
    </message>
    <message>
        <source>It takes only those where {condition}.</source>
        <translation>Берутся только те, у кого {condition}.</translation>
    </message>
    <message>
        <source>It would give new reasons: {reasons}.</source>
        <translation>Будут указаны новые причины: {reasons}.</translation>
    </message>
    <message>
        <source>Judged contest</source>
        <translation>Конкурс с судьями</translation>
    </message>
    <message>
        <source>Keep apart</source>
        <translation>Развести</translation>
    </message>
    <message>
        <source>Keep mine: {value}</source>
        <translation>Оставить моё: {value}</translation>
    </message>
    <message>
        <source>Keep together</source>
        <translation>Держать вместе</translation>
    </message>
    <message>
        <source>Kept columns</source>
        <translation>Сохраняемые столбцы</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>League from its matches</source>
        <translation>Лига по матчам</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Не добавлять</translation>
    </message>
    <message numerus="yes">
        <source>Leave out the {n} rows with no value</source>
        <translation>
            <numerusform>Пропустить {n} строку без значения</numerusform>
            <numerusform>Пропустить {n} строки без значения</numerusform>
            <numerusform>Пропустить {n} строк без значения</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out of {name} with their weights: {parts}.</source>
        <translation>Не вошли в «{name}» вместе с весами: {parts}.</translation>
    </message>
    <message>
        <source>Let Cutline guess</source>
        <translation>Пусть Cutline определит сам</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>List the top of each</source>
        <translation>Лучшие в каждой группе</translation>
    </message>
    <message>
        <source>Make this change in the Candidates or the Ranking tab.</source>
        <translation>Внесите это изменение на вкладке участников или рейтинга.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Median and middle half</source>
        <translation>Медиана и средняя половина</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Состав</translation>
    </message>
    <message>
        <source>Members of {name}</source>
        <translation>Состав: {name}</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Merit</source>
        <translation>Заслуги</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>More standings</source>
        <translation>Другие зачёты</translation>
    </message>
    <message>
        <source>Most of the best answered “{answer}”, so the key may be wrong.</source>
        <translation>Большинство лучших ответили «{answer}», так что ключ может быть неверным.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Сдвинуть влево</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Сдвинуть вправо</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Перевести в</translation>
    </message>
    <message>
        <source>Move to {team}</source>
        <translation>Перевод в {team}</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Перемещения</translation>
    </message>
    <message>
        <source>Moves as few as it can, so that the sizes and the tags hold again.</source>
        <translation>Переводит как можно меньше людей, чтобы размеры и метки снова соблюдались.</translation>
    </message>
    <message>
        <source>Named as friends: {who}.</source>
        <translation>Названы друзьями: {who}.</translation>
    </message>
    <message>
        <source>New sheets with other columns are not read: {names}.</source>
        <translation>Новые листы с другими столбцами не читаются: {names}.</translation>
    </message>
    <message>
        <source>No choice was made, so there is no seat.</source>
        <translation>Выбор не сделан, поэтому места нет.</translation>
    </message>
    <message>
        <source>No seat</source>
        <translation>Без места</translation>
    </message>
    <message>
        <source>No, keep them as they are</source>
        <translation>Нет, оставить как есть</translation>
    </message>
    <message>
        <source>Nobody gets this band. For a grade beside a band, use a column&apos;s menu.</source>
        <translation>Эту категорию никто не получает. Чтобы добавить оценку рядом с категорией, откройте меню столбца.</translation>
    </message>
    <message>
        <source>None of the choices could be granted.</source>
        <translation>Ни один выбор исполнить не удалось.</translation>
    </message>
    <message>
        <source>None who tie for a team&apos;s last seat join it.</source>
        <translation>Никто из делящих последнее место в команде не входит в неё.</translation>
    </message>
    <message>
        <source>Not counted: {who}.</source>
        <translation>Не зачтены: {who}.</translation>
    </message>
    <message>
        <source>Not placed</source>
        <translation>Места не досталось</translation>
    </message>
    <message>
        <source>Not selected</source>
        <translation>Не в составе команды</translation>
    </message>
    <message>
        <source>Not settled yet</source>
        <translation>Пока не решено</translation>
    </message>
    <message>
        <source>Nothing changes.</source>
        <translation>Ничего не меняется.</translation>
    </message>
    <message>
        <source>Nothing was reloaded, and your work is as it was.</source>
        <translation>Ничего не перечитано, ваша работа осталась как была.</translation>
    </message>
    <message>
        <source>Now {who}</source>
        <translation>Теперь {who}</translation>
    </message>
    <message>
        <source>Numbered</source>
        <translation>Нумерация</translation>
    </message>
    <message>
        <source>On the team “{team}”.</source>
        <translation>В команде «{team}».</translation>
    </message>
    <message>
        <source>One entrant for each</source>
        <translation>По одной строке на</translation>
    </message>
    <message>
        <source>Only the lower row</source>
        <translation>Только нижнюю строку</translation>
    </message>
    <message>
        <source>Only the upper row</source>
        <translation>Только верхнюю строку</translation>
    </message>
    <message>
        <source>Only those shown: {count}</source>
        <translation>Только показанные: {count}</translation>
    </message>
    <message>
        <source>Or drag them, or press Ctrl+Left or Ctrl+Right.</source>
        <translation>Или перетащите, или нажмите Ctrl+Влево или Ctrl+Вправо.</translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation>Порядок важен</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Прочее</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>Out of {old}: {names}</source>
        <translation>Выйдут ({old}): {names}</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Пропущен</translation>
    </message>
    <message>
        <source>Paste seats</source>
        <translation>Вставить места</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Pinned to</source>
        <translation>Закреплён в</translation>
    </message>
    <message>
        <source>Pinned to a team by</source>
        <translation>Закреплены за командой по</translation>
    </message>
    <message>
        <source>Pinned to it.</source>
        <translation>Закреплён за ней.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Place by choice</source>
        <translation>Распределение по выбору</translation>
    </message>
    <message>
        <source>Place by choice…</source>
        <translation>Распределить по выбору…</translation>
    </message>
    <message>
        <source>Placed in “{team}”</source>
        <translation>Место в «{team}»</translation>
    </message>
    <message>
        <source>Placing by wishes</source>
        <translation>Распределение по желаниям</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Личное</translation>
    </message>
    <message>
        <source>Private matters, such as birth dates or health</source>
        <translation>Личные сведения, например даты рождения или здоровье</translation>
    </message>
    <message>
        <source>Programmes by merit</source>
        <translation>Программы по конкурсу</translation>
    </message>
    <message>
        <source>Protocol (PDF)</source>
        <translation>Протокол (PDF)</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>Race with age groups and clubs</source>
        <translation>Забег с возрастными группами и клубами</translation>
    </message>
    <message>
        <source>Rank by it</source>
        <translation>Ранжировать по нему</translation>
    </message>
    <message>
        <source>Rank by this</source>
        <translation>Ранжировать по этому</translation>
    </message>
    <message>
        <source>Rank classes or schools from their members, or teams from their matches.</source>
        <translation>Классы или школы по их участникам либо команды по их матчам.</translation>
    </message>
    <message>
        <source>Rank every subject within…</source>
        <translation>Места по всем предметам внутри…</translation>
    </message>
    <message>
        <source>Rank in {group}</source>
        <translation>Место в {group}</translation>
    </message>
    <message>
        <source>Rank within each of these</source>
        <translation>Места внутри каждой группы</translation>
    </message>
    <message>
        <source>Rank within…</source>
        <translation>Места внутри…</translation>
    </message>
    <message>
        <source>Reload from the files…</source>
        <translation>Перечитать файлы…</translation>
    </message>
    <message>
        <source>Reload…</source>
        <translation>Перечитать…</translation>
    </message>
    <message>
        <source>Remove this standing</source>
        <translation>Удалить этот зачёт</translation>
    </message>
    <message>
        <source>Repeated for each of</source>
        <translation>Повторить для каждого из</translation>
    </message>
    <message>
        <source>Report cards (PDF)</source>
        <translation>Табели (PDF)</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Зарезервировать</translation>
    </message>
    <message>
        <source>Reserve seats</source>
        <translation>Зарезервировать места</translation>
    </message>
    <message>
        <source>Reserved for</source>
        <translation>Резерв для</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Result: {band}.</source>
        <translation>Результат: {band}.</translation>
    </message>
    <message>
        <source>Say what {column} holds</source>
        <translation>Указать назначение столбца {column}</translation>
    </message>
    <message>
        <source>Say whom this is for.</source>
        <translation>Укажите, кого включить.</translation>
    </message>
    <message>
        <source>School or event</source>
        <translation>Школа или мероприятие</translation>
    </message>
    <message>
        <source>School standings</source>
        <translation>Зачёт школ</translation>
    </message>
    <message>
        <source>Seat changes: {names}</source>
        <translation>Изменится место в команде: {names}</translation>
    </message>
    <message>
        <source>Seats filled</source>
        <translation>Занято мест</translation>
    </message>
    <message>
        <source>Seats: {seats}. Candidates: {count}.</source>
        <translation>Мест: {seats}. Участников: {count}.</translation>
    </message>
    <message>
        <source>Select a row above to see its members.</source>
        <translation>Выберите строку выше, чтобы увидеть состав.</translation>
    </message>
    <message>
        <source>Select cells of the roster first. Ranks, scores and No. cannot be edited.</source>
        <translation>Сначала выделите ячейки списка. Места, вычисленные баллы и номера править нельзя.</translation>
    </message>
    <message>
        <source>Select the candidates first.</source>
        <translation>Сначала выделите участников.</translation>
    </message>
    <message>
        <source>Select the cell to correct first.</source>
        <translation>Сначала выберите ячейку для исправления.</translation>
    </message>
    <message>
        <source>Selected for “{team}”</source>
        <translation>В составе «{team}»</translation>
    </message>
    <message>
        <source>Series with points for places</source>
        <translation>Серия с очками за места</translation>
    </message>
    <message>
        <source>Shared out evenly</source>
        <translation>Делить поровну</translation>
    </message>
    <message>
        <source>Show the working, with formulas</source>
        <translation>Показать расчёт с формулами</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Показывать как</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Стороны</translation>
    </message>
    <message>
        <source>Some are pinned to a team, by {columns}.</source>
        <translation>Некоторые закреплены за командой по {columns}.</translation>
    </message>
    <message>
        <source>Some candidates are in only one file. Their names may be spelt otherwise.</source>
        <translation>Некоторые участники есть только в одном файле. Возможно, их имена записаны иначе.</translation>
    </message>
    <message>
        <source>Some marks are missing: {what}.</source>
        <translation>Некоторых баллов нет: {what}.</translation>
    </message>
    <message>
        <source>Some of the pasted cells would land in “{column}”, which Cutline works out, so nothing was pasted. Start in the column where the first cell belongs, or hide “{column}”.</source>
        <translation>Часть ячеек попала бы в столбец «{column}», который вычисляет Cutline, поэтому ничего не вставлено. Начните со столбца первой ячейки или скройте «{column}».</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Что-то другое</translation>
    </message>
    <message>
        <source>Something went wrong inside Cutline. Your work is still here.</source>
        <translation>В Cutline произошёл внутренний сбой. Ваша работа не потеряна.</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Сортировать по этому столбцу</translation>
    </message>
    <message>
        <source>Sort key</source>
        <translation>Критерий</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>Сортировка</translation>
    </message>
    <message>
        <source>Sorts a class by three marks, then by name, and lists the names.</source>
        <translation>Сортирует класс по трём оценкам, затем по имени и выводит имена.</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Пробелы</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Разделить</translation>
    </message>
    <message>
        <source>Split again</source>
        <translation>Разделить заново</translation>
    </message>
    <message>
        <source>Split into balanced teams</source>
        <translation>Деление на равные команды</translation>
    </message>
    <message>
        <source>Split into balanced teams…</source>
        <translation>Разделить на равные команды…</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Деление</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Зачёт</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Зачёты</translation>
    </message>
    <message>
        <source>Start an empty roster</source>
        <translation>Создать пустой список</translation>
    </message>
    <message>
        <source>Start without them</source>
        <translation>Начать без них</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Предмет</translation>
    </message>
    <message>
        <source>Summarise by this…</source>
        <translation>Сводка по этому…</translation>
    </message>
    <message>
        <source>Swiss tournament</source>
        <translation>Турнир по швейцарской системе</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Табуляция</translation>
    </message>
    <message>
        <source>Table (CSV)</source>
        <translation>Таблица (CSV)</translation>
    </message>
    <message>
        <source>Tags to keep apart</source>
        <translation>Метки «врозь»</translation>
    </message>
    <message>
        <source>Tags to keep together</source>
        <translation>Метки «вместе»</translation>
    </message>
    <message>
        <source>Take all who are tied</source>
        <translation>Взять всех претендентов</translation>
    </message>
    <message>
        <source>Take none of them</source>
        <translation>Не брать никого из них</translation>
    </message>
    <message>
        <source>Take the file&apos;s: {value}</source>
        <translation>Взять из файла: {value}</translation>
    </message>
    <message>
        <source>Take the suggested answers</source>
        <translation>Принять предложенные ответы</translation>
    </message>
    <message>
        <source>Taken for names: {columns}. Untick any other column that tells who someone is.</source>
        <translation>Именами считаются: {columns}. Снимите флажки с других столбцов, по которым можно узнать человека.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Team line</source>
        <translation>Строка команды</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>Название команды</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Teams and seats…</source>
        <translation>Команды и места…</translation>
    </message>
    <message>
        <source>Teams are filled in this order, and nobody is on two.</source>
        <translation>Команды заполняются в этом порядке, и никто не входит сразу в две.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Text sorts</source>
        <translation>Сортировка текста:</translation>
    </message>
    <message>
        <source>The Korean and Russian translations are model-made.</source>
        <translation>Корейский и русский переводы выполнены моделью ИИ.</translation>
    </message>
    <message numerus="yes">
        <source>The answers of the best speak against {n} keys. Check them.</source>
        <translation>
            <numerusform>Ответы лучших ставят под сомнение {n} ключ. Проверьте.</numerusform>
            <numerusform>Ответы лучших ставят под сомнение {n} ключа. Проверьте их.</numerusform>
            <numerusform>Ответы лучших ставят под сомнение {n} ключей. Проверьте их.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answers to “{name}” list the same things in different orders. Does the order matter, so that “{answer}” is wrong?</source>
        <translation>В ответах на «{name}» одно и то же перечислено в разном порядке. Важен ли порядок, то есть ответ «{answer}» неверен?</translation>
    </message>
    <message>
        <source>The card of “{name}” is too full to be read at {count} to a page. It fits if you untick {ticks}.</source>
        <translation>Табель «{name}» слишком заполнен, чтобы читаться при печати по {count} на странице. Он поместится, если снять отметки: {ticks}.</translation>
    </message>
    <message>
        <source>The card of “{name}” is too full to be read at {count} to a page. Put fewer on a page, or untick some subjects.</source>
        <translation>Табель «{name}» слишком заполнен, чтобы читаться при печати по {count} на странице. Поместите на страницу меньше табелей или снимите отметки с части предметов.</translation>
    </message>
    <message>
        <source>The choices, best first, are in</source>
        <translation>Выборы по порядку стоят в</translation>
    </message>
    <message>
        <source>The clipboard has no cells to paste.</source>
        <translation>В буфере обмена нет ячеек для вставки.</translation>
    </message>
    <message>
        <source>The clipboard has no cells. Copy them, header included, and try again.</source>
        <translation>В буфере обмена нет ячеек. Скопируйте их вместе с заголовком и повторите.</translation>
    </message>
    <message>
        <source>The clipboard has no seats. Copy them, and try again.</source>
        <translation>В буфере обмена нет числа мест. Скопируйте их и повторите.</translation>
    </message>
    <message>
        <source>The column&apos;s name:</source>
        <translation>Название столбца:</translation>
    </message>
    <message>
        <source>The commonest {count} are listed.</source>
        <translation>Показаны самые частые значения: {count}.</translation>
    </message>
    <message>
        <source>The distance to the cut is {gap}.</source>
        <translation>Расстояние до границы отбора: {gap}.</translation>
    </message>
    <message>
        <source>The encoding is a guess: check that the names look right.</source>
        <translation>Кодировка определена предположительно: проверьте, верно ли выглядят имена.</translation>
    </message>
    <message>
        <source>The files you open will be listed here.</source>
        <translation>Здесь появятся файлы, которые вы откроете.</translation>
    </message>
    <message>
        <source>The first file&apos;s is used.</source>
        <translation>Взято значение из первого файла.</translation>
    </message>
    <message>
        <source>The first {count} are listed.</source>
        <translation>Показаны первые {count}.</translation>
    </message>
    <message>
        <source>The first {count} teams are shown here. The Teams tab has all the seats.</source>
        <translation>Здесь показаны первые команды: {count}. Все места есть на вкладке «Команды».</translation>
    </message>
    <message>
        <source>The form cannot change this. Mend the fault in the rules&apos; text first.</source>
        <translation>В форме это изменить нельзя. Сначала исправьте ошибку в тексте правил.</translation>
    </message>
    <message>
        <source>The groups lose their names, but still show who is in the same one.</source>
        <translation>Группы теряют названия, но видно, кто в одной группе.</translation>
    </message>
    <message>
        <source>The headers do not say which column is which.</source>
        <translation>По заголовкам непонятно, где какой столбец.</translation>
    </message>
    <message>
        <source>The key to “{name}” has {number}. Is that thousands or decimals? It decides whether “{answer}” is right.</source>
        <translation>В ключе к «{name}» стоит {number}. Это тысячи или десятичная дробь? От этого зависит, верен ли ответ «{answer}».</translation>
    </message>
    <message>
        <source>The last change moved nobody.</source>
        <translation>Последнее изменение никого не сдвинуло.</translation>
    </message>
    <message>
        <source>The lines are percentages of each maximum</source>
        <translation>Пороги в процентах от максимума</translation>
    </message>
    <message>
        <source>The mean</source>
        <translation>Среднее</translation>
    </message>
    <message>
        <source>The mean of every subject</source>
        <translation>Среднее по каждому предмету</translation>
    </message>
    <message>
        <source>The menu cannot be changed: {reason}.</source>
        <translation>Не удаётся изменить меню: {reason}.</translation>
    </message>
    <message>
        <source>The name of the candidate&apos;s team. Use it to say who counts in a further standing. For one who has several teams, team() = &apos;A&apos; holds if any of them is A.</source>
        <translation>Название команды участника. С его помощью задают, кто учитывается в следующем зачёте. Если команд несколько, условие team() = &apos;A&apos; выполняется, когда среди них есть A.</translation>
    </message>
    <message>
        <source>The next candidates are tied, and the rules take none of them.</source>
        <translation>У следующих участников равенство, а по правилам тогда не проходит никто.</translation>
    </message>
    <message>
        <source>The order matters</source>
        <translation>Порядок важен</translation>
    </message>
    <message>
        <source>The order of the answer matters for: {questions}.</source>
        <translation>Порядок в ответе важен для: {questions}.</translation>
    </message>
    <message>
        <source>The pasted cells are wider than the columns to the right of the selected cell.</source>
        <translation>Вставляемые ячейки не помещаются в столбцы справа от выбранной ячейки.</translation>
    </message>
    <message>
        <source>The pasted cells need more rows than are shown. To add candidates, clear the search and the filters first.</source>
        <translation>Для вставки нужно больше строк, чем показано. Чтобы добавить участников, сначала сбросьте поиск и фильтры.</translation>
    </message>
    <message>
        <source>The percentages in {columns} meet the number {number} in the rules.</source>
        <translation>Проценты в {columns} встречаются в правилах с числом {number}.</translation>
    </message>
    <message>
        <source>The printer cannot be used.</source>
        <translation>Принтер недоступен.</translation>
    </message>
    <message>
        <source>The protocol lists it as an appeal.</source>
        <translation>В протоколе это будет указано как апелляция.</translation>
    </message>
    <message>
        <source>The ranking appears once the faults listed below are mended.</source>
        <translation>Рейтинг появится, когда будут исправлены ошибки, указанные ниже.</translation>
    </message>
    <message>
        <source>The ranking now begins: {names}</source>
        <translation>Теперь в начале рейтинга: {names}</translation>
    </message>
    <message>
        <source>The rules as TOML</source>
        <translation>Правила в формате TOML</translation>
    </message>
    <message>
        <source>The rules being edited have a fault, so results and exports follow the last valid ones.</source>
        <translation>В редактируемых правилах есть ошибка, поэтому для результатов и экспорта действуют последние верные правила.</translation>
    </message>
    <message>
        <source>The rules being edited have a fault. Mend it, or undo it, first.</source>
        <translation>В редактируемых правилах ошибка. Сначала исправьте или отмените её.</translation>
    </message>
    <message>
        <source>The rules find this column by its number, so it must keep its name.</source>
        <translation>Правила находят этот столбец по номеру, поэтому имя менять нельзя.</translation>
    </message>
    <message>
        <source>The rules use it in a way that excludes the rest.</source>
        <translation>Остальное недоступно из-за того, как его используют правила.</translation>
    </message>
    <message>
        <source>The rules use these names. Choose your column for each.</source>
        <translation>В правилах есть эти названия. Выберите для каждого свой столбец.</translation>
    </message>
    <message>
        <source>The same as</source>
        <translation>То же, что</translation>
    </message>
    <message>
        <source>The same candidates, where</source>
        <translation>Те же участники, где</translation>
    </message>
    <message>
        <source>The same rules as text (TOML)</source>
        <translation>Те же правила текстом (TOML)</translation>
    </message>
    <message>
        <source>The selection has several areas, and the pasted cells have another shape. Select only the cell where they start.</source>
        <translation>Выделено несколько областей, а у вставляемых ячеек другая форма. Выделите только первую ячейку.</translation>
    </message>
    <message numerus="yes">
        <source>The sheet “{sheet}” is new, and has {n} rows.</source>
        <translation>
            <numerusform>Появился лист «{sheet}», в нём {n} строка.</numerusform>
            <numerusform>Появился лист «{sheet}», в нём {n} строки.</numerusform>
            <numerusform>Появился лист «{sheet}», в нём {n} строк.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>Сумма</translation>
    </message>
    <message>
        <source>The sum of the highest few</source>
        <translation>Сумма нескольких наибольших</translation>
    </message>
    <message>
        <source>The sum of the lowest few</source>
        <translation>Сумма нескольких наименьших</translation>
    </message>
    <message>
        <source>The table is filtered. Whom is this for?</source>
        <translation>Таблица отфильтрована. Кого включить?</translation>
    </message>
    <message>
        <source>The table is not up to date with your last change. Try again once it is.</source>
        <translation>Таблица ещё не учла последнее изменение. Повторите, когда она обновится.</translation>
    </message>
    <message>
        <source>The teams are alike in {columns}.</source>
        <translation>Команды близки по {columns}.</translation>
    </message>
    <message>
        <source>The text appears once the faults listed below are mended.</source>
        <translation>Текст появится, когда будут исправлены ошибки, указанные ниже.</translation>
    </message>
    <message>
        <source>The text appears once the tie in the Teams tab is decided.</source>
        <translation>Текст появится, когда будет разрешено равенство на вкладке «Команды».</translation>
    </message>
    <message>
        <source>The text cannot be exported yet.</source>
        <translation>Текст пока нельзя экспортировать.</translation>
    </message>
    <message>
        <source>The values of {columns} are shared out evenly.</source>
        <translation>Значения {columns} делятся поровну.</translation>
    </message>
    <message>
        <source>The work has changed meanwhile, so nothing was reloaded. Reload again.</source>
        <translation>Работа за это время изменилась, поэтому ничего не перечитано. Перечитайте снова.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>There are more pasted numbers than teams from the selected row down.</source>
        <translation>Вставлено больше чисел, чем команд начиная с выделенной строки.</translation>
    </message>
    <message>
        <source>There are no figures to chart.</source>
        <translation>Нет чисел для графика.</translation>
    </message>
    <message>
        <source>There are no more candidates whom its rules allow.</source>
        <translation>Больше нет участников, подходящих по её правилам.</translation>
    </message>
    <message>
        <source>There is a separate ranking for each {columns}.</source>
        <translation>Рейтинг составляется отдельно для каждого значения: {columns}.</translation>
    </message>
    <message>
        <source>There is an entrant for each {columns}.</source>
        <translation>На каждое значение {columns} приходится одна строка.</translation>
    </message>
    <message>
        <source>There is no ranking to edit. Make this change in the Candidates tab.</source>
        <translation>Рейтинга для правки нет. Внесите это изменение на вкладке «Участники».</translation>
    </message>
    <message>
        <source>There is not enough memory for that. Your work is still here.</source>
        <translation>Для этого не хватает памяти. Ваша работа не потеряна.</translation>
    </message>
    <message numerus="yes">
        <source>There will be {n} faults to mend, such as: {first}</source>
        <translation>
            <numerusform>Нужно будет исправить {n} ошибку, например: {first}</numerusform>
            <numerusform>Нужно будет исправить {n} ошибки, например: {first}</numerusform>
            <numerusform>Нужно будет исправить {n} ошибок, например: {first}</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the teams from before the fault that is listed below.</source>
        <translation>Это команды до ошибки, указанной ниже.</translation>
    </message>
    <message>
        <source>These columns are gone, with any edits in them: {names}.</source>
        <translation>Эти столбцы исчезнут вместе с правками в них: {names}.</translation>
    </message>
    <message>
        <source>These rules select no teams. Add one in the Rules tab.</source>
        <translation>В этих правилах нет команд. Добавьте команду на вкладке «Правила».</translation>
    </message>
    <message>
        <source>These were not found in the earlier files. Tick each who is the same as the one beside them, or click there to choose another.</source>
        <translation>Их нет в прежних файлах. Отметьте тех, кто совпадает с указанным рядом, или щёлкните там, чтобы выбрать другого.</translation>
    </message>
    <message>
        <source>They have left the file</source>
        <translation>Участника больше нет в файле</translation>
    </message>
    <message>
        <source>They have left the file, but keep them here</source>
        <translation>В файле больше нет, но здесь оставить</translation>
    </message>
    <message>
        <source>This cell broke a tie with a neighbour.</source>
        <translation>Эта ячейка разрешила равенство с соседом по рейтингу.</translation>
    </message>
    <message>
        <source>This column holds</source>
        <translation>В этом столбце</translation>
    </message>
    <message>
        <source>This column…</source>
        <translation>Этот столбец…</translation>
    </message>
    <message>
        <source>This computer&apos;s processor is too old for Cutline: it lacks SSE4.2.</source>
        <translation>Процессор этого компьютера слишком стар для Cutline: в нём нет SSE4.2.</translation>
    </message>
    <message>
        <source>This file has no rules yet. Is it to be ranked by the sum of {names}, lowest first?</source>
        <translation>У этого файла ещё нет правил. Ранжировать по сумме {names}, сначала наименьшие?</translation>
    </message>
    <message>
        <source>This standing is drawn from “{source}”.</source>
        <translation>Этот зачёт строится по «{source}».</translation>
    </message>
    <message>
        <source>Those who share a tag in {columns} are kept apart.</source>
        <translation>Тех, у кого общая метка в {columns}, разводят.</translation>
    </message>
    <message>
        <source>Those who share a tag in {columns} stay together.</source>
        <translation>Те, у кого общая метка в {columns}, остаются вместе.</translation>
    </message>
    <message>
        <source>Those who withdrew</source>
        <translation>Снятые участники</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Отметить все</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Снять все</translation>
    </message>
    <message>
        <source>Tie decided</source>
        <translation>Равенство разрешено</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Дополнительный критерий</translation>
    </message>
    <message>
        <source>Tied with {who}: {why}.</source>
        <translation>То же место, что и {who}: {why}.</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Равенство</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>To a page</source>
        <translation>На странице</translation>
    </message>
    <message>
        <source>To be apart from {who}.</source>
        <translation>Отдельно от: {who}.</translation>
    </message>
    <message>
        <source>To be copied together, areas must have the same rows or the same columns.</source>
        <translation>Чтобы скопировать области вместе, у них должны быть одни и те же строки или столбцы.</translation>
    </message>
    <message>
        <source>To merge the files instead, name their shared column as “key”.</source>
        <translation>Чтобы объединить файлы, укажите их общий столбец в «key».</translation>
    </message>
    <message>
        <source>To stay with {who}.</source>
        <translation>Вместе с: {who}.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Вместе</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Панель инструментов</translation>
    </message>
    <message>
        <source>Top {count} of each {group}</source>
        <translation>Лучшие {count} в каждом {group}</translation>
    </message>
    <message>
        <source>Town or venue</source>
        <translation>Место проведения</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>Открыть пример</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Не решено</translation>
    </message>
    <message>
        <source>Undecided: tied for a seat</source>
        <translation>Не решено: равенство в борьбе за место</translation>
    </message>
    <message>
        <source>Undecided: tied with {who}, and they cannot all join.</source>
        <translation>Нет решения: то же место, что и {who}, а все пройти не могут.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Undo: {step}</source>
        <translation>Отменить: {step}</translation>
    </message>
    <message numerus="yes">
        <source>Up {n} ranks</source>
        <translation>
            <numerusform>Вверх на {n} место</numerusform>
            <numerusform>Вверх на {n} места</numerusform>
            <numerusform>Вверх на {n} мест</numerusform>
        </translation>
    </message>
    <message>
        <source>Use on my roster</source>
        <translation>Применить к моему списку</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Применить эти правила</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Вкладки</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ожидают</translation>
    </message>
    <message>
        <source>Waiting list</source>
        <translation>Лист ожидания</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Способ</translation>
    </message>
    <message>
        <source>Web page (HTML)</source>
        <translation>Веб-страница (HTML)</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>Weighted average</source>
        <translation>Средневзвешенное</translation>
    </message>
    <message>
        <source>Weighted average…</source>
        <translation>Средневзвешенное…</translation>
    </message>
    <message>
        <source>Weighted gradebook</source>
        <translation>Журнал оценок с весами</translation>
    </message>
    <message>
        <source>Went</source>
        <translation>Станет</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Что изменится</translation>
    </message>
    <message>
        <source>What is shown is from before your last change.</source>
        <translation>Показано состояние до вашего последнего изменения.</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>Содержимое</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Что изменится</translation>
    </message>
    <message>
        <source>What would it take?</source>
        <translation>Что нужно, чтобы пройти?</translation>
    </message>
    <message>
        <source>Which column is which?</source>
        <translation>Где какой столбец?</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Кто</translation>
    </message>
    <message>
        <source>Who is ranked</source>
        <translation>Кто входит в рейтинг</translation>
    </message>
    <message>
        <source>Who moves: {count}</source>
        <translation>Кто перемещается: {count}</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Почему</translation>
    </message>
    <message>
        <source>Why panel</source>
        <translation>Панель «Почему»</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Снять</translation>
    </message>
    <message>
        <source>Withdraw instead</source>
        <translation>Снять, не удаляя</translation>
    </message>
    <message>
        <source>Withdraw or reinstate</source>
        <translation>Снять или вернуть</translation>
    </message>
    <message>
        <source>Withdraw them</source>
        <translation>Снять их с участия</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Участник снят</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>В пределах</translation>
    </message>
    <message>
        <source>Within a tie, only list by</source>
        <translation>Порядок вывода равных:</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Рассчитать</translation>
    </message>
    <message>
        <source>Workbook (XLSX)</source>
        <translation>Книга (XLSX)</translation>
    </message>
    <message>
        <source>Working out the scores</source>
        <translation>Подсчёт баллов</translation>
    </message>
    <message>
        <source>Write the number as points, such as 85.</source>
        <translation>Напишите число в баллах, например 85.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Written to {path}</source>
        <translation>Записано в {path}</translation>
    </message>
    <message>
        <source>Yes, use the first file&apos;s name</source>
        <translation>Да, взять имя из первого файла</translation>
    </message>
    <message>
        <source>You added {who}. Is that someone who is now in the file?</source>
        <translation>Вы добавили участника {who}. Он теперь есть в файле?</translation>
    </message>
    <message>
        <source>You can also pin pupils, and keep them apart or together, on the board afterwards.</source>
        <translation>Закрепить учеников, развести их или оставить вместе можно и потом, на доске.</translation>
    </message>
    <message>
        <source>You edited {who}, who is not recognised in the file.</source>
        <translation>Вы правили данные участника {who}, но в файле он не распознан.</translation>
    </message>
    <message>
        <source>You removed {who}, who is not recognised in the file.</source>
        <translation>Вы удалили участника {who}, но в файле он не распознан.</translation>
    </message>
    <message>
        <source>You withdrew {who}, who is not recognised in the file.</source>
        <translation>Вы сняли участника {who}, но в файле он не распознан.</translation>
    </message>
    <message>
        <source>Your corrections, withdrawals and decisions stay. One Undo takes the reload back.</source>
        <translation>Ваши исправления, снятия и решения сохраняются. Одна отмена вернёт всё назад.</translation>
    </message>
    <message>
        <source>a blank date cannot be zero. Choose error, skip or unranked.</source>
        <translation>пропуск в дате не может быть нулём. Выберите error, skip или unranked.</translation>
    </message>
    <message>
        <source>a brace must hold a column or a score. For a brace itself, write it twice.</source>
        <translation>в фигурных скобках должен быть столбец или балл. Чтобы вывести саму скобку, напишите её дважды.</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>условие</translation>
    </message>
    <message>
        <source>a countback of {all}</source>
        <translation>сравнение лучших результатов из {all}</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>дата</translation>
    </message>
    <message>
        <source>a draw by id with seed {seed}</source>
        <translation>жребий по номеру с кодом {seed}</translation>
    </message>
    <message>
        <source>a draw with seed {first}</source>
        <translation>жребий с зерном {first}</translation>
    </message>
    <message>
        <source>a file may be at most 4 GiB once unpacked.</source>
        <translation>файл после распаковки должен быть не больше 4 ГиБ.</translation>
    </message>
    <message>
        <source>a formula may have at most {limit} levels of nesting. Split it into several scores.</source>
        <translation>глубина вложенности формулы должна быть не больше {limit}. Разбейте её на несколько баллов.</translation>
    </message>
    <message>
        <source>a grid of choices holds 1, 2, 3 and so on. Correct the cell, or empty it.</source>
        <translation>в сетке выборов стоят 1, 2, 3 и так далее. Исправьте или очистите ячейку.</translation>
    </message>
    <message>
        <source>a header has one to three rows.</source>
        <translation>заголовок занимает от одной до трёх строк.</translation>
    </message>
    <message>
        <source>a line may be at most 16 MiB long.</source>
        <translation>строка должна быть не длиннее 16 МиБ.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>a number may have at most {limit} digits.</source>
        <translation>цифр в числе должно быть не более {limit}.</translation>
    </message>
    <message>
        <source>a quota needs “per” a column, “where” a condition, or both.</source>
        <translation>квоте нужен столбец в «per», условие в «where» или и то и другое.</translation>
    </message>
    <message>
        <source>a quote opens here and is not closed, or the cell has over {limit} characters. Close or remove the quote.</source>
        <translation>здесь открыта и не закрыта кавычка либо символов в ячейке больше {limit}. Закройте или уберите кавычку.</translation>
    </message>
    <message>
        <source>a range can only stand in a function of several values, as in sum(r1:r5).</source>
        <translation>диапазон допустим только в функции нескольких значений, например sum(r1:r5).</translation>
    </message>
    <message>
        <source>a range must run between two columns or two scores.</source>
        <translation>концами диапазона должны быть два столбца или два балла.</translation>
    </message>
    <message>
        <source>a rule file may be at most 1 MiB.</source>
        <translation>файл правил должен быть не больше 1 МиБ.</translation>
    </message>
    <message>
        <source>a rule file must be UTF-8 text. Save it as UTF-8.</source>
        <translation>файл правил должен быть текстом в UTF-8. Сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>a side cannot play against itself. Correct one of the two.</source>
        <translation>сторона не может играть сама с собой. Исправьте одну из двух.</translation>
    </message>
    <message>
        <source>a split takes at most {most} candidates, and {cells} for their number times that of the teams and the values to spread.</source>
        <translation>деление принимает не больше {most} участников и не больше {cells} для их числа, умноженного на число команд и делимых значений.</translation>
    </message>
    <message>
        <source>a standing can be drawn only from an earlier one, so that there is no cycle. “{name}” is not earlier.</source>
        <translation>зачёт строится только по более раннему, чтобы не было цикла. «{name}» не стоит раньше.</translation>
    </message>
    <message>
        <source>a table may have at most {limit} columns.</source>
        <translation>столбцов в таблице должно быть не более {limit}.</translation>
    </message>
    <message>
        <source>a team has no “{key}” under [choices]. Set ties there, and use reserved seats in place of quotas.</source>
        <translation>при [choices] у команды нет «{key}». Задайте ties там, а вместо квот используйте резерв мест.</translation>
    </message>
    <message>
        <source>a team has “{key}” only where [choices] places by merit.</source>
        <translation>«{key}» бывает у команды, только если [choices] распределяет по заслугам.</translation>
    </message>
    <message>
        <source>a team is filled from the top of a ranking. Add an “order”.</source>
        <translation>команда набирается с верха рейтинга. Добавьте «order».</translation>
    </message>
    <message>
        <source>a team with quotas must have ties = &quot;ask&quot;.</source>
        <translation>у команды с квотами должно быть ties = &quot;ask&quot;.</translation>
    </message>
    <message>
        <source>a template may hold {size} MiB in {parts} parts, with {text} MiB or {tags} tags of XML, and {fields} fields of up to {length} characters.</source>
        <translation>пределы шаблона: {size} МиБ, частей — {parts}, XML — {text} МиБ или тегов — {tags}, полей — {fields}, знаков в поле — {length}.</translation>
    </message>
    <message>
        <source>a time</source>
        <translation>время</translation>
    </message>
    <message>
        <source>best first</source>
        <translation>сначала лучшие</translation>
    </message>
    <message>
        <source>for a scale of grades, use step(); for places, points_for(); and for the columns of a table in another file or sheet, a [[lookup]].</source>
        <translation>для шкалы оценок есть step(), для мест — points_for(), а для столбцов таблицы из другого файла или листа — [[lookup]].</translation>
    </message>
    <message>
        <source>from A to Z</source>
        <translation>от А до Я</translation>
    </message>
    <message>
        <source>from Z to A</source>
        <translation>от Я до А</translation>
    </message>
    <message>
        <source>how many of {values} are above {line}</source>
        <translation>сколько из {values} больше {line}</translation>
    </message>
    <message>
        <source>how many of {values} are at least {line}</source>
        <translation>сколько из {values} не меньше {line}</translation>
    </message>
    <message>
        <source>how many of {values} are at most {line}</source>
        <translation>сколько из {values} не больше {line}</translation>
    </message>
    <message>
        <source>how many of {values} are below {line}</source>
        <translation>сколько из {values} меньше {line}</translation>
    </message>
    <message>
        <source>how many of {values} are not {line}</source>
        <translation>сколько из {values} не равны {line}</translation>
    </message>
    <message>
        <source>how many of {values} are {line}</source>
        <translation>сколько из {values} равны {line}</translation>
    </message>
    <message>
        <source>it is not written as the others are, so it cannot say which row counts.</source>
        <translation>значение записано не так, как остальные, и по нему нельзя решить, какую строку считать.</translation>
    </message>
    <message>
        <source>large(values…, place)</source>
        <translation>large(значения…, место)</translation>
    </message>
    <message>
        <source>number {last} from the highest of {leading}</source>
        <translation>{last}-е сверху из {leading}</translation>
    </message>
    <message>
        <source>number {last} from the lowest of {leading}</source>
        <translation>{last}-е снизу из {leading}</translation>
    </message>
    <message>
        <source>power(value, exponent)</source>
        <translation>power(значение, степень)</translation>
    </message>
    <message>
        <source>rank() is a place, and not a share. For the top {share}, give a band top = &quot;{share}&quot;, or write rank() &lt;= {share} * entrants().</source>
        <translation>rank() — это место, а не доля. Для лучших {share} задайте уровню top = &quot;{share}&quot; или напишите rank() &lt;= {share} * entrants().</translation>
    </message>
    <message>
        <source>reading formulas needs the package formualizer, which is not installed. On Windows on Arm, install Cutline with its installer.</source>
        <translation>для чтения формул нужен пакет formualizer, а он не установлен. В Windows на Arm установите Cutline с помощью установщика.</translation>
    </message>
    <message>
        <source>rounddown(value, decimals)</source>
        <translation>rounddown(значение, знаков)</translation>
    </message>
    <message>
        <source>roundup(value, decimals)</source>
        <translation>roundup(значение, знаков)</translation>
    </message>
    <message>
        <source>small(values…, place)</source>
        <translation>small(значения…, место)</translation>
    </message>
    <message>
        <source>sqrt(value)</source>
        <translation>sqrt(значение)</translation>
    </message>
    <message>
        <source>the cell is blank, and a blank is not a zero. Fill it in, or say in the rules what blanks mean.</source>
        <translation>ячейка пуста, а пропуск — не ноль. Заполните её или укажите в правилах, что означают пропуски.</translation>
    </message>
    <message>
        <source>the decimals of {name}() must be a whole number, at most 12.</source>
        <translation>число знаков в {name}() должно быть целым и не больше 12.</translation>
    </message>
    <message>
        <source>the file gives other weights for {names}</source>
        <translation>в файле указаны другие веса для {names}</translation>
    </message>
    <message>
        <source>the place in large() or small() is not a whole number from 1</source>
        <translation>место в large() или small() — не целое число от 1</translation>
    </message>
    <message>
        <source>the power has too many digits</source>
        <translation>в степени слишком много цифр</translation>
    </message>
    <message>
        <source>the row “{label}” is skipped, as {reason}.</source>
        <translation>строка «{label}» пропущена, так как {reason}.</translation>
    </message>
    <message>
        <source>the sheet “{sheet}” is not read, as it lacks: {names}.</source>
        <translation>лист «{sheet}» не прочитан, так как на нём нет: {names}.</translation>
    </message>
    <message>
        <source>the square root of {first}</source>
        <translation>квадратный корень из {first}</translation>
    </message>
    <message>
        <source>the test of countif() cannot use countif(). Make it a score.</source>
        <translation>в проверке countif() нельзя использовать countif(). Сделайте её отдельным показателем.</translation>
    </message>
    <message>
        <source>the test of countif() is empty. For blanks, use isblank().</source>
        <translation>проверка в countif() пуста. Для пропусков есть isblank().</translation>
    </message>
    <message>
        <source>the test&apos;s versions have different rows of keys, so one key cannot mark them all. Use their own keys.</source>
        <translation>у вариантов разные ключи, поэтому одним ключом всех не проверить. Используйте их собственные ключи.</translation>
    </message>
    <message>
        <source>the version is missing, so no key can mark these answers. Fill it in.</source>
        <translation>вариант не указан, поэтому эти ответы нельзя проверить. Укажите его.</translation>
    </message>
    <message>
        <source>there is no answer key. Give one, or put it in the sheet as a row named KEY.</source>
        <translation>нет ключа с ответами. Задайте его или добавьте на лист строку с именем КЛЮЧ.</translation>
    </message>
    <message>
        <source>there is no key for the version “{version}”. Correct this cell, or add that version&apos;s KEY row to the sheet.</source>
        <translation>для варианта «{version}» нет ключа. Исправьте эту ячейку или добавьте на лист строку КЛЮЧ этого варианта.</translation>
    </message>
    <message>
        <source>this is not a whole result. Write it as 2-1 or ½-½, or leave it empty if the match is not yet played. The rules can give other spellings, such as +/- for a forfeit.</source>
        <translation>это неполный результат. Напишите его как 2-1 или ½-½ либо оставьте пустым, если матч не сыгран. В правилах можно задать другие записи, например +/- для неявки.</translation>
    </message>
    <message>
        <source>this is the candidate&apos;s own name. Correct it, or remove it.</source>
        <translation>это имя самого участника. Исправьте или удалите его.</translation>
    </message>
    <message>
        <source>to count a candidate&apos;s own marks, use countif(). To count candidates, use group_count() in a score with “within” and “among”, or members() in a standing.</source>
        <translation>оценки одного участника считает countif(). Участников считает group_count() в показателе с «within» и «among» либо members() в зачёте.</translation>
    </message>
    <message numerus="yes">
        <source>{clash} {n} more names differ too. Is each pair one candidate?</source>
        <translation>
            <numerusform>{clash} Различается ещё {n} имя. В каждой паре это один участник?</numerusform>
            <numerusform>{clash} Различаются ещё {n} имени. В каждой паре это один участник?</numerusform>
            <numerusform>{clash} Различаются ещё {n} имён. В каждой паре это один участник?</numerusform>
        </translation>
    </message>
    <message>
        <source>{count} in all. The arrow keys move the line.</source>
        <translation>Всего {count}. Граница сдвигается стрелками.</translation>
    </message>
    <message>
        <source>{file} has “{spelt}” in place of “{name}”.</source>
        <translation>В {file} вместо «{name}» стоит «{spelt}».</translation>
    </message>
    <message>
        <source>{first} contains {second}</source>
        <translation>{first} содержит {second}</translation>
    </message>
    <message>
        <source>{first} to the power of {second}</source>
        <translation>{first} в степени {second}</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{name} has changed on disk. Reloading keeps your work, and first shows what has changed.</source>
        <translation>Файл {name} изменился на диске. При перечитывании ваша работа сохранится, а изменения будут сначала показаны.</translation>
    </message>
    <message numerus="yes">
        <source>{question} {n} more pairs are alike: {pairs}.</source>
        <translation>
            <numerusform>{question} Похожа ещё {n} пара: {pairs}.</numerusform>
            <numerusform>{question} Похожи ещё {n} пары: {pairs}.</numerusform>
            <numerusform>{question} Похожи ещё {n} пар: {pairs}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{what}, rounded down to {places} decimals</source>
        <translation>{what} с округлением вниз до {places} знаков</translation>
    </message>
    <message>
        <source>{what}, rounded up to {places} decimals</source>
        <translation>{what} с округлением вверх до {places} знаков</translation>
    </message>
    <message>
        <source>{whom}, only those shown: {count}</source>
        <translation>{whom}, только показанные: {count}</translation>
    </message>
    <message>
        <source>{who} are to be apart, but are on one team.</source>
        <translation>{who} должны быть порознь, но оказались в одной команде.</translation>
    </message>
    <message>
        <source>{who} are to stay together, but are on different teams.</source>
        <translation>{who} должны быть вместе, но оказались в разных командах.</translation>
    </message>
    <message>
        <source>{who} names “{typed}” under “{column}”, but nobody is called that. Is it “{name}”?</source>
        <translation>{who} называет «{typed}» в «{column}», но так никого не зовут. Это «{name}»?</translation>
    </message>
    <message>
        <source>{who}, {column}: you changed {old} to {mine}, and the file now says {theirs}.</source>
        <translation>{who}, {column}: вы заменили {old} на {mine}, а в файле теперь {theirs}.</translation>
    </message>
    <message>
        <source>a word&apos;s value may use only numbers and candidates().</source>
        <translation>в значении слова допустимы только числа и candidates().</translation>
    </message>
    <message>
        <source>(as the headers say)</source>
        <translation>(по заголовкам)</translation>
    </message>
    <message>
        <source>(declined)</source>
        <translation>(отказ)</translation>
    </message>
    <message>
        <source>(everyone together)</source>
        <translation>(все вместе)</translation>
    </message>
    <message>
        <source>(moved up)</source>
        <translation>(переход выше)</translation>
    </message>
    <message>
        <source>(no condition)</source>
        <translation>(без условия)</translation>
    </message>
    <message>
        <source>(nothing else)</source>
        <translation>(больше ничего)</translation>
    </message>
    <message>
        <source>3 or 8%</source>
        <translation>3 или 8%</translation>
    </message>
    <message>
        <source>A blank mark is asked about, and is not taken for zero.</source>
        <translation>О пропущенном балле задаётся вопрос, нулём он не считается.</translation>
    </message>
    <message>
        <source>A candidate&apos;s place</source>
        <translation>Положение участника</translation>
    </message>
    <message>
        <source>A condition that holds if a cell is empty, or has a word that the rules count as blank.</source>
        <translation>Условие: ячейка пуста или содержит слово, которое правила считают пропуском.</translation>
    </message>
    <message>
        <source>A condition that holds if the part is anywhere in the text, in any letter case.</source>
        <translation>Условие, которое выполняется, если часть есть где-либо в тексте, в любом регистре.</translation>
    </message>
    <message>
        <source>A decline needs a reason.</source>
        <translation>Для отказа нужно обоснование.</translation>
    </message>
    <message>
        <source>A file for each card, in a ZIP</source>
        <translation>По файлу на каждый табель (ZIP)</translation>
    </message>
    <message>
        <source>A file for each, in a ZIP</source>
        <translation>По файлу на каждого, в ZIP</translation>
    </message>
    <message>
        <source>A fresh one takes its place in the list.</source>
        <translation>Её место в списке займёт новая, с исходными настройками.</translation>
    </message>
    <message>
        <source>A further answer was accepted for: {questions}.</source>
        <translation>Засчитан ещё один ответ в вопросах: {questions}.</translation>
    </message>
    <message>
        <source>A line for each row:</source>
        <translation>Строка для каждой записи:</translation>
    </message>
    <message>
        <source>A look-up table, where</source>
        <translation>Справочник, где</translation>
    </message>
    <message>
        <source>A mark as a percentage of its column&apos;s maximum. It takes a range too, as in mean(percent(r1:r3)).</source>
        <translation>Оценка в процентах от максимума её столбца. Принимает и диапазон, как в mean(percent(r1:r3)).</translation>
    </message>
    <message>
        <source>A mark of “{word}” is left out.</source>
        <translation>Метка «{word}» не учитывается.</translation>
    </message>
    <message>
        <source>A mark of “{word}” must be filled in.</source>
        <translation>Метку «{word}» нужно заменить оценкой.</translation>
    </message>
    <message>
        <source>A new average</source>
        <translation>Новое среднее</translation>
    </message>
    <message>
        <source>A new one</source>
        <translation>Создать ещё</translation>
    </message>
    <message>
        <source>A new page for each group, class and standing</source>
        <translation>Каждая группа, класс и зачёт с новой страницы</translation>
    </message>
    <message>
        <source>A new page for each option and class</source>
        <translation>Каждый курс и класс с новой страницы</translation>
    </message>
    <message>
        <source>A new scale</source>
        <translation>Новая шкала</translation>
    </message>
    <message>
        <source>A new score</source>
        <translation>Новый балл</translation>
    </message>
    <message>
        <source>A pass mark</source>
        <translation>Проходной балл</translation>
    </message>
    <message>
        <source>A rank always follows from the marks, so this one cannot be kept. To part a tie, add a tie-break in the Rules tab, or decide it in the Teams tab.</source>
        <translation>Место всегда следует из баллов, поэтому это значение оставить нельзя. Чтобы разделить равных, добавьте критерий на вкладке «Правила» или примите решение на вкладке «Команды».</translation>
    </message>
    <message>
        <source>A rank is given only where {condition}.</source>
        <translation>Место присуждается, только если {condition}.</translation>
    </message>
    <message>
        <source>A row for each</source>
        <translation>По строке на каждое значение</translation>
    </message>
    <message>
        <source>A seat is undecided, so what shows it will be marked as provisional.</source>
        <translation>Есть нераспределённое место, поэтому файлы с ним будут помечены как предварительные.</translation>
    </message>
    <message>
        <source>A separate list for each</source>
        <translation>Отдельный список для каждого</translation>
    </message>
    <message>
        <source>A share is of those who are ranked, and is rounded down.</source>
        <translation>Доля берётся от тех, кто получил место, и округляется вниз.</translation>
    </message>
    <message>
        <source>A shared room needs mending.</source>
        <translation>Исправьте строку с общим кабинетом.</translation>
    </message>
    <message>
        <source>A sheet for each option</source>
        <translation>Отдельный лист для каждого курса</translation>
    </message>
    <message>
        <source>A sort key for sides that are still level. It works these scores out again from only the matches among them.</source>
        <translation>Критерий для сторон, которые всё ещё равны. Пересчитывает эти баллы только по матчам между ними.</translation>
    </message>
    <message>
        <source>A sort key like countback() that compares only so many of the best values. How many may be a formula, and so differ between candidates.</source>
        <translation>Критерий, подобный countback(), но сравнивает лишь указанное число лучших значений. Число может быть формулой и различаться у участников.</translation>
    </message>
    <message>
        <source>A sort key that compares everyone&apos;s best value, then their second best, and so on. It stops at the depth, if you give one.</source>
        <translation>Критерий: сравнивает лучшие значения участников, затем вторые и так далее. Если указана глубина, останавливается на ней.</translation>
    </message>
    <message>
        <source>A sort key that compares the last value, then the one before it, and so on.</source>
        <translation>Критерий: сравнивает последнее значение, затем предпоследнее и так далее.</translation>
    </message>
    <message>
        <source>A sort key that draws lots. The seed is any text in quotes, and the same seed gives the same draw. Without one, the draw depends on who is on the list.</source>
        <translation>Критерий, который бросает жребий. Код — любой текст в кавычках; тот же код даёт тот же результат. Без кода жребий зависит от состава списка.</translation>
    </message>
    <message>
        <source>A step is a column&apos;s smallest unit, such as 1 or 0.1.</source>
        <translation>Шаг — наименьшая единица столбца, например 1 или 0,1.</translation>
    </message>
    <message>
        <source>A tiny error in the spreadsheet&apos;s decimals has tipped it over a line, or the sheet was not recalculated after a change.</source>
        <translation>Крошечная погрешность дробей в электронной таблице перенесла значение через границу, или лист не пересчитали после изменения.</translation>
    </message>
    <message>
        <source>A waiting list needs some awards to wait for.</source>
        <translation>Для листа ожидания нужна хотя бы одна награда.</translation>
    </message>
    <message>
        <source>A workbook with its own formulas</source>
        <translation>Книга со своими формулами</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Засчитать</translation>
    </message>
    <message>
        <source>Accept “{answer}” too</source>
        <translation>Засчитать и «{answer}»</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Добавить строку</translation>
    </message>
    <message>
        <source>Add a row to the table</source>
        <translation>Добавить строку в таблицу</translation>
    </message>
    <message>
        <source>Add a team…</source>
        <translation>Добавить команду…</translation>
    </message>
    <message>
        <source>Add ids, to tell namesakes apart</source>
        <translation>Добавить номера, чтобы различать тёзок</translation>
    </message>
    <message>
        <source>Add it as an empty column</source>
        <translation>Добавить пустым столбцом</translation>
    </message>
    <message>
        <source>Add the attendance</source>
        <translation>Добавить посещаемость</translation>
    </message>
    <message>
        <source>Add the marks that do not count</source>
        <translation>Добавить неучитываемые оценки</translation>
    </message>
    <message>
        <source>Add the table…</source>
        <translation>Добавить таблицу…</translation>
    </message>
    <message>
        <source>Add the teachers&apos; comments</source>
        <translation>Добавить отзывы учителей</translation>
    </message>
    <message>
        <source>Adds the values up. Name them one by one, or as a range of columns such as r1:r3.</source>
        <translation>Складывает значения. Перечислите их по одному или задайте диапазон столбцов, например r1:r3.</translation>
    </message>
    <message>
        <source>Adds up only the highest values, as in “the best two rounds count”.</source>
        <translation>Складывает только наибольшие значения, как в правиле «в зачёт идут два лучших тура».</translation>
    </message>
    <message>
        <source>Adds up only the lowest values, for times, places or penalty points.</source>
        <translation>Складывает только наименьшие значения: для времени, мест или штрафных очков.</translation>
    </message>
    <message>
        <source>After a decline</source>
        <translation>После отказа</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>All but those that are private, or hidden in the window</source>
        <translation>Все, кроме личных и скрытых в окне</translation>
    </message>
    <message>
        <source>All declines…</source>
        <translation>Все отказы…</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Все результаты</translation>
    </message>
    <message numerus="yes">
        <source>All {n} agree</source>
        <translation>
            <numerusform>Совпадают все: {n}</numerusform>
            <numerusform>Совпадают все: {n}</numerusform>
            <numerusform>Совпадают все: {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>Alphabetical list</source>
        <translation>Список по алфавиту</translation>
    </message>
    <message>
        <source>Alphabetical order</source>
        <translation>Алфавитный порядок</translation>
    </message>
    <message>
        <source>Among everyone</source>
        <translation>Среди всех</translation>
    </message>
    <message>
        <source>An empty mark counts as zero, unless its column says otherwise.</source>
        <translation>Пустой балл считается нулём, если для столбца не сказано иное.</translation>
    </message>
    <message>
        <source>Another look-up table is called “{name}”. Remove it, or rename this file or sheet.</source>
        <translation>Справочник «{name}» уже есть. Удалите его или переименуйте этот файл или лист.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message numerus="yes">
        <source>Answer {n} questions to go on.</source>
        <translation>
            <numerusform>Чтобы продолжить, ответьте на {n} вопрос.</numerusform>
            <numerusform>Чтобы продолжить, ответьте на {n} вопроса.</numerusform>
            <numerusform>Чтобы продолжить, ответьте на {n} вопросов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Answers in this key: {given}. Questions ticked: {count}. Correct the key or the ticks.</source>
        <translation>Ответов в этом ключе: {given}. Отмечено вопросов: {count}. Исправьте ключ или отметки.</translation>
    </message>
    <message>
        <source>Anyone with a mark of “{word}” is not ranked.</source>
        <translation>С меткой «{word}» место не присуждается.</translation>
    </message>
    <message>
        <source>Appeals</source>
        <translation>Апелляции</translation>
    </message>
    <message>
        <source>Applicant</source>
        <translation>Заявитель</translation>
    </message>
    <message>
        <source>Applicants</source>
        <translation>Заявители</translation>
    </message>
    <message>
        <source>Applicants are ranked by the mean of their readings, however many they have.</source>
        <translation>Заявители ранжируются по среднему баллу своих рецензий, сколько бы их ни было.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>April</source>
        <translation>апреля</translation>
    </message>
    <message>
        <source>As a score of a standing with an entrant for each applicant:</source>
        <translation>Как показатель зачёта, где каждому заявителю отведена одна строка:</translation>
    </message>
    <message>
        <source>As a score of each school, with the best two in team A:</source>
        <translation>Как балл школы, если двое лучших в команде A:</translation>
    </message>
    <message>
        <source>As a score of each school:</source>
        <translation>Как балл школы:</translation>
    </message>
    <message>
        <source>As a score of each side, where “wins” counts its wins:</source>
        <translation>Как балл стороны, где «wins» — число её побед:</translation>
    </message>
    <message>
        <source>As a score of each side:</source>
        <translation>Как балл стороны:</translation>
    </message>
    <message>
        <source>As a score, with blanks left out:</source>
        <translation>Как балл, если пропуски не учитываются:</translation>
    </message>
    <message>
        <source>As a score, with columns of race results:</source>
        <translation>Как балл, со столбцами результатов гонок:</translation>
    </message>
    <message>
        <source>As a score, with the test out of 20:</source>
        <translation>Как балл, если максимум за тест 20:</translation>
    </message>
    <message>
        <source>As a score:</source>
        <translation>Как балл:</translation>
    </message>
    <message>
        <source>As a sort key, highest first:</source>
        <translation>Как критерий, по убыванию:</translation>
    </message>
    <message>
        <source>As a sort key, lowest first:</source>
        <translation>Как критерий, по возрастанию:</translation>
    </message>
    <message>
        <source>As far as can be, everyone gets a friend whom they named.</source>
        <translation>По возможности каждый попадает вместе с названным им другом.</translation>
    </message>
    <message>
        <source>As many as possible are placed, with choices as early as possible. A draw decides between equal placements.</source>
        <translation>Размещается как можно больше участников, по как можно более ранним пожеланиям. Между равными вариантами решает жребий.</translation>
    </message>
    <message>
        <source>As the condition for Gold, ranked by points:</source>
        <translation>Как условие уровня Gold, места по points:</translation>
    </message>
    <message>
        <source>As the condition for team A, with Gold from 5 points:</source>
        <translation>Как условие команды A, если Gold даётся от 5 очков:</translation>
    </message>
    <message>
        <source>As the names are written</source>
        <translation>Как записаны имена</translation>
    </message>
    <message>
        <source>As the results now stand, this frees a seat in “{team}” and moves {who}.</source>
        <translation>По нынешним результатам освобождается место в «{team}» и переходят: {who}.</translation>
    </message>
    <message>
        <source>As the results now stand, this frees a seat in “{team}”.</source>
        <translation>По нынешним результатам освобождается место в «{team}».</translation>
    </message>
    <message>
        <source>As the results now stand, this frees seats in {teams}.</source>
        <translation>При нынешних результатах это освобождает места в командах {teams}.</translation>
    </message>
    <message>
        <source>As the results now stand, this moves {who}.</source>
        <translation>По нынешним результатам переходят: {who}.</translation>
    </message>
    <message>
        <source>As the tie-break after the number of wins:</source>
        <translation>Как критерий после числа побед:</translation>
    </message>
    <message>
        <source>At most {count} cards can be made at once. Publish them for fewer at a time.</source>
        <translation>За один раз можно сделать не больше {count} табелей. Публикуйте их по частям.</translation>
    </message>
    <message numerus="yes">
        <source>At most {n} seats are given in {teams} together.</source>
        <translation>
            <numerusform>В командах {teams} вместе даётся не более {n} места.</numerusform>
            <numerusform>В командах {teams} вместе даётся не более {n} мест.</numerusform>
            <numerusform>В командах {teams} вместе даётся не более {n} мест.</numerusform>
        </translation>
    </message>
    <message>
        <source>At most {rows} close calls can be printed. Choose fewer steps, or copy the list.</source>
        <translation>Напечатать можно не больше {rows} спорных баллов. Уменьшите число шагов или скопируйте список.</translation>
    </message>
    <message>
        <source>At most {rows} findings can be printed.</source>
        <translation>Можно напечатать не более {rows} замечаний.</translation>
    </message>
    <message>
        <source>Athletes</source>
        <translation>Спортсмены</translation>
    </message>
    <message>
        <source>August</source>
        <translation>августа</translation>
    </message>
    <message>
        <source>Award</source>
        <translation>Награда</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Наград</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Being written…</source>
        <translation>Записывается…</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Лучшие</translation>
    </message>
    <message>
        <source>Blanks and words among the marks count as they do in the sheet.</source>
        <translation>Пропуски и слова среди баллов учитываются так же, как на листе.</translation>
    </message>
    <message>
        <source>Boats</source>
        <translation>Лодки</translation>
    </message>
    <message>
        <source>Breaking ties</source>
        <translation>Разрешение равенства</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Бронза</translation>
    </message>
    <message>
        <source>By merit, each gets at most one team, which they chose. The slots, minimums and shared rooms are removed.</source>
        <translation>По заслугам каждый получает не больше одной команды, и только из выбранных. Время, минимумы и общие кабинеты будут удалены.</translation>
    </message>
    <message>
        <source>By the formulas</source>
        <translation>По формулам</translation>
    </message>
    <message>
        <source>By the last word of each name</source>
        <translation>По последнему слову имени</translation>
    </message>
    <message>
        <source>B|D takes either answer, A,C needs both, and * gives everyone the marks.</source>
        <translation>B|D — верен любой из двух, A,C — нужны оба, * — баллы получают все.</translation>
    </message>
    <message>
        <source>Call that person</source>
        <translation>Как назвать этого человека</translation>
    </message>
    <message>
        <source>Call them</source>
        <translation>В зачёте:</translation>
    </message>
    <message>
        <source>Cancelled. The files that were not written are as they were.</source>
        <translation>Отменено. Незаписанные файлы не изменились.</translation>
    </message>
    <message>
        <source>Candidates get {names} from the row with their {on}.</source>
        <translation>Участники получают {names} из строки, где совпадает {on}.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Ячейка</translation>
    </message>
    <message>
        <source>Changes of rank: {ranks}. Changes of only a band or a team: {others}.</source>
        <translation>Изменений места: {ranks}. Изменений только категории или команды: {others}.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Check of {file}</source>
        <translation>Проверка файла {file}</translation>
    </message>
    <message>
        <source>Check the cells that its formula reads, and recalculate the sheet.</source>
        <translation>Проверьте ячейки, на которые ссылается формула, и пересчитайте лист.</translation>
    </message>
    <message>
        <source>Check the key</source>
        <translation>Проверьте ключ</translation>
    </message>
    <message>
        <source>Check the sheet…</source>
        <translation>Проверить лист…</translation>
    </message>
    <message>
        <source>Checking the sheet</source>
        <translation>Проверка листа</translation>
    </message>
    <message>
        <source>Choices are numbered</source>
        <translation>Выборы нумеруются</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>Choose at least one section.</source>
        <translation>Выберите хотя бы один раздел.</translation>
    </message>
    <message>
        <source>Choose what became of “{name}”.</source>
        <translation>Выберите, что стало со столбцом «{name}».</translation>
    </message>
    <message>
        <source>Chose nothing: {count}.</source>
        <translation>Ничего не выбрали: {count}.</translation>
    </message>
    <message>
        <source>Chosen one by one</source>
        <translation>Выбранные вручную</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Class {number}</source>
        <translation>Класс {number}</translation>
    </message>
    <message>
        <source>Class: {name}</source>
        <translation>Класс: {name}</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Классы</translation>
    </message>
    <message>
        <source>Click a bar to select those in it.</source>
        <translation>Щёлкните по столбику, чтобы выделить его строки.</translation>
    </message>
    <message>
        <source>Click a field to copy it, and paste it into your document in Word.</source>
        <translation>Щёлкните поле, чтобы скопировать его, и вставьте в документ в Word.</translation>
    </message>
    <message>
        <source>Click a mark to go to its cell.</source>
        <translation>Щёлкните по баллу, чтобы перейти к его ячейке.</translation>
    </message>
    <message>
        <source>Close calls</source>
        <translation>Спорные баллы</translation>
    </message>
    <message>
        <source>Close calls appear once the faults listed below are mended.</source>
        <translation>Спорные баллы появятся, когда ошибки из списка ниже будут исправлены.</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Клубы</translation>
    </message>
    <message>
        <source>Column to match</source>
        <translation>Столбец для сопоставления</translation>
    </message>
    <message>
        <source>Column to match in this file</source>
        <translation>Столбец для сопоставления в этом файле</translation>
    </message>
    <message>
        <source>Columns that are renamed or gone</source>
        <translation>Переименованные и пропавшие столбцы</translation>
    </message>
    <message>
        <source>Combine the marks into one percentage, and rank by it.</source>
        <translation>Свести оценки в один процент и расставить места по нему.</translation>
    </message>
    <message>
        <source>Combine the readings</source>
        <translation>Свести рецензии</translation>
    </message>
    <message>
        <source>Combine the readings…</source>
        <translation>Свести рецензии…</translation>
    </message>
    <message>
        <source>Comes first</source>
        <translation>В начале</translation>
    </message>
    <message>
        <source>Comes last</source>
        <translation>В конце</translation>
    </message>
    <message>
        <source>Comments are left out while names are hidden, as they may name the pupil.</source>
        <translation>Пока имена скрыты, отзывы не публикуются: в них может быть имя ученика.</translation>
    </message>
    <message>
        <source>Compare groups</source>
        <translation>Сравнить группы</translation>
    </message>
    <message>
        <source>Compare groups…</source>
        <translation>Сравнить группы…</translation>
    </message>
    <message>
        <source>Conditions and scales</source>
        <translation>Условия и шкалы</translation>
    </message>
    <message>
        <source>Contestants</source>
        <translation>Конкурсанты</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Копировать ссылку</translation>
    </message>
    <message>
        <source>Correct answer</source>
        <translation>Правильный ответ</translation>
    </message>
    <message>
        <source>Correct answer: {key}</source>
        <translation>Правильный ответ: {key}</translation>
    </message>
    <message>
        <source>Correct it, or add a row to the table.</source>
        <translation>Исправьте значение или добавьте строку в таблицу.</translation>
    </message>
    <message>
        <source>Correct or remove one of the two rows. If they are about two people with one name, give one of them another.</source>
        <translation>Исправьте или удалите одну из двух строк. Если это два человека с одним именем, назовите одного из них иначе.</translation>
    </message>
    <message>
        <source>Count in “{name}”</source>
        <translation>Учитывать в «{name}»</translation>
    </message>
    <message>
        <source>Count in “{name}”, with weight {weight}</source>
        <translation>Учитывать в «{name}» с весом {weight}</translation>
    </message>
    <message>
        <source>Count it</source>
        <translation>Учитывать</translation>
    </message>
    <message>
        <source>Count them</source>
        <translation>Учитывать их</translation>
    </message>
    <message>
        <source>Count them as 0, as last time</source>
        <translation>Считать за 0, как в прошлый раз</translation>
    </message>
    <message>
        <source>Count them as the sheet does</source>
        <translation>Считать как на листе</translation>
    </message>
    <message>
        <source>Countries</source>
        <translation>Страны</translation>
    </message>
    <message>
        <source>Counts for “{name}”</source>
        <translation>В зачёт «{name}»</translation>
    </message>
    <message>
        <source>Cut-off of reserved seats</source>
        <translation>Граница по квоте</translation>
    </message>
    <message>
        <source>Cutline cannot fill the field “{code}”.</source>
        <translation>Cutline не может заполнить поле «{code}».</translation>
    </message>
    <message>
        <source>Cutline cannot follow the switch “{switch}”.</source>
        <translation>Cutline не может применить ключ «{switch}».</translation>
    </message>
    <message>
        <source>Cutline cannot read the way that it is written</source>
        <translation>Cutline не может разобрать запись формулы</translation>
    </message>
    <message>
        <source>Cutline could not take over the sheet&apos;s formula for “{column}”, and what that formula reads has changed. Type the value that it gives now. Until then the result is provisional.</source>
        <translation>Cutline не смог перенести формулу столбца «{column}», а её исходные данные изменились. Введите значение, которое она даёт теперь. До тех пор результат предварительный.</translation>
    </message>
    <message>
        <source>Cutline has nothing like this use of {function}</source>
        <translation>в Cutline нет соответствия такому применению {function}</translation>
    </message>
    <message>
        <source>Cutline has nothing like {function}</source>
        <translation>в Cutline нет соответствия функции {function}</translation>
    </message>
    <message>
        <source>Dear {name},</source>
        <translation>Здравствуйте, {name}!</translation>
    </message>
    <message>
        <source>December</source>
        <translation>декабря</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>Решить позже</translation>
    </message>
    <message>
        <source>Decisions on ties</source>
        <translation>Решения при равенстве</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Записать отказ</translation>
    </message>
    <message>
        <source>Decline taken back</source>
        <translation>Отказ отозван</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Отказ</translation>
    </message>
    <message>
        <source>Declined a seat in “{team}”</source>
        <translation>Отказ от места в команде «{team}»</translation>
    </message>
    <message>
        <source>Declined a seat in “{team}”, and is offered no other.</source>
        <translation>Отказ от места в команде «{team}»; другое не предлагается.</translation>
    </message>
    <message>
        <source>Declined any seat</source>
        <translation>Отказ от места в команде</translation>
    </message>
    <message>
        <source>Declined seats in {teams}</source>
        <translation>Отказ от мест в командах {teams}</translation>
    </message>
    <message>
        <source>Declined seats in {teams}, and is offered no other.</source>
        <translation>Отказ от мест в командах {teams}; другие места не предлагаются.</translation>
    </message>
    <message>
        <source>Declined, and so is offered no seat.</source>
        <translation>Записан отказ, поэтому место в команде не предлагается.</translation>
    </message>
    <message>
        <source>Declines</source>
        <translation>Отказы</translation>
    </message>
    <message>
        <source>Decline…</source>
        <translation>Отказ…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete the publication “{name}”?</source>
        <translation>Удалить публикацию «{name}»?</translation>
    </message>
    <message>
        <source>Diploma</source>
        <translation>Диплом</translation>
    </message>
    <message>
        <source>Diplomas</source>
        <translation>Дипломы</translation>
    </message>
    <message>
        <source>Do not even out the readers</source>
        <translation>Не выравнивать рецензентов</translation>
    </message>
    <message>
        <source>Do not use them</source>
        <translation>Не использовать</translation>
    </message>
    <message>
        <source>Does not run</source>
        <translation>Не открывается</translation>
    </message>
    <message numerus="yes">
        <source>Does not run: it needs at least {n} members.</source>
        <translation>
            <numerusform>Не открывается: нужен хотя бы {n} участник.</numerusform>
            <numerusform>Не открывается: нужно хотя бы {n} участника.</numerusform>
            <numerusform>Не открывается: нужно хотя бы {n} участников.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a line, or move it with the arrow keys.</source>
        <translation>Перетащите границу или сдвиньте её стрелками.</translation>
    </message>
    <message>
        <source>Draw it at {line}</source>
        <translation>Провести на {line}</translation>
    </message>
    <message>
        <source>Draw the lines</source>
        <translation>Провести границы</translation>
    </message>
    <message>
        <source>Draw the lines…</source>
        <translation>Провести границы…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Each candidate gains the table&apos;s other columns, from the row that matches.</source>
        <translation>Каждый участник получает остальные столбцы таблицы из подходящей строки.</translation>
    </message>
    <message>
        <source>Each change is as marked → evened out.</source>
        <translation>Показано: до выравнивания → после.</translation>
    </message>
    <message>
        <source>Each file is made again from the present result, with its own choices.</source>
        <translation>Каждый файл будет создан заново по текущему результату, со своими настройками.</translation>
    </message>
    <message>
        <source>Each gets their first choice whose cut-off they meet.</source>
        <translation>Каждый получает первый из своих выборов, где набрал проходной балл.</translation>
    </message>
    <message numerus="yes">
        <source>Each gets up to {n} teams. As many as possible get one, then as many as possible two, and so on.</source>
        <translation>
            <numerusform>Каждый получает до {n} команды. Как можно больше участников получают одну, затем как можно больше — две, и так далее.</numerusform>
            <numerusform>Каждый получает до {n} команд. Как можно больше участников получают одну, затем как можно больше — две, и так далее.</numerusform>
            <numerusform>Каждый получает до {n} команд. Как можно больше участников получают одну, затем как можно больше — две, и так далее.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each is one person</source>
        <translation>Везде один человек</translation>
    </message>
    <message>
        <source>Each is to get more teams than there are.</source>
        <translation>Каждому назначено больше команд, чем их есть.</translation>
    </message>
    <message>
        <source>Each reader is compared with the others who read the same applicants.</source>
        <translation>Каждый рецензент сравнивается с теми, кто оценивал тех же заявителей.</translation>
    </message>
    <message>
        <source>Each row that it is drawn from is one reader&apos;s reading.</source>
        <translation>Каждая исходная строка — это одна рецензия.</translation>
    </message>
    <message>
        <source>Each tick is a column of ranks. The overall ones follow the ranking.</source>
        <translation>Каждая галочка — столбец мест. Общие места следуют за рейтингом.</translation>
    </message>
    <message>
        <source>Each version of the test is marked by its own key.</source>
        <translation>Каждый вариант теста проверяется по своему ключу.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Ранее</translation>
    </message>
    <message>
        <source>Edit the key…</source>
        <translation>Изменить ключ…</translation>
    </message>
    <message>
        <source>Edit the look-up table…</source>
        <translation>Изменить справочник…</translation>
    </message>
    <message>
        <source>Edit the table…</source>
        <translation>Изменить таблицу…</translation>
    </message>
    <message>
        <source>Entered</source>
        <translation>Заявлено</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Even out only those who share applicants</source>
        <translation>Выровнять только тех, у кого есть общие заявители</translation>
    </message>
    <message>
        <source>Even out the readers</source>
        <translation>Выровнять рецензентов</translation>
    </message>
    <message>
        <source>Evened mark</source>
        <translation>Выровненный балл</translation>
    </message>
    <message>
        <source>Every question is answered.</source>
        <translation>На все вопросы есть ответ.</translation>
    </message>
    <message>
        <source>Every score</source>
        <translation>Все баллы</translation>
    </message>
    <message>
        <source>Every subject</source>
        <translation>Все предметы</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Everyone gets the marks for this question.</source>
        <translation>За этот вопрос баллы получают все.</translation>
    </message>
    <message>
        <source>Everyone gets the marks for: {questions}.</source>
        <translation>Баллы получают все за вопросы: {questions}.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone is in one of {n} classes of equal size.</source>
        <translation>
            <numerusform>Все распределены в {n} класс равного размера.</numerusform>
            <numerusform>Все распределены в {n} класса равного размера.</numerusform>
            <numerusform>Все распределены в {n} классов равного размера.</numerusform>
        </translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>Excuse, and rank by an average…</source>
        <translation>Освободить и считать по среднему…</translation>
    </message>
    <message>
        <source>Excused: average the other marks</source>
        <translation>Уважительно: среднее по остальным оценкам</translation>
    </message>
    <message>
        <source>Excused: leave out</source>
        <translation>Уважительно: не учитывать</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Выписка</translation>
    </message>
    <message>
        <source>Extract: {count} of {total}</source>
        <translation>Выписка: {count} из {total}</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>Фамилия</translation>
    </message>
    <message>
        <source>Faults in {name}</source>
        <translation>Ошибки в {name}</translation>
    </message>
    <message>
        <source>February</source>
        <translation>февраля</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Поля</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>Figures of the whole group</source>
        <translation>Показатели всей группы</translation>
    </message>
    <message>
        <source>Fill in each number.</source>
        <translation>Заполните все числа.</translation>
    </message>
    <message>
        <source>First answer the question about a row, below. The formulas depend on it.</source>
        <translation>Сначала ответьте на вопрос о строке внизу: от него зависят формулы.</translation>
    </message>
    <message>
        <source>First in its slot</source>
        <translation>Первый в это время</translation>
    </message>
    <message>
        <source>First places</source>
        <translation>Первые места</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Для кого</translation>
    </message>
    <message>
        <source>For a panel, the reader is</source>
        <translation>Для рецензий рецензент —</translation>
    </message>
    <message>
        <source>For a school olympiad: in each year, the top 8% win, and the top 25% get a prize, if they reach a minimum mark. Drag the lines on the chart.</source>
        <translation>Для школьной олимпиады: в каждой параллели лучшие 8% становятся победителями, а лучшие 25% — призёрами, если набрали минимальный балл. Границы можно двигать на графике.</translation>
    </message>
    <message>
        <source>For a test, the highest mark:</source>
        <translation>Для работы — высший балл:</translation>
    </message>
    <message>
        <source>For all teams:</source>
        <translation>Для всех команд:</translation>
    </message>
    <message>
        <source>For decimals, give the score amended = [{{ {question}, decimal_mark = &quot;,&quot; }}], and for thousands the same with &quot;.&quot;.</source>
        <translation>Для дроби задайте баллу amended = [{{ {question}, decimal_mark = &quot;,&quot; }}], а для тысяч то же с &quot;.&quot;.</translation>
    </message>
    <message>
        <source>For everyone</source>
        <translation>Засчитан всем</translation>
    </message>
    <message>
        <source>For the jury only. It is not a result.</source>
        <translation>Только для жюри. Это не результаты.</translation>
    </message>
    <message>
        <source>For the selected ({count}):</source>
        <translation>Для выделенных ({count}):</translation>
    </message>
    <message>
        <source>For whoever keeps the sheet. It is not a result.</source>
        <translation>Для того, кто ведёт таблицу. Это не итоговый результат.</translation>
    </message>
    <message>
        <source>Formulas cannot be taken from sheets or files that are merged. Open one alone and use its formulas, and then add the others.</source>
        <translation>Из объединённых листов или файлов формулы взять нельзя. Откройте один, возьмите его формулы, а затем добавьте остальные.</translation>
    </message>
    <message>
        <source>Formulas taken over</source>
        <translation>Формулы перенесены</translation>
    </message>
    <message>
        <source>From one row for each reading: harsh and lenient readers are evened out, and the best means get ten awards and a waiting list.</source>
        <translation>По строке на каждую рецензию: строгие и мягкие рецензенты выравниваются, а лучшие по среднему получают десять наград и места в листе ожидания.</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>ФИО</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Функции</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Разрыв</translation>
    </message>
    <message>
        <source>Gave it</source>
        <translation>Дали</translation>
    </message>
    <message>
        <source>Give a grade for</source>
        <translation>Что оценивать</translation>
    </message>
    <message>
        <source>Give a whole number as the minimum.</source>
        <translation>Минимум должен быть целым числом.</translation>
    </message>
    <message>
        <source>Give a whole number of seats.</source>
        <translation>Укажите целое число мест.</translation>
    </message>
    <message>
        <source>Give each band a name.</source>
        <translation>Дайте название каждому уровню.</translation>
    </message>
    <message>
        <source>Give everyone a club, an option or a programme that they chose.</source>
        <translation>Дать каждому выбранный кружок, предмет или программу.</translation>
    </message>
    <message>
        <source>Give everyone the marks</source>
        <translation>Засчитать всем</translation>
    </message>
    <message>
        <source>Give leftover seats to those who are short</source>
        <translation>Отдать свободные места тем, кому не хватило</translation>
    </message>
    <message>
        <source>Give prizes, medals or a pass, by a share, a count or a mark.</source>
        <translation>Присудить призы, медали или проход по доле, количеству или баллу.</translation>
    </message>
    <message>
        <source>Give the correct answer to: {questions}.</source>
        <translation>Укажите правильный ответ: {questions}.</translation>
    </message>
    <message>
        <source>Give the marks as numbers.</source>
        <translation>Укажите баллы числами.</translation>
    </message>
    <message>
        <source>Give the reason for keeping {cell}.</source>
        <translation>Укажите, почему остаётся значение {cell}.</translation>
    </message>
    <message>
        <source>Give the reason. The protocol lists it as an appeal.</source>
        <translation>Укажите причину. В протоколе она будет среди апелляций.</translation>
    </message>
    <message>
        <source>Give the reasons for declines</source>
        <translation>Указать причины отказов</translation>
    </message>
    <message>
        <source>Give the score amended = [{{ {question}, order = &quot;matters&quot; }}], or the same with order = &quot;any&quot;.</source>
        <translation>Задайте баллу amended = [{{ {question}, order = &quot;matters&quot; }}] или то же с order = &quot;any&quot;.</translation>
    </message>
    <message>
        <source>Given a seat: {names}. {decision}</source>
        <translation>Место получено: {names}. {decision}</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>Присуждается по</translation>
    </message>
    <message>
        <source>Gives one value where the condition holds, and the other where it does not.</source>
        <translation>Даёт первое значение, если условие выполнено, и второе, если нет.</translation>
    </message>
    <message>
        <source>Gives the value after the first condition that holds. Without a last value for all others, someone who meets none is a fault.</source>
        <translation>Даёт значение после первого выполненного условия. Если нет последнего значения для всех остальных, участник без подходящего условия даёт ошибку.</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Продолжить без этого</translation>
    </message>
    <message>
        <source>Going by</source>
        <translation>По чему</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Золото</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Группы</translation>
    </message>
    <message>
        <source>Have</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Highest mark</source>
        <translation>Высший балл</translation>
    </message>
    <message>
        <source>How far each weight can move</source>
        <translation>Насколько можно изменить каждый вес</translation>
    </message>
    <message>
        <source>How harsh each reader is</source>
        <translation>Насколько строг каждый рецензент</translation>
    </message>
    <message>
        <source>How many are in the candidate&apos;s group, whether they are ranked or not.</source>
        <translation>Сколько человек в группе участника, с местом или без него.</translation>
    </message>
    <message>
        <source>How many are ranked in the candidate&apos;s group. Use it in a band, or to say who may join a team.</source>
        <translation>Сколько человек в группе участника получили место. Используется в уровнях и в условиях допуска в команду.</translation>
    </message>
    <message>
        <source>How many have this score</source>
        <translation>У скольких этот балл</translation>
    </message>
    <message>
        <source>How many have this score or a better one</source>
        <translation>У скольких этот балл или лучше</translation>
    </message>
    <message>
        <source>How many members meet the condition, or how many there are if you give none.</source>
        <translation>Сколько участников состава отвечают условию, а без условия — сколько их всего.</translation>
    </message>
    <message>
        <source>How many of the values are not blank.</source>
        <translation>Сколько значений заполнено.</translation>
    </message>
    <message>
        <source>How many of the values pass the test. The test is a value, or text such as &apos;&lt;40&apos;, &apos;&gt;=50%&apos; or &apos;&lt;&gt;A&apos;. A blank never passes.</source>
        <translation>Сколько значений проходит проверку. Проверка — это значение или текст вроде &apos;&lt;40&apos;, &apos;&gt;=50%&apos; или &apos;&lt;&gt;A&apos;. Пропуск её не проходит никогда.</translation>
    </message>
    <message>
        <source>How many of those ranked in the candidate&apos;s group have this value filled in, or meet this condition.</source>
        <translation>Сколько участников группы, получивших место, имеют это значение или отвечают этому условию.</translation>
    </message>
    <message>
        <source>How many places</source>
        <translation>Сколько мест</translation>
    </message>
    <message>
        <source>How many results are written in brackets, which is how sailing programs mark a discarded race.</source>
        <translation>Сколько результатов записано в скобках: так парусные программы отмечают выброшенную гонку.</translation>
    </message>
    <message>
        <source>How many share the candidate&apos;s rank, the candidate included. Use it in a band, or to say who may join a team.</source>
        <translation>Сколько человек делят место участника, включая его самого. Используется в уровнях и в условиях допуска в команду.</translation>
    </message>
    <message>
        <source>How widely the values are spread in the candidate&apos;s group: the standard deviation, as a spreadsheet&apos;s STDEV.P gives it.</source>
        <translation>Разброс значений в группе участника: стандартное отклонение, как СТАНДОТКЛОН.Г в электронной таблице.</translation>
    </message>
    <message>
        <source>If a decline is taken back, those who moved up for it can lose their seats.</source>
        <translation>Если отозвать отказ, те, кто прошёл благодаря ему, могут потерять место в команде.</translation>
    </message>
    <message>
        <source>If it were</source>
        <translation>Если бы</translation>
    </message>
    <message>
        <source>If no row matches,</source>
        <translation>Если подходящей строки нет,</translation>
    </message>
    <message>
        <source>If right</source>
        <translation>За верный</translation>
    </message>
    <message>
        <source>If several tie across that place</source>
        <translation>Если на этом месте равенство,</translation>
    </message>
    <message>
        <source>If several tie across the last place of “{band}”, {outcome}.</source>
        <translation>Если на последнем месте уровня «{band}» равенство, {outcome}.</translation>
    </message>
    <message>
        <source>If so, give one of them another name in the file, or add a column of ids.</source>
        <translation>Если да, запишите одного из них в файле иначе или добавьте столбец с кодами.</translation>
    </message>
    <message>
        <source>If these are several names, put ; between them.</source>
        <translation>Если здесь несколько имён, поставьте между ними «;».</translation>
    </message>
    <message>
        <source>If wrong</source>
        <translation>За неверный</translation>
    </message>
    <message>
        <source>If you have any questions, please get in touch with us.</source>
        <translation>Если у вас есть вопросы, пожалуйста, свяжитесь с нами.</translation>
    </message>
    <message>
        <source>In one room:</source>
        <translation>В одном кабинете:</translation>
    </message>
    <message>
        <source>In the sheet</source>
        <translation>В таблице</translation>
    </message>
    <message>
        <source>In the table</source>
        <translation>В таблице</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>Словами</translation>
    </message>
    <message>
        <source>In {group}, {what}</source>
        <translation>{group}: {what}</translation>
    </message>
    <message>
        <source>Initials (Chen D.)</source>
        <translation>Инициалы (Иванов И.)</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Insert a function</source>
        <translation>Вставка функции</translation>
    </message>
    <message>
        <source>Insert a function…</source>
        <translation>Вставить функцию…</translation>
    </message>
    <message>
        <source>It counts once the rules use it.</source>
        <translation>Будет учтён, когда попадёт в правила.</translation>
    </message>
    <message>
        <source>It counts, like its neighbours.</source>
        <translation>Учитывается, как и соседние.</translation>
    </message>
    <message>
        <source>It has no column that the candidates lack.</source>
        <translation>В ней нет новых столбцов.</translation>
    </message>
    <message>
        <source>It has not changed</source>
        <translation>Не изменилось</translation>
    </message>
    <message>
        <source>It is a true tie. A tiny error in the spreadsheet&apos;s decimals has split it, unless the sheet was not recalculated.</source>
        <translation>На самом деле результаты равны. Их разделила крошечная погрешность дробей в электронной таблице, если только лист не остался непересчитанным.</translation>
    </message>
    <message>
        <source>It is kept as a correction, in “{column}”.</source>
        <translation>Оставлено как поправка в столбце «{column}».</translation>
    </message>
    <message>
        <source>It is not decided yet whether you have a place.</source>
        <translation>Решение о вашем месте пока не принято.</translation>
    </message>
    <message>
        <source>It is the answer key</source>
        <translation>Это ключ к тесту</translation>
    </message>
    <message>
        <source>It keeps the sheet&apos;s values: {cause}.</source>
        <translation>Остаются значения листа: {cause}.</translation>
    </message>
    <message>
        <source>It may have changed ranks.</source>
        <translation>Это могло изменить места.</translation>
    </message>
    <message>
        <source>It replaces {table}, with any edits in it.</source>
        <translation>Она заменит {table} вместе со всеми правками.</translation>
    </message>
    <message>
        <source>It shows the columns that it names. The Fields tab lists them all.</source>
        <translation>Публикуются столбцы, названные в шаблоне. Все они перечислены на вкладке «Поля».</translation>
    </message>
    <message>
        <source>It would be for other people.</source>
        <translation>В файле будут другие участники.</translation>
    </message>
    <message>
        <source>It would gain columns: {names}.</source>
        <translation>Добавятся столбцы: {names}.</translation>
    </message>
    <message>
        <source>It would gain standings: {names}.</source>
        <translation>Добавятся зачёты: {names}.</translation>
    </message>
    <message>
        <source>It would have another layout.</source>
        <translation>Макет будет другим.</translation>
    </message>
    <message>
        <source>It would have other sections.</source>
        <translation>В файле будут другие разделы.</translation>
    </message>
    <message>
        <source>It would show the names in another way.</source>
        <translation>Имена будут показаны иначе.</translation>
    </message>
    <message>
        <source>Its choices are forgotten. The files that were saved from it stay.</source>
        <translation>Её настройки будут забыты. Сохранённые файлы останутся.</translation>
    </message>
    <message>
        <source>Its language would change: {old} → {new}.</source>
        <translation>Язык изменится: {old} → {new}.</translation>
    </message>
    <message>
        <source>January</source>
        <translation>января</translation>
    </message>
    <message>
        <source>Jobs that suit this table</source>
        <translation>Задачи для этой таблицы</translation>
    </message>
    <message>
        <source>Joining it: {who}.</source>
        <translation>Добавляются: {who}.</translation>
    </message>
    <message>
        <source>Judges</source>
        <translation>Судьи</translation>
    </message>
    <message>
        <source>July</source>
        <translation>июля</translation>
    </message>
    <message>
        <source>June</source>
        <translation>июня</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Оставить оба</translation>
    </message>
    <message>
        <source>Keep fewer apart, together or pinned, or change the number of teams.</source>
        <translation>Разделяйте, объединяйте или закрепляйте меньше участников либо измените число команд.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Keep the changes made in the Questions view</source>
        <translation>Сохранить изменения из вида «Вопросы»</translation>
    </message>
    <message>
        <source>Keep {value} as a correction</source>
        <translation>Оставить {value} как поправку</translation>
    </message>
    <message>
        <source>Kept as a correction: {reason}</source>
        <translation>Оставлено как поправка: {reason}</translation>
    </message>
    <message>
        <source>Key widened</source>
        <translation>Ключ расширен</translation>
    </message>
    <message>
        <source>Lapsed: whoever declined is no longer in this standing.</source>
        <translation>Утратил силу: отказавшегося больше нет в этом зачёте.</translation>
    </message>
    <message>
        <source>Last score</source>
        <translation>Последний балл</translation>
    </message>
    <message>
        <source>Later rows will be renumbered. A row that is withdrawn stays, but is not ranked.</source>
        <translation>Следующие строки будут перенумерованы. Снятая строка остаётся в списке, но без места.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Макет</translation>
    </message>
    <message>
        <source>Leave blank where nothing matches</source>
        <translation>Без совпадения оставлять пропуск</translation>
    </message>
    <message>
        <source>Leave out of the total</source>
        <translation>Не включать в сумму</translation>
    </message>
    <message>
        <source>Leave the candidate unranked, as last time</source>
        <translation>Оставить участника без места, как в прошлый раз</translation>
    </message>
    <message>
        <source>Leave the earlier correction: {value}</source>
        <translation>Оставить прежнюю поправку: {value}</translation>
    </message>
    <message>
        <source>Leave them out, as last time</source>
        <translation>Не учитывать, как в прошлый раз</translation>
    </message>
    <message>
        <source>Leaving it: {who}.</source>
        <translation>Выбывают: {who}.</translation>
    </message>
    <message>
        <source>Leftover seats</source>
        <translation>Свободные места</translation>
    </message>
    <message>
        <source>Leniency</source>
        <translation>Мягкость</translation>
    </message>
    <message>
        <source>Let me decide afterwards</source>
        <translation>Решу потом</translation>
    </message>
    <message>
        <source>Letter home</source>
        <translation>Письмо</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Письма</translation>
    </message>
    <message>
        <source>Like leniency(), where some readers share no applicant with the rest. Each sub-panel is evened out by itself, and a reader who is alone gets 0.</source>
        <translation>Как leniency(), когда у части рецензентов нет общих заявителей с остальными. Каждая подкомиссия выравнивается отдельно, а рецензент-одиночка получает 0.</translation>
    </message>
    <message>
        <source>Line: {line}</source>
        <translation>Граница: {line}</translation>
    </message>
    <message>
        <source>Lines to sign</source>
        <translation>Строки для подписей</translation>
    </message>
    <message>
        <source>Line…</source>
        <translation>Граница…</translation>
    </message>
    <message>
        <source>Link to this result</source>
        <translation>Ссылка на этот результат</translation>
    </message>
    <message>
        <source>List the best few of every class or other group.</source>
        <translation>Показать лучших в каждом классе или другой группе.</translation>
    </message>
    <message>
        <source>List the top of each…</source>
        <translation>Лучшие в каждой группе…</translation>
    </message>
    <message>
        <source>Look up by {on} in {table}</source>
        <translation>Искать в {table} по столбцу {on}</translation>
    </message>
    <message>
        <source>Look-up cell edited</source>
        <translation>Изменена ячейка справочника</translation>
    </message>
    <message>
        <source>Look-up row added</source>
        <translation>Добавлена строка справочника</translation>
    </message>
    <message>
        <source>Look-up row removed</source>
        <translation>Удалена строка справочника</translation>
    </message>
    <message>
        <source>Look-up table</source>
        <translation>Справочник</translation>
    </message>
    <message>
        <source>Look-up table removed</source>
        <translation>Справочник удалён</translation>
    </message>
    <message>
        <source>Look-up tables</source>
        <translation>Справочники</translation>
    </message>
    <message>
        <source>Look-up tables…</source>
        <translation>Справочники…</translation>
    </message>
    <message>
        <source>Look-ups</source>
        <translation>Справочники</translation>
    </message>
    <message>
        <source>Looked up</source>
        <translation>Из справочника</translation>
    </message>
    <message>
        <source>Looked up by {on} in {table}: {columns}.</source>
        <translation>По {on} в {table} ищутся: {columns}.</translation>
    </message>
    <message>
        <source>Looked up in {table}. Double-click to change it there.</source>
        <translation>Взято из {table}. Дважды щёлкните, чтобы изменить значение там.</translation>
    </message>
    <message>
        <source>Looking for close calls…</source>
        <translation>Поиск спорных баллов…</translation>
    </message>
    <message>
        <source>Losing a seat: {who}.</source>
        <translation>Теряют место в команде: {who}.</translation>
    </message>
    <message>
        <source>Lower any minimums, or remove the teams that you would not run.</source>
        <translation>Снизьте минимумы, если они заданы, или уберите команды, которые не будете открывать.</translation>
    </message>
    <message>
        <source>Lowest mark</source>
        <translation>Низший балл</translation>
    </message>
    <message>
        <source>Make classes or teams that are as alike as they can be.</source>
        <translation>Составить как можно более равные классы или команды.</translation>
    </message>
    <message>
        <source>March</source>
        <translation>марта</translation>
    </message>
    <message>
        <source>Mark a quiz or a test by its correct answers, and rank by the marks.</source>
        <translation>Проверить тест по правильным ответам и ранжировать по баллам.</translation>
    </message>
    <message>
        <source>Mark it by its key again</source>
        <translation>Снова проверять по ключу</translation>
    </message>
    <message>
        <source>Marks to add up</source>
        <translation>Какие баллы сложить</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Матчи</translation>
    </message>
    <message>
        <source>Maxima and weights</source>
        <translation>Максимумы и веса</translation>
    </message>
    <message>
        <source>May</source>
        <translation>мая</translation>
    </message>
    <message>
        <source>Mean mark</source>
        <translation>Средний балл</translation>
    </message>
    <message>
        <source>Medallists</source>
        <translation>Призёры</translation>
    </message>
    <message>
        <source>Medals by share</source>
        <translation>Медали по долям</translation>
    </message>
    <message>
        <source>Medals for the first three</source>
        <translation>Медали за первые три места</translation>
    </message>
    <message>
        <source>Medals or grades. The first that applies is given.</source>
        <translation>Медали или оценки. Присваивается первый подходящий уровень.</translation>
    </message>
    <message>
        <source>Members and matches</source>
        <translation>Состав и матчи</translation>
    </message>
    <message>
        <source>Min. size</source>
        <translation>Минимум</translation>
    </message>
    <message>
        <source>Minimum mark</source>
        <translation>Минимальный балл</translation>
    </message>
    <message>
        <source>Missing marks</source>
        <translation>Пропуски</translation>
    </message>
    <message>
        <source>More columns are looked up by {on} in {table}.</source>
        <translation>Дополнительные столбцы ищутся по {on} в {table}.</translation>
    </message>
    <message>
        <source>Move a line</source>
        <translation>Сдвинуть границу</translation>
    </message>
    <message>
        <source>Moved by the last change: {who}.</source>
        <translation>Сдвинулись после последнего изменения: {who}.</translation>
    </message>
    <message>
        <source>Moved up</source>
        <translation>Переход выше</translation>
    </message>
    <message>
        <source>Moved up in an earlier standing, and so takes no seat here.</source>
        <translation>Переходит выше в предыдущем зачёте и поэтому здесь в команду не входит.</translation>
    </message>
    <message>
        <source>Moved up to “{team}” after another declined.</source>
        <translation>Проходит в «{team}» после чужого отказа.</translation>
    </message>
    <message>
        <source>Moved up to “{team}” after {who} declined.</source>
        <translation>Проходит в «{team}» после отказа ({who}).</translation>
    </message>
    <message>
        <source>Moved up: {who}.</source>
        <translation>Переходят: {who}.</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>Мои правила</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Новый класс</translation>
    </message>
    <message>
        <source>New columns of choices or friends</source>
        <translation>Новые столбцы с выбором или друзьями</translation>
    </message>
    <message>
        <source>New columns of marks</source>
        <translation>Новые столбцы с баллами</translation>
    </message>
    <message>
        <source>New value of “{column}”</source>
        <translation>Новое значение «{column}»</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Следующая страница</translation>
    </message>
    <message>
        <source>No band</source>
        <translation>Без уровня</translation>
    </message>
    <message>
        <source>No choice was made.</source>
        <translation>Выбор не сделан.</translation>
    </message>
    <message>
        <source>No figure at all. A mean or a count leaves it out, and a rank puts it last.</source>
        <translation>Отсутствие числа. В среднее и в количество оно не входит, а в зачёте идёт последним.</translation>
    </message>
    <message>
        <source>No function matches.</source>
        <translation>Подходящих функций нет.</translation>
    </message>
    <message>
        <source>No highest mark is known for {names}, so percentages cannot grade it. Untick it, and give it a scale of its own.</source>
        <translation>Для {names} неизвестен высший балл, поэтому проценты неприменимы. Снимите галочку и задайте отдельную шкалу.</translation>
    </message>
    <message>
        <source>No key looks wrong, going by the answers of the best.</source>
        <translation>Судя по ответам лучших, ошибок в ключе не видно.</translation>
    </message>
    <message>
        <source>No longer accept “{answer}”</source>
        <translation>Больше не засчитывать «{answer}»</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>No other team could take you.</source>
        <translation>Никакая другая команда не могла вас принять.</translation>
    </message>
    <message>
        <source>No program on this computer opens Word documents.</source>
        <translation>На этом компьютере нет программы, открывающей документы Word.</translation>
    </message>
    <message>
        <source>No rank changes.</source>
        <translation>Места не меняются.</translation>
    </message>
    <message>
        <source>No slot</source>
        <translation>Без времени</translation>
    </message>
    <message>
        <source>No team</source>
        <translation>Без команды</translation>
    </message>
    <message>
        <source>Nobody can get “{band}”, as “{above}” takes them all first.</source>
        <translation>Уровень «{band}» никому не достанется: все раньше получат «{above}».</translation>
    </message>
    <message>
        <source>Nobody gets more than one of {teams}.</source>
        <translation>Никто не получает больше одной из команд {teams}.</translation>
    </message>
    <message>
        <source>Nobody gets one of those twice.</source>
        <translation>Одно и то же дважды никто не получит.</translation>
    </message>
    <message>
        <source>Nobody gets two teams of one slot.</source>
        <translation>Никто не получает две команды в одно время.</translation>
    </message>
    <message>
        <source>Nobody is in “{name}” any more. Choose again whom this is for.</source>
        <translation>В группе «{name}» больше никого нет. Выберите заново, для кого этот документ.</translation>
    </message>
    <message>
        <source>Nobody is picked. Choose whom this is for.</source>
        <translation>Никто не выбран. Выберите, для кого этот документ.</translation>
    </message>
    <message>
        <source>Nobody seems to have given this answer to: {questions}.</source>
        <translation>Похоже, такого ответа никто не дал: {questions}.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>None of those who are shown is picked.</source>
        <translation>Среди показанных нет выбранных.</translation>
    </message>
    <message>
        <source>Not a candidate</source>
        <translation>Не участник</translation>
    </message>
    <message>
        <source>Not answered: {questions}.</source>
        <translation>Без ответа: {questions}.</translation>
    </message>
    <message>
        <source>Not candidates</source>
        <translation>Не участники</translation>
    </message>
    <message>
        <source>Not checked, as the formula cannot be taken over: {columns}.</source>
        <translation>Не проверено, так как формулу нельзя перенести: {columns}.</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Вне выбора</translation>
    </message>
    <message>
        <source>Not chosen yet</source>
        <translation>Ещё не выбрано</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>Вне зачёта</translation>
    </message>
    <message>
        <source>Not running: {names}</source>
        <translation>Не открываются: {names}</translation>
    </message>
    <message>
        <source>Not selected: the team has no seats in this group.</source>
        <translation>Не в составе: в этой группе у команды нет мест.</translation>
    </message>
    <message>
        <source>Not taken over</source>
        <translation>Не перенесён</translation>
    </message>
    <message>
        <source>Not ticked, though the sheet&apos;s key fills them: {columns}.</source>
        <translation>Не отмечены, хотя заполнены в ключе на листе: {columns}.</translation>
    </message>
    <message>
        <source>Not tried: {marks}. Only the sheet knows their effect on {columns}. {others}</source>
        <translation>Не проверено: {marks}. Их влияние на {columns} известно только в таблице. {others}</translation>
    </message>
    <message>
        <source>Not written: {names}. The old files are as they were.</source>
        <translation>Не записаны: {names}. Прежние файлы не изменились.</translation>
    </message>
    <message>
        <source>Nothing wrong was found in the formulas that were checked.</source>
        <translation>В проверенных формулах ошибок не найдено.</translation>
    </message>
    <message>
        <source>Notice board</source>
        <translation>Список для стенда</translation>
    </message>
    <message>
        <source>November</source>
        <translation>ноября</translation>
    </message>
    <message>
        <source>Numbers and dates</source>
        <translation>Числа и даты</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>October</source>
        <translation>октября</translation>
    </message>
    <message>
        <source>Offered in several slots, and so a team in each: {names}.</source>
        <translation>Идут в разное время, поэтому на каждое время будет своя команда: {names}.</translation>
    </message>
    <message>
        <source>Olympiad by year groups</source>
        <translation>Олимпиада по параллелям</translation>
    </message>
    <message>
        <source>One key fits all</source>
        <translation>Ключ один для всех</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>Один человек</translation>
    </message>
    <message numerus="yes">
        <source>Only the sheet can work out “{column}”, from {read}. After a change, it may be out of date for {who}. What are the {n} values now?</source>
        <translation>
            <numerusform>«{column}» вычисляется только в таблице, по {read}. После изменения значение могло устареть: {who}. Каково теперь это {n} значение?</numerusform>
            <numerusform>«{column}» вычисляется только в таблице, по {read}. После изменения значения могли устареть: {who}. Каковы теперь эти {n} значения?</numerusform>
            <numerusform>«{column}» вычисляется только в таблице, по {read}. После изменения значения могли устареть: {who}. Каковы теперь эти {n} значений?</numerusform>
        </translation>
    </message>
    <message>
        <source>Only these scores change. Your own scores, bands and teams stay.</source>
        <translation>Изменятся только эти баллы. Ваши баллы, уровни и команды сохранятся.</translation>
    </message>
    <message>
        <source>Only those shown</source>
        <translation>Только показанные</translation>
    </message>
    <message>
        <source>Only those who are ranked can be selected.</source>
        <translation>В команду проходят только те, кто входит в рейтинг.</translation>
    </message>
    <message>
        <source>Only those who open this project see the reason. What you publish says who declined, and gives the reason only if you tick that there.</source>
        <translation>Причину видят только те, кто открывает этот проект. В публикации указано, кто отказался, а причина — только если вы отметите это при публикации.</translation>
    </message>
    <message>
        <source>Only where {condition}.</source>
        <translation>Только если {condition}.</translation>
    </message>
    <message>
        <source>Open it in Word</source>
        <translation>Открыть в Word</translation>
    </message>
    <message>
        <source>Option lists</source>
        <translation>Списки по курсам</translation>
    </message>
    <message>
        <source>Options by class</source>
        <translation>Курсы по классам</translation>
    </message>
    <message>
        <source>Other matches</source>
        <translation>Другие совпадения</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Общее</translation>
    </message>
    <message>
        <source>Overall rank</source>
        <translation>Общее место</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Pages (PDF)</source>
        <translation>Страницы (PDF)</translation>
    </message>
    <message>
        <source>Panel of readers</source>
        <translation>Комиссия рецензентов</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Часть</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Прошёл</translation>
    </message>
    <message>
        <source>Passed over: with them, the team could not be filled within its quotas.</source>
        <translation>Не проходит: иначе команду нельзя заполнить с соблюдением квот.</translation>
    </message>
    <message>
        <source>Place {number} on its waiting list.</source>
        <translation>В листе ожидания под номером {number}.</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Распределено</translation>
    </message>
    <message>
        <source>Placed in</source>
        <translation>Сейчас в</translation>
    </message>
    <message>
        <source>Placed in {teams}</source>
        <translation>Зачисление: {teams}</translation>
    </message>
    <message>
        <source>Placed, but short of seats</source>
        <translation>Получили не все места</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>Распределение</translation>
    </message>
    <message>
        <source>Places are counted from the top, with those of earlier bands.</source>
        <translation>Места считаются сверху, вместе с местами предыдущих уровней.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Position in the ranking</source>
        <translation>Место в рейтинге</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Предыдущая страница</translation>
    </message>
    <message>
        <source>Prize-winner</source>
        <translation>Призёр</translation>
    </message>
    <message>
        <source>Prizes</source>
        <translation>Награды</translation>
    </message>
    <message>
        <source>Projects and rules</source>
        <translation>Проекты и правила</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Протокол</translation>
    </message>
    <message>
        <source>Provisional. Begin with “{job}”</source>
        <translation>Результат предварительный. Начните с «{job}»</translation>
    </message>
    <message>
        <source>Publications</source>
        <translation>Публикации</translation>
    </message>
    <message>
        <source>Publish all again</source>
        <translation>Опубликовать всё заново</translation>
    </message>
    <message>
        <source>Publish all again…</source>
        <translation>Опубликовать всё заново…</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Ученики</translation>
    </message>
    <message>
        <source>Put one card on a page</source>
        <translation>По одному табелю на страницу</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Вопрос</translation>
    </message>
    <message>
        <source>Questions to answer</source>
        <translation>Вопросы, ждущие ответа</translation>
    </message>
    <message>
        <source>Quiz with an answer key</source>
        <translation>Тест с ключом</translation>
    </message>
    <message>
        <source>Rank among all</source>
        <translation>Место среди всех</translation>
    </message>
    <message>
        <source>Rank applicants by their readers&apos; marks, and even out harsh and lenient readers.</source>
        <translation>Ранжировать заявителей по баллам рецензентов и выровнять строгих и мягких рецензентов.</translation>
    </message>
    <message>
        <source>Rank by class or subject</source>
        <translation>Места по классам и предметам</translation>
    </message>
    <message>
        <source>Rank by class or subject…</source>
        <translation>Места по классам и предметам…</translation>
    </message>
    <message>
        <source>Rank classes, schools or clubs by the marks of their members.</source>
        <translation>Расставить классы, школы или клубы по оценкам их участников.</translation>
    </message>
    <message>
        <source>Rank {rank} of {count} overall.</source>
        <translation>Место {rank} из {count} среди всех.</translation>
    </message>
    <message>
        <source>Rank {rank} of {entrants} in {group}.</source>
        <translation>Место {rank} в группе {group}, всего {entrants}.</translation>
    </message>
    <message>
        <source>Rank {rank} of {entrants}.</source>
        <translation>Место {rank}, всего {entrants}.</translation>
    </message>
    <message>
        <source>Ranked as in “{column}”</source>
        <translation>Места — как в столбце «{column}»</translation>
    </message>
    <message>
        <source>Ranked by the mean</source>
        <translation>Порядок по среднему</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Места</translation>
    </message>
    <message>
        <source>Ranks that change</source>
        <translation>Места, которые меняются</translation>
    </message>
    <message>
        <source>Ranks that evening out has changed: {count}.</source>
        <translation>Мест изменилось после выравнивания: {count}.</translation>
    </message>
    <message>
        <source>Ranks that evening out would change: {count}.</source>
        <translation>Мест изменится после выравнивания: {count}.</translation>
    </message>
    <message>
        <source>Ranks up to</source>
        <translation>Места до</translation>
    </message>
    <message>
        <source>Ranks up to {rank}</source>
        <translation>Места с 1 по {rank}</translation>
    </message>
    <message>
        <source>Ranks, once it is put right: {moves}</source>
        <translation>Места после исправления: {moves}</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Всего</translation>
    </message>
    <message>
        <source>Reaching the mark</source>
        <translation>Нужный балл</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>Рецензенты</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Рецензии</translation>
    </message>
    <message>
        <source>Readings of {name}</source>
        <translation>Рецензии: {name}</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Регионы</translation>
    </message>
    <message>
        <source>Relax or drop a quota, or make the team smaller.</source>
        <translation>Ослабьте или уберите квоту либо уменьшите команду.</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>Запомнить</translation>
    </message>
    <message>
        <source>Remove rows</source>
        <translation>Удалить строки</translation>
    </message>
    <message>
        <source>Remove the correction</source>
        <translation>Убрать поправку</translation>
    </message>
    <message>
        <source>Remove the look-up</source>
        <translation>Удалить справочник</translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} rows?</source>
        <translation>
            <numerusform>Удалить {n} строку?</numerusform>
            <numerusform>Удалить {n} строки?</numerusform>
            <numerusform>Удалить {n} строк?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove {table}</source>
        <translation>Удалить {table}</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Replace these files</source>
        <translation>Заменить эти файлы</translation>
    </message>
    <message>
        <source>Report card</source>
        <translation>Табель</translation>
    </message>
    <message>
        <source>Report cards</source>
        <translation>Табели</translation>
    </message>
    <message>
        <source>Report cards (web pages in a ZIP)</source>
        <translation>Табели (веб-страницы в ZIP)</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Обязательно</translation>
    </message>
    <message>
        <source>Right: {questions}.</source>
        <translation>Верно: {questions}.</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Округляется</translation>
    </message>
    <message>
        <source>Rounds away from zero, however small the further decimals are.</source>
        <translation>Округляет от нуля, как бы малы ни были дальнейшие знаки.</translation>
    </message>
    <message>
        <source>Rounds down to a whole number.</source>
        <translation>Округляет вниз до целого.</translation>
    </message>
    <message>
        <source>Rounds to that many decimals, or to a whole number if you leave them out. A half goes away from zero.</source>
        <translation>Округляет до указанного числа знаков, а без него до целого. Половина округляется от нуля.</translation>
    </message>
    <message>
        <source>Rounds toward zero: the further decimals are cut off.</source>
        <translation>Округляет к нулю: дальнейшие знаки отбрасываются.</translation>
    </message>
    <message>
        <source>Rounds up to a whole number.</source>
        <translation>Округляет вверх до целого.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Save a copy to edit in Word…</source>
        <translation>Сохранить копию для Word…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Сохранить в PDF…</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Сохранено в {name}.</translation>
    </message>
    <message>
        <source>Schools</source>
        <translation>Школы</translation>
    </message>
    <message>
        <source>Score by an answer key</source>
        <translation>Проверка по ключу</translation>
    </message>
    <message>
        <source>Score by an answer key…</source>
        <translation>Проверить по ключу…</translation>
    </message>
    <message>
        <source>Scores and lines</source>
        <translation>Баллы и границы</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Результаты поиска</translation>
    </message>
    <message>
        <source>Search: name, class or team</source>
        <translation>Поиск: имя, класс, команда</translation>
    </message>
    <message>
        <source>Searching for the best teams</source>
        <translation>Поиск лучших команд</translation>
    </message>
    <message>
        <source>Seats from</source>
        <translation>Откуда число мест</translation>
    </message>
    <message>
        <source>Seats in all</source>
        <translation>Всего мест</translation>
    </message>
    <message>
        <source>Seats in all:</source>
        <translation>Всего мест:</translation>
    </message>
    <message>
        <source>Seats in each group</source>
        <translation>Вакансий в каждой группе</translation>
    </message>
    <message>
        <source>Seats in “{team}”</source>
        <translation>Мест в «{team}»</translation>
    </message>
    <message>
        <source>Seats needed: {count}.</source>
        <translation>Нужно мест: {count}.</translation>
    </message>
    <message>
        <source>Seats not chosen: {count}</source>
        <translation>Мест вне выбора: {count}</translation>
    </message>
    <message>
        <source>Seats that were not chosen</source>
        <translation>Мест вне выбора</translation>
    </message>
    <message>
        <source>Seats: {count} of {take}.</source>
        <translation>Мест: {count} из {take}.</translation>
    </message>
    <message>
        <source>Second column to match</source>
        <translation>Второй столбец для сопоставления</translation>
    </message>
    <message>
        <source>Second column to match in this file</source>
        <translation>Второй столбец для сопоставления в этом файле</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>Select a row to see why it is placed as it is, or two to compare them.</source>
        <translation>Выберите строку, чтобы узнать, чем объясняется её место, или две, чтобы сравнить их.</translation>
    </message>
    <message>
        <source>Select an applicant above to see their readings.</source>
        <translation>Выберите заявителя выше, чтобы увидеть рецензии.</translation>
    </message>
    <message>
        <source>Select one row first. Declines are made one at a time, in order.</source>
        <translation>Сначала выделите одну строку. Отказы записываются по одному, по порядку.</translation>
    </message>
    <message>
        <source>Selected: tied with others on seats {first} to {last} of {size}.</source>
        <translation>Проходит: делит с другими вакансии {first}–{last} из {size}.</translation>
    </message>
    <message>
        <source>Separately for each</source>
        <translation>Отдельно по</translation>
    </message>
    <message>
        <source>Separates</source>
        <translation>Различение</translation>
    </message>
    <message>
        <source>September</source>
        <translation>сентября</translation>
    </message>
    <message>
        <source>Settle a tie at a line</source>
        <translation>Решить равенство на границе</translation>
    </message>
    <message>
        <source>Several applicants are called “{name}” in the file. Whose reading is this? {reading}</source>
        <translation>В файле несколько заявителей с именем «{name}». К кому относится эта рецензия? {reading}</translation>
    </message>
    <message>
        <source>Several columns could be “{name}”.</source>
        <translation>На «{name}» похожи несколько столбцов.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Доля</translation>
    </message>
    <message>
        <source>Share a room</source>
        <translation>Общий кабинет</translation>
    </message>
    <message>
        <source>Share, count or mark</source>
        <translation>Доля, количество или балл</translation>
    </message>
    <message>
        <source>Shared readings</source>
        <translation>Общих рецензий</translation>
    </message>
    <message>
        <source>Shared seats</source>
        <translation>Общие места</translation>
    </message>
    <message>
        <source>Shares and counts go from the top, and include the bands above. Afterwards you can drag each line on the chart.</source>
        <translation>Доли и количества считаются сверху, вместе с уровнями выше. Потом каждую границу можно перетащить на графике.</translation>
    </message>
    <message>
        <source>Short of seats</source>
        <translation>Не хватило мест</translation>
    </message>
    <message>
        <source>Short of seats: {count}</source>
        <translation>Не хватило мест: {count}</translation>
    </message>
    <message>
        <source>Show all {count}</source>
        <translation>Показать все: {count}</translation>
    </message>
    <message>
        <source>Show each one&apos;s place in their class, and in every subject.</source>
        <translation>Показать место каждого в классе и по каждому предмету.</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Серебро</translation>
    </message>
    <message>
        <source>Skip to the results</source>
        <translation>Перейти к результатам</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Some are kept apart.</source>
        <translation>Некоторые разведены по разным командам.</translation>
    </message>
    <message>
        <source>Some are pinned to a class, by {columns}.</source>
        <translation>Некоторые закреплены за классом по столбцу {columns}.</translation>
    </message>
    <message>
        <source>Some are pinned to a class.</source>
        <translation>Некоторые закреплены за классом.</translation>
    </message>
    <message>
        <source>Some are pinned to a team.</source>
        <translation>Некоторые закреплены за командой.</translation>
    </message>
    <message>
        <source>Some bands</source>
        <translation>Некоторые уровни</translation>
    </message>
    <message>
        <source>Some by “{column}”</source>
        <translation>По столбцу «{column}»</translation>
    </message>
    <message>
        <source>Some files would differ from what you saved. Tick those that should.</source>
        <translation>Некоторые файлы будут отличаться от сохранённых. Отметьте те, которые нужно заменить.</translation>
    </message>
    <message>
        <source>Some groups</source>
        <translation>Некоторые группы</translation>
    </message>
    <message>
        <source>Some have sent the form more than once. Which answer counts?</source>
        <translation>Кто-то отправил форму несколько раз. Какой ответ учитывать?</translation>
    </message>
    <message>
        <source>Some marks are missing. How are they to count?</source>
        <translation>Некоторых баллов нет. Как их считать?</translation>
    </message>
    <message>
        <source>Some stay together.</source>
        <translation>Некоторые остаются вместе.</translation>
    </message>
    <message>
        <source>Some teams</source>
        <translation>Некоторые команды</translation>
    </message>
    <message>
        <source>Some things start hidden, as in an earlier publication.</source>
        <translation>Часть данных скрыта, как в прежней публикации.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Учащиеся</translation>
    </message>
    <message>
        <source>Sub-panel {number}</source>
        <translation>Подкомиссия {number}</translation>
    </message>
    <message>
        <source>Sub-panels that share no applicant are not compared with each other.</source>
        <translation>Подкомиссии без общих заявителей между собой не сравниваются.</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Предметы</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Tables show it as</source>
        <translation>В таблицах показывать как</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Отозвать</translation>
    </message>
    <message>
        <source>Take back the decline</source>
        <translation>Отозвать отказ</translation>
    </message>
    <message>
        <source>Take over a gradebook&apos;s formulas, and see what they get wrong.</source>
        <translation>Перенесите формулы из журнала и посмотрите, где они ошибаются.</translation>
    </message>
    <message>
        <source>Take the question out</source>
        <translation>Исключить вопрос</translation>
    </message>
    <message>
        <source>Take the top {count}</source>
        <translation>Взять лучших: {count}</translation>
    </message>
    <message>
        <source>Take the top {count}, if they reach {line}</source>
        <translation>Взять лучших: {count}, при пороге {line}</translation>
    </message>
    <message>
        <source>Take them back</source>
        <translation>Отозвать их</translation>
    </message>
    <message>
        <source>Taken from the formulas of {file}.</source>
        <translation>Взято из формул файла {file}.</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>Исключён</translation>
    </message>
    <message>
        <source>Taken out, and counted for nobody: {questions}.</source>
        <translation>Исключены и никому не засчитываются: {questions}.</translation>
    </message>
    <message>
        <source>Teachers</source>
        <translation>Учителя</translation>
    </message>
    <message>
        <source>Teams for each</source>
        <translation>Команд на каждого</translation>
    </message>
    <message>
        <source>Teams for each:</source>
        <translation>Команд на каждого:</translation>
    </message>
    <message>
        <source>Teams that share</source>
        <translation>Команды в общем кабинете</translation>
    </message>
    <message>
        <source>Tell the namesakes apart</source>
        <translation>Разделить тёзок</translation>
    </message>
    <message>
        <source>Tell them apart</source>
        <translation>Разделить</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>Ten multiple-choice questions, with 4 marks for a right answer and 1 off for a wrong one. The key is the sample&apos;s: put in your own.</source>
        <translation>Десять вопросов с выбором ответа: 4 балла за верный и минус 1 за неверный. Ключ взят из примера: впишите свой.</translation>
    </message>
    <message>
        <source>That is too much to paste. Add it as a file.</source>
        <translation>Это слишком много для вставки. Добавьте данные файлом.</translation>
    </message>
    <message>
        <source>The applicant and the reader need a column each.</source>
        <translation>Для заявителя и рецензента нужны разные столбцы.</translation>
    </message>
    <message>
        <source>The average of the values. A blank that is left out does not pull it down.</source>
        <translation>Среднее значений. Неучитываемый пропуск его не снижает.</translation>
    </message>
    <message>
        <source>The average over all who are ranked in the candidate&apos;s group, such as the class average.</source>
        <translation>Среднее по всем, кто получил место в группе участника, например среднее по классу.</translation>
    </message>
    <message>
        <source>The average without that many of the highest values and that many of the lowest, as with judges&apos; marks.</source>
        <translation>Среднее без указанного числа наибольших и стольких же наименьших значений, как с оценками судей.</translation>
    </message>
    <message>
        <source>The beginning, as it would look on paper</source>
        <translation>Начало, как на бумаге</translation>
    </message>
    <message>
        <source>The best do worse on this question than the worst, so its key may be wrong.</source>
        <translation>Лучшие ответили на этот вопрос хуже худших: возможно, в ключе ошибка.</translation>
    </message>
    <message>
        <source>The candidate&apos;s number in the list, counted from 1.</source>
        <translation>Номер участника в списке, начиная с 1.</translation>
    </message>
    <message>
        <source>The candidate&apos;s rank. Those who tie share the better one, as in 1, 2, 2, 4. Use it in a band, or to say who may join a team.</source>
        <translation>Место участника. При равенстве все получают более высокое: 1, 2, 2, 4. Используется в уровнях и в условиях допуска в команду.</translation>
    </message>
    <message>
        <source>The candidates come from several files. Open one workbook alone and use its formulas, and then add the other files.</source>
        <translation>Участники взяты из нескольких файлов. Откройте одну книгу, возьмите её формулы, а затем добавьте остальные файлы.</translation>
    </message>
    <message>
        <source>The choices are numbered within each slot.</source>
        <translation>Выборы нумеруются отдельно для каждого времени.</translation>
    </message>
    <message>
        <source>The classes are alike in {columns}.</source>
        <translation>Классы выровнены по: {columns}.</translation>
    </message>
    <message>
        <source>The classes are balanced.</source>
        <translation>Классы выровнены.</translation>
    </message>
    <message>
        <source>The classes are evenly mixed.</source>
        <translation>Состав классов равномерно перемешан.</translation>
    </message>
    <message>
        <source>The column of the groups is gone. Choose again whom this is for.</source>
        <translation>Столбца с группами больше нет. Выберите заново, для кого этот документ.</translation>
    </message>
    <message>
        <source>The column was not adopted, so this cell counts as it is.</source>
        <translation>Этот столбец не перенесён в правила, поэтому ячейка учитывается как есть.</translation>
    </message>
    <message>
        <source>The column “{name}” is not recognised in the file.</source>
        <translation>Столбец «{name}» в файле не распознан.</translation>
    </message>
    <message>
        <source>The content, as it would look on paper</source>
        <translation>Содержимое, как на бумаге</translation>
    </message>
    <message>
        <source>The copied cells go past the table&apos;s last column. Paste further left.</source>
        <translation>Скопированные ячейки выходят за последний столбец таблицы. Вставьте их левее.</translation>
    </message>
    <message>
        <source>The declines in “{name}” have lapsed, as there is no longer a standing of that name.</source>
        <translation>Отказы в зачёте «{name}» утратили силу, так как зачёта с таким названием больше нет.</translation>
    </message>
    <message>
        <source>The earlier answer key is in use. If this is another test, change it.</source>
        <translation>Используется прежний ключ. Если это другой тест, измените его.</translation>
    </message>
    <message>
        <source>The earlier correction stays.</source>
        <translation>Прежняя поправка остаётся.</translation>
    </message>
    <message>
        <source>The file gives different correct answers in different rows, so one key may not fit everyone: {questions}.</source>
        <translation>В разных строках файла разные правильные ответы, и один ключ может подойти не всем: {questions}.</translation>
    </message>
    <message>
        <source>The file&apos;s answer key changes for: {questions}.</source>
        <translation>В файле изменился ключ к вопросам: {questions}.</translation>
    </message>
    <message>
        <source>The file&apos;s maximum for “{name}” changes from {old} to {new}. Averages and grades may change with it.</source>
        <translation>Максимум для «{name}» в файле меняется с {old} на {new}. Средние и оценки тоже могут измениться.</translation>
    </message>
    <message>
        <source>The file&apos;s weight for “{name}” changes from {old} to {new}.</source>
        <translation>Вес «{name}» в файле меняется с {old} на {new}.</translation>
    </message>
    <message>
        <source>The files are written.</source>
        <translation>Файлы записаны.</translation>
    </message>
    <message>
        <source>The files differ in {names}.</source>
        <translation>В файлах различаются столбцы: {names}.</translation>
    </message>
    <message>
        <source>The first band that applies is given.</source>
        <translation>Присваивается первый подходящий уровень.</translation>
    </message>
    <message>
        <source>The formula&apos;s value is used.</source>
        <translation>Взято значение формулы.</translation>
    </message>
    <message>
        <source>The formulas cannot be used. Your work is as it was.</source>
        <translation>Формулы взять не удалось. Ваша работа не изменилась.</translation>
    </message>
    <message>
        <source>The formulas of {file}</source>
        <translation>Формулы файла {file}</translation>
    </message>
    <message>
        <source>The headers seem to name slots: {slots}.</source>
        <translation>Похоже, в заголовках указано время: {slots}.</translation>
    </message>
    <message>
        <source>The highest of the values.</source>
        <translation>Наибольшее из значений.</translation>
    </message>
    <message>
        <source>The highest value among all who are ranked in the candidate&apos;s group.</source>
        <translation>Наибольшее значение среди всех, кто получил место в группе участника.</translation>
    </message>
    <message>
        <source>The key and the marks were worked out from the points in the file.</source>
        <translation>Ключ и баллы определены по баллам в файле.</translation>
    </message>
    <message>
        <source>The key is that of “{table}”.</source>
        <translation>Ключ взят из «{table}».</translation>
    </message>
    <message>
        <source>The lines are drawn on {key}.</source>
        <translation>Границы проводятся по величине {key}.</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Ссылка скопирована.</translation>
    </message>
    <message numerus="yes">
        <source>The look-up table {table} changes, and has {n} rows.</source>
        <translation>
            <numerusform>Справочник {table} меняется, в нём {n} строка.</numerusform>
            <numerusform>Справочник {table} меняется, в нём {n} строки.</numerusform>
            <numerusform>Справочник {table} меняется, в нём {n} строк.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lowest of the values.</source>
        <translation>Наименьшее из значений.</translation>
    </message>
    <message>
        <source>The lowest value among all who are ranked in the candidate&apos;s group.</source>
        <translation>Наименьшее значение среди всех, кто получил место в группе участника.</translation>
    </message>
    <message>
        <source>The mean was {before} as marked, and is {after} with the readers evened out.</source>
        <translation>Среднее было {before}, а после выравнивания рецензентов стало {after}.</translation>
    </message>
    <message>
        <source>The mean, weighted by</source>
        <translation>Среднее с весами из столбца</translation>
    </message>
    <message>
        <source>The middle value among all who are ranked in the candidate&apos;s group.</source>
        <translation>Медиана по всем, кто получил место в группе участника.</translation>
    </message>
    <message>
        <source>The middle value, or halfway between the two in the middle.</source>
        <translation>Значение, стоящее посередине, а если таких два, то их среднее.</translation>
    </message>
    <message>
        <source>The minimum is above the seats.</source>
        <translation>Минимум больше числа мест.</translation>
    </message>
    <message>
        <source>The name of the candidate&apos;s band. Use it to say who may join a team, or who counts in a further standing.</source>
        <translation>Название уровня участника. Используется, чтобы указать, кто допущен в команду или входит в следующий зачёт.</translation>
    </message>
    <message>
        <source>The other side&apos;s value of an earlier score, as for the Buchholz tie-break. Use it inside each() or members().</source>
        <translation>Значение одного из предыдущих баллов у соперника, как для коэффициента Бухгольца. Ставится внутри each() или members().</translation>
    </message>
    <message>
        <source>The outcome, in short</source>
        <translation>Краткие итоги</translation>
    </message>
    <message>
        <source>The pasted cells have several columns of numbers. Copy them with headings, such as Seats and Min. size, or copy only names and seats.</source>
        <translation>Во вставленных ячейках несколько столбцов с числами. Скопируйте их с заголовками, например «Места» и «Минимум», или только названия и места.</translation>
    </message>
    <message>
        <source>The publication&apos;s name</source>
        <translation>Название публикации</translation>
    </message>
    <message>
        <source>The ranking is by {key}.</source>
        <translation>Главный критерий: {key}.</translation>
    </message>
    <message>
        <source>The readers are evened out.</source>
        <translation>Баллы рецензентов выравниваются.</translation>
    </message>
    <message>
        <source>The readers cannot all be compared with each other.</source>
        <translation>Не всех рецензентов можно сравнить друг с другом.</translation>
    </message>
    <message>
        <source>The reading by {reader} has no mark, and is left out.</source>
        <translation>В рецензии рецензента {reader} нет балла, и она не учитывается.</translation>
    </message>
    <message>
        <source>The reason will be published, as “Give the reasons for declines” is ticked in Publish.</source>
        <translation>Причина будет опубликована, так как в окне публикации отмечено «Указать причины отказов».</translation>
    </message>
    <message>
        <source>The rule gives {exact}, and not {stored}.</source>
        <translation>По правилу выходит {exact}, а не {stored}.</translation>
    </message>
    <message>
        <source>The rule gives {exact}.</source>
        <translation>По правилу выходит {exact}.</translation>
    </message>
    <message>
        <source>The rules cannot do without “{name}”.</source>
        <translation>Правила не могут обойтись без «{name}».</translation>
    </message>
    <message>
        <source>The rules have no order yet, so there is nothing to draw lines on.</source>
        <translation>В правилах ещё нет порядка, поэтому границы проводить не по чему.</translation>
    </message>
    <message>
        <source>The rules in words</source>
        <translation>Правила словами</translation>
    </message>
    <message>
        <source>The rules leave out the sheet&apos;s own column “{name}”. Choose another name.</source>
        <translation>Правила исключают столбец листа «{name}». Выберите другое название.</translation>
    </message>
    <message>
        <source>The rules look nothing up in this table.</source>
        <translation>Правила ничего не берут из этой таблицы.</translation>
    </message>
    <message>
        <source>The rules look up {on} in a table that is not open.</source>
        <translation>Правила ищут {on} в таблице, которая не открыта.</translation>
    </message>
    <message>
        <source>The same “{column}” comes more than once: {who}. Which rows count?</source>
        <translation>Одно и то же значение «{column}» встречается несколько раз: {who}. Какие строки учитывать?</translation>
    </message>
    <message>
        <source>The scale</source>
        <translation>Шкала</translation>
    </message>
    <message>
        <source>The scores below stand in for these columns of the sheet.</source>
        <translation>Баллы ниже заменяют эти столбцы листа.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Поиск отменён.</translation>
    </message>
    <message>
        <source>The seats go to those at the top of the ranking. You can add reserves and quotas in the Rules tab.</source>
        <translation>Вакансии получают те, кто выше в рейтинге. Запасных и квоты можно добавить на вкладке «Правила».</translation>
    </message>
    <message>
        <source>The set-up of “{name}” fits this file.</source>
        <translation>Настройки «{name}» подходят к этому файлу.</translation>
    </message>
    <message>
        <source>The sheet and your rules differ in {columns}. Which count?</source>
        <translation>Лист и ваши правила расходятся здесь: {columns}. Что учитывать?</translation>
    </message>
    <message>
        <source>The sheet has keys that differ, but one key marks everyone. Did they all sit the same test? If not, say who sat which in a column named Version.</source>
        <translation>На листе разные ключи, но всех проверяет один. Все писали один и тот же вариант? Если нет, укажите варианты в столбце «Вариант».</translation>
    </message>
    <message>
        <source>The sheet has no ranks over everyone. What is to decide them?</source>
        <translation>На листе нет общих мест. По чему их определять?</translation>
    </message>
    <message>
        <source>The sheet was not recalculated after a change. Recalculate it, and save it.</source>
        <translation>Лист не пересчитали после изменения. Пересчитайте и сохраните его.</translation>
    </message>
    <message>
        <source>The sheet “{name}” seems to be a look-up table.</source>
        <translation>Похоже, лист «{name}» — справочник.</translation>
    </message>
    <message>
        <source>The sheet&apos;s formula</source>
        <translation>Формула на листе</translation>
    </message>
    <message>
        <source>The sheet&apos;s formulas</source>
        <translation>Формулы листа</translation>
    </message>
    <message>
        <source>The slots are taken from the headers: {slots}.</source>
        <translation>Время взято из заголовков: {slots}.</translation>
    </message>
    <message>
        <source>The square root, rounded to 12 decimals.</source>
        <translation>Квадратный корень, округлённый до 12 знаков.</translation>
    </message>
    <message>
        <source>The standing “{name}” is gone. Choose another in Publish.</source>
        <translation>Зачёта «{name}» больше нет. Выберите другой в окне публикации.</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>В таблице нет строк.</translation>
    </message>
    <message>
        <source>The teams are balanced.</source>
        <translation>Команды уравновешены.</translation>
    </message>
    <message>
        <source>The teams are evenly mixed.</source>
        <translation>Состав команд перемешан равномерно.</translation>
    </message>
    <message>
        <source>The template cannot be filled. It is checked again when it changes.</source>
        <translation>Шаблон не удаётся заполнить. Когда файл изменится, он будет проверен снова.</translation>
    </message>
    <message>
        <source>The template publishes these private or unticked columns: {columns}.</source>
        <translation>Шаблон публикует эти личные или не отмеченные столбцы: {columns}.</translation>
    </message>
    <message>
        <source>The text, without its layout</source>
        <translation>Текст без оформления</translation>
    </message>
    <message>
        <source>The ticked files are written. The others are as they were.</source>
        <translation>Отмеченные файлы записаны. Остальные не изменились.</translation>
    </message>
    <message>
        <source>The total over all who are ranked in the candidate&apos;s group.</source>
        <translation>Сумма по всем, кто получил место в группе участника.</translation>
    </message>
    <message>
        <source>The value at that place from the highest: 2 gives the second highest. It is blank if there are fewer values.</source>
        <translation>Значение на этом месте, считая от наибольшего: 2 даёт второе по величине. Если значений меньше, получается пропуск.</translation>
    </message>
    <message>
        <source>The value at that place from the lowest: 2 gives the second lowest. It is blank if there are fewer values.</source>
        <translation>Значение на этом месте, считая от наименьшего: 2 даёт второе снизу. Если значений меньше, получается пропуск.</translation>
    </message>
    <message>
        <source>The value is right today, but may not be once a mark changes.</source>
        <translation>Сейчас значение верно, но может стать неверным, если изменится оценка.</translation>
    </message>
    <message>
        <source>The value to that power, as ^ gives it in a spreadsheet. It is exact for a whole exponent from -100 to 100, and else rounded to 12 decimals.</source>
        <translation>Значение в этой степени, как ^ в электронной таблице. При целом показателе от -100 до 100 результат точный, иначе он округляется до 12 знаков.</translation>
    </message>
    <message>
        <source>The value without its minus sign. Use it for how far apart two marks are.</source>
        <translation>Значение без знака минус. Показывает, насколько расходятся две оценки.</translation>
    </message>
    <message>
        <source>The values of all the members, such as a school&apos;s pupils. Put it in a function such as sum() or mean(). With a condition, only those who meet it count.</source>
        <translation>Значения всех участников состава, например учеников школы. Ставится внутри функции вроде sum() или mean(). С условием учитываются только те, кто ему отвечает.</translation>
    </message>
    <message>
        <source>The whole key</source>
        <translation>Весь ключ</translation>
    </message>
    <message>
        <source>The whole key at once: ABDC…, 1. A 2. B…, or a row or a column of cells</source>
        <translation>Весь ключ сразу: АБГВ…, 1. А 2. Б… или строка либо столбец ячеек</translation>
    </message>
    <message>
        <source>The whole list</source>
        <translation>Полный список</translation>
    </message>
    <message>
        <source>The whole years from one date to another, such as an age on a given day.</source>
        <translation>Число полных лет между двумя датами, например возраст на заданный день.</translation>
    </message>
    <message>
        <source>The withdrawn get this only if they are chosen one by one.</source>
        <translation>Снятые получат это, только если выбрать их по одному.</translation>
    </message>
    <message>
        <source>Their commonest other answer: {answers}.</source>
        <translation>Их самый частый другой ответ: {answers}.</translation>
    </message>
    <message>
        <source>Their share of those who are ranked</source>
        <translation>Их доля среди получивших место</translation>
    </message>
    <message>
        <source>There are no bands any more. Choose again whom this is for.</source>
        <translation>Уровней больше нет. Выберите заново, для кого этот документ.</translation>
    </message>
    <message>
        <source>There are no ranks any more. Choose again whom this is for.</source>
        <translation>Мест больше нет. Выберите заново, для кого этот документ.</translation>
    </message>
    <message>
        <source>There are no teams any more. Choose again whom this is for.</source>
        <translation>Команд больше нет. Выберите заново, для кого этот документ.</translation>
    </message>
    <message>
        <source>There are no teams here, so there is no seat to decline.</source>
        <translation>Здесь нет команд, поэтому отказываться не от чего.</translation>
    </message>
    <message>
        <source>There are no teams yet. Press “Add a team…” to select those at the top of the ranking.</source>
        <translation>Команд пока нет. Нажмите «Добавить команду…», чтобы отобрать тех, кто выше в рейтинге.</translation>
    </message>
    <message numerus="yes">
        <source>There are {n} more readings.</source>
        <translation>
            <numerusform>Есть ещё {n} рецензия.</numerusform>
            <numerusform>Есть ещё {n} рецензии.</numerusform>
            <numerusform>Есть ещё {n} рецензий.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a file “{name}”.</source>
        <translation>Файл «{name}» уже существует.</translation>
    </message>
    <message>
        <source>There is no band “{name}” any more. Choose again whom this is for.</source>
        <translation>Уровня «{name}» больше нет. Выберите заново, для кого этот документ.</translation>
    </message>
    <message>
        <source>There is no column of ids, so row numbers are used. They change when rows are added, removed or reordered.</source>
        <translation>Столбца с номерами нет, поэтому взяты номера строк. Они меняются при добавлении, удалении и перестановке строк.</translation>
    </message>
    <message>
        <source>There is no column “{name}”.</source>
        <translation>Столбца «{name}» нет.</translation>
    </message>
    <message>
        <source>There is no team “{name}” any more. Choose again whom this is for.</source>
        <translation>Команды «{name}» больше нет. Выберите заново, для кого этот документ.</translation>
    </message>
    <message>
        <source>There is none for “{value}”.</source>
        <translation>Для «{value}» строки нет.</translation>
    </message>
    <message>
        <source>There is nothing to make again until you save a file in Publish.</source>
        <translation>Создавать заново пока нечего: сначала сохраните файл в окне публикации.</translation>
    </message>
    <message numerus="yes">
        <source>These are tied for {n} free seats in “{team}”, and cannot all join.</source>
        <translation>
            <numerusform>Они на равных претендуют на {n} вакансию в команде «{team}», но все пройти не могут.</numerusform>
            <numerusform>Они на равных претендуют на {n} вакансии в команде «{team}», но все пройти не могут.</numerusform>
            <numerusform>Они на равных претендуют на {n} вакансий в команде «{team}», но все пройти не могут.</numerusform>
        </translation>
    </message>
    <message>
        <source>These bands keep the lines that were set for each group last time: {names}. Check them in the Charts tab.</source>
        <translation>У этих уровней остались границы, заданные в прошлый раз для каждой группы: {names}. Проверьте их на вкладке «Графики».</translation>
    </message>
    <message>
        <source>These cells came from no file. Open the workbook that has the formulas.</source>
        <translation>Эти ячейки взяты не из файла. Откройте книгу с формулами.</translation>
    </message>
    <message>
        <source>These figures are shown rounded. The mean is worked out from the unrounded ones.</source>
        <translation>Эти числа показаны округлёнными. Среднее вычислено по неокруглённым.</translation>
    </message>
    <message>
        <source>These formulas will replace your rules, with any bands and teams. Your edits and withdrawals stay, and Undo brings the rules back.</source>
        <translation>Эти формулы заменят ваши правила вместе с уровнями и командами. Правки и снятия сохранятся, а отмена вернёт правила.</translation>
    </message>
    <message>
        <source>These groups share their lines, so a line cannot be moved in one of them.</source>
        <translation>У этих групп общие границы, поэтому сдвинуть границу в одной из них нельзя.</translation>
    </message>
    <message>
        <source>These lines come from formulas, which the Rules tab can change.</source>
        <translation>Эти границы заданы формулами; их можно изменить на вкладке «Правила».</translation>
    </message>
    <message>
        <source>These look-up tables are from last time: {names}. Check them, or add newer ones.</source>
        <translation>Эти справочники остались с прошлого раза: {names}. Проверьте их или добавьте новые.</translation>
    </message>
    <message>
        <source>These marks do not count: {names}.</source>
        <translation>Эти баллы не учитываются: {names}.</translation>
    </message>
    <message>
        <source>These teams are from earlier rules, and can no longer be changed.</source>
        <translation>Эти команды составлены по прежним правилам, и изменить их уже нельзя.</translation>
    </message>
    <message>
        <source>These ticks choose what the template&apos;s report card shows.</source>
        <translation>Эти отметки задают, что показывает табель в шаблоне.</translation>
    </message>
    <message>
        <source>These words are no marks. Sums, means and counts pass over them.</source>
        <translation>Эти слова — не баллы. В суммы, средние и количества они не входят.</translation>
    </message>
    <message>
        <source>They are the answer key</source>
        <translation>Это ключ с ответами</translation>
    </message>
    <message>
        <source>They gain: {names}.</source>
        <translation>Добавятся столбцы: {names}.</translation>
    </message>
    <message>
        <source>They give up any seat, and keep their scores, rank and band.</source>
        <translation>Место в команде освобождается, а баллы, место в зачёте и уровень сохраняются.</translation>
    </message>
    <message>
        <source>This cannot be worked out: “{mark}” counts through “{column}”, whose formula only the sheet has.</source>
        <translation>Это нельзя вычислить: «{mark}» учитывается через «{column}», формула которого есть только в таблице.</translation>
    </message>
    <message>
        <source>This changes “{name}”.</source>
        <translation>Это изменит зачёт «{name}».</translation>
    </message>
    <message>
        <source>This column holds numbers, so a word cannot be kept in it. To leave someone out of the ranking, withdraw them.</source>
        <translation>В этом столбце числа, поэтому слово оставить нельзя. Чтобы исключить участника из зачёта, снимите его.</translation>
    </message>
    <message>
        <source>This file differs from the one that “{name}” was set up for. Check each line.</source>
        <translation>Этот файл отличается от того, для которого настроен «{name}». Проверьте каждую строку.</translation>
    </message>
    <message>
        <source>This file differs from your rules in {columns}. Your rules count for every file, and stay as they are. To use this file&apos;s formulas, open it alone.</source>
        <translation>Этот файл расходится с вашими правилами здесь: {columns}. Правила действуют для всех файлов и не меняются. Чтобы взять формулы этого файла, откройте его отдельно.</translation>
    </message>
    <message>
        <source>This is no .{suffix} file. Save it anew in Publish.</source>
        <translation>Это не файл .{suffix}. Сохраните его заново в окне публикации.</translation>
    </message>
    <message>
        <source>This link is out of date. Search for the name.</source>
        <translation>Ссылка устарела. Найдите участника по имени.</translation>
    </message>
    <message>
        <source>This order is a guess, as no rank over everyone was found.</source>
        <translation>Этот порядок — догадка: общего места для всех не найдено.</translation>
    </message>
    <message>
        <source>This question is taken out, and counts for nobody.</source>
        <translation>Этот вопрос исключён и никому не засчитывается.</translation>
    </message>
    <message>
        <source>This replaces the rules for the present teams: {names}.</source>
        <translation>Это заменит правила нынешних команд: {names}.</translation>
    </message>
    <message>
        <source>This sheet has formulas. Cutline can take them over, and check them.</source>
        <translation>На этом листе есть формулы. Cutline может перенести и проверить их.</translation>
    </message>
    <message>
        <source>This template has no fields, so every copy will be the same. The Fields tab lists those that it can have.</source>
        <translation>В этом шаблоне нет полей, поэтому все экземпляры будут одинаковыми. Доступные поля перечислены на вкладке «Поля».</translation>
    </message>
    <message>
        <source>This was for some of another list. Choose again whom it is for.</source>
        <translation>Это было для части другого списка. Выберите заново, для кого это.</translation>
    </message>
    <message>
        <source>Those who declined</source>
        <translation>Отказавшиеся</translation>
    </message>
    <message>
        <source>Those who had a seat before a decline keep it.</source>
        <translation>Те, кто прошёл до отказа, остаются в команде.</translation>
    </message>
    <message>
        <source>Those who tie for the last place are all listed.</source>
        <translation>Все, кто делит последнее место, попадают в список.</translation>
    </message>
    <message>
        <source>Those whom you removed stay out: {who}.</source>
        <translation>Удалённые вами по-прежнему исключены: {who}.</translation>
    </message>
    <message>
        <source>Those with a blank are not ranked.</source>
        <translation>При пропуске место не присуждается.</translation>
    </message>
    <message>
        <source>Those with an empty cell are not ranked.</source>
        <translation>При пустой ячейке место не присуждается.</translation>
    </message>
    <message>
        <source>Tick at least one column of marks.</source>
        <translation>Отметьте хотя бы один столбец с баллами.</translation>
    </message>
    <message>
        <source>Tick the columns that hold the answers.</source>
        <translation>Отметьте столбцы с ответами.</translation>
    </message>
    <message>
        <source>Tick the readings that are of the other “{name}”.</source>
        <translation>Отметьте рецензии, которые относятся к другому «{name}».</translation>
    </message>
    <message>
        <source>Tick the teams that share these seats.</source>
        <translation>Отметьте команды, которые делят эти места.</translation>
    </message>
    <message>
        <source>Ticked: {count}</source>
        <translation>Отмечено: {count}</translation>
    </message>
    <message>
        <source>Ticking “{column}” would help.</source>
        <translation>Поможет, если отметить столбец «{column}».</translation>
    </message>
    <message>
        <source>Tied on places {first} to {last} of its waiting list.</source>
        <translation>В листе ожидания делит номера {first}–{last}.</translation>
    </message>
    <message>
        <source>Times read</source>
        <translation>Рецензий</translation>
    </message>
    <message>
        <source>Totals and averages</source>
        <translation>Суммы и средние</translation>
    </message>
    <message>
        <source>Trying the marks</source>
        <translation>Проверка баллов</translation>
    </message>
    <message>
        <source>Trying the weights</source>
        <translation>Проверка весов</translation>
    </message>
    <message>
        <source>Turn marks into grades, such as A to E.</source>
        <translation>Перевести баллы в отметки, например от A до E.</translation>
    </message>
    <message>
        <source>Turns a condition round: it holds where the condition does not.</source>
        <translation>Обращает условие: выполняется там, где оно не выполнено.</translation>
    </message>
    <message>
        <source>Turns a mark into a grade. List the lines from the highest down, each with its grade, and end with the grade for those below all lines.</source>
        <translation>Переводит балл в оценку. Перечислите пороги от высшего к низшему, каждый со своей оценкой, а в конце укажите оценку для тех, кто ниже всех порогов.</translation>
    </message>
    <message>
        <source>Turns a place into points. List the points for first place, second place and so on. Later places get 0.</source>
        <translation>Переводит место в очки. Перечислите очки за первое место, второе и так далее. Остальные места получают 0.</translation>
    </message>
    <message>
        <source>Two people: tell them apart…</source>
        <translation>Два человека: разделить…</translation>
    </message>
    <message>
        <source>Type it in…</source>
        <translation>Ввести…</translation>
    </message>
    <message>
        <source>Use an earlier set-up…</source>
        <translation>Взять прежнюю настройку…</translation>
    </message>
    <message>
        <source>Use in every publication</source>
        <translation>Использовать во всех публикациях</translation>
    </message>
    <message>
        <source>Use my own Word file…</source>
        <translation>Взять свой файл Word…</translation>
    </message>
    <message>
        <source>Use the formula&apos;s value for all</source>
        <translation>Везде взять значение формулы</translation>
    </message>
    <message>
        <source>Use the formula&apos;s value for the rest</source>
        <translation>В остальных взять значение формулы</translation>
    </message>
    <message>
        <source>Use the formula&apos;s value: {value}</source>
        <translation>Взять значение формулы: {value}</translation>
    </message>
    <message>
        <source>Use the set-up of an earlier project</source>
        <translation>Взять настройки прежнего проекта</translation>
    </message>
    <message>
        <source>Use the set-up of an earlier project…</source>
        <translation>Взять настройки прежнего проекта…</translation>
    </message>
    <message>
        <source>Use the set-up of {name}</source>
        <translation>Настройки из {name}</translation>
    </message>
    <message>
        <source>Use the sheet&apos;s formulas</source>
        <translation>Взять формулы листа</translation>
    </message>
    <message>
        <source>Use the sheet&apos;s formulas…</source>
        <translation>Взять формулы листа…</translation>
    </message>
    <message>
        <source>Use the sheet&apos;s key</source>
        <translation>Взять ключ с листа</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>Использовать</translation>
    </message>
    <message>
        <source>Use these formulas</source>
        <translation>Взять эти формулы</translation>
    </message>
    <message>
        <source>Use this set-up</source>
        <translation>Применить эти настройки</translation>
    </message>
    <message>
        <source>Use “{value}”</source>
        <translation>Взять «{value}»</translation>
    </message>
    <message>
        <source>Waiting lists</source>
        <translation>Листы ожидания</translation>
    </message>
    <message>
        <source>Way of rounding</source>
        <translation>Способ округления</translation>
    </message>
    <message>
        <source>We are pleased to offer you a place in “{team}”.</source>
        <translation>Рады предложить вам место в группе «{team}».</translation>
    </message>
    <message>
        <source>We are pleased to tell you that you have been selected for “{team}”.</source>
        <translation>Рады сообщить, что вы прошли отбор и включены в состав «{team}».</translation>
    </message>
    <message>
        <source>We are sorry that we cannot offer you a place at present.</source>
        <translation>К сожалению, сейчас мы не можем предложить вам место.</translation>
    </message>
    <message>
        <source>We are sorry to tell you that you have not been selected this time.</source>
        <translation>К сожалению, в этот раз вы не прошли отбор.</translation>
    </message>
    <message>
        <source>We are writing to let you know your result.</source>
        <translation>Сообщаем вам ваш результат.</translation>
    </message>
    <message>
        <source>We confirm that you do not wish to take up a place.</source>
        <translation>Подтверждаем ваш отказ от места.</translation>
    </message>
    <message>
        <source>We confirm that you have declined your place in “{team}”.</source>
        <translation>Подтверждаем ваш отказ от места в составе «{team}».</translation>
    </message>
    <message>
        <source>We confirm that you have declined your places in {teams}.</source>
        <translation>Подтверждаем, что вы отказались от мест в командах {teams}.</translation>
    </message>
    <message>
        <source>We confirm that your entry has been withdrawn.</source>
        <translation>Подтверждаем, что ваше участие отменено.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Веб-страница</translation>
    </message>
    <message>
        <source>What a side scored in a match. Use it inside each() or members().</source>
        <translation>Сколько сторона набрала в матче. Ставится внутри each() или members().</translation>
    </message>
    <message>
        <source>What differs from last time</source>
        <translation>Что изменилось с прошлого раза</translation>
    </message>
    <message>
        <source>What do you want to do with this table?</source>
        <translation>Что вы хотите сделать с этой таблицей?</translation>
    </message>
    <message>
        <source>What is left over when the value is divided by the divisor.</source>
        <translation>Остаток от деления значения на делитель.</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Что не так</translation>
    </message>
    <message>
        <source>What the other side scored in a match. Use it inside each() or members().</source>
        <translation>Сколько набрал в матче соперник. Ставится внутри each() или members().</translation>
    </message>
    <message>
        <source>What they are</source>
        <translation>Кто в зачёте</translation>
    </message>
    <message>
        <source>What to set</source>
        <translation>Что задать</translation>
    </message>
    <message>
        <source>What you are saving needs the ending .{suffix}.</source>
        <translation>Сохраняемому файлу нужно расширение .{suffix}.</translation>
    </message>
    <message>
        <source>Where readers disagree</source>
        <translation>Где рецензенты расходятся</translation>
    </message>
    <message>
        <source>Which one</source>
        <translation>Что изменить</translation>
    </message>
    <message>
        <source>Who counted</source>
        <translation>Кто пошёл в зачёт</translation>
    </message>
    <message>
        <source>Who is in each team or class</source>
        <translation>Состав команд или классов</translation>
    </message>
    <message>
        <source>Who is read</source>
        <translation>Кого оценивают</translation>
    </message>
    <message>
        <source>Who moves</source>
        <translation>Кто смещается</translation>
    </message>
    <message>
        <source>Who reads</source>
        <translation>Кто оценивает</translation>
    </message>
    <message>
        <source>Whoever declines gives up any seat but keeps their scores, rank and band, whereas Withdraw takes them out of the ranking, which can change the results of others.</source>
        <translation>При отказе участник освобождает место в команде, но сохраняет баллы, место в зачёте и уровень, а «Снять» убирает его из зачёта, отчего могут измениться чужие результаты.</translation>
    </message>
    <message>
        <source>Whoever has no row in {table} gets blanks.</source>
        <translation>У кого нет строки в {table}, тот получает пропуски.</translation>
    </message>
    <message>
        <source>Whoever wins the tie for a seat can change the result of “{name}”.</source>
        <translation>Тот, кому из равных достанется вакансия, может изменить итоги зачёта «{name}».</translation>
    </message>
    <message>
        <source>Whoever would be short of seats is given a team that they did not choose. As many as possible have a team that they chose, and as few seats as possible are unchosen.</source>
        <translation>Кому не хватает мест, тот получает команду, которую не выбирал. Как можно больше участников получают выбранную команду, а мест не по выбору даётся как можно меньше.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Победитель</translation>
    </message>
    <message>
        <source>Winners and prize-winners</source>
        <translation>Победители и призёры</translation>
    </message>
    <message>
        <source>With a new seat: {who}.</source>
        <translation>Получают новое место в команде: {who}.</translation>
    </message>
    <message>
        <source>With a row for each reading: how much higher this reader marks, judged by the other readers of the same applicants. It is negative for a harsh reader. Take it from the mark to even the readers out.</source>
        <translation>Когда на каждую рецензию есть строка: насколько выше ставит этот рецензент, судя по другим рецензентам тех же заявителей. У строгого рецензента значение отрицательное. Вычтите его из балла, чтобы выровнять рецензентов.</translation>
    </message>
    <message>
        <source>With another rank or band: {who}.</source>
        <translation>Меняется место в зачёте или уровень: {who}.</translation>
    </message>
    <message>
        <source>With another score: {who}.</source>
        <translation>Меняются баллы: {who}.</translation>
    </message>
    <message>
        <source>With no match</source>
        <translation>Если нет совпадения</translation>
    </message>
    <message numerus="yes">
        <source>With the formulas put right, {n} ranks change.</source>
        <translation>
            <numerusform>После исправления формул меняется {n} место.</numerusform>
            <numerusform>После исправления формул меняются {n} места.</numerusform>
            <numerusform>После исправления формул меняется {n} мест.</numerusform>
        </translation>
    </message>
    <message>
        <source>Withdraw these too</source>
        <translation>Снять и эти</translation>
    </message>
    <message>
        <source>Withdrawn readings</source>
        <translation>Снятые оценки</translation>
    </message>
    <message>
        <source>Withdrawn rows</source>
        <translation>Снятые строки</translation>
    </message>
    <message>
        <source>Withdrawn, and so left out: {count}</source>
        <translation>Сняты и потому не включены: {count}</translation>
    </message>
    <message>
        <source>Withdrawn, not counted</source>
        <translation>Снято, не учтено</translation>
    </message>
    <message>
        <source>Withdrew</source>
        <translation>Сняты</translation>
    </message>
    <message>
        <source>Withdrew or declined, and so left out: {count}</source>
        <translation>Сняты или отказались и потому не включены: {count}</translation>
    </message>
    <message>
        <source>Within the top</source>
        <translation>В числе лучших</translation>
    </message>
    <message>
        <source>Within {group}</source>
        <translation>Внутри «{group}»</translation>
    </message>
    <message numerus="yes">
        <source>Within {n} steps</source>
        <translation>
            <numerusform>В пределах {n} шага</numerusform>
            <numerusform>В пределах {n} шагов</numerusform>
            <numerusform>В пределах {n} шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>Word document (DOCX)</source>
        <translation>Документ Word (DOCX)</translation>
    </message>
    <message>
        <source>Word documents</source>
        <translation>Документы Word</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>Книга</translation>
    </message>
    <message>
        <source>Worked out from</source>
        <translation>Вычисляется по</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Худшие</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Записан</translation>
    </message>
    <message>
        <source>Wrong: {questions}.</source>
        <translation>Неверно: {questions}.</translation>
    </message>
    <message>
        <source>You are on the waiting list. We will let you know if a place opens up for you.</source>
        <translation>Вы включены в резервный список. Если для вас освободится место, мы вам сообщим.</translation>
    </message>
    <message>
        <source>You edited the row {row}, which the file no longer has.</source>
        <translation>Вы изменили строку {row}, а в файле её больше нет.</translation>
    </message>
    <message>
        <source>You have been placed in {teams}.</source>
        <translation>Вы зачислены: {teams}.</translation>
    </message>
    <message>
        <source>You have been placed in “{team}”.</source>
        <translation>Сообщаем, куда вы зачислены: «{team}».</translation>
    </message>
    <message>
        <source>You have moved up to another team, and so need no place here.</source>
        <translation>Вы перешли в другую команду, поэтому место здесь вам не требуется.</translation>
    </message>
    <message>
        <source>You have no seat.</source>
        <translation>У вас нет места.</translation>
    </message>
    <message>
        <source>You have not been placed yet.</source>
        <translation>Вы пока никуда не зачислены.</translation>
    </message>
    <message numerus="yes">
        <source>You withdrew all of {who}, and the file has {n} new rows for them.</source>
        <translation>
            <numerusform>Вы сняли все строки «{who}», а в файле для них {n} новая строка.</numerusform>
            <numerusform>Вы сняли все строки «{who}», а в файле для них {n} новые строки.</numerusform>
            <numerusform>Вы сняли все строки «{who}», а в файле для них {n} новых строк.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your choice holds for every group.</source>
        <translation>Выбор действует для всех групп.</translation>
    </message>
    <message>
        <source>Your rules count, and not what {file} works out. The two may differ.</source>
        <translation>Учитываются ваши правила, а не расчёты в файле {file}. Они могут расходиться.</translation>
    </message>
    <message>
        <source>Your rules have these formulas already, and stay as they are.</source>
        <translation>Эти формулы уже есть в ваших правилах, и правила не изменятся.</translation>
    </message>
    <message>
        <source>Yours sincerely,</source>
        <translation>С уважением,</translation>
    </message>
    <message>
        <source>[{first}] and [{second}] are two ways of filling teams. Remove one.</source>
        <translation>[{first}] и [{second}] — два разных способа набора команд. Уберите один.</translation>
    </message>
    <message>
        <source>a band needs “top”, “line” or “when”. Add one of them.</source>
        <translation>уровню нужен ключ «top», «line» или «when». Добавьте один из них.</translation>
    </message>
    <message>
        <source>a chart or SmartArt</source>
        <translation>диаграмма или SmartArt</translation>
    </message>
    <message>
        <source>a column for each team</source>
        <translation>по столбцу на команду</translation>
    </message>
    <message>
        <source>a count of pages over several sections</source>
        <translation>число страниц нескольких разделов</translation>
    </message>
    <message>
        <source>a count of places</source>
        <translation>числу мест</translation>
    </message>
    <message>
        <source>a countback of the best {first} of {rest}</source>
        <translation>сравнение лучших {first} из {rest} по порядку</translation>
    </message>
    <message>
        <source>a decline has lapsed, as whoever made it is no longer in “{name}”.</source>
        <translation>отказ утратил силу, так как отказавшегося больше нет в зачёте «{name}».</translation>
    </message>
    <message>
        <source>a field must end in the paragraph where it begins. Give each paragraph its own.</source>
        <translation>поле должно заканчиваться в том же абзаце, где начинается. Сделайте для каждого абзаца своё.</translation>
    </message>
    <message>
        <source>a fixed number</source>
        <translation>постоянное число</translation>
    </message>
    <message>
        <source>a formula has no ^. For x to the power of 2, write power(x, 2).</source>
        <translation>в формулах нет знака ^. Для x в степени 2 пишите power(x, 2).</translation>
    </message>
    <message>
        <source>a line for each group</source>
        <translation>границе каждой группы</translation>
    </message>
    <message>
        <source>a line is drawn on the first sort key, and “{key}” is not a number. Give the band a count, a share or a condition instead.</source>
        <translation>граница проводится по первому ключу сортировки, а «{key}» — не число. Задайте уровню количество, долю или условие.</translation>
    </message>
    <message>
        <source>a mark to reach</source>
        <translation>нужному баллу</translation>
    </message>
    <message>
        <source>a negative number can only be raised to a whole power</source>
        <translation>отрицательное число можно возвести только в целую степень</translation>
    </message>
    <message>
        <source>a negative number has no square root</source>
        <translation>у отрицательного числа нет квадратного корня</translation>
    </message>
    <message>
        <source>a panel needs an entrant for each value of one column: that of its applicants.</source>
        <translation>чтобы указать рецензента, нужна одна запись на каждое значение одного столбца — столбца заявителей.</translation>
    </message>
    <message>
        <source>a percentage</source>
        <translation>проценты</translation>
    </message>
    <message>
        <source>a rank is never rounded. Take this key out.</source>
        <translation>место не округляется. Уберите этот ключ.</translation>
    </message>
    <message>
        <source>a score needs one of “formula”, “weights”, “rank_by” and “answers”.</source>
        <translation>у показателя должно быть одно из: «formula», «weights», «rank_by», «answers».</translation>
    </message>
    <message>
        <source>a share of the top, in %</source>
        <translation>доле лучших, в %</translation>
    </message>
    <message>
        <source>a split makes its own teams. Remove [[team]].</source>
        <translation>деление само создаёт команды. Уберите [[team]].</translation>
    </message>
    <message>
        <source>a spreadsheet takes the * or ? in “{text}” for any letters</source>
        <translation>электронная таблица понимает * или ? в «{text}» как любые буквы</translation>
    </message>
    <message>
        <source>a template may have no macros, controls or embedded files. Take them out, and save it as a plain Word Document (.docx).</source>
        <translation>в шаблоне не должно быть макросов, элементов управления и внедрённых файлов. Уберите их и сохраните его как обычный документ Word (.docx).</translation>
    </message>
    <message>
        <source>a template with {what} cannot be repeated in one document. Make a file for each.</source>
        <translation>шаблон, в котором есть {what}, нельзя повторить в одном документе. Сделайте по файлу на каждого.</translation>
    </message>
    <message>
        <source>abs(value)</source>
        <translation>abs(значение)</translation>
    </message>
    <message>
        <source>add at least one sort key, such as &quot;total desc&quot;.</source>
        <translation>добавьте хотя бы один критерий, например &quot;total desc&quot;.</translation>
    </message>
    <message>
        <source>all its decimals</source>
        <translation>все знаки</translation>
    </message>
    <message>
        <source>all of them get it</source>
        <translation>его получают все</translation>
    </message>
    <message>
        <source>all who are ranked</source>
        <translation>всех, кто в рейтинге</translation>
    </message>
    <message>
        <source>also headed</source>
        <translation>также под заголовком</translation>
    </message>
    <message>
        <source>among</source>
        <translation>среди</translation>
    </message>
    <message>
        <source>an applicant has more than {limit} readings, which is too many to even out.</source>
        <translation>у одного заявителя больше {limit} рецензий — слишком много для выравнивания.</translation>
    </message>
    <message>
        <source>and</source>
        <translation>и</translation>
    </message>
    <message>
        <source>and name each by</source>
        <translation>имя в столбце</translation>
    </message>
    <message>
        <source>and shown as</source>
        <translation>и показывать как</translation>
    </message>
    <message>
        <source>and the result is</source>
        <translation>а результат —</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>и ещё {count}</translation>
    </message>
    <message numerus="yes">
        <source>and {n} more</source>
        <translation>
            <numerusform>и ещё {n}</numerusform>
            <numerusform>и ещё {n}</numerusform>
            <numerusform>и ещё {n}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and {n} more faults</source>
        <translation>
            <numerusform>и ещё {n} ошибка</numerusform>
            <numerusform>и ещё {n} ошибки</numerusform>
            <numerusform>и ещё {n} ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and {n} more warnings like this</source>
        <translation>
            <numerusform>и ещё {n} подобное предупреждение</numerusform>
            <numerusform>и ещё {n} подобных предупреждения</numerusform>
            <numerusform>и ещё {n} подобных предупреждений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and {n} rarer answers</source>
        <translation>
            <numerusform>и ещё {n} более редкий ответ</numerusform>
            <numerusform>и ещё {n} более редких ответа</numerusform>
            <numerusform>и ещё {n} более редких ответов</numerusform>
        </translation>
    </message>
    <message>
        <source>another</source>
        <translation>соперник</translation>
    </message>
    <message>
        <source>another candidate</source>
        <translation>другой участник</translation>
    </message>
    <message>
        <source>any file</source>
        <translation>любого файла</translation>
    </message>
    <message>
        <source>as above</source>
        <translation>как указано выше</translation>
    </message>
    <message>
        <source>as in a dictionary</source>
        <translation>как в словаре</translation>
    </message>
    <message>
        <source>as in “{column}”</source>
        <translation>как в «{column}»</translation>
    </message>
    <message>
        <source>as the rules say</source>
        <translation>как в правилах</translation>
    </message>
    <message>
        <source>ask me</source>
        <translation>спросить</translation>
    </message>
    <message>
        <source>at least {count}</source>
        <translation>не менее {count}</translation>
    </message>
    <message>
        <source>at least {line}</source>
        <translation>не меньше {line}</translation>
    </message>
    <message>
        <source>at most {count}</source>
        <translation>не более {count}</translation>
    </message>
    <message>
        <source>at most {line}</source>
        <translation>не больше {line}</translation>
    </message>
    <message>
        <source>band()</source>
        <translation>band()</translation>
    </message>
    <message>
        <source>beside “sides”, name one column of results such as 2-1, or one for each side.</source>
        <translation>вместе с «sides» укажите один столбец со счётом вида 2-1 или по столбцу на сторону.</translation>
    </message>
    <message>
        <source>best_first(how many, values…)</source>
        <translation>best_first(сколько, значения…)</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>пропуск</translation>
    </message>
    <message>
        <source>blank()</source>
        <translation>blank()</translation>
    </message>
    <message>
        <source>bracketed(races…)</source>
        <translation>bracketed(гонки…)</translation>
    </message>
    <message>
        <source>by character code (Z before a)</source>
        <translation>по кодам символов (Я перед а)</translation>
    </message>
    <message>
        <source>by merit</source>
        <translation>по заслугам</translation>
    </message>
    <message>
        <source>by wishes alone</source>
        <translation>только по желаниям</translation>
    </message>
    <message>
        <source>by {what}: {steps}</source>
        <translation>по {what}: {steps}</translation>
    </message>
    <message>
        <source>by {what}: {steps}, or else {last}</source>
        <translation>по {what}: {steps}, иначе {last}</translation>
    </message>
    <message>
        <source>candidates()</source>
        <translation>candidates()</translation>
    </message>
    <message>
        <source>cannot be read: {reason}.</source>
        <translation>не удаётся прочитать: {reason}.</translation>
    </message>
    <message>
        <source>cannot be written: {reason}. Nothing was changed.</source>
        <translation>не удаётся записать: {reason}. Ничего не изменено.</translation>
    </message>
    <message>
        <source>carrying along</source>
        <translation>сохраняя</translation>
    </message>
    <message>
        <source>ceil(value)</source>
        <translation>ceil(значение)</translation>
    </message>
    <message>
        <source>cell {cell} holds “{value}”, which the rules would not read as the sheet does</source>
        <translation>в ячейке {cell} стоит «{value}», и правила прочли бы это не так, как лист</translation>
    </message>
    <message>
        <source>cell {cell} of the sheet “{sheet}” would have more text than Excel holds (32,767 characters). Shorten “{text}”, leave its column out, or use CSV.</source>
        <translation>в ячейке {cell} листа «{sheet}» будет больше текста, чем вмещает Excel (32 767 знаков). Сократите «{text}», уберите этот столбец или используйте CSV.</translation>
    </message>
    <message>
        <source>close calls are about who gets a band or a team, and these rules have neither.</source>
        <translation>спорные баллы касаются того, кто получит уровень или место в команде, а в этих правилах нет ни того, ни другого.</translation>
    </message>
    <message>
        <source>close calls are found for bands and for teams that are filled from the top, but these rules have [{way}].</source>
        <translation>спорные баллы ищутся для уровней и для команд, которые набираются сверху, а в этих правилах есть [{way}].</translation>
    </message>
    <message>
        <source>conceded()</source>
        <translation>conceded()</translation>
    </message>
    <message>
        <source>contains(text, part)</source>
        <translation>contains(текст, часть)</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>продолжение</translation>
    </message>
    <message>
        <source>count(values…)</source>
        <translation>count(значения…)</translation>
    </message>
    <message>
        <source>countback(values…, depth)</source>
        <translation>countback(значения…, глубина)</translation>
    </message>
    <message>
        <source>counted text has no header, so the rules must list its fields as [[column]].</source>
        <translation>у текста с числом участников в первой строке нет заголовка, поэтому его поля нужно перечислить в правилах как [[column]].</translation>
    </message>
    <message>
        <source>countif(values…, test)</source>
        <translation>countif(значения…, проверка)</translation>
    </message>
    <message>
        <source>counts as</source>
        <translation>считается как</translation>
    </message>
    <message>
        <source>counts as zero</source>
        <translation>считается нулём</translation>
    </message>
    <message>
        <source>date_format needs type = &quot;date&quot;.</source>
        <translation>для date_format нужно type = &quot;date&quot;.</translation>
    </message>
    <message>
        <source>dates</source>
        <translation>даты</translation>
    </message>
    <message>
        <source>decided by {key}</source>
        <translation>решает критерий {key}</translation>
    </message>
    <message>
        <source>declines have left these teams under their minimum: {teams}. Their members keep their seats. To place everyone anew, withdraw those who declined.</source>
        <translation>после отказов в этих командах меньше участников, чем нужно: {teams}. Их участники сохраняют места. Чтобы распределить всех заново, снимите отказавшихся.</translation>
    </message>
    <message>
        <source>down by {amount}</source>
        <translation>меньше на {amount}</translation>
    </message>
    <message>
        <source>down, toward zero</source>
        <translation>вниз, к нулю</translation>
    </message>
    <message>
        <source>draw lots</source>
        <translation>бросить жребий</translation>
    </message>
    <message>
        <source>each of its cells reads a different row that is not its own, as in a running total, or where a $ is missing</source>
        <translation>каждая ячейка ссылается на другую, не свою строку, как в нарастающем итоге или при пропущенном знаке $</translation>
    </message>
    <message>
        <source>each of {names}</source>
        <translation>каждый из столбцов {names}</translation>
    </message>
    <message>
        <source>each() and members() belong in a standing that is drawn from another.</source>
        <translation>each() и members() допустимы в зачёте, построенном по другому.</translation>
    </message>
    <message>
        <source>each() can only stand in a function of several values, as in sum(each(x)).</source>
        <translation>each() может стоять только в функции нескольких значений, как в sum(each(x)).</translation>
    </message>
    <message>
        <source>each(value, condition)</source>
        <translation>each(значение, условие)</translation>
    </message>
    <message>
        <source>empty cells</source>
        <translation>пустые ячейки</translation>
    </message>
    <message>
        <source>en</source>
        <translation>ru</translation>
    </message>
    <message>
        <source>endnotes</source>
        <translation>концевые сноски</translation>
    </message>
    <message>
        <source>entrants()</source>
        <translation>entrants()</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>равно</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>без условий</translation>
    </message>
    <message numerus="yes">
        <source>fewer than {n} seats for {who}.</source>
        <translation>
            <numerusform>меньше {n} места: {who}.</numerusform>
            <numerusform>меньше {n} мест: {who}.</numerusform>
            <numerusform>меньше {n} мест: {who}.</numerusform>
        </translation>
    </message>
    <message>
        <source>file {number}</source>
        <translation>файле {number}</translation>
    </message>
    <message>
        <source>finding every close call would take too long: these rules need a new ranking for each value that is tried, and that comes to over {limit} candidates in all. Try fewer steps, or fewer candidates.</source>
        <translation>поиск всех спорных баллов занял бы слишком много времени: при этих правилах для каждого пробного значения нужен новый рейтинг, а всего это больше {limit} участников. Уменьшите число шагов или участников.</translation>
    </message>
    <message>
        <source>floor(value)</source>
        <translation>floor(значение)</translation>
    </message>
    <message>
        <source>for a figure of some candidates, use group_sum(), group_count() or group_mean() in a score with “within” and “among”, or each() and members() in a standing.</source>
        <translation>для итога по части участников используйте group_sum(), group_count() или group_mean() в показателе с «within» и «among» либо each() и members() в зачёте.</translation>
    </message>
    <message>
        <source>formulas can be taken only from a sheet that has a row for each candidate.</source>
        <translation>формулы можно взять только с листа, где у каждого участника своя строка.</translation>
    </message>
    <message>
        <source>formulas can be taken only from an XLSX or ODS workbook. If this file has any, save it as one of these.</source>
        <translation>формулы можно взять только из книги XLSX или ODS. Если в этом файле они есть, сохраните его в одном из этих форматов.</translation>
    </message>
    <message>
        <source>formulas cannot be taken from lists that stand side by side. Give each list a sheet of its own.</source>
        <translation>из списков, стоящих рядом, формулы взять нельзя. Поместите каждый список на отдельный лист.</translation>
    </message>
    <message>
        <source>from {least} to {most}</source>
        <translation>от {least} до {most}</translation>
    </message>
    <message>
        <source>from “{name}”</source>
        <translation>из «{name}»</translation>
    </message>
    <message>
        <source>gets</source>
        <translation>даёт</translation>
    </message>
    <message>
        <source>give either the “columns” of choices, or grid = true.</source>
        <translation>укажите либо «columns» с выборами, либо grid = true.</translation>
    </message>
    <message>
        <source>give either “candidate” or “team”.</source>
        <translation>задайте либо «candidate», либо «team».</translation>
    </message>
    <message>
        <source>give the teams&apos; names, or a number up to {limit}.</source>
        <translation>укажите названия команд или число до {limit}.</translation>
    </message>
    <message>
        <source>go to those who are short</source>
        <translation>отдать тем, кому не хватило</translation>
    </message>
    <message>
        <source>group_count(value)</source>
        <translation>group_count(значение)</translation>
    </message>
    <message>
        <source>group_max(value)</source>
        <translation>group_max(значение)</translation>
    </message>
    <message>
        <source>group_mean(value)</source>
        <translation>group_mean(значение)</translation>
    </message>
    <message>
        <source>group_median(value)</source>
        <translation>group_median(значение)</translation>
    </message>
    <message>
        <source>group_min(value)</source>
        <translation>group_min(значение)</translation>
    </message>
    <message>
        <source>group_stdev(value)</source>
        <translation>group_stdev(значение)</translation>
    </message>
    <message>
        <source>group_sum(value)</source>
        <translation>group_sum(значение)</translation>
    </message>
    <message>
        <source>harsher</source>
        <translation>строже</translation>
    </message>
    <message>
        <source>head_to_head() belongs in the order of a standing with “sides”.</source>
        <translation>head_to_head() допустим в order зачёта с «sides».</translation>
    </message>
    <message>
        <source>head_to_head(scores…)</source>
        <translation>head_to_head(баллы…)</translation>
    </message>
    <message>
        <source>higher: no change</source>
        <translation>больше: без изменений</translation>
    </message>
    <message>
        <source>highest first</source>
        <translation>по убыванию</translation>
    </message>
    <message>
        <source>how many are given of {all}</source>
        <translation>сколько заполнено из {all}</translation>
    </message>
    <message>
        <source>how many are in brackets of {all}</source>
        <translation>число результатов в скобках среди {all}</translation>
    </message>
    <message>
        <source>how many of the group have {first}</source>
        <translation>у скольких в группе есть {first}</translation>
    </message>
    <message>
        <source>how much higher the reader marks than the other readers of the same applicants</source>
        <translation>то, насколько выше рецензент ставит баллы, чем другие рецензенты тех же заявителей</translation>
    </message>
    <message>
        <source>if</source>
        <translation>если</translation>
    </message>
    <message>
        <source>if(condition, then, otherwise)</source>
        <translation>if(условие, если да, если нет)</translation>
    </message>
    <message>
        <source>ifs(condition, value, …, otherwise)</source>
        <translation>ifs(условие, значение, …, иначе)</translation>
    </message>
    <message>
        <source>in the endnotes</source>
        <translation>в концевых сносках</translation>
    </message>
    <message>
        <source>in the footer</source>
        <translation>в нижнем колонтитуле</translation>
    </message>
    <message>
        <source>in the footnotes</source>
        <translation>в сносках</translation>
    </message>
    <message>
        <source>in the header</source>
        <translation>в верхнем колонтитуле</translation>
    </message>
    <message>
        <source>in the text</source>
        <translation>в тексте</translation>
    </message>
    <message>
        <source>is</source>
        <translation>равно</translation>
    </message>
    <message>
        <source>is a fault</source>
        <translation>считается ошибкой</translation>
    </message>
    <message>
        <source>is a rank</source>
        <translation>— это место</translation>
    </message>
    <message>
        <source>is a rank in the order of this standing</source>
        <translation>— место по порядку этого зачёта</translation>
    </message>
    <message>
        <source>is a weighted percentage of</source>
        <translation>— взвешенный процент от</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>больше</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>не меньше</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>не больше</translation>
    </message>
    <message>
        <source>is awarded to</source>
        <translation>награждается</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>меньше</translation>
    </message>
    <message>
        <source>is blank</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>is filled in</source>
        <translation>заполнено</translation>
    </message>
    <message>
        <source>is left out</source>
        <translation>не учитывается</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>не равно</translation>
    </message>
    <message>
        <source>isblank(value)</source>
        <translation>isblank(значение)</translation>
    </message>
    <message>
        <source>it asks which of two texts comes first</source>
        <translation>она выясняет, какой из двух текстов идёт раньше</translation>
    </message>
    <message>
        <source>it builds a range from other ranges or formulas</source>
        <translation>формула составляет диапазон из других диапазонов или формул</translation>
    </message>
    <message>
        <source>it could be the answer key</source>
        <translation>это может быть ключ к тесту</translation>
    </message>
    <message>
        <source>it divides by zero</source>
        <translation>в ней есть деление на ноль</translation>
    </message>
    <message>
        <source>it gives the correct answers</source>
        <translation>в ней правильные ответы</translation>
    </message>
    <message>
        <source>it has no line for this group</source>
        <translation>для этой группы нет границы</translation>
    </message>
    <message>
        <source>it has no line for this group yet</source>
        <translation>для этой группы ещё нет границы</translation>
    </message>
    <message>
        <source>it has too many digits to stay unrounded</source>
        <translation>в ней слишком много цифр, чтобы оставить её без округления</translation>
    </message>
    <message>
        <source>it holds for nobody</source>
        <translation>это не выполняется ни для кого</translation>
    </message>
    <message>
        <source>it is a fault</source>
        <translation>это ошибка</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>это папка</translation>
    </message>
    <message>
        <source>it is above the maximum, {limit}. {how}</source>
        <translation>это больше максимума ({limit}). {how}</translation>
    </message>
    <message>
        <source>it is an array formula, which fills several cells at once</source>
        <translation>это формула массива, которая заполняет сразу несколько ячеек</translation>
    </message>
    <message>
        <source>it is below the minimum, {limit}. {how}</source>
        <translation>это меньше минимума ({limit}). {how}</translation>
    </message>
    <message>
        <source>it is empty, so nothing can be looked up in {table}.</source>
        <translation>ячейка пуста, поэтому в {table} нечего искать.</translation>
    </message>
    <message>
        <source>it is given group by group, so the ranking must be in groups by exactly one column.</source>
        <translation>значение задано по группам, поэтому группы должны определяться ровно одним столбцом.</translation>
    </message>
    <message>
        <source>it is hidden in the sheet</source>
        <translation>она скрыта на листе</translation>
    </message>
    <message>
        <source>it is not so that {first}</source>
        <translation>неверно, что {first}</translation>
    </message>
    <message>
        <source>it is too long, or too deeply nested</source>
        <translation>формула слишком длинная или слишком глубоко вложена</translation>
    </message>
    <message>
        <source>it joins texts with &amp;</source>
        <translation>она склеивает тексты знаком &amp;</translation>
    </message>
    <message>
        <source>it mixes numbers and text</source>
        <translation>она смешивает числа и текст</translation>
    </message>
    <message>
        <source>it must be a whole number.</source>
        <translation>нужно целое число.</translation>
    </message>
    <message>
        <source>it needs a reason.</source>
        <translation>нужна причина.</translation>
    </message>
    <message>
        <source>it numbers the columns</source>
        <translation>она нумерует столбцы</translation>
    </message>
    <message>
        <source>it reads a range that runs through several sheets</source>
        <translation>формула ссылается на диапазон, проходящий через несколько листов</translation>
    </message>
    <message>
        <source>it reads another file</source>
        <translation>формула ссылается на другой файл</translation>
    </message>
    <message>
        <source>it reads the column “{name}”, which was removed</source>
        <translation>формула ссылается на удалённый столбец «{name}»</translation>
    </message>
    <message>
        <source>it reads the error {error}</source>
        <translation>она читает ошибку {error}</translation>
    </message>
    <message>
        <source>it reads {cells}, which is neither the candidate&apos;s own row nor a whole column</source>
        <translation>она читает {cells}, а это не строка самого участника и не весь столбец</translation>
    </message>
    <message>
        <source>it refers to cells that were deleted (#REF!)</source>
        <translation>формула ссылается на удалённые ячейки (#REF!)</translation>
    </message>
    <message>
        <source>it repeats the header</source>
        <translation>она повторяет шапку</translation>
    </message>
    <message>
        <source>it repeats the title</source>
        <translation>она повторяет заголовок</translation>
    </message>
    <message>
        <source>it works with a whole list where one value belongs</source>
        <translation>она берёт целый список там, где нужно одно значение</translation>
    </message>
    <message>
        <source>its condition</source>
        <translation>своему условию</translation>
    </message>
    <message>
        <source>its day and month are in another order than the column&apos;s. Retype it, or set date_format.</source>
        <translation>день и месяц стоят не в том порядке, что в столбце. Введите дату заново или задайте date_format.</translation>
    </message>
    <message>
        <source>its decimal mark is not the column&apos;s. Retype it, or check decimal_mark in the rules.</source>
        <translation>десятичный знак не тот, что в столбце. Введите число заново или проверьте decimal_mark в правилах.</translation>
    </message>
    <message>
        <source>its range ends at each candidate&apos;s own row, so the order of the rows counts</source>
        <translation>диапазон кончается на строке самого участника, поэтому результат зависит от порядка строк</translation>
    </message>
    <message>
        <source>its rule cannot be used ({fault})</source>
        <translation>её правило нельзя применить ({fault})</translation>
    </message>
    <message>
        <source>its scale is not sorted, so the sheet&apos;s answers are a matter of luck</source>
        <translation>её шкала не упорядочена, поэтому ответы листа случайны</translation>
    </message>
    <message>
        <source>its unit or denominator is not that of the other cells. Write them all alike.</source>
        <translation>единица или знаменатель не такие, как в других ячейках. Запишите все одинаково.</translation>
    </message>
    <message>
        <source>its {function} searches a list of records elsewhere</source>
        <translation>её {function} ищет в списке записей в другом месте</translation>
    </message>
    <message>
        <source>last_first(values…)</source>
        <translation>last_first(значения…)</translation>
    </message>
    <message>
        <source>leaves the candidate unranked</source>
        <translation>оставляет вне рейтинга</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>не учитывается</translation>
    </message>
    <message>
        <source>left out, wherever a formula does not say otherwise</source>
        <translation>не учитывается, если в формуле не сказано иное</translation>
    </message>
    <message>
        <source>leniency(mark, reader, applicant)</source>
        <translation>leniency(балл, рецензент, заявитель)</translation>
    </message>
    <message>
        <source>level on every sort key</source>
        <translation>равенство по всем критериям</translation>
    </message>
    <message>
        <source>level on {keys}, then {difference}</source>
        <translation>равенство по {keys}, затем {difference}</translation>
    </message>
    <message>
        <source>lot(seed)</source>
        <translation>lot(код жеребьёвки)</translation>
    </message>
    <message>
        <source>lower: no change</source>
        <translation>меньше: без изменений</translation>
    </message>
    <message>
        <source>lowest first</source>
        <translation>по возрастанию</translation>
    </message>
    <message>
        <source>marks the questions {range}</source>
        <translation>проверяет вопросы {range}</translation>
    </message>
    <message numerus="yes">
        <source>marks {n} questions</source>
        <translation>
            <numerusform>проверяет {n} вопрос</numerusform>
            <numerusform>проверяет {n} вопроса</numerusform>
            <numerusform>проверяет {n} вопросов</numerusform>
        </translation>
    </message>
    <message>
        <source>max(values…)</source>
        <translation>max(значения…)</translation>
    </message>
    <message>
        <source>mean(values…)</source>
        <translation>mean(значения…)</translation>
    </message>
    <message>
        <source>median(values…)</source>
        <translation>median(значения…)</translation>
    </message>
    <message>
        <source>member</source>
        <translation>участника</translation>
    </message>
    <message>
        <source>members(condition)</source>
        <translation>members(условие)</translation>
    </message>
    <message>
        <source>min is above max.</source>
        <translation>min больше max.</translation>
    </message>
    <message>
        <source>min(values…)</source>
        <translation>min(значения…)</translation>
    </message>
    <message>
        <source>mod(value, divisor)</source>
        <translation>mod(значение, делитель)</translation>
    </message>
    <message>
        <source>more lenient</source>
        <translation>мягче</translation>
    </message>
    <message>
        <source>more seats are reserved than the team has.</source>
        <translation>зарезервировано больше мест, чем есть в команде.</translation>
    </message>
    <message>
        <source>must be a count of places such as 3, or a share from &quot;0%&quot; to &quot;100%&quot;.</source>
        <translation>должно быть числом мест, например 3, или долей от &quot;0%&quot; до &quot;100%&quot;.</translation>
    </message>
    <message>
        <source>must be a list of tables, written as [[{key}]].</source>
        <translation>нужен список таблиц в виде [[{key}]].</translation>
    </message>
    <message>
        <source>must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>нужен список текстов, например [&quot;a&quot;, &quot;b&quot;].</translation>
    </message>
    <message>
        <source>must be a number of at most {limit} digits.</source>
        <translation>нужно число, в котором цифр не более {limit}.</translation>
    </message>
    <message>
        <source>must be a number such as 46, a time such as &quot;4:30&quot;, or a percentage (&quot;85%&quot;).</source>
        <translation>должно быть числом, например 46, временем, например &quot;4:30&quot;, или процентом (&quot;85%&quot;).</translation>
    </message>
    <message>
        <source>must be a table, written as [{key}].</source>
        <translation>нужна таблица в виде [{key}].</translation>
    </message>
    <message>
        <source>must be a whole number from {least} to {most}.</source>
        <translation>нужно целое число от {least} до {most}.</translation>
    </message>
    <message>
        <source>must be a whole number. Only a team that is filled from the top can take its seats from a column.</source>
        <translation>должно быть целым числом. Брать число мест из столбца может только команда, которая набирается с верха зачёта.</translation>
    </message>
    <message>
        <source>must be above 0.</source>
        <translation>должно быть больше 0.</translation>
    </message>
    <message>
        <source>must be one of {choices}.</source>
        <translation>нужно одно из значений: {choices}.</translation>
    </message>
    <message>
        <source>must be text, in quotes.</source>
        <translation>нужен текст в кавычках.</translation>
    </message>
    <message>
        <source>must be true or false.</source>
        <translation>должно быть true или false.</translation>
    </message>
    <message>
        <source>must have a day, a month and a year, as %d/%m/%Y has.</source>
        <translation>нужны день, месяц и год, как в %d/%m/%Y.</translation>
    </message>
    <message>
        <source>must not be below 0.</source>
        <translation>не может быть меньше 0.</translation>
    </message>
    <message>
        <source>must not be empty.</source>
        <translation>значение не должно быть пустым.</translation>
    </message>
    <message>
        <source>must not be more than the decimals that the score is rounded to.</source>
        <translation>не может быть больше числа знаков, до которого округляется балл.</translation>
    </message>
    <message>
        <source>name the teams that share these seats.</source>
        <translation>назовите команды, у которых эти места общие.</translation>
    </message>
    <message>
        <source>name the two columns that hold the sides.</source>
        <translation>укажите два столбца со сторонами.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>нет ответа</translation>
    </message>
    <message>
        <source>no built-in rule fits this header. Name the rules with --rules.</source>
        <translation>к этому заголовку не подходят никакие встроенные правила. Укажите правила через --rules.</translation>
    </message>
    <message>
        <source>no choice of candidates meets the quotas of {team}. Relax a quota, or check the cells that it counts.</source>
        <translation>никакой состав не отвечает квотам команды {team}. Смягчите квоту или проверьте ячейки, которые она учитывает.</translation>
    </message>
    <message>
        <source>no column has a formula in most of the candidates&apos; rows.</source>
        <translation>нет столбца, в котором у большинства участников стоит формула.</translation>
    </message>
    <message>
        <source>no file is called “{name}”. {hint}</source>
        <translation>нет файла с именем «{name}». {hint}</translation>
    </message>
    <message>
        <source>no file or sheet is called “{name}”. Add the look-up table. {hint}</source>
        <translation>нет файла или листа «{name}». Добавьте справочник. {hint}</translation>
    </message>
    <message>
        <source>no one formula is in more than half of its cells</source>
        <translation>ни одна формула не стоит более чем в половине ячеек</translation>
    </message>
    <message>
        <source>no row can be read. Check the quotes in the first line.</source>
        <translation>не удаётся прочитать ни одной строки. Проверьте кавычки в первой строке.</translation>
    </message>
    <message>
        <source>no row of {table} matches.</source>
        <translation>в {table} нет подходящей строки.</translation>
    </message>
    <message>
        <source>no seat for {who}.</source>
        <translation>без места: {who}.</translation>
    </message>
    <message>
        <source>no slot</source>
        <translation>без времени</translation>
    </message>
    <message>
        <source>no. {number}</source>
        <translation>№ {number}</translation>
    </message>
    <message>
        <source>nobody is called “{name}”, so this wish is left out. {hint}</source>
        <translation>никого не зовут «{name}», поэтому пожелание пропущено. {hint}</translation>
    </message>
    <message>
        <source>nobody meets this condition.</source>
        <translation>этому условию никто не отвечает.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>none of them gets it</source>
        <translation>его не получает никто из них</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>вне выбора</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>не указано</translation>
    </message>
    <message>
        <source>not(condition)</source>
        <translation>not(условие)</translation>
    </message>
    <message>
        <source>nothing in its list matches</source>
        <translation>в её списке нет совпадения</translation>
    </message>
    <message>
        <source>nothing in its table can match</source>
        <translation>в её таблице ничто не может совпасть</translation>
    </message>
    <message>
        <source>nothing says what “{name}” is out of: give the column a max</source>
        <translation>неизвестен максимум «{name}»: задайте столбцу max</translation>
    </message>
    <message>
        <source>nothing was written, as --strict treats a warning as a fault.</source>
        <translation>ничего не записано, так как с --strict предупреждение считается ошибкой.</translation>
    </message>
    <message>
        <source>numbered 1, 2, 3…</source>
        <translation>с номерами 1, 2, 3…</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>числа</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>один столбец</translation>
    </message>
    <message>
        <source>one document may hold {count} copies and {size} MiB of text. Make a file for each.</source>
        <translation>в одном документе может быть до {count} экземпляров и до {size} МиБ текста. Сделайте по файлу на каждого.</translation>
    </message>
    <message>
        <source>only a band with “top” can have a tie across its last place.</source>
        <translation>равенство на последнем месте бывает только у уровня с «top».</translation>
    </message>
    <message>
        <source>only a cell of the roster&apos;s own standing can be varied.</source>
        <translation>менять можно только ячейку в зачёте самого списка.</translation>
    </message>
    <message>
        <source>only a number column can have min and max.</source>
        <translation>min и max могут быть только у числового столбца.</translation>
    </message>
    <message>
        <source>only one of the roster&apos;s own scores with a formula can have this.</source>
        <translation>это возможно только для балла самого списка, заданного формулой.</translation>
    </message>
    <message>
        <source>only one project can be opened at a time.</source>
        <translation>за раз можно открыть только один проект.</translation>
    </message>
    <message>
        <source>only where it is shown</source>
        <translation>только при показе</translation>
    </message>
    <message>
        <source>opponent(score)</source>
        <translation>opponent(балл)</translation>
    </message>
    <message>
        <source>or</source>
        <translation>или</translation>
    </message>
    <message>
        <source>or a grid with a column for each team</source>
        <translation>или сетка со столбцом на команду</translation>
    </message>
    <message>
        <source>or else {last}</source>
        <translation>иначе {last}</translation>
    </message>
    <message>
        <source>otherwise {outcome}</source>
        <translation>в остальных случаях {outcome}</translation>
    </message>
    <message>
        <source>out of</source>
        <translation>из</translation>
    </message>
    <message>
        <source>per</source>
        <translation>на</translation>
    </message>
    <message>
        <source>percent() takes a column.</source>
        <translation>percent() принимает столбец.</translation>
    </message>
    <message>
        <source>percent(column)</source>
        <translation>percent(столбец)</translation>
    </message>
    <message>
        <source>permission is denied, or another program has it open</source>
        <translation>нет прав доступа или файл открыт в другой программе</translation>
    </message>
    <message>
        <source>place {place} is outside {places}</source>
        <translation>место {place} не входит в {places}</translation>
    </message>
    <message>
        <source>place {place} is within {places}</source>
        <translation>место {place} входит в {places}</translation>
    </message>
    <message>
        <source>points conceded</source>
        <translation>пропущенные очки</translation>
    </message>
    <message>
        <source>points scored</source>
        <translation>набранные очки</translation>
    </message>
    <message>
        <source>points_for(place, points…)</source>
        <translation>points_for(место, очки…)</translation>
    </message>
    <message>
        <source>rank()</source>
        <translation>rank()</translation>
    </message>
    <message>
        <source>rank() takes nothing. For a rank by some figure, make a score with rank_by, or choose “Rank within” in its column&apos;s header.</source>
        <translation>rank() не принимает аргументов. Для места по какому-то числу создайте показатель с rank_by или выберите «Места внутри» в заголовке столбца.</translation>
    </message>
    <message>
        <source>round(value, decimals)</source>
        <translation>round(значение, знаков)</translation>
    </message>
    <message>
        <source>row()</source>
        <translation>row()</translation>
    </message>
    <message>
        <source>say which table line {line} is in, as in {example}. The tables are: {names}.</source>
        <translation>укажите, в какой таблице строка {line}, например {example}. Таблицы: {names}.</translation>
    </message>
    <message>
        <source>scored()</source>
        <translation>scored()</translation>
    </message>
    <message>
        <source>several built-in rules fit: {names}. Name one with --rules.</source>
        <translation>подходят разные встроенные правила: {names}. Укажите нужные через --rules.</translation>
    </message>
    <message>
        <source>several sheets could be the look-up table: {sheets}. Name one as its “file”.</source>
        <translation>справочником могут быть несколько листов: {sheets}. Укажите один из них в «file».</translation>
    </message>
    <message>
        <source>several sheets have formula columns: {sheets}. Choose one (--sheet), or take them all (--all-sheets).</source>
        <translation>столбцы с формулами есть на нескольких листах: {sheets}. Выберите один (--sheet) или возьмите все (--all-sheets).</translation>
    </message>
    <message>
        <source>sheet&apos;s</source>
        <translation>из листа</translation>
    </message>
    <message>
        <source>stay empty</source>
        <translation>оставить пустыми</translation>
    </message>
    <message>
        <source>step() ends with the value below all lines, as in step(x, 90, &apos;A&apos;, &apos;B&apos;).</source>
        <translation>step() заканчивается значением для тех, кто ниже всех порогов, как в step(x, 90, &apos;A&apos;, &apos;B&apos;).</translation>
    </message>
    <message>
        <source>step(value, line, grade, …, lowest grade)</source>
        <translation>step(значение, порог, оценка, …, низшая оценка)</translation>
    </message>
    <message numerus="yes">
        <source>steps</source>
        <translation>
            <numerusform>шага</numerusform>
            <numerusform>шагов</numerusform>
            <numerusform>шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>sub_panel_leniency(mark, reader, applicant)</source>
        <translation>sub_panel_leniency(балл, рецензент, заявитель)</translation>
    </message>
    <message>
        <source>sum(values…)</source>
        <translation>sum(значения…)</translation>
    </message>
    <message>
        <source>sum_highest(how many, values…)</source>
        <translation>sum_highest(сколько, значения…)</translation>
    </message>
    <message>
        <source>sum_lowest(how many, values…)</source>
        <translation>sum_lowest(сколько, значения…)</translation>
    </message>
    <message>
        <source>take all</source>
        <translation>взять всех</translation>
    </message>
    <message>
        <source>take none</source>
        <translation>не брать никого</translation>
    </message>
    <message>
        <source>taking those where</source>
        <translation>беря тех, у кого</translation>
    </message>
    <message>
        <source>team</source>
        <translation>команду</translation>
    </message>
    <message>
        <source>team()</source>
        <translation>team()</translation>
    </message>
    <message>
        <source>teams of equal size cannot keep all of these: {rules}. Drop one, or change the number of teams.</source>
        <translation>в командах равного размера нельзя соблюсти всё это: {rules}. Уберите что-то одно или измените число команд.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>that name teams</source>
        <translation>с названиями команд</translation>
    </message>
    <message>
        <source>that number each team</source>
        <translation>с номером для каждой команды</translation>
    </message>
    <message>
        <source>the address of the link “{address}” cannot be filled.</source>
        <translation>адрес ссылки «{address}» нельзя заполнить.</translation>
    </message>
    <message>
        <source>the band</source>
        <translation>категория</translation>
    </message>
    <message>
        <source>the candidate above</source>
        <translation>предыдущий участник</translation>
    </message>
    <message>
        <source>the candidate below</source>
        <translation>следующий участник</translation>
    </message>
    <message>
        <source>the candidate&apos;s group</source>
        <translation>группы участника</translation>
    </message>
    <message>
        <source>the cell is blank, so it is not known whether the condition is met. Fill it in, or say what is meant with isblank().</source>
        <translation>в ячейке пропуск, поэтому неизвестно, выполнено ли условие. Заполните её или уточните условие с помощью isblank().</translation>
    </message>
    <message>
        <source>the cell is empty, but a match needs both its sides.</source>
        <translation>ячейка пуста, а матчу нужны обе стороны.</translation>
    </message>
    <message>
        <source>the cell is empty, but evening out the readers needs it. Fill it in.</source>
        <translation>ячейка пуста, но нужна для выравнивания рецензентов. Заполните её.</translation>
    </message>
    <message>
        <source>the cell is empty, but the rules group by it. Fill it in.</source>
        <translation>ячейка пуста, но по ней правила делят участников на группы. Заполните её.</translation>
    </message>
    <message>
        <source>the cell is empty, but “{name}” has an entrant for each of its values. Fill it in.</source>
        <translation>ячейка пуста, а в «{name}» по строке на каждое её значение. Заполните её.</translation>
    </message>
    <message>
        <source>the cell is empty, but “{team}” has a quota on it. Fill it in.</source>
        <translation>ячейка пуста, но от неё зависит квота команды «{team}». Заполните её.</translation>
    </message>
    <message>
        <source>the cell is empty, so the candidate sorts last on it.</source>
        <translation>ячейка пуста, поэтому по этому критерию участник идёт последним.</translation>
    </message>
    <message>
        <source>the cells stay blank</source>
        <translation>остаются пропуски</translation>
    </message>
    <message>
        <source>the change to “{name}” does not fit just one version of the test. Take it back, or name its file.</source>
        <translation>изменение в «{name}» не относится ровно к одному варианту теста. Отмените его или укажите его файл.</translation>
    </message>
    <message>
        <source>the column does not show which part is the day. Set its date_format, such as %d/%m/%Y.</source>
        <translation>по столбцу непонятно, какая часть даты — день. Задайте для него date_format, например %d/%m/%Y.</translation>
    </message>
    <message>
        <source>the column holds numbers.</source>
        <translation>в столбце числа.</translation>
    </message>
    <message>
        <source>the count in sum_highest() or sum_lowest() is not whole</source>
        <translation>количество в sum_highest() или sum_lowest() не целое</translation>
    </message>
    <message>
        <source>the count in trimmed_mean() is not a whole number from 0</source>
        <translation>число в trimmed_mean() не целое от 0</translation>
    </message>
    <message>
        <source>the count in {name}() must be a whole number above 0.</source>
        <translation>количество в {name}() должно быть целым числом больше 0.</translation>
    </message>
    <message>
        <source>the count is {count}, but no candidates follow.</source>
        <translation>указано количество {count}, но далее нет участников.</translation>
    </message>
    <message numerus="yes">
        <source>the count is {count}, but {n} lines follow. Correct the count or the list.</source>
        <translation>
            <numerusform>указано количество {count}, но далее идёт {n} строка. Исправьте количество или список.</numerusform>
            <numerusform>указано количество {count}, но далее идут {n} строки. Исправьте количество или список.</numerusform>
            <numerusform>указано количество {count}, но далее идут {n} строк. Исправьте количество или список.</numerusform>
        </translation>
    </message>
    <message>
        <source>the decision for “{team}” has lapsed, as the tie that it settled has changed or gone.</source>
        <translation>решение по команде «{team}» утратило силу, так как разрешённое им равенство изменилось или исчезло.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>диск заполнен</translation>
    </message>
    <message>
        <source>the disk is full, or the folder is read-only</source>
        <translation>диск заполнен или папка доступна только для чтения</translation>
    </message>
    <message>
        <source>the file has no candidates.</source>
        <translation>в файле нет участников.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>файл пуст.</translation>
    </message>
    <message>
        <source>the file says {given}, but the rules give {score}, which is used.</source>
        <translation>в файле указано {given}, но по правилам выходит {score}; взято значение по правилам.</translation>
    </message>
    <message>
        <source>the files do not agree on which columns stand in {first}:{last}. List them one by one.</source>
        <translation>в разных файлах в диапазон {first}:{last} входят разные столбцы. Перечислите их по одному.</translation>
    </message>
    <message>
        <source>the files have different keys, so each needs its own to every question, which “{table}” lacks. Add it, or open each version by itself.</source>
        <translation>в файлах разные ключи, поэтому каждому нужен свой ключ ко всем вопросам, а в «{table}» его нет. Добавьте его или откройте каждый вариант отдельно.</translation>
    </message>
    <message>
        <source>the formula cannot be read from “{rest}” on. Write names with spaces as [Round 1], text as &apos;yes&apos;, and decimals with a point.</source>
        <translation>не удаётся прочитать формулу начиная с «{rest}». Пишите названия с пробелами как [Тур 1], текст как &apos;да&apos;, а дроби — через точку.</translation>
    </message>
    <message>
        <source>the formula in {cell} has a broken reference (#REF!), as cells that it read were deleted. Mend it in the workbook.</source>
        <translation>в формуле в {cell} нарушена ссылка (#REF!): ячейки, которые она читала, удалены. Исправьте её в книге.</translation>
    </message>
    <message>
        <source>the formula in {cell} is circular: {chain}. Mend it in the workbook.</source>
        <translation>формула в {cell} циклическая: {chain}. Исправьте её в книге.</translation>
    </message>
    <message>
        <source>the formula in {cell} is not adopted, and the column keeps its values: {cause}.</source>
        <translation>формула в {cell} не перенята, и столбец сохраняет свои значения: {cause}.</translation>
    </message>
    <message>
        <source>the formula “{formula}” has a bracket too many. In a name, write ] twice, as in [Quiz [10]] final].</source>
        <translation>в формуле «{formula}» лишняя скобка. В имени пишите ] дважды, как в [Quiz [10]] final].</translation>
    </message>
    <message>
        <source>the formula “{formula}” is not complete.</source>
        <translation>формула «{formula}» не закончена.</translation>
    </message>
    <message>
        <source>the full years from {first} to {second}</source>
        <translation>полных лет от {first} до {second}</translation>
    </message>
    <message>
        <source>the group&apos;s deviation of {first}</source>
        <translation>отклонение {first} в группе</translation>
    </message>
    <message>
        <source>the group&apos;s mean inside it has too many digits. Make that mean a score of its own</source>
        <translation>в среднем по группе внутри неё слишком много цифр. Вынесите это среднее в отдельный балл</translation>
    </message>
    <message>
        <source>the groups cannot depend on “{name}”, which needs them.</source>
        <translation>группы не могут зависеть от «{name}», которому они нужны.</translation>
    </message>
    <message>
        <source>the highest of {all}</source>
        <translation>наибольшее из {all}</translation>
    </message>
    <message>
        <source>the key * gives everyone the marks for “{name}”, though * is also an answer there. If it is the right one, write it as \*.</source>
        <translation>ключ * даёт баллы за «{name}» всем, хотя * встречается там и как ответ. Если он верный, запишите его как \*.</translation>
    </message>
    <message>
        <source>the key is empty. Fill it in, so that the candidate can be told apart.</source>
        <translation>ключ пуст. Заполните его, чтобы участника можно было отличить от других.</translation>
    </message>
    <message>
        <source>the key “{key}” is missing. Add it.</source>
        <translation>не хватает ключа «{key}». Добавьте его.</translation>
    </message>
    <message numerus="yes">
        <source>the line has {n} fields instead of {width}: {names}.</source>
        <translation>
            <numerusform>в строке {n} поле вместо {width}: {names}.</numerusform>
            <numerusform>в строке {n} поля вместо {width}: {names}.</numerusform>
            <numerusform>в строке {n} полей вместо {width}: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>the line {line} is a percentage, but “{key}” is not. Write it as a plain number.</source>
        <translation>граница {line} задана в процентах, а «{key}» — нет. Запишите её обычным числом.</translation>
    </message>
    <message>
        <source>the lines in step() do not descend</source>
        <translation>пороги в step() не убывают</translation>
    </message>
    <message>
        <source>the lines in step() must descend, as in step(x, 90, &apos;A&apos;, 80, &apos;B&apos;, &apos;C&apos;).</source>
        <translation>пороги в step() должны убывать, как в step(x, 90, &apos;A&apos;, 80, &apos;B&apos;, &apos;C&apos;).</translation>
    </message>
    <message>
        <source>the look-up table is file {number}. Add that file.</source>
        <translation>справочник — это файл {number}. Добавьте этот файл.</translation>
    </message>
    <message>
        <source>the lowest of {all}</source>
        <translation>наименьшее из {all}</translation>
    </message>
    <message>
        <source>the mark could start decimals or split thousands. Set decimal_mark to &quot;.&quot; or &quot;,&quot; in the rules.</source>
        <translation>знак может отделять и дробную часть, и тысячи. Задайте в правилах decimal_mark: &quot;.&quot; или &quot;,&quot;.</translation>
    </message>
    <message>
        <source>the marks for the questions {range} by an answer key: {marks}</source>
        <translation>баллы за вопросы {range} по ключу: {marks}</translation>
    </message>
    <message numerus="yes">
        <source>the marks for {n} questions by an answer key: {marks}</source>
        <translation>
            <numerusform>баллы за {n} вопрос по ключу: {marks}</numerusform>
            <numerusform>баллы за {n} вопроса по ключу: {marks}</numerusform>
            <numerusform>баллы за {n} вопросов по ключу: {marks}</numerusform>
        </translation>
    </message>
    <message>
        <source>the mean of {all}</source>
        <translation>среднее из {all}</translation>
    </message>
    <message>
        <source>the mean of {rest} without the {first} highest and lowest</source>
        <translation>среднее из {rest} без {first} наибольших и наименьших</translation>
    </message>
    <message>
        <source>the median of {all}</source>
        <translation>медиана из {all}</translation>
    </message>
    <message>
        <source>the member count</source>
        <translation>число участников</translation>
    </message>
    <message>
        <source>the members&apos; {what}</source>
        <translation>{what} участников</translation>
    </message>
    <message>
        <source>the name “{name}” is used twice. Rename one.</source>
        <translation>название «{name}» встречается дважды. Измените одно из них.</translation>
    </message>
    <message>
        <source>the name “{name}” is worked out from itself</source>
        <translation>имя «{name}» вычисляется через само себя</translation>
    </message>
    <message>
        <source>the number in the list</source>
        <translation>номер в списке</translation>
    </message>
    <message>
        <source>the number of answers in the key is {given}, but that of the questions is {count}. Give one for each question.</source>
        <translation>ответов в ключе: {given}, а вопросов: {count}. Дайте по одному на каждый вопрос.</translation>
    </message>
    <message>
        <source>the number of fields in a line is {width}. The built-in rules take 4 (a name and three marks) or 6 (a grade and five rounds). For others, name a rule file (--rules).</source>
        <translation>число полей в строке — {width}. Встроенные правила рассчитаны на 4 (имя и три оценки) или 6 (класс и пять туров). В других случаях укажите файл правил (--rules).</translation>
    </message>
    <message>
        <source>the number of marks in the list is {given}, but that of the questions is {count}. Give one for each question, or one number for all.</source>
        <translation>баллов в списке: {given}, а вопросов: {count}. Дайте по одному на каждый вопрос или одно число для всех.</translation>
    </message>
    <message>
        <source>the number of readings in which {what} is given</source>
        <translation>число рецензий, в которых есть {what}</translation>
    </message>
    <message>
        <source>the number who are ranked</source>
        <translation>число получивших место</translation>
    </message>
    <message>
        <source>the number who share the rank</source>
        <translation>число делящих место</translation>
    </message>
    <message>
        <source>the number who take part</source>
        <translation>число участвующих</translation>
    </message>
    <message>
        <source>the one above</source>
        <translation>соперник выше</translation>
    </message>
    <message>
        <source>the one below</source>
        <translation>соперник ниже</translation>
    </message>
    <message>
        <source>the order cannot use “{name}”, which follows it.</source>
        <translation>порядок не может использовать «{name}»: это место само следует из порядка.</translation>
    </message>
    <message>
        <source>the pin of {who}</source>
        <translation>закрепление {who}</translation>
    </message>
    <message>
        <source>the place is not a whole number</source>
        <translation>место не целое число</translation>
    </message>
    <message>
        <source>the project is damaged, or is not a Cutline project. It was left untouched.</source>
        <translation>проект повреждён или это не проект Cutline. Файл оставлен без изменений.</translation>
    </message>
    <message>
        <source>the question “{name}” is listed twice. Remove one.</source>
        <translation>вопрос «{name}» указан дважды. Уберите один.</translation>
    </message>
    <message>
        <source>the range {cells} covers only one block of the candidates</source>
        <translation>диапазон {cells} охватывает лишь один блок участников</translation>
    </message>
    <message>
        <source>the range {cells} takes in {cell}, which is no candidate&apos;s</source>
        <translation>диапазон {cells} захватывает ячейку {cell}, которая не относится к участникам</translation>
    </message>
    <message>
        <source>the range {first}:{last} has two columns of one name. Rename one.</source>
        <translation>в диапазоне {first}:{last} два столбца с одним названием. Переименуйте один.</translation>
    </message>
    <message>
        <source>the range {written} in {cell} slides or stops short. The rule takes {taken} for everyone.</source>
        <translation>диапазон {written} в {cell} сползает или обрывается. Правило берёт для всех {taken}.</translation>
    </message>
    <message>
        <source>the rank</source>
        <translation>место</translation>
    </message>
    <message>
        <source>the rank by {keys}</source>
        <translation>место по: {keys}</translation>
    </message>
    <message>
        <source>the rank is within {places}</source>
        <translation>место входит в {places}</translation>
    </message>
    <message>
        <source>the ranking</source>
        <translation>рейтинг</translation>
    </message>
    <message>
        <source>the readings&apos; {what}</source>
        <translation>{what} в рецензиях</translation>
    </message>
    <message>
        <source>the remainder of {first} ÷ {second}</source>
        <translation>остаток от {first} ÷ {second}</translation>
    </message>
    <message>
        <source>the rest of {places}</source>
        <translation>{places}, кроме указанных выше</translation>
    </message>
    <message>
        <source>the result has more than {limit} digits</source>
        <translation>цифр в результате больше {limit}</translation>
    </message>
    <message>
        <source>the rules do not work it out by a formula.</source>
        <translation>правила не вычисляют его по формуле.</translation>
    </message>
    <message>
        <source>the rules have no team. Add one, or use “candidate”.</source>
        <translation>в правилах нет команды. Добавьте её или используйте «candidate».</translation>
    </message>
    <message>
        <source>the rules require {condition}, but {facts}</source>
        <translation>правила требуют {condition}, но {facts}</translation>
    </message>
    <message>
        <source>the rules&apos; key is used, though the sheet&apos;s own differs in: {questions}.</source>
        <translation>используется ключ из правил, хотя ключ на листе отличается в вопросах: {questions}.</translation>
    </message>
    <message>
        <source>the search for the best teams reached its limit of {steps} steps or {minutes} minutes, so it is not known whether these rules can be met.</source>
        <translation>поиск лучших команд достиг предела (шагов: {steps}, минут: {minutes}), поэтому неизвестно, выполнимы ли эти правила.</translation>
    </message>
    <message>
        <source>the sheet tells “{first}” from “{second}”, and the rules would not</source>
        <translation>лист различает «{first}» и «{second}», а правила не различили бы</translation>
    </message>
    <message>
        <source>the sheet “{sheet}” has no formula for it</source>
        <translation>на листе «{sheet}» для него нет формулы</translation>
    </message>
    <message>
        <source>the sheet “{sheet}” is too large. Cutline reads at most {rows} rows, {columns} columns and {cells} cells.</source>
        <translation>лист «{sheet}» слишком велик. Cutline читает не более {rows} строк, {columns} столбцов и {cells} ячеек.</translation>
    </message>
    <message>
        <source>the sheet “{sheet}” spans {rows} rows and {columns} columns, but is nearly empty. Clear the stray cells beside its table.</source>
        <translation>лист «{sheet}» занимает строк: {rows}, столбцов: {columns}, но почти пуст. Очистите случайные ячейки вне таблицы.</translation>
    </message>
    <message>
        <source>the sheet&apos;s key is empty for these questions, so they are not counted: {questions}.</source>
        <translation>ключ на листе пуст для этих вопросов, и они не учитываются: {questions}.</translation>
    </message>
    <message>
        <source>the sheet&apos;s key to “{name}” is a spreadsheet&apos;s error, {value}. Correct it.</source>
        <translation>ключ к «{name}» на листе — ошибка таблицы {value}. Исправьте его.</translation>
    </message>
    <message>
        <source>the sheets cannot be told apart, as they have a column called Sheet</source>
        <translation>листы нельзя различить, так как в них уже есть столбец Sheet</translation>
    </message>
    <message>
        <source>the size of {first}</source>
        <translation>модуль {first}</translation>
    </message>
    <message>
        <source>the sum of the highest {first} of {rest}</source>
        <translation>сумма {first} наибольших из {rest}</translation>
    </message>
    <message>
        <source>the sum of the lowest {first} of {rest}</source>
        <translation>сумма {first} наименьших из {rest}</translation>
    </message>
    <message>
        <source>the sum of {all}</source>
        <translation>сумма {all}</translation>
    </message>
    <message>
        <source>the table {cells} is too large for a formula, and would do better as a look-up</source>
        <translation>таблица {cells} слишком велика для формулы, её лучше добавить как справочник</translation>
    </message>
    <message>
        <source>the table “{name}”</source>
        <translation>таблице «{name}»</translation>
    </message>
    <message>
        <source>the team</source>
        <translation>команда</translation>
    </message>
    <message>
        <source>the teams&apos; means of {column} run from {least} to {most}, over 0.1 deviations apart.</source>
        <translation>средние {column} по командам — от {least} до {most}, разница больше 0,1 отклонения.</translation>
    </message>
    <message>
        <source>the template has tracked changes. Accept or reject them.</source>
        <translation>в шаблоне есть исправления. Примите или отклоните их.</translation>
    </message>
    <message>
        <source>the template links to “{target}”. Insert it in the document instead.</source>
        <translation>шаблон ссылается на «{target}». Вставьте этот файл в сам документ.</translation>
    </message>
    <message>
        <source>the text is not Unicode, and was read as {encoding}, which is a guess. If names look wrong, choose the encoding (--encoding).</source>
        <translation>текст не в Юникоде и прочитан в предположительной кодировке {encoding}. Если имена выглядят неверно, выберите кодировку (--encoding).</translation>
    </message>
    <message>
        <source>the tie for places {first} to {last} runs past {places}</source>
        <translation>равенство на местах с {first} по {last} выходит за {places}</translation>
    </message>
    <message>
        <source>the tie for {team}</source>
        <translation>спор за место в «{team}»</translation>
    </message>
    <message>
        <source>the top place</source>
        <translation>первое место</translation>
    </message>
    <message numerus="yes">
        <source>the top {n} places</source>
        <translation>
            <numerusform>{n} лучшее место</numerusform>
            <numerusform>{n} лучших места</numerusform>
            <numerusform>{n} лучших мест</numerusform>
        </translation>
    </message>
    <message>
        <source>the top {share}</source>
        <translation>лучшие {share}</translation>
    </message>
    <message>
        <source>the weighted percentage of {parts}</source>
        <translation>взвешенный процент от: {parts}</translation>
    </message>
    <message>
        <source>the workbook has a password. Save a copy without it.</source>
        <translation>книга защищена паролем. Сохраните копию без пароля.</translation>
    </message>
    <message>
        <source>the workbook has nothing called “{name}”</source>
        <translation>в книге нет имени «{name}»</translation>
    </message>
    <message>
        <source>the workbook is damaged, or is not XLSX, XLS or ODS. Save it again as one of these.</source>
        <translation>книга повреждена или это не XLSX, XLS или ODS. Сохраните её заново в одном из этих форматов.</translation>
    </message>
    <message>
        <source>the workbook is set to “precision as displayed”, so its formats round every figure. Turn that off, and use ROUND</source>
        <translation>в книге включена «точность как на экране», и форматы ячеек округляют все числа. Отключите её и используйте ОКРУГЛ</translation>
    </message>
    <message>
        <source>there are more than {limit} readers, which is too many to even out.</source>
        <translation>рецензентов больше {limit} — слишком много для выравнивания.</translation>
    </message>
    <message>
        <source>there are several teams to compare. Ask for one, as in team() = &apos;A&apos;</source>
        <translation>команд для сравнения несколько. Спросите об одной, например team() = &apos;A&apos;</translation>
    </message>
    <message>
        <source>there is no column “{name}”. {hint}</source>
        <translation>нет столбца «{name}». {hint}</translation>
    </message>
    <message>
        <source>there is no encoding “{name}”. Try --encoding utf-8, cp949, cp1251 or cp1252.</source>
        <translation>нет кодировки «{name}». Попробуйте --encoding utf-8, cp949, cp1251 или cp1252.</translation>
    </message>
    <message>
        <source>there is no field “{name}”. {hint}</source>
        <translation>нет поля «{name}». {hint}</translation>
    </message>
    <message>
        <source>there is no function “{name}”. {hint}</source>
        <translation>нет функции «{name}». {hint}</translation>
    </message>
    <message>
        <source>there is no header on this line.</source>
        <translation>в этой строке нет заголовка.</translation>
    </message>
    <message>
        <source>there is no kind of doubt “{name}”. {hint}</source>
        <translation>нет такого вида сомнений: «{name}». {hint}</translation>
    </message>
    <message>
        <source>there is no row {row}. Rows run from 1 to {last}.</source>
        <translation>нет строки {row}. Строки идут с 1 по {last}.</translation>
    </message>
    <message>
        <source>there is no sheet “{name}”. {hint}</source>
        <translation>нет листа «{name}». {hint}</translation>
    </message>
    <message>
        <source>there is no standing “{name}”. {hint}</source>
        <translation>зачёта «{name}» нет. {hint}</translation>
    </message>
    <message>
        <source>there is no such built-in rule or rule file. {hint}</source>
        <translation>нет таких встроенных правил или файла правил. {hint}</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>нет такого файла или папки</translation>
    </message>
    <message>
        <source>there is no team to choose. Add each as a [[team]].</source>
        <translation>нет команд для выбора. Добавьте каждую как [[team]].</translation>
    </message>
    <message>
        <source>there is no team “{name}”. {hint}</source>
        <translation>нет команды «{name}». {hint}</translation>
    </message>
    <message>
        <source>there is nobody to fill the template for.</source>
        <translation>шаблон не для кого заполнять.</translation>
    </message>
    <message>
        <source>these rules are in format {found}, which is newer than this Cutline reads (format {known}). Update Cutline.</source>
        <translation>эти правила в формате {found}, а эта версия Cutline читает только более старый (формат {known}). Обновите Cutline.</translation>
    </message>
    <message>
        <source>these sheets have other columns, and are left out: {sheets}.</source>
        <translation>на этих листах другие столбцы, и они пропущены: {sheets}.</translation>
    </message>
    <message>
        <source>these teams were chosen, but do not run: {teams}.</source>
        <translation>эти команды выбирали, но они не открываются: {teams}.</translation>
    </message>
    <message>
        <source>this format is not text. Name a file with -o.</source>
        <translation>это не текстовый формат. Укажите файл через -o.</translation>
    </message>
    <message>
        <source>this is a date, which a spreadsheet may have made of a mark such as 8/12. Type the mark again as a plain number. If it is a date, give it a year, and the column the type date.</source>
        <translation>это дата, в которую таблица могла превратить оценку вроде 8/12. Введите оценку заново обычным числом. Если это дата, добавьте год и задайте столбцу тип date.</translation>
    </message>
    <message>
        <source>this is a gap, but it is not plain whose time it is behind. Write the whole time, or rank each race as a group with one winner&apos;s time.</source>
        <translation>это отставание, но неясно, от чьего времени. Напишите полное время или ранжируйте каждую гонку как группу с одним временем победителя.</translation>
    </message>
    <message>
        <source>this is a look-up table, which holds no candidates. Give their file too.</source>
        <translation>это справочник, участников в нём нет. Укажите и файл с участниками.</translation>
    </message>
    <message>
        <source>this is a time, but other cells are plain numbers. Correct it or, if they all are times, give the column type = &quot;time&quot;.</source>
        <translation>это время, а в других ячейках обычные числа. Исправьте или, если везде время, задайте столбцу type = &quot;time&quot;.</translation>
    </message>
    <message>
        <source>this is a web page or XML. Open it in a spreadsheet and save it as XLSX.</source>
        <translation>это веб-страница или XML. Откройте файл в редакторе таблиц и сохраните в XLSX.</translation>
    </message>
    <message>
        <source>this is blank, but “{team}” takes its number of seats from it. Fill it in.</source>
        <translation>здесь пропуск, но «{team}» берёт отсюда число мест. Заполните его.</translation>
    </message>
    <message>
        <source>this is half a result. Fill in both sides&apos; scores, or neither if the match is not yet played.</source>
        <translation>это половина результата. Впишите счёт обеих сторон или оставьте обе пустыми, если матч не сыгран.</translation>
    </message>
    <message>
        <source>this is neither text nor a spreadsheet. Save it as CSV, XLSX, XLS or ODS.</source>
        <translation>это не текст и не электронная таблица. Сохраните файл в CSV, XLSX, XLS или ODS.</translation>
    </message>
    <message>
        <source>this is not a Word document, or it is damaged or has a password. Open it in Word, and save it as a plain Word Document (.docx).</source>
        <translation>это не документ Word, либо он повреждён или защищён паролем. Откройте его в Word и сохраните как обычный документ Word (.docx).</translation>
    </message>
    <message>
        <source>this is not a date. Write it as 2009-07-01, or set the column&apos;s date_format, such as %d/%m/%Y.</source>
        <translation>это не дата. Запишите её как 2009-07-01 или задайте для столбца date_format, например %d/%m/%Y.</translation>
    </message>
    <message>
        <source>this is not a number. Correct it or, in the rules, make it a mark for a blank or a word for a number, or give the column the type text.</source>
        <translation>это не число. Исправьте значение либо в правилах объявите его обозначением пропуска или словом вместо числа, либо задайте столбцу тип text.</translation>
    </message>
    <message>
        <source>this is not a race result. Write its points, as in 3, (3.0) or 4.0 DNC, or make it a word for a number in the rules.</source>
        <translation>это не результат гонки. Напишите очки, например 3, (3.0) или 4.0 DNC, либо задайте это слово как число в правилах.</translation>
    </message>
    <message>
        <source>this is not a time. Write it as 1:04:10, 58:02.4 or 59.80.</source>
        <translation>это не время. Пишите так: 1:04:10, 58:02.4 или 59.80.</translation>
    </message>
    <message>
        <source>this is not valid TOML: {detail}.</source>
        <translation>это некорректный TOML: {detail}.</translation>
    </message>
    <message>
        <source>this is not valid {encoding} text. Choose its encoding (--encoding).</source>
        <translation>это не текст в кодировке {encoding}. Выберите его кодировку (--encoding).</translation>
    </message>
    <message>
        <source>this is one of the input files. Choose another name for the output.</source>
        <translation>это один из входных файлов. Выберите для вывода другое имя.</translation>
    </message>
    <message>
        <source>this number counts only the files of candidates. Give look-up files last.</source>
        <translation>этот номер считает только файлы с участниками. Укажите справочники последними.</translation>
    </message>
    <message>
        <source>this project is in format {found}, which is newer than this Cutline reads (format {known}). Update Cutline.</source>
        <translation>этот проект в формате {found}, а эта версия Cutline читает только более старый (формат {known}). Обновите Cutline.</translation>
    </message>
    <message>
        <source>this project&apos;s page is for some of “{name}” only. Say whom it is for with --only.</source>
        <translation>страница этого проекта сделана только для части зачёта «{name}». Укажите, для кого она, с помощью --only.</translation>
    </message>
    <message>
        <source>this row is left out, as line {line} is kept for {values}.</source>
        <translation>эта строка не учтена: для {values} оставлена строка {line}.</translation>
    </message>
    <message>
        <source>this score is blank, but the rules group by it. Fill in what it is worked out from ({columns}), or give it a value for a blank.</source>
        <translation>этот балл пуст, а правила группируют по нему. Заполните то, из чего он вычисляется ({columns}), или задайте ему значение для пропуска.</translation>
    </message>
    <message>
        <source>this score is blank, but “{name}” has an entrant for each of its values. Fill in what it is worked out from.</source>
        <translation>этот балл пуст, а в «{name}» на каждое его значение приходится строка. Заполните то, из чего он вычисляется.</translation>
    </message>
    <message>
        <source>this standing has no order to rank by. Give it one.</source>
        <translation>у этого зачёта нет порядка. Задайте его.</translation>
    </message>
    <message>
        <source>through all the slots</source>
        <translation>подряд, без учёта времени</translation>
    </message>
    <message>
        <source>tied()</source>
        <translation>tied()</translation>
    </message>
    <message>
        <source>times</source>
        <translation>время</translation>
    </message>
    <message>
        <source>to take a column from one file, merge the files by another column as “key”.</source>
        <translation>чтобы взять столбец из одного файла, объедините файлы по другому столбцу, указав его в «key».</translation>
    </message>
    <message>
        <source>to the nearest, a half to even</source>
        <translation>до ближайшего, половина к чётному</translation>
    </message>
    <message>
        <source>to the nearest, a half up</source>
        <translation>до ближайшего, половина вверх</translation>
    </message>
    <message>
        <source>trimmed_mean(how many, values…)</source>
        <translation>trimmed_mean(сколько, значения…)</translation>
    </message>
    <message>
        <source>two columns match this name: “{first}” and “{second}”. Rename or remove one.</source>
        <translation>этому названию отвечают два столбца: «{first}» и «{second}». Переименуйте или удалите один.</translation>
    </message>
    <message>
        <source>unknown key “{key}”. {hint}</source>
        <translation>неизвестный ключ «{key}». {hint}</translation>
    </message>
    <message>
        <source>up by {amount}</source>
        <translation>больше на {amount}</translation>
    </message>
    <message>
        <source>up to 6 decimals</source>
        <translation>до 6 знаков</translation>
    </message>
    <message>
        <source>up, away from zero</source>
        <translation>вверх, от нуля</translation>
    </message>
    <message>
        <source>varies</source>
        <translation>по-разному</translation>
    </message>
    <message>
        <source>who is ranked cannot depend on “{name}”, which uses a group function.</source>
        <translation>участие в рейтинге не может зависеть от «{name}»: там используется групповая функция.</translation>
    </message>
    <message>
        <source>whole numbers</source>
        <translation>целые числа</translation>
    </message>
    <message>
        <source>with each member as</source>
        <translation>и для её члена:</translation>
    </message>
    <message>
        <source>with for_each, the name needs {it} in it.</source>
        <translation>с for_each в имени должно быть {it}.</translation>
    </message>
    <message>
        <source>with take, leftover, caps, a minimum or a slot, the candidates times the teams may be at most {limit}, but here they are {count}. Place a part of the candidates at a time.</source>
        <translation>с take, leftover, caps, minimum или slot произведение числа участников на число команд не может превышать {limit}, а здесь оно равно {count}. Распределяйте участников по частям.</translation>
    </message>
    <message>
        <source>with weight</source>
        <translation>с весом</translation>
    </message>
    <message>
        <source>within each slot</source>
        <translation>отдельно для каждого времени</translation>
    </message>
    <message>
        <source>write lines as 4,7-9 or SHEET:4, not “{text}”.</source>
        <translation>пишите строки как 4,7-9 или SHEET:4, а не «{text}».</translation>
    </message>
    <message>
        <source>write the seed in quotes, as in lot(&apos;2027&apos;).</source>
        <translation>пишите зерно в кавычках, как в lot(&apos;2027&apos;).</translation>
    </message>
    <message>
        <source>years(from, to)</source>
        <translation>years(с какой даты, по какую)</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>you said so</source>
        <translation>вы так указали</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>ноль</translation>
    </message>
    <message>
        <source>zero in some formulas, and left out in others</source>
        <translation>в одних формулах ноль, в других не учитывается</translation>
    </message>
    <message>
        <source>{all} in the matches among those who are level</source>
        <translation>{all} в матчах между равными</translation>
    </message>
    <message>
        <source>{all}, from the last to the first</source>
        <translation>{all}, от последнего к первому</translation>
    </message>
    <message>
        <source>{answer} (suggested)</source>
        <translation>{answer} (предлагается)</translation>
    </message>
    <message>
        <source>{cause} Does {percent} count as {points} or as {fraction}?</source>
        <translation>{cause} Считать {percent} как {points} или как {fraction}?</translation>
    </message>
    <message>
        <source>{cause}. The column keeps the sheet&apos;s values.</source>
        <translation>{cause}. В столбце остаются значения из листа.</translation>
    </message>
    <message>
        <source>{cell} has no result. {fault}</source>
        <translation>в {cell} нет результата. {fault}</translation>
    </message>
    <message>
        <source>{clash} Is that one candidate?</source>
        <translation>{clash} Это один участник?</translation>
    </message>
    <message>
        <source>{column} has no value, and is left out.</source>
        <translation>{column}: нет значения, не учитывается.</translation>
    </message>
    <message>
        <source>{column} has no value, which counts as 0.</source>
        <translation>{column}: нет значения, считается как 0.</translation>
    </message>
    <message>
        <source>{column} is “{word}”, which counts as {value}.</source>
        <translation>{column}: «{word}», считается как {value}.</translation>
    </message>
    <message>
        <source>{column} would have to be {value} for a seat in “{team}”. It is {today}.</source>
        <translation>Чтобы занять вакансию в команде «{team}», значение {column} должно быть {value}. Сейчас: {today}.</translation>
    </message>
    <message>
        <source>{column} “{value}” is uneven: the teams have from {least} to {most}.</source>
        <translation>{column} «{value}» распределено неровно: в командах от {least} до {most}.</translation>
    </message>
    <message>
        <source>{column} “{value}” is {first_name} in {first_file}, but {name} in {file}.</source>
        <translation>{column} «{value}» — это {first_name} в {first_file}, но {name} в {file}.</translation>
    </message>
    <message>
        <source>{column}: group figure</source>
        <translation>{column}: показатель группы</translation>
    </message>
    <message>
        <source>{column}: rank</source>
        <translation>{column}: место</translation>
    </message>
    <message>
        <source>{condition}: {facts}</source>
        <translation>{condition}: {facts}</translation>
    </message>
    <message>
        <source>{copy} has the same rows as {file}. Should they count twice?</source>
        <translation>В {copy} те же строки, что и в {file}. Считать их дважды?</translation>
    </message>
    <message>
        <source>{count} of {most}</source>
        <translation>{count} из {most}</translation>
    </message>
    <message>
        <source>{count} share their initials, and nothing that is ticked tells them apart.</source>
        <translation>Совпадают инициалы ({count}), и отмеченные столбцы их не различают.</translation>
    </message>
    <message>
        <source>{date}, {who}: {column} was changed from {old} to {new}.</source>
        <translation>{date}, {who}: {column} изменено с {old} на {new}.</translation>
    </message>
    <message>
        <source>{date}, {who}: {score} was corrected by {value}.</source>
        <translation>{date}, {who}: в «{score}» внесена поправка {value}.</translation>
    </message>
    <message>
        <source>{date}, {who}: {score} was set to {value} by hand.</source>
        <translation>{date}, {who}: значение «{score}» задано вручную: {value}.</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{day} {month} {year} г.</translation>
    </message>
    <message>
        <source>{decision} Reason: {reason}</source>
        <translation>{decision} Обоснование: {reason}</translation>
    </message>
    <message>
        <source>{differences}. Which is right?</source>
        <translation>{differences}. Что верно?</translation>
    </message>
    <message>
        <source>{entrants} added: {who}.</source>
        <translation>Добавлено — {entrants}: {who}.</translation>
    </message>
    <message>
        <source>{entrants} changed rank.</source>
        <translation>Изменилось место: {entrants}.</translation>
    </message>
    <message>
        <source>{entrants} gone: {who}.</source>
        <translation>Больше нет в файле — {entrants}: {who}.</translation>
    </message>
    <message>
        <source>{facts}, from a row that was added to {table}, where {keys}.</source>
        <translation>{facts}: из строки, добавленной в {table}, где {keys}.</translation>
    </message>
    <message>
        <source>{facts}, from line {line} of {table}, where {keys}.</source>
        <translation>{facts}: из строки {line} в {table}, где {keys}.</translation>
    </message>
    <message>
        <source>{fact} {outcome}</source>
        <translation>{fact} {outcome}</translation>
    </message>
    <message>
        <source>{fault} The line has a no-break space: retype its spaces.</source>
        <translation>{fault} В строке есть неразрывный пробел: наберите пробелы заново.</translation>
    </message>
    <message>
        <source>{fault} The line has curly quotes: retype them as straight ones.</source>
        <translation>{fault} В строке типографские кавычки: замените их прямыми.</translation>
    </message>
    <message>
        <source>{field} is copied. Paste it in Word.</source>
        <translation>Поле {field} скопировано. Вставьте его в Word.</translation>
    </message>
    <message>
        <source>{file} has changed. Reload it, and then answer.</source>
        <translation>Файл {file} изменился. Перечитайте его, а затем ответьте.</translation>
    </message>
    <message>
        <source>{file} has changed. Reload it, and then use its formulas.</source>
        <translation>Файл {file} изменился. Обновите его, а затем возьмите формулы.</translation>
    </message>
    <message>
        <source>{file} has no column “{name}”. {hint}</source>
        <translation>в файле {file} нет столбца «{name}». {hint}</translation>
    </message>
    <message>
        <source>{file} is no longer where it was. Put it back, or open it again.</source>
        <translation>Файла {file} больше нет на прежнем месте. Верните его или откройте заново.</translation>
    </message>
    <message>
        <source>{first_file} has “{first}”, and {file} has “{second}”. Are they the same candidate?</source>
        <translation>В {first_file} есть «{first}», а в {file} — «{second}». Это один участник?</translation>
    </message>
    <message>
        <source>{first} Moved up: {who}.</source>
        <translation>{first} Переходят: {who}.</translation>
    </message>
    <message>
        <source>{first} and {second} are both called “{name}”, and differ. Rename one.</source>
        <translation>{first} и {second} называются «{name}», но различаются. Переименуйте один из них.</translation>
    </message>
    <message>
        <source>{first} and {second} are in different groups, and so cannot share a team.</source>
        <translation>{first} и {second} в разных группах и не могут быть в одной команде.</translation>
    </message>
    <message>
        <source>{first} apart from {second}</source>
        <translation>{first} отдельно от {second}</translation>
    </message>
    <message>
        <source>{first} in per cent</source>
        <translation>{first} в процентах</translation>
    </message>
    <message>
        <source>{first} is blank</source>
        <translation>{first} пусто</translation>
    </message>
    <message>
        <source>{first} naming {second}</source>
        <translation>{first} называет {second}</translation>
    </message>
    <message>
        <source>{first} of the opponent</source>
        <translation>{first} соперника</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>столбцов от {first} до {last}</translation>
    </message>
    <message>
        <source>{first} with {second}</source>
        <translation>{first} вместе с {second}</translation>
    </message>
    <message>
        <source>{first}, and {second}</source>
        <translation>{first} и {second}</translation>
    </message>
    <message>
        <source>{first}, rounded down</source>
        <translation>{first} с округлением вниз</translation>
    </message>
    <message>
        <source>{first}, rounded up</source>
        <translation>{first} с округлением вверх</translation>
    </message>
    <message>
        <source>{first}; {second}</source>
        <translation>{first}; {second}</translation>
    </message>
    <message>
        <source>{first}–{last} of {total}</source>
        <translation>{first}–{last} из {total}</translation>
    </message>
    <message>
        <source>{found} of {entrants}</source>
        <translation>{entrants}, найдено: {found}</translation>
    </message>
    <message>
        <source>{found} of {total}</source>
        <translation>{found} из {total}</translation>
    </message>
    <message>
        <source>{found} of {total}, too few</source>
        <translation>{found} из {total}, недобор</translation>
    </message>
    <message>
        <source>{grade} from {line}</source>
        <translation>{grade} от {line}</translation>
    </message>
    <message>
        <source>{group} (a tie)</source>
        <translation>{group} (равенство)</translation>
    </message>
    <message>
        <source>{key}, highest first</source>
        <translation>{key} (по убыванию)</translation>
    </message>
    <message>
        <source>{key}, lowest first</source>
        <translation>{key} (по возрастанию)</translation>
    </message>
    <message>
        <source>{left} = {right}</source>
        <translation>{left} = {right}</translation>
    </message>
    <message>
        <source>{left} is above {right}</source>
        <translation>{left} больше {right}</translation>
    </message>
    <message>
        <source>{left} is at least {right}</source>
        <translation>{left} не меньше {right}</translation>
    </message>
    <message>
        <source>{left} is at most {right}</source>
        <translation>{left} не больше {right}</translation>
    </message>
    <message>
        <source>{left} is below {right}</source>
        <translation>{left} меньше {right}</translation>
    </message>
    <message>
        <source>{left} is not above {right}</source>
        <translation>{left} не больше {right}</translation>
    </message>
    <message>
        <source>{left} is not below {right}</source>
        <translation>{left} не меньше {right}</translation>
    </message>
    <message>
        <source>{left} is not {right}</source>
        <translation>{left} не равно {right}</translation>
    </message>
    <message>
        <source>{left} is {right}</source>
        <translation>{left} равно {right}</translation>
    </message>
    <message>
        <source>{line} has the same {columns}: {values}. {advice}</source>
        <translation>{line} содержит те же {columns}: {values}. {advice}</translation>
    </message>
    <message>
        <source>{mark} for {who}</source>
        <translation>{mark} ({who})</translation>
    </message>
    <message>
        <source>{matched} matched, {before} only in {first}, {after} only in {second}.</source>
        <translation>Совпало: {matched}; только в {first}: {before}; только в {second}: {after}.</translation>
    </message>
    <message>
        <source>{mine} against {theirs} on {key}</source>
        <translation>{mine} против {theirs} по критерию {key}</translation>
    </message>
    <message>
        <source>{move}, to {value}</source>
        <translation>{move} (то есть {value})</translation>
    </message>
    <message>
        <source>{names} become marks, in which {points}. To change these later, see “Blanks and words” in the Rules tab.</source>
        <translation>Столбцы {names} станут баллами, где {points}. Изменить это можно в разделе «Пропуски и слова» на вкладке «Правила».</translation>
    </message>
    <message>
        <source>{name} (as given)</source>
        <translation>{name} (исходное)</translation>
    </message>
    <message>
        <source>{name} (by the sheet&apos;s formula)</source>
        <translation>{name} (по формуле листа)</translation>
    </message>
    <message>
        <source>{name} (continued)</source>
        <translation>{name} (продолжение)</translation>
    </message>
    <message>
        <source>{name} (hidden by you)</source>
        <translation>{name} (скрыто вами)</translation>
    </message>
    <message>
        <source>{name} (only in rules and appeals)</source>
        <translation>{name} (только в правилах и апелляциях)</translation>
    </message>
    <message>
        <source>{name} (private)</source>
        <translation>{name} (личное)</translation>
    </message>
    <message>
        <source>{name} (would tell who someone is)</source>
        <translation>{name} (раскрывает личность)</translation>
    </message>
    <message>
        <source>{name} ({term})</source>
        <translation>{name} ({term})</translation>
    </message>
    <message>
        <source>{name} = {result}, as {what} is {value}, which is below {line}.</source>
        <translation>{name} = {result}, так как {what} равно {value}, а это ниже {line}.</translation>
    </message>
    <message>
        <source>{name} = {result}, as {what} is {value}, which reaches {line}.</source>
        <translation>{name} = {result}, так как {what} равно {value}, а это не ниже {line}.</translation>
    </message>
    <message>
        <source>{name} = {value} out of {most}: {right} right, {wrong} wrong, {blank} blank.</source>
        <translation>{name} = {value} из {most}: верно — {right}, неверно — {wrong}, без ответа — {blank}.</translation>
    </message>
    <message>
        <source>{name} = {value}, the weighted percentage of {parts}.</source>
        <translation>{name} = {value}, взвешенный процент от: {parts}.</translation>
    </message>
    <message>
        <source>{name} = {value}: {meaning}.</source>
        <translation>{name} = {value}: {meaning}.</translation>
    </message>
    <message>
        <source>{name} grade</source>
        <translation>{name}, оценка</translation>
    </message>
    <message>
        <source>{name} has been changed by another program.</source>
        <translation>Файл {name} изменён другой программой.</translation>
    </message>
    <message>
        <source>{name} is {value}</source>
        <translation>{name} — {value}</translation>
    </message>
    <message>
        <source>{name} is {value}, and must be {line}</source>
        <translation>{name} — {value}, а нужно {line}</translation>
    </message>
    <message>
        <source>{name} mean</source>
        <translation>{name}, среднее</translation>
    </message>
    <message>
        <source>{name} rank</source>
        <translation>{name}, место</translation>
    </message>
    <message>
        <source>{name} rank in {group}</source>
        <translation>{name}, место в {group}</translation>
    </message>
    <message>
        <source>{name} sum</source>
        <translation>{name}, сумма</translation>
    </message>
    <message>
        <source>{name} weighted mean</source>
        <translation>{name}, взвешенное среднее</translation>
    </message>
    <message>
        <source>{name} within {columns}</source>
        <translation>{name} (внутри: {columns})</translation>
    </message>
    <message>
        <source>{name}() belongs inside each() or members(), in a standing with “sides” and “scored”.</source>
        <translation>{name}() допустим внутри each() или members() в зачёте с «sides» и «scored».</translation>
    </message>
    <message>
        <source>{name}() can only be a whole sort key in “order”.</source>
        <translation>{name}() может быть только целым ключом сортировки в «order».</translation>
    </message>
    <message>
        <source>{name}() has too few arguments: it needs {count}.</source>
        <translation>у {name}() слишком мало аргументов: нужно {count}.</translation>
    </message>
    <message>
        <source>{name}() has too many arguments: it takes {count}.</source>
        <translation>у {name}() слишком много аргументов: допустимо {count}.</translation>
    </message>
    <message>
        <source>{name}() is not known yet at this point of the rules.</source>
        <translation>значение {name}() в этой части правил ещё неизвестно.</translation>
    </message>
    <message>
        <source>{name}() needs the reader&apos;s and the applicant&apos;s columns by name.</source>
        <translation>в {name}() столбцы рецензента и заявителя нужно указать по имени.</translation>
    </message>
    <message>
        <source>{name}() takes columns, not each().</source>
        <translation>{name}() принимает столбцы, а не each().</translation>
    </message>
    <message>
        <source>{name}() takes the names of columns.</source>
        <translation>{name}() принимает имена столбцов.</translation>
    </message>
    <message>
        <source>{name}() takes the names of this standing&apos;s earlier scores.</source>
        <translation>{name}() принимает имена более ранних показателей этого зачёта.</translation>
    </message>
    <message>
        <source>{name}, best {count}</source>
        <translation>{name}, лучшие {count}</translation>
    </message>
    <message>
        <source>{name}, lowest {count}</source>
        <translation>{name}, наименьшие {count}</translation>
    </message>
    <message>
        <source>{number}, “{name}”</source>
        <translation>{number}, «{name}»</translation>
    </message>
    <message numerus="yes">
        <source>{n} applicants</source>
        <translation>
            <numerusform>{n} заявитель</numerusform>
            <numerusform>{n} заявителя</numerusform>
            <numerusform>{n} заявителей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} athletes</source>
        <translation>
            <numerusform>{n} спортсмен</numerusform>
            <numerusform>{n} спортсмена</numerusform>
            <numerusform>{n} спортсменов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} blanks in “{name}”: {how}.</source>
        <translation>
            <numerusform>{n} пропуск в «{name}»: {how}.</numerusform>
            <numerusform>{n} пропуска в «{name}»: {how}.</numerusform>
            <numerusform>{n} пропусков в «{name}»: {how}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} boats</source>
        <translation>
            <numerusform>{n} лодка</numerusform>
            <numerusform>{n} лодки</numerusform>
            <numerusform>{n} лодок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} candidates</source>
        <translation>
            <numerusform>{n} участник</numerusform>
            <numerusform>{n} участника</numerusform>
            <numerusform>{n} участников</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} candidates are added, which makes {total}.</source>
        <translation>
            <numerusform>Добавится {n} участник, всего будет {total}.</numerusform>
            <numerusform>Добавятся {n} участника, всего будет {total}.</numerusform>
            <numerusform>Добавятся {n} участников, всего будет {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} candidates changed rank.</source>
        <translation>
            <numerusform>Место изменилось у {n} участника.</numerusform>
            <numerusform>Место изменилось у {n} участников.</numerusform>
            <numerusform>Место изменилось у {n} участников.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} cells need a look.</source>
        <translation>
            <numerusform>Нужно проверить {n} ячейку.</numerusform>
            <numerusform>Нужно проверить {n} ячейки.</numerusform>
            <numerusform>Нужно проверить {n} ячеек.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} classes</source>
        <translation>
            <numerusform>{n} класс</numerusform>
            <numerusform>{n} класса</numerusform>
            <numerusform>{n} классов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} clubs</source>
        <translation>
            <numerusform>{n} клуб</numerusform>
            <numerusform>{n} клуба</numerusform>
            <numerusform>{n} клубов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} contestants</source>
        <translation>
            <numerusform>{n} конкурсант</numerusform>
            <numerusform>{n} конкурсанта</numerusform>
            <numerusform>{n} конкурсантов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} countries</source>
        <translation>
            <numerusform>{n} страна</numerusform>
            <numerusform>{n} страны</numerusform>
            <numerusform>{n} стран</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} differ</source>
        <translation>
            <numerusform>{n} расходится</numerusform>
            <numerusform>{n} расходятся</numerusform>
            <numerusform>{n} расходятся</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} empty cells</source>
        <translation>
            <numerusform>{n} пустая ячейка</numerusform>
            <numerusform>{n} пустые ячейки</numerusform>
            <numerusform>{n} пустых ячеек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} entries</source>
        <translation>
            <numerusform>{n} запись</numerusform>
            <numerusform>{n} записи</numerusform>
            <numerusform>{n} записей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} faults</source>
        <translation>
            <numerusform>{n} ошибка</numerusform>
            <numerusform>{n} ошибки</numerusform>
            <numerusform>{n} ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} formulas of this sheet have never been calculated, so they have no values to check. Open the workbook in a spreadsheet, and save it.</source>
        <translation>
            <numerusform>На этом листе {n} формула ни разу не вычислялась, поэтому проверять нечего. Откройте книгу в табличном редакторе и сохраните её.</numerusform>
            <numerusform>На этом листе {n} формулы ни разу не вычислялись, поэтому проверять нечего. Откройте книгу в табличном редакторе и сохраните её.</numerusform>
            <numerusform>На этом листе {n} формул ни разу не вычислялись, поэтому проверять нечего. Откройте книгу в табличном редакторе и сохраните её.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} groups</source>
        <translation>
            <numerusform>{n} группа</numerusform>
            <numerusform>{n} группы</numerusform>
            <numerusform>{n} групп</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} have left: {who}.</source>
        <translation>
            <numerusform>Выбыл {n} участник: {who}.</numerusform>
            <numerusform>Выбыли {n} участника: {who}.</numerusform>
            <numerusform>Выбыли {n} участников: {who}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} judges</source>
        <translation>
            <numerusform>{n} судья</numerusform>
            <numerusform>{n} судьи</numerusform>
            <numerusform>{n} судей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lines</source>
        <translation>
            <numerusform>{n} строка</numerusform>
            <numerusform>{n} строки</numerusform>
            <numerusform>{n} строк</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} marks are blank or absent.</source>
        <translation>
            <numerusform>{n} оценка пуста или отмечена неявкой.</numerusform>
            <numerusform>{n} оценки пусты или отмечены неявкой.</numerusform>
            <numerusform>{n} оценок пусты или отмечены неявкой.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} marks typed in “{column}” are far outside the others: {marks}. Are they right?</source>
        <translation>
            <numerusform>В «{column}» введена {n} оценка, далёкая от остальных: {marks}. Это верно?</numerusform>
            <numerusform>В «{column}» введены {n} оценки, далёкие от остальных: {marks}. Это верно?</numerusform>
            <numerusform>В «{column}» введено {n} оценок, далёких от остальных: {marks}. Это верно?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} matches</source>
        <translation>
            <numerusform>{n} матч</numerusform>
            <numerusform>{n} матча</numerusform>
            <numerusform>{n} матчей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} members</source>
        <translation>
            <numerusform>{n} участник</numerusform>
            <numerusform>{n} участника</numerusform>
            <numerusform>{n} участников</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} members: {who}.</source>
        <translation>
            <numerusform>{n} участник: {who}.</numerusform>
            <numerusform>{n} участника: {who}.</numerusform>
            <numerusform>{n} участников: {who}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more cells of this column have an error.</source>
        <translation>
            <numerusform>В этом столбце ещё {n} ячейка с ошибкой.</numerusform>
            <numerusform>В этом столбце ещё {n} ячейки с ошибкой.</numerusform>
            <numerusform>В этом столбце ещё {n} ячеек с ошибкой.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more changed teams.</source>
        <translation>
            <numerusform>Команду сменил ещё {n}.</numerusform>
            <numerusform>Команду сменили ещё {n}.</numerusform>
            <numerusform>Команду сменили ещё {n}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} new candidates: {who}.</source>
        <translation>
            <numerusform>{n} новый участник: {who}.</numerusform>
            <numerusform>{n} новых участника: {who}.</numerusform>
            <numerusform>{n} новых участников: {who}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} of {total} have a row in the table.</source>
        <translation>
            <numerusform>Строка в таблице нашлась для {n} из {total}.</numerusform>
            <numerusform>Строка в таблице нашлась для {n} из {total}.</numerusform>
            <numerusform>Строка в таблице нашлась для {n} из {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} other candidates</source>
        <translation>
            <numerusform>{n} другой участник</numerusform>
            <numerusform>{n} других участника</numerusform>
            <numerusform>{n} других участников</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pairs differ only in leading zeros, such as “{first}” and “{second}”. After adding, “Match candidates…” can join them.</source>
        <translation>
            <numerusform>{n} пара отличается только нулями в начале, например «{first}» и «{second}». После добавления поможет кнопка «Сопоставить участников…».</numerusform>
            <numerusform>{n} пары отличаются только нулями в начале, например «{first}» и «{second}». После добавления поможет кнопка «Сопоставить участников…».</numerusform>
            <numerusform>{n} пар отличаются только нулями в начале, например «{first}» и «{second}». После добавления поможет кнопка «Сопоставить участников…».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} players</source>
        <translation>
            <numerusform>{n} игрок</numerusform>
            <numerusform>{n} игрока</numerusform>
            <numerusform>{n} игроков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pupils</source>
        <translation>
            <numerusform>{n} ученик</numerusform>
            <numerusform>{n} ученика</numerusform>
            <numerusform>{n} учеников</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} questions to answer</source>
        <translation>
            <numerusform>Остался {n} вопрос</numerusform>
            <numerusform>Осталось {n} вопроса</numerusform>
            <numerusform>Осталось {n} вопросов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} questions were changed later.</source>
        <translation>
            <numerusform>Позже изменён {n} вопрос.</numerusform>
            <numerusform>Позже изменены {n} вопроса.</numerusform>
            <numerusform>Позже изменены {n} вопросов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} readers</source>
        <translation>
            <numerusform>{n} рецензент</numerusform>
            <numerusform>{n} рецензента</numerusform>
            <numerusform>{n} рецензентов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} regions</source>
        <translation>
            <numerusform>{n} регион</numerusform>
            <numerusform>{n} региона</numerusform>
            <numerusform>{n} регионов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} results were dropped: {names}.</source>
        <translation>
            <numerusform>Отброшен {n} результат: {names}.</numerusform>
            <numerusform>Отброшены {n} результата: {names}.</numerusform>
            <numerusform>Отброшено {n} результатов: {names}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows</source>
        <translation>
            <numerusform>{n} строка</numerusform>
            <numerusform>{n} строки</numerusform>
            <numerusform>{n} строк</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows are hidden in the sheet: {rows}.</source>
        <translation>
            <numerusform>На листе скрыта {n} строка: {rows}.</numerusform>
            <numerusform>На листе скрыты {n} строки: {rows}.</numerusform>
            <numerusform>На листе скрыто {n} строк: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows are named like totals or averages, but do not add up: {rows}.</source>
        <translation>
            <numerusform>{n} строка названа как итог или среднее, но не сходится: {rows}.</numerusform>
            <numerusform>{n} строки названы как итоги или средние, но не сходятся: {rows}.</numerusform>
            <numerusform>{n} строк названы как итоги или средние, но не сходятся: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows have no name: {rows}.</source>
        <translation>
            <numerusform>В {n} строке нет имени: {rows}.</numerusform>
            <numerusform>В {n} строках нет имени: {rows}.</numerusform>
            <numerusform>В {n} строках нет имени: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows have no {column} to look up in {table}.</source>
        <translation>
            <numerusform>В {n} строке пуст столбец {column}, и в {table} нечего искать.</numerusform>
            <numerusform>В {n} строках пуст столбец {column}, и в {table} нечего искать.</numerusform>
            <numerusform>В {n} строках пуст столбец {column}, и в {table} нечего искать.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows have nothing but a name: {rows}.</source>
        <translation>
            <numerusform>В {n} строке есть только имя: {rows}.</numerusform>
            <numerusform>В {n} строках есть только имя: {rows}.</numerusform>
            <numerusform>В {n} строках есть только имя: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows look like summaries of the others, such as their average: {rows}.</source>
        <translation>
            <numerusform>{n} строка похожа на сводку по остальным, например среднее: {rows}.</numerusform>
            <numerusform>{n} строки похожи на сводку по остальным, например среднее: {rows}.</numerusform>
            <numerusform>{n} строк похожи на сводку по остальным, например среднее: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows look like totals, as their marks are the sums of other rows: {rows}.</source>
        <translation>
            <numerusform>{n} строка похожа на итог, так как её оценки — суммы других строк: {rows}.</numerusform>
            <numerusform>{n} строки похожи на итоги, так как их оценки — суммы других строк: {rows}.</numerusform>
            <numerusform>{n} строк похожи на итоги, так как их оценки — суммы других строк: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows may be answer keys: {rows}.</source>
        <translation>
            <numerusform>{n} строка может быть ключом к тесту: {rows}.</numerusform>
            <numerusform>{n} строки могут быть ключами к тесту: {rows}.</numerusform>
            <numerusform>{n} строк могут быть ключами к тесту: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows may just give the highest possible marks: {rows}.</source>
        <translation>
            <numerusform>{n} строка, возможно, лишь задаёт максимальные оценки: {rows}.</numerusform>
            <numerusform>{n} строки, возможно, лишь задают максимальные оценки: {rows}.</numerusform>
            <numerusform>{n} строк, возможно, лишь задают максимальные оценки: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows of the roster were withdrawn. Reinstate them in the Candidates tab.</source>
        <translation>
            <numerusform>Снята {n} строка списка. Вернуть можно на вкладке «Участники».</numerusform>
            <numerusform>Сняты {n} строки списка. Вернуть можно на вкладке «Участники».</numerusform>
            <numerusform>Снято {n} строк списка. Вернуть можно на вкладке «Участники».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows skipped</source>
        <translation>
            <numerusform>{n} строка пропущена</numerusform>
            <numerusform>{n} строки пропущены</numerusform>
            <numerusform>{n} строк пропущено</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows stand apart from the candidates, as notes would: {rows}.</source>
        <translation>
            <numerusform>{n} строка стоит отдельно от участников, как примечание: {rows}.</numerusform>
            <numerusform>{n} строки стоят отдельно от участников, как примечания: {rows}.</numerusform>
            <numerusform>{n} строк стоят отдельно от участников, как примечания: {rows}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} schools</source>
        <translation>
            <numerusform>{n} школа</numerusform>
            <numerusform>{n} школы</numerusform>
            <numerusform>{n} школ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} seats are held for those where {condition}.</source>
        <translation>
            <numerusform>{n} место оставлено для тех, у кого {condition}.</numerusform>
            <numerusform>{n} места оставлены для тех, у кого {condition}.</numerusform>
            <numerusform>{n} мест оставлено для тех, у кого {condition}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} students</source>
        <translation>
            <numerusform>{n} учащийся</numerusform>
            <numerusform>{n} учащихся</numerusform>
            <numerusform>{n} учащихся</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} teachers</source>
        <translation>
            <numerusform>{n} учитель</numerusform>
            <numerusform>{n} учителя</numerusform>
            <numerusform>{n} учителей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} teams</source>
        <translation>
            <numerusform>{n} команда</numerusform>
            <numerusform>{n} команды</numerusform>
            <numerusform>{n} команд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} ties for a seat need a decision.</source>
        <translation>
            <numerusform>{n} равенство в борьбе за вакансию требует решения.</numerusform>
            <numerusform>{n} равенства в борьбе за вакансию требуют решения.</numerusform>
            <numerusform>{n} равенств в борьбе за вакансию требуют решения.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} values may have been changed on purpose. Choose what counts.</source>
        <translation>
            <numerusform>{n} значение могло быть изменено намеренно. Выберите, что учитывать.</numerusform>
            <numerusform>{n} значения могли быть изменены намеренно. Выберите, что учитывать.</numerusform>
            <numerusform>{n} значений могли быть изменены намеренно. Выберите, что учитывать.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} warnings</source>
        <translation>
            <numerusform>{n} предупреждение</numerusform>
            <numerusform>{n} предупреждения</numerusform>
            <numerusform>{n} предупреждений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} warnings are left out, as they may tell of others.</source>
        <translation>
            <numerusform>{n} предупреждение опущено: в тексте могут упоминаться другие.</numerusform>
            <numerusform>{n} предупреждения опущены: в них могут упоминаться другие.</numerusform>
            <numerusform>{n} предупреждений опущено: в них могут упоминаться другие.</numerusform>
        </translation>
    </message>
    <message>
        <source>{part} out of {most} with weight {weight}</source>
        <translation>{part} из {most} с весом {weight}</translation>
    </message>
    <message>
        <source>{part} {value}/{most} × {weight}</source>
        <translation>{part} {value}/{most} × {weight}</translation>
    </message>
    <message>
        <source>{part}, at “{text}”</source>
        <translation>{part}, у слов «{text}»</translation>
    </message>
    <message>
        <source>{question} The same goes for {names}.</source>
        <translation>{question} То же относится к {names}.</translation>
    </message>
    <message>
        <source>{quota} per {column}</source>
        <translation>{quota} на каждое значение {column}</translation>
    </message>
    <message>
        <source>{quota} where {condition}</source>
        <translation>{quota} с условием {condition}</translation>
    </message>
    <message>
        <source>{rank} of {count}</source>
        <translation>{rank} из {count}</translation>
    </message>
    <message>
        <source>{rank}, with ties as in {style}</source>
        <translation>{rank}, при равенстве — как в {style}</translation>
    </message>
    <message>
        <source>{rank}; if level, by {key}</source>
        <translation>{rank}; при равенстве — {key}</translation>
    </message>
    <message>
        <source>{readers} share no applicant with {others}, so the two sub-panels cannot be compared. Have some applicants read in both.</source>
        <translation>у рецензентов {readers} нет общих заявителей с рецензентами {others}, поэтому две подкомиссии нельзя сравнить. Пусть нескольких заявителей оценят в обеих.</translation>
    </message>
    <message>
        <source>{reader} gave {mark}, and is harsh by {gap}, so it counts as {evened}.</source>
        <translation>{reader}: {mark}. Рецензент строже на {gap}, поэтому засчитано {evened}.</translation>
    </message>
    <message>
        <source>{reader} gave {mark}, and is lenient by {gap}, so it counts as {evened}.</source>
        <translation>{reader}: {mark}. Рецензент мягче на {gap}, поэтому засчитано {evened}.</translation>
    </message>
    <message>
        <source>{reader} gave {mark}, which stays as it is.</source>
        <translation>{reader}: {mark}. Балл не меняется.</translation>
    </message>
    <message>
        <source>{reader} gave {mark}.</source>
        <translation>{reader}: {mark}.</translation>
    </message>
    <message>
        <source>{reader} shares no applicant</source>
        <translation>{reader}: нет общих заявителей</translation>
    </message>
    <message>
        <source>{rest} points for the first places in {first}</source>
        <translation>{rest} очков за первые места в {first}</translation>
    </message>
    <message>
        <source>{right} for a right answer, {wrong} for a wrong one and 0 for a blank</source>
        <translation>{right} за верный ответ, {wrong} за неверный и 0 за пропуск</translation>
    </message>
    <message>
        <source>{rule} For “{value}”, that is filled by {who}.</source>
        <translation>{rule} Для «{value}» её заполняют: {who}.</translation>
    </message>
    <message>
        <source>{rule} That is filled by {who}.</source>
        <translation>{rule} Её заполняют: {who}.</translation>
    </message>
    <message>
        <source>{score} by hand</source>
        <translation>{score} вручную</translation>
    </message>
    <message>
        <source>{score} correction</source>
        <translation>{score}: поправка</translation>
    </message>
    <message>
        <source>{seats} ({slots})</source>
        <translation>{seats} ({slots})</translation>
    </message>
    <message>
        <source>{second} if {first}, or else {last}</source>
        <translation>{second}, если {first}, иначе {last}</translation>
    </message>
    <message numerus="yes">
        <source>{share} ({n} places of {entrants})</source>
        <translation>
            <numerusform>{share} ({n} место из {entrants})</numerusform>
            <numerusform>{share} ({n} места из {entrants})</numerusform>
            <numerusform>{share} ({n} мест из {entrants})</numerusform>
        </translation>
    </message>
    <message>
        <source>{statement} Are they candidates?</source>
        <translation>{statement} Это участники?</translation>
    </message>
    <message>
        <source>{statement} Is it a candidate?</source>
        <translation>{statement} Это участник?</translation>
    </message>
    <message>
        <source>{table} has a fault.</source>
        <translation>В {table} есть ошибка.</translation>
    </message>
    <message>
        <source>{table} has no row for “{value}”.</source>
        <translation>В {table} нет строки для «{value}».</translation>
    </message>
    <message>
        <source>{table} has no row where {keys}.</source>
        <translation>В {table} нет строки, где {keys}.</translation>
    </message>
    <message>
        <source>{table} is no longer a look-up table.</source>
        <translation>{table} больше не справочник.</translation>
    </message>
    <message>
        <source>{teams} and {last}</source>
        <translation>{teams} и {last}</translation>
    </message>
    <message>
        <source>{team} (undecided)</source>
        <translation>{team} (нет решения)</translation>
    </message>
    <message numerus="yes">
        <source>{team} ({n} seats)</source>
        <translation>
            <numerusform>{team} ({n} место)</numerusform>
            <numerusform>{team} ({n} места)</numerusform>
            <numerusform>{team} ({n} мест)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{team} has {n} members instead of {size}. {why}</source>
        <translation>
            <numerusform>в команде {team} {n} участник вместо {size}. {why}</numerusform>
            <numerusform>в команде {team} {n} участника вместо {size}. {why}</numerusform>
            <numerusform>в команде {team} {n} участников вместо {size}. {why}</numerusform>
        </translation>
    </message>
    <message>
        <source>{team} no longer has {quota}, as nobody who is left can make that up. Its seats go to the next whom its other rules allow.</source>
        <translation>в команде {team} больше не выполнено условие «{quota}», так как из оставшихся восполнить это некому. Вакансии получают следующие, кого допускают остальные правила.</translation>
    </message>
    <message>
        <source>{team}: full, and no seat that a decline freed has come to you.</source>
        <translation>{team}: вакансий нет, и ни одна из освободившихся после отказов до вас не дошла.</translation>
    </message>
    <message numerus="yes">
        <source>{team}: full, as {teams} together may have only {n} seats filled.</source>
        <translation>
            <numerusform>{team}: мест нет, так как в командах {teams} вместе можно занять только {n} место.</numerusform>
            <numerusform>{team}: мест нет, так как в командах {teams} вместе можно занять только {n} места.</numerusform>
            <numerusform>{team}: мест нет, так как в командах {teams} вместе можно занять только {n} мест.</numerusform>
        </translation>
    </message>
    <message>
        <source>{team}: full. A seat for you would have served the others&apos; wishes no better.</source>
        <translation>{team}: мест нет. Место для вас не улучшило бы исполнение желаний в целом.</translation>
    </message>
    <message>
        <source>{team}: full. Its cut-off was {cut}, and you had {own}.</source>
        <translation>{team}: мест нет. Проходной балл — {cut}, у вас — {own}.</translation>
    </message>
    <message>
        <source>{team}: in the same slot as “{other}”, an earlier choice that was granted.</source>
        <translation>{team}: идёт в то же время, что и «{other}», которую вы выбрали раньше и получили.</translation>
    </message>
    <message>
        <source>{team}: it does not run. Its minimum is {minimum}.</source>
        <translation>{team}: не открывается. Её минимум — {minimum}.</translation>
    </message>
    <message>
        <source>{team}: it has no seats.</source>
        <translation>{team}: мест не предусмотрено.</translation>
    </message>
    <message>
        <source>{team}: it has room, but “{other}” needs you for its minimum of {minimum}.</source>
        <translation>{team}: места есть, но вы нужны команде «{other}» для её минимума ({minimum}).</translation>
    </message>
    <message>
        <source>{team}: its last seats were tied, and the rules take none who tie or come after.</source>
        <translation>{team}: за последние места было равенство, а правила не берут ни равных, ни следующих за ними.</translation>
    </message>
    <message>
        <source>{team}: its open seats were full, and the rest were reserved for others.</source>
        <translation>{team}: общие места заняты, а остальные зарезервированы для других.</translation>
    </message>
    <message>
        <source>{team}: no seat.</source>
        <translation>{team}: места нет.</translation>
    </message>
    <message>
        <source>{team}: not eligible, as {why}.</source>
        <translation>{team}: нет допуска, так как {why}.</translation>
    </message>
    <message>
        <source>{team}: not eligible.</source>
        <translation>{team}: нет допуска.</translation>
    </message>
    <message>
        <source>{team}: not needed, as an earlier choice was granted.</source>
        <translation>{team}: не понадобилось, исполнен более ранний выбор.</translation>
    </message>
    <message>
        <source>{team}: not needed, as earlier choices were granted.</source>
        <translation>{team}: не понадобилась, так как выполнены более ранние пожелания.</translation>
    </message>
    <message>
        <source>{team}: not settled, as it depends on a tie that is undecided.</source>
        <translation>{team}: пока не ясно, зависит от нерешённого равенства.</translation>
    </message>
    <message>
        <source>{team}: others who come before you are tied for its last seats.</source>
        <translation>{team}: за последние вакансии на равных борются те, кто впереди вас.</translation>
    </message>
    <message>
        <source>{team}: placed without choosing it, as you would otherwise be short of a seat.</source>
        <translation>{team}: вы её не выбирали, но иначе вам не хватило бы места.</translation>
    </message>
    <message>
        <source>{team}: placed without choosing it. It needs you for its minimum of {minimum}.</source>
        <translation>{team}: вы её не выбирали, но нужны ей для минимума ({minimum}).</translation>
    </message>
    <message>
        <source>{team}: placed, as choice {number}.</source>
        <translation>{team}: место получено, выбор {number}.</translation>
    </message>
    <message>
        <source>{team}: placed.</source>
        <translation>{team}: место получено.</translation>
    </message>
    <message>
        <source>{team}: undecided, as you are tied for its last seat.</source>
        <translation>{team}: не решено, вы делите последнее место.</translation>
    </message>
    <message>
        <source>{team}: you have “{other}”, and nobody gets one subject twice.</source>
        <translation>{team}: у вас есть «{other}», а один предмет дважды не дают.</translation>
    </message>
    <message>
        <source>{text}</source>
        <translation>{text}</translation>
    </message>
    <message>
        <source>{text} It was decided by {key}.</source>
        <translation>{text} Решило: {key}.</translation>
    </message>
    <message>
        <source>{text} The last of them has {score}.</source>
        <translation>{text} Результат последнего из них: {score}.</translation>
    </message>
    <message>
        <source>{tie}, and the rules leave such a tie out</source>
        <translation>{tie}, а по правилам такие участники не проходят</translation>
    </message>
    <message>
        <source>{tie}, and the rules take such a tie in</source>
        <translation>{tie}, а по правилам такие участники проходят</translation>
    </message>
    <message>
        <source>{title} (further columns)</source>
        <translation>{title} (остальные столбцы)</translation>
    </message>
    <message>
        <source>{title}, selection</source>
        <translation>{title}, выборка</translation>
    </message>
    <message>
        <source>{value} if {test}</source>
        <translation>{value}, если {test}</translation>
    </message>
    <message>
        <source>{what} Should a few be moved to mend this?</source>
        <translation>{what} Переместить нескольких, чтобы это исправить?</translation>
    </message>
    <message>
        <source>{what} for each member</source>
        <translation>{what} у каждого участника</translation>
    </message>
    <message>
        <source>{what} in each reading</source>
        <translation>{what} в каждой рецензии</translation>
    </message>
    <message>
        <source>{what} to 1 decimal</source>
        <translation>{what} с точностью до 1 знака</translation>
    </message>
    <message>
        <source>{what} to {places} decimals</source>
        <translation>{what} с точностью до {places} знаков</translation>
    </message>
    <message>
        <source>{what}, among those where {condition}</source>
        <translation>{what}, среди тех, у кого {condition}</translation>
    </message>
    <message>
        <source>{what}, for each of {columns}</source>
        <translation>{what}, для каждого из {columns}</translation>
    </message>
    <message>
        <source>{what}, rounded down to 1 decimal</source>
        <translation>{what} с округлением вниз до 1 знака</translation>
    </message>
    <message>
        <source>{what}, rounded to a whole number</source>
        <translation>{what}, с округлением до целого</translation>
    </message>
    <message numerus="yes">
        <source>{what}, rounded to {n} decimals</source>
        <translation>
            <numerusform>{what}, с округлением до {n} знака</numerusform>
            <numerusform>{what}, с округлением до {n} знаков</numerusform>
            <numerusform>{what}, с округлением до {n} знаков</numerusform>
        </translation>
    </message>
    <message>
        <source>{what}, rounded up to 1 decimal</source>
        <translation>{what} с округлением вверх до 1 знака</translation>
    </message>
    <message>
        <source>{what}, within each {columns}</source>
        <translation>{what}, внутри каждого {columns}</translation>
    </message>
    <message>
        <source>{where}, for {name}</source>
        <translation>{where}, участник {name}</translation>
    </message>
    <message>
        <source>{who} (line {line})</source>
        <translation>{who} (строка {line})</translation>
    </message>
    <message>
        <source>{who} (rank {rank})</source>
        <translation>{who} (место {rank})</translation>
    </message>
    <message>
        <source>{who} (row {row})</source>
        <translation>{who} (строка {row})</translation>
    </message>
    <message>
        <source>{who} (rows {rows})</source>
        <translation>{who} (строки {rows})</translation>
    </message>
    <message>
        <source>{who} ({sheet}, line {line})</source>
        <translation>{who} ({sheet}, строка {line})</translation>
    </message>
    <message>
        <source>{who} ({value})</source>
        <translation>{who} ({value})</translation>
    </message>
    <message>
        <source>{who} are pinned to “{team}”, which holds at most {size}.</source>
        <translation>{who} закреплены за «{team}», где не больше {size} мест.</translation>
    </message>
    <message>
        <source>{who} declined a seat in “{team}”.</source>
        <translation>{who}: отказ от места в команде «{team}».</translation>
    </message>
    <message>
        <source>{who} declined on {date}.</source>
        <translation>{who}: отказ от места, {date}.</translation>
    </message>
    <message>
        <source>{who} declined seats in {teams}.</source>
        <translation>{who}: отказ от мест в командах {teams}.</translation>
    </message>
    <message>
        <source>{who} declined.</source>
        <translation>{who}: отказ.</translation>
    </message>
    <message>
        <source>{who} has declined, and is not recognised in the file.</source>
        <translation>Для участника {who} записан отказ, но в файле он не распознан.</translation>
    </message>
    <message>
        <source>{who} is not recognised in the file.</source>
        <translation>Участник {who} в файле не распознан.</translation>
    </message>
    <message>
        <source>{who} is with none of the friends whom they named.</source>
        <translation>{who}: в команде нет никого из названных друзей.</translation>
    </message>
    <message>
        <source>{who} moved up in “{name}”, and so takes no seat here.</source>
        <translation>{who} переходит выше в зачёте «{name}» и поэтому здесь в команду не входит.</translation>
    </message>
    <message>
        <source>{who} moves from “{old}” to “{new}”.</source>
        <translation>{who} переходит из «{old}» в «{new}».</translation>
    </message>
    <message>
        <source>{who} stay together by {tags}, but a team holds at most {size}.</source>
        <translation>{who} держатся вместе по {tags}, но в команде не больше {size} мест.</translation>
    </message>
    <message>
        <source>{who} stay together by {tags}, but are pinned to different teams.</source>
        <translation>{who} держатся вместе по {tags}, но закреплены за разными командами.</translation>
    </message>
    <message>
        <source>{who} to “{team}”</source>
        <translation>{who} — в «{team}»</translation>
    </message>
    <message>
        <source>{who}: {what}</source>
        <translation>{who}: {what}</translation>
    </message>
    <message>
        <source>{within}, no other mark changes a band or a seat.</source>
        <translation>{within} никакой другой балл не меняет уровень или место в команде.</translation>
    </message>
    <message>
        <source>{within}, no single mark changes a band or a seat.</source>
        <translation>{within} ни один балл сам по себе не меняет уровень или место в команде.</translation>
    </message>
    <message numerus="yes">
        <source>{within}, {n} marks would change a band or a seat. Scripts to look at: {holders}.</source>
        <translation>
            <numerusform>{within} {n} балл изменил бы уровень или место в команде. Работ для перепроверки: {holders}.</numerusform>
            <numerusform>{within} {n} балла изменили бы уровень или место в команде. Работ для перепроверки: {holders}.</numerusform>
            <numerusform>{within} {n} баллов изменили бы уровень или место в команде. Работ для перепроверки: {holders}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{words} in “{name}”: no mark.</source>
        <translation>{words} в «{name}»: нет балла.</translation>
    </message>
    <message numerus="yes">
        <source>{working}, rounded down to {n} decimals</source>
        <translation>
            <numerusform>{working}, с округлением вниз до {n} знака</numerusform>
            <numerusform>{working}, с округлением вниз до {n} знаков</numerusform>
            <numerusform>{working}, с округлением вниз до {n} знаков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{working}, rounded to {n} decimals</source>
        <translation>
            <numerusform>{working}, с округлением до {n} знака после запятой</numerusform>
            <numerusform>{working}, с округлением до {n} знаков после запятой</numerusform>
            <numerusform>{working}, с округлением до {n} знаков после запятой</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{working}, rounded to {n} decimals with a half going to the even digit</source>
        <translation>
            <numerusform>{working}, с округлением до {n} знака, половина — к чётной цифре</numerusform>
            <numerusform>{working}, с округлением до {n} знаков, половина — к чётной цифре</numerusform>
            <numerusform>{working}, с округлением до {n} знаков, половина — к чётной цифре</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{working}, rounded up to {n} decimals</source>
        <translation>
            <numerusform>{working}, с округлением вверх до {n} знака</numerusform>
            <numerusform>{working}, с округлением вверх до {n} знаков</numerusform>
            <numerusform>{working}, с округлением вверх до {n} знаков</numerusform>
        </translation>
    </message>
    <message>
        <source>{working}, with all its further decimals counting</source>
        <translation>{working}, причём учитываются и все дальнейшие знаки</translation>
    </message>
    <message>
        <source>“Separates” is the share of the best 27% who got it right, less that of the worst 27%.</source>
        <translation>«Различение» — доля верных ответов у лучших 27% минус та же доля у худших 27%.</translation>
    </message>
    <message>
        <source>“{answer}” counts as right for “{name}”, as the key “{key}” is read as several answers. If it is one, put \ before its bar or comma.</source>
        <translation>«{answer}» засчитывается в «{name}», так как ключ «{key}» прочитан как несколько ответов. Если это один ответ, поставьте \ перед чертой или запятой.</translation>
    </message>
    <message>
        <source>“{band}” has a line for each of the present groups. To change the groups, give it one share, count or mark for all.</source>
        <translation>У уровня «{band}» своя граница для каждой из нынешних групп. Чтобы сменить группы, задайте ему одну долю, количество или балл для всех.</translation>
    </message>
    <message>
        <source>“{band}” is given where {condition}.</source>
        <translation>«{band}» присваивается, если {condition}.</translation>
    </message>
    <message>
        <source>“{band}” needs a mark, such as 46 or 4:30.</source>
        <translation>Уровню «{band}» нужен результат, например 46 или 4:30.</translation>
    </message>
    <message>
        <source>“{band}” needs a share from 0 to 100.</source>
        <translation>Уровню «{band}» нужна доля от 0 до 100.</translation>
    </message>
    <message>
        <source>“{band}” needs a whole number of places.</source>
        <translation>Уровню «{band}» нужно целое число мест.</translation>
    </message>
    <message>
        <source>“{band}”, as {condition}.</source>
        <translation>«{band}», так как {condition}.</translation>
    </message>
    <message>
        <source>“{band}”: the tie for places {first} to {last} runs past {places}.</source>
        <translation>«{band}»: равенство на местах с {first} по {last} выходит за {places}.</translation>
    </message>
    <message>
        <source>“{cells}” at the top of {file} looks like a candidate. Is it the header?</source>
        <translation>Строка «{cells}» в начале {file} похожа на участника. Это шапка?</translation>
    </message>
    <message>
        <source>“{column}” for {who} has a correction in Cutline, which the sheet does not have. It is {corrected} with it, and {exact} without.</source>
        <translation>{who}: для столбца «{column}» в Cutline есть поправка, которой нет на листе. Без неё выходит {exact}, а с ней {corrected}.</translation>
    </message>
    <message>
        <source>“{column}” for {who} has the formula {own}, where the others have one like {usual} in {cell}.</source>
        <translation>{who}: в столбце «{column}» формула {own}, а у остальных — такая, как {usual} в {cell}.</translation>
    </message>
    <message>
        <source>“{column}” for {who} is empty, and “{formula}” takes it for 0. Fill in the mark, or type 0 if that is what it is.</source>
        <translation>{who}: ячейка в столбце «{column}» пуста, а «{formula}» принимает её за 0. Впишите оценку или 0, если это действительно ноль.</translation>
    </message>
    <message>
        <source>“{column}” for {who} is empty, where the others have a formula.</source>
        <translation>{who}: ячейка в столбце «{column}» пуста, а у остальных там формула.</translation>
    </message>
    <message>
        <source>“{column}” for {who} is typed in as {stored}, where the others have a formula.</source>
        <translation>{who}: в столбце «{column}» вручную введено {stored}, а у остальных там формула.</translation>
    </message>
    <message>
        <source>“{column}” for {who} is {mark}, but it is stored as text, so the sheet does not count it as a number in {formulas}. The rule does. Enter it again as a number.</source>
        <translation>{who}: в столбце «{column}» значение {mark} хранится как текст, поэтому лист не считает его числом здесь: {formulas}. Правило его учитывает. Введите его заново как число.</translation>
    </message>
    <message>
        <source>“{column}” for {who} is {mark}, but it is stored as text. The sheet counts it today, but SUM and AVERAGE would pass over it. Enter it again as a number.</source>
        <translation>{who}: в столбце «{column}» значение {mark} хранится как текст. Сейчас лист его учитывает, но СУММ и СРЗНАЧ его пропустили бы. Введите его заново как число.</translation>
    </message>
    <message>
        <source>“{column}” for {who} is {stored} in the sheet, but the rule gives {exact}.</source>
        <translation>{who}: в столбце «{column}» на листе {stored}, а по правилу выходит {exact}.</translation>
    </message>
    <message>
        <source>“{column}” has blanks or words, which this formula counts in a way of its own</source>
        <translation>в «{column}» есть пропуски или слова, которые эта формула учитывает по-своему</translation>
    </message>
    <message>
        <source>“{column}” has both “{first}” and “{second}”. Are they the same?</source>
        <translation>В «{column}» есть и «{first}», и «{second}». Это одно и то же?</translation>
    </message>
    <message>
        <source>“{column}” has cells merged across candidates, such as {value} for {who}. Does each of them have that number?</source>
        <translation>В «{column}» есть ячейки, объединённые для нескольких участников, например {value} ({who}). Это число есть у каждого из них?</translation>
    </message>
    <message>
        <source>“{column}” has percentages among plain numbers, such as {percent} and {plain}. Does {percent} count as {points} or as {fraction}?</source>
        <translation>В «{column}» проценты стоят среди обычных чисел, например {percent} и {plain}. Считать {percent} как {points} или как {fraction}?</translation>
    </message>
    <message>
        <source>“{column}” has {numbers} beside {large}. Are they thousands or decimals?</source>
        <translation>В «{column}» рядом с {large} стоят {numbers}. Это тысячи или дробные числа?</translation>
    </message>
    <message>
        <source>“{column}” is out of {sheet} in the sheet, but {rules} in the rules</source>
        <translation>максимум для «{column}» на листе — {sheet}, а в правилах — {rules}</translation>
    </message>
    <message>
        <source>“{column}” is read as tags that candidates share, but it names candidates: {tags}. Are these meant as tags?</source>
        <translation>Столбец «{column}» читается как общие метки кандидатов, но в нём есть имена кандидатов: {tags}. Это действительно метки?</translation>
    </message>
    <message>
        <source>“{column}” is read as tags that candidates share, but it names candidates: {tags}. Are these names or tags?</source>
        <translation>«{column}» читается как общие метки участников, но в нём названы участники: {tags}. Это имена или метки?</translation>
    </message>
    <message>
        <source>“{column}” looks values up in {written}, but that range slides down from row to row, and off the table. The rule takes the whole table, {taken}. Fix the range with $ signs, and fill the formula down again.</source>
        <translation>«{column}» ищет значения в {written}, но этот диапазон с каждой строкой сползает вниз с таблицы. Правило берёт всю таблицу, {taken}. Закрепите диапазон знаками $ и заново протяните формулу.</translation>
    </message>
    <message>
        <source>“{column}” looks values up in {written}, which is only a part of the table. The rule takes the whole table, {taken}. Widen the range in every row.</source>
        <translation>«{column}» ищет значения в {written}, а это лишь часть таблицы. Правило берёт всю таблицу, {taken}. Расширьте диапазон в каждой строке.</translation>
    </message>
    <message>
        <source>“{column}” names other candidates, but no column has the candidates&apos; own names. Add one, or say which column has them.</source>
        <translation>в «{column}» названы другие участники, но столбца с именами самих участников нет. Добавьте его или укажите, в каком они столбце.</translation>
    </message>
    <message>
        <source>“{column}” runs over {written}, but that range slides down from row to row, so each row leaves out those above it. The rule takes everyone, {taken}. Fix the range with $ signs, and fill the formula down again.</source>
        <translation>«{column}» считается по {written}, но этот диапазон с каждой строкой сползает вниз и теряет тех, кто выше. Правило берёт всех, {taken}. Закрепите диапазон знаками $ и заново протяните формулу.</translation>
    </message>
    <message>
        <source>“{column}” runs over {written}, which leaves some candidates out. The rule takes everyone, {taken}. Widen the range in every row.</source>
        <translation>«{column}» считается по {written}, куда входят не все участники. Правило берёт всех, {taken}. Расширьте диапазон в каждой строке.</translation>
    </message>
    <message>
        <source>“{column}” stands between “{total}” and the marks that it adds up, but no formula reads it: {cell} has {formula}. The rule leaves it out too. If it should count, widen the sum.</source>
        <translation>«{column}» стоит между столбцом «{total}» и оценками, которые в нём складываются, но не входит ни в одну формулу: в {cell} стоит {formula}. Правило его тоже не учитывает. Если он должен учитываться, расширьте сумму.</translation>
    </message>
    <message>
        <source>“{column}” up to</source>
        <translation>«{column}» до</translation>
    </message>
    <message>
        <source>“{column}” up to {rank}</source>
        <translation>«{column}» с 1 по {rank}</translation>
    </message>
    <message>
        <source>“{first}” and “{second}”</source>
        <translation>«{first}» и «{second}»</translation>
    </message>
    <message>
        <source>“{formula}” cannot be worked out for {who}: {why}. Correct their cells, or guard the formula with if().</source>
        <translation>формулу «{formula}» не удаётся вычислить для участника {who}: {why}. Исправьте ячейки участника или добавьте в формулу проверку if().</translation>
    </message>
    <message>
        <source>“{key}” is blank, so they are ranked last.</source>
        <translation>«{key}» пусто, поэтому место последнее.</translation>
    </message>
    <message>
        <source>“{key}” must end in desc (high first) or asc (low first).</source>
        <translation>в конце «{key}» должно стоять desc (по убыванию) или asc (по возрастанию).</translation>
    </message>
    <message>
        <source>“{key}” works only where [choices] has by = &quot;wishes&quot;.</source>
        <translation>«{key}» действует, только если в [choices] задано by = &quot;wishes&quot;.</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>«{name}»</translation>
    </message>
    <message>
        <source>“{name}” (line {line})</source>
        <translation>«{name}» (строка {line})</translation>
    </message>
    <message>
        <source>“{name}” belongs to the members. Put it in each(), as in sum(each({written})), or list it under “keep”.</source>
        <translation>«{name}» относится к участникам. Поместите его в each(), как в sum(each({written})), или укажите в «keep».</translation>
    </message>
    <message>
        <source>“{name}” cannot be inside an IF field.</source>
        <translation>«{name}» не может стоять внутри поля IF.</translation>
    </message>
    <message>
        <source>“{name}” cannot be read as a picture.</source>
        <translation>«{name}» не читается как изображение.</translation>
    </message>
    <message>
        <source>“{name}” cannot be removed, as the rules of “{standing}” use it. Change those first.</source>
        <translation>«{name}» нельзя убрать: это используют правила зачёта «{standing}». Сначала измените их.</translation>
    </message>
    <message>
        <source>“{name}” comes from a later look-up. Put that one first.</source>
        <translation>«{name}» берётся из справочника, который указан позже. Поставьте его раньше.</translation>
    </message>
    <message>
        <source>“{name}” comes from file {number}. Add that file.</source>
        <translation>«{name}» берётся из файла {number}. Добавьте этот файл.</translation>
    </message>
    <message>
        <source>“{name}” could mean any of these: {names}. Write the one you mean in braces.</source>
        <translation>«{name}» может означать любое из этих полей: {names}. Напишите нужное в фигурных скобках.</translation>
    </message>
    <message>
        <source>“{name}” had the weight {before}. This file says {now}.</source>
        <translation>Вес «{name}» был {before}. В этом файле — {now}.</translation>
    </message>
    <message>
        <source>“{name}” has a mark of {mark}. Type a maximum that is no lower, or cancel and correct the mark.</source>
        <translation>В столбце «{name}» есть балл {mark}. Введите максимум не ниже него или нажмите «Отмена» и исправьте балл.</translation>
    </message>
    <message>
        <source>“{name}” has no seats. Give it some, or untick it.</source>
        <translation>У «{name}» нет мест. Укажите их или снимите отметку.</translation>
    </message>
    <message>
        <source>“{name}” has {count} readings, where most have no more than {usual}. Are these two people with one name?</source>
        <translation>Рецензий у «{name}»: {count}, а у большинства не больше {usual}. Это два человека с одним именем?</translation>
    </message>
    <message>
        <source>“{name}” in {group}</source>
        <translation>«{name}» в группе {group}</translation>
    </message>
    <message>
        <source>“{name}” is a negative time for {who}: {times}. Is that right?</source>
        <translation>Время «{name}» отрицательно ({who}): {times}. Это верно?</translation>
    </message>
    <message>
        <source>“{name}” is a score of this standing, but inside each() and members() a name is the members&apos;. Use it outside them.</source>
        <translation>«{name}» — балл этого зачёта, а внутри each() и members() имена относятся к его членам. Используйте его вне их.</translation>
    </message>
    <message>
        <source>“{name}” is a score, not a column of answers.</source>
        <translation>«{name}» — показатель, а не столбец ответов.</translation>
    </message>
    <message>
        <source>“{name}” is a score. Name a column, or use it in the formula.</source>
        <translation>«{name}» — это балл. Укажите столбец или используйте его в формуле.</translation>
    </message>
    <message>
        <source>“{name}” is drawn from “{source}”, so its rows cannot be edited or removed here. Make this change in the Candidates tab.</source>
        <translation>«{name}» строится по «{source}», поэтому здесь строки нельзя править или удалять. Внесите это изменение на вкладке «Участники».</translation>
    </message>
    <message>
        <source>“{name}” is looked up in {table}. Change it there, under Edit › Look-up tables.</source>
        <translation>«{name}» берётся из {table}. Измените значение там: Правка › Справочники.</translation>
    </message>
    <message>
        <source>“{name}” is named twice. Remove one.</source>
        <translation>«{name}» названа дважды. Уберите повтор.</translation>
    </message>
    <message>
        <source>“{name}” is new.</source>
        <translation>«{name}» — новый столбец.</translation>
    </message>
    <message>
        <source>“{name}” is not a number column of the rules. {hint}</source>
        <translation>«{name}» — не числовой столбец правил. {hint}</translation>
    </message>
    <message>
        <source>“{name}” is not one of the questions.</source>
        <translation>«{name}» нет среди вопросов.</translation>
    </message>
    <message>
        <source>“{name}” is only looked up, as text. To try other marks in it, declare it as a number column.</source>
        <translation>«{name}» только ищется в справочнике как текст. Чтобы пробовать другие баллы, объявите этот столбец числовым.</translation>
    </message>
    <message>
        <source>“{name}” is removed, and the rules no longer use it. Undo brings it back.</source>
        <translation>Столбец «{name}» удалён, и правила его больше не используют. Действие можно отменить.</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” is shown with {n} decimals, but all of its decimals count.</source>
        <translation>
            <numerusform>«{name}» показывается с {n} знаком после запятой, но учитываются все знаки.</numerusform>
            <numerusform>«{name}» показывается с {n} знаками после запятой, но учитываются все знаки.</numerusform>
            <numerusform>«{name}» показывается с {n} знаками после запятой, но учитываются все знаки.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is sorted as in a dictionary: {words}. Should these have an order of their own?</source>
        <translation>«{name}» сортируется как в словаре: {words}. Нужен ли им свой порядок?</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” is {formula}, rounded to {n} decimals.</source>
        <translation>
            <numerusform>«{name}» — это {formula} с округлением до {n} знака после запятой.</numerusform>
            <numerusform>«{name}» — это {formula} с округлением до {n} знаков после запятой.</numerusform>
            <numerusform>«{name}» — это {formula} с округлением до {n} знаков после запятой.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is {formula}.</source>
        <translation>«{name}» — это {formula}.</translation>
    </message>
    <message>
        <source>“{name}” keeps values that were worked out from “{other}”, and the rules give {cell} another value. Mend the workbook and adopt it again, or correct “{name}”.</source>
        <translation>«{name}» хранит значения, вычисленные из «{other}», а по правилам в {cell} другое значение. Исправьте книгу и переймите её снова или исправьте «{name}».</translation>
    </message>
    <message>
        <source>“{name}” tells who is meant, so it cannot go with hidden names.</source>
        <translation>«{name}» выдаёт, о ком речь, поэтому при скрытых именах это поле недоступно.</translation>
    </message>
    <message>
        <source>“{name}” was out of {before}, but this file has a higher mark.</source>
        <translation>Максимум «{name}» был {before}, но в этом файле есть балл выше.</translation>
    </message>
    <message>
        <source>“{name}” was out of {before}. This file does not say.</source>
        <translation>Максимум «{name}» был {before}. В этом файле он не указан.</translation>
    </message>
    <message>
        <source>“{name}” was out of {before}. This file has percentages.</source>
        <translation>Максимум для «{name}» был {before}. В этом файле — проценты.</translation>
    </message>
    <message>
        <source>“{name}” was out of {before}. This file says {now}.</source>
        <translation>Максимум «{name}» был {before}. В этом файле — {now}.</translation>
    </message>
    <message>
        <source>“{name}” will have a fault to mend.</source>
        <translation>В зачёте «{name}» появится ошибка, которую нужно будет исправить.</translation>
    </message>
    <message>
        <source>“{other}” has the same number. Give each choice its own.</source>
        <translation>у «{other}» тот же номер. Дайте каждому выбору свой.</translation>
    </message>
    <message>
        <source>“{part}” is {found}, but {wanted} is needed here.</source>
        <translation>«{part}» — это {found}, а здесь требуется {wanted}.</translation>
    </message>
    <message>
        <source>“{part}” is {found}. Write a number without quotes, and a date as &apos;2009-07-01&apos;.</source>
        <translation>«{part}» — это {found}. Пишите число без кавычек, а дату — как &apos;2009-07-01&apos;.</translation>
    </message>
    <message>
        <source>“{reader}” shares no applicant with another reader, so nothing shows how harsh they are. Have someone else read one of their applicants.</source>
        <translation>у рецензента «{reader}» нет общих заявителей с другими, поэтому его строгость не определить. Пусть одного из его заявителей оценит кто-то ещё.</translation>
    </message>
    <message>
        <source>“{standing}” still lists each {column}. Untick that standing to leave it out.</source>
        <translation>В «{standing}» по-прежнему указан столбец {column}. Чтобы убрать его, снимите отметку с этого зачёта.</translation>
    </message>
    <message>
        <source>“{table}” has no key, so the others&apos; is used.</source>
        <translation>в «{table}» нет ключа, поэтому используется ключ остальных.</translation>
    </message>
    <message>
        <source>“{tag}” keeps {who} apart, but some of them stay together by {tags}.</source>
        <translation>«{tag}» разводит {who}, но некоторые из них держатся вместе по {tags}.</translation>
    </message>
    <message>
        <source>“{tag}” keeps {who} apart, but two are pinned to one team.</source>
        <translation>«{tag}» разводит {who}, но двое закреплены за одной командой.</translation>
    </message>
    <message>
        <source>“{tag}” keeps {who} apart, who are more than there are teams.</source>
        <translation>«{tag}» разводит {who}, а их больше, чем команд.</translation>
    </message>
    <message>
        <source>“{team}”</source>
        <translation>«{team}»</translation>
    </message>
    <message>
        <source>“{team}” ({slot})</source>
        <translation>«{team}» ({slot})</translation>
    </message>
    <message>
        <source>“{team}” cannot have {value} seats. Give a whole number from 0 to {most}.</source>
        <translation>у «{team}» число мест не может быть {value}. Укажите целое число от 0 до {most}.</translation>
    </message>
    <message>
        <source>“{team}” could never run, as its minimum of {minimum} is above its size of {size}. Lower the minimum, or add seats.</source>
        <translation>«{team}» не сможет открыться: её минимум ({minimum}) больше числа мест ({size}). Уменьшите минимум или добавьте мест.</translation>
    </message>
    <message>
        <source>“{team}” goes by {keys}.</source>
        <translation>«{team}» отбирает по: {keys}.</translation>
    </message>
    <message numerus="yes">
        <source>“{team}” has {n} seats in each {columns}.</source>
        <translation>
            <numerusform>В «{team}» {n} место в каждой группе по {columns}.</numerusform>
            <numerusform>В «{team}» {n} места в каждой группе по {columns}.</numerusform>
            <numerusform>В «{team}» {n} мест в каждой группе по {columns}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“{team}” has {n} seats.</source>
        <translation>
            <numerusform>В команде «{team}» {n} вакансия.</numerusform>
            <numerusform>В команде «{team}» {n} вакансии.</numerusform>
            <numerusform>В команде «{team}» {n} вакансий.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{team}” has {value} seats here, but {other} in the row of {who}. All who are ranked together need the same number.</source>
        <translation>у «{team}» здесь мест: {value}, а в строке {who} — {other}. У всех, кто ранжируется вместе, число должно быть одним.</translation>
    </message>
    <message>
        <source>“{team}” in {group}</source>
        <translation>«{team}» в группе {group}</translation>
    </message>
    <message>
        <source>“{team}” is chosen twice, and counts where it first stands.</source>
        <translation>«{team}» выбрано дважды и считается там, где стоит впервые.</translation>
    </message>
    <message>
        <source>“{team}” is in the slot “{slot}”.</source>
        <translation>Время команды «{team}» — «{slot}».</translation>
    </message>
    <message>
        <source>“{team}” is open only where {condition}.</source>
        <translation>В команду «{team}» есть допуск, только если {condition}.</translation>
    </message>
    <message>
        <source>“{team}” is undecided: these are tied, but they cannot all join: {who}.</source>
        <translation>По команде «{team}» нет решения: результаты равны, но все пройти не могут: {who}.</translation>
    </message>
    <message numerus="yes">
        <source>“{team}” is undecided: {n} candidates are tied, but they cannot all join: {who}.</source>
        <translation>
            <numerusform>По команде «{team}» нет решения: равенство у {n} участника, но все пройти не могут: {who}.</numerusform>
            <numerusform>По команде «{team}» нет решения: равенство у {n} участников, но все пройти не могут: {who}.</numerusform>
            <numerusform>По команде «{team}» нет решения: равенство у {n} участников, но все пройти не могут: {who}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“{team}” reserves {n} seats for those where {condition}.</source>
        <translation>
            <numerusform>«{team}» резервирует {n} место для тех, у кого {condition}.</numerusform>
            <numerusform>«{team}» резервирует {n} места для тех, у кого {condition}.</numerusform>
            <numerusform>«{team}» резервирует {n} мест для тех, у кого {condition}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“{team}” runs only with at least {n} members.</source>
        <translation>
            <numerusform>«{team}» открывается, только если в ней не меньше {n} участника.</numerusform>
            <numerusform>«{team}» открывается, только если в ней не меньше {n} участников.</numerusform>
            <numerusform>«{team}» открывается, только если в ней не меньше {n} участников.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{team}” takes its number of seats from {column}.</source>
        <translation>Число мест для «{team}» берётся из {column}.</translation>
    </message>
    <message>
        <source>“{team}” takes {quota}.</source>
        <translation>Квота команды «{team}»: {quota}.</translation>
    </message>
    <message>
        <source>“{team}”, {date}, order of the contenders: {order}. {decision}</source>
        <translation>«{team}», {date}, порядок претендентов: {order}. {decision}</translation>
    </message>
    <message>
        <source>“{team}”: {decision}</source>
        <translation>«{team}»: {decision}</translation>
    </message>
    <message>
        <source>“{team}”: {fault}</source>
        <translation>«{team}»: {fault}</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>«{text}»</translation>
    </message>
    <message>
        <source>“{text}” is in a drawing that cannot be filled. Use a text box.</source>
        <translation>«{text}» стоит в рисунке, который нельзя заполнить. Используйте надпись.</translation>
    </message>
    <message>
        <source>“{text}” is not a date such as 2031-05-17.</source>
        <translation>«{text}» — не дата вида 2031-05-17.</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>«{text}» — не число.</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number. Copy the seats without a heading, or with the teams&apos; names.</source>
        <translation>«{text}» — не целое число. Скопируйте места без заголовка или вместе с названиями команд.</translation>
    </message>
    <message>
        <source>“{text}” says the same as another heading. Copy only one.</source>
        <translation>«{text}» означает то же, что и другой заголовок. Скопируйте только один столбец.</translation>
    </message>
    <message>
        <source>“{typed}” looks misspelt. Correct it to “{meant}”</source>
        <translation>В «{typed}», похоже, опечатка. Исправить на «{meant}»</translation>
    </message>
    <message>
        <source>“{value}” differs from “{other}” in {place}, but “{name}” keeps one value for both. Correct one, or change the rules so that this column is not carried along.</source>
        <translation>«{value}» отличается от «{other}» в {place}, а «{name}» хранит для обеих строк одно значение. Исправьте одно из них или измените правила, чтобы этот столбец не переносился.</translation>
    </message>
    <message>
        <source>“{value}” differs from “{other}” in {place}. {advice}</source>
        <translation>«{value}» отличается от «{other}» в {place}. {advice}</translation>
    </message>
    <message>
        <source>“{value}” has two rows, so one must go.</source>
        <translation>Для «{value}» есть две строки, одну нужно убрать.</translation>
    </message>
    <message>
        <source>“{value}” in {cell} cannot be kept: {why}</source>
        <translation>Значение «{value}» в {cell} нельзя оставить: {why}</translation>
    </message>
    <message>
        <source>“{value}” is a spreadsheet&apos;s error, not a value. Recalculate or correct it.</source>
        <translation>«{value}» — ошибка электронной таблицы, а не значение. Пересчитайте или исправьте ячейку.</translation>
    </message>
    <message>
        <source>“{value}” is also on line {line}. Each candidate needs a key of their own.</source>
        <translation>«{value}» есть и в строке {line}. У каждого участника должен быть свой ключ.</translation>
    </message>
    <message>
        <source>“{value}” is also on line {line}. {advice}</source>
        <translation>«{value}» есть и в строке {line}. {advice}</translation>
    </message>
    <message>
        <source>“{value}” is not in this file, so their cells from it are blank.</source>
        <translation>«{value}» нет в этом файле, поэтому в ячейках участника из него — пропуски.</translation>
    </message>
    <message>
        <source>“{value}” is not in {table}. {hint}</source>
        <translation>«{value}» нет в {table}. {hint}</translation>
    </message>
    <message>
        <source>“{value}” repeats “{first}” of line {line}. A look-up table needs one row for each.</source>
        <translation>«{value}» повторяет «{first}» из строки {line}. В справочнике для каждого значения нужна одна строка.</translation>
    </message>
    <message>
        <source>“{value}” stands beyond the last column of the header. Put quotes around a cell that holds the separator, or name the column.</source>
        <translation>«{value}» стоит за последним столбцом заголовка. Заключите в кавычки ячейку с разделителем или дайте столбцу название.</translation>
    </message>
    <message>
        <source>“{value}”: {reason}</source>
        <translation>«{value}»: {reason}</translation>
    </message>
    <message>
        <source>“{word}” counts as {value}.</source>
        <translation>«{word}» считается как {value}.</translation>
    </message>
    <message numerus="yes">
        <source>“{word}” is in {n} cells.</source>
        <translation>
            <numerusform>«{word}» стоит в {n} ячейке.</numerusform>
            <numerusform>«{word}» стоит в {n} ячейках.</numerusform>
            <numerusform>«{word}» стоит в {n} ячейках.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“{word}”, in {n} cells</source>
        <translation>
            <numerusform>«{word}» в {n} ячейке</numerusform>
            <numerusform>«{word}» в {n} ячейках</numerusform>
            <numerusform>«{word}» в {n} ячейках</numerusform>
        </translation>
    </message>
    <message>
        <source>⚑ is near a cut. Click a mark to go to its reading.</source>
        <translation>⚑ — рядом с границей. Щёлкните балл, чтобы перейти к рецензии.</translation>
    </message>
</context>
</TS>
