## tools

## Word lists

bad-list-name = That is no name for a list: a list's name is 1 to 32 of a-z, 0-9, _ and -.
list-duplicate = That word is on the list already.
list-missing = There is no list named { $name }.
list-not-found = { $cause } /lists names them.
list-full = That would be more than a list's limit of { $words } words and { $mib } MiB.
too-many-lists = That would be more than the limit of { $max } lists; drop one first.
lists-no-memory = The lists in play take all the memory that is kept for lists; try again later.

# $script is Unicode's English name for a script, such as Latin or Cyrillic.
alphabet-name = { $script }
alphabet-east-asian = East Asian

## Why no word is taken from a file

file-unreadable = Cannot read the list: { $detail }.
file-wrong-encoding =
    The list is not { $encoding } text (line { $line } has bytes of another encoding or format).
file-bad-json = The list begins as JSON, but is none: { $detail }.
file-bad-workbook = The list is a zip file, but no .xlsx workbook that can be read ({ $detail }).
file-no-sheet = The list is a zip file, but no .xlsx workbook that can be read (it has no sheet).
file-too-large-unpacked = Unpacked, the workbook is larger than the limit of { $mib } MiB.
file-too-large = The list is larger than the limit of { $mib } MiB.
file-too-long = The list is longer than the limit of { $max } words.
# $names has each column's number and first cell, as in: 1 "word", 2 "hint".
file-several-columns = The list has { $count } { $count ->
        [one] column
       *[other] columns
    }: { $names }.
file-no-such-column = The list has no column { $column }, but { $count } { $count ->
        [one] column
       *[other] columns
    }: { $names }.
import-choose-column = { $cause } Choose one with /import column=N.
import-name-encoding = { $cause } Name its encoding, as in /import encoding=windows-1252.

## Why a line of a file is left out

left-out = "{ $line }": { $reason }
left-out-header = That is taken for a header.
left-out-title = That is taken for a title.
left-out-total = That is taken for a row of totals.
left-out-other-shape = That line has another shape than most of the file's entries.
left-out-empty-cell = That row has nothing in the column of words.
left-out-other-sheet = That is another sheet, and only the first is read.

## Over HTTP

no-such-page = There is no such page.
results-bad-format = Results come as .csv or .json.
