### All that tableturn says to people, at a terminal and on the page, in Fluent's syntax.
### A message is one paragraph, however it is wrapped here.

raw = { $text }

## Amounts

seconds = { $count } { $count ->
        [one] second
       *[other] seconds
    }
minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
hours = { $count } { $count ->
        [one] hour
       *[other] hours
    }

