export const STYLE = `
:root {
  color-scheme: light dark;
  --paper: #faf9f6; --card: #fff; --ink: #1d2329; --quiet: #59626c; --line: #dcdad3; --link: #14549c; --plain-wash: #efeee9;
  --bad: #a3231b; --bad-wash: #fcecea; --warn: #7a4f00; --warn-wash: #fcf2d9; --good: #1b6437; --good-wash: #e4f4e9;
  --bar: 3.5rem; --target: 2.75rem;
  --serif: Charter, "Bitstream Charter", "Sitka Text", Cambria, Georgia, serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #15181c; --card: #1d2126; --ink: #e7e9ec; --quiet: #a3abb5; --line: #363c44; --link: #8fbef5; --plain-wash: #292e35;
    --bad: #ffaaa2; --bad-wash: #40201e; --warn: #f0c96b; --warn-wash: #382d12; --good: #8edba8; --good-wash: #16321f;
  }
}
.bad { --tone: var(--bad); --wash: var(--bad-wash); }
.warn { --tone: var(--warn); --wash: var(--warn-wash); }
.good { --tone: var(--good); --wash: var(--good-wash); }
.plain { --tone: var(--quiet); --wash: var(--plain-wash); }

* { box-sizing: border-box; }
html:not(.has-script) .needs-script { display: none !important; }
html { scroll-padding-top: calc(var(--bar) + .5rem); }
body { margin: 0; padding: 0 .75rem 2rem; background: var(--paper); color: var(--ink); font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: break-word; }
h1, h2 { font-family: var(--serif); line-height: 1.2; }
h1 { margin: .75rem 0 .5rem; font-size: 1.5rem; }
h2 { margin: 2.5rem 0 .75rem; padding-bottom: .3rem; border-bottom: 1px solid var(--line); font-size: 1.3rem; }
#questions h2 { margin-top: .75rem; }
h3, h4, h5 { margin: 1.25rem 0 .5rem; font-size: 1rem; }
.chapter > h3 { margin-top: 2rem; font: 700 1.2rem/1.3 var(--serif); }
p, ul { margin: .5rem 0; }
ul { padding-left: 1.25rem; }
li { margin: .35rem 0; }
a { color: var(--link); }
code { font-size: .9em; }
summary { padding: calc((var(--target) - 1.45em) / 2) 0; color: var(--link); cursor: pointer; }
:focus-visible { outline: 3px solid var(--link); outline-offset: 1px; }
.quiet, footer, dt, small { color: var(--quiet); }
.kicker { display: none; }
footer { margin-top: 3rem; padding-top: .5rem; border-top: 1px solid var(--line); font-size: .875rem; }

button, input, select { color: inherit; font: inherit; }
button { flex: none; min-width: var(--target); min-height: var(--target); padding: 0 .75rem; border: 1px solid var(--line); border-radius: .35rem; background: var(--card); color: var(--link); font-size: .875rem; white-space: nowrap; cursor: pointer; }
button:hover { border-color: var(--link); }
input:not([type=checkbox]), select { display: block; width: 100%; min-height: var(--target); padding: .3rem .6rem; border: 1px solid var(--quiet); border-radius: .35rem; background: var(--card); }
input::placeholder { color: var(--quiet); opacity: 1; }
input[aria-invalid=true] { border: 2px solid var(--bad); }

nav { z-index: 3; display: flex; align-items: center; gap: 1rem; margin: 0 -.75rem; padding: 0 .75rem; border-bottom: 1px solid var(--line); background: var(--paper); }
nav [role=search] { flex: 1; }
nav ul { margin: 0; padding: 0; list-style: none; }
nav li { margin: 0; }
nav a { display: block; padding: calc((var(--target) - 1.45em) / 2) 0; font-weight: 600; text-decoration: none; }
nav a:hover { text-decoration: underline; }
nav li li a { padding-left: .75rem; font-size: .9rem; font-weight: 400; }
#searched { margin: 0; font-weight: 600; }
#searched:not(:empty) { margin-top: 1rem; }
@media screen {
  .unmatched, .is-searched section > p, .is-searched .figures { display: none; }
}
.is-searched section h2 { margin-top: 1rem; }

.verdict { margin: 0; padding: .5rem .75rem; border-radius: .5rem; background: var(--wash); color: var(--tone); font-weight: 600; }
.figures, .figures div { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 1.25rem; margin: .5rem 0 0; font-size: .875rem; }
.figures div { gap: .4rem; margin: 0; }
.figures dd { margin: 0; font-weight: 700; }
.badge { padding: .1rem .6rem; border-radius: 1rem; background: var(--wash); color: var(--tone); font-size: .8rem; font-weight: 600; white-space: nowrap; }
.context { padding: .05rem .4rem; border-radius: .25rem; background: var(--plain-wash); font: 600 .85rem system-ui, sans-serif; -webkit-box-decoration-break: clone; box-decoration-break: clone; }

.card, .panel { margin: .6rem 0; border: 1px solid var(--line); border-radius: .5rem; background: var(--card); }
.card { padding: .6rem .75rem; break-inside: avoid; }
.card.bad, .card.warn { border-left: 4px solid var(--tone); }
.card:target { outline: 2px solid var(--link); }
.card header { display: flex; flex-wrap: wrap; align-items: center; gap: .25rem .5rem; }
.card header > :first-child { min-width: 0; margin: 0 auto 0 0; }
.sentence, .members { font: 1.05rem/1.4 var(--serif); }
.sentence { margin: .25rem 0; }
.unchecked { margin: .35rem 0; padding-left: .6rem; border-left: 3px solid var(--warn); }
.unchecked .badge { font-family: system-ui, sans-serif; }
.unchecked p { margin: .2rem 0; }
.card .unchecked p, .story { font: 1.05rem/1.4 var(--serif); }
.with-button { display: flex; justify-content: space-between; align-items: start; gap: .75rem; }
.with-button span { min-width: 0; }
.members, .options, .answer ul { padding: 0; list-style: none; }
.members strong, .sentence .quiet { font: 600 .9rem system-ui, sans-serif; }
.options li { padding: .4rem .6rem; border-radius: .35rem; background: var(--paper); font-size: .925rem; }
.options p { margin: .2rem 0 0; }
.entries { margin: .25rem 0 0; font-size: .925rem; }
.entries dt { margin-top: .4rem; }
.entries dd { margin: 0; }

/* The panel is never taller than the window, and its halves scroll by themselves. */
.panel { --room: calc(100dvh - var(--bar) - 1rem); display: flex; flex-direction: column-reverse; }
.situation, .answer { display: flex; flex-direction: column; min-width: 0; }
.situation { max-height: calc(var(--room) * .42); }
.answer { position: sticky; top: var(--bar); z-index: 2; height: calc(var(--room) * .58); padding: .5rem .5rem 0; border-bottom: 2px solid var(--line); border-radius: .5rem .5rem 0 0; background: var(--card); }
#drivers, #trial, #chosen { overflow-y: auto; }
#drivers { padding: 0 .75rem .75rem; }
#drivers summary { color: var(--quiet); font-size: .875rem; font-weight: 700; }
.filter { padding: .5rem .75rem 0; }
.filter p { margin: .25rem 0 0; font-size: .875rem; }
.skip:not(:focus) { position: absolute; clip-path: inset(50%); }
label { display: block; padding-top: .5rem; }
label small { display: block; }
.switch { display: flex; align-items: center; gap: .6rem; min-height: var(--target); padding: .2rem 0; }
.switch span { min-width: 0; }
.switch input { flex: none; width: 1.5rem; height: 1.5rem; margin: 0; accent-color: var(--link); }
#chosen { display: flex; flex: none; flex-wrap: wrap; gap: .25rem; max-height: calc(var(--room) * .24); margin-top: .4rem; padding: 2px; }
#chosen button { max-width: 100%; padding-inline: .5rem; line-height: 1.2; text-align: left; white-space: normal; }
#chosen .chip { background: var(--plain-wash); color: var(--ink); }
#chosen .chip::after { content: " ×"; color: var(--quiet); }
#chosen p { margin: 0; }
#trial { flex: 1; padding: 0 .25rem .5rem; }
#trial h3, #trial summary { margin: .75rem 0 .25rem; color: var(--quiet); font-size: .875rem; font-weight: 700; }
#trial summary { margin: 0; }
#trial .quiet { display: block; font-size: .875rem; }

@media screen and (width < 64rem) {
  .has-script nav { position: sticky; top: 0; height: var(--bar); }
  #contents > ul { max-height: 30vh; overflow-y: auto; }
  .has-script #contents > ul { position: absolute; inset: 100% 0 auto; max-height: calc(100dvh - var(--bar)); padding: 0 .75rem; border-bottom: 1px solid var(--line); background: var(--card); }
}
@media (width >= 44rem) {
  body { padding-inline: 1.5rem; }
  nav { margin-inline: -1.5rem; padding-inline: 1.5rem; }
  h1 { font-size: 1.9rem; }
  .card { padding: .75rem 1.25rem; }
  .entries { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); align-items: baseline; gap: .3rem 1rem; }
  .entries dt { grid-column: 1; margin: 0; }
  .entries dd { grid-column: 2; }
}
@media (width >= 44rem), (width >= 30rem) and (height < 30rem) {
  .panel { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); align-items: start; }
  .situation, .answer { height: auto; max-height: var(--room); }
  .situation { align-self: stretch; border-right: 1px solid var(--line); }
  .answer { padding: .75rem .75rem 0; border: 0; }
}
/* A small window gives its room to the answer: the chosen conditions take one row, which scrolls sideways. */
@media screen and (width < 24rem), screen and (height < 30rem) {
  #chosen { flex-wrap: nowrap; max-height: none; margin-top: .2rem; scrollbar-width: thin; }
  #chosen button { max-width: none; white-space: nowrap; }
  #verdict, #trial { font-size: .9rem; line-height: 1.3; }
}
@media screen and (width < 64rem) and (height < 30rem) {
  html { scroll-padding-top: .5rem; }
  .has-script nav { position: relative; }
  .panel { --bar: 0rem; }
}
@media screen and (width >= 64rem) {
  :root { --bar: 0rem; }
  body { display: grid; grid-template-columns: 15rem minmax(0, 58rem); grid-template-rows: auto 1fr auto; justify-content: center; column-gap: 2.5rem; }
  nav { position: sticky; top: 0; display: block; grid-row: 1 / 4; height: 100vh; margin: 0; padding: 1.25rem .25rem; overflow-y: auto; border: 0; }
  nav summary { margin-top: .5rem; color: var(--quiet); }
  .kicker { display: block; margin: 1.25rem 0 -.6rem; color: var(--quiet); font-size: .8rem; font-weight: 600; letter-spacing: .07em; text-transform: uppercase; }
}
@media (width >= 64rem) and (not (any-pointer: coarse)) {
  :root { --target: 2rem; }
}
@media print {
  body { padding: 0; background: none; font-size: 10.5pt; }
  nav, button, #try-it, #searched { display: none; }
  h2, h3, h4 { break-after: avoid; }
  ::details-content { content-visibility: visible; }
}
`
