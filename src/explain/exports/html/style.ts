export const STYLE = `
:root {
  color-scheme: light dark;
  --paper: #faf9f6; --card: #fff; --ink: #1d2329; --quiet: #59626c; --line: #dcdad3; --link: #14549c;
  --bad: #a3231b; --bad-wash: #fcecea; --warn: #7a4f00; --warn-wash: #fcf2d9; --good: #1b6437; --good-wash: #e4f4e9;
  --serif: Charter, "Bitstream Charter", "Sitka Text", Cambria, Georgia, serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #15181c; --card: #1d2126; --ink: #e7e9ec; --quiet: #a3abb5; --line: #363c44; --link: #8fbef5;
    --bad: #ffaaa2; --bad-wash: #40201e; --warn: #f0c96b; --warn-wash: #382d12; --good: #8edba8; --good-wash: #16321f;
  }
}
.bad { --tone: var(--bad); --wash: var(--bad-wash); }
.warn { --tone: var(--warn); --wash: var(--warn-wash); }
.good { --tone: var(--good); --wash: var(--good-wash); }
.plain { --tone: var(--quiet); --wash: var(--paper); }

* { box-sizing: border-box; }
body {
  max-width: 58rem; margin: 0 auto; padding: 3rem 1.25rem; background: var(--paper); color: var(--ink);
  font: 1rem/1.55 system-ui, sans-serif; overflow-wrap: break-word;
}
h1, h2 { font-family: var(--serif); line-height: 1.2; }
h1 { margin: 0 0 1.25rem; font-size: 2.4rem; }
h2 { margin: 3rem 0 1rem; padding-bottom: .5rem; border-bottom: 1px solid var(--line); font-size: 1.6rem; }
h3 { margin: 1.5rem 0 .5rem; font-size: 1.05rem; }
p, ul { margin: .6rem 0; }
ul { padding-left: 1.25rem; }
li { margin: .35rem 0; }
a { color: var(--link); }
code { font-size: .9em; }
:focus-visible { outline: 3px solid var(--link); outline-offset: 2px; }
.quiet, footer, dt { color: var(--quiet); }
.kicker { color: var(--quiet); font-size: .8rem; font-weight: 600; letter-spacing: .07em; text-transform: uppercase; }
section .kicker { margin-top: 2rem; }
footer { margin-top: 3rem; padding-top: .5rem; border-top: 1px solid var(--line); font-size: .875rem; }
nav { display: flex; flex-wrap: wrap; gap: .4rem 1.5rem; }

.verdict { margin: 0; padding: .8rem 1rem; border-radius: .5rem; background: var(--wash); color: var(--tone); font-weight: 600; }
.figures { display: flex; flex-wrap: wrap; gap: 1rem 2.75rem; margin: 1.5rem 0; }
.figures dt { font-size: .875rem; }
.figures dd { margin: 0; font: 600 1.6rem/1.2 var(--serif); }
.badge { padding: .1rem .6rem; border-radius: 1rem; background: var(--wash); color: var(--tone); font-size: .8rem; font-weight: 600; white-space: nowrap; }

.card, .panel { margin: 1rem 0; border: 1px solid var(--line); border-radius: .5rem; background: var(--card); }
.card { padding: 1rem 1.25rem; break-inside: avoid; }
.card.bad { border-left: 4px solid var(--bad); }
.card:target { outline: 2px solid var(--link); }
.card header { display: flex; justify-content: space-between; align-items: baseline; gap: 1rem; }
.card h3 { min-width: 0; margin: 0; }
.sentence { font: 1.15rem/1.5 var(--serif); }
.card dl { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); gap: .3rem 1rem; margin: .75rem 0 0; font-size: .925rem; }
.card dt { grid-column: 1; }
.card dd { grid-column: 2; margin: 0; }
table { width: 100%; margin: .75rem 0; border-collapse: collapse; font-size: .925rem; }
th, td { padding: .5rem 1rem .5rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
td, .terms th { overflow-wrap: anywhere; }
thead th { color: var(--quiet); font-size: .8rem; }

button, input, select { color: inherit; font: inherit; }
button { padding: .1rem .6rem; border: 1px solid var(--line); border-radius: .35rem; background: none; color: var(--link); font-size: .825rem; white-space: nowrap; cursor: pointer; }
button:hover { border-color: var(--link); }
.panel { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); }
fieldset { min-width: 0; max-height: 80vh; margin: 0; padding: 1.25rem; overflow-y: auto; border: 0; }
legend { float: left; width: 100%; padding: 0; margin-bottom: .25rem; font-weight: 700; }
label { display: block; clear: both; padding-top: .75rem; }
.switch { display: flex; align-items: start; gap: .6rem; }
.switch input { flex: none; width: 1.15rem; height: 1.15rem; margin: .2rem 0 0; accent-color: var(--link); }
input[type=number], select { display: block; width: 100%; margin-top: .25rem; padding: .4rem .6rem; border: 1px solid var(--quiet); border-radius: .35rem; background: var(--paper); }
input:invalid { border-color: var(--bad); }
.answer { padding: 1.25rem; border-left: 1px solid var(--line); }
.answer h3 { margin: 1.25rem 0 .25rem; color: var(--quiet); font-size: .875rem; }
.answer ul { padding: 0; list-style: none; }
.answer .quiet { display: block; font-size: .875rem; }
#verdict { scroll-margin-top: 8rem; }
html:not(.has-script) .needs-script { display: none; }

@media (max-width: 40rem) {
  body { padding-top: 1.5rem; }
  h1 { font-size: 1.9rem; }
  .panel, .card dl { display: block; }
  .card dt { margin-top: .5rem; }
  .answer { border-top: 1px solid var(--line); border-left: 0; }
}
@media print {
  body { max-width: none; padding: 0; background: none; font-size: 10.5pt; }
  nav, button, #try-it { display: none; }
  h2, h3 { break-after: avoid; }
}
`
