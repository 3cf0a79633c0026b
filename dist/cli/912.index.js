"use strict";
exports.id = 912;
exports.ids = [912];
exports.modules = {

/***/ 912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ import_command)
});

// EXTERNAL MODULE: ./build/common/text.js
var common_text = __webpack_require__(5637);
// EXTERNAL MODULE: ./build/explain/terminal.js
var terminal = __webpack_require__(9782);
// EXTERNAL MODULE: ./build/analysis/coincidence.js
var coincidence = __webpack_require__(3519);
// EXTERNAL MODULE: ./build/binding/inferred/infer.js + 4 modules
var infer = __webpack_require__(3062);
// EXTERNAL MODULE: ./build/binding/inferred/lexicon.js
var inferred_lexicon = __webpack_require__(8784);
// EXTERNAL MODULE: ./build/model/expression.js
var expression = __webpack_require__(9834);
// EXTERNAL MODULE: ./build/model/logic.js
var model_logic = __webpack_require__(1112);
// EXTERNAL MODULE: ./build/solver/solver.js + 9 modules
var solver = __webpack_require__(6769);
// EXTERNAL MODULE: ./build/analysis/cluster.js
var cluster = __webpack_require__(7153);
// EXTERNAL MODULE: ./build/analysis/conflict/search.js + 4 modules
var search = __webpack_require__(5715);
// EXTERNAL MODULE: ./build/analysis/encode.js
var encode = __webpack_require__(2409);
// EXTERNAL MODULE: ./build/analysis/problem.js + 2 modules
var analysis_problem = __webpack_require__(2121);
// EXTERNAL MODULE: ./build/analysis/study.js + 2 modules
var study = __webpack_require__(3711);
;// CONCATENATED MODULE: ./build/analysis/import/fidelity.js
// Holds a spec that `import` wrote against the plain one that it came from.










/** The facts of each condition or response that does not mean in `spec` what it was meant to. */
function misreadFacts(plain, spec, names, checkpoint) {
    const owners = new Map([...names.keys()].flatMap((it) => it.facts.map((fact) => [fact, it])));
    const allFacts = plain.requirements.flatMap(({ inference }) => (inference ? (0,infer/* factsOf */.x)(inference.reading) : []));
    const lexicon = new inferred_lexicon/* Lexicon */.fw([], allFacts.filter((fact) => !owners.has(fact)), checkpoint);
    const known = new Map(spec.declarations.map((of) => [of.inferredFrom?.key ?? of.name, of]));
    const variableOf = (0,encode/* variablesFrom */.ON)(0);
    const isFaithful = (logics, actual, { place }) => {
        const missing = [];
        const find = (key, otherwise) => {
            if (!known.has(key))
                missing.push(key);
            return known.get(key) ?? otherwise;
        };
        const meaningOf = (fact) => {
            const owner = owners.get(fact);
            if (!owner)
                return (0,expression/* withNames */.B1)(lexicon.expressionOf(fact, place), (of) => find(of.inferredFrom?.key ?? '', of));
            return owner.meaningOf(fact, (suffix) => find((names.get(owner) ?? '') + suffix, spec.declarations[0]));
        };
        const meant = (0,expression/* allOf */.bn)(logics.map((logic) => (0,model_logic/* foldLogic */.ms)(logic, expression/* EXPRESSIONS */.WK, meaningOf)));
        return missing.length === 0 && (0,solver/* areEquivalent */.T)((0,encode/* encode */.lF)(meant, variableOf), (0,encode/* encode */.lF)(actual, variableOf), checkpoint);
    };
    return plain.requirements.flatMap((source, at) => {
        checkpoint();
        const rule = spec.requirements[at];
        const { conditions = [], demands = [] } = source.inference?.reading ?? {};
        const halves = [
            { logics: conditions.map(({ condition }) => condition), actual: rule?.condition },
            { logics: demands.map(({ response }) => response), actual: rule?.response },
        ];
        const wrong = halves.filter(({ logics, actual }) => !actual || !isFaithful(logics, actual, source));
        const factsIn = (some) => some.flatMap(({ logics }) => logics.flatMap((logic) => (0,model_logic/* leavesOf */.wf)(logic).map(({ leaf }) => leaf)));
        const isAlike = rule?.id === source.id && firmnessOf(rule) === firmnessOf(source);
        // Where a half has no declared name of its own, the names of the other half changed how the sentence was read.
        return isAlike && wrong.every((half) => factsIn([half]).some((fact) => owners.has(fact)))
            ? factsIn(wrong)
            : factsIn(halves);
    });
}
function firmnessOf({ inference, slips }) {
    const isSoft = slips.some(({ kind }) => kind === 'weak-verb' || kind === 'escape');
    return `${inference?.strength ?? (isSoft ? 'soft' : 'must')} ${inference?.proviso?.key ?? ''}`;
}
/** Each conflict and each question, as the positions of its members. */
function verdictsOf({ spec, conflicts, questions }) {
    const positions = new Map(spec.requirements.map((rule, at) => [rule, at]));
    return new Set([...conflicts, ...questions].map(({ kind, members }) => [kind, ...members.map((it) => positions.get(it))].join()));
}
/**
 * The positions of the rules in each cluster where the solver finds a conflict that is not among the `expected` ones.
 * It stops at a cluster's first, since all of them may be as many as the square of its rules.
 */
function rulesInNewConflicts(spec, expected, checkpoint) {
    const positions = new Map(spec.requirements.map((rule, at) => [rule, at]));
    const problem = new analysis_problem/* Problem */.AF((0,study/* declaredPartOf */.p9)(spec), checkpoint);
    const rules = problem.spec.requirements.map((requirement) => problem.ruleOf(requirement));
    return (0,cluster/* clustersOf */.D)(problem, rules).flatMap((cluster) => {
        for (const members of (0,search/* conflictingSets */.CG)(problem, cluster)) {
            const key = ['conflict', ...members.map(({ statement }) => positions.get(statement))].join();
            if (!expected.has(key))
                return cluster.flatMap(({ statement }) => positions.get(statement) ?? []);
        }
        return [];
    });
}

// EXTERNAL MODULE: ./build/values/quantity.js
var values_quantity = __webpack_require__(778);
;// CONCATENATED MODULE: ./build/editing/import.js
// Writes declarations into a plain file. The sentences stay as they were typed.


const KEYS = ['phrase', 'action', 'opposite', 'as'];
function wordingsOf(sketch) {
    return KEYS.flatMap((key) => sketch[key] ?? []);
}
const WORDS_IN_A_NAME = 4;
const FILLER = /^(?:the|an?|is|are|be|has|have|been|its|their|to|of|op|value)$/;
/** A name is a wording too, so it must be none of the language's own words. */
const RESERVED = /^(?:bool|int|number|true|false|not|and|or|if|when|while|where|then|shall|must|unless|only)$/;
/** A name for each sketch, from its first wording. No two are alike, and none is another's wording. */
function namesFor(sketches) {
    const owners = new Map(sketches.flatMap((it) => wordingsOf(it).map((wording) => [wording.toLowerCase(), it])));
    const uses = new Map();
    return sketches.map((sketch) => {
        const words = (wordingsOf(sketch)[0] ?? '')
            .toLowerCase()
            .replace(/'s\b/g, '')
            .match(/[\p{L}\p{N}]+/gu) ?? [];
        const telling = words.filter((word) => !FILLER.test(word));
        const stem = telling.slice(0, WORDS_IN_A_NAME).join('_').slice(0, 40);
        const isFree = /^\p{L}/u.test(stem) && !RESERVED.test(stem) && (owners.get(stem) ?? sketch) === sketch;
        const wanted = isFree ? stem : `the_${stem}`;
        let name = wanted;
        for (let count = uses.get(wanted) ?? 1; uses.has(name); uses.set(wanted, count))
            name = `${wanted}_${++count}`;
        uses.set(name, 1);
        return name;
    });
}
function declarationLines(sketch, name) {
    const { role, type, isOffByDefault } = sketch;
    const enumName = name.split('_').map(common_text/* capitalised */.Iu).join('');
    const typeText = type === 'bool' ? 'Bool' : 'kind' in type ? (0,values_quantity/* quantityTypeText */.HE)(type) : enumName;
    const bindings = KEYS.flatMap((key) => (sketch[key] ?? []).map((wording) => ` ${key} "${wording}"`)).join('');
    return [
        ...(type === 'bool' || 'kind' in type ? [] : [`enum ${enumName} { ${type.join(', ')} }`]),
        `${role} ${name}: ${typeText}${bindings}${isOffByDefault ? ' default false' : ''}`,
    ];
}
/** The spec's file with the lines under its title. They go last where that would move a rule that is named by its line. */
function withVocabulary(spec, vocabulary) {
    const { lines = [], frontMatter } = spec.files.get(spec.path) ?? {};
    const afterFrontMatter = frontMatter ? frontMatter.place.endLine + 1 : 0;
    const first = lines.findIndex((line, index) => index >= afterFrontMatter && line.trim() !== '');
    const isTitle = lines[first]?.startsWith('# ') && spec.requirements[0]?.place.line !== first + 1;
    const goLast = spec.requirements.some(({ id, positional }) => positional && id.startsWith('L'));
    const head = lines.slice(0, goLast ? lines.length : isTitle ? first + 1 : afterFrontMatter);
    const body = lines.slice(head.length);
    const blocks = [
        head,
        goLast ? ['## Vocabulary'] : [],
        ['```ears', ...vocabulary, '```'],
        body.slice(body.findIndex((line) => line.trim() !== '')),
    ];
    return `${blocks
        .filter((block) => block.length > 0)
        .map((block) => block.join('\n'))
        .join('\n\n')}\n`;
}

// EXTERNAL MODULE: ./build/syntax/tokens.js
var tokens = __webpack_require__(8494);
// EXTERNAL MODULE: ./build/analysis/inferred/rule.js
var rule = __webpack_require__(6949);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(9229);
// EXTERNAL MODULE: ./build/analysis/inferred/likeness.js
var likeness = __webpack_require__(2327);
// EXTERNAL MODULE: ./build/analysis/inferred/slot.js
var inferred_slot = __webpack_require__(9183);
;// CONCATENATED MODULE: ./build/analysis/import/proposal.js

/** Words and plain punctuation, which are the same inside a quotation and in Markdown. */
const DECLARABLE = /^(?!(?:not|never|and|or|true|false)\b)\p{L}[\p{L}\p{N} ,.'/$€£¥%°-]{0,200}$/iu;
function isDeclarable(wording) {
    return DECLARABLE.test(wording.replace(/\{(?:op|value)\}/g, 'x'));
}
/** Each wording once, whatever its letter case. */
function distinct(wordings) {
    return [...new Map(wordings.toReversed().map((wording) => [wording.toLowerCase(), wording])).values()].reverse();
}
function groupedBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        (0,collections/* append */.BC)(groups, keyOf(item), item);
    return [...groups.values()];
}
/** As it would stand in the middle of a sentence. */
function subjectOf({ subject }) {
    return subject.replace(/^(?:The|THE|An?)\b/, (article) => article.toLowerCase());
}

;// CONCATENATED MODULE: ./build/analysis/import/choices.js
// One enum for the values that rules give to one place, and a mode where their conditions test that place too.





const VARIANT = /^\p{L}[\p{L}\p{N}_]*(?:[ -][\p{L}\p{N}_]+){0,3}$/u;
function choicesAmong(rules, facts) {
    const settings = settingsIn(rules, facts);
    const tests = new Map();
    for (const fact of facts) {
        const [, place, value, mode] = (fact.role === 'output' ? null : /^(?:(.+?) (?:is|are) (?!in )(.+)|in (?:the )?(.+) mode)$/i.exec(fact.text)) ??
            [];
        const variant = value ?? mode;
        if (variant !== undefined && VARIANT.test(variant))
            (0,collections/* remembered */.HK)(tests, (place ?? 'the mode').toLowerCase(), () => []).push({ fact, pattern: '', variant });
    }
    return groupedBy(settings, ({ fact, pattern }) => `${fact.subject} ${pattern}`.toLowerCase()).flatMap((group) => {
        const [{ fact, pattern }] = group;
        const variants = distinct(group.map(({ variant }) => variant));
        if (variants.length < 2 || !isDeclarable(pattern))
            return [];
        const place = placeOf(fact, pattern);
        const positions = new Map(variants.map((variant, at) => [variant.toLowerCase(), at]));
        // A place can be many things at once, so only the values that it is given are taken to exclude each other.
        const tested = (tests.get(place?.toLowerCase() ?? '') ?? []).filter(({ variant }) => positions.has(variant.toLowerCase()));
        const values = new Map([...group, ...tested].map((it) => [it.fact, positions.get(it.variant.toLowerCase()) ?? 0]));
        const isMode = tested.length > 0;
        return [
            {
                sketch: {
                    role: isMode ? 'mode' : 'output',
                    type: variants,
                    phrase: place ? [place] : [],
                    as: pattern === 'be {value}' ? [] : [pattern],
                },
                facts: [...values.keys()],
                meaningOf: (it, partOf) => (0,expression/* hasValue */.a4)(partOf(isMode && it.role === 'output' ? '.next' : ''), values.get(it) ?? 0),
            },
        ];
    });
}
/** The facts that give a place its one value. A rule that forbids a value has the key of one that demands it. */
function settingsIn(rules, facts) {
    const variants = new Map();
    for (const claim of rules.flatMap(({ claims }) => claims)) {
        const slot = claim.isImplied ? undefined : (0,inferred_slot/* slotOf */.S)(claim);
        const variant = slot?.isSingle ? (0,likeness/* typedIn */.mc)(claim.fact, slot.value) : '';
        if (VARIANT.test(variant))
            variants.set(claim.fact.key, variant);
    }
    return facts.flatMap((fact) => {
        const variant = fact.role === 'output' && fact.subject !== '' ? variants.get(fact.key) : undefined;
        const at = variant === undefined ? -1 : fact.text.lastIndexOf(variant);
        if (variant === undefined || at < 0)
            return [];
        return { fact, variant, pattern: `${fact.text.slice(0, at)}{value}${fact.text.slice(at + variant.length)}` };
    });
}
function placeOf(fact, pattern) {
    if (pattern === 'be {value}')
        return subjectOf(fact);
    return /\{value\} mode$/i.test(pattern) ? 'the mode' : /^(?:set|change|move) (.+) to \{value\}$/i.exec(pattern)?.[1];
}

// EXTERNAL MODULE: ./build/binding/english/contrasts.js + 1 modules
var contrasts = __webpack_require__(9597);
// EXTERNAL MODULE: ./build/model/negation.js
var negation = __webpack_require__(3403);
// EXTERNAL MODULE: ./build/model/sums.js
var sums = __webpack_require__(3120);
;// CONCATENATED MODULE: ./build/analysis/import/numbers.js
// One number, with its unit, for the facts that bound one quantity.





/** The words before and after a fact's number. */
function aroundNumber({ text, quantity }) {
    const typed = quantity?.word.text ?? '';
    const at = Math.max(text.lastIndexOf(typed), 0);
    return [text.slice(0, at).trim(), text.slice(at + typed.length).trim()];
}
function boundsOn(of, { quantity }) {
    return (quantity?.measure.bounds ?? []).map(({ relation, amount }) => (0,expression/* compareTo */.pm)(of, relation, (0,values_quantity/* stepsOf */.B_)((0,sums/* scaleOf */._K)(of), amount)));
}
function numbersAmong(facts) {
    const measured = facts.filter(({ quantity }) => quantity && !quantity.measure.timing);
    return groupedBy(measured, (fact) => (0,inferred_lexicon/* nameKeyOf */.Az)(fact, fact.quantity?.key ?? '')).flatMap((group) => {
        const type = (0,inferred_lexicon/* typeFor */.Sc)(group.flatMap(({ quantity }) => quantity?.measure.bounds ?? []));
        const wordings = group.flatMap((fact) => wordingOf(fact) ?? []);
        const [phrases = [], patterns = []] = [false, true].map((isPattern) => distinct(wordings.filter((wording) => wording.includes('{value}') === isPattern)));
        const isOutput = group[0]?.role === 'output';
        // "Send 3 emails" is just an action, until another rule gives another number.
        const isQuantity = phrases.length > 0 || /^set /i.test(patterns[0] ?? '') || new Set(group.map(({ key }) => key)).size > 1;
        if (!type || !isQuantity || wordings.length < group.length || !wordings.every(isDeclarable))
            return [];
        const place = /^set (.+) to \{/i.exec(patterns[0] ?? '')?.[1];
        return [
            {
                sketch: {
                    role: isOutput ? 'output' : 'input',
                    type,
                    phrase: distinct([...phrases, ...(place ? [place] : [])]),
                    as: patterns,
                },
                facts: group,
                meaningOf: (fact, partOf) => (0,expression/* allOf */.bn)(boundsOn(partOf(''), fact)),
            },
        ];
    });
}
/** A phrase, or for a response with a verb of its own, a pattern. */
function wordingOf(fact) {
    const [before, after] = aroundNumber(fact);
    if (fact.role !== 'output' || fact.subject === '') {
        const isCompared = /\s(?:is|are)$/i.test(before) || /^(?:exceed|rise|fall|drop|go)/.test(fact.quantity?.measure.comparison ?? '');
        return isCompared && after === '' ? before.replace(/\s+(?:is|are|does|do)$/i, '') : undefined;
    }
    return /^(?:be)?$/i.test(before) && after === '' ? subjectOf(fact) : `${before} {op} {value} ${after}`.trim();
}

;// CONCATENATED MODULE: ./build/analysis/import/flags.js
// One Bool for each fact, with all its wordings, its deadlines and its opposite.







function flagsAmong(rules, facts) {
    const groups = groupsOf(facts);
    const conditions = groups.filter(([fact]) => fact?.role !== 'output');
    const events = eventsAmong(rules, conditions);
    return [
        ...conditions.flatMap((group) => statementOf(group, events.has(group) ? 'event' : 'state')),
        ...withOpposites(rules, groups.filter(([fact]) => fact?.role === 'output')).flatMap(([group, opposite]) => group.some(({ subject }) => subject === '') ? statementOf(group, 'output') : actionOf(group, opposite)),
    ];
}
/** An action with a deadline or a duration at its end. */
function isTimed(fact) {
    const timing = fact.quantity?.measure.timing;
    return fact.role === 'output' && (timing === 'delay' || timing === 'duration') && aroundNumber(fact)[1] === '';
}
function untimedText(fact) {
    return isTimed(fact) ? aroundNumber(fact)[0].replace(/\s+(?:for|after|within)$/i, '') : fact.text;
}
/** Facts that bound a quantity in several ways are no Bool, and stay with inference if they could not be a number. */
function groupsOf(facts) {
    const wordingKeyOf = (fact) => (0,inferred_lexicon/* nameKeyOf */.Az)(fact, `${fact.subject} ${untimedText(fact)}`.toLowerCase());
    const untimed = new Map(facts.filter((it) => !isTimed(it)).map((it) => [wordingKeyOf(it), (0,inferred_lexicon/* nameKeyOf */.Az)(it, it.key)]));
    const bounded = groupedBy(facts.filter((it) => it.quantity && !isTimed(it)), (it) => (0,inferred_lexicon/* nameKeyOf */.Az)(it, it.quantity?.key ?? ''));
    const compared = new Set(bounded.filter((group) => group.some(({ key }) => key !== group[0]?.key)).flat());
    return groupedBy(facts.filter((fact) => !compared.has(fact)), (fact) => (isTimed(fact) ? (untimed.get(wordingKeyOf(fact)) ?? wordingKeyOf(fact)) : (0,inferred_lexicon/* nameKeyOf */.Az)(fact, fact.key)));
}
/** What only ever follows "when". Of two that a rule needs at once, only the first can be an event. */
function eventsAmong(rules, groups) {
    const events = new Set(groups.filter((group) => group.every(({ role }) => role === 'event')));
    const groupOf = new Map(groups.flatMap((group) => group.map((fact) => [fact, group])));
    for (const { inference } of rules) {
        const { conditions } = inference.reading;
        const [only] = conditions;
        if (conditions.length === 1 &&
            only?.condition.kind === 'or' &&
            only.condition.operands.every(({ kind }) => kind === 'fact'))
            continue;
        const named = conditions
            .flatMap(({ condition }) => (0,model_logic/* leavesOf */.wf)(condition))
            .flatMap(({ leaf }) => {
            const group = groupOf.get(leaf);
            return group && events.has(group) ? [group] : [];
        });
        for (const group of named)
            if (group !== named[0])
                events.delete(group);
    }
    return events;
}
function statementOf(facts, role) {
    const stated = distinct(facts.flatMap(({ text, denial }) => (denial === undefined ? text : [])));
    const denials = distinct(facts.flatMap(({ denial }) => denial ?? []));
    // Where every sentence denies it, the denial is the phrase.
    const isInverted = stated.length === 0;
    const understood = new Set(stated.map((phrase) => (0,negation/* negatedPhrase */.aO)(phrase)?.toLowerCase()));
    const [phrase, opposite] = isInverted
        ? [denials, []]
        : [stated, denials.filter((it) => !understood.has(it.toLowerCase()))];
    if (![...phrase, ...opposite].every(isDeclarable))
        return [];
    return [
        {
            sketch: { role, type: 'bool', phrase, opposite },
            facts,
            meaningOf: (_, partOf) => (0,expression/* hasValue */.a4)(partOf(''), Number(!isInverted)),
        },
    ];
}
function actionOf(facts, opposed) {
    const isPassive = (text) => /^be /i.test(text);
    const texts = distinct(facts.map(untimedText));
    const phrase = distinct(facts.flatMap((it) => (isPassive(it.text) ? subjectOf(it) + untimedText(it).replace(/^be/i, ' is') : [])));
    const [action, opposite] = [texts.filter((text) => !isPassive(text)), distinct(opposed.map(untimedText))];
    if (![...phrase, ...action, ...opposite].every(isDeclarable))
        return [];
    const isOpposed = new Set(opposed);
    return [
        {
            // With an opposite, false is an action too, which nobody asked for.
            sketch: { role: 'output', type: 'bool', phrase, action, opposite, isOffByDefault: opposed.length === 0 },
            facts: [...facts, ...opposed],
            meaningOf: (fact, partOf) => (0,expression/* allOf */.bn)([
                (0,expression/* hasValue */.a4)(partOf(''), Number(!isOpposed.has(fact))),
                ...(isTimed(fact) ? boundsOn(partOf(`.${fact.quantity?.measure.timing ?? ''}`), fact) : []),
            ]),
        },
    ];
}
/** Each action with its opposite, if it has one. "Shall not lock" is not "shall unlock", so a forbidden action has none. */
function withOpposites(rules, groups) {
    const forbidden = new Set(rules.flatMap(({ claims }) => claims.flatMap(({ fact, holds }) => (holds ? [] : fact))));
    const keyOf = ({ gist }, verb = gist.verb?.key ?? '') => [
        verb,
        gist.permission,
        ...gist.terms.flatMap(({ word, role }) => (word.measure?.timing ? [] : `${role}:${word.key}`)),
    ].join();
    const free = groups.filter((group) => group.every((fact) => !forbidden.has(fact) && fact.subject !== '' && !/^be /i.test(fact.text)));
    const unpaired = new Map(free.flatMap((group) => (group[0] ? [[keyOf(group[0]), group]] : [])));
    const paired = new Set();
    return groups.flatMap((group) => {
        const [fact] = group;
        if (!fact || paired.has(group))
            return [];
        const verbs = fact.gist.verb && unpaired.get(keyOf(fact)) === group ? (0,contrasts/* oppositesOfVerb */.xw)(fact.gist.verb) : [];
        const opposite = verbs.map((verb) => unpaired.get(keyOf(fact, verb))).find((other) => other && !paired.has(other));
        paired.add(group);
        if (opposite)
            paired.add(opposite);
        return [[group, opposite ?? []]];
    });
}

;// CONCATENATED MODULE: ./build/analysis/import/proposals.js








/** The names that a careful person would declare for a plain spec, in the order of their first use. */
function proposalsFor(plain, checkpoint) {
    const rules = (0,rule/* plainRulesOf */.zw)(plain, checkpoint);
    const facts = rules.flatMap(({ inference }) => (0,infer/* factsOf */.x)(inference.reading));
    const taken = new Set();
    const proposals = [];
    for (const propose of [choicesAmong.bind(undefined, rules), numbersAmong, flagsAmong.bind(undefined, rules)])
        for (const proposal of propose(facts.filter((fact) => !taken.has(fact)))) {
            checkpoint();
            if (proposal.facts.some((fact) => taken.has(fact)))
                continue;
            for (const fact of proposal.facts)
                taken.add(fact);
            proposals.push(proposal);
        }
    const positions = new Map(facts.map((fact, at) => [fact, at]));
    const firstUse = (proposal) => positions.get(proposal.facts[0]) ?? 0;
    return withOwnWordings(proposals).sort((one, other) => firstUse(one) - firstUse(other));
}
/** A wording that two names would have stands for neither. */
function withOwnWordings(proposals) {
    const uses = proposals.flatMap((proposal) => wordingsOf(proposal.sketch).map((wording) => ({ proposal, key: (0,tokens/* tokenize */.q)(wording).words.join(' ') })));
    const shared = groupedBy(uses, ({ key }) => key).filter((all) => all.some(({ proposal }) => proposal !== all[0]?.proposal));
    const ambiguous = new Set(shared.flat().map(({ proposal }) => proposal));
    return proposals.filter((proposal) => !ambiguous.has(proposal));
}

// EXTERNAL MODULE: ./build/binding/read.js + 6 modules
var read = __webpack_require__(301);
// EXTERNAL MODULE: ./build/lint/lint.js + 5 modules
var lint = __webpack_require__(987);
;// CONCATENATED MODULE: ./build/lint/import.js









/** Each round costs a whole check, so after these many the names that are left are all given up. */
const MOST_ROUNDS = 12;
/** The declarations may be this many times as long as the file, or as long as a page. */
const GROWTH = 1.9;
const PAGE = 4000;
const MISREAD = 'a vocabulary would change how its sentences are read';
const OPEN_COMMENT = 'a "<!--" is never closed, and would take in the declarations. Close it or remove it';
const STOPPED = {
    'time-limit': 'the time limit was reached before the result could be checked',
    'conflict-limit': 'it has more conflicts than can be listed. Settle some of them first',
};
/** Declares the names that can be declared with no sentence reworded, no meaning changed and no verdict changed. */
function importSpec(plain, checkpoint) {
    if (!plain.inferred || !plain.declarations.every(expression/* isInferred */.UE) || plain.files.size > 1)
        return refused('it declares its names already');
    if (plain.requirements.length === 0)
        return refused('it has no requirements');
    const before = (0,study/* studyOf */.vK)(plain, [], checkpoint);
    if (before.stopped)
        return refused(STOPPED[before.stopped]);
    const expected = verdictsOf(before);
    let names = affordable(plain, proposalsFor(plain, checkpoint));
    for (let round = 1;; round++) {
        const result = attempt(plain, names, expected, checkpoint);
        if (result.kind === 'imported')
            return strictVersionOf(result, plain, names, expected, checkpoint) ?? result;
        if (result.kind === 'refused')
            return result;
        if (names.size === 0)
            return refused(hasOpenComment(plain) ? OPEN_COMMENT : MISREAD);
        const isHopeless = round >= MOST_ROUNDS || result.suspects.size === 0;
        names = new Map([...names].filter(([proposal]) => !isHopeless && !result.suspects.has(proposal)));
    }
}
/** A name for each proposal. Where not all of them fit, those with the most uses go first. */
function affordable(plain, proposals) {
    const names = namesFor(proposals.map(({ sketch }) => sketch));
    const named = proposals.map((proposal, at) => [proposal, names[at] ?? '']);
    let room = Math.max(PAGE, GROWTH * (plain.files.get(plain.path)?.lines.join('\n').length ?? 0));
    const kept = new Set(named
        .toSorted(([one], [other]) => other.facts.length - one.facts.length)
        .filter(([{ sketch }, name]) => (room -= declarationLines(sketch, name).join('\n').length + 1) >= 0));
    return new Map(named.filter((entry) => kept.has(entry)));
}
function textOf(plain, names, infers) {
    const ids = new Set(plain.requirements.map(({ id }) => id.toUpperCase()));
    let number = 1;
    while (ids.has(`A${number}`))
        number++;
    const hasEvents = [...names.keys()].filter(({ sketch }) => sketch.role === 'event').length > 1;
    const groups = [
        infers ? ['infer undeclared'] : [],
        ...['mode', 'event', 'state', 'input', 'output'].map((role) => [...names].flatMap(([{ sketch }, name]) => (sketch.role === role ? declarationLines(sketch, name) : []))),
        hasEvents ? [`A${number} ${coincidence/* ONE_AT_A_TIME */.n}`] : [],
    ];
    return withVocabulary(plain, groups.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1));
}
/** The cheap checks come first, and the whole analysis runs only on a result that has passed them. */
function attempt(plain, names, expected, checkpoint) {
    const setback = (isSuspect) => ({
        kind: 'setback',
        suspects: new Set([...names].flatMap(([proposal, name]) => (isSuspect(proposal, name) ? proposal : []))),
    });
    const blaming = (facts) => {
        const blamed = new Set(facts);
        return setback((proposal) => proposal.facts.some((fact) => blamed.has(fact)));
    };
    // A rule is judged as a plain one again once its response is, so its conditions can keep their names.
    const blamingRules = (positions) => {
        const facts = positions.flatMap((at) => {
            const reading = plain.requirements[at]?.inference?.reading;
            return reading ? (0,infer/* factsOf */.x)(reading) : [];
        });
        const byResponse = blaming(facts.filter(({ role }) => role === 'output'));
        return byResponse.suspects.size > 0 ? byResponse : blaming(facts);
    };
    const text = textOf(plain, names, true);
    const reading = (0,read/* readSpec */.Ot)(plain.path, text, { checkpoint });
    if (!reading.ok) {
        const lines = text.split('\n');
        const refusedLines = new Set(reading.mistakes.map(({ line }) => lines[line - 1]));
        const result = setback(({ sketch }, name) => declarationLines(sketch, name).some((line) => refusedLines.has(line)));
        const reason = `the result would not be a valid spec. ${reading.mistakes[0]?.message.replace(/\.$/, '') ?? ''}`;
        return result.suspects.size > 0 ? result : refused(reason);
    }
    const { spec } = reading;
    if (spec.requirements.length !== plain.requirements.length)
        return setback(() => true);
    const misread = misreadFacts(plain, spec, names, checkpoint);
    if (misread.length > 0)
        return blaming(misread);
    const clashing = rulesInNewConflicts(spec, expected, checkpoint);
    if (clashing.length > 0)
        return blamingRules(clashing);
    const after = (0,study/* studyOf */.vK)(spec, [], checkpoint);
    if (after.stopped === 'time-limit')
        return refused(STOPPED[after.stopped]);
    const found = verdictsOf(after);
    const lost = [...expected].filter((key) => !found.has(key));
    const gained = [...found].filter((key) => key.startsWith('conflict') && !expected.has(key));
    if (lost.length + gained.length === 0)
        return { kind: 'imported', text, spec, conflicts: after.conflicts };
    return blamingRules([...lost, ...gained].flatMap((key) => key.split(',').slice(1).map(Number)));
}
/** The same without `infer undeclared`, if nothing is left to infer and the stricter checks find nothing more. */
function strictVersionOf({ spec: mixed, conflicts }, plain, names, expected, checkpoint) {
    if (mixed.declarations.some(expression/* isInferred */.UE) || expected.size !== conflicts.length)
        return undefined;
    const text = textOf(plain, names, false);
    const reading = (0,read/* readSpec */.Ot)(plain.path, text, { checkpoint });
    if (!reading.ok || reading.spec.requirements.length !== plain.requirements.length)
        return undefined;
    const { spec } = reading;
    if (misreadFacts(plain, spec, names, checkpoint).length > 0)
        return undefined;
    const { findings, stopped } = (0,lint/* lintWhole */.bg)(spec, checkpoint);
    const own = findings.filter((finding) => finding.kind === 'conflict');
    return !stopped && findings.length === conflicts.length && own.length === findings.length
        ? { kind: 'imported', text, spec, conflicts: own }
        : undefined;
}
function hasOpenComment({ files, path }) {
    const text = files.get(path)?.lines.join('\n') ?? '';
    return text.lastIndexOf('<!--') > text.lastIndexOf('-->');
}
function refused(reason) {
    return { kind: 'refused', reason };
}

// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(3192);
// EXTERNAL MODULE: ./build/cli/files.js
var files = __webpack_require__(2566);
// EXTERNAL MODULE: ./build/cli/limits.js
var limits = __webpack_require__(2937);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
// EXTERNAL MODULE: ./build/cli/specs.js
var specs = __webpack_require__(2293);
// EXTERNAL MODULE: ./build/cli/write.js
var write = __webpack_require__(2846);
;// CONCATENATED MODULE: ./build/cli/commands/import.js










const import_command = {
    synopsis: '[--json] [--out SPEC] [--time-limit SECONDS] FILE',
    description: 'Turns a file of plain sentences into a spec with a declared vocabulary, and keeps its ids, prose and conflicts.',
    operands: command/* ONE_OPERAND */.VC,
    flags: { out: { value: 'SPEC', help: 'Write the spec to this file, which must not exist yet' }, ...limits/* TIME_LIMIT_FLAG */.T },
    run(invocation) {
        const given = invocation.valueOf('out');
        if (given === '')
            throw new command/* UsageError */.eb('--out needs the name of a file');
        const out = given === undefined || given === '-' ? undefined : (0,files/* pathOf */.XM)(given);
        const { spec: source, checkpoint } = (0,specs/* openSpec */.Is)(invocation);
        const result = importSpec(source, checkpoint);
        if (result.kind === 'refused')
            throw command/* BadInput */.kp.about(source.path, `This file cannot be imported: ${result.reason}.`);
        const { text, spec } = result;
        if (out !== undefined && !(0,write/* createFile */.x)(out, text)) {
            throw command/* BadInput */.kp.about(out, 'This file exists already, and import overwrites nothing. Choose another name.');
        }
        const notes = source.remarks.flatMap(({ kind, place }) => kind === 'unread' ? `Line ${place.line} could not be read, and is kept as prose.` : []);
        const [requirements, names] = [
            spec.requirements.length,
            spec.declarations.filter((of) => !(0,expression/* isInferred */.UE)(of) && !of.partOf).length,
        ];
        if (invocation.json)
            (0,output/* printJson */.Q2)({ ok: true, spec: source.path, out: out ?? '', requirements, names, notes, text });
        else if (out === undefined) {
            // A pipe gets the prose byte for byte, and a terminal must not act on it.
            (0,output/* printLines */.tj)(text
                .slice(0, -1)
                .split('\n')
                .map(process.stdout.isTTY ? terminal/* plain */.pj : String));
            (0,output/* printErrors */.fi)(notes.map(terminal/* plain */.pj));
        }
        else
            (0,output/* printLines */.tj)([`Wrote ${out}: ${(0,common_text/* counted */.hS)(requirements, 'requirement')} and ${(0,common_text/* counted */.hS)(names, 'name')}.`, ...notes].map(terminal/* plain */.pj));
        return 0;
    },
};


/***/ }),

/***/ 2293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   II: () => (/* binding */ loadSpec),
/* harmony export */   Is: () => (/* binding */ openSpec),
/* harmony export */   PB: () => (/* binding */ lintOperand)
/* harmony export */ });
/* harmony import */ var _analysis_deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6775);
/* harmony import */ var _binding_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(301);
/* harmony import */ var _lint_lint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(987);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3192);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2566);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2937);






/** Reads the spec that an operand names. Throws `BadInput`. */
function loadSpec(operand = '', checkpoint) {
    const path = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .pathOf */ .XM)(operand);
    const reading = (0,_binding_read_js__WEBPACK_IMPORTED_MODULE_1__/* .readSpec */ .Ot)(path, (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readInput */ .R5)(path), { readFile: (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readerFor */ .d2)([path]), checkpoint });
    if (!reading.ok)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp(reading.mistakes);
    return reading.spec;
}
/** Starts the clock, and reads the spec that the first operand names. */
function openSpec(invocation) {
    const checkpoint = (0,_analysis_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .startDeadline */ .db)((0,_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limitsOf */ .Af)(invocation));
    return { spec: loadSpec(invocation.operands[0], checkpoint), checkpoint };
}
/** Lints the spec that the first operand names. Throws `BadInput`. */
function lintOperand(invocation) {
    const path = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .pathOf */ .XM)(invocation.operands[0] ?? '');
    const [result] = (0,_lint_lint_js__WEBPACK_IMPORTED_MODULE_2__/* .lintFiles */ .ji)([path], (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readerFor */ .d2)([path]), (0,_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limitsOf */ .Af)(invocation));
    if (result?.kind !== 'analysed')
        throw new _command_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp(result?.mistakes ?? []);
    return result.analysis;
}


/***/ }),

/***/ 2846:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ replaceFile),
/* harmony export */   x: () => (/* binding */ createFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3192);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2566);





const WRITE_BITS = 0o222;
const OWNER_ONLY = 0o600;
/** Writes a file whole or not at all. One that exists keeps its owner, its permissions and every link to it. */
function replaceFile(path, content) {
    reportingOn(path, () => {
        const old = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false });
        if (old)
            demandWritable(path, old);
        const target = targetOf(path);
        viaDraft(target, content, old && OWNER_ONLY, (draft) => {
            if (!old || canStandIn(draft, old))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, target);
            else
                overwrite(target, content);
        });
    });
}
/** Writes a new file whole or not at all. Returns false, and writes nothing, if the name is taken. */
function createFile(path, content) {
    let created = true;
    reportingOn(path, () => {
        viaDraft(path, content, undefined, (draft) => {
            try {
                // Unlike a rename, a link never replaces what is there.
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.linkSync)(draft, path);
            }
            catch (error) {
                // Some file systems have no links, and there the check and the write cannot be one step.
                created = error.code !== 'EEXIST' && !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path);
                if (created)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, path);
            }
        });
    });
    return created;
}
/** A rename asks only the folder for permission, and root is never asked. */
function demandWritable(path, file) {
    if (file.isDirectory())
        throw new Error('it is a folder, not a file.');
    if (!file.isFile())
        throw new Error('it is a pipe, a socket or a device, not an ordinary file.');
    if ((file.mode & WRITE_BITS) === 0)
        throw new Error('it is read-only.');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
}
/** Where symbolic links lead, even if nothing is there yet. */
function targetOf(path) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink())
        return path;
    return targetOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)), (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(path)));
}
/** Gives the draft the file's owner and permissions. False if it may not have them, or the file has other names. */
function canStandIn(draft, { nlink, uid, gid, mode }) {
    if (nlink > 1)
        return false;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chownSync)(draft, uid, gid);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(draft, mode);
        return true;
    }
    catch {
        return false;
    }
}
/** This is not one step, so the old content is put back if it fails. */
function overwrite(path, content) {
    const fill = (bytes) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(path, bytes, { flag: 'r+' });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.truncateSync)(path, Buffer.byteLength(bytes));
    };
    const old = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path);
    try {
        fill(content);
    }
    catch (error) {
        fill(old);
        throw error;
    }
}
function viaDraft(path, content, mode, publish) {
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path).slice(0, 100)}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, content, { flag: 'wx', mode });
        publish(draft);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { force: true });
    }
}
function reportingOn(path, write) {
    try {
        write();
    }
    catch (error) {
        throw _command_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp.about(path, `This file cannot be written: ${(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error)}`);
    }
}


/***/ })

};
;