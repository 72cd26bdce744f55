// How a worksheet looks. worksheet.hpp has the measures that its layout relies on.
#pragma once

#include <string_view>

namespace wordladder::detail {

inline constexpr std::string_view kWorksheetStyle = R"(<style>
@page { margin: 15mm; }
* { box-sizing: border-box; }
body { font: 12pt/1.3 Andika, "Century Gothic", Verdana, sans-serif; color: #000; background: #fff;
  width: 180mm; margin: 0 auto; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
.page + .page { break-before: page; }
@media screen { .page { padding: 8mm 0; } .page + .page { border-top: 1px dashed #888; } }
header { display: flex; justify-content: space-between; align-items: flex-end; gap: 6mm;
  height: 15mm; padding-bottom: 2mm; border-bottom: 2pt solid #000; }
h1 { font-size: 21pt; line-height: 1.1; margin: 0; overflow-wrap: anywhere; }
h1.long { font-size: 13pt; }
h1.longer { font-size: 9pt; }
header h1, header > bdi { max-height: 100%; overflow: hidden; }
header > bdi { font-size: 9pt; }
.answers h1, .script h1, .cards h1 { flex: none; }
.name { flex: none; display: flex; gap: 2mm; width: 72mm; font-size: 11pt; }
.name::after { content: ""; flex: 1; border-bottom: 1px solid #000; }
.task { margin: 3mm 0 4mm; font-size: 10.5pt; line-height: 5mm; }
.row { display: flex; gap: 8mm; align-items: flex-start; break-inside: avoid; }
.row + .row { margin-top: 8mm; }
h2 { margin: 0 0 2mm; font-size: 9pt; line-height: 4mm; font-weight: normal; }
h2 b, h2 .title { font-size: 11pt; line-height: 1; font-weight: bold; overflow-wrap: anywhere; }
.rung { display: flex; align-items: center; gap: 4mm; height: var(--rung); break-inside: avoid; }
.boxes { flex: none; display: flex; align-items: center; justify-content: center; height: 100%;
  width: var(--ladder); border: solid #555; border-width: 0 1.2mm; }
.boxes span { flex: none; width: var(--box); height: var(--box); margin-right: -1px;
  border: 1px solid #000; text-align: center; font-size: calc(var(--box) * .58);
  line-height: calc(var(--box) * .9); }
.given span { font-weight: bold; background: #e8e8e8; }
.boxes span.long { font-size: calc(var(--box) * .42); }
.boxes .split { position: relative; }
.boxes .split::after { content: ""; position: absolute; left: 50%; top: 100%; height: calc((var(--rung) - var(--box)) * .5 + 1mm);
  width: calc(var(--box) * 1.8); border: 1.5px solid #000; border-top: 0; border-radius: 0 0 50% 50% / 0 0 100% 100%; }
.boxes i { flex: none; width: calc(var(--box) * .6); height: var(--box); font-style: normal; text-align: center;
  border-bottom: 1px dashed #000; font-size: calc(var(--box) * .58); line-height: calc(var(--box) * .9); }
.given i { font-weight: bold; }
.clue { flex: 1; min-width: 0; height: 100%; display: flex; flex-direction: column;
  justify-content: center; border-bottom: 1px dotted #999; overflow-wrap: anywhere;
  font-size: min(12pt, calc(var(--rung) * .28)); line-height: 1.1; }
.clue small { font-size: .8em; font-weight: bold; color: #444; margin-bottom: .2em; }
.clue small:only-child { font-size: 1em; font-weight: normal; color: #000; }
.bank { margin: 3mm 0 0; padding: 0 3mm; border: 1px solid #000; border-radius: 3mm; line-height: 7mm; }
.bank b { font-size: 9pt; margin-right: 3mm; }
.bank bdi { margin-right: 3mm; }
.answers ol { padding-left: 12mm; }
li { margin: 2.5mm 0; break-inside: avoid; }
li u { font-weight: bold; }
.script section { display: inline-block; vertical-align: top; width: 88mm; margin-top: 4mm; padding-right: 3mm; font-size: 9.5pt; }
.script p { margin: 0 0 1mm; }
.cards div { display: flex; flex-wrap: wrap; margin-top: 6mm; }
.cards div span { width: 30mm; height: 30mm; line-height: 28mm; margin: 0 -1px -1px 0; border: 1px dashed #000;
  font-size: 34pt; text-align: center; break-inside: avoid; }
</style>
)";

}  // namespace wordladder::detail
