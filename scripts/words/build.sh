#!/bin/bash
# Builds the lists in words/en/. Needs Debian's scowl package, and npm for `cuss`.
set -euo pipefail
export LC_ALL=C

here=$(cd "$(dirname "$0")" && pwd)
out=$here/../../words/en
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

plain() { grep -axE '[a-z]{2,}' | sort -u; }
entries() { grep -v '^#' "$here/$1" | tr ' ' '\n'; }
listed() { entries "$1" | plain; }
unaccented() { LC_ALL=C.UTF-8 iconv -f UTF-8 -t ASCII//TRANSLIT; }
without() { comm -23 - "$1"; }
among() { comm -12 - "$1"; }
by_length() { awk '{ print length, $0 }' | sort -k1,1n -k2 | cut -d' ' -f2; }
# scowl 'SIZE...' SPELLING...
scowl() {
    for spelling in "${@:2}"; do
        for size in $1; do cat "/usr/share/dict/scowl/$spelling-words.$size"; done
    done
}
# The words that cuss rates with one of the given digits: 2 is surely profane, 0 seldom.
cuss() { sed -nE "s/^  ([a-z]+): [$1],?\$/\\1/p" package/index.js | plain; }
# inflected SUFFIX...: each word with each suffix, by the rules of English spelling.
inflected() {
    awk -v suffixes="$*" 'BEGIN { split(suffixes, all) } {
        for (n in all) {
            suffix = all[n]; stem = $0; vowel = suffix ~ /^[ei]/
            if (stem ~ /[^aeiou]y$/ && suffix !~ /^i/) {
                sub(/y$/, suffix == "s" ? "ie" : "i", stem)
            } else if (suffix == "s") {
                if (stem ~ /([sxz]|[cs]h)$/) stem = stem "e"
                if (stem ~ /o$/) print stem "es"
            } else if (vowel && stem ~ /e$/) {
                sub(/e$/, "", stem)
            } else if (vowel && stem ~ /(^|[^aeiou])[aeiou][^aeiouwxy]$/) {
                if (stem ~ /[aeiouy].*[^aeiou][aeiou].$/) print stem suffix
                stem = stem substr(stem, length(stem))
            }
            print stem suffix
        }
    }' | sort -u
}

npm pack --silent cuss@2.2.0 | xargs tar xzf
listed harmless.txt > harmless
{ cuss 2 | without harmless; listed offensive.txt; } | plain > slurs

# Rated rounds accept the dictionary, so no word may ever leave it.
{ printf 'a\ni\n'; scowl '10 20 35 40 50 55 60' english american british | unaccented | plain; } |
    sort | without slurs > dictionary
# Tiles takes every spelling, and what SCOWL files apart: `June`, `Paris`, `tech`.
{
    cat /usr/share/dict/scowl/*-{words.[1-8]?,upper.[1-6]?,proper-names.[1-5]?,abbreviations.[1-7]?}
    listed new.txt
} | unaccented | tr '[:upper:]' '[:lower:]' | plain | grep -xE '.{4,8}' | without dictionary > obscure

# forms FILE: the words that a file's entries stand for, and those that the stems on standard input do.
forms() {
    { cat; listed "$1"; } | sort -u > stems
    entries "$1" | grep -F '*' | sed 's/\*/.*/g' > patterns
    {
        cat stems
        inflected s ed ing ings er ers est ly ness < stems | without harmless
        cat dictionary obscure | grep -xf patterns | sort | without harmless
    } | sort -u
}
forms withheld.txt < slurs > coarse
forms delicate.txt < /dev/null | sort -u - coarse > blocked
among dictionary < blocked > withheld
{ cat slurs; among obscure < coarse; } | sort -u > offensive

# If `shoot` is no secret, neither is `shoots`.
cuss 012 | inflected s ed ing | without harmless > doubtful
{ cuss 012; listed unsuitable.txt; cat blocked doubtful; } | plain > unsuitable
scowl '10 20' english american | plain | without unsuitable > common
without withheld < dictionary | without common > other

inflected s ed ing < dictionary > inflections
{ grep -xE '.{4,8}' common; scowl 35 english american | grep -xE '[a-z]{5}'; } | sort -u |
    among dictionary | without unsuitable | without inflections > tiles

lists='common other withheld offensive tiles obscure'
for list in $lists; do by_length < "$list" > "$out/$list.txt"; done
cp /usr/share/doc/scowl/copyright "$out/LICENSE-SCOWL"
cp package/license "$out/LICENSE-cuss"
for list in $lists; do wc -l "$list"; done
