#!/bin/bash
# Builds the lists in src/lexicon/english/. Needs Debian's scowl package, and npm for `cuss`.
set -euo pipefail
export LC_ALL=C

here=$(cd "$(dirname "$0")" && pwd)
out=$here/../../src/lexicon/english
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

plain() { grep -axE '[a-z]{2,}' | sort -u; }
listed() { grep -v '^#' "$here/$1" | tr ' ' '\n' | plain; }
unaccented() { LC_ALL=C.UTF-8 iconv -f UTF-8 -t ASCII//TRANSLIT; }
without() { comm -23 - "$1"; }
by_length() { awk '{ print length, $0 }' | sort -k1,1n -k2 | cut -d' ' -f2; }
# scowl 'SIZE...' SPELLING...
scowl() {
    for spelling in "${@:2}"; do
        for size in $1; do cat "/usr/share/dict/scowl/$spelling-words.$size"; done
    done
}
# The words that cuss rates with one of the given digits: 2 is surely profane, 0 seldom.
cuss() { sed -nE "s/^  ([a-z]+): [$1],?\$/\\1/p" package/index.js | plain; }

npm pack --silent cuss@2.2.0 | xargs tar xzf

listed harmless.txt > harmless
{ cuss 2 | without harmless; listed offensive.txt; } | plain > offensive
{ cuss 012; listed unsuitable.txt; cat offensive; } | plain > unsuitable
scowl '10 20' english american | plain | without unsuitable > common
{
    printf 'a\ni\n'
    scowl '10 20 35 40 50 55 60' english american british | unaccented | plain |
        without offensive | without common
} > other

for list in common other offensive; do by_length < $list > "$out/$list.txt"; done
cp /usr/share/doc/scowl/copyright "$out/LICENSE-SCOWL"
cp package/license "$out/LICENSE-cuss"
wc -l common other offensive
