import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 860:
/***/ ((module) => {



var hasOwn = Object.prototype.hasOwnProperty;
var toStr = Object.prototype.toString;
var defineProperty = Object.defineProperty;
var gOPD = Object.getOwnPropertyDescriptor;

var isArray = function isArray(arr) {
	if (typeof Array.isArray === 'function') {
		return Array.isArray(arr);
	}

	return toStr.call(arr) === '[object Array]';
};

var isPlainObject = function isPlainObject(obj) {
	if (!obj || toStr.call(obj) !== '[object Object]') {
		return false;
	}

	var hasOwnConstructor = hasOwn.call(obj, 'constructor');
	var hasIsPrototypeOf = obj.constructor && obj.constructor.prototype && hasOwn.call(obj.constructor.prototype, 'isPrototypeOf');
	// Not own constructor property must be Object
	if (obj.constructor && !hasOwnConstructor && !hasIsPrototypeOf) {
		return false;
	}

	// Own properties are enumerated firstly, so to speed up,
	// if last one is own, then all properties are own.
	var key;
	for (key in obj) { /**/ }

	return typeof key === 'undefined' || hasOwn.call(obj, key);
};

// If name is '__proto__', and Object.defineProperty is available, define __proto__ as an own property on target
var setProperty = function setProperty(target, options) {
	if (defineProperty && options.name === '__proto__') {
		defineProperty(target, options.name, {
			enumerable: true,
			configurable: true,
			value: options.newValue,
			writable: true
		});
	} else {
		target[options.name] = options.newValue;
	}
};

// Return undefined instead of __proto__ if '__proto__' is not an own property
var getProperty = function getProperty(obj, name) {
	if (name === '__proto__') {
		if (!hasOwn.call(obj, name)) {
			return void 0;
		} else if (gOPD) {
			// In early versions of node, obj['__proto__'] is buggy when obj has
			// __proto__ as an own property. Object.getOwnPropertyDescriptor() works.
			return gOPD(obj, name).value;
		}
	}

	return obj[name];
};

module.exports = function extend() {
	var options, name, src, copy, copyIsArray, clone;
	var target = arguments[0];
	var i = 1;
	var length = arguments.length;
	var deep = false;

	// Handle a deep copy situation
	if (typeof target === 'boolean') {
		deep = target;
		target = arguments[1] || {};
		// skip the boolean and the target
		i = 2;
	}
	if (target == null || (typeof target !== 'object' && typeof target !== 'function')) {
		target = {};
	}

	for (; i < length; ++i) {
		options = arguments[i];
		// Only deal with non-null/undefined values
		if (options != null) {
			// Extend the base object
			for (name in options) {
				src = getProperty(target, name);
				copy = getProperty(options, name);

				// Prevent never-ending loop
				if (target !== copy) {
					// Recurse if we're merging plain objects or arrays
					if (deep && copy && (isPlainObject(copy) || (copyIsArray = isArray(copy)))) {
						if (copyIsArray) {
							copyIsArray = false;
							clone = src && isArray(src) ? src : [];
						} else {
							clone = src && isPlainObject(src) ? src : {};
						}

						// Never move original objects, clone them
						setProperty(target, { name: name, newValue: extend(deep, clone, copy) });

					// Don't bring in undefined values
					} else if (typeof copy !== 'undefined') {
						setProperty(target, { name: name, newValue: copy });
					}
				}
			}
		}
	}

	// Return the modified object
	return target;
};


/***/ }),

/***/ 916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  E2: () => (/* binding */ EarsError),
  z6: () => (/* binding */ check),
  Ui: () => (/* binding */ diff),
  u8: () => (/* binding */ build_lint),
  qg: () => (/* binding */ build_parse)
});

// NAMESPACE OBJECT: ./node_modules/micromark/lib/constructs.js
var constructs_namespaceObject = {};
__nccwpck_require__.r(constructs_namespaceObject);
__nccwpck_require__.d(constructs_namespaceObject, {
  attentionMarkers: () => (attentionMarkers),
  contentInitial: () => (contentInitial),
  disable: () => (disable),
  document: () => (constructs_document),
  flow: () => (constructs_flow),
  flowInitial: () => (flowInitial),
  insideSpan: () => (insideSpan),
  string: () => (constructs_string),
  text: () => (constructs_text)
});

;// CONCATENATED MODULE: ./build/solver/leave-one-out.js
/**
 * Visits the items from the last to the first, each with the literals of all the others assumed. An item for which
 * `keeps` returns false is left out from then on. Halving shares the assumptions, so n visits assume n log n literals.
 */
function leaveOneOut(solver, items, literalOf, keeps) {
    const literals = items.map(literalOf);
    const kept = items.map(() => true);
    const visitWith = (from, to, othersFrom, othersTo) => {
        solver.scoped(() => {
            for (let i = othersFrom; i < othersTo; i++)
                if (kept[i])
                    solver.assume(literals[i]);
            visit(from, to);
        });
    };
    const visit = (from, to) => {
        if (to - from === 1) {
            kept[from] = keeps(items[from]);
            return;
        }
        const middle = (from + to) >> 1;
        visitWith(middle, to, from, middle);
        visitWith(from, middle, middle, to);
    };
    if (items.length > 0)
        visit(0, items.length);
    return items.filter((_, i) => kept[i]);
}
/** A minimal set of the items whose literals cannot all hold, or nothing if all of them can. */
function minimalCore(solver, items, literalOf) {
    const literals = new Map(items.map((item) => [item, literalOf(item)]));
    const satisfiable = solver.scoped(() => {
        for (const literal of literals.values())
            solver.assume(literal);
        return solver.solve();
    });
    if (satisfiable)
        return undefined;
    const core = new Set(solver.core);
    const suspects = items.filter((item) => core.has(literals.get(item)));
    return leaveOneOut(solver, suspects, literalOf, () => solver.solve());
}

;// CONCATENATED MODULE: ./build/solver/exact.js
/** `timesA * a + timesB * b`, where neither factor is zero. */
function combine(timesA, a, timesB, b) {
    const coefficients = new Map();
    for (const [key, coefficient] of a.coefficients)
        coefficients.set(key, timesA * coefficient);
    for (const [key, coefficient] of b.coefficients) {
        const sum = (coefficients.get(key) ?? 0n) + timesB * coefficient;
        if (sum === 0n)
            coefficients.delete(key);
        else
            coefficients.set(key, sum);
    }
    return { coefficients, constant: timesA * a.constant + timesB * b.constant };
}
function valueOfForm(form, valueOf) {
    let sum = form.constant;
    for (const [key, coefficient] of form.coefficients)
        sum += coefficient * valueOf(key);
    return sum;
}
function dividedBy(form, divisor) {
    if (divisor === 1n)
        return form;
    const coefficients = new Map([...form.coefficients].map(([key, coefficient]) => [key, coefficient / divisor]));
    return { coefficients, constant: floorDivide(form.constant, divisor) };
}
function absolute(value) {
    return value < 0n ? -value : value;
}
/** The greatest common divisor of `first` and the values. */
function commonFactor(values, first = 0n) {
    let factor = first;
    for (const value of values) {
        if (factor === 1n)
            break;
        for (let rest = absolute(value); rest !== 0n;)
            [factor, rest] = [rest, factor % rest];
    }
    return factor;
}
/** The divisor is positive. */
function floorDivide(dividend, divisor) {
    const truncated = dividend / divisor;
    return truncated * divisor > dividend ? truncated - 1n : truncated;
}

;// CONCATENATED MODULE: ./build/solver/ladder.js
/** The first index from 0 to `length` at which a test that stays true once it is true, is true. */
function firstIndex(length, test) {
    let [low, high] = [0, length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (test(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}
/** The limits cut the range into steps. This is the least value of the step that holds `value`. */
function stepStart({ quantity, limits }, value) {
    const step = firstIndex(limits.length, (i) => limits[i] >= value);
    return step === 0 ? quantity.min : limits[step - 1] + 1;
}
function stepEnd({ quantity, limits }, value) {
    return limits[firstIndex(limits.length, (i) => limits[i] >= value)] ?? quantity.max;
}
function guessedValue({ quantity, limits, literals, column }, assignment) {
    if (column)
        return Number(column.numerator / column.denominator);
    const step = firstIndex(literals.length, (i) => assignment.isGuess(literals[i]));
    return step === 0 ? quantity.min : limits[step - 1] + 1;
}

;// CONCATENATED MODULE: ./build/solver/omega.js

const ZERO = { coefficients: new Map(), constant: 0n };
/**
 * Solves inequalities over the integers by eliminating one unknown at a time: Pugh's Omega test. Its cost depends on
 * the coefficients and not on the ranges, so it decides the long thin regions in which case splitting would creep.
 * It gives up after `mostSteps`.
 */
function solveIntegers(given, mostSteps, checkpoint) {
    let steps = 0;
    try {
        return solve(given, () => {
            checkpoint();
            if (++steps > mostSteps)
                throw new OutOfSteps();
        });
    }
    catch (error) {
        if (error instanceof OutOfSteps)
            return undefined;
        throw error;
    }
}
class OutOfSteps extends Error {
}
function solve(given, step) {
    const tightest = new Map();
    for (const { form, reasons } of given) {
        step();
        if (form.coefficients.size === 0) {
            if (form.constant < 0n)
                return { reasons };
            continue;
        }
        const reduced = dividedBy(form, commonFactor(form.coefficients.values()));
        const key = keyOf(reduced, 1n);
        const known = tightest.get(key);
        if (!known || reduced.constant < known.form.constant)
            tightest.set(key, { form: reduced, reasons });
    }
    const inequalities = [...tightest.values()];
    if (inequalities.length === 0)
        return { solution: new Map() };
    let equation;
    for (const { form, reasons } of inequalities) {
        const opposite = tightest.get(keyOf(form, -1n));
        if (!opposite || form.constant + opposite.form.constant > 0n)
            continue;
        if (form.constant + opposite.form.constant < 0n)
            return { reasons: union(reasons, opposite.reasons) };
        if (!equation || absolute(smallestTerm(form)[1]) < absolute(smallestTerm(equation.form)[1]))
            equation = { form, reasons: union(reasons, opposite.reasons) };
    }
    return equation ? useEquation(inequalities, equation, step) : eliminateOne(inequalities, step);
}
/** Solves for an unknown with coefficient 1, or else takes a step of Euclid's algorithm towards having one. */
function useEquation(inequalities, equation, step) {
    const [unknown, coefficient] = smallestTerm(equation.form);
    const positive = combine(coefficient > 0n ? 1n : -1n, equation.form, 1n, ZERO);
    const size = absolute(coefficient);
    const quotients = [...positive.coefficients]
        .map(([other, times]) => [other, floorDivide(times, size)])
        .filter(([other, times]) => other !== unknown && times !== 0n);
    // Either way, `unknown` is replaced by `unknown - shift`.
    const shift = size === 1n ? positive : { coefficients: new Map(quotients), constant: 0n };
    const shifted = inequalities.map((inequality) => {
        const times = inequality.form.coefficients.get(unknown);
        if (times === undefined)
            return inequality;
        const reasons = size === 1n ? union(inequality.reasons, equation.reasons) : inequality.reasons;
        return { form: combine(1n, inequality.form, -times, shift), reasons };
    });
    const outcome = solve(shifted, step);
    if ('solution' in outcome) {
        const valueOf = lookUp(outcome.solution);
        outcome.solution.set(unknown, valueOf(unknown) - valueOfForm(shift, valueOf));
    }
    return outcome;
}
function eliminateOne(inequalities, step) {
    const sides = cheapestUnknown(inequalities);
    const { unknown, lower, upper } = sides;
    const sizeIn = ({ form }) => absolute(form.coefficients.get(unknown));
    const others = inequalities.filter(({ form }) => !form.coefficients.has(unknown));
    // The real shadow says that the unknown has room between each pair. The dark one says that an integer surely has.
    const shadow = (dark) => lower.flatMap((below) => upper.map((above) => {
        step();
        const { coefficients, constant } = combine(sizeIn(above), below.form, sizeIn(below), above.form);
        const margin = dark ? (sizeIn(above) - 1n) * (sizeIn(below) - 1n) : 0n;
        return { form: { coefficients, constant: constant - margin }, reasons: union(below.reasons, above.reasons) };
    }));
    const dark = solve([...others, ...shadow(true)], step);
    if ('solution' in dark)
        return { solution: dark.solution.set(unknown, valueBetween(sides, dark.solution)) };
    if (isExact(sides))
        return dark;
    const real = solve([...others, ...shadow(false)], step);
    if ('reasons' in real)
        return real;
    // A solution that the dark shadow misses lies close to one of the lower bounds.
    const largest = upper.map(sizeIn).reduce((a, b) => (a > b ? a : b));
    let reasons = [...lower, ...upper].reduce((all, side) => union(all, side.reasons), dark.reasons);
    for (const below of lower) {
        const furthest = floorDivide(largest * sizeIn(below) - largest - sizeIn(below), largest);
        for (let distance = 0n; distance <= furthest; distance++) {
            const form = { ...below.form, constant: below.form.constant - distance };
            const pinned = [form, combine(-1n, form, 1n, ZERO)].map((side) => ({ form: side, reasons: [] }));
            const splinter = solve([...inequalities, ...pinned], step);
            if ('solution' in splinter)
                return splinter;
            reasons = union(reasons, splinter.reasons);
        }
    }
    return { reasons };
}
function cheapestUnknown(inequalities) {
    const all = new Map();
    for (const inequality of inequalities)
        for (const [unknown, coefficient] of inequality.form.coefficients) {
            const sides = all.get(unknown) ?? { unknown, lower: [], upper: [] };
            all.set(unknown, sides);
            sides[coefficient > 0n ? 'lower' : 'upper'].push(inequality);
        }
    const exact = [...all.values()].filter(isExact);
    const pairs = ({ lower, upper }) => lower.length * upper.length;
    return (exact.length > 0 ? exact : [...all.values()]).reduce((a, b) => (pairs(b) < pairs(a) ? b : a));
}
/** With only unit coefficients on one side, the two shadows are the same. */
function isExact({ unknown, lower, upper }) {
    const isUnit = ({ form }) => absolute(form.coefficients.get(unknown)) === 1n;
    return lower.every(isUnit) || upper.every(isUnit);
}
function valueBetween({ unknown, lower, upper }, solution) {
    const room = ({ form }) => floorDivide(valueOfForm(form, lookUp(solution)), absolute(form.coefficients.get(unknown)));
    const least = (lower.length > 0 ? lower : upper).map(room).reduce((a, b) => (a < b ? a : b));
    return lower.length > 0 ? -least : least;
}
function smallestTerm({ coefficients }) {
    return [...coefficients].reduce((a, b) => (absolute(b[1]) < absolute(a[1]) ? b : a));
}
function keyOf({ coefficients }, sign) {
    const terms = [...coefficients].sort(([a], [b]) => a - b);
    return terms.map(([unknown, coefficient]) => `${sign * coefficient}*${unknown}`).join();
}
function lookUp(solution) {
    return (unknown) => solution.get(unknown) ?? 0n;
}
function union(a, b) {
    return [...new Set([...a, ...b])];
}

;// CONCATENATED MODULE: ./build/solver/simplex.js

/** Stands for the reason of a limit that needs none: the end of a range, or one side of a case split. */
const NO_REASON = -1;
const LONG_ROW = 32;
/** Decides limits on linear sums over the rationals, exactly. It is the general Simplex of Dutertre and de Moura. */
class Simplex {
    /** Columns whose value or limits have changed. The owner empties it. */
    touched = new Set();
    /** Holds every basic column that is outside its limits. */
    suspects = new Set();
    history = [];
    checkpoint;
    columnCount = 0;
    constructor(checkpoint) {
        this.checkpoint = checkpoint;
    }
    addColumn(min, max, value) {
        const [lower, upper] = [
            { value: min, reason: NO_REASON },
            { value: max, reason: NO_REASON },
        ];
        const order = this.columnCount++;
        return { order, lower, upper, numerator: value, denominator: 1n, row: undefined, usedBy: new Set() };
    }
    addSum(min, max, terms) {
        const sum = this.addColumn(min, max, 0n);
        sum.row = new Map(terms);
        for (const column of terms.keys())
            column.usedBy.add(sum);
        for (const column of terms.keys())
            if (column.row)
                this.substitute(sum, column);
        this.recompute(sum);
        return sum;
    }
    get mark() {
        return this.history.length;
    }
    /** Gives back the limits that held at the mark. Values stay, as wider limits cannot make them wrong. */
    undoTo(mark) {
        while (this.history.length > mark) {
            const { column, lower, upper } = this.history.pop();
            column.lower = lower;
            column.upper = upper;
        }
    }
    /** The new limit must not cross the column's opposite one. */
    tighten(column, side, limit) {
        this.touched.add(column);
        if (side === 'lower' ? limit.value <= column.lower.value : limit.value >= column.upper.value)
            return;
        this.history.push({ column, lower: column.lower, upper: column.upper });
        column[side] = limit;
        if (column.row)
            this.suspects.add(column);
        else if (brokenLimit(column))
            this.move(column, limit.value);
    }
    /** Sets a column that is not basic to a value within its limits. */
    move(column, value) {
        const change = value - column.numerator;
        column.numerator = value;
        this.touched.add(column);
        for (const basic of column.usedBy) {
            basic.numerator += change * basic.row.get(column);
            this.suspects.add(basic);
            this.touched.add(basic);
        }
    }
    /** Brings every column within its limits, or returns the reasons of limits that cannot all hold. */
    check() {
        // Always taking the first column that will do is Bland's rule, which rules out cycling.
        for (let basic = this.firstBroken(); basic; basic = this.firstBroken()) {
            this.checkpoint();
            const broken = brokenLimit(basic);
            const mustRise = broken === basic.lower;
            const reasons = [broken.reason];
            let entering;
            for (const [column, coefficient] of basic.row) {
                const inTheWay = coefficient > 0n === mustRise ? column.upper : column.lower;
                if (column.numerator === inTheWay.value)
                    reasons.push(inTheWay.reason);
                else if (!entering || column.order < entering.order)
                    entering = column;
            }
            if (!entering)
                return reasons.filter((reason) => reason !== NO_REASON);
            this.pivot(basic, entering, broken.value);
        }
        return undefined;
    }
    firstBroken() {
        if (this.suspects.size === 0)
            return undefined;
        let first;
        for (const column of this.suspects) {
            if (!brokenLimit(column))
                this.suspects.delete(column);
            else if (!first || column.order < first.order)
                first = column;
        }
        return first;
    }
    /** Solves the row of `leaving` for `entering`, and gives `leaving` the value. */
    pivot(leaving, entering, value) {
        const row = leaving.row;
        const coefficient = row.get(entering);
        const sign = coefficient > 0n ? 1n : -1n;
        for (const column of row.keys())
            column.usedBy.delete(leaving);
        row.delete(entering);
        for (const [column, other] of row)
            row.set(column, -sign * other);
        row.set(leaving, sign * leaving.denominator);
        for (const column of row.keys())
            column.usedBy.add(entering);
        entering.row = row;
        entering.denominator = sign * coefficient;
        leaving.row = undefined;
        leaving.numerator = value;
        leaving.denominator = 1n;
        this.touched.add(leaving);
        this.recompute(entering);
        for (const basic of entering.usedBy) {
            this.substitute(basic, entering);
            this.recompute(basic);
        }
    }
    substitute(outer, inner) {
        if (inner.row.size > LONG_ROW)
            this.checkpoint();
        eliminate(outer, inner);
    }
    recompute(basic) {
        basic.numerator = 0n;
        for (const [column, coefficient] of basic.row)
            basic.numerator += coefficient * column.numerator;
        this.suspects.add(basic);
        this.touched.add(basic);
    }
}
function brokenLimit({ numerator, denominator, lower, upper }) {
    if (numerator < lower.value * denominator)
        return lower;
    return numerator > upper.value * denominator ? upper : undefined;
}
/** Replaces the basic column `inner`, in the row of `outer`, by its own row. */
function eliminate(outer, inner) {
    const row = outer.row;
    const times = row.get(inner);
    row.delete(inner);
    inner.usedBy.delete(outer);
    if (inner.denominator !== 1n) {
        outer.denominator *= inner.denominator;
        for (const [column, coefficient] of row)
            row.set(column, coefficient * inner.denominator);
    }
    for (const [column, coefficient] of inner.row) {
        const sum = (row.get(column) ?? 0n) + times * coefficient;
        if (sum === 0n) {
            row.delete(column);
            column.usedBy.delete(outer);
        }
        else {
            row.set(column, sum);
            column.usedBy.add(outer);
        }
    }
    const factor = commonFactor(row.values(), outer.denominator);
    if (factor === 1n)
        return;
    outer.denominator /= factor;
    for (const [column, coefficient] of row)
        row.set(column, coefficient / factor);
}

;// CONCATENATED MODULE: ./build/solver/arithmetic.js




const FIRST_BUDGET = 32;
const ELIMINATION_STEPS_PER_SPLIT = 16;
const DEEPEST_SPLIT = 500;
/** Ties the ladders of sums to the ladders of their terms, over the integers. */
class Arithmetic {
    assignment;
    checkpoint;
    simplex;
    entries = new Map();
    /** For each SAT variable that is a rung of a ladder with a column, what it says. */
    rungs = new Map();
    /** How much of the trail has been taken in, and the simplex's mark before each rung in that part. */
    taken = 0;
    marks = [];
    splitsLeft = 0;
    constructor(assignment, checkpoint) {
        this.assignment = assignment;
        this.checkpoint = checkpoint;
        this.simplex = new Simplex(checkpoint);
    }
    /** Only at level 0. */
    addSum(sum, terms) {
        const row = new Map(terms.map(({ coefficient, ladder }) => [this.columnOf(ladder), BigInt(coefficient)]));
        const column = this.simplex.addSum(BigInt(sum.quantity.min), BigInt(sum.quantity.max), row);
        const coefficients = new Map([...row].map(([term, coefficient]) => [term.order, coefficient]));
        sum.column = column;
        this.entries.set(column, { ladder: sum, form: { coefficients, constant: 0n }, neighbours: [...row.keys()] });
        for (const term of row.keys())
            this.entries.get(term).neighbours.push(column);
    }
    addRung(column, literal, limit) {
        this.rungs.set(literal >> 1, { column, limit: BigInt(limit) });
        this.simplex.touched.add(column);
    }
    check() {
        const { trail, trailSize } = this.assignment;
        for (; this.taken < trailSize; this.taken++) {
            const literal = trail[this.taken];
            if (!this.rungs.has(literal >> 1))
                continue;
            this.marks.push({ trailIndex: this.taken, mark: this.simplex.mark });
            this.takeIn(literal);
        }
        return this.simplex.check();
    }
    settle() {
        if (this.simplex.touched.size === 0)
            return undefined;
        const conflict = this.makeWhole();
        if (conflict)
            return conflict;
        for (const column of this.simplex.touched) {
            const { ladder } = this.entries.get(column);
            const value = guessedValue(ladder, this.assignment);
            ladder.literals.forEach((literal, i) => {
                this.assignment.guess(value <= ladder.limits[i] ? literal : literal ^ 1);
            });
        }
        this.simplex.touched.clear();
        return undefined;
    }
    undo(trailSize) {
        // A rung that was assigned and never taken in has still changed its guess, so its ladder needs settling again.
        for (let i = this.taken; i < this.assignment.trailSize; i++) {
            const rung = this.rungs.get(this.assignment.trail[i] >> 1);
            if (rung)
                this.simplex.touched.add(rung.column);
        }
        this.taken = Math.min(this.taken, trailSize);
        while ((this.marks.at(-1)?.trailIndex ?? -1) >= trailSize)
            this.simplex.undoTo(this.marks.pop().mark);
    }
    columnOf(ladder) {
        if (ladder.column)
            return ladder.column;
        const { min, max } = ladder.quantity;
        const column = this.simplex.addColumn(BigInt(min), BigInt(max), BigInt(guessedValue(ladder, this.assignment)));
        const form = { coefficients: new Map([[column.order, 1n]]), constant: 0n };
        ladder.column = column;
        this.entries.set(column, { ladder, form, neighbours: [] });
        ladder.literals.forEach((literal, i) => {
            this.addRung(column, literal, ladder.limits[i]);
            // A rung that is already assigned was passed over while it had no column.
            if (this.assignment.values[literal] !== 0)
                this.taken = 0;
        });
        return column;
    }
    takeIn(reason) {
        const { column, limit } = this.rungs.get(reason >> 1);
        if (reason & 1)
            this.simplex.tighten(column, 'lower', { value: limit + 1n, reason });
        else
            this.simplex.tighten(column, 'upper', { value: limit, reason });
    }
    /** Case splits creep along thin regions, and elimination can explode, so they take turns with growing budgets. */
    makeWhole() {
        for (let budget = FIRST_BUDGET;; budget *= 4) {
            this.splitsLeft = budget;
            let verdict = this.splitCases(0);
            if (verdict === 'undecided')
                verdict = this.eliminate(budget * ELIMINATION_STEPS_PER_SPLIT);
            if (verdict !== 'undecided')
                return verdict;
        }
    }
    /** Of the columns whose value is not whole, the one with the fewest values to split between. */
    fractionalColumn() {
        const width = ({ lower, upper }) => upper.value - lower.value;
        let best;
        for (const column of this.simplex.touched)
            if (column.numerator % column.denominator !== 0n && (!best || width(column) < width(best)))
                best = column;
        return best;
    }
    /** Branch and bound. */
    splitCases(depth) {
        const column = this.fractionalColumn();
        if (!column)
            return undefined;
        if (this.splitsLeft-- <= 0 || depth > DEEPEST_SPLIT)
            return 'undecided';
        const below = floorDivide(column.numerator, column.denominator);
        const reasons = new Set();
        for (const side of ['upper', 'lower']) {
            const { mark } = this.simplex;
            this.simplex.tighten(column, side, { value: side === 'upper' ? below : below + 1n, reason: NO_REASON });
            const verdict = this.simplex.check() ?? this.splitCases(depth + 1);
            this.simplex.undoTo(mark);
            if (verdict === undefined || verdict === 'undecided')
                return verdict;
            for (const reason of verdict)
                reasons.add(reason);
        }
        return [...reasons];
    }
    /** Hands each connected part of the tableau that has a fractional value to the Omega test. */
    eliminate(mostSteps) {
        // An abandoned case may have left columns outside their limits, which are known to allow a rational solution.
        this.simplex.check();
        for (let start = this.fractionalColumn(); start; start = this.fractionalColumn()) {
            const connected = new Set([start]);
            for (const column of connected)
                for (const next of this.entries.get(column).neighbours)
                    connected.add(next);
            const inequalities = [...connected].flatMap((column) => this.inequalitiesOf(column));
            const outcome = solveIntegers(inequalities, mostSteps, this.checkpoint);
            if (!outcome)
                return 'undecided';
            if ('reasons' in outcome)
                return outcome.reasons.filter((reason) => reason !== NO_REASON);
            const valueOf = (unknown) => outcome.solution.get(unknown) ?? 0n;
            for (const column of connected)
                if (!column.row)
                    this.simplex.move(column, valueOfForm(this.entries.get(column).form, valueOf));
        }
        return undefined;
    }
    inequalitiesOf(column) {
        const { coefficients } = this.entries.get(column).form;
        const negated = new Map([...coefficients].map(([unknown, coefficient]) => [unknown, -coefficient]));
        const sides = [
            { form: { coefficients, constant: -column.lower.value }, reasons: [column.lower.reason] },
            { form: { coefficients: negated, constant: column.upper.value }, reasons: [column.upper.reason] },
        ];
        // The range of a sum follows from the ranges of its terms, and would only multiply the work.
        return coefficients.size === 1 ? sides : sides.filter(({ reasons }) => reasons[0] !== NO_REASON);
    }
}

;// CONCATENATED MODULE: ./build/solver/formula.js
const TRUE = { kind: 'and', operands: [] };
const FALSE = { kind: 'or', operands: [] };
function variable(key, min, max) {
    return { kind: 'variable', key, min, max };
}
let nextQuotientKey = 2 ** 29;
function quotient(dividend, divisor) {
    const { min, max } = rangeOfTerms(dividend.terms);
    const divided = (value) => formula_floorDivide(value + dividend.constant, divisor);
    return { kind: 'quotient', key: nextQuotientKey++, min: divided(min), max: divided(max), dividend, divisor };
}
function atMost(of, limit) {
    if (limit >= of.max)
        return TRUE;
    return limit < of.min ? FALSE : { kind: 'bound', of, upper: true, limit };
}
function atLeast(of, least) {
    if (least <= of.min)
        return TRUE;
    return least > of.max ? FALSE : { kind: 'bound', of, upper: false, limit: least - 1 };
}
function equals(of, value) {
    return and([atLeast(of, value), atMost(of, value)]);
}
/** The sum of the terms is at most `limit`. A variable may occur in several terms. */
function sumAtMost(terms, limit) {
    const merged = mergeTerms(terms);
    const first = merged[0];
    if (!first)
        return limit >= 0 ? TRUE : FALSE;
    const factor = merged.reduce((common, { coefficient }) => gcd(common, Math.abs(coefficient)), 0);
    const sign = Math.sign(first.coefficient);
    const of = merged.length === 1 ? first.of : sumOf(scaled(merged, sign, factor));
    const tightened = formula_floorDivide(limit, factor);
    return sign > 0 ? atMost(of, tightened) : atLeast(of, 0 - tightened);
}
function scaled(terms, times, over = 1) {
    return terms.map(({ coefficient, of }) => ({ coefficient: (coefficient * times) / over, of }));
}
function termsOf(quantity) {
    return quantity.kind === 'sum' ? quantity.terms : [{ coefficient: 1, of: quantity }];
}
function and(operands) {
    return junction('and', operands);
}
function or(operands) {
    return junction('or', operands);
}
function not(formula) {
    if (formula.kind === 'bound')
        return { kind: 'bound', of: formula.of, upper: !formula.upper, limit: formula.limit };
    return junction(formula.kind === 'and' ? 'or' : 'and', formula.operands.map(not));
}
/** The operands if the formula is of that kind, else the formula alone. */
function operandsOf(kind, formula) {
    return formula.kind === kind ? formula.operands : [formula];
}
/** Whether two formulas are built alike. Formulas that are not may still mean the same. */
function isSameFormula(a, b) {
    if (a.kind === 'bound')
        return b.kind === 'bound' && a.of.key === b.of.key && a.upper === b.upper && a.limit === b.limit;
    if (b.kind !== a.kind || a.operands.length !== b.operands.length)
        return false;
    return a.operands.every((operand, i) => isSameFormula(operand, b.operands[i]));
}
function mapBounds(formula, replace) {
    if (formula.kind === 'bound')
        return replace(formula);
    const decisive = formula.kind === 'and' ? FALSE : TRUE;
    const operands = [];
    for (const operand of formula.operands) {
        const replaced = mapBounds(operand, replace);
        if (replaced === decisive)
            return decisive;
        operands.push(replaced);
    }
    return junction(formula.kind, operands);
}
/** The bound, with each variable for which `termFor` has a term replaced by that term. */
function substitute(bound, termFor) {
    if (bound.of.kind === 'variable') {
        const replacement = termFor(bound.of);
        if (!replacement)
            return bound;
        if (replacement.terms.length === 0)
            return replacement.constant <= bound.limit === bound.upper ? TRUE : FALSE;
    }
    const terms = [];
    let limit = bound.limit;
    for (const term of termsOf(bound.of)) {
        const replacement = term.of.kind === 'variable' ? termFor(term.of) : undefined;
        if (replacement) {
            terms.push(...scaled(replacement.terms, term.coefficient));
            limit -= term.coefficient * replacement.constant;
        }
        else
            terms.push(term);
    }
    const replaced = sumAtMost(terms, limit);
    return bound.upper ? replaced : not(replaced);
}
/** Adds the variables of a formula or a quantity to `found`. */
function variablesIn(node, found = new Set()) {
    switch (node.kind) {
        case 'variable':
            return found.add(node);
        case 'bound':
            return variablesIn(node.of, found);
        case 'quotient':
            for (const term of node.dividend.terms)
                variablesIn(term.of, found);
            return found;
        case 'sum':
            for (const term of node.terms)
                variablesIn(term.of, found);
            return found;
        case 'and':
        case 'or':
            for (const operand of node.operands)
                variablesIn(operand, found);
            return found;
    }
}
function rangeOfTerms(terms) {
    let [min, max] = [0, 0];
    for (const { coefficient, of } of terms) {
        min += coefficient * (coefficient > 0 ? of.min : of.max);
        max += coefficient * (coefficient > 0 ? of.max : of.min);
    }
    return { min, max };
}
/** Exact for all safe integers, which `Math.floor(a / b)` is not. The divisor is positive. */
function formula_floorDivide(dividend, divisor) {
    const remainder = ((dividend % divisor) + divisor) % divisor;
    return (dividend - remainder) / divisor;
}
function junction(kind, operands) {
    const decisive = kind === 'and' ? FALSE : TRUE;
    const flat = [];
    for (const operand of operands) {
        if (operand === decisive)
            return decisive;
        if (operand.kind !== kind)
            flat.push(operand);
        else
            for (const inner of operand.operands)
                flat.push(inner);
    }
    if (flat.length > 1)
        return { kind, operands: flat };
    return flat[0] ?? (kind === 'and' ? TRUE : FALSE);
}
function sumOf(terms) {
    const { min, max } = rangeOfTerms(terms);
    return { kind: 'sum', key: terms.map(({ coefficient, of }) => `${coefficient}*${of.key}`).join(), min, max, terms };
}
function mergeTerms(terms) {
    const merged = [];
    for (const term of terms.length > 1 ? terms.toSorted((a, b) => a.of.key - b.of.key) : terms) {
        const coefficient = term.coefficient + (merged.at(-1)?.of === term.of ? merged.pop().coefficient : 0);
        if (coefficient !== 0)
            merged.push({ coefficient, of: term.of });
    }
    return merged;
}
function gcd(a, b) {
    return b === 0 ? a : gcd(b, a % b);
}

;// CONCATENATED MODULE: ./build/solver/int-arrays.js
const SLAB_LENGTH = 1 << 14;
let slab = new ArrayBuffer(0);
let used = SLAB_LENGTH;
/**
 * A zeroed array. A lint makes thousands of tiny solvers, and a buffer of its own for each array would cost more
 * than the solving, so small arrays are cut from a shared slab.
 */
function ints(length) {
    if (length > SLAB_LENGTH / 8)
        return new Int32Array(length);
    if (used + length > SLAB_LENGTH) {
        slab = new ArrayBuffer(SLAB_LENGTH * Int32Array.BYTES_PER_ELEMENT);
        used = 0;
    }
    used += length;
    return new Int32Array(slab, (used - length) * Int32Array.BYTES_PER_ELEMENT, length);
}
function grown(array, length) {
    const larger = ints(length);
    larger.set(array);
    return larger;
}

;// CONCATENATED MODULE: ./build/solver/clauses.js

const NO_CLAUSE = 0;
// A record is six header words and then the literals.
const SIZE = 0;
/** Two words: the next clause in the watch list of the first literal, and in that of the second. */
const NEXT_WATCH = 1;
const NEXT_SUPPORT = 3;
/** 0 for a given clause. For a learned one, how many decision levels it spanned: the fewer, the more useful. */
const GLUE = 4;
/** Where the last search for a literal to watch ended. Going on from there keeps a long clause from costing its square. */
const RESUME = 5;
const LITERALS = 6;
/** All clauses in one flat array, threaded into linked lists so that a literal costs two words and no object. */
class Clauses {
    words = ints(128);
    end = 1;
    /** For each literal, the first clause that watches it. A clause watches its first two literals. */
    watchers = ints(32);
    /** For each literal, the first given clause that counts on it to be true. Each is in exactly one such list. */
    supported = ints(32);
    learnedCount = 0;
    reserveLiterals(count) {
        this.watchers = grown(this.watchers, count);
        this.supported = grown(this.supported, count);
    }
    /** Stores two or more literals. A given clause starts out counting on the first. */
    add(literals, glue) {
        const clause = this.end;
        this.end += LITERALS + literals.length;
        if (this.end > this.words.length)
            this.words = grown(this.words, 2 * this.end);
        const { words, watchers } = this;
        words[clause + SIZE] = literals.length;
        words[clause + GLUE] = glue;
        words[clause + RESUME] = clause + LITERALS + 2;
        for (let i = 0; i < literals.length; i++)
            words[clause + LITERALS + i] = literals[i];
        for (let slot = 0; slot < 2; slot++) {
            words[clause + NEXT_WATCH + slot] = watchers[literals[slot]];
            watchers[literals[slot]] = clause;
        }
        if (glue > 0)
            this.learnedCount++;
        else
            this.support(clause, literals[0]);
        return clause;
    }
    support(clause, literal) {
        this.words[clause + NEXT_SUPPORT] = this.supported[literal];
        this.supported[literal] = clause;
    }
    literalsOf(clause) {
        return this.words.subarray(clause + LITERALS, clause + LITERALS + this.words[clause + SIZE]);
    }
    /** Forgets the less useful half of the learned clauses. Every clause moves, and counts on its first literal again. */
    forgetHalf() {
        const all = [];
        for (let clause = 1; clause < this.end; clause += LITERALS + this.words[clause + SIZE])
            all.push({ literals: this.literalsOf(clause), glue: this.words[clause + GLUE] });
        // Reversed first, so that the newer of two equally useful clauses stays.
        const kept = all
            .reverse()
            .sort((a, b) => a.glue - b.glue)
            .slice(0, all.length - (this.learnedCount >> 1));
        this.words = ints(this.words.length);
        this.end = 1;
        this.learnedCount = 0;
        this.watchers.fill(NO_CLAUSE);
        this.supported.fill(NO_CLAUSE);
        for (const { literals, glue } of kept)
            this.add(literals, glue);
    }
}

;// CONCATENATED MODULE: ./build/solver/assignment.js


const GUESSED = 1;
const RESTS = 2;
const DOUBTED = 4;
/**
 * The state of a search: what is assigned and why, and a guess for everything else.
 *
 * Every variable always has a guessed value, which is its assigned value if it has one. The search is over as soon as
 * the guesses satisfy every given clause, and guesses carry over to the next search. So a question about one corner of
 * a large problem costs only that corner.
 */
class Assignment {
    clauses = new Clauses();
    variableCount = 0;
    /** For each literal: 1 if true, -1 if false, 0 if unassigned. */
    values = ints(32);
    /** For each literal: GUESSED if it is the guess, RESTS if the guess returns to it when unassigned, and DOUBTED. */
    flags = ints(32);
    /** For each assigned variable: its decision level, and the clause that forced it, if one did. */
    levels = ints(16);
    reasons = ints(16);
    /** The true literals in the order of assignment. Those before `propagated` have had their watchers visited. */
    trail = ints(16);
    trailSize = 0;
    propagated = 0;
    /** Where each decision level starts in the trail. */
    levelStarts = [];
    /** Holds every literal that is not the guess and that some clause still counts on. Each is flagged DOUBTED. */
    doubts = [];
    /** Returns its positive literal. One that `rests` is guessed false whenever it is unassigned. */
    addVariable(guess, rests) {
        if (this.variableCount === this.levels.length)
            this.reserve(4 * this.variableCount);
        const literal = 2 * this.variableCount++;
        this.flags[guess ? literal : literal ^ 1] = rests ? GUESSED | RESTS : GUESSED;
        return literal;
    }
    isGuess(literal) {
        return (this.flags[literal] & GUESSED) !== 0;
    }
    guess(literal) {
        const { flags } = this;
        if (flags[literal] & GUESSED)
            return;
        flags[literal] |= GUESSED;
        flags[literal ^ 1] &= ~GUESSED;
        this.doubt(literal ^ 1);
    }
    doubt(literal) {
        if (this.flags[literal] & (GUESSED | DOUBTED) || this.clauses.supported[literal] === NO_CLAUSE)
            return;
        this.flags[literal] |= DOUBTED;
        this.doubts.push(literal);
    }
    assign(literal, reason) {
        this.values[literal] = 1;
        this.values[literal ^ 1] = -1;
        this.levels[literal >> 1] = this.levelStarts.length;
        this.reasons[literal >> 1] = reason;
        this.trail[this.trailSize++] = literal;
        this.guess(literal);
    }
    /** Unassigns everything above the level, which must be below the current one. */
    backtrack(level) {
        const { values, trail, flags, levelStarts } = this;
        const start = levelStarts[level];
        for (let i = this.trailSize - 1; i >= start; i--) {
            const literal = trail[i];
            values[literal] = values[literal ^ 1] = 0;
            if (flags[literal ^ 1] & RESTS)
                this.guess(literal ^ 1);
        }
        this.trailSize = this.propagated = start;
        while (levelStarts.length > level)
            levelStarts.pop();
    }
    /** Assigns whatever the clauses force. Returns a clause whose literals are all false, if it meets one. */
    propagate() {
        const { values, trail } = this;
        const { words, watchers } = this.clauses;
        while (this.propagated < this.trailSize) {
            const falsified = trail[this.propagated++] ^ 1;
            // The word that links to `clause`, or 0 while the list's head does.
            let link = 0;
            for (let clause = watchers[falsified], next; clause !== NO_CLAUSE; clause = next) {
                const first = clause + LITERALS;
                const slot = words[first] === falsified ? 0 : 1;
                const other = words[first + 1 - slot];
                next = words[clause + NEXT_WATCH + slot];
                if (values[other] !== 1) {
                    const at = words[clause + SIZE] === 2 ? 0 : findWatch(words, values, clause);
                    if (at > 0) {
                        const replacement = words[at];
                        words[at] = falsified;
                        words[first + slot] = replacement;
                        words[clause + NEXT_WATCH + slot] = watchers[replacement];
                        watchers[replacement] = clause;
                        if (link === 0)
                            watchers[falsified] = next;
                        else
                            words[link] = next;
                        continue;
                    }
                    if (values[other] === -1)
                        return clause;
                    this.assign(other, clause);
                }
                link = clause + NEXT_WATCH + slot;
            }
        }
        return NO_CLAUSE;
    }
    /** A given clause that the guesses do not satisfy, if there is one. */
    findUnsatisfied() {
        const { doubts, flags, clauses } = this;
        const { words, supported } = clauses;
        while (doubts.length > 0) {
            const doubted = doubts[doubts.length - 1];
            const clause = supported[doubted];
            if (clause === NO_CLAUSE || flags[doubted] & GUESSED) {
                flags[doubted] &= ~DOUBTED;
                doubts.pop();
                continue;
            }
            const end = clause + LITERALS + words[clause + SIZE];
            let at = clause + LITERALS;
            while (at < end && !(flags[words[at]] & GUESSED))
                at++;
            if (at === end)
                return clause;
            supported[doubted] = words[clause + NEXT_SUPPORT];
            clauses.support(clause, words[at]);
        }
        return NO_CLAUSE;
    }
    /** Only at level 0, where no reason is ever read. */
    forgetLearned() {
        this.clauses.forgetHalf();
        for (let literal = 0; literal < 2 * this.variableCount; literal++)
            this.doubt(literal);
    }
    reserve(variables) {
        this.values = grown(this.values, 2 * variables);
        this.flags = grown(this.flags, 2 * variables);
        this.levels = grown(this.levels, variables);
        this.reasons = grown(this.reasons, variables);
        this.trail = grown(this.trail, variables);
        this.clauses.reserveLiterals(2 * variables);
    }
}
/** The offset of a literal that is neither watched nor false, or 0. */
function findWatch(words, values, clause) {
    const resume = words[clause + RESUME];
    const end = clause + LITERALS + words[clause + SIZE];
    for (let at = resume; at < end; at++)
        if (values[words[at]] !== -1)
            return (words[clause + RESUME] = at);
    for (let at = clause + LITERALS + 2; at < resume; at++)
        if (values[words[at]] !== -1)
            return (words[clause + RESUME] = at);
    return 0;
}

;// CONCATENATED MODULE: ./build/solver/activity.js
const DECAY = 0.95;
const RESCALE_ABOVE = 1e100;
/** Ranks variables by how recently and how often they took part in a conflict (VSIDS), and queues those that did. */
class Activity {
    scores = [];
    increment = 1;
    /** A binary max-heap of variables. `positions` has each one's index in it, or -1. */
    heap = [];
    positions = [];
    scoreOf(variable) {
        return variable < this.scores.length ? this.scores[variable] : 0;
    }
    bump(variable) {
        while (this.scores.length <= variable) {
            this.scores.push(0);
            this.positions.push(-1);
        }
        if ((this.scores[variable] += this.increment) > RESCALE_ABOVE)
            this.rescale();
        if (this.positions[variable] >= 0)
            this.siftUp(variable, this.positions[variable]);
    }
    decay() {
        if ((this.increment /= DECAY) > RESCALE_ABOVE)
            this.rescale();
    }
    enqueue(variable) {
        if (this.scoreOf(variable) > 0 && this.positions[variable] < 0)
            this.siftUp(variable, this.heap.length);
    }
    /** The most active queued variable, or -1. */
    dequeue() {
        const { heap } = this;
        if (heap.length === 0)
            return -1;
        const top = heap[0];
        const last = heap.pop();
        this.positions[top] = -1;
        if (last !== top)
            this.siftDown(last);
        return top;
    }
    clearQueue() {
        while (this.heap.length > 0)
            this.positions[this.heap.pop()] = -1;
    }
    rescale() {
        for (let i = 0; i < this.scores.length; i++)
            this.scores[i] /= RESCALE_ABOVE;
        this.increment /= RESCALE_ABOVE;
    }
    siftUp(variable, from) {
        let at = from;
        while (at > 0) {
            const parent = (at - 1) >> 1;
            if (this.scores[this.heap[parent]] >= this.scores[variable])
                break;
            this.place(this.heap[parent], at);
            at = parent;
        }
        this.place(variable, at);
    }
    siftDown(variable) {
        const { heap, scores } = this;
        let at = 0;
        for (let child = 1; child < heap.length; child = 2 * at + 1) {
            if (child + 1 < heap.length && scores[heap[child + 1]] > scores[heap[child]])
                child++;
            if (scores[heap[child]] <= scores[variable])
                break;
            this.place(heap[child], at);
            at = child;
        }
        this.place(variable, at);
    }
    place(variable, at) {
        this.heap[at] = variable;
        this.positions[variable] = at;
    }
}

;// CONCATENATED MODULE: ./build/solver/learning.js



/** Conflict analysis: follows the reasons back from literals that are all false. */
class Learning {
    activity = new Activity();
    assignment;
    /** A variable has been met in the current analysis when its entry equals `stamp`. */
    met = ints(0);
    stamp = 0;
    constructor(assignment) {
        this.assignment = assignment;
    }
    /** The clause at the first unique implication point. Some literal of the conflict is from the current level. */
    lessonOf(conflict) {
        const { levels, reasons, trail, clauses, levelStarts } = this.assignment;
        const met = this.startAnalysis();
        const earlier = [];
        let open = 0;
        const meet = (literal) => {
            const variable = literal >> 1;
            if (met[variable] === this.stamp || levels[variable] === 0)
                return;
            met[variable] = this.stamp;
            this.activity.bump(variable);
            if (levels[variable] === levelStarts.length)
                open++;
            else
                earlier.push(literal);
        };
        for (const literal of conflict)
            meet(literal);
        let at = this.assignment.trailSize;
        for (;;) {
            do
                at--;
            while (met[trail[at] >> 1] !== this.stamp);
            if (--open === 0)
                break;
            const first = reasons[trail[at] >> 1] + LITERALS;
            for (let i = first, end = first + clauses.words[first - LITERALS + SIZE]; i < end; i++)
                meet(clauses.words[i]);
        }
        this.activity.decay();
        const rest = earlier.filter((literal) => !this.followsFromMet(literal));
        rest.sort((a, b) => levels[b >> 1] - levels[a >> 1]);
        const glue = 1 + new Set(rest.map((literal) => levels[literal >> 1])).size;
        return { literals: [trail[at] ^ 1, ...rest], level: rest.length > 0 ? levels[rest[0] >> 1] : 0, glue };
    }
    /** The decisions that made these literals false. */
    decisionsBehind(falsified) {
        const { levels, reasons, clauses } = this.assignment;
        const met = this.startAnalysis();
        const decisions = [];
        const pending = [...falsified];
        for (let literal = pending.pop(); literal !== undefined; literal = pending.pop()) {
            const variable = literal >> 1;
            if (met[variable] === this.stamp || levels[variable] === 0)
                continue;
            met[variable] = this.stamp;
            const reason = reasons[variable];
            if (reason === NO_CLAUSE)
                decisions.push(literal ^ 1);
            else
                for (let i = 0; i < clauses.words[reason + SIZE]; i++)
                    pending.push(clauses.words[reason + LITERALS + i]);
        }
        return decisions;
    }
    followsFromMet(literal) {
        const { levels, reasons, clauses } = this.assignment;
        const reason = reasons[literal >> 1];
        if (reason === NO_CLAUSE)
            return false;
        for (let i = 0; i < clauses.words[reason + SIZE]; i++) {
            const variable = clauses.words[reason + LITERALS + i] >> 1;
            if (this.met[variable] !== this.stamp && levels[variable] !== 0)
                return false;
        }
        return true;
    }
    startAnalysis() {
        if (this.met.length < this.assignment.variableCount)
            this.met = grown(this.met, this.assignment.levels.length);
        this.stamp++;
        return this.met;
    }
}

;// CONCATENATED MODULE: ./build/solver/sat.js



/** Until a search has met this many conflicts, it only mends unsatisfied clauses, which keeps easy questions local. */
const HARD_AFTER_CONFLICTS = 50;
const RESTART_UNIT = 100;
const FIRST_LEARNED_LIMIT = 4000;
const STEPS_BETWEEN_CHECKPOINTS = 64;
/** An incremental CDCL solver. Assumptions form a stack, and the work done for its lower part is kept between calls. */
class Sat {
    assignment = new Assignment();
    theory;
    /** After a failed `solve`: assumptions that cannot all hold. */
    core = [];
    learning = new Learning(this.assignment);
    checkpoint;
    /** Assumption `i` is the decision of level `i + 1`. */
    assumptions = [];
    refuted = false;
    conflicts = 0;
    learnedLimit = FIRST_LEARNED_LIMIT;
    constructor(checkpoint) {
        this.checkpoint = checkpoint;
    }
    get depth() {
        return this.assumptions.length;
    }
    assume(literal) {
        this.backtrack(this.assumptions.length);
        this.assumptions.push(literal);
    }
    retractTo(depth) {
        this.backtrack(depth);
        while (this.assumptions.length > depth)
            this.assumptions.pop();
    }
    /** No literal may occur twice. Takes over the array. */
    addClause(literals) {
        const { assignment } = this;
        const { values, levels } = assignment;
        let size = 0;
        for (const literal of literals) {
            if (values[literal] === 0 || levels[literal >> 1] > 0)
                literals[size++] = literal;
            else if (values[literal] === 1)
                return;
        }
        if (size === 0)
            this.refuted = true;
        else if (size === 1) {
            this.backtrack(0);
            assignment.assign(literals[0], NO_CLAUSE);
        }
        else {
            if (size < literals.length)
                literals.length = size;
            this.freeWatch(literals, 0);
            this.freeWatch(literals, 1);
            assignment.clauses.add(literals, 0);
            assignment.doubt(literals[0]);
        }
    }
    /** After success, the assignment's guesses are a model. */
    solve() {
        const { assignment, assumptions } = this;
        this.core = [];
        this.conflicts = 0;
        this.learning.activity.clearQueue();
        let [restarts, nextRestart] = [0, RESTART_UNIT];
        for (let step = 0; !this.refuted; step++) {
            if (step % STEPS_BETWEEN_CHECKPOINTS === 0)
                this.checkpoint();
            let conflict = this.propagate();
            if (!conflict) {
                if (assignment.levelStarts.length < assumptions.length) {
                    if (this.decideAssumption())
                        continue;
                    return false;
                }
                if (this.conflicts >= nextRestart) {
                    nextRestart += RESTART_UNIT * luby(++restarts);
                    this.restart();
                    continue;
                }
                if (this.decideByActivity() || this.mendClause())
                    continue;
                conflict = this.theory?.settle()?.map((literal) => literal ^ 1);
                if (!conflict) {
                    if (this.mendClause())
                        continue;
                    return true;
                }
            }
            if (!this.resolve(conflict))
                return false;
        }
        return false;
    }
    backtrack(level) {
        const { assignment } = this;
        if (assignment.levelStarts.length <= level)
            return;
        const start = assignment.levelStarts[level];
        this.theory?.undo(start);
        if (this.conflicts >= HARD_AFTER_CONFLICTS)
            for (let i = start; i < assignment.trailSize; i++)
                this.learning.activity.enqueue(assignment.trail[i] >> 1);
        assignment.backtrack(level);
    }
    /** Moves a literal that is not false into a watched slot, undoing as little as possible to get one. */
    freeWatch(literals, slot) {
        const { values, levels } = this.assignment;
        let best = slot;
        for (let i = slot + 1; i < literals.length && values[literals[best]] === -1; i++)
            if (values[literals[i]] !== -1 || levels[literals[i] >> 1] > levels[literals[best] >> 1])
                best = i;
        const chosen = literals[best];
        literals[best] = literals[slot];
        literals[slot] = chosen;
        if (values[chosen] === -1)
            this.backtrack(levels[chosen >> 1] - 1);
    }
    propagate() {
        const clause = this.assignment.propagate();
        if (clause !== NO_CLAUSE)
            return this.assignment.clauses.literalsOf(clause);
        return this.theory?.check()?.map((literal) => literal ^ 1);
    }
    /** Learns from a conflict and jumps back. Returns false if it follows from the assumptions alone. */
    resolve(conflict) {
        const { assignment } = this;
        let level = 0;
        for (const literal of conflict)
            level = Math.max(level, assignment.levels[literal >> 1]);
        if (level === 0) {
            this.refuted = true;
            return false;
        }
        if (level <= this.assumptions.length) {
            this.core = this.learning.decisionsBehind(conflict);
            this.backtrack(level - 1);
            return false;
        }
        this.conflicts++;
        this.backtrack(level);
        const lesson = this.learning.lessonOf(conflict);
        this.backtrack(lesson.level);
        const reason = lesson.literals.length > 1 ? assignment.clauses.add(lesson.literals, lesson.glue) : NO_CLAUSE;
        assignment.assign(lesson.literals[0], reason);
        return true;
    }
    restart() {
        if (this.assignment.clauses.learnedCount < this.learnedLimit) {
            this.backtrack(this.assumptions.length);
            return;
        }
        this.backtrack(0);
        this.assignment.forgetLearned();
        this.learnedLimit += this.learnedLimit >> 4;
    }
    decideAssumption() {
        const literal = this.assumptions[this.assignment.levelStarts.length];
        if (this.assignment.values[literal] === -1) {
            this.core = [...this.learning.decisionsBehind([literal]), literal];
            return false;
        }
        this.decide(literal);
        return true;
    }
    decideByActivity() {
        const { activity } = this.learning;
        for (let variable = activity.dequeue(); variable >= 0; variable = activity.dequeue()) {
            const literal = 2 * variable;
            if (this.assignment.values[literal] !== 0)
                continue;
            this.decide(this.assignment.isGuess(literal) ? literal : literal ^ 1);
            return true;
        }
        return false;
    }
    /** Decides the most active literal of a clause that the guesses do not satisfy, if there is such a clause. */
    mendClause() {
        const { values, clauses } = this.assignment;
        const clause = this.assignment.findUnsatisfied();
        if (clause === NO_CLAUSE)
            return false;
        let [best, bestScore] = [-1, -1];
        for (let i = 0; i < clauses.words[clause + SIZE]; i++) {
            const literal = clauses.words[clause + LITERALS + i];
            const score = values[literal] === 0 ? this.learning.activity.scoreOf(literal >> 1) : -1;
            if (score <= bestScore)
                continue;
            best = literal;
            bestScore = score;
        }
        this.decide(best);
        return true;
    }
    decide(literal) {
        const { assignment } = this;
        assignment.levelStarts.push(assignment.trailSize);
        if (assignment.values[literal] === 0)
            assignment.assign(literal, NO_CLAUSE);
    }
}
/** The sequence 1, 1, 2, 1, 1, 2, 4, …, counted from 1. */
function luby(index) {
    const power = 1 << (31 - Math.clz32(index));
    return index === 2 * power - 1 ? power : luby(index - power + 1);
}

;// CONCATENATED MODULE: ./build/solver/solver.js




const CLAUSES_BETWEEN_CHECKPOINTS = 256;
/** Decides formulas over bounded integers, incrementally. `checkpoint` is called often, and may throw to stop it. */
class Solver {
    sat;
    checkpoint;
    ladders = new Map();
    switches = new Map();
    arithmetic;
    clausesAdded = 0;
    constructor(checkpoint, formulas = []) {
        this.checkpoint = checkpoint;
        this.sat = new Sat(checkpoint);
        for (const formula of formulas)
            this.add(formula);
    }
    /** The values that the last `solve` found. Valid until the next one, if it succeeded. */
    model = (variable) => {
        const ladder = this.ladders.get(variable.key);
        return ladder ? guessedValue(ladder, this.sat.assignment) : variable.min;
    };
    /** After a failed `solve`: assumed literals that cannot all hold. */
    get core() {
        return this.sat.core;
    }
    /** Requires the formula for good, or only while `guard` is true. */
    add(formula, guard) {
        if (formula.kind === 'and') {
            for (const operand of formula.operands)
                this.add(operand, guard);
            return;
        }
        const literals = guard === undefined ? [] : [guard ^ 1];
        for (const operand of operandsOf('or', formula))
            literals.push(this.literalFor(operand));
        this.addClause(literals);
    }
    /** Requires one of the literals for good. Takes over the array. */
    addClause(literals) {
        if (++this.clausesAdded % CLAUSES_BETWEEN_CHECKPOINTS === 0)
            this.checkpoint();
        this.sat.addClause(literals.length > 1 && hasRepeats(literals) ? [...new Set(literals)] : literals);
    }
    /** A fresh literal that is false in a model unless something needs it. */
    newSwitch() {
        return this.sat.assignment.addVariable(false, true);
    }
    /** A literal that implies the formula. Its negation says nothing, unless the formula is a bound. */
    literalFor(formula) {
        if (formula.kind === 'bound')
            return this.rung(formula);
        let literal = this.switches.get(formula);
        if (literal === undefined) {
            literal = this.newSwitch();
            this.switches.set(formula, literal);
            this.add(formula, literal);
        }
        return literal;
    }
    assume(literal) {
        this.sat.assume(literal);
    }
    /** Runs `work`, and then takes back whatever it assumed. */
    scoped(work) {
        const { depth } = this.sat;
        const result = work();
        this.sat.retractTo(depth);
        return result;
    }
    /** Whether everything required and assumed can hold, together with `also`. */
    solve(...also) {
        const { sat } = this;
        if (also.length === 0)
            return sat.solve();
        const { depth } = sat;
        for (const literal of also)
            sat.assume(literal);
        const satisfiable = sat.solve();
        sat.retractTo(depth);
        return satisfiable;
    }
    allows(formula) {
        return this.solve(this.literalFor(formula));
    }
    /** Just after a successful `solve()`: the true literals that are not true for good. It has every true switch. */
    assigned() {
        const { trail, trailSize, levelStarts } = this.sat.assignment;
        return trail.slice(levelStarts[0] ?? trailSize, trailSize);
    }
    /** The values around `value` that no formula so far can tell from it. */
    stepAround(quantity, value) {
        const ladder = this.ladders.get(quantity.key);
        if (!ladder)
            return { start: quantity.min, end: quantity.max };
        return ladder.column
            ? { start: value, end: value }
            : { start: stepStart(ladder, value), end: stepEnd(ladder, value) };
    }
    rung({ of, upper, limit }) {
        const ladder = this.ladderOf(of);
        const { limits } = ladder;
        const at = firstIndex(limits.length, (i) => limits[i] >= limit);
        if (at === limits.length || limits[at] !== limit)
            this.insertRung(ladder, at, limit);
        return upper ? ladder.literals[at] : ladder.literals[at] ^ 1;
    }
    insertRung(ladder, at, limit) {
        const { sat } = this;
        const { limits, literals, column } = ladder;
        const literal = sat.assignment.addVariable(guessedValue(ladder, sat.assignment) <= limit, false);
        if (column)
            this.arithmetic.addRung(column, literal, limit);
        if (at > 0)
            sat.addClause([literals[at - 1] ^ 1, literal]);
        if (at < limits.length) {
            sat.addClause([literal ^ 1, literals[at]]);
            limits.splice(at, 0, limit);
            literals.splice(at, 0, literal);
        }
        else {
            limits.push(limit);
            literals.push(literal);
        }
    }
    ladderOf(quantity) {
        const known = this.ladders.get(quantity.key);
        if (known)
            return known;
        if (quantity.kind === 'sum')
            return this.ladderOfSum(quantity);
        const ladder = this.addLadder(quantity);
        if (quantity.kind === 'quotient')
            this.add(definitionOf(quantity));
        return ladder;
    }
    ladderOfSum(sum) {
        const terms = sum.terms.map(({ coefficient, of }) => ({ coefficient, ladder: this.ladderOf(of) }));
        // Defining a quotient among the terms may have brought in this very sum.
        const known = this.ladders.get(sum.key);
        if (known)
            return known;
        const ladder = this.addLadder(sum);
        this.sat.backtrack(0);
        this.sat.theory = this.arithmetic ??= new Arithmetic(this.sat.assignment, this.checkpoint);
        this.arithmetic.addSum(ladder, terms);
        return ladder;
    }
    addLadder(quantity) {
        const ladder = { quantity, limits: [], literals: [], column: undefined };
        this.ladders.set(quantity.key, ladder);
        return ladder;
    }
}
function areEquivalent(a, b, checkpoint) {
    return isSameFormula(a, b) || !new Solver(checkpoint, [or([a, b]), or([not(a), not(b)])]).solve();
}
/** The remainder is at least 0, and less than the divisor. */
function definitionOf(quotient) {
    const { dividend, divisor } = quotient;
    const remainder = [...dividend.terms, { coefficient: -divisor, of: quotient }];
    return and([not(sumAtMost(remainder, -1 - dividend.constant)), sumAtMost(remainder, divisor - 1 - dividend.constant)]);
}
function hasRepeats(literals) {
    if (literals.length > 24)
        return new Set(literals).size < literals.length;
    for (let i = 1; i < literals.length; i++)
        if (literals.indexOf(literals[i]) < i)
            return true;
    return false;
}

;// CONCATENATED MODULE: ./build/analysis/assumptions.js


/** The assumptions rule out every situation, so any answer about the requirements would be empty. */
class assumptions_NoSituation extends Error {
    mistake;
    constructor(culprits, last) {
        const ids = culprits.map(({ id }) => id).join(', ');
        super(culprits.length === 1
            ? `the assumption ${ids} can never be true, so there is no situation left to check. Change or remove it.`
            : `the assumptions ${ids} cannot be true together, so there is no situation left to check. Change or remove one of them.`);
        const { path, line } = last.place;
        this.mistake = { path, line, column: 1, message: this.message };
    }
}
function requireSomeSituation(problem) {
    if (problem.spec.assumptions.length === 0)
        return;
    const solver = new Solver(problem.checkpoint);
    const rules = problem.spec.assumptions.map((assumption) => problem.ruleOf(assumption));
    const culprits = minimalCore(solver, rules, ({ kept }) => solver.literalFor(kept))?.map(({ statement }) => statement);
    const last = culprits?.at(-1);
    if (culprits && last)
        throw new assumptions_NoSituation(culprits, last);
}

;// CONCATENATED MODULE: ./build/language/expression.js
const ALWAYS = { kind: 'constant', value: true };
const OPPOSITE = {
    '=': '!=',
    '!=': '=',
    '<': '>=',
    '<=': '>',
    '>': '<=',
    '>=': '<',
};
function allOf(operands) {
    return operands.length > 1 ? { kind: 'and', operands } : (operands[0] ?? ALWAYS);
}
function anyOf(operands) {
    return operands.length > 1 ? { kind: 'or', operands } : (operands[0] ?? { kind: 'constant', value: false });
}
function negate(expression) {
    switch (expression.kind) {
        case 'constant':
            return { kind: 'constant', value: !expression.value };
        case 'not':
            return expression.operand;
        case 'compare':
            return { ...expression, relation: OPPOSITE[expression.relation] };
        default:
            return { kind: 'not', operand: expression };
    }
}
function compareTo(of, relation, constant) {
    return { kind: 'compare', left: { terms: [{ sign: 1, of }], constant: 0 }, relation, right: { terms: [], constant } };
}
function hasValue(of, value) {
    switch (of.type.kind) {
        case 'bool':
            return value === 0 ? negate({ kind: 'flag', of }) : { kind: 'flag', of };
        case 'enum':
            return { kind: 'variant', of, variant: value };
        case 'int':
            return compareTo(of, '=', value);
    }
}
function expression_isOutput(declaration) {
    return declaration.role === 'output';
}
function expression_isDriver(declaration) {
    return declaration.role !== 'output';
}
function rangeOf({ type }) {
    switch (type.kind) {
        case 'bool':
            return { min: 0, max: 1 };
        case 'enum':
            return { min: 0, max: type.enumeration.variants.length - 1 };
        case 'int':
            return type;
    }
}
/** Adds every name in the expression to `found`. */
function expression_namesIn(expression, found = new Set()) {
    switch (expression.kind) {
        case 'constant':
            break;
        case 'flag':
        case 'variant':
            found.add(expression.of);
            break;
        case 'compare':
            for (const term of expression.left.terms)
                found.add(term.of);
            for (const term of expression.right.terms)
                found.add(term.of);
            break;
        case 'not':
            expression_namesIn(expression.operand, found);
            break;
        case 'and':
        case 'or':
            for (const operand of expression.operands)
                expression_namesIn(operand, found);
    }
    return found;
}
/** The names that the statements mention, in declaration order. */
function expression_namesOf(statements) {
    const found = new Set();
    for (const { condition, response } of statements)
        expression_namesIn(response, expression_namesIn(condition, found));
    return [...found].sort((a, b) => a.index - b.index);
}
/** The meaning of an expression, stated as plainly as it can be. The solver is tested against it. */
function evaluate(expression, valueOf) {
    switch (expression.kind) {
        case 'constant':
            return expression.value;
        case 'flag':
            return valueOf(expression.of) === 1;
        case 'variant':
            return valueOf(expression.of) === expression.variant;
        case 'compare':
            return relates(total(expression.left, valueOf), expression.relation, total(expression.right, valueOf));
        case 'not':
            return !evaluate(expression.operand, valueOf);
        case 'and':
            return expression.operands.every((operand) => evaluate(operand, valueOf));
        case 'or':
            return expression.operands.some((operand) => evaluate(operand, valueOf));
    }
}
function holds({ condition, response }, valueOf) {
    return !evaluate(condition, valueOf) || evaluate(response, valueOf);
}
function total({ terms, constant }, valueOf) {
    return terms.reduce((sum, { sign, of }) => sum + sign * valueOf(of), constant);
}
function relates(left, relation, right) {
    switch (relation) {
        case '=':
            return left === right;
        case '!=':
            return left !== right;
        case '<':
            return left < right;
        case '<=':
            return left <= right;
        case '>':
            return left > right;
        case '>=':
            return left >= right;
    }
}
/** The same expression over other names. */
function expression_withNames(expression, rename) {
    const inSum = ({ terms, constant }) => ({
        terms: terms.map(({ sign, of }) => ({ sign, of: rename(of) })),
        constant,
    });
    switch (expression.kind) {
        case 'constant':
            return expression;
        case 'flag':
        case 'variant':
            return { ...expression, of: rename(expression.of) };
        case 'compare':
            return { ...expression, left: inSum(expression.left), right: inSum(expression.right) };
        case 'not':
            return { kind: 'not', operand: expression_withNames(expression.operand, rename) };
        case 'and':
        case 'or':
            return { kind: expression.kind, operands: expression.operands.map((operand) => expression_withNames(operand, rename)) };
    }
}

;// CONCATENATED MODULE: ./build/analysis/check.js

/** Reads parsed JSON as a scenario: one value of the right type and range for every declared name. */
function readScenario({ declarations }, json) {
    if (typeof json !== 'object' || json === null || Array.isArray(json))
        return { ok: false, faults: [{ message: 'A scenario is a JSON object with one value for every declared name.' }] };
    const given = new Map(Object.entries(json));
    const declared = new Set(declarations.map(({ name }) => name));
    const faults = [...given.keys()]
        .filter((key) => !declared.has(key))
        .map((key) => ({ key, message: `The scenario has the unknown name ${JSON.stringify(key)}.` }));
    const scenario = declarations.flatMap((of) => {
        const value = codeOf(of, given.get(of.name));
        if (value !== undefined)
            return [{ of, value }];
        const problem = given.has(of.name)
            ? `gives ${of.name} the value ${JSON.stringify(given.get(of.name))}`
            : `is missing ${of.name}`;
        faults.push({ key: of.name, message: `The scenario ${problem}. It must be ${expectedOf(of)}.` });
        return [];
    });
    return faults.length > 0 ? { ok: false, faults } : { ok: true, scenario };
}
/** The statements that a whole scenario breaks. */
function brokenBy(scenario, statements) {
    return statements.filter((statement) => !holds(statement, ({ index }) => scenario[index]?.value ?? 0));
}
function codeOf({ type }, value) {
    switch (type.kind) {
        case 'bool':
            return typeof value === 'boolean' ? Number(value) : undefined;
        case 'int':
            return typeof value === 'number' && Number.isInteger(value) && value >= type.min && value <= type.max
                ? value
                : undefined;
        case 'enum': {
            const position = type.enumeration.variants.findIndex((variant) => variant === value);
            return position >= 0 ? position : undefined;
        }
    }
}
function expectedOf({ type }) {
    switch (type.kind) {
        case 'bool':
            return 'true or false';
        case 'int':
            return `a whole number in the range ${type.min}..${type.max}`;
        case 'enum':
            return `one of ${type.enumeration.variants.map((variant) => JSON.stringify(variant)).join(', ')}`;
    }
}

;// CONCATENATED MODULE: ./build/analysis/deadline.js
const DEFAULT_TIME_LIMIT_SECONDS = 60;
class deadline_OutOfTime extends Error {
    constructor(seconds) {
        super(`the time limit of ${seconds} ${seconds === 1 ? 'second' : 'seconds'} was reached`);
    }
}
const PROGRESS_INTERVAL_MS = 1000;
/** Starts the clock. The checkpoint throws `OutOfTime` once the limit has passed. */
function deadline_startDeadline({ timeLimitSeconds = DEFAULT_TIME_LIMIT_SECONDS, onProgress }) {
    const start = Date.now();
    let nextProgress = PROGRESS_INTERVAL_MS;
    return (reservedMs = 0) => {
        const elapsed = Date.now() - start;
        if (elapsed + reservedMs >= timeLimitSeconds * 1000)
            throw new deadline_OutOfTime(timeLimitSeconds);
        if (elapsed < nextProgress)
            return;
        nextProgress = elapsed + PROGRESS_INTERVAL_MS;
        onProgress?.(elapsed / 1000);
    };
}

;// CONCATENATED MODULE: ./build/solver/components.js
/** Splits items into the groups that share a key, directly or through other items. Order is kept throughout. */
function components(items, keysOf) {
    const parents = items.map((_, i) => i);
    const rootOf = (start) => {
        let i = start;
        while (parents[i] !== i)
            i = parents[i] = parents[parents[i]];
        return i;
    };
    const firstWith = new Map();
    items.forEach((item, i) => {
        for (const key of keysOf(item)) {
            const first = firstWith.get(key);
            if (first === undefined)
                firstWith.set(key, i);
            else
                parents[rootOf(i)] = rootOf(first);
        }
    });
    const groups = new Map();
    items.forEach((item, i) => {
        append(groups, rootOf(i), item);
    });
    return [...groups.values()];
}
function append(lists, key, value) {
    const list = lists.get(key);
    if (list)
        list.push(value);
    else
        lists.set(key, [value]);
}
/** The smallest sets of nodes that no edge leaves: the strongly connected components without a way out. */
function closedSets(edges) {
    const reversed = new Map();
    for (const [from, targets] of edges)
        for (const to of targets)
            append(reversed, to, from);
    // A search of the reversed graph that is started last, among those that reach a node, starts in a closed set.
    const seen = new Set();
    const starts = [];
    for (const node of edges.keys()) {
        if (seen.has(node))
            continue;
        starts.push(node);
        reach(node, reversed, seen);
    }
    const leadsToClosed = new Set();
    const closed = [];
    for (const start of starts.reverse()) {
        if (leadsToClosed.has(start))
            continue;
        reach(start, reversed, leadsToClosed);
        closed.push(reach(start, edges, new Set()));
    }
    return closed;
}
/** Adds to `seen` whatever can be reached from `start` without passing a node that is already there. */
function reach(start, edges, seen) {
    const pending = [start];
    seen.add(start);
    for (let node = pending.pop(); node !== undefined; node = pending.pop())
        for (const next of edges.get(node) ?? []) {
            if (!seen.has(next))
                pending.push(next);
            seen.add(next);
        }
    return seen;
}

;// CONCATENATED MODULE: ./build/analysis/diff/pairs.js

/** Pairs the statements of two versions by id. An id that comes from position moves, so there the sentence decides first. */
function pairUp(before, after) {
    const partners = new Map();
    const taken = new Set();
    const pairBy = (keyOf) => {
        const waiting = new Map();
        for (const old of before.toReversed())
            if (!taken.has(old))
                append(waiting, keyOf(old), old);
        for (const current of after) {
            const old = partners.has(current) ? undefined : waiting.get(keyOf(current))?.pop();
            if (!old)
                continue;
            partners.set(current, old);
            taken.add(old);
        }
    };
    pairBy(({ id, positional, sentence }) => `${positional ? '' : id} ${sentence.toLowerCase()}`);
    pairBy(({ id }) => id);
    return after.flatMap((current) => {
        const old = partners.get(current);
        return old ? [{ before: old, after: current }] : [];
    });
}

;// CONCATENATED MODULE: ./build/analysis/diff/vocabulary.js

/** The names of two versions of a spec as one vocabulary, in which each name takes the values of either version. */
class SharedVocabulary {
    declarations = [];
    shared = new Map();
    constructor(before, after) {
        const names = new Set(after.map(({ name }) => name));
        const byName = new Map(before.map((old) => [old.name, old]));
        // A name that only its author sees can change while every sentence stays the same.
        const renamed = new Map(before.filter(({ name }) => !names.has(name)).map((old) => [wordingOf(old), old]));
        for (const current of after) {
            const old = byName.get(current.name) ?? renamed.get(wordingOf(current));
            const isSame = old?.type.kind === current.type.kind && !this.shared.has(old);
            this.declare(isSame ? [current, old] : [current], isSame ? widest(current.type, old.type) : current.type);
        }
        for (const old of before)
            if (!this.shared.has(old))
                this.declare([old], old.type);
    }
    sharedOf(declaration) {
        return this.shared.get(declaration) ?? declaration;
    }
    /** That the shared name has a value which this version's declaration admits. */
    rangeOf(declaration) {
        const { type } = declaration;
        const of = this.sharedOf(declaration);
        if (type.kind === 'int')
            return allOf([compareTo(of, '>=', type.min), compareTo(of, '<=', type.max)]);
        if (type.kind === 'bool' || variantsOf(of).length === type.enumeration.variants.length)
            return allOf([]);
        return anyOf(type.enumeration.variants.map((variant) => hasValue(of, variantsOf(of).indexOf(variant))));
    }
    translate(statement) {
        return {
            ...statement,
            condition: this.expression(statement.condition),
            response: this.expression(statement.response),
        };
    }
    declare(versions, type) {
        const shared = { ...versions[0], type, index: this.declarations.length };
        this.declarations.push(shared);
        for (const version of versions)
            this.shared.set(version, shared);
    }
    expression(expression) {
        switch (expression.kind) {
            case 'constant':
                return expression;
            case 'flag':
                return { kind: 'flag', of: this.sharedOf(expression.of) };
            case 'variant': {
                const of = this.sharedOf(expression.of);
                return hasValue(of, variantsOf(of).indexOf(variantsOf(expression.of)[expression.variant] ?? ''));
            }
            case 'compare':
                return { ...expression, left: this.sum(expression.left), right: this.sum(expression.right) };
            case 'not':
                return { kind: 'not', operand: this.expression(expression.operand) };
            case 'and':
            case 'or':
                return { kind: expression.kind, operands: expression.operands.map((operand) => this.expression(operand)) };
        }
    }
    sum({ terms, constant }) {
        return { terms: terms.map(({ sign, of }) => ({ sign, of: this.sharedOf(of) })), constant };
    }
}
function wordingOf({ phrase, action, as, name }) {
    return (phrase ?? action ?? as ?? name).toLowerCase();
}
function variantsOf({ type }) {
    return type.kind === 'enum' ? type.enumeration.variants : [];
}
function widest(a, b) {
    if (a.kind === 'int' && b.kind === 'int')
        return { kind: 'int', min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) };
    if (a.kind !== 'enum' || b.kind !== 'enum')
        return a;
    const variants = [...new Set([...a.enumeration.variants, ...b.enumeration.variants])];
    return { kind: 'enum', enumeration: { ...a.enumeration, variants } };
}

;// CONCATENATED MODULE: ./build/solver/boxes.js
// Quick answers from bounds alone, which spare the solver most of its questions.

/** `isPlainlyPossible` compares every pair of bounds. */
const LARGEST_BOX = 32;
/** True only of formulas that can hold: taking the first way of every `or` leaves each variable a value. */
function isPlainlyPossible(formula) {
    const bounds = [];
    const collect = (part) => {
        if (part?.kind === 'bound')
            return part.of.kind === 'variable' && bounds.push(part) <= LARGEST_BOX;
        return part?.kind === 'and' ? part.operands.every(collect) : part !== undefined && collect(part.operands[0]);
    };
    if (!collect(formula))
        return false;
    return bounds.every((a) => !a.upper || bounds.every((b) => b.upper || b.of !== a.of || b.limit < a.limit));
}
/** The bounds that hold wherever the formula does. */
function boxOf(formula) {
    return operandsOf('and', formula).filter((operand) => operand.kind === 'bound');
}
/** True only of formulas that cannot both hold: a bound of one contradicts a bound of the other. */
function arePlainlyApart(one, other) {
    const others = operandsOf('and', other);
    for (const a of operandsOf('and', one))
        for (const b of others) {
            if (a.kind !== 'bound' || b.kind !== 'bound' || a.of !== b.of || a.upper === b.upper)
                continue;
            if (a.upper ? a.limit <= b.limit : b.limit <= a.limit)
                return true;
        }
    return false;
}
/** Splits items into the sets whose boxes overlap, directly or through other items. */
function overlapping(items, boundsOf, checkpoint) {
    // Each quantity has two slots, for `quantity <= n` and `-quantity <= n`. A box is a flat list of slots and such limits.
    const slots = new Map();
    const boxes = items.map((item) => {
        const box = [];
        for (const { of, upper, limit } of boundsOf(item)) {
            if (!slots.has(of.key))
                slots.set(of.key, 2 * slots.size);
            box.push(slots.get(of.key) + (upper ? 0 : 1), upper ? limit : -limit - 1);
        }
        return box;
    });
    const limits = new Array(2 * slots.size).fill(Infinity);
    const meetsLimits = (box) => {
        for (let i = 0; i < box.length; i += 2)
            if (box[i + 1] + limits[box[i] ^ 1] < 0)
                return false;
        return true;
    };
    const sets = [];
    const unplaced = items.map((_, i) => i);
    while (unplaced.length > 0) {
        const set = [unplaced.pop()];
        for (const member of set) {
            if (unplaced.length > LARGEST_BOX)
                checkpoint();
            const box = boxes[member];
            for (let i = 0; i < box.length; i += 2)
                limits[box[i]] = Math.min(limits[box[i]], box[i + 1]);
            for (let i = unplaced.length - 1; i >= 0; i--) {
                if (!meetsLimits(boxes[unplaced[i]]))
                    continue;
                set.push(unplaced[i]);
                unplaced[i] = unplaced[unplaced.length - 1];
                unplaced.pop();
            }
            for (let i = 0; i < box.length; i += 2)
                limits[box[i]] = Infinity;
        }
        sets.push(set.map((index) => items[index]));
    }
    return sets;
}

;// CONCATENATED MODULE: ./build/solver/model.js

function valueIn(model, quantity) {
    switch (quantity.kind) {
        case 'variable':
            return model(quantity);
        case 'sum':
            return model_total(model, quantity.terms);
        case 'quotient':
            return formula_floorDivide(model_total(model, quantity.dividend.terms) + quantity.dividend.constant, quantity.divisor);
    }
}
function isTrueIn(model, formula) {
    if (formula.kind === 'bound')
        return valueIn(model, formula.of) <= formula.limit === formula.upper;
    const decisive = formula.kind === 'or';
    for (const operand of formula.operands)
        if (isTrueIn(model, operand) === decisive)
            return decisive;
    return !decisive;
}
/**
 * Bounds that the model makes true and that are enough to make the formula true. The formula must be true in the
 * model. Where an `or` leaves a choice, the operand whose bounds cost least is taken.
 */
function reasonsFor(model, formula, costOf) {
    if (formula.kind === 'bound')
        return [formula];
    if (formula.kind === 'and')
        return formula.operands.flatMap((operand) => reasonsFor(model, operand, costOf));
    let best = [];
    let bestCost = Infinity;
    for (const operand of formula.operands) {
        if (!isTrueIn(model, operand))
            continue;
        const reasons = reasonsFor(model, operand, costOf);
        const cost = reasons.reduce((sum, bound) => sum + costOf(bound), 0);
        if (cost < bestCost)
            [best, bestCost] = [reasons, cost];
    }
    return best;
}
function model_total(model, terms) {
    return terms.reduce((sum, { coefficient, of }) => sum + coefficient * valueIn(model, of), 0);
}

;// CONCATENATED MODULE: ./build/solver/extremes.js


/** The least value that the quantity can take, if anything can hold at all. */
function leastOf(solver, quantity) {
    return solver.solve() ? improve(solver, quantity, -1) : undefined;
}
function greatestOf(solver, quantity) {
    return solver.solve() ? improve(solver, quantity, 1) : undefined;
}
/** The first solution in dictionary order, over these variables. `given` must hold too. */
function leastValues(solver, variables, given = TRUE) {
    return solver.scoped(() => {
        if (given !== TRUE)
            solver.assume(solver.literalFor(given));
        if (!solver.solve())
            return undefined;
        return variables.map((variable) => {
            const isLeastAlready = solver.model(variable) === variable.min;
            const value = isLeastAlready ? variable.min : improve(solver, variable, -1);
            const pin = atMost(variable, solver.stepAround(variable, value).end);
            if (pin !== TRUE)
                solver.assume(solver.literalFor(pin));
            if (!isLeastAlready)
                solver.solve();
            return value;
        });
    });
}
/** Starts from the model, and goes as far in the direction as the solver allows. It may leave no model behind. */
function improve(solver, quantity, direction) {
    const edge = (value, side) => solver.stepAround(quantity, value)[side > 0 ? 'end' : 'start'];
    const reaches = (value) => (direction > 0 ? atLeast : atMost)(quantity, edge(value, -direction));
    // The answer lies from `reached` to `hope`.
    let reached = edge(valueIn(solver.model, quantity), direction);
    let hope = direction > 0 ? quantity.max : quantity.min;
    for (let attempt = 0; reached !== hope; attempt++) {
        // Most answers are the end of the range or the value in hand, so those two are tried before halving.
        const halfway = reached + direction * Math.ceil(Math.abs(hope - reached) / 2);
        const target = attempt === 0 ? hope : attempt % 4 === 1 ? reached + direction : halfway;
        if (solver.allows(reaches(target)))
            reached = edge(valueIn(solver.model, quantity), direction);
        else
            hope = edge(target, -direction) - direction;
    }
    return reached;
}

;// CONCATENATED MODULE: ./build/solver/game.js

function chosenIn(game, node) {
    if (node.kind === 'bound' && node.of.kind === 'variable')
        return game.isChosen(node.of) ? [node.of] : [];
    const chosen = [];
    for (const variable of variablesIn(node))
        if (game.isChosen(variable))
            chosen.push(variable);
    return chosen;
}
function hasChosen(game, node) {
    switch (node.kind) {
        case 'variable':
            return game.isChosen(node);
        case 'quotient':
            return false;
        case 'bound':
            return hasChosen(game, node.of);
        case 'sum':
            return node.terms.some((term) => hasChosen(game, term.of));
        case 'and':
        case 'or':
            return node.operands.some((operand) => hasChosen(game, operand));
    }
}
function isChosenOnly(game, formula) {
    if (formula.kind !== 'bound')
        return formula.operands.every((operand) => isChosenOnly(game, operand));
    return termsOf(formula.of).every(({ of }) => hasChosen(game, of));
}

;// CONCATENATED MODULE: ./build/solver/parts.js



/** Multiplying out two or more conjunctions stops at this many parts. Larger parts are slower, but no less right. */
const MOST_PRODUCTS = 16;
/** Splits a rule so that demands on unrelated variables are apart: `a -> x and y` becomes `a -> x` and `a -> y`. */
function partsOf(game, rule) {
    return split(game, rule).map((formula) => {
        const excuses = [];
        const demands = [];
        for (const operand of operandsOf('or', formula))
            (hasChosen(game, operand) ? demands : excuses).push(operand);
        const demand = or(demands);
        return { excuse: or(excuses), demand, touches: chosenIn(game, demand) };
    });
}
function split(game, formula) {
    if (formula === TRUE)
        return [];
    const isClause = operandsOf('or', formula).every(({ kind }) => kind === 'bound');
    if (isClause || !hasChosen(game, formula))
        return [formula];
    if (formula.kind === 'and')
        return components(formula.operands, (operand) => chosenIn(game, operand)).flatMap((related) => related.length === 1 ? split(game, and(related)) : [and(related)]);
    let products = [[]];
    for (const operand of operandsOf('or', formula)) {
        const pieces = split(game, operand);
        const isTooMany = products.length > 1 && products.length * pieces.length > MOST_PRODUCTS;
        if (pieces.length === 1 || isTooMany)
            for (const product of products)
                product.push(operand);
        else
            products = products.flatMap((product) => pieces.map((piece) => [...product, piece]));
    }
    return products.map(or);
}

;// CONCATENATED MODULE: ./build/solver/witness.js



/** Leaves room below 2^53 to add up such terms. */
const LARGEST_SAFE_TERM = 2n ** 44n;
/**
 * Turns a model into a witness that satisfies `bounds` in the model's situation, and as a rule in a whole region round
 * it. Each variable takes the greatest of its lower bounds as its term, as in Cooper's method, so there are only
 * finitely many witnesses however wide the ranges are.
 */
function witnessFor(model, chosen, bounds, checkpoint) {
    const witness = new Map([...chosen].map((variable) => [variable, { terms: [], constant: model(variable) }]));
    const inSums = new Set();
    for (const { of } of bounds)
        if (of.kind === 'sum')
            variablesIn(of, inSums);
    const tied = [...chosen].filter((variable) => inSums.has(variable));
    if (tied.length === 0)
        return witness;
    const solved = new Map();
    for (const step of witness_eliminate(model, tied, bounds, checkpoint).reverse())
        solved.set(step.variable, resolve(step, solved, checkpoint));
    const steps = [...solved.values()];
    if (steps.every(isSafe))
        for (const step of steps)
            witness.set(step.variable, termOf(step));
    return witness;
}
/** What it takes for the witness to satisfy the formula, whatever values the other chosen variables have. */
function underWitness(formula, witness, isChosen) {
    const isUnknown = (of) => of.kind === 'variable' && isChosen(of) && !witness.has(of);
    const termFor = (variable) => witness.get(variable);
    return mapBounds(formula, (bound) => {
        const hasUnknown = bound.of.kind === 'sum' ? bound.of.terms.some(({ of }) => isUnknown(of)) : isUnknown(bound.of);
        return hasUnknown ? FALSE : substitute(bound, termFor);
    });
}
function staysInRange(witness) {
    const limits = [];
    for (const [{ min, max }, { terms, constant }] of witness)
        if (terms.length > 0)
            limits.push(not(sumAtMost(terms, min - 1 - constant)), sumAtMost(terms, max - constant));
    return and(limits);
}
function witness_eliminate(model, variables, bounds, checkpoint) {
    const valueOf = (unknown) => BigInt(valueIn(model, unknown));
    // Each form is at least 0, and is filed under its first variable that is still to be eliminated.
    const position = new Map(variables.map((variable, i) => [variable, i]));
    const buckets = variables.map((variable) => rangeForms(variable));
    const file = (form) => {
        checkpoint();
        let first = Infinity;
        for (const unknown of form.coefficients.keys())
            first = Math.min(first, position.get(unknown) ?? Infinity);
        buckets[first]?.push(form);
    };
    for (const bound of bounds)
        file(formOf(bound));
    // Values move only by multiples of `period`, so the divisions of earlier steps stay exact.
    let period = 1n;
    return variables.map((variable, i) => {
        const forms = withoutWeaker(buckets[i].splice(0));
        const sizeIn = (form) => form.coefficients.get(variable);
        const lowerBounds = forms.filter((form) => sizeIn(form) > 0n);
        const tightest = lowerBounds.reduce((best, form) => {
            const closer = valueOfForm(best, valueOf) * sizeIn(form) - valueOfForm(form, valueOf) * sizeIn(best);
            return closer > 0n || (closer === 0n && form.coefficients.size > best.coefficients.size) ? form : best;
        });
        const divisor = sizeIn(tightest);
        period *= divisor;
        const zero = { ...tightest, constant: tightest.constant - (valueOfForm(tightest, valueOf) % period) };
        for (const form of forms)
            if (form !== tightest)
                file(combine(divisor, form, -sizeIn(form), zero));
        return { variable, divisor, form: combine(divisor, single(variable), -1n, zero) };
    });
}
/** Of forms that differ only in their constant, the tightest says it all. */
function withoutWeaker(forms) {
    const tightest = new Map();
    for (const form of forms) {
        const key = [...form.coefficients].map(([{ key }, coefficient]) => `${coefficient}*${key}`).join();
        if (form.constant < (tightest.get(key)?.constant ?? Infinity))
            tightest.set(key, form);
    }
    return [...tightest.values()];
}
/** Replaces the variables that were eliminated later by their own terms. */
function resolve(step, solved, checkpoint) {
    let { divisor, form } = step;
    for (const unknown of step.form.coefficients.keys()) {
        const later = solved.get(unknown);
        if (!later)
            continue;
        checkpoint();
        const zero = combine(1n, later.form, -later.divisor, single(unknown));
        form = combine(later.divisor, form, form.coefficients.get(unknown), zero);
        divisor *= later.divisor;
    }
    const factor = commonFactor(form.coefficients.values(), divisor);
    return { variable: step.variable, divisor: divisor / factor, form: dividedBy(form, factor) };
}
function isSafe({ divisor, form }) {
    let size = absolute(form.constant) + divisor;
    for (const [{ min, max }, coefficient] of form.coefficients)
        size += absolute(coefficient) * BigInt(Math.max(1, Math.abs(min), Math.abs(max)));
    return size < LARGEST_SAFE_TERM;
}
function termOf({ divisor, form }) {
    const terms = [...form.coefficients].map(([of, coefficient]) => ({ coefficient: Number(coefficient), of }));
    const dividend = { terms, constant: Number(form.constant) };
    if (divisor === 1n)
        return dividend;
    return { terms: [{ coefficient: 1, of: quotient(dividend, Number(divisor)) }], constant: 0 };
}
function formOf({ of, upper, limit }) {
    const sign = upper ? -1 : 1;
    const coefficients = new Map(termsOf(of).map((term) => [term.of, BigInt(sign * term.coefficient)]));
    return { coefficients, constant: BigInt(upper ? limit : -limit - 1) };
}
function rangeForms(of) {
    return [
        formOf({ kind: 'bound', of, upper: false, limit: of.min - 1 }),
        formOf({ kind: 'bound', of, upper: true, limit: of.max }),
    ];
}
function single(unknown) {
    return { coefficients: new Map([[unknown, 1n]]), constant: 0n };
}

;// CONCATENATED MODULE: ./build/solver/project.js







/** The situations in which some reply makes the formula true, as a formula without chosen variables. */
function project(game, formula) {
    if (!hasChosen(game, formula))
        return formula;
    if (formula.kind === 'bound')
        return formula.of.kind === 'variable' ? TRUE : byWitnesses(game, formula);
    if (formula.kind === 'or')
        return or(formula.operands.map((operand) => project(game, operand)));
    const independent = components(formula.operands, (operand) => chosenIn(game, operand));
    if (independent.length > 1)
        return and(independent.map((operands) => project(game, and(operands))));
    return isChosenOnly(game, formula) && isPlainlyPossible(formula) ? TRUE : byWitnesses(game, formula);
}
/** Collects witnesses until they answer every situation that can be answered. */
function byWitnesses(game, formula) {
    const solver = new Solver(game.checkpoint, [formula]);
    const chosen = new Set(chosenIn(game, formula));
    const answered = [];
    while (solver.solve()) {
        const bounds = reasonsFor(solver.model, formula, (bound) => (hasChosen(game, bound) ? 0 : 1));
        const witness = witnessFor(solver.model, chosen, bounds, game.checkpoint);
        const region = and([staysInRange(witness), underWitness(formula, witness, game.isChosen)]);
        answered.push(region);
        solver.add(not(region));
    }
    return or(answered);
}

;// CONCATENATED MODULE: ./build/analysis/encode.js


/** One variable for each name, keyed by the name's index plus `offset`. */
function variablesFrom(offset) {
    const variables = new Map();
    return (declaration) => {
        let known = variables.get(declaration);
        if (!known) {
            const { min, max } = rangeOf(declaration);
            known = variable(offset + declaration.index, min, max);
            variables.set(declaration, known);
        }
        return known;
    };
}
function encode(expression, variableOf) {
    switch (expression.kind) {
        case 'constant':
            return expression.value ? TRUE : FALSE;
        case 'flag':
            return atLeast(variableOf(expression.of), 1);
        case 'variant':
            return equals(variableOf(expression.of), expression.variant);
        case 'compare':
            return encodeComparison(expression.left, expression.relation, expression.right, variableOf);
        case 'not':
            return not(encode(expression.operand, variableOf));
        case 'and':
            return and(expression.operands.map((operand) => encode(operand, variableOf)));
        case 'or':
            return or(expression.operands.map((operand) => encode(operand, variableOf)));
    }
}
function encodeComparison(left, relation, right, variableOf) {
    const termsOf = ({ terms }) => terms.map(({ sign, of }) => ({ coefficient: sign, of: variableOf(of) }));
    const difference = right.terms.length > 0 ? [...termsOf(left), ...scaled(termsOf(right), -1)] : termsOf(left);
    const limit = right.constant - left.constant;
    const only = difference.length === 1 && difference[0]?.coefficient === 1 ? difference[0].of : undefined;
    const upTo = (value) => (only ? atMost(only, value) : sumAtMost(difference, value));
    switch (relation) {
        case '<=':
            return upTo(limit);
        case '<':
            return upTo(limit - 1);
        case '>':
            return not(upTo(limit));
        case '>=':
            return not(upTo(limit - 1));
        case '=':
            return and([not(upTo(limit - 1)), upTo(limit)]);
        case '!=':
            return or([upTo(limit - 1), not(upTo(limit))]);
    }
}

;// CONCATENATED MODULE: ./build/analysis/world.js



/** Tells which assumptions bear on some names. It takes for granted that the assumptions allow some situation. */
class World {
    /** For each name, all the assumptions that are linked to it through shared names. */
    linked;
    /** An assumption that a name can always be set to satisfy, once the assumptions that are not listed here are. */
    settledBy = new Map();
    /** As `linked`, for those other assumptions. */
    core;
    constructor(assumptions) {
        this.linked = clustersByName(assumptions);
        const users = new Map();
        for (const assumption of assumptions)
            for (const name of assumption.names)
                users.set(name, (users.get(name) ?? new Set()).add(assumption));
        const left = new Set(assumptions);
        // Peeling off one assumption may leave another as the only user of a name.
        const pending = [...users.keys()];
        for (const name of pending) {
            const [only, second] = users.get(name) ?? [];
            if (!only || second || !canSettle(name, only))
                continue;
            this.settledBy.set(name, only);
            left.delete(only);
            for (const other of only.names) {
                users.get(other)?.delete(only);
                if (users.get(other)?.size === 1)
                    pending.push(other);
            }
        }
        this.core = clustersByName([...left]);
    }
    /** These names, and every other whose value can tell anything about theirs. */
    reachOf(items) {
        const names = new Set(items.flatMap((item) => item.names));
        for (const cluster of new Set([...names].map((name) => this.linked.get(name))))
            for (const assumption of cluster ?? [])
                for (const name of assumption.names)
                    names.add(name);
        return names;
    }
    /** Formulas that allow these names just the values that all the assumptions do. Few, even where many are linked. */
    limitsOn(items) {
        if (this.linked.size === 0)
            return [];
        const names = new Set(items.flatMap((item) => item.names));
        const needed = new Set();
        for (const name of names) {
            const settled = this.settledBy.get(name);
            const bearing = settled ? [settled] : (this.core.get(name) ?? []);
            if (bearing[0] && needed.has(bearing[0]))
                continue;
            for (const assumption of bearing) {
                needed.add(assumption);
                for (const other of assumption.names)
                    names.add(other);
            }
        }
        return [...needed].map(({ kept }) => kept);
    }
}
function canSettle({ index }, { kept }) {
    return operandsOf('or', kept).some((way) => [...variablesIn(way)].every(({ key }) => key === index) && isPlainlyPossible(way));
}
function clustersByName(assumptions) {
    const byName = new Map();
    for (const cluster of components(assumptions, ({ names }) => names))
        for (const { names } of cluster)
            for (const name of names)
                byName.set(name, cluster);
    return byName;
}

;// CONCATENATED MODULE: ./build/analysis/problem.js










/** A statement as formulas. */
class Rule {
    statement;
    /** In declaration order. */
    names;
    condition;
    response;
    problem;
    knownKept;
    knownBroken;
    knownParts;
    knownCanFire;
    constructor(statement, problem) {
        this.statement = statement;
        this.problem = problem;
        this.names = expression_namesOf([statement]);
        this.condition = problem.formulaOf(statement.condition);
        this.response = problem.formulaOf(statement.response);
    }
    get kept() {
        return (this.knownKept ??= or([not(this.condition), this.response]));
    }
    get broken() {
        return (this.knownBroken ??= and([this.condition, not(this.response)]));
    }
    get parts() {
        return (this.knownParts ??= partsOf(this.problem, this.kept));
    }
    get isPlainlyMet() {
        return isChosenOnly(this.problem, this.response) && isPlainlyPossible(this.response);
    }
    get sets() {
        return new Set(subjectsOf(this.statement.response).map(this.problem.variableOf));
    }
    /** The situations in which some choice of outputs makes the condition true. */
    get canFire() {
        return (this.knownCanFire ??= project(this.problem, this.condition));
    }
}
/** What a response is about. In "the total is the price + the tax", that is the total. */
function subjectsOf(response) {
    if (response.kind === 'compare')
        return response.left.terms.map(({ of }) => of);
    if (response.kind === 'not')
        return subjectsOf(response.operand);
    return 'operands' in response ? response.operands.flatMap(subjectsOf) : [...expression_namesIn(response)];
}
/** The vocabulary and assumptions of a spec, in the solver's terms. The system chooses outputs in reply to drivers. */
class Problem {
    spec;
    checkpoint;
    variableOf;
    world;
    constructor(spec, checkpoint, variableOf = variablesFrom(0)) {
        this.spec = spec;
        this.checkpoint = checkpoint;
        this.variableOf = variableOf;
        this.world = new World(spec.assumptions.map((assumption) => this.ruleOf(assumption)));
    }
    isChosen = (variable) => expression_isOutput(this.declarationOf(variable));
    /** The same vocabulary, so that rules carry over, with one more assumption. */
    assuming(assumption) {
        const assumptions = [...this.spec.assumptions, assumption];
        return new Problem({ ...this.spec, assumptions }, this.checkpoint, this.variableOf);
    }
    declarationOf({ key }) {
        const declaration = this.spec.declarations[key];
        if (!declaration)
            throw new RangeError(`no declaration has the index ${key}`);
        return declaration;
    }
    formulaOf(expression) {
        return encode(expression, this.variableOf);
    }
    ruleOf(statement) {
        this.checkpoint();
        return new Rule(statement, this);
    }
    worldOf = (rules) => this.world.limitsOn(rules);
    /** A solver that knows what the assumptions say of the names in these rules. Ask it about no other names. */
    solverFor(rules) {
        return new Solver(this.checkpoint, this.worldOf(rules));
    }
    /** A test of whether a formula over the names of these rules is true in some scenario. */
    possibilityFor(rules) {
        const world = this.worldOf(rules);
        let solver;
        return (formula) => (world.length === 0 && isPlainlyPossible(formula)) ||
            (solver ??= new Solver(this.checkpoint, world)).allows(formula);
    }
    /** The least values of these names that the solver allows. */
    least(solver, names, given = TRUE) {
        const values = leastValues(solver, names.map(this.variableOf), given);
        return values && names.map((of, i) => ({ of, value: values[i] ?? 0 }));
    }
    bindingsIn(model, names) {
        return names.map((of) => ({ of, value: model(this.variableOf(of)) }));
    }
    /** A model that agrees with the bindings. */
    modelOf(bindings) {
        const values = new Map(bindings.map(({ of, value }) => [of.index, value]));
        return (variable) => values.get(variable.key) ?? variable.min;
    }
}
/** In declaration order. */
function namesOfRules(rules) {
    const found = new Set();
    for (const { names } of rules)
        for (const name of names)
            found.add(name);
    return [...found].sort((a, b) => a.index - b.index);
}

;// CONCATENATED MODULE: ./build/analysis/diff.js







/** Scenarios give every name a value until they would hold this many values in all. Then they keep to the names that matter. */
const MOST_VALUES = 200_000;
const NOTHING = {
    path: '',
    files: new Map(),
    inferred: false,
    enumerations: [],
    declarations: [],
    assumptions: [],
    requirements: [],
    guarantees: [],
    remarks: [],
};
/** Compares the scenarios that two versions allow. A version that is not there allows everything. Throws `OutOfTime`. */
function diffSpecs(before = NOTHING, after = NOTHING, limits = {}) {
    const vocabulary = new SharedVocabulary(before.declarations, after.declarations);
    const problem = new Problem({ ...NOTHING, declarations: vocabulary.declarations }, deadline_startDeadline(limits));
    const meanings = new Map();
    for (const spec of [before, after]) {
        for (const name of spec.declarations)
            meanings.set(name, problem.formulaOf(vocabulary.rangeOf(name)));
        for (const statement of diff_statementsOf(spec))
            meanings.set(statement, problem.ruleOf(vocabulary.translate(statement)).kept);
    }
    const meaningOf = (by) => meanings.get(by) ?? TRUE;
    const pairs = pairUp(diff_statementsOf(before), diff_statementsOf(after));
    const alike = pairs.filter((pair) => areEquivalent(meaningOf(pair.before), meaningOf(pair.after), problem.checkpoint));
    const paired = new Set(pairs.flatMap((pair) => [pair.before, pair.after]));
    const unchanged = new Set(alike.flatMap((pair) => [pair.before, pair.after]));
    /** What `strict` forbids and `lenient` allows: one scenario for each range or statement that makes the difference. */
    const forbiddenOnlyBy = (strict, lenient) => {
        const ranges = strict.declarations.filter((declaration) => meaningOf(declaration) !== TRUE);
        const statements = diff_statementsOf(strict).filter((statement) => !unchanged.has(statement));
        if (ranges.length + statements.length === 0)
            return [];
        const solver = new Solver(problem.checkpoint, [...lenient.declarations, ...diff_statementsOf(lenient)].map(meaningOf));
        const isWhole = (ranges.length + statements.length) * vocabulary.declarations.length <= MOST_VALUES;
        const find = (by) => {
            const mentioned = 'sentence' in by ? expression_namesOf([vocabulary.translate(by)]) : [vocabulary.sharedOf(by)];
            const scenario = problem.least(solver, isWhole ? vocabulary.declarations : mentioned, not(meaningOf(by)));
            return scenario ? [{ by, scenario }] : [];
        };
        const outOfRange = ranges.flatMap(find);
        // Whatever lies outside a range has been reported, so a statement is blamed only for values that both versions know.
        solver.add(and(ranges.map(meaningOf)));
        return [...outOfRange, ...statements.flatMap(find)];
    };
    const [nowForbidden, nowAllowed] = [forbiddenOnlyBy(after, before), forbiddenOnlyBy(before, after)];
    return {
        equivalent: nowForbidden.length + nowAllowed.length === 0,
        added: diff_statementsOf(after).filter((statement) => !paired.has(statement)),
        removed: diff_statementsOf(before).filter((statement) => !paired.has(statement)),
        changed: pairs.filter((pair) => !unchanged.has(pair.after)),
        reworded: alike.filter((pair) => pair.before.sentence !== pair.after.sentence),
        nowForbidden,
        nowAllowed,
    };
}
function diff_statementsOf({ assumptions, requirements }) {
    return [...assumptions, ...requirements];
}

;// CONCATENATED MODULE: ./build/language/words.js
// The words of EARS itself, which both readers share.
const CLAUSE_KEYWORDS = ['while', 'when', 'if', 'where'];
const STRONG_VERBS = ['shall', 'must'];
const WEAK_VERBS = ['should', 'may', 'might', 'could', 'can'];
/** Words that let the system off. */
const ESCAPES = ['if', 'where', 'when', 'whenever', 'wherever']
    .flatMap((keyword) => ['possible', 'practical', 'practicable', 'feasible', 'necessary', 'applicable'].map((word) => `${keyword} ${word}`))
    .concat('as far as possible', 'to the extent possible', 'if needed', 'if appropriate', 'where appropriate');
/** Words that no test can pin down. */
const HEDGES = [
    ...['timely', 'reasonable', 'prompt'].flatMap((word) => ['manner', 'way', 'fashion'].map((noun) => `in a ${word} ${noun}`)),
    ...['in a reasonable time', 'within a reasonable time', 'in reasonable time', 'within reasonable time'],
    ...['as soon as possible', 'in most cases', 'in general', 'and so on', 'and so forth', 'and/or similar', 'etc'],
    ...['timely', 'normally', 'usually', 'typically', 'generally', 'ideally', 'preferably', 'mostly', 'often'],
    ...['reasonable', 'reasonably', 'adequate', 'adequately', 'sufficient', 'sufficiently', 'promptly', 'properly'],
    ...['approximately', 'roughly', 'eventually', 'soon', 'probably', 'possibly', 'sometimes'],
];
/**
 * The inside of a character class that holds every letter, and some symbols too. It is for telling the shape of a line:
 * the exact class takes milliseconds to compile in each pattern, which shows in a small lint.
 */
const LETTERS = 'A-Za-z\\u00AA-\\u1FFF\\u2C00-\\uFFEF';
const MODAL = /\b(?:shall|must)\b/i;
const WEAK_MODAL = /\b(?:should|may|might|could|can|cannot)\b/i;
const CLAUSE_START = /^(?:while|when|if|where)\b/i;
/** The text on one line, with single spaces. */
function oneLine(text) {
    return (/[^\S ]| {2}/.test(text) ? text.replace(/\s+/g, ' ') : text).trim();
}
const LONGEST_QUOTATION = 120;
/** The author's words, for a message. */
function quoted(text) {
    const start = oneLine(text.slice(0, LONGEST_QUOTATION));
    return `"${start}${text.length > LONGEST_QUOTATION ? '…' : ''}"`;
}
const QUOTATION = /"[^"\n]{0,400}"|“[^“”]{0,400}”|‘[^‘’]{0,400}’(?!\w)|(?<![\w'])'[^'\n]{0,400}'(?!\w)/g;
/** The text with every quotation blanked out, so that offsets stay as they are. */
function withoutQuotations(text) {
    return text.replace(QUOTATION, (quotation) => '_'.repeat(quotation.length));
}

;// CONCATENATED MODULE: ./node_modules/@noble/hashes/_u64.js
/**
 * Internal helpers for u64.
 * BigUint64Array is too slow as per 2026, so we implement it using
 * Uint32Array.
 * @privateRemarks TODO: re-check {@link https://issues.chromium.org/issues/42212588}
 * @module
 */
const U32_MASK64 = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() => BigInt(2 ** 32 - 1))()));
const _32n = /* @__PURE__ */ (/* unused pure expression or super */ null && (BigInt(32)));
// Split bigint into two 32-bit halves. With `le=true`, returned fields become `{ h: low, l: high
// }` to match little-endian word order rather than the property names.
function fromBig(n, le = false) {
    if (le)
        return { h: Number(n & U32_MASK64), l: Number((n >> _32n) & U32_MASK64) };
    return { h: Number((n >> _32n) & U32_MASK64) | 0, l: Number(n & U32_MASK64) | 0 };
}
// Split bigint list into `[highWords, lowWords]` when `le=false`; with `le=true`, the first array
// holds the low halves because `fromBig(...)` swaps the semantic meaning of `h` and `l`.
function _u64_split(lst, le = false) {
    const len = lst.length;
    let Ah = new Uint32Array(len);
    let Al = new Uint32Array(len);
    for (let i = 0; i < len; i++) {
        const { h, l } = fromBig(lst[i], le);
        [Ah[i], Al[i]] = [h, l];
    }
    return [Ah, Al];
}
// Combine explicit `(high, low)` 32-bit halves into a bigint; `>>> 0` normalizes signed JS
// bitwise results back to uint32 first, and little-endian callers must swap.
const toBig = (h, l) => (BigInt(h >>> 0) << _32n) | BigInt(l >>> 0);
// Split a JS number into u32 halves without a BigInt allocation. Exact only for integers
// `0 <= n < 2**53`; callers use it on byte / bit counters, which JS length math caps far below
// that (an ArrayBuffer cannot exceed 2**53 - 1 bytes).
const fromNumH = (n) => (n / 2 ** 32) | 0;
const fromNumL = (n) => n >>> 0;
// Drop-in replacement for `view.setBigUint64(byteOffset, BigInt(n), isLE)` without the per-call
// BigInt allocation. Same `n < 2**53` precondition as `fromNumH`/`fromNumL`.
function setU64FromNum(view, byteOffset, n, isLE) {
    const h = fromNumH(n);
    const l = fromNumL(n);
    view.setUint32(byteOffset, isLE ? l : h, isLE);
    view.setUint32(byteOffset + 4, isLE ? h : l, isLE);
}
// High 32-bit half of a 64-bit logical right shift for `s` in `0..31`.
const shrSH = (h, _l, s) => h >>> s;
// Low 32-bit half of a 64-bit logical right shift, valid for `s` in `1..31`.
const shrSL = (h, l, s) => (h << (32 - s)) | (l >>> s);
// High 32-bit half of a 64-bit right rotate, valid for `s` in `1..31`.
const rotrSH = (h, l, s) => (h >>> s) | (l << (32 - s));
// Low 32-bit half of a 64-bit right rotate, valid for `s` in `1..31`.
const rotrSL = (h, l, s) => (h << (32 - s)) | (l >>> s);
// High 32-bit half of a 64-bit right rotate, valid for `s` in `33..63`; `32` uses `rotr32*`.
const rotrBH = (h, l, s) => (h << (64 - s)) | (l >>> (s - 32));
// Low 32-bit half of a 64-bit right rotate, valid for `s` in `33..63`; `32` uses `rotr32*`.
const rotrBL = (h, l, s) => (h >>> (s - 32)) | (l << (64 - s));
// High 32-bit half of a 64-bit right rotate for `s === 32`; this is just the swapped low half.
const rotr32H = (_h, l) => l;
// Low 32-bit half of a 64-bit right rotate for `s === 32`; this is just the swapped high half.
const rotr32L = (h, _l) => h;
// 64-bit left rotates (rotl*) are not defined here: sha3.ts, their only consumer, keeps
// local copies so V8 inlines them into keccakP.
// Add two split 64-bit words and return the split `{ h, l }` sum.
// JS uses 32-bit signed integers for bitwise operations, so we cannot simply shift the carry out
// of the low sum and instead use division.
function add(Ah, Al, Bh, Bl) {
    const l = (Al >>> 0) + (Bl >>> 0);
    return { h: (Ah + Bh + ((l / 2 ** 32) | 0)) | 0, l: l | 0 };
}
// Addition with more than 2 elements
// Unmasked low-word accumulator for 3-way addition; pass the raw result into `add3H(...)`.
const add3L = (Al, Bl, Cl) => (Al >>> 0) + (Bl >>> 0) + (Cl >>> 0);
// High-word finalize step for 3-way addition; `low` must be the untruncated output of `add3L(...)`.
const add3H = (low, Ah, Bh, Ch) => (Ah + Bh + Ch + ((low / 2 ** 32) | 0)) | 0;
// Unmasked low-word accumulator for 4-way addition; pass the raw result into `add4H(...)`.
const add4L = (Al, Bl, Cl, Dl) => (Al >>> 0) + (Bl >>> 0) + (Cl >>> 0) + (Dl >>> 0);
// High-word finalize step for 4-way addition; `low` must be the untruncated output of `add4L(...)`.
const add4H = (low, Ah, Bh, Ch, Dh) => (Ah + Bh + Ch + Dh + ((low / 2 ** 32) | 0)) | 0;
// Unmasked low-word accumulator for 5-way addition; pass the raw result into `add5H(...)`.
const add5L = (Al, Bl, Cl, Dl, El) => (Al >>> 0) + (Bl >>> 0) + (Cl >>> 0) + (Dl >>> 0) + (El >>> 0);
// High-word finalize step for 5-way addition; `low` must be the untruncated output of `add5L(...)`.
const add5H = (low, Ah, Bh, Ch, Dh, Eh) => (Ah + Bh + Ch + Dh + Eh + ((low / 2 ** 32) | 0)) | 0;
// prettier-ignore


;// CONCATENATED MODULE: ./node_modules/@noble/hashes/utils.js
/**
 * Checks if something is Uint8Array. Be careful: nodejs Buffer will return true.
 * @param a - value to test
 * @returns `true` when the value is a Uint8Array-compatible view.
 * @example
 * Check whether a value is a Uint8Array-compatible view.
 * ```ts
 * isBytes(new Uint8Array([1, 2, 3]));
 * ```
 */
function isBytes(a) {
    // Plain `instanceof Uint8Array` is too strict for some Buffer / proxy / cross-realm cases.
    // The fallback still requires a real ArrayBuffer view, so plain
    // JSON-deserialized `{ constructor: ... }` spoofing is rejected, and
    // `BYTES_PER_ELEMENT === 1` keeps the fallback on byte-oriented views.
    return (a instanceof Uint8Array ||
        (ArrayBuffer.isView(a) &&
            a.constructor.name === 'Uint8Array' &&
            'BYTES_PER_ELEMENT' in a &&
            a.BYTES_PER_ELEMENT === 1));
}
// Shared error-message prefix builder. Only called on throw paths, so assert
// success paths never pay for the string concatenation.
const atitle = (title) => (title ? `"${title}" ` : '');
const hasOwn = (o, k) => Object.prototype.hasOwnProperty.call(o, k);
/**
 * Asserts something is a non-negative integer.
 * @param n - number to validate
 * @param title - label included in thrown errors
 * @returns The validated number.
 * @throws On wrong argument types. {@link TypeError}
 * @throws On wrong argument ranges or values. {@link RangeError}
 * @example
 * Validate a non-negative integer option.
 * ```ts
 * anumber(32, 'length');
 * ```
 */
function anumber(n, title = '') {
    if (typeof n !== 'number')
        throw new TypeError(atitle(title) + 'expected number, got ' + typeof n);
    if (!Number.isSafeInteger(n) || n < 0)
        throw new RangeError(atitle(title) + 'expected integer >= 0, got ' + n);
    return n;
}
/**
 * Validates an output length for APIs that allocate their own output.
 * @param length - Requested number of bytes.
 * @param title - Argument name used in errors.
 * @returns The validated length.
 * @throws If the length is not a number. {@link TypeError}
 * @throws If the length is invalid or reaches 512 MiB. {@link RangeError}
 * @example
 * ```ts
 * import { _checkOutputLength } from '@noble/hashes/utils.js';
 * const out = new Uint8Array(_checkOutputLength(32));
 * ```
 * @internal
 */
function _checkOutputLength(length, title = 'outputLen') {
    anumber(length, title);
    if (length >= 2 ** 29)
        throw new RangeError(atitle(title) + 'expected fewer than 2^29 bytes');
    return length;
}
/**
 * Asserts something is a boolean.
 * @param value - value to validate
 * @param title - label included in thrown errors
 * @returns The validated boolean.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Validate a boolean option.
 * ```ts
 * abool(true, 'enableXOF');
 * ```
 */
function abool(value, title = '') {
    if (typeof value !== 'boolean')
        throw new TypeError(atitle(title) + 'expected boolean, got type=' + typeof value);
    return value;
}
/**
 * Asserts something is Uint8Array.
 * @param value - value to validate
 * @param length - optional exact length constraint
 * @param title - label included in thrown errors
 * @returns The validated byte array.
 * @throws On wrong argument types. {@link TypeError}
 * @throws On wrong argument ranges or values. {@link RangeError}
 * @example
 * Validate that a value is a byte array.
 * ```ts
 * abytes(new Uint8Array([1, 2, 3]));
 * ```
 */
function abytes(value, length, title = '') {
    // Success path first: this runs at the start of every update() / digestInto(), and the
    // common `abytes(data)` form must not pay for length handling it does not use.
    if (isBytes(value) && (length === undefined || value.length === length))
        return value;
    // Error path: recompute freely to build the exact message.
    if (length !== undefined)
        anumber(length, 'length');
    const bytes = isBytes(value);
    const ofLen = length !== undefined ? ` of length ${length}` : '';
    const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
    const message = atitle(title) + 'expected Uint8Array' + ofLen + ', got ' + got;
    if (!bytes)
        throw new TypeError(message);
    throw new RangeError(message);
}
/**
 * Copies bytes into a fresh Uint8Array.
 * Buffer-style slices can alias the same backing store, so callers that need ownership should copy.
 * @param bytes - source bytes to clone
 * @returns Freshly allocated copy of `bytes`.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Clone a byte array before mutating it.
 * ```ts
 * const copy = copyBytes(new Uint8Array([1, 2, 3]));
 * ```
 */
function copyBytes(bytes) {
    // `Uint8Array.from(...)` would also accept arrays / other typed arrays. Keep this helper strict
    // because callers use it at byte-validation boundaries before mutating the detached copy.
    return Uint8Array.from(abytes(bytes));
}
/**
 * Asserts something is a wrapped hash constructor.
 * @param h - hash constructor to validate
 * @throws On wrong argument types or invalid hash wrapper shape. {@link TypeError}
 * @throws On invalid hash metadata ranges or values. {@link RangeError}
 * @throws If the hash metadata allows empty outputs or block sizes. {@link Error}
 * @example
 * Validate a callable hash wrapper.
 * ```ts
 * import { ahash } from '@noble/hashes/utils.js';
 * import { sha256 } from '@noble/hashes/sha2.js';
 * ahash(sha256);
 * ```
 */
function ahash(h) {
    if (typeof h !== 'function' || typeof h.create !== 'function')
        throw new TypeError('expected hash wrapped by utils.createHasher');
    if (Object.prototype.hasOwnProperty.call(h, 'tupleMode') && h.tupleMode)
        throw new TypeError('expected a byte-stream hash');
    anumber(h.outputLen);
    anumber(h.blockLen);
    // HMAC and KDF callers treat these as real byte lengths; allowing zero lets fake wrappers pass
    // validation and can produce empty outputs instead of failing fast.
    if (h.outputLen < 1 || h.blockLen < 1)
        throw new Error('hash blockLen / outputLen must be >= 1');
}
// Brand check via the built-in tag: plain, null-prototype, class-instance, cross-realm and Proxy
// objects all report "[object Object]"; exotic built-ins (Date, Map, RegExp, Error, Promise, boxed
// primitives, ArrayBuffer, typed arrays, arguments...) report their own tag and are rejected
// instead of being silently treated as an empty options object.
const aobject = (value, label) => {
    if (value === null ||
        typeof value !== 'object' ||
        Array.isArray(value) ||
        Object.prototype.toString.call(value) !== '[object Object]')
        throw new TypeError(atitle(label === 'object' ? '' : label) + 'expected object, got type=' + typeof value);
};
const aopts = (value, label) => {
    aobject(value, label);
    // Prototype does not matter (class instances, null-prototype and cross-realm objects are
    // fine); known keys are checked one by one in checkOpts() instead.
    if (ArrayBuffer.isView(value))
        throw new TypeError(`"${label}" expected object, got ArrayBuffer view`);
    // Object.assign() treats an own "__proto__" source key as a write to the target's legacy
    // prototype setter. Reject it before merging so inherited option values cannot be injected.
    if (hasOwn(value, '__proto__'))
        throw new TypeError(`"${label}.__proto__" is not allowed`);
};
/**
 * Asserts a hash instance has not been destroyed or finished.
 * @param instance - hash instance to validate
 * @param checkFinished - whether to reject finalized instances
 * @throws If `checkFinished` is not a boolean. {@link TypeError}
 * @throws If the hash instance has already been destroyed or finalized. {@link Error}
 * @example
 * Validate that a hash instance is still usable.
 * ```ts
 * import { aexists } from '@noble/hashes/utils.js';
 * import { sha256 } from '@noble/hashes/sha2.js';
 * const hash = sha256.create();
 * aexists(hash);
 * ```
 */
function aexists(instance, checkFinished = true) {
    // Runs on every update()/digestInto(); the flags are library-owned booleans, so only their
    // truthiness is checked - re-validating their type per call was pure hot-path overhead.
    // `checkFinished` is caller-provided, so it must still be a real boolean.
    if (checkFinished !== true && checkFinished !== false)
        throw new TypeError('"checkFinished" expected boolean, got type=' + typeof checkFinished);
    if (instance.destroyed)
        throw new Error('hash was destroyed');
    if (checkFinished && instance.finished)
        throw new Error('digest() was already called');
}
/**
 * Asserts output is a sufficiently-sized byte array.
 * @param out - destination buffer
 * @param instance - hash instance providing output length
 * Oversized buffers are allowed; downstream code only promises to fill the first `outputLen` bytes.
 * @throws On wrong argument types. {@link TypeError}
 * @throws On wrong argument ranges or values. {@link RangeError}
 * @example
 * Validate a caller-provided digest buffer.
 * ```ts
 * import { aoutput } from '@noble/hashes/utils.js';
 * import { sha256 } from '@noble/hashes/sha2.js';
 * const hash = sha256.create();
 * aoutput(new Uint8Array(hash.outputLen), hash);
 * ```
 */
function aoutput(out, instance) {
    abytes(out, undefined, 'output');
    // `outputLen` is a library-owned readonly number; the negated comparison keeps failing fast
    // when it is missing/NaN (comparisons with undefined/NaN are false) without an anumber() call.
    const min = instance.outputLen;
    if (!(out.length >= min)) {
        throw new RangeError('"output" expected length >= ' + min);
    }
}
/**
 * Casts a typed array view to Uint8Array.
 * @param arr - source typed array
 * @returns Uint8Array view over the same buffer.
 * @example
 * Reinterpret a typed array as bytes.
 * ```ts
 * u8(new Uint32Array([1, 2]));
 * ```
 */
function u8(arr) {
    return new Uint8Array(arr.buffer, arr.byteOffset, arr.byteLength);
}
/**
 * Casts a typed array view to Uint32Array.
 * `arr.byteOffset` must already be 4-byte aligned or the platform
 * Uint32Array constructor will throw.
 * @param arr - source typed array
 * @returns Uint32Array view over the same buffer.
 * @example
 * Reinterpret a byte array as 32-bit words.
 * ```ts
 * u32(new Uint8Array(8));
 * ```
 */
function u32(arr) {
    return new Uint32Array(arr.buffer, arr.byteOffset, Math.floor(arr.byteLength / 4));
}
/**
 * Signed word view for SHA-3 and scrypt. Keep byte lengths full-width for large inputs.
 * @param arr - source view with a four-byte-aligned offset
 * @returns Signed view over the complete words in the source.
 * @internal
 */
function _i32(arr) {
    return new Int32Array(arr.buffer, arr.byteOffset, Math.floor(arr.byteLength / 4));
}
/**
 * Zeroizes typed arrays in place. Warning: JS provides no guarantees.
 * @param arrays - arrays to overwrite with zeros
 * @example
 * Zeroize sensitive buffers in place.
 * ```ts
 * clean(new Uint8Array([1, 2, 3]));
 * ```
 */
function utils_clean(...arrays) {
    for (let i = 0; i < arrays.length; i++) {
        arrays[i].fill(0);
    }
}
/**
 * Creates a DataView for byte-level manipulation.
 * @param arr - source typed array
 * @returns DataView over the same buffer region.
 * @example
 * Create a DataView over an existing buffer.
 * ```ts
 * createView(new Uint8Array(4));
 * ```
 */
function createView(arr) {
    return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
/**
 * Rotate-right operation for uint32 values.
 * @param word - source word
 * @param shift - shift amount in bits
 * @returns Rotated word.
 * @example
 * Rotate a 32-bit word to the right.
 * ```ts
 * rotr(0x12345678, 8);
 * ```
 */
function rotr(word, shift) {
    return (word << (32 - shift)) | (word >>> shift);
}
/**
 * Rotate-left operation for uint32 values.
 * @param word - source word
 * @param shift - shift amount in bits
 * @returns Rotated word.
 * @example
 * Rotate a 32-bit word to the left.
 * ```ts
 * rotl(0x12345678, 8);
 * ```
 */
function rotl(word, shift) {
    return (word << shift) | ((word >>> (32 - shift)) >>> 0);
}
/** Whether the current platform is little-endian. */
const isLE = /* @__PURE__ */ (/* unused pure expression or super */ null && ((() => new Uint8Array(new Uint32Array([0x11223344]).buffer)[0] === 0x44)()));
/**
 * Byte-swap operation for uint32 values.
 * @param word - source word
 * @returns Word with reversed byte order.
 * @example
 * Reverse the byte order of a 32-bit word.
 * ```ts
 * byteSwap(0x11223344);
 * ```
 */
function byteSwap(word) {
    return (((word << 24) & 0xff000000) |
        ((word << 8) & 0xff0000) |
        ((word >>> 8) & 0xff00) |
        ((word >>> 24) & 0xff));
}
/**
 * Conditionally byte-swaps one 32-bit word on big-endian platforms.
 * @param n - source word
 * @returns Original or byte-swapped word depending on platform endianness.
 * @example
 * Normalize a 32-bit word for host endianness.
 * ```ts
 * swap8IfBE(0x11223344);
 * ```
 */
const swap8IfBE = (/* unused pure expression or super */ null && (isLE
    ? (n) => n
    : (n) => byteSwap(n) >>> 0));
/**
 * Byte-swaps every word of a Uint32Array in place.
 * @param arr - array to mutate
 * @returns The same array after mutation; callers pass live state arrays here.
 * @example
 * Reverse the byte order of every word in place.
 * ```ts
 * byteSwap32(new Uint32Array([0x11223344]));
 * ```
 */
function byteSwap32(arr) {
    for (let i = 0; i < arr.length; i++) {
        arr[i] = byteSwap(arr[i]);
    }
    return arr;
}
/**
 * Conditionally byte-swaps a Uint32Array on big-endian platforms.
 * @param u - array to normalize for host endianness
 * @returns Original or byte-swapped array depending on platform endianness.
 *   On big-endian runtimes this mutates `u` in place via `byteSwap32(...)`.
 * @example
 * Normalize a word array for host endianness.
 * ```ts
 * swap32IfBE(new Uint32Array([0x11223344]));
 * ```
 */
const swap32IfBE = (/* unused pure expression or super */ null && (isLE
    ? (u) => u
    : byteSwap32));
// Built-in hex conversion https://caniuse.com/mdn-javascript_builtins_uint8array_fromhex
const hasHexBuiltin = /* @__PURE__ */ (() => 
// @ts-ignore
typeof Uint8Array.from([]).toHex === 'function' && typeof Uint8Array.fromHex === 'function')();
// Array where index 0xf0 (240) is mapped to string 'f0'
const hexes = /* @__PURE__ */ Array.from({ length: 256 }, (_, i) => i.toString(16).padStart(2, '0'));
/**
 * Convert byte array to hex string.
 * Uses the built-in function when available and assumes it matches the tested
 * fallback semantics.
 * @param bytes - bytes to encode
 * @returns Lowercase hexadecimal string.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Convert bytes to lowercase hexadecimal.
 * ```ts
 * bytesToHex(Uint8Array.from([0xca, 0xfe, 0x01, 0x23])); // 'cafe0123'
 * ```
 */
function bytesToHex(bytes) {
    abytes(bytes);
    // @ts-ignore
    if (hasHexBuiltin)
        return bytes.toHex();
    // `hex += hexes[byte]` per byte would keep millions of tiny string pieces alive for large
    // inputs. Joining 4096 bytes at a time adds one flat string per batch instead.
    // for-of (not an index loop) throws TypeError on detached buffers instead of returning ''.
    const batch = [];
    let hex = '';
    for (const byte of bytes) {
        batch.push(hexes[byte]);
        if (batch.length === 4096) {
            hex += batch.join('');
            batch.length = 0;
        }
    }
    return hex + batch.join('');
}
// Strict ASCII nibble parser: non-ASCII hex lookalikes are rejected as undefined.
// ASCII codes: '0'..'9' = 48..57, 'A'..'F' = 65..70, 'a'..'f' = 97..102.
// prettier-ignore
function asciiToBase16(ch) {
    return ch >= 48 && ch <= 57 ? ch - 48 // '2' => 50-48
        : ch >= 65 && ch <= 70 ? ch - (65 - 10) // 'B' => 66-(65-10)
            : ch >= 97 && ch <= 102 ? ch - (97 - 10) // 'b' => 98-(97-10)
                : undefined;
}
/**
 * Convert hex string to byte array. Uses built-in function, when available.
 * @param hex - hexadecimal string to decode
 * @returns Decoded bytes.
 * @throws On wrong argument types. {@link TypeError}
 * @throws On wrong argument ranges or values. {@link RangeError}
 * @example
 * Decode lowercase hexadecimal into bytes.
 * ```ts
 * hexToBytes('cafe0123'); // Uint8Array.from([0xca, 0xfe, 0x01, 0x23])
 * ```
 */
function hexToBytes(hex) {
    if (typeof hex !== 'string')
        throw new TypeError('hex string expected, got ' + typeof hex);
    if (hasHexBuiltin) {
        try {
            return Uint8Array.fromHex(hex);
        }
        catch (error) {
            if (error instanceof SyntaxError)
                throw new RangeError(error.message);
            throw error;
        }
    }
    const hl = hex.length;
    const al = hl / 2;
    if (hl % 2)
        throw new RangeError('hex string expected, got unpadded hex of length ' + hl);
    const array = new Uint8Array(al);
    for (let ai = 0, hi = 0; ai < al; ai++, hi += 2) {
        const n1 = asciiToBase16(hex.charCodeAt(hi)); // parse first char, multiply it by 16
        const n2 = asciiToBase16(hex.charCodeAt(hi + 1)); // parse second char
        if (n1 === undefined || n2 === undefined) {
            const char = hex[hi] + hex[hi + 1];
            throw new RangeError('hex string expected, got non-hex character "' + char + '" at index ' + hi);
        }
        array[ai] = n1 * 16 + n2; // example: 'A9' => 10*16 + 9
    }
    return array;
}
/**
 * Yields to the host task scheduler so timers, I/O, and rendering can make progress.
 * Uses the Web Scheduling API when available or `setTimeout` as a cross-platform fallback.
 * Host-task yields are much slower than microtasks (roughly 1ms with the timer fallback), so
 * async loops should use `asyncTick >= 10` to amortize scheduling overhead to about 10% while
 * still allowing other event-loop work to proceed.
 * @param onReject - optional cleanup invoked only if the host yield fails
 * @example
 * Yield to the next scheduler tick.
 * ```ts
 * await nextTick();
 * ```
 */
function nextTick(onReject) {
    const host = globalThis;
    if (typeof host.scheduler?.yield === 'function') {
        const promise = host.scheduler.yield();
        // Keep the original scheduler rejection; this handler exists only for cleanup.
        if (onReject)
            promise.catch(onReject);
        return promise;
    }
    return new Promise((resolve) => host.setTimeout(resolve, 0));
}
/**
 * Returns control to the host event loop every `tick` milliseconds to avoid blocking long loops.
 * @param iters - number of loop iterations to run
 * @param tick - maximum time slice in milliseconds
 * @param cb - callback executed on each iteration
 * @param onReject - optional cleanup invoked only if a host yield fails
 * @throws On wrong argument types. {@link TypeError}
 * @throws On wrong argument ranges or values. {@link RangeError}
 * @example
 * Run a loop that periodically yields back to the event loop.
 * ```ts
 * await asyncLoop(2, 0, () => {});
 * ```
 */
async function asyncLoop(iters, tick, cb, onReject) {
    anumber(iters, 'iters');
    anumber(tick, 'tick');
    if (typeof cb !== 'function')
        throw new TypeError('callback must be a function');
    // Callback is synchronous by contract; asyncLoop only yields between sync work windows.
    let ts = Date.now();
    for (let i = 0; i < iters; i++) {
        cb(i);
        // Date.now() is not monotonic, so in case if clock goes backwards we return return control too
        const diff = Date.now() - ts;
        if (diff >= 0 && diff < tick)
            continue;
        await nextTick(onReject);
        // Track only synchronous work time; scheduler delay after yielding is outside our budget.
        ts = Date.now();
    }
}
/**
 * Converts string to bytes using UTF8 encoding.
 * Built-in doesn't validate input to be string: we do the check.
 * Non-ASCII details are delegated to the platform `TextEncoder`.
 * @param str - string to encode
 * @returns UTF-8 encoded bytes.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Encode a string as UTF-8 bytes.
 * ```ts
 * utf8ToBytes('abc'); // Uint8Array.from([97, 98, 99])
 * ```
 */
function utf8ToBytes(str) {
    if (typeof str !== 'string')
        throw new TypeError('string expected');
    const encoded = new TextEncoder().encode(str);
    try {
        // Copy into the current realm for Firefox extension contexts. Callers that own the returned
        // buffer can then wipe it independently of TextEncoder's temporary result.
        return new Uint8Array(encoded); // https://bugzil.la/1681809
    }
    finally {
        utils_clean(encoded);
    }
}
/**
 * Helper for KDFs: consumes Uint8Array or string.
 * String inputs are UTF-8 encoded; byte-array inputs stay aliased to the caller buffer.
 * @param data - user-provided KDF input
 * @param errorTitle - label included in thrown errors
 * @returns Byte representation of the input.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Normalize KDF input to bytes.
 * ```ts
 * kdfInputToBytes('password');
 * ```
 */
function kdfInputToBytes(data, errorTitle = '') {
    if (typeof data === 'string')
        return utf8ToBytes(data);
    return abytes(data, undefined, errorTitle);
}
/**
 * Copies several Uint8Arrays into one.
 * @param arrays - arrays to concatenate
 * @returns Concatenated byte array.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Concatenate multiple byte arrays.
 * ```ts
 * concatBytes(new Uint8Array([1]), new Uint8Array([2]));
 * ```
 */
function concatBytes(...arrays) {
    let sum = 0;
    for (let i = 0; i < arrays.length; i++) {
        const a = arrays[i];
        abytes(a);
        sum += a.length;
    }
    const res = new Uint8Array(sum);
    for (let i = 0, pad = 0; i < arrays.length; i++) {
        const a = arrays[i];
        res.set(a, pad);
        pad += a.length;
    }
    return res;
}
/**
 * Validates declared required and optional field types on a plain object.
 * This walks field schemas and formats detailed errors, so avoid it on hot paths; use direct
 * one-line guards such as `abytes()`, `abool()`, or `anumber()` instead.
 * @param object - object to validate
 * @param fields - map of required field names to expected types
 * @param optFields - map of optional field names to expected types
 * @param title - label included in thrown errors
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Validate required and optional option fields.
 * ```ts
 * validateObject({ N: 1024, dkLen: 32 }, { N: 'number' }, { dkLen: 'number' });
 * ```
 */
const validateObject = (object, fields = {}, optFields = {}, title = 'object') => {
    aobject(object, title);
    aobject(fields, 'fields');
    aobject(optFields, 'optFields');
    function checkField(fieldName, expectedType, isOpt) {
        const label = title === 'object' ? `param "${String(fieldName)}"` : `"${title}.${String(fieldName)}"`;
        // Config fields must be explicit own properties. Optional inherited values are rejected too
        // because callers keep reading the same options object after validation.
        const val = object[fieldName];
        // Runtime objects such as Field instances intentionally satisfy required method slots
        // via their shared prototype.
        if (!hasOwn(object, fieldName) && (isOpt ? val !== undefined : expectedType !== 'function')) {
            throw new TypeError(`${label} is invalid: expected own property`);
        }
        if (isOpt && val === undefined)
            return;
        const current = typeof val;
        if (current !== expectedType || val === null)
            throw new TypeError(`${label} is invalid: expected ${expectedType}, got ${current}`);
    }
    const iter = (f, isOpt) => Object.entries(f).forEach(([k, v]) => checkField(k, v, isOpt));
    iter(fields, false);
    iter(optFields, true);
};
/**
 * Merges default options and passed options.
 * @param defaults - base option object
 * @param opts - user overrides
 * @param title - label included in thrown override errors
 * @param keys - extra option keys the caller reads (besides `defaults` keys). Each must be an own
 *   property of `opts` if present; values inherited from `Object.prototype` are ignored and other
 *   inherited values throw.
 * @returns Fresh merged option object with a null prototype.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Merge user overrides onto default options.
 * ```ts
 * checkOpts({ dkLen: 32 }, { asyncTick: 10 });
 * ```
 */
function checkOpts(defaults, opts, title = 'opts', keys = []) {
    aopts(defaults, 'defaults');
    if (opts !== undefined)
        aopts(opts, title);
    // Callers read optional fields directly, so omitted values must not fall through to ambient
    // Object.prototype pollution (for example a forged `dkLen` changing SHAKE's default output).
    const merged = Object.assign(Object.create(null), defaults, opts);
    if (opts === undefined)
        return merged;
    // Fast path: a plain / null-prototype object can only inherit from Object.prototype, whose
    // values Object.assign() already skipped (pollution ignored). Only own non-enumerable keys remain.
    const proto = Object.getPrototypeOf(opts);
    if ((proto === Object.prototype || proto === null) &&
        Object.getOwnPropertyNames(opts).length === Object.keys(opts).length)
        return merged;
    for (const k of keys.concat(Object.keys(defaults))) {
        // Object.assign() only copies own enumerable keys: pick up own non-enumerable ones too.
        if (hasOwn(opts, k)) {
            if (!Object.prototype.propertyIsEnumerable.call(opts, k))
                merged[k] = opts[k];
        }
        else if (k in opts) {
            // Reject inherited option keys unless they come from polluted Object.prototype.
            for (let p = proto; p !== null; p = Object.getPrototypeOf(p)) {
                if (!hasOwn(p, k))
                    continue;
                if (p === Object.prototype)
                    break; // pollution: ignore
                throw new TypeError(`"${k}" option must be an own property`);
            }
        }
    }
    return merged;
}
/**
 * Absorbs a message and digests it, destroying the owned instance if either step throws.
 * @param hash - Owned hash instance.
 * @param message - Message to absorb.
 * @returns Digest bytes.
 * @example
 * ```ts
 * import { sha256 } from '@noble/hashes/sha2.js';
 * import { _hashOnce } from '@noble/hashes/utils.js';
 * const digest = _hashOnce(sha256.create(), Uint8Array.of(1));
 * ```
 * @internal
 */
function _hashOnce(hash, message) {
    try {
        // Fail on an unusable output length (e.g. a huge XOF dkLen) before absorbing a possibly
        // large message, instead of hashing it all and only then rejecting the allocation.
        _checkOutputLength(hash.outputLen);
        return hash.update(message).digest();
    }
    catch (error) {
        hash.destroy();
        throw error;
    }
}
/**
 * Allocates and fills an owned digest buffer, wiping it and the hash on failure.
 * @param hash - Hash instance to finalize.
 * @returns Digest bytes.
 * @throws If the digest size has the wrong type. {@link TypeError}
 * @throws If the digest size is out of range. {@link RangeError}
 * @example
 * ```ts
 * import { shake128 } from '@noble/hashes/sha3.js';
 * import { _digestOutput } from '@noble/hashes/utils.js';
 * const digest = _digestOutput(shake128.create().update(Uint8Array.of(1)));
 * ```
 * @internal
 */
function _digestOutput(hash) {
    let out;
    try {
        out = new Uint8Array(_checkOutputLength(hash.outputLen));
        hash.digestInto(out);
        return out;
    }
    catch (error) {
        if (out)
            utils_clean(out);
        hash.destroy();
        throw error;
    }
}
/**
 * Wraps a stateful hash with a bounded direct path for ordinary byte arrays.
 * Algorithm-specific padding, scratch leasing, reentry, and cleanup remain inside `direct`.
 * @param stateful - Existing createHasher-compatible fallback.
 * @param maxLen - Largest input length accepted by the direct path, inclusive.
 * @param direct - Closed short-input implementation.
 * @param onlyDefaultOpts - Whether any supplied options object must use the stateful path.
 * @returns Frozen callable hash with the stateful wrapper's public metadata.
 * @example
 * Wrap a one-block implementation whose padding accepts at most 55 input bytes.
 * ```ts
 * const hash = _wrapShortHash(stateful, 55, direct);
 * ```
 */
function utils_wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
    const U8_PROTOTYPE = Uint8Array.prototype;
    const GET_PROTOTYPE = Object.getPrototypeOf;
    const IS_VIEW = ArrayBuffer.isView;
    const HAS_OWN = Object.prototype.hasOwnProperty;
    const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
    const oneShot = (msg, opts) => 
    // These intrinsic checks cannot invoke input-controlled code: Proxies fail isView before
    // getPrototypeOf, while subclasses, Buffer, cross-realm views, and forged metadata stay on the
    // stateful path. Passing all checks guarantees a plain Uint8Array, so abytes(msg) is skipped.
    (onlyDefaultOpts && opts !== undefined) ||
        !IS_VIEW(msg) ||
        GET_PROTOTYPE(msg) !== U8_PROTOTYPE ||
        GET_TAG.call(msg) !== 'Uint8Array' ||
        HAS_OWN.call(msg, 'length') ||
        HAS_OWN.call(msg, 'buffer') ||
        HAS_OWN.call(msg, 'byteOffset') ||
        HAS_OWN.call(msg, 'byteLength') ||
        msg.length > maxLen
        ? stateful(msg, opts)
        : direct(msg, msg.length);
    return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info) {
    const tmp = hashCons(undefined);
    hashC.outputLen = tmp.outputLen;
    hashC.blockLen = tmp.blockLen;
    hashC.canXOF = tmp.canXOF;
    hashC.create = (opts) => hashCons(opts);
    if (info)
        Object.assign(hashC, info);
    return Object.freeze(hashC);
}
/**
 * Internal factory for library-owned fixed-output hashes with static metadata and `outputLen`.
 * Avoids pulling `checkOpts` and `_checkOutputLength` into tree-shaken bundles.
 * @param hashCons - hash constructor or factory
 * @param info - library-owned metadata such as DER OID
 * @returns Frozen callable hash wrapper with `.create()`.
 * @example
 * ```ts
 * import { _createHasher } from '@noble/hashes/utils.js';
 * import { sha256 } from '@noble/hashes/sha2.js';
 * const wrapped = _createHasher(sha256.create);
 * wrapped(new Uint8Array([1]));
 * ```
 * @internal
 */
function utils_createHasher(hashCons, info) {
    const hashC = (msg, opts) => {
        const h = hashCons(opts);
        try {
            return h.update(msg).digest();
        }
        catch (error) {
            h.destroy();
            throw error;
        }
    };
    return _initHasher(hashC, hashCons, info);
}
/**
 * Internal factory for library-owned XOF / variable-output hashes. Validates `outputLen` before
 * absorbing input via `_hashOnce`, without pulling public `createHasher`'s `info` checks.
 * @param hashCons - hash constructor or factory
 * @param info - library-owned metadata such as DER OID
 * @returns Frozen callable hash wrapper with `.create()`.
 * @example
 * ```ts
 * import { _createXOFHasher } from '@noble/hashes/utils.js';
 * import { shake128 } from '@noble/hashes/sha3.js';
 * const wrapped = _createXOFHasher(shake128.create);
 * wrapped(new Uint8Array([1]));
 * ```
 * @internal
 */
function _createXOFHasher(hashCons, info) {
    const hashC = (msg, opts) => _hashOnce(hashCons(opts), msg);
    return _initHasher(hashC, hashCons, info);
}
/**
 * Creates a callable hash function from a stateful class constructor.
 * @param hashCons - hash constructor or factory
 * @param info - optional metadata such as DER OID
 * @returns Frozen callable hash wrapper with `.create()`.
 *   Wrapper construction eagerly calls `hashCons(undefined)` once to read
 *   `outputLen` / `blockLen`, so constructor side effects happen at module
 *   init time.
 * @throws On wrong argument types. {@link TypeError}
 * @example
 * Wrap a stateful hash constructor into a callable helper.
 * ```ts
 * import { createHasher } from '@noble/hashes/utils.js';
 * import { sha256 } from '@noble/hashes/sha2.js';
 * const wrapped = createHasher(sha256.create, { oid: sha256.oid });
 * wrapped(new Uint8Array([1]));
 * ```
 */
function createHasher(hashCons, info = {}) {
    if (typeof hashCons !== 'function')
        throw new TypeError('"hashCons" expected function, got type=' + typeof hashCons);
    info = checkOpts({}, info, 'info', ['oid']);
    return _createXOFHasher(hashCons, info);
}
/**
 * Cryptographically secure PRNG backed by `crypto.getRandomValues`.
 * @param bytesLength - number of random bytes to generate
 * @returns Random bytes.
 * The platform `getRandomValues()` implementation still defines any
 * single-call length cap, and this helper rejects oversize requests
 * with a stable library `RangeError` instead of host-specific errors.
 * @throws On wrong argument types. {@link TypeError}
 * @throws On wrong argument ranges or values. {@link RangeError}
 * @throws If the current runtime does not provide `crypto.getRandomValues`. {@link Error}
 * @example
 * Generate a fresh random key or nonce.
 * ```ts
 * const key = randomBytes(16);
 * ```
 */
function randomBytes(bytesLength = 32) {
    // Match the repo's other length-taking helpers instead of relying on Uint8Array coercion.
    anumber(bytesLength, 'bytesLength');
    const cr = typeof globalThis === 'object' ? globalThis.crypto : null;
    if (typeof cr?.getRandomValues !== 'function')
        throw new Error('crypto.getRandomValues must be defined');
    // Web Cryptography API Level 2 §10.1.1:
    // if `byteLength > 65536`, throw `QuotaExceededError`.
    // Keep the guard explicit so callers can see the quota in code
    // instead of discovering it by reading the spec or host errors.
    // This wrapper surfaces the same quota as a stable library RangeError.
    if (bytesLength > 65536)
        throw new RangeError(`"bytesLength" expected <= 65536, got ${bytesLength}`);
    return cr.getRandomValues(new Uint8Array(bytesLength));
}
/**
 * Creates OID metadata for NIST hashes with prefix `06 09 60 86 48 01 65 03 04 02`.
 * @param suffix - final OID byte for the selected hash.
 *   The helper accepts any byte even though only the documented NIST hash
 *   suffixes are meaningful downstream.
 * @returns Object containing the DER-encoded OID.
 * @example
 * Build OID metadata for a NIST hash.
 * ```ts
 * oidNist(0x01);
 * ```
 */
const utils_oidNist = (suffix) => ({
    // Current NIST hashAlgs suffixes used here fit in one DER subidentifier octet.
    // Larger suffix values would need base-128 OID encoding and a different length byte.
    oid: Uint8Array.from([0x06, 0x09, 0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02, suffix]),
});

;// CONCATENATED MODULE: ./node_modules/@noble/hashes/_md.js
/**
 * Internal Merkle-Damgard hash utils.
 * @module
 */


/**
 * Shared 32-bit conditional boolean primitive reused by SHA-256, SHA-1, and MD5 `F`.
 * Returns bits from `b` when `a` is set, otherwise from `c`.
 * The XOR form is equivalent to MD5's `F(X,Y,Z) = XY v not(X)Z` because the masked terms never
 * set the same bit.
 * @param a - selector word
 * @param b - word chosen when selector bit is set
 * @param c - word chosen when selector bit is clear
 * @returns Mixed 32-bit word.
 * @example
 * Combine three words with the shared 32-bit choice primitive.
 * ```ts
 * Chi(0xffffffff, 0x12345678, 0x87654321);
 * ```
 */
function Chi(a, b, c) {
    return (a & b) ^ (~a & c);
}
/**
 * Shared 32-bit majority primitive reused by SHA-256 and SHA-1.
 * Returns bits shared by at least two inputs.
 * @param a - first input word
 * @param b - second input word
 * @param c - third input word
 * @returns Mixed 32-bit word.
 * @example
 * Combine three words with the shared 32-bit majority primitive.
 * ```ts
 * Maj(0xffffffff, 0x12345678, 0x87654321);
 * ```
 */
function Maj(a, b, c) {
    return (a & b) ^ (a & c) ^ (b & c);
}
/**
 * Merkle-Damgard hash construction base class.
 * Could be used to create MD5, RIPEMD, SHA1, SHA2.
 * Accepts only byte-aligned `Uint8Array` input, even when the underlying spec describes bit
 * strings with partial-byte tails.
 * @param blockLen - internal block size in bytes
 * @param outputLen - digest size in bytes
 * @param padOffset - trailing length field size in bytes
 * @param isLE - whether length and state words are encoded in little-endian
 * @example
 * Use a concrete subclass to get the shared Merkle-Damgard update/digest flow.
 * ```ts
 * import { _SHA1 } from '@noble/hashes/legacy.js';
 * const hash = new _SHA1();
 * hash.update(new Uint8Array([97, 98, 99]));
 * hash.digest();
 * ```
 */
class HashMD {
    blockLen;
    outputLen;
    canXOF = false;
    padOffset;
    isLE;
    // For partial updates less than block size
    buffer;
    view;
    finished = false;
    length = 0;
    pos = 0;
    destroyed = false;
    constructor(blockLen, outputLen, padOffset, isLE) {
        anumber(blockLen, 'blockLen');
        anumber(outputLen, 'outputLen');
        anumber(padOffset, 'padOffset');
        abool(isLE, 'isLE');
        this.blockLen = blockLen;
        this.outputLen = outputLen;
        this.padOffset = padOffset;
        this.isLE = isLE;
        this.buffer = new Uint8Array(blockLen);
        this.view = createView(this.buffer);
    }
    update(data) {
        aexists(this);
        abytes(data);
        const { view, buffer, blockLen } = this;
        const len = data.length;
        let processed = false;
        for (let pos = 0; pos < len;) {
            const take = Math.min(blockLen - this.pos, len - pos);
            // Fast path only when there is no buffered partial block: `take === blockLen` implies
            // `this.pos === 0`, so we can process full blocks directly from the input view.
            if (take === blockLen) {
                // A lone full block (e.g. HMAC's key pad) is cheaper to copy through the internal buffer
                // than to wrap in a fresh DataView. Wipe the copy: it may be key material. The byteLength
                // check keeps the DataView RangeError for inputs whose `length` overstates their bytes.
                if (len - pos < 2 * blockLen && data.byteLength - pos >= blockLen) {
                    buffer.set(len === blockLen ? data : data.subarray(pos, pos + blockLen));
                    this.process(view, 0);
                    buffer.fill(0);
                    pos += blockLen;
                    processed = true;
                    continue;
                }
                const dataView = createView(data);
                for (; blockLen <= len - pos; pos += blockLen)
                    this.process(dataView, pos);
                processed = true;
                continue;
            }
            // When the whole input is buffered in one go (common for short messages), passing `data`
            // directly avoids allocating a subarray view.
            buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
            this.pos += take;
            pos += take;
            if (this.pos === blockLen) {
                this.process(view, 0);
                this.pos = 0;
                processed = true;
            }
        }
        this.length += data.length;
        // Shared schedule buffers only pick up input-derived words inside process(); if everything
        // was buffered without processing, there is nothing to zero.
        if (processed)
            this.roundClean();
        return this;
    }
    digestInto(out) {
        aexists(this);
        aoutput(out, this);
        this.finished = true;
        // Padding
        // We can avoid allocation of buffer for padding completely if it
        // was previously not allocated here. But it won't change performance.
        const { buffer, view, blockLen, isLE } = this;
        let { pos } = this;
        // append the bit '1' to the message, then zero-pad the rest of the block
        buffer[pos++] = 0b10000000;
        buffer.fill(0, pos);
        // we have less than padOffset left in buffer, so we cannot put length in
        // current block, need process it and pad again
        if (this.padOffset > blockLen - pos) {
            this.process(view, 0);
            buffer.fill(0);
        }
        // `padOffset` reserves the whole length field. For SHA-384/512 the high 64 bits stay zero from
        // the padding fill above, and JS will overflow before user input can make that half non-zero.
        // So we only need to write the low 64 bits here (`length * 8` only scales the exponent of an
        // integer below 2**53, so the split inside the helper stays exact).
        setU64FromNum(view, blockLen - 8, this.length * 8, isLE);
        this.process(view, 0);
        // The final block above is processed outside update(), so the shared message-schedule
        // buffers (e.g. SHA256_W) would otherwise retain input-derived words after digest().
        this.roundClean();
        const len = this.outputLen;
        // NOTE: we do division by 4 later, which must be fused in single op with modulo by JIT
        const outLen = len / 4;
        const state = this.get();
        // Subclass-misconfiguration invariant: outputLen must be 32-bit aligned and fit the state.
        if (len % 4 || outLen > state.length)
            throw new Error('invalid outputLen');
        // Plain byte stores: a DataView over `out` would be a fresh allocation on every digest.
        for (let i = 0, p = 0; i < outLen; i++, p += 4) {
            const w = state[i];
            if (isLE) {
                out[p] = w;
                out[p + 1] = w >>> 8;
                out[p + 2] = w >>> 16;
                out[p + 3] = w >>> 24;
            }
            else {
                out[p] = w >>> 24;
                out[p + 1] = w >>> 16;
                out[p + 2] = w >>> 8;
                out[p + 3] = w;
            }
        }
    }
    digest() {
        const { buffer, outputLen } = this;
        this.digestInto(buffer);
        // Copy before destroy(): subclasses wipe `buffer` during cleanup, but `digest()` must return
        // fresh bytes to the caller.
        const res = buffer.slice(0, outputLen);
        this.destroy();
        return res;
    }
    _cloneIntoMeta(to) {
        const { buffer, length, finished, destroyed, pos } = this;
        to.destroyed = destroyed;
        to.finished = finished;
        to.length = length;
        to.pos = pos;
        // Only partial-block bytes need copying: when `length % blockLen === 0`, `pos === 0` and
        // later `update()` / `digestInto()` overwrite `to.buffer` from the start before reading it.
        if (pos)
            to.buffer.set(buffer); // Avoid a hot modulo guard.
        return to;
    }
    clone() {
        return this._cloneInto();
    }
}
/**
 * Initial SHA-2 state: fractional parts of square roots of first 16 primes 2..53.
 * Check out `test/misc/sha2-gen-iv.js` for recomputation guide.
 */
/**
 * Derives the first 32 fractional bits of `fn(p)` for the first `out.length` primes `p`, verified
 * against a 32-bit rolling checksum (`31 * h + w`) so a broken root implementation fails fast.
 * @param out - destination typed array to fill
 * @param fn - root function (`Math.sqrt` or `Math.cbrt`)
 * @param check - expected 32-bit signed polynomial checksum over the derived words
 * @returns The filled `out` array.
 * @throws If the derived words fail the integrity checksum. {@link Error}
 * @example
 * ```ts
 * import { _primeRoots } from '@noble/hashes/_md.js';
 * const iv = _primeRoots(new Uint32Array(8), Math.sqrt, -1516613119);
 * ```
 * @internal
 */
function _primeRoots(out, fn, check) {
    let h = 0;
    for (let p = 2, i = 0; i < out.length; p++) {
        let d = 2;
        while (p % d)
            d++;
        if (d === p) {
            const w = ((fn(p) % 1) * 2 ** 32) | 0;
            out[i++] = w;
            h = ((h << 5) - h + w) | 0;
        }
    }
    if (h !== check)
        throw new Error('invalid SHA2 constants');
    return out;
}
/** Initial SHA256 state from RFC 6234 §6.1: the first 32 bits of the fractional parts of the
 * square roots of the first eight prime numbers. Exported as a shared table; callers must treat
 * it as read-only because constructors copy words from it by index. */
const SHA256_IV = /* @__PURE__ */ _primeRoots(
/* @__PURE__ */ new Uint32Array(8), Math.sqrt, -1516613119);
/** Initial SHA224 state `H(0)` from RFC 6234 §6.1. Exported as a shared table; callers must
 * treat it as read-only because constructors copy words from it by index. */
const _md_SHA224_IV = /* @__PURE__ */ Uint32Array.from([
    0xc1059ed8, 0x367cd507, 0x3070dd17, 0xf70e5939, 0xffc00b31, 0x68581511, 0x64f98fa7, 0xbefa4fa4,
]);
/** Initial SHA384 state from RFC 6234 §6.3: eight RFC 64-bit `H(0)` words stored as sixteen
 * big-endian 32-bit halves. Derived from the fractional parts of the square roots of the ninth
 * through sixteenth prime numbers. Exported as a shared table; callers must treat it as read-only
 * because constructors copy halves from it by index. */
const _md_SHA384_IV = /* @__PURE__ */ Uint32Array.from([
    0xcbbb9d5d, 0xc1059ed8, 0x629a292a, 0x367cd507, 0x9159015a, 0x3070dd17, 0x152fecd8, 0xf70e5939,
    0x67332667, 0xffc00b31, 0x8eb44a87, 0x68581511, 0xdb0c2e0d, 0x64f98fa7, 0x47b5481d, 0xbefa4fa4,
]);
/** Initial SHA512 state from RFC 6234 §6.3: eight RFC 64-bit `H(0)` words stored as sixteen
 * big-endian 32-bit halves. Derived from the fractional parts of the square roots of the first
 * eight prime numbers. Exported as a shared table; callers must treat it as read-only because
 * constructors copy halves from it by index. */
const _md_SHA512_IV = /* @__PURE__ */ Uint32Array.from([
    0x6a09e667, 0xf3bcc908, 0xbb67ae85, 0x84caa73b, 0x3c6ef372, 0xfe94f82b, 0xa54ff53a, 0x5f1d36f1,
    0x510e527f, 0xade682d1, 0x9b05688c, 0x2b3e6c1f, 0x1f83d9ab, 0xfb41bd6b, 0x5be0cd19, 0x137e2179,
]);

;// CONCATENATED MODULE: ./node_modules/@noble/hashes/sha2.js
/**
 * SHA2 hash function. A.k.a. sha256, sha384, sha512, sha512_224, sha512_256.
 * SHA256 is the fastest hash implementable in JS, even faster than Blake3.
 * Check out {@link https://www.rfc-editor.org/rfc/rfc4634 | RFC 4634} and
 * {@link https://nvlpubs.nist.gov/nistpubs/FIPS/NIST.FIPS.180-4.pdf | FIPS 180-4}.
 * @module
 */


/**
 * SHA-224 / SHA-256 round constants from RFC 6234 §5.1: the first 32 bits
 * of the cube roots of the first 64 primes (2..311).
 * Derived at import time with a 32-bit integrity checksum (~6,483-ULP margin to nearest boundary).
 */
const SHA256_K = /* @__PURE__ */ _primeRoots(
/* @__PURE__ */ new Int32Array(64), Math.cbrt, -366505483);
/**
 * Reusable 16-word rolling SHA-224 / SHA-256 message schedule (off-heap Int32Array avoids
 * V8 on-heap pointer arithmetic and JSC bit-31 deopts). Shared with the short one-shot path.
 */
const SHA256_W = /* @__PURE__ */ new Int32Array(/* @__PURE__ */ new ArrayBuffer(64));
// Reuse the rolling schedule and chaining state for short one-shot calls. Reentrant calls get
// private scratch; both are wiped after every call, including exceptional exits.
let sha256OneShotBusy = false;
function setBig32(out, pos, word) {
    out[pos] = word >>> 24;
    out[pos + 1] = word >>> 16;
    out[pos + 2] = word >>> 8;
    out[pos + 3] = word;
}
/** Reusable SHA-224 / SHA-256 chaining state for short one-shot calls. */
const SHA256_S = /* @__PURE__ */ new Int32Array(8);
// Shared two-round ring compressor used by both SHA2_32B.process() and the short one-shot path.
// S is the chaining value (updated in place); W is the loaded block and is clobbered. S and W are
// Int32Arrays: JSC deoptimizes Uint32Array loads with bit 31 set.
// This stays outside the lease's try/finally: wrapping the hot loop in a finally region prevents
// V8 from optimizing it.
// BEGIN generated SHA-256 compression
// Generated by test/misc/unrolled-sha2.js from FIPS 180-4. Do not edit by hand.
// prettier-ignore
function sha256Compress(S, W) {
    let A = S[0], B = S[1], C = S[2], D = S[3], E = S[4], F = S[5], G = S[6], H = S[7];
    let T1 = 0, T2 = 0;
    for (let i = 0; i < 64; i += 2) {
        const j = i & 15;
        let w0 = W[j];
        if (i >= 16) {
            const W15 = W[(j + 1) & 15], W2 = W[(j + 14) & 15];
            w0 = (((w0 + (((W15 >>> 7) | (W15 << 25)) ^ ((W15 >>> 18) | (W15 << 14)) ^ (W15 >>> 3))) | 0) + ((W[(j + 9) & 15] + (((W2 >>> 17) | (W2 << 15)) ^ ((W2 >>> 19) | (W2 << 13)) ^ (W2 >>> 10))) | 0)) | 0;
            W[j] = w0;
        }
        T1 = (((((H + SHA256_K[i]) | 0) + w0) | 0) + (G ^ (E & (F ^ G)))) | 0;
        T1 = (T1 + (((E >>> 6) | (E << 26)) ^ ((E >>> 11) | (E << 21)) ^ ((E >>> 25) | (E << 7)))) | 0;
        T2 = ((((A >>> 2) | (A << 30)) ^ ((A >>> 13) | (A << 19)) ^ ((A >>> 22) | (A << 10))) + ((A & B) ^ (C & (A ^ B)))) | 0;
        H = G;
        G = F;
        F = E;
        E = (D + T1) | 0;
        D = C;
        C = B;
        B = A;
        A = (T1 + T2) | 0;
        const j1 = (i + 1) & 15;
        let w1 = W[j1];
        if (i >= 16) {
            const W15 = W[(j1 + 1) & 15], W2 = W[(j1 + 14) & 15];
            w1 = (((w1 + (((W15 >>> 7) | (W15 << 25)) ^ ((W15 >>> 18) | (W15 << 14)) ^ (W15 >>> 3))) | 0) + ((W[(j1 + 9) & 15] + (((W2 >>> 17) | (W2 << 15)) ^ ((W2 >>> 19) | (W2 << 13)) ^ (W2 >>> 10))) | 0)) | 0;
            W[j1] = w1;
        }
        T1 = (((((H + SHA256_K[i + 1]) | 0) + w1) | 0) + (G ^ (E & (F ^ G)))) | 0;
        T1 = (T1 + (((E >>> 6) | (E << 26)) ^ ((E >>> 11) | (E << 21)) ^ ((E >>> 25) | (E << 7)))) | 0;
        T2 = ((((A >>> 2) | (A << 30)) ^ ((A >>> 13) | (A << 19)) ^ ((A >>> 22) | (A << 10))) + ((A & B) ^ (C & (A ^ B)))) | 0;
        H = G;
        G = F;
        F = E;
        E = (D + T1) | 0;
        D = C;
        C = B;
        B = A;
        A = (T1 + T2) | 0;
    }
    S[0] = (A + S[0]) | 0;
    S[1] = (B + S[1]) | 0;
    S[2] = (C + S[2]) | 0;
    S[3] = (D + S[3]) | 0;
    S[4] = (E + S[4]) | 0;
    S[5] = (F + S[5]) | 0;
    S[6] = (G + S[6]) | 0;
    S[7] = (H + S[7]) | 0;
}
// END generated SHA-256 compression
// Messages of 0..55 bytes pad to one block and 56..119 bytes to exactly two. Both geometries go
// through one loop and one compressor: separately spelled-out one- and two-block cores would
// each carry another textual copy of the round function into every sha256 bundle.
// The caller owns and wipes W and S.
function sha256OneShotCore(input, len, IV, outputLen, W, S) {
    // The exported IV tables are mutable for backwards compatibility; read them on every call.
    // Native conversion avoids JSC int32-overflow OSR exits on bit-31 IV words.
    S.set(IV);
    for (let start = 0;; start += 64) {
        // Message bytes inside this block: 0 when the second block holds only padding.
        const blockLen = Math.min(64, Math.max(0, len - start));
        let pos = 0;
        for (; pos + 4 <= blockLen; pos += 4) {
            const offset = start + pos;
            W[pos >>> 2] =
                (input[offset] << 24) |
                    (input[offset + 1] << 16) |
                    (input[offset + 2] << 8) |
                    input[offset + 3];
        }
        // Initialize every remaining padding word, even if a stateful call used W earlier.
        for (let i = pos >>> 2; i < 16; i++)
            W[i] = 0;
        let word = 0;
        let shift = 24;
        for (; pos < blockLen; pos++, shift -= 8)
            word |= input[start + pos] << shift;
        // The 0x80 terminator follows the last message byte: it lands in the block where the message
        // ends, which is the second one only if the message fills the first block completely.
        if (len >= start && blockLen < 64)
            W[pos >>> 2] = word | (0x80 << shift);
        // The 64-bit length needs 8 bytes after the terminator; len <= 119 keeps the high word zero.
        const last = len - start < 56;
        if (last)
            W[15] = len * 8;
        sha256Compress(S, W);
        if (last)
            break;
    }
    const out = new Uint8Array(outputLen);
    for (let pos = 0; pos < outputLen; pos += 4)
        setBig32(out, pos, S[pos >>> 2]);
    return out;
}
function sha256HashOneShot(input, len, IV, outputLen) {
    const shared = !sha256OneShotBusy;
    const W = shared ? SHA256_W : new Int32Array(16);
    const S = shared ? SHA256_S : new Int32Array(8);
    if (shared)
        sha256OneShotBusy = true;
    try {
        return sha256OneShotCore(input, len, IV, outputLen, W, S);
    }
    finally {
        for (let i = 0; i < 16; i++)
            W[i] = 0;
        for (let i = 0; i < 8; i++)
            S[i] = 0;
        if (shared)
            sha256OneShotBusy = false;
    }
}
function sha256Wrap(stateful, IV) {
    const outputLen = stateful.outputLen;
    return utils_wrapShortHash(stateful, 119, (input, len) => sha256HashOneShot(input, len, IV, outputLen));
}
/** Internal SHA-224 / SHA-256 compression engine from RFC 6234 §6.2. */
class SHA2_32B extends HashMD {
    // Chaining value in one Int32Array(8), updated in place by the shared sha256Compress().
    S;
    constructor(outputLen, IV) {
        super(64, outputLen, 8, false);
        const S = new Int32Array(8);
        S.set(IV);
        this.S = S;
    }
    get() {
        // Live view, not a copy: `digestInto()` only reads `outputLen / 4` words from it, and a copy
        // would leave an unwipeable duplicate of the state behind.
        return this.S;
    }
    _cloneInto(to) {
        (to ||= new this.constructor()).S.set(this.S);
        return this._cloneIntoMeta(to);
    }
    process(view, offset) {
        for (let i = 0; i < 16; i++, offset += 4)
            SHA256_W[i] = view.getInt32(offset, false);
        sha256Compress(this.S, SHA256_W);
    }
    roundClean() {
        for (let i = 0; i < 16; i++)
            SHA256_W[i] = 0;
    }
    destroy() {
        // HashMD callers route post-destroy usability through `destroyed`; zeroizing alone still leaves
        // update()/digest() callable on reused instances.
        this.destroyed = true;
        this.buffer.fill(0);
        for (let i = 0; i < 8; i++)
            this.S[i] = 0;
    }
}
/** Internal SHA-256 hash class grounded in RFC 6234 §6.2. */
class _SHA256 extends SHA2_32B {
    constructor() {
        super(32, SHA256_IV);
    }
}
/** Internal SHA-224 hash class grounded in RFC 6234 §6.2 and §8.5. */
class _SHA224 extends SHA2_32B {
    constructor() {
        super(28, _md_SHA224_IV);
    }
}
// SHA2-512 is slower than sha256 in js because u64 operations are slow.
// SHA-384 / SHA-512 round constants (FIPS 180-4 §4.2.3): the first 64 fractional bits of the cube
// roots of the first 80 primes, as interleaved u32 halves (`K[2 * t]` high, `K[2 * t + 1]` low).
// Derived at import instead of shipping the 160-word table: ~0.2 ms once, ~0.9 KB less gzip.
// `test/misc/sha2-constants.js --check` compares this block against the FIPS table.
// BEGIN derived SHA-512 constants
const SHA512_K = /* @__PURE__ */ (() => {
    const K = new Uint32Array(160);
    const big = BigInt;
    const _2n = big(2);
    const _3n = big(3);
    const _2_32n = big(2 ** 32);
    for (let p = 2, i = 0; i < 160; p++) {
        // Trial division: `d` stops at the smallest divisor > 1, which is `p` itself for primes.
        let d = 2;
        while (p % d)
            d++;
        if (d < p)
            continue;
        // floor(cbrt(p) * 2**64) is the integer cube root of n = p * 2**192. Integer Newton iteration:
        // from any x > 0 one step lands at or above the root, then steps decrease strictly until the
        // root is reached. The float estimate only saves iterations; exactness does not depend on it.
        const n = big(p) << big(192);
        let y = big(Math.ceil(Math.cbrt(p) * 2 ** 40)) << big(24);
        let x;
        do {
            x = y;
            y = (_2n * x + n / (x * x)) / _3n;
        } while (y < x);
        // The Uint32Array store wraps mod 2**32, dropping the root's integer part (bits 64 and up).
        K[i++] = Number(x / _2_32n);
        K[i++] = Number(x % _2_32n);
    }
    return K;
})();
// END derived SHA-512 constants
// Reusable 16-word rolling high/low-half schedule for the RFC 6234 §6.4 64-bit `W_t` words.
const SHA512_W_H = /* @__PURE__ */ new Uint32Array(16);
const SHA512_W_L = /* @__PURE__ */ new Uint32Array(16);
// Reusable chaining state (eight 64-bit words as big-endian high/low halves) for short one-shot
// calls; wiped together with the schedule. Int32Array, not Uint32Array: JSC's compressor was ~10%
// slower when state loads could exceed int32.
const SHA512_S = /* @__PURE__ */ new Int32Array(16);
// Reentrant one-shot calls get private scratch, like SHA-256's lease.
let sha512OneShotBusy = false;
/**
 * Shared SHA-384 / SHA-512 / SHA-512/t compression (RFC 6234 §6.4) over split u32 halves:
 * `S += compress(S, W)`. `Wh`/`Wl` hold the 16 message words and are overwritten as a rolling
 * schedule. Every SHA-512-family caller (class and one-shot) uses this single copy.
 *
 * Shape notes, measured on V8/JSC: spelling the split rotates inline lets disjoint-bit halves be
 * XORed rather than ORed (fewer instructions where shifts fuse into XOR); `T1` sums its
 * state-independent `H + K + W` terms first so only `Ch` and `Sigma1` remain on the dependency
 * chain; and `T1`'s carry is deferred by feeding its exact low-half sum (< 5 * 2**32) into the
 * `E` and `A` sums (< 7 * 2**32, still exact in a double).
 */
function sha512Compress(S, Wh, Wl) {
    let Ah = S[0] | 0;
    let Al = S[1] | 0;
    let Bh = S[2] | 0;
    let Bl = S[3] | 0;
    let Ch = S[4] | 0;
    let Cl = S[5] | 0;
    let Dh = S[6] | 0;
    let Dl = S[7] | 0;
    let Eh = S[8] | 0;
    let El = S[9] | 0;
    let Fh = S[10] | 0;
    let Fl = S[11] | 0;
    let Gh = S[12] | 0;
    let Gl = S[13] | 0;
    let Hh = S[14] | 0;
    let Hl = S[15] | 0;
    for (let i = 0; i < 80; i++) {
        const j = i & 15;
        if (i >= 16) {
            // W[j] += sigma0(W[j + 1]) + W[j + 9] + sigma1(W[j + 14]), indices mod 16.
            const xh = Wh[(j + 1) & 15];
            const xl = Wl[(j + 1) & 15];
            const yh = Wh[(j + 14) & 15];
            const yl = Wl[(j + 14) & 15];
            // sigma0 = rotr 1 ^ rotr 8 ^ shr 7
            const s0h = (xh >>> 1) ^ (xl << 31) ^ (xh >>> 8) ^ (xl << 24) ^ (xh >>> 7);
            const s0l = (xh << 31) ^ (xl >>> 1) ^ (xh << 24) ^ (xl >>> 8) ^ (xh << 25) ^ (xl >>> 7);
            // sigma1 = rotr 19 ^ rotr 61 ^ shr 6
            const s1h = (yh >>> 19) ^ (yl << 13) ^ (yh << 3) ^ (yl >>> 29) ^ (yh >>> 6);
            const s1l = (yh << 13) ^ (yl >>> 19) ^ (yh >>> 29) ^ (yl << 3) ^ (yh << 26) ^ (yl >>> 6);
            const lo = Wl[(j + 9) & 15] + Wl[j] + (s0l >>> 0) + (s1l >>> 0);
            Wh[j] = Wh[(j + 9) & 15] + Wh[j] + s0h + s1h + ((lo / 2 ** 32) | 0);
            Wl[j] = lo;
        }
        // Sigma1 = rotr 14 ^ rotr 18 ^ rotr 41
        const S1h = (Eh >>> 14) ^ (El << 18) ^ (Eh >>> 18) ^ (El << 14) ^ (Eh << 23) ^ (El >>> 9);
        const S1l = (Eh << 18) ^ (El >>> 14) ^ (Eh << 14) ^ (El >>> 18) ^ (Eh >>> 9) ^ (El << 23);
        // T1 = H + K + W + Ch(E, F, G) + Sigma1(E); t1l is the untruncated low-half sum.
        const t1l = (Hl >>> 0) + SHA512_K[2 * i + 1] + Wl[j] + ((Gl ^ (El & (Fl ^ Gl))) >>> 0) + (S1l >>> 0);
        const T1h = Hh + SHA512_K[2 * i] + Wh[j] + (Gh ^ (Eh & (Fh ^ Gh))) + S1h;
        // Sigma0 = rotr 28 ^ rotr 34 ^ rotr 39
        const S0h = (Ah >>> 28) ^ (Al << 4) ^ (Ah << 30) ^ (Al >>> 2) ^ (Ah << 25) ^ (Al >>> 7);
        const S0l = (Ah << 4) ^ (Al >>> 28) ^ (Ah >>> 2) ^ (Al << 30) ^ (Ah >>> 7) ^ (Al << 25);
        const MAJh = (Ah & Bh) ^ (Ch & (Ah ^ Bh));
        const MAJl = (Al & Bl) ^ (Cl & (Al ^ Bl));
        Hh = Gh;
        Hl = Gl;
        Gh = Fh;
        Gl = Fl;
        Fh = Eh;
        Fl = El;
        // E = D + T1
        const el = (Dl >>> 0) + t1l;
        Eh = (Dh + T1h + ((el / 2 ** 32) | 0)) | 0;
        El = el | 0;
        Dh = Ch;
        Dl = Cl;
        Ch = Bh;
        Cl = Bl;
        Bh = Ah;
        Bl = Al;
        // A = T1 + Sigma0(A) + Maj(A, B, C)
        const al = t1l + (S0l >>> 0) + (MAJl >>> 0);
        Ah = (T1h + S0h + MAJh + ((al / 2 ** 32) | 0)) | 0;
        Al = al | 0;
    }
    // Add the compressed chunk to the current hash value.
    let l = (S[1] >>> 0) + (Al >>> 0);
    S[0] += Ah + ((l / 2 ** 32) | 0);
    S[1] = l;
    l = (S[3] >>> 0) + (Bl >>> 0);
    S[2] += Bh + ((l / 2 ** 32) | 0);
    S[3] = l;
    l = (S[5] >>> 0) + (Cl >>> 0);
    S[4] += Ch + ((l / 2 ** 32) | 0);
    S[5] = l;
    l = (S[7] >>> 0) + (Dl >>> 0);
    S[6] += Dh + ((l / 2 ** 32) | 0);
    S[7] = l;
    l = (S[9] >>> 0) + (El >>> 0);
    S[8] += Eh + ((l / 2 ** 32) | 0);
    S[9] = l;
    l = (S[11] >>> 0) + (Fl >>> 0);
    S[10] += Fh + ((l / 2 ** 32) | 0);
    S[11] = l;
    l = (S[13] >>> 0) + (Gl >>> 0);
    S[12] += Gh + ((l / 2 ** 32) | 0);
    S[13] = l;
    l = (S[15] >>> 0) + (Hl >>> 0);
    S[14] += Hh + ((l / 2 ** 32) | 0);
    S[15] = l;
}
// Big-endian word at byte `pos` of the padded message: input bytes, then 0x80, then zeros. The
// length field is written by the caller. Branches depend only on the public length.
function sha512PaddedWord(input, len, pos) {
    if (pos + 4 <= len)
        return (input[pos] << 24) | (input[pos + 1] << 16) | (input[pos + 2] << 8) | input[pos + 3];
    let word = 0;
    for (let k = 0; k < 4 && pos + k <= len; k++)
        word |= (pos + k < len ? input[pos + k] : 0x80) << (24 - 8 * k);
    return word;
}
// Short one-shot SHA-384 / SHA-512 / SHA-512/t over one or two padded blocks (<= 239 bytes). This
// reuses the shared compressor, so it adds only padding/serialization code. The caller owns and
// wipes the scratch arrays.
function sha512OneShotCore(input, len, IV, outputLen, S, Wh, Wl) {
    // The exported IV tables are mutable for backwards compatibility; mirror the stateful
    // constructors by reading their current values for every call.
    // Native conversion: a JIT-compiled Uint32Array -> Int32Array copy takes repeated int32-overflow
    // OSR exits on JSC (IV words have bit 31 set) and can leave this function stuck in Baseline.
    S.set(IV);
    const end = len < 112 ? 128 : 256;
    for (let block = 0; block < end; block += 128) {
        for (let i = 0; i < 16; i++) {
            Wh[i] = sha512PaddedWord(input, len, block + i * 8);
            Wl[i] = sha512PaddedWord(input, len, block + i * 8 + 4);
        }
        // 128-bit bit length: everything but the low word is zero for len <= 239.
        if (block + 128 === end)
            Wl[15] = len * 8;
        sha512Compress(S, Wh, Wl);
    }
    const out = new Uint8Array(outputLen);
    for (let pos = 0; pos < outputLen; pos += 4)
        setBig32(out, pos, S[pos >>> 2]);
    return out;
}
function sha512HashOneShot(input, len, IV, outputLen) {
    const shared = !sha512OneShotBusy;
    const S = shared ? SHA512_S : new Int32Array(16);
    const Wh = shared ? SHA512_W_H : new Uint32Array(16);
    const Wl = shared ? SHA512_W_L : new Uint32Array(16);
    if (shared)
        sha512OneShotBusy = true;
    try {
        return sha512OneShotCore(input, len, IV, outputLen, S, Wh, Wl);
    }
    finally {
        clean(S, Wh, Wl);
        if (shared)
            sha512OneShotBusy = false;
    }
}
function sha512Wrap(stateful, IV) {
    const outputLen = stateful.outputLen;
    return _wrapShortHash(stateful, 239, (input, len) => sha512HashOneShot(input, len, IV, outputLen));
}
/** Internal SHA-384 / SHA-512 compression engine from RFC 6234 §6.4. */
class SHA2_64B extends HashMD {
    // Chaining value as sixteen high/low u32 halves: Ah, Al, Bh, Bl, ..., Hh, Hl. The shared
    // compressor updates it in place, so `process()` copies no state in or out. Int32Array matches
    // the compressor's other callers (one element type at every call site).
    S;
    constructor(outputLen, IV) {
        super(128, outputLen, 16, false);
        this.S = new Int32Array(IV);
    }
    get() {
        // Live view, not a copy: `digestInto()` only reads `outputLen / 4` words from it, and a copy
        // would leave an unwipeable duplicate of the state behind.
        return this.S;
    }
    _cloneInto(to) {
        (to ||= new this.constructor()).S.set(this.S);
        return this._cloneIntoMeta(to);
    }
    process(view, offset) {
        for (let i = 0; i < 16; i++, offset += 8) {
            SHA512_W_H[i] = view.getUint32(offset);
            SHA512_W_L[i] = view.getUint32(offset + 4);
        }
        sha512Compress(this.S, SHA512_W_H, SHA512_W_L);
    }
    roundClean() {
        utils_clean(SHA512_W_H, SHA512_W_L);
    }
    destroy() {
        // HashMD callers route post-destroy usability through `destroyed`; zeroizing alone still leaves
        // update()/digest() callable on reused instances.
        this.destroyed = true;
        utils_clean(this.buffer, this.S);
    }
}
/** Internal SHA-512 hash class grounded in RFC 6234 §6.3 and §6.4. */
class _SHA512 extends SHA2_64B {
    constructor() {
        super(64, _md_SHA512_IV);
    }
}
/** Internal SHA-384 hash class grounded in RFC 6234 §6.3 and §6.4. */
class _SHA384 extends SHA2_64B {
    constructor() {
        super(48, _md_SHA384_IV);
    }
}
/**
 * Truncated SHA512/256 and SHA512/224.
 * SHA512_IV is XORed with 0xa5a5a5a5a5a5a5a5, then used as "intermediary" IV of SHA512/t.
 * Then t hashes string to produce result IV.
 * See the repo-side derivation recipe in `test/misc/sha2-gen-iv.js`.
 * These IV literals are checked against that script rather than a dedicated
 * local RFC section.
 */
/** SHA-512/224 IV derived by the SHA-512/t recipe in `test/misc/sha2-gen-iv.js` and
 * stored as sixteen big-endian 32-bit halves. */
const T224_IV = /* @__PURE__ */ Uint32Array.from([
    0x8c3d37c8, 0x19544da2, 0x73e19966, 0x89dcd4d6, 0x1dfab7ae, 0x32ff9c82, 0x679dd514, 0x582f9fcf,
    0x0f6d2b69, 0x7bd44da8, 0x77e36f73, 0x04c48942, 0x3f9d85a8, 0x6a1d36c8, 0x1112e6ad, 0x91d692a1,
]);
/** SHA-512/256 IV derived by the SHA-512/t recipe in `test/misc/sha2-gen-iv.js` and
 * stored as sixteen big-endian 32-bit halves. */
const T256_IV = /* @__PURE__ */ Uint32Array.from([
    0x22312194, 0xfc2bf72c, 0x9f555fa3, 0xc84c64c2, 0x2393b86b, 0x6f53b151, 0x96387719, 0x5940eabd,
    0x96283ee2, 0xa88effe3, 0xbe5e1e25, 0x53863992, 0x2b0199fc, 0x2c85b8aa, 0x0eb72ddc, 0x81c52ca2,
]);
/** Internal SHA-512/224 hash class using the derived `T224_IV` and the shared
 * RFC 6234 §6.4 compression engine. */
class _SHA512_224 extends SHA2_64B {
    constructor() {
        super(28, T224_IV);
    }
}
/** Internal SHA-512/256 hash class using the derived `T256_IV` and the shared
 * RFC 6234 §6.4 compression engine. */
class _SHA512_256 extends SHA2_64B {
    constructor() {
        super(32, T256_IV);
    }
}
/**
 * SHA2-256 hash function from RFC 4634. In JS it's the fastest: even faster than Blake3. Some info:
 *
 * - Trying 2^128 hashes would get 50% chance of collision, using birthday attack.
 * - BTC network is doing 2^70 hashes/sec (2^95 hashes/year) as per 2025.
 * - Each sha256 hash is executing 2^18 bit operations.
 * - Good 2024 ASICs can do 200Th/sec with 3500 watts of power, corresponding to 2^36 hashes/joule.
 * @param msg - message bytes to hash
 * @param opts - Reserved hash options.
 * @returns Digest bytes.
 * @example
 * Hash a message with SHA2-256.
 * ```ts
 * sha256(new Uint8Array([97, 98, 99]));
 * ```
 */
const sha256 = /* @__PURE__ */ sha256Wrap(
/* @__PURE__ */ utils_createHasher(() => new _SHA256(), /* @__PURE__ */ utils_oidNist(0x01)), SHA256_IV);
/**
 * SHA2-224 hash function from RFC 4634.
 * @param msg - message bytes to hash
 * @param opts - Reserved hash options.
 * @returns Digest bytes.
 * @example
 * Hash a message with SHA2-224.
 * ```ts
 * sha224(new Uint8Array([97, 98, 99]));
 * ```
 */
const sha224 = /* @__PURE__ */ (/* unused pure expression or super */ null && (sha256Wrap(
/* @__PURE__ */ _createHasher(() => new _SHA224(), /* @__PURE__ */ oidNist(0x04)), SHA224_IV)));
/**
 * SHA2-512 hash function from RFC 4634.
 * @param msg - message bytes to hash
 * @param opts - Reserved hash options.
 * @returns Digest bytes.
 * @example
 * Hash a message with SHA2-512.
 * ```ts
 * sha512(new Uint8Array([97, 98, 99]));
 * ```
 */
const sha512 = /* @__PURE__ */ (/* unused pure expression or super */ null && (sha512Wrap(
/* @__PURE__ */ _createHasher(() => new _SHA512(), /* @__PURE__ */ oidNist(0x03)), SHA512_IV)));
/**
 * SHA2-384 hash function from RFC 4634.
 * @param msg - message bytes to hash
 * @param opts - Reserved hash options.
 * @returns Digest bytes.
 * @example
 * Hash a message with SHA2-384.
 * ```ts
 * sha384(new Uint8Array([97, 98, 99]));
 * ```
 */
const sha384 = /* @__PURE__ */ (/* unused pure expression or super */ null && (sha512Wrap(
/* @__PURE__ */ _createHasher(() => new _SHA384(), /* @__PURE__ */ oidNist(0x02)), SHA384_IV)));
/**
 * SHA2-512/256 "truncated" hash function, with improved resistance to length extension attacks.
 * See the paper on {@link https://eprint.iacr.org/2010/548.pdf | truncated SHA512}.
 * @param msg - message bytes to hash
 * @param opts - Reserved hash options.
 * @returns Digest bytes.
 * @example
 * Hash a message with SHA2-512/256.
 * ```ts
 * sha512_256(new Uint8Array([97, 98, 99]));
 * ```
 */
const sha512_256 = /* @__PURE__ */ (/* unused pure expression or super */ null && (sha512Wrap(
/* @__PURE__ */ _createHasher(() => new _SHA512_256(), /* @__PURE__ */ oidNist(0x06)), T256_IV)));
/**
 * SHA2-512/224 "truncated" hash function, with improved resistance to length extension attacks.
 * See the paper on {@link https://eprint.iacr.org/2010/548.pdf | truncated SHA512}.
 * @param msg - message bytes to hash
 * @param opts - Reserved hash options.
 * @returns Digest bytes.
 * @example
 * Hash a message with SHA2-512/224.
 * ```ts
 * sha512_224(new Uint8Array([97, 98, 99]));
 * ```
 */
const sha512_224 = /* @__PURE__ */ (/* unused pure expression or super */ null && (sha512Wrap(
/* @__PURE__ */ _createHasher(() => new _SHA512_224(), /* @__PURE__ */ oidNist(0x05)), T224_IV)));

;// CONCATENATED MODULE: ./build/language/phrasing.js
// Writes expressions in a spec's own words. What is written here parses back to the same meaning.

const RELATION_WORDS = {
    '=': '',
    '!=': 'not ',
    '<': 'less than ',
    '<=': 'at most ',
    '>': 'greater than ',
    '>=': 'at least ',
};
function nameText({ phrase, name }) {
    return phrase ?? name;
}
function conditionText(expression) {
    return textOf(expression, statedFact);
}
/** The words that follow `shall`. */
function responseText(expression) {
    return textOf(expression, demandedFact);
}
/** `the order is not shipped`. Undefined if the phrase has no `is` or `are`, or is negative already. */
function negatedPhrase(phrase) {
    const copula = /\s(?:is|are)(?=\s|$)/i.exec(phrase);
    if (!copula)
        return undefined;
    const end = copula.index + copula[0].length;
    return /^\s+not\b/i.test(phrase.slice(end)) ? undefined : `${phrase.slice(0, end)} not${phrase.slice(end)}`;
}
/** The name, where the expression compares one name with a number. */
function soleName(expression) {
    if (expression.kind !== 'compare')
        return undefined;
    const { left, right } = expression;
    const [term] = left.terms;
    return left.terms.length === 1 && term?.sign === 1 && left.constant === 0 && right.terms.length === 0
        ? term.of
        : undefined;
}
/** Where the expression is a lower and then an upper bound on one name, the range that it allows. */
function rangeIn(expression) {
    if (expression.kind !== 'and' || expression.operands.length !== 2)
        return undefined;
    const [lower, upper] = expression.operands;
    if (lower?.kind !== 'compare' || upper?.kind !== 'compare')
        return undefined;
    const [of, min, max] = [soleName(lower), lower.right.constant, upper.right.constant];
    const isRange = lower.relation === '>=' && upper.relation === '<=' && min <= max;
    return of && isRange && of === soleName(upper) ? { of, min, max } : undefined;
}
function textOf(expression, write) {
    switch (expression.kind) {
        case 'constant':
            return String(expression.value);
        case 'flag':
        case 'variant':
        case 'compare':
            return write(expression, true);
        case 'not': {
            const { operand } = expression;
            if (operand.kind === 'flag' || operand.kind === 'variant')
                return write(operand, false);
            return 'operands' in operand ? `not (${textOf(operand, write)})` : textOf(negate(operand), write);
        }
        case 'and':
        case 'or': {
            const range = write === statedFact ? rangeIn(expression) : undefined;
            if (range)
                return `${nameText(range.of)} is between ${range.min} and ${range.max}`;
            return expression.operands
                .map((operand) => {
                const text = textOf(operand, write);
                return 'operands' in operand && operand.kind !== expression.kind ? `(${text})` : text;
            })
                .join(` ${expression.kind} `);
        }
    }
}
function statedFact(fact, holds) {
    switch (fact.kind) {
        case 'flag': {
            const { role, outcome, inferredFrom } = fact.of;
            const isPlainStatement = inferredFrom && (role !== 'output' || inferredFrom.subject === '');
            const phrase = nameText(fact.of);
            if (holds)
                return phrase;
            if (isPlainStatement && outcome?.whenFalse !== undefined)
                return outcome.whenFalse;
            return negatedPhrase(phrase) ?? (/\sis\b/i.test(phrase) ? `not (${phrase})` : `not ${phrase}`);
        }
        case 'variant':
            return `${nameText(fact.of)} is ${holds ? '' : 'not '}${variantText(fact)}`;
        case 'compare': {
            const { left, relation, right } = fact;
            const of = left.terms[0]?.of;
            const quantity = of?.role === 'input' ? of.inferredFrom?.quantity : undefined;
            if (!quantity)
                return `${sumText(left)} is ${RELATION_WORDS[relation]}${sumText(right)}`;
            const { before, symbol, after, scale } = quantity;
            return `${before} ${RELATION_WORDS[relation]}${symbol}${right.constant / scale} ${after}`.trim();
        }
    }
}
function demandedFact(fact, holds) {
    const not = holds ? '' : 'not ';
    switch (fact.kind) {
        case 'flag':
            return fact.of.action === undefined ? statedFact(fact, holds) : not + fact.of.action;
        case 'variant':
            return fact.of.as === undefined ? statedFact(fact, holds) : not + filled(fact.of.as, '', variantText(fact));
        case 'compare': {
            const { left, relation, right } = fact;
            const [term] = left.terms;
            const pattern = left.terms.length === 1 && left.constant === 0 && term?.sign === 1 ? term.of.as : undefined;
            if (pattern === undefined)
                return statedFact(fact, holds);
            if (relation === '!=')
                return `not ${filled(pattern, '', sumText(right))}`;
            if (relation !== '=' && !pattern.includes('{op}'))
                return statedFact(fact, holds);
            return filled(pattern, RELATION_WORDS[relation], sumText(right));
        }
    }
}
function filled(pattern, op, value) {
    const inNumber = value === '1' ? pattern.replace(/(\{value\} \p{L}+[^\Wsiue])s\b/u, '$1') : pattern;
    return inNumber.replace(/\{op\} ?/, op).replace('{value}', () => value);
}
function variantText({ of: { type }, variant }) {
    return (type.kind === 'enum' ? type.enumeration.variants[variant] : undefined) ?? String(variant);
}
function sumText({ terms, constant }) {
    const parts = terms.map(({ sign, of }) => ({ isNegative: sign < 0, text: nameText(of) }));
    const number = { isNegative: constant < 0, text: String(Math.abs(constant)) };
    if (parts[0]?.isNegative && constant >= 0)
        parts.unshift(number);
    else if (constant !== 0 || parts.length === 0)
        parts.push(number);
    return parts
        .map(({ isNegative, text }, index) => (index === 0 ? (isNegative ? '-' : '') : isNegative ? ' - ' : ' + ') + text)
        .join('');
}

;// CONCATENATED MODULE: ./build/analysis/evidence/fingerprint.js
// Fingerprints are stored in users' files. A released version must give the same digits for ever, so each is defined on
// the words that people wrote, and on nothing that the parser makes of them. docs/evidence.md states version 1.




const FINGERPRINT_DIGITS = 12;
const CURRENT_VERSION = 'v1';
const CANONICAL_FORMS = { v1: canonicalFormV1 };
function isFingerprintVersion(version) {
    return Object.hasOwn(CANONICAL_FORMS, version);
}
/** Such as `v1:9f2c41d07a3b`. */
function fingerprintOf(statement, version = CURRENT_VERSION) {
    const digest = sha256(utf8ToBytes(CANONICAL_FORMS[version](statement)));
    return `${version}:${bytesToHex(digest).slice(0, FINGERPRINT_DIGITS)}`;
}
function canonicalFormV1(statement) {
    // An inferred name takes its range and wording from other sentences, which the person did not confirm.
    const declared = expression_namesOf([statement]).filter(({ inferredFrom }) => !inferredFrom);
    const lines = [wordsOf(statement.sentence), ...borrowedConditions(statement), ...declared.map(nameLine).sort()];
    return lines.map((line) => `${line}\n`).join('');
}
/** In a file with no declarations, a sentence can take conditions from a lead-in or from the sentence before it. */
function borrowedConditions(statement) {
    if (!('clauses' in statement) || !statement.inference || statement.inference.scenario)
        return [];
    const { clauses, layout } = statement;
    return clauses
        .slice(0, clauses.length - layout.clauses.length)
        .map(({ keyword, condition }) => wordsOf(`${keyword} ${conditionText(condition)}`));
}
function nameLine({ name, role, type, phrase = name, action = '', as = '' }) {
    return [role, typeText(type), ...[phrase, action, as].map(wordsOf)].join('\t');
}
function typeText(type) {
    switch (type.kind) {
        case 'bool':
            return 'bool';
        case 'int':
            return `int ${type.min} ${type.max}`;
        case 'enum':
            return `enum ${type.enumeration.variants.map(wordsOf).sort().join(' ')}`;
    }
}
/** Words and signs with one space between them. Going by way of upper case makes `ß` and `SS` the same. */
function wordsOf(text) {
    const folded = text
        .toUpperCase()
        .toLowerCase()
        .normalize('NFC')
        .replace(/[\u00ad\u200b-\u200d\u2060\ufeff]/g, '')
        .replace(/[‘’]/g, "'")
        .replace(/[“”„]/g, '"')
        .trimEnd()
        .replace(/\.$/, '');
    return (folded.match(/[\p{L}\p{M}\p{N}_]+|\S/gu) ?? []).join(' ');
}

;// CONCATENATED MODULE: ./build/analysis/evidence/notes.js
// What the notes under a statement say. The reader only splits them into keys and text.


const SOURCE_KINDS = [
    ...['standard', 'regulation', 'document', 'interview'],
    ...['ticket', 'code', 'assumption', 'model'],
];
function withKey(notes, wanted) {
    return notes.filter(({ key }) => key === wanted);
}
/** The text without the code span or emphasis that may surround all of it. */
function undressed(text) {
    const opening = /^(?:`+|[*_]{1,3})/.exec(text)?.[0];
    const inner = opening !== undefined && text.endsWith(opening) ? text.slice(opening.length, -opening.length) : '';
    return inner === '' || inner.includes(opening ?? '') ? text : inner.trim();
}
/** Splits `KIND, REST`. The kind is in lower case. */
function kindAndRest({ text }) {
    const [kind = '', ...rest] = text.split(',');
    return [undressed(kind.trim()).toLowerCase(), rest.join(',').trim()];
}
function sourceOf(note) {
    const [given, reference] = kindAndRest(note);
    const kind = SOURCE_KINDS.find((known) => known === given);
    if (!kind) {
        const form = `Write "source: KIND, REFERENCE", where KIND is one of ${SOURCE_KINDS.join(', ')}.`;
        return {
            fault: given === '' ? `The source has no kind. ${form}` : `${quoted(given)} is no kind of source. ${form}`,
        };
    }
    if (reference === '')
        return { fault: `The source does not say which ${kind}. Add a comma and a reference.` };
    return { kind, reference };
}
/** It is read from the end, since a name may hold commas. */
function confirmationOf({ text }) {
    const fields = text.split(',');
    const [date = '', fingerprint = ''] = fields.slice(-2).map((field) => undressed(field.trim()).toLowerCase());
    const who = fields.slice(0, -2).join(',').trim();
    const [, version, digits] = /^(v\d+):(.*)$/.exec(fingerprint) ?? [];
    if (who === '' || version === undefined)
        return { fault: 'A confirmation reads "confirmed: WHO, DATE, FINGERPRINT". Let "ears-review confirm" write it.' };
    if (!isDate(date))
        return { fault: `${quoted(date)} is not a date. Write it as YYYY-MM-DD.` };
    if (!isFingerprintVersion(version))
        return { fault: `The fingerprint has the unknown version ${quoted(version)}. A newer ears-review may know it.` };
    if (digits?.length !== FINGERPRINT_DIGITS || /[^\da-f]/.test(digits))
        return { fault: `The fingerprint ${quoted(fingerprint)} is damaged. Let "ears-review confirm" write it again.` };
    return { who, date, version, fingerprint };
}
function isDate(text) {
    const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
    // A day past the end of its month parses, as a day of the next.
    return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}
/** The checks, and the `fails when` notes that come before any. */
function checksOf(notes) {
    const checks = [];
    const orphans = [];
    for (const note of notes) {
        const current = checks.at(-1);
        if (note.key === 'verify')
            checks.push({ verify: note });
        else if (note.key === 'fails when' && current)
            current.failsWhen ??= note;
        else if (note.key === 'fails when')
            orphans.push(note);
    }
    return { checks, orphans };
}

;// CONCATENATED MODULE: ./build/analysis/evidence/directions.js
// A check proves something only if it can fail, so each `verify` has to say what its failure looks like.

const NOT_WRITTEN_YET = /^[`*_]*MISSING\s*(?:[—–:]|-+(?:\s|$))/;
const PLACEHOLDERS = new Set([
    ...['', 'tbd', 'tba', 'tbc', 't b d', 'todo', 'to do', 'fixme', 'wip', 'x', 'xx', 'xxx', 'n a', 'na', 'none', 'nil'],
    ...['null', 'nothing', 'never', 'unknown', 'not sure', 'pending', 'later', 'placeholder', 'not applicable'],
    ...['determined', 'defined', 'decided', 'confirmed', 'done', 'added', 'written'].map((word) => `to be ${word}`),
    ...['fill in', 'fill me in', 'fill this in'],
]);
/** "TODO: ask QA" is still a placeholder, where "TODO comments remain" is a way to fail. */
const PLACEHOLDER_WITH_REMARK = /^(?:tb[acd]|todo|fixme)\s*(?:[:(—–]|-\s)/i;
/** A statement made of these words alone names nothing that anyone could observe. */
const WORDS_OF_FAILURE = new Set(('fail fails failed failing failure failures error errors errored break breaks broke broken wrong bad incorrect ' +
    'problem problems issue issues unsuccessful not doesnt dont didnt isnt wont cannot').split(' '));
const FILLERS = new Set(('it its this that they there the a an any some something anything things when if or and to as in with out of ' +
    'is are was be does do did has have goes go get gets test tests check checks command verification run step ' +
    'work works working pass passes passing succeed succeeds successful occur occurs occurred happen happens ' +
    'expected properly correctly right ok').split(' '));
/** What is wrong with the checks among the notes, each with the note that shows it. */
function directionFaults(notes) {
    const { checks, orphans } = checksOf(notes);
    return [...orphans.map((note) => [note, { status: 'orphan' }]), ...checks.flatMap(faultsOf)];
}
function isUnwritten({ verify }) {
    return NOT_WRITTEN_YET.test(verify.text);
}
function faultsOf(check) {
    const { verify, failsWhen } = check;
    const command = undressed(verify.text);
    if (isUnwritten(check))
        return [];
    if (command === '')
        return [[verify, { status: 'malformed', fault: 'The "verify" note names no command.' }]];
    if (!failsWhen)
        return [[verify, { status: 'missing', command }]];
    const statement = undressed(failsWhen.text);
    const status = statusOf(statement);
    return status ? [[failsWhen, { status, command, statement }]] : [];
}
function statusOf(statement) {
    if (/^[\s`]*$/.test(statement))
        return 'empty';
    // A number or a sign of comparison counts as a word, since "$? != 0" says all that is needed.
    const words = statement
        .toLowerCase()
        .replace(/['’]/g, '')
        .match(/[\p{L}\p{N}]+|[=≠✗✘❌]/gu) ?? [];
    if (PLACEHOLDERS.has(words.join(' ')) || PLACEHOLDER_WITH_REMARK.test(statement))
        return 'placeholder';
    // Quoted words are output to look for, as in: there is "error".
    if (/["“`]/.test(statement.replace(/^["“](.*)["”]$/, '$1')))
        return undefined;
    const telling = words.filter((word) => !FILLERS.has(word));
    return telling.length > 0 && telling.every((word) => WORDS_OF_FAILURE.has(word)) ? 'vacuous' : undefined;
}

;// CONCATENATED MODULE: ./build/analysis/evidence/required.js
const REQUIRABLE_KEYS = ['why', 'source', 'confirmed', 'verify', 'fails when', 'intent'];
const ENTRY = /^(["']?)require\1[ \t]*:/i;
/** In YAML, a line belongs to the entry above if it is blank, indented, an item, a comment or a closing bracket. */
const CONTINUATION = /^(?:$|[\s#\]]|-(?:\s|$))/;
/**
 * The `require:` entry of a file's front matter. It holds a few known words, in any of YAML's ways to write a list, and
 * whatever else stands there is reported. So no lint has to load a YAML parser, or fails on another tool's entries.
 */
function requiredIn({ frontMatter }) {
    const lines = frontMatter?.text.split('\n') ?? [];
    const start = lines.findIndex((line) => ENTRY.test(line));
    if (!frontMatter || start < 0)
        return undefined;
    const end = lines.findIndex((line, index) => index > start && !CONTINUATION.test(line) && !ENTRY.test(line));
    const items = lines
        .slice(start, end < 0 ? undefined : end)
        .flatMap((line) => line
        .replace(ENTRY, '')
        .replace(/(?:^|\s)#.*/, '')
        .replace(/^\s*-(?:\s|$)/, '')
        .split(/[[\],]/))
        .map((item) => item.trim().replace(/^(["'])(.*)\1$/, '$2'))
        .filter((item) => item !== '');
    const line = frontMatter.place.line + start;
    return {
        place: { path: frontMatter.place.path, line, endLine: line },
        keys: REQUIRABLE_KEYS.filter((key) => items.some((item) => item.toLowerCase() === key)),
        unknown: items.filter((item) => !REQUIRABLE_KEYS.includes(item.toLowerCase())),
    };
}

;// CONCATENATED MODULE: ./build/analysis/evidence/audit.js





const BLOCKERS = new Set(['required', 'missing', 'empty', 'placeholder', 'malformed']);
/** Everything that has notes under it. */
function annotatedIn({ enumerations, declarations, assumptions, requirements, guarantees }) {
    const lists = [enumerations, declarations, assumptions, requirements, guarantees];
    return lists.flatMap((list) => list.filter(({ notes }) => notes.length > 0));
}
function signaturesOf(statement) {
    const fingerprints = new Map();
    return withKey(statement.notes, 'confirmed').flatMap((note) => {
        const confirmation = confirmationOf(note);
        if ('fault' in confirmation)
            return [];
        const { version, fingerprint } = confirmation;
        if (!fingerprints.has(version))
            fingerprints.set(version, fingerprintOf(statement, version));
        return { ...confirmation, note, isCurrent: fingerprint === fingerprints.get(version) };
    });
}
/** What is missing, malformed or out of date in the notes of one file. */
function auditOf(spec, file, checkpoint) {
    const isInFile = ({ place }) => place.path === file.path;
    const annotated = annotatedIn(spec).filter(isInFile);
    const { place, keys = [], unknown = [] } = requiredIn(file) ?? {};
    // People write "Source:" and "Verify:" under plain sentences without having heard of us, and that must not fail them.
    const canBlock = !spec.inferred || keys.length > 0 || annotated.some(({ notes }) => notes.some(isPlainlyOurs));
    const found = [];
    const add = (at, subject, fault) => {
        const severity = canBlock && BLOCKERS.has(fault.status) ? 'blocker' : 'warning';
        found.push({ kind: 'evidence', place: at, subject, severity, ...fault });
    };
    if (place && unknown[0] !== undefined) {
        const fault = `"require" lists ${quoted(unknown[0])}, which is none of ${REQUIRABLE_KEYS.join(', ')}.`;
        add(place, undefined, { status: 'malformed', fault });
    }
    for (const requirement of keys.length > 0 ? spec.requirements.filter(isInFile) : []) {
        for (const key of lackingIn(requirement, keys))
            add(requirement.place, requirement, { status: 'required', key });
    }
    for (const subject of annotated) {
        checkpoint();
        for (const [note, fault] of faultsIn(subject))
            add(note.place, subject, fault);
    }
    return found;
}
function isPlainlyOurs({ key, text }) {
    return key === 'fails when' || (key === 'confirmed' && /\bv\d+:/.test(text));
}
function lackingIn({ notes }, keys) {
    return keys.filter((key) => withKey(notes, key).every(({ text }) => text === ''));
}
function faultsIn(subject) {
    const malformed = subject.notes.flatMap((note) => {
        const read = note.key === 'source' ? sourceOf(note) : note.key === 'confirmed' ? confirmationOf(note) : undefined;
        if (read && 'fault' in read)
            return [[note, { status: 'malformed', fault: read.fault }]];
        if (note.key !== 'confirmed' || 'sentence' in subject)
            return [];
        const fault = 'A declaration cannot be confirmed. Confirm the requirements that use it.';
        return [[note, { status: 'malformed', fault }]];
    });
    const stale = ('sentence' in subject ? signaturesOf(subject) : [])
        .filter(({ isCurrent }) => !isCurrent)
        .map(({ note, who, date }) => [note, { status: 'stale', who, date }]);
    return [...malformed, ...stale, ...directionFaults(subject.notes)];
}

;// CONCATENATED MODULE: ./build/analysis/evidence/waivers.js




const WAIVABLE_KINDS = [
    ...['gap', 'misuse', 'wording', 'vacuous', 'duplicate', 'redundant', 'unused'],
    ...['evidence', 'guarantee', 'open', 'testability'],
];
/** Some waiver gives no reason. */
class waivers_BadWaivers extends Error {
    mistakes;
    constructor(notes) {
        super('A waiver needs a reason. Write it as "waive: KIND, REASON".');
        this.mistakes = notes.map(({ place: { path, line }, column }) => ({ path, line, column, message: this.message }));
    }
}
function waiversIn(spec) {
    return annotatedIn(spec).flatMap((subject) => withKey(subject.notes, 'waive').map((note) => {
        const [written, reason] = kindAndRest(note);
        const singular = written.replace(/s$/, '');
        const isKnown = singular === 'conflict' || WAIVABLE_KINDS.some((kind) => kind === singular);
        return { subject, note, waives: isKnown ? singular : written, reason };
    }));
}
function requireReasons(waivers) {
    const unexplained = waivers.filter(({ reason }) => !/[\p{L}\p{N}]/u.test(reason));
    if (unexplained.length > 0)
        throw new waivers_BadWaivers(unexplained.map(({ note }) => note));
}
/** Gives the waivers that cover an item. */
function coverOf(waivers) {
    const bySubject = new Map();
    for (const waiver of waivers)
        for (const subject of reachOf(waiver))
            append(bySubject, subject, waiver);
    return (item) => waivers_subjectsOf(item)
        .flatMap((subject) => bySubject.get(subject) ?? [])
        .filter(({ waives }) => waives === item.kind);
}
function isWaivable(item) {
    return WAIVABLE_KINDS.some((kind) => kind === item.kind);
}
/** A gap can be waived under a requirement that sets its output, since the declaration may be in someone else's file. */
function reachOf({ subject, waives }) {
    if ('sentence' in subject)
        return waives === 'gap' || waives === 'open' ? [...expression_namesIn(subject.response)] : [subject];
    return 'type' in subject && subject.type.kind === 'enum' ? [subject, subject.type.enumeration] : [subject];
}
/** What an item is about. */
function waivers_subjectsOf(item) {
    switch (item.kind) {
        case 'gap':
        case 'open':
            return [item.of];
        case 'unused':
            return ['of' in item ? item.of : item.enumeration];
        case 'duplicate':
            return [item.requirement, item.sameAs];
        case 'misuse':
        case 'vacuous':
        case 'redundant':
        case 'testability':
            return [item.requirement];
        case 'wording':
        case 'evidence':
            return item.subject ? [item.subject] : [];
        case 'guarantee':
            return [item.guarantee];
    }
}

;// CONCATENATED MODULE: ./build/language/errors.js
function errors_messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}

;// CONCATENATED MODULE: ./build/language/paths.js
// Paths with `/`. These are not taken from `node:path`, so that the reader also runs in a browser.
/** Without `.`, empty steps, or any `..` that undoes a folder. */
function paths_normalPath(path) {
    const isAbsolute = path.startsWith('/');
    const steps = [];
    for (const step of path.split('/')) {
        if (step === '' || step === '.')
            continue;
        if (step === '..' && (steps.length > 0 ? steps.at(-1) !== '..' : isAbsolute))
            steps.pop();
        else
            steps.push(step);
    }
    return isAbsolute ? `/${steps.join('/')}` : steps.join('/') || '.';
}
/** The path of `relative`, seen from the folder of `file`. */
function pathBeside(file, relative) {
    return paths_normalPath(file.slice(0, file.lastIndexOf('/') + 1) + relative);
}
function fileName(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}

;// CONCATENATED MODULE: ./build/language/limits.js
const MAX_BYTES = 8 * 1024 * 1024;
const MAX_REQUIREMENTS = 50_000;
/** Levels of parentheses, of lists and quotes, or of includes. */
const MAX_DEPTH = 64;
const MAX_PHRASE_WORDS = 200;
const MAX_MAGNITUDE = 1_000_000_000;
/** The checkpoint for work that has no time limit. */
const limits_NO_LIMIT = () => undefined;
/** The file cannot be read any further. Unlike other mistakes, this one is reported alone. */
class Refusal extends Error {
    line;
    column;
    constructor(message, line = 1, column = 1) {
        super(message);
        this.line = line;
        this.column = column;
    }
}
const TOO_MANY_REQUIREMENTS = 'This is past the limit of 50,000 requirements. Split the spec into several files.';

;// CONCATENATED MODULE: ./node_modules/devlop/lib/default.js
function deprecate(fn) {
  return fn
}

function equal() {}

function ok() {}

function unreachable() {}

;// CONCATENATED MODULE: ./node_modules/mdast-util-gfm-table/lib/index.js
/**
 * @import {Heading, InlineCode, Table, TableCell, TableRow} from 'mdast'
 * @import {Options as MarkdownTableOptions} from 'markdown-table'
 * @import {
 *   CompileContext,
 *   Extension as FromMarkdownExtension,
 *   Handle as FromMarkdownHandle,
 * } from 'mdast-util-from-markdown'
 * @import {
 *   Options as ToMarkdownExtension,
 *   Handle as ToMarkdownHandle,
 *   Info,
 *   Join,
 *   State
 * } from 'mdast-util-to-markdown'
 */

/**
 * @typedef Options
 *   Configuration.
 * @property {boolean | null | undefined} [tableCellPadding=true]
 *   Whether to add a space of padding between delimiters and cells (default:
 *   `true`).
 * @property {boolean | null | undefined} [tablePipeAlign=true]
 *   Whether to align the delimiters (default: `true`).
 * @property {MarkdownTableOptions['stringLength'] | null | undefined} [stringLength]
 *   Function to detect the length of table cell content, used when aligning
 *   the delimiters between cells (optional).
 */







/**
 * Create an extension for `mdast-util-from-markdown` to enable GFM tables in
 * markdown.
 *
 * @returns {FromMarkdownExtension}
 *   Extension for `mdast-util-from-markdown` to enable GFM tables.
 */
function gfmTableFromMarkdown() {
  return {
    enter: {
      table: enterTable,
      tableData: enterCell,
      tableHeader: enterCell,
      tableRow: enterRow
    },
    exit: {
      codeText: exitCodeText,
      table: exitTable,
      tableData: exit,
      tableHeader: exit,
      tableRow: exit
    }
  }
}

/**
 * Enter a table.
 *
 * @this {CompileContext}
 * @type {FromMarkdownHandle}
 */
function enterTable(token) {
  const align = token._align
  ok(align, 'expected `_align` on table')
  // Trailing `position: undefined` keeps the table hidden class stable;
  // mdast-util-from-markdown's enter() patches the field to a real value
  // but the property already exists, so no shape transition fires.
  this.enter(
    {
      type: 'table',
      align: align.map(function (d) {
        return d === 'none' ? null : d
      }),
      children: [],
      position: undefined
    },
    token
  )
  this.data.inTable = true
}

/**
 * Exit a table.
 *
 * @this {CompileContext}
 * @type {FromMarkdownHandle}
 */
function exitTable(token) {
  this.exit(token)
  this.data.inTable = undefined
}

/**
 * Enter a row.
 *
 * @this {CompileContext}
 * @type {FromMarkdownHandle}
 */
function enterRow(token) {
  // See enterTable above for the rationale on the trailing position field.
  this.enter({type: 'tableRow', children: [], position: undefined}, token)
}

/**
 * Exit a row or cell.
 *
 * @this {CompileContext}
 * @type {FromMarkdownHandle}
 */
function exit(token) {
  this.exit(token)
}

/**
 * Enter a cell.
 *
 * @this {CompileContext}
 * @type {FromMarkdownHandle}
 */
function enterCell(token) {
  // See enterTable above for the rationale on the trailing position field.
  this.enter({type: 'tableCell', children: [], position: undefined}, token)
}

/**
 * Exit code (text).
 *
 * Overwrites the default code text data handler to unescape escaped pipes
 * when they are in tables.
 *
 * @this {CompileContext}
 * @type {FromMarkdownHandle}
 */
function exitCodeText(token) {
  let value = this.resume()

  if (this.data.inTable) {
    value = value.replace(/\\([\\|])/g, replace)
  }

  const node = this.stack[this.stack.length - 1]
  ok(node.type === 'inlineCode')
  node.value = value
  this.exit(token)
}

/**
 * Unescape an escaped pipe.
 *
 * @param {string} $0
 *   Whole match.
 * @param {string} $1
 *   Escaped character.
 * @returns {string}
 *   Replacement.
 */
function replace($0, $1) {
  // Pipes work, backslashes don’t (but can’t escape pipes).
  return $1 === '|' ? $1 : $0
}

/**
 * Create an extension for `mdast-util-to-markdown` to enable GFM tables in
 * markdown.
 *
 * @param {Options | null | undefined} [options]
 *   Configuration.
 * @returns {ToMarkdownExtension}
 *   Extension for `mdast-util-to-markdown` to enable GFM tables.
 */
function gfmTableToMarkdown(options) {
  const settings = options || {}
  const {
    tableCellPadding: padding,
    tablePipeAlign: alignDelimiters,
    stringLength
  } = settings
  const around = padding ? ' ' : '|'

  return {
    handlers: {
      inlineCode: inlineCodeWithTable,
      table: handleTable,
      tableCell: handleTableCell,
      tableRow: handleTableRow
    },
    join: [joinTable],
    unsafe: [
      {character: '\r', inConstruct: 'tableCell'},
      {character: '\n', inConstruct: 'tableCell'},
      // A pipe, when followed by a tab or space (padding), or a dash or colon
      // (unpadded delimiter row), could result in a table.
      {atBreak: true, character: '|', after: '[\t :-]'},
      // A pipe in a cell must be encoded.
      {character: '|', inConstruct: 'tableCell'},
      // A colon must be followed by a dash, in which case it could start a
      // delimiter row.
      {atBreak: true, character: ':', after: '-'},
      // A delimiter row can also start with a dash, when followed by more
      // dashes, a colon, or a pipe.
      // This is a stricter version than the built in check for lists, thematic
      // breaks, and setex heading underlines though:
      // <https://github.com/syntax-tree/mdast-util-to-markdown/blob/51a2038/lib/unsafe.js#L57>
      {atBreak: true, character: '-', after: '[:|-]'}
    ]
  }

  /**
   * Serialize a table.
   *
   * @type {ToMarkdownHandle}
   * @param {Table} node
   *   Table.
   */
  function handleTable(node, _, state, info) {
    const matrix = handleTableAsData(node, state, info)
    const head = matrix[0]

    if (head) {
      let columns = node.align ? node.align.length : 0
      let index = -1

      if (!columns) {
        while (++index < matrix.length) {
          if (matrix[index].length > columns) columns = matrix[index].length
        }
      }

      while (head.length < columns) head.push('')
    }

    return serializeData(matrix, node.align)
  }

  /**
   * This function isn’t really used normally, because we handle rows at the
   * table level.
   * But, if someone passes in a table row, this ensures we make somewhat sense.
   *
   * @type {ToMarkdownHandle}
   * @param {TableRow} node
   *   Row.
   */
  function handleTableRow(node, _, state, info) {
    const row = handleTableRowAsData(node, state, info)
    const value = serializeData([row])
    // `markdown-table` will always add an align row
    return value.slice(0, value.indexOf('\n'))
  }

  /**
   * Serialize a cell.
   *
   * @type {ToMarkdownHandle}
   * @param {TableCell} node
   *   Cell.
   */
  function handleTableCell(node, _, state, info) {
    const exit = state.enter('tableCell')
    const subexit = state.enter('phrasing')
    const value = state.containerPhrasing(node, {
      ...info,
      before: around,
      after: around
    })
    subexit()
    exit()
    return value
  }

  /**
   * Serialize serialized cells as a table.
   *
   * @param {Array<Array<string>>} matrix
   *   Serialized cells.
   * @param {Array<string | null | undefined> | null | undefined} [align]
   *   Alignment.
   * @returns {string}
   *   Result.
   */
  function serializeData(matrix, align) {
    return markdownTable(matrix, {
      align,
      alignDelimiters,
      fillRows: false,
      padding,
      stringLength
    })
  }

  /**
   * Serialize the cells of a table.
   *
   * @param {Table} node
   *   Table.
   * @param {State} state
   *   State.
   * @param {Info} info
   *   Info.
   * @returns {Array<Array<string>>}
   *   Serialized cells.
   */
  function handleTableAsData(node, state, info) {
    const {children} = node
    let index = -1
    /** @type {Array<Array<string>>} */
    const result = []
    const subexit = state.enter('table')

    while (++index < children.length) {
      result[index] = handleTableRowAsData(children[index], state, info)
    }

    subexit()

    return result
  }

  /**
   * Serialize the cells of a row.
   *
   * @param {TableRow} node
   *   Row.
   * @param {State} state
   *   State.
   * @param {Info} info
   *   Info.
   * @returns {Array<string>}
   *   Serialized cells.
   */
  function handleTableRowAsData(node, state, info) {
    const {children} = node
    let index = -1
    /** @type {Array<string>} */
    const result = []
    const subexit = state.enter('tableRow')

    while (++index < children.length) {
      // Note: the positional info as used here is incorrect.
      // Making it correct would be impossible due to aligning cells?
      // And it would need copy/pasting `markdown-table` into this project.
      result[index] = handleTableCell(children[index], node, state, info)
    }

    subexit()

    return result
  }

  /**
   * Serialize inline code, escaping pipes in tables.
   *
   * @type {ToMarkdownHandle}
   * @param {InlineCode} node
   *   Inline code.
   */
  function inlineCodeWithTable(node, parent, state) {
    const value = defaultHandlers.inlineCode(node, parent, state)

    if (!state.stack.includes('tableCell')) return value

    // In a cell, the backslash before a pipe is dropped, also in code.
    // GitHub keeps a pipe in the cell when any backslash precedes it,
    // but micromark only when an odd number do,
    // as it sees `\\` as an escaped backslash
    // (see <https://github.com/github/cmark-gfm/issues/277>).
    /** @type {Array<string>} */
    const result = []
    let start = 0
    let index = value.indexOf('|')

    while (index !== -1) {
      let before = index

      while (before > start && value.charCodeAt(before - 1) === 92 /* `\` */) {
        before--
      }

      result.push(value.slice(start, index))
      if ((index - before) % 2 === 0) result.push('\\')
      start = index
      index = value.indexOf('|', index + 1)
    }

    result.push(value.slice(start))

    return result.join('')
  }
}

/**
 * Join a table and the flow after it.
 *
 * In a tight list item there are no blank lines between flow,
 * but text right after a table would be read as rows of it.
 *
 * @type {Join}
 */
function joinTable(left, right, parent, state) {
  if (
    left.type === 'table' &&
    parent.type === 'listItem' &&
    parent.spread === false &&
    (right.type === 'definition' ||
      (right.type === 'heading' && formatHeadingAsSetext(right, state)) ||
      right.type === 'paragraph' ||
      right.type === 'table')
  ) {
    return 1
  }
}

/**
 * Check whether a heading is serialized as a setext heading,
 * like `mdast-util-to-markdown` does.
 *
 * @param {Heading} node
 *   Heading.
 * @param {State} state
 *   Info passed around.
 * @returns {boolean}
 *   Whether the heading is serialized as a setext heading.
 */
function formatHeadingAsSetext(node, state) {
  let literalWithBreak = false

  visit(node, function (node) {
    if (
      node.type === 'break' ||
      ('value' in node && /\r?\n|\r/.test(node.value))
    ) {
      literalWithBreak = true
      return EXIT
    }
  })

  return Boolean(
    (!node.depth || node.depth < 3) &&
    toString(node) &&
    (state.options.setext || literalWithBreak)
  )
}

;// CONCATENATED MODULE: ./node_modules/micromark-util-character/index.js
/**
 * @import {Code} from 'micromark-util-types'
 */

/**
 * Check whether the character code represents an ASCII alpha (`a` through `z`,
 * case insensitive).
 *
 * An **ASCII alpha** is an ASCII upper alpha or ASCII lower alpha.
 *
 * An **ASCII upper alpha** is a character in the inclusive range U+0041 (`A`)
 * to U+005A (`Z`).
 *
 * An **ASCII lower alpha** is a character in the inclusive range U+0061 (`a`)
 * to U+007A (`z`).
 *
 * @param code
 *   Code.
 * @returns {boolean}
 *   Whether it matches.
 */
const asciiAlpha = regexCheck(/[A-Za-z]/);

/**
 * Check whether the character code represents an ASCII alphanumeric (`a`
 * through `z`, case insensitive, or `0` through `9`).
 *
 * An **ASCII alphanumeric** is an ASCII digit (see `asciiDigit`) or ASCII alpha
 * (see `asciiAlpha`).
 *
 * @param code
 *   Code.
 * @returns {boolean}
 *   Whether it matches.
 */
const asciiAlphanumeric = regexCheck(/[\dA-Za-z]/);

/**
 * Check whether the character code represents an ASCII atext.
 *
 * atext is an ASCII alphanumeric (see `asciiAlphanumeric`), or a character in
 * the inclusive ranges U+0023 NUMBER SIGN (`#`) to U+0027 APOSTROPHE (`'`),
 * U+002A ASTERISK (`*`), U+002B PLUS SIGN (`+`), U+002D DASH (`-`), U+002F
 * SLASH (`/`), U+003D EQUALS TO (`=`), U+003F QUESTION MARK (`?`), U+005E
 * CARET (`^`) to U+0060 GRAVE ACCENT (`` ` ``), or U+007B LEFT CURLY BRACE
 * (`{`) to U+007E TILDE (`~`).
 *
 * See:
 * **\[RFC5322]**:
 * [Internet Message Format](https://tools.ietf.org/html/rfc5322).
 * P. Resnick.
 * IETF.
 *
 * @param code
 *   Code.
 * @returns {boolean}
 *   Whether it matches.
 */
const asciiAtext = regexCheck(/[#-'*+\--9=?A-Z^-~]/);

/**
 * Check whether a character code is an ASCII control character.
 *
 * An **ASCII control** is a character in the inclusive range U+0000 NULL (NUL)
 * to U+001F (US), or U+007F (DEL).
 *
 * @param {Code} code
 *   Code.
 * @returns {boolean}
 *   Whether it matches.
 */
function asciiControl(code) {
  return (
    // Special whitespace codes (which have negative values), C0 and Control
    // character DEL
    code !== null && (code < 32 || code === 127)
  );
}

/**
 * Check whether the character code represents an ASCII digit (`0` through `9`).
 *
 * An **ASCII digit** is a character in the inclusive range U+0030 (`0`) to
 * U+0039 (`9`).
 *
 * @param code
 *   Code.
 * @returns {boolean}
 *   Whether it matches.
 */
const asciiDigit = regexCheck(/\d/);

/**
 * Check whether the character code represents an ASCII hex digit (`a` through
 * `f`, case insensitive, or `0` through `9`).
 *
 * An **ASCII hex digit** is an ASCII digit (see `asciiDigit`), ASCII upper hex
 * digit, or an ASCII lower hex digit.
 *
 * An **ASCII upper hex digit** is a character in the inclusive range U+0041
 * (`A`) to U+0046 (`F`).
 *
 * An **ASCII lower hex digit** is a character in the inclusive range U+0061
 * (`a`) to U+0066 (`f`).
 *
 * @param code
 *   Code.
 * @returns {boolean}
 *   Whether it matches.
 */
const asciiHexDigit = regexCheck(/[\dA-Fa-f]/);

/**
 * Check whether the character code represents ASCII punctuation.
 *
 * An **ASCII punctuation** is a character in the inclusive ranges U+0021
 * EXCLAMATION MARK (`!`) to U+002F SLASH (`/`), U+003A COLON (`:`) to U+0040 AT
 * SIGN (`@`), U+005B LEFT SQUARE BRACKET (`[`) to U+0060 GRAVE ACCENT
 * (`` ` ``), or U+007B LEFT CURLY BRACE (`{`) to U+007E TILDE (`~`).
 *
 * @param code
 *   Code.
 * @returns {boolean}
 *   Whether it matches.
 */
const asciiPunctuation = regexCheck(/[!-/:-@[-`{-~]/);

/**
 * Check whether a character code is a markdown line ending.
 *
 * A **markdown line ending** is the virtual characters M-0003 CARRIAGE RETURN
 * LINE FEED (CRLF), M-0004 LINE FEED (LF) and M-0005 CARRIAGE RETURN (CR).
 *
 * In micromark, the actual character U+000A LINE FEED (LF) and U+000D CARRIAGE
 * RETURN (CR) are replaced by these virtual characters depending on whether
 * they occurred together.
 *
 * @param {Code} code
 *   Code.
 * @returns {boolean}
 *   Whether it matches.
 */
function markdownLineEnding(code) {
  return code !== null && code < -2;
}

/**
 * Check whether a character code is a markdown line ending (see
 * `markdownLineEnding`) or markdown space (see `markdownSpace`).
 *
 * @param {Code} code
 *   Code.
 * @returns {boolean}
 *   Whether it matches.
 */
function markdownLineEndingOrSpace(code) {
  return code !== null && (code < 0 || code === 32);
}

/**
 * Check whether a character code is a markdown space.
 *
 * A **markdown space** is the concrete character U+0020 SPACE (SP) and the
 * virtual characters M-0001 VIRTUAL SPACE (VS) and M-0002 HORIZONTAL TAB (HT).
 *
 * In micromark, the actual character U+0009 CHARACTER TABULATION (HT) is
 * replaced by one M-0002 HORIZONTAL TAB (HT) and between 0 and 3 M-0001 VIRTUAL
 * SPACE (VS) characters, depending on the column at which the tab occurred.
 *
 * @param {Code} code
 *   Code.
 * @returns {boolean}
 *   Whether it matches.
 */
function markdownSpace(code) {
  return code === -2 || code === -1 || code === 32;
}

// Size note: removing ASCII from the regex and using `asciiPunctuation` here
// In fact adds to the bundle size.
/**
 * Check whether the character code represents Unicode punctuation.
 *
 * A **Unicode punctuation** is a character in the Unicode `Pc` (Punctuation,
 * Connector), `Pd` (Punctuation, Dash), `Pe` (Punctuation, Close), `Pf`
 * (Punctuation, Final quote), `Pi` (Punctuation, Initial quote), `Po`
 * (Punctuation, Other), or `Ps` (Punctuation, Open) categories, or an ASCII
 * punctuation (see `asciiPunctuation`).
 *
 * See:
 * **\[UNICODE]**:
 * [The Unicode Standard](https://www.unicode.org/versions/).
 * Unicode Consortium.
 *
 * @param code
 *   Code.
 * @returns
 *   Whether it matches.
 */
const unicodePunctuation = regexCheck(/\p{P}|\p{S}/u);

/**
 * Check whether the character code represents Unicode whitespace.
 *
 * Note that this does handle micromark specific markdown whitespace characters.
 * See `markdownLineEndingOrSpace` to check that.
 *
 * A **Unicode whitespace** is a character in the Unicode `Zs` (Separator,
 * Space) category, or U+0009 CHARACTER TABULATION (HT), U+000A LINE FEED (LF),
 * U+000C (FF), or U+000D CARRIAGE RETURN (CR) (**\[UNICODE]**).
 *
 * See:
 * **\[UNICODE]**:
 * [The Unicode Standard](https://www.unicode.org/versions/).
 * Unicode Consortium.
 *
 * @param code
 *   Code.
 * @returns
 *   Whether it matches.
 */
const unicodeWhitespace = regexCheck(/\s/);

/**
 * Create a code check from a regex.
 *
 * @param {RegExp} regex
 *   Expression.
 * @returns {(code: Code) => boolean}
 *   Check.
 */
function regexCheck(regex) {
  return check;

  /**
   * Check whether a code matches the bound regex.
   *
   * @param {Code} code
   *   Character code.
   * @returns {boolean}
   *   Whether the character code matches the bound regex.
   */
  function check(code) {
    return code !== null && code > -1 && regex.test(String.fromCharCode(code));
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-factory-space/index.js
/**
 * @import {Effects, State, TokenType} from 'micromark-util-types'
 */



// To do: implement `spaceOrTabWithOptions` (`connect`, `content`).

/**
 * Parse spaces and tabs.
 *
 * There is no `nok` parameter:
 *
 * *   spaces in markdown are often optional, in which case this factory can be
 *     used and `ok` will be switched to whether spaces were found or not
 * *   one line ending or space can be detected with `markdownSpace(code)` right
 *     before using `factorySpace`
 *
 * ###### Examples
 *
 * Where `␉` represents a tab (plus how much it expands) and `␠` represents a
 * single space.
 *
 * ```markdown
 * ␉
 * ␠␠␠␠
 * ␉␠
 * ```
 *
 * @param {Effects} effects
 *   Context.
 * @param {State} ok
 *   State switched to when successful.
 * @param {TokenType} type
 *   Type of the whole whitespace.
 * @param {number | undefined} [max=Infinity]
 *   Max (exclusive).
 * @returns {State}
 *   Start state.
 */
function factorySpace(effects, ok, type, max) {
  const limit = max ? max - 1 : Infinity;
  let size = 0;
  return start;

  /** @type {State} */
  function start(code) {
    if (markdownSpace(code)) {
      effects.enter(type);
      return prefix(code);
    }
    return ok(code);
  }

  /** @type {State} */
  function prefix(code) {
    if (markdownSpace(code) && size++ < limit) {
      effects.consume(code);
      return prefix;
    }
    effects.exit(type);
    return ok(code);
  }
}

/**
 * Parse spaces and tabs, with a required minimum and maximum, matching
 * `markdown-rs`’s `space_or_tab_min_max`.
 *
 * Unlike `factorySpace`, this can fail: `nok` is used when fewer than
 * `min` spaces or tabs are found.
 *
 * @param {Effects} effects
 *   Context.
 * @param {State} ok
 *   State switched to when successful.
 * @param {State} nok
 *   State switched to when unsuccessful.
 * @param {TokenType} type
 *   Type of the whole whitespace.
 * @param {number} min
 *   Minimum allowed characters (inclusive).
 * @param {number} max
 *   Maximum allowed characters (inclusive).
 * @returns {State}
 *   Start state.
 */
function factorySpaceMinMax(effects, ok, nok, type, min, max) {
  let size = 0;
  return start;

  /** @type {State} */
  function start(code) {
    if (max > 0 && markdownSpace(code)) {
      effects.enter(type);
      return prefix(code);
    }
    return after(code);
  }

  /** @type {State} */
  function prefix(code) {
    if (markdownSpace(code) && size < max) {
      effects.consume(code);
      size++;
      return prefix;
    }
    effects.exit(type);
    return after(code);
  }

  /** @type {State} */
  function after(code) {
    return size >= min ? ok(code) : nok(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-extension-gfm-table/lib/edit-map.js
/**
 * @import {Event} from 'micromark-util-types'
 */

// Port of `edit_map.rs` from `markdown-rs`.
// This should move to `markdown-js` later.

// Deal with several changes in events, batching them together.
//
// Preferably, changes should be kept to a minimum.
// Sometimes, it’s needed to change the list of events, because parsing can be
// messy, and it helps to expose a cleaner interface of events to the compiler
// and other users.
// It can also help to merge many adjacent similar events.
// And, in other cases, it’s needed to parse subcontent: pass some events
// through another tokenizer and inject the result.

/**
 * @typedef {[number, number, Array<Event>]} Change
 * @typedef {[number, number, number]} Jump
 */

/**
 * Tracks a bunch of edits.
 */
class EditMap {
  /**
   * Create a new edit map.
   */
  constructor() {
    /**
     * Record of changes.
     *
     * @type {Array<Change>}
     */
    this.map = [];

    /**
     * Changes by index, so `add` does not scan `map` (quadratic on
     * table-heavy documents).
     *
     * @type {Map<number, Change>}
     */
    this.index = new Map();
  }

  /**
   * Create an edit: a remove and/or add at a certain place.
   *
   * @param {number} index
   *   Index at which to apply the edit.
   * @param {number} remove
   *   Count of items to remove at the index.
   * @param {Array<Event>} add
   *   Items to add at the index.
   * @returns {undefined}
   *   Nothing.
   */
  add(index, remove, add) {
    addImplementation(this, index, remove, add);
  }

  // To do: add this when moving to `micromark`.
  // /**
  //  * Create an edit: but insert `add` before existing additions.
  //  *
  //  * @param {number} index
  //  * @param {number} remove
  //  * @param {Array<Event>} add
  //  * @returns {undefined}
  //  */
  // addBefore(index, remove, add) {
  //   addImplementation(this, index, remove, add, true)
  // }

  /**
   * Done, change the events.
   *
   * @param {Array<Event>} events
   *   List of events to apply the edits to.
   * @returns {undefined}
   *   Nothing.
   */
  consume(events) {
    this.map.sort(function (a, b) {
      return a[0] - b[0];
    });

    /* c8 ignore next 3 -- `resolve` is never called without tables, so without edits. */
    if (this.map.length === 0) {
      return;
    }

    // To do: if links are added in events, like they are in `markdown-rs`,
    // this is needed.
    // // Calculate jumps: where items in the current list move to.
    // /** @type {Array<Jump>} */
    // const jumps = []
    // let index = 0
    // let addAcc = 0
    // let removeAcc = 0
    // while (index < this.map.length) {
    //   const [at, remove, add] = this.map[index]
    //   removeAcc += remove
    //   addAcc += add.length
    //   jumps.push([at, removeAcc, addAcc])
    //   index += 1
    // }
    //
    // . shiftLinks(events, jumps)

    let index = this.map.length;
    /** @type {Array<Array<Event>>} */
    const vecs = [];
    while (index > 0) {
      index -= 1;
      vecs.push(events.slice(this.map[index][0] + this.map[index][1]), this.map[index][2]);

      // Truncate rest.
      events.length = this.map[index][0];
    }
    vecs.push(events.slice());
    events.length = 0;
    let slice = vecs.pop();
    while (slice) {
      for (const element of slice) {
        events.push(element);
      }
      slice = vecs.pop();
    }

    // Truncate everything.
    this.map.length = 0;
    this.index.clear();
  }
}

/**
 * Create an edit.
 *
 * @param {EditMap} editMap
 *   Edit map to apply to.
 * @param {number} at
 *   Index at which to apply the edit.
 * @param {number} remove
 *   Count of items to remove at the index.
 * @param {Array<Event>} add
 *   Items to add at the index.
 * @returns {undefined}
 *   Nothing.
 */
function addImplementation(editMap, at, remove, add) {
  /* c8 ignore next 3 -- `resolve` is never called without tables, so without edits. */
  if (remove === 0 && add.length === 0) {
    return;
  }
  const existing = editMap.index.get(at);
  if (existing) {
    existing[1] += remove;

    // To do: before not used by tables, use when moving to micromark.
    // if (before) {
    //   add.push(...existing[2])
    //   existing[2] = add
    // } else {
    existing[2].push(...add);
    // }

    return;
  }

  /** @type {Change} */
  const change = [at, remove, add];
  editMap.map.push(change);
  editMap.index.set(at, change);
}

// /**
//  * Shift `previous` and `next` links according to `jumps`.
//  *
//  * This fixes links in case there are events removed or added between them.
//  *
//  * @param {Array<Event>} events
//  * @param {Array<Jump>} jumps
//  */
// function shiftLinks(events, jumps) {
//   let jumpIndex = 0
//   let index = 0
//   let add = 0
//   let rm = 0

//   while (index < events.length) {
//     const rmCurr = rm

//     while (jumpIndex < jumps.length && jumps[jumpIndex][0] <= index) {
//       add = jumps[jumpIndex][2]
//       rm = jumps[jumpIndex][1]
//       jumpIndex += 1
//     }

//     // Ignore items that will be removed.
//     if (rm > rmCurr) {
//       index += rm - rmCurr
//     } else {
//       // ?
//       // if let Some(link) = &events[index].link {
//       //     if let Some(next) = link.next {
//       //         events[next].link.as_mut().unwrap().previous = Some(index + add - rm);
//       //         while jumpIndex < jumps.len() && jumps[jumpIndex].0 <= next {
//       //             add = jumps[jumpIndex].2;
//       //             rm = jumps[jumpIndex].1;
//       //             jumpIndex += 1;
//       //         }
//       //         events[index].link.as_mut().unwrap().next = Some(next + add - rm);
//       //         index = next;
//       //         continue;
//       //     }
//       // }
//       index += 1
//     }
//   }
// }
;// CONCATENATED MODULE: ./node_modules/micromark-extension-gfm-table/lib/infer.js
/**
 * @import {Event} from 'micromark-util-types'
 */

/**
 * @typedef {'center' | 'left' | 'none' | 'right'} Align
 */

/**
 * Figure out the alignment of a GFM table.
 *
 * @param {Readonly<Array<Event>>} events
 *   List of events.
 * @param {number} index
 *   Table enter event.
 * @returns {Array<Align>}
 *   List of aligns.
 */
function gfmTableAlign(events, index) {
  let inDelimiterRow = false;
  /** @type {Array<Align>} */
  const align = [];
  while (index < events.length) {
    const event = events[index];
    if (inDelimiterRow) {
      if (event[0] === 'enter') {
        // Start of alignment value: set a new column.
        // To do: `markdown-rs` uses `tableDelimiterCellValue`.
        if (event[1].type === 'tableContent') {
          align.push(events[index + 1][1].type === 'tableDelimiterMarker' ? 'left' : 'none');
        }
      }
      // Exits:
      // End of alignment value: change the column.
      // To do: `markdown-rs` uses `tableDelimiterCellValue`.
      else if (event[1].type === 'tableContent') {
        if (events[index - 1][1].type === 'tableDelimiterMarker') {
          const alignIndex = align.length - 1;
          align[alignIndex] = align[alignIndex] === 'left' ? 'center' : 'right';
        }
      }
      // Done!
      else if (event[1].type === 'tableDelimiterRow') {
        break;
      }
    } else if (event[0] === 'enter' && event[1].type === 'tableDelimiterRow') {
      inDelimiterRow = true;
    }
    index += 1;
  }
  return align;
}
;// CONCATENATED MODULE: ./node_modules/micromark-extension-gfm-table/lib/syntax.js
/**
 * @import {Event, Extension, Point, Resolver, State, Token, TokenizeContext, Tokenizer} from 'micromark-util-types'
 */

/**
 * @typedef {[number, number, number, number]} Range
 *   Cell info.
 *
 * @typedef {0 | 1 | 2 | 3} RowKind
 *   Where we are: `1` for head row, `2` for delimiter row, `3` for body row.
 */






/**
 * Create an HTML extension for `micromark` to support GitHub tables syntax.
 *
 * @returns {Extension}
 *   Extension for `micromark` that can be passed in `extensions` to enable GFM
 *   table syntax.
 */
function gfmTable() {
  return {
    flow: {
      null: {
        name: 'table',
        tokenize: tokenizeTable,
        resolveAll: resolveTable
      }
    }
  };
}

/**
 * Tokenizer for GFM tables.
 *
 * @this {TokenizeContext}
 * @type {Tokenizer}
 */
function tokenizeTable(effects, ok, nok) {
  const self = this;
  let size = 0;
  let sizeB = 0;
  /** @type {boolean | undefined} */
  let seen;
  return start;

  /**
   * Start of a GFM table.
   *
   * If there is a valid table row or table head before, then we try to parse
   * another row.
   * Otherwise, we try to parse a head.
   *
   * ```markdown
   * > | | a |
   *     ^
   *   | | - |
   * > | | b |
   *     ^
   * ```
   * @type {State}
   */
  function start(code) {
    let index = self.events.length - 1;
    while (index > -1) {
      const {
        type
      } = self.events[index][1];
      if (type === "lineEnding" ||
      // Note: markdown-rs uses `whitespace` instead of `linePrefix`
      type === "linePrefix") {
        index--;
      } else {
        break;
      }
    }
    const tail = index > -1 ? self.events[index][1].type : null;
    const next = tail === 'tableHead' || tail === 'tableRow' ? bodyRowStart : headRowBefore;

    // Don’t allow lazy body rows.
    if (next === bodyRowStart && self.parser.lazy[self.now().line]) {
      return nok(code);
    }
    return next(code);
  }

  /**
   * Before table head row.
   *
   * ```markdown
   * > | | a |
   *     ^
   *   | | - |
   *   | | b |
   * ```
   *
   * @type {State}
   */
  function headRowBefore(code) {
    effects.enter('tableHead');
    effects.enter('tableRow');
    return headRowStart(code);
  }

  /**
   * Before table head row, after whitespace.
   *
   * ```markdown
   * > | | a |
   *     ^
   *   | | - |
   *   | | b |
   * ```
   *
   * @type {State}
   */
  function headRowStart(code) {
    if (code === 124) {
      return headRowBreak(code);
    }

    // To do: micromark-js should let us parse our own whitespace in extensions,
    // like `markdown-rs`:
    //
    // ```js
    // // 4+ spaces.
    // if (markdownSpace(code)) {
    //   return nok(code)
    // }
    // ```

    seen = true;
    // Count the first character, that isn’t a pipe, double.
    sizeB += 1;
    return headRowBreak(code);
  }

  /**
   * At break in table head row.
   *
   * ```markdown
   * > | | a |
   *     ^
   *       ^
   *         ^
   *   | | - |
   *   | | b |
   * ```
   *
   * @type {State}
   */
  function headRowBreak(code) {
    if (code === null) {
      // Note: in `markdown-rs`, we need to reset, in `micromark-js` we don‘t.
      return nok(code);
    }
    if (markdownLineEnding(code)) {
      // If anything other than one pipe (ignoring whitespace) was used, it’s fine.
      if (sizeB > 1) {
        sizeB = 0;
        // To do: check if this works.
        // Feel free to interrupt:
        self.interrupt = true;
        effects.exit('tableRow');
        effects.enter("lineEnding");
        effects.consume(code);
        effects.exit("lineEnding");
        return headDelimiterStart;
      }

      // Note: in `markdown-rs`, we need to reset, in `micromark-js` we don‘t.
      return nok(code);
    }
    if (markdownSpace(code)) {
      // To do: check if this is fine.
      // effects.attempt(State::Next(StateName::GfmTableHeadRowBreak), State::Nok)
      // State::Retry(space_or_tab(tokenizer))
      return factorySpace(effects, headRowBreak, "whitespace")(code);
    }
    sizeB += 1;
    if (seen) {
      seen = false;
      // Header cell count.
      size += 1;
    }
    if (code === 124) {
      effects.enter('tableCellDivider');
      effects.consume(code);
      effects.exit('tableCellDivider');
      // Whether a delimiter was seen.
      seen = true;
      return headRowBreak;
    }

    // Anything else is cell data.
    effects.enter("data");
    return headRowData(code);
  }

  /**
   * In table head row data.
   *
   * ```markdown
   * > | | a |
   *       ^
   *   | | - |
   *   | | b |
   * ```
   *
   * @type {State}
   */
  function headRowData(code) {
    if (code === null || code === 124 || markdownLineEndingOrSpace(code)) {
      effects.exit("data");
      return headRowBreak(code);
    }
    effects.consume(code);
    return code === 92 ? headRowEscape : headRowData;
  }

  /**
   * In table head row escape.
   *
   * ```markdown
   * > | | a\-b |
   *         ^
   *   | | ---- |
   *   | | c    |
   * ```
   *
   * @type {State}
   */
  function headRowEscape(code) {
    if (code === 92 || code === 124) {
      effects.consume(code);
      return headRowData;
    }
    return headRowData(code);
  }

  /**
   * Before delimiter row.
   *
   * ```markdown
   *   | | a |
   * > | | - |
   *     ^
   *   | | b |
   * ```
   *
   * @type {State}
   */
  function headDelimiterStart(code) {
    // Reset `interrupt`.
    self.interrupt = false;

    // Note: in `markdown-rs`, we need to handle piercing here too.
    if (self.parser.lazy[self.now().line]) {
      return nok(code);
    }
    effects.enter('tableDelimiterRow');
    // Track if we’ve seen a `:` or `|`.
    seen = false;
    if (markdownSpace(code)) {
      return factorySpace(effects, headDelimiterBefore, "linePrefix", self.parser.constructs.disable.null.includes('codeIndented') ? undefined : 4)(code);
    }
    return headDelimiterBefore(code);
  }

  /**
   * Before delimiter row, after optional whitespace.
   *
   * Reused when a `|` is found later, to parse another cell.
   *
   * ```markdown
   *   | | a |
   * > | | - |
   *     ^
   *   | | b |
   * ```
   *
   * @type {State}
   */
  function headDelimiterBefore(code) {
    if (code === 45 || code === 58) {
      return headDelimiterValueBefore(code);
    }
    if (code === 124) {
      seen = true;
      // If we start with a pipe, we open a cell marker.
      effects.enter('tableCellDivider');
      effects.consume(code);
      effects.exit('tableCellDivider');
      return headDelimiterCellBefore;
    }

    // More whitespace / empty row not allowed at start.
    return headDelimiterNok(code);
  }

  /**
   * After `|`, before delimiter cell.
   *
   * ```markdown
   *   | | a |
   * > | | - |
   *      ^
   * ```
   *
   * @type {State}
   */
  function headDelimiterCellBefore(code) {
    if (markdownSpace(code)) {
      return factorySpace(effects, headDelimiterValueBefore, "whitespace")(code);
    }
    return headDelimiterValueBefore(code);
  }

  /**
   * Before delimiter cell value.
   *
   * ```markdown
   *   | | a |
   * > | | - |
   *       ^
   * ```
   *
   * @type {State}
   */
  function headDelimiterValueBefore(code) {
    // Align: left.
    if (code === 58) {
      sizeB += 1;
      seen = true;
      effects.enter('tableDelimiterMarker');
      effects.consume(code);
      effects.exit('tableDelimiterMarker');
      return headDelimiterLeftAlignmentAfter;
    }

    // Align: none.
    if (code === 45) {
      sizeB += 1;
      // To do: seems weird that this *isn’t* left aligned, but that state is used?
      return headDelimiterLeftAlignmentAfter(code);
    }
    if (code === null || markdownLineEnding(code)) {
      return headDelimiterCellAfter(code);
    }
    return headDelimiterNok(code);
  }

  /**
   * After delimiter cell left alignment marker.
   *
   * ```markdown
   *   | | a  |
   * > | | :- |
   *        ^
   * ```
   *
   * @type {State}
   */
  function headDelimiterLeftAlignmentAfter(code) {
    if (code === 45) {
      effects.enter('tableDelimiterFiller');
      return headDelimiterFiller(code);
    }

    // Anything else is not ok after the left-align colon.
    return headDelimiterNok(code);
  }

  /**
   * In delimiter cell filler.
   *
   * ```markdown
   *   | | a |
   * > | | - |
   *       ^
   * ```
   *
   * @type {State}
   */
  function headDelimiterFiller(code) {
    if (code === 45) {
      effects.consume(code);
      return headDelimiterFiller;
    }

    // Align is `center` if it was `left`, `right` otherwise.
    if (code === 58) {
      seen = true;
      effects.exit('tableDelimiterFiller');
      effects.enter('tableDelimiterMarker');
      effects.consume(code);
      effects.exit('tableDelimiterMarker');
      return headDelimiterRightAlignmentAfter;
    }
    effects.exit('tableDelimiterFiller');
    return headDelimiterRightAlignmentAfter(code);
  }

  /**
   * After delimiter cell right alignment marker.
   *
   * ```markdown
   *   | |  a |
   * > | | -: |
   *         ^
   * ```
   *
   * @type {State}
   */
  function headDelimiterRightAlignmentAfter(code) {
    if (markdownSpace(code)) {
      return factorySpace(effects, headDelimiterCellAfter, "whitespace")(code);
    }
    return headDelimiterCellAfter(code);
  }

  /**
   * After delimiter cell.
   *
   * ```markdown
   *   | |  a |
   * > | | -: |
   *          ^
   * ```
   *
   * @type {State}
   */
  function headDelimiterCellAfter(code) {
    if (code === 124) {
      return headDelimiterBefore(code);
    }
    if (code === null || markdownLineEnding(code)) {
      // Exit when:
      // * there was no `:` or `|` at all (it’s a thematic break or setext
      //   underline instead)
      // * the header cell count is not the delimiter cell count
      if (!seen || size !== sizeB) {
        return headDelimiterNok(code);
      }

      // Note: in markdown-rs`, a reset is needed here.
      effects.exit('tableDelimiterRow');
      effects.exit('tableHead');
      // To do: in `markdown-rs`, resolvers need to be registered manually.
      // effects.register_resolver(ResolveName::GfmTable)
      return ok(code);
    }
    return headDelimiterNok(code);
  }

  /**
   * In delimiter row, at a disallowed byte.
   *
   * ```markdown
   *   | | a |
   * > | | x |
   *       ^
   * ```
   *
   * @type {State}
   */
  function headDelimiterNok(code) {
    // Note: in `markdown-rs`, we need to reset, in `micromark-js` we don‘t.
    return nok(code);
  }

  /**
   * Before table body row.
   *
   * ```markdown
   *   | | a |
   *   | | - |
   * > | | b |
   *     ^
   * ```
   *
   * @type {State}
   */
  function bodyRowStart(code) {
    // Note: in `markdown-rs` we need to manually take care of a prefix,
    // but in `micromark-js` that is done for us, so if we’re here, we’re
    // never at whitespace.
    effects.enter('tableRow');
    return bodyRowBreak(code);
  }

  /**
   * At break in table body row.
   *
   * ```markdown
   *   | | a |
   *   | | - |
   * > | | b |
   *     ^
   *       ^
   *         ^
   * ```
   *
   * @type {State}
   */
  function bodyRowBreak(code) {
    if (code === 124) {
      effects.enter('tableCellDivider');
      effects.consume(code);
      effects.exit('tableCellDivider');
      return bodyRowBreak;
    }
    if (code === null || markdownLineEnding(code)) {
      effects.exit('tableRow');
      return ok(code);
    }
    if (markdownSpace(code)) {
      return factorySpace(effects, bodyRowBreak, "whitespace")(code);
    }

    // Anything else is cell content.
    effects.enter("data");
    return bodyRowData(code);
  }

  /**
   * In table body row data.
   *
   * ```markdown
   *   | | a |
   *   | | - |
   * > | | b |
   *       ^
   * ```
   *
   * @type {State}
   */
  function bodyRowData(code) {
    if (code === null || code === 124 || markdownLineEndingOrSpace(code)) {
      effects.exit("data");
      return bodyRowBreak(code);
    }
    effects.consume(code);
    return code === 92 ? bodyRowEscape : bodyRowData;
  }

  /**
   * In table body row escape.
   *
   * ```markdown
   *   | | a    |
   *   | | ---- |
   * > | | b\-c |
   *         ^
   * ```
   *
   * @type {State}
   */
  function bodyRowEscape(code) {
    if (code === 92 || code === 124) {
      effects.consume(code);
      return bodyRowData;
    }
    return bodyRowData(code);
  }
}

/** @type {Resolver} */

function resolveTable(events, context) {
  let index = -1;
  let inFirstCellAwaitingPipe = true;
  /** @type {RowKind} */
  let rowKind = 0;
  /** @type {Range} */
  let lastCell = [0, 0, 0, 0];
  /** @type {Range} */
  let cell = [0, 0, 0, 0];
  let afterHeadAwaitingFirstBodyRow = false;
  let lastTableEnd = 0;
  /** @type {Token | undefined} */
  let currentTable;
  /** @type {Token | undefined} */
  let currentBody;
  /** @type {Token | undefined} */
  let currentCell;
  const map = new EditMap();
  while (++index < events.length) {
    const event = events[index];
    const token = event[1];
    if (event[0] === 'enter') {
      // Start of head.
      if (token.type === 'tableHead') {
        afterHeadAwaitingFirstBodyRow = false;

        // Inject previous (body end and) table end.
        if (lastTableEnd !== 0) {
          flushTableEnd(map, context, lastTableEnd, currentTable, currentBody);
          currentBody = undefined;
          lastTableEnd = 0;
        }

        // Inject table start.
        currentTable = {
          type: 'table',
          start: Object.assign({}, token.start),
          // Note: correct end is set later.
          end: Object.assign({}, token.end)
        };
        map.add(index, 0, [['enter', currentTable, context]]);
      } else if (token.type === 'tableRow' || token.type === 'tableDelimiterRow') {
        inFirstCellAwaitingPipe = true;
        currentCell = undefined;
        lastCell = [0, 0, 0, 0];
        cell = [0, index + 1, 0, 0];

        // Inject table body start.
        if (afterHeadAwaitingFirstBodyRow) {
          afterHeadAwaitingFirstBodyRow = false;
          currentBody = {
            type: 'tableBody',
            start: Object.assign({}, token.start),
            // Note: correct end is set later.
            end: Object.assign({}, token.end)
          };
          map.add(index, 0, [['enter', currentBody, context]]);
        }
        rowKind = token.type === 'tableDelimiterRow' ? 2 : currentBody ? 3 : 1;
      }
      // Cell data.
      else if (rowKind && (token.type === "data" || token.type === 'tableDelimiterMarker' || token.type === 'tableDelimiterFiller')) {
        inFirstCellAwaitingPipe = false;

        // First value in cell.
        if (cell[2] === 0) {
          if (lastCell[1] !== 0) {
            cell[0] = cell[1];
            currentCell = flushCell(map, context, lastCell, rowKind, undefined, currentCell);
            lastCell = [0, 0, 0, 0];
          }
          cell[2] = index;
        }
      } else if (token.type === 'tableCellDivider') {
        if (inFirstCellAwaitingPipe) {
          inFirstCellAwaitingPipe = false;
        } else {
          if (lastCell[1] !== 0) {
            cell[0] = cell[1];
            currentCell = flushCell(map, context, lastCell, rowKind, undefined, currentCell);
          }
          lastCell = cell;
          cell = [lastCell[1], index, 0, 0];
        }
      }
    }
    // Exit events.
    else if (token.type === 'tableHead') {
      afterHeadAwaitingFirstBodyRow = true;
      lastTableEnd = index;
    } else if (token.type === 'tableRow' || token.type === 'tableDelimiterRow') {
      lastTableEnd = index;
      if (lastCell[1] !== 0) {
        cell[0] = cell[1];
        currentCell = flushCell(map, context, lastCell, rowKind, index, currentCell);
      } else if (cell[1] !== 0) {
        currentCell = flushCell(map, context, cell, rowKind, index, currentCell);
      }
      rowKind = 0;
    } else if (rowKind && (token.type === "data" || token.type === 'tableDelimiterMarker' || token.type === 'tableDelimiterFiller')) {
      cell[3] = index;
    }
  }
  if (lastTableEnd !== 0) {
    flushTableEnd(map, context, lastTableEnd, currentTable, currentBody);
  }
  map.consume(context.events);

  // To do: move this into `html`, when events are exposed there.
  // That’s what `markdown-rs` does.
  // That needs updates to `mdast-util-gfm-table`.
  index = -1;
  while (++index < context.events.length) {
    const event = context.events[index];
    if (event[0] === 'enter' && event[1].type === 'table') {
      event[1]._align = gfmTableAlign(context.events, index);
    }
  }
  return events;
}

/**
 * Generate a cell.
 *
 * @param {EditMap} map
 *   Edit map to apply to.
 * @param {Readonly<TokenizeContext>} context
 *   Tokenize context.
 * @param {Readonly<Range>} range
 *   Range of the cell within events.
 * @param {RowKind} rowKind
 *   Type of row.
 * @param {number | undefined} rowEnd
 *   Index of the end of the row, if known.
 * @param {Token | undefined} previousCell
 *   Previous cell token, if any.
 * @returns {Token | undefined}
 *   Current cell token after flushing, if any.
 */
// eslint-disable-next-line max-params
function flushCell(map, context, range, rowKind, rowEnd, previousCell) {
  // `markdown-rs` uses:
  // rowKind === 2 ? 'tableDelimiterCell' : 'tableCell'
  const groupName = rowKind === 1 ? 'tableHeader' : rowKind === 2 ? 'tableDelimiter' : 'tableData';
  // `markdown-rs` uses:
  // rowKind === 2 ? 'tableDelimiterCellValue' : 'tableCellText'
  const valueName = 'tableContent';

  // Insert an exit for the previous cell, if there is one.
  //
  // ```markdown
  // > | | aa | bb | cc |
  //          ^-- exit
  //           ^^^^-- this cell
  // ```
  if (range[0] !== 0) {
    previousCell.end = Object.assign({}, getPoint(context.events, range[0]));
    map.add(range[0], 0, [['exit', previousCell, context]]);
  }

  // Insert enter of this cell.
  //
  // ```markdown
  // > | | aa | bb | cc |
  //           ^-- enter
  //           ^^^^-- this cell
  // ```
  const now = getPoint(context.events, range[1]);
  previousCell = {
    type: groupName,
    start: Object.assign({}, now),
    // Note: correct end is set later.
    end: Object.assign({}, now)
  };
  map.add(range[1], 0, [['enter', previousCell, context]]);

  // Insert text start at first data start and end at last data end, and
  // remove events between.
  //
  // ```markdown
  // > | | aa | bb | cc |
  //            ^-- enter
  //             ^-- exit
  //           ^^^^-- this cell
  // ```
  if (range[2] !== 0) {
    const relatedStart = getPoint(context.events, range[2]);
    const relatedEnd = getPoint(context.events, range[3]);
    /** @type {Token} */
    const valueToken = {
      type: valueName,
      start: Object.assign({}, relatedStart),
      end: Object.assign({}, relatedEnd)
    };
    map.add(range[2], 0, [['enter', valueToken, context]]);
    if (rowKind !== 2) {
      // Fix positional info on remaining events
      const start = context.events[range[2]];
      const end = context.events[range[3]];
      start[1].end = Object.assign({}, end[1].end);
      start[1].type = "chunkText";
      start[1].contentType = "text";

      // Remove if needed.
      if (range[3] > range[2] + 1) {
        const a = range[2] + 1;
        const b = range[3] - range[2] - 1;
        map.add(a, b, []);
      }
    }
    map.add(range[3] + 1, 0, [['exit', valueToken, context]]);
  }

  // Insert an exit for the last cell, if at the row end.
  //
  // ```markdown
  // > | | aa | bb | cc |
  //                    ^-- exit
  //               ^^^^^^-- this cell (the last one contains two “between” parts)
  // ```
  if (rowEnd !== undefined) {
    previousCell.end = Object.assign({}, getPoint(context.events, rowEnd));
    map.add(rowEnd, 0, [['exit', previousCell, context]]);
    previousCell = undefined;
  }
  return previousCell;
}

/**
 * Generate table end (and table body end).
 *
 * @param {Readonly<EditMap>} map
 *   Edit map to apply to.
 * @param {Readonly<TokenizeContext>} context
 *   Tokenize context.
 * @param {number} index
 *   Index within the events where the table end should be inserted.
 * @param {Token} table
 *   Table token.
 * @param {Token | undefined} tableBody
 *   Table body token, if any.
 * @returns {undefined}
 *   Nothing.
 */
// eslint-disable-next-line max-params
function flushTableEnd(map, context, index, table, tableBody) {
  /** @type {Array<Event>} */
  const exits = [];
  const related = getPoint(context.events, index);
  if (tableBody) {
    tableBody.end = Object.assign({}, related);
    exits.push(['exit', tableBody, context]);
  }
  table.end = Object.assign({}, related);
  exits.push(['exit', table, context]);
  map.add(index + 1, 0, exits);
}

/**
 * Get the point (start or end) for a given event in the list of events.
 *
 * @param {Readonly<Array<Event>>} events
 *   List of events.
 * @param {number} index
 *   Index of the event to get the point for.
 * @returns {Readonly<Point>}
 *   Start point for enter and end point for exit.
 */
function getPoint(events, index) {
  const event = events[index];
  const side = event[0] === 'enter' ? 'start' : 'end';
  return event[1][side];
}
;// CONCATENATED MODULE: ./node_modules/mdast-util-to-string/lib/index.js
/**
 * @typedef {import('mdast').Nodes} Nodes
 *
 * @typedef Options
 *   Configuration (optional).
 * @property {boolean | null | undefined} [includeImageAlt=true]
 *   Whether to use `alt` for `image`s (default: `true`).
 * @property {boolean | null | undefined} [includeHtml=true]
 *   Whether to use `value` of HTML (default: `true`).
 */

/** @type {Options} */
const emptyOptions = {}

/**
 * Get the text content of a node or list of nodes.
 *
 * Prefers the node’s plain-text fields, otherwise serializes its children,
 * and if the given value is an array, serialize the nodes in it.
 *
 * @param {unknown} [value]
 *   Thing to serialize, typically `Node`.
 * @param {Options | null | undefined} [options]
 *   Configuration (optional).
 * @returns {string}
 *   Serialized `value`.
 */
function lib_toString(value, options) {
  const settings = options || emptyOptions
  const includeImageAlt =
    typeof settings.includeImageAlt === 'boolean'
      ? settings.includeImageAlt
      : true
  const includeHtml =
    typeof settings.includeHtml === 'boolean' ? settings.includeHtml : true

  return one(value, includeImageAlt, includeHtml)
}

/**
 * One node or several nodes.
 *
 * @param {unknown} value
 *   Thing to serialize.
 * @param {boolean} includeImageAlt
 *   Include image `alt`s.
 * @param {boolean} includeHtml
 *   Include HTML.
 * @returns {string}
 *   Serialized node.
 */
function one(value, includeImageAlt, includeHtml) {
  if (node(value)) {
    if ('value' in value) {
      return value.type === 'html' && !includeHtml ? '' : value.value
    }

    if (includeImageAlt && 'alt' in value && value.alt) {
      return value.alt
    }

    if ('children' in value) {
      return lib_all(value.children, includeImageAlt, includeHtml)
    }
  }

  if (Array.isArray(value)) {
    return lib_all(value, includeImageAlt, includeHtml)
  }

  return ''
}

/**
 * Serialize a list of nodes.
 *
 * @param {Array<unknown>} values
 *   Thing to serialize.
 * @param {boolean} includeImageAlt
 *   Include image `alt`s.
 * @param {boolean} includeHtml
 *   Include HTML.
 * @returns {string}
 *   Serialized nodes.
 */
function lib_all(values, includeImageAlt, includeHtml) {
  /** @type {Array<string>} */
  const result = []
  let index = -1

  while (++index < values.length) {
    result[index] = one(values[index], includeImageAlt, includeHtml)
  }

  return result.join('')
}

/**
 * Check if `value` looks like a node.
 *
 * @param {unknown} value
 *   Thing.
 * @returns {value is Nodes}
 *   Whether `value` is a node.
 */
function node(value) {
  return Boolean(value && typeof value === 'object')
}

;// CONCATENATED MODULE: ./node_modules/micromark-util-chunked/index.js
/**
 * Like `Array#splice`, but smarter for giant arrays.
 *
 * `Array#splice` takes all items to be inserted as individual argument which
 * causes a stack overflow in V8 when trying to insert 100k items for instance.
 *
 * Otherwise, this does not return the removed items, and takes `items` as an
 * array instead of rest parameters.
 *
 * @template {unknown} T
 *   Item type.
 * @param {Array<T>} list
 *   List to operate on.
 * @param {number} start
 *   Index to remove/insert at (can be negative).
 * @param {number} remove
 *   Number of items to remove.
 * @param {Array<T>} items
 *   Items to inject into `list`.
 * @returns {undefined}
 *   Nothing.
 */
function splice(list, start, remove, items) {
  const end = list.length;
  let chunkStart = 0;
  /** @type {Array<unknown>} */
  let parameters;

  // Make start between zero and `end` (included).
  if (start < 0) {
    start = -start > end ? 0 : end + start;
  } else {
    start = start > end ? end : start;
  }
  remove = remove > 0 ? remove : 0;

  // No need to chunk the items if there’s only a couple (10k) items.
  if (items.length < 10000) {
    parameters = Array.from(items);
    parameters.unshift(start, remove);
    // @ts-expect-error Hush, it’s fine.
    list.splice(...parameters);
  } else {
    // Delete `remove` items starting from `start`
    if (remove) list.splice(start, remove);

    // Insert the items in chunks to not cause stack overflows.
    while (chunkStart < items.length) {
      parameters = items.slice(chunkStart, chunkStart + 10000);
      parameters.unshift(start, 0);
      // @ts-expect-error Hush, it’s fine.
      list.splice(...parameters);
      chunkStart += 10000;
      start += 10000;
    }
  }
}

/**
 * Append `items` (an array) at the end of `list` (another array).
 * When `list` was empty, returns `items` instead.
 *
 * This prevents a potentially expensive operation when `list` is empty,
 * and adds items in batches to prevent V8 from hanging.
 *
 * @template {unknown} T
 *   Item type.
 * @param {Array<T>} list
 *   List to operate on.
 * @param {Array<T>} items
 *   Items to add to `list`.
 * @returns {Array<T>}
 *   Either `list` or `items`.
 */
function push(list, items) {
  if (list.length > 0) {
    splice(list, list.length, 0, items);
    return list;
  }
  return items;
}
;// CONCATENATED MODULE: ./node_modules/micromark-util-subtokenize/lib/splice-buffer.js
/**
 * Some of the internal operations of micromark do lots of editing
 * operations on very large arrays. This runs into problems with two
 * properties of most circa-2020 JavaScript interpreters:
 *
 *  - Array-length modifications at the high end of an array (push/pop) are
 *    expected to be common and are implemented in (amortized) time
 *    proportional to the number of elements added or removed, whereas
 *    other operations (shift/unshift and splice) are much less efficient.
 *  - Function arguments are passed on the stack, so adding tens of thousands
 *    of elements to an array with `arr.push(...newElements)` will frequently
 *    cause stack overflows. (see <https://stackoverflow.com/questions/22123769/rangeerror-maximum-call-stack-size-exceeded-why>)
 *
 * SpliceBuffers are an implementation of gap buffers, which are a
 * generalization of the "queue made of two stacks" idea. The splice buffer
 * maintains a cursor, and moving the cursor has cost proportional to the
 * distance the cursor moves, but inserting, deleting, or splicing in
 * new information at the cursor is as efficient as the push/pop operation.
 * This allows for an efficient sequence of splices (or pushes, pops, shifts,
 * or unshifts) as long such edits happen at the same part of the array or
 * generally sweep through the array from the beginning to the end.
 *
 * The interface for splice buffers also supports large numbers of inputs by
 * passing a single array argument rather passing multiple arguments on the
 * function call stack.
 *
 * @template T
 *   Item type.
 */
class SpliceBuffer {
  /**
   * @param {ReadonlyArray<T> | null | undefined} [initial]
   *   Initial items (optional).
   * @returns
   *   Splice buffer.
   */
  constructor(initial) {
    /** @type {Array<T>} */
    this.left = initial ? [...initial] : [];
    /** @type {Array<T>} */
    this.right = [];
  }

  /**
   * Array access;
   * does not move the cursor.
   *
   * @param {number} index
   *   Index.
   * @return {T}
   *   Item.
   */
  get(index) {
    if (index < 0 || index >= this.left.length + this.right.length) {
      throw new RangeError('Cannot access index `' + index + '` in a splice buffer of size `' + (this.left.length + this.right.length) + '`');
    }
    if (index < this.left.length) return this.left[index];
    return this.right[this.right.length - index + this.left.length - 1];
  }

  /**
   * The length of the splice buffer, one greater than the largest index in the
   * array.
   */
  get length() {
    return this.left.length + this.right.length;
  }

  /**
   * Remove and return `list[0]`;
   * moves the cursor to `0`.
   *
   * @returns {T | undefined}
   *   Item, optional.
   */
  shift() {
    this.setCursor(0);
    return this.right.pop();
  }

  /**
   * Slice the buffer to get an array;
   * does not move the cursor.
   *
   * @param {number} start
   *   Start.
   * @param {number | null | undefined} [end]
   *   End (optional).
   * @returns {Array<T>}
   *   Array of items.
   */
  slice(start, end) {
    /** @type {number} */
    const stop = end === null || end === undefined ? Number.POSITIVE_INFINITY : end;
    if (stop < this.left.length) {
      return this.left.slice(start, stop);
    }
    if (start > this.left.length) {
      return this.right.slice(this.right.length - stop + this.left.length, this.right.length - start + this.left.length).reverse();
    }
    return this.left.slice(start).concat(this.right.slice(this.right.length - stop + this.left.length).reverse());
  }

  /**
   * Mimics the behavior of Array.prototype.splice() except for the change of
   * interface necessary to avoid segfaults when patching in very large arrays.
   *
   * This operation moves cursor is moved to `start` and results in the cursor
   * placed after any inserted items.
   *
   * @param {number} start
   *   Start;
   *   zero-based index at which to start changing the array;
   *   negative numbers count backwards from the end of the array and values
   *   that are out-of bounds are clamped to the appropriate end of the array.
   * @param {number | null | undefined} [deleteCount=0]
   *   Delete count (default: `0`);
   *   maximum number of elements to delete, starting from start.
   * @param {Array<T> | null | undefined} [items=[]]
   *   Items to include in place of the deleted items (default: `[]`).
   * @return {Array<T>}
   *   Any removed items.
   */
  splice(start, deleteCount, items) {
    /** @type {number} */
    const count = deleteCount || 0;
    this.setCursor(Math.trunc(start));
    const removed = this.right.splice(this.right.length - count, Number.POSITIVE_INFINITY);
    if (items) chunkedPush(this.left, items);
    return removed.reverse();
  }

  /**
   * Remove and return the highest-numbered item in the array, so
   * `list[list.length - 1]`;
   * Moves the cursor to `length`.
   *
   * @returns {T | undefined}
   *   Item, optional.
   */
  pop() {
    this.setCursor(Number.POSITIVE_INFINITY);
    return this.left.pop();
  }

  /**
   * Inserts a single item to the high-numbered side of the array;
   * moves the cursor to `length`.
   *
   * @param {T} item
   *   Item.
   * @returns {undefined}
   *   Nothing.
   */
  push(item) {
    this.setCursor(Number.POSITIVE_INFINITY);
    this.left.push(item);
  }

  /**
   * Inserts many items to the high-numbered side of the array.
   * Moves the cursor to `length`.
   *
   * @param {Array<T>} items
   *   Items.
   * @returns {undefined}
   *   Nothing.
   */
  pushMany(items) {
    this.setCursor(Number.POSITIVE_INFINITY);
    chunkedPush(this.left, items);
  }

  /**
   * Inserts a single item to the low-numbered side of the array;
   * Moves the cursor to `0`.
   *
   * @param {T} item
   *   Item.
   * @returns {undefined}
   *   Nothing.
   */
  unshift(item) {
    this.setCursor(0);
    this.right.push(item);
  }

  /**
   * Inserts many items to the low-numbered side of the array;
   * moves the cursor to `0`.
   *
   * @param {Array<T>} items
   *   Items.
   * @returns {undefined}
   *   Nothing.
   */
  unshiftMany(items) {
    this.setCursor(0);
    chunkedPush(this.right, items.reverse());
  }

  /**
   * Move the cursor to a specific position in the array. Requires
   * time proportional to the distance moved.
   *
   * If `n < 0`, the cursor will end up at the beginning.
   * If `n > length`, the cursor will end up at the end.
   *
   * @param {number} n
   *   Position.
   * @return {undefined}
   *   Nothing.
   */
  setCursor(n) {
    if (n === this.left.length || n > this.left.length && this.right.length === 0 || n < 0 && this.left.length === 0) return;
    if (n < this.left.length) {
      // Move cursor to the this.left
      const removed = this.left.splice(n, Number.POSITIVE_INFINITY);
      chunkedPush(this.right, removed.reverse());
    } else {
      // Move cursor to the this.right
      const removed = this.right.splice(this.left.length + this.right.length - n, Number.POSITIVE_INFINITY);
      chunkedPush(this.left, removed.reverse());
    }
  }
}

/**
 * Avoid stack overflow by pushing items onto the stack in segments
 *
 * @template T
 *   Item type.
 * @param {Array<T>} list
 *   List to inject into.
 * @param {ReadonlyArray<T>} right
 *   Items to inject.
 * @return {undefined}
 *   Nothing.
 */
function chunkedPush(list, right) {
  /** @type {number} */
  let chunkStart = 0;
  if (right.length < 10000) {
    list.push(...right);
  } else {
    while (chunkStart < right.length) {
      list.push(...right.slice(chunkStart, chunkStart + 10000));
      chunkStart += 10000;
    }
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-util-subtokenize/index.js
/**
 * @import {Chunk, Event, Token} from 'micromark-util-types'
 */




// Hidden API exposed for testing.


/**
 * Tokenize subcontent.
 *
 * @param {Array<Event>} eventsArray
 *   List of events.
 * @returns {boolean}
 *   Whether subtokens were found.
 */
// eslint-disable-next-line complexity
function subtokenize(eventsArray) {
  /** @type {Record<string, number>} */
  const jumps = {};
  let index = -1;
  /** @type {Event} */
  let event;
  /** @type {number | undefined} */
  let lineIndex;
  /** @type {number} */
  let otherIndex;
  /** @type {Event} */
  let otherEvent;
  /** @type {Array<Event>} */
  let parameters;
  /** @type {Array<Event>} */
  let subevents;
  /** @type {boolean | undefined} */
  let more;
  const events = new SpliceBuffer(eventsArray);
  while (++index < events.length) {
    while (index in jumps) {
      index = jumps[index];
    }
    event = events.get(index);

    // Add a hook for the GFM tasklist extension, which needs to know if text
    // is in the first content of a list item.
    if (index && event[1].type === "chunkFlow" && events.get(index - 1)[1].type === "listItemPrefix") {
      subevents = event[1]._tokenizer.events;
      otherIndex = 0;
      if (otherIndex < subevents.length && subevents[otherIndex][1].type === "lineEndingBlank") {
        otherIndex += 2;
      }
      if (otherIndex < subevents.length && subevents[otherIndex][1].type === "content") {
        while (++otherIndex < subevents.length) {
          if (subevents[otherIndex][1].type === "content") {
            break;
          }
          if (subevents[otherIndex][1].type === "chunkText") {
            subevents[otherIndex][1]._isInFirstContentOfListItem = true;
            otherIndex++;
          }
        }
      }
    }

    // Enter.
    if (event[0] === 'enter') {
      if (event[1].contentType) {
        Object.assign(jumps, subcontent(events, index));
        index = jumps[index];
        more = true;
      }
    }
    // Exit.
    else if (event[1]._container) {
      otherIndex = index;
      lineIndex = undefined;
      while (otherIndex--) {
        otherEvent = events.get(otherIndex);
        if (otherEvent[1].type === "lineEnding" || otherEvent[1].type === "lineEndingBlank") {
          if (otherEvent[0] === 'enter') {
            if (lineIndex) {
              events.get(lineIndex)[1].type = "lineEndingBlank";
            }
            otherEvent[1].type = "lineEnding";
            lineIndex = otherIndex;
          }
        } else if (otherEvent[1].type === "linePrefix" || otherEvent[1].type === "listItemIndent") {
          // Move past.
        } else {
          break;
        }
      }
      if (lineIndex) {
        // Fix position.
        event[1].end = {
          ...events.get(lineIndex)[1].start
        };

        // Switch container exit w/ line endings.
        parameters = events.slice(lineIndex, index);
        parameters.unshift(event);
        events.splice(lineIndex, index - lineIndex + 1, parameters);
      }
    }
  }

  // The changes to the `events` buffer must be copied back into the eventsArray
  splice(eventsArray, 0, Number.POSITIVE_INFINITY, events.slice(0));
  return !more;
}

/**
 * Tokenize embedded tokens.
 *
 * @param {SpliceBuffer<Event>} events
 *   Events.
 * @param {number} eventIndex
 *   Index.
 * @returns {Record<string, number>}
 *   Gaps.
 */
function subcontent(events, eventIndex) {
  const token = events.get(eventIndex)[1];
  const context = events.get(eventIndex)[2];
  let startPosition = eventIndex - 1;
  /** @type {Array<number>} */
  const startPositions = [];
  let tokenizer = token._tokenizer;
  if (!tokenizer) {
    tokenizer = context.parser[token.contentType](token.start);
    if (token._contentTypeTextTrailing) {
      tokenizer._contentTypeTextTrailing = true;
    }
  }
  const childEvents = tokenizer.events;
  /** @type {Array<[number, number]>} */
  const jumps = [];
  /** @type {Record<string, number>} */
  const gaps = {};
  /** @type {Array<Chunk>} */
  let stream;
  /** @type {Token | undefined} */
  let previous;
  let index = -1;
  /** @type {Token | undefined} */
  let current = token;
  let adjust = 0;
  let start = 0;
  const breaks = [start];

  // Loop forward through the linked tokens to pass them in order to the
  // subtokenizer.
  while (current) {
    // Find the position of the event for this token.
    while (events.get(++startPosition)[1] !== current) {
      // Empty.
    }
    startPositions.push(startPosition);
    if (!current._tokenizer) {
      stream = context.sliceStream(current);
      if (!current.next) {
        stream.push(null);
      }
      if (previous) {
        tokenizer.defineSkip(current.start);
      }
      if (current._isInFirstContentOfListItem) {
        tokenizer._gfmTasklistFirstContentOfListItem = true;
      }
      tokenizer.write(stream);
      if (current._isInFirstContentOfListItem) {
        tokenizer._gfmTasklistFirstContentOfListItem = undefined;
      }
    }

    // Unravel the next token.
    previous = current;
    current = current.next;
  }

  // Now, loop back through all events (and linked tokens), to figure out which
  // parts belong where.
  current = token;
  while (++index < childEvents.length) {
    if (
    // Find a void token that includes a break.
    childEvents[index][0] === 'exit' && childEvents[index - 1][0] === 'enter' && childEvents[index][1].type === childEvents[index - 1][1].type && childEvents[index][1].start.line !== childEvents[index][1].end.line) {
      start = index + 1;
      breaks.push(start);
      // Help GC.
      current._tokenizer = undefined;
      current.previous = undefined;
      current = current.next;
    }
  }

  // Help GC.
  tokenizer.events = [];

  // If there’s one more token (which is the cases for lines that end in an
  // EOF), that’s perfect: the last point we found starts it.
  // If there isn’t then make sure any remaining content is added to it.
  if (current) {
    // Help GC.
    current._tokenizer = undefined;
    current.previous = undefined;
  } else {
    breaks.pop();
  }

  // Now splice the events from the subtokenizer into the current events,
  // moving back to front so that splice indices aren’t affected.
  index = breaks.length;
  while (index--) {
    const slice = childEvents.slice(breaks[index], breaks[index + 1]);
    const start = startPositions.pop();
    jumps.push([start, start + slice.length - 1]);
    events.splice(start, 2, slice);
  }
  jumps.reverse();
  index = -1;
  while (++index < jumps.length) {
    gaps[adjust + jumps[index][0]] = adjust + jumps[index][1];
    adjust += jumps[index][1] - jumps[index][0] - 1;
  }
  return gaps;
}
;// CONCATENATED MODULE: ./node_modules/micromark/lib/postprocess.js
/**
 * @import {Event} from 'micromark-util-types'
 */



/**
 * @param {Array<Event>} events
 *   Events.
 * @returns {Array<Event>}
 *   Events.
 */
function postprocess(events) {
  while (!subtokenize(events)) {
    // Empty
  }
  return events;
}
;// CONCATENATED MODULE: ./node_modules/micromark-util-combine-extensions/index.js
/**
 * @import {
 *   Extension,
 *   Handles,
 *   HtmlExtension,
 *   NormalizedExtension
 * } from 'micromark-util-types'
 */



const micromark_util_combine_extensions_hasOwnProperty = {}.hasOwnProperty

/**
 * Combine multiple syntax extensions into one.
 *
 * @param {ReadonlyArray<Extension>} extensions
 *   List of syntax extensions.
 * @returns {NormalizedExtension}
 *   A single combined extension.
 */
function combineExtensions(extensions) {
  /** @type {NormalizedExtension} */
  const all = {}
  let index = -1

  while (++index < extensions.length) {
    syntaxExtension(all, extensions[index])
  }

  return all
}

/**
 * Merge `extension` into `all`.
 *
 * @param {NormalizedExtension} all
 *   Extension to merge into.
 * @param {Extension} extension
 *   Extension to merge.
 * @returns {undefined}
 *   Nothing.
 */
function syntaxExtension(all, extension) {
  /** @type {keyof Extension} */
  let hook

  for (hook in extension) {
    const maybe = micromark_util_combine_extensions_hasOwnProperty.call(all, hook) ? all[hook] : undefined
    /** @type {Record<string, unknown>} */
    const left = maybe || (all[hook] = {})
    /** @type {Record<string, unknown> | undefined} */
    const right = extension[hook]
    /** @type {string} */
    let code

    if (right) {
      for (code in right) {
        if (!micromark_util_combine_extensions_hasOwnProperty.call(left, code)) left[code] = []
        const value = right[code]
        constructs(
          // @ts-expect-error Looks like a list.
          left[code],
          Array.isArray(value) ? value : value ? [value] : []
        )
      }
    }
  }
}

/**
 * Merge `list` into `existing` (both lists of constructs).
 * Mutates `existing`.
 *
 * @param {Array<unknown>} existing
 *   List of constructs to merge into.
 * @param {Array<unknown>} list
 *   List of constructs to merge.
 * @returns {undefined}
 *   Nothing.
 */
function constructs(existing, list) {
  let index = -1
  /** @type {Array<unknown>} */
  const before = []

  while (++index < list.length) {
    // @ts-expect-error Looks like an object.
    ;(list[index].add === 'after' ? existing : before).push(list[index])
  }

  splice(existing, 0, 0, before)
}

/**
 * Combine multiple HTML extensions into one.
 *
 * @param {ReadonlyArray<HtmlExtension>} htmlExtensions
 *   List of HTML extensions.
 * @returns {HtmlExtension}
 *   Single combined HTML extension.
 */
function combineHtmlExtensions(htmlExtensions) {
  /** @type {HtmlExtension} */
  const handlers = {}
  let index = -1

  while (++index < htmlExtensions.length) {
    htmlExtension(handlers, htmlExtensions[index])
  }

  return handlers
}

/**
 * Merge `extension` into `all`.
 *
 * @param {HtmlExtension} all
 *   Extension to merge into.
 * @param {HtmlExtension} extension
 *   Extension to merge.
 * @returns {undefined}
 *   Nothing.
 */
function htmlExtension(all, extension) {
  /** @type {keyof HtmlExtension} */
  let hook

  for (hook in extension) {
    const maybe = micromark_util_combine_extensions_hasOwnProperty.call(all, hook) ? all[hook] : undefined
    const left = maybe || (all[hook] = {})
    const right = extension[hook]
    /** @type {keyof Handles} */
    let type

    if (right) {
      for (type in right) {
        // @ts-expect-error assume document vs regular handler are managed correctly.
        left[type] = right[type]
      }
    }
  }
}

;// CONCATENATED MODULE: ./node_modules/micromark/lib/initialize/content.js
/**
 * @import {
 *   InitialConstruct,
 *   Initializer,
 *   State,
 *   TokenizeContext,
 *   Token
 * } from 'micromark-util-types'
 */



/** @type {InitialConstruct} */
const content = {
  tokenize: initializeContent
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Initializer}
 *   Content.
 */
function initializeContent(effects) {
  const contentStart = effects.attempt(this.parser.constructs.contentInitial, afterContentStartConstruct, paragraphInitial);
  /** @type {Token} */
  let previous;
  return contentStart;

  /** @type {State} */
  function afterContentStartConstruct(code) {
    if (code === null) {
      effects.consume(code);
      return;
    }
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return factorySpace(effects, contentStart, "linePrefix");
  }

  /** @type {State} */
  function paragraphInitial(code) {
    effects.enter("paragraph");
    return lineStart(code);
  }

  /** @type {State} */
  function lineStart(code) {
    const token = effects.enter("chunkText", {
      contentType: "text",
      previous
    });
    if (previous) {
      previous.next = token;
    }
    previous = token;
    return data(code);
  }

  /** @type {State} */
  function data(code) {
    if (code === null) {
      effects.exit("chunkText");
      effects.exit("paragraph");
      effects.consume(code);
      return;
    }
    if (markdownLineEnding(code)) {
      effects.consume(code);
      effects.exit("chunkText");
      return lineStart;
    }

    // Data.
    effects.consume(code);
    return data;
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-util-edit-map/index.js
/**
 * @import {Event} from 'micromark-util-types'
 */

/**
 * @typedef {[number, number, Array<Event>]} Change
 * @typedef {[number, number, number]} Jump
 */

/**
 * Tracks a bunch of edits.
 *
 * Port of `edit_map.rs` from `markdown-rs`:
 * <https://github.com/wooorm/markdown-rs/blob/1506572f/src/util/edit_map.rs>.
 *
 * Deal with several changes in events, batching them together.
 *
 * Preferably, changes should be kept to a minimum.
 * Sometimes, it’s needed to change the list of events, because parsing can be
 * messy, and it helps to expose a cleaner interface of events to the compiler
 * and other users.
 * It can also help to merge many adjacent similar events.
 * And, in other cases, it’s needed to parse subcontent: pass some events
 * through another tokenizer and inject the result.
 */
class micromark_util_edit_map_EditMap {
  /**
   * Create a new edit map.
   *
   * @returns
   *   New instance.
   */
  constructor() {
    /**
     * Changes by index, so `add` does not need to scan `map` (which is
     * quadratic for documents with many edits at different places).
     *
     * @type {Map<number, Change>}
     */
    this.index = new Map();

    /**
     * Record of changes.
     *
     * @type {Array<Change>}
     */
    this.map = [];
  }

  /**
   * Create an edit: a remove and/or add at a certain place.
   *
   * @param {number} index
   *   Index at which to apply the edit.
   * @param {number} remove
   *   Count of items to remove at the index.
   * @param {Array<Event>} add
   *   Items to add at the index.
   * @returns {undefined}
   *   Nothing.
   */
  add(index, remove, add) {
    micromark_util_edit_map_addImplementation(this, index, remove, add, false);
  }

  /**
   * Create an edit: but insert `add` before existing additions, instead of
   * after them.
   *
   * @param {number} index
   *   Index at which to apply the edit.
   * @param {number} remove
   *   Count of items to remove at the index.
   * @param {Array<Event>} add
   *   Items to add at the index.
   * @returns {undefined}
   *   Nothing.
   */
  addBefore(index, remove, add) {
    micromark_util_edit_map_addImplementation(this, index, remove, add, true);
  }

  /**
   * Done, change the events.
   *
   * @param {Array<Event>} events
   *   List of events to apply the edits to.
   * @returns {undefined}
   *   Nothing.
   */
  consume(events) {
    this.map.sort(function (a, b) {
      return a[0] - b[0];
    });
    if (this.map.length === 0) {
      return;
    }

    // To do: if links are added in events, like they are in `markdown-rs`,
    // this is needed.
    // // Calculate jumps: where items in the current list move to.
    // /** @type {Array<Jump>} */
    // const jumps = []
    // let index = 0
    // let addAcc = 0
    // let removeAcc = 0
    // while (index < this.map.length) {
    //   const [at, remove, add] = this.map[index]
    //   removeAcc += remove
    //   addAcc += add.length
    //   jumps.push([at, removeAcc, addAcc])
    //   index += 1
    // }
    //
    // shiftLinks(events, jumps)

    let index = this.map.length;
    /** @type {Array<Array<Event>>} */
    const vecs = [];
    while (index > 0) {
      index -= 1;
      vecs.push(events.slice(this.map[index][0] + this.map[index][1]), this.map[index][2]);

      // Truncate rest.
      events.length = this.map[index][0];
    }
    vecs.push(events.slice());
    events.length = 0;
    let slice = vecs.pop();
    while (slice) {
      for (const element of slice) {
        events.push(element);
      }
      slice = vecs.pop();
    }

    // Truncate everything.
    this.map.length = 0;
    this.index.clear();
  }
}

/**
 * Create an edit.
 *
 * @param {EditMap} editMap
 *   Edit map to apply to.
 * @param {number} at
 *   Index at which to apply the edit.
 * @param {number} remove
 *   Count of items to remove at the index.
 * @param {Array<Event>} add
 *   Items to add at the index.
 * @param {boolean} before
 *   Insert `add` before existing additions at `at`, instead of after them.
 * @returns {undefined}
 *   Nothing.
 */
function micromark_util_edit_map_addImplementation(editMap, at, remove, add, before) {
  if (remove === 0 && add.length === 0) {
    return;
  }
  const existing = editMap.index.get(at);
  if (existing) {
    existing[1] += remove;
    if (before) {
      add.push(...existing[2]);
      existing[2] = add;
    } else {
      existing[2].push(...add);
    }
    return;
  }

  /** @type {Change} */
  const change = [at, remove, add];
  editMap.map.push(change);
  editMap.index.set(at, change);
}

// /**
//  * Shift `previous` and `next` links according to `jumps`.
//  *
//  * This fixes links in case there are events removed or added between them.
//  *
//  * @param {Array<Event>} events
//  * @param {Array<Jump>} jumps
//  */
// function shiftLinks(events, jumps) {
//   let jumpIndex = 0
//   let index = 0
//   let add = 0
//   let rm = 0

//   while (index < events.length) {
//     const rmCurr = rm

//     while (jumpIndex < jumps.length && jumps[jumpIndex][0] <= index) {
//       add = jumps[jumpIndex][2]
//       rm = jumps[jumpIndex][1]
//       jumpIndex += 1
//     }

//     // Ignore items that will be removed.
//     if (rm > rmCurr) {
//       index += rm - rmCurr
//     } else {
//       // ?
//       // if let Some(link) = &events[index].link {
//       //     if let Some(next) = link.next {
//       //         events[next].link.as_mut().unwrap().previous = Some(index + add - rm);
//       //         while jumpIndex < jumps.len() && jumps[jumpIndex].0 <= next {
//       //             add = jumps[jumpIndex].2;
//       //             rm = jumps[jumpIndex].1;
//       //             jumpIndex += 1;
//       //         }
//       //         events[index].link.as_mut().unwrap().next = Some(next + add - rm);
//       //         index = next;
//       //         continue;
//       //     }
//       // }
//       index += 1
//     }
//   }
// }
;// CONCATENATED MODULE: ./node_modules/micromark/lib/initialize/document.js
/**
 * @import {
 *   Construct,
 *   ContainerState,
 *   InitialConstruct,
 *   Initializer,
 *   Point,
 *   State,
 *   TokenizeContext,
 *   Tokenizer,
 *   Token
 * } from 'micromark-util-types'
 */

/**
 * @typedef {[Construct, ContainerState]} StackItem
 *   Construct and its state.
 */




/** @type {InitialConstruct} */
const document_document = {
  tokenize: initializeDocument
};

/** @type {Construct} */
const containerConstruct = {
  tokenize: tokenizeContainer
};

/**
 * @this {TokenizeContext}
 *   Self.
 * @type {Initializer}
 *   Initializer.
 */
function initializeDocument(effects) {
  const self = this;
  /** @type {Array<StackItem>} */
  const stack = [];
  let continued = 0;
  /** @type {TokenizeContext | undefined} */
  let childFlow;
  /** @type {Token | undefined} */
  let childToken;
  /** @type {number} */
  let lineStartOffset;
  return start;

  /** @type {State} */
  function start(code) {
    // First we iterate through the open blocks, starting with the root
    // document, and descending through last children down to the last open
    // block.
    // Each block imposes a condition that the line must satisfy if the block is
    // to remain open.
    // For example, a block quote requires a `>` character.
    // A paragraph requires a non-blank line.
    // In this phase we may match all or just some of the open blocks.
    // But we cannot close unmatched blocks yet, because we may have a lazy
    // continuation line.
    if (continued < stack.length) {
      const item = stack[continued];
      self.containerState = item[1];
      return effects.attempt(item[0].continuation, documentContinue, checkNewContainers)(code);
    }

    // Done.
    return checkNewContainers(code);
  }

  /** @type {State} */
  function documentContinue(code) {
    continued++;

    // Note: this field is called `_closeFlow` but it also closes containers.
    // Perhaps a good idea to rename it but it’s already used in the wild by
    // extensions.
    if (self.containerState._closeFlow) {
      self.containerState._closeFlow = undefined;
      if (childFlow) {
        closeFlow();
      }

      // Note: this algorithm for moving events around is similar to the
      // algorithm when dealing with lazy lines in `writeToChild`.
      const indexBeforeExits = self.events.length;
      let indexBeforeFlow = indexBeforeExits;
      /** @type {Point | undefined} */
      let point;

      // Find the flow chunk.
      while (indexBeforeFlow--) {
        if (self.events[indexBeforeFlow][0] === 'exit' && self.events[indexBeforeFlow][1].type === "chunkFlow") {
          point = self.events[indexBeforeFlow][1].end;
          break;
        }
      }
      exitContainers(continued);

      // Fix positions.
      let index = indexBeforeExits;
      while (index < self.events.length) {
        self.events[index][1].end = {
          ...point
        };
        index++;
      }
      const editMap = new micromark_util_edit_map_EditMap();
      // Inject the exits earlier (they’re still also at the end).
      editMap.add(indexBeforeFlow + 1, 0, self.events.slice(indexBeforeExits));
      // Discard the duplicate exits.
      editMap.add(indexBeforeExits, index - indexBeforeExits, []);
      editMap.consume(self.events);
      return checkNewContainers(code);
    }
    return start(code);
  }

  /** @type {State} */
  function checkNewContainers(code) {
    // Next, after consuming the continuation markers for existing blocks, we
    // look for new block starts (e.g. `>` for a block quote).
    // If we encounter a new block start, we close any blocks unmatched in
    // step 1 before creating the new block as a child of the last matched
    // block.
    if (continued === stack.length) {
      // No need to `check` whether there’s a container, of `exitContainers`
      // would be moot.
      // We can instead immediately `attempt` to parse one.
      if (!childFlow) {
        return documentContinued(code);
      }

      // If we have concrete content, such as block HTML or fenced code,
      // we can’t have containers “pierce” into them, so we can immediately
      // start.
      if (childFlow.currentConstruct && childFlow.currentConstruct.concrete) {
        return flowStart(code);
      }

      // If we do have flow, it could still be a blank line,
      // but we’d be interrupting it w/ a new container if there’s a current
      // construct.
      // To do: next major: remove `_gfmTableDynamicInterruptHack` (no longer
      // needed in micromark-extension-gfm-table@1.0.6).
      self.interrupt = Boolean(childFlow.currentConstruct && !childFlow._gfmTableDynamicInterruptHack);
    }

    // Check if there is a new container.
    self.containerState = {};
    return effects.check(containerConstruct, thereIsANewContainer, thereIsNoNewContainer)(code);
  }

  /** @type {State} */
  function thereIsANewContainer(code) {
    if (childFlow) {
      closeFlow();
    }
    exitContainers(continued);
    return documentContinued(code);
  }

  /** @type {State} */
  function thereIsNoNewContainer(code) {
    self.parser.lazy[self.now().line] = continued !== stack.length;
    lineStartOffset = self.now().offset;
    return flowStart(code);
  }

  /** @type {State} */
  function documentContinued(code) {
    // Try new containers.
    self.containerState = {};
    return effects.attempt(containerConstruct, containerContinue, flowStart)(code);
  }

  /** @type {State} */
  function containerContinue(code) {
    continued++;
    stack.push([self.currentConstruct, self.containerState]);
    // Try another.
    return documentContinued(code);
  }

  /** @type {State} */
  function flowStart(code) {
    if (code === null) {
      if (childFlow) {
        closeFlow();
      }
      exitContainers(0);
      effects.consume(code);
      return;
    }
    childFlow = childFlow || self.parser.flow(self.now());
    effects.enter("chunkFlow", {
      _tokenizer: childFlow,
      contentType: "flow",
      previous: childToken
    });
    return flowContinue(code);
  }

  /** @type {State} */
  function flowContinue(code) {
    if (code === null) {
      writeToChild(effects.exit("chunkFlow"), true);
      exitContainers(0);
      effects.consume(code);
      return;
    }
    if (markdownLineEnding(code)) {
      effects.consume(code);
      writeToChild(effects.exit("chunkFlow"));
      // Get ready for the next line.
      continued = 0;
      self.interrupt = undefined;
      return start;
    }
    effects.consume(code);
    return flowContinue;
  }

  /**
   * @param {Token} token
   *   Token.
   * @param {boolean | undefined} [endOfFile]
   *   Whether the token is at the end of the file (default: `false`).
   * @returns {undefined}
   *   Nothing.
   */
  function writeToChild(token, endOfFile) {
    const stream = self.sliceStream(token);
    if (endOfFile) {
      stream.push(null);
    }
    token.previous = childToken;
    if (childToken) {
      childToken.next = token;
    }
    childToken = token;
    childFlow.defineSkip(token.start);
    childFlow.write(stream);

    // Alright, so we just added a lazy line:
    //
    // ```markdown
    // > a
    // b.
    //
    // Or:
    //
    // > ~~~c
    // d
    //
    // Or:
    //
    // > | e |
    // f
    // ```
    //
    // The construct in the second example (fenced code) does not accept lazy
    // lines, so it marked itself as done at the end of its first line, and
    // then the content construct parses `d`.
    // Most constructs in markdown match on the first line: if the first line
    // forms a construct, a non-lazy line can’t “unmake” it.
    //
    // The construct in the third example is potentially a GFM table, and
    // those are *weird*.
    // It *could* be a table, from the first line, if the following line
    // matches a condition.
    // In this case, that second line is lazy, which “unmakes” the first line
    // and turns the whole into one content block.
    //
    // We’ve now parsed the non-lazy and the lazy line, and can figure out
    // whether the lazy line started a new flow block.
    // If it did, we exit the current containers between the two flow blocks.
    if (self.parser.lazy[token.start.line]) {
      let index = childFlow.events.length;
      while (index--) {
        if (
        // The token starts before the line ending…
        childFlow.events[index][1].start.offset < lineStartOffset && (
        // …and either is not ended yet…
        !childFlow.events[index][1].end ||
        // …or ends after it.
        childFlow.events[index][1].end.offset > lineStartOffset)) {
          // Exit: there’s still something open, which means it’s a lazy line
          // part of something.
          return;
        }
      }

      // Note: this algorithm for moving events around is similar to the
      // algorithm when closing flow in `documentContinue`.
      const indexBeforeExits = self.events.length;
      let indexBeforeFlow = indexBeforeExits;
      /** @type {boolean | undefined} */
      let seen;
      /** @type {Point | undefined} */
      let point;

      // Find the previous chunk (the one before the lazy line).
      while (indexBeforeFlow--) {
        if (self.events[indexBeforeFlow][0] === 'exit' && self.events[indexBeforeFlow][1].type === "chunkFlow") {
          if (seen) {
            point = self.events[indexBeforeFlow][1].end;
            break;
          }
          seen = true;
        }
      }
      exitContainers(continued);

      // Fix positions.
      index = indexBeforeExits;
      while (index < self.events.length) {
        self.events[index][1].end = {
          ...point
        };
        index++;
      }
      const editMap = new micromark_util_edit_map_EditMap();
      // Inject the exits earlier (they’re still also at the end).
      editMap.add(indexBeforeFlow + 1, 0, self.events.slice(indexBeforeExits));
      // Discard the duplicate exits.
      editMap.add(indexBeforeExits, index - indexBeforeExits, []);
      editMap.consume(self.events);
    }
  }

  /**
   * @param {number} size
   *   Size.
   * @returns {undefined}
   *   Nothing.
   */
  function exitContainers(size) {
    let index = stack.length;

    // Exit open containers.
    while (index-- > size) {
      const entry = stack[index];
      self.containerState = entry[1];
      entry[0].exit.call(self, effects);
    }
    stack.length = size;
  }
  function closeFlow() {
    childFlow.write([null]);
    childToken = undefined;
    childFlow = undefined;
    self.containerState._closeFlow = undefined;
  }
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 *   Tokenizer.
 */
function tokenizeContainer(effects, ok, nok) {
  // Always populated by defaults.

  return factorySpace(effects, effects.attempt(this.parser.constructs.document, ok, nok), "linePrefix", this.parser.constructs.disable.null.includes('codeIndented') ? undefined : 4);
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/blank-line.js
/**
 * @import {
 *   Construct,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */



/** @type {Construct} */
const blankLine = {
  partial: true,
  tokenize: tokenizeBlankLine
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeBlankLine(effects, ok, nok) {
  return start;

  /**
   * Start of blank line.
   *
   * > 👉 **Note**: `␠` represents a space character.
   *
   * ```markdown
   * > | ␠␠␊
   *     ^
   * > | ␊
   *     ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    return markdownSpace(code) ? factorySpace(effects, after, "linePrefix")(code) : after(code);
  }

  /**
   * At eof/eol, after optional whitespace.
   *
   * > 👉 **Note**: `␠` represents a space character.
   *
   * ```markdown
   * > | ␠␠␊
   *       ^
   * > | ␊
   *     ^
   * ```
   *
   * @type {State}
   */
  function after(code) {
    return code === null || markdownLineEnding(code) ? ok(code) : nok(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/content.js
/**
 * @import {
 *   Construct,
 *   Resolver,
 *   State,
 *   TokenizeContext,
 *   Tokenizer,
 *   Token
 * } from 'micromark-util-types'
 */




/**
 * No name because it must not be turned off.
 * @type {Construct}
 */
const content_content = {
  resolve: resolveContent,
  tokenize: tokenizeContent
};

/** @type {Construct} */
const continuationConstruct = {
  partial: true,
  tokenize: tokenizeContinuation
};

/**
 * Content is transparent: it’s parsed right now. That way, definitions are also
 * parsed right now: before text in paragraphs (specifically, media) are parsed.
 *
 * @type {Resolver}
 */
function resolveContent(events) {
  subtokenize(events);
  return events;
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeContent(effects, ok) {
  /** @type {Token | undefined} */
  let previous;
  return chunkStart;

  /**
   * Before a content chunk.
   *
   * ```markdown
   * > | abc
   *     ^
   * ```
   *
   * @type {State}
   */
  function chunkStart(code) {
    effects.enter("content");
    previous = effects.enter("chunkContent", {
      contentType: "content"
    });
    return chunkInside(code);
  }

  /**
   * In a content chunk.
   *
   * ```markdown
   * > | abc
   *     ^^^
   * ```
   *
   * @type {State}
   */
  function chunkInside(code) {
    if (code === null) {
      return contentEnd(code);
    }

    // To do: in `markdown-rs`, each line is parsed on its own, and everything
    // is stitched together resolving.
    if (markdownLineEnding(code)) {
      return effects.check(continuationConstruct, contentContinue, contentEnd)(code);
    }

    // Data.
    effects.consume(code);
    return chunkInside;
  }

  /**
   *
   *
   * @type {State}
   */
  function contentEnd(code) {
    effects.exit("chunkContent");
    effects.exit("content");
    return ok(code);
  }

  /**
   *
   *
   * @type {State}
   */
  function contentContinue(code) {
    effects.consume(code);
    effects.exit("chunkContent");
    previous.next = effects.enter("chunkContent", {
      contentType: "content",
      previous
    });
    previous = previous.next;
    return chunkInside;
  }
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeContinuation(effects, ok, nok) {
  const self = this;
  return startLookahead;

  /**
   *
   *
   * @type {State}
   */
  function startLookahead(code) {
    effects.exit("chunkContent");
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return factorySpace(effects, prefixed, "linePrefix");
  }

  /**
   *
   *
   * @type {State}
   */
  function prefixed(code) {
    if (code === null || markdownLineEnding(code)) {
      return nok(code);
    }

    // Always populated by defaults.

    const tail = self.events[self.events.length - 1];
    if (!self.parser.constructs.disable.null.includes('codeIndented') && tail && tail[1].type === "linePrefix" && tail[2].sliceSerialize(tail[1], true).length >= 4) {
      return ok(code);
    }
    return effects.interrupt(self.parser.constructs.flow, nok, ok)(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark/lib/initialize/flow.js
/**
 * @import {
 *   InitialConstruct,
 *   Initializer,
 *   State,
 *   TokenizeContext
 * } from 'micromark-util-types'
 */




/** @type {InitialConstruct} */
const flow = {
  tokenize: initializeFlow
};

/**
 * @this {TokenizeContext}
 *   Self.
 * @type {Initializer}
 *   Initializer.
 */
function initializeFlow(effects) {
  const self = this;
  const initial = effects.attempt(
  // Try to parse a blank line.
  blankLine, atBlankEnding,
  // Try to parse initial flow (essentially, only code).
  effects.attempt(this.parser.constructs.flowInitial, afterConstruct, factorySpace(effects, effects.attempt(this.parser.constructs.flow, afterConstruct, effects.attempt(content_content, afterConstruct)), "linePrefix")));
  return initial;

  /** @type {State} */
  function atBlankEnding(code) {
    if (code === null) {
      effects.consume(code);
      return;
    }
    effects.enter("lineEndingBlank");
    effects.consume(code);
    effects.exit("lineEndingBlank");
    self.currentConstruct = undefined;
    return initial;
  }

  /** @type {State} */
  function afterConstruct(code) {
    if (code === null) {
      effects.consume(code);
      return;
    }
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    self.currentConstruct = undefined;
    return initial;
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark/lib/initialize/text.js
/**
 * @import {
 *   Code,
 *   InitialConstruct,
 *   Initializer,
 *   Resolver,
 *   State,
 *   TokenizeContext
 * } from 'micromark-util-types'
 */


const resolver = {
  resolveAll: createResolver()
};
const string = initializeFactory('string');
const text_text = initializeFactory('text');

/**
 * @param {'string' | 'text'} field
 *   Field.
 * @returns {InitialConstruct}
 *   Construct.
 */
function initializeFactory(field) {
  return {
    resolveAll: createResolver(field === 'text' ? resolveAllLineSuffixes : undefined),
    tokenize: initializeText
  };

  /**
   * @this {TokenizeContext}
   *   Context.
   * @type {Initializer}
   */
  function initializeText(effects) {
    const self = this;
    const constructs = this.parser.constructs[field];
    const text = effects.attempt(constructs, start, notText);
    return start;

    /** @type {State} */
    function start(code) {
      return atBreak(code) ? text(code) : notText(code);
    }

    /** @type {State} */
    function notText(code) {
      if (code === null) {
        effects.consume(code);
        return;
      }
      effects.enter("data");
      effects.consume(code);
      return data;
    }

    /** @type {State} */
    function data(code) {
      if (atBreak(code)) {
        effects.exit("data");
        return text(code);
      }

      // Data.
      effects.consume(code);
      return data;
    }

    /**
     * @param {Code} code
     *   Code.
     * @returns {boolean}
     *   Whether the code is a break.
     */
    function atBreak(code) {
      if (code === null) {
        return true;
      }
      const list = constructs[code];
      let index = -1;
      if (list) {
        // Always populated by defaults.

        while (++index < list.length) {
          const item = list[index];
          if (!item.previous || item.previous.call(self, self.previous)) {
            return true;
          }
        }
      }
      return false;
    }
  }
}

/**
 * @param {Resolver | undefined} [extraResolver]
 *   Resolver.
 * @returns {Resolver}
 *   Resolver.
 */
function createResolver(extraResolver) {
  return resolveAllText;

  /** @type {Resolver} */
  function resolveAllText(events, context) {
    let index = -1;
    /** @type {number | undefined} */
    let enter;

    // A rather boring computation (to merge adjacent `data` events) which
    // improves mm performance by 29%.
    while (++index <= events.length) {
      if (enter === undefined) {
        if (events[index] && events[index][1].type === "data") {
          enter = index;
          index++;
        }
      } else if (!events[index] || events[index][1].type !== "data") {
        // Don’t do anything if there is one data token.
        if (index !== enter + 2) {
          events[enter][1].end = events[index - 1][1].end;
          events.splice(enter + 2, index - enter - 2);
          index = enter + 2;
        }
        enter = undefined;
      }
    }
    return extraResolver ? extraResolver(events, context) : events;
  }
}

/**
 * A rather ugly set of instructions which again looks at chunks in the input
 * stream.
 * The reason to do this here is that it is *much* faster to parse in reverse.
 * And that we can’t hook into `null` to split the line suffix before an EOF.
 * To do: figure out if we can make this into a clean utility, or even in core.
 * As it will be useful for GFMs literal autolink extension (and maybe even
 * tables?)
 *
 * @type {Resolver}
 */
function resolveAllLineSuffixes(events, context) {
  const editMap = new micromark_util_edit_map_EditMap();
  let eventIndex = 0; // Skip first.

  while (++eventIndex <= events.length) {
    if ((eventIndex === events.length || events[eventIndex][1].type === "lineEnding") && events[eventIndex - 1][1].type === "data") {
      const data = events[eventIndex - 1][1];
      const chunks = context.sliceStream(data);
      let index = chunks.length;
      let bufferIndex = -1;
      let size = 0;
      /** @type {boolean | undefined} */
      let tabs;
      while (index--) {
        const chunk = chunks[index];
        if (typeof chunk === 'string') {
          bufferIndex = chunk.length;
          while (chunk.charCodeAt(bufferIndex - 1) === 32) {
            size++;
            bufferIndex--;
          }
          if (bufferIndex) {
            break;
          }
          bufferIndex = -1;
        }
        // Number
        else if (chunk === -2) {
          tabs = true;
          size++;
        } else if (chunk === -1) {
          // Empty
        } else {
          // Replacement character, exit.
          index++;
          break;
        }
      }

      // Allow final trailing whitespace.
      if (context._contentTypeTextTrailing && eventIndex === events.length) {
        size = 0;
      }
      if (size) {
        const token = {
          type: eventIndex === events.length || tabs || size < 2 ? "lineSuffix" : "hardBreakTrailing",
          start: {
            _bufferIndex: index ? bufferIndex : data.start._bufferIndex + bufferIndex,
            _index: data.start._index + index,
            line: data.end.line,
            column: data.end.column - size,
            offset: data.end.offset - size
          },
          end: {
            ...data.end
          }
        };
        data.end = {
          ...token.start
        };
        if (data.start.offset === data.end.offset) {
          Object.assign(data, token);
        } else {
          editMap.add(eventIndex, 0, [['enter', token, context], ['exit', token, context]]);
        }
      }
      eventIndex++;
    }
  }
  editMap.consume(events);
  return events;
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/thematic-break.js
/**
 * @import {
 *   Code,
 *   Construct,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */



/** @type {Construct} */
const thematicBreak = {
  name: 'thematicBreak',
  tokenize: tokenizeThematicBreak
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeThematicBreak(effects, ok, nok) {
  let size = 0;
  /** @type {NonNullable<Code>} */
  let marker;
  return start;

  /**
   * Start of thematic break.
   *
   * ```markdown
   * > | ***
   *     ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    effects.enter("thematicBreak");
    // To do: parse indent like `markdown-rs`.
    return before(code);
  }

  /**
   * After optional whitespace, at marker.
   *
   * ```markdown
   * > | ***
   *     ^
   * ```
   *
   * @type {State}
   */
  function before(code) {
    marker = code;
    return atBreak(code);
  }

  /**
   * After something, before something else.
   *
   * ```markdown
   * > | ***
   *     ^
   * ```
   *
   * @type {State}
   */
  function atBreak(code) {
    if (code === marker) {
      effects.enter("thematicBreakSequence");
      return sequence(code);
    }
    if (size >= 3 && (code === null || markdownLineEnding(code))) {
      effects.exit("thematicBreak");
      return ok(code);
    }
    return nok(code);
  }

  /**
   * In sequence.
   *
   * ```markdown
   * > | ***
   *     ^
   * ```
   *
   * @type {State}
   */
  function sequence(code) {
    if (code === marker) {
      effects.consume(code);
      size++;
      return sequence;
    }
    effects.exit("thematicBreakSequence");
    return markdownSpace(code) ? factorySpace(effects, atBreak, "whitespace")(code) : atBreak(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/list.js
/**
 * @import {
 *   Code,
 *   Construct,
 *   Exiter,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */






/** @type {Construct} */
const list = {
  continuation: {
    tokenize: tokenizeListContinuation
  },
  exit: tokenizeListEnd,
  name: 'list',
  tokenize: tokenizeListStart
};

/** @type {Construct} */
const listItemPrefixWhitespaceConstruct = {
  partial: true,
  tokenize: tokenizeListItemPrefixWhitespace
};

/** @type {Construct} */
const indentConstruct = {
  partial: true,
  tokenize: tokenizeIndent
};

// To do: `markdown-rs` parses list items on their own and later stitches them
// together.

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeListStart(effects, ok, nok) {
  const self = this;
  const tail = self.events[self.events.length - 1];
  let initialSize = tail && tail[1].type === "linePrefix" ? tail[2].sliceSerialize(tail[1], true).length : 0;
  let size = 0;
  return start;

  /** @type {State} */
  function start(code) {
    const kind = self.containerState.type || (code === 42 || code === 43 || code === 45 ? "listUnordered" : "listOrdered");
    if (kind === "listUnordered" ? !self.containerState.marker || code === self.containerState.marker : asciiDigit(code)) {
      if (!self.containerState.type) {
        self.containerState.type = kind;
        effects.enter(kind, {
          _container: true
        });
      }
      if (kind === "listUnordered") {
        effects.enter("listItemPrefix");
        return code === 42 || code === 45 ? effects.check(thematicBreak, nok, atMarker)(code) : atMarker(code);
      }
      if (!self.interrupt || code === 49) {
        effects.enter("listItemPrefix");
        effects.enter("listItemValue");
        return inside(code);
      }
    }
    return nok(code);
  }

  /** @type {State} */
  function inside(code) {
    if (asciiDigit(code) && ++size < 10) {
      effects.consume(code);
      return inside;
    }
    if ((!self.interrupt || size < 2) && (self.containerState.marker ? code === self.containerState.marker : code === 41 || code === 46)) {
      effects.exit("listItemValue");
      return atMarker(code);
    }
    return nok(code);
  }

  /**
   * @type {State}
   **/
  function atMarker(code) {
    effects.enter("listItemMarker");
    effects.consume(code);
    effects.exit("listItemMarker");
    self.containerState.marker = self.containerState.marker || code;
    return effects.check(blankLine,
    // Can’t be empty when interrupting.
    self.interrupt ? nok : onBlank, effects.attempt(listItemPrefixWhitespaceConstruct, endOfPrefix, otherPrefix));
  }

  /** @type {State} */
  function onBlank(code) {
    self.containerState.initialBlankLine = true;
    initialSize++;
    return endOfPrefix(code);
  }

  /** @type {State} */
  function otherPrefix(code) {
    if (markdownSpace(code)) {
      effects.enter("listItemPrefixWhitespace");
      effects.consume(code);
      effects.exit("listItemPrefixWhitespace");
      return endOfPrefix;
    }
    return nok(code);
  }

  /** @type {State} */
  function endOfPrefix(code) {
    self.containerState.size = initialSize + self.sliceSerialize(effects.exit("listItemPrefix"), true).length;
    return ok(code);
  }
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeListContinuation(effects, ok, nok) {
  const self = this;
  self.containerState._closeFlow = undefined;
  return effects.check(blankLine, onBlank, notBlank);

  /** @type {State} */
  function onBlank(code) {
    self.containerState.furtherBlankLines = self.containerState.furtherBlankLines || self.containerState.initialBlankLine;

    // We have a blank line.
    // Still, try to consume at most the items size.
    return factorySpace(effects, ok, "listItemIndent", self.containerState.size + 1)(code);
  }

  /** @type {State} */
  function notBlank(code) {
    if (self.containerState.furtherBlankLines || !markdownSpace(code)) {
      self.containerState.furtherBlankLines = undefined;
      self.containerState.initialBlankLine = undefined;
      return notInCurrentItem(code);
    }
    self.containerState.furtherBlankLines = undefined;
    self.containerState.initialBlankLine = undefined;
    return effects.attempt(indentConstruct, ok, notInCurrentItem)(code);
  }

  /** @type {State} */
  function notInCurrentItem(code) {
    // While we do continue, we signal that the flow should be closed.
    self.containerState._closeFlow = true;
    // As we’re closing flow, we’re no longer interrupting.
    self.interrupt = undefined;
    // Always populated by defaults.

    return factorySpace(effects, effects.attempt(list, ok, nok), "linePrefix", self.parser.constructs.disable.null.includes('codeIndented') ? undefined : 4)(code);
  }
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeIndent(effects, ok, nok) {
  const self = this;
  return factorySpace(effects, afterPrefix, "listItemIndent", self.containerState.size + 1);

  /** @type {State} */
  function afterPrefix(code) {
    const tail = self.events[self.events.length - 1];
    return tail && tail[1].type === "listItemIndent" && tail[2].sliceSerialize(tail[1], true).length === self.containerState.size ? ok(code) : nok(code);
  }
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Exiter}
 */
function tokenizeListEnd(effects) {
  effects.exit(this.containerState.type);
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeListItemPrefixWhitespace(effects, ok, nok) {
  const self = this;

  // Always populated by defaults.

  return factorySpace(effects, afterPrefix, "listItemPrefixWhitespace", self.parser.constructs.disable.null.includes('codeIndented') ? undefined : 4 + 1);

  /** @type {State} */
  function afterPrefix(code) {
    const tail = self.events[self.events.length - 1];
    return !markdownSpace(code) && tail && tail[1].type === "listItemPrefixWhitespace" ? ok(code) : nok(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/block-quote.js
/**
 * @import {
 *   Construct,
 *   Exiter,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */



/** @type {Construct} */
const blockQuote = {
  continuation: {
    tokenize: tokenizeBlockQuoteContinuation
  },
  exit: block_quote_exit,
  name: 'blockQuote',
  tokenize: tokenizeBlockQuoteStart
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeBlockQuoteStart(effects, ok, nok) {
  const self = this;
  return start;

  /**
   * Start of block quote.
   *
   * ```markdown
   * > | > a
   *     ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    if (code === 62) {
      const state = self.containerState;
      if (!state.open) {
        effects.enter("blockQuote", {
          _container: true
        });
        state.open = true;
      }
      effects.enter("blockQuotePrefix");
      effects.enter("blockQuoteMarker");
      effects.consume(code);
      effects.exit("blockQuoteMarker");
      return after;
    }
    return nok(code);
  }

  /**
   * After `>`, before optional whitespace.
   *
   * ```markdown
   * > | > a
   *      ^
   * ```
   *
   * @type {State}
   */
  function after(code) {
    if (markdownSpace(code)) {
      effects.enter("blockQuotePrefixWhitespace");
      effects.consume(code);
      effects.exit("blockQuotePrefixWhitespace");
      effects.exit("blockQuotePrefix");
      return ok;
    }
    effects.exit("blockQuotePrefix");
    return ok(code);
  }
}

/**
 * Start of block quote continuation.
 *
 * ```markdown
 *   | > a
 * > | > b
 *     ^
 * ```
 *
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeBlockQuoteContinuation(effects, ok, nok) {
  const self = this;
  return contStart;

  /**
   * Start of block quote continuation.
   *
   * Also used to parse the first block quote opening.
   *
   * ```markdown
   *   | > a
   * > | > b
   *     ^
   * ```
   *
   * @type {State}
   */
  function contStart(code) {
    if (markdownSpace(code)) {
      // Always populated by defaults.

      return factorySpace(effects, contBefore, "linePrefix", self.parser.constructs.disable.null.includes('codeIndented') ? undefined : 4)(code);
    }
    return contBefore(code);
  }

  /**
   * At `>`, after optional whitespace.
   *
   * Also used to parse the first block quote opening.
   *
   * ```markdown
   *   | > a
   * > | > b
   *     ^
   * ```
   *
   * @type {State}
   */
  function contBefore(code) {
    return effects.attempt(blockQuote, ok, nok)(code);
  }
}

/** @type {Exiter} */
function block_quote_exit(effects) {
  effects.exit("blockQuote");
}
;// CONCATENATED MODULE: ./node_modules/micromark-factory-destination/index.js
/**
 * @import {Effects, State, TokenType} from 'micromark-util-types'
 */


/**
 * Parse destinations.
 *
 * ###### Examples
 *
 * ```markdown
 * <a>
 * <a\>b>
 * <a b>
 * <a)>
 * a
 * a\)b
 * a(b)c
 * a(b)
 * ```
 *
 * @param {Effects} effects
 *   Context.
 * @param {State} ok
 *   State switched to when successful.
 * @param {State} nok
 *   State switched to when unsuccessful.
 * @param {TokenType} type
 *   Type for whole (`<a>` or `b`).
 * @param {TokenType} literalType
 *   Type when enclosed (`<a>`).
 * @param {TokenType} literalMarkerType
 *   Type for enclosing (`<` and `>`).
 * @param {TokenType} rawType
 *   Type when not enclosed (`b`).
 * @param {TokenType} stringType
 *   Type for the value (`a` or `b`).
 * @param {number | undefined} [max=Infinity]
 *   Depth of nested parens (inclusive).
 * @returns {State}
 *   Start state.
 */
function factoryDestination(effects, ok, nok, type, literalType, literalMarkerType, rawType, stringType, max) {
  const limit = max || Number.POSITIVE_INFINITY;
  let balance = 0;
  return start;

  /**
   * Start of destination.
   *
   * ```markdown
   * > | <aa>
   *     ^
   * > | aa
   *     ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    if (code === 60) {
      effects.enter(type);
      effects.enter(literalType);
      effects.enter(literalMarkerType);
      effects.consume(code);
      effects.exit(literalMarkerType);
      return enclosedBefore;
    }

    // ASCII control, space, closing paren.
    if (code === null || code === 32 || code === 41 || asciiControl(code)) {
      return nok(code);
    }
    effects.enter(type);
    effects.enter(rawType);
    effects.enter(stringType);
    effects.enter("chunkString", {
      contentType: "string"
    });
    return raw(code);
  }

  /**
   * After `<`, at an enclosed destination.
   *
   * ```markdown
   * > | <aa>
   *      ^
   * ```
   *
   * @type {State}
   */
  function enclosedBefore(code) {
    if (code === 62) {
      effects.enter(literalMarkerType);
      effects.consume(code);
      effects.exit(literalMarkerType);
      effects.exit(literalType);
      effects.exit(type);
      return ok;
    }
    effects.enter(stringType);
    effects.enter("chunkString", {
      contentType: "string"
    });
    return enclosed(code);
  }

  /**
   * In enclosed destination.
   *
   * ```markdown
   * > | <aa>
   *      ^
   * ```
   *
   * @type {State}
   */
  function enclosed(code) {
    if (code === 62) {
      effects.exit("chunkString");
      effects.exit(stringType);
      return enclosedBefore(code);
    }
    if (code === null || code === 60 || markdownLineEnding(code)) {
      return nok(code);
    }
    effects.consume(code);
    return code === 92 ? enclosedEscape : enclosed;
  }

  /**
   * After `\`, at a special character.
   *
   * ```markdown
   * > | <a\*a>
   *        ^
   * ```
   *
   * @type {State}
   */
  function enclosedEscape(code) {
    if (code === 60 || code === 62 || code === 92) {
      effects.consume(code);
      return enclosed;
    }
    return enclosed(code);
  }

  /**
   * In raw destination.
   *
   * ```markdown
   * > | aa
   *     ^
   * ```
   *
   * @type {State}
   */
  function raw(code) {
    if (!balance && (code === null || code === 41 || markdownLineEndingOrSpace(code))) {
      effects.exit("chunkString");
      effects.exit(stringType);
      effects.exit(rawType);
      effects.exit(type);
      return ok(code);
    }
    if (balance < limit && code === 40) {
      effects.consume(code);
      balance++;
      return raw;
    }
    if (code === 41) {
      effects.consume(code);
      balance--;
      return raw;
    }

    // ASCII control (but *not* `\0`) and space and `(`.
    // Note: in `markdown-rs`, `\0` exists in codes, in `micromark-js` it
    // doesn’t.
    if (code === null || code === 32 || code === 40 || asciiControl(code)) {
      return nok(code);
    }
    effects.consume(code);
    return code === 92 ? rawEscape : raw;
  }

  /**
   * After `\`, at special character.
   *
   * ```markdown
   * > | a\*a
   *       ^
   * ```
   *
   * @type {State}
   */
  function rawEscape(code) {
    if (code === 40 || code === 41 || code === 92) {
      effects.consume(code);
      return raw;
    }
    return raw(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-factory-label/index.js
/**
 * @import {
 *   Effects,
 *   State,
 *   TokenizeContext,
 *   TokenType
 * } from 'micromark-util-types'
 */


/**
 * Parse labels.
 *
 * > 👉 **Note**: labels in markdown are capped at 999 characters in the string.
 *
 * ###### Examples
 *
 * ```markdown
 * [a]
 * [a
 * b]
 * [a\]b]
 * ```
 *
 * @this {TokenizeContext}
 *   Tokenize context.
 * @param {Effects} effects
 *   Context.
 * @param {State} ok
 *   State switched to when successful.
 * @param {State} nok
 *   State switched to when unsuccessful.
 * @param {TokenType} type
 *   Type of the whole label (`[a]`).
 * @param {TokenType} markerType
 *   Type for the markers (`[` and `]`).
 * @param {TokenType} stringType
 *   Type for the identifier (`a`).
 * @returns {State}
 *   Start state.
 */
function factoryLabel(effects, ok, nok, type, markerType, stringType) {
  const self = this;
  let size = 0;
  /** @type {boolean} */
  let seen;
  return start;

  /**
   * Start of label.
   *
   * ```markdown
   * > | [a]
   *     ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    effects.enter(type);
    effects.enter(markerType);
    effects.consume(code);
    effects.exit(markerType);
    effects.enter(stringType);
    return atBreak;
  }

  /**
   * In label, at something, before something else.
   *
   * ```markdown
   * > | [a]
   *      ^
   * ```
   *
   * @type {State}
   */
  function atBreak(code) {
    if (size > 999 || code === null || code === 91 || code === 93 && !seen ||
    // To do: remove in the future once we’ve switched from
    // `micromark-extension-footnote` to `micromark-extension-gfm-footnote`,
    // which doesn’t need this.
    // Hidden footnotes hook.
    /* c8 ignore next 3 */
    code === 94 && !size && '_hiddenFootnoteSupport' in self.parser.constructs) {
      return nok(code);
    }
    if (code === 93) {
      effects.exit(stringType);
      effects.enter(markerType);
      effects.consume(code);
      effects.exit(markerType);
      effects.exit(type);
      return ok;
    }

    // To do: indent? Link chunks and EOLs together?
    if (markdownLineEnding(code)) {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return atBreak;
    }
    effects.enter("chunkString", {
      contentType: "string"
    });
    return labelInside(code);
  }

  /**
   * In label, in text.
   *
   * ```markdown
   * > | [a]
   *      ^
   * ```
   *
   * @type {State}
   */
  function labelInside(code) {
    if (code === null || code === 91 || code === 93 || markdownLineEnding(code) || size++ > 999) {
      effects.exit("chunkString");
      return atBreak(code);
    }
    effects.consume(code);
    if (!seen) seen = !markdownSpace(code);
    return code === 92 ? labelEscape : labelInside;
  }

  /**
   * After `\`, at a special character.
   *
   * ```markdown
   * > | [a\*a]
   *        ^
   * ```
   *
   * @type {State}
   */
  function labelEscape(code) {
    if (code === 91 || code === 92 || code === 93) {
      effects.consume(code);
      size++;
      return labelInside;
    }
    return labelInside(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-factory-title/index.js
/**
 * @import {
 *   Code,
 *   Effects,
 *   State,
 *   TokenType
 * } from 'micromark-util-types'
 */



/**
 * Parse titles.
 *
 * ###### Examples
 *
 * ```markdown
 * "a"
 * 'b'
 * (c)
 * "a
 * b"
 * 'a
 *     b'
 * (a\)b)
 * ```
 *
 * @param {Effects} effects
 *   Context.
 * @param {State} ok
 *   State switched to when successful.
 * @param {State} nok
 *   State switched to when unsuccessful.
 * @param {TokenType} type
 *   Type of the whole title (`"a"`, `'b'`, `(c)`).
 * @param {TokenType} markerType
 *   Type for the markers (`"`, `'`, `(`, and `)`).
 * @param {TokenType} stringType
 *   Type for the value (`a`).
 * @returns {State}
 *   Start state.
 */
function factoryTitle(effects, ok, nok, type, markerType, stringType) {
  /** @type {NonNullable<Code>} */
  let marker;
  return start;

  /**
   * Start of title.
   *
   * ```markdown
   * > | "a"
   *     ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    if (code === 34 || code === 39 || code === 40) {
      effects.enter(type);
      effects.enter(markerType);
      effects.consume(code);
      effects.exit(markerType);
      marker = code === 40 ? 41 : code;
      return begin;
    }
    return nok(code);
  }

  /**
   * After opening marker.
   *
   * This is also used at the closing marker.
   *
   * ```markdown
   * > | "a"
   *      ^
   * ```
   *
   * @type {State}
   */
  function begin(code) {
    if (code === marker) {
      effects.enter(markerType);
      effects.consume(code);
      effects.exit(markerType);
      effects.exit(type);
      return ok;
    }
    effects.enter(stringType);
    return atBreak(code);
  }

  /**
   * At something, before something else.
   *
   * ```markdown
   * > | "a"
   *      ^
   * ```
   *
   * @type {State}
   */
  function atBreak(code) {
    if (code === marker) {
      effects.exit(stringType);
      return begin(marker);
    }
    if (code === null) {
      return nok(code);
    }

    // Note: blank lines can’t exist in content.
    if (markdownLineEnding(code)) {
      // To do: use `space_or_tab_eol_with_options`, connect.
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return factorySpace(effects, atBreak, "linePrefix");
    }
    effects.enter("chunkString", {
      contentType: "string"
    });
    return inside(code);
  }

  /**
   *
   *
   * @type {State}
   */
  function inside(code) {
    if (code === marker || code === null || markdownLineEnding(code)) {
      effects.exit("chunkString");
      return atBreak(code);
    }
    effects.consume(code);
    return code === 92 ? escape : inside;
  }

  /**
   * After `\`, at a special character.
   *
   * ```markdown
   * > | "a\*b"
   *      ^
   * ```
   *
   * @type {State}
   */
  function escape(code) {
    if (code === marker || code === 92) {
      effects.consume(code);
      return inside;
    }
    return inside(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-factory-whitespace/index.js
/**
 * @import {Effects, State} from 'micromark-util-types'
 */



/**
 * Parse spaces and tabs.
 *
 * There is no `nok` parameter:
 *
 * *   line endings or spaces in markdown are often optional, in which case this
 *     factory can be used and `ok` will be switched to whether spaces were found
 *     or not
 * *   one line ending or space can be detected with
 *     `markdownLineEndingOrSpace(code)` right before using `factoryWhitespace`
 *
 * @param {Effects} effects
 *   Context.
 * @param {State} ok
 *   State switched to when successful.
 * @returns {State}
 *   Start state.
 */
function factoryWhitespace(effects, ok) {
  /** @type {boolean} */
  let seen;
  return start;

  /** @type {State} */
  function start(code) {
    if (markdownLineEnding(code)) {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      seen = true;
      return start;
    }
    if (markdownSpace(code)) {
      return factorySpace(effects, start, seen ? "linePrefix" : "lineSuffix")(code);
    }
    return ok(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-util-normalize-identifier/index.js
/**
 * Normalize an identifier (as found in references, definitions).
 *
 * Collapses markdown whitespace, trim, and then lower- and uppercase.
 *
 * Some characters are considered “uppercase”, such as U+03F4 (`ϴ`), but if their
 * lowercase counterpart (U+03B8 (`θ`)) is uppercased will result in a different
 * uppercase character (U+0398 (`Θ`)).
 * So, to get a canonical form, we perform both lower- and uppercase.
 *
 * Using uppercase last makes sure keys will never interact with default
 * prototypal values (such as `constructor`): nothing in the prototype of
 * `Object` is uppercase.
 *
 * @param {string} value
 *   Identifier to normalize.
 * @returns {string}
 *   Normalized identifier.
 */
function normalizeIdentifier(value) {
  return value
  // Collapse markdown whitespace.
  .replace(/[\t\n\r ]+/g, " ")
  // Trim.
  .replace(/^ | $/g, '')
  // Some characters are considered “uppercase”, but if their lowercase
  // counterpart is uppercased will result in a different uppercase
  // character.
  // Hence, to get that form, we perform both lower- and uppercase.
  // Upper case makes sure keys will not interact with default prototypal
  // methods: no method is uppercase.
  .toLowerCase().toUpperCase();
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/definition.js
/**
 * @import {
 *   Construct,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */








/** @type {Construct} */
const definition = {
  name: 'definition',
  tokenize: tokenizeDefinition
};

/** @type {Construct} */
const titleBefore = {
  partial: true,
  tokenize: tokenizeTitleBefore
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeDefinition(effects, ok, nok) {
  const self = this;
  /** @type {string} */
  let identifier;
  return start;

  /**
   * At start of a definition.
   *
   * ```markdown
   * > | [a]: b "c"
   *     ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    // Do not interrupt paragraphs (but do follow definitions).
    // To do: do `interrupt` the way `markdown-rs` does.
    // To do: parse whitespace the way `markdown-rs` does.
    effects.enter("definition");
    return before(code);
  }

  /**
   * After optional whitespace, at `[`.
   *
   * ```markdown
   * > | [a]: b "c"
   *     ^
   * ```
   *
   * @type {State}
   */
  function before(code) {
    // To do: parse whitespace the way `markdown-rs` does.

    return factoryLabel.call(self, effects, labelAfter,
    // Note: we don’t need to reset the way `markdown-rs` does.
    nok, "definitionLabel", "definitionLabelMarker", "definitionLabelString")(code);
  }

  /**
   * After label.
   *
   * ```markdown
   * > | [a]: b "c"
   *        ^
   * ```
   *
   * @type {State}
   */
  function labelAfter(code) {
    identifier = normalizeIdentifier(self.sliceSerialize(self.events[self.events.length - 1][1]).slice(1, -1));
    if (code === 58) {
      effects.enter("definitionMarker");
      effects.consume(code);
      effects.exit("definitionMarker");
      return markerAfter;
    }
    return nok(code);
  }

  /**
   * After marker.
   *
   * ```markdown
   * > | [a]: b "c"
   *         ^
   * ```
   *
   * @type {State}
   */
  function markerAfter(code) {
    // Note: whitespace is optional.
    return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, destinationBefore)(code) : destinationBefore(code);
  }

  /**
   * Before destination.
   *
   * ```markdown
   * > | [a]: b "c"
   *          ^
   * ```
   *
   * @type {State}
   */
  function destinationBefore(code) {
    return factoryDestination(effects, destinationAfter,
    // Note: we don’t need to reset the way `markdown-rs` does.
    nok, "definitionDestination", "definitionDestinationLiteral", "definitionDestinationLiteralMarker", "definitionDestinationRaw", "definitionDestinationString")(code);
  }

  /**
   * After destination.
   *
   * ```markdown
   * > | [a]: b "c"
   *           ^
   * ```
   *
   * @type {State}
   */
  function destinationAfter(code) {
    return effects.attempt(titleBefore, after, after)(code);
  }

  /**
   * After definition.
   *
   * ```markdown
   * > | [a]: b
   *           ^
   * > | [a]: b "c"
   *               ^
   * ```
   *
   * @type {State}
   */
  function after(code) {
    return markdownSpace(code) ? factorySpace(effects, afterWhitespace, "whitespace")(code) : afterWhitespace(code);
  }

  /**
   * After definition, after optional whitespace.
   *
   * ```markdown
   * > | [a]: b
   *           ^
   * > | [a]: b "c"
   *               ^
   * ```
   *
   * @type {State}
   */
  function afterWhitespace(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("definition");

      // Note: we don’t care about uniqueness.
      // It’s likely that that doesn’t happen very frequently.
      // It is more likely that it wastes precious time.
      self.parser.defined.push(identifier);

      // To do: `markdown-rs` interrupt.
      // // You’d be interrupting.
      // tokenizer.interrupt = true
      return ok(code);
    }
    return nok(code);
  }
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeTitleBefore(effects, ok, nok) {
  return titleBefore;

  /**
   * After destination, at whitespace.
   *
   * ```markdown
   * > | [a]: b
   *           ^
   * > | [a]: b "c"
   *           ^
   * ```
   *
   * @type {State}
   */
  function titleBefore(code) {
    return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, beforeMarker)(code) : nok(code);
  }

  /**
   * At title.
   *
   * ```markdown
   *   | [a]: b
   * > | "c"
   *     ^
   * ```
   *
   * @type {State}
   */
  function beforeMarker(code) {
    return factoryTitle(effects, titleAfter, nok, "definitionTitle", "definitionTitleMarker", "definitionTitleString")(code);
  }

  /**
   * After title.
   *
   * ```markdown
   * > | [a]: b "c"
   *               ^
   * ```
   *
   * @type {State}
   */
  function titleAfter(code) {
    return markdownSpace(code) ? factorySpace(effects, titleAfterOptionalWhitespace, "whitespace")(code) : titleAfterOptionalWhitespace(code);
  }

  /**
   * After title, after optional whitespace.
   *
   * ```markdown
   * > | [a]: b "c"
   *               ^
   * ```
   *
   * @type {State}
   */
  function titleAfterOptionalWhitespace(code) {
    return code === null || markdownLineEnding(code) ? ok(code) : nok(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/code-indented.js
/**
 * @import {
 *   Construct,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */



/** @type {Construct} */
const codeIndented = {
  name: 'codeIndented',
  tokenize: tokenizeCodeIndented
};

/** @type {Construct} */
const furtherStart = {
  partial: true,
  tokenize: tokenizeFurtherStart
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeCodeIndented(effects, ok, nok) {
  return start;

  /**
   * Start of code (indented).
   *
   * > **Parsing note**: it is not needed to check if this first line is a
   * > filled line (that it has a non-whitespace character), because blank lines
   * > are parsed already, so we never run into that.
   *
   * ```markdown
   * > |     aaa
   *     ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    // To do: manually check if interrupting like `markdown-rs`.

    effects.enter("codeIndented");
    return factorySpaceMinMax(effects, atBreak, nok, "linePrefix", 4, 4)(code);
  }

  /**
   * At a break.
   *
   * ```markdown
   * > |     aaa
   *         ^  ^
   * ```
   *
   * @type {State}
   */
  function atBreak(code) {
    if (code === null) {
      return after(code);
    }
    if (markdownLineEnding(code)) {
      return effects.attempt(furtherStart, atBreak, after)(code);
    }
    effects.enter("codeFlowValue");
    return inside(code);
  }

  /**
   * In code content.
   *
   * ```markdown
   * > |     aaa
   *         ^^^^
   * ```
   *
   * @type {State}
   */
  function inside(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("codeFlowValue");
      return atBreak(code);
    }
    effects.consume(code);
    return inside;
  }

  /** @type {State} */
  function after(code) {
    effects.exit("codeIndented");
    // To do: allow interrupting like `markdown-rs`.
    // Feel free to interrupt.
    // tokenizer.interrupt = false
    return ok(code);
  }
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeFurtherStart(effects, ok, nok) {
  const self = this;
  return furtherStart;

  /**
   * At eol, trying to parse another indent.
   *
   * ```markdown
   * > |     aaa
   *            ^
   *   |     bbb
   * ```
   *
   * @type {State}
   */
  function furtherStart(code) {
    // To do: improve `lazy` / `pierce` handling.
    // If this is a lazy line, it can’t be code.
    if (self.parser.lazy[self.now().line]) {
      return nok(code);
    }
    if (markdownLineEnding(code)) {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return furtherStart;
    }

    // To do: the code here in `micromark-js` is a bit different from
    // `markdown-rs` because there it can attempt spaces.
    // We can’t yet.
    return factorySpaceMinMax(effects, ok, onNotEnoughPrefix, "linePrefix", 4, 4)(code);
  }

  /**
   * After not enough of a prefix.
   *
   * A following line ending is another (potentially blank) line to try,
   * anything else means this isn’t a continuation.
   *
   * ```markdown
   * > |     aaa
   *
   *   |     bbb
   * ```
   *
   * @type {State}
   */
  function onNotEnoughPrefix(code) {
    return markdownLineEnding(code) ? furtherStart(code) : nok(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/heading-atx.js
/**
 * @import {
 *   Construct,
 *   Resolver,
 *   State,
 *   TokenizeContext,
 *   Tokenizer,
 *   Token
 * } from 'micromark-util-types'
 */




/** @type {Construct} */
const headingAtx = {
  name: 'headingAtx',
  resolve: resolveHeadingAtx,
  tokenize: tokenizeHeadingAtx
};

/** @type {Resolver} */
function resolveHeadingAtx(events, context) {
  let contentEnd = events.length - 2;
  let contentStart = 3;

  // Prefix whitespace, part of the opening.
  if (events[contentStart][1].type === "whitespace") {
    contentStart += 2;
  }

  // Suffix whitespace, part of the closing.
  if (contentEnd - 2 > contentStart && events[contentEnd][1].type === "whitespace") {
    contentEnd -= 2;
  }
  if (events[contentEnd][1].type === "atxHeadingSequence" && (contentStart === contentEnd - 1 || contentEnd - 4 > contentStart && events[contentEnd - 2][1].type === "whitespace")) {
    contentEnd -= contentStart + 1 === contentEnd ? 2 : 4;
  }
  if (contentEnd > contentStart) {
    const content = {
      type: "atxHeadingText",
      start: events[contentStart][1].start,
      end: events[contentEnd][1].end
    };
    const text = {
      type: "chunkText",
      start: events[contentStart][1].start,
      end: events[contentEnd][1].end,
      contentType: "text"
    };
    splice(events, contentStart, contentEnd - contentStart + 1, [['enter', content, context], ['enter', text, context], ['exit', text, context], ['exit', content, context]]);
  }
  return events;
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeHeadingAtx(effects, ok, nok) {
  let size = 0;
  return start;

  /**
   * Start of a heading (atx).
   *
   * ```markdown
   * > | ## aa
   *     ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    // To do: parse indent like `markdown-rs`.
    effects.enter("atxHeading");
    return before(code);
  }

  /**
   * After optional whitespace, at `#`.
   *
   * ```markdown
   * > | ## aa
   *     ^
   * ```
   *
   * @type {State}
   */
  function before(code) {
    effects.enter("atxHeadingSequence");
    return sequenceOpen(code);
  }

  /**
   * In opening sequence.
   *
   * ```markdown
   * > | ## aa
   *     ^
   * ```
   *
   * @type {State}
   */
  function sequenceOpen(code) {
    if (code === 35 && size++ < 6) {
      effects.consume(code);
      return sequenceOpen;
    }

    // Always at least one `#`.
    if (code === null || markdownLineEndingOrSpace(code)) {
      effects.exit("atxHeadingSequence");
      return atBreak(code);
    }
    return nok(code);
  }

  /**
   * After something, before something else.
   *
   * ```markdown
   * > | ## aa
   *       ^
   * ```
   *
   * @type {State}
   */
  function atBreak(code) {
    if (code === 35) {
      effects.enter("atxHeadingSequence");
      return sequenceFurther(code);
    }
    if (code === null || markdownLineEnding(code)) {
      effects.exit("atxHeading");
      // To do: interrupt like `markdown-rs`.
      // // Feel free to interrupt.
      // tokenizer.interrupt = false
      return ok(code);
    }
    if (markdownSpace(code)) {
      return factorySpace(effects, atBreak, "whitespace")(code);
    }

    // To do: generate `data` tokens, add the `text` token later.
    // Needs edit map, see: `markdown.rs`.
    effects.enter("atxHeadingText");
    return data(code);
  }

  /**
   * In further sequence (after whitespace).
   *
   * Could be normal “visible” hashes in the heading or a final sequence.
   *
   * ```markdown
   * > | ## aa ##
   *           ^
   * ```
   *
   * @type {State}
   */
  function sequenceFurther(code) {
    if (code === 35) {
      effects.consume(code);
      return sequenceFurther;
    }
    effects.exit("atxHeadingSequence");
    return atBreak(code);
  }

  /**
   * In text.
   *
   * ```markdown
   * > | ## aa
   *        ^
   * ```
   *
   * @type {State}
   */
  function data(code) {
    if (code === null || code === 35 || markdownLineEndingOrSpace(code)) {
      effects.exit("atxHeadingText");
      return atBreak(code);
    }
    effects.consume(code);
    return data;
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/setext-underline.js
/**
 * @import {
 *   Code,
 *   Construct,
 *   Resolver,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */




/** @type {Construct} */
const setextUnderline = {
  name: 'setextUnderline',
  resolveTo: resolveToSetextUnderline,
  tokenize: tokenizeSetextUnderline
};

/** @type {Resolver} */
function resolveToSetextUnderline(events, context) {
  const editMap = new micromark_util_edit_map_EditMap();
  let index = events.length;
  /** @type {number | undefined} */
  let content;
  /** @type {number | undefined} */
  let text;
  /** @type {number | undefined} */
  let definition;

  // Find the opening of the content.
  // It’ll always exist: we don’t tokenize if it isn’t there.
  while (index--) {
    if (events[index][0] === 'enter') {
      if (events[index][1].type === "content") {
        content = index;
        break;
      }
      if (events[index][1].type === "paragraph") {
        text = index;
      }
    }
    // Exit
    else {
      if (events[index][1].type === "content") {
        // Remove the content end (if needed we’ll add it later)
        editMap.add(index, 1, []);
      }
      if (!definition && events[index][1].type === "definition") {
        definition = index;
      }
    }
  }
  const heading = {
    type: "setextHeading",
    start: {
      ...events[content][1].start
    },
    end: {
      ...events[events.length - 1][1].end
    }
  };

  // Change the paragraph to setext heading text.
  events[text][1].type = "setextHeadingText";

  // If we have definitions in the content, we’ll keep on having content,
  // but we need move it.
  if (definition) {
    editMap.add(text, 0, [['enter', heading, context]]);
    editMap.add(definition + 1, 0, [['exit', events[content][1], context]]);
    events[content][1].end = {
      ...events[definition][1].end
    };
  } else {
    events[content][1] = heading;
  }

  // Add the heading exit at the end.
  editMap.add(events.length, 0, [['exit', heading, context]]);
  editMap.consume(events);
  return events;
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeSetextUnderline(effects, ok, nok) {
  const self = this;
  /** @type {NonNullable<Code>} */
  let marker;
  return start;

  /**
   * At start of heading (setext) underline.
   *
   * ```markdown
   *   | aa
   * > | ==
   *     ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    let index = self.events.length;
    /** @type {boolean | undefined} */
    let paragraph;
    // Find an opening.
    while (index--) {
      // Skip enter/exit of line ending, line prefix, and content.
      // We can now either have a definition or a paragraph.
      if (self.events[index][1].type !== "lineEnding" && self.events[index][1].type !== "linePrefix" && self.events[index][1].type !== "content") {
        paragraph = self.events[index][1].type === "paragraph";
        break;
      }
    }

    // To do: handle lazy/pierce like `markdown-rs`.
    // To do: parse indent like `markdown-rs`.
    if (!self.parser.lazy[self.now().line] && (self.interrupt || paragraph)) {
      effects.enter("setextHeadingLine");
      marker = code;
      return before(code);
    }
    return nok(code);
  }

  /**
   * After optional whitespace, at `-` or `=`.
   *
   * ```markdown
   *   | aa
   * > | ==
   *     ^
   * ```
   *
   * @type {State}
   */
  function before(code) {
    effects.enter("setextHeadingLineSequence");
    return inside(code);
  }

  /**
   * In sequence.
   *
   * ```markdown
   *   | aa
   * > | ==
   *     ^
   * ```
   *
   * @type {State}
   */
  function inside(code) {
    if (code === marker) {
      effects.consume(code);
      return inside;
    }
    effects.exit("setextHeadingLineSequence");
    return markdownSpace(code) ? factorySpace(effects, after, "lineSuffix")(code) : after(code);
  }

  /**
   * After sequence, after optional whitespace.
   *
   * ```markdown
   *   | aa
   * > | ==
   *       ^
   * ```
   *
   * @type {State}
   */
  function after(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("setextHeadingLine");
      return ok(code);
    }
    return nok(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-util-html-tag-name/index.js
/**
 * List of lowercase HTML “block” tag names.
 *
 * The list, when parsing HTML (flow), results in more relaxed rules (condition
 * 6).
 * Because they are known blocks, the HTML-like syntax doesn’t have to be
 * strictly parsed.
 * For tag names not in this list, a more strict algorithm (condition 7) is used
 * to detect whether the HTML-like syntax is seen as HTML (flow) or not.
 *
 * This is copied from:
 * <https://spec.commonmark.org/0.30/#html-blocks>.
 *
 * > 👉 **Note**: `search` was added in `CommonMark@0.31`.
 */
const htmlBlockNames = [
  'address',
  'article',
  'aside',
  'base',
  'basefont',
  'blockquote',
  'body',
  'caption',
  'center',
  'col',
  'colgroup',
  'dd',
  'details',
  'dialog',
  'dir',
  'div',
  'dl',
  'dt',
  'fieldset',
  'figcaption',
  'figure',
  'footer',
  'form',
  'frame',
  'frameset',
  'h1',
  'h2',
  'h3',
  'h4',
  'h5',
  'h6',
  'head',
  'header',
  'hr',
  'html',
  'iframe',
  'legend',
  'li',
  'link',
  'main',
  'menu',
  'menuitem',
  'nav',
  'noframes',
  'ol',
  'optgroup',
  'option',
  'p',
  'param',
  'search',
  'section',
  'summary',
  'table',
  'tbody',
  'td',
  'tfoot',
  'th',
  'thead',
  'title',
  'tr',
  'track',
  'ul'
]

/**
 * List of lowercase HTML “raw” tag names.
 *
 * The list, when parsing HTML (flow), results in HTML that can include lines
 * without exiting, until a closing tag also in this list is found (condition
 * 1).
 *
 * This module is copied from:
 * <https://spec.commonmark.org/0.30/#html-blocks>.
 *
 * > 👉 **Note**: `textarea` was added in `CommonMark@0.30`.
 */
const htmlRawNames = ['pre', 'script', 'style', 'textarea']

;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/partial-non-lazy-continuation.js
/**
 * @import {
 *   Construct,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */


/** @type {Construct} */
const nonLazyContinuation = {
  partial: true,
  tokenize: tokenizeNonLazyContinuation
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeNonLazyContinuation(effects, ok, nok) {
  const self = this;
  return start;

  /**
   * At eol, before continuation.
   *
   * ```markdown
   * > | * ```js
   *            ^
   *   | b
   * ```
   *
   * @type {State}
   */
  function start(code) {
    if (code === null) {
      return nok(code);
    }
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return after;
  }

  /**
   * A continuation.
   *
   * ```markdown
   *   | * ```js
   * > | b
   *     ^
   * ```
   *
   * @type {State}
   */
  function after(code) {
    return self.parser.lazy[self.now().line] ? nok(code) : ok(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/html-flow.js
/**
 * @import {
 *   Code,
 *   Construct,
 *   Resolver,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */






/** @type {Construct} */
const htmlFlow = {
  concrete: true,
  name: 'htmlFlow',
  resolveTo: resolveToHtmlFlow,
  tokenize: tokenizeHtmlFlow
};

/** @type {Construct} */
const blankLineBefore = {
  partial: true,
  tokenize: tokenizeBlankLineBefore
};

/** @type {Resolver} */
function resolveToHtmlFlow(events) {
  let index = events.length;
  while (index--) {
    if (events[index][0] === 'enter' && events[index][1].type === "htmlFlow") {
      break;
    }
  }
  if (index > 1 && events[index - 2][1].type === "linePrefix") {
    // Add the prefix start to the HTML token.
    events[index][1].start = events[index - 2][1].start;
    // Add the prefix start to the HTML line token.
    events[index + 1][1].start = events[index - 2][1].start;
    // Remove the line prefix.
    events.splice(index - 2, 2);
  }
  return events;
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeHtmlFlow(effects, ok, nok) {
  const self = this;
  /** @type {number} */
  let marker;
  /** @type {boolean} */
  let closingTag;
  /** @type {string} */
  let buffer;
  /** @type {number} */
  let index;
  /** @type {Code} */
  let markerB;
  return start;

  /**
   * Start of HTML (flow).
   *
   * ```markdown
   * > | <x />
   *     ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    // To do: parse indent like `markdown-rs`.
    return before(code);
  }

  /**
   * At `<`, after optional whitespace.
   *
   * ```markdown
   * > | <x />
   *     ^
   * ```
   *
   * @type {State}
   */
  function before(code) {
    effects.enter("htmlFlow");
    effects.enter("htmlFlowData");
    effects.consume(code);
    return open;
  }

  /**
   * After `<`, at tag name or other stuff.
   *
   * ```markdown
   * > | <x />
   *      ^
   * > | <!doctype>
   *      ^
   * > | <!--xxx-->
   *      ^
   * ```
   *
   * @type {State}
   */
  function open(code) {
    if (code === 33) {
      effects.consume(code);
      return declarationOpen;
    }
    if (code === 47) {
      effects.consume(code);
      closingTag = true;
      return tagCloseStart;
    }
    if (code === 63) {
      effects.consume(code);
      marker = 3;
      // To do:
      // tokenizer.concrete = true
      // To do: use `markdown-rs` style interrupt.
      // While we’re in an instruction instead of a declaration, we’re on a `?`
      // right now, so we do need to search for `>`, similar to declarations.
      return self.interrupt ? ok : continuationDeclarationInside;
    }

    // ASCII alphabetical.
    if (asciiAlpha(code)) {
      // Always the case.
      effects.consume(code);
      buffer = String.fromCharCode(code);
      return tagName;
    }
    return nok(code);
  }

  /**
   * After `<!`, at declaration, comment, or CDATA.
   *
   * ```markdown
   * > | <!doctype>
   *       ^
   * > | <!--xxx-->
   *       ^
   * > | <![CDATA[>&<]]>
   *       ^
   * ```
   *
   * @type {State}
   */
  function declarationOpen(code) {
    if (code === 45) {
      effects.consume(code);
      marker = 2;
      return commentOpenInside;
    }
    if (code === 91) {
      effects.consume(code);
      marker = 5;
      index = 0;
      return cdataOpenInside;
    }

    // ASCII alphabetical.
    if (asciiAlpha(code)) {
      effects.consume(code);
      marker = 4;
      // // Do not form containers.
      // tokenizer.concrete = true
      return self.interrupt ? ok : continuationDeclarationInside;
    }
    return nok(code);
  }

  /**
   * After `<!-`, inside a comment, at another `-`.
   *
   * ```markdown
   * > | <!--xxx-->
   *        ^
   * ```
   *
   * @type {State}
   */
  function commentOpenInside(code) {
    if (code === 45) {
      effects.consume(code);
      // // Do not form containers.
      // tokenizer.concrete = true
      return self.interrupt ? ok : continuationDeclarationInside;
    }
    return nok(code);
  }

  /**
   * After `<![`, inside CDATA, expecting `CDATA[`.
   *
   * ```markdown
   * > | <![CDATA[>&<]]>
   *        ^^^^^^
   * ```
   *
   * @type {State}
   */
  function cdataOpenInside(code) {
    const value = "CDATA[";
    if (code === value.charCodeAt(index++)) {
      effects.consume(code);
      if (index === value.length) {
        // // Do not form containers.
        // tokenizer.concrete = true
        return self.interrupt ? ok : continuation;
      }
      return cdataOpenInside;
    }
    return nok(code);
  }

  /**
   * After `</`, in closing tag, at tag name.
   *
   * ```markdown
   * > | </x>
   *       ^
   * ```
   *
   * @type {State}
   */
  function tagCloseStart(code) {
    if (asciiAlpha(code)) {
      // Always the case.
      effects.consume(code);
      buffer = String.fromCharCode(code);
      return tagName;
    }
    return nok(code);
  }

  /**
   * In tag name.
   *
   * ```markdown
   * > | <ab>
   *      ^^
   * > | </ab>
   *       ^^
   * ```
   *
   * @type {State}
   */
  function tagName(code) {
    if (code === null || code === 47 || code === 62 || markdownLineEndingOrSpace(code)) {
      const slash = code === 47;
      const name = buffer.toLowerCase();
      if (!slash && !closingTag && htmlRawNames.includes(name)) {
        marker = 1;
        // // Do not form containers.
        // tokenizer.concrete = true
        return self.interrupt ? ok(code) : continuation(code);
      }
      if (htmlBlockNames.includes(buffer.toLowerCase())) {
        marker = 6;
        if (slash) {
          effects.consume(code);
          return basicSelfClosing;
        }

        // // Do not form containers.
        // tokenizer.concrete = true
        return self.interrupt ? ok(code) : continuation(code);
      }
      marker = 7;
      // Do not support complete HTML when interrupting.
      return self.interrupt && !self.parser.lazy[self.now().line] ? nok(code) : closingTag ? completeClosingTagAfter(code) : completeAttributeNameBefore(code);
    }

    // ASCII alphanumerical and `-`.
    if (code === 45 || asciiAlphanumeric(code)) {
      effects.consume(code);
      buffer += String.fromCharCode(code);
      return tagName;
    }
    return nok(code);
  }

  /**
   * After closing slash of a basic tag name.
   *
   * ```markdown
   * > | <div/>
   *          ^
   * ```
   *
   * @type {State}
   */
  function basicSelfClosing(code) {
    if (code === 62) {
      effects.consume(code);
      // // Do not form containers.
      // tokenizer.concrete = true
      return self.interrupt ? ok : continuation;
    }
    return nok(code);
  }

  /**
   * After closing slash of a complete tag name.
   *
   * ```markdown
   * > | <x/>
   *        ^
   * ```
   *
   * @type {State}
   */
  function completeClosingTagAfter(code) {
    if (markdownSpace(code)) {
      effects.consume(code);
      return completeClosingTagAfter;
    }
    return completeEnd(code);
  }

  /**
   * At an attribute name.
   *
   * At first, this state is used after a complete tag name, after whitespace,
   * where it expects optional attributes or the end of the tag.
   * It is also reused after attributes, when expecting more optional
   * attributes.
   *
   * ```markdown
   * > | <a />
   *        ^
   * > | <a :b>
   *        ^
   * > | <a _b>
   *        ^
   * > | <a b>
   *        ^
   * > | <a >
   *        ^
   * ```
   *
   * @type {State}
   */
  function completeAttributeNameBefore(code) {
    if (code === 47) {
      effects.consume(code);
      return completeEnd;
    }

    // ASCII alphanumerical and `:` and `_`.
    if (code === 58 || code === 95 || asciiAlpha(code)) {
      effects.consume(code);
      return completeAttributeName;
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return completeAttributeNameBefore;
    }
    return completeEnd(code);
  }

  /**
   * In attribute name.
   *
   * ```markdown
   * > | <a :b>
   *         ^
   * > | <a _b>
   *         ^
   * > | <a b>
   *         ^
   * ```
   *
   * @type {State}
   */
  function completeAttributeName(code) {
    // ASCII alphanumerical and `-`, `.`, `:`, and `_`.
    if (code === 45 || code === 46 || code === 58 || code === 95 || asciiAlphanumeric(code)) {
      effects.consume(code);
      return completeAttributeName;
    }
    return completeAttributeNameAfter(code);
  }

  /**
   * After attribute name, at an optional initializer, the end of the tag, or
   * whitespace.
   *
   * ```markdown
   * > | <a b>
   *         ^
   * > | <a b=c>
   *         ^
   * ```
   *
   * @type {State}
   */
  function completeAttributeNameAfter(code) {
    if (code === 61) {
      effects.consume(code);
      return completeAttributeValueBefore;
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return completeAttributeNameAfter;
    }
    return completeAttributeNameBefore(code);
  }

  /**
   * Before unquoted, double quoted, or single quoted attribute value, allowing
   * whitespace.
   *
   * ```markdown
   * > | <a b=c>
   *          ^
   * > | <a b="c">
   *          ^
   * ```
   *
   * @type {State}
   */
  function completeAttributeValueBefore(code) {
    if (code === null || code === 60 || code === 61 || code === 62 || code === 96) {
      return nok(code);
    }
    if (code === 34 || code === 39) {
      effects.consume(code);
      markerB = code;
      return completeAttributeValueQuoted;
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return completeAttributeValueBefore;
    }
    return completeAttributeValueUnquoted(code);
  }

  /**
   * In double or single quoted attribute value.
   *
   * ```markdown
   * > | <a b="c">
   *           ^
   * > | <a b='c'>
   *           ^
   * ```
   *
   * @type {State}
   */
  function completeAttributeValueQuoted(code) {
    if (code === markerB) {
      effects.consume(code);
      markerB = null;
      return completeAttributeValueQuotedAfter;
    }
    if (code === null || markdownLineEnding(code)) {
      return nok(code);
    }
    effects.consume(code);
    return completeAttributeValueQuoted;
  }

  /**
   * In unquoted attribute value.
   *
   * ```markdown
   * > | <a b=c>
   *          ^
   * ```
   *
   * @type {State}
   */
  function completeAttributeValueUnquoted(code) {
    if (code === null || code === 34 || code === 39 || code === 47 || code === 60 || code === 61 || code === 62 || code === 96 || markdownLineEndingOrSpace(code)) {
      return completeAttributeNameAfter(code);
    }
    effects.consume(code);
    return completeAttributeValueUnquoted;
  }

  /**
   * After double or single quoted attribute value, before whitespace or the
   * end of the tag.
   *
   * ```markdown
   * > | <a b="c">
   *            ^
   * ```
   *
   * @type {State}
   */
  function completeAttributeValueQuotedAfter(code) {
    if (code === 47 || code === 62 || markdownSpace(code)) {
      return completeAttributeNameBefore(code);
    }
    return nok(code);
  }

  /**
   * In certain circumstances of a complete tag where only an `>` is allowed.
   *
   * ```markdown
   * > | <a b="c">
   *             ^
   * ```
   *
   * @type {State}
   */
  function completeEnd(code) {
    if (code === 62) {
      effects.consume(code);
      return completeAfter;
    }
    return nok(code);
  }

  /**
   * After `>` in a complete tag.
   *
   * ```markdown
   * > | <x>
   *        ^
   * ```
   *
   * @type {State}
   */
  function completeAfter(code) {
    if (code === null || markdownLineEnding(code)) {
      // // Do not form containers.
      // tokenizer.concrete = true
      return continuation(code);
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return completeAfter;
    }
    return nok(code);
  }

  /**
   * In continuation of any HTML kind.
   *
   * ```markdown
   * > | <!--xxx-->
   *          ^
   * ```
   *
   * @type {State}
   */
  function continuation(code) {
    if (code === 45 && marker === 2) {
      effects.consume(code);
      return continuationCommentInside;
    }
    if (code === 60 && marker === 1) {
      effects.consume(code);
      return continuationRawTagOpen;
    }
    if (code === 62 && marker === 4) {
      effects.consume(code);
      return continuationClose;
    }
    if (code === 63 && marker === 3) {
      effects.consume(code);
      return continuationDeclarationInside;
    }
    if (code === 93 && marker === 5) {
      effects.consume(code);
      return continuationCdataInside;
    }
    if (markdownLineEnding(code) && (marker === 6 || marker === 7)) {
      effects.exit("htmlFlowData");
      return effects.check(blankLineBefore, continuationAfter, continuationStart)(code);
    }
    if (code === null || markdownLineEnding(code)) {
      effects.exit("htmlFlowData");
      return continuationStart(code);
    }
    effects.consume(code);
    return continuation;
  }

  /**
   * In continuation, at eol.
   *
   * ```markdown
   * > | <x>
   *        ^
   *   | asd
   * ```
   *
   * @type {State}
   */
  function continuationStart(code) {
    return effects.check(nonLazyContinuation, continuationStartNonLazy, continuationAfter)(code);
  }

  /**
   * In continuation, at eol, before non-lazy content.
   *
   * ```markdown
   * > | <x>
   *        ^
   *   | asd
   * ```
   *
   * @type {State}
   */
  function continuationStartNonLazy(code) {
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return continuationBefore;
  }

  /**
   * In continuation, before non-lazy content.
   *
   * ```markdown
   *   | <x>
   * > | asd
   *     ^
   * ```
   *
   * @type {State}
   */
  function continuationBefore(code) {
    if (code === null || markdownLineEnding(code)) {
      return continuationStart(code);
    }
    effects.enter("htmlFlowData");
    return continuation(code);
  }

  /**
   * In comment continuation, after one `-`, expecting another.
   *
   * ```markdown
   * > | <!--xxx-->
   *             ^
   * ```
   *
   * @type {State}
   */
  function continuationCommentInside(code) {
    if (code === 45) {
      effects.consume(code);
      return continuationDeclarationInside;
    }
    return continuation(code);
  }

  /**
   * In raw continuation, after `<`, at `/`.
   *
   * ```markdown
   * > | <script>console.log(1)</script>
   *                            ^
   * ```
   *
   * @type {State}
   */
  function continuationRawTagOpen(code) {
    if (code === 47) {
      effects.consume(code);
      buffer = '';
      return continuationRawEndTag;
    }
    return continuation(code);
  }

  /**
   * In raw continuation, after `</`, in a raw tag name.
   *
   * ```markdown
   * > | <script>console.log(1)</script>
   *                             ^^^^^^
   * ```
   *
   * @type {State}
   */
  function continuationRawEndTag(code) {
    if (code === 62) {
      const name = buffer.toLowerCase();
      if (htmlRawNames.includes(name)) {
        effects.consume(code);
        return continuationClose;
      }
      return continuation(code);
    }
    if (asciiAlpha(code) && buffer.length < 8) {
      // Always the case.
      effects.consume(code);
      buffer += String.fromCharCode(code);
      return continuationRawEndTag;
    }
    return continuation(code);
  }

  /**
   * In cdata continuation, after `]`, expecting `]>`.
   *
   * ```markdown
   * > | <![CDATA[>&<]]>
   *                  ^
   * ```
   *
   * @type {State}
   */
  function continuationCdataInside(code) {
    if (code === 93) {
      effects.consume(code);
      return continuationDeclarationInside;
    }
    return continuation(code);
  }

  /**
   * In declaration or instruction continuation, at `>`.
   *
   * ```markdown
   * > | <!-->
   *         ^
   * > | <?>
   *       ^
   * > | <!q>
   *        ^
   * > | <!--ab-->
   *             ^
   * > | <![CDATA[>&<]]>
   *                   ^
   * ```
   *
   * @type {State}
   */
  function continuationDeclarationInside(code) {
    if (code === 62) {
      effects.consume(code);
      return continuationClose;
    }

    // More dashes.
    if (code === 45 && marker === 2) {
      effects.consume(code);
      return continuationDeclarationInside;
    }
    return continuation(code);
  }

  /**
   * In closed continuation: everything we get until the eol/eof is part of it.
   *
   * ```markdown
   * > | <!doctype>
   *               ^
   * ```
   *
   * @type {State}
   */
  function continuationClose(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("htmlFlowData");
      return continuationAfter(code);
    }
    effects.consume(code);
    return continuationClose;
  }

  /**
   * Done.
   *
   * ```markdown
   * > | <!doctype>
   *               ^
   * ```
   *
   * @type {State}
   */
  function continuationAfter(code) {
    effects.exit("htmlFlow");
    // // Feel free to interrupt.
    // tokenizer.interrupt = false
    // // No longer concrete.
    // tokenizer.concrete = false
    return ok(code);
  }
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeBlankLineBefore(effects, ok, nok) {
  return start;

  /**
   * Before eol, expecting blank line.
   *
   * ```markdown
   * > | <div>
   *          ^
   *   |
   * ```
   *
   * @type {State}
   */
  function start(code) {
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return effects.attempt(blankLine, ok, nok);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/code-fenced.js
/**
 * @import {
 *   Code,
 *   Construct,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */





/** @type {Construct} */
const codeFenced = {
  concrete: true,
  name: 'codeFenced',
  tokenize: tokenizeCodeFenced
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeCodeFenced(effects, ok, nok) {
  const self = this;
  /** @type {Construct} */
  const closeStart = {
    partial: true,
    tokenize: tokenizeCloseStart
  };
  let initialPrefix = 0;
  let sizeOpen = 0;
  /** @type {NonNullable<Code>} */
  let marker;
  return start;

  /**
   * Start of code.
   *
   * ```markdown
   * > | ~~~js
   *     ^
   *   | alert(1)
   *   | ~~~
   * ```
   *
   * @type {State}
   */
  function start(code) {
    // To do: parse whitespace like `markdown-rs`.
    return beforeSequenceOpen(code);
  }

  /**
   * In opening fence, after prefix, at sequence.
   *
   * ```markdown
   * > | ~~~js
   *     ^
   *   | alert(1)
   *   | ~~~
   * ```
   *
   * @type {State}
   */
  function beforeSequenceOpen(code) {
    const tail = self.events[self.events.length - 1];
    initialPrefix = tail && tail[1].type === "linePrefix" ? tail[2].sliceSerialize(tail[1], true).length : 0;
    marker = code;
    effects.enter("codeFenced");
    effects.enter("codeFencedFence");
    effects.enter("codeFencedFenceSequence");
    return sequenceOpen(code);
  }

  /**
   * In opening fence sequence.
   *
   * ```markdown
   * > | ~~~js
   *      ^
   *   | alert(1)
   *   | ~~~
   * ```
   *
   * @type {State}
   */
  function sequenceOpen(code) {
    if (code === marker) {
      sizeOpen++;
      effects.consume(code);
      return sequenceOpen;
    }
    if (sizeOpen < 3) {
      return nok(code);
    }
    effects.exit("codeFencedFenceSequence");
    return markdownSpace(code) ? factorySpace(effects, infoBefore, "whitespace")(code) : infoBefore(code);
  }

  /**
   * In opening fence, after the sequence (and optional whitespace), before info.
   *
   * ```markdown
   * > | ~~~js
   *        ^
   *   | alert(1)
   *   | ~~~
   * ```
   *
   * @type {State}
   */
  function infoBefore(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("codeFencedFence");
      return self.interrupt ? ok(code) : effects.check(nonLazyContinuation, atNonLazyBreak, after)(code);
    }
    effects.enter("codeFencedFenceInfo");
    effects.enter("chunkString", {
      contentType: "string"
    });
    return info(code);
  }

  /**
   * In info.
   *
   * ```markdown
   * > | ~~~js
   *        ^
   *   | alert(1)
   *   | ~~~
   * ```
   *
   * @type {State}
   */
  function info(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("chunkString");
      effects.exit("codeFencedFenceInfo");
      return infoBefore(code);
    }
    if (markdownSpace(code)) {
      effects.exit("chunkString");
      effects.exit("codeFencedFenceInfo");
      return factorySpace(effects, metaBefore, "whitespace")(code);
    }
    if (code === 96 && code === marker) {
      return nok(code);
    }
    effects.consume(code);
    return info;
  }

  /**
   * In opening fence, after info and whitespace, before meta.
   *
   * ```markdown
   * > | ~~~js eval
   *           ^
   *   | alert(1)
   *   | ~~~
   * ```
   *
   * @type {State}
   */
  function metaBefore(code) {
    if (code === null || markdownLineEnding(code)) {
      return infoBefore(code);
    }
    effects.enter("codeFencedFenceMeta");
    effects.enter("chunkString", {
      contentType: "string"
    });
    return meta(code);
  }

  /**
   * In meta.
   *
   * ```markdown
   * > | ~~~js eval
   *           ^
   *   | alert(1)
   *   | ~~~
   * ```
   *
   * @type {State}
   */
  function meta(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("chunkString");
      effects.exit("codeFencedFenceMeta");
      return infoBefore(code);
    }
    if (code === 96 && code === marker) {
      return nok(code);
    }
    effects.consume(code);
    return meta;
  }

  /**
   * At eol/eof in code, before a non-lazy closing fence or content.
   *
   * ```markdown
   * > | ~~~js
   *          ^
   * > | alert(1)
   *             ^
   *   | ~~~
   * ```
   *
   * @type {State}
   */
  function atNonLazyBreak(code) {
    return effects.attempt(closeStart, after, contentBefore)(code);
  }

  /**
   * Before code content, not a closing fence, at eol.
   *
   * ```markdown
   *   | ~~~js
   * > | alert(1)
   *             ^
   *   | ~~~
   * ```
   *
   * @type {State}
   */
  function contentBefore(code) {
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return contentStart;
  }

  /**
   * Before code content, not a closing fence.
   *
   * ```markdown
   *   | ~~~js
   * > | alert(1)
   *     ^
   *   | ~~~
   * ```
   *
   * @type {State}
   */
  function contentStart(code) {
    return initialPrefix > 0 && markdownSpace(code) ? factorySpace(effects, beforeContentChunk, "linePrefix", initialPrefix + 1)(code) : beforeContentChunk(code);
  }

  /**
   * Before code content, after optional prefix.
   *
   * ```markdown
   *   | ~~~js
   * > | alert(1)
   *     ^
   *   | ~~~
   * ```
   *
   * @type {State}
   */
  function beforeContentChunk(code) {
    if (code === null || markdownLineEnding(code)) {
      return effects.check(nonLazyContinuation, atNonLazyBreak, after)(code);
    }
    effects.enter("codeFlowValue");
    return contentChunk(code);
  }

  /**
   * In code content.
   *
   * ```markdown
   *   | ~~~js
   * > | alert(1)
   *     ^^^^^^^^
   *   | ~~~
   * ```
   *
   * @type {State}
   */
  function contentChunk(code) {
    if (code === null || markdownLineEnding(code)) {
      effects.exit("codeFlowValue");
      return beforeContentChunk(code);
    }
    effects.consume(code);
    return contentChunk;
  }

  /**
   * After code.
   *
   * ```markdown
   *   | ~~~js
   *   | alert(1)
   * > | ~~~
   *        ^
   * ```
   *
   * @type {State}
   */
  function after(code) {
    effects.exit("codeFenced");
    return ok(code);
  }

  /**
   * @this {TokenizeContext}
   *   Context.
   * @type {Tokenizer}
   */
  function tokenizeCloseStart(effects, ok, nok) {
    let size = 0;
    return startBefore;

    /**
     *
     *
     * @type {State}
     */
    function startBefore(code) {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return start;
    }

    /**
     * Before closing fence, at optional whitespace.
     *
     * ```markdown
     *   | ~~~js
     *   | alert(1)
     * > | ~~~
     *     ^
     * ```
     *
     * @type {State}
     */
    function start(code) {
      // Always populated by defaults.

      // To do: `enter` here or in next state?
      effects.enter("codeFencedFence");
      return markdownSpace(code) ? factorySpace(effects, beforeSequenceClose, "linePrefix", self.parser.constructs.disable.null.includes('codeIndented') ? undefined : 4)(code) : beforeSequenceClose(code);
    }

    /**
     * In closing fence, after optional whitespace, at sequence.
     *
     * ```markdown
     *   | ~~~js
     *   | alert(1)
     * > | ~~~
     *     ^
     * ```
     *
     * @type {State}
     */
    function beforeSequenceClose(code) {
      if (code === marker) {
        effects.enter("codeFencedFenceSequence");
        return sequenceClose(code);
      }
      return nok(code);
    }

    /**
     * In closing fence sequence.
     *
     * ```markdown
     *   | ~~~js
     *   | alert(1)
     * > | ~~~
     *     ^
     * ```
     *
     * @type {State}
     */
    function sequenceClose(code) {
      if (code === marker) {
        size++;
        effects.consume(code);
        return sequenceClose;
      }
      if (size >= sizeOpen) {
        effects.exit("codeFencedFenceSequence");
        return markdownSpace(code) ? factorySpace(effects, sequenceCloseAfter, "whitespace")(code) : sequenceCloseAfter(code);
      }
      return nok(code);
    }

    /**
     * After closing fence sequence, after optional whitespace.
     *
     * ```markdown
     *   | ~~~js
     *   | alert(1)
     * > | ~~~
     *        ^
     * ```
     *
     * @type {State}
     */
    function sequenceCloseAfter(code) {
      if (code === null || markdownLineEnding(code)) {
        effects.exit("codeFencedFence");
        return ok(code);
      }
      return nok(code);
    }
  }
}
;// CONCATENATED MODULE: ./node_modules/character-entities/index.js
/**
 * Map of named character references.
 *
 * @type {Record<string, string>}
 */
const characterEntities = {
  AElig: 'Æ',
  AMP: '&',
  Aacute: 'Á',
  Abreve: 'Ă',
  Acirc: 'Â',
  Acy: 'А',
  Afr: '𝔄',
  Agrave: 'À',
  Alpha: 'Α',
  Amacr: 'Ā',
  And: '⩓',
  Aogon: 'Ą',
  Aopf: '𝔸',
  ApplyFunction: '⁡',
  Aring: 'Å',
  Ascr: '𝒜',
  Assign: '≔',
  Atilde: 'Ã',
  Auml: 'Ä',
  Backslash: '∖',
  Barv: '⫧',
  Barwed: '⌆',
  Bcy: 'Б',
  Because: '∵',
  Bernoullis: 'ℬ',
  Beta: 'Β',
  Bfr: '𝔅',
  Bopf: '𝔹',
  Breve: '˘',
  Bscr: 'ℬ',
  Bumpeq: '≎',
  CHcy: 'Ч',
  COPY: '©',
  Cacute: 'Ć',
  Cap: '⋒',
  CapitalDifferentialD: 'ⅅ',
  Cayleys: 'ℭ',
  Ccaron: 'Č',
  Ccedil: 'Ç',
  Ccirc: 'Ĉ',
  Cconint: '∰',
  Cdot: 'Ċ',
  Cedilla: '¸',
  CenterDot: '·',
  Cfr: 'ℭ',
  Chi: 'Χ',
  CircleDot: '⊙',
  CircleMinus: '⊖',
  CirclePlus: '⊕',
  CircleTimes: '⊗',
  ClockwiseContourIntegral: '∲',
  CloseCurlyDoubleQuote: '”',
  CloseCurlyQuote: '’',
  Colon: '∷',
  Colone: '⩴',
  Congruent: '≡',
  Conint: '∯',
  ContourIntegral: '∮',
  Copf: 'ℂ',
  Coproduct: '∐',
  CounterClockwiseContourIntegral: '∳',
  Cross: '⨯',
  Cscr: '𝒞',
  Cup: '⋓',
  CupCap: '≍',
  DD: 'ⅅ',
  DDotrahd: '⤑',
  DJcy: 'Ђ',
  DScy: 'Ѕ',
  DZcy: 'Џ',
  Dagger: '‡',
  Darr: '↡',
  Dashv: '⫤',
  Dcaron: 'Ď',
  Dcy: 'Д',
  Del: '∇',
  Delta: 'Δ',
  Dfr: '𝔇',
  DiacriticalAcute: '´',
  DiacriticalDot: '˙',
  DiacriticalDoubleAcute: '˝',
  DiacriticalGrave: '`',
  DiacriticalTilde: '˜',
  Diamond: '⋄',
  DifferentialD: 'ⅆ',
  Dopf: '𝔻',
  Dot: '¨',
  DotDot: '⃜',
  DotEqual: '≐',
  DoubleContourIntegral: '∯',
  DoubleDot: '¨',
  DoubleDownArrow: '⇓',
  DoubleLeftArrow: '⇐',
  DoubleLeftRightArrow: '⇔',
  DoubleLeftTee: '⫤',
  DoubleLongLeftArrow: '⟸',
  DoubleLongLeftRightArrow: '⟺',
  DoubleLongRightArrow: '⟹',
  DoubleRightArrow: '⇒',
  DoubleRightTee: '⊨',
  DoubleUpArrow: '⇑',
  DoubleUpDownArrow: '⇕',
  DoubleVerticalBar: '∥',
  DownArrow: '↓',
  DownArrowBar: '⤓',
  DownArrowUpArrow: '⇵',
  DownBreve: '̑',
  DownLeftRightVector: '⥐',
  DownLeftTeeVector: '⥞',
  DownLeftVector: '↽',
  DownLeftVectorBar: '⥖',
  DownRightTeeVector: '⥟',
  DownRightVector: '⇁',
  DownRightVectorBar: '⥗',
  DownTee: '⊤',
  DownTeeArrow: '↧',
  Downarrow: '⇓',
  Dscr: '𝒟',
  Dstrok: 'Đ',
  ENG: 'Ŋ',
  ETH: 'Ð',
  Eacute: 'É',
  Ecaron: 'Ě',
  Ecirc: 'Ê',
  Ecy: 'Э',
  Edot: 'Ė',
  Efr: '𝔈',
  Egrave: 'È',
  Element: '∈',
  Emacr: 'Ē',
  EmptySmallSquare: '◻',
  EmptyVerySmallSquare: '▫',
  Eogon: 'Ę',
  Eopf: '𝔼',
  Epsilon: 'Ε',
  Equal: '⩵',
  EqualTilde: '≂',
  Equilibrium: '⇌',
  Escr: 'ℰ',
  Esim: '⩳',
  Eta: 'Η',
  Euml: 'Ë',
  Exists: '∃',
  ExponentialE: 'ⅇ',
  Fcy: 'Ф',
  Ffr: '𝔉',
  FilledSmallSquare: '◼',
  FilledVerySmallSquare: '▪',
  Fopf: '𝔽',
  ForAll: '∀',
  Fouriertrf: 'ℱ',
  Fscr: 'ℱ',
  GJcy: 'Ѓ',
  GT: '>',
  Gamma: 'Γ',
  Gammad: 'Ϝ',
  Gbreve: 'Ğ',
  Gcedil: 'Ģ',
  Gcirc: 'Ĝ',
  Gcy: 'Г',
  Gdot: 'Ġ',
  Gfr: '𝔊',
  Gg: '⋙',
  Gopf: '𝔾',
  GreaterEqual: '≥',
  GreaterEqualLess: '⋛',
  GreaterFullEqual: '≧',
  GreaterGreater: '⪢',
  GreaterLess: '≷',
  GreaterSlantEqual: '⩾',
  GreaterTilde: '≳',
  Gscr: '𝒢',
  Gt: '≫',
  HARDcy: 'Ъ',
  Hacek: 'ˇ',
  Hat: '^',
  Hcirc: 'Ĥ',
  Hfr: 'ℌ',
  HilbertSpace: 'ℋ',
  Hopf: 'ℍ',
  HorizontalLine: '─',
  Hscr: 'ℋ',
  Hstrok: 'Ħ',
  HumpDownHump: '≎',
  HumpEqual: '≏',
  IEcy: 'Е',
  IJlig: 'Ĳ',
  IOcy: 'Ё',
  Iacute: 'Í',
  Icirc: 'Î',
  Icy: 'И',
  Idot: 'İ',
  Ifr: 'ℑ',
  Igrave: 'Ì',
  Im: 'ℑ',
  Imacr: 'Ī',
  ImaginaryI: 'ⅈ',
  Implies: '⇒',
  Int: '∬',
  Integral: '∫',
  Intersection: '⋂',
  InvisibleComma: '⁣',
  InvisibleTimes: '⁢',
  Iogon: 'Į',
  Iopf: '𝕀',
  Iota: 'Ι',
  Iscr: 'ℐ',
  Itilde: 'Ĩ',
  Iukcy: 'І',
  Iuml: 'Ï',
  Jcirc: 'Ĵ',
  Jcy: 'Й',
  Jfr: '𝔍',
  Jopf: '𝕁',
  Jscr: '𝒥',
  Jsercy: 'Ј',
  Jukcy: 'Є',
  KHcy: 'Х',
  KJcy: 'Ќ',
  Kappa: 'Κ',
  Kcedil: 'Ķ',
  Kcy: 'К',
  Kfr: '𝔎',
  Kopf: '𝕂',
  Kscr: '𝒦',
  LJcy: 'Љ',
  LT: '<',
  Lacute: 'Ĺ',
  Lambda: 'Λ',
  Lang: '⟪',
  Laplacetrf: 'ℒ',
  Larr: '↞',
  Lcaron: 'Ľ',
  Lcedil: 'Ļ',
  Lcy: 'Л',
  LeftAngleBracket: '⟨',
  LeftArrow: '←',
  LeftArrowBar: '⇤',
  LeftArrowRightArrow: '⇆',
  LeftCeiling: '⌈',
  LeftDoubleBracket: '⟦',
  LeftDownTeeVector: '⥡',
  LeftDownVector: '⇃',
  LeftDownVectorBar: '⥙',
  LeftFloor: '⌊',
  LeftRightArrow: '↔',
  LeftRightVector: '⥎',
  LeftTee: '⊣',
  LeftTeeArrow: '↤',
  LeftTeeVector: '⥚',
  LeftTriangle: '⊲',
  LeftTriangleBar: '⧏',
  LeftTriangleEqual: '⊴',
  LeftUpDownVector: '⥑',
  LeftUpTeeVector: '⥠',
  LeftUpVector: '↿',
  LeftUpVectorBar: '⥘',
  LeftVector: '↼',
  LeftVectorBar: '⥒',
  Leftarrow: '⇐',
  Leftrightarrow: '⇔',
  LessEqualGreater: '⋚',
  LessFullEqual: '≦',
  LessGreater: '≶',
  LessLess: '⪡',
  LessSlantEqual: '⩽',
  LessTilde: '≲',
  Lfr: '𝔏',
  Ll: '⋘',
  Lleftarrow: '⇚',
  Lmidot: 'Ŀ',
  LongLeftArrow: '⟵',
  LongLeftRightArrow: '⟷',
  LongRightArrow: '⟶',
  Longleftarrow: '⟸',
  Longleftrightarrow: '⟺',
  Longrightarrow: '⟹',
  Lopf: '𝕃',
  LowerLeftArrow: '↙',
  LowerRightArrow: '↘',
  Lscr: 'ℒ',
  Lsh: '↰',
  Lstrok: 'Ł',
  Lt: '≪',
  Map: '⤅',
  Mcy: 'М',
  MediumSpace: ' ',
  Mellintrf: 'ℳ',
  Mfr: '𝔐',
  MinusPlus: '∓',
  Mopf: '𝕄',
  Mscr: 'ℳ',
  Mu: 'Μ',
  NJcy: 'Њ',
  Nacute: 'Ń',
  Ncaron: 'Ň',
  Ncedil: 'Ņ',
  Ncy: 'Н',
  NegativeMediumSpace: '​',
  NegativeThickSpace: '​',
  NegativeThinSpace: '​',
  NegativeVeryThinSpace: '​',
  NestedGreaterGreater: '≫',
  NestedLessLess: '≪',
  NewLine: '\n',
  Nfr: '𝔑',
  NoBreak: '⁠',
  NonBreakingSpace: ' ',
  Nopf: 'ℕ',
  Not: '⫬',
  NotCongruent: '≢',
  NotCupCap: '≭',
  NotDoubleVerticalBar: '∦',
  NotElement: '∉',
  NotEqual: '≠',
  NotEqualTilde: '≂̸',
  NotExists: '∄',
  NotGreater: '≯',
  NotGreaterEqual: '≱',
  NotGreaterFullEqual: '≧̸',
  NotGreaterGreater: '≫̸',
  NotGreaterLess: '≹',
  NotGreaterSlantEqual: '⩾̸',
  NotGreaterTilde: '≵',
  NotHumpDownHump: '≎̸',
  NotHumpEqual: '≏̸',
  NotLeftTriangle: '⋪',
  NotLeftTriangleBar: '⧏̸',
  NotLeftTriangleEqual: '⋬',
  NotLess: '≮',
  NotLessEqual: '≰',
  NotLessGreater: '≸',
  NotLessLess: '≪̸',
  NotLessSlantEqual: '⩽̸',
  NotLessTilde: '≴',
  NotNestedGreaterGreater: '⪢̸',
  NotNestedLessLess: '⪡̸',
  NotPrecedes: '⊀',
  NotPrecedesEqual: '⪯̸',
  NotPrecedesSlantEqual: '⋠',
  NotReverseElement: '∌',
  NotRightTriangle: '⋫',
  NotRightTriangleBar: '⧐̸',
  NotRightTriangleEqual: '⋭',
  NotSquareSubset: '⊏̸',
  NotSquareSubsetEqual: '⋢',
  NotSquareSuperset: '⊐̸',
  NotSquareSupersetEqual: '⋣',
  NotSubset: '⊂⃒',
  NotSubsetEqual: '⊈',
  NotSucceeds: '⊁',
  NotSucceedsEqual: '⪰̸',
  NotSucceedsSlantEqual: '⋡',
  NotSucceedsTilde: '≿̸',
  NotSuperset: '⊃⃒',
  NotSupersetEqual: '⊉',
  NotTilde: '≁',
  NotTildeEqual: '≄',
  NotTildeFullEqual: '≇',
  NotTildeTilde: '≉',
  NotVerticalBar: '∤',
  Nscr: '𝒩',
  Ntilde: 'Ñ',
  Nu: 'Ν',
  OElig: 'Œ',
  Oacute: 'Ó',
  Ocirc: 'Ô',
  Ocy: 'О',
  Odblac: 'Ő',
  Ofr: '𝔒',
  Ograve: 'Ò',
  Omacr: 'Ō',
  Omega: 'Ω',
  Omicron: 'Ο',
  Oopf: '𝕆',
  OpenCurlyDoubleQuote: '“',
  OpenCurlyQuote: '‘',
  Or: '⩔',
  Oscr: '𝒪',
  Oslash: 'Ø',
  Otilde: 'Õ',
  Otimes: '⨷',
  Ouml: 'Ö',
  OverBar: '‾',
  OverBrace: '⏞',
  OverBracket: '⎴',
  OverParenthesis: '⏜',
  PartialD: '∂',
  Pcy: 'П',
  Pfr: '𝔓',
  Phi: 'Φ',
  Pi: 'Π',
  PlusMinus: '±',
  Poincareplane: 'ℌ',
  Popf: 'ℙ',
  Pr: '⪻',
  Precedes: '≺',
  PrecedesEqual: '⪯',
  PrecedesSlantEqual: '≼',
  PrecedesTilde: '≾',
  Prime: '″',
  Product: '∏',
  Proportion: '∷',
  Proportional: '∝',
  Pscr: '𝒫',
  Psi: 'Ψ',
  QUOT: '"',
  Qfr: '𝔔',
  Qopf: 'ℚ',
  Qscr: '𝒬',
  RBarr: '⤐',
  REG: '®',
  Racute: 'Ŕ',
  Rang: '⟫',
  Rarr: '↠',
  Rarrtl: '⤖',
  Rcaron: 'Ř',
  Rcedil: 'Ŗ',
  Rcy: 'Р',
  Re: 'ℜ',
  ReverseElement: '∋',
  ReverseEquilibrium: '⇋',
  ReverseUpEquilibrium: '⥯',
  Rfr: 'ℜ',
  Rho: 'Ρ',
  RightAngleBracket: '⟩',
  RightArrow: '→',
  RightArrowBar: '⇥',
  RightArrowLeftArrow: '⇄',
  RightCeiling: '⌉',
  RightDoubleBracket: '⟧',
  RightDownTeeVector: '⥝',
  RightDownVector: '⇂',
  RightDownVectorBar: '⥕',
  RightFloor: '⌋',
  RightTee: '⊢',
  RightTeeArrow: '↦',
  RightTeeVector: '⥛',
  RightTriangle: '⊳',
  RightTriangleBar: '⧐',
  RightTriangleEqual: '⊵',
  RightUpDownVector: '⥏',
  RightUpTeeVector: '⥜',
  RightUpVector: '↾',
  RightUpVectorBar: '⥔',
  RightVector: '⇀',
  RightVectorBar: '⥓',
  Rightarrow: '⇒',
  Ropf: 'ℝ',
  RoundImplies: '⥰',
  Rrightarrow: '⇛',
  Rscr: 'ℛ',
  Rsh: '↱',
  RuleDelayed: '⧴',
  SHCHcy: 'Щ',
  SHcy: 'Ш',
  SOFTcy: 'Ь',
  Sacute: 'Ś',
  Sc: '⪼',
  Scaron: 'Š',
  Scedil: 'Ş',
  Scirc: 'Ŝ',
  Scy: 'С',
  Sfr: '𝔖',
  ShortDownArrow: '↓',
  ShortLeftArrow: '←',
  ShortRightArrow: '→',
  ShortUpArrow: '↑',
  Sigma: 'Σ',
  SmallCircle: '∘',
  Sopf: '𝕊',
  Sqrt: '√',
  Square: '□',
  SquareIntersection: '⊓',
  SquareSubset: '⊏',
  SquareSubsetEqual: '⊑',
  SquareSuperset: '⊐',
  SquareSupersetEqual: '⊒',
  SquareUnion: '⊔',
  Sscr: '𝒮',
  Star: '⋆',
  Sub: '⋐',
  Subset: '⋐',
  SubsetEqual: '⊆',
  Succeeds: '≻',
  SucceedsEqual: '⪰',
  SucceedsSlantEqual: '≽',
  SucceedsTilde: '≿',
  SuchThat: '∋',
  Sum: '∑',
  Sup: '⋑',
  Superset: '⊃',
  SupersetEqual: '⊇',
  Supset: '⋑',
  THORN: 'Þ',
  TRADE: '™',
  TSHcy: 'Ћ',
  TScy: 'Ц',
  Tab: '\t',
  Tau: 'Τ',
  Tcaron: 'Ť',
  Tcedil: 'Ţ',
  Tcy: 'Т',
  Tfr: '𝔗',
  Therefore: '∴',
  Theta: 'Θ',
  ThickSpace: '  ',
  ThinSpace: ' ',
  Tilde: '∼',
  TildeEqual: '≃',
  TildeFullEqual: '≅',
  TildeTilde: '≈',
  Topf: '𝕋',
  TripleDot: '⃛',
  Tscr: '𝒯',
  Tstrok: 'Ŧ',
  Uacute: 'Ú',
  Uarr: '↟',
  Uarrocir: '⥉',
  Ubrcy: 'Ў',
  Ubreve: 'Ŭ',
  Ucirc: 'Û',
  Ucy: 'У',
  Udblac: 'Ű',
  Ufr: '𝔘',
  Ugrave: 'Ù',
  Umacr: 'Ū',
  UnderBar: '_',
  UnderBrace: '⏟',
  UnderBracket: '⎵',
  UnderParenthesis: '⏝',
  Union: '⋃',
  UnionPlus: '⊎',
  Uogon: 'Ų',
  Uopf: '𝕌',
  UpArrow: '↑',
  UpArrowBar: '⤒',
  UpArrowDownArrow: '⇅',
  UpDownArrow: '↕',
  UpEquilibrium: '⥮',
  UpTee: '⊥',
  UpTeeArrow: '↥',
  Uparrow: '⇑',
  Updownarrow: '⇕',
  UpperLeftArrow: '↖',
  UpperRightArrow: '↗',
  Upsi: 'ϒ',
  Upsilon: 'Υ',
  Uring: 'Ů',
  Uscr: '𝒰',
  Utilde: 'Ũ',
  Uuml: 'Ü',
  VDash: '⊫',
  Vbar: '⫫',
  Vcy: 'В',
  Vdash: '⊩',
  Vdashl: '⫦',
  Vee: '⋁',
  Verbar: '‖',
  Vert: '‖',
  VerticalBar: '∣',
  VerticalLine: '|',
  VerticalSeparator: '❘',
  VerticalTilde: '≀',
  VeryThinSpace: ' ',
  Vfr: '𝔙',
  Vopf: '𝕍',
  Vscr: '𝒱',
  Vvdash: '⊪',
  Wcirc: 'Ŵ',
  Wedge: '⋀',
  Wfr: '𝔚',
  Wopf: '𝕎',
  Wscr: '𝒲',
  Xfr: '𝔛',
  Xi: 'Ξ',
  Xopf: '𝕏',
  Xscr: '𝒳',
  YAcy: 'Я',
  YIcy: 'Ї',
  YUcy: 'Ю',
  Yacute: 'Ý',
  Ycirc: 'Ŷ',
  Ycy: 'Ы',
  Yfr: '𝔜',
  Yopf: '𝕐',
  Yscr: '𝒴',
  Yuml: 'Ÿ',
  ZHcy: 'Ж',
  Zacute: 'Ź',
  Zcaron: 'Ž',
  Zcy: 'З',
  Zdot: 'Ż',
  ZeroWidthSpace: '​',
  Zeta: 'Ζ',
  Zfr: 'ℨ',
  Zopf: 'ℤ',
  Zscr: '𝒵',
  aacute: 'á',
  abreve: 'ă',
  ac: '∾',
  acE: '∾̳',
  acd: '∿',
  acirc: 'â',
  acute: '´',
  acy: 'а',
  aelig: 'æ',
  af: '⁡',
  afr: '𝔞',
  agrave: 'à',
  alefsym: 'ℵ',
  aleph: 'ℵ',
  alpha: 'α',
  amacr: 'ā',
  amalg: '⨿',
  amp: '&',
  and: '∧',
  andand: '⩕',
  andd: '⩜',
  andslope: '⩘',
  andv: '⩚',
  ang: '∠',
  ange: '⦤',
  angle: '∠',
  angmsd: '∡',
  angmsdaa: '⦨',
  angmsdab: '⦩',
  angmsdac: '⦪',
  angmsdad: '⦫',
  angmsdae: '⦬',
  angmsdaf: '⦭',
  angmsdag: '⦮',
  angmsdah: '⦯',
  angrt: '∟',
  angrtvb: '⊾',
  angrtvbd: '⦝',
  angsph: '∢',
  angst: 'Å',
  angzarr: '⍼',
  aogon: 'ą',
  aopf: '𝕒',
  ap: '≈',
  apE: '⩰',
  apacir: '⩯',
  ape: '≊',
  apid: '≋',
  apos: "'",
  approx: '≈',
  approxeq: '≊',
  aring: 'å',
  ascr: '𝒶',
  ast: '*',
  asymp: '≈',
  asympeq: '≍',
  atilde: 'ã',
  auml: 'ä',
  awconint: '∳',
  awint: '⨑',
  bNot: '⫭',
  backcong: '≌',
  backepsilon: '϶',
  backprime: '‵',
  backsim: '∽',
  backsimeq: '⋍',
  barvee: '⊽',
  barwed: '⌅',
  barwedge: '⌅',
  bbrk: '⎵',
  bbrktbrk: '⎶',
  bcong: '≌',
  bcy: 'б',
  bdquo: '„',
  becaus: '∵',
  because: '∵',
  bemptyv: '⦰',
  bepsi: '϶',
  bernou: 'ℬ',
  beta: 'β',
  beth: 'ℶ',
  between: '≬',
  bfr: '𝔟',
  bigcap: '⋂',
  bigcirc: '◯',
  bigcup: '⋃',
  bigodot: '⨀',
  bigoplus: '⨁',
  bigotimes: '⨂',
  bigsqcup: '⨆',
  bigstar: '★',
  bigtriangledown: '▽',
  bigtriangleup: '△',
  biguplus: '⨄',
  bigvee: '⋁',
  bigwedge: '⋀',
  bkarow: '⤍',
  blacklozenge: '⧫',
  blacksquare: '▪',
  blacktriangle: '▴',
  blacktriangledown: '▾',
  blacktriangleleft: '◂',
  blacktriangleright: '▸',
  blank: '␣',
  blk12: '▒',
  blk14: '░',
  blk34: '▓',
  block: '█',
  bne: '=⃥',
  bnequiv: '≡⃥',
  bnot: '⌐',
  bopf: '𝕓',
  bot: '⊥',
  bottom: '⊥',
  bowtie: '⋈',
  boxDL: '╗',
  boxDR: '╔',
  boxDl: '╖',
  boxDr: '╓',
  boxH: '═',
  boxHD: '╦',
  boxHU: '╩',
  boxHd: '╤',
  boxHu: '╧',
  boxUL: '╝',
  boxUR: '╚',
  boxUl: '╜',
  boxUr: '╙',
  boxV: '║',
  boxVH: '╬',
  boxVL: '╣',
  boxVR: '╠',
  boxVh: '╫',
  boxVl: '╢',
  boxVr: '╟',
  boxbox: '⧉',
  boxdL: '╕',
  boxdR: '╒',
  boxdl: '┐',
  boxdr: '┌',
  boxh: '─',
  boxhD: '╥',
  boxhU: '╨',
  boxhd: '┬',
  boxhu: '┴',
  boxminus: '⊟',
  boxplus: '⊞',
  boxtimes: '⊠',
  boxuL: '╛',
  boxuR: '╘',
  boxul: '┘',
  boxur: '└',
  boxv: '│',
  boxvH: '╪',
  boxvL: '╡',
  boxvR: '╞',
  boxvh: '┼',
  boxvl: '┤',
  boxvr: '├',
  bprime: '‵',
  breve: '˘',
  brvbar: '¦',
  bscr: '𝒷',
  bsemi: '⁏',
  bsim: '∽',
  bsime: '⋍',
  bsol: '\\',
  bsolb: '⧅',
  bsolhsub: '⟈',
  bull: '•',
  bullet: '•',
  bump: '≎',
  bumpE: '⪮',
  bumpe: '≏',
  bumpeq: '≏',
  cacute: 'ć',
  cap: '∩',
  capand: '⩄',
  capbrcup: '⩉',
  capcap: '⩋',
  capcup: '⩇',
  capdot: '⩀',
  caps: '∩︀',
  caret: '⁁',
  caron: 'ˇ',
  ccaps: '⩍',
  ccaron: 'č',
  ccedil: 'ç',
  ccirc: 'ĉ',
  ccups: '⩌',
  ccupssm: '⩐',
  cdot: 'ċ',
  cedil: '¸',
  cemptyv: '⦲',
  cent: '¢',
  centerdot: '·',
  cfr: '𝔠',
  chcy: 'ч',
  check: '✓',
  checkmark: '✓',
  chi: 'χ',
  cir: '○',
  cirE: '⧃',
  circ: 'ˆ',
  circeq: '≗',
  circlearrowleft: '↺',
  circlearrowright: '↻',
  circledR: '®',
  circledS: 'Ⓢ',
  circledast: '⊛',
  circledcirc: '⊚',
  circleddash: '⊝',
  cire: '≗',
  cirfnint: '⨐',
  cirmid: '⫯',
  cirscir: '⧂',
  clubs: '♣',
  clubsuit: '♣',
  colon: ':',
  colone: '≔',
  coloneq: '≔',
  comma: ',',
  commat: '@',
  comp: '∁',
  compfn: '∘',
  complement: '∁',
  complexes: 'ℂ',
  cong: '≅',
  congdot: '⩭',
  conint: '∮',
  copf: '𝕔',
  coprod: '∐',
  copy: '©',
  copysr: '℗',
  crarr: '↵',
  cross: '✗',
  cscr: '𝒸',
  csub: '⫏',
  csube: '⫑',
  csup: '⫐',
  csupe: '⫒',
  ctdot: '⋯',
  cudarrl: '⤸',
  cudarrr: '⤵',
  cuepr: '⋞',
  cuesc: '⋟',
  cularr: '↶',
  cularrp: '⤽',
  cup: '∪',
  cupbrcap: '⩈',
  cupcap: '⩆',
  cupcup: '⩊',
  cupdot: '⊍',
  cupor: '⩅',
  cups: '∪︀',
  curarr: '↷',
  curarrm: '⤼',
  curlyeqprec: '⋞',
  curlyeqsucc: '⋟',
  curlyvee: '⋎',
  curlywedge: '⋏',
  curren: '¤',
  curvearrowleft: '↶',
  curvearrowright: '↷',
  cuvee: '⋎',
  cuwed: '⋏',
  cwconint: '∲',
  cwint: '∱',
  cylcty: '⌭',
  dArr: '⇓',
  dHar: '⥥',
  dagger: '†',
  daleth: 'ℸ',
  darr: '↓',
  dash: '‐',
  dashv: '⊣',
  dbkarow: '⤏',
  dblac: '˝',
  dcaron: 'ď',
  dcy: 'д',
  dd: 'ⅆ',
  ddagger: '‡',
  ddarr: '⇊',
  ddotseq: '⩷',
  deg: '°',
  delta: 'δ',
  demptyv: '⦱',
  dfisht: '⥿',
  dfr: '𝔡',
  dharl: '⇃',
  dharr: '⇂',
  diam: '⋄',
  diamond: '⋄',
  diamondsuit: '♦',
  diams: '♦',
  die: '¨',
  digamma: 'ϝ',
  disin: '⋲',
  div: '÷',
  divide: '÷',
  divideontimes: '⋇',
  divonx: '⋇',
  djcy: 'ђ',
  dlcorn: '⌞',
  dlcrop: '⌍',
  dollar: '$',
  dopf: '𝕕',
  dot: '˙',
  doteq: '≐',
  doteqdot: '≑',
  dotminus: '∸',
  dotplus: '∔',
  dotsquare: '⊡',
  doublebarwedge: '⌆',
  downarrow: '↓',
  downdownarrows: '⇊',
  downharpoonleft: '⇃',
  downharpoonright: '⇂',
  drbkarow: '⤐',
  drcorn: '⌟',
  drcrop: '⌌',
  dscr: '𝒹',
  dscy: 'ѕ',
  dsol: '⧶',
  dstrok: 'đ',
  dtdot: '⋱',
  dtri: '▿',
  dtrif: '▾',
  duarr: '⇵',
  duhar: '⥯',
  dwangle: '⦦',
  dzcy: 'џ',
  dzigrarr: '⟿',
  eDDot: '⩷',
  eDot: '≑',
  eacute: 'é',
  easter: '⩮',
  ecaron: 'ě',
  ecir: '≖',
  ecirc: 'ê',
  ecolon: '≕',
  ecy: 'э',
  edot: 'ė',
  ee: 'ⅇ',
  efDot: '≒',
  efr: '𝔢',
  eg: '⪚',
  egrave: 'è',
  egs: '⪖',
  egsdot: '⪘',
  el: '⪙',
  elinters: '⏧',
  ell: 'ℓ',
  els: '⪕',
  elsdot: '⪗',
  emacr: 'ē',
  empty: '∅',
  emptyset: '∅',
  emptyv: '∅',
  emsp13: ' ',
  emsp14: ' ',
  emsp: ' ',
  eng: 'ŋ',
  ensp: ' ',
  eogon: 'ę',
  eopf: '𝕖',
  epar: '⋕',
  eparsl: '⧣',
  eplus: '⩱',
  epsi: 'ε',
  epsilon: 'ε',
  epsiv: 'ϵ',
  eqcirc: '≖',
  eqcolon: '≕',
  eqsim: '≂',
  eqslantgtr: '⪖',
  eqslantless: '⪕',
  equals: '=',
  equest: '≟',
  equiv: '≡',
  equivDD: '⩸',
  eqvparsl: '⧥',
  erDot: '≓',
  erarr: '⥱',
  escr: 'ℯ',
  esdot: '≐',
  esim: '≂',
  eta: 'η',
  eth: 'ð',
  euml: 'ë',
  euro: '€',
  excl: '!',
  exist: '∃',
  expectation: 'ℰ',
  exponentiale: 'ⅇ',
  fallingdotseq: '≒',
  fcy: 'ф',
  female: '♀',
  ffilig: 'ﬃ',
  fflig: 'ﬀ',
  ffllig: 'ﬄ',
  ffr: '𝔣',
  filig: 'ﬁ',
  fjlig: 'fj',
  flat: '♭',
  fllig: 'ﬂ',
  fltns: '▱',
  fnof: 'ƒ',
  fopf: '𝕗',
  forall: '∀',
  fork: '⋔',
  forkv: '⫙',
  fpartint: '⨍',
  frac12: '½',
  frac13: '⅓',
  frac14: '¼',
  frac15: '⅕',
  frac16: '⅙',
  frac18: '⅛',
  frac23: '⅔',
  frac25: '⅖',
  frac34: '¾',
  frac35: '⅗',
  frac38: '⅜',
  frac45: '⅘',
  frac56: '⅚',
  frac58: '⅝',
  frac78: '⅞',
  frasl: '⁄',
  frown: '⌢',
  fscr: '𝒻',
  gE: '≧',
  gEl: '⪌',
  gacute: 'ǵ',
  gamma: 'γ',
  gammad: 'ϝ',
  gap: '⪆',
  gbreve: 'ğ',
  gcirc: 'ĝ',
  gcy: 'г',
  gdot: 'ġ',
  ge: '≥',
  gel: '⋛',
  geq: '≥',
  geqq: '≧',
  geqslant: '⩾',
  ges: '⩾',
  gescc: '⪩',
  gesdot: '⪀',
  gesdoto: '⪂',
  gesdotol: '⪄',
  gesl: '⋛︀',
  gesles: '⪔',
  gfr: '𝔤',
  gg: '≫',
  ggg: '⋙',
  gimel: 'ℷ',
  gjcy: 'ѓ',
  gl: '≷',
  glE: '⪒',
  gla: '⪥',
  glj: '⪤',
  gnE: '≩',
  gnap: '⪊',
  gnapprox: '⪊',
  gne: '⪈',
  gneq: '⪈',
  gneqq: '≩',
  gnsim: '⋧',
  gopf: '𝕘',
  grave: '`',
  gscr: 'ℊ',
  gsim: '≳',
  gsime: '⪎',
  gsiml: '⪐',
  gt: '>',
  gtcc: '⪧',
  gtcir: '⩺',
  gtdot: '⋗',
  gtlPar: '⦕',
  gtquest: '⩼',
  gtrapprox: '⪆',
  gtrarr: '⥸',
  gtrdot: '⋗',
  gtreqless: '⋛',
  gtreqqless: '⪌',
  gtrless: '≷',
  gtrsim: '≳',
  gvertneqq: '≩︀',
  gvnE: '≩︀',
  hArr: '⇔',
  hairsp: ' ',
  half: '½',
  hamilt: 'ℋ',
  hardcy: 'ъ',
  harr: '↔',
  harrcir: '⥈',
  harrw: '↭',
  hbar: 'ℏ',
  hcirc: 'ĥ',
  hearts: '♥',
  heartsuit: '♥',
  hellip: '…',
  hercon: '⊹',
  hfr: '𝔥',
  hksearow: '⤥',
  hkswarow: '⤦',
  hoarr: '⇿',
  homtht: '∻',
  hookleftarrow: '↩',
  hookrightarrow: '↪',
  hopf: '𝕙',
  horbar: '―',
  hscr: '𝒽',
  hslash: 'ℏ',
  hstrok: 'ħ',
  hybull: '⁃',
  hyphen: '‐',
  iacute: 'í',
  ic: '⁣',
  icirc: 'î',
  icy: 'и',
  iecy: 'е',
  iexcl: '¡',
  iff: '⇔',
  ifr: '𝔦',
  igrave: 'ì',
  ii: 'ⅈ',
  iiiint: '⨌',
  iiint: '∭',
  iinfin: '⧜',
  iiota: '℩',
  ijlig: 'ĳ',
  imacr: 'ī',
  image: 'ℑ',
  imagline: 'ℐ',
  imagpart: 'ℑ',
  imath: 'ı',
  imof: '⊷',
  imped: 'Ƶ',
  in: '∈',
  incare: '℅',
  infin: '∞',
  infintie: '⧝',
  inodot: 'ı',
  int: '∫',
  intcal: '⊺',
  integers: 'ℤ',
  intercal: '⊺',
  intlarhk: '⨗',
  intprod: '⨼',
  iocy: 'ё',
  iogon: 'į',
  iopf: '𝕚',
  iota: 'ι',
  iprod: '⨼',
  iquest: '¿',
  iscr: '𝒾',
  isin: '∈',
  isinE: '⋹',
  isindot: '⋵',
  isins: '⋴',
  isinsv: '⋳',
  isinv: '∈',
  it: '⁢',
  itilde: 'ĩ',
  iukcy: 'і',
  iuml: 'ï',
  jcirc: 'ĵ',
  jcy: 'й',
  jfr: '𝔧',
  jmath: 'ȷ',
  jopf: '𝕛',
  jscr: '𝒿',
  jsercy: 'ј',
  jukcy: 'є',
  kappa: 'κ',
  kappav: 'ϰ',
  kcedil: 'ķ',
  kcy: 'к',
  kfr: '𝔨',
  kgreen: 'ĸ',
  khcy: 'х',
  kjcy: 'ќ',
  kopf: '𝕜',
  kscr: '𝓀',
  lAarr: '⇚',
  lArr: '⇐',
  lAtail: '⤛',
  lBarr: '⤎',
  lE: '≦',
  lEg: '⪋',
  lHar: '⥢',
  lacute: 'ĺ',
  laemptyv: '⦴',
  lagran: 'ℒ',
  lambda: 'λ',
  lang: '⟨',
  langd: '⦑',
  langle: '⟨',
  lap: '⪅',
  laquo: '«',
  larr: '←',
  larrb: '⇤',
  larrbfs: '⤟',
  larrfs: '⤝',
  larrhk: '↩',
  larrlp: '↫',
  larrpl: '⤹',
  larrsim: '⥳',
  larrtl: '↢',
  lat: '⪫',
  latail: '⤙',
  late: '⪭',
  lates: '⪭︀',
  lbarr: '⤌',
  lbbrk: '❲',
  lbrace: '{',
  lbrack: '[',
  lbrke: '⦋',
  lbrksld: '⦏',
  lbrkslu: '⦍',
  lcaron: 'ľ',
  lcedil: 'ļ',
  lceil: '⌈',
  lcub: '{',
  lcy: 'л',
  ldca: '⤶',
  ldquo: '“',
  ldquor: '„',
  ldrdhar: '⥧',
  ldrushar: '⥋',
  ldsh: '↲',
  le: '≤',
  leftarrow: '←',
  leftarrowtail: '↢',
  leftharpoondown: '↽',
  leftharpoonup: '↼',
  leftleftarrows: '⇇',
  leftrightarrow: '↔',
  leftrightarrows: '⇆',
  leftrightharpoons: '⇋',
  leftrightsquigarrow: '↭',
  leftthreetimes: '⋋',
  leg: '⋚',
  leq: '≤',
  leqq: '≦',
  leqslant: '⩽',
  les: '⩽',
  lescc: '⪨',
  lesdot: '⩿',
  lesdoto: '⪁',
  lesdotor: '⪃',
  lesg: '⋚︀',
  lesges: '⪓',
  lessapprox: '⪅',
  lessdot: '⋖',
  lesseqgtr: '⋚',
  lesseqqgtr: '⪋',
  lessgtr: '≶',
  lesssim: '≲',
  lfisht: '⥼',
  lfloor: '⌊',
  lfr: '𝔩',
  lg: '≶',
  lgE: '⪑',
  lhard: '↽',
  lharu: '↼',
  lharul: '⥪',
  lhblk: '▄',
  ljcy: 'љ',
  ll: '≪',
  llarr: '⇇',
  llcorner: '⌞',
  llhard: '⥫',
  lltri: '◺',
  lmidot: 'ŀ',
  lmoust: '⎰',
  lmoustache: '⎰',
  lnE: '≨',
  lnap: '⪉',
  lnapprox: '⪉',
  lne: '⪇',
  lneq: '⪇',
  lneqq: '≨',
  lnsim: '⋦',
  loang: '⟬',
  loarr: '⇽',
  lobrk: '⟦',
  longleftarrow: '⟵',
  longleftrightarrow: '⟷',
  longmapsto: '⟼',
  longrightarrow: '⟶',
  looparrowleft: '↫',
  looparrowright: '↬',
  lopar: '⦅',
  lopf: '𝕝',
  loplus: '⨭',
  lotimes: '⨴',
  lowast: '∗',
  lowbar: '_',
  loz: '◊',
  lozenge: '◊',
  lozf: '⧫',
  lpar: '(',
  lparlt: '⦓',
  lrarr: '⇆',
  lrcorner: '⌟',
  lrhar: '⇋',
  lrhard: '⥭',
  lrm: '‎',
  lrtri: '⊿',
  lsaquo: '‹',
  lscr: '𝓁',
  lsh: '↰',
  lsim: '≲',
  lsime: '⪍',
  lsimg: '⪏',
  lsqb: '[',
  lsquo: '‘',
  lsquor: '‚',
  lstrok: 'ł',
  lt: '<',
  ltcc: '⪦',
  ltcir: '⩹',
  ltdot: '⋖',
  lthree: '⋋',
  ltimes: '⋉',
  ltlarr: '⥶',
  ltquest: '⩻',
  ltrPar: '⦖',
  ltri: '◃',
  ltrie: '⊴',
  ltrif: '◂',
  lurdshar: '⥊',
  luruhar: '⥦',
  lvertneqq: '≨︀',
  lvnE: '≨︀',
  mDDot: '∺',
  macr: '¯',
  male: '♂',
  malt: '✠',
  maltese: '✠',
  map: '↦',
  mapsto: '↦',
  mapstodown: '↧',
  mapstoleft: '↤',
  mapstoup: '↥',
  marker: '▮',
  mcomma: '⨩',
  mcy: 'м',
  mdash: '—',
  measuredangle: '∡',
  mfr: '𝔪',
  mho: '℧',
  micro: 'µ',
  mid: '∣',
  midast: '*',
  midcir: '⫰',
  middot: '·',
  minus: '−',
  minusb: '⊟',
  minusd: '∸',
  minusdu: '⨪',
  mlcp: '⫛',
  mldr: '…',
  mnplus: '∓',
  models: '⊧',
  mopf: '𝕞',
  mp: '∓',
  mscr: '𝓂',
  mstpos: '∾',
  mu: 'μ',
  multimap: '⊸',
  mumap: '⊸',
  nGg: '⋙̸',
  nGt: '≫⃒',
  nGtv: '≫̸',
  nLeftarrow: '⇍',
  nLeftrightarrow: '⇎',
  nLl: '⋘̸',
  nLt: '≪⃒',
  nLtv: '≪̸',
  nRightarrow: '⇏',
  nVDash: '⊯',
  nVdash: '⊮',
  nabla: '∇',
  nacute: 'ń',
  nang: '∠⃒',
  nap: '≉',
  napE: '⩰̸',
  napid: '≋̸',
  napos: 'ŉ',
  napprox: '≉',
  natur: '♮',
  natural: '♮',
  naturals: 'ℕ',
  nbsp: ' ',
  nbump: '≎̸',
  nbumpe: '≏̸',
  ncap: '⩃',
  ncaron: 'ň',
  ncedil: 'ņ',
  ncong: '≇',
  ncongdot: '⩭̸',
  ncup: '⩂',
  ncy: 'н',
  ndash: '–',
  ne: '≠',
  neArr: '⇗',
  nearhk: '⤤',
  nearr: '↗',
  nearrow: '↗',
  nedot: '≐̸',
  nequiv: '≢',
  nesear: '⤨',
  nesim: '≂̸',
  nexist: '∄',
  nexists: '∄',
  nfr: '𝔫',
  ngE: '≧̸',
  nge: '≱',
  ngeq: '≱',
  ngeqq: '≧̸',
  ngeqslant: '⩾̸',
  nges: '⩾̸',
  ngsim: '≵',
  ngt: '≯',
  ngtr: '≯',
  nhArr: '⇎',
  nharr: '↮',
  nhpar: '⫲',
  ni: '∋',
  nis: '⋼',
  nisd: '⋺',
  niv: '∋',
  njcy: 'њ',
  nlArr: '⇍',
  nlE: '≦̸',
  nlarr: '↚',
  nldr: '‥',
  nle: '≰',
  nleftarrow: '↚',
  nleftrightarrow: '↮',
  nleq: '≰',
  nleqq: '≦̸',
  nleqslant: '⩽̸',
  nles: '⩽̸',
  nless: '≮',
  nlsim: '≴',
  nlt: '≮',
  nltri: '⋪',
  nltrie: '⋬',
  nmid: '∤',
  nopf: '𝕟',
  not: '¬',
  notin: '∉',
  notinE: '⋹̸',
  notindot: '⋵̸',
  notinva: '∉',
  notinvb: '⋷',
  notinvc: '⋶',
  notni: '∌',
  notniva: '∌',
  notnivb: '⋾',
  notnivc: '⋽',
  npar: '∦',
  nparallel: '∦',
  nparsl: '⫽⃥',
  npart: '∂̸',
  npolint: '⨔',
  npr: '⊀',
  nprcue: '⋠',
  npre: '⪯̸',
  nprec: '⊀',
  npreceq: '⪯̸',
  nrArr: '⇏',
  nrarr: '↛',
  nrarrc: '⤳̸',
  nrarrw: '↝̸',
  nrightarrow: '↛',
  nrtri: '⋫',
  nrtrie: '⋭',
  nsc: '⊁',
  nsccue: '⋡',
  nsce: '⪰̸',
  nscr: '𝓃',
  nshortmid: '∤',
  nshortparallel: '∦',
  nsim: '≁',
  nsime: '≄',
  nsimeq: '≄',
  nsmid: '∤',
  nspar: '∦',
  nsqsube: '⋢',
  nsqsupe: '⋣',
  nsub: '⊄',
  nsubE: '⫅̸',
  nsube: '⊈',
  nsubset: '⊂⃒',
  nsubseteq: '⊈',
  nsubseteqq: '⫅̸',
  nsucc: '⊁',
  nsucceq: '⪰̸',
  nsup: '⊅',
  nsupE: '⫆̸',
  nsupe: '⊉',
  nsupset: '⊃⃒',
  nsupseteq: '⊉',
  nsupseteqq: '⫆̸',
  ntgl: '≹',
  ntilde: 'ñ',
  ntlg: '≸',
  ntriangleleft: '⋪',
  ntrianglelefteq: '⋬',
  ntriangleright: '⋫',
  ntrianglerighteq: '⋭',
  nu: 'ν',
  num: '#',
  numero: '№',
  numsp: ' ',
  nvDash: '⊭',
  nvHarr: '⤄',
  nvap: '≍⃒',
  nvdash: '⊬',
  nvge: '≥⃒',
  nvgt: '>⃒',
  nvinfin: '⧞',
  nvlArr: '⤂',
  nvle: '≤⃒',
  nvlt: '<⃒',
  nvltrie: '⊴⃒',
  nvrArr: '⤃',
  nvrtrie: '⊵⃒',
  nvsim: '∼⃒',
  nwArr: '⇖',
  nwarhk: '⤣',
  nwarr: '↖',
  nwarrow: '↖',
  nwnear: '⤧',
  oS: 'Ⓢ',
  oacute: 'ó',
  oast: '⊛',
  ocir: '⊚',
  ocirc: 'ô',
  ocy: 'о',
  odash: '⊝',
  odblac: 'ő',
  odiv: '⨸',
  odot: '⊙',
  odsold: '⦼',
  oelig: 'œ',
  ofcir: '⦿',
  ofr: '𝔬',
  ogon: '˛',
  ograve: 'ò',
  ogt: '⧁',
  ohbar: '⦵',
  ohm: 'Ω',
  oint: '∮',
  olarr: '↺',
  olcir: '⦾',
  olcross: '⦻',
  oline: '‾',
  olt: '⧀',
  omacr: 'ō',
  omega: 'ω',
  omicron: 'ο',
  omid: '⦶',
  ominus: '⊖',
  oopf: '𝕠',
  opar: '⦷',
  operp: '⦹',
  oplus: '⊕',
  or: '∨',
  orarr: '↻',
  ord: '⩝',
  order: 'ℴ',
  orderof: 'ℴ',
  ordf: 'ª',
  ordm: 'º',
  origof: '⊶',
  oror: '⩖',
  orslope: '⩗',
  orv: '⩛',
  oscr: 'ℴ',
  oslash: 'ø',
  osol: '⊘',
  otilde: 'õ',
  otimes: '⊗',
  otimesas: '⨶',
  ouml: 'ö',
  ovbar: '⌽',
  par: '∥',
  para: '¶',
  parallel: '∥',
  parsim: '⫳',
  parsl: '⫽',
  part: '∂',
  pcy: 'п',
  percnt: '%',
  period: '.',
  permil: '‰',
  perp: '⊥',
  pertenk: '‱',
  pfr: '𝔭',
  phi: 'φ',
  phiv: 'ϕ',
  phmmat: 'ℳ',
  phone: '☎',
  pi: 'π',
  pitchfork: '⋔',
  piv: 'ϖ',
  planck: 'ℏ',
  planckh: 'ℎ',
  plankv: 'ℏ',
  plus: '+',
  plusacir: '⨣',
  plusb: '⊞',
  pluscir: '⨢',
  plusdo: '∔',
  plusdu: '⨥',
  pluse: '⩲',
  plusmn: '±',
  plussim: '⨦',
  plustwo: '⨧',
  pm: '±',
  pointint: '⨕',
  popf: '𝕡',
  pound: '£',
  pr: '≺',
  prE: '⪳',
  prap: '⪷',
  prcue: '≼',
  pre: '⪯',
  prec: '≺',
  precapprox: '⪷',
  preccurlyeq: '≼',
  preceq: '⪯',
  precnapprox: '⪹',
  precneqq: '⪵',
  precnsim: '⋨',
  precsim: '≾',
  prime: '′',
  primes: 'ℙ',
  prnE: '⪵',
  prnap: '⪹',
  prnsim: '⋨',
  prod: '∏',
  profalar: '⌮',
  profline: '⌒',
  profsurf: '⌓',
  prop: '∝',
  propto: '∝',
  prsim: '≾',
  prurel: '⊰',
  pscr: '𝓅',
  psi: 'ψ',
  puncsp: ' ',
  qfr: '𝔮',
  qint: '⨌',
  qopf: '𝕢',
  qprime: '⁗',
  qscr: '𝓆',
  quaternions: 'ℍ',
  quatint: '⨖',
  quest: '?',
  questeq: '≟',
  quot: '"',
  rAarr: '⇛',
  rArr: '⇒',
  rAtail: '⤜',
  rBarr: '⤏',
  rHar: '⥤',
  race: '∽̱',
  racute: 'ŕ',
  radic: '√',
  raemptyv: '⦳',
  rang: '⟩',
  rangd: '⦒',
  range: '⦥',
  rangle: '⟩',
  raquo: '»',
  rarr: '→',
  rarrap: '⥵',
  rarrb: '⇥',
  rarrbfs: '⤠',
  rarrc: '⤳',
  rarrfs: '⤞',
  rarrhk: '↪',
  rarrlp: '↬',
  rarrpl: '⥅',
  rarrsim: '⥴',
  rarrtl: '↣',
  rarrw: '↝',
  ratail: '⤚',
  ratio: '∶',
  rationals: 'ℚ',
  rbarr: '⤍',
  rbbrk: '❳',
  rbrace: '}',
  rbrack: ']',
  rbrke: '⦌',
  rbrksld: '⦎',
  rbrkslu: '⦐',
  rcaron: 'ř',
  rcedil: 'ŗ',
  rceil: '⌉',
  rcub: '}',
  rcy: 'р',
  rdca: '⤷',
  rdldhar: '⥩',
  rdquo: '”',
  rdquor: '”',
  rdsh: '↳',
  real: 'ℜ',
  realine: 'ℛ',
  realpart: 'ℜ',
  reals: 'ℝ',
  rect: '▭',
  reg: '®',
  rfisht: '⥽',
  rfloor: '⌋',
  rfr: '𝔯',
  rhard: '⇁',
  rharu: '⇀',
  rharul: '⥬',
  rho: 'ρ',
  rhov: 'ϱ',
  rightarrow: '→',
  rightarrowtail: '↣',
  rightharpoondown: '⇁',
  rightharpoonup: '⇀',
  rightleftarrows: '⇄',
  rightleftharpoons: '⇌',
  rightrightarrows: '⇉',
  rightsquigarrow: '↝',
  rightthreetimes: '⋌',
  ring: '˚',
  risingdotseq: '≓',
  rlarr: '⇄',
  rlhar: '⇌',
  rlm: '‏',
  rmoust: '⎱',
  rmoustache: '⎱',
  rnmid: '⫮',
  roang: '⟭',
  roarr: '⇾',
  robrk: '⟧',
  ropar: '⦆',
  ropf: '𝕣',
  roplus: '⨮',
  rotimes: '⨵',
  rpar: ')',
  rpargt: '⦔',
  rppolint: '⨒',
  rrarr: '⇉',
  rsaquo: '›',
  rscr: '𝓇',
  rsh: '↱',
  rsqb: ']',
  rsquo: '’',
  rsquor: '’',
  rthree: '⋌',
  rtimes: '⋊',
  rtri: '▹',
  rtrie: '⊵',
  rtrif: '▸',
  rtriltri: '⧎',
  ruluhar: '⥨',
  rx: '℞',
  sacute: 'ś',
  sbquo: '‚',
  sc: '≻',
  scE: '⪴',
  scap: '⪸',
  scaron: 'š',
  sccue: '≽',
  sce: '⪰',
  scedil: 'ş',
  scirc: 'ŝ',
  scnE: '⪶',
  scnap: '⪺',
  scnsim: '⋩',
  scpolint: '⨓',
  scsim: '≿',
  scy: 'с',
  sdot: '⋅',
  sdotb: '⊡',
  sdote: '⩦',
  seArr: '⇘',
  searhk: '⤥',
  searr: '↘',
  searrow: '↘',
  sect: '§',
  semi: ';',
  seswar: '⤩',
  setminus: '∖',
  setmn: '∖',
  sext: '✶',
  sfr: '𝔰',
  sfrown: '⌢',
  sharp: '♯',
  shchcy: 'щ',
  shcy: 'ш',
  shortmid: '∣',
  shortparallel: '∥',
  shy: '­',
  sigma: 'σ',
  sigmaf: 'ς',
  sigmav: 'ς',
  sim: '∼',
  simdot: '⩪',
  sime: '≃',
  simeq: '≃',
  simg: '⪞',
  simgE: '⪠',
  siml: '⪝',
  simlE: '⪟',
  simne: '≆',
  simplus: '⨤',
  simrarr: '⥲',
  slarr: '←',
  smallsetminus: '∖',
  smashp: '⨳',
  smeparsl: '⧤',
  smid: '∣',
  smile: '⌣',
  smt: '⪪',
  smte: '⪬',
  smtes: '⪬︀',
  softcy: 'ь',
  sol: '/',
  solb: '⧄',
  solbar: '⌿',
  sopf: '𝕤',
  spades: '♠',
  spadesuit: '♠',
  spar: '∥',
  sqcap: '⊓',
  sqcaps: '⊓︀',
  sqcup: '⊔',
  sqcups: '⊔︀',
  sqsub: '⊏',
  sqsube: '⊑',
  sqsubset: '⊏',
  sqsubseteq: '⊑',
  sqsup: '⊐',
  sqsupe: '⊒',
  sqsupset: '⊐',
  sqsupseteq: '⊒',
  squ: '□',
  square: '□',
  squarf: '▪',
  squf: '▪',
  srarr: '→',
  sscr: '𝓈',
  ssetmn: '∖',
  ssmile: '⌣',
  sstarf: '⋆',
  star: '☆',
  starf: '★',
  straightepsilon: 'ϵ',
  straightphi: 'ϕ',
  strns: '¯',
  sub: '⊂',
  subE: '⫅',
  subdot: '⪽',
  sube: '⊆',
  subedot: '⫃',
  submult: '⫁',
  subnE: '⫋',
  subne: '⊊',
  subplus: '⪿',
  subrarr: '⥹',
  subset: '⊂',
  subseteq: '⊆',
  subseteqq: '⫅',
  subsetneq: '⊊',
  subsetneqq: '⫋',
  subsim: '⫇',
  subsub: '⫕',
  subsup: '⫓',
  succ: '≻',
  succapprox: '⪸',
  succcurlyeq: '≽',
  succeq: '⪰',
  succnapprox: '⪺',
  succneqq: '⪶',
  succnsim: '⋩',
  succsim: '≿',
  sum: '∑',
  sung: '♪',
  sup1: '¹',
  sup2: '²',
  sup3: '³',
  sup: '⊃',
  supE: '⫆',
  supdot: '⪾',
  supdsub: '⫘',
  supe: '⊇',
  supedot: '⫄',
  suphsol: '⟉',
  suphsub: '⫗',
  suplarr: '⥻',
  supmult: '⫂',
  supnE: '⫌',
  supne: '⊋',
  supplus: '⫀',
  supset: '⊃',
  supseteq: '⊇',
  supseteqq: '⫆',
  supsetneq: '⊋',
  supsetneqq: '⫌',
  supsim: '⫈',
  supsub: '⫔',
  supsup: '⫖',
  swArr: '⇙',
  swarhk: '⤦',
  swarr: '↙',
  swarrow: '↙',
  swnwar: '⤪',
  szlig: 'ß',
  target: '⌖',
  tau: 'τ',
  tbrk: '⎴',
  tcaron: 'ť',
  tcedil: 'ţ',
  tcy: 'т',
  tdot: '⃛',
  telrec: '⌕',
  tfr: '𝔱',
  there4: '∴',
  therefore: '∴',
  theta: 'θ',
  thetasym: 'ϑ',
  thetav: 'ϑ',
  thickapprox: '≈',
  thicksim: '∼',
  thinsp: ' ',
  thkap: '≈',
  thksim: '∼',
  thorn: 'þ',
  tilde: '˜',
  times: '×',
  timesb: '⊠',
  timesbar: '⨱',
  timesd: '⨰',
  tint: '∭',
  toea: '⤨',
  top: '⊤',
  topbot: '⌶',
  topcir: '⫱',
  topf: '𝕥',
  topfork: '⫚',
  tosa: '⤩',
  tprime: '‴',
  trade: '™',
  triangle: '▵',
  triangledown: '▿',
  triangleleft: '◃',
  trianglelefteq: '⊴',
  triangleq: '≜',
  triangleright: '▹',
  trianglerighteq: '⊵',
  tridot: '◬',
  trie: '≜',
  triminus: '⨺',
  triplus: '⨹',
  trisb: '⧍',
  tritime: '⨻',
  trpezium: '⏢',
  tscr: '𝓉',
  tscy: 'ц',
  tshcy: 'ћ',
  tstrok: 'ŧ',
  twixt: '≬',
  twoheadleftarrow: '↞',
  twoheadrightarrow: '↠',
  uArr: '⇑',
  uHar: '⥣',
  uacute: 'ú',
  uarr: '↑',
  ubrcy: 'ў',
  ubreve: 'ŭ',
  ucirc: 'û',
  ucy: 'у',
  udarr: '⇅',
  udblac: 'ű',
  udhar: '⥮',
  ufisht: '⥾',
  ufr: '𝔲',
  ugrave: 'ù',
  uharl: '↿',
  uharr: '↾',
  uhblk: '▀',
  ulcorn: '⌜',
  ulcorner: '⌜',
  ulcrop: '⌏',
  ultri: '◸',
  umacr: 'ū',
  uml: '¨',
  uogon: 'ų',
  uopf: '𝕦',
  uparrow: '↑',
  updownarrow: '↕',
  upharpoonleft: '↿',
  upharpoonright: '↾',
  uplus: '⊎',
  upsi: 'υ',
  upsih: 'ϒ',
  upsilon: 'υ',
  upuparrows: '⇈',
  urcorn: '⌝',
  urcorner: '⌝',
  urcrop: '⌎',
  uring: 'ů',
  urtri: '◹',
  uscr: '𝓊',
  utdot: '⋰',
  utilde: 'ũ',
  utri: '▵',
  utrif: '▴',
  uuarr: '⇈',
  uuml: 'ü',
  uwangle: '⦧',
  vArr: '⇕',
  vBar: '⫨',
  vBarv: '⫩',
  vDash: '⊨',
  vangrt: '⦜',
  varepsilon: 'ϵ',
  varkappa: 'ϰ',
  varnothing: '∅',
  varphi: 'ϕ',
  varpi: 'ϖ',
  varpropto: '∝',
  varr: '↕',
  varrho: 'ϱ',
  varsigma: 'ς',
  varsubsetneq: '⊊︀',
  varsubsetneqq: '⫋︀',
  varsupsetneq: '⊋︀',
  varsupsetneqq: '⫌︀',
  vartheta: 'ϑ',
  vartriangleleft: '⊲',
  vartriangleright: '⊳',
  vcy: 'в',
  vdash: '⊢',
  vee: '∨',
  veebar: '⊻',
  veeeq: '≚',
  vellip: '⋮',
  verbar: '|',
  vert: '|',
  vfr: '𝔳',
  vltri: '⊲',
  vnsub: '⊂⃒',
  vnsup: '⊃⃒',
  vopf: '𝕧',
  vprop: '∝',
  vrtri: '⊳',
  vscr: '𝓋',
  vsubnE: '⫋︀',
  vsubne: '⊊︀',
  vsupnE: '⫌︀',
  vsupne: '⊋︀',
  vzigzag: '⦚',
  wcirc: 'ŵ',
  wedbar: '⩟',
  wedge: '∧',
  wedgeq: '≙',
  weierp: '℘',
  wfr: '𝔴',
  wopf: '𝕨',
  wp: '℘',
  wr: '≀',
  wreath: '≀',
  wscr: '𝓌',
  xcap: '⋂',
  xcirc: '◯',
  xcup: '⋃',
  xdtri: '▽',
  xfr: '𝔵',
  xhArr: '⟺',
  xharr: '⟷',
  xi: 'ξ',
  xlArr: '⟸',
  xlarr: '⟵',
  xmap: '⟼',
  xnis: '⋻',
  xodot: '⨀',
  xopf: '𝕩',
  xoplus: '⨁',
  xotime: '⨂',
  xrArr: '⟹',
  xrarr: '⟶',
  xscr: '𝓍',
  xsqcup: '⨆',
  xuplus: '⨄',
  xutri: '△',
  xvee: '⋁',
  xwedge: '⋀',
  yacute: 'ý',
  yacy: 'я',
  ycirc: 'ŷ',
  ycy: 'ы',
  yen: '¥',
  yfr: '𝔶',
  yicy: 'ї',
  yopf: '𝕪',
  yscr: '𝓎',
  yucy: 'ю',
  yuml: 'ÿ',
  zacute: 'ź',
  zcaron: 'ž',
  zcy: 'з',
  zdot: 'ż',
  zeetrf: 'ℨ',
  zeta: 'ζ',
  zfr: '𝔷',
  zhcy: 'ж',
  zigrarr: '⇝',
  zopf: '𝕫',
  zscr: '𝓏',
  zwj: '‍',
  zwnj: '‌'
}

;// CONCATENATED MODULE: ./node_modules/decode-named-character-reference/index.js


// To do: next major: use `Object.hasOwn`.
const own = {}.hasOwnProperty

/**
 * Decode a single character reference (without the `&` or `;`).
 * You probably only need this when you’re building parsers yourself that follow
 * different rules compared to HTML.
 * This is optimized to be tiny in browsers.
 *
 * @param {string} value
 *   `notin` (named), `#123` (deci), `#x123` (hexa).
 * @returns {string|false}
 *   Decoded reference.
 */
function decodeNamedCharacterReference(value) {
  return own.call(characterEntities, value) ? characterEntities[value] : false
}

;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/character-reference.js
/**
 * @import {
 *   Code,
 *   Construct,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */



/** @type {Construct} */
const characterReference = {
  name: 'characterReference',
  tokenize: tokenizeCharacterReference
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeCharacterReference(effects, ok, nok) {
  const self = this;
  let size = 0;
  /** @type {number} */
  let max;
  /** @type {(code: Code) => boolean} */
  let test;
  return start;

  /**
   * Start of character reference.
   *
   * ```markdown
   * > | a&amp;b
   *      ^
   * > | a&#123;b
   *      ^
   * > | a&#x9;b
   *      ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    effects.enter("characterReference");
    effects.enter("characterReferenceMarker");
    effects.consume(code);
    effects.exit("characterReferenceMarker");
    return open;
  }

  /**
   * After `&`, at `#` for numeric references or alphanumeric for named
   * references.
   *
   * ```markdown
   * > | a&amp;b
   *       ^
   * > | a&#123;b
   *       ^
   * > | a&#x9;b
   *       ^
   * ```
   *
   * @type {State}
   */
  function open(code) {
    if (code === 35) {
      effects.enter("characterReferenceMarkerNumeric");
      effects.consume(code);
      effects.exit("characterReferenceMarkerNumeric");
      return numeric;
    }
    effects.enter("characterReferenceValue");
    max = 31;
    test = asciiAlphanumeric;
    return value(code);
  }

  /**
   * After `#`, at `x` for hexadecimals or digit for decimals.
   *
   * ```markdown
   * > | a&#123;b
   *        ^
   * > | a&#x9;b
   *        ^
   * ```
   *
   * @type {State}
   */
  function numeric(code) {
    if (code === 88 || code === 120) {
      effects.enter("characterReferenceMarkerHexadecimal");
      effects.consume(code);
      effects.exit("characterReferenceMarkerHexadecimal");
      effects.enter("characterReferenceValue");
      max = 6;
      test = asciiHexDigit;
      return value;
    }
    effects.enter("characterReferenceValue");
    max = 7;
    test = asciiDigit;
    return value(code);
  }

  /**
   * After markers (`&#x`, `&#`, or `&`), in value, before `;`.
   *
   * The character reference kind defines what and how many characters are
   * allowed.
   *
   * ```markdown
   * > | a&amp;b
   *       ^^^
   * > | a&#123;b
   *        ^^^
   * > | a&#x9;b
   *         ^
   * ```
   *
   * @type {State}
   */
  function value(code) {
    if (code === 59 && size) {
      const token = effects.exit("characterReferenceValue");
      if (test === asciiAlphanumeric && !decodeNamedCharacterReference(self.sliceSerialize(token))) {
        return nok(code);
      }

      // To do: `markdown-rs` uses a different name:
      // `CharacterReferenceMarkerSemi`.
      effects.enter("characterReferenceMarker");
      effects.consume(code);
      effects.exit("characterReferenceMarker");
      effects.exit("characterReference");
      return ok;
    }
    if (test(code) && size++ < max) {
      effects.consume(code);
      return value;
    }
    return nok(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/character-escape.js
/**
 * @import {
 *   Construct,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */


/** @type {Construct} */
const characterEscape = {
  name: 'characterEscape',
  tokenize: tokenizeCharacterEscape
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeCharacterEscape(effects, ok, nok) {
  return start;

  /**
   * Start of character escape.
   *
   * ```markdown
   * > | a\*b
   *      ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    effects.enter("characterEscape");
    effects.enter("escapeMarker");
    effects.consume(code);
    effects.exit("escapeMarker");
    return inside;
  }

  /**
   * After `\`, at punctuation.
   *
   * ```markdown
   * > | a\*b
   *       ^
   * ```
   *
   * @type {State}
   */
  function inside(code) {
    // ASCII punctuation.
    if (asciiPunctuation(code)) {
      effects.enter("characterEscapeValue");
      effects.consume(code);
      effects.exit("characterEscapeValue");
      effects.exit("characterEscape");
      return ok;
    }
    return nok(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/line-ending.js
/**
 * @import {
 *   Construct,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */



/** @type {Construct} */
const lineEnding = {
  name: 'lineEnding',
  tokenize: tokenizeLineEnding
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeLineEnding(effects, ok) {
  return start;

  /** @type {State} */
  function start(code) {
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return factorySpace(effects, ok, "linePrefix");
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-util-resolve-all/index.js
/**
 * @import {Event, Resolver, TokenizeContext} from 'micromark-util-types'
 */

/**
 * Call all `resolveAll`s.
 *
 * @param {ReadonlyArray<{resolveAll?: Resolver | undefined}>} constructs
 *   List of constructs, optionally with `resolveAll`s.
 * @param {Array<Event>} events
 *   List of events.
 * @param {TokenizeContext} context
 *   Context used by `tokenize`.
 * @returns {Array<Event>}
 *   Changed events.
 */
function resolveAll(constructs, events, context) {
  /** @type {Array<Resolver>} */
  const called = []
  let index = -1

  while (++index < constructs.length) {
    const resolve = constructs[index].resolveAll

    if (resolve && !called.includes(resolve)) {
      events = resolve(events, context)
      called.push(resolve)
    }
  }

  return events
}

;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/label-end.js
/**
 * @import {
 *   Construct,
 *   Event,
 *   Resolver,
 *   State,
 *   TokenizeContext,
 *   Tokenizer,
 *   Token
 * } from 'micromark-util-types'
 */









/** @type {Construct} */
const labelEnd = {
  name: 'labelEnd',
  resolveAll: resolveAllLabelEnd,
  resolveTo: resolveToLabelEnd,
  tokenize: tokenizeLabelEnd
};

/** @type {Construct} */
const resourceConstruct = {
  tokenize: tokenizeResource
};
/** @type {Construct} */
const referenceFullConstruct = {
  tokenize: tokenizeReferenceFull
};
/** @type {Construct} */
const referenceCollapsedConstruct = {
  tokenize: tokenizeReferenceCollapsed
};

/** @type {Resolver} */
function resolveAllLabelEnd(events) {
  let index = -1;
  /** @type {Array<Event>} */
  const newEvents = [];
  while (++index < events.length) {
    const token = events[index][1];
    newEvents.push(events[index]);
    if (token.type === "labelImage" || token.type === "labelLink" || token.type === "labelEnd") {
      // Remove the marker.
      const offset = token.type === "labelImage" ? 4 : 2;
      token.type = "data";
      index += offset;
    }
  }

  // If the events are equal, we don't have to copy newEvents to events
  if (events.length !== newEvents.length) {
    splice(events, 0, events.length, newEvents);
  }
  return events;
}

/** @type {Resolver} */
function resolveToLabelEnd(events, context) {
  let index = events.length;
  let offset = 0;
  /** @type {number | undefined} */
  let open;
  /** @type {number | undefined} */
  let close;
  /** @type {Array<Event>} */
  let media;

  // Find an opening.
  while (index--) {
    const token = events[index][1];
    if (open) {
      // If we see another link, or inactive link label, we’ve been here before.
      if (token.type === "link" || token.type === "labelLink" && token._inactive) {
        break;
      }

      // Mark other link openings as inactive, as we can’t have links in
      // links.
      if (events[index][0] === 'enter' && token.type === "labelLink") {
        token._inactive = true;
      }
    } else if (close) {
      if (events[index][0] === 'enter' && (token.type === "labelImage" || token.type === "labelLink") && !token._balanced) {
        open = index;
        if (token.type !== "labelLink") {
          offset = 2;
          break;
        }
      }
    } else if (token.type === "labelEnd") {
      close = index;
    }
  }
  const group = {
    type: events[open][1].type === "labelLink" ? "link" : "image",
    start: {
      ...events[open][1].start
    },
    end: {
      ...events[events.length - 1][1].end
    }
  };
  const label = {
    type: "label",
    start: {
      ...events[open][1].start
    },
    end: {
      ...events[close][1].end
    }
  };
  const text = {
    type: "labelText",
    start: {
      ...events[open + offset + 2][1].end
    },
    end: {
      ...events[close - 2][1].start
    }
  };
  media = [['enter', group, context], ['enter', label, context]];

  // Opening marker.
  media = push(media, events.slice(open + 1, open + offset + 3));

  // Text open.
  media = push(media, [['enter', text, context]]);

  // Always populated by defaults.

  // Between.
  media = push(media, resolveAll(context.parser.constructs.insideSpan.null, events.slice(open + offset + 4, close - 3), context));

  // Text close, marker close, label close.
  media = push(media, [['exit', text, context], events[close - 2], events[close - 1], ['exit', label, context]]);

  // Reference, resource, or so.
  media = push(media, events.slice(close + 1));

  // Media close.
  media = push(media, [['exit', group, context]]);
  splice(events, open, events.length, media);
  return events;
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeLabelEnd(effects, ok, nok) {
  const self = this;
  const labelStarts = self._labelStarts;
  /** @type {Token} */
  let labelStart;
  /** @type {boolean} */
  let defined;
  if (labelStarts) {
    // Discard ones that failed to close,
    // they’re not needed anymore.
    while (labelStarts.length > 0 && labelStarts[labelStarts.length - 1]._balanced) {
      labelStarts.pop();
    }
    labelStart = labelStarts[labelStarts.length - 1];
  }
  return start;

  /**
   * Start of label end.
   *
   * ```markdown
   * > | [a](b) c
   *       ^
   * > | [a][b] c
   *       ^
   * > | [a][] b
   *       ^
   * > | [a] b
   * ```
   *
   * @type {State}
   */
  function start(code) {
    // If there is not an okay opening.
    if (!labelStart) {
      return nok(code);
    }

    // If the corresponding label (link) start is marked as inactive,
    // it means we’d be wrapping a link, like this:
    //
    // ```markdown
    // > | a [b [c](d) e](f) g.
    //                  ^
    // ```
    //
    // We can’t have that, so it’s just balanced brackets.
    if (labelStart._inactive) {
      return labelEndNok(code);
    }
    defined = self.parser.defined.includes(normalizeIdentifier(self.sliceSerialize({
      start: labelStart.end,
      end: self.now()
    })));
    effects.enter("labelEnd");
    effects.enter("labelMarker");
    effects.consume(code);
    effects.exit("labelMarker");
    effects.exit("labelEnd");
    return after;
  }

  /**
   * After `]`.
   *
   * ```markdown
   * > | [a](b) c
   *       ^
   * > | [a][b] c
   *       ^
   * > | [a][] b
   *       ^
   * > | [a] b
   *       ^
   * ```
   *
   * @type {State}
   */
  function after(code) {
    // Note: `markdown-rs` also parses GFM footnotes here, which for us is in
    // an extension.

    // Resource (`[asd](fgh)`)?
    if (code === 40) {
      return effects.attempt(resourceConstruct, labelEndOk, defined ? labelEndOk : labelEndNok)(code);
    }

    // Full (`[asd][fgh]`) or collapsed (`[asd][]`) reference?
    if (code === 91) {
      return effects.attempt(referenceFullConstruct, labelEndOk, defined ? referenceNotFull : labelEndNok)(code);
    }

    // Shortcut (`[asd]`) reference?
    return defined ? labelEndOk(code) : labelEndNok(code);
  }

  /**
   * After `]`, at `[`, but not at a full reference.
   *
   * > 👉 **Note**: we only get here if the label is defined.
   *
   * ```markdown
   * > | [a][] b
   *        ^
   * > | [a] b
   *        ^
   * ```
   *
   * @type {State}
   */
  function referenceNotFull(code) {
    return effects.attempt(referenceCollapsedConstruct, labelEndOk, labelEndNok)(code);
  }

  /**
   * Done, we found something.
   *
   * ```markdown
   * > | [a](b) c
   *           ^
   * > | [a][b] c
   *           ^
   * > | [a][] b
   *          ^
   * > | [a] b
   *        ^
   * ```
   *
   * @type {State}
   */
  function labelEndOk(code) {
    // Note: `markdown-rs` does a bunch of stuff here.
    // This label start is now used up: discard it so it’s never found again.

    labelStarts.pop();
    return ok(code);
  }

  /**
   * Done, it’s nothing.
   *
   * There was an okay opening, but we didn’t match anything.
   *
   * ```markdown
   * > | [a](b c
   *        ^
   * > | [a][b c
   *        ^
   * > | [a] b
   *        ^
   * ```
   *
   * @type {State}
   */
  function labelEndNok(code) {
    labelStart._balanced = true;
    return nok(code);
  }
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeResource(effects, ok, nok) {
  return resourceStart;

  /**
   * At a resource.
   *
   * ```markdown
   * > | [a](b) c
   *        ^
   * ```
   *
   * @type {State}
   */
  function resourceStart(code) {
    effects.enter("resource");
    effects.enter("resourceMarker");
    effects.consume(code);
    effects.exit("resourceMarker");
    return resourceBefore;
  }

  /**
   * In resource, after `(`, at optional whitespace.
   *
   * ```markdown
   * > | [a](b) c
   *         ^
   * ```
   *
   * @type {State}
   */
  function resourceBefore(code) {
    return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, resourceOpen)(code) : resourceOpen(code);
  }

  /**
   * In resource, after optional whitespace, at `)` or a destination.
   *
   * ```markdown
   * > | [a](b) c
   *         ^
   * ```
   *
   * @type {State}
   */
  function resourceOpen(code) {
    if (code === 41) {
      return resourceEnd(code);
    }
    return factoryDestination(effects, resourceDestinationAfter, resourceDestinationMissing, "resourceDestination", "resourceDestinationLiteral", "resourceDestinationLiteralMarker", "resourceDestinationRaw", "resourceDestinationString", 32)(code);
  }

  /**
   * In resource, after destination, at optional whitespace.
   *
   * ```markdown
   * > | [a](b) c
   *          ^
   * ```
   *
   * @type {State}
   */
  function resourceDestinationAfter(code) {
    return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, resourceBetween)(code) : resourceEnd(code);
  }

  /**
   * At invalid destination.
   *
   * ```markdown
   * > | [a](<<) b
   *         ^
   * ```
   *
   * @type {State}
   */
  function resourceDestinationMissing(code) {
    return nok(code);
  }

  /**
   * In resource, after destination and whitespace, at `(` or title.
   *
   * ```markdown
   * > | [a](b ) c
   *           ^
   * ```
   *
   * @type {State}
   */
  function resourceBetween(code) {
    if (code === 34 || code === 39 || code === 40) {
      return factoryTitle(effects, resourceTitleAfter, nok, "resourceTitle", "resourceTitleMarker", "resourceTitleString")(code);
    }
    return resourceEnd(code);
  }

  /**
   * In resource, after title, at optional whitespace.
   *
   * ```markdown
   * > | [a](b "c") d
   *              ^
   * ```
   *
   * @type {State}
   */
  function resourceTitleAfter(code) {
    return markdownLineEndingOrSpace(code) ? factoryWhitespace(effects, resourceEnd)(code) : resourceEnd(code);
  }

  /**
   * In resource, at `)`.
   *
   * ```markdown
   * > | [a](b) d
   *          ^
   * ```
   *
   * @type {State}
   */
  function resourceEnd(code) {
    if (code === 41) {
      effects.enter("resourceMarker");
      effects.consume(code);
      effects.exit("resourceMarker");
      effects.exit("resource");
      return ok;
    }
    return nok(code);
  }
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeReferenceFull(effects, ok, nok) {
  const self = this;
  return referenceFull;

  /**
   * In a reference (full), at the `[`.
   *
   * ```markdown
   * > | [a][b] d
   *        ^
   * ```
   *
   * @type {State}
   */
  function referenceFull(code) {
    return factoryLabel.call(self, effects, referenceFullAfter, referenceFullMissing, "reference", "referenceMarker", "referenceString")(code);
  }

  /**
   * In a reference (full), after `]`.
   *
   * ```markdown
   * > | [a][b] d
   *          ^
   * ```
   *
   * @type {State}
   */
  function referenceFullAfter(code) {
    return self.parser.defined.includes(normalizeIdentifier(self.sliceSerialize(self.events[self.events.length - 1][1]).slice(1, -1))) ? ok(code) : nok(code);
  }

  /**
   * In reference (full) that was missing.
   *
   * ```markdown
   * > | [a][b d
   *        ^
   * ```
   *
   * @type {State}
   */
  function referenceFullMissing(code) {
    return nok(code);
  }
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeReferenceCollapsed(effects, ok, nok) {
  return referenceCollapsedStart;

  /**
   * In reference (collapsed), at `[`.
   *
   * > 👉 **Note**: we only get here if the label is defined.
   *
   * ```markdown
   * > | [a][] d
   *        ^
   * ```
   *
   * @type {State}
   */
  function referenceCollapsedStart(code) {
    // We only attempt a collapsed label if there’s a `[`.

    effects.enter("reference");
    effects.enter("referenceMarker");
    effects.consume(code);
    effects.exit("referenceMarker");
    return referenceCollapsedOpen;
  }

  /**
   * In reference (collapsed), at `]`.
   *
   * > 👉 **Note**: we only get here if the label is defined.
   *
   * ```markdown
   * > | [a][] d
   *         ^
   * ```
   *
   *  @type {State}
   */
  function referenceCollapsedOpen(code) {
    if (code === 93) {
      effects.enter("referenceMarker");
      effects.consume(code);
      effects.exit("referenceMarker");
      effects.exit("reference");
      return ok;
    }
    return nok(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/label-start-image.js
/**
 * @import {
 *   Construct,
 *   State,
 *   Token,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */



/** @type {Construct} */
const labelStartImage = {
  name: 'labelStartImage',
  resolveAll: labelEnd.resolveAll,
  tokenize: tokenizeLabelStartImage
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeLabelStartImage(effects, ok, nok) {
  const self = this;
  /** @type {Token} */
  let labelImage;
  return start;

  /**
   * Start of label (image) start.
   *
   * ```markdown
   * > | a ![b] c
   *       ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    effects.enter("labelImage");
    effects.enter("labelImageMarker");
    effects.consume(code);
    effects.exit("labelImageMarker");
    return open;
  }

  /**
   * After `!`, at `[`.
   *
   * ```markdown
   * > | a ![b] c
   *        ^
   * ```
   *
   * @type {State}
   */
  function open(code) {
    if (code === 91) {
      effects.enter("labelMarker");
      effects.consume(code);
      effects.exit("labelMarker");
      labelImage = effects.exit("labelImage");
      return after;
    }
    return nok(code);
  }

  /**
   * After `![`.
   *
   * ```markdown
   * > | a ![b] c
   *         ^
   * ```
   *
   * This is needed in because, when GFM footnotes are enabled, images never
   * form when started with a `^`.
   * Instead, links form:
   *
   * ```markdown
   * ![^a](b)
   *
   * ![^a][b]
   *
   * [b]: c
   * ```
   *
   * ```html
   * <p>!<a href=\"b\">^a</a></p>
   * <p>!<a href=\"c\">^a</a></p>
   * ```
   *
   * @type {State}
   */
  function after(code) {
    // To do: use a new field to do this, this is still needed for
    // `micromark-extension-gfm-footnote`, but the `label-start-link`
    // behavior isn’t.
    // Hidden footnotes hook.
    /* c8 ignore next 6 */
    if (code === 94 && '_hiddenFootnoteSupport' in self.parser.constructs) {
      return nok(code);
    }
    self._labelStarts = self._labelStarts || [];
    self._labelStarts.push(labelImage);
    return ok(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-util-classify-character/index.js
/**
 * @import {Code} from 'micromark-util-types'
 */


/**
 * Classify whether a code represents whitespace, punctuation, or something
 * else.
 *
 * Used for attention (emphasis, strong), whose sequences can open or close
 * based on the class of surrounding characters.
 *
 * > 👉 **Note**: eof (`null`) is seen as whitespace.
 *
 * @param {Code} code
 *   Code.
 * @returns {typeof constants.characterGroupWhitespace | typeof constants.characterGroupPunctuation | undefined}
 *   Group.
 */
function classifyCharacter(code) {
  if (code === null || markdownLineEndingOrSpace(code) || unicodeWhitespace(code)) {
    return 1;
  }
  if (unicodePunctuation(code)) {
    return 2;
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/attention.js
/**
 * @import {
 *   Code,
 *   Construct,
 *   Event,
 *   Point,
 *   Resolver,
 *   State,
 *   TokenizeContext,
 *   Tokenizer,
 *   Token
 * } from 'micromark-util-types'
 */




/** @type {Construct} */
const attention = {
  name: 'attention',
  resolveAll: resolveAllAttention,
  tokenize: tokenizeAttention
};

/**
 * Take all events and resolve attention to emphasis or strong.
 *
 * @type {Resolver}
 */
// eslint-disable-next-line complexity
function resolveAllAttention(events, context) {
  let index = -1;
  /** @type {Array<Event>} */
  let nextEvents;

  // Walk through all events.
  //
  // Note: performance of this is fine on an mb of normal markdown, but it’s
  // a bottleneck for malicious stuff.
  while (++index < events.length) {
    // Find a token that can close.
    if (events[index][0] === 'enter' && events[index][1].type === 'attentionSequence' && events[index][1]._close) {
      let open = index;

      // Now walk back to find an opener.
      while (open--) {
        // Find a token that can open the closer.
        if (events[open][0] === 'exit' && events[open][1].type === 'attentionSequence' && events[open][1]._open &&
        // If the markers are the same:
        context.sliceSerialize(events[open][1]).charCodeAt(0) === context.sliceSerialize(events[index][1]).charCodeAt(0)) {
          // If the opening can close or the closing can open,
          // and the close size *is not* a multiple of three,
          // but the sum of the opening and closing size *is* multiple of three,
          // then don’t match.
          if ((events[open][1]._close || events[index][1]._open) && (events[index][1].end.offset - events[index][1].start.offset) % 3 && !((events[open][1].end.offset - events[open][1].start.offset + events[index][1].end.offset - events[index][1].start.offset) % 3)) {
            continue;
          }

          // Number of markers to use from the sequence.
          const use = events[open][1].end.offset - events[open][1].start.offset > 1 && events[index][1].end.offset - events[index][1].start.offset > 1 ? 2 : 1;
          const start = {
            ...events[open][1].end
          };
          const end = {
            ...events[index][1].start
          };
          movePoint(start, -use);
          movePoint(end, use);
          const openingSequence = {
            type: use > 1 ? "strongSequence" : "emphasisSequence",
            start,
            end: {
              ...events[open][1].end
            }
          };
          const closingSequence = {
            type: use > 1 ? "strongSequence" : "emphasisSequence",
            start: {
              ...events[index][1].start
            },
            end
          };
          const text = {
            type: use > 1 ? "strongText" : "emphasisText",
            start: {
              ...events[open][1].end
            },
            end: {
              ...events[index][1].start
            }
          };
          const group = {
            type: use > 1 ? "strong" : "emphasis",
            start: {
              ...openingSequence.start
            },
            end: {
              ...closingSequence.end
            }
          };
          events[open][1].end = {
            ...openingSequence.start
          };
          events[index][1].start = {
            ...closingSequence.end
          };
          nextEvents = [];

          // If there are more markers in the opening, add them before.
          if (events[open][1].end.offset - events[open][1].start.offset) {
            nextEvents = push(nextEvents, [['enter', events[open][1], context], ['exit', events[open][1], context]]);
          }

          // Opening.
          nextEvents = push(nextEvents, [['enter', group, context], ['enter', openingSequence, context], ['exit', openingSequence, context], ['enter', text, context]]);

          // Always populated by defaults.

          // Between.
          nextEvents = push(nextEvents, resolveAll(context.parser.constructs.insideSpan.null, events.slice(open + 1, index), context));

          // Closing.
          nextEvents = push(nextEvents, [['exit', text, context], ['enter', closingSequence, context], ['exit', closingSequence, context], ['exit', group, context]]);

          /** @type {number} */
          let offset = 0;

          // If there are more markers in the closing, add them after.
          if (events[index][1].end.offset - events[index][1].start.offset) {
            offset = 2;
            nextEvents = push(nextEvents, [['enter', events[index][1], context], ['exit', events[index][1], context]]);
          }
          splice(events, open - 1, index - open + 3, nextEvents);
          index = open + nextEvents.length - offset - 2;
          break;
        }
      }
    }
  }

  // Remove remaining sequences.
  index = -1;
  while (++index < events.length) {
    if (events[index][1].type === 'attentionSequence') {
      events[index][1].type = 'data';
    }
  }
  return events;
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeAttention(effects, ok) {
  const attentionMarkers = this.parser.constructs.attentionMarkers.null;
  const previous = this.previous;
  const before = classifyCharacter(previous);

  /** @type {NonNullable<Code>} */
  let marker;
  return start;

  /**
   * Before a sequence.
   *
   * ```markdown
   * > | **
   *     ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    marker = code;
    effects.enter('attentionSequence');
    return inside(code);
  }

  /**
   * In a sequence.
   *
   * ```markdown
   * > | **
   *     ^^
   * ```
   *
   * @type {State}
   */
  function inside(code) {
    if (code === marker) {
      effects.consume(code);
      return inside;
    }
    const token = effects.exit('attentionSequence');

    // To do: next major: move this to resolver, just like `markdown-rs`.
    const after = classifyCharacter(code);

    // Always populated by defaults.

    // Note: `*` and `_` are in `attentionMarkers` through core.
    // They are excluded here as the loosening is meant for markers registered
    // by *other* constructs (such as GFM strikethrough’s `~`).
    const open = !after || after === 2 && before || attentionMarkers.includes(code) && code !== 42 && code !== 95;
    const close = !before || before === 2 && after || attentionMarkers.includes(previous) && previous !== 42 && previous !== 95;
    token._open = Boolean(marker === 42 ? open : open && (before || !close));
    token._close = Boolean(marker === 42 ? close : close && (after || !open));
    return ok(code);
  }
}

/**
 * Move a point a bit.
 *
 * Note: `move` only works inside lines! It’s not possible to move past other
 * chunks (replacement characters, tabs, or line endings).
 *
 * @param {Point} point
 *   Point.
 * @param {number} offset
 *   Amount to move.
 * @returns {undefined}
 *   Nothing.
 */
function movePoint(point, offset) {
  point.column += offset;
  point.offset += offset;
  point._bufferIndex += offset;
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/autolink.js
/**
 * @import {
 *   Construct,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */


/** @type {Construct} */
const autolink = {
  name: 'autolink',
  tokenize: tokenizeAutolink
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeAutolink(effects, ok, nok) {
  let size = 0;
  return start;

  /**
   * Start of an autolink.
   *
   * ```markdown
   * > | a<https://example.com>b
   *      ^
   * > | a<user@example.com>b
   *      ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    effects.enter("autolink");
    effects.enter("autolinkMarker");
    effects.consume(code);
    effects.exit("autolinkMarker");
    effects.enter("autolinkProtocol");
    return open;
  }

  /**
   * After `<`, at protocol or atext.
   *
   * ```markdown
   * > | a<https://example.com>b
   *       ^
   * > | a<user@example.com>b
   *       ^
   * ```
   *
   * @type {State}
   */
  function open(code) {
    if (asciiAlpha(code)) {
      effects.consume(code);
      return schemeOrEmailAtext;
    }
    if (code === 64) {
      return nok(code);
    }
    return emailAtext(code);
  }

  /**
   * At second byte of protocol or atext.
   *
   * ```markdown
   * > | a<https://example.com>b
   *        ^
   * > | a<user@example.com>b
   *        ^
   * ```
   *
   * @type {State}
   */
  function schemeOrEmailAtext(code) {
    // ASCII alphanumeric and `+`, `-`, and `.`.
    if (code === 43 || code === 45 || code === 46 || asciiAlphanumeric(code)) {
      // Count the previous alphabetical from `open` too.
      size = 1;
      return schemeInsideOrEmailAtext(code);
    }
    return emailAtext(code);
  }

  /**
   * In ambiguous protocol or atext.
   *
   * ```markdown
   * > | a<https://example.com>b
   *        ^
   * > | a<user@example.com>b
   *        ^
   * ```
   *
   * @type {State}
   */
  function schemeInsideOrEmailAtext(code) {
    if (code === 58) {
      effects.consume(code);
      size = 0;
      return urlInside;
    }

    // ASCII alphanumeric and `+`, `-`, and `.`.
    if ((code === 43 || code === 45 || code === 46 || asciiAlphanumeric(code)) && size++ < 32) {
      effects.consume(code);
      return schemeInsideOrEmailAtext;
    }
    size = 0;
    return emailAtext(code);
  }

  /**
   * After protocol, in URL.
   *
   * ```markdown
   * > | a<https://example.com>b
   *             ^
   * ```
   *
   * @type {State}
   */
  function urlInside(code) {
    if (code === 62) {
      effects.exit("autolinkProtocol");
      effects.enter("autolinkMarker");
      effects.consume(code);
      effects.exit("autolinkMarker");
      effects.exit("autolink");
      return ok;
    }

    // ASCII control, space, or `<`.
    if (code === null || code === 32 || code === 60 || asciiControl(code)) {
      return nok(code);
    }
    effects.consume(code);
    return urlInside;
  }

  /**
   * In email atext.
   *
   * ```markdown
   * > | a<user.name@example.com>b
   *              ^
   * ```
   *
   * @type {State}
   */
  function emailAtext(code) {
    if (code === 64) {
      effects.consume(code);
      return emailAtSignOrDot;
    }
    if (asciiAtext(code)) {
      effects.consume(code);
      return emailAtext;
    }
    return nok(code);
  }

  /**
   * In label, after at-sign or dot.
   *
   * ```markdown
   * > | a<user.name@example.com>b
   *                 ^       ^
   * ```
   *
   * @type {State}
   */
  function emailAtSignOrDot(code) {
    return asciiAlphanumeric(code) ? emailLabel(code) : nok(code);
  }

  /**
   * In label, where `.` and `>` are allowed.
   *
   * ```markdown
   * > | a<user.name@example.com>b
   *                   ^
   * ```
   *
   * @type {State}
   */
  function emailLabel(code) {
    if (code === 46) {
      effects.consume(code);
      size = 0;
      return emailAtSignOrDot;
    }
    if (code === 62) {
      // Exit, then change the token type.
      effects.exit("autolinkProtocol").type = "autolinkEmail";
      effects.enter("autolinkMarker");
      effects.consume(code);
      effects.exit("autolinkMarker");
      effects.exit("autolink");
      return ok;
    }
    return emailValue(code);
  }

  /**
   * In label, where `.` and `>` are *not* allowed.
   *
   * Though, this is also used in `emailLabel` to parse other values.
   *
   * ```markdown
   * > | a<user.name@ex-ample.com>b
   *                    ^
   * ```
   *
   * @type {State}
   */
  function emailValue(code) {
    // ASCII alphanumeric or `-`.
    if ((code === 45 || asciiAlphanumeric(code)) && size++ < 63) {
      const next = code === 45 ? emailValue : emailLabel;
      effects.consume(code);
      return next;
    }
    return nok(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/html-text.js
/**
 * @import {
 *   Code,
 *   Construct,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */



/** @type {Construct} */
const htmlText = {
  name: 'htmlText',
  tokenize: tokenizeHtmlText
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeHtmlText(effects, ok, nok) {
  const self = this;
  /** @type {NonNullable<Code> | undefined} */
  let marker;
  /** @type {number} */
  let index;
  /** @type {State} */
  let returnState;
  return start;

  /**
   * Start of HTML (text).
   *
   * ```markdown
   * > | a <b> c
   *       ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    effects.enter("htmlText");
    effects.enter("htmlTextData");
    effects.consume(code);
    return open;
  }

  /**
   * After `<`, at tag name or other stuff.
   *
   * ```markdown
   * > | a <b> c
   *        ^
   * > | a <!doctype> c
   *        ^
   * > | a <!--b--> c
   *        ^
   * ```
   *
   * @type {State}
   */
  function open(code) {
    if (code === 33) {
      effects.consume(code);
      return declarationOpen;
    }
    if (code === 47) {
      effects.consume(code);
      return tagCloseStart;
    }
    if (code === 63) {
      effects.consume(code);
      return instruction;
    }

    // ASCII alphabetical.
    if (asciiAlpha(code)) {
      effects.consume(code);
      return tagOpen;
    }
    return nok(code);
  }

  /**
   * After `<!`, at declaration, comment, or CDATA.
   *
   * ```markdown
   * > | a <!doctype> c
   *         ^
   * > | a <!--b--> c
   *         ^
   * > | a <![CDATA[>&<]]> c
   *         ^
   * ```
   *
   * @type {State}
   */
  function declarationOpen(code) {
    if (code === 45) {
      effects.consume(code);
      return commentOpenInside;
    }
    if (code === 91) {
      effects.consume(code);
      index = 0;
      return cdataOpenInside;
    }
    if (asciiAlpha(code)) {
      effects.consume(code);
      return declaration;
    }
    return nok(code);
  }

  /**
   * In a comment, after `<!-`, at another `-`.
   *
   * ```markdown
   * > | a <!--b--> c
   *          ^
   * ```
   *
   * @type {State}
   */
  function commentOpenInside(code) {
    if (code === 45) {
      effects.consume(code);
      return commentEnd;
    }
    return nok(code);
  }

  /**
   * In comment.
   *
   * ```markdown
   * > | a <!--b--> c
   *           ^
   * ```
   *
   * @type {State}
   */
  function comment(code) {
    if (code === null) {
      return nok(code);
    }
    if (code === 45) {
      effects.consume(code);
      return commentClose;
    }
    if (markdownLineEnding(code)) {
      returnState = comment;
      return lineEndingBefore(code);
    }
    effects.consume(code);
    return comment;
  }

  /**
   * In comment, after `-`.
   *
   * ```markdown
   * > | a <!--b--> c
   *             ^
   * ```
   *
   * @type {State}
   */
  function commentClose(code) {
    if (code === 45) {
      effects.consume(code);
      return commentEnd;
    }
    return comment(code);
  }

  /**
   * In comment, after `--`.
   *
   * ```markdown
   * > | a <!--b--> c
   *              ^
   * ```
   *
   * @type {State}
   */
  function commentEnd(code) {
    return code === 62 ? end(code) : code === 45 ? commentClose(code) : comment(code);
  }

  /**
   * After `<![`, in CDATA, expecting `CDATA[`.
   *
   * ```markdown
   * > | a <![CDATA[>&<]]> b
   *          ^^^^^^
   * ```
   *
   * @type {State}
   */
  function cdataOpenInside(code) {
    const value = "CDATA[";
    if (code === value.charCodeAt(index++)) {
      effects.consume(code);
      return index === value.length ? cdata : cdataOpenInside;
    }
    return nok(code);
  }

  /**
   * In CDATA.
   *
   * ```markdown
   * > | a <![CDATA[>&<]]> b
   *                ^^^
   * ```
   *
   * @type {State}
   */
  function cdata(code) {
    if (code === null) {
      return nok(code);
    }
    if (code === 93) {
      effects.consume(code);
      return cdataClose;
    }
    if (markdownLineEnding(code)) {
      returnState = cdata;
      return lineEndingBefore(code);
    }
    effects.consume(code);
    return cdata;
  }

  /**
   * In CDATA, after `]`, at another `]`.
   *
   * ```markdown
   * > | a <![CDATA[>&<]]> b
   *                    ^
   * ```
   *
   * @type {State}
   */
  function cdataClose(code) {
    if (code === 93) {
      effects.consume(code);
      return cdataEnd;
    }
    return cdata(code);
  }

  /**
   * In CDATA, after `]]`, at `>`.
   *
   * ```markdown
   * > | a <![CDATA[>&<]]> b
   *                     ^
   * ```
   *
   * @type {State}
   */
  function cdataEnd(code) {
    if (code === 62) {
      return end(code);
    }
    if (code === 93) {
      effects.consume(code);
      return cdataEnd;
    }
    return cdata(code);
  }

  /**
   * In declaration.
   *
   * ```markdown
   * > | a <!b> c
   *          ^
   * ```
   *
   * @type {State}
   */
  function declaration(code) {
    if (code === null || code === 62) {
      return end(code);
    }
    if (markdownLineEnding(code)) {
      returnState = declaration;
      return lineEndingBefore(code);
    }
    effects.consume(code);
    return declaration;
  }

  /**
   * In instruction.
   *
   * ```markdown
   * > | a <?b?> c
   *         ^
   * ```
   *
   * @type {State}
   */
  function instruction(code) {
    if (code === null) {
      return nok(code);
    }
    if (code === 63) {
      effects.consume(code);
      return instructionClose;
    }
    if (markdownLineEnding(code)) {
      returnState = instruction;
      return lineEndingBefore(code);
    }
    effects.consume(code);
    return instruction;
  }

  /**
   * In instruction, after `?`, at `>`.
   *
   * ```markdown
   * > | a <?b?> c
   *           ^
   * ```
   *
   * @type {State}
   */
  function instructionClose(code) {
    return code === 62 ? end(code) : instruction(code);
  }

  /**
   * After `</`, in closing tag, at tag name.
   *
   * ```markdown
   * > | a </b> c
   *         ^
   * ```
   *
   * @type {State}
   */
  function tagCloseStart(code) {
    // ASCII alphabetical.
    if (asciiAlpha(code)) {
      effects.consume(code);
      return tagClose;
    }
    return nok(code);
  }

  /**
   * After `</x`, in a tag name.
   *
   * ```markdown
   * > | a </b> c
   *          ^
   * ```
   *
   * @type {State}
   */
  function tagClose(code) {
    // ASCII alphanumerical and `-`.
    if (code === 45 || asciiAlphanumeric(code)) {
      effects.consume(code);
      return tagClose;
    }
    return tagCloseBetween(code);
  }

  /**
   * In closing tag, after tag name.
   *
   * ```markdown
   * > | a </b> c
   *          ^
   * ```
   *
   * @type {State}
   */
  function tagCloseBetween(code) {
    if (markdownLineEnding(code)) {
      returnState = tagCloseBetween;
      return lineEndingBefore(code);
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return tagCloseBetween;
    }
    return end(code);
  }

  /**
   * After `<x`, in opening tag name.
   *
   * ```markdown
   * > | a <b> c
   *         ^
   * ```
   *
   * @type {State}
   */
  function tagOpen(code) {
    // ASCII alphanumerical and `-`.
    if (code === 45 || asciiAlphanumeric(code)) {
      effects.consume(code);
      return tagOpen;
    }
    if (code === 47 || code === 62 || markdownLineEndingOrSpace(code)) {
      return tagOpenBetween(code);
    }
    return nok(code);
  }

  /**
   * In opening tag, after tag name.
   *
   * ```markdown
   * > | a <b> c
   *         ^
   * ```
   *
   * @type {State}
   */
  function tagOpenBetween(code) {
    if (code === 47) {
      effects.consume(code);
      return end;
    }

    // ASCII alphabetical and `:` and `_`.
    if (code === 58 || code === 95 || asciiAlpha(code)) {
      effects.consume(code);
      return tagOpenAttributeName;
    }
    if (markdownLineEnding(code)) {
      returnState = tagOpenBetween;
      return lineEndingBefore(code);
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return tagOpenBetween;
    }
    return end(code);
  }

  /**
   * In attribute name.
   *
   * ```markdown
   * > | a <b c> d
   *          ^
   * ```
   *
   * @type {State}
   */
  function tagOpenAttributeName(code) {
    // ASCII alphabetical and `-`, `.`, `:`, and `_`.
    if (code === 45 || code === 46 || code === 58 || code === 95 || asciiAlphanumeric(code)) {
      effects.consume(code);
      return tagOpenAttributeName;
    }
    return tagOpenAttributeNameAfter(code);
  }

  /**
   * After attribute name, before initializer, the end of the tag, or
   * whitespace.
   *
   * ```markdown
   * > | a <b c> d
   *           ^
   * ```
   *
   * @type {State}
   */
  function tagOpenAttributeNameAfter(code) {
    if (code === 61) {
      effects.consume(code);
      return tagOpenAttributeValueBefore;
    }
    if (markdownLineEnding(code)) {
      returnState = tagOpenAttributeNameAfter;
      return lineEndingBefore(code);
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return tagOpenAttributeNameAfter;
    }
    return tagOpenBetween(code);
  }

  /**
   * Before unquoted, double quoted, or single quoted attribute value, allowing
   * whitespace.
   *
   * ```markdown
   * > | a <b c=d> e
   *            ^
   * ```
   *
   * @type {State}
   */
  function tagOpenAttributeValueBefore(code) {
    if (code === null || code === 60 || code === 61 || code === 62 || code === 96) {
      return nok(code);
    }
    if (code === 34 || code === 39) {
      effects.consume(code);
      marker = code;
      return tagOpenAttributeValueQuoted;
    }
    if (markdownLineEnding(code)) {
      returnState = tagOpenAttributeValueBefore;
      return lineEndingBefore(code);
    }
    if (markdownSpace(code)) {
      effects.consume(code);
      return tagOpenAttributeValueBefore;
    }
    effects.consume(code);
    return tagOpenAttributeValueUnquoted;
  }

  /**
   * In double or single quoted attribute value.
   *
   * ```markdown
   * > | a <b c="d"> e
   *             ^
   * ```
   *
   * @type {State}
   */
  function tagOpenAttributeValueQuoted(code) {
    if (code === marker) {
      effects.consume(code);
      marker = undefined;
      return tagOpenAttributeValueQuotedAfter;
    }
    if (code === null) {
      return nok(code);
    }
    if (markdownLineEnding(code)) {
      returnState = tagOpenAttributeValueQuoted;
      return lineEndingBefore(code);
    }
    effects.consume(code);
    return tagOpenAttributeValueQuoted;
  }

  /**
   * In unquoted attribute value.
   *
   * ```markdown
   * > | a <b c=d> e
   *            ^
   * ```
   *
   * @type {State}
   */
  function tagOpenAttributeValueUnquoted(code) {
    if (code === null || code === 34 || code === 39 || code === 60 || code === 61 || code === 96) {
      return nok(code);
    }
    if (code === 47 || code === 62 || markdownLineEndingOrSpace(code)) {
      return tagOpenBetween(code);
    }
    effects.consume(code);
    return tagOpenAttributeValueUnquoted;
  }

  /**
   * After double or single quoted attribute value, before whitespace or the end
   * of the tag.
   *
   * ```markdown
   * > | a <b c="d"> e
   *               ^
   * ```
   *
   * @type {State}
   */
  function tagOpenAttributeValueQuotedAfter(code) {
    if (code === 47 || code === 62 || markdownLineEndingOrSpace(code)) {
      return tagOpenBetween(code);
    }
    return nok(code);
  }

  /**
   * In certain circumstances of a tag where only an `>` is allowed.
   *
   * ```markdown
   * > | a <b c="d"> e
   *               ^
   * ```
   *
   * @type {State}
   */
  function end(code) {
    if (code === 62) {
      effects.consume(code);
      effects.exit("htmlTextData");
      effects.exit("htmlText");
      return ok;
    }
    return nok(code);
  }

  /**
   * At eol.
   *
   * > 👉 **Note**: we can’t have blank lines in text, so no need to worry about
   * > empty tokens.
   *
   * ```markdown
   * > | a <!--a
   *            ^
   *   | b-->
   * ```
   *
   * @type {State}
   */
  function lineEndingBefore(code) {
    effects.exit("htmlTextData");
    effects.enter("lineEnding");
    effects.consume(code);
    effects.exit("lineEnding");
    return lineEndingAfter;
  }

  /**
   * After eol, at optional whitespace.
   *
   * > 👉 **Note**: we can’t have blank lines in text, so no need to worry about
   * > empty tokens.
   *
   * ```markdown
   *   | a <!--a
   * > | b-->
   *     ^
   * ```
   *
   * @type {State}
   */
  function lineEndingAfter(code) {
    // Always populated by defaults.

    return markdownSpace(code) ? factorySpace(effects, lineEndingAfterPrefix, "linePrefix", self.parser.constructs.disable.null.includes('codeIndented') ? undefined : 4)(code) : lineEndingAfterPrefix(code);
  }

  /**
   * After eol, after optional whitespace.
   *
   * > 👉 **Note**: we can’t have blank lines in text, so no need to worry about
   * > empty tokens.
   *
   * ```markdown
   *   | a <!--a
   * > | b-->
   *     ^
   * ```
   *
   * @type {State}
   */
  function lineEndingAfterPrefix(code) {
    effects.enter("htmlTextData");
    return returnState(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/label-start-link.js
/**
 * @import {
 *   Construct,
 *   State,
 *   Token,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */



/** @type {Construct} */
const labelStartLink = {
  name: 'labelStartLink',
  resolveAll: labelEnd.resolveAll,
  tokenize: tokenizeLabelStartLink
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeLabelStartLink(effects, ok, nok) {
  const self = this;
  /** @type {Token} */
  let labelLink;
  return start;

  /**
   * Start of label (link) start.
   *
   * ```markdown
   * > | a [b] c
   *       ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    effects.enter("labelLink");
    effects.enter("labelMarker");
    effects.consume(code);
    effects.exit("labelMarker");
    labelLink = effects.exit("labelLink");
    return after;
  }

  /** @type {State} */
  function after(code) {
    // To do: this isn’t needed in `micromark-extension-gfm-footnote`,
    // remove.
    // Hidden footnotes hook.
    /* c8 ignore next 6 */
    if (code === 94 && '_hiddenFootnoteSupport' in self.parser.constructs) {
      return nok(code);
    }
    self._labelStarts = self._labelStarts || [];
    self._labelStarts.push(labelLink);
    return ok(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/hard-break-escape.js
/**
 * @import {
 *   Construct,
 *   State,
 *   TokenizeContext,
 *   Tokenizer
 * } from 'micromark-util-types'
 */


/** @type {Construct} */
const hardBreakEscape = {
  name: 'hardBreakEscape',
  tokenize: tokenizeHardBreakEscape
};

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeHardBreakEscape(effects, ok, nok) {
  return start;

  /**
   * Start of a hard break (escape).
   *
   * ```markdown
   * > | a\
   *      ^
   *   | b
   * ```
   *
   * @type {State}
   */
  function start(code) {
    effects.enter("hardBreakEscape");
    effects.consume(code);
    return after;
  }

  /**
   * After `\`, at eol.
   *
   * ```markdown
   * > | a\
   *       ^
   *   | b
   * ```
   *
   *  @type {State}
   */
  function after(code) {
    if (markdownLineEnding(code)) {
      effects.exit("hardBreakEscape");
      return ok(code);
    }
    return nok(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-core-commonmark/lib/code-text.js
/**
 * @import {
 *   Construct,
 *   Previous,
 *   Resolver,
 *   State,
 *   TokenizeContext,
 *   Tokenizer,
 *   Token
 * } from 'micromark-util-types'
 */


/** @type {Construct} */
const codeText = {
  name: 'codeText',
  previous,
  resolve: resolveCodeText,
  tokenize: tokenizeCodeText
};

// To do: next major: don’t resolve, like `markdown-rs`.
/** @type {Resolver} */
function resolveCodeText(events) {
  let tailExitIndex = events.length - 4;
  let headEnterIndex = 3;
  /** @type {number} */
  let index;
  /** @type {number | undefined} */
  let enter;

  // If we start and end with an EOL or a space.
  if ((events[headEnterIndex][1].type === "lineEnding" || events[headEnterIndex][1].type === 'space') && (events[tailExitIndex][1].type === "lineEnding" || events[tailExitIndex][1].type === 'space')) {
    index = headEnterIndex;

    // And we have data.
    while (++index < tailExitIndex) {
      if (events[index][1].type === "codeTextData") {
        // Then we have padding.
        events[headEnterIndex][1].type = "codeTextPadding";
        events[tailExitIndex][1].type = "codeTextPadding";
        headEnterIndex += 2;
        tailExitIndex -= 2;
        break;
      }
    }
  }

  // Merge adjacent spaces and data.
  index = headEnterIndex - 1;
  tailExitIndex++;
  while (++index <= tailExitIndex) {
    if (enter === undefined) {
      if (index !== tailExitIndex && events[index][1].type !== "lineEnding") {
        enter = index;
      }
    } else if (index === tailExitIndex || events[index][1].type === "lineEnding") {
      events[enter][1].type = "codeTextData";
      if (index !== enter + 2) {
        events[enter][1].end = events[index - 1][1].end;
        events.splice(enter + 2, index - enter - 2);
        tailExitIndex -= index - enter - 2;
        index = enter + 2;
      }
      enter = undefined;
    }
  }
  return events;
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Previous}
 */
function previous(code) {
  // If there is a previous code, there will always be a tail.
  return code !== 96 || this.events[this.events.length - 1][1].type === "characterEscape";
}

/**
 * @this {TokenizeContext}
 *   Context.
 * @type {Tokenizer}
 */
function tokenizeCodeText(effects, ok, nok) {
  const self = this;
  let sizeOpen = 0;
  /** @type {number} */
  let size;
  /** @type {Token} */
  let token;
  return start;

  /**
   * Start of code (text).
   *
   * ```markdown
   * > | `a`
   *     ^
   * > | \`a`
   *      ^
   * ```
   *
   * @type {State}
   */
  function start(code) {
    effects.enter("codeText");
    effects.enter("codeTextSequence");
    return sequenceOpen(code);
  }

  /**
   * In opening sequence.
   *
   * ```markdown
   * > | `a`
   *     ^
   * ```
   *
   * @type {State}
   */
  function sequenceOpen(code) {
    if (code === 96) {
      effects.consume(code);
      sizeOpen++;
      return sequenceOpen;
    }
    effects.exit("codeTextSequence");
    return between(code);
  }

  /**
   * Between something and something else.
   *
   * ```markdown
   * > | `a`
   *      ^^
   * ```
   *
   * @type {State}
   */
  function between(code) {
    // EOF.
    if (code === null) {
      return nok(code);
    }

    // To do: next major: don’t do spaces in resolve, but when compiling,
    // like `markdown-rs`.
    // Tabs don’t work, and virtual spaces don’t make sense.
    if (code === 32) {
      effects.enter('space');
      effects.consume(code);
      effects.exit('space');
      return between;
    }

    // Closing fence? Could also be data.
    if (code === 96) {
      token = effects.enter("codeTextSequence");
      size = 0;
      return sequenceClose(code);
    }
    if (markdownLineEnding(code)) {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return between;
    }

    // Data.
    effects.enter("codeTextData");
    return data(code);
  }

  /**
   * In data.
   *
   * ```markdown
   * > | `a`
   *      ^
   * ```
   *
   * @type {State}
   */
  function data(code) {
    if (code === null || code === 32 || code === 96 || markdownLineEnding(code)) {
      effects.exit("codeTextData");
      return between(code);
    }
    effects.consume(code);
    return data;
  }

  /**
   * In closing sequence.
   *
   * ```markdown
   * > | `a`
   *       ^
   * ```
   *
   * @type {State}
   */
  function sequenceClose(code) {
    // More.
    if (code === 96) {
      effects.consume(code);
      size++;
      return sequenceClose;
    }

    // Done!
    if (size === sizeOpen) {
      effects.exit("codeTextSequence");
      effects.exit("codeText");
      return ok(code);
    }

    // More or less accents: mark as data.
    token.type = "codeTextData";
    return data(code);
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark/lib/constructs.js
/**
 * @import {Extension} from 'micromark-util-types'
 */




/** @satisfies {Extension['document']} */
const constructs_document = {
  [42]: list,
  [43]: list,
  [45]: list,
  [48]: list,
  [49]: list,
  [50]: list,
  [51]: list,
  [52]: list,
  [53]: list,
  [54]: list,
  [55]: list,
  [56]: list,
  [57]: list,
  [62]: blockQuote
};

/** @satisfies {Extension['contentInitial']} */
const contentInitial = {
  [91]: definition
};

/** @satisfies {Extension['flowInitial']} */
const flowInitial = {
  [-2]: codeIndented,
  [-1]: codeIndented,
  [32]: codeIndented
};

/** @satisfies {Extension['flow']} */
const constructs_flow = {
  [35]: headingAtx,
  [42]: thematicBreak,
  [45]: [setextUnderline, thematicBreak],
  [60]: htmlFlow,
  [61]: setextUnderline,
  [95]: thematicBreak,
  [96]: codeFenced,
  [126]: codeFenced
};

/** @satisfies {Extension['string']} */
const constructs_string = {
  [38]: characterReference,
  [92]: characterEscape
};

/** @satisfies {Extension['text']} */
const constructs_text = {
  [-5]: lineEnding,
  [-4]: lineEnding,
  [-3]: lineEnding,
  [33]: labelStartImage,
  [38]: characterReference,
  [42]: attention,
  [60]: [autolink, htmlText],
  [91]: labelStartLink,
  [92]: [hardBreakEscape, characterEscape],
  [93]: labelEnd,
  [95]: attention,
  [96]: codeText
};

/** @satisfies {Extension['insideSpan']} */
const insideSpan = {
  null: [attention, resolver]
};

/** @satisfies {Extension['attentionMarkers']} */
const attentionMarkers = {
  null: [42, 95]
};

/** @satisfies {Extension['disable']} */
const disable = {
  null: []
};
;// CONCATENATED MODULE: ./node_modules/micromark/lib/create-tokenizer.js
/**
 * @import {
 *   Chunk,
 *   Code,
 *   ConstructRecord,
 *   Construct,
 *   Effects,
 *   InitialConstruct,
 *   ParseContext,
 *   Point,
 *   State,
 *   TokenizeContext,
 *   Token
 * } from 'micromark-util-types'
 */

/**
 * @callback Restore
 *   Restore the state.
 * @returns {undefined}
 *   Nothing.
 *
 * @typedef Info
 *   Info.
 * @property {Restore} restore
 *   Restore.
 * @property {number} from
 *   From.
 *
 * @callback ReturnHandle
 *   Handle a successful run.
 * @param {Construct} construct
 *   Construct.
 * @param {Info} info
 *   Info.
 * @returns {undefined}
 *   Nothing.
 */




/**
 * Create a tokenizer.
 * Tokenizers deal with one type of data (e.g., containers, flow, text).
 * The parser is the object dealing with it all.
 * `initialize` works like other constructs, except that only its `tokenize`
 * function is used, in which case it doesn’t receive an `ok` or `nok`.
 * `from` can be given to set the point before the first character, although
 * when further lines are indented, they must be set with `defineSkip`.
 *
 * @param {ParseContext} parser
 *   Parser.
 * @param {InitialConstruct} initialize
 *   Construct.
 * @param {Omit<Point, '_bufferIndex' | '_index'> | undefined} [from]
 *   Point (optional).
 * @returns {TokenizeContext}
 *   Context.
 */
function createTokenizer(parser, initialize, from) {
  /** @type {Point} */
  let point = {
    _bufferIndex: -1,
    _index: 0,
    line: from && from.line || 1,
    column: from && from.column || 1,
    offset: from && from.offset || 0
  };
  /** @type {Record<string, number>} */
  const columnStart = {};
  /** @type {Array<Construct>} */
  const resolveAllConstructs = [];
  /** @type {Array<Chunk>} */
  let chunks = [];
  /** @type {Array<Token>} */
  let stack = [];
  /** @type {boolean | undefined} */
  let consumed = true;

  /**
   * Tools used for tokenizing.
   *
   * @type {Effects}
   */
  const effects = {
    attempt: constructFactory(onsuccessfulconstruct),
    check: constructFactory(onsuccessfulcheck),
    consume,
    enter,
    exit,
    interrupt: constructFactory(onsuccessfulcheck, {
      interrupt: true
    })
  };

  /**
   * State and tools for resolving and serializing.
   *
   * @type {TokenizeContext}
   */
  const context = {
    code: null,
    containerState: {},
    defineSkip,
    events: [],
    now,
    parser,
    previous: null,
    sliceSerialize,
    sliceStream,
    write
  };

  /**
   * The state function.
   *
   * @type {State | undefined}
   */
  let state = initialize.tokenize.call(context, effects);

  /**
   * Track which character we expect to be consumed, to catch bugs.
   *
   * @type {Code}
   */
  let expectedCode;
  if (initialize.resolveAll) {
    resolveAllConstructs.push(initialize);
  }
  return context;

  /** @type {TokenizeContext['write']} */
  function write(slice) {
    chunks = push(chunks, slice);
    main();

    // Exit if we’re not done, resolve might change stuff.
    if (chunks[chunks.length - 1] !== null) {
      return [];
    }
    addResult(initialize, 0);

    // Otherwise, resolve, and exit.
    context.events = resolveAll(resolveAllConstructs, context.events, context);
    return context.events;
  }

  //
  // Tools.
  //

  /** @type {TokenizeContext['sliceSerialize']} */
  function sliceSerialize(token, expandTabs) {
    return serializeChunks(sliceStream(token), expandTabs);
  }

  /** @type {TokenizeContext['sliceStream']} */
  function sliceStream(token) {
    return sliceChunks(chunks, token);
  }

  /** @type {TokenizeContext['now']} */
  function now() {
    // This is a hot path, so we clone manually instead of `Object.assign({}, point)`
    const {
      _bufferIndex,
      _index,
      line,
      column,
      offset
    } = point;
    return {
      _bufferIndex,
      _index,
      line,
      column,
      offset
    };
  }

  /** @type {TokenizeContext['defineSkip']} */
  function defineSkip(value) {
    columnStart[value.line] = value.column;
    accountForPotentialSkip();
  }

  //
  // State management.
  //

  /**
   * Main loop (note that `_index` and `_bufferIndex` in `point` are modified by
   * `consume`).
   * Here is where we walk through the chunks, which either include strings of
   * several characters, or numerical character codes.
   * The reason to do this in a loop instead of a call is so the stack can
   * drain.
   *
   * @returns {undefined}
   *   Nothing.
   */
  function main() {
    while (point._index < chunks.length) {
      const chunk = chunks[point._index];

      // If we’re in a buffer chunk, loop through it.
      if (typeof chunk === 'string') {
        const chunkIndex = point._index;
        if (point._bufferIndex < 0) {
          point._bufferIndex = 0;
        }
        while (point._index === chunkIndex && point._bufferIndex < chunk.length) {
          go(chunk.charCodeAt(point._bufferIndex));
        }
      } else {
        go(chunk);
      }
    }
  }

  /**
   * Deal with one code.
   *
   * @param {Code} code
   *   Code.
   * @returns {undefined}
   *   Nothing.
   */
  function go(code) {
    consumed = undefined;
    expectedCode = code;
    state = state(code);
  }

  /** @type {Effects['consume']} */
  function consume(code) {
    if (markdownLineEnding(code)) {
      point.line++;
      point.column = 1;
      point.offset += code === -3 ? 2 : 1;
      accountForPotentialSkip();
    } else if (code !== -1) {
      point.column++;
      point.offset++;
    }

    // Not in a string chunk.
    if (point._bufferIndex < 0) {
      point._index++;
    } else {
      point._bufferIndex++;

      // At end of string chunk.
      if (point._bufferIndex ===
      // Points w/ non-negative `_bufferIndex` reference
      // strings.
      /** @type {string} */
      chunks[point._index].length) {
        point._bufferIndex = -1;
        point._index++;
      }
    }

    // Expose the previous character.
    context.previous = code;

    // Mark as consumed.
    consumed = true;
  }

  /** @type {Effects['enter']} */
  function enter(type, fields) {
    /** @type {Token} */
    // @ts-expect-error Patch instead of assign required fields to help GC.
    const token = fields || {};
    token.type = type;
    token.start = now();
    context.events.push(['enter', token, context]);
    stack.push(token);
    return token;
  }

  /** @type {Effects['exit']} */
  function exit(type) {
    const token = stack.pop();
    token.end = now();
    context.events.push(['exit', token, context]);
    return token;
  }

  /**
   * Use results.
   *
   * @type {ReturnHandle}
   */
  function onsuccessfulconstruct(construct, info) {
    addResult(construct, info.from);
  }

  /**
   * Discard results.
   *
   * @type {ReturnHandle}
   */
  function onsuccessfulcheck(_, info) {
    info.restore();
  }

  /**
   * Factory to attempt/check/interrupt.
   *
   * @param {ReturnHandle} onreturn
   *   Callback.
   * @param {{interrupt?: boolean | undefined} | undefined} [fields]
   *   Fields.
   */
  function constructFactory(onreturn, fields) {
    return hook;

    /**
     * Handle either an object mapping codes to constructs, a list of
     * constructs, or a single construct.
     *
     * @param {Array<Construct> | ConstructRecord | Construct} constructs
     *   Constructs.
     * @param {State} returnState
     *   State.
     * @param {State | undefined} [bogusState]
     *   State.
     * @returns {State}
     *   State.
     */
    function hook(constructs, returnState, bogusState) {
      /** @type {ReadonlyArray<Construct>} */
      let listOfConstructs;
      /** @type {number} */
      let constructIndex;
      /** @type {Construct} */
      let currentConstruct;
      /** @type {Info} */
      let info;
      return Array.isArray(constructs) ? /* c8 ignore next 1 */
      handleListOfConstructs(constructs) : 'tokenize' in constructs ?
      // Looks like a construct.
      handleListOfConstructs([(/** @type {Construct} */constructs)]) : handleMapOfConstructs(constructs);

      /**
       * Handle a list of construct.
       *
       * @param {ConstructRecord} map
       *   Constructs.
       * @returns {State}
       *   State.
       */
      function handleMapOfConstructs(map) {
        return start;

        /** @type {State} */
        function start(code) {
          const left = code !== null && map[code];
          const all = code !== null && map.null;
          const list = [
          // To do: add more extension tests.
          /* c8 ignore next 2 */
          ...(Array.isArray(left) ? left : left ? [left] : []), ...(Array.isArray(all) ? all : all ? [all] : [])];
          return handleListOfConstructs(list)(code);
        }
      }

      /**
       * Handle a list of construct.
       *
       * @param {ReadonlyArray<Construct>} list
       *   Constructs.
       * @returns {State}
       *   State.
       */
      function handleListOfConstructs(list) {
        listOfConstructs = list;
        constructIndex = 0;
        if (list.length === 0) {
          return bogusState;
        }
        return handleConstruct(list[constructIndex]);
      }

      /**
       * Handle a single construct.
       *
       * @param {Construct} construct
       *   Construct.
       * @returns {State}
       *   State.
       */
      function handleConstruct(construct) {
        return start;

        /** @type {State} */
        function start(code) {
          // To do: not needed to store if there is no bogus state, probably?
          // Currently doesn’t work because `inspect` in document does a check
          // w/o a bogus, which doesn’t make sense. But it does seem to help perf
          // by not storing.
          info = store();
          currentConstruct = construct;
          if (!construct.partial) {
            context.currentConstruct = construct;
          }

          // Always populated by defaults.

          if (construct.name && context.parser.constructs.disable.null.includes(construct.name)) {
            return nok(code);
          }
          return construct.tokenize.call(
          // If we do have fields, create an object w/ `context` as its
          // prototype.
          // This allows a “live binding”, which is needed for `interrupt`.
          fields ? Object.assign(Object.create(context), fields) : context, effects, ok, nok)(code);
        }
      }

      /** @type {State} */
      function ok(code) {
        consumed = true;
        onreturn(currentConstruct, info);
        return returnState;
      }

      /** @type {State} */
      function nok(code) {
        consumed = true;
        info.restore();
        if (++constructIndex < listOfConstructs.length) {
          return handleConstruct(listOfConstructs[constructIndex]);
        }
        return bogusState;
      }
    }
  }

  /**
   * @param {Construct} construct
   *   Construct.
   * @param {number} from
   *   From.
   * @returns {undefined}
   *   Nothing.
   */
  function addResult(construct, from) {
    if (construct.resolveAll && !resolveAllConstructs.includes(construct)) {
      resolveAllConstructs.push(construct);
    }
    if (construct.resolve) {
      splice(context.events, from, context.events.length - from, construct.resolve(context.events.slice(from), context));
    }
    if (construct.resolveTo) {
      context.events = construct.resolveTo(context.events, context);
    }
  }

  /**
   * Store state.
   *
   * @returns {Info}
   *   Info.
   */
  function store() {
    const startPoint = now();
    const startPrevious = context.previous;
    const startCurrentConstruct = context.currentConstruct;
    const startEventsIndex = context.events.length;
    const startStack = Array.from(stack);
    return {
      from: startEventsIndex,
      restore
    };

    /**
     * Restore state.
     *
     * @returns {undefined}
     *   Nothing.
     */
    function restore() {
      point = startPoint;
      context.previous = startPrevious;
      context.currentConstruct = startCurrentConstruct;
      context.events.length = startEventsIndex;
      stack = startStack;
      accountForPotentialSkip();
    }
  }

  /**
   * Move the current point a bit forward in the line when it’s on a column
   * skip.
   *
   * @returns {undefined}
   *   Nothing.
   */
  function accountForPotentialSkip() {
    if (point.line in columnStart && point.column < 2) {
      point.column = columnStart[point.line];
      point.offset += columnStart[point.line] - 1;
    }
  }
}

/**
 * Get the chunks from a slice of chunks in the range of a token.
 *
 * @param {ReadonlyArray<Chunk>} chunks
 *   Chunks.
 * @param {Pick<Token, 'end' | 'start'>} token
 *   Token.
 * @returns {Array<Chunk>}
 *   Chunks.
 */
function sliceChunks(chunks, token) {
  const startIndex = token.start._index;
  const startBufferIndex = token.start._bufferIndex;
  const endIndex = token.end._index;
  const endBufferIndex = token.end._bufferIndex;
  /** @type {Array<Chunk>} */
  let view;
  if (startIndex === endIndex) {
    // @ts-expect-error `_bufferIndex` is used on string chunks.
    view = [chunks[startIndex].slice(startBufferIndex, endBufferIndex)];
  } else {
    view = chunks.slice(startIndex, endIndex);
    if (startBufferIndex > -1) {
      const head = view[0];
      if (typeof head === 'string') {
        view[0] = head.slice(startBufferIndex);
        /* c8 ignore next 4 -- used to be used, no longer */
      } else {
        view.shift();
      }
    }
    if (endBufferIndex > 0) {
      // @ts-expect-error `_bufferIndex` is used on string chunks.
      view.push(chunks[endIndex].slice(0, endBufferIndex));
    }
  }
  return view;
}

/**
 * Get the string value of a slice of chunks.
 *
 * @param {ReadonlyArray<Chunk>} chunks
 *   Chunks.
 * @param {boolean | undefined} [expandTabs=false]
 *   Whether to expand tabs (default: `false`).
 * @returns {string}
 *   Result.
 */
function serializeChunks(chunks, expandTabs) {
  let index = -1;
  /** @type {Array<string>} */
  const result = [];
  /** @type {boolean | undefined} */
  let atTab;
  while (++index < chunks.length) {
    const chunk = chunks[index];
    /** @type {string} */
    let value;
    if (typeof chunk === 'string') {
      value = chunk;
    } else {
      switch (chunk) {
        case -5:
          {
            value = "\r";
            break;
          }
        case -4:
          {
            value = "\n";
            break;
          }
        case -3:
          {
            value = "\r" + "\n";
            break;
          }
        case -2:
          {
            value = expandTabs ? " " : "\t";
            break;
          }
        case -1:
          {
            if (!expandTabs && atTab) {
              continue;
            }
            value = " ";
            break;
          }
        default:
          {
            // Currently only replacement character.
            value = String.fromCharCode(chunk);
          }
      }
    }
    atTab = chunk === -2;
    result.push(value);
  }
  return result.join('');
}
;// CONCATENATED MODULE: ./node_modules/micromark/lib/parse.js
/**
 * @import {
 *   Create,
 *   FullNormalizedExtension,
 *   InitialConstruct,
 *   ParseContext,
 *   ParseOptions
 * } from 'micromark-util-types'
 */









/**
 * @param {ParseOptions | null | undefined} [options]
 *   Configuration (optional).
 * @returns {ParseContext}
 *   Parser.
 */
function parse(options) {
  const settings = options || {};
  const constructs = /** @type {FullNormalizedExtension} */
  combineExtensions([constructs_namespaceObject, ...(settings.extensions || [])]);

  /** @type {ParseContext} */
  const parser = {
    constructs,
    content: create(content),
    defined: [],
    document: create(document_document),
    flow: create(flow),
    lazy: {},
    string: create(string),
    text: create(text_text)
  };
  return parser;

  /**
   * @param {InitialConstruct} initial
   *   Construct to start with.
   * @returns {Create}
   *   Create a tokenizer.
   */
  function create(initial) {
    return creator;
    /** @type {Create} */
    function creator(from) {
      return createTokenizer(parser, initial, from);
    }
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark/lib/preprocess.js
/**
 * @import {Chunk, Code, Encoding, Value} from 'micromark-util-types'
 */

/**
 * @callback Preprocessor
 *   Preprocess a value.
 * @param {Value} value
 *   Value.
 * @param {Encoding | null | undefined} [encoding]
 *   Encoding when `value` is a typed array (optional).
 * @param {boolean | null | undefined} [end=false]
 *   Whether this is the last chunk (default: `false`).
 * @returns {Array<Chunk>}
 *   Chunks.
 */

const search = /[\0\t\n\r]/g;

/**
 * @returns {Preprocessor}
 *   Preprocess a value.
 */
function preprocess() {
  let column = 1;
  let buffer = '';
  /** @type {boolean | undefined} */
  let start = true;
  /** @type {boolean | undefined} */
  let atCarriageReturn;
  return preprocessor;

  /** @type {Preprocessor} */
  // eslint-disable-next-line complexity
  function preprocessor(value, encoding, end) {
    value = buffer + (typeof value === 'string' ? value.toString() : new TextDecoder(encoding || undefined).decode(value));

    /** @type {Array<Chunk>} */
    const chunks = [];
    let startPosition = 0;
    buffer = '';
    if (start) {
      // To do: `markdown-rs` actually parses BOMs (byte order mark).
      if (value.charCodeAt(0) === 65279) {
        startPosition++;
      }
      start = undefined;
    }
    while (startPosition < value.length) {
      search.lastIndex = startPosition;
      const match = search.exec(value);
      const endPosition = match && match.index !== undefined ? match.index : value.length;
      const code = value.charCodeAt(endPosition);
      if (!match) {
        buffer = value.slice(startPosition);
        break;
      }
      if (code === 10 && startPosition === endPosition && atCarriageReturn) {
        chunks.push(-3);
        atCarriageReturn = undefined;
      } else {
        if (atCarriageReturn) {
          chunks.push(-5);
          atCarriageReturn = undefined;
        }
        if (startPosition < endPosition) {
          chunks.push(value.slice(startPosition, endPosition));
          column += endPosition - startPosition;
        }
        switch (code) {
          case 0:
            {
              chunks.push(65533);
              column++;
              break;
            }
          case 9:
            {
              const next = Math.ceil(column / 4) * 4;
              chunks.push(-2);
              while (column++ < next) {
                chunks.push(-1);
              }
              break;
            }
          case 10:
            {
              chunks.push(-4);
              column = 1;
              break;
            }
          default:
            {
              atCarriageReturn = true;
              column = 1;
            }
        }
      }
      startPosition = endPosition + 1;
    }
    if (end) {
      if (atCarriageReturn) {
        chunks.push(-5);
      }
      if (buffer) {
        chunks.push(buffer);
      }
      chunks.push(null);
    }
    return chunks;
  }
}
;// CONCATENATED MODULE: ./node_modules/micromark-util-decode-numeric-character-reference/index.js
/**
 * Turn the number (in string form as either hexa- or plain decimal) coming from
 * a numeric character reference into a character.
 *
 * Sort of like `String.fromCodePoint(Number.parseInt(value, base))`, but makes
 * non-characters and control characters safe.
 *
 * @param {string} value
 *   Value to decode.
 * @param {number} base
 *   Numeric base.
 * @returns {string}
 *   Character.
 */
function decodeNumericCharacterReference(value, base) {
  const code = Number.parseInt(value, base);
  if (
  // C0 except for HT, LF, FF, CR, space.
  code < 9 || code === 11 || code > 13 && code < 32 ||
  // Control character (DEL) of C0, and C1 controls.
  code > 126 && code < 160 ||
  // Lone high surrogates and low surrogates.
  code > 55_295 && code < 57_344 ||
  // Noncharacters.
  code > 64_975 && code < 65_008 || /* eslint-disable no-bitwise */
  (code & 65_535) === 65_535 || (code & 65_535) === 65_534 || /* eslint-enable no-bitwise */
  // Out of range
  code > 1_114_111) {
    return "\uFFFD";
  }
  return String.fromCodePoint(code);
}
;// CONCATENATED MODULE: ./node_modules/micromark-util-decode-string/index.js


const characterEscapeOrReference = /\\([!-/:-@[-`{-~])|&(#(?:\d{1,7}|x[\da-f]{1,6})|[\da-z]{1,31});/gi;

/**
 * Decode markdown strings (which occur in places such as fenced code info
 * strings, destinations, labels, and titles).
 *
 * The “string” content type allows character escapes and -references.
 * This decodes those.
 *
 * @param {string} value
 *   Value to decode.
 * @returns {string}
 *   Decoded value.
 */
function decodeString(value) {
  return value.replace(characterEscapeOrReference, decode);
}

/**
 * @param {string} $0
 *   Match.
 * @param {string} $1
 *   Character escape.
 * @param {string} $2
 *   Character reference.
 * @returns {string}
 *   Decoded value
 */
function decode($0, $1, $2) {
  if ($1) {
    // Escape.
    return $1;
  }

  // Reference.
  const head = $2.charCodeAt(0);
  if (head === 35) {
    const head = $2.charCodeAt(1);
    const hex = head === 120 || head === 88;
    return decodeNumericCharacterReference($2.slice(hex ? 2 : 1), hex ? 16 : 10);
  }
  return decodeNamedCharacterReference($2) || $0;
}
;// CONCATENATED MODULE: ./node_modules/unist-util-stringify-position/lib/index.js
/**
 * @typedef {import('unist').Node} Node
 * @typedef {import('unist').Point} Point
 * @typedef {import('unist').Position} Position
 */

/**
 * @typedef NodeLike
 * @property {string} type
 * @property {PositionLike | null | undefined} [position]
 *
 * @typedef PointLike
 * @property {number | null | undefined} [line]
 * @property {number | null | undefined} [column]
 * @property {number | null | undefined} [offset]
 *
 * @typedef PositionLike
 * @property {PointLike | null | undefined} [start]
 * @property {PointLike | null | undefined} [end]
 */

/**
 * Serialize the positional info of a point, position (start and end points),
 * or node.
 *
 * @param {Node | NodeLike | Point | PointLike | Position | PositionLike | null | undefined} [value]
 *   Node, position, or point.
 * @returns {string}
 *   Pretty printed positional info of a node (`string`).
 *
 *   In the format of a range `ls:cs-le:ce` (when given `node` or `position`)
 *   or a point `l:c` (when given `point`), where `l` stands for line, `c` for
 *   column, `s` for `start`, and `e` for end.
 *   An empty string (`''`) is returned if the given value is neither `node`,
 *   `position`, nor `point`.
 */
function stringifyPosition(value) {
  // Nothing.
  if (!value || typeof value !== 'object') {
    return ''
  }

  // Node.
  if ('position' in value || 'type' in value) {
    return position(value.position)
  }

  // Position.
  if ('start' in value || 'end' in value) {
    return position(value)
  }

  // Point.
  if ('line' in value || 'column' in value) {
    return point(value)
  }

  // ?
  return ''
}

/**
 * @param {Point | PointLike | null | undefined} point
 * @returns {string}
 */
function point(point) {
  return index(point && point.line) + ':' + index(point && point.column)
}

/**
 * @param {Position | PositionLike | null | undefined} pos
 * @returns {string}
 */
function position(pos) {
  return point(pos && pos.start) + '-' + point(pos && pos.end)
}

/**
 * @param {number | null | undefined} value
 * @returns {number}
 */
function index(value) {
  return value && typeof value === 'number' ? value : 1
}

;// CONCATENATED MODULE: ./node_modules/mdast-util-from-markdown/lib/index.js
/**
 * @import {
 *   Break,
 *   Blockquote,
 *   Code,
 *   Definition,
 *   Emphasis,
 *   Heading,
 *   Html,
 *   Image,
 *   InlineCode,
 *   Link,
 *   ListItem,
 *   List,
 *   Nodes,
 *   Paragraph,
 *   PhrasingContent,
 *   ReferenceType,
 *   Root,
 *   Strong,
 *   Text,
 *   ThematicBreak
 * } from 'mdast'
 * @import {
 *   Encoding,
 *   Event,
 *   Token,
 *   Value
 * } from 'micromark-util-types'
 * @import {Point} from 'unist'
 * @import {
 *   CompileContext,
 *   CompileData,
 *   Config,
 *   Extension,
 *   Handle,
 *   OnEnterError,
 *   Options
 * } from './types.js'
 */








const lib_own = {}.hasOwnProperty;

/**
 * Turn markdown into a syntax tree.
 *
 * @overload
 * @param {Value} value
 * @param {Encoding | null | undefined} [encoding]
 * @param {Options | null | undefined} [options]
 * @returns {Root}
 *
 * @overload
 * @param {Value} value
 * @param {Options | null | undefined} [options]
 * @returns {Root}
 *
 * @param {Value} value
 *   Markdown to parse.
 * @param {Encoding | Options | null | undefined} [encoding]
 *   Character encoding for when `value` is `Buffer`.
 * @param {Options | null | undefined} [options]
 *   Configuration.
 * @returns {Root}
 *   mdast tree.
 */
function fromMarkdown(value, encoding, options) {
  if (encoding && typeof encoding === 'object') {
    options = encoding;
    encoding = undefined;
  }
  return compiler(options)(postprocess(parse(options).document().write(preprocess()(value, encoding, true))));
}

/**
 * Note this compiler only understand complete buffering, not streaming.
 *
 * @param {Options | null | undefined} [options]
 */
function compiler(options) {
  /** @type {Config} */
  const config = {
    afterExit: [],
    beforeEnter: [],
    transforms: [],
    canContainEols: ['emphasis', 'fragment', 'heading', 'paragraph', 'strong'],
    enter: {
      autolink: opener(link),
      autolinkProtocol: onenterdata,
      autolinkEmail: onenterdata,
      atxHeading: opener(heading),
      blockQuote: opener(blockQuote),
      characterEscape: onenterdata,
      characterReference: onenterdata,
      codeFenced: opener(codeFlow),
      codeFencedFenceInfo: buffer,
      codeFencedFenceMeta: buffer,
      codeIndented: opener(codeFlow, buffer),
      codeText: opener(codeText, buffer),
      codeTextData: onenterdata,
      data: onenterdata,
      codeFlowValue: onenterdata,
      definition: opener(definition),
      definitionDestinationString: buffer,
      definitionLabelString: buffer,
      definitionTitleString: buffer,
      emphasis: opener(emphasis),
      hardBreakEscape: opener(hardBreak),
      hardBreakTrailing: opener(hardBreak),
      htmlFlow: opener(html, buffer),
      htmlFlowData: onenterdata,
      htmlText: opener(html, buffer),
      htmlTextData: onenterdata,
      image: opener(image),
      label: buffer,
      link: opener(link),
      listItem: opener(listItem),
      listItemValue: onenterlistitemvalue,
      listOrdered: opener(list, onenterlistordered),
      listUnordered: opener(list),
      paragraph: opener(paragraph),
      reference: onenterreference,
      referenceString: buffer,
      resourceDestinationString: buffer,
      resourceTitleString: buffer,
      setextHeading: opener(heading),
      strong: opener(strong),
      thematicBreak: opener(thematicBreak)
    },
    exit: {
      atxHeading: closer(),
      atxHeadingSequence: onexitatxheadingsequence,
      autolink: closer(),
      autolinkEmail: onexitautolinkemail,
      autolinkProtocol: onexitautolinkprotocol,
      blockQuote: closer(),
      characterEscapeValue: onexitdata,
      characterReferenceMarkerHexadecimal: onexitcharacterreferencemarker,
      characterReferenceMarkerNumeric: onexitcharacterreferencemarker,
      characterReferenceValue: onexitcharacterreferencevalue,
      characterReference: onexitcharacterreference,
      codeFenced: closer(onexitcodefenced),
      codeFencedFence: onexitcodefencedfence,
      codeFencedFenceInfo: onexitcodefencedfenceinfo,
      codeFencedFenceMeta: onexitcodefencedfencemeta,
      codeFlowValue: onexitdata,
      codeIndented: closer(onexitcodeindented),
      codeText: closer(onexitcodetext),
      codeTextData: onexitdata,
      data: onexitdata,
      definition: closer(),
      definitionDestinationString: onexitdefinitiondestinationstring,
      definitionLabelString: onexitdefinitionlabelstring,
      definitionTitleString: onexitdefinitiontitlestring,
      emphasis: closer(),
      hardBreakEscape: closer(onexithardbreak),
      hardBreakTrailing: closer(onexithardbreak),
      htmlFlow: closer(onexithtmlflow),
      htmlFlowData: onexitdata,
      htmlText: closer(onexithtmltext),
      htmlTextData: onexitdata,
      image: closer(onexitimage),
      label: onexitlabel,
      labelText: onexitlabeltext,
      lineEnding: onexitlineending,
      link: closer(onexitlink),
      listItem: closer(),
      listOrdered: closer(),
      listUnordered: closer(),
      paragraph: closer(),
      referenceString: onexitreferencestring,
      resourceDestinationString: onexitresourcedestinationstring,
      resourceTitleString: onexitresourcetitlestring,
      resource: onexitresource,
      setextHeading: closer(onexitsetextheading),
      setextHeadingLineSequence: onexitsetextheadinglinesequence,
      setextHeadingText: onexitsetextheadingtext,
      strong: closer(),
      thematicBreak: closer()
    }
  };
  configure(config, (options || {}).mdastExtensions || []);

  /** @type {CompileData} */
  const data = {};
  return compile;

  /**
   * Turn micromark events into an mdast tree.
   *
   * @param {Array<Event>} events
   *   Events.
   * @returns {Root}
   *   mdast tree.
   */
  function compile(events) {
    /** @type {Root} */
    let tree = {
      type: 'root',
      children: [],
      position: undefined
    };
    /** @type {Omit<CompileContext, 'sliceSerialize'>} */
    const context = {
      stack: [tree],
      tokenStack: [],
      config,
      enter,
      exit,
      buffer,
      resume,
      data
    };
    /** @type {Array<number>} */
    const listStack = [];
    /** @type {Array<Event>} */
    const prepared = [];
    let index = -1;

    // Add `listItem` tokens and infer spread.
    // Each list is prepared while it is last in `prepared`, so nothing shifts.
    while (++index < events.length) {
      prepared.push(events[index]);
      if (events[index][1].type === "listOrdered" || events[index][1].type === "listUnordered") {
        if (events[index][0] === 'enter') {
          listStack.push(prepared.length - 1);
        } else {
          const tail = listStack.pop();
          prepareList(prepared, tail);
        }
      }
    }
    events = prepared;
    index = -1;
    while (++index < events.length) {
      const handler = config[events[index][0]];
      if (events[index][0] === 'enter' && config.beforeEnter.length > 0) {
        callListeners(config.beforeEnter, {
          ...context,
          sliceSerialize: events[index][2].sliceSerialize
        }, events[index][1]);
      }
      if (lib_own.call(handler, events[index][1].type)) {
        // Note: spread first, V8 has optimizations for object shape cloning.
        handler[events[index][1].type].call({
          ...context,
          sliceSerialize: events[index][2].sliceSerialize
        }, events[index][1]);
      }
      if (events[index][0] === 'exit' && config.afterExit.length > 0) {
        callListeners(config.afterExit, {
          ...context,
          sliceSerialize: events[index][2].sliceSerialize
        }, events[index][1]);
      }
    }

    // Handle tokens still being open.
    if (context.tokenStack.length > 0) {
      const tail = context.tokenStack[context.tokenStack.length - 1];
      const handler = tail[1] || defaultOnError;
      handler.call(context, undefined, tail[0]);
    }

    // Figure out `root` position.
    tree.position = {
      start: lib_point(events.length > 0 ? events[0][1].start : {
        line: 1,
        column: 1,
        offset: 0
      }),
      end: lib_point(events.length > 0 ? events[events.length - 2][1].end : {
        line: 1,
        column: 1,
        offset: 0
      })
    };

    // Call transforms.
    index = -1;
    while (++index < config.transforms.length) {
      tree = config.transforms[index](tree) || tree;
    }
    return tree;
  }

  /**
   * @param {Array<Handle>} listeners
   *   Listeners.
   * @param {CompileContext} context
   *   Context.
   * @param {Token} token
   *   Token.
   * @returns {undefined}
   *   Nothing.
   */
  function callListeners(listeners, context, token) {
    let index = -1;
    while (++index < listeners.length) {
      listeners[index].call(context, token);
    }
  }

  /**
   * @param {Array<Event>} events
   *   Events, ending with the list to prepare.
   * @param {number} start
   *   Index of the list enter.
   * @returns {undefined}
   */
  function prepareList(events, start) {
    const end = events.length - 1;
    let index = start - 1;
    let containerBalance = -1;
    let listSpread = false;
    /** @type {Token | undefined} */
    let listItem;
    /** @type {number | undefined} */
    let lineIndex;
    /** @type {number | undefined} */
    let firstBlankLineIndex;
    /** @type {boolean | undefined} */
    let atMarker;
    /**
     * `listItem` events to insert before the event at `at`, in walk order.
     * Merged in after the walk, as inserting while walking would shift the
     * rest of the list once per item.
     * @type {Array<{at: number, event: Event}>}
     */
    const insertions = [];
    while (++index <= end) {
      const event = events[index];
      switch (event[1].type) {
        case "listUnordered":
        case "listOrdered":
        case "blockQuote":
          {
            if (event[0] === 'enter') {
              containerBalance++;
            } else {
              containerBalance--;
            }
            atMarker = undefined;
            break;
          }
        case "lineEndingBlank":
          {
            if (event[0] === 'enter') {
              if (listItem && !atMarker && !containerBalance && !firstBlankLineIndex) {
                firstBlankLineIndex = index;
              }
              atMarker = undefined;
            }
            break;
          }
        case "linePrefix":
        case "listItemValue":
        case "listItemMarker":
        case "listItemPrefix":
        case "listItemPrefixWhitespace":
          {
            // Empty.

            break;
          }
        default:
          {
            atMarker = undefined;
          }
      }
      if (!containerBalance && event[0] === 'enter' && event[1].type === "listItemPrefix" || containerBalance === -1 && event[0] === 'exit' && (event[1].type === "listUnordered" || event[1].type === "listOrdered")) {
        if (listItem) {
          let tailIndex = index;
          lineIndex = undefined;
          while (tailIndex--) {
            const tailEvent = events[tailIndex];
            if (tailEvent[1].type === "lineEnding" || tailEvent[1].type === "lineEndingBlank") {
              if (tailEvent[0] === 'exit') continue;
              if (lineIndex) {
                events[lineIndex][1].type = "lineEndingBlank";
                listSpread = true;
              }
              tailEvent[1].type = "lineEnding";
              lineIndex = tailIndex;
            } else if (tailEvent[1].type === "linePrefix" || tailEvent[1].type === "blockQuotePrefix" || tailEvent[1].type === "blockQuotePrefixWhitespace" || tailEvent[1].type === "blockQuoteMarker" || tailEvent[1].type === "listItemIndent") {
              // Empty
            } else {
              break;
            }
          }
          if (firstBlankLineIndex && (!lineIndex || firstBlankLineIndex < lineIndex)) {
            listItem._spread = true;
          }

          // Fix position.
          listItem.end = Object.assign({}, lineIndex ? events[lineIndex][1].start : event[1].end);
          insertions.push({
            at: lineIndex || index,
            event: ['exit', listItem, event[2]]
          });
        }

        // Create a new list item.
        if (event[1].type === "listItemPrefix") {
          /** @type {Token} */
          const item = {
            type: 'listItem',
            _spread: false,
            start: Object.assign({}, event[1].start),
            // @ts-expect-error: we’ll add `end` in a second.
            end: undefined
          };
          listItem = item;
          insertions.push({
            at: index,
            event: ['enter', item, event[2]]
          });
          firstBlankLineIndex = undefined;
          atMarker = true;
        }
      }
    }

    // The list is at the end of `events`: take it off, then push it back with
    // the insertions merged in.
    // Nothing follows the list, so nothing shifts.
    const listEvents = events.splice(start);
    let insertion = 0;
    index = -1;
    while (++index < listEvents.length) {
      while (insertion < insertions.length && insertions[insertion].at === start + index) {
        events.push(insertions[insertion++].event);
      }
      events.push(listEvents[index]);
    }
    events[start][1]._spread = listSpread;
  }

  /**
   * Create an opener handle.
   *
   * @param {(token: Token) => Nodes} create
   *   Create a node.
   * @param {Handle | undefined} [and]
   *   Optional function to also run.
   * @returns {Handle}
   *   Handle.
   */
  function opener(create, and) {
    return open;

    /**
     * @this {CompileContext}
     * @param {Token} token
     * @returns {undefined}
     */
    function open(token) {
      enter.call(this, create(token), token);
      if (and) and.call(this, token);
    }
  }

  /**
   * @type {CompileContext['buffer']}
   */
  function buffer() {
    this.stack.push({
      type: 'fragment',
      children: []
    });
  }

  /**
   * @type {CompileContext['enter']}
   */
  function enter(node, token, errorHandler) {
    const parent = this.stack[this.stack.length - 1];
    /** @type {Array<Nodes>} */
    const siblings = parent.children;
    siblings.push(node);
    this.stack.push(node);
    this.tokenStack.push([token, errorHandler || undefined]);
    node.position = {
      start: lib_point(token.start),
      // @ts-expect-error: `end` will be patched later.
      end: undefined
    };
  }

  /**
   * Create a closer handle.
   *
   * @param {Handle | undefined} [and]
   *   Optional function to also run.
   * @returns {Handle}
   *   Handle.
   */
  function closer(and) {
    return close;

    /**
     * @this {CompileContext}
     * @param {Token} token
     * @returns {undefined}
     */
    function close(token) {
      if (and) and.call(this, token);
      exit.call(this, token);
    }
  }

  /**
   * @type {CompileContext['exit']}
   */
  function exit(token, onExitError) {
    const node = this.stack.pop();
    const open = this.tokenStack.pop();
    if (!open) {
      throw new Error('Cannot close `' + token.type + '` (' + stringifyPosition({
        start: token.start,
        end: token.end
      }) + '): it’s not open');
    }
    if (open[0].type !== token.type) {
      if (onExitError) {
        onExitError.call(this, token, open[0]);
      } else {
        const handler = open[1] || defaultOnError;
        handler.call(this, token, open[0]);
      }
    }
    node.position.end = lib_point(token.end);
  }

  /**
   * @type {CompileContext['resume']}
   */
  function resume() {
    return lib_toString(this.stack.pop());
  }

  //
  // Handlers.
  //

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onenterlistordered() {
    this.data.expectingFirstListItemValue = true;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onenterlistitemvalue(token) {
    if (this.data.expectingFirstListItemValue) {
      const ancestor = this.stack[this.stack.length - 2];
      ancestor.start = Number.parseInt(this.sliceSerialize(token), 10);
      this.data.expectingFirstListItemValue = undefined;
    }
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitcodefencedfenceinfo() {
    const data = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.lang = data;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitcodefencedfencemeta() {
    const data = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.meta = data;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitcodefencedfence() {
    // Exit if this is the closing fence.
    if (this.data.flowCodeInside) return;
    this.buffer();
    this.data.flowCodeInside = true;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitcodefenced() {
    const data = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.value = data.replace(/^(\r?\n|\r)|(\r?\n|\r)$/g, '');
    this.data.flowCodeInside = undefined;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitcodeindented() {
    const data = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.value = data.replace(/(\r?\n|\r)$/g, '');
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitdefinitionlabelstring(token) {
    const label = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.label = label;
    node.identifier = normalizeIdentifier(this.sliceSerialize(token)).toLowerCase();
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitdefinitiontitlestring() {
    const data = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.title = data;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitdefinitiondestinationstring() {
    const data = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.url = data;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitatxheadingsequence(token) {
    const node = this.stack[this.stack.length - 1];
    if (!node.depth) {
      const depth = this.sliceSerialize(token).length;
      node.depth = depth;
    }
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitsetextheadingtext() {
    this.data.setextHeadingSlurpLineEnding = true;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitsetextheadinglinesequence(token) {
    const node = this.stack[this.stack.length - 1];
    node.depth = this.sliceSerialize(token).codePointAt(0) === 61 ? 1 : 2;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitsetextheading() {
    this.data.setextHeadingSlurpLineEnding = undefined;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onenterdata(token) {
    const node = this.stack[this.stack.length - 1];
    /** @type {Array<Nodes>} */
    const siblings = node.children;
    let tail = siblings[siblings.length - 1];
    if (!tail || tail.type !== 'text') {
      // Add a new text node.
      tail = text();
      tail.position = {
        start: lib_point(token.start),
        // @ts-expect-error: we’ll add `end` later.
        end: undefined
      };
      siblings.push(tail);
    }
    this.stack.push(tail);
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onexitdata(token) {
    const tail = this.stack.pop();
    tail.value += this.sliceSerialize(token);
    tail.position.end = lib_point(token.end);
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onexitlineending(token) {
    const context = this.stack[this.stack.length - 1];
    // If we’re at a hard break, include the line ending in there.
    if (this.data.atHardBreak) {
      const tail = context.children[context.children.length - 1];
      tail.position.end = lib_point(token.end);
      this.data.atHardBreak = undefined;
      return;
    }
    if (!this.data.setextHeadingSlurpLineEnding && config.canContainEols.includes(context.type)) {
      onenterdata.call(this, token);
      onexitdata.call(this, token);
    }
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onexithardbreak() {
    this.data.atHardBreak = true;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onexithtmlflow() {
    const data = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.value = data;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onexithtmltext() {
    const data = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.value = data;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onexitcodetext() {
    const data = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.value = data;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onexitlink() {
    const node = this.stack[this.stack.length - 1];
    // Note: there are also `identifier` and `label` fields on this link node!
    // These are used / cleaned here.

    // To do: clean.
    if (this.data.inReference) {
      /** @type {ReferenceType} */
      const referenceType = this.data.referenceType || 'shortcut';
      node.type += 'Reference';
      // @ts-expect-error: mutate.
      node.referenceType = referenceType;
      // @ts-expect-error: mutate.
      delete node.url;
      delete node.title;
    } else {
      // @ts-expect-error: mutate.
      delete node.identifier;
      // @ts-expect-error: mutate.
      delete node.label;
    }
    this.data.referenceType = undefined;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onexitimage() {
    const node = this.stack[this.stack.length - 1];
    // Note: there are also `identifier` and `label` fields on this link node!
    // These are used / cleaned here.

    // To do: clean.
    if (this.data.inReference) {
      /** @type {ReferenceType} */
      const referenceType = this.data.referenceType || 'shortcut';
      node.type += 'Reference';
      // @ts-expect-error: mutate.
      node.referenceType = referenceType;
      // @ts-expect-error: mutate.
      delete node.url;
      delete node.title;
    } else {
      // @ts-expect-error: mutate.
      delete node.identifier;
      // @ts-expect-error: mutate.
      delete node.label;
    }
    this.data.referenceType = undefined;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onexitlabeltext(token) {
    const string = this.sliceSerialize(token);
    const ancestor = this.stack[this.stack.length - 2];
    // @ts-expect-error: stash this on the node, as it might become a reference
    // later.
    ancestor.label = decodeString(string);
    // @ts-expect-error: same as above.
    ancestor.identifier = normalizeIdentifier(string).toLowerCase();
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onexitlabel() {
    const fragment = this.stack[this.stack.length - 1];
    const value = this.resume();
    const node = this.stack[this.stack.length - 1];
    // Assume a reference.
    this.data.inReference = true;
    if (node.type === 'link') {
      /** @type {Array<PhrasingContent>} */
      const children = fragment.children;
      node.children = children;
    } else {
      node.alt = value;
    }
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onexitresourcedestinationstring() {
    const data = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.url = data;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onexitresourcetitlestring() {
    const data = this.resume();
    const node = this.stack[this.stack.length - 1];
    node.title = data;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onexitresource() {
    this.data.inReference = undefined;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onenterreference() {
    this.data.referenceType = 'collapsed';
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onexitreferencestring(token) {
    const label = this.resume();
    const node = this.stack[this.stack.length - 1];
    // @ts-expect-error: stash this on the node, as it might become a reference
    // later.
    node.label = label;
    // @ts-expect-error: same as above.
    node.identifier = normalizeIdentifier(this.sliceSerialize(token)).toLowerCase();
    this.data.referenceType = 'full';
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */

  function onexitcharacterreferencemarker(token) {
    this.data.characterReferenceType = token.type;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitcharacterreferencevalue(token) {
    const data = this.sliceSerialize(token);
    const type = this.data.characterReferenceType;
    /** @type {string} */
    let value;
    if (type) {
      value = decodeNumericCharacterReference(data, type === "characterReferenceMarkerNumeric" ? 10 : 16);
      this.data.characterReferenceType = undefined;
    } else {
      const result = decodeNamedCharacterReference(data);
      value = result;
    }
    const tail = this.stack[this.stack.length - 1];
    tail.value += value;
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitcharacterreference(token) {
    const tail = this.stack.pop();
    tail.position.end = lib_point(token.end);
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitautolinkprotocol(token) {
    onexitdata.call(this, token);
    const node = this.stack[this.stack.length - 1];
    node.url = this.sliceSerialize(token);
  }

  /**
   * @this {CompileContext}
   * @type {Handle}
   */
  function onexitautolinkemail(token) {
    onexitdata.call(this, token);
    const node = this.stack[this.stack.length - 1];
    node.url = 'mailto:' + this.sliceSerialize(token);
  }

  //
  // Creaters.
  //

  // Each node factory pre-declares `position` as undefined as the trailing
  // property. enter() patches it to a real value, but the property already
  // exists, so V8 sees a single hidden class for each node type from
  // construction through the rest of the pipeline. Without the pre-declare,
  // each node took a hidden-class transition when enter() added position.

  /** @returns {Blockquote} */
  function blockQuote() {
    return {
      type: 'blockquote',
      children: [],
      position: undefined
    };
  }

  /** @returns {Code} */
  function codeFlow() {
    return {
      type: 'code',
      lang: null,
      meta: null,
      value: '',
      position: undefined
    };
  }

  /** @returns {InlineCode} */
  function codeText() {
    return {
      type: 'inlineCode',
      value: '',
      position: undefined
    };
  }

  /** @returns {Definition} */
  function definition() {
    return {
      type: 'definition',
      identifier: '',
      label: null,
      title: null,
      url: '',
      position: undefined
    };
  }

  /** @returns {Emphasis} */
  function emphasis() {
    return {
      type: 'emphasis',
      children: [],
      position: undefined
    };
  }

  /** @returns {Heading} */
  function heading() {
    return {
      type: 'heading',
      // @ts-expect-error `depth` will be set later.
      depth: 0,
      children: [],
      position: undefined
    };
  }

  /** @returns {Break} */
  function hardBreak() {
    return {
      type: 'break',
      position: undefined
    };
  }

  /** @returns {Html} */
  function html() {
    return {
      type: 'html',
      value: '',
      position: undefined
    };
  }

  /** @returns {Image} */
  function image() {
    return {
      type: 'image',
      title: null,
      url: '',
      alt: null,
      position: undefined
    };
  }

  /** @returns {Link} */
  function link() {
    return {
      type: 'link',
      title: null,
      url: '',
      children: [],
      position: undefined
    };
  }

  /**
   * @param {Token} token
   * @returns {List}
   */
  function list(token) {
    return {
      type: 'list',
      ordered: token.type === 'listOrdered',
      start: null,
      spread: token._spread,
      children: [],
      position: undefined
    };
  }

  /**
   * @param {Token} token
   * @returns {ListItem}
   */
  function listItem(token) {
    return {
      type: 'listItem',
      spread: token._spread,
      checked: null,
      children: [],
      position: undefined
    };
  }

  /** @returns {Paragraph} */
  function paragraph() {
    return {
      type: 'paragraph',
      children: [],
      position: undefined
    };
  }

  /** @returns {Strong} */
  function strong() {
    return {
      type: 'strong',
      children: [],
      position: undefined
    };
  }

  /** @returns {Text} */
  function text() {
    return {
      type: 'text',
      value: '',
      position: undefined
    };
  }

  /** @returns {ThematicBreak} */
  function thematicBreak() {
    return {
      type: 'thematicBreak',
      position: undefined
    };
  }
}

/**
 * Copy a point-like value.
 *
 * @param {Point} d
 *   Point-like value.
 * @returns {Point}
 *   unist point.
 */
function lib_point(d) {
  return {
    line: d.line,
    column: d.column,
    offset: d.offset
  };
}

/**
 * @param {Config} combined
 * @param {Array<Array<Extension> | Extension>} extensions
 * @returns {undefined}
 */
function configure(combined, extensions) {
  let index = -1;
  while (++index < extensions.length) {
    const value = extensions[index];
    if (Array.isArray(value)) {
      configure(combined, value);
    } else {
      extension(combined, value);
    }
  }
}

/**
 * @param {Config} combined
 * @param {Extension} extension
 * @returns {undefined}
 */
function extension(combined, extension) {
  /** @type {keyof Extension} */
  let key;
  for (key in extension) {
    if (lib_own.call(extension, key)) {
      switch (key) {
        case 'canContainEols':
          {
            const right = extension[key];
            if (right) {
              combined[key].push(...right);
            }
            break;
          }
        case 'transforms':
          {
            const right = extension[key];
            if (right) {
              combined[key].push(...right);
            }
            break;
          }
        case 'afterExit':
        case 'beforeEnter':
          {
            const right = extension[key];
            if (right) {
              combined[key].push(right);
            }
            break;
          }
        case 'enter':
        case 'exit':
          {
            const right = extension[key];
            if (right) {
              Object.assign(combined[key], right);
            }
            break;
          }
        // No default
      }
    }
  }
}

/** @type {OnEnterError} */
function defaultOnError(left, right) {
  if (left) {
    throw new Error('Cannot close `' + left.type + '` (' + stringifyPosition({
      start: left.start,
      end: left.end
    }) + '): a different token (`' + right.type + '`, ' + stringifyPosition({
      start: right.start,
      end: right.end
    }) + ') is open');
  }
  throw new Error('Cannot close document, a token (`' + right.type + '`, ' + stringifyPosition({
    start: right.start,
    end: right.end
  }) + ') is still open');
}
;// CONCATENATED MODULE: ./node_modules/remark-parse/lib/index.js
/**
 * @typedef {import('mdast').Root} Root
 * @typedef {import('mdast-util-from-markdown').Options} FromMarkdownOptions
 * @typedef {import('unified').Parser<Root>} Parser
 * @typedef {import('unified').Processor<Root>} Processor
 */

/**
 * @typedef {Omit<FromMarkdownOptions, 'extensions' | 'mdastExtensions'>} Options
 */



/**
 * Aadd support for parsing from markdown.
 *
 * @param {Readonly<Options> | null | undefined} [options]
 *   Configuration (optional).
 * @returns {undefined}
 *   Nothing.
 */
function remarkParse(options) {
  /** @type {Processor} */
  // @ts-expect-error: TS in JSDoc generates wrong types if `this` is typed regularly.
  const self = this

  self.parser = parser

  /**
   * @type {Parser}
   */
  function parser(doc) {
    return fromMarkdown(doc, {
      ...self.data('settings'),
      ...options,
      // Note: these options are not in the readme.
      // The goal is for them to be set by plugins on `data` instead of being
      // passed by users.
      extensions: self.data('micromarkExtensions') || [],
      mdastExtensions: self.data('fromMarkdownExtensions') || []
    })
  }
}

;// CONCATENATED MODULE: ./node_modules/bail/index.js
/**
 * Throw a given error.
 *
 * @param {Error|null|undefined} [error]
 *   Maybe error.
 * @returns {asserts error is null|undefined}
 */
function bail(error) {
  if (error) {
    throw error
  }
}

// EXTERNAL MODULE: ./node_modules/extend/index.js
var extend = __nccwpck_require__(860);
;// CONCATENATED MODULE: ./node_modules/is-plain-obj/index.js
function isPlainObject(value) {
	if (typeof value !== 'object' || value === null) {
		return false;
	}

	const prototype = Object.getPrototypeOf(value);
	return (prototype === null || prototype === Object.prototype || Object.getPrototypeOf(prototype) === null) && !(Symbol.toStringTag in value) && !(Symbol.iterator in value);
}

;// CONCATENATED MODULE: ./node_modules/trough/lib/index.js
// To do: remove `void`s
// To do: remove `null` from output of our APIs, allow it as user APIs.

/**
 * @typedef {(error?: Error | null | undefined, ...output: Array<any>) => void} Callback
 *   Callback.
 *
 * @typedef {(...input: Array<any>) => any} Middleware
 *   Ware.
 *
 * @typedef Pipeline
 *   Pipeline.
 * @property {Run} run
 *   Run the pipeline.
 * @property {Use} use
 *   Add middleware.
 *
 * @typedef {(...input: Array<any>) => void} Run
 *   Call all middleware.
 *
 *   Calls `done` on completion with either an error or the output of the
 *   last middleware.
 *
 *   > 👉 **Note**: as the length of input defines whether async functions get a
 *   > `next` function,
 *   > it’s recommended to keep `input` at one value normally.

 *
 * @typedef {(fn: Middleware) => Pipeline} Use
 *   Add middleware.
 */

/**
 * Create new middleware.
 *
 * @returns {Pipeline}
 *   Pipeline.
 */
function trough() {
  /** @type {Array<Middleware>} */
  const fns = []
  /** @type {Pipeline} */
  const pipeline = {run, use}

  return pipeline

  /** @type {Run} */
  function run(...values) {
    let middlewareIndex = -1
    /** @type {Callback} */
    const callback = values.pop()

    if (typeof callback !== 'function') {
      throw new TypeError('Expected function as last argument, not ' + callback)
    }

    next(null, ...values)

    /**
     * Run the next `fn`, or we’re done.
     *
     * @param {Error | null | undefined} error
     * @param {Array<any>} output
     */
    function next(error, ...output) {
      const fn = fns[++middlewareIndex]
      let index = -1

      if (error) {
        callback(error)
        return
      }

      // Copy non-nullish input into values.
      while (++index < values.length) {
        if (output[index] === null || output[index] === undefined) {
          output[index] = values[index]
        }
      }

      // Save the newly created `output` for the next call.
      values = output

      // Next or done.
      if (fn) {
        wrap(fn, next)(...output)
      } else {
        callback(null, ...output)
      }
    }
  }

  /** @type {Use} */
  function use(middelware) {
    if (typeof middelware !== 'function') {
      throw new TypeError(
        'Expected `middelware` to be a function, not ' + middelware
      )
    }

    fns.push(middelware)
    return pipeline
  }
}

/**
 * Wrap `middleware` into a uniform interface.
 *
 * You can pass all input to the resulting function.
 * `callback` is then called with the output of `middleware`.
 *
 * If `middleware` accepts more arguments than the later given in input,
 * an extra `done` function is passed to it after that input,
 * which must be called by `middleware`.
 *
 * The first value in `input` is the main input value.
 * All other input values are the rest input values.
 * The values given to `callback` are the input values,
 * merged with every non-nullish output value.
 *
 * * if `middleware` throws an error,
 *   returns a promise that is rejected,
 *   or calls the given `done` function with an error,
 *   `callback` is called with that error
 * * if `middleware` returns a value or returns a promise that is resolved,
 *   that value is the main output value
 * * if `middleware` calls `done`,
 *   all non-nullish values except for the first one (the error) overwrite the
 *   output values
 *
 * @param {Middleware} middleware
 *   Function to wrap.
 * @param {Callback} callback
 *   Callback called with the output of `middleware`.
 * @returns {Run}
 *   Wrapped middleware.
 */
function wrap(middleware, callback) {
  /** @type {boolean} */
  let called

  return wrapped

  /**
   * Call `middleware`.
   * @this {any}
   * @param {Array<any>} parameters
   * @returns {void}
   */
  function wrapped(...parameters) {
    const fnExpectsCallback = middleware.length > parameters.length
    /** @type {any} */
    let result

    if (fnExpectsCallback) {
      parameters.push(done)
    }

    try {
      result = middleware.apply(this, parameters)
    } catch (error) {
      const exception = /** @type {Error} */ (error)

      // Well, this is quite the pickle.
      // `middleware` received a callback and called it synchronously, but that
      // threw an error.
      // The only thing left to do is to throw the thing instead.
      if (fnExpectsCallback && called) {
        throw exception
      }

      return done(exception)
    }

    if (!fnExpectsCallback) {
      if (result && result.then && typeof result.then === 'function') {
        result.then(then, done)
      } else if (result instanceof Error) {
        done(result)
      } else {
        then(result)
      }
    }
  }

  /**
   * Call `callback`, only once.
   *
   * @type {Callback}
   */
  function done(error, ...output) {
    if (!called) {
      called = true
      callback(error, ...output)
    }
  }

  /**
   * Call `done` with one value.
   *
   * @param {any} [value]
   */
  function then(value) {
    done(null, value)
  }
}

;// CONCATENATED MODULE: ./node_modules/vfile-message/lib/index.js
/**
 * @import {Node, Point, Position} from 'unist'
 */

/**
 * @typedef {object & {type: string, position?: Position | undefined}} NodeLike
 *
 * @typedef Options
 *   Configuration.
 * @property {Array<Node> | null | undefined} [ancestors]
 *   Stack of (inclusive) ancestor nodes surrounding the message (optional).
 * @property {Error | null | undefined} [cause]
 *   Original error cause of the message (optional).
 * @property {Point | Position | null | undefined} [place]
 *   Place of message (optional).
 * @property {string | null | undefined} [ruleId]
 *   Category of message (optional, example: `'my-rule'`).
 * @property {string | null | undefined} [source]
 *   Namespace of who sent the message (optional, example: `'my-package'`).
 */



/**
 * Message.
 */
class VFileMessage extends Error {
  /**
   * Create a message for `reason`.
   *
   * > 🪦 **Note**: also has obsolete signatures.
   *
   * @overload
   * @param {string} reason
   *   Reason for message, should use markdown.
   * @param {Options | null | undefined} [options]
   *   Configuration (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {string} reason
   *   Reason for message, should use markdown.
   * @param {Node | NodeLike | null | undefined} parent
   *   Node or node-like, used for `ancestors` and `place`.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {string} reason
   *   Reason for message, should use markdown.
   * @param {Point | Position | null | undefined} place
   *   Place of message.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {string} reason
   *   Reason for message, should use markdown.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {Error | VFileMessage} cause
   *   Original error cause of the message.
   * @param {Node | NodeLike | null | undefined} parent
   *   Node or node-like, used for `ancestors` and `place`.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {Error | VFileMessage} cause
   *   Original error cause of the message.
   * @param {Point | Position | null | undefined} place
   *   Place of message.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @overload
   * @param {Error | VFileMessage} cause
   *   Original error cause of the message.
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (optional).
   * @returns
   *   Instance of `VFileMessage`.
   *
   * @param {Error | VFileMessage | string} causeOrReason
   *   Reason for message, should use markdown.
   * @param {Node | NodeLike | Options | Point | Position | string | null | undefined} [optionsOrParentOrPlace]
   *   Configuration (optional).
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (example:
   *   `'my-package:my-rule'` or `'my-rule'`).
   * @returns
   *   Instance of `VFileMessage`.
   */
  // eslint-disable-next-line complexity
  constructor(causeOrReason, optionsOrParentOrPlace, origin) {
    super()

    if (typeof optionsOrParentOrPlace === 'string') {
      origin = optionsOrParentOrPlace
      optionsOrParentOrPlace = undefined
    }

    /** @type {string} */
    let reason = ''
    /** @type {Options} */
    let options = {}
    let legacyCause = false

    if (optionsOrParentOrPlace) {
      // Point.
      if (
        'line' in optionsOrParentOrPlace &&
        'column' in optionsOrParentOrPlace
      ) {
        options = {place: optionsOrParentOrPlace}
      }
      // Position.
      else if (
        'start' in optionsOrParentOrPlace &&
        'end' in optionsOrParentOrPlace
      ) {
        options = {place: optionsOrParentOrPlace}
      }
      // Node.
      else if ('type' in optionsOrParentOrPlace) {
        options = {
          ancestors: [optionsOrParentOrPlace],
          place: optionsOrParentOrPlace.position
        }
      }
      // Options.
      else {
        options = {...optionsOrParentOrPlace}
      }
    }

    if (typeof causeOrReason === 'string') {
      reason = causeOrReason
    }
    // Error.
    else if (!options.cause && causeOrReason) {
      legacyCause = true
      reason = causeOrReason.message
      options.cause = causeOrReason
    }

    if (!options.ruleId && !options.source && typeof origin === 'string') {
      const index = origin.indexOf(':')

      if (index === -1) {
        options.ruleId = origin
      } else {
        options.source = origin.slice(0, index)
        options.ruleId = origin.slice(index + 1)
      }
    }

    if (!options.place && options.ancestors) {
      const parent = options.ancestors[options.ancestors.length - 1]

      if (parent) {
        options.place = parent.position
      }
    }

    const start =
      options.place && 'start' in options.place
        ? options.place.start
        : options.place

    /**
     * Stack of ancestor nodes surrounding the message.
     *
     * @type {Array<Node> | undefined}
     */
    this.ancestors = options.ancestors || undefined

    /**
     * Original error cause of the message.
     *
     * @type {Error | undefined}
     */
    this.cause = options.cause || undefined

    /**
     * Starting column of message.
     *
     * @type {number | undefined}
     */
    this.column = start ? start.column : undefined

    /**
     * State of problem.
     *
     * * `true` — error, file not usable
     * * `false` — warning, change may be needed
     * * `undefined` — change likely not needed
     *
     * @type {boolean | null | undefined}
     */
    this.fatal = undefined

    /**
     * Path of a file (used throughout the `VFile` ecosystem).
     *
     * @type {string | undefined}
     */
    this.file = ''

    // Field from `Error`.
    /**
     * Reason for message.
     *
     * @type {string}
     */
    this.message = reason

    /**
     * Starting line of error.
     *
     * @type {number | undefined}
     */
    this.line = start ? start.line : undefined

    // Field from `Error`.
    /**
     * Serialized positional info of message.
     *
     * On normal errors, this would be something like `ParseError`, buit in
     * `VFile` messages we use this space to show where an error happened.
     *
     * @type {string}
     */
    this.name = stringifyPosition(options.place) || '1:1'

    /**
     * Place of message.
     *
     * @type {Point | Position | undefined}
     */
    this.place = options.place || undefined

    /**
     * Reason for message, should use markdown.
     *
     * @type {string}
     */
    this.reason = this.message

    /**
     * Category of message (example: `'my-rule'`).
     *
     * @type {string | undefined}
     */
    this.ruleId = options.ruleId || undefined

    /**
     * Namespace of message (example: `'my-package'`).
     *
     * @type {string | undefined}
     */
    this.source = options.source || undefined

    // Field from `Error`.
    /**
     * Stack of message.
     *
     * This is used by normal errors to show where something happened in
     * programming code, irrelevant for `VFile` messages,
     *
     * @type {string}
     */
    this.stack =
      legacyCause && options.cause && typeof options.cause.stack === 'string'
        ? options.cause.stack
        : ''

    // The following fields are “well known”.
    // Not standard.
    // Feel free to add other non-standard fields to your messages.

    /**
     * Specify the source value that’s being reported, which is deemed
     * incorrect.
     *
     * @type {string | undefined}
     */
    this.actual = undefined

    /**
     * Suggest acceptable values that can be used instead of `actual`.
     *
     * @type {Array<string> | undefined}
     */
    this.expected = undefined

    /**
     * Long form description of the message (you should use markdown).
     *
     * @type {string | undefined}
     */
    this.note = undefined

    /**
     * Link to docs for the message.
     *
     * > 👉 **Note**: this must be an absolute URL that can be passed as `x`
     * > to `new URL(x)`.
     *
     * @type {string | undefined}
     */
    this.url = undefined
  }
}

// eslint-disable-next-line unicorn/no-top-level-side-effects -- our own class.
Object.defineProperties(VFileMessage.prototype, {
  file: {configurable: true, enumerable: true, value: '', writable: true},
  name: {configurable: true, enumerable: true, value: '', writable: true},
  reason: {configurable: true, enumerable: true, value: '', writable: true},
  message: {configurable: true, enumerable: true, value: '', writable: true},
  stack: {configurable: true, enumerable: true, value: '', writable: true},
  column: {configurable: true, enumerable: true, writable: true},
  line: {configurable: true, enumerable: true, writable: true},
  ancestors: {configurable: true, enumerable: true, writable: true},
  cause: {configurable: true, enumerable: true, writable: true},
  fatal: {configurable: true, enumerable: true, writable: true},
  place: {configurable: true, enumerable: true, writable: true},
  ruleId: {configurable: true, enumerable: true, writable: true},
  source: {configurable: true, enumerable: true, writable: true}
})

;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");
;// CONCATENATED MODULE: external "node:process"
const external_node_process_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");
;// CONCATENATED MODULE: ./node_modules/vfile/lib/minurl.shared.js
/**
 * Checks if a value has the shape of a WHATWG URL object.
 *
 * Using a symbol or instanceof would not be able to recognize URL objects
 * coming from other implementations (e.g. in Electron), so instead we are
 * checking some well known properties for a lack of a better test.
 *
 * We use `href` and `protocol` as they are the only properties that are
 * easy to retrieve and calculate due to the lazy nature of the getters.
 *
 * We check for auth attribute to distinguish legacy url instance with
 * WHATWG URL instance.
 *
 * @param {unknown} fileUrlOrPath
 *   File path or URL.
 * @returns {fileUrlOrPath is URL}
 *   Whether it’s a URL.
 */
// From: <https://github.com/nodejs/node/blob/6a3403c/lib/internal/url.js#L720>
function isUrl(fileUrlOrPath) {
  return Boolean(
    fileUrlOrPath !== null &&
      typeof fileUrlOrPath === 'object' &&
      'href' in fileUrlOrPath &&
      fileUrlOrPath.href &&
      'protocol' in fileUrlOrPath &&
      fileUrlOrPath.protocol &&
      // @ts-expect-error: indexing is fine.
      fileUrlOrPath.auth === undefined
  )
}

;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");
;// CONCATENATED MODULE: ./node_modules/vfile/lib/index.js
/**
 * @import {Node, Point, Position} from 'unist'
 * @import {Options as MessageOptions} from 'vfile-message'
 * @import {Compatible, Data, Map, Options, Value} from 'vfile'
 */

/**
 * @typedef {object & {type: string, position?: Position | undefined}} NodeLike
 */






/**
 * Order of setting (least specific to most), we need this because otherwise
 * `{stem: 'a', path: '~/b.js'}` would throw, as a path is needed before a
 * stem can be set.
 */
const order = /** @type {const} */ ([
  'history',
  'path',
  'basename',
  'stem',
  'extname',
  'dirname'
])

class VFile {
  /**
   * Create a new virtual file.
   *
   * `options` is treated as:
   *
   * *   `string` or `Uint8Array` — `{value: options}`
   * *   `URL` — `{path: options}`
   * *   `VFile` — shallow copies its data over to the new file
   * *   `object` — all fields are shallow copied over to the new file
   *
   * Path related fields are set in the following order (least specific to
   * most specific): `history`, `path`, `basename`, `stem`, `extname`,
   * `dirname`.
   *
   * You cannot set `dirname` or `extname` without setting either `history`,
   * `path`, `basename`, or `stem` too.
   *
   * @param {Compatible | null | undefined} [value]
   *   File value.
   * @returns
   *   New instance.
   */
  constructor(value) {
    /** @type {Options | VFile} */
    let options

    if (!value) {
      options = {}
    } else if (isUrl(value)) {
      options = {path: value}
    } else if (typeof value === 'string' || isUint8Array(value)) {
      options = {value}
    } else {
      options = value
    }

    /* eslint-disable no-unused-expressions */

    /**
     * Base of `path` (default: `process.cwd()` or `'/'` in browsers).
     *
     * @type {string}
     */
    // Prevent calling `cwd` (which could be expensive) if it’s not needed;
    // the empty string will be overridden in the next block.
    this.cwd = 'cwd' in options ? '' : external_node_process_namespaceObject.cwd()

    /**
     * Place to store custom info (default: `{}`).
     *
     * It’s OK to store custom data directly on the file but moving it to
     * `data` is recommended.
     *
     * @type {Data}
     */
    this.data = {}

    /**
     * List of file paths the file moved between.
     *
     * The first is the original path and the last is the current path.
     *
     * @type {Array<string>}
     */
    this.history = []

    /**
     * List of messages associated with the file.
     *
     * @type {Array<VFileMessage>}
     */
    this.messages = []

    /**
     * Raw value.
     *
     * @type {Value}
     */
    this.value

    // The below are non-standard, they are “well-known”.
    // As in, used in several tools.
    /**
     * Source map.
     *
     * This type is equivalent to the `RawSourceMap` type from the `source-map`
     * module.
     *
     * @type {Map | null | undefined}
     */
    this.map

    /**
     * Custom, non-string, compiled, representation.
     *
     * This is used by unified to store non-string results.
     * One example is when turning markdown into React nodes.
     *
     * @type {unknown}
     */
    this.result

    /**
     * Whether a file was saved to disk.
     *
     * This is used by vfile reporters.
     *
     * @type {boolean}
     */
    this.stored
    /* eslint-enable no-unused-expressions */

    // Set path related properties in the correct order.
    let index = -1

    while (++index < order.length) {
      const field = order[index]

      // Note: we specifically use `in` instead of `hasOwnProperty` to accept
      // `vfile`s too.
      if (
        field in options &&
        options[field] !== undefined &&
        options[field] !== null
      ) {
        // @ts-expect-error: TS doesn’t understand basic reality.
        this[field] = field === 'history' ? [...options[field]] : options[field]
      }
    }

    /** @type {string} */
    let field

    // Set non-path related properties.
    for (field in options) {
      // @ts-expect-error: fine to set other things.
      if (!order.includes(field)) {
        // @ts-expect-error: fine to set other things.
        this[field] = options[field]
      }
    }
  }

  /**
   * Get the basename (including extname) (example: `'index.min.js'`).
   *
   * @returns {string | undefined}
   *   Basename.
   */
  get basename() {
    return typeof this.path === 'string'
      ? external_node_path_namespaceObject.basename(this.path)
      : undefined
  }

  /**
   * Set basename (including extname) (`'index.min.js'`).
   *
   * Cannot contain path separators (`'/'` on unix, macOS, and browsers, `'\'`
   * on windows).
   * Cannot be nullified (use `file.path = file.dirname` instead).
   *
   * @param {string} basename
   *   Basename.
   * @returns {undefined}
   *   Nothing.
   */
  set basename(basename) {
    assertNonEmpty(basename, 'basename')
    assertPart(basename, 'basename')
    this.path = external_node_path_namespaceObject.join(this.dirname || '', basename)
  }

  /**
   * Get the parent path (example: `'~'`).
   *
   * @returns {string | undefined}
   *   Dirname.
   */
  get dirname() {
    return typeof this.path === 'string'
      ? external_node_path_namespaceObject.dirname(this.path)
      : undefined
  }

  /**
   * Set the parent path (example: `'~'`).
   *
   * Cannot be set if there’s no `path` yet.
   *
   * @param {string | undefined} dirname
   *   Dirname.
   * @returns {undefined}
   *   Nothing.
   */
  set dirname(dirname) {
    assertPath(this.basename, 'dirname')
    this.path = external_node_path_namespaceObject.join(dirname || '', this.basename)
  }

  /**
   * Get the extname (including dot) (example: `'.js'`).
   *
   * @returns {string | undefined}
   *   Extname.
   */
  get extname() {
    return typeof this.path === 'string'
      ? external_node_path_namespaceObject.extname(this.path)
      : undefined
  }

  /**
   * Set the extname (including dot) (example: `'.js'`).
   *
   * Cannot contain path separators (`'/'` on unix, macOS, and browsers, `'\'`
   * on windows).
   * Cannot be set if there’s no `path` yet.
   *
   * @param {string | undefined} extname
   *   Extname.
   * @returns {undefined}
   *   Nothing.
   */
  set extname(extname) {
    assertPart(extname, 'extname')
    assertPath(this.dirname, 'extname')

    if (extname) {
      if (extname.codePointAt(0) !== 46 /* `.` */) {
        throw new Error('`extname` must start with `.`')
      }

      if (extname.includes('.', 1)) {
        throw new Error('`extname` cannot contain multiple dots')
      }
    }

    this.path = external_node_path_namespaceObject.join(this.dirname, this.stem + (extname || ''))
  }

  /**
   * Get the full path (example: `'~/index.min.js'`).
   *
   * @returns {string}
   *   Path.
   */
  get path() {
    return this.history[this.history.length - 1]
  }

  /**
   * Set the full path (example: `'~/index.min.js'`).
   *
   * Cannot be nullified.
   * You can set a file URL (a `URL` object with a `file:` protocol) which will
   * be turned into a path with `url.fileURLToPath`.
   *
   * @param {URL | string} path
   *   Path.
   * @returns {undefined}
   *   Nothing.
   */
  set path(path) {
    if (isUrl(path)) {
      path = (0,external_node_url_namespaceObject.fileURLToPath)(path)
    }

    assertNonEmpty(path, 'path')

    if (this.path !== path) {
      this.history.push(path)
    }
  }

  /**
   * Get the stem (basename w/o extname) (example: `'index.min'`).
   *
   * @returns {string | undefined}
   *   Stem.
   */
  get stem() {
    return typeof this.path === 'string'
      ? external_node_path_namespaceObject.basename(this.path, this.extname)
      : undefined
  }

  /**
   * Set the stem (basename w/o extname) (example: `'index.min'`).
   *
   * Cannot contain path separators (`'/'` on unix, macOS, and browsers, `'\'`
   * on windows).
   * Cannot be nullified (use `file.path = file.dirname` instead).
   *
   * @param {string} stem
   *   Stem.
   * @returns {undefined}
   *   Nothing.
   */
  set stem(stem) {
    assertNonEmpty(stem, 'stem')
    assertPart(stem, 'stem')
    this.path = external_node_path_namespaceObject.join(this.dirname || '', stem + (this.extname || ''))
  }

  // Normal prototypal methods.
  /**
   * Create a fatal message for `reason` associated with the file.
   *
   * The `fatal` field of the message is set to `true` (error; file not usable)
   * and the `file` field is set to the current file path.
   * The message is added to the `messages` field on `file`.
   *
   * > 🪦 **Note**: also has obsolete signatures.
   *
   * @overload
   * @param {string} reason
   * @param {MessageOptions | null | undefined} [options]
   * @returns {never}
   *
   * @overload
   * @param {string} reason
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @overload
   * @param {string} reason
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @overload
   * @param {string} reason
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {string | null | undefined} [origin]
   * @returns {never}
   *
   * @param {Error | VFileMessage | string} causeOrReason
   *   Reason for message, should use markdown.
   * @param {Node | NodeLike | MessageOptions | Point | Position | string | null | undefined} [optionsOrParentOrPlace]
   *   Configuration (optional).
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (example:
   *   `'my-package:my-rule'` or `'my-rule'`).
   * @returns {never}
   *   Never.
   * @throws {VFileMessage}
   *   Message.
   */
  fail(causeOrReason, optionsOrParentOrPlace, origin) {
    // @ts-expect-error: the overloads are fine.
    const message = this.message(causeOrReason, optionsOrParentOrPlace, origin)

    message.fatal = true

    throw message
  }

  /**
   * Create an info message for `reason` associated with the file.
   *
   * The `fatal` field of the message is set to `undefined` (info; change
   * likely not needed) and the `file` field is set to the current file path.
   * The message is added to the `messages` field on `file`.
   *
   * > 🪦 **Note**: also has obsolete signatures.
   *
   * @overload
   * @param {string} reason
   * @param {MessageOptions | null | undefined} [options]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @param {Error | VFileMessage | string} causeOrReason
   *   Reason for message, should use markdown.
   * @param {Node | NodeLike | MessageOptions | Point | Position | string | null | undefined} [optionsOrParentOrPlace]
   *   Configuration (optional).
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (example:
   *   `'my-package:my-rule'` or `'my-rule'`).
   * @returns {VFileMessage}
   *   Message.
   */
  info(causeOrReason, optionsOrParentOrPlace, origin) {
    // @ts-expect-error: the overloads are fine.
    const message = this.message(causeOrReason, optionsOrParentOrPlace, origin)

    message.fatal = undefined

    return message
  }

  /**
   * Create a message for `reason` associated with the file.
   *
   * The `fatal` field of the message is set to `false` (warning; change may be
   * needed) and the `file` field is set to the current file path.
   * The message is added to the `messages` field on `file`.
   *
   * > 🪦 **Note**: also has obsolete signatures.
   *
   * @overload
   * @param {string} reason
   * @param {MessageOptions | null | undefined} [options]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {string} reason
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Node | NodeLike | null | undefined} parent
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {Point | Position | null | undefined} place
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @overload
   * @param {Error | VFileMessage} cause
   * @param {string | null | undefined} [origin]
   * @returns {VFileMessage}
   *
   * @param {Error | VFileMessage | string} causeOrReason
   *   Reason for message, should use markdown.
   * @param {Node | NodeLike | MessageOptions | Point | Position | string | null | undefined} [optionsOrParentOrPlace]
   *   Configuration (optional).
   * @param {string | null | undefined} [origin]
   *   Place in code where the message originates (example:
   *   `'my-package:my-rule'` or `'my-rule'`).
   * @returns {VFileMessage}
   *   Message.
   */
  message(causeOrReason, optionsOrParentOrPlace, origin) {
    const message = new VFileMessage(
      // @ts-expect-error: the overloads are fine.
      causeOrReason,
      optionsOrParentOrPlace,
      origin
    )

    if (this.path) {
      message.name = this.path + ':' + message.name
      message.file = this.path
    }

    message.fatal = false

    this.messages.push(message)

    return message
  }

  /**
   * Serialize the file.
   *
   * > **Note**: which encodings are supported depends on the engine.
   * > For info on Node.js, see:
   * > <https://nodejs.org/api/util.html#whatwg-supported-encodings>.
   *
   * @param {string | null | undefined} [encoding='utf8']
   *   Character encoding to understand `value` as when it’s a `Uint8Array`
   *   (default: `'utf-8'`).
   * @returns {string}
   *   Serialized file.
   */
  toString(encoding) {
    if (this.value === undefined) {
      return ''
    }

    if (typeof this.value === 'string') {
      return this.value
    }

    const decoder = new TextDecoder(encoding || undefined)
    return decoder.decode(this.value)
  }
}

/**
 * Assert that `part` is not a path (as in, does not contain `path.sep`).
 *
 * @param {string | null | undefined} part
 *   File path part.
 * @param {string} name
 *   Part name.
 * @returns {undefined}
 *   Nothing.
 */
function assertPart(part, name) {
  if (part && part.includes(external_node_path_namespaceObject.sep)) {
    throw new Error(
      '`' + name + '` cannot be a path: did not expect `' + external_node_path_namespaceObject.sep + '`'
    )
  }
}

/**
 * Assert that `part` is not empty.
 *
 * @param {string | undefined} part
 *   Thing.
 * @param {string} name
 *   Part name.
 * @returns {asserts part is string}
 *   Nothing.
 */
function assertNonEmpty(part, name) {
  if (!part) {
    throw new Error('`' + name + '` cannot be empty')
  }
}

/**
 * Assert `path` exists.
 *
 * @param {string | undefined} path
 *   Path.
 * @param {string} name
 *   Dependency name.
 * @returns {asserts path is string}
 *   Nothing.
 */
function assertPath(path, name) {
  if (!path) {
    throw new Error('Setting `' + name + '` requires `path` to be set too')
  }
}

/**
 * Assert `value` is an `Uint8Array`.
 *
 * @param {unknown} value
 *   thing.
 * @returns {value is Uint8Array}
 *   Whether `value` is an `Uint8Array`.
 */
function isUint8Array(value) {
  return Boolean(
    value &&
      typeof value === 'object' &&
      'byteLength' in value &&
      'byteOffset' in value
  )
}

;// CONCATENATED MODULE: ./node_modules/unified/lib/callable-instance.js
const CallableInstance =
  /**
   * @type {new <Parameters extends Array<unknown>, Result>(property: string | symbol) => (...parameters: Parameters) => Result}
   */
  (
    /** @type {unknown} */
    (
      /**
       * @this {Function}
       * @param {string | symbol} property
       * @returns {(...parameters: Array<unknown>) => unknown}
       */
      function (property) {
        const self = this
        const constr = self.constructor
        const proto = /** @type {Record<string | symbol, Function>} */ (
          // Prototypes do exist.
          // type-coverage:ignore-next-line
          constr.prototype
        )
        const value = proto[property]
        /** @type {(...parameters: Array<unknown>) => unknown} */
        const apply = function () {
          return value.apply(apply, arguments)
        }

        Object.setPrototypeOf(apply, proto)

        // Not needed for us in `unified`: we only call this on the `copy`
        // function,
        // and we don't need to add its fields (`length`, `name`)
        // over.
        // See also: GH-246.
        // const names = Object.getOwnPropertyNames(value)
        //
        // for (const p of names) {
        //   const descriptor = Object.getOwnPropertyDescriptor(value, p)
        //   if (descriptor) Object.defineProperty(apply, p, descriptor)
        // }

        return apply
      }
    )
  )

;// CONCATENATED MODULE: ./node_modules/unified/lib/index.js
/**
 * @typedef {import('trough').Pipeline} Pipeline
 *
 * @typedef {import('unist').Node} Node
 *
 * @typedef {import('vfile').Compatible} Compatible
 * @typedef {import('vfile').Value} Value
 *
 * @typedef {import('../index.js').CompileResultMap} CompileResultMap
 * @typedef {import('../index.js').Data} Data
 * @typedef {import('../index.js').Settings} Settings
 */

/**
 * @typedef {CompileResultMap[keyof CompileResultMap]} CompileResults
 *   Acceptable results from compilers.
 *
 *   To register custom results, add them to
 *   {@linkcode CompileResultMap}.
 */

/**
 * @template {Node} [Tree=Node]
 *   The node that the compiler receives (default: `Node`).
 * @template {CompileResults} [Result=CompileResults]
 *   The thing that the compiler yields (default: `CompileResults`).
 * @callback Compiler
 *   A **compiler** handles the compiling of a syntax tree to something else
 *   (in most cases, text) (TypeScript type).
 *
 *   It is used in the stringify phase and called with a {@linkcode Node}
 *   and {@linkcode VFile} representation of the document to compile.
 *   It should return the textual representation of the given tree (typically
 *   `string`).
 *
 *   > **Note**: unified typically compiles by serializing: most compilers
 *   > return `string` (or `Uint8Array`).
 *   > Some compilers, such as the one configured with
 *   > [`rehype-react`][rehype-react], return other values (in this case, a
 *   > React tree).
 *   > If you’re using a compiler that doesn’t serialize, expect different
 *   > result values.
 *   >
 *   > To register custom results in TypeScript, add them to
 *   > {@linkcode CompileResultMap}.
 *
 *   [rehype-react]: https://github.com/rehypejs/rehype-react
 * @param {Tree} tree
 *   Tree to compile.
 * @param {VFile} file
 *   File associated with `tree`.
 * @returns {Result}
 *   New content: compiled text (`string` or `Uint8Array`, for `file.value`) or
 *   something else (for `file.result`).
 */

/**
 * @template {Node} [Tree=Node]
 *   The node that the parser yields (default: `Node`)
 * @callback Parser
 *   A **parser** handles the parsing of text to a syntax tree.
 *
 *   It is used in the parse phase and is called with a `string` and
 *   {@linkcode VFile} of the document to parse.
 *   It must return the syntax tree representation of the given file
 *   ({@linkcode Node}).
 * @param {string} document
 *   Document to parse.
 * @param {VFile} file
 *   File associated with `document`.
 * @returns {Tree}
 *   Node representing the given file.
 */

/**
 * @typedef {(
 *   Plugin<Array<any>, any, any> |
 *   PluginTuple<Array<any>, any, any> |
 *   Preset
 * )} Pluggable
 *   Union of the different ways to add plugins and settings.
 */

/**
 * @typedef {Array<Pluggable>} PluggableList
 *   List of plugins and presets.
 */

// Note: we can’t use `callback` yet as it messes up `this`:
//  <https://github.com/microsoft/TypeScript/issues/55197>.
/**
 * @template {Array<unknown>} [PluginParameters=[]]
 *   Arguments passed to the plugin (default: `[]`, the empty tuple).
 * @template {Node | string | undefined} [Input=Node]
 *   Value that is expected as input (default: `Node`).
 *
 *   *   If the plugin returns a {@linkcode Transformer}, this
 *       should be the node it expects.
 *   *   If the plugin sets a {@linkcode Parser}, this should be
 *       `string`.
 *   *   If the plugin sets a {@linkcode Compiler}, this should be the
 *       node it expects.
 * @template [Output=Input]
 *   Value that is yielded as output (default: `Input`).
 *
 *   *   If the plugin returns a {@linkcode Transformer}, this
 *       should be the node that that yields.
 *   *   If the plugin sets a {@linkcode Parser}, this should be the
 *       node that it yields.
 *   *   If the plugin sets a {@linkcode Compiler}, this should be
 *       result it yields.
 * @typedef {(
 *   (this: Processor, ...parameters: PluginParameters) =>
 *     Input extends string ? // Parser.
 *        Output extends Node | undefined ? undefined | void : never :
 *     Output extends CompileResults ? // Compiler.
 *        Input extends Node | undefined ? undefined | void : never :
 *     Transformer<
 *       Input extends Node ? Input : Node,
 *       Output extends Node ? Output : Node
 *     > | undefined | void
 * )} Plugin
 *   Single plugin.
 *
 *   Plugins configure the processors they are applied on in the following
 *   ways:
 *
 *   *   they change the processor, such as the parser, the compiler, or by
 *       configuring data
 *   *   they specify how to handle trees and files
 *
 *   In practice, they are functions that can receive options and configure the
 *   processor (`this`).
 *
 *   > **Note**: plugins are called when the processor is *frozen*, not when
 *   > they are applied.
 */

/**
 * Tuple of a plugin and its configuration.
 *
 * The first item is a plugin, the rest are its parameters.
 *
 * @template {Array<unknown>} [TupleParameters=[]]
 *   Arguments passed to the plugin (default: `[]`, the empty tuple).
 * @template {Node | string | undefined} [Input=undefined]
 *   Value that is expected as input (optional).
 *
 *   *   If the plugin returns a {@linkcode Transformer}, this
 *       should be the node it expects.
 *   *   If the plugin sets a {@linkcode Parser}, this should be
 *       `string`.
 *   *   If the plugin sets a {@linkcode Compiler}, this should be the
 *       node it expects.
 * @template [Output=undefined] (optional).
 *   Value that is yielded as output.
 *
 *   *   If the plugin returns a {@linkcode Transformer}, this
 *       should be the node that that yields.
 *   *   If the plugin sets a {@linkcode Parser}, this should be the
 *       node that it yields.
 *   *   If the plugin sets a {@linkcode Compiler}, this should be
 *       result it yields.
 * @typedef {(
 *   [
 *     plugin: Plugin<TupleParameters, Input, Output>,
 *     ...parameters: TupleParameters
 *   ]
 * )} PluginTuple
 */

/**
 * @typedef Preset
 *   Sharable configuration.
 *
 *   They can contain plugins and settings.
 * @property {PluggableList | undefined} [plugins]
 *   List of plugins and presets (optional).
 * @property {Settings | undefined} [settings]
 *   Shared settings for parsers and compilers (optional).
 */

/**
 * @template {VFile} [File=VFile]
 *   The file that the callback receives (default: `VFile`).
 * @callback ProcessCallback
 *   Callback called when the process is done.
 *
 *   Called with either an error or a result.
 * @param {Error | undefined} [error]
 *   Fatal error (optional).
 * @param {File | undefined} [file]
 *   Processed file (optional).
 * @returns {undefined}
 *   Nothing.
 */

/**
 * @template {Node} [Tree=Node]
 *   The tree that the callback receives (default: `Node`).
 * @callback RunCallback
 *   Callback called when transformers are done.
 *
 *   Called with either an error or results.
 * @param {Error | undefined} [error]
 *   Fatal error (optional).
 * @param {Tree | undefined} [tree]
 *   Transformed tree (optional).
 * @param {VFile | undefined} [file]
 *   File (optional).
 * @returns {undefined}
 *   Nothing.
 */

/**
 * @template {Node} [Output=Node]
 *   Node type that the transformer yields (default: `Node`).
 * @callback TransformCallback
 *   Callback passed to transforms.
 *
 *   If the signature of a `transformer` accepts a third argument, the
 *   transformer may perform asynchronous operations, and must call it.
 * @param {Error | undefined} [error]
 *   Fatal error to stop the process (optional).
 * @param {Output | undefined} [tree]
 *   New, changed, tree (optional).
 * @param {VFile | undefined} [file]
 *   New, changed, file (optional).
 * @returns {undefined}
 *   Nothing.
 */

/**
 * @template {Node} [Input=Node]
 *   Node type that the transformer expects (default: `Node`).
 * @template {Node} [Output=Input]
 *   Node type that the transformer yields (default: `Input`).
 * @callback Transformer
 *   Transformers handle syntax trees and files.
 *
 *   They are functions that are called each time a syntax tree and file are
 *   passed through the run phase.
 *   When an error occurs in them (either because it’s thrown, returned,
 *   rejected, or passed to `next`), the process stops.
 *
 *   The run phase is handled by [`trough`][trough], see its documentation for
 *   the exact semantics of these functions.
 *
 *   > **Note**: you should likely ignore `next`: don’t accept it.
 *   > it supports callback-style async work.
 *   > But promises are likely easier to reason about.
 *
 *   [trough]: https://github.com/wooorm/trough#function-fninput-next
 * @param {Input} tree
 *   Tree to handle.
 * @param {VFile} file
 *   File to handle.
 * @param {TransformCallback<Output>} next
 *   Callback.
 * @returns {(
 *   Promise<Output | undefined | void> |
 *   Promise<never> | // For some reason this is needed separately.
 *   Output |
 *   Error |
 *   undefined |
 *   void
 * )}
 *   If you accept `next`, nothing.
 *   Otherwise:
 *
 *   *   `Error` — fatal error to stop the process
 *   *   `Promise<undefined>` or `undefined` — the next transformer keeps using
 *       same tree
 *   *   `Promise<Node>` or `Node` — new, changed, tree
 */

/**
 * @template {Node | undefined} ParseTree
 *   Output of `parse`.
 * @template {Node | undefined} HeadTree
 *   Input for `run`.
 * @template {Node | undefined} TailTree
 *   Output for `run`.
 * @template {Node | undefined} CompileTree
 *   Input of `stringify`.
 * @template {CompileResults | undefined} CompileResult
 *   Output of `stringify`.
 * @template {Node | string | undefined} Input
 *   Input of plugin.
 * @template Output
 *   Output of plugin (optional).
 * @typedef {(
 *   Input extends string
 *     ? Output extends Node | undefined
 *       ? // Parser.
 *         Processor<
 *           Output extends undefined ? ParseTree : Output,
 *           HeadTree,
 *           TailTree,
 *           CompileTree,
 *           CompileResult
 *         >
 *       : // Unknown.
 *         Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>
 *     : Output extends CompileResults
 *     ? Input extends Node | undefined
 *       ? // Compiler.
 *         Processor<
 *           ParseTree,
 *           HeadTree,
 *           TailTree,
 *           Input extends undefined ? CompileTree : Input,
 *           Output extends undefined ? CompileResult : Output
 *         >
 *       : // Unknown.
 *         Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>
 *     : Input extends Node | undefined
 *     ? Output extends Node | undefined
 *       ? // Transform.
 *         Processor<
 *           ParseTree,
 *           HeadTree extends undefined ? Input : HeadTree,
 *           Output extends undefined ? TailTree : Output,
 *           CompileTree,
 *           CompileResult
 *         >
 *       : // Unknown.
 *         Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>
 *     : // Unknown.
 *       Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>
 * )} UsePlugin
 *   Create a processor based on the input/output of a {@link Plugin plugin}.
 */

/**
 * @template {CompileResults | undefined} Result
 *   Node type that the transformer yields.
 * @typedef {(
 *   Result extends Value | undefined ?
 *     VFile :
 *     VFile & {result: Result}
 *   )} VFileWithOutput
 *   Type to generate a {@linkcode VFile} corresponding to a compiler result.
 *
 *   If a result that is not acceptable on a `VFile` is used, that will
 *   be stored on the `result` field of {@linkcode VFile}.
 */









// To do: next major: drop `Compiler`, `Parser`: prefer lowercase.

// To do: we could start yielding `never` in TS when a parser is missing and
// `parse` is called.
// Currently, we allow directly setting `processor.parser`, which is untyped.

const unified_lib_own = {}.hasOwnProperty

/**
 * @template {Node | undefined} [ParseTree=undefined]
 *   Output of `parse` (optional).
 * @template {Node | undefined} [HeadTree=undefined]
 *   Input for `run` (optional).
 * @template {Node | undefined} [TailTree=undefined]
 *   Output for `run` (optional).
 * @template {Node | undefined} [CompileTree=undefined]
 *   Input of `stringify` (optional).
 * @template {CompileResults | undefined} [CompileResult=undefined]
 *   Output of `stringify` (optional).
 * @extends {CallableInstance<[], Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>>}
 */
class Processor extends CallableInstance {
  /**
   * Create a processor.
   */
  constructor() {
    // If `Processor()` is called (w/o new), `copy` is called instead.
    super('copy')

    /**
     * Compiler to use (deprecated).
     *
     * @deprecated
     *   Use `compiler` instead.
     * @type {(
     *   Compiler<
     *     CompileTree extends undefined ? Node : CompileTree,
     *     CompileResult extends undefined ? CompileResults : CompileResult
     *   > |
     *   undefined
     * )}
     */
    this.Compiler = undefined

    /**
     * Parser to use (deprecated).
     *
     * @deprecated
     *   Use `parser` instead.
     * @type {(
     *   Parser<ParseTree extends undefined ? Node : ParseTree> |
     *   undefined
     * )}
     */
    this.Parser = undefined

    // Note: the following fields are considered private.
    // However, they are needed for tests, and TSC generates an untyped
    // `private freezeIndex` field for, which trips `type-coverage` up.
    // Instead, we use `@deprecated` to visualize that they shouldn’t be used.
    /**
     * Internal list of configured plugins.
     *
     * @deprecated
     *   This is a private internal property and should not be used.
     * @type {Array<PluginTuple<Array<unknown>>>}
     */
    this.attachers = []

    /**
     * Compiler to use.
     *
     * @type {(
     *   Compiler<
     *     CompileTree extends undefined ? Node : CompileTree,
     *     CompileResult extends undefined ? CompileResults : CompileResult
     *   > |
     *   undefined
     * )}
     */
    this.compiler = undefined

    /**
     * Internal state to track where we are while freezing.
     *
     * @deprecated
     *   This is a private internal property and should not be used.
     * @type {number}
     */
    this.freezeIndex = -1

    /**
     * Internal state to track whether we’re frozen.
     *
     * @deprecated
     *   This is a private internal property and should not be used.
     * @type {boolean | undefined}
     */
    this.frozen = undefined

    /**
     * Internal state.
     *
     * @deprecated
     *   This is a private internal property and should not be used.
     * @type {Data}
     */
    this.namespace = {}

    /**
     * Parser to use.
     *
     * @type {(
     *   Parser<ParseTree extends undefined ? Node : ParseTree> |
     *   undefined
     * )}
     */
    this.parser = undefined

    /**
     * Internal list of configured transformers.
     *
     * @deprecated
     *   This is a private internal property and should not be used.
     * @type {Pipeline}
     */
    this.transformers = trough()
  }

  /**
   * Copy a processor.
   *
   * @deprecated
   *   This is a private internal method and should not be used.
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *   New *unfrozen* processor ({@linkcode Processor}) that is
   *   configured to work the same as its ancestor.
   *   When the descendant processor is configured in the future it does not
   *   affect the ancestral processor.
   */
  copy() {
    // Cast as the type parameters will be the same after attaching.
    const destination =
      /** @type {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>} */ (
        new Processor()
      )
    let index = -1

    while (++index < this.attachers.length) {
      const attacher = this.attachers[index]
      destination.use(...attacher)
    }

    destination.data(extend(true, {}, this.namespace))

    return destination
  }

  /**
   * Configure the processor with info available to all plugins.
   * Information is stored in an object.
   *
   * Typically, options can be given to a specific plugin, but sometimes it
   * makes sense to have information shared with several plugins.
   * For example, a list of HTML elements that are self-closing, which is
   * needed during all phases.
   *
   * > **Note**: setting information cannot occur on *frozen* processors.
   * > Call the processor first to create a new unfrozen processor.
   *
   * > **Note**: to register custom data in TypeScript, augment the
   * > {@linkcode Data} interface.
   *
   * @example
   *   This example show how to get and set info:
   *
   *   ```js
   *   import {unified} from 'unified'
   *
   *   const processor = unified().data('alpha', 'bravo')
   *
   *   processor.data('alpha') // => 'bravo'
   *
   *   processor.data() // => {alpha: 'bravo'}
   *
   *   processor.data({charlie: 'delta'})
   *
   *   processor.data() // => {charlie: 'delta'}
   *   ```
   *
   * @template {keyof Data} Key
   *
   * @overload
   * @returns {Data}
   *
   * @overload
   * @param {Data} dataset
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *
   * @overload
   * @param {Key} key
   * @returns {Data[Key]}
   *
   * @overload
   * @param {Key} key
   * @param {Data[Key]} value
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *
   * @param {Data | Key} [key]
   *   Key to get or set, or entire dataset to set, or nothing to get the
   *   entire dataset (optional).
   * @param {Data[Key]} [value]
   *   Value to set (optional).
   * @returns {unknown}
   *   The current processor when setting, the value at `key` when getting, or
   *   the entire dataset when getting without key.
   */
  data(key, value) {
    if (typeof key === 'string') {
      // Set `key`.
      if (arguments.length === 2) {
        assertUnfrozen('data', this.frozen)
        this.namespace[key] = value
        return this
      }

      // Get `key`.
      return (unified_lib_own.call(this.namespace, key) && this.namespace[key]) || undefined
    }

    // Set space.
    if (key) {
      assertUnfrozen('data', this.frozen)
      this.namespace = key
      return this
    }

    // Get space.
    return this.namespace
  }

  /**
   * Freeze a processor.
   *
   * Frozen processors are meant to be extended and not to be configured
   * directly.
   *
   * When a processor is frozen it cannot be unfrozen.
   * New processors working the same way can be created by calling the
   * processor.
   *
   * It’s possible to freeze processors explicitly by calling `.freeze()`.
   * Processors freeze automatically when `.parse()`, `.run()`, `.runSync()`,
   * `.stringify()`, `.process()`, or `.processSync()` are called.
   *
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *   The current processor.
   */
  freeze() {
    if (this.frozen) {
      return this
    }

    // Cast so that we can type plugins easier.
    // Plugins are supposed to be usable on different processors, not just on
    // this exact processor.
    const self = /** @type {Processor} */ (/** @type {unknown} */ (this))

    while (++this.freezeIndex < this.attachers.length) {
      const [attacher, ...options] = this.attachers[this.freezeIndex]

      if (options[0] === false) {
        continue
      }

      if (options[0] === true) {
        options[0] = undefined
      }

      const transformer = attacher.call(self, ...options)

      if (typeof transformer === 'function') {
        this.transformers.use(transformer)
      }
    }

    this.frozen = true
    this.freezeIndex = Number.POSITIVE_INFINITY

    return this
  }

  /**
   * Parse text to a syntax tree.
   *
   * > **Note**: `parse` freezes the processor if not already *frozen*.
   *
   * > **Note**: `parse` performs the parse phase, not the run phase or other
   * > phases.
   *
   * @param {Compatible | undefined} [file]
   *   file to parse (optional); typically `string` or `VFile`; any value
   *   accepted as `x` in `new VFile(x)`.
   * @returns {ParseTree extends undefined ? Node : ParseTree}
   *   Syntax tree representing `file`.
   */
  parse(file) {
    this.freeze()
    const realFile = vfile(file)
    const parser = this.parser || this.Parser
    assertParser('parse', parser)
    return parser(String(realFile), realFile)
  }

  /**
   * Process the given file as configured on the processor.
   *
   * > **Note**: `process` freezes the processor if not already *frozen*.
   *
   * > **Note**: `process` performs the parse, run, and stringify phases.
   *
   * @overload
   * @param {Compatible | undefined} file
   * @param {ProcessCallback<VFileWithOutput<CompileResult>>} done
   * @returns {undefined}
   *
   * @overload
   * @param {Compatible | undefined} [file]
   * @returns {Promise<VFileWithOutput<CompileResult>>}
   *
   * @param {Compatible | undefined} [file]
   *   File (optional); typically `string` or `VFile`]; any value accepted as
   *   `x` in `new VFile(x)`.
   * @param {ProcessCallback<VFileWithOutput<CompileResult>> | undefined} [done]
   *   Callback (optional).
   * @returns {Promise<VFile> | undefined}
   *   Nothing if `done` is given.
   *   Otherwise a promise, rejected with a fatal error or resolved with the
   *   processed file.
   *
   *   The parsed, transformed, and compiled value is available at
   *   `file.value` (see note).
   *
   *   > **Note**: unified typically compiles by serializing: most
   *   > compilers return `string` (or `Uint8Array`).
   *   > Some compilers, such as the one configured with
   *   > [`rehype-react`][rehype-react], return other values (in this case, a
   *   > React tree).
   *   > If you’re using a compiler that doesn’t serialize, expect different
   *   > result values.
   *   >
   *   > To register custom results in TypeScript, add them to
   *   > {@linkcode CompileResultMap}.
   *
   *   [rehype-react]: https://github.com/rehypejs/rehype-react
   */
  process(file, done) {
    const self = this

    this.freeze()
    assertParser('process', this.parser || this.Parser)
    assertCompiler('process', this.compiler || this.Compiler)

    return done ? executor(undefined, done) : new Promise(executor)

    // Note: `void`s needed for TS.
    /**
     * @param {((file: VFileWithOutput<CompileResult>) => undefined | void) | undefined} resolve
     * @param {(error: Error | undefined) => undefined | void} reject
     * @returns {undefined}
     */
    function executor(resolve, reject) {
      const realFile = vfile(file)
      // Assume `ParseTree` (the result of the parser) matches `HeadTree` (the
      // input of the first transform).
      const parseTree =
        /** @type {HeadTree extends undefined ? Node : HeadTree} */ (
          /** @type {unknown} */ (self.parse(realFile))
        )

      self.run(parseTree, realFile, function (error, tree, file) {
        if (error || !tree || !file) {
          return realDone(error)
        }

        // Assume `TailTree` (the output of the last transform) matches
        // `CompileTree` (the input of the compiler).
        const compileTree =
          /** @type {CompileTree extends undefined ? Node : CompileTree} */ (
            /** @type {unknown} */ (tree)
          )

        const compileResult = self.stringify(compileTree, file)

        if (looksLikeAValue(compileResult)) {
          file.value = compileResult
        } else {
          file.result = compileResult
        }

        realDone(error, /** @type {VFileWithOutput<CompileResult>} */ (file))
      })

      /**
       * @param {Error | undefined} error
       * @param {VFileWithOutput<CompileResult> | undefined} [file]
       * @returns {undefined}
       */
      function realDone(error, file) {
        if (error || !file) {
          reject(error)
        } else if (resolve) {
          resolve(file)
        } else {
          ok(done, '`done` is defined if `resolve` is not')
          done(undefined, file)
        }
      }
    }
  }

  /**
   * Process the given file as configured on the processor.
   *
   * An error is thrown if asynchronous transforms are configured.
   *
   * > **Note**: `processSync` freezes the processor if not already *frozen*.
   *
   * > **Note**: `processSync` performs the parse, run, and stringify phases.
   *
   * @param {Compatible | undefined} [file]
   *   File (optional); typically `string` or `VFile`; any value accepted as
   *   `x` in `new VFile(x)`.
   * @returns {VFileWithOutput<CompileResult>}
   *   The processed file.
   *
   *   The parsed, transformed, and compiled value is available at
   *   `file.value` (see note).
   *
   *   > **Note**: unified typically compiles by serializing: most
   *   > compilers return `string` (or `Uint8Array`).
   *   > Some compilers, such as the one configured with
   *   > [`rehype-react`][rehype-react], return other values (in this case, a
   *   > React tree).
   *   > If you’re using a compiler that doesn’t serialize, expect different
   *   > result values.
   *   >
   *   > To register custom results in TypeScript, add them to
   *   > {@linkcode CompileResultMap}.
   *
   *   [rehype-react]: https://github.com/rehypejs/rehype-react
   */
  processSync(file) {
    /** @type {boolean} */
    let complete = false
    /** @type {VFileWithOutput<CompileResult> | undefined} */
    let result

    this.freeze()
    assertParser('processSync', this.parser || this.Parser)
    assertCompiler('processSync', this.compiler || this.Compiler)

    this.process(file, realDone)
    assertDone('processSync', 'process', complete)
    ok(result, 'we either bailed on an error or have a tree')

    return result

    /**
     * @type {ProcessCallback<VFileWithOutput<CompileResult>>}
     */
    function realDone(error, file) {
      complete = true
      bail(error)
      result = file
    }
  }

  /**
   * Run *transformers* on a syntax tree.
   *
   * > **Note**: `run` freezes the processor if not already *frozen*.
   *
   * > **Note**: `run` performs the run phase, not other phases.
   *
   * @overload
   * @param {HeadTree extends undefined ? Node : HeadTree} tree
   * @param {RunCallback<TailTree extends undefined ? Node : TailTree>} done
   * @returns {undefined}
   *
   * @overload
   * @param {HeadTree extends undefined ? Node : HeadTree} tree
   * @param {Compatible | undefined} file
   * @param {RunCallback<TailTree extends undefined ? Node : TailTree>} done
   * @returns {undefined}
   *
   * @overload
   * @param {HeadTree extends undefined ? Node : HeadTree} tree
   * @param {Compatible | undefined} [file]
   * @returns {Promise<TailTree extends undefined ? Node : TailTree>}
   *
   * @param {HeadTree extends undefined ? Node : HeadTree} tree
   *   Tree to transform and inspect.
   * @param {(
   *   RunCallback<TailTree extends undefined ? Node : TailTree> |
   *   Compatible
   * )} [file]
   *   File associated with `node` (optional); any value accepted as `x` in
   *   `new VFile(x)`.
   * @param {RunCallback<TailTree extends undefined ? Node : TailTree>} [done]
   *   Callback (optional).
   * @returns {Promise<TailTree extends undefined ? Node : TailTree> | undefined}
   *   Nothing if `done` is given.
   *   Otherwise, a promise rejected with a fatal error or resolved with the
   *   transformed tree.
   */
  run(tree, file, done) {
    assertNode(tree)
    this.freeze()

    const transformers = this.transformers

    if (!done && typeof file === 'function') {
      done = file
      file = undefined
    }

    return done ? executor(undefined, done) : new Promise(executor)

    // Note: `void`s needed for TS.
    /**
     * @param {(
     *   ((tree: TailTree extends undefined ? Node : TailTree) => undefined | void) |
     *   undefined
     * )} resolve
     * @param {(error: Error) => undefined | void} reject
     * @returns {undefined}
     */
    function executor(resolve, reject) {
      ok(
        typeof file !== 'function',
        '`file` can’t be a `done` anymore, we checked'
      )
      const realFile = vfile(file)
      transformers.run(tree, realFile, realDone)

      /**
       * @param {Error | undefined} error
       * @param {Node} outputTree
       * @param {VFile} file
       * @returns {undefined}
       */
      function realDone(error, outputTree, file) {
        const resultingTree =
          /** @type {TailTree extends undefined ? Node : TailTree} */ (
            outputTree || tree
          )

        if (error) {
          reject(error)
        } else if (resolve) {
          resolve(resultingTree)
        } else {
          ok(done, '`done` is defined if `resolve` is not')
          done(undefined, resultingTree, file)
        }
      }
    }
  }

  /**
   * Run *transformers* on a syntax tree.
   *
   * An error is thrown if asynchronous transforms are configured.
   *
   * > **Note**: `runSync` freezes the processor if not already *frozen*.
   *
   * > **Note**: `runSync` performs the run phase, not other phases.
   *
   * @param {HeadTree extends undefined ? Node : HeadTree} tree
   *   Tree to transform and inspect.
   * @param {Compatible | undefined} [file]
   *   File associated with `node` (optional); any value accepted as `x` in
   *   `new VFile(x)`.
   * @returns {TailTree extends undefined ? Node : TailTree}
   *   Transformed tree.
   */
  runSync(tree, file) {
    /** @type {boolean} */
    let complete = false
    /** @type {(TailTree extends undefined ? Node : TailTree) | undefined} */
    let result

    this.run(tree, file, realDone)

    assertDone('runSync', 'run', complete)
    ok(result, 'we either bailed on an error or have a tree')
    return result

    /**
     * @type {RunCallback<TailTree extends undefined ? Node : TailTree>}
     */
    function realDone(error, tree) {
      bail(error)
      result = tree
      complete = true
    }
  }

  /**
   * Compile a syntax tree.
   *
   * > **Note**: `stringify` freezes the processor if not already *frozen*.
   *
   * > **Note**: `stringify` performs the stringify phase, not the run phase
   * > or other phases.
   *
   * @param {CompileTree extends undefined ? Node : CompileTree} tree
   *   Tree to compile.
   * @param {Compatible | undefined} [file]
   *   File associated with `node` (optional); any value accepted as `x` in
   *   `new VFile(x)`.
   * @returns {CompileResult extends undefined ? Value : CompileResult}
   *   Textual representation of the tree (see note).
   *
   *   > **Note**: unified typically compiles by serializing: most compilers
   *   > return `string` (or `Uint8Array`).
   *   > Some compilers, such as the one configured with
   *   > [`rehype-react`][rehype-react], return other values (in this case, a
   *   > React tree).
   *   > If you’re using a compiler that doesn’t serialize, expect different
   *   > result values.
   *   >
   *   > To register custom results in TypeScript, add them to
   *   > {@linkcode CompileResultMap}.
   *
   *   [rehype-react]: https://github.com/rehypejs/rehype-react
   */
  stringify(tree, file) {
    this.freeze()
    const realFile = vfile(file)
    const compiler = this.compiler || this.Compiler
    assertCompiler('stringify', compiler)
    assertNode(tree)

    return compiler(tree, realFile)
  }

  /**
   * Configure the processor to use a plugin, a list of usable values, or a
   * preset.
   *
   * If the processor is already using a plugin, the previous plugin
   * configuration is changed based on the options that are passed in.
   * In other words, the plugin is not added a second time.
   *
   * > **Note**: `use` cannot be called on *frozen* processors.
   * > Call the processor first to create a new unfrozen processor.
   *
   * @example
   *   There are many ways to pass plugins to `.use()`.
   *   This example gives an overview:
   *
   *   ```js
   *   import {unified} from 'unified'
   *
   *   unified()
   *     // Plugin with options:
   *     .use(pluginA, {x: true, y: true})
   *     // Passing the same plugin again merges configuration (to `{x: true, y: false, z: true}`):
   *     .use(pluginA, {y: false, z: true})
   *     // Plugins:
   *     .use([pluginB, pluginC])
   *     // Two plugins, the second with options:
   *     .use([pluginD, [pluginE, {}]])
   *     // Preset with plugins and settings:
   *     .use({plugins: [pluginF, [pluginG, {}]], settings: {position: false}})
   *     // Settings only:
   *     .use({settings: {position: false}})
   *   ```
   *
   * @template {Array<unknown>} [Parameters=[]]
   * @template {Node | string | undefined} [Input=undefined]
   * @template [Output=Input]
   *
   * @overload
   * @param {Preset | null | undefined} [preset]
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *
   * @overload
   * @param {PluggableList} list
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *
   * @overload
   * @param {Plugin<Parameters, Input, Output>} plugin
   * @param {...(Parameters | [boolean])} parameters
   * @returns {UsePlugin<ParseTree, HeadTree, TailTree, CompileTree, CompileResult, Input, Output>}
   *
   * @param {PluggableList | Plugin | Preset | null | undefined} value
   *   Usable value.
   * @param {...unknown} parameters
   *   Parameters, when a plugin is given as a usable value.
   * @returns {Processor<ParseTree, HeadTree, TailTree, CompileTree, CompileResult>}
   *   Current processor.
   */
  use(value, ...parameters) {
    const attachers = this.attachers
    const namespace = this.namespace

    assertUnfrozen('use', this.frozen)

    if (value === null || value === undefined) {
      // Empty.
    } else if (typeof value === 'function') {
      addPlugin(value, parameters)
    } else if (typeof value === 'object') {
      if (Array.isArray(value)) {
        addList(value)
      } else {
        addPreset(value)
      }
    } else {
      throw new TypeError('Expected usable value, not `' + value + '`')
    }

    return this

    /**
     * @param {Pluggable} value
     * @returns {undefined}
     */
    function add(value) {
      if (typeof value === 'function') {
        addPlugin(value, [])
      } else if (typeof value === 'object') {
        if (Array.isArray(value)) {
          const [plugin, ...parameters] =
            /** @type {PluginTuple<Array<unknown>>} */ (value)
          addPlugin(plugin, parameters)
        } else {
          addPreset(value)
        }
      } else {
        throw new TypeError('Expected usable value, not `' + value + '`')
      }
    }

    /**
     * @param {Preset} result
     * @returns {undefined}
     */
    function addPreset(result) {
      if (!('plugins' in result) && !('settings' in result)) {
        throw new Error(
          'Expected usable value but received an empty preset, which is probably a mistake: presets typically come with `plugins` and sometimes with `settings`, but this has neither'
        )
      }

      addList(result.plugins)

      if (result.settings) {
        namespace.settings = extend(true, namespace.settings, result.settings)
      }
    }

    /**
     * @param {PluggableList | null | undefined} plugins
     * @returns {undefined}
     */
    function addList(plugins) {
      let index = -1

      if (plugins === null || plugins === undefined) {
        // Empty.
      } else if (Array.isArray(plugins)) {
        while (++index < plugins.length) {
          const thing = plugins[index]
          add(thing)
        }
      } else {
        throw new TypeError('Expected a list of plugins, not `' + plugins + '`')
      }
    }

    /**
     * @param {Plugin} plugin
     * @param {Array<unknown>} parameters
     * @returns {undefined}
     */
    function addPlugin(plugin, parameters) {
      let index = -1
      let entryIndex = -1

      while (++index < attachers.length) {
        if (attachers[index][0] === plugin) {
          entryIndex = index
          break
        }
      }

      if (entryIndex === -1) {
        attachers.push([plugin, ...parameters])
      }
      // Only set if there was at least a `primary` value, otherwise we’d change
      // `arguments.length`.
      else if (parameters.length > 0) {
        let [primary, ...rest] = parameters
        const currentPrimary = attachers[entryIndex][1]
        if (isPlainObject(currentPrimary) && isPlainObject(primary)) {
          primary = extend(true, currentPrimary, primary)
        }

        attachers[entryIndex] = [plugin, primary, ...rest]
      }
    }
  }
}

// Note: this returns a *callable* instance.
// That’s why it’s documented as a function.
/**
 * Create a new processor.
 *
 * @example
 *   This example shows how a new processor can be created (from `remark`) and linked
 *   to **stdin**(4) and **stdout**(4).
 *
 *   ```js
 *   import process from 'node:process'
 *   import concatStream from 'concat-stream'
 *   import {remark} from 'remark'
 *
 *   process.stdin.pipe(
 *     concatStream(function (buf) {
 *       process.stdout.write(String(remark().processSync(buf)))
 *     })
 *   )
 *   ```
 *
 * @returns
 *   New *unfrozen* processor (`processor`).
 *
 *   This processor is configured to work the same as its ancestor.
 *   When the descendant processor is configured in the future it does not
 *   affect the ancestral processor.
 */
const unified = new Processor().freeze()

/**
 * Assert a parser is available.
 *
 * @param {string} name
 * @param {unknown} value
 * @returns {asserts value is Parser}
 */
function assertParser(name, value) {
  if (typeof value !== 'function') {
    throw new TypeError('Cannot `' + name + '` without `parser`')
  }
}

/**
 * Assert a compiler is available.
 *
 * @param {string} name
 * @param {unknown} value
 * @returns {asserts value is Compiler}
 */
function assertCompiler(name, value) {
  if (typeof value !== 'function') {
    throw new TypeError('Cannot `' + name + '` without `compiler`')
  }
}

/**
 * Assert the processor is not frozen.
 *
 * @param {string} name
 * @param {unknown} frozen
 * @returns {asserts frozen is false}
 */
function assertUnfrozen(name, frozen) {
  if (frozen) {
    throw new Error(
      'Cannot call `' +
        name +
        '` on a frozen processor.\nCreate a new processor first, by calling it: use `processor()` instead of `processor`.'
    )
  }
}

/**
 * Assert `node` is a unist node.
 *
 * @param {unknown} node
 * @returns {asserts node is Node}
 */
function assertNode(node) {
  // `isPlainObj` unfortunately uses `any` instead of `unknown`.
  // type-coverage:ignore-next-line
  if (!isPlainObject(node) || typeof node.type !== 'string') {
    throw new TypeError('Expected node, got `' + node + '`')
    // Fine.
  }
}

/**
 * Assert that `complete` is `true`.
 *
 * @param {string} name
 * @param {string} asyncName
 * @param {unknown} complete
 * @returns {asserts complete is true}
 */
function assertDone(name, asyncName, complete) {
  if (!complete) {
    throw new Error(
      '`' + name + '` finished async. Use `' + asyncName + '` instead'
    )
  }
}

/**
 * @param {Compatible | undefined} [value]
 * @returns {VFile}
 */
function vfile(value) {
  return looksLikeAVFile(value) ? value : new VFile(value)
}

/**
 * @param {Compatible | undefined} [value]
 * @returns {value is VFile}
 */
function looksLikeAVFile(value) {
  return Boolean(
    value &&
      typeof value === 'object' &&
      'message' in value &&
      'messages' in value
  )
}

/**
 * @param {unknown} [value]
 * @returns {value is Value}
 */
function looksLikeAValue(value) {
  return typeof value === 'string' || lib_isUint8Array(value)
}

/**
 * Assert `value` is an `Uint8Array`.
 *
 * @param {unknown} value
 *   thing.
 * @returns {value is Uint8Array}
 *   Whether `value` is an `Uint8Array`.
 */
function lib_isUint8Array(value) {
  return Boolean(
    value &&
      typeof value === 'object' &&
      'byteLength' in value &&
      'byteOffset' in value
  )
}

;// CONCATENATED MODULE: ./build/language/markdown/skeleton.js
// remark's cost is per character, and only the first few characters of a line decide what block it is in.
// The skeleton of a file has the same blocks as the file, with the rest of each line left out.

const TOO_DEEP = `Lists and quotes are nested past the limit of ${MAX_DEPTH} levels.`;
const CONTAINER_MARK = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$))/y;
const SPACE = /[ \t]*/y;
const ONLY_PUNCTUATION = /^[-=_*|:> \t]*$/;
const THEMATIC_BREAK = /^[-_* \t]*$/;
const MAY_OPEN_BLOCK = /^(?:```|~~~|<(?!![a-z]))/i;
const HEADING = /^#{1,6}(?:[ \t]|$)/;
const ENDS_HTML = /-->|\?>|\]\]>|<\/(?:pre|script|style|textarea)>/i;
/** The second line of a run may differ from the first, which opened the block. From the third on, nothing changes. */
const KEPT_OF_A_RUN = 3;
function skeletonOf(lines, checkpoint) {
    const shapes = [];
    const shapeOfLine = new Uint32Array(lines.length);
    let run = 0;
    lines.forEach((line, index) => {
        if (index % 4096 === 0)
            checkpoint();
        const shape = shortened(line, lines[index + 1] ?? '', index + 1);
        run = shape !== undefined && shape === shapes.at(-1) ? run + 1 : 0;
        if (run < KEPT_OF_A_RUN)
            shapes.push(shape ?? line);
        shapeOfLine[index] = shapes.length - 1;
    });
    return { shapes, shapeOfLine };
}
/** Where a line's text starts, after what looks like quote marks, list markers and indentation. */
function endOfMarks(line, lineNumber) {
    let end = 0;
    for (let depth = 0;; depth++) {
        CONTAINER_MARK.lastIndex = end;
        if (!CONTAINER_MARK.test(line))
            break;
        if (depth === MAX_DEPTH)
            throw new Refusal(TOO_DEEP, lineNumber, end + 1);
        end = CONTAINER_MARK.lastIndex;
    }
    SPACE.lastIndex = end;
    SPACE.test(line);
    return SPACE.lastIndex;
}
/** Undefined if every character of the line may matter. */
function shortened(line, next, lineNumber) {
    if (THEMATIC_BREAK.test(line) && /^\s*(?:(?:-\s*){3}[-\s]*|(?:\*\s*){3}[*\s]*)$/.test(line))
        return undefined;
    const start = endOfMarks(line, lineNumber);
    const text = line.slice(start);
    if (text === '')
        return /[^ \t>]/.test(line) ? undefined : line.trimEnd();
    const mayHeadTable = ONLY_PUNCTUATION.test(next) && next.includes('-');
    if (mayHeadTable || ONLY_PUNCTUATION.test(text) || MAY_OPEN_BLOCK.test(text) || ENDS_HTML.test(text))
        return undefined;
    // Of an item's number, only its width matters, and whether it is 1.
    const marks = line.slice(0, start).replace(/\d+/g, (digits) => (digits === '1' ? '1' : '2'.repeat(digits.length)));
    return marks + (HEADING.test(text) ? '# a' : 'a');
}

;// CONCATENATED MODULE: ./build/language/markdown/blocks.js






const NO_ROLE = { kind: 'none', opens: false, item: false, depth: 0 };
const WINDOW_LINES = 200;
/** A table needs two. */
const OPENING_LINES = 2;
/** Some of these take quadratic time, and `inline.ts` does their work. */
const INLINE_CONSTRUCTS = [
    ...['attention', 'autolink', 'characterEscape', 'characterReference', 'codeText', 'definition'],
    ...['hardBreakEscape', 'htmlText', 'labelEnd', 'labelStartImage', 'labelStartLink'],
];
/** The role of every line. */
function rolesOf(lines, checkpoint, windowLines = WINDOW_LINES) {
    const { shapes, shapeOfLine } = skeletonOf(lines, checkpoint);
    const parse = parser(checkpoint);
    const seen = new Map();
    const roles = [];
    // remark is quadratic in the length of a list, so it gets a window at a time. Each starts again at the last block
    // of the one before, which may have been cut short, under a few lines that reopen the list items around that block.
    let context = [];
    for (let size = windowLines; roles.length < shapes.length;) {
        checkpoint();
        const start = roles.length;
        const text = [...context, ...shapes.slice(start, start + size)].join('\n');
        const outline = seen.get(text) ?? outlineOf(parse(text), text);
        seen.set(text, outline);
        if (outline.tooDeepAt !== undefined) {
            throw new Refusal(TOO_DEEP, shapeOfLine.indexOf(start + outline.tooDeepAt - context.length) + 1);
        }
        const own = outline.roles.slice(context.length);
        const isLast = start + size >= shapes.length;
        const isOneBlock = !isLast && outline.lastBlock <= context.length;
        let settled = isLast ? shapes.length - start : outline.lastBlock - context.length;
        if (isOneBlock)
            settled = own.findLastIndex((role) => role && role.kind !== 'underline') - 1;
        if (isOneBlock && settled < OPENING_LINES) {
            size *= 4;
            continue;
        }
        for (let line = 0; line < settled; line++)
            roles.push(own[line] ?? NO_ROLE);
        // A block that fills the window is taken up again near its end, under its own opening lines.
        if (!isOneBlock)
            context = outline.context;
        else if (outline.lastBlock === context.length)
            context = [...context, ...shapes.slice(start, start + OPENING_LINES)];
        size = windowLines;
    }
    return Array.from(shapeOfLine, (shape) => roles[shape] ?? NO_ROLE);
}
function parser(checkpoint) {
    // micromark tries this at the start of every line. It matches nothing, and lets a time limit end a long parse.
    const watch = {
        tokenize: (_effects, _ok, nok) => {
            checkpoint();
            return nok;
        },
    };
    const processor = unified()
        .use(remarkParse)
        .data('micromarkExtensions', [gfmTable(), { disable: { null: INLINE_CONSTRUCTS }, document: { null: [watch] } }])
        .data('fromMarkdownExtensions', [gfmTableFromMarkdown()]);
    return (text) => processor.parse(text);
}
function outlineOf(root, text) {
    const roles = [];
    let last = { line: 0, items: [] };
    let tooDeepAt;
    const visit = (node, items, nesting) => {
        const first = firstLineOf(node);
        const end = (node.position?.end.line ?? 1) - 1;
        const assign = (kind, from, to) => {
            for (let line = from; line <= to; line++) {
                roles[line] = { kind, opens: line === from, item: roles[line]?.item ?? false, depth: items.length };
            }
        };
        if (first > last.line)
            last = { line: first, items };
        if (nesting > MAX_DEPTH) {
            tooDeepAt ??= first;
            return;
        }
        switch (node.type) {
            case 'root':
            case 'list':
            case 'blockquote':
                for (const child of node.children)
                    visit(child, items, nesting + (node.type === 'blockquote' ? 1 : 0));
                break;
            case 'listItem':
                roles[first] = { ...NO_ROLE, item: true, depth: items.length + 1 };
                for (const child of node.children)
                    visit(child, [...items, node], nesting + 1);
                break;
            case 'paragraph':
                assign('text', first, end);
                break;
            case 'heading':
                if (first === end)
                    assign('heading', first, end);
                else {
                    assign('text', first, end - 1);
                    assign('underline', end, end);
                }
                break;
            case 'table':
                for (const row of node.children)
                    assign('row', firstLineOf(row), firstLineOf(row));
                break;
            case 'html':
                assign(/^\s*<(?:pre|script|style|textarea)\b/i.test(node.value) ? 'code' : 'html', first, end);
                break;
            case 'code': {
                const offset = node.position?.start.offset ?? 0;
                const isFenced = text.startsWith('```', offset) || text.startsWith('~~~', offset);
                if (node.lang?.toLowerCase() === 'ears')
                    assign('ears', first + 1, end);
                // Inside a list, too much indentation is a slip of the hand far more often than it is code.
                else
                    assign(!isFenced && items.length > 0 ? 'text' : 'code', first, end);
                break;
            }
            default:
        }
    };
    visit(root, [], 0);
    const openers = new Map(last.items.map((item) => [firstLineOf(item), openerOf(item, text)]));
    return { roles, lastBlock: last.line, context: [...openers.values()], tooDeepAt };
}
function firstLineOf(node) {
    return (node.position?.start.line ?? 1) - 1;
}
/** The item's first line with an empty heading for its text, since no later line can continue a heading. */
function openerOf(item, text) {
    const offset = item.position?.start.offset ?? 0;
    const marker = /^[ \t]*\S+(?:[ \t]+(?=\S))?/.exec(text.slice(offset))?.[0] ?? '';
    const marks = text.slice(text.lastIndexOf('\n', offset) + 1, offset) + marker;
    return /\s$/.test(marks) ? `${marks}#` : `${marks} #`;
}

;// CONCATENATED MODULE: ./build/language/markdown/inline.js
// Takes the dress off a block's text in one pass, and remembers where it was. This departs from CommonMark where
// requirements need it to: `a <b and c> d` is a comparison, and the strings of a declaration are taken as typed.
const TAGS = 'a|b|br|center|code|dd|del|details|div|dl|dt|em|font|h[1-6]|i|img|ins|kbd|li|mark|ol|p|section|small|span|strong|sub|summary|sup|table|tbody|td|th|thead|tr|u|ul';
const DRESS = new RegExp([
    /^(?:unwanted +)?(?:event|state|input|output|include) [^\n"*`<\\]*"[^\n]*"/.source,
    /^(?:\/\/|#)[^\n]*/.source,
    /\\[!#-/:-@[\]-`{-~]|\\$|`+|\*+|(?<![a-z\d_])_+|(?<!_)_+(?![a-z\d_])|!?\[|\]|<!--/.source,
    `</?(?:${TAGS})(?: +[a-z-]{1,30}=(?:"[^"<\\n]{0,300}"|'[^'<\\n]{0,300}')| +open){0,9} */?>`,
    /&(?:[a-z]{2,6}|#\d{2,5}|#x[\da-f]{2,4});/.source,
    /[\u00A0\u2000-\u200A\u202F\u205F\u3000]|^[•◦▪]|[\u00AD\u200B\u200E\u200F\u2060\uFEFF]+/.source,
].join('|'), 'gim');
const LINK_TARGET = /\((?:[^()\s]|\([^()\s]{0,200}\)){0,2000}(?: "[^"\n]{0,200}")?\)|\[[^[\]\n]{0,100}\](?!:)/y;
const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', le: '≤', ge: '≥', ne: '≠' }));
const LONGEST_CODE_FENCE = 3;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const NONE = [];
const STEPS_PER_CHECKPOINT = 4096;
function undress(typed, options = {}) {
    const cuts = cutsOf(typed, options).sort((a, b) => a.start - b.start);
    if (cuts.length === 0)
        return { text: typed, seams: NONE, codeSpans: NONE };
    const seams = [];
    const codeSpans = [];
    let text = '';
    let from = 0;
    let codeStart = 0;
    for (const { start, end, replacement = '', code } of cuts) {
        if (seams.length % STEPS_PER_CHECKPOINT === 1)
            options.checkpoint?.();
        text += typed.slice(from, start) + replacement;
        from = end;
        const joined = seams.at(-1)?.at === text.length ? seams.pop() : undefined;
        seams.push({ at: text.length, start: joined?.start ?? (replacement ? end : start), end });
        if (code === 'opens')
            codeStart = text.length;
        if (code === 'closes')
            codeSpans.push({ start: codeStart, end: text.length });
    }
    return { text: text + typed.slice(from), seams, codeSpans };
}
function cutsOf(typed, { verbatim, checkpoint }) {
    const cuts = [];
    const open = { '*': [], _: [], '[': [] };
    // A closer that is missing once is missing from every later place too, so it is not looked for again.
    const missing = new Set();
    const find = (closer, from) => {
        const found = missing.has(closer) ? -1 : typed.indexOf(closer, from);
        if (found < 0)
            missing.add(closer);
        return found;
    };
    const cutLines = (start, end) => {
        for (const line of typed.slice(start, end).split('\n')) {
            cuts.push({ start, end: start + line.length });
            start += line.length + 1;
        }
    };
    DRESS.lastIndex = 0;
    for (let match, step = 1; (match = DRESS.exec(typed)); step++) {
        if (step % STEPS_PER_CHECKPOINT === 0)
            checkpoint?.();
        const [mark] = match;
        const [start, end] = [match.index, DRESS.lastIndex];
        const first = mark.charAt(0);
        if (mark === '<!--') {
            const close = find('-->', start + 2);
            if (close >= 0)
                cutLines(start, (DRESS.lastIndex = close + 3));
        }
        else if (first === '/')
            cuts.push({ start, end });
        else if (first === '#') {
            if (!/^#\d/.test(mark))
                cuts.push({ start, end });
        }
        else if (first > '~')
            cuts.push({ start, end, replacement: /[^\S\uFEFF]/.test(first) ? ' ' : '' });
        else if (verbatim)
            continue;
        else if (first === '\\')
            cuts.push({ start, end: start + 1 });
        else if (first === '<')
            cuts.push({ start, end, replacement: /^<\/?(?:br|li|p|td|th)\b/i.test(mark) ? ' ' : '' });
        else if (first === '&') {
            const replacement = characterOf(mark.slice(1, -1).toLowerCase());
            if (replacement)
                cuts.push({ start, end, replacement });
        }
        else if (first === '`') {
            const close = mark.length > LONGEST_CODE_FENCE ? -1 : find(mark, end);
            if (close < 0)
                continue;
            DRESS.lastIndex = close + mark.length;
            cuts.push({ start, end, code: 'opens' }, { start: close, end: DRESS.lastIndex, code: 'closes' });
        }
        else if (first === '*' || first === '_')
            pairEmphasis(typed, { start, end }, open[first], cuts);
        else if (mark.endsWith('['))
            open['['].push({ start, end });
        else if (mark === ']') {
            const opener = open['['].pop();
            LINK_TARGET.lastIndex = end;
            if (opener && LINK_TARGET.test(typed))
                cuts.push(opener, { start, end: (DRESS.lastIndex = LINK_TARGET.lastIndex) });
        }
    }
    return cuts;
}
function pairEmphasis(typed, run, openers, cuts) {
    const [before, after] = [typed[run.start - 1] ?? ' ', typed[run.end] ?? ' '];
    const isInsideWord = WORD_CHARACTER.test(before) && WORD_CHARACTER.test(after);
    if (isInsideWord && run.end - run.start === 1)
        return;
    let { start } = run;
    const mayClose = /\S/.test(before) || (/\s/.test(after) && run.end - run.start > 1);
    for (let opener; mayClose && start < run.end && (opener = openers.pop());) {
        const length = Math.min(opener.end - opener.start, run.end - start);
        cuts.push({ start: opener.end - length, end: opener.end }, { start, end: start + length });
        if (opener.end - length > opener.start)
            openers.push({ start: opener.start, end: opener.end - length });
        start += length;
    }
    if (start < run.end && /\S/.test(after))
        openers.push({ start, end: run.end });
}
function characterOf(entity) {
    if (!entity.startsWith('#'))
        return ENTITIES.get(entity);
    const character = String.fromCharCode(Number(entity.replace('#', '0')));
    return /[\s\p{C}]/u.test(character) ? ' ' : character;
}

;// CONCATENATED MODULE: ./build/language/markdown/document.js




const ONE_LINE = [0];
const TASK_BOX = /^\[[ xX]\][ \t]+/;
const QUOTE_MARKS = /^[ \t>]*/;
const OPERATOR_AND_NUMBER = /^[ \t]*(>|[+-](?= ))=? ?-?\d+(?:,\d{3})*(?:\.?$|, |\)| (?:and|or|is|[<>=!+-]=?) )/;
const ITEM_MARKER = /(?:[-+*]|\d+[.)])(?=[ \t>]*$)/;
function document_documentOf(path, lines, checkpoint) {
    const frontMatter = frontMatterOf(path, lines);
    const skipped = frontMatter ? frontMatter.place.endLine + 1 : 0;
    const body = lines.map((line, index) => (index < skipped ? '' : withOrdinarySpaces(line)));
    const file = { path, lines, body, checkpoint };
    const roles = rolesOf(body.map((line, index) => (wrapsAtOperator(body, index) ? line.replace(/[>+-]/, 'x') : line)), checkpoint);
    const passages = [];
    for (let first = 0, end = 1; first < lines.length; first = end++) {
        const role = roles[first];
        if (!role || role.kind === 'none' || role.kind === 'code' || role.kind === 'underline')
            continue;
        checkpoint();
        while (roles[end]?.kind === role.kind && !roles[end]?.opens)
            end++;
        if (role.kind === 'row')
            for (const cell of cellsOf(file, first, role))
                passages.push(cell);
        else if (role.kind === 'heading')
            passages.push(headingOf(file, first, role));
        else {
            const passage = paragraphOf(file, { start: first, end }, role);
            // A statement with a rule under it is a heading to Markdown, and was not meant as one.
            const isTitle = roles[end]?.kind === 'underline' && end === first + 1 && !/\b(?:shall|must)\b|["{]|\.$/i.test(passage.text);
            passages.push(isTitle ? { ...passage, kind: 'heading', level: lines[end]?.includes('=') ? 1 : 2 } : passage);
        }
    }
    return { path, lines, passages, frontMatter, openFence: openFenceIn(body, roles) };
}
/** A comparison or a sum goes on here, though Markdown would start a quote or a list at `> 5,` or `+ 1.`. */
function wrapsAtOperator(lines, index) {
    const operator = OPERATOR_AND_NUMBER.exec(lines[index] ?? '')?.[1];
    const previous = operator === undefined ? '' : (lines[index - 1] ?? '').trim();
    return /\w/.test(previous.slice(-1)) && !previous.startsWith(operator ?? '') && !/^[#|`~]/.test(previous);
}
function openFenceIn(lines, roles) {
    const last = lines.findLastIndex((line) => line.trim() !== '');
    if (roles[last]?.kind !== 'code')
        return undefined;
    const first = roles.findLastIndex(({ opens }, index) => opens && index <= last);
    const fence = /^ {0,3}(`{3,}|~{3,})/.exec(lines[first] ?? '')?.[1];
    return fence !== undefined && !lines[last]?.trim().startsWith(fence) ? first + 1 : undefined;
}
/** A line that is indented with non-breaking spaces is text, and must not become code. */
function withOrdinarySpaces(line) {
    if (!line.includes('\u00A0'))
        return line;
    const indent = /^\s*(?:[-+*]|\d+[.)])\s/.test(line) ? 0 : line.search(/\S|$/);
    return line.slice(0, indent) + line.slice(indent).replaceAll('\u00A0', ' ');
}
/** Its place is that of the text between the fences. A file that merely starts with a rule has none. */
function frontMatterOf(path, lines) {
    if (lines[0]?.trimEnd() !== '---')
        return undefined;
    const close = lines.findIndex((line, index) => index > 0 && line.trimEnd() === '---');
    const inside = lines.slice(1, Math.max(close, 1));
    const firstEntry = inside.find((line) => !/^\s*(?:#|$)/.test(line));
    if (close < 0 || (firstEntry && !/^\s*(?:\{|["']?[\w$.-]+(?: \w+)?["']?\s*:)/.test(firstEntry)))
        return undefined;
    return { text: inside.join('\n'), place: { path, line: Math.min(2, close), endLine: close } };
}
function paragraphOf(file, { start, end }, role) {
    const margins = [];
    const starts = [];
    let marker;
    let length = 0;
    const typed = file.body.slice(start, end).map((line, row) => {
        if (row % 1024 === 1023)
            file.checkpoint();
        let margin = wrapsAtOperator(file.body, start + row) ? line.search(/\S/) : (QUOTE_MARKS.exec(line)?.[0].length ?? 0);
        if (row === 0 && role.item) {
            margin = endOfMarks(line, start + 1);
            const box = TASK_BOX.exec(line.slice(margin))?.[0] ?? '';
            marker = `${ITEM_MARKER.exec(line.slice(0, margin))?.[0] ?? '-'} ${box}`.trim();
            margin += box.length;
        }
        const text = role.kind === 'ears' && /^(?:```|~~~)/.test(line.slice(margin)) ? '' : line.slice(margin);
        margins.push(margin);
        starts.push(length);
        length += text.length + 1;
        return text;
    });
    const { path, lines, checkpoint } = file;
    const { text, seams, codeSpans } = undress(typed.join('\n'), { verbatim: role.kind === 'ears', checkpoint });
    const { depth } = role;
    return { kind: 'text', path, lines, line: start + 1, starts, margins, depth, marker, text, seams, codeSpans };
}
function headingOf(file, index, role) {
    const line = file.body[index] ?? '';
    const hashes = /(#+)[ \t]*/.exec(line);
    const start = (hashes?.index ?? 0) + (hashes?.[0].length ?? 0);
    const typed = line.slice(start).replace(/ #+ *$/, '');
    return { ...partOfLine(file, index, start, typed, role), kind: 'heading', level: hashes?.[1]?.length ?? 1 };
}
function cellsOf(file, index, role) {
    const line = file.body[index] ?? '';
    const margin = endOfMarks(line, index + 1);
    const cells = [];
    let firstCell;
    let clauseStart;
    for (const match of line
        .slice(margin)
        .replaceAll('\\|', '\\/')
        .matchAll(/[^|\s][^|]*/g)) {
        const [start, end] = [margin + match.index, margin + match.index + match[0].trimEnd().length];
        file.checkpoint();
        let cell = partOfLine(file, index, start, line.slice(start, end), role, firstCell);
        // A sentence may be spread over a column for the condition and one for the response.
        if (!MODAL.test(cell.text))
            clauseStart ??= CLAUSE_START.test(cell.text) ? start : undefined;
        else if (clauseStart !== undefined && !CLAUSE_START.test(cell.text)) {
            cell = partOfLine(file, index, clauseStart, line.slice(clauseStart, end).replace(/(?<!\\)\|/g, ' '), role, firstCell);
            while ((cells.at(-1)?.margins[0] ?? -1) >= clauseStart)
                cells.pop();
            clauseStart = undefined;
        }
        cells.push(cell);
        firstCell ??= cell.text;
    }
    return cells;
}
function partOfLine(file, index, margin, typed, { depth }, firstCell) {
    const { path, lines } = file;
    const { text, seams, codeSpans } = undress(typed, file);
    return {
        kind: 'cell',
        path,
        lines,
        line: index + 1,
        starts: ONE_LINE,
        margins: [margin],
        depth,
        firstCell,
        text,
        seams,
        codeSpans,
    };
}

;// CONCATENATED MODULE: ./build/language/search.js
const search_SPACE = /\s*/y;
/** The offset after what a sticky pattern matches there, or the same offset. */
function skip(pattern, text, offset) {
    pattern.lastIndex = offset;
    return pattern.test(text) ? pattern.lastIndex : offset;
}
function skipSpace(text, offset) {
    return skip(search_SPACE, text, offset);
}
/** The last index below `length` whose value is at most `limit`, or -1. The values ascend. */
function lastAtMost(length, valueAt, limit) {
    let low = 0;
    let high = length;
    while (low < high) {
        const middle = (low + high) >>> 1;
        if (valueAt(middle) <= limit)
            low = middle + 1;
        else
            high = middle;
    }
    return low - 1;
}

;// CONCATENATED MODULE: ./build/language/markdown/passage.js

/** Where an offset of the plain text is in the file, on the chosen side of any dress that stands there. */
function positionOf(passage, offset, side = 'after') {
    const { seams, starts, margins } = passage;
    const last = lastAtMost(seams.length, (index) => seams[index]?.at ?? 0, offset);
    const seam = last < 0 ? undefined : seams[last];
    let typed = offset;
    if (seam)
        typed = seam.at === offset && side === 'before' ? seam.start : seam.end + offset - seam.at;
    const row = lastAtMost(starts.length, (index) => starts[index] ?? 0, typed);
    return { line: passage.line + row, column: (margins[row] ?? 0) + typed - (starts[row] ?? 0) + 1 };
}
function placeOf(passage, { start, end }) {
    const { line } = positionOf(passage, start);
    return { path: passage.path, line, endLine: Math.max(line, positionOf(passage, end, 'before').line) };
}
/** The edit that makes the splices, which are in order and lie within `place`, and keeps all the dress around them. */
function editOf(passage, { line, endLine }, splices) {
    let text = '';
    let from = { line, column: 1 };
    for (const splice of splices) {
        const start = positionOf(passage, splice.start, splice.leads ? 'before' : 'after');
        text += typedBetween(passage.lines, from, start) + splice.text;
        from = splice.end === splice.start ? start : positionOf(passage, splice.end, 'before');
    }
    return { line, endLine, text: text + typedBetween(passage.lines, from, { line: endLine, column: Infinity }) };
}
/** The plain text of a range, with the splices made. */
function spliced({ text }, { start, end }, splices) {
    let result = '';
    for (const splice of splices) {
        result += text.slice(start, splice.start) + splice.text;
        start = splice.end;
    }
    return result + text.slice(start, end);
}
function typedBetween(lines, from, to) {
    const taken = lines.slice(from.line - 1, to.line);
    const last = taken.pop()?.slice(0, to.column - 1) ?? '';
    return [...taken, last].join('\n').slice(from.column - 1);
}

;// CONCATENATED MODULE: ./build/language/mistakes.js


/** A fix repeats its whole lines, so many fixes on one very long line would take quadratic space. */
const LONGEST_FIXED_LINE = 4000;
function mistakes_mistakeOf(passage, { offset, message, fix }) {
    const mistake = { path: passage.path, ...positionOf(passage, offset), message };
    if (!fix)
        return mistake;
    const place = placeOf(passage, fix);
    if ((passage.lines[place.line - 1]?.length ?? 0) > LONGEST_FIXED_LINE)
        return mistake;
    // Replacing words that have dress between them would leave half of that dress behind.
    const [start, end] = [positionOf(passage, fix.start), positionOf(passage, fix.end, 'before')];
    const cutsDress = start.line === end.line && end.column - start.column > fix.end - fix.start;
    return cutsDress ? mistake : { ...mistake, fix: editOf(passage, place, [fix]) };
}
/** Does the work, and gives a `Refusal` back as a mistake in the file. */
function mistakes_unlessRefused(path, work) {
    try {
        return { value: work() };
    }
    catch (error) {
        if (!(error instanceof Refusal))
            throw error;
        return { mistake: { path, line: error.line, column: error.column, message: error.message } };
    }
}
/** `line 4`, with the file if it is another one. */
function whereIs(place, seenFrom) {
    return place.path === seenFrom ? `line ${place.line}` : `line ${place.line} of ${place.path}`;
}

;// CONCATENATED MODULE: ./build/language/source.js

const LINE_ENDING = /\r\n|\n|\r/;
const SAVE_AS_UTF8 = 'Save it with the UTF-8 encoding.';
/** The encoding of a file, and the length in bytes of its byte-order mark. */
function encodingOf(bytes) {
    const [first, second, third, fourth] = bytes;
    if (first === 0xef && second === 0xbb && third === 0xbf)
        return { encoding: 'utf-8', markLength: 3 };
    if (first === 0xff && second === 0xfe)
        return { encoding: 'utf-16le', markLength: 2 };
    if (first === 0xfe && second === 0xff)
        return { encoding: 'utf-16be', markLength: 2 };
    // With no mark, UTF-16 shows in the zero byte beside each ASCII character.
    if (first && second === 0 && third && fourth === 0)
        return { encoding: 'utf-16le', markLength: 0 };
    if (first === 0 && second && third === 0 && fourth)
        return { encoding: 'utf-16be', markLength: 0 };
    return { encoding: 'utf-8', markLength: 0 };
}
/** The lines of a file, without their endings. Throws a `Refusal` if it is too large or is not text. */
function source_linesOf(content) {
    if (isTooLarge(content)) {
        throw new Refusal('This file is past the limit of 8 MB. Split it into several files.');
    }
    const text = typeof content === 'string' ? content : source_decode(content);
    const zero = text.indexOf('\0');
    if (zero >= 0)
        throw refusalAt(text, zero, `This file holds a zero byte, so it is binary or UTF-32. ${SAVE_AS_UTF8}`);
    return decodeLines(text);
}
/** The same lines, for any content at all. Bytes that are not text become U+FFFD. */
function decodeLines(content) {
    const text = typeof content === 'string' ? content : new TextDecoder(encodingOf(content).encoding).decode(content);
    const lines = text.replace(/^\uFEFF+/, '').split(LINE_ENDING);
    if (lines.length > 1 && lines.at(-1) === '')
        lines.pop();
    return lines;
}
function isTooLarge(content) {
    if (content.length > MAX_BYTES)
        return true;
    // No unit of a string takes more than three bytes, so most need not be encoded to tell.
    return (typeof content === 'string' &&
        content.length * 3 > MAX_BYTES &&
        new TextEncoder().encode(content).length > MAX_BYTES);
}
function source_decode(bytes) {
    const { encoding } = encodingOf(bytes);
    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        const text = new TextDecoder(encoding).decode(bytes);
        const message = `This file is not valid ${encoding.toUpperCase()}; it may be Latin-1 or Windows-1252. ${SAVE_AS_UTF8}`;
        throw refusalAt(text, text.indexOf('\uFFFD'), message);
    }
}
function refusalAt(text, offset, message) {
    const lines = text.slice(0, offset).split(LINE_ENDING);
    return new Refusal(message, lines.length, (lines.at(-1)?.length ?? 0) + 1);
}

;// CONCATENATED MODULE: ./build/language/ids.js


const ID = /(?:[[(] ?)?([A-Z][A-Z\d]{0,30}(?:[-_.][A-Z\d]{1,30}){0,8}|\d{1,4}(?:\.\d{1,4}){1,5}[a-z]?)(?![\w'’])/iy;
const DELIMITER = /(?: ?[\])])?(?:[ \t]{0,4}(?::|[.)](?=\s|$)|[-–—](?=\s)|[–—]))?/y;
const OPENING_WORD = '(?:while|when|if|where|the|assume|guarantee)\\b';
const OPENING = new RegExp(OPENING_WORD, 'iy');
const LABEL = new RegExp(`(?:\\([^()\\n]{1,60}\\)|\\[[^[\\]\\n]{1,60}\\]|(?!${OPENING_WORD})[${LETTERS}][${LETTERS}\\d /&-]{0,60}(?=:))[ \\t]{0,4}[:–—-]?\\s+`, 'iy');
function leadingId(text, offset = 0) {
    ID.lastIndex = offset;
    const id = ID.exec(text)?.[1];
    if (id === undefined)
        return undefined;
    const hasDigit = /\d/.test(id);
    if (!hasDigit && !/^[A-Z]+(?:[-_][A-Z]+)+[a-z]?$/.test(id))
        return undefined;
    const delimited = skip(DELIMITER, text, ID.lastIndex);
    const hasDelimiter = delimited > ID.lastIndex;
    let end = skipSpace(text, delimited);
    if (!hasDelimiter && (!hasDigit || (end === delimited && end < text.length)))
        return undefined;
    const afterLabel = skip(LABEL, text, end);
    const afterLabels = [afterLabel, skip(LABEL, text, afterLabel)].find((at) => opensSentence(text, at));
    end = afterLabels ?? end;
    return { id, end, firm: hasDelimiter || afterLabels !== undefined };
}
function opensSentence(text, offset) {
    return skip(OPENING, text, offset) > offset;
}
/** Follows the headings of a file, to tell what id the surroundings give to each passage. */
class Surroundings {
    #sections = [];
    /** Call it on every passage, in order. */
    enter(passage) {
        if (passage.kind === 'heading')
            this.#open(passage);
        const cellId = passage.firstCell === undefined ? undefined : wholeId(passage.firstCell);
        if (cellId !== undefined)
            return { id: cellId, positional: false, line: passage.line };
        const section = this.#sections.at(-1);
        if (!section)
            return undefined;
        if (section.number !== undefined && /^\d/.test(passage.marker ?? '')) {
            // Markdown counts on where every item is typed as `1.`, and so do we.
            section.lastItem = Math.max(parseInt(passage.marker ?? ''), section.lastItem + 1);
            return { id: `R${section.number}.${section.lastItem}`, positional: true, line: passage.line };
        }
        return section.id === undefined ? undefined : { id: section.id, positional: false, line: section.line };
    }
    #open({ text, line, level = 1 }) {
        while ((this.#sections.at(-1)?.level ?? 0) >= level)
            this.#sections.pop();
        const number = /^(?:requirement|req\.?|要件|需求)\s*#?(\d+(?:\.\d+)*)(?![\w-])/i.exec(text.trim())?.[1];
        const id = leadingId(text.replace(/^[^\p{L}\d[(]*/u, '').replace(/^requirement:?\s+/i, ''))?.id;
        if (number !== undefined)
            this.#sections.push({ level, line, number, lastItem: 0 });
        else if (id !== undefined && !/^(?:\d|v\d)/.test(id))
            this.#sections.push({ level, line, id, lastItem: 0 });
    }
}
function wholeId(cell) {
    const found = leadingId(cell.endsWith(':') ? cell : `${cell}:`);
    return found && found.end >= cell.length ? found.id : undefined;
}
/** `a` to `z`, then `aa`, for the sentences that share an id. */
function letterOf(index) {
    return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(97 + (index % 26));
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __nccwpck_require__(916);
;// CONCATENATED MODULE: ./build/language/grammar/closest.js


const SUGGESTED = 3;
const COMPARED_LENGTH = 120;
/** Comparing every unknown phrase with every wording is quadratic, so it is done only this many times in a file. */
const THOROUGH_COMPARISONS = 200_000;
const SHORTLIST = 8;
function suggestionsAmong(typed, candidates) {
    const text = typed.slice(0, COMPARED_LENGTH).toLowerCase();
    const best = [];
    for (const wording of candidates) {
        const apart = (0,mod/* distance */.Io)(text, wording.slice(0, COMPARED_LENGTH).toLowerCase());
        if (apart >= (best[SUGGESTED - 1]?.apart ?? Infinity) || best.some((other) => other.wording === wording))
            continue;
        best.splice(best.findLastIndex((other) => other.apart <= apart) + 1, 0, { wording, apart });
        best.length = Math.min(best.length, SUGGESTED);
    }
    const closest = best.map(({ wording }) => wording);
    const [first, second] = best;
    const isClear = first &&
        first.apart <= Math.min(3, Math.floor(text.length / 4)) &&
        (second?.apart ?? Infinity) >= first.apart + 2 &&
        senseOf(first.wording) === senseOf(text);
    return isClear && !first.wording.includes('{') ? { closest, certain: first.wording } : { closest };
}
/** A few letters can reverse a phrase or change its number, and that is no slip of the finger. */
function senseOf(text) {
    return (text.toLowerCase().match(/\d+|\b(?:not?|never|on|off|un|dis|non|de|in(?=\w))|n['’]t/g) ?? []).join();
}
/** Finds the declared wordings that are closest to an unknown phrase, at a bounded cost for each. */
function phraseSuggester(declarations) {
    let wordings;
    let byWord;
    let budget = THOROUGH_COMPARISONS;
    const known = new Map();
    const suggest = (typed) => {
        wordings ??= declarations.flatMap(({ name, phrase = name, action, as }) => [phrase, action ?? [], as ?? []].flat());
        const inSense = (wording) => (/ not |n['’]t /i.test(typed) ? negatedPhrase(wording) : undefined) ?? wording;
        if (/^\w+_\w+$/.test(typed) && budget > 0) {
            budget -= declarations.length + wordings.length;
            return suggestionsAmong(typed, [...declarations.map(({ name }) => name), ...wordings]);
        }
        if (budget > 0) {
            budget -= wordings.length;
            return suggestionsAmong(typed, wordings.map(inSense));
        }
        const index = (byWord ??= indexOf(wordings));
        const lists = wordsIn(typed).flatMap((word) => (index.has(word) ? [index.get(word) ?? []] : []));
        const rarestFirst = [...lists.sort((a, b) => a.length - b.length), wordings];
        const shortlist = rarestFirst.flatMap((list) => list.slice(0, SHORTLIST)).slice(0, SHORTLIST);
        return { closest: suggestionsAmong(typed, shortlist.map(inSense)).closest };
    };
    return (typed) => {
        const text = typed.slice(0, COMPARED_LENGTH);
        const suggestions = known.get(text) ?? suggest(text);
        known.set(text, suggestions);
        return suggestions;
    };
}
function wordsIn(text) {
    return text.toLowerCase().split(' ');
}
function indexOf(wordings) {
    const index = new Map();
    for (const wording of wordings) {
        for (const word of wordsIn(wording)) {
            const list = index.get(word);
            if (list)
                list.push(wording);
            else
                index.set(word, [wording]);
        }
    }
    return index;
}

;// CONCATENATED MODULE: ./build/language/declared/scanner.js


const PLAIN_STRING = /"[^"\\\n]*"/y;
const ESCAPED = new Map(Object.entries({ '"': '"', '\\': '\\', '/': '/', t: '\t' }));
/** A place in the text of a declaration. */
class Scanner {
    at;
    /** After the first fault every method returns something harmless, so that callers need not check. */
    fault;
    /** Where the last thing taken starts. */
    start = 0;
    text;
    constructor(text, at) {
        this.text = text;
        this.at = at;
    }
    take(pattern) {
        const start = skipSpace(this.text, this.at);
        const end = this.fault ? start : skip(pattern, this.text, start);
        if (end === start)
            return undefined;
        this.start = start;
        this.at = end;
        return this.text.slice(start, end);
    }
    expect(pattern, message) {
        const taken = this.take(pattern);
        if (taken === undefined)
            this.fail(message, skip(/[ \t]*/y, this.text, this.at));
        return taken ?? '';
    }
    fail(message, offset = this.start, fix) {
        this.fault ??= { offset, message, fix };
    }
    /** The word just taken is none of the `expected` ones. */
    failWord(message, expected) {
        const { start, at } = this;
        const { certain } = suggestionsAmong(this.text.slice(start, at), expected);
        this.fail(message, start, certain === undefined ? undefined : { start, end: at, text: certain });
    }
    string(what) {
        const plain = this.take(PLAIN_STRING);
        if (plain !== undefined)
            return plain.slice(1, -1);
        const opener = this.expect(/["“”„]/y, `Write ${what} here, in double quotes.`);
        let value = '';
        for (; !this.fault; this.at++) {
            const character = this.text[this.at] ?? '\n';
            if (character === '\n')
                this.fail('This quotation is never closed. Add a " at its end, on the same line.');
            else if (character === '"' || character === '”' || (opener === '„' && character === '“')) {
                if (opener !== '"' || character === '"' || !/^[^"\n]*"/.test(this.text.slice(this.at, this.at + 1000))) {
                    this.at++;
                    break;
                }
                value += character;
            }
            else if (character !== '\\')
                value += character;
            else {
                const next = this.text.charAt(this.at + 1);
                const escaped = ESCAPED.get(next) ?? (/[“”]/.test(next) ? next : undefined);
                if (escaped === undefined)
                    this.fail('A backslash goes before ", \\, / or t. For a backslash itself, write \\\\.', this.at);
                else
                    this.at++;
                value += escaped ?? '';
            }
        }
        return value;
    }
}

;// CONCATENATED MODULE: ./build/language/declared/declaration.js
// The syntax of `enum`, `include` and the declarations of names.




const ROLES = ['event', 'state', 'input', 'output'];
const BINDINGS = ['phrase', 'action', 'outcome', 'as', 'says'];
const ROLE = '(?:unwanted[ \\t]+)?(?:event|state|input|output)[ \\t]+';
const NAME = `[${LETTERS}_][${LETTERS}\\w]*`;
const TYPE_AND_QUOTE = `[ \\t]*(?:Bool|Int[-−+\\d., \\t]{0,60}|${NAME})\\s+["“]`;
/** Only these make a file a declared one: prose can start with `Input validation:` too. */
const CERTAIN = [
    new RegExp(`${ROLE}${NAME}[ \\t]*:[ \\t]*(?:Bool|Int[-−+\\d., \\t]{0,60})\\s*["“]|enum[ \\t]+${NAME}\\s*\\{`, 'iy'),
    new RegExp(`${ROLE}${NAME}[ \\t]*:(?:[ \\t]*(?:Bool|Int)\\b|${TYPE_AND_QUOTE})`, 'y'),
    /include[ \t]+["“][^"”\n]*\.md["”]/iy,
    /include[ \t]+["“][^"”\s]+["”][ \t]*$/my,
];
const LIKELY = [
    new RegExp(`${ROLE}[^\\s:]+[ \\t]*:|${ROLE}[^\\n:"]{0,80}:?[ \\t]*\\b(?:Bool|Int)\\b|enum[ \\t]+[A-Z]\\w*[ \\t]*[:=([]`, 'y'),
    /include[ \t]+(?:["“'][^\n"”']*["”']|\S+\.md)[ \t.]*$/my,
    new RegExp(`${ROLE}${NAME}[ \\t]*:${TYPE_AND_QUOTE}|(?:\\w+[ \\t]+){0,2}${NAME}[ \\t]*:[ \\t]*(?:Bool|Int[-\\d., \\t]{1,60})[ \\t]*["“]`, 'iy'),
];
function certainlyDeclares(text, offset) {
    return CERTAIN.some((pattern) => skip(pattern, text, offset) > offset);
}
function startsDeclaration(text, offset) {
    return certainlyDeclares(text, offset) || LIKELY.some((pattern) => skip(pattern, text, offset) > offset);
}
const WORD = /[\p{L}_][\p{L}\p{N}\p{M}_]*/uy;
const VARIANT = /[\p{L}\p{N}_][\p{L}\p{N}\p{M}_]*/uy;
const INTEGER = /[-−+]?\d[\d,]*/y;
const NEXT_BINDING = new RegExp(`[ \\t]*[${LETTERS}]|\\s*(?:${BINDINGS.join('|')})\\s+["“]`, 'iy');
const END_OF_LINE = /[ \t]*[.;]?[ \t]*(?:\/\/[^\n]*)?(?=\n|$)/y;
/** Parses the declaration at `offset`. `end` is the end of its last line. */
function parseDeclaration(text, offset) {
    const scanner = new Scanner(text, offset);
    const keyword = scanner.take(WORD)?.toLowerCase();
    let syntax;
    if (keyword === 'include')
        syntax = { kind: 'include', target: scanner.string('the path of the file') };
    else
        syntax = keyword === 'enum' ? parseEnum(scanner) : parseName(scanner, keyword);
    END_OF_LINE.lastIndex = scanner.at;
    if (!END_OF_LINE.test(text)) {
        scanner.fail('The declaration should end here. A " inside a quotation is written \\".', skipSpace(text, scanner.at));
    }
    const { fault } = scanner;
    const end = skip(/[^\n]*/y, text, scanner.at);
    return { syntax: fault ? { kind: 'broken', fault, wordings: wordingsIn(text.slice(offset, end)) } : syntax, end };
}
function parseEnum(scanner) {
    const name = scanner.expect(WORD, 'Give the enum a name, as in: enum Lane { standard, express }');
    scanner.expect(/\{/y, `List the values in braces, as in: enum ${name} { standard, express }`);
    const variants = new Map();
    do {
        if (variants.size > 0 && scanner.take(/\}/y))
            return { kind: 'enum', name, variants: [...variants.values()] };
        const variant = scanner.expect(VARIANT, `Write a value of ${name} here: one word of letters, digits and "_".`);
        if (variants.has(variant.toLowerCase()))
            scanner.fail(`${name} lists ${quoted(variant)} twice.`);
        variants.set(variant.toLowerCase(), variant);
    } while (scanner.take(/,/y));
    scanner.expect(/\}/y, 'Write "," or "}" here. Each value is one word of letters, digits and "_".');
    return { kind: 'enum', name, variants: [...variants.values()] };
}
function parseName(scanner, keyword) {
    const unwanted = keyword === 'unwanted';
    const word = unwanted ? scanner.take(WORD)?.toLowerCase() : keyword;
    const role = ROLES.find((candidate) => candidate === word);
    if (!role)
        scanner.failWord('A declaration starts with "event", "state", "input" or "output".', [...ROLES, 'unwanted']);
    if (unwanted && role !== 'event')
        scanner.fail('Only an event can be unwanted.');
    const name = scanner.expect(WORD, 'Write a name here: letters, digits and "_", with no digit first.');
    scanner.expect(/:/y, `Write ":" after the name ${quoted(name)}. A name is one word of letters, digits and "_".`);
    const type = parseType(scanner, role);
    const description = scanner.string('a description');
    return {
        kind: 'name',
        name,
        role: role ?? 'input',
        unwanted,
        type,
        description,
        bindings: parseBindings(scanner, type),
    };
}
function parseType(scanner, role) {
    const name = scanner.expect(WORD, 'Write a type here: Bool, Int with a range, or the name of an enum.');
    const offset = scanner.start;
    if (name.toLowerCase() === 'bool')
        return { kind: 'bool' };
    if (role === 'event' || role === 'state') {
        scanner.fail(`Every ${role} is a Bool: it is so or it is not. For a number or a choice, declare an input.`);
    }
    if (name.toLowerCase() !== 'int')
        return { kind: 'enum', name, offset };
    const needsRange = 'An Int needs a range of whole numbers, as in: Int 0..100';
    const bound = () => {
        const value = Number(scanner.expect(INTEGER, needsRange).replaceAll(',', '').replace('−', '-')) || 0;
        if (Math.abs(value) > MAX_MAGNITUDE)
            scanner.fail('A range must lie within the limit of ±1,000,000,000.');
        return value;
    };
    const min = bound();
    const { start } = scanner;
    scanner.expect(/\.\.(?!\.)/y, needsRange);
    const max = bound();
    if (min > max)
        scanner.fail(`The range ${min}..${max} is empty. Write the lower number first.`, start);
    return { kind: 'int', min, max };
}
function parseBindings(scanner, type) {
    const bindings = {};
    while (!scanner.fault && skip(NEXT_BINDING, scanner.text, scanner.at) > scanner.at) {
        const word = scanner.take(WORD) ?? '';
        const key = BINDINGS.find((candidate) => candidate === word.toLowerCase());
        if (!key) {
            scanner.failWord(`${quoted(word)} is not one of "phrase", "action", "outcome", "as" and "says".`, BINDINGS);
            break;
        }
        const isPattern = key === 'as' || key === 'says';
        if (bindings[key] !== undefined)
            scanner.fail(`This name has its "${key}" already.`);
        if (key !== 'phrase' && isPattern === (type.kind === 'bool')) {
            scanner.fail(isPattern
                ? `"${key}" is for an Int or an enum. A Bool takes "action" and "outcome".`
                : `"${key}" is for a Bool. An Int or an enum takes "as" and "says".`);
        }
        const wording = parseWording(scanner, key);
        if (key !== 'outcome')
            bindings[key] = isPattern ? checkedPattern(scanner, key, wording) : wording;
        else
            bindings.outcome = scanner.take(/\/(?!\/)/y)
                ? { whenTrue: wording, whenFalse: parseWording(scanner, key) }
                : { whenTrue: wording };
    }
    return bindings;
}
function parseWording(scanner, key) {
    const wording = oneLine(scanner.string(`the words for "${key}"`));
    if (wording === '')
        scanner.fail(`The words for "${key}" are missing between the quotes.`);
    if (wording.length > MAX_PHRASE_WORDS && (wording.match(/[\p{L}\p{N}]+|\S/gu)?.length ?? 0) > MAX_PHRASE_WORDS) {
        scanner.fail(`This is past the limit of ${MAX_PHRASE_WORDS} words in a phrase.`);
    }
    return wording;
}
function checkedPattern(scanner, key, wording) {
    const pattern = wording.replace(/\{ ?(?:op|(\w+)) ?\}/gi, (_, name) => name === undefined ? '{op}' : '{value}');
    if (pattern.split('{value}').length !== 2 || pattern.split('{op}').length > 2) {
        scanner.fail(`"${key}" needs one {value}, to show where the value goes, and may have one {op}.`);
    }
    return pattern;
}
/** What sentences may call a name whose declaration is broken. */
function wordingsIn(line) {
    const start = line.slice(0, 1000);
    const name = /^(?:unwanted\s+)?\w+\s+([^\s:{]+)/i.exec(start)?.[1] ?? '';
    return [name, ...Array.from(start.matchAll(/[a-z] ?["“]([^"“”{]+)/gi), (match) => match[1] ?? '')];
}

;// CONCATENATED MODULE: ./build/language/notes.js




const KEY = /^(why|source|confirmed|verify|fails\s+when|waive|intent)[ \t]*:/i;
function opensNote({ marker, text }) {
    return marker !== undefined && KEY.test(text);
}
/** The note that takes up the passage as far as `end`. Its text is as typed, since it may be a command. */
function noteOf(passage, end) {
    const [opening = '', key = ''] = KEY.exec(passage.text) ?? [];
    const start = positionOf(passage, 0, 'before');
    const last = positionOf(passage, passage.text.slice(0, end).trimEnd().length);
    const typed = typedBetween(passage.lines, positionOf(passage, opening.length), last);
    return {
        key: oneLine(key.toLowerCase()),
        text: oneLine(typed.replace(/\n[ \t>]*/g, ' ')),
        place: { path: passage.path, line: start.line, endLine: last.line },
        column: start.column,
    };
}
/** To Markdown, a statement on the line after a bullet continues the bullet. */
function endOfNote(text) {
    for (let at = text.indexOf('\n') + 1; at > 0; at = text.indexOf('\n', at) + 1) {
        const id = leadingId(text, at);
        if ((id && opensSentence(text, id.end)) || certainlyDeclares(text, at))
            return at;
    }
    return text.length;
}

;// CONCATENATED MODULE: ./build/language/declared/outline.js
// Finds where the statements of a declared file start. Their sentences are parsed later, once every name is known.





const BOUNDARY = /\n|[.!?][ \t]+/g;
/** In front of a sentence whose id stands elsewhere. */
const outline_LABEL = new RegExp(`[${LETTERS} -]{1,30}:\\s+(?=(?:while|when|if|where|the)\\b)`, 'iy');
const CLAIM = /^(?:assume|guarantee)\b/i;
const MISTYPED_VERB = /\b(?:will|shal|shalll|sahll|shlal|mustn|shan|shouldn)\b/i;
/** `R1 and R2 must agree`, or `S3 must be on`: the id is what the sentence is about. */
const ABOUT_THE_ID = /^(?:and|or|to|is|was|has|shall|must)\b/i;
/** Whether the file declares or includes anything. */
function declaresNames({ passages }, checkpoint) {
    return passages.some(({ kind, text }) => {
        if (kind === 'heading')
            return false;
        for (let at = skipSpace(text, 0); at < text.length; at = skip(/[^\n]*\s*/y, text, at)) {
            checkpoint();
            if (certainlyDeclares(text, at))
                return true;
        }
        return false;
    });
}
function outline_entriesOf({ passages }, checkpoint) {
    const entries = [];
    const surroundings = new Surroundings();
    let owner;
    for (const passage of passages) {
        const given = surroundings.enter(passage);
        const { text } = passage;
        if (passage.kind === 'heading') {
            owner = undefined;
            const id = leadingId(text);
            const from = id?.end ?? skip(/requirement[ \d.]*:\s*/iy, text, 0);
            if (id ? opensSentence(text, from) : CLAUSE_START.test(text.slice(from)) && /\bshall\b/i.test(text))
                entries.push({ kind: 'prose', passage, start: 0, end: text.length });
            continue;
        }
        let at = skipSpace(text, 0);
        if (opensNote(passage)) {
            at = endOfNote(text);
            owner?.notes.push(noteOf(passage, at));
        }
        else if (owner && at < text.length && passage.depth <= owner.passage.depth && passage.line > owner.passage.line) {
            owner = undefined;
        }
        while (at < text.length) {
            const entry = entryAt(passage, at, given, checkpoint);
            entries.push(entry);
            if (entry.kind !== 'prose')
                owner = entry;
            at = skipSpace(text, entry.end);
        }
    }
    return entries;
}
function entryAt(passage, start, given, checkpoint) {
    checkpoint();
    const { text } = passage;
    if (startsDeclaration(text, start)) {
        const { syntax, end } = parseDeclaration(text, start);
        return { kind: 'declaration', passage, start, end, syntax, notes: [] };
    }
    const own = leadingId(text, start);
    const from = own?.end ?? (given ? skip(outline_LABEL, text, start) : start);
    const end = nextStart(text, from, given !== undefined, checkpoint);
    const id = own ? { id: own.id, positional: false } : given;
    const kind = id && kindOf(text.slice(from, end), own);
    if (!kind)
        return { kind: 'prose', passage, start, end };
    return { kind, passage, start, from, end, id: id.id, positional: id.positional, borrowsId: !own, notes: [] };
}
function kindOf(rest, own) {
    const claim = CLAIM.exec(rest)?.[0].toLowerCase();
    if (claim && (own || /^\w+\s+that\b/i.test(rest)))
        return claim === 'assume' ? 'assumption' : 'guarantee';
    const opens = opensSentence(rest, 0);
    if (!own)
        return opens && (MODAL.test(rest) || WEAK_MODAL.test(rest)) ? 'requirement' : undefined;
    const isNumbered = /^\d/.test(own.id);
    if (CLAUSE_START.test(rest) && !isNumbered)
        return 'requirement';
    if (opens)
        return MODAL.test(rest) || (!isNumbered && (WEAK_MODAL.test(rest) || MISTYPED_VERB.test(rest)))
            ? 'requirement'
            : undefined;
    const isWord = !own.firm && (ABOUT_THE_ID.test(rest) || /[a-z].*[A-Z]|[A-Z].*[a-z]\d/.test(own.id));
    return !isWord && !isNumbered && MODAL.test(rest.split(/\.\s/, 1)[0] ?? '') ? 'requirement' : undefined;
}
/** The next line or sentence that starts like a statement, or the end of the text. */
function nextStart(text, from, idIsGiven, checkpoint) {
    BOUNDARY.lastIndex = from;
    for (let match = BOUNDARY.exec(text); match; match = BOUNDARY.exec(text)) {
        const at = skipSpace(text, BOUNDARY.lastIndex);
        const afterStop = match[0] !== '\n' || /[.!?:]\s*$/.test(text.slice(Math.max(from, match.index - 4), match.index));
        const id = leadingId(text, at);
        if (id && (afterStop || (id.firm && opensSentence(text, id.end))))
            return at;
        if (idIsGiven && afterStop && opensSentence(text, at))
            return at;
        if (text.slice(match.index, at).includes('\n') && startsDeclaration(text, at))
            return at;
        checkpoint();
        BOUNDARY.lastIndex = at;
    }
    return text.length;
}

;// CONCATENATED MODULE: ./build/language/declared/includes.js








/** Undefined unless the target is a relative path. */
function includes_resolveInclude(from, target) {
    const path = target.replaceAll('\\', '/');
    return /^(?:\/|[a-z][a-z\d+.-]*:|$)/i.test(path) ? undefined : pathBeside(from, path);
}
function gather(root, readFile, checkpoint) {
    const files = new Map();
    const entries = [];
    const mistakes = [];
    /** Each file by its normal path, with the path that it goes by. The root keeps the spelling that it was given. */
    const known = new Map();
    const visit = (document, chain) => {
        const { path, lines, frontMatter } = document;
        const includes = new Set();
        known.set(paths_normalPath(path), path);
        files.set(path, { path, lines, includes: [], frontMatter });
        for (const entry of outline_entriesOf(document, checkpoint)) {
            entries.push(entry);
            if (entry.kind !== 'declaration' || entry.syntax.kind !== 'include')
                continue;
            const included = include(entry, entry.syntax.target, [...chain, paths_normalPath(path)]);
            if (included !== undefined)
                includes.add(included);
        }
        files.set(path, { path, lines, includes: [...includes], frontMatter });
    };
    const include = ({ passage, start }, target, chain) => {
        const refuse = (reason) => {
            mistakes.push(mistakes_mistakeOf(passage, { offset: start, message: `${quoted(target)} cannot be included: ${reason}` }));
        };
        const path = includes_resolveInclude(passage.path, target);
        if (path === undefined)
            refuse('the path must be relative to this file, and stay inside the repository.');
        else if (chain.includes(path))
            refuse(`that makes a cycle, ${[...chain.slice(chain.indexOf(path)), path].join(' → ')}.`);
        else if (known.has(path))
            return known.get(path);
        else if (chain.length > MAX_DEPTH)
            refuse(`includes are nested past the limit of ${MAX_DEPTH} levels.`);
        else {
            const document = load(path, refuse);
            if (document)
                visit(document, chain);
            return document?.path;
        }
        return undefined;
    };
    const load = (path, refuse) => {
        let content;
        try {
            content = readFile?.(path);
        }
        catch (error) {
            refuse(errors_messageOf(error));
            return undefined;
        }
        if (content === undefined) {
            refuse(`there is no file ${path}${path.startsWith('../') ? ' inside the repository' : ''}.`);
            return undefined;
        }
        const loaded = mistakes_unlessRefused(path, () => document_documentOf(path, source_linesOf(content), checkpoint));
        if ('value' in loaded)
            return loaded.value;
        known.set(path, path);
        mistakes.push(loaded.mistake);
        return undefined;
    };
    visit(root, []);
    return { files, entries, mistakes };
}

;// CONCATENATED MODULE: ./build/language/grammar/tokens.js
const TOKEN = /\d{1,3}(?:,\d{3}){1,9}(?![\d])|\d+\.\d+|[\p{L}\p{N}\p{M}_]+|[<>!=]=|<>|\S/uy;
const SAME_AS = new Map(Object.entries({ '≤': '<=', '≥': '>=', '≠': '!=', '<>': '!=', '==': '=', '−': '-', '–': '-', '‑': '-' }).concat(Object.entries({ '‘': "'", '’': "'", '“': '"', '”': '"' })));
const WORDS_PER_CHECKPOINT = 65_536;
function tokenize(text, { start, end } = { start: 0, end: text.length }, checkpoint) {
    const words = [];
    const starts = [];
    const ends = [];
    for (let at = start; at < end;) {
        if (text.charCodeAt(at) === 32) {
            at++;
            continue;
        }
        // Nearly every token is a word in ASCII, and this loop is several times faster than the pattern.
        let next = at;
        while (next < end && isAsciiLetter(text.charCodeAt(next)))
            next++;
        let word;
        if (next > at && (next === end || endsWord(text.charCodeAt(next))))
            word = text.slice(at, next).toLowerCase();
        else {
            TOKEN.lastIndex = at;
            if (!TOKEN.test(text)) {
                at++;
                continue;
            }
            next = Math.min(TOKEN.lastIndex, end);
            word = folded(text.slice(at, next));
        }
        if (words.push(word) % WORDS_PER_CHECKPOINT === 0)
            checkpoint?.();
        starts.push(at);
        ends.push(next);
        at = next;
    }
    return { words, starts, ends };
}
function isAsciiLetter(code) {
    return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95;
}
function endsWord(code) {
    return code < 48;
}
function folded(token) {
    if (token.length <= 2)
        return SAME_AS.get(token) ?? token.toLowerCase().normalize();
    return /^\d+,/.test(token) ? token.replaceAll(',', '') : token.toLowerCase().normalize();
}
/** A list of wordings, and the length in words of the longest that stands at a place. */
function matcherOf(wordings) {
    const byFirstWord = new Map();
    for (const { words } of wordings
        .map((wording) => tokenize(wording))
        .sort((a, b) => b.words.length - a.words.length)) {
        const [first = ''] = words;
        byFirstWord.set(first, [...(byFirstWord.get(first) ?? []), words]);
    }
    return (words, at) => byFirstWord.get(words[at] ?? '')?.find((wording) => wording.every((word, index) => words[at + index] === word))
        ?.length ?? 0;
}

;// CONCATENATED MODULE: ./build/language/grammar/vocabulary.js


const OP_HOLE = '{op}';
const VALUE_HOLE = '{value}';
const WORDINGS = ['phrase', 'action', 'name'];
const COPULAS = new Set(['is', 'are', 'was', 'were']);
/** Every wording of a spec, indexed so that a match costs its own length, however many there are. */
class Vocabulary {
    declarations = [];
    patterns = leaf();
    /** For each singular, the words of patterns that are its plural. */
    plurals = new Map();
    #phrases = leaf();
    #variants = new Map();
    /** Returns a wording that another name has already, if there is one. */
    add(of) {
        this.declarations.push(of);
        let clash;
        for (const kind of WORDINGS) {
            const wording = of[kind];
            if (wording === undefined)
                continue;
            const node = nodeAt(this.#phrases, kind === 'name' ? [wording.toLowerCase().normalize()] : vocabulary_wordsOf(wording));
            if (!node.value || node.value.kind === 'broken')
                node.value = { kind, of };
            else if (node.value.of !== of)
                clash ??= { wording, other: node.value.of };
        }
        if (of.as === undefined)
            return clash;
        const words = [];
        for (const part of of.as.split(/ ?(\{op\}|\{value\}) ?/)) {
            if (part === OP_HOLE || part === VALUE_HOLE)
                words.push(part);
            else if (part !== '')
                words.push(...vocabulary_wordsOf(part));
        }
        for (const word of words) {
            if (!word.endsWith('s') || this.plurals.get(word.slice(0, -1))?.has(word))
                continue;
            for (const singular of [word.slice(0, -1), word.replace(/ies$/, 'y').replace(/es$/, '')]) {
                if (singular !== word)
                    this.plurals.set(singular, (this.plurals.get(singular) ?? new Set()).add(word));
            }
        }
        const owners = (nodeAt(this.patterns, words).value ??= []);
        const other = owners.find((owner) => enumerationOf(owner) === enumerationOf(of));
        if (!other)
            owners.push(of);
        return clash ?? (other && { wording: of.as, other });
    }
    addBroken(wording) {
        const words = vocabulary_wordsOf(wording);
        if (words.length > 0)
            nodeAt(this.#phrases, words).value ??= { kind: 'broken' };
    }
    /** The longest name, phrase or action that starts at `at`. One that is declared wins a tie with a negated one. */
    match(words, at) {
        return longest(this.#phrases, words, at, false);
    }
    variantOf(of, word) {
        const enumeration = enumerationOf(of);
        if (!enumeration)
            return undefined;
        let variants = this.#variants.get(enumeration);
        if (!variants) {
            variants = new Map(enumeration.variants.map((variant, index) => [variant.toLowerCase().normalize(), index]));
            this.#variants.set(enumeration, variants);
        }
        return variants.get(word);
    }
}
const vocabularies = new WeakMap();
function remember(vocabulary) {
    vocabularies.set(vocabulary.declarations, vocabulary);
}
/** The vocabulary of a spec, which is built once. */
function vocabulary_vocabularyOf(declarations) {
    let vocabulary = vocabularies.get(declarations);
    if (!vocabulary) {
        vocabularies.set(declarations, (vocabulary = new Vocabulary()));
        for (const declaration of declarations)
            vocabulary.add(declaration);
    }
    return vocabulary;
}
function enumerationOf({ type }) {
    return type.kind === 'enum' ? type.enumeration : undefined;
}
/** A sentence loses its Markdown before it is read, so a phrase must lose the same. */
function vocabulary_wordsOf(wording) {
    if (/^[a-z]+(?: [a-z]+)*$/.test(wording))
        return wording.split(' ');
    return tokenize(/[^\w ]|\b_/.test(wording) ? undress(` ${wording}`).text : wording).words;
}
function leaf() {
    return { next: undefined, value: undefined };
}
function nodeAt(root, words) {
    let node = root;
    for (const word of words) {
        let child = node.next?.get(word);
        if (!child)
            (node.next ??= new Map()).set(word, (child = leaf()));
        node = child;
    }
    return node;
}
function longest(from, words, at, negated) {
    let best;
    let node = from;
    for (let end = at; node; node = node.next?.get(words[end++] ?? '')) {
        const meaning = node.value;
        const fits = meaning && (!negated || meaning.kind === 'broken' || meaning.of.type.kind === 'bool');
        if (fits && end >= (best?.end ?? 0))
            best = { meaning, end, negated };
        if (!negated && end > at && words[end] === 'not' && COPULAS.has(words[end - 1] ?? '')) {
            const other = longest(node, words, end + 1, true);
            if (other && other.end > (best?.end ?? 0))
                best = other;
        }
    }
    return best;
}

;// CONCATENATED MODULE: ./build/language/declared/names.js





const MOST_ENUMS_COMPARED = 50;
/** Checks the declarations against each other. A name may be used above the line that declares it. */
function names_namesOf(entries, checkpoint) {
    const declared = entries.filter((entry) => entry.kind === 'declaration');
    const vocabulary = new Vocabulary();
    const mistakes = [];
    const report = ({ passage, start }, message) => {
        mistakes.push(mistakes_mistakeOf(passage, { offset: start, message }));
    };
    const enumerations = new Map();
    const brokenNames = new Set();
    for (const entry of declared) {
        const { syntax, passage } = entry;
        if (syntax.kind === 'broken') {
            checkpoint();
            mistakes.push(mistakes_mistakeOf(passage, syntax.fault));
            for (const wording of syntax.wordings)
                vocabulary.addBroken(wording);
            brokenNames.add(syntax.wordings[0]?.toLowerCase() ?? '');
        }
        else if (syntax.kind === 'enum') {
            const { name, variants } = syntax;
            const first = enumerations.get(name.toLowerCase());
            if (first)
                report(entry, `The enum ${quoted(name)} is declared already, on ${whereIs(first.place, passage.path)}.`);
            else
                enumerations.set(name.toLowerCase(), { name, variants, place: placeOf(passage, entry), notes: entry.notes });
        }
    }
    const typeNames = ['Bool', 'Int', ...[...enumerations.values()].slice(0, MOST_ENUMS_COMPARED).map(({ name }) => name)];
    const byName = new Map();
    for (const entry of declared) {
        const { syntax, passage, notes } = entry;
        if (syntax.kind !== 'name')
            continue;
        checkpoint();
        const { name, role, unwanted, description } = syntax;
        const { phrase, action, outcome, as, says } = syntax.bindings;
        const disown = () => {
            for (const wording of [name, phrase, action, as?.split('{')[0]])
                vocabulary.addBroken(wording ?? '');
        };
        let type;
        if (syntax.type.kind === 'enum') {
            const { name: typeName, offset } = syntax.type;
            const enumeration = enumerations.get(typeName.toLowerCase());
            if (!enumeration) {
                const { closest, certain } = suggestionsAmong(typeName, typeNames);
                const message = `${quoted(typeName)} is not Bool, Int or a declared enum. Closest: ${closest.map(quoted).join(', ')}.`;
                const fix = certain === undefined ? undefined : { start: offset, end: offset + typeName.length, text: certain };
                if (!brokenNames.has(typeName.toLowerCase()))
                    mistakes.push(mistakes_mistakeOf(passage, { offset, message, fix }));
                disown();
                continue;
            }
            type = { kind: 'enum', enumeration };
        }
        else
            type = syntax.type;
        const first = byName.get(name);
        if (first) {
            report(entry, `The name ${quoted(name)} is declared already, on ${whereIs(first.place, passage.path)}.`);
            disown();
            continue;
        }
        const place = placeOf(passage, entry);
        const declaration = {
            index: byName.size,
            name,
            role,
            unwanted,
            type,
            description,
            place,
            notes,
            phrase,
            action,
            outcome,
            as,
            says,
        };
        byName.set(name, declaration);
        const clash = vocabulary.add(declaration);
        if (clash) {
            const other = `${clash.other.name}, on ${whereIs(clash.other.place, passage.path)}`;
            report(entry, `${quoted(clash.wording)} already stands for ${other}. Give ${name} a phrase of its own.`);
        }
    }
    remember(vocabulary);
    return { enumerations: [...enumerations.values()], vocabulary, mistakes };
}

;// CONCATENATED MODULE: ./build/language/grammar/comparison.js




const SYMBOLS = new Set(['=', '!=', '<', '<=', '>', '>=']);
const OPERATOR_WORDS = new Map([
    ['at most', '<='],
    ['no more than', '<='],
    ['less than or equal to', '<='],
    ['at least', '>='],
    ['no less than', '>='],
    ['no fewer than', '>='],
    ['greater than or equal to', '>='],
    ['less than', '<'],
    ['fewer than', '<'],
    ['greater than', '>'],
    ['more than', '>'],
    ['exactly', '='],
    ['equal to', '='],
    ['between', 'between'],
]);
const operatorWordsAt = matcherOf([...OPERATOR_WORDS.keys()]);
/** Far enough past every range to say "never", and small enough that sums stay exact. */
const LARGEST_CONSTANT = MAX_MAGNITUDE * 1000;
const EQUALS = { operator: '=', negated: false };
/** What fills `{op}`, or follows `is`. It may be no words at all. */
function testAt(words, at) {
    const negated = words[at] === 'not';
    const from = negated ? at + 1 : at;
    const word = words[from] ?? '';
    if (SYMBOLS.has(word))
        return { value: { operator: word, negated }, end: from + 1 };
    const end = from + operatorWordsAt(words, from);
    const operator = end === from ? '=' : OPERATOR_WORDS.get(words.slice(from, end).join(' '));
    return { value: { operator: operator ?? '=', negated }, end };
}
/** The `is at most` or `<=` between the two sides of a comparison. */
function relationAt(words, at) {
    const word = words[at] ?? '';
    if (word === 'is' || word === 'are')
        return testAt(words, at + 1);
    if (word === 'equals')
        return { value: EQUALS, end: at + 1 };
    return SYMBOLS.has(word) || word === 'between' ? testAt(words, at) : undefined;
}
function sumAt(cursor, at) {
    const { words, language } = cursor;
    const terms = [];
    let constant = 0;
    let end = at;
    for (let next = at; next === at || words[next] === '+' || words[next] === '-'; next = end) {
        cursor.step();
        let sign = 1;
        for (let signs = 0; signs < 2 && (words[next] === '+' || words[next] === '-'); signs++) {
            if (words[next++] === '-')
                sign = sign === 1 ? -1 : 1;
        }
        const match = language.vocabulary.match(words, next);
        if (match && match.meaning.kind !== 'broken' && match.meaning.of.type.kind === 'int') {
            terms.push({ sign, of: match.meaning.of });
            end = match.end;
        }
        else if (/^\d+$/.test(words[next] ?? '') && Math.abs(constant + sign * Number(words[next])) <= LARGEST_CONSTANT) {
            constant += sign * Number(words[next]);
            end = next + 1;
        }
        else
            break;
    }
    return end > at ? { value: { terms, constant }, end } : undefined;
}
function boundsAt(cursor, at, { operator }) {
    const right = sumAt(cursor, at);
    if (!right || operator !== 'between')
        return right && { value: { right: right.value }, end: right.end };
    const upper = cursor.words[right.end] === 'and' ? sumAt(cursor, right.end + 1) : undefined;
    return upper && { value: { right: right.value, upper: upper.value }, end: upper.end };
}
function comparisonOf(left, { operator, negated }, { right, upper = right }) {
    const comparison = operator === 'between'
        ? allOf([
            { kind: 'compare', left, relation: '>=', right },
            { kind: 'compare', left, relation: '<=', right: upper },
        ])
        : { kind: 'compare', left, relation: operator, right };
    return negated ? negate(comparison) : comparison;
}
/** Undefined unless the test is one of equality. */
function equalityOf(fact, { operator, negated }) {
    if (operator !== '=' && operator !== '!=')
        return undefined;
    return (operator === '!=') === negated ? fact : negate(fact);
}
/** The longest `as` pattern that starts at `at`. */
function patternAt(cursor, at) {
    const { words, language } = cursor;
    const { patterns, plurals } = language.vocabulary;
    const first = words[at] ?? '';
    const { next } = patterns;
    if (!next || !(next.has(first) || plurals.has(first) || next.has(OP_HOLE) || next.has(VALUE_HOLE)))
        return undefined;
    let best;
    const meaningFor = (of, test, filling) => {
        if (typeof filling !== 'string') {
            return of.type.kind === 'int' ? comparisonOf({ terms: [{ sign: 1, of }], constant: 0 }, test, filling) : undefined;
        }
        const variant = language.vocabulary.variantOf(of, filling);
        return variant === undefined ? undefined : equalityOf({ kind: 'variant', of, variant }, test);
    };
    const walk = (node, end, test, filling) => {
        if (!node)
            return;
        cursor.step();
        node.value?.forEach((of) => {
            const value = filling !== undefined && end > (best?.end ?? 0) ? meaningFor(of, test, filling) : undefined;
            if (value)
                best = { value, end };
        });
        const word = words[end];
        if (!node.next || word === undefined)
            return;
        walk(node.next.get(word), end + 1, test, filling);
        plurals.get(word)?.forEach((plural) => {
            walk(node.next?.get(plural), end + 1, test, filling);
        });
        const afterOp = node.next.get(OP_HOLE);
        if (afterOp) {
            const found = testAt(words, end);
            walk(afterOp, found.end, found.value, filling);
            // A variant may be called `between` or `exactly`.
            if (found.end > end)
                walk(afterOp, end, test, filling);
        }
        const afterValue = node.next.get(VALUE_HOLE);
        if (afterValue) {
            const bounds = boundsAt(cursor, end, test);
            if (bounds)
                walk(afterValue, bounds.end, test, bounds.value);
            walk(afterValue, end + 1, test, word);
        }
    };
    walk(patterns, at, EQUALS);
    return best;
}

;// CONCATENATED MODULE: ./build/language/grammar/unknown.js
// Says why some words are not a fact, as exactly as the words allow.






const ENDS_PHRASE = new Set(['.', ',', ';', ')', 'and', 'or', 'then', ...CLAUSE_KEYWORDS]);
const VERBS = new Set(STRONG_VERBS);
const MOST_FAULTS_IN_A_SENTENCE = 20;
const MOST_VARIANTS_COMPARED = 100;
/** Reports the words from `from`, and moves past them so that the rest of the sentence is still checked. */
function reportUnknown(cursor, from, part) {
    const to = endOfUnknown(cursor, from, part);
    cursor.at = to;
    for (let at = from; at < to; at++) {
        if (cursor.language.vocabulary.match(cursor.words, at)?.meaning.kind === 'broken')
            cursor.lost = true;
    }
    if (cursor.faults.length >= MOST_FAULTS_IN_A_SENTENCE)
        cursor.lost = true;
    if (cursor.lost)
        return;
    if (to === from) {
        const missing = part === 'response' ? 'what the system shall do' : 'a condition';
        cursor.giveUp(from, `Something is missing after ${quoted(cursor.typed(from - 1))}. Write ${missing} there.`);
    }
    else if (!reportComparison(cursor, from, to))
        reportPhrase(cursor, from, to);
}
function endOfUnknown({ words, at }, from, part) {
    let lastThe = -1;
    let open = 0;
    for (let end = from; end < words.length; end++) {
        const word = words[end] ?? '';
        if (word === '(')
            open++;
        else if (word === ')' && open > 0)
            open--;
        else if (end >= at && ENDS_PHRASE.has(word) && words[end - 2] !== 'between')
            return end;
        else if (word === 'the' && end > from)
            lastThe = end;
        else if (part === 'condition' && VERBS.has(word))
            return lastThe < 0 ? end : lastThe;
    }
    return words.length;
}
function reportPhrase(cursor, from, end) {
    const to = endOfSubject(cursor, from, end);
    const typed = cursor.typed(from, to);
    const { closest, certain } = cursor.language.suggest(typed);
    const advice = closest.length > 0 ? `Closest: ${closest.map(quoted).join(', ')}.` : 'Declare it first.';
    const fix = certain === undefined ? undefined : { ...cursor.rangeOf(from, to), text: certain };
    cursor.report(from, `${quoted(typed)} is not a declared phrase. ${advice}`, fix);
}
/** False if the words are not recognisably a comparison. */
function reportComparison(cursor, from, to) {
    const { words, language } = cursor;
    for (let at = from; at < to; at++) {
        const word = words[at] ?? '';
        if (!/^\d+\.\d+$|^\d{13,}$/.test(word))
            continue;
        const fault = word.includes('.')
            ? 'is not a whole number. Use a smaller unit, such as cents'
            : 'is too large. Ranges lie within ±1,000,000,000';
        cursor.report(at, `${quoted(word)} ${fault}.`);
        return true;
    }
    const match = language.vocabulary.match(words, from);
    if (!match || match.meaning.kind === 'broken' || match.meaning.of.type.kind === 'bool')
        return false;
    const { of } = match.meaning;
    const leftEnd = sumAt(cursor, from)?.end ?? match.end;
    const test = relationAt(words, leftEnd);
    if (leftEnd === to || test?.end === to) {
        const example = `${nameText(of)} is ${enumerationOf(of)?.variants[0] ?? 'at least 1'}`;
        cursor.report(from, `${quoted(cursor.typed(from, to))} needs a value to compare with, as in ${quoted(example)}.`);
    }
    else if (!test || test.end > to)
        return false;
    else if (of.type.kind === 'enum')
        reportVariant(cursor, of, test.end, to);
    else {
        const { closest } = language.suggest(cursor.typed(test.end, to));
        const message = `${quoted(cursor.typed(from, to))} is not a comparison of whole numbers. After "is", write a number or a declared ` +
            `number's phrase, with "at most", "at least", "less than" or "greater than" in front if you need it. ` +
            `Closest: ${closest.map(quoted).join(', ')}.`;
        cursor.report(test.end, message);
    }
    return true;
}
function reportVariant(cursor, of, from, to) {
    const typed = cursor.typed(from, to);
    const name = quoted(nameText(of));
    if (cursor.language.vocabulary.variantOf(of, typed.toLowerCase()) !== undefined) {
        cursor.report(from, `The values of ${name} have no order. Compare it with "is" or "is not".`);
        return;
    }
    const { closest, certain } = suggestionsAmong(typed, enumerationOf(of)?.variants.slice(0, MOST_VARIANTS_COMPARED) ?? []);
    const fix = certain === undefined ? undefined : { ...cursor.rangeOf(from, to), text: certain };
    cursor.report(from, `${quoted(typed)} is not a value of ${name}. Closest: ${closest.map(quoted).join(', ')}.`, fix);
}
/** In `the totl is at least 5`, only the words before the comparison are unknown. */
function endOfSubject(cursor, from, to) {
    for (let at = from + 1; at < Math.min(to, from + MAX_PHRASE_WORDS); at++) {
        const test = relationAt(cursor.words, at);
        if (test && boundsAt(cursor, test.end, test.value)?.end === to)
            return at;
    }
    return to;
}

;// CONCATENATED MODULE: ./build/language/grammar/conditions.js
// The one grammar of conditions and responses.





const KEYWORDS = new Set(CLAUSE_KEYWORDS);
const conditions_VERBS = new Set([...STRONG_VERBS, ...WEAK_VERBS]);
const ENDS_FACT = new Set(['', '.', ',', ';', ')', 'and', 'or', 'then', ...CLAUSE_KEYWORDS]);
const QUALIFIES = /^(?:Unless|Except|But|Until|Within|After|Before|Only|Provided|Without)$/;
function conditions_parseExpression(cursor, part, depth = 0) {
    const alternatives = [];
    do {
        const operands = [];
        do
            operands.push(parseOperand(cursor, part, depth));
        while (takeJoiner(cursor, 'and', part));
        alternatives.push(allOf(operands));
    } while (takeJoiner(cursor, 'or', part));
    return anyOf(alternatives);
}
function takeJoiner(cursor, joiner, part) {
    if (cursor.lost || cursor.peek() !== joiner)
        return false;
    const next = cursor.peek(1);
    const mayRepeat = part === 'response' ? conditions_VERBS.has(next) : joiner === 'and' && KEYWORDS.has(next);
    const repeats = mayRepeat && !cursor.language.vocabulary.match(cursor.words, cursor.at + 1);
    // `and when` starts a new clause, and `and shall` goes on with the response.
    if (repeats && part !== 'response')
        return false;
    cursor.at += repeats ? 2 : 1;
    return true;
}
function parseOperand(cursor, part, depth) {
    let negated = false;
    let lastNot = -1;
    for (;;) {
        cursor.step();
        const from = cursor.at;
        const fact = factAt(cursor, from);
        if (fact) {
            cursor.at = fact.end;
            cursor.skipAsides();
            if (!endsFact(cursor, part))
                return unknown(cursor, from, part);
            noteSlips(cursor, fact, from, part, lastNot === from - 1 && from > 0);
            return negated ? negate(fact.value) : fact.value;
        }
        if (cursor.take('not') || (part === 'response' && cursor.take('never'))) {
            negated = !negated;
            lastNot = from;
            continue;
        }
        if (part === 'response' && cursor.take('always'))
            continue;
        cursor.skipAsides();
        if (cursor.at > from) {
            cursor.take(',');
            continue;
        }
        const operand = cursor.peek() === '(' ? parseGroup(cursor, part, depth) : unknown(cursor, from, part);
        return negated ? negate(operand) : operand;
    }
}
function parseGroup(cursor, part, depth) {
    const open = cursor.at++;
    if (depth === MAX_DEPTH) {
        cursor.giveUp(open, `Parentheses are nested past the limit of ${MAX_DEPTH} levels.`);
        return ALWAYS;
    }
    const inner = conditions_parseExpression(cursor, part, depth + 1);
    if (!cursor.take(')'))
        cursor.giveUp(open, 'This "(" is never closed. Add a ")" where the group ends.');
    cursor.skipAsides();
    return inner;
}
function unknown(cursor, from, part) {
    reportUnknown(cursor, from, part);
    return ALWAYS;
}
function endsFact(cursor, part) {
    const word = cursor.peek();
    return ENDS_FACT.has(word) || (part === 'condition' ? word === 'the' : startsProse(cursor));
}
/** The full stop is missing, and the next line starts a sentence of its own. */
function startsProse(cursor) {
    const word = cursor.typed(cursor.at);
    return cursor.startsLine(cursor.at) && /^\p{Lu}\p{Ll}+$/u.test(word) && !QUALIFIES.test(word);
}
/** The longest phrase, pattern or comparison that starts at `at`. */
function factAt(cursor, at) {
    const match = cursor.language.vocabulary.match(cursor.words, at);
    const stated = statedAt(cursor, at, match);
    const pattern = patternAt(cursor, at);
    if (pattern && pattern.end > (stated?.end ?? 0))
        return { value: pattern.value, end: pattern.end, wording: 'action' };
    const word = cursor.words[at];
    if (stated || (word !== 'true' && word !== 'false'))
        return stated;
    return { value: { kind: 'constant', value: word === 'true' }, end: at + 1, wording: 'constant' };
}
function statedAt(cursor, at, match) {
    const { words, language } = cursor;
    if (match?.meaning.kind === 'broken')
        return undefined;
    if (!match || match.meaning.of.type.kind === 'int') {
        const left = sumAt(cursor, at);
        const test = left && relationAt(words, left.end);
        const bounds = test && boundsAt(cursor, test.end, test.value);
        return (bounds && { value: comparisonOf(left.value, test.value, bounds.value), end: bounds.end, wording: 'comparison' });
    }
    const { of, kind } = match.meaning;
    const test = relationAt(words, match.end);
    const word = (test && words[test.end]) ?? '';
    if (of.type.kind === 'enum') {
        const variant = language.vocabulary.variantOf(of, word);
        const value = test && variant !== undefined && equalityOf({ kind: 'variant', of, variant }, test.value);
        return value ? { value, end: test.end + 1, wording: 'comparison' } : undefined;
    }
    const flag = match.negated ? negate({ kind: 'flag', of }) : { kind: 'flag', of };
    const compared = test && /^(?:true|false)$/.test(word) && equalityOf(word === 'true' ? flag : negate(flag), test.value);
    if (compared)
        return { value: compared, end: test.end + 1, wording: 'comparison' };
    return { value: flag, end: match.end, wording: kind, of };
}
function noteSlips(cursor, { wording, of, end }, from, part, afterNot) {
    if (part !== 'response') {
        if (wording === 'action')
            cursor.slip('action-as-condition', from, end);
        else if (afterNot && wording === 'phrase' && / is\b/i.test(of?.phrase ?? '')) {
            cursor.slip('not-before-phrase', from - 1, end);
        }
    }
    else if (wording === 'comparison' || (wording === 'phrase' && of && isStatement(of))) {
        cursor.slip('statement-as-response', from, end);
    }
}
/** With no action beside it, a phrase may well be a verb: `fulfill the order`, `confirm that the order is paid`. */
function isStatement({ phrase = '', action }) {
    if (action !== undefined)
        return action.toLowerCase() !== phrase.toLowerCase();
    return /^(?:(?:the|an?) .*|(?:(?!the |an? |that |whether |if )\S+ ){1,3})\bis\b/i.test(phrase);
}

;// CONCATENATED MODULE: ./build/language/grammar/cursor.js


const cursor_STEPS_PER_CHECKPOINT = 256;
const escapeAt = matcherOf(ESCAPES);
const hedgeAt = matcherOf(HEDGES);
/** A place in the words of one sentence, with what has been noticed on the way there. */
class cursor_Cursor {
    at = 0;
    /** The sentence cannot be followed any further, so what comes after would only give false mistakes. */
    lost = false;
    faults = [];
    slips = [];
    language;
    text;
    words;
    #tokens;
    #range;
    #steps = 0;
    constructor(language, text, range) {
        this.language = language;
        this.text = text;
        this.#range = range;
        this.#tokens = tokenize(text, range, language.checkpoint);
        this.words = this.#tokens.words;
    }
    /** Loops call it, so that a time limit holds even within one enormous sentence. */
    step() {
        if (++this.#steps % cursor_STEPS_PER_CHECKPOINT === 0)
            this.language.checkpoint();
    }
    /** Empty at the end. */
    peek(ahead = 0) {
        return this.words[this.at + ahead] ?? '';
    }
    take(word) {
        if (this.words[this.at] !== word)
            return false;
        this.at++;
        return true;
    }
    /** Where the words from `from` up to `to` stand in the text. */
    rangeOf(from, to = from + 1) {
        const { starts, ends } = this.#tokens;
        const start = starts[from] ?? ends.at(-1) ?? this.#range.start;
        return { start, end: Math.max(start, ends[to - 1] ?? start) };
    }
    /** The words as the author wrote them. */
    typed(from, to = from + 1) {
        const { start, end } = this.rangeOf(from, to);
        return oneLine(this.text.slice(start, end));
    }
    startsLine(index) {
        return index > 0 && this.text.slice(this.rangeOf(index - 1).end, this.rangeOf(index).start).includes('\n');
    }
    report(index, message, fix) {
        if (!this.lost)
            this.faults.push({ offset: this.rangeOf(index).start, message, fix });
    }
    giveUp(index, message, fix) {
        this.report(index, message, fix);
        this.lost = true;
    }
    slip(kind, from, to = this.at) {
        this.slips.push({ kind, words: this.typed(from, to) });
    }
    /** Steps over escapes and hedges, which change no meaning, and over the commas or brackets that set them off. */
    skipAsides() {
        for (;;) {
            this.step();
            const opener = this.peek();
            const from = opener === ',' || opener === '(' ? this.at + 1 : this.at;
            const escape = escapeAt(this.words, from);
            const to = from + (escape || hedgeAt(this.words, from));
            if (to === from || (opener === '(' && this.words[to] !== ')'))
                return;
            const { vocabulary } = this.language;
            if ((vocabulary.match(this.words, escape ? from + 1 : from)?.end ?? 0) >= to)
                return;
            this.slip(escape ? 'escape' : 'hedge', from, to);
            this.at = opener === '(' ? to + 1 : to;
            if (this.words[to - 1] === 'etc' && this.peek() === '.' && [',', '.'].includes(this.peek(1)))
                this.at++;
        }
    }
}

;// CONCATENATED MODULE: ./build/language/grammar/subject.js
// The middle of a requirement: the system's name and its verb.



const STRONG = new Set([...STRONG_VERBS, 'mustn', 'shan']);
const WEAK = new Set([...WEAK_VERBS, 'cannot', 'shouldn', 'couldn']);
const SHAPE = 'A requirement reads "When CONDITION, the SYSTEM shall RESPONSE."';
/** Reads as far as the verb. The system's name is free text, so a condition that strays into it must not pass. */
function parseSubject(cursor, hasClauses) {
    const { words, language } = cursor;
    const start = cursor.at;
    const from = words[start] === 'the' ? start + 1 : start;
    const verb = verbAfter(cursor, from);
    if (verb < 0) {
        reportMissingVerb(cursor, from);
        return { system: '', verb: words.length };
    }
    if (verb === from)
        cursor.giveUp(verb, `The system's name is missing before ${quoted(cursor.typed(verb))}. ${SHAPE}`);
    else
        refuseDenial(cursor, start, verb);
    let end = verb;
    for (let at = from; at < end && !cursor.lost; at++) {
        cursor.at = at;
        if (at > from)
            cursor.skipAsides();
        if (cursor.at > at)
            cursor.take(',');
        if (cursor.at === verb)
            end = at;
        else if (cursor.at > at)
            at = cursor.at - 1;
        else if (hedgeAt(words, at) > 0)
            cursor.slip('hedge', at, at + hedgeAt(words, at));
        else if (strays(cursor, at, start) || statesFact(language, words, at, verb))
            reportStray(cursor, start, verb, hasClauses);
    }
    return { system: cursor.typed(from, end), verb };
}
/** Taken for part of the system's name, `No Shop shall` and `the Shop never shall` would mean their opposite. */
function refuseDenial(cursor, start, verb) {
    const { words } = cursor;
    const opens = /^(?:no|nobody|none|nothing|neither|never)$/.test(words[start] ?? '') && words[start + 1] !== '-';
    if (!opens && !/^(?:never|not)$/.test(words[verb - 1] ?? ''))
        return;
    const at = opens ? start : verb - 1;
    cursor.giveUp(at, `${quoted(cursor.typed(at))} cannot stand before the verb. Write "the SYSTEM shall not RESPONSE".`);
}
function verbAfter(cursor, from) {
    let weak = -1;
    for (let at = from; at < cursor.words.length; at++) {
        const word = cursor.words[at] ?? '';
        if (STRONG.has(word))
            return weak >= 0 && ['and', 'or'].includes(cursor.words[at - 1] ?? '') ? weak : at;
        if (weak < 0 && at > from && WEAK.has(word))
            weak = at;
        if (word === '.' && (weak >= 0 || cursor.startsLine(at + 1)))
            break;
    }
    return weak;
}
function strays({ words }, at, start) {
    const word = words[at] ?? '';
    if (/^(?:while|when|if|where|unless|until|except|then|\))$/.test(word))
        return word !== ')' || !words.slice(start, at).includes('(');
    if (at === start)
        return word === 'and' || word === 'or';
    return (word === 'the' &&
        (words[at - 1] === ',' || (words[start] !== 'the' && !/^(?:of|for|in|at)$/.test(words[at - 1] ?? ''))));
}
function statesFact({ vocabulary }, words, at, verb) {
    const match = vocabulary.match(words, at);
    if (!match || match.meaning.kind === 'broken' || match.end >= verb)
        return false;
    if (match.meaning.of.type.kind !== 'bool')
        return /^(?:is|[<>=!]=?)$/.test(words[match.end] ?? '');
    return words[match.end] === 'the' || words[match.end] === ',';
}
function reportStray(cursor, start, verb, hasClauses) {
    const first = cursor.typed(start);
    const word = first.toLowerCase();
    const sorted = (letters) => Array.from(letters).sort().join('');
    const keyword = CLAUSE_KEYWORDS.find((candidate) => sorted(candidate) === sorted(word) || (word.startsWith('w') && (0,mod/* distance */.Io)(candidate, word) === 1));
    if (keyword && keyword !== word) {
        const text = /^[A-Z]/.test(first) ? keyword.charAt(0).toUpperCase() + keyword.slice(1) : keyword;
        cursor.giveUp(start, `${quoted(first)} does not start a condition. Did you mean "${text}"?`, {
            ...cursor.rangeOf(start),
            text,
        });
        return;
    }
    const advice = hasClauses
        ? 'Join conditions with "and" or "or", with no comma, or start each with "while", "when", "if" or "where".'
        : 'A condition comes first, and starts with "While", "When", "If" or "Where".';
    cursor.giveUp(start, `${quoted(cursor.typed(start, verb))} is more than the name of a system. ${advice}`);
}
function reportMissingVerb(cursor, from) {
    const near = cursor.words.findIndex((word, at) => at > from && /^(?:will|s+h*a+l+|shlal|sahll|shell|shalls|msut)$/.test(word));
    if (near < 0)
        cursor.giveUp(from, `This requirement has no "shall". ${SHAPE}`);
    else
        cursor.giveUp(near, `Write "shall" in place of ${quoted(cursor.typed(near))}.`, {
            ...cursor.rangeOf(near),
            text: 'shall',
        });
}
/** True if the verb has its `not` inside it, as `cannot` and `mustn't` do. */
function takeVerb(cursor, verb) {
    const word = cursor.words[verb] ?? '';
    const isContracted = cursor.words[verb + 1] === "'" && cursor.words[verb + 2] === 't';
    cursor.at = verb + (isContracted ? 3 : 1);
    if (WEAK.has(word))
        cursor.slip('weak-verb', verb);
    return isContracted || word === 'cannot';
}

;// CONCATENATED MODULE: ./build/language/grammar/sentence.js





/** Parses the requirement that starts the range. */
function parseRequirement(language, text, range) {
    const cursor = new cursor_Cursor(language, text, range);
    const clauses = [];
    const spans = [];
    for (let keyword = takeKeyword(cursor); keyword && !cursor.lost; keyword = takeKeyword(cursor)) {
        const from = cursor.at;
        const negated = cursor.peek() === 'not' && !language.vocabulary.match(cursor.words, from);
        const condition = conditions_parseExpression(cursor, 'condition');
        if (keyword === 'when' && negated)
            cursor.slip('negated-trigger', from);
        clauses.push({ keyword, condition });
        const { start, end } = cursor.rangeOf(from, cursor.at);
        spans.push({ keyword, start, end, hasOr: condition.kind === 'or' && !isGroup(cursor, from) });
    }
    const hasThen = parseThen(cursor, clauses);
    const subject = cursor.rangeOf(cursor.at).start;
    const { system, verb } = parseSubject(cursor, clauses.length > 0);
    const negated = takeVerb(cursor, verb);
    const response = cursor.lost ? ALWAYS : conditions_parseExpression(cursor, 'response');
    if (negated && (response.kind === 'and' || response.kind === 'or')) {
        cursor.giveUp(verb, 'It is not clear how much of the response is ruled out. Write "shall not", with parentheses.');
    }
    return finish(cursor, range, (sentence) => ({
        sentence,
        condition: allOf(clauses.map(({ condition }) => condition)),
        response: negated ? negate(response) : response,
        clauses,
        system,
        freeText: system,
        slips: cursor.slips,
        layout: { clauses: spans, hasThen, subject, verb: cursor.rangeOf(verb).start },
    }));
}
/** Parses `Assume that …` or `Guarantee that …`. */
function parseClaim(language, text, range) {
    const cursor = new cursor_Cursor(language, text, range);
    cursor.at = 1;
    cursor.take('that');
    let condition = ALWAYS;
    if (!language.vocabulary.match(cursor.words, cursor.at) && cursor.take('if')) {
        condition = conditions_parseExpression(cursor, 'condition');
        cursor.take(',');
        parseThen(cursor, [{ keyword: 'if', condition }]);
    }
    const response = cursor.lost ? ALWAYS : conditions_parseExpression(cursor, 'claim');
    return finish(cursor, range, (sentence) => ({ sentence, condition, response }));
}
/** Parses a condition or a response on its own. */
function parseFragment(language, text, part) {
    const range = { start: 0, end: text.length };
    const cursor = new Cursor(language, text, range);
    const expression = parseExpression(cursor, part);
    return finish(cursor, range, () => expression).ok ? expression : undefined;
}
function takeKeyword(cursor) {
    cursor.skipAsides();
    cursor.take(',');
    const ahead = cursor.peek() === 'and' ? 1 : 0;
    const keyword = CLAUSE_KEYWORDS.find((word) => word === cursor.peek(ahead));
    if (keyword)
        cursor.at += ahead + 1;
    return keyword;
}
/** One pair of parentheses encloses everything from `from` to the cursor. */
function isGroup({ words, at }, from) {
    let open = 0;
    for (let index = from; index < at - 1; index++) {
        if (words[index] === '(')
            open++;
        if (words[index] === ')')
            open--;
        if (open === 0)
            return false;
    }
    return true;
}
function parseThen(cursor, clauses) {
    const has = (keyword) => clauses.some((clause) => clause.keyword === keyword);
    const { start } = cursor.rangeOf(cursor.at);
    if (cursor.take('then')) {
        const fix = { start, end: cursor.rangeOf(cursor.at).start, text: '' };
        if (!has('if') && !has('when'))
            cursor.report(cursor.at - 1, '"then" goes with "if". Leave it out here.', fix);
        cursor.take(',');
        return true;
    }
    if (has('if') && !cursor.words.includes('then', cursor.at)) {
        const text = /^[A-Z]{2}/.test(cursor.typed(cursor.at)) ? 'THEN ' : 'then ';
        cursor.report(cursor.at, '"if" needs a "then" after its condition.', { start, end: start, text, leads: true });
    }
    return false;
}
function finish(cursor, range, build) {
    const endsWithMark = cursor.peek(1) === '' || cursor.startsLine(cursor.at + 1);
    const isStop = cursor.peek() === '.' || (endsWithMark && (cursor.peek() === ';' || cursor.peek() === ','));
    if (!isStop && cursor.peek() !== '' && !startsProse(cursor))
        reportLeftover(cursor);
    if (cursor.lost) {
        const stop = cursor.words.indexOf('.', Math.min(cursor.at, cursor.words.length - 1));
        return { ok: false, faults: cursor.faults, end: stop < 0 ? range.end : cursor.rangeOf(stop).end };
    }
    const { end } = cursor.rangeOf(0, isStop ? cursor.at + 1 : cursor.at);
    if (cursor.faults.length > 0)
        return { ok: false, faults: cursor.faults, end };
    return { ok: true, value: build(oneLine(cursor.text.slice(range.start, end))), end };
}
function reportLeftover(cursor) {
    const word = cursor.peek() === ',' ? cursor.peek(1) : cursor.peek();
    const stop = cursor.words.indexOf('.', cursor.at);
    const rest = quoted(cursor.typed(cursor.at, stop < 0 ? cursor.words.length : stop));
    if (word === ')')
        cursor.giveUp(cursor.at, 'This ")" closes nothing. Remove it, or add the "(" that it belongs to.');
    else if (CLAUSE_KEYWORDS.some((keyword) => keyword === word)) {
        cursor.giveUp(cursor.at, `Conditions come first. Move ${rest} to the start of the sentence.`);
    }
    else
        cursor.giveUp(cursor.at, `The sentence should end before ${rest}. Join its parts with "and" or "or", with no comma.`);
}

;// CONCATENATED MODULE: ./build/language/prose.js



const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs|cf))[.!?](?=\s|$)/gi;
/** A guarantee that lacks its id or its exact opening. Passed over in silence, it would seem to hold. */
const STRAY_GUARANTEE = /^(?:guarantee|(?=\S{0,60}\d)\S{1,60}\s+(?:we\s+)?guarantees?)\s+that\b/i;
/** The text of a range with its code and quotations blanked out. Offsets count from the start of the range. */
function unquoted({ text, codeSpans }, { start, end }) {
    let result = '';
    let from = start;
    const first = lastAtMost(codeSpans.length, (index) => codeSpans[index]?.end ?? 0, start) + 1;
    for (let index = first, span; (span = codeSpans[index]) && span.start < end; index++) {
        const [open, close] = [Math.max(span.start, from), Math.min(span.end, end)];
        result += text.slice(from, open) + '_'.repeat(close - open);
        from = close;
    }
    return withoutQuotations(result + text.slice(from, end));
}
/** A remark for each sentence of some prose that says `shall` or `must`, or starts like a guarantee. */
function unreadIn(passage, range, checkpoint) {
    if (!/shall|must|guarantee/i.test(passage.text.slice(range.start, range.end)))
        return [];
    const text = unquoted(passage, range);
    const remarks = [];
    for (let from = skipSpace(text, 0); from < text.length;) {
        checkpoint();
        SENTENCE_END.lastIndex = from;
        const to = SENTENCE_END.test(text) ? SENTENCE_END.lastIndex : text.trimEnd().length;
        const sentence = text.slice(from, to);
        if (MODAL.test(sentence) || STRAY_GUARANTEE.test(sentence))
            remarks.push(unread(passage, { start: range.start + from, end: range.start + to }));
        from = skipSpace(text, to);
    }
    return remarks;
}
/** Code gets no remark, but what follows a fence that was left open was not meant as code. */
function unreadAfterOpenFence({ path, lines, openFence }) {
    if (openFence === undefined)
        return [];
    return lines.slice(openFence).flatMap((text, index) => {
        const line = openFence + index + 1;
        const isRule = /\bshall\b/i.test(text) || /\bMUST\b/.test(text) || (MODAL.test(text) && /^\W{0,9}[A-Z][A-Z-]{0,30}\d/.test(text));
        return isRule ? [{ kind: 'unread', place: { path, line, endLine: line }, sentence: oneLine(text) }] : [];
    });
}
function unread(passage, range) {
    return {
        kind: 'unread',
        place: placeOf(passage, range),
        sentence: oneLine(passage.text.slice(range.start, range.end)),
    };
}

;// CONCATENATED MODULE: ./build/language/declared/id-register.js




/** Keeps the ids of each file unique. Sentences that take one id from their heading or row get a letter each. */
class IdRegister {
    #files = new Map();
    #repeats = [];
    #home;
    constructor(entries, home) {
        this.#home = home;
        for (const entry of entries) {
            const uses = this.#usesIn(entry);
            if (entry.kind === 'declaration' || entry.kind === 'prose' || entry.borrowsId)
                continue;
            const owner = uses.get(entry.id)?.owner;
            if (!owner)
                uses.set(entry.id, { owner: entry, statements: [] });
            else {
                const message = `The id ${entry.id} is taken, on line ${positionOf(owner.passage, owner.start).line}. Give each statement its own.`;
                this.#repeats.push(mistakes_mistakeOf(entry.passage, { offset: entry.start, message }));
            }
        }
    }
    has(entry) {
        return this.#usesIn(entry).has(entry.id);
    }
    add(entry, statement) {
        const uses = this.#usesIn(entry);
        if (!uses.get(entry.id)?.statements.push({ entry, statement }))
            uses.set(entry.id, { statements: [{ entry, statement }] });
    }
    /** Gives every statement the id that people see, and returns a mistake for each id that was written twice. */
    settle() {
        const prefixes = id_register_prefixesOf(new Set(this.#files.keys()), this.#home);
        for (const [path, uses] of this.#files) {
            const prefix = prefixes.get(path) ?? '';
            for (const { statements } of uses.values()) {
                let letters = 0;
                for (const { entry, statement } of statements) {
                    let { id } = entry;
                    while (statements.length > 1 && entry.borrowsId && uses.has(id))
                        id = entry.id + letterOf(letters++);
                    statement.id = prefix + id;
                }
            }
        }
        return this.#repeats;
    }
    #usesIn({ passage: { path } }) {
        let uses = this.#files.get(path);
        if (!uses)
            this.#files.set(path, (uses = new Map()));
        return uses;
    }
}
/** A file goes by its name alone, unless another file has the same name. */
function id_register_prefixesOf(paths, home) {
    const uses = new Map();
    for (const path of paths)
        uses.set(fileName(path), (uses.get(fileName(path)) ?? 0) + 1);
    const shortest = (path) => (uses.get(fileName(path)) === 1 ? fileName(path) : path);
    return new Map([...paths].map((path) => [path, path === home ? '' : `${shortest(path)}#`]));
}

;// CONCATENATED MODULE: ./build/language/declared/strays.js
// Prose that has no `shall` or `must`, and that its author would still expect to count.




const GOES_ON = /(?:and|or|but|unless|except|until|provided|only|when|while|if)\s/iy;
const strays_QUALIFIES = /(?:unless|except (?:when|while|if)|only (?:when|while|if))\s/iy;
const STATES = /(?:the|we assume|assuming|assumes)\s/iy;
/** A remark for the rest of a sentence that was cut off, and for a numbered statement that lacks its verb. */
function straysIn(prose, statements) {
    const ids = new Set(statements.map(({ id }) => id.slice(id.lastIndexOf('#') + 1)));
    const series = new Set([...ids].map(seriesOf).concat('A'));
    return prose.flatMap(({ passage, end, after, ...range }) => {
        const { text } = passage;
        const start = skipSpace(text, range.start);
        // With such a verb, it has a remark already.
        if (start >= end || passage.kind !== 'text' || MODAL.test(text.slice(start, end)))
            return [];
        const has = (opening, at = start) => skip(opening, text, at) > at;
        const id = leadingId(text, start);
        const isNumbered = id && !/^\d/.test(id.id) && !ids.has(id.id) && series.has(seriesOf(id.id));
        const isStray = (after !== undefined && has(after.sentence.endsWith('.') ? strays_QUALIFIES : GOES_ON)) ||
            (isNumbered === true && has(STATES, id.end));
        return isStray ? [unread(passage, { start, end: start + text.slice(start, end).trimEnd().length })] : [];
    });
}
function seriesOf(id) {
    return id.replace(/\d.*/, '');
}

;// CONCATENATED MODULE: ./build/language/declared/statements.js












function statements_languageOf(vocabulary, checkpoint = limits_NO_LIMIT) {
    return { vocabulary, suggest: phraseSuggester(vocabulary.declarations), checkpoint };
}
/** Parses every sentence. An id from a file other than `home` gets that file's name in front. */
function statements_statementsOf(entries, language, home) {
    const found = { assumption: [], guarantee: [], requirement: [] };
    const mistakes = [];
    const remarks = [];
    const register = new IdRegister(entries, home);
    const allProse = [];
    /** The last statement, until something else is read. */
    let latest;
    /** Returns the offset at which the prose after the statement starts. */
    const read = (entry, parsed, list) => {
        const { passage, start, from, id, positional, notes } = entry;
        if (!parsed.ok) {
            if (isCommentary(entry, register))
                return start;
            for (const fault of parsed.faults)
                mistakes.push(mistakes_mistakeOf(passage, fault));
            return parsed.end;
        }
        const origin = { passage, start, from, end: parsed.end };
        const statement = Object.assign(parsed.value, { id, positional, place: placeOf(passage, origin), notes, origin });
        register.add(entry, statement);
        list.push(statement);
        latest = statement;
        return parsed.end;
    };
    const readSentence = (entry) => {
        const range = { start: entry.from, end: entry.end };
        return entry.kind === 'requirement'
            ? read(entry, parseRequirement(language, entry.passage.text, range), found.requirement)
            : read(entry, parseClaim(language, entry.passage.text, range), found[entry.kind]);
    };
    for (const entry of entries) {
        if (entry.kind !== 'prose')
            latest = undefined;
        if (entry.kind === 'declaration')
            continue;
        language.checkpoint();
        const prose = { start: entry.kind === 'prose' ? entry.start : readSentence(entry), end: entry.end };
        for (const remark of unreadIn(entry.passage, prose, language.checkpoint))
            remarks.push(remark);
        if (skipSpace(entry.passage.text, prose.start) >= prose.end)
            continue;
        const follows = latest?.place.path === entry.passage.path && entry.passage.line <= latest.place.endLine + 2;
        allProse.push({ ...prose, passage: entry.passage, after: follows ? latest : undefined });
        latest = undefined;
    }
    const strays = allProse.length === 0 ? [] : straysIn(allProse, Object.values(found).flat());
    return {
        assumptions: found.assumption,
        guarantees: found.guarantee,
        requirements: found.requirement,
        remarks: remarks.concat(strays),
        mistakes: mistakes.concat(register.settle(), found.assumption.flatMap(assumedOutput)),
    };
}
/** Under a heading with an id, a sentence that does not parse is prose once the id has its requirement. */
function isCommentary(entry, register) {
    return entry.borrowsId && (register.has(entry) || !MODAL.test(entry.passage.text.slice(entry.from, entry.end)));
}
function assumedOutput(assumption) {
    const output = expression_namesOf([assumption]).find(expression_isOutput);
    if (!output)
        return [];
    const message = `An assumption is about the world, and ${quoted(nameText(output))} is an output, which the system chooses. ` +
        'Write a requirement or a guarantee instead.';
    return [mistakes_mistakeOf(assumption.origin.passage, { offset: assumption.origin.from, message })];
}

;// CONCATENATED MODULE: ./build/language/inferred/folding.js
// Decides when two wordings are the same.
const folding_WORD = /[\p{L}\p{N}\p{M}_]+(?:[./@:][\p{L}\p{N}\p{M}_]+)*|[^\s\p{L}\p{N}\p{M},;:.。、"“”'‘’`*–—-]|-(?=\d|-)/gu;
const IGNORED = new Set(['the', 'a', 'an', 'do', 'does', 'any', 'some', 'also', 'always', 'shall', 'must']);
const folding_SAME_AS = new Map(Object.entries({ is: 'be', are: 'be', has: 'have', was: 'were', its: 'their' }));
/** The words, without case, articles, plurals or punctuation. */
function fold(text) {
    const plain = /^[\w ]*$/.test(text) ? text : text.normalize().replace(/(?<=\d),(?=\d{3}\b)|['’]s\b/g, '');
    let folded = '';
    folding_WORD.lastIndex = 0;
    for (let match; (match = folding_WORD.exec(plain));) {
        const { 0: typed, index } = match;
        const word = typed.toLowerCase();
        // `plan A` and `/users` are names.
        const isName = (typed === 'A' && index > 0 && /[a-z]/.test(plain)) || (index > 0 && '/.:@$#'.includes(plain.charAt(index - 1)));
        // `-v` and `-V` are two options.
        if (typed.length === 1 && plain[index - 1] === '-' && !/\w/.test(plain.charAt(index - 2)))
            folded += ` -${typed}`;
        else if (isName)
            folded += ` ${word}`;
        else if (!IGNORED.has(word))
            folded += ` ${folding_SAME_AS.get(word) ?? (word.includes('_') ? word.split('_').map(stemOf).join(' ') : stemOf(word))}`;
    }
    return folded.trim();
}
/** The same for a noun's plural and a verb's third person as for the word itself. It need not be a word. */
function stemOf(word) {
    if (word.length <= 3 || !/^[a-z]+[se]$/.test(word))
        return word;
    return word
        .replace(/(?<![su])s$/, '')
        .replace(/(?<=[sxzho])e$/, '')
        .replace(/ie$/, 'y');
}

;// CONCATENATED MODULE: ./build/language/inferred/quantities.js
// Finds the number in a condition or a response, with what it is compared by.


const RELATIONS = [
    ['<=', 'at most|up to|(?:an? )?maximum of|(?:less|fewer|lower) than or equal to|at or below|within|<=|≤'],
    ['>=', 'at least|(?:an? )?minimum of|(?:greater|more|higher) than or equal to|at or above|>=|≥'],
    ['<', '(?:less|fewer|lower|smaller|shorter) than|below|under|<'],
    ['>', '(?:more|greater|higher|larger|longer|bigger) than|above|over|exceeds?|>'],
    ['=', 'exactly|equal to|equals?|==?'],
];
const NUMBER = '([$€£¥]?)(-?\\d{1,3}(?:,\\d{3}){1,2}|-?\\d{1,8}(?:\\.\\d{1,3})?)(?![\\d]|[.,:/-]\\d)';
const COMPARISON = new RegExp(`(?<![^\\s])(?:(not? )?(?:${RELATIONS.map(([, words]) => `(${words})`).join('|')}) ?|(between) )?${NUMBER}`, 'gi');
const UPPER_END = new RegExp(`^\\s*\\S{0,12}? ?and ${NUMBER}`, 'i');
const OR_MORE = /^((?: ?\S+)??) or (?:(more|greater|higher|above|over|longer)|less|fewer|lower|below|under)\b/i;
function comparisonIn(words) {
    const text = words.toString();
    if (!/\d/.test(words.bare))
        return undefined;
    const matches = [...text.matchAll(COMPARISON)];
    const compared = matches.filter((match) => /^[^\d$€£¥-]/.test(match[0]));
    const [match, other] = compared.length > 0 ? compared : matches;
    if (!match || other)
        return undefined;
    const [whole, not, ...groups] = match;
    const [between, symbol = '', digits = ''] = groups.slice(RELATIONS.length);
    const which = groups.slice(0, RELATIONS.length).findIndex(Boolean);
    const value = Number(digits.replaceAll(',', ''));
    const relation = RELATIONS[which]?.[0] ?? '=';
    const before = text.slice(0, match.index).trim();
    const rest = text.slice(match.index + whole.length);
    const found = {
        before,
        symbol,
        words: (groups[which] ?? between ?? '').toLowerCase(),
        isDeadline: /^within/i.test(whole),
    };
    if (between) {
        const upper = UPPER_END.exec(rest);
        if (!upper)
            return undefined;
        const top = Number(upper[2]?.replaceAll(',', ''));
        const bounds = [
            { relation: '>=', value: Math.min(value, top) },
            { relation: '<=', value: Math.max(value, top) },
        ];
        return { ...found, bounds, after: rest.slice(upper[0].length).trim() };
    }
    const open = which < 0 ? OR_MORE.exec(rest) : null;
    if (open) {
        const after = oneLine((open[1] ?? '') + rest.slice(open[0].length));
        return { ...found, words: 'or more', bounds: [{ relation: open[2] ? '>=' : '<=', value }], after };
    }
    return { ...found, bounds: [{ relation: not ? OPPOSITE[relation] : relation, value }], after: rest.trim() };
}
function quantityInCondition(words) {
    const comparison = comparisonIn(words);
    return comparison?.before === '' && comparison.after === '' ? undefined : comparison;
}
const PICKS_OUT = /^(?:reject|refuse|deny|block|flag|ignore|discard|drop|skip|warn|prevent|disallow|filter|hide|highlight)/i;
const PLAIN_BOUND = /^(?:at most|at least|up to|(?:an? )?m\w+ of|exactly|between|(?:more|less|fewer|longer) than)$/;
/**
 * Only a stated bound or `set … to` fixes a quantity. `reject files under 1 MB` and `reject files over 9 MB` say which
 * files, and can both be done, so a bound counts only where it follows the verb or says how long.
 */
function quantityInResponse(words) {
    const comparison = comparisonIn(words);
    if (!comparison || PICKS_OUT.test(words.bare))
        return undefined;
    const { before, after, bounds, isDeadline } = comparison;
    const isTime = /^(?:ms|s|(?:milli)?sec\w*|min\w*|h|hours?|(?:business |working )?days?|weeks?|months?|years?)\b/i.test(after);
    if (isDeadline)
        return isTime ? comparison : undefined;
    if (comparison.words === '') {
        if (/^set .+ to$/i.test(before))
            return comparison;
        const isLimit = /^(?:limit|restrict|cap) .+ (?:to|at)$/i.test(before);
        return isLimit ? { ...comparison, bounds: bounds.map(({ value }) => ({ relation: '<=', value })) } : undefined;
    }
    const followsVerb = /^(?:\S+(?: (?:for|in))?)?$/.test(before) &&
        (PLAIN_BOUND.test(comparison.words) || /^(?:be|stay|remain|)$/i.test(before));
    const saysHowMuch = (isTime && /\sfor$/i.test(before)) || /^(?:set|limit|restrict) .+ to$/i.test(before);
    return followsVerb || (saysHowMuch && PLAIN_BOUND.test(comparison.words)) ? comparison : undefined;
}

;// CONCATENATED MODULE: ./build/language/inferred/words.js

/** Some of a passage's text. */
class Words {
    /** As written. */
    text;
    /** The same length, with quotations, code and asides in parentheses blanked out. Structure is looked for here. */
    bare;
    start;
    constructor(text, bare, start) {
        this.text = text;
        this.bare = bare;
        this.start = start;
    }
    get end() {
        return this.start + this.text.length;
    }
    /** Without the spaces and punctuation at either end. */
    slice(from, to = this.text.length) {
        while (from < to && /[\s,;:–—]/.test(this.text.charAt(from)))
            from++;
        while (to > from && /[\s,;:.!。–—]/.test(this.text.charAt(to - 1)))
            to--;
        return new Words(this.text.slice(from, to), this.bare.slice(from, to), this.start + from);
    }
    /** What follows a match at the start, if there is one. */
    after(opening) {
        const match = opening.exec(this.bare);
        return match ? this.slice(match[0].length) : undefined;
    }
    /** The pieces between the matches that `accept` takes. It is given the piece so far and all that follows. */
    split(separator, accept) {
        const pieces = [];
        let from = 0;
        for (const { 0: mark, index } of this.bare.matchAll(separator)) {
            const [before, after] = [this.slice(from, index), this.slice(index + mark.length)];
            if (before.text === '' || after.text === '' || !accept(before, after, mark))
                continue;
            pieces.push(before);
            from = index + mark.length;
        }
        return [...pieces, this.slice(from)];
    }
    toString() {
        return oneLine(this.text);
    }
}
function withoutAsides(bare) {
    return bare.replace(/\((?:[^()]|\([^()]{0,200}\)){0,400}\)/g, (aside) => '_'.repeat(aside.length));
}
function lastMatch(text, pattern) {
    return [...text.matchAll(pattern)].at(-1);
}

;// CONCATENATED MODULE: ./build/language/inferred/facts.js
// The smallest things that a plain sentence tests or demands.





function joined(kind, operands) {
    return operands.length === 1 && operands[0] ? operands[0] : { kind, operands };
}
function denied(operand, isDenied = true) {
    return isDenied ? { kind: 'not', operand } : operand;
}
function factsIn(formula) {
    if (formula.kind === 'fact')
        return [formula];
    return formula.kind === 'not' ? factsIn(formula.operand) : formula.operands.flatMap(factsIn);
}
const NOT_THE_CASE = 'it is not the case that ';
const NEGATION = /\bcannot\b|\b(?:ca|wo)n['’]t\b|n['’]t\b|\b(?:no longer|not(?! only\b)|never|no(?! \w+ than\b))\s+|\snot$/i;
const SUBORDINATE = /\b(?:that|which|who|whose|whether|because|so|with|if|when|where|and|or|but)\b|[,;:]/i;
const POSITIVE = new Map(Object.entries({ cannot: 'can', "can't": 'can', "won't": 'will' }));
/** The statement without the first negation of its main clause, if it has one. */
function affirmed(words, inPlaceOfNo = 'some ') {
    const plain = words.after(new RegExp(`^${NOT_THE_CASE.replaceAll(' ', '\\s+')}`, 'i'));
    if (plain)
        return plain;
    const match = NEGATION.exec(words.bare);
    if (!match || SUBORDINATE.test(words.bare.slice(0, match.index)))
        return undefined;
    const negation = match[0].trim().toLowerCase().replace('’', "'");
    const positive = negation === 'no' ? inPlaceOfNo : (POSITIVE.get(negation) ?? '');
    const cut = (text) => text.slice(0, match.index) + positive + text.slice(match.index + match[0].length);
    return new Words(cut(words.text), cut(words.bare), words.start);
}
function conditionFact(words, role) {
    const positive = affirmed(words);
    const stated = positive ?? words;
    const text = stated.toString();
    const denial = positive && words.toString();
    const quantity = keyed(quantityInCondition(stated), '');
    return denied({ kind: 'fact', role, key: fold(text), text, denial, subject: '', quantity }, positive !== undefined);
}
/** What follows `shall`. */
function responseFact(subject, words) {
    const positive = /^\S+\s+no\s/i.test(words.bare) ? affirmed(words, 'any ') : undefined;
    const stated = positive ?? words;
    const text = stated.toString();
    const quantity = keyed(quantityInResponse(stated), subject);
    return denied({ kind: 'fact', role: 'output', key: fold(`${subject} ${text}`), text, subject, quantity }, positive !== undefined);
}
/**
 * An outcome with no `shall`, such as `the invoice is not locked`. Its key is that of `the invoice shall be locked`.
 * `lead` is the outcome that it is a detail of.
 */
function outcomeFact(words, lead = '') {
    const positive = lead === '' ? affirmed(words) : undefined;
    const text = oneLine(`${lead} ${(positive ?? words).text}`);
    const denial = positive && words.toString();
    const key = fold(text.replace(/\bwill\b/i, ''));
    return denied({ kind: 'fact', role: 'output', key, text, denial, subject: '' }, positive !== undefined);
}
function keyed(quantity, subject) {
    if (!quantity)
        return undefined;
    const { before, symbol, after, isDeadline } = quantity;
    const measure = oneLine(fold(`${subject} ${before}`).replace(/\bbe$/, ''));
    return { ...quantity, key: `${measure} ${isDeadline ? 'within' : ''}#${symbol} ${fold(after)}` };
}
/** `a door jams`, `the user opens a file`: here the verb is plain to see. */
const SIMPLE_STATEMENT = /^((?:the|an?) [\w-]*[^\Ws]) ((?!was|does)[a-z]+[^\Wsiu]s)((?: (?:the|an?|it|its|their|on|in|out)\b.*)?)$/i;
/** Words that deny a statement, and that `affirmed` takes back to it. */
function denialOf(statement) {
    const [head = ''] = statement.split(/\s(?:is|are)\b/i, 1);
    const negated = SUBORDINATE.test(head) ? undefined : negatedPhrase(statement);
    if (negated !== undefined)
        return negated;
    const [, who, verb, rest = ''] = SIMPLE_STATEMENT.exec(statement) ?? [];
    if (who === undefined || verb === undefined)
        return NOT_THE_CASE + statement;
    const plainVerb = verb === 'has' ? 'have' : verb.replace(/(?<=ss|sh|ch|x|o)es$|s$/, '').replace(/(?<=..)ie$/, 'y');
    return `${who} does not ${plainVerb}${rest}`;
}

;// CONCATENATED MODULE: ./build/language/inferred/lexicon.js
// Gives each distinct fact a name: a Bool, or an Int where several facts compare one quantity.





const WORDS_IN_A_NAME = 6;
class Lexicon {
    declarations = [];
    #byKey = new Map();
    #uses = new Map();
    #quantities = new Map();
    /** For each fact, its positive wording and its negative one, where the author wrote them. */
    #wordings = new Map();
    /** It needs every formula of the file, since a later one may make an earlier number an Int. */
    constructor(formulas, checkpoint) {
        for (const fact of formulas.flatMap(factsIn)) {
            checkpoint();
            const wording = this.#wordings.get(lexicon_keyOf(fact, fact.key)) ?? {};
            if (fact.denial !== undefined)
                wording.denial ??= fact.denial;
            else if (fact.subject === '')
                wording.stated ??= fact.text;
            this.#wordings.set(lexicon_keyOf(fact, fact.key), wording);
            if (!fact.quantity)
                continue;
            const key = lexicon_keyOf(fact, fact.quantity.key);
            if (!this.#quantities.get(key)?.push(fact.quantity))
                this.#quantities.set(key, [fact.quantity]);
        }
        for (const [key, quantities] of this.#quantities)
            if (!isShared(key, quantities))
                this.#quantities.delete(key);
    }
    expressionOf(formula, place, isDenied = false) {
        switch (formula.kind) {
            case 'not':
                return negate(this.expressionOf(formula.operand, place, !isDenied));
            case 'and':
            case 'or': {
                const operands = formula.operands.map((operand) => this.expressionOf(operand, place, isDenied));
                return formula.kind === 'and' ? allOf(operands) : anyOf(operands);
            }
            case 'fact': {
                const expression = this.#comparison(formula, place) ?? this.#flag(formula, place);
                const deed = isDenied ? undefined : this.#deedOf(formula);
                return deed ? allOf([this.#flag(deed, place), expression]) : expression;
            }
        }
    }
    /** To do a thing within some time is to do it. That matters only where another sentence speaks of the thing. */
    #deedOf({ role, subject, quantity }) {
        if (role !== 'output' || !quantity?.isDeadline)
            return undefined;
        const deed = {
            kind: 'fact',
            role,
            subject,
            text: quantity.before,
            key: fold(`${subject} ${quantity.before}`),
        };
        return this.#wordings.has(lexicon_keyOf(deed, deed.key)) ? deed : undefined;
    }
    #flag(fact, place) {
        const key = lexicon_keyOf(fact, fact.key);
        return {
            kind: 'flag',
            of: this.#byKey.get(key) ?? this.#declare(key, fact, place, flagWording(fact, this.#wordings.get(key))),
        };
    }
    #comparison(fact, place) {
        const { quantity } = fact;
        const key = lexicon_keyOf(fact, quantity?.key ?? '');
        const all = this.#quantities.get(key);
        if (!quantity || !all)
            return undefined;
        const of = this.#byKey.get(key) ?? this.#declare(key, fact, place, numberWording(fact, quantity, all));
        const scale = of.inferredFrom?.quantity?.scale ?? 1;
        return allOf(quantity.bounds.map(({ relation, value }) => compareTo(of, relation, Math.round(value * scale))));
    }
    #declare(key, fact, place, wording) {
        const isNumber = wording.type.kind === 'int';
        const source = isNumber && fact.quantity ? `${fact.quantity.before} ${fact.quantity.after}` : fact.text;
        const words = source
            .toLowerCase()
            .replace(/['’]s\b/g, '')
            .match(/[a-z\d]+/g)
            ?.filter((word) => !/^(?:the|an?|is|are|be)$/.test(word)) ?? [];
        const stem = words
            .slice(0, WORDS_IN_A_NAME)
            .join('_')
            .slice(0, 60)
            .replace(/^(?=\d|[^_]*$)/, fact.role === 'output' ? 'do_' : 'is_');
        const count = (this.#uses.get(stem) ?? 0) + 1;
        this.#uses.set(stem, count);
        const declaration = {
            index: this.declarations.length,
            name: count > 1 ? `${stem}__${count}` : stem,
            role: isNumber && fact.role !== 'output' ? 'input' : fact.role,
            unwanted: false,
            description: `Inferred from line ${place.line}.`,
            place,
            notes: [],
            ...wording,
        };
        this.declarations.push(declaration);
        this.#byKey.set(key, declaration);
        return declaration;
    }
}
/** A response and a condition are never the same name, so plain sentences do not chain. */
function lexicon_keyOf({ role }, key) {
    return `${role === 'output' ? 'then' : 'when'} ${key}`;
}
function valuesOf(quantities) {
    return quantities.flatMap(({ bounds }) => bounds.map(({ value }) => value));
}
function scaleOf(values) {
    return ([1, 10, 100].find((scale) => values.every((value) => Math.abs(value * scale - Math.round(value * scale)) < 1e-6)) ??
        1000);
}
/** Conditions with bare numbers, such as two error codes, are simply different conditions. */
function isShared(key, quantities) {
    const values = valuesOf(quantities);
    const scale = scaleOf(values);
    const isOrdered = key.startsWith('then') || quantities.some(({ bounds }) => bounds[0]?.relation !== '=');
    const differ = new Set(quantities.map(({ bounds }) => JSON.stringify(bounds))).size > 1;
    return ((differ || new Set(quantities.map(({ before }) => before)).size > 1) &&
        isOrdered &&
        values.every((value) => Math.abs(value) * scale < MAX_MAGNITUDE));
}
function flagWording({ subject, text }, { stated = text, denial } = {}) {
    const type = { kind: 'bool' };
    if (subject === '') {
        const outcome = { whenTrue: stated, whenFalse: denial ?? denialOf(stated) };
        return { type, phrase: stated, outcome, inferredFrom: { subject } };
    }
    const who = subject.replace(/^(?:The|THE|An?)\b/, (article) => article.toLowerCase());
    return {
        type,
        phrase: text,
        outcome: { whenTrue: `${who} would ${text}`, whenFalse: `${who} would not ${text}` },
        inferredFrom: { subject: who },
    };
}
function numberWording({ role, subject }, { before, after, symbol, isDeadline }, all) {
    const values = valuesOf(all);
    const scale = scaleOf(values);
    const [lowest, highest] = [
        values.reduce((a, b) => Math.min(a, b)) * scale,
        values.reduce((a, b) => Math.max(a, b)) * scale,
    ];
    const goesBelowZero = lowest < 0 ||
        all.some(({ bounds }) => bounds.some(({ relation, value }) => value === 0 && /^(?:<|>=)$/.test(relation)));
    const roundUp = (value) => Math.min(10 ** String(Math.round(Math.max(value, 1))).length, MAX_MAGNITUDE);
    const type = { kind: 'int', min: goesBelowZero ? -roundUp(-lowest) : 0, max: roundUp(highest) };
    const times = scale > 1 ? ` times ${scale}` : '';
    const measure = before.replace(/\s*\b(?:is|are)$/i, '');
    const isPlain = role !== 'output' && /^\S*$/.test(after) && (measure !== before || /^the \S+( \S+)?$/i.test(before));
    const unit = oneLine(`${symbol} ${after}`);
    const blank = oneLine(`${before} ${isDeadline ? 'within ' : ''}${symbol}N ${after}`);
    const phrase = (isPlain ? measure + (unit && ` in ${unit}`) : `the N in “${blank}”`) + times;
    const as = role === 'output' && scale === 1
        ? oneLine(`${before || 'be'}${isDeadline ? ' in' : ''} {op} {value} ${unit}`)
        : undefined;
    return {
        type,
        phrase,
        as,
        inferredFrom: { subject, quantity: { before: isPlain ? `${measure} is` : before, after, symbol, scale } },
    };
}

;// CONCATENATED MODULE: ./build/language/inferred/conditions.js
// Splits the part of a plain sentence that says when it applies.


const KEYWORD = 'while|whenever|when|if|where|given(?:\\s+that)?|once|as\\s+soon\\s+as|as\\s+long\\s+as';
/** These are part of the condition that they start: `before a sale` is not `after a sale`. */
const PREPOSITION = 'after|before|upon|on|during|for|in|at|with|without|until|within|under';
const OPENS_CONDITION = new RegExp(`^(?:${KEYWORD}|${PREPOSITION})\\b(?!-)`, 'i');
const LEADING_KEYWORD = new RegExp(`^(?:${KEYWORD})\\b`, 'i');
const NEXT_CLAUSE = new RegExp(`(?:,\\s*(?:and\\s+)?|\\s+and\\s+|\\s+)(?=(?:${KEYWORD})\\s)`, 'gi');
const DETERMINER = /^(?:the|an?|no|it|they|there|this|that|its|their|all|any|each|every)\s/i;
const FINITE_VERB = /\b(?:is|are|was|were|has|have|does|do|can|cannot|exists?|fails|exceeds|contains)\b/i;
/** Splits what comes before `shall` into the conditions and the subject. */
function splitHead(head) {
    const { bare } = head;
    const opens = OPENS_CONDITION.test(bare);
    const then = lastMatch(bare, /\bTHEN\b|,\s*then\b/g) ?? (opens ? lastMatch(bare, /\bthen\b(?![^]*,)/gi) : undefined);
    if (then && then.index > 0) {
        return { conditions: head.slice(0, then.index), subject: head.slice(then.index + then[0].length), hasThen: true };
    }
    const start = opens ? subjectStart(bare) : undefined;
    if (!start)
        return { subject: head, hasThen: false };
    return { conditions: head.slice(0, start), subject: head.slice(start), hasThen: false };
}
function subjectStart(head) {
    const comma = lastMatch(head, /,\s|[，、]/g)?.index;
    const shouted = /[a-z]/.test(head) ? lastMatch(head, /\bTHE\s/g)?.index : undefined;
    if (shouted !== undefined && shouted > (comma ?? 0))
        return shouted;
    if (comma !== undefined && !/^,\s+(?:and|or)\s/i.test(head.slice(comma)))
        return comma + 1;
    if (!LEADING_KEYWORD.test(head) && !/\s(?:the\s+\S+|it)$/i.test(head))
        return undefined;
    const keywordLength = OPENS_CONDITION.exec(head)?.[0].length ?? 0;
    const candidates = [/\s(?=it$)/gi, /\s(?=the\s)/gi, /\s(?=(?:an?|each|every|all|no)\s)/gi, /\s(?=\S+$)/g];
    return candidates.map((pattern) => lastMatch(head, pattern)?.index).find((index) => (index ?? 0) > keywordLength);
}
function clausesOf(conditions) {
    // `where` and `once` are ordinary words too, so mid-sentence a keyword needs a comma, an `and` or capitals.
    const pieces = conditions.split(NEXT_CLAUSE, (before, after, mark) => before.bare.includes(' ') && (mark.trim() !== '' || /^[A-Z]{2}|^(?:while|when)\s/.test(after.bare)));
    return pieces.flatMap((piece) => {
        const words = piece.after(LEADING_KEYWORD) ?? piece;
        return words.text === '' ? [] : [clauseOf(keywordOf(piece.bare), words)];
    });
}
function keywordOf(text) {
    if (/^(?:while|given|as\s+long|during|in|for)\b/i.test(text))
        return 'while';
    if (/^where\b/i.test(text))
        return 'where';
    return /^if\b/i.test(text) ? 'if' : 'when';
}
function clauseOf(keyword, words) {
    const role = keyword === 'when' || keyword === 'if' ? 'event' : 'state';
    const alternatives = words.split(/,?\s+or\s+/gi, joinsStatements).map((alternative) => {
        const parts = alternative.split(/,?\s+(?:and|but)\s+/gi, joinsStatements);
        return joined('and', parts.map((part) => conditionFact(part.after(LEADING_KEYWORD) ?? part, role)));
    });
    return {
        condition: joined('or', alternatives),
        span: { keyword, start: words.start, end: words.end, hasOr: alternatives.length > 1 },
    };
}
/** `a name and a password are given` is one statement, and `a name is given and the password is wrong` is two. */
function joinsStatements(before, after, mark) {
    if (/\b(?:between\s+\S+(?:\s\S+)?|than|at|both|either|whether)$/i.test(before.bare))
        return false;
    if (/[A-Z]/.test(mark) && /[a-z]/.test(before.bare + after.bare))
        return true;
    const [next = ''] = after.bare.split(/\s(?:and|or)\s/i, 1);
    const isStatement = (text) => FINITE_VERB.test(text) ||
        (DETERMINER.test(text) ? /^\S+\s+\S.*\s\w+(?:s|ed)\b|^\S+\s+\S+s\s/is : /\s\w+s\b/i).test(text);
    return (isStatement(next) &&
        (isStatement(before.bare) ||
            before.bare.split(/\s+/).length > 2 ||
            /^\S+\s\S+$/.test(before.bare) !== DETERMINER.test(before.bare)));
}

;// CONCATENATED MODULE: ./build/language/inferred/verbs.js

/** Verbs that responses commonly start with. They tell `save the draft and notify its owner` from `save the draft and its owner`. */
const verbs_VERBS = new Set(`abort accept acknowledge activate add adjust advance alert allow announce append apply approve archive ask assign attach
  attempt authenticate authorize avoid award be begin bill block book broadcast build cache calculate call cancel capture change
  charge check clean clear close collect commit compare complete compress compute configure confirm connect consume contain
  continue convert copy count create deactivate decrease decrement decrypt deduct delete deliver deny deploy detect determine dim
  disable discard disconnect dismiss dispatch display download drop edit email emit enable encrypt end enforce enqueue ensure enter
  escalate evaluate exclude execute exit expire explain export expose extract fail fall fetch fill filter finish fire flag flush
  focus format forward free generate give grant halt handle have hide highlight hold identify ignore import include increase
  increment indicate inform initialize initiate insert install invalidate invoke issue keep launch leave let limit link list load
  lock log maintain make mark merge modify monitor move mute navigate notify offer omit open output overwrite parse pass pause
  perform persist place play populate post present preserve prevent print proceed process produce prompt propagate provide publish
  purge push put queue raise read rebuild recalculate receive reconnect record redirect reduce refresh refund refuse register
  reject release reload remain remove rename render replace reply report request require reserve reset resolve respond restart
  restore restrict resume retain retrieve retry return reuse reveal revert revoke roll route run sanitize save schedule scroll
  select send serve set share ship show shut sign skip sort sound start stay stop store submit suggest support suppress surface
  suspend switch sync synchronize take tell terminate throw track transfer transition transmit treat trigger turn unlock update
  upload use validate verify wait waive warn write`
    .split(/\s+/)
    .map(stemOf));
function isVerb(word) {
    return verbs_VERBS.has(stemOf(word.toLowerCase().replace(/^re-/, '')));
}

;// CONCATENATED MODULE: ./build/language/inferred/responses.js
// Splits what follows `shall`. `shall not X` is always the exact opposite of `shall X`, however X is split.


const NOT = /^(?:not|never|no\s+longer|neither)\b/i;
/** `not only … but also` denies nothing. */
const NOT_ONLY = /^not\s+only\b(?=[^]*\bbut\s+(?:\S+\s+)?also\b)/i;
const FILLER = /^(?:also|always|then|instead|ever|either|both)\b/i;
/** After these, a verb may belong to the inner clause: `let users view and delete files`. */
const OPENS_INNER_CLAUSE = /\b(?:that|which|who|whether|if|when|while|until|after|before|so|let|allow|enable|permit|able)\b/i;
function responseOf(subject, body, isDenied) {
    // A `not` reaches as far as the next `but` or `and not`.
    const stretches = (body.after(NOT_ONLY) ?? body).split(/,?\s+but\s+|(?:,\s*|,?\s+and\s+)(?=(?:not|never|instead)\s)/gi, (before, after) => startsAction(before, after, ''));
    return joined('and', stretches.map((stretch, index) => stretchOf(subject, stretch, index === 0 && isDenied)));
}
function stretchOf(subject, stretch, isDenied) {
    let words = stretch;
    for (let rest; (rest = words.after(NOT) ?? words.after(FILLER)) && rest.text !== ''; words = rest) {
        if (NOT.test(words.bare))
            isDenied = !isDenied;
    }
    const isChoice = /\sn?or\s/i.test(words.bare) && !/\sand\s/i.test(words.bare);
    const alternativesOf = (part) => {
        const alternatives = part.split(isChoice ? /,?\s+n?or\s+|,\s+/gi : /,?\s+n?or\s+/gi, startsAction);
        return joined('or', alternatives.map((action) => responseFact(subject, action.after(FILLER) ?? action)));
    };
    const parts = isChoice ? [words] : words.split(/,?\s+and\s+|,\s+/gi, startsAction);
    return denied(joined('and', parts.map(alternativesOf)), isDenied);
}
function startsAction(before, after, mark) {
    const next = (after.after(NOT) ?? after.after(FILLER) ?? after).bare;
    const [first = '', second = ''] = next.split(/\s+/, 2);
    const hasVerb = isVerb(first) || (first.endsWith('ly') && isVerb(second));
    if (!hasVerb || second === '' || !/\s/.test((before.after(NOT) ?? before).bare))
        return false;
    if (/[A-Z]/.test(mark) && /[a-z]/.test(before.bare))
        return true;
    const hasInfinitive = [...before.bare.matchAll(/\bto\s+(\w+)/gi)].some(([, word = '']) => isVerb(word));
    return !hasInfinitive && !OPENS_INNER_CLAUSE.test(before.bare) && !/^(?:and|or)$/i.test(second);
}

;// CONCATENATED MODULE: ./build/language/inferred/sentence.js
// Splits one plain sentence into conditions, a subject and responses.





const THE_SYSTEM = 'the system';
const STRONG_VERB = /(?<![\w-])(?:shall|must|(?:sha|shall|must)n['’]t)(?![\w-])/i;
const WEAK_VERB = /(?<![\w-])(?:should|shouldn['’]t|SHOULD|Should|may|MAY)(?![\w-])/;
const ANY_VERB = /(?<![\w-])(?:shall|must|should|may|shan['’]t|mustn['’]t|shouldn['’]t)(?![\w-])/gi;
const ESCAPE = new RegExp(`(?:,\\s*)?\\b(?:${ESCAPES.join('|').replaceAll(' ', '\\s+')})(?:\\s*,|(?=\\s*(?:$|and\\b|the\\b)))`, 'gi');
const BY_DEFAULT = /(?:,\s*)?\bby\s+default\b,?|^(?:otherwise|else)\b,?|(?<=\b(?:shall|must)\s+(?:not\s+)?)otherwise\b/gi;
const PROVISO = /\b(?:unless|except|(?<!\bor\s+)otherwise)\b/i;
const TRAILING_CONDITION = /(?<!\b(?:only|even|and|or|but|as|of|than|check|determine|verify|ask|detect|indicate))\s+(?=(?:when|whenever|while|if)\s+(?!\w+ing\b))/i;
const REFERENCE = /(?:\s*[([](?:[^()[\]\s]*\d[^()[\]\s]*[\s,]*){1,8}[)\]])+$/;
/** Undefined if the sentence cannot be split. */
function splitSentence(sentence, setting) {
    const reference = REFERENCE.exec(sentence.text.slice(-120))?.[0] ?? '';
    const whole = sentence.slice(0, sentence.text.length - (/[A-Z]-?\d/.test(reference) ? reference.length : 0));
    const [plain, defaults] = without(whole, BY_DEFAULT);
    const [words, escapes] = without(plain, ESCAPE);
    const verb = STRONG_VERB.exec(words.bare) ?? WEAK_VERB.exec(words.bare);
    if (!verb)
        return undefined;
    const weak = WEAK_VERB.exec(words.bare.slice(0, verb.index));
    const first = weak && /\b(?:and|but)\s+$/i.test(words.bare.slice(0, verb.index)) ? weak : verb;
    const [head, leadingProviso] = cutLeadingProviso(words.slice(0, first.index));
    const { conditions, subject, hasThen } = splitHead(head);
    const [predicate, trailingProviso] = cutAt(words.slice(first.index), PROVISO);
    const segments = segmentsOf(predicate);
    const trailing = segments.length === 1 && segments[0] ? cutTrailingCondition(segments[0]) : undefined;
    const clauses = [conditions, trailing?.condition].flatMap((part) => (part ? clausesOf(part) : []));
    const demands = [];
    const subjects = [];
    for (const segment of trailing ? [trailing.segment] : segments) {
        const named = (subjects.length === 0 ? subject : segment.subject).toString();
        const isPronoun = /^(?:it|they|)$/i.test(named);
        const who = isPronoun ? (subjects.at(-1) ?? setting.resolve(named || (clauses.length > 0 ? 'it' : ''))) : named;
        const response = who === undefined ? undefined : respond(who, segment, segment === segments.at(-1) ? setting.items : undefined);
        if (who === undefined || !response)
            break;
        subjects.push(who);
        demands.push({ response, isSoft: escapes.length > 0 || !STRONG_VERB.test(segment.verb) });
    }
    if (subjects[0] === undefined)
        return undefined;
    const layout = {
        clauses: clauses.map(({ span }) => span),
        hasThen,
        subject: subject.start,
        verb: words.start + first.index,
    };
    return {
        clauses,
        subject: subjects[0],
        demands,
        proviso: oneLine([...defaults, leadingProviso, trailingProviso].join(' ')),
        layout,
    };
}
/** Blanks out every match, and lists what was there. */
function without(words, pattern) {
    const found = [];
    let { text, bare } = words;
    for (const { 0: match, index } of words.bare.matchAll(pattern)) {
        const blank = (source) => source.slice(0, index) + ' '.repeat(match.length) + source.slice(index + match.length);
        found.push(match.replaceAll(',', '').trim().toLowerCase());
        text = blank(text);
        bare = blank(bare);
    }
    return [new Words(text, bare, words.start).slice(0), found];
}
function cutAt(words, pattern) {
    const index = pattern.exec(words.bare)?.index;
    if (index !== undefined)
        return [words.slice(0, index), words.slice(index).toString()];
    return [words, /\([^()]*\b(?:unless|except|by default)\b[^()]*\)/i.exec(words.text)?.[0] ?? ''];
}
function cutLeadingProviso(head) {
    const [rest, provisos] = without(head, /\b(?:unless|except)\b[^,]*(?=,|\bTHEN?\b)/gi);
    return [rest, provisos.join(' ')];
}
/** The predicate starts with its first verb. A later one starts a segment if `and`, `but` or `;` leads up to it. */
function segmentsOf(predicate) {
    const segments = [];
    let open = { subject: predicate.slice(0, 0), verb: '', from: 0 };
    for (const { 0: verb, index } of predicate.bare.matchAll(ANY_VERB)) {
        if (index > 0) {
            const between = predicate.bare.slice(open.from, index);
            const link = lastMatch(between, /[;—]\s*(?:and\s)?|:\s|\s[-–]\s/gi) ??
                lastMatch(between, /\s(?:and|but)\s|,\s*(?:it\s+)?$/gi);
            const subject = link && predicate.slice(open.from + link.index + link[0].length, index);
            if (!link || !subject || /\b(?:that|which|who|or)$/i.test(subject.bare))
                continue;
            segments.push({ ...open, body: predicate.slice(open.from, open.from + link.index) });
            open = { subject: subject.after(/^then\b/i) ?? subject, verb, from: index + verb.length };
        }
        else
            open = { ...open, verb, from: verb.length };
    }
    return [...segments, { ...open, body: predicate.slice(open.from) }];
}
/** `shall log out when idle`, or `shall, when idle, log out`. */
function cutTrailingCondition(segment) {
    const { body } = segment;
    const inserted = /^((?:not|never)[\s,]+)?(?:when|whenever|while|if)\s[^]*,/i.exec(body.bare);
    if (inserted) {
        const [{ length }, not = ''] = inserted;
        const rest = { ...segment, verb: not ? `${segment.verb}n't` : segment.verb, body: body.slice(length) };
        return { segment: rest, condition: body.slice(not.length, length) };
    }
    const index = TRAILING_CONDITION.exec(body.bare)?.index;
    if (index === undefined || /^(?:not\s+)?\S*$|\bonly\b|[,;:—]./i.test(body.bare.slice(0, index)))
        return undefined;
    const condition = body.slice(index);
    return /[,;:—]|\s(?:when|if)\s/i.test(condition.bare)
        ? undefined
        : { segment: { ...segment, body: body.slice(0, index) }, condition };
}
function respond(who, { verb, body }, items = []) {
    const isNobody = /^no\s/i.test(who);
    const subject = isNobody ? who.replace(/^no/i, 'any') : who;
    const isDenied = /n['’]t$/i.test(verb) !== isNobody;
    if (items.length === 0) {
        const hasWords = /[\p{L}\p{N}]/u.test(body.text.replace(/^not\b/i, '')) &&
            !/^(?:not\W+)?(?:shall|must|should|may)\b/i.test(body.bare);
        return hasWords ? responseOf(subject, body, isDenied) : undefined;
    }
    const stem = body.toString().replace(/\s*\b(?:do\s+)?(?:all\s+of\s+)?the\s+following\b/i, '');
    const isChoice = /\b(?:one|any|either|order)\b/i.test(stem);
    const texts = isChoice ? [items.join(', ')] : items.map(String);
    const completed = texts.map((item) => oneLine(`${stem} ${item.replace(/[,;]\s*(?:and|or)$/i, '')}`));
    // An item is taken whole: its commas and its `and` belong to it.
    const responses = completed.map((text) => responseOf(subject, new Words(text, text.replace(/,| (?=and |or )/gi, '_'), body.start), isDenied));
    return joined(items.some(({ bare }) => /\sor$/i.test(bare)) && !/^not\b/i.test(stem) ? 'or' : 'and', responses);
}

;// CONCATENATED MODULE: ./build/language/inferred/intent.js
// Tells a sentence that is meant as a requirement from one that only has the words.




/** Longer text is no sentence, and splitting it would take more than linear time. */
const LONGEST_SENTENCE = 3000;
const USER_STORY = /^(?:user\s+story\W+)?as\s+an?\s[^]*\bI\s+(?:want|need|would)\b/i;
const PRIORITY = /^(?:[^:]{0,30}:)?\W{0,9}(?:must|shall)(?:[ -]have)?\W{0,9}$/i;
const NO_LONGER = '(?:deprecated|superseded|withdrawn|obsolete|retired|removed)';
const MARK = `[([]${NO_LONGER}(?: (?:by|in|since|on) [^()[\\]]{1,40})?[)\\]]`;
const MARKED_IN_FRONT = new RegExp(`${MARK}|(?:^|\\W)(?:${NO_LONGER}|previously|formerly):`, 'i');
const MARKED_BEHIND = new RegExp(` *${MARK}\\.? *$`, 'imy');
/** The heading of a section whose requirements no longer hold, as OpenSpec's `REMOVED Requirements`. */
const RETIRED_SECTION = new RegExp(`^[\\d. ]{0,9}${NO_LONGER} requirements`, 'i');
/** It is struck out, or a label or a mark after its full stop says that it no longer holds. */
function isRetired(text, { start, end, words }) {
    if (text.startsWith('~~', start) || words.bare.startsWith('~~'))
        return true;
    return MARKED_IN_FRONT.test(text.slice(start, words.start)) || skip(MARKED_BEHIND, text, end) > end;
}
/** `shall` is enough in a paragraph. A weaker verb, a task or a heading needs more to go on. `systems` are folded. */
function statesRequirement(passage, piece, hasId, systems) {
    const { kind, marker = '', text } = passage;
    const { bare } = piece.words;
    const isQuestion = text.charAt(piece.end - 1) === '?';
    if (bare.length > LONGEST_SENTENCE ||
        isQuestion ||
        isRetired(text, piece) ||
        USER_STORY.test(bare) ||
        PRIORITY.test(bare))
        return false;
    const isEars = /^(?:when|while|if|where)\s/i.test(bare);
    if (marker.includes('[') || kind === 'heading') {
        return /\bshall\b/i.test(bare) || ((piece.id !== undefined || isEars) && STRONG_VERB.test(bare));
    }
    if (STRONG_VERB.test(bare))
        return true;
    const weak = WEAK_VERB.exec(bare);
    return weak !== null && (hasId || isEars || /^[A-Z]+$/.test(weak[0]) || systems.has(fold(bare.slice(0, weak.index))));
}
/** The author should hear that this sentence was not read. A `Must` in a column of priorities is no sentence. */
function deservesRemark(passage, piece) {
    if (piece.id !== undefined && /^guarantee\s+that\b/i.test(piece.words.bare))
        return true;
    return passage.kind !== 'heading' && STRONG_VERB.test(unquoted(passage, piece)) && !PRIORITY.test(piece.words.bare);
}

;// CONCATENATED MODULE: ./build/language/inferred/pieces.js
// Cuts a passage into sentences, and takes the id and the label off each.






const pieces_BOUNDARY = /(?<!\b(?:e\.g|i\.e|vs|cf|approx|incl|no|fig|mr|mrs|dr))[.!?](?=\s)|。|\n/gi;
const STRAY_MARKER = /(?:[-+*•]|\d{1,3}[.)]|\(?[a-z]\))[ \t]+|[^\p{L}\p{N}\s_[("“'~$@/<.-]{1,4}[ \t]+/uy;
const ITEM_NUMBER = /\d{1,3}[.)]\s/y;
const OPENER = /(?:When|While|If|Where|Given|The|WHEN|WHILE|IF|WHERE|GIVEN|THE)\s/y;
const LOWER_OPENER = /(?:when|while|if|where|the|it)\s/y;
const pieces_LABEL = /(?:[\p{L}][\p{L}\d /&()-]{0,48}:|\[[^[\]\n]{1,48}\]:?|\([^()\n]{1,48}\):?)\s+(?=\S)/uy;
const KIND_OF_REQUIREMENT = /\b(?:ubiquitous|event|state|unwanted|optional|complex|ears|requirements?|statement|description|criteri\w+|behaviou?r|spec\w*|rule|note|\w*\d)\b/i;
/** How far ahead a verb is looked for, which keeps the cutting linear. */
const LOOKAHEAD = 600;
/** The text of the passage with its quotations and code blanked out. A whole sentence in a code span is only dressed. */
function pieces_wordsOf(passage) {
    const text = withoutOuterQuotes(passage.text);
    const isSentence = (code) => /^(?:when|while|if|where|the)\s[^]*\sshall\s/i.test(code) && !code.includes('<');
    const codeSpans = passage.codeSpans.filter(({ start, end }) => {
        const code = text.slice(start, end);
        const isDressedVerb = /^(?:SHALL|MUST)(?: NOT)?$/.test(code) && /^\s+[a-z]/.test(text.slice(end, end + 3));
        return !isSentence(code) && !isDressedVerb;
    });
    return new Words(text, withoutAsides(unquoted({ text, codeSpans }, { start: 0, end: text.length })), 0);
}
/** So is one in quotes, if nothing but an id stands beside it. */
function withoutOuterQuotes(text) {
    const from = leadingId(text)?.end ?? 0;
    const isQuoted = /^["“](?:when|while|if|where|the)\s[^"“”]*["”]\.?$/i.test(text.slice(from));
    return isQuoted
        ? text.slice(0, from) +
            text
                .slice(from)
                .replace(/["“]/, ' ')
                .replace(/\.?["”]\.?$/, (end) => '.'.padStart(end.length))
        : text;
}
function piecesOf(all, from, checkpoint) {
    const pieces = [];
    for (let start = skipSpace(all.text, from); start < all.text.length;) {
        const opening = openingAt(all, start);
        const end = endOfSentence(all, opening.from, checkpoint);
        const trimmed = start + all.text.slice(start, end).trimEnd().length;
        pieces.push({ start, end: trimmed, id: opening.id, topic: opening.topic, words: all.slice(opening.from, end) });
        start = skipSpace(all.text, end);
    }
    return pieces;
}
function idAt(text, offset) {
    const id = leadingId(text, offset);
    if (!id || id.firm)
        return id;
    return /^[A-Z\d._-]+[a-z]?$/.test(id.id) && /^\p{Lu}(?!UST|HALL)/u.test(text.slice(id.end, id.end + 5))
        ? id
        : undefined;
}
function openingAt({ text }, start) {
    const afterMarker = skip(STRAY_MARKER, text, start);
    const id = idAt(text, afterMarker);
    const from = skipSpace(text, id?.end ?? afterMarker);
    const afterLabel = skip(pieces_LABEL, text, from);
    const label = text.slice(from, afterLabel);
    const rest = text.slice(afterLabel, afterLabel + 12);
    const isPartOfSentence = STRONG_VERB.test(label) || /^(?:when|while|if|where)\s/i.test(label) || /^(?:shall|must|should|may)\b/i.test(rest);
    if (label === '' || isPartOfSentence)
        return { from, id: id?.id };
    const labelled = id ? undefined : idAt(text, afterLabel);
    const isDress = id !== undefined || KIND_OF_REQUIREMENT.test(label) || !label.includes(':');
    return { from: labelled?.end ?? afterLabel, id: (id ?? labelled)?.id, topic: isDress ? undefined : label };
}
function endOfSentence(all, from, checkpoint) {
    const { text, bare } = all;
    let hasVerb = false;
    let searched = from;
    pieces_BOUNDARY.lastIndex = from;
    for (let match = pieces_BOUNDARY.exec(bare); match; match = pieces_BOUNDARY.exec(bare)) {
        checkpoint();
        const next = skipSpace(text, pieces_BOUNDARY.lastIndex);
        if (match[0] === '\n') {
            hasVerb ||= saysVerb(bare.slice(searched, match.index));
            searched = match.index;
            if (startsAnew(all, { start: from, end: match.index }, hasVerb, next))
                return match.index;
        }
        else if (!/\p{Ll}/u.test(text.charAt(next)) || skip(LOWER_OPENER, text, next) > next || idAt(text, next)) {
            return match.index + 1;
        }
        pieces_BOUNDARY.lastIndex = next;
    }
    return text.length;
}
/** Many writers end a line and leave out the full stop. This tells whether the line at `next` is a sentence of its own. */
function startsAnew({ text, bare }, soFar, hasVerb, next) {
    const opens = (pattern) => skip(pattern, text, next) > next;
    if (opens(ITEM_NUMBER))
        return true;
    if (/(?:\b(?:and|or|then)|,)\s*$/i.test(bare.slice(Math.max(soFar.start, soFar.end - 8), soFar.end)))
        return false;
    const id = idAt(text, next);
    // The full stop of `R2.` ends no sentence.
    const from = id?.firm ? id.end : next;
    const [ahead = ''] = bare.slice(from, from + LOOKAHEAD).split(/\.\s/, 1);
    if (id?.firm && saysVerb(ahead))
        return true;
    if (!hasVerb && OPENS_CONDITION.test(bare.slice(soFar.start, soFar.start + 20)))
        return false;
    if (/\p{Lu}/u.test(text.charAt(next)))
        return opens(pieces_LABEL) || (opens(OPENER) && saysVerb(ahead));
    const isInLowerCase = skip(LOWER_OPENER, text, soFar.start) > soFar.start;
    return hasVerb && isInLowerCase && opens(LOWER_OPENER) && saysVerb(ahead.split('\n', 1)[0] ?? '');
}
function saysVerb(text) {
    return STRONG_VERB.test(text) || WEAK_VERB.test(text);
}

;// CONCATENATED MODULE: ./build/language/inferred/pronouns.js



/** Tells which system `it shall` continues. */
class Pronouns {
    #last = THE_SYSTEM;
    #unknowns = 0;
    /** What `it` stood for, by the sentence that said it. */
    #earlier = new Map();
    mention(system) {
        this.#last = system;
    }
    resolve(sentence, lead) {
        const isConditional = OPENS_CONDITION.test(sentence.bare);
        // After prose, `it` is whatever the prose was about, which is no system that we know.
        if (lead === 'prose' && !isConditional)
            return `it (${++this.#unknowns})`;
        // With no system just before it, a sentence that repeats or denies an earlier one is about the same system.
        const key = fold(sentence.text.replace(/\b(?:not|never)\b/gi, ''));
        const system = (lead === 'requirement' && !isConditional ? undefined : this.#earlier.get(key)) ?? this.#last;
        this.#earlier.set(key, system);
        return system;
    }
}

;// CONCATENATED MODULE: ./build/language/inferred/scenarios.js
// Scenarios in OpenSpec's style: GIVEN, WHEN and their ANDs are the condition, THEN and its ANDs the response.





const scenarios_KEYWORD = /^(?:given|when|while|if|then|and|but)\b:?/i;
const scenarios_GOES_ON = /^(?:then|and|but)\b/i;
const NEXT_STEP = /\n\s*(?=(?:given|when|then|and|but)\b)|\s(?=THEN\s)/gi;
function isScenarioTitle({ kind, text }) {
    const holdsMore = text.includes('\n') || (kind !== 'heading' && STRONG_VERB.test(text));
    return !holdsMore && /^\W*scenario\b[^:\n]{0,12}(?::|$)/i.test(text);
}
/**
 * The scenarios in the run of steps that starts at `passages[first]`, and the index after the run. `isTitled` says that a
 * title announces them. Without one, only bullets that each hold a step are taken, since a sentence can start with `When`.
 */
function scenariosAt(passages, first, isTitled, checkpoint) {
    const scenarios = [];
    let next = first;
    let settled = { count: 0, next };
    for (let passage; (passage = passages[next]) && passage.kind === 'text' && !opensNote(passage);) {
        checkpoint();
        const open = scenarios.at(-1);
        if (!scenarios_KEYWORD.test(passage.text)) {
            // Bullets under a step spell it out, and belong to it.
            const isDetail = open && passage.depth > open.conditions[0].passage.depth && !STRONG_VERB.test(passage.text);
            const last = isDetail ? (open.outcomes.length > 0 ? open.outcomes : open.conditions) : undefined;
            if (!last)
                break;
            last.push({ passage, words: pieces_wordsOf(passage).slice(0) });
        }
        else {
            const all = pieces_wordsOf(passage);
            const parts = isTitled ? all.split(NEXT_STEP, (_, after) => /^[A-Z]/.test(after.bare)) : [all.slice(0)];
            const isSentence = !scenarios_GOES_ON.test(all.bare) && STRONG_VERB.test(parts[0]?.bare ?? '');
            // A paragraph with its own WHEN and THEN is no later step of the scenario above it.
            const standsAlone = open?.outcomes.length && !scenarios_GOES_ON.test(all.bare) && parts.some(({ bare }) => /^then\b/i.test(bare));
            if (isSentence || standsAlone || (!open && scenarios_GOES_ON.test(all.bare)))
                break;
            for (const words of parts)
                addStep(scenarios, { passage, words });
        }
        next++;
        if (scenarios.at(-1)?.outcomes.length)
            settled = { count: scenarios.length, next };
    }
    return { scenarios: scenarios.slice(0, settled.count), next: settled.count > 0 ? settled.next : next };
}
function addStep(scenarios, step) {
    const open = scenarios.at(-1);
    const { bare } = step.words;
    const startsCondition = /^(?:given|when|while|if)\b|^AND\s+WHEN\b/i.test(bare) && !/^and\s+when\b[^]*,/i.test(bare);
    if (!open || (startsCondition && open.outcomes.length > 0))
        scenarios.push({ conditions: [step], outcomes: [] });
    else if (open.outcomes.length > 0 || /^then\b/i.test(bare))
        open.outcomes.push(step);
    else
        open.conditions.push(step);
}
function splitScenario({ conditions, outcomes }) {
    let keyword = 'when';
    const clauses = conditions.flatMap(({ words }) => {
        if (!/^(?:and|but)\b/i.test(words.bare))
            keyword = /^(?:given|while)\b/i.test(words.bare) ? 'while' : 'when';
        const condition = words.after(scenarios_KEYWORD) ?? words;
        return condition.text === '' ? [] : [clauseOf(keyword, condition)];
    });
    let subject;
    const provisos = [];
    const groups = [];
    for (const { words } of outcomes) {
        const outcome = words.after(scenarios_KEYWORD);
        if (outcome)
            groups.push({ outcome, items: [] });
        else
            groups.at(-1)?.items.push(words);
    }
    const demands = groups.flatMap(({ outcome, items }) => {
        const sentence = splitSentence(outcome, { resolve: () => subject ?? THE_SYSTEM, items });
        // An outcome with a condition of its own is taken whole.
        if (!sentence || sentence.clauses.length > 0) {
            const facts = items.length > 0 ? items.map((item) => outcomeFact(item, outcome.text)) : [outcomeFact(outcome)];
            return outcome.text === '' && items.length === 0 ? [] : facts.map((response) => ({ response, isSoft: false }));
        }
        subject = sentence.subject;
        provisos.push(sentence.proviso);
        return sentence.demands;
    });
    return { clauses, demands, subject: subject ?? THE_SYSTEM, proviso: provisos.join(' ').trim() };
}

;// CONCATENATED MODULE: ./build/language/inferred/topics.js
// A rule often has its circumstances beside it and not in it: in the bullet above it, or in another cell of its row.




const LONGEST_LABEL = 48;
const CIRCUMSTANCE = /\b(?:(?:pre-?)?conditions?|triggers?|events?|states?|modes?|roles?|actors?|plans?|tiers?|scenarios?|situations?|cases?|inputs?|given|when|while|if)\b/i;
const LONGEST_TOPIC = 200;
class Topics {
    /** Outermost first. */
    #labels = [];
    /** The columns are those that hold circumstances. */
    #header = { line: -Infinity, columns: new Set() };
    #row = { line: -Infinity, margin: 0, column: 0, topic: '' };
    /** Call it on every passage, in order. Returns what the surroundings say that it is about. */
    enter(passage) {
        const { kind, depth, marker } = passage;
        while ((this.#labels.at(-1)?.depth ?? -1) >= depth)
            this.#labels.pop();
        if (kind === 'cell')
            return this.#enterCell(passage);
        const topic = this.#labels
            .map((label) => label.text)
            .join(' ')
            .slice(-LONGEST_TOPIC);
        const text = passage.text.trim();
        const leads = kind === 'text' && text.length <= LONGEST_LABEL && (marker !== undefined || text.endsWith(':'));
        if (leads && isLabel(text))
            this.#labels.push({ depth, text });
        return topic || undefined;
    }
    #enterCell({ lines, line, margins: [margin = 0], text }) {
        // The rule under the header is a line too.
        const isNewTable = line > Math.max(this.#row.line, this.#header.line + 1) + 1;
        if (isNewTable)
            this.#header = { line, columns: new Set() };
        if (line > this.#row.line)
            this.#row = { line, margin: 0, column: 0, topic: '' };
        const [header, row] = [this.#header, this.#row];
        row.column += (lines[line - 1] ?? '').slice(row.margin, margin).match(/(?<!\\)\|/g)?.length ?? 0;
        row.margin = margin;
        if (line === header.line) {
            if (CIRCUMSTANCE.test(text))
                header.columns.add(row.column);
        }
        else if (header.columns.has(row.column) && !MODAL.test(text)) {
            row.topic = `${row.topic} ${text}`.slice(0, LONGEST_TOPIC);
        }
        return row.topic || undefined;
    }
}
function isLabel(text) {
    return ![MODAL, OPENS_CONDITION, KIND_OF_REQUIREMENT].some((pattern) => pattern.test(text)) && !leadingId(text);
}

;// CONCATENATED MODULE: ./build/language/inferred/survey.js
// Goes through a file that declares nothing, and splits every sentence that states a requirement.














/** Every bullet under a lead-in repeats its conditions. */
const LONGEST_LEAD_IN = 200;
/** Of the bullets that complete a sentence, or of a scenario's steps. */
const MOST_PARTS = 100;
function survey(passages, checkpoint) {
    const result = new Survey(passages, checkpoint);
    for (let index = 0; index < passages.length;)
        index = result.read(index);
    return result;
}
class Survey {
    drafts = [];
    remarks = [];
    #passages;
    #checkpoint;
    #surroundings = new Surroundings();
    /** Lines such as `While offline:`, whose conditions go for the bullets under them. Outermost first. */
    #leadIns = [];
    #systems = new Set([fold(THE_SYSTEM)]);
    #pronouns = new Pronouns();
    #topics = new Topics();
    #topic;
    #title;
    /** The level of the heading, if we are in a list of requirements that no longer hold. */
    #removedLevel;
    #noteOwner;
    #noScenarioBefore = 0;
    constructor(passages, checkpoint) {
        this.#passages = passages;
        this.#checkpoint = checkpoint;
    }
    /** Reads the passage at `index`, and any that belong to it. Returns the index of the next. */
    read(index) {
        this.#checkpoint();
        const passage = this.#passages[index];
        if (!passage)
            return index + 1;
        const given = this.#surroundings.enter(passage);
        this.#topic = this.#topics.enter(passage);
        while ((this.#leadIns.at(-1)?.depth ?? -1) >= passage.depth)
            this.#leadIns.pop();
        if (passage.kind === 'heading')
            this.#enterSection(passage);
        if (isScenarioTitle(passage)) {
            this.#title = passage;
            return index + 1;
        }
        if (this.#removedLevel === undefined && index >= this.#noScenarioBefore) {
            const { scenarios, next } = scenariosAt(this.#passages, index, this.#title !== undefined, this.#checkpoint);
            for (const scenario of scenarios)
                this.#addScenario(scenario, given, scenarios.length === 1, index);
            if (scenarios.length > 0)
                return next;
            this.#noScenarioBefore = next;
        }
        let from = 0;
        if (opensNote(passage)) {
            from = endOfNote(passage.text);
            this.#noteOwner?.notes.push(noteOf(passage, from));
        }
        else if (passage.depth <= (this.#noteOwner?.origin.passage.depth ?? 0) && passage.kind !== 'cell')
            this.#noteOwner = undefined;
        return this.#readSentences(passage, index, from, given);
    }
    #enterSection({ text, level = 1 }) {
        this.#title = undefined;
        if (level <= (this.#removedLevel ?? 0))
            this.#removedLevel = undefined;
        if (RETIRED_SECTION.test(text))
            this.#removedLevel = level;
    }
    #readSentences(passage, index, from, given) {
        const pieces = piecesOf(pieces_wordsOf(passage), from, this.#checkpoint);
        const asksForItems = /(?::|\bshall(?: not)?)\s*$/i.test(passage.text.slice(-12));
        let id = given && { ...given, isBorrowed: true };
        let previous = 'nothing';
        for (const piece of pieces) {
            this.#checkpoint();
            const { line } = positionOf(passage, piece.start);
            if (piece.id !== undefined)
                id = { id: piece.id, positional: false, line, isBorrowed: false };
            const isLast = piece === pieces.at(-1);
            const items = isLast && asksForItems ? this.#itemsUnder(passage, index) : [];
            const draft = this.#draftOf(passage, piece, {
                id,
                items,
                previous: piece.id === undefined ? previous : 'nothing',
            });
            previous = draft ?? 'prose';
            if (draft)
                this.#add(draft);
            else if (deservesRemark(passage, piece))
                this.remarks.push(unread(passage, piece));
            else if (isLast)
                this.#noteLeadIn(passage, piece.words);
            if (draft && isLast)
                return index + 1 + items.length;
        }
        return index + 1;
    }
    #draftOf(passage, piece, { id, items, previous }) {
        const { start, end, words, topic = this.#topic } = piece;
        const hasId = id !== undefined && (!id.isBorrowed || id.positional || passage.kind === 'cell');
        if (this.#removedLevel !== undefined || !statesRequirement(passage, piece, hasId, this.#systems))
            return undefined;
        const resolve = (pronoun) => {
            if (pronoun === '')
                return hasId ? THE_SYSTEM : undefined;
            return this.#pronouns.resolve(words, typeof previous === 'string' ? previous : 'requirement');
        };
        const split = splitSentence(words, { resolve, items: items.map((item) => pieces_wordsOf(item).slice(0)) });
        if (!split)
            return undefined;
        // `When …, the door shall open. It shall not lock.` goes on about the same occasion.
        const goesOn = typeof previous !== 'string' && split.clauses.length === 0 && split.proviso === '' && /^it\s/i.test(words.bare);
        const inherited = goesOn ? previous.clauses : this.#leadIns.flatMap(({ clauses }) => clauses);
        const origin = { passage, start, from: words.start, end };
        const place = placeOf(passage, origin);
        const lastItem = items.at(-1);
        const { subject, demands, proviso, layout } = split;
        return {
            subject,
            demands,
            proviso,
            layout,
            id,
            origin,
            clauses: [...inherited, ...split.clauses],
            place: lastItem ? { ...place, endLine: lastItem.line + lastItem.starts.length - 1 } : place,
            sentence: oneLine(`${passage.text.slice(words.start, end)} ${items.map(({ text }) => text.trim()).join('; ')}`),
            topic: topic && fold(topic),
            notes: [],
        };
    }
    #noteLeadIn({ text, depth, kind }, words) {
        if (kind !== 'text' ||
            words.text.length > LONGEST_LEAD_IN ||
            !OPENS_CONDITION.test(words.bare) ||
            text.trimEnd().endsWith('.'))
            return;
        this.#leadIns.push({ depth, clauses: clausesOf(words.slice(0, words.bare.replace(/\sthen$/i, '').length)) });
    }
    /** The bullets that complete a sentence, up to the first that is a requirement itself. */
    #itemsUnder({ depth }, index) {
        const items = [];
        for (let item; items.length < MOST_PARTS && (item = this.#passages[index + 1 + items.length]); items.push(item)) {
            if (item.depth <= depth ||
                item.kind !== 'text' ||
                opensNote(item) ||
                STRONG_VERB.test(item.text) ||
                item.text.length > LONGEST_SENTENCE)
                break;
        }
        return items;
    }
    #addScenario(scenario, given, isAlone, index) {
        const steps = [...scenario.conditions, ...scenario.outcomes];
        const [first] = scenario.conditions;
        const [lastCondition = first, last = first] = [scenario.conditions.at(-1), steps.at(-1)];
        const originOf = ({ passage, words: { start, end } }) => ({
            passage,
            start,
            from: start,
            end,
        });
        const isTooLong = steps.length > MOST_PARTS || steps.some(({ words }) => words.text.length > LONGEST_SENTENCE);
        const split = isTooLong ? undefined : splitScenario(scenario);
        if (!split || split.demands.length === 0) {
            this.remarks.push(unread(first.passage, first.words));
            return;
        }
        const place = { ...placeOf(first.passage, first.words), endLine: placeOf(last.passage, last.words).endLine };
        const isWhole = isAlone && this.#title !== undefined && this.#title === this.#passages[index - 1];
        this.#add({
            ...split,
            id: given && { ...given, isBorrowed: true },
            origin: originOf(first),
            place,
            sentence: steps.map(({ words }) => words.toString()).join(' '),
            layout: { clauses: [], hasThen: true, subject: first.words.start, verb: first.words.start },
            scenario: {
                line: isWhole && this.#title ? this.#title.line : (this.#passages[index]?.line ?? place.line),
                isWhole,
                lastCondition: originOf(lastCondition),
            },
            notes: [],
        });
    }
    #add(draft) {
        if (this.drafts.length === MAX_REQUIREMENTS)
            throw new Refusal(TOO_MANY_REQUIREMENTS, draft.place.line);
        this.drafts.push(draft);
        this.#systems.add(fold(draft.subject));
        this.#pronouns.mention(draft.subject);
        this.#noteOwner = draft;
    }
}

;// CONCATENATED MODULE: ./build/language/inferred/infer.js





/** Reads a file that declares nothing, and works its vocabulary out from its sentences. */
function inferSpec({ path, lines, passages, frontMatter }, checkpoint) {
    const { drafts, remarks } = survey(passages, checkpoint);
    const lexicon = new Lexicon(drafts.flatMap(({ clauses, demands }) => [
        ...clauses.map(({ condition }) => condition),
        ...demands.map(({ response }) => response),
    ]), checkpoint);
    const { ids, repeats } = idsOf(drafts);
    const requirements = drafts.map((draft, index) => {
        checkpoint();
        const { place, sentence, notes, origin, layout, topic, scenario } = draft;
        const clauses = draft.clauses.map(({ span, condition }) => ({
            keyword: span.keyword,
            condition: lexicon.expressionOf(condition, place),
        }));
        const responses = draft.demands.map(({ response }) => lexicon.expressionOf(response, place));
        const firm = allOf(responses.filter((_, which) => !draft.demands[which]?.isSoft));
        const proviso = provisoOf(draft, drafts[index - 1]);
        const system = draft.subject.replace(/^the\s+/i, '');
        const condition = allOf(clauses.map((clause) => clause.condition));
        const { id, positional } = ids.get(draft) ?? { id: '', positional: true };
        return {
            id,
            positional,
            place,
            sentence,
            notes,
            origin,
            layout,
            clauses,
            condition,
            response: allOf(responses),
            system,
            freeText: system,
            slips: [],
            inference: { firm, proviso, topic, scenario },
        };
    });
    return {
        path,
        files: new Map([[path, { path, lines, includes: [], frontMatter }]]),
        inferred: true,
        enumerations: [],
        declarations: lexicon.declarations,
        assumptions: [],
        requirements,
        guarantees: [],
        remarks: [...remarks, ...repeats].sort((a, b) => a.place.line - b.place.line),
    };
}
/** `Otherwise` means something else after each sentence. */
function provisoOf({ proviso: text }, previous) {
    if (text === '')
        return undefined;
    const key = fold(text.replace(/\b(?:shall|must)\s+(?:not|never)\b/gi, ''));
    return { text, key: /^(?:otherwise|else)$/.test(key) ? `${key} ${previous?.place.line ?? 0}` : key };
}
function idsOf(drafts) {
    const ownIds = new Set(drafts.flatMap(({ id }) => (id && !id.isBorrowed ? id.id : [])));
    const groups = new Map();
    for (const draft of drafts) {
        const { line } = draft.place;
        const byLine = { id: `L${line}`, positional: true, line };
        const given = draft.id && !(draft.id.isBorrowed && ownIds.has(draft.id.id)) ? draft.id : byLine;
        const key = `${given.line} ${given.id}`;
        if (!groups.get(key)?.members.push(draft))
            groups.set(key, { ...given, members: [draft] });
    }
    const ids = new Map();
    const firsts = new Map();
    const repeats = [];
    for (const { id, positional, members } of groups.values()) {
        members.forEach((draft, index) => ids.set(draft, { id: members.length > 1 ? id + letterOf(index) : id, positional }));
        const first = firsts.get(id);
        if (first)
            repeats.push({ kind: 'repeated-id', place: members[0].place, id, first: first.place });
        else
            firsts.set(id, members[0]);
    }
    return { ids, repeats };
}

;// CONCATENATED MODULE: ./build/language/read.js












const NO_PROPERTY = 'This file states no property. Write one as: P1 The SYSTEM shall RESPONSE.';
function read_readSpec(path, content, options = {}) {
    const { readFile, checkpoint = limits_NO_LIMIT } = options;
    const reading = mistakes_unlessRefused(path, () => {
        const document = document_documentOf(path, source_linesOf(content), checkpoint);
        const read = declaresNames(document, checkpoint)
            ? readDeclared(document, readFile, checkpoint)
            : { ok: true, spec: inferSpec(document, checkpoint) };
        if (!read.ok || document.openFence === undefined)
            return read;
        return { ok: true, spec: { ...read.spec, remarks: [...read.spec.remarks, ...unreadAfterOpenFence(document)] } };
    });
    if ('mistake' in reading)
        return { ok: false, mistakes: [reading.mistake] };
    return reading.value.ok ? unlessBlank(reading.value.spec) : reading.value;
}
/** Reads a file of requirements in the vocabulary of a spec. */
function readProperties(spec, path, content) {
    const reading = unlessRefused(path, () => entriesOf(documentOf(path, linesOf(content), NO_LIMIT), NO_LIMIT));
    if ('mistake' in reading)
        return { ok: false, mistakes: [reading.mistake] };
    const entries = reading.value;
    const message = `A property file holds requirements only, in the words of ${spec.path}. Move this line there.`;
    const misplaced = entries
        .filter(({ kind }) => kind !== 'requirement' && kind !== 'prose')
        .map(({ passage, start }) => mistakeOf(passage, { offset: start, message }));
    const sentences = entries.filter(({ kind }) => kind === 'requirement' || kind === 'prose');
    const { requirements, remarks, mistakes } = statementsOf(sentences, languageOf(vocabularyOf(spec.declarations)), path);
    // A property has no warnings, and one that is skipped would seem to hold.
    const all = [...misplaced, ...mistakes, ...remarks.flatMap(unreadAsMistake)];
    if (all.length > 0)
        return failure(all, [path]);
    if (requirements.length > 0)
        return { ok: true, requirements };
    return { ok: false, mistakes: [{ path, line: 1, column: 1, message: NO_PROPERTY }] };
}
/** The files that this one includes directly. `path` is relative to the repository, and no path that leaves it is listed. */
function includedPaths(path, content) {
    const reading = unlessRefused(path, () => {
        const lines = linesOf(content);
        return lines.some((line) => /include/i.test(line)) ? entriesOf(documentOf(path, lines, NO_LIMIT), NO_LIMIT) : [];
    });
    const paths = ('value' in reading ? reading.value : []).flatMap((entry) => entry.kind === 'declaration' && entry.syntax.kind === 'include'
        ? (resolveInclude(path, entry.syntax.target) ?? [])
        : []);
    return [...new Set(paths)].filter((included) => !/^\.\.(?:\/|$)/.test(included));
}
function readDeclared(document, readFile, checkpoint) {
    const { path } = document;
    const { files, entries, mistakes: missing } = gather(document, readFile, checkpoint);
    const excess = firstPastLimit(entries);
    if (excess)
        return { ok: false, mistakes: [excess] };
    const { enumerations, vocabulary, mistakes: misdeclared } = names_namesOf(entries, checkpoint);
    // With a file missing, every phrase that it declares would be reported as unknown.
    if (missing.length > 0)
        return failure([...missing, ...misdeclared], files.keys());
    const { mistakes, ...statements } = statements_statementsOf(entries, statements_languageOf(vocabulary, checkpoint), path);
    const all = [...misdeclared, ...mistakes, ...(files.size > 1 ? whollyUnread(entries, statements.remarks) : [])];
    if (all.length > 0)
        return failure(all, files.keys());
    const { declarations } = vocabulary;
    return { ok: true, spec: { path, files, inferred: false, enumerations, declarations, ...statements } };
}
/** An included file may be linted nowhere else, so one of which nothing could be read is an error here too. */
function whollyUnread(entries, remarks) {
    const read = new Set(entries.filter(({ kind }) => kind !== 'prose').map(({ passage }) => passage.path));
    return remarks.filter(({ place }) => !read.has(place.path)).flatMap(unreadAsMistake);
}
function firstPastLimit(entries) {
    const entry = entries.filter(({ kind }) => kind === 'requirement')[MAX_REQUIREMENTS];
    return entry && mistakes_mistakeOf(entry.passage, { offset: entry.start, message: TOO_MANY_REQUIREMENTS });
}
/** A file in which nothing could be read must not pass for one in which nothing is wrong. */
function unlessBlank(spec) {
    const { path, files, enumerations, declarations, assumptions, requirements, guarantees, remarks } = spec;
    const lists = [enumerations, declarations, assumptions, requirements, guarantees];
    if (files.size > 1 || lists.some((list) => list.length > 0))
        return { ok: true, spec };
    const mistakes = remarks.flatMap(unreadAsMistake);
    if (mistakes.length > 0)
        return { ok: false, mistakes };
    return { ok: true, spec: { ...spec, remarks: [{ kind: 'empty', place: { path, line: 1, endLine: 1 } }] } };
}
function unreadAsMistake(remark) {
    if (remark.kind !== 'unread')
        return [];
    const message = `${quoted(remark.sentence)} could not be read as a requirement. Write it as: R1 When CONDITION, the SYSTEM shall RESPONSE.`;
    return [{ path: remark.place.path, line: remark.place.line, column: 1, message }];
}
function failure(mistakes, paths) {
    const order = new Map([...paths].map((path, index) => [path, index]));
    const rank = ({ path }) => order.get(path) ?? order.size;
    return {
        ok: false,
        mistakes: mistakes.toSorted((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column),
    };
}

;// CONCATENATED MODULE: ./build/solver/greedy.js


/**
 * Makes the solver's chosen variables follow the obvious reply: one after the other, each takes the least value that the
 * selected parts leave it, given the earlier ones. That reply always exists, so this rules out no selection and no situation.
 * Where outputs are worked out from each other, as in a score, it answers all the cases that witnesses would take one by one.
 */
function requireGreedyReply(solver, rules, selections) {
    const ranks = ranksOf(rules);
    const excusesToRise = new Map();
    for (const { part, selected } of selections) {
        if (part.touches.length === 0)
            continue;
        const last = part.touches.reduce((a, b) => (ranks.get(b) > ranks.get(a) ? b : a));
        const ways = operandsOf('or', part.demand);
        const own = ways.filter((way) => variablesIn(way).has(last));
        const otherwise = or(ways.filter((way) => !variablesIn(way).has(last)));
        for (const bound of operandsOf('and', or(own))) {
            const tight = bound.kind === 'bound' ? brokenOneLower(bound, last) : undefined;
            if (!tight)
                continue;
            solver.add(or([otherwise, bound, atLeast(last, last.max)]), selected);
            const excuse = solver.newSwitch();
            solver.addClause([excuse ^ 1, selected]);
            solver.add(and([not(otherwise), tight]), excuse);
            append(excusesToRise, last, excuse);
        }
    }
    for (const variable of ranks.keys())
        solver.addClause([solver.literalFor(atMost(variable, variable.min)), ...(excusesToRise.get(variable) ?? [])]);
}
/** If the bound holds the variable up: that it would be false with the variable one lower. */
function brokenOneLower({ of, upper, limit }, variable) {
    const coefficient = termsOf(of).find((term) => term.of === variable)?.coefficient ?? 0;
    if (upper ? coefficient >= 0 : coefficient <= 0)
        return undefined;
    return upper ? atLeast(of, limit + coefficient + 1) : atMost(of, limit + coefficient);
}
/** An order in which, as far as cycles allow, a variable comes after those that it is worked out from. */
function ranksOf(rules) {
    const sources = new Map();
    for (const { parts, sets } of rules)
        for (const { touches } of parts)
            for (const variable of touches) {
                if (!sources.has(variable))
                    sources.set(variable, []);
                if (sets.has(variable))
                    for (const other of touches)
                        if (!sets.has(other))
                            append(sources, variable, other);
            }
    const ranks = new Map();
    const entered = new Set();
    for (const root of sources.keys()) {
        const path = entered.has(root) ? [] : [root];
        for (let variable = path.at(-1); variable; variable = path.at(-1)) {
            entered.add(variable);
            const source = sources.get(variable).pop();
            if (!source)
                ranks.set(path.pop(), ranks.size);
            else if (!entered.has(source))
                path.push(source);
        }
    }
    return ranks;
}

;// CONCATENATED MODULE: ./build/solver/proposer.js






/** Picks a situation and some parts that, for all it has learned, may be a minimal failing set there. */
class Proposer {
    game;
    rules;
    solver;
    ruleSelected = new Map();
    candidates = new Map();
    touching = new Map();
    touched = new Map();
    /** Each proposal holds the last of these. Once no proposal can, that part is out of the search. */
    anchors;
    attempts = 0;
    partsInLessons = 0;
    knowsGreedyReply = false;
    constructor(game, rules, world, through) {
        this.game = game;
        this.rules = rules;
        this.solver = new Solver(game.checkpoint, world);
        rules.forEach((rule, index) => {
            this.addRule(rule, index);
        });
        for (const variable of this.touching.keys())
            if (variable.max - variable.min === 1)
                for (const constant of [variable.min, variable.max])
                    this.learn(new Map([[variable, { terms: [], constant }]]));
        // Parts at the edge go first: they have few partners, and ruling them out rules out what depends on them.
        this.anchors = [...this.candidates.values()]
            .filter(({ rule }) => !through || through.includes(rules[rule]))
            .map((candidate) => ({ candidate, crowding: this.crowding(candidate.part.touches) }))
            .sort((a, b) => a.crowding - b.crowding)
            .map(({ candidate }) => candidate)
            .reverse();
    }
    /** From now on, no set holds all of these. */
    exclude(set) {
        this.attempts = 0;
        this.solver.addClause(set.map((rule) => this.ruleSelected.get(rule) ^ 1));
    }
    /** That of the last proposal, until the next lesson. */
    get situation() {
        return this.solver.model;
    }
    get lessonsPerPart() {
        return this.partsInLessons / this.candidates.size;
    }
    /** Nothing once no minimal failing set can be left. */
    propose() {
        const { solver } = this;
        for (let anchor = this.anchors.at(-1); anchor; anchor = this.anchors.at(-1)) {
            const { selected } = anchor;
            const parts = solver.scoped(() => {
                solver.assume(selected);
                return solver.solve() ? this.selectedParts() : undefined;
            });
            if (parts)
                return { parts, attempt: ++this.attempts };
            solver.addClause([selected ^ 1]);
            this.anchors.pop();
            this.attempts = 0;
        }
        return undefined;
    }
    /** In the order in which they were given. */
    rulesOf(parts) {
        return [...new Set(parts.map(({ rule }) => rule))].sort((a, b) => a - b).map((index) => this.rules[index]);
    }
    /** How many parts a lesson about these variables would have to speak of. */
    crowding(variables) {
        return variables.reduce((parts, variable) => parts + this.touching.get(variable).length, 0);
    }
    /** These parts and the nearest others that the situation does not excuse, up to `size` in all. */
    surroundingsOf(parts, size) {
        const around = new Set(parts);
        const visited = new Set();
        for (const { part } of around)
            for (const variable of part.touches) {
                if (visited.has(variable))
                    continue;
                visited.add(variable);
                for (const other of this.touching.get(variable))
                    if (around.size < size && !isTrueIn(this.situation, other.part.excuse))
                        around.add(other);
            }
        return [...around];
    }
    /** A failing set has a part that the greedy reply does not satisfy. */
    learnGreedyReply() {
        if (this.knowsGreedyReply)
            return;
        this.knowsGreedyReply = true;
        requireGreedyReply(this.solver, this.rules, this.candidates.values());
        const ways = [...this.candidates.values()].map((candidate) => this.selectedWhere(candidate, not(candidate.part.demand)));
        this.requireWhenTouched([...this.touched.keys()], ways);
    }
    /**
     * When setting some variables satisfies every part that touches them, the other parts can be satisfied as before, so
     * a minimal failing set has none of those parts. Hence a minimal failing set that touches the variables of a witness
     * has a part that touches them and that the witness does not satisfy. The lesson speaks only of those variables, so
     * independent features are learned one by one and not in combination.
     */
    learn(witness) {
        this.game.checkpoint();
        const variables = [...witness.keys()];
        const only = variables.length === 1 ? variables[0] : undefined;
        const touching = only ? this.touching.get(only) : new Set(variables.flatMap((v) => this.touching.get(v)));
        const ways = [];
        for (const candidate of touching) {
            this.partsInLessons++;
            const satisfied = underWitness(candidate.part.demand, witness, this.game.isChosen);
            if (satisfied !== TRUE)
                ways.push(this.selectedWhere(candidate, not(satisfied)));
        }
        const outOfRange = not(staysInRange(witness));
        if (outOfRange !== FALSE)
            ways.push(this.solver.literalFor(outOfRange));
        this.requireWhenTouched(variables, ways);
    }
    selectedParts() {
        const parts = [];
        for (const literal of this.solver.assigned()) {
            const candidate = literal & 1 ? undefined : this.candidates.get(literal);
            if (candidate)
                parts.push(candidate);
        }
        return parts;
    }
    addRule(rule, index) {
        const { solver } = this;
        this.game.checkpoint();
        const ruleSelected = solver.newSwitch();
        this.ruleSelected.set(rule, ruleSelected);
        for (const part of rule.parts) {
            const selected = rule.parts.length === 1 ? ruleSelected : solver.newSwitch();
            if (selected !== ruleSelected)
                solver.addClause([selected ^ 1, ruleSelected]);
            solver.add(not(part.excuse), selected);
            const candidate = { part, rule: index, selected };
            this.candidates.set(selected, candidate);
            for (const variable of part.touches) {
                if (!this.touched.has(variable))
                    this.touched.set(variable, solver.newSwitch());
                solver.addClause([selected ^ 1, this.touched.get(variable)]);
                append(this.touching, variable, candidate);
            }
        }
    }
    /** A literal that implies both that the part is selected and the formula. */
    selectedWhere({ selected }, formula) {
        if (formula === TRUE)
            return selected;
        const both = this.solver.newSwitch();
        this.solver.addClause([both ^ 1, selected]);
        this.solver.add(formula, both);
        return both;
    }
    requireWhenTouched(variables, ways) {
        const { solver } = this;
        const touched = variables.length === 1 ? this.touched.get(variables[0]) : solver.newSwitch();
        if (variables.length > 1)
            for (const variable of variables)
                solver.addClause([this.touched.get(variable) ^ 1, touched]);
        solver.addClause([touched ^ 1, ...ways]);
    }
}

;// CONCATENATED MODULE: ./build/solver/reply.js






/** Satisfies the parts in the opponent's situation, or returns some of them that cannot be. */
function replyTo(game, opponent, items) {
    const { isChosen } = game;
    const { situation } = opponent;
    const valueOf = (variable) => isChosen(variable) ? undefined : { terms: [], constant: situation(variable) };
    const solver = new Solver(game.checkpoint);
    const literals = items.map(({ part }) => solver.literalFor(mapBounds(part.demand, (bound) => substitute(bound, valueOf))));
    for (const literal of literals)
        solver.assume(literal);
    if (!solver.solve()) {
        const core = new Set(solver.core);
        return items.filter((_, i) => core.delete(literals[i]));
    }
    const reply = new Reply(game, (variable) => (isChosen(variable) ? solver.model : situation)(variable));
    for (const { part } of items)
        reply.account(part, (bound) => opponent.crowding(chosenIn(game, bound)));
    return reply;
}
/** Values that satisfy some parts, and which of those values each part relies on. */
class Reply {
    game;
    model;
    /** For each variable, the variables that are used to satisfy the parts that touch it. */
    needs = new Map();
    /** The bounds that satisfy the parts, each under its first chosen variable. */
    reasons = new Map();
    constructor(game, model) {
        this.game = game;
        this.model = model;
    }
    /** Notes the cheapest way in which the values satisfy the part. */
    account({ demand, touches }, costOf) {
        const used = new Set();
        for (const bound of reasonsFor(this.model, demand, costOf)) {
            const chosen = chosenIn(this.game, bound);
            if (chosen[0])
                append(this.reasons, chosen[0], bound);
            for (const variable of chosen)
                used.add(variable);
        }
        // The used variables form a ring, so that one edge to any of them reaches them all.
        const ring = [...used];
        for (const variable of touches)
            append(this.needs, variable, ring[0] ?? variable);
        ring.forEach((variable, i) => {
            append(this.needs, variable, ring[i + 1] ?? ring[0]);
        });
    }
    /** Witnesses for the smallest sets of variables that satisfy, by themselves, every part that touches them. */
    smallestWitnesses() {
        return closedSets(this.needs).map((variables) => this.witnessOn(variables));
    }
    wholeWitness() {
        return this.witnessOn(new Set(this.needs.keys()));
    }
    witnessOn(variables) {
        const bounds = [...variables].flatMap((variable) => this.reasons.get(variable) ?? []);
        return witnessFor(this.model, variables, bounds, this.game.checkpoint);
    }
}

;// CONCATENATED MODULE: ./build/solver/failing-sets.js
// A game with two players. The proposer picks a situation and some parts of rules, and the replier tries to satisfy
// those parts there. If it cannot, they fail. If it can, the proposer learns from the reply.


/** After this many proposals round one anchor have been answered, replies are sought for their surroundings too. */
const PATIENCE = 4;
/** The greedy reply costs more than most whole searches. It waits for this many answers, or lessons about each part. */
const GREEDY_AFTER = 12;
/**
 * Every minimal set of rules that no reply satisfies in some situation. `worldOf` gives what is known of the
 * situations, as far as it bears on some rules. Each set keeps the order of `rules`.
 */
function* minimalFailingSets(game, rules, worldOf, known) {
    if (rules.length === 1 && rules[0].isPlainlyMet)
        return;
    const proposer = new Proposer(game, rules, worldOf(rules), known?.through);
    for (const set of known?.sets ?? [])
        proposer.exclude(set);
    for (let set = nextFailingSet(game, proposer); set; set = nextFailingSet(game, proposer)) {
        // The set fails in one situation, but a part of it may fail in another.
        for (let smaller = set; smaller;) {
            set = smaller;
            if (set.length === 1 || (set.length === 2 && set.every((rule) => rule.isPlainlyMet)))
                break;
            const within = new Proposer(game, set, worldOf(set));
            within.exclude(set);
            smaller = nextFailingSet(game, within);
        }
        proposer.exclude(set);
        yield set;
    }
}
/** A failing set that holds no excluded one. */
function nextFailingSet(game, proposer) {
    for (let proposal = proposer.propose(); proposal; proposal = proposer.propose()) {
        const { parts, attempt } = proposal;
        const reply = replyTo(game, proposer, parts);
        if (!(reply instanceof Reply))
            return proposer.rulesOf(reply);
        const witnesses = reply.smallestWitnesses();
        if (attempt >= PATIENCE)
            witnesses.push(...widerWitnesses(game, proposer, parts, attempt ** 2 * parts.length));
        for (const witness of witnesses)
            proposer.learn(witness);
        if (attempt >= GREEDY_AFTER || proposer.lessonsPerPart > GREEDY_AFTER)
            proposer.learnGreedyReply();
    }
    return undefined;
}
/** Along a chain, proposals grow by one link at a time. A reply to the parts around them skips ahead. */
function widerWitnesses(game, proposer, parts, size) {
    const around = proposer.surroundingsOf(parts, size);
    const reply = around.length > parts.length ? replyTo(game, proposer, around) : undefined;
    return reply instanceof Reply ? [...reply.smallestWitnesses(), reply.wholeWitness()] : [];
}

;// CONCATENATED MODULE: ./build/analysis/conflict/facts.js



/** Turns constraints back into the language, in declaration order, with sums last. */
function factsOf(problem, constraints) {
    const bySubject = new Map();
    for (const constraint of constraints)
        append(bySubject, constraint.of.key, constraint);
    const position = (key) => (typeof key === 'number' ? key : Number.MAX_SAFE_INTEGER);
    return [...bySubject]
        .sort(([a], [b]) => position(a) - position(b))
        .map(([subject, group]) => {
        const limits = group.map((item) => item.kind === 'bound' ? `${item.upper ? '<=' : '>'}${item.limit}` : item.variant);
        return { key: `${subject} ${limits.sort().join()}`, expression: expressionOf(problem, group) };
    });
}
/** The shortest way to say that an enum has one of these variants. */
function oneOf(of, allowed, excluded) {
    return allowed.length <= excluded.length
        ? anyOf(allowed.map((variant) => hasValue(of, variant)))
        : allOf(excluded.map((variant) => negate(hasValue(of, variant))));
}
function expressionOf(problem, group) {
    const [first] = group;
    if (first?.kind === 'exclusion') {
        const excluded = new Set(group.flatMap((item) => (item.kind === 'exclusion' ? [item.variant] : [])));
        const allowed = Array.from({ length: first.of.max + 1 }, (_, variant) => variant).filter((v) => !excluded.has(v));
        return oneOf(problem.declarationOf(first.of), allowed, [...excluded]);
    }
    if (first?.of.kind === 'variable' && problem.declarationOf(first.of).type.kind === 'bool')
        return hasValue(problem.declarationOf(first.of), first.upper ? 0 : 1);
    const bounds = group.filter((item) => item.kind === 'bound');
    const [lower, upper] = [bounds.find((bound) => !bound.upper), bounds.find((bound) => bound.upper)];
    if (upper && upper.limit === (lower ? lower.limit + 1 : upper.of.min) && (lower ?? upper.of.kind === 'variable'))
        return comparison(problem, upper.of, '=', upper.limit);
    return allOf([
        ...(lower ? [comparison(problem, lower.of, '>=', lower.limit + 1)] : []),
        ...(upper ? [comparison(problem, upper.of, '<=', upper.limit)] : []),
    ]);
}
/** Negative terms go to the right, so that `paid - fee <= -1` reads "paid is less than fee". */
function comparison(problem, quantity, relation, constant) {
    const side = (sign) => termsOf(quantity).flatMap(({ coefficient, of }) => of.kind === 'variable' && coefficient * sign > 0
        ? Array.from({ length: coefficient * sign }, () => ({ sign: 1, of: problem.declarationOf(of) }))
        : []);
    const [left, terms] = [{ terms: side(1), constant: 0 }, side(-1)];
    const strict = relation === '<=' && constant === -1 ? '<' : relation === '>=' && constant === 1 ? '>' : undefined;
    return strict && terms.length > 0
        ? { kind: 'compare', left, relation: strict, right: { terms, constant: 0 } }
        : { kind: 'compare', left, relation, right: { terms, constant } };
}

;// CONCATENATED MODULE: ./build/analysis/conflict/clash.js






/** More alternatives than this make a sentence that nobody reads. */
const MOST_ALTERNATIVES = 6;
/** The language has no multiplication, so a coefficient is written by repeating the name. */
const LARGEST_COEFFICIENT = 4;
/** Where the set fails, in the fewest and widest facts: all of it if that is short, else the part round its least situation. */
function clashOf(failure) {
    const { problem, solver, fails, drivers } = failure;
    const alternatives = [];
    let rest = fails;
    for (let model = failure.inSituation; alternatives.length < MOST_ALTERNATIVES;) {
        const constraints = widen(failure, needed(failure, constraintsAt(failure, model)));
        alternatives.push(factsOf(problem, constraints));
        rest = and([rest, not(and(constraints.map(formulaOf)))]);
        const next = problem.least(solver, drivers, rest);
        if (!next)
            return { facts: factored(alternatives), isWhole: true };
        model = problem.modelOf(next);
    }
    return { facts: factored(alternatives.slice(0, 1)), isWhole: false };
}
function formulaOf(constraint) {
    return constraint.kind === 'bound' ? constraint : not(equals(constraint.of, constraint.variant));
}
/** Constraints that the language can state, that hold in the model, and that are enough to make the set fail. */
function constraintsAt({ problem, fails }, model) {
    const bounds = new Map();
    const enums = new Set();
    const keepTightest = (bound) => {
        const key = `${bound.of.key} ${String(bound.upper)}`;
        const known = bounds.get(key);
        if (!known || bound.limit < known.limit === bound.upper)
            bounds.set(key, bound);
    };
    for (const bound of reasonsFor(model, fails, (reason) => (isSayable(reason) ? termsOf(reason.of).length : 100))) {
        if (bound.of.kind === 'variable' && problem.declarationOf(bound.of).type.kind === 'enum')
            enums.add(bound.of);
        else if (isSayable(bound))
            keepTightest(bound);
        else
            for (const variable of variablesIn(bound))
                for (const side of operandsOf('and', equals(variable, model(variable))))
                    if (side.kind === 'bound')
                        keepTightest(side);
    }
    const exclusions = [...enums].flatMap((of) => Array.from({ length: of.max + 1 }, (_, variant) => ({ kind: 'exclusion', of, variant })).toSpliced(model(of), 1));
    return [...bounds.values(), ...exclusions];
}
function isSayable({ of }) {
    return termsOf(of).every((term) => term.of.kind === 'variable' && Math.abs(term.coefficient) <= LARGEST_COEFFICIENT);
}
function needed({ solver, works }, constraints) {
    return solver.scoped(() => {
        solver.assume(solver.literalFor(works));
        return leaveOneOut(solver, constraints, (constraint) => solver.literalFor(formulaOf(constraint)), () => solver.solve());
    });
}
/** Moves each bound out to just before the nearest situation in which the set works. */
function widen({ solver, works }, constraints) {
    const widened = [...constraints];
    constraints.forEach((bound, i) => {
        if (bound.kind !== 'bound' || bound.of.max - bound.of.min === 1)
            return;
        const wider = solver.scoped(() => {
            for (const formula of [works, not(bound), ...widened.toSpliced(i, 1).map(formulaOf)])
                solver.assume(solver.literalFor(formula));
            const nearest = (bound.upper ? leastOf : greatestOf)(solver, bound.of);
            if (nearest === undefined)
                return TRUE;
            return bound.upper ? atMost(bound.of, nearest - 1) : atLeast(bound.of, nearest + 1);
        });
        if (wider.kind === 'bound')
            widened[i] = wider;
    });
    return widened;
}
/** States the facts that all alternatives share once: `a and (b or c)`. */
function factored(alternatives) {
    const isShared = ({ key }) => alternatives.every((facts) => facts.some((fact) => fact.key === key));
    const expressionsOf = (facts) => facts.map(({ expression }) => expression);
    const [first = []] = alternatives;
    if (alternatives.length === 1)
        return expressionsOf(first);
    const rests = alternatives.map((facts) => allOf(expressionsOf(facts.filter((fact) => !isShared(fact)))));
    return [...expressionsOf(first.filter(isShared)), anyOf(rests)];
}

;// CONCATENATED MODULE: ./build/analysis/conflict/failure.js







/** Exactly where a conflicting set of rules fails. */
class Failure {
    problem;
    members;
    drivers;
    /** Those drivers, and the ones that assumptions tie to them. Nothing else has a say in whether the set fails. */
    scope;
    /** Opposite formulas over drivers. */
    fails;
    works;
    /** Knows the assumptions, and neither of the two formulas. */
    solver;
    /** The least situation in which the set fails. */
    situation;
    inSituation;
    allApply;
    constructor(problem, members) {
        this.problem = problem;
        this.members = members;
        this.drivers = namesOfRules(members).filter(expression_isDriver);
        this.scope = problem.world.reachOf([{ names: this.drivers }]);
        this.works = project(problem, and(members.map(({ kept }) => kept)));
        this.fails = not(this.works);
        this.solver = problem.solverFor([{ names: [...this.scope] }]);
        const situation = problem.least(this.solver, [...this.scope], this.fails);
        if (!situation)
            throw new Error('a set that was found to conflict fails in no situation');
        this.situation = situation.slice(0, this.drivers.length);
        this.inSituation = problem.modelOf(situation);
    }
    /** Whether the set fails in some situation in which the formula is true. */
    failsWhere(formula) {
        return isTrueIn(this.inSituation, formula) || this.allowsBoth(this.fails, formula);
    }
    /** Whether all members can apply at once where the formula is true, as they must to be part of a larger conflict. */
    allApplyWhere(formula) {
        this.allApply ??= and(this.members.map(({ canFire }) => canFire));
        return this.allowsBoth(this.allApply, formula);
    }
    /** The situation, with the least outputs that keep every member but the last. */
    example() {
        const { problem, members, situation } = this;
        const pinned = situation.map(({ of, value }) => equals(problem.variableOf(of), value));
        const solver = new Solver(problem.checkpoint, [...pinned, ...members.slice(0, -1).map(({ kept }) => kept)]);
        const outputs = problem.least(solver, namesOfRules(members).filter(expression_isOutput));
        if (!outputs)
            throw new Error('a conflict that was found to be minimal still fails without its last member');
        return [...situation, ...outputs].sort((a, b) => a.of.index - b.of.index);
    }
    allowsBoth(one, other) {
        const { solver } = this;
        return !arePlainlyApart(one, other) && solver.solve(solver.literalFor(one), solver.literalFor(other));
    }
}

;// CONCATENATED MODULE: ./build/analysis/conflict/diagnosis.js


function diagnose(problem, members, repairer) {
    const failure = new Failure(problem, members);
    const clash = clashOf(failure);
    return { failure, clash, example: failure.example(), changes: repairer?.changesFor(failure, clash) ?? [] };
}
function conflictOf({ failure, clash, example }, repairs) {
    const members = failure.members.map(({ statement }) => statement);
    const anchor = members.findLast(({ place }) => place.path === failure.problem.spec.path) ?? members.at(-1);
    if (!anchor)
        throw new Error('a conflict has no members');
    return {
        kind: 'conflict',
        place: anchor.place,
        members,
        everySituation: clash.facts.length === 0,
        situation: failure.situation,
        example,
        clash: clash.facts,
        clashIsWhole: clash.isWhole,
        repairs,
    };
}

;// CONCATENATED MODULE: ./build/language/narrowing.js
// Where one more condition goes in a sentence, in the author's own style.

/** The splices, in order, that add a condition whose words are `text`. */
function narrowingSplices({ origin, layout }, added, text) {
    const source = origin.passage.text;
    const { clauses, hasThen, subject, verb } = layout;
    const first = clauses[0];
    const styled = first ? source.slice(origin.from, first.start) : source.slice(verb, verb + 2);
    const inCase = (keyword) => (/\b[A-Z]{2,}\W*$/.test(styled) ? keyword.toUpperCase() : keyword);
    const insert = (at, words, leads = false) => ({ start: at, end: at, text: words, leads });
    const isUnwanted = [...expression_namesIn(added)].some(({ unwanted }) => unwanted);
    const last = clauses.at(-1);
    if (!last) {
        const keyword = keywordFor(added, text, isUnwanted);
        const opening = inCase(keyword.charAt(0).toUpperCase() + keyword.slice(1));
        const clause = insert(subject, `${opening} ${text}, ${keyword === 'if' ? `${inCase('then')} ` : ''}`, true);
        if (!/^(?:The|An?|It|All|Each|Every)\s/.test(source.slice(subject, subject + 6)))
            return [clause];
        return [clause, { start: subject, end: subject + 1, text: source.charAt(subject).toLowerCase() }];
    }
    const target = isUnwanted ? clauses.findLast(({ keyword }) => keyword === 'if') : last;
    if (!target) {
        const clause = insert(last.end, `, ${inCase('if')} ${text}`);
        return hasThen ? [clause] : [clause, insert(subject, `${inCase('then')} `, true)];
    }
    const addition = ` ${inCase('and')} ${added.kind === 'or' ? `(${text})` : text}`;
    return target.hasOr
        ? [insert(target.start, '(', true), insert(target.end, `)${addition}`)]
        : [insert(target.end, addition)];
}
function keywordFor(added, text, isUnwanted) {
    if (isUnwanted)
        return 'if';
    if (![...expression_namesIn(added)].some(({ role }) => role === 'event'))
        return 'while';
    return /^not\b/i.test(text) ? 'if' : 'when';
}

;// CONCATENATED MODULE: ./build/language/inferred/narrow.js
// Adds a condition to a plain sentence, in the words of the file.










/** Undefined unless the new sentence is read as the old one with just that condition more. */
function narrowInferred(requirement, added) {
    const text = conditionText(added);
    const scenario = requirement.inference?.scenario;
    const narrowed = scenario ? narrow_addStep(requirement, scenario.lastCondition, text) : addClause(requirement, added, text);
    if (!narrowed)
        return undefined;
    const { sentence, edit } = narrowed;
    const clauses = [...requirement.clauses, { keyword: 'while', condition: added }];
    return { requirement: { ...requirement, sentence, clauses, condition: allOf([requirement.condition, added]) }, edit };
}
/** Words that were code or a quotation may look like Markdown, or like a second condition, once they are plain. */
function asTyped(text) {
    return undress(` ${text}`).seams.length > 0 || text.includes('|') ? text.replace(/[*_`<[\]&|]/g, '\\$&') : text;
}
function addClause(requirement, added, text) {
    const { origin, layout } = requirement;
    const { passage, from, end } = origin;
    if (layout.clauses.at(-1)?.hasOr)
        return undefined;
    const splices = narrowingSplices(requirement, added, text);
    const original = oneLine(passage.text.slice(from, end));
    const sentence = oneLine(spliced(passage, { start: from, end }, splices));
    const [before, after] = [original, sentence].map((words) => splitSentence(plainWords(passage, words), { resolve: () => 'it', items: [] }));
    const addition = clauseOf('while', plainWords(passage, text)).condition;
    if (!before || !after || factsIn(addition).length > 1 || meaningOf(before, [addition]) !== meaningOf(after, []))
        return undefined;
    const typed = narrowingSplices(requirement, added, asTyped(text));
    return {
        sentence: sentence + requirement.sentence.slice(original.length),
        edit: editOf(passage, placeOf(passage, origin), typed),
    };
}
function plainWords(passage, text) {
    return pieces_wordsOf({ ...passage, text, codeSpans: [] }).slice(0);
}
function meaningOf({ clauses, demands, proviso }, more) {
    const keysOf = (formulas) => formulas
        .flatMap(factsIn)
        .map(({ key }) => key)
        .sort();
    return JSON.stringify([
        keysOf([...clauses.map(({ condition }) => condition), ...more]),
        keysOf(demands.map(({ response }) => response)),
        proviso,
    ]);
}
/** A scenario gets one more `AND` line, dressed like the line above it. */
function narrow_addStep({ sentence }, last, text) {
    const { passage, start, end } = last;
    const { line, endLine } = placeOf(passage, last);
    const opening = /^([-+*>\d.)\s]*)([a-z]+)([*_:]*)\s/i.exec(passage.lines[line - 1] ?? '');
    const endsLine = /^[\s,.;]*$/.test(passage.text.slice(end, end + 200).split('\n', 1)[0] ?? '');
    const isStep = opening &&
        positionOf(passage, start).column === (opening[1]?.length ?? 0) + 1 &&
        /^(?:given|when|while|if|and|but)$/i.test(opening[2] ?? '');
    if (!isStep || !endsLine || factsIn(clauseOf('while', plainWords(passage, text)).condition).length > 1)
        return undefined;
    const [, marks = '', keyword = '', closing = ''] = opening;
    const and = keyword === keyword.toUpperCase() ? 'AND' : 'And';
    const step = oneLine(passage.text.slice(start, end));
    return {
        sentence: sentence.replace(step, () => `${step} ${and} ${text}`),
        edit: {
            line,
            endLine,
            text: [...passage.lines.slice(line - 1, endLine), `${marks}${and}${closing} ${asTyped(text)}`].join('\n'),
        },
    };
}

;// CONCATENATED MODULE: ./build/language/removal.js



/** Lines this far in are code, once the bullet above them is gone. */
const CODE_INDENT = /^[> ]*(?: {4}|\t)/;
const HEADER_RULE = /^(?=.*\|)(?=.*-)[-|:> \t]+$/;
const PRIORITY_CELL = /\|[\s*]*must(?:[ -]have)?[\s*]*(?=\||$)/gi;
/** The edit that takes a requirement and its notes out, and leaves whatever shares its lines as it was meant. */
function removalOf(requirement) {
    const { origin, place, notes, inference } = requirement;
    const { lines, marker } = origin.passage;
    const line = inference?.scenario?.isWhole ? inference.scenario.line : place.line;
    const { kept, endLine } = remainsOf(requirement);
    const noted = new Set(notes.flatMap((note) => range(note.place.line, note.place.endLine)));
    const losesBullet = marker !== undefined && kept.length === 0;
    const bulletIndent = /^[> \t]*/.exec(lines[place.line - 1] ?? '')?.[0] ?? '';
    const lastChild = losesBullet ? lastLineUnder(lines, endLine, bulletIndent) : endLine;
    const isLeft = (number) => !noted.has(number);
    const firstChild = range(endLine + 1, lastChild)
        .filter(isLeft)
        .map((number) => lines[number - 1] ?? '')
        .find((text) => /[^>\s]/.test(text));
    const excess = firstChild && CODE_INDENT.test(firstChild) ? (/^\s*/.exec(firstChild.slice(bulletIndent.length))?.[0] ?? '') : '';
    const last = Math.max(excess ? lastChild : endLine, notes.at(-1)?.place.endLine ?? 0);
    const between = range(endLine + 1, last)
        .filter(isLeft)
        .map((number) => lines[number - 1]?.replace(bulletIndent + excess, bulletIndent) ?? '');
    const text = between.some((left) => left.trim() !== '') ? [...kept, ...between].join('\n') : kept.join('\n');
    // Empty text would delete the line, so the blank one has a space.
    const blank = bulletIndent.trimEnd() || ' ';
    return { line, endLine: last, text: text === '' && holdsListApart(lines, line, last) ? blank : text };
}
/** Only item 1 can start a list straight under a paragraph. Without it or a blank line, the rest become that paragraph. */
function holdsListApart(lines, line, endLine) {
    const [above = '', first = '', below = ''] = [lines[line - 2], lines[line - 1], lines[endLine]];
    return /^[>\s]*[^>\s#]/.test(above) && /^[>\s]*1[.)]\s/.test(first) && /^[>\s]*(?!1\D)\d+[.)]\s/.test(below);
}
/** What is left of the requirement's own lines, and the last line that this stands for. */
function remainsOf({ origin, place, inference }) {
    const { passage, start, end } = origin;
    const { text, lines } = passage;
    const nothing = { kept: [], endLine: place.endLine };
    if (inference?.scenario)
        return nothing;
    if (passage.kind !== 'text')
        return { ...nothing, kept: keptOfRow(origin) };
    const from = positionOf(passage, start, 'before');
    const next = skipSpace(text, end);
    const isFirstOnLine = from.column <= (passage.margins[place.line - passage.line] ?? 0) + 1;
    // What follows in the same list item moves up, to keep the item's marker.
    const handsOnMarker = passage.marker !== undefined && start === 0;
    const isFollowed = next < text.length && (handsOnMarker || !text.slice(end, next).includes('\n'));
    if (isFirstOnLine && !isFollowed)
        return nothing;
    const to = isFollowed ? positionOf(passage, next, 'before') : positionOf(passage, end);
    const head = startOfLine(lines, from);
    return {
        kept: [(isFollowed ? head : head.trimEnd()) + restOfLine(lines, to)],
        endLine: Math.max(place.endLine, to.line),
    };
}
/** A table's row, or a heading, goes with its requirement unless it holds another, or is the header that makes the table. */
function keptOfRow({ passage, start, end }) {
    const { lines } = passage;
    const rest = startOfLine(lines, positionOf(passage, start, 'before')) + restOfLine(lines, positionOf(passage, end));
    const isHeader = passage.kind === 'cell' && HEADER_RULE.test(lines[passage.line] ?? '');
    return isHeader || MODAL.test(rest.replace(PRIORITY_CELL, '')) ? [rest] : [];
}
/** The last of the lines after `line` that are indented further than `indent`. */
function lastLineUnder(lines, line, indent) {
    let last = line;
    for (let index = line, text; (text = lines[index]) !== undefined; index++) {
        if (!/[^>\s]/.test(text))
            continue;
        if (!text.startsWith(indent) || !/^(?:\t| {2})/.test(text.slice(indent.length)))
            break;
        last = index + 1;
    }
    return last;
}
function startOfLine(lines, position) {
    return typedBetween(lines, { line: position.line, column: 1 }, position);
}
function restOfLine(lines, { line, column }) {
    return lines[line - 1]?.slice(column - 1) ?? '';
}
function range(first, last) {
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

;// CONCATENATED MODULE: ./build/language/rewrite.js
// Edits that repair a spec. Each costs the one sentence that it touches, and keeps the dress around it.










/** Removes the requirement and its notes, and nothing else. */
function dropEdit(_spec, requirement) {
    return removalOf(requirement);
}
/** Makes the requirement apply only where `added` holds too. Undefined if that cannot be said in the spec's words. */
function strengthen(spec, requirement, added) {
    if (spec.inferred)
        return narrowInferred(requirement, added);
    const { origin, place } = requirement;
    const text = conditionText(added);
    const sentence = spliced(origin.passage, { start: origin.from, end: origin.end }, narrowingSplices(requirement, added, asRead(text)));
    const parsed = parseRequirement(languageFor(spec), sentence, { start: 0, end: sentence.length });
    if (!parsed.ok || parsed.value.slips.length > requirement.slips.length)
        return undefined;
    const typed = narrowingSplices(requirement, added, origin.passage.kind === 'cell' ? text.replaceAll('|', '\\|') : text);
    // The layout stays that of the file, which is what a later edit would apply to.
    return {
        requirement: { ...requirement, ...parsed.value, layout: requirement.layout },
        edit: editOf(origin.passage, place, typed),
    };
}
/** Adds the assumption that the facts never hold all at once. Undefined for a spec that declares nothing. */
function rewrite_assumeNever(spec, facts) {
    const site = spec.inferred ? undefined : siteOf(spec);
    if (!site)
        return undefined;
    const sentence = `Assume that ${conditionText(negate(allOf(facts)))}.`;
    const plain = undress(sentence);
    const range = { start: 0, end: plain.text.length };
    const parsed = parseClaim(languageFor(spec), plain.text, range);
    if (!parsed.ok)
        return undefined;
    const { id, line, before, prefix } = site;
    const text = [...before, `${prefix}${id} ${sentence}`].join('\n');
    const place = { path: spec.path, line: line + before.length, endLine: line + before.length };
    const passage = {
        ...site.passage,
        ...plain,
        line: place.line,
        starts: [0],
        margins: [prefix.length + id.length + 1],
    };
    const origin = { passage, from: 0, ...range };
    return {
        assumption: { id, positional: false, place, notes: [], origin, ...parsed.value },
        edit: { line, endLine: line, text: text + site.after },
    };
}
function languageFor({ declarations }) {
    return statements_languageOf(vocabulary_vocabularyOf(declarations));
}
/** A phrase may hold Markdown, which the reader takes off. */
function asRead(words) {
    return undress(` ${words}`).text.slice(1);
}
const sites = new WeakMap();
function siteOf(spec) {
    if (!sites.has(spec))
        sites.set(spec, findSite(spec));
    return sites.get(spec);
}
/** In front of the file's first requirement that starts a plain line or a bullet, else at the end of the file. */
function findSite({ path, files, assumptions, requirements, guarantees }) {
    const statements = [...assumptions, ...requirements, ...guarantees];
    const taken = new Set(statements.map(({ id }) => id.toUpperCase()));
    let number = 1;
    while (taken.has(`A${number}`))
        number++;
    const id = `A${number}`;
    const lines = files.get(path)?.lines ?? [];
    for (const { origin, place } of requirements) {
        const prefix = place.path === path ? prefixOf(origin) : undefined;
        if (prefix === undefined)
            continue;
        return {
            id,
            line: place.line,
            passage: origin.passage,
            before: [],
            prefix,
            after: `\n${lines[place.line - 1] ?? ''}`,
        };
    }
    const passage = statements[0]?.origin.passage;
    return (passage && {
        id,
        line: lines.length,
        passage: { ...passage, path, lines },
        before: [lines.at(-1) ?? '', ''],
        prefix: '',
        after: '',
    });
}
/** What stands before a statement's id on its line, if a new line may start the same way without renumbering anything. */
function prefixOf({ passage, start, from }) {
    const { line, column } = positionOf(passage, start, 'before');
    const prefix = passage.lines[line - 1]?.slice(0, column - 1) ?? '';
    return passage.kind === 'text' && from > start && /^[-+*> \t]*$/.test(prefix) ? prefix : undefined;
}

;// CONCATENATED MODULE: ./build/analysis/conflict/narrowings.js




/** The weakest facts about one driver that are false wherever the set fails. A member that needs one no longer clashes. */
function narrowingsOf(failure) {
    const { solver, fails, drivers } = failure;
    return solver.scoped(() => {
        solver.assume(solver.literalFor(fails));
        return drivers.flatMap((driver) => (driver.type.kind === 'int' ? beyondTheEnds : otherValues)(failure, driver));
    });
}
function beyondTheEnds({ problem, solver }, driver) {
    const variable = problem.variableOf(driver);
    const least = leastOf(solver, variable) ?? variable.min;
    const greatest = greatestOf(solver, variable) ?? variable.max;
    const bounded = (relation, limit) => limit < variable.min || limit > variable.max
        ? []
        : [{ key: `${driver.index}${relation}${limit}`, added: compareTo(driver, relation, limit) }];
    return [...bounded('<=', least - 1), ...bounded('>=', greatest + 1)];
}
function otherValues({ problem, solver, inSituation }, driver) {
    const variable = problem.variableOf(driver);
    const failing = inSituation(variable);
    const safe = Array.from({ length: variable.max + 1 }, (_, value) => value).filter((value) => value !== failing && !solver.allows(equals(variable, value)));
    if (safe.length > 1 && safe.length === variable.max)
        return [{ key: `${driver.index}!=${failing}`, added: oneOf(driver, safe, [failing]) }];
    return safe.map((value) => ({ key: `${driver.index}=${value}`, added: hasValue(driver, value) }));
}

;// CONCATENATED MODULE: ./build/analysis/conflict/repairs.js





/** A long chain with a condition on every link could be narrowed in members × links ways. */
const MOST_NARROWINGS = 500;
/** Finds the repairs of conflicts, and proves each on the text that it would write. */
class Repairer {
    problem;
    known = new Map();
    constructor(problem) {
        this.problem = problem;
    }
    /** Drops, then strengthenings, each in the order of the members, and then the assumption. */
    changesFor(failure, clash) {
        const { problem } = this;
        const { members } = failure;
        const isPossible = problem.possibilityFor(members);
        const narrowings = narrowingsOf(failure);
        const mostEach = Math.ceil(MOST_NARROWINGS / members.length);
        const changes = members.map((member) => this.once(member, 'drop', () => ({ kind: 'drop', member, edit: dropEdit(problem.spec, member.statement) })));
        for (const member of members) {
            let count = 0;
            for (const narrowing of narrowings) {
                const change = this.once(member, narrowing.key, () => this.narrow(member, narrowing, isPossible));
                changes.push(change);
                if (change && ++count === mostEach)
                    break;
            }
        }
        changes.push(this.ruleOut(failure, clash, isPossible));
        return changes.filter((change) => change !== undefined);
    }
    once(member, key, make) {
        const changes = this.known.get(member) ?? new Map();
        this.known.set(member, changes);
        if (!changes.has(key))
            changes.set(key, make());
        return changes.get(key);
    }
    narrow(member, { added }, isPossible) {
        const { problem } = this;
        const remaining = problem.formulaOf(added);
        const condition = and([member.condition, remaining]);
        if (!isPossible(condition))
            return undefined;
        const rewritten = strengthen(problem.spec, member.statement, added);
        if (!rewritten)
            return undefined;
        const narrowed = problem.ruleOf(rewritten.requirement);
        const saysWhatWasProved = areEquivalent(narrowed.condition, condition, problem.checkpoint) &&
            areEquivalent(narrowed.response, member.response, problem.checkpoint);
        return saysWhatWasProved
            ? { kind: 'strengthen', member, edit: rewritten.edit, added, remaining, narrowed }
            : undefined;
    }
    ruleOut(failure, clash, isPossible) {
        const { problem } = this;
        if (!clash.isWhole || expression_namesIn(allOf(clash.facts)).size < 2)
            return undefined;
        const facts = clash.facts.map((fact) => problem.formulaOf(fact));
        // With one alternative after another, as in "a or b", no two facts are needed at once.
        if (facts.length === 1 && clash.facts[0]?.kind === 'or' && clash.facts[0].operands.every(isAboutOneName))
            return undefined;
        const remaining = not(and(facts));
        if (!failure.members.every(({ condition }) => isPossible(and([condition, remaining]))))
            return undefined;
        const written = rewrite_assumeNever(problem.spec, clash.facts);
        if (!written || !areEquivalent(problem.ruleOf(written.assumption).kept, remaining, problem.checkpoint))
            return undefined;
        return failure.failsWhere(remaining) ? undefined : { kind: 'assume', ...written, facts, remaining };
    }
}
function repairOf(problem, change, effects) {
    const { edit } = change;
    if (change.kind === 'assume') {
        const { id, sentence } = change.assumption;
        return { kind: 'assume', path: problem.spec.path, edit, effects, id, sentence };
    }
    const member = change.member.statement;
    const { path } = member.place;
    if (change.kind === 'drop')
        return { kind: 'drop', path, edit, effects, member };
    const { sentence } = change.narrowed.statement;
    return { kind: 'strengthen', path, edit, effects, member, added: change.added, sentence };
}
function isAboutOneName(expression) {
    return expression_namesIn(expression).size === 1;
}

;// CONCATENATED MODULE: ./build/analysis/checks/conflicts.js




const conflicts_MOST_CONFLICTS = 1000;
const NO_EFFECTS = { adds: [], clears: { count: 0, first: [] }, complete: true };
/** Every minimal set of the rules that, in some situation, no choice of outputs satisfies, other than the known ones. */
function conflictingSets(problem, rules, known) {
    return minimalFailingSets(problem, rules, problem.worldOf, known);
}
/** The conflicts within a few requirements, taken apart from the rest of their spec. So their repairs have no effects. */
function conflictsAmong(spec, requirements, checkpoint) {
    const problem = new Problem(spec, checkpoint);
    const repairer = new Repairer(problem);
    const rules = requirements.map((requirement) => problem.ruleOf(requirement));
    return Array.from(conflictingSets(problem, rules), (members) => {
        const diagnosis = diagnose(problem, members, repairer);
        return conflictOf(diagnosis, diagnosis.changes.map((change) => repairOf(problem, change, NO_EFFECTS)));
    });
}
/** By size, and then by the positions of the members in `requirements`. */
function conflicts_inReportOrder(conflicts, requirements) {
    const positions = new Map(requirements.map((requirement, i) => [requirement, i]));
    const ranked = conflicts.map((conflict) => ({
        conflict,
        ranks: [conflict.members.length, ...conflict.members.map((member) => positions.get(member) ?? 0)],
    }));
    ranked.sort((a, b) => {
        const at = a.ranks.findIndex((rank, i) => rank !== b.ranks[i]);
        return (a.ranks[at] ?? 0) - (b.ranks[at] ?? 0);
    });
    return ranked.map(({ conflict }) => conflict);
}

;// CONCATENATED MODULE: ./build/analysis/checks/misuse.js

/** EARS keeps `when` for what is meant to happen, and `if` for what is not. */
function misuseIn(spec) {
    if (!spec.declarations.some(({ unwanted }) => unwanted))
        return [];
    return spec.requirements.flatMap((requirement) => {
        const names = new Set();
        for (const { keyword, condition } of requirement.clauses)
            if (keyword === 'when')
                expression_namesIn(condition, names);
        const events = [...names].filter(({ unwanted }) => unwanted);
        return events.length > 0 ? [{ kind: 'misuse', place: requirement.place, requirement, events }] : [];
    });
}

;// CONCATENATED MODULE: ./build/analysis/checks/slips.js
/** Each finding quotes its sentence, so a report of every slip in a long one would grow with its square. */
const MOST_OF_A_KIND = 10;
/** The slips of a sentence that are worth reporting. */
function slipsOf({ slips }) {
    if (slips.length <= MOST_OF_A_KIND)
        return slips;
    const counts = new Map();
    return slips.filter(({ kind }) => {
        const count = (counts.get(kind) ?? 0) + 1;
        counts.set(kind, count);
        return count <= MOST_OF_A_KIND;
    });
}

;// CONCATENATED MODULE: ./build/analysis/checks/testability.js


const MOST_NAMED = 10;
/** Sentences that no single test could pin down. */
function testabilityIn(spec) {
    const warnings = [];
    for (const requirement of spec.requirements) {
        const warn = (fault, words) => {
            warnings.push({ kind: 'testability', place: requirement.place, requirement, fault, words });
        };
        for (const { kind, words } of slipsOf(requirement))
            if (kind === 'weak-verb' || kind === 'escape' || kind === 'hedge')
                warn(kind, words);
        const outputs = outputsSetApart(requirement.response);
        if (outputs.length > 1)
            warn('several-outputs', [...outputs.slice(0, MOST_NAMED), ...(outputs.length > MOST_NAMED ? ['…'] : [])].join(', '));
    }
    return warnings;
}
/** One comparison of two outputs is one thing to test, so only outputs that are joined by `and` or `or` count. */
function outputsSetApart(response) {
    if (response.kind === 'not')
        return outputsSetApart(response.operand);
    if (response.kind !== 'and' && response.kind !== 'or')
        return [];
    return [...expression_namesIn(response)].filter(expression_isOutput).map(({ name }) => name);
}

;// CONCATENATED MODULE: ./build/analysis/checks/unused.js

/** How many statements mention each name and variant. */
class Usage {
    spec;
    inRequirements = new Map();
    inResponses = new Map();
    inOtherStatements = new Set();
    variants = new Map();
    constructor(spec) {
        this.spec = spec;
        for (const requirement of spec.requirements)
            this.count(requirement, 1);
        for (const statement of [...spec.assumptions, ...spec.guarantees]) {
            expression_namesIn(statement.response, expression_namesIn(statement.condition, this.inOtherStatements));
            for (const key of variantsIn(statement).keys())
                bump(this.variants, key, 1);
        }
    }
    /** Names and then variants that go unused. For an event or an output that no requirement mentions, that is a gap. */
    findings() {
        const variants = this.spec.enumerations.flatMap((enumeration) => enumeration.variants.map((variant) => ({ enumeration, variant })));
        return this.findingsOn(this.spec.declarations, variants);
    }
    /** What would go unused, and does not now, if the requirement were removed. */
    findingsWithout(requirement) {
        const names = [...expression_namesIn(requirement.response, expression_namesIn(requirement.condition))];
        const kindsNow = new Map(names.map((name) => [name, this.findingOn(name)?.kind]));
        this.count(requirement, -1);
        const findings = this.findingsOn(names, [...variantsIn(requirement).values()]);
        this.count(requirement, 1);
        return findings.filter((finding) => !('of' in finding) || kindsNow.get(finding.of) !== finding.kind);
    }
    findingsOn(names, variants) {
        return [
            ...names.flatMap((name) => this.findingOn(name) ?? []),
            ...variants
                .filter((variant) => !this.variants.get(unused_keyOf(variant)))
                .map((variant) => ({ kind: 'unused', place: variant.enumeration.place, ...variant })),
        ];
    }
    findingOn(of) {
        const { place, role } = of;
        if (this.inRequirements.get(of))
            return role === 'output' && !this.inResponses.get(of) ? { kind: 'unused', place, of } : undefined;
        if (role === 'event' || role === 'output')
            return { kind: 'gap', place, of, mentioned: false, situation: [] };
        return this.inOtherStatements.has(of) ? undefined : { kind: 'unused', place, of };
    }
    count(requirement, by) {
        const names = expression_namesIn(requirement.response);
        for (const name of names)
            bump(this.inResponses, name, by);
        for (const name of expression_namesIn(requirement.condition, names))
            bump(this.inRequirements, name, by);
        if (this.spec.enumerations.length > 0)
            for (const key of variantsIn(requirement).keys())
                bump(this.variants, key, by);
    }
}
function unused_keyOf({ enumeration, variant }) {
    return `${enumeration.name}.${variant}`;
}
function bump(counts, key, by) {
    counts.set(key, (counts.get(key) ?? 0) + by);
}
function variantsIn({ condition, response }) {
    const found = new Map();
    const visit = (expression) => {
        if (expression.kind === 'not')
            visit(expression.operand);
        else if (expression.kind === 'and' || expression.kind === 'or')
            expression.operands.forEach(visit);
        else if (expression.kind === 'variant' && expression.of.type.kind === 'enum') {
            const { enumeration } = expression.of.type;
            const variant = { enumeration, variant: enumeration.variants[expression.variant] ?? '' };
            found.set(unused_keyOf(variant), variant);
        }
    };
    visit(condition);
    visit(response);
    return found;
}

;// CONCATENATED MODULE: ./build/analysis/checks/wording.js


const VAGUE = 'as\\s+needed|quickly|appropriate|user-friendly|fast|slow|large|small|easy|robust|flexible|efficient';
const SOLUTION = 'database|api|algorithm|microservice|server|class|function';
const SUSPECT_WORD = new RegExp(`(?:(${VAGUE})|${SOLUTION})`, 'gi');
const wording_WORD_CHARACTER = /[\p{L}\p{N}_]/u;
/** Words that cannot be tested or that prescribe a design, and sentences in an awkward form. */
function wordingIn(spec) {
    let bindingsWith;
    const inDescriptions = spec.declarations.flatMap((declaration) => suspectWords(declaration, declaration.description, (word, at) => {
        bindingsWith ??= indexOfBindings(spec);
        return bindingsWith(word).some((binding) => surrounds(declaration.description, binding, word, at));
    }));
    const inSentences = spec.requirements.flatMap((requirement) => [
        ...suspectWords(requirement, requirement.freeText, () => false),
        ...awkwardForms(requirement),
    ]);
    return [...inDescriptions, ...inSentences];
}
function suspectWords(subject, text, isBound) {
    const found = new Map();
    for (const { word, at, fault } of matchesIn(text))
        if (!found.has(word) && !isBound(word, at))
            found.set(word, { kind: 'wording', place: subject.place, subject, fault, word });
    return [...found.values()];
}
function matchesIn(text) {
    if (text.search(SUSPECT_WORD) < 0)
        return [];
    return [...text.matchAll(SUSPECT_WORD)]
        .filter(({ 0: word, index }) => !wording_WORD_CHARACTER.test(text.charAt(index - 1) + text.charAt(index + word.length)))
        .map(({ 0: word, 1: vague, index }) => ({
        word: word.toLowerCase().replace(/\s+/, ' '),
        at: index,
        fault: vague ? 'vague' : 'solution',
    }));
}
/** A word inside a declared phrase or action has a meaning, wherever that wording appears. */
function indexOfBindings(spec) {
    const byWord = new Map();
    for (const binding of spec.declarations.flatMap(({ phrase, action }) => [phrase ?? '', action ?? '']))
        for (const { word } of matchesIn(binding))
            append(byWord, word, binding.toLowerCase());
    return (word) => byWord.get(word) ?? [];
}
function surrounds(text, binding, word, at) {
    const start = at - binding.indexOf(word);
    return start >= 0 && text.slice(start, start + binding.length).toLowerCase() === binding;
}
function awkwardForms(subject) {
    return slipsOf(subject).flatMap(({ kind, words }) => kind === 'weak-verb' || kind === 'escape' || kind === 'hedge'
        ? []
        : [{ kind: 'wording', place: subject.place, subject, fault: kind, word: words }]);
}

;// CONCATENATED MODULE: ./build/analysis/checks/gaps.js




/** For each output that the rules mention, the rules that do. */
function rulesByOutput(rules) {
    const byOutput = new Map();
    for (const rule of rules)
        for (const name of rule.names)
            if (expression_isOutput(name))
                append(byOutput, name, rule);
    return byOutput;
}
/** The least situation in which none of the rules that mention the output can fire. */
function gapOf(problem, output, mentioning) {
    if (mentioning.some(({ canFire }) => canFire === TRUE))
        return undefined;
    const solver = problem.solverFor(mentioning);
    for (const { canFire } of mentioning)
        solver.add(not(canFire));
    const situation = problem.least(solver, namesOfRules(mentioning).filter(expression_isDriver));
    return situation && { kind: 'gap', place: output.place, of: output, mentioned: true, situation };
}

;// CONCATENATED MODULE: ./build/analysis/cluster.js




/**
 * Rules of different clusters cannot conflict, nor imply each other, so each cluster is analysed by itself.
 * The rows of a decision table all set one output, and still most of them are a cluster of one.
 */
function clustersOf(problem, rules) {
    const boxes = new Map(rules.map((rule) => [rule, boxOf(rule.condition).filter((bound) => !hasChosen(problem, bound))]));
    const ties = new Map();
    for (const mentioning of rulesByOutput(rules).values())
        for (const set of overlapping(mentioning, (rule) => boxes.get(rule) ?? [], problem.checkpoint))
            for (const rule of set)
                append(ties, rule, set);
    // Rules with no output form one cluster, since they can still be duplicates of each other.
    return components(rules, (rule) => ties.get(rule) ?? ['no output']);
}

;// CONCATENATED MODULE: ./build/analysis/checks/open.js







/**
 * The outputs that some situation leaves free. Two scenarios share that situation, both keep every rule of the group,
 * and they differ in the output. An Int must differ by its whole range, since a bound leaves room on purpose.
 */
function openOutputs(problem, group, covered) {
    const candidates = [...covered].filter(([of, mentioning]) => !mentioning.every((rule) => decides(problem, rule, of)));
    if (candidates.length === 0)
        return [];
    const twinOutput = variablesFrom(problem.spec.declarations.length);
    const twinOf = (name) => (expression_isOutput(name) ? twinOutput : problem.variableOf)(name);
    const solver = problem.solverFor(group);
    for (const { statement, kept } of group) {
        problem.checkpoint();
        solver.add(kept);
        solver.add(or([not(encode(statement.condition, twinOf)), encode(statement.response, twinOf)]));
    }
    const questions = candidates.map(([of, mentioning]) => {
        const differs = differenceOf(of, problem.variableOf(of), twinOf(of));
        return { of, mentioning, differs, literal: solver.literalFor(differs) };
    });
    const open = [];
    let hasModel = false;
    for (const { of, mentioning, differs, literal } of questions) {
        // Along a chain, one pair of scenarios shows that many outputs are free.
        hasModel = (hasModel && isTrueIn(solver.model, differs)) || solver.solve(literal);
        if (hasModel) {
            const situation = problem.bindingsIn(solver.model, namesOfRules(mentioning).filter(expression_isDriver));
            open.push({ kind: 'open', place: of.place, of, situation });
        }
        else
            solver.add(not(differs));
    }
    return open;
}
/** Whether the rule plainly settles the output in every situation in which it can fire. */
function decides(problem, { condition, response }, output) {
    const variable = problem.variableOf(output);
    let { min, max } = variable;
    for (const { of, upper, limit } of boxOf(response)) {
        if (of !== variable)
            continue;
        if (upper)
            max = Math.min(max, limit);
        else
            min = Math.max(min, limit + 1);
    }
    const isSettled = output.type.kind === 'int' ? min > variable.min || max < variable.max : min >= max;
    return isSettled && !hasChosen(problem, condition);
}
function differenceOf({ type }, one, other) {
    if (one.min === one.max)
        return FALSE;
    if (type.kind !== 'enum')
        return and([atMost(one, one.min), atLeast(other, one.max)]);
    return or(Array.from({ length: one.max }, (_, variant) => and([atMost(one, variant), atLeast(other, variant + 1)])));
}

;// CONCATENATED MODULE: ./build/analysis/coverage.js




/** The coverage of each group of rules that share outputs. */
function* coverageOf(problem, rules) {
    for (const group of components(rules, ({ names }) => names.filter(expression_isOutput))) {
        const covered = rulesByOutput(group);
        const gaps = [...covered].flatMap(([output, mentioning]) => gapOf(problem, output, mentioning) ?? []);
        for (const { of } of gaps)
            covered.delete(of);
        yield { gaps, covered, open: openOutputs(problem, group, covered) };
    }
}

;// CONCATENATED MODULE: ./build/analysis/effects/cleared.js


/** Items filed under the drivers that have a say in them. */
class ByDriver {
    problem;
    items = new Map();
    constructor(problem, items, scopeOf) {
        this.problem = problem;
        for (const item of items)
            for (const driver of scopeOf(item))
                append(this.items, driver, item);
    }
    /**
     * The items for which it may matter whether all of the facts are true. For any other item, some fact can be made
     * false without touching its drivers.
     */
    concernedWith(facts) {
        const lists = facts.map((fact) => [...variablesIn(fact)].map((variable) => this.items.get(this.problem.declarationOf(variable)) ?? []));
        const sizeOf = (parts) => parts.reduce((sum, { length }) => sum + length, 0);
        const [first = [], ...more] = lists.reduce((a, b) => (sizeOf(b) < sizeOf(a) ? b : a));
        return more.length > 0 ? [...new Set(first.concat(...more))] : first;
    }
}
/** Tells which conflicts a change clears. */
function clearedBy(problem, failures) {
    const byDriver = new ByDriver(problem, failures, ({ scope }) => scope);
    const byMember = new Map();
    for (const failure of failures)
        for (const member of failure.members)
            byMember.set(member, (byMember.get(member) ?? new Set()).add(failure));
    return (change) => {
        if (change.kind === 'assume')
            return byDriver.concernedWith(change.facts).filter((failure) => !failure.failsWhere(change.remaining));
        const own = byMember.get(change.member) ?? new Set();
        if (change.kind === 'drop')
            return [...own];
        const candidates = own.size === 1 ? [...own] : byDriver.concernedWith([change.remaining]);
        return candidates.filter((failure) => own.has(failure) && !failure.failsWhere(change.remaining));
    };
}

;// CONCATENATED MODULE: ./build/analysis/effects/new-gaps.js




/** The gaps that each change to a member would open: situations in which only that member speaks of an output. */
function newGaps(problem, coverage, changesOf) {
    const gaps = new Map();
    for (const [of, mentioning] of coverage.flatMap(({ covered }) => [...covered])) {
        const changed = mentioning.filter((rule) => changesOf.has(rule));
        if (changed.length === 0 || mentioning.filter(({ canFire }) => canFire === TRUE).length > 1)
            continue;
        const narrowed = changed
            .flatMap((rule) => changesOf.get(rule) ?? [])
            .flatMap((change) => (change.kind === 'strengthen' ? change.narrowed : []));
        const solver = problem.solverFor([...mentioning, ...narrowed]);
        for (const rule of mentioning)
            if (!changesOf.has(rule))
                solver.add(not(rule.canFire));
        // Encoded now, since a new clause would undo the assumptions that the visits share.
        const questions = new Map(changed.map((rule) => {
            const lost = (changesOf.get(rule) ?? []).map((change) => ({
                change,
                literal: solver.literalFor(change.kind === 'drop' ? TRUE : not(change.remaining)),
            }));
            return [rule, { fires: solver.literalFor(rule.canFire), lost }];
        }));
        leaveOneOut(solver, [...questions], ([rule]) => solver.literalFor(not(rule.canFire)), ([rule, { fires, lost }]) => solver.scoped(() => {
            // With no gap today this follows from the silence of the others, but saying it saves the search.
            solver.assume(fires);
            for (const { change, literal } of lost) {
                if (!solver.solve(literal))
                    continue;
                const names = (change.kind === 'strengthen' ? change.narrowed : rule).names.filter(expression_isDriver);
                const situation = problem.bindingsIn(solver.model, names);
                append(gaps, change, { kind: 'gap', place: of.place, of, mentioned: true, situation });
            }
            return true;
        }));
    }
    return gaps;
}

;// CONCATENATED MODULE: ./build/analysis/checks/duplicate.js

/** Requirements with the condition and response of an earlier one, in any order of `and` and `or`. */
function duplicatesAmong(requirements) {
    const firsts = new Map();
    const duplicates = [];
    for (const requirement of requirements) {
        const key = `${duplicate_keyOf(requirement.condition)} => ${duplicate_keyOf(requirement.response)}`;
        const sameAs = firsts.get(key);
        if (sameAs)
            duplicates.push({ kind: 'duplicate', place: requirement.place, requirement, sameAs });
        else
            firsts.set(key, requirement);
    }
    return duplicates;
}
function duplicate_keyOf(expression) {
    switch (expression.kind) {
        case 'constant':
            return String(expression.value);
        case 'flag':
            return `#${expression.of.index}`;
        case 'variant':
            return `#${expression.of.index}.${expression.variant}`;
        case 'compare':
            return `${sumKey(expression.left)}${expression.relation}${sumKey(expression.right)}`;
        case 'not': {
            const simpler = negate(expression.operand);
            return ['not', 'compare', 'constant'].includes(expression.operand.kind)
                ? duplicate_keyOf(simpler)
                : `!${duplicate_keyOf(expression.operand)}`;
        }
        case 'and':
        case 'or':
            return `${expression.kind}(${flattened(expression.kind, expression).map(duplicate_keyOf).sort().join()})`;
    }
}
function flattened(kind, expression) {
    if (expression.kind !== kind)
        return [expression];
    const { operands } = expression;
    return operands.some((operand) => operand.kind === kind)
        ? operands.flatMap((operand) => flattened(kind, operand))
        : operands;
}
function sumKey({ terms, constant }) {
    const keys = terms.map(({ sign, of }) => `${sign > 0 ? '+' : '-'}#${of.index}`);
    return `${constant}${keys.sort().join('')}`;
}

;// CONCATENATED MODULE: ./build/analysis/checks/redundant.js

/** Judges the rules that are in no conflict among themselves, from the last to the first, leaving out each one found. */
function redundancyOf(problem, rules, inConflict) {
    const solver = problem.solverFor(rules);
    const keptLiteral = ({ kept }) => solver.literalFor(kept);
    // Encoded now, since a new clause would undo the assumptions that the visits share.
    for (const { broken } of rules)
        solver.literalFor(broken);
    const implied = new Set();
    leaveOneOut(solver, rules, keptLiteral, (rule) => {
        if (!solver.allows(rule.broken))
            implied.add(rule);
        return true;
    });
    const judged = rules.filter((rule) => !inConflict.has(rule));
    const suspects = judged.filter((rule) => implied.has(rule));
    if (suspects.length === 0)
        return { redundant: [], implied };
    for (const rule of judged)
        if (!implied.has(rule))
            solver.assume(keptLiteral(rule));
    const needed = new Set(leaveOneOut(solver, suspects, keptLiteral, ({ broken }) => solver.allows(broken)));
    return { redundant: suspects.filter((rule) => !needed.has(rule)), implied };
}

;// CONCATENATED MODULE: ./build/analysis/checks/vacuous.js
/** The rules whose condition can never be true. */
function vacuousRules(problem, rules) {
    const isPossible = problem.possibilityFor(rules);
    return rules.filter(({ condition }) => !isPossible(condition));
}

;// CONCATENATED MODULE: ./build/analysis/needless.js



const needless_NONE = { findings: [], impliedCount: 0 };
/**
 * The rules of one cluster that add nothing. Each gets the first that fits of vacuous, duplicate and redundant.
 * Redundancy depends on which rules are in a conflict, so it is not judged where that is unknown.
 */
function needlessRules(problem, rules, inConflict) {
    const only = rules.length === 1 ? rules[0] : undefined;
    if (only && problem.possibilityFor(rules)(only.broken))
        return needless_NONE;
    const vacuous = new Set(vacuousRules(problem, rules));
    const live = rules.filter((rule) => !vacuous.has(rule));
    const duplicates = duplicatesAmong(live.map(({ statement }) => statement));
    const repeats = new Set(duplicates.map(({ requirement }) => requirement));
    const distinct = live.filter(({ statement }) => !repeats.has(statement));
    const redundancy = inConflict && redundancyOf(problem, distinct, inConflict);
    return {
        findings: [
            ...[...vacuous].map((rule) => about('vacuous', rule)),
            ...duplicates,
            ...(redundancy?.redundant ?? []).map((rule) => about('redundant', rule)),
        ],
        impliedCount: redundancy?.implied.size ?? 0,
    };
}
function about(kind, { statement }) {
    return { kind, place: statement.place, requirement: statement };
}

;// CONCATENATED MODULE: ./build/analysis/effects/recheck.js



/** Beyond this many new conflicts, a repair is clearly no way out, and the rest are not looked for. */
const MOST_NEW_CONFLICTS = 20;
/** Changes only loosen a spec, so a new conflict is a cleared one together with further rules. */
function mayUncoverConflicts(change, cleared) {
    return change.kind !== 'drop' && cleared.some((failure) => failure.allApplyWhere(change.remaining));
}
/** The conflicts and needless rules that a cluster has after the change and not before, or nothing if they are too many. */
function recheck(before, cluster, change, cleared) {
    const problem = change.kind === 'assume' ? before.assuming(change.assumption) : before;
    const patched = (rules) => rules.flatMap((rule) => {
        if (change.kind === 'assume' || rule !== change.member)
            return [rule];
        return change.kind === 'drop' ? [] : [change.narrowed];
    });
    const rules = patched(cluster.rules);
    const gone = new Set(cleared);
    const standing = cluster.conflicts
        .filter(({ failure }) => !gone.has(failure))
        .map(({ failure }) => patched(failure.members));
    const through = change.kind === 'strengthen' ? [change.narrowed] : cleared.flatMap(({ members }) => members.slice(0, 1));
    const uncovered = [];
    if (mayUncoverConflicts(change, cleared))
        for (const members of conflictingSets(problem, rules, { sets: standing, through }))
            if (uncovered.push(members) > MOST_NEW_CONFLICTS)
                return undefined;
    const known = new Set(cluster.needless.findings.map(({ kind, requirement }) => `${kind} ${requirement.id}`));
    const { findings } = needlessRules(problem, rules, new Set([...standing, ...uncovered].flat()));
    return [
        ...uncovered.map((members) => conflictOf(diagnose(problem, members), [])),
        ...findings.filter(({ kind, requirement }) => !known.has(`${kind} ${requirement.id}`)),
    ];
}

;// CONCATENATED MODULE: ./build/analysis/effects/still-needed.js

/**
 * A test that what a change narrows is surely still needed afterwards: it is no duplicate, and it can be broken in a
 * scenario that keeps every other rule that redundancy would then be judged among.
 */
function stillNeededTest(problem, { rules, conflicts }) {
    const conflictCounts = countMembers(conflicts.map(({ failure }) => failure));
    const solver = problem.solverFor(rules);
    for (const rule of rules)
        if (!conflictCounts.has(rule))
            solver.add(rule.kept);
    const members = new Set([...conflictCounts.keys()].map(({ statement }) => statement));
    const narrowed = conflicts.flatMap(({ changes }) => changes.flatMap((change) => (change.kind === 'strengthen' ? change.narrowed.statement : [])));
    const repeats = duplicatesAmong([...members, ...narrowed]).filter(({ sameAs }) => members.has(sameAs));
    const duplicates = new Set(repeats.map(({ requirement }) => requirement));
    return (change, origin, cleared) => {
        if (change.kind === 'drop')
            return true;
        if (change.kind === 'strengthen' && duplicates.has(change.narrowed.statement))
            return false;
        const freed = [...countMembers(cleared)].filter(([rule, count]) => count === conflictCounts.get(rule));
        const remaining = solver.literalFor(change.remaining);
        return (change.kind === 'assume' ? origin.members : [change.member]).every((member) => {
            const others = freed.flatMap(([rule]) => (rule === member ? [] : solver.literalFor(rule.kept)));
            return solver.solve(remaining, solver.literalFor(member.broken), ...others);
        });
    };
}
function countMembers(failures) {
    const counts = new Map();
    for (const { members } of failures)
        for (const member of members)
            counts.set(member, (counts.get(member) ?? 0) + 1);
    return counts;
}

;// CONCATENATED MODULE: ./build/analysis/effects/effects.js







/** How many rules may be analysed again, in all. It is a count and not a time, so that every run gives the same bytes. */
const RECHECK_BUDGET = 20_000;
/**
 * The outcome of every change. Linting each patched spec would cost repairs × requirements, so most changes are shown
 * to add no conflict and no needless rule by a few questions, and only the others have their cluster analysed again.
 */
function* outcomesOf(problem, clusters, coverage, usage) {
    const troubled = clusters.filter(({ conflicts }) => conflicts.length > 0);
    if (troubled.length === 0)
        return;
    const conflicts = troubled.flatMap((cluster) => cluster.conflicts);
    const findCleared = clearedBy(problem, conflicts.map(({ failure }) => failure));
    const changesOf = new Map();
    for (const change of new Set(conflicts.flatMap(({ changes }) => changes)))
        if (change.kind !== 'assume')
            append(changesOf, change.member, change);
    const gaps = newGaps(problem, coverage, changesOf);
    let clustersByDriver;
    let budget = RECHECK_BUDGET;
    for (const cluster of troubled) {
        const origins = new Map();
        for (const { failure, changes } of cluster.conflicts)
            for (const change of changes)
                origins.set(change, failure);
        const isStillNeeded = stillNeededTest(problem, cluster);
        const { impliedCount, findings } = cluster.needless;
        const redundantCount = findings.filter(({ kind }) => kind === 'redundant').length;
        for (const [change, origin] of origins) {
            problem.checkpoint();
            const cleared = findCleared(change);
            // An implied rule may become redundant once it is judged, and under an assumption even vacuous.
            const hasSuspects = impliedCount > (change.kind === 'assume' ? 0 : redundantCount);
            const isHarmless = !hasSuspects && !mayUncoverConflicts(change, cleared) && isStillNeeded(change, origin, cleared);
            const affected = isHarmless ? [] : [cluster];
            if (change.kind === 'assume') {
                clustersByDriver ??= new ByDriver(problem, clusters, ({ rules }) => problem.world.reachOf(rules));
                const ruledOut = and(change.facts);
                const appliesThere = ({ condition }) => !arePlainlyApart(ruledOut, condition);
                for (const other of clustersByDriver.concernedWith(change.facts))
                    if (other !== cluster && other.rules.some(appliesThere))
                        affected.push(other);
            }
            const adds = directFindings(change, gaps.get(change) ?? [], usage);
            let complete = true;
            for (const other of affected) {
                const isAffordable = costOf(other) <= budget;
                if (isAffordable)
                    budget -= costOf(other);
                const more = isAffordable ? recheck(problem, other, change, cleared) : undefined;
                if (more)
                    adds.push(...more);
                else
                    complete = false;
            }
            yield [change, { adds, cleared, complete }];
        }
    }
}
/** In a large cluster, each rule costs more. */
function costOf({ rules }) {
    return rules.length * (1 + rules.length / 500);
}
/** Gaps and unused names, with one gap at most for each name, and none for a name that has one already. */
function directFindings(change, opened, usage) {
    if (change.kind !== 'drop')
        return [...opened];
    const unused = usage.findingsWithout(change.member.statement);
    // An output that only this member mentions either has a gap today, or has one among `opened`.
    const isNew = (finding) => finding.kind !== 'gap' || finding.of.role !== 'output';
    return [...opened, ...unused.filter(isNew)];
}

;// CONCATENATED MODULE: ./build/analysis/order.js
/** By line, with the linted file first and then the files that it includes. Items of one line keep their order. */
function inReadingOrder(spec, items) {
    const ranks = new Map([...spec.files.keys()].map((path, i) => [path, path === spec.path ? -1 : i]));
    const rankOf = ({ path }) => ranks.get(path) ?? 0;
    return items.toSorted(({ place: a }, { place: b }) => (a.path === b.path ? a.line - b.line : rankOf(a) - rankOf(b)));
}

;// CONCATENATED MODULE: ./build/analysis/analyse.js















const CLEARED_CONFLICTS_NAMED = 5;
/** About what it takes to write out one finding, member or repair. A report can hold hundreds of thousands. */
const WRITING_MS = 0.02;
/** Runs every check on a spec with a declared vocabulary. Throws `NoSituation` if its assumptions allow nothing. */
function analyse_analyse(spec, checkpoint) {
    const usage = new Usage(spec);
    const plain = [...usage.findings(), ...misuseIn(spec), ...wordingIn(spec)];
    const progress = {
        diagnoses: [],
        clusters: [],
        coverage: [],
        outcomes: new Map(),
        writingMs: WRITING_MS * plain.length,
    };
    let stopped;
    try {
        const problem = new Problem(spec, () => {
            checkpoint(progress.writingMs);
        });
        stopped = analyse_search(problem, usage, progress);
    }
    catch (error) {
        if (!(error instanceof deadline_OutOfTime))
            throw error;
        stopped = 'time-limit';
    }
    const { diagnoses, clusters, coverage, outcomes } = progress;
    const conflicts = diagnoses.map((diagnosis) => withRepairs(diagnosis, outcomes));
    const others = [
        ...plain,
        ...coverage.flatMap(({ gaps }) => gaps),
        ...clusters.flatMap(({ needless }) => needless.findings),
    ];
    const warnings = [...spec.remarks, ...coverage.flatMap(({ open }) => open), ...testabilityIn(spec)];
    return {
        spec,
        findings: [...conflicts_inReportOrder(conflicts, spec.requirements), ...inReadingOrder(spec, others)],
        warnings: inReadingOrder(spec, warnings),
        ...(stopped && { stopped }),
    };
}
/** Conflicts come first, in every cluster, since they matter most if time runs out. */
function analyse_search(problem, usage, progress) {
    requireSomeSituation(problem);
    const repairer = new Repairer(problem);
    const all = problem.spec.requirements.map((requirement) => problem.ruleOf(requirement));
    const clusters = [];
    let hasAllConflicts = true;
    for (const rules of clustersOf(problem, all).sort((a, b) => a.length - b.length)) {
        const start = progress.diagnoses.length;
        for (const members of hasAllConflicts ? conflictingSets(problem, rules) : []) {
            hasAllConflicts = progress.diagnoses.length < conflicts_MOST_CONFLICTS;
            if (!hasAllConflicts)
                break;
            const diagnosis = diagnose(problem, members, repairer);
            progress.diagnoses.push(diagnosis);
            progress.writingMs += WRITING_MS * (members.length + diagnosis.changes.length);
        }
        clusters.push({ rules, conflicts: progress.diagnoses.slice(start) });
    }
    for (const coverage of coverageOf(problem, all))
        progress.coverage.push(coverage);
    for (const { rules, conflicts } of clusters) {
        const inConflict = hasAllConflicts ? new Set(conflicts.flatMap(({ failure }) => failure.members)) : undefined;
        progress.clusters.push({ rules, conflicts, needless: needlessRules(problem, rules, inConflict) });
    }
    if (!hasAllConflicts)
        return 'conflict-limit';
    for (const [change, outcome] of outcomesOf(problem, progress.clusters, progress.coverage, usage))
        progress.outcomes.set(change, outcome);
    return undefined;
}
const UNKNOWN_EFFECTS = { adds: [], clears: { count: 0, first: [] }, complete: false };
function withRepairs(diagnosis, outcomes) {
    const { failure, changes } = diagnosis;
    const effectsOf = ({ adds, cleared, complete }) => {
        const others = cleared.slice(0, CLEARED_CONFLICTS_NAMED + 1).filter((other) => other !== failure);
        const first = others
            .slice(0, CLEARED_CONFLICTS_NAMED)
            .map(({ members }) => members.map(({ statement }) => statement));
        return { adds, clears: { count: cleared.length - 1, first }, complete };
    };
    const repairs = changes.map((change) => {
        const outcome = outcomes.get(change);
        return repairOf(failure.problem, change, outcome ? effectsOf(outcome) : UNKNOWN_EFFECTS);
    });
    return conflictOf(diagnosis, repairs);
}

;// CONCATENATED MODULE: ./build/analysis/evidence/guarantees.js





/** Counterexamples give every name a value until they would hold this many in all. Then they keep to their own names. */
const guarantees_MOST_VALUES = 200_000;
/** Judges guarantees against the requirements of a spec, given all of its conflicts. */
class Prover {
    #problem;
    #rules;
    #conflicts;
    /** Knows the assumptions. A requirement counts only while its literal is assumed. */
    #choosy;
    /** Knows the assumptions and every requirement. */
    #accepted;
    constructor(spec, conflicts, checkpoint) {
        const problem = new Problem(spec, checkpoint);
        const world = spec.assumptions.map((assumption) => problem.ruleOf(assumption).kept);
        this.#problem = problem;
        this.#rules = spec.requirements.map((requirement) => problem.ruleOf(requirement));
        this.#conflicts = conflicts;
        this.#choosy = new Solver(checkpoint, world);
        this.#accepted = new Solver(checkpoint, [...world, ...this.#rules.map(({ kept }) => kept)]);
    }
    judge(guarantee) {
        const rule = this.#problem.ruleOf(guarantee);
        const about = { kind: 'guarantee', place: guarantee.place, guarantee };
        const counterexample = this.#problem.least(this.#accepted, this.#namesToShow(rule), rule.broken);
        if (counterexample)
            return { ...about, status: 'open', counterexample };
        const arises = this.#accepted.allows(rule.condition);
        const ruledOut = arises ? rule.broken : rule.condition;
        const by = arises ? this.#soundProof(rule, this.#rules, new Set()) : undefined;
        if (by)
            return { ...about, status: 'proven', by: by.map(({ statement }) => statement) };
        const proof = this.#proof(ruledOut, this.#rules) ?? [];
        return { ...about, status: 'vacuous', conflict: this.#conflictIn(proof, rule, ruledOut) };
    }
    #namesToShow({ names }) {
        const { declarations, guarantees } = this.#problem.spec;
        return declarations.length * guarantees.length <= guarantees_MOST_VALUES ? declarations : names;
    }
    /** A minimal set of the rules under which the formula cannot be true. */
    #proof(formula, rules) {
        const solver = this.#choosy;
        return solver.scoped(() => {
            solver.assume(solver.literalFor(formula));
            return minimalCore(solver, rules, ({ kept }) => solver.literalFor(kept));
        });
    }
    /**
     * Anything follows from a contradiction, so a proof must hold no conflict. One that does is tried again without each
     * member in turn. A member that has had its turn is `settled`: no sound proof lacks it.
     */
    #soundProof(guarantee, rules, settled) {
        this.#problem.checkpoint();
        const proof = this.#proof(guarantee.broken, rules);
        const conflict = proof && this.#conflictIn(proof, guarantee, guarantee.broken);
        if (!conflict)
            return proof;
        for (const member of conflict.members.filter((it) => !settled.has(it))) {
            const others = rules.filter(({ statement }) => statement !== member);
            const sound = this.#soundProof(guarantee, others, new Set(settled));
            if (sound)
                return sound;
            settled.add(member);
        }
        return undefined;
    }
    /** A conflict within the proof that fails in a situation in which, but for the requirements, `ruledOut` could be true. */
    #conflictIn(proof, guarantee, ruledOut) {
        const problem = this.#problem;
        const ruleOf = new Map(proof.map((rule) => [rule.statement, rule]));
        return this.#conflicts.find(({ members }) => {
            if (!members.every((member) => ruleOf.has(member)))
                return false;
            const rules = members.flatMap((member) => ruleOf.get(member) ?? []);
            const fails = not(project(problem, and(rules.map(({ kept }) => kept))));
            return problem.solverFor([...rules, guarantee]).allows(and([fails, ruledOut]));
        });
    }
}

;// CONCATENATED MODULE: ./build/analysis/evidence/evidence.js





/** Adds what the notes and guarantees show, and applies the waivers. Throws `BadWaivers`. */
function evidence_withEvidence(analysis, scope, checkpoint) {
    const waivers = waiversIn(analysis.spec);
    requireReasons(waivers);
    const judged = withJudgements(analysis, scope, checkpoint);
    return waivers.length > 0 ? withWaivers(judged, waivers, scope) : judged;
}
function withJudgements(analysis, { files, conflicts }, checkpoint) {
    const { spec } = analysis;
    let { stopped } = analysis;
    let evidence = [];
    const guarantees = [];
    try {
        evidence = files.flatMap((file) => auditOf(spec, file, checkpoint));
        // Without all the conflicts, a proof that rests on one could pass for sound.
        let prover;
        for (const guarantee of stopped ? [] : spec.guarantees.filter(standsIn(files)))
            guarantees.push((prover ??= new Prover(spec, conflicts, checkpoint)).judge(guarantee));
    }
    catch (error) {
        if (!(error instanceof deadline_OutOfTime))
            throw error;
        stopped ??= 'time-limit';
    }
    if (evidence.length + guarantees.length === 0)
        return { ...analysis, stopped };
    const findings = [
        ...analysis.findings,
        ...guarantees.filter((judgement) => judgement.status === 'open'),
        ...evidence.filter(({ severity }) => severity === 'blocker'),
    ];
    const warnings = [
        ...analysis.warnings,
        ...guarantees.filter((judgement) => judgement.status === 'vacuous'),
        ...evidence.filter(({ severity }) => severity === 'warning'),
    ];
    return inOrder({ spec, findings, warnings, guarantees, stopped });
}
function withWaivers(analysis, waivers, { files }) {
    const { spec, stopped } = analysis;
    const covering = coverOf(waivers);
    const idle = new Set(waivers.filter(({ note }) => standsIn(files)(note)));
    const waived = [];
    const stands = (item) => {
        if (!isWaivable(item))
            return true;
        const cover = covering(item);
        for (const waiver of cover)
            idle.delete(waiver);
        if (cover[0])
            waived.push({ kind: 'waived', place: item.place, item, waiver: cover[0] });
        return cover.length === 0;
    };
    const [findings, warnings] = [analysis.findings.filter(stands), analysis.warnings.filter(stands)];
    // A file that only declares has no findings. Its waivers are there for the files that include it.
    const onlyDeclares = !spec.requirements.some(standsIn(files));
    const unmatched = [...idle]
        .filter(({ subject }) => !stopped && ('sentence' in subject || !onlyDeclares))
        .map(({ subject, note, waives }) => {
        return { kind: 'evidence', place: note.place, subject, severity: 'warning', status: 'unmatched', waives };
    });
    return inOrder({ ...analysis, findings, warnings: [...warnings, ...waived, ...unmatched] });
}
function standsIn(files) {
    return ({ place }) => files.some(({ path }) => path === place.path);
}
function inOrder(analysis) {
    const { spec, findings, warnings } = analysis;
    const conflicts = findings.filter(({ kind }) => kind === 'conflict');
    const others = findings.filter(({ kind }) => kind !== 'conflict');
    return {
        ...analysis,
        findings: [...conflicts, ...inReadingOrder(spec, others)],
        warnings: inReadingOrder(spec, warnings),
    };
}

;// CONCATENATED MODULE: ./build/analysis/includes/ownership.js
// A spec is analysed with all that it includes. Each finding is then reported once, by the file that can act on it.

function ownedPartOf(analysis) {
    const { spec, findings, warnings } = analysis;
    if (spec.files.size === 1 && spec.requirements.length > 0)
        return analysis;
    const owns = ownershipIn(spec);
    const withOwnEffects = (finding) => {
        if (finding.kind !== 'conflict')
            return finding;
        const repairs = finding.repairs.map((repair) => ({
            ...repair,
            effects: { ...repair.effects, adds: repair.effects.adds.filter(owns) },
        }));
        return { ...finding, repairs };
    };
    return { ...analysis, findings: findings.filter(owns).map(withOwnEffects), warnings: warnings.filter(owns) };
}
function ownershipIn(spec) {
    const isOwn = ({ place }) => place.path === spec.path;
    const onlyDeclares = !spec.requirements.some(isOwn);
    const mentioned = new Set(expression_namesOf([...spec.assumptions, ...spec.requirements, ...spec.guarantees].filter(isOwn)));
    const branches = spec.files.get(spec.path)?.includes.map((path) => reachedFrom(spec, path)) ?? [];
    const firstMeetHere = (members) => !branches.some((paths) => members.every(({ place }) => paths.has(place.path)));
    return (item) => {
        switch (item.kind) {
            case 'conflict':
                return firstMeetHere(item.members);
            case 'duplicate':
                return firstMeetHere([item.requirement, item.sameAs]);
            case 'gap':
            case 'open':
            case 'unused':
                return !onlyDeclares && (isOwn(item) || ('of' in item && mentioned.has(item.of)));
            default:
                return isOwn(item);
        }
    };
}
/** The file, and every file that it includes at any depth. */
function reachedFrom({ files }, path) {
    const reached = new Set([path]);
    for (const next of reached)
        for (const included of files.get(next)?.includes ?? [])
            reached.add(included);
    return reached;
}

;// CONCATENATED MODULE: ./build/analysis/includes/merge.js
// Joins specs that were read apart. Their text cannot simply be read as one, since each may use a name for its own purpose.



/** The same for a name however it was reached. Drivers that two files declare alike are the same fact about the world. */
function merge_identityOf(of) {
    const { name, phrase, type, place } = of;
    const values = type.kind === 'enum' ? type.enumeration.variants : type;
    return JSON.stringify(isDriver(of) ? [name, phrase?.toLowerCase(), values] : [name, normalPath(place.path)]);
}
/** The same for a statement however it was reached. */
function merge_whereaboutsOf({ place, origin }) {
    return `${normalPath(place.path)}:${place.line}:${origin.start}:${origin.passage.margins[0] ?? 0}`;
}
/** Every id in the result has its file's name in front. */
function merge_merged(specs) {
    const declarations = new Map();
    const renamed = new Map();
    for (const of of specs.flatMap((spec) => spec.declarations)) {
        const identity = merge_identityOf(of);
        const declaration = declarations.get(identity) ?? { ...of, index: declarations.size };
        declarations.set(identity, declaration);
        renamed.set(of, declaration);
    }
    const rename = (of) => renamed.get(of) ?? of;
    const files = new Map(specs.flatMap((spec) => [...spec.files]));
    const prefixes = prefixesOf(new Set([...files.keys()].map(normalPath)));
    const moved = (statement) => ({
        ...statement,
        id: (prefixes.get(normalPath(statement.place.path)) ?? '') + statement.id.slice(statement.id.lastIndexOf('#') + 1),
        condition: withNames(statement.condition, rename),
        response: withNames(statement.response, rename),
    });
    const movedRequirement = (requirement) => ({
        ...moved(requirement),
        clauses: requirement.clauses.map(({ keyword, condition }) => ({
            keyword,
            condition: withNames(condition, rename),
        })),
    });
    return {
        path: specs[0]?.path ?? '',
        files,
        inferred: false,
        enumerations: [],
        declarations: [...declarations.values()],
        assumptions: once(specs.flatMap((spec) => spec.assumptions)).map(moved),
        requirements: once(specs.flatMap((spec) => spec.requirements)).map(movedRequirement),
        guarantees: [],
        remarks: [],
    };
}
function once(statements) {
    return [...new Map(statements.map((statement) => [merge_whereaboutsOf(statement), statement])).values()];
}

;// CONCATENATED MODULE: ./build/analysis/includes/siblings.js
// Two files that set the same included output can contradict each other, though neither includes the other.






/** Groups of files that are tied together by outputs, and that no one of them covers already. */
function siblings_familiesOf(analyses) {
    if (!analyses.some(({ spec }) => spec.files.size > 1))
        return [];
    const familyOf = new Map();
    const firstUser = new Map();
    for (const analysis of analyses.filter(({ spec }) => !spec.inferred)) {
        const family = new Set([analysis]);
        familyOf.set(analysis, family);
        for (const identity of namesOf(analysis.spec.requirements).filter(isOutput).map(identityOf)) {
            const other = firstUser.get(identity) ?? analysis;
            firstUser.set(identity, other);
            for (const member of family.has(other) ? [] : (familyOf.get(other) ?? [])) {
                family.add(member);
                familyOf.set(member, family);
            }
        }
    }
    return [...new Set(familyOf.values())]
        .map((family) => analyses.filter((analysis) => family.has(analysis)))
        .filter((family) => !family.map(pathsOf).some((paths) => family.every(({ spec }) => paths.has(normalPath(spec.path)))));
}
/** Adds to each analysis the conflicts in which its file takes part, and which no file of the family sees on its own. */
function siblings_withSiblingConflicts(family, checkpoint) {
    const whole = merged(family.map(({ spec }) => spec));
    const { conflicts: found, stopped } = sharedConflicts(family, whole, checkpoint);
    const pathSets = family.map(pathsOf);
    const roots = new Set(family.map(({ spec }) => normalPath(spec.path)));
    const shared = found.map((conflict) => ({ ...conflict, repairs: conflict.repairs.filter(isSayableIn(family)) }));
    return family.map((analysis, index) => {
        const { spec } = analysis;
        const takesPart = ({ members }) => {
            const paths = members.map(pathOf);
            // Where the members all stand in files that were not named, it falls to those that include them.
            return paths.some((path) => roots.has(path))
                ? paths.includes(normalPath(spec.path))
                : paths.some((path) => pathSets[index]?.has(path));
        };
        const localise = viewFrom(spec);
        const added = inReportOrder(shared.filter(takesPart), whole.requirements).map(localise);
        const conflicts = [...analysis.findings.filter((finding) => finding.kind === 'conflict'), ...added];
        const others = analysis.findings.filter(({ kind }) => kind !== 'conflict');
        const bySize = conflicts.sort((a, b) => a.members.length - b.members.length);
        return { ...analysis, findings: [...bySize, ...others], ...(stopped && !analysis.stopped && { stopped }) };
    });
}
/** The conflicts that no one file sees. An assumption excuses one only if a file that takes part knows of it. */
function sharedConflicts(family, whole, checkpoint) {
    const pathSets = family.map(pathsOf);
    const pathSetOf = new Map(family.map((analysis) => [normalPath(analysis.spec.path), pathsOf(analysis)]));
    let stopped;
    const conflictsIn = (spec) => {
        const analysis = analyse(spec, checkpoint);
        stopped ??= analysis.stopped;
        return analysis.findings
            .filter((finding) => finding.kind === 'conflict')
            .filter(({ members }) => !pathSets.some((paths) => members.every((member) => paths.has(pathOf(member)))));
    };
    const keyOf = ({ members }) => members.map(whereaboutsOf).join();
    const found = new Map(conflictsIn(whole).map((conflict) => [keyOf(conflict), conflict]));
    const common = whole.assumptions.filter((assumption) => pathSets.every((paths) => paths.has(pathOf(assumption))));
    const hasBystander = family.length > 2 && common.length < whole.assumptions.length;
    const tried = new Set();
    for (const suspect of hasBystander ? conflictsIn({ ...whole, assumptions: common }) : []) {
        if (found.has(keyOf(suspect)))
            continue;
        const known = new Set(suspect.members
            .map(pathOf)
            .flatMap((path) => pathSetOf.get(path) ?? pathSets.filter((paths) => paths.has(path)))
            .flatMap((paths) => [...paths]));
        const group = [...known].sort().join();
        if (tried.has(group))
            continue;
        tried.add(group);
        const isKnown = (statement) => known.has(pathOf(statement));
        const part = { assumptions: whole.assumptions.filter(isKnown), requirements: whole.requirements.filter(isKnown) };
        for (const conflict of conflictsIn({ ...whole, ...part })) {
            if (!found.has(keyOf(conflict)))
                found.set(keyOf(conflict), conflict);
        }
    }
    return { conflicts: [...found.values()], stopped };
}
function pathOf({ place }) {
    return normalPath(place.path);
}
function pathsOf({ spec }) {
    return new Set([...spec.files.keys()].map(normalPath));
}
/** A sentence can be narrowed only by names that its own file knows. */
function isSayableIn(family) {
    return (repair) => repair.kind !== 'strengthen' ||
        family
            .filter((analysis) => pathsOf(analysis).has(pathOf(repair.member)))
            .every(({ spec }) => [...namesIn(repair.added)].every((of) => spec.declarations.some((known) => known.name === of.name && identityOf(known) === identityOf(of))));
}
/** Gives a conflict the ids, the place and the assumption that suit one file. */
function viewFrom(spec) {
    const known = new Map(spec.requirements.map((requirement) => [whereaboutsOf(requirement), requirement]));
    const seen = new Map();
    const local = (member) => {
        const { id, place } = known.get(whereaboutsOf(member)) ?? member;
        const requirement = seen.get(member) ?? { ...member, id, place };
        seen.set(member, requirement);
        return requirement;
    };
    const localFinding = (finding) => {
        if (finding.kind === 'conflict')
            return { ...finding, members: finding.members.map(local) };
        if (finding.kind === 'duplicate')
            return { ...finding, requirement: local(finding.requirement), sameAs: local(finding.sameAs) };
        return 'requirement' in finding ? { ...finding, requirement: local(finding.requirement) } : finding;
    };
    return (conflict) => {
        const members = conflict.members.map(local);
        const repairs = conflict.repairs.flatMap((repair) => {
            const { adds, clears } = repair.effects;
            const effects = {
                ...repair.effects,
                adds: adds.map(localFinding),
                clears: { ...clears, first: clears.first.map((others) => others.map(local)) },
            };
            if (repair.kind !== 'assume')
                return [{ ...repair, effects, member: local(repair.member), path: local(repair.member).place.path }];
            const written = assumeNever(spec, conflict.clash);
            return written ? [{ ...repair, effects, path: spec.path, edit: written.edit, id: written.assumption.id }] : [];
        });
        const { place } = members.findLast((member) => member.place.path === spec.path) ?? conflict;
        return { ...conflict, members, place, repairs };
    };
}

;// CONCATENATED MODULE: ./build/analysis/inferred/cases.js
// An inferred condition or response compares one name with one constant at a time, so it is a short list of boxes.

const MOST_CASES = 64;
/** Undefined if there are too many to list. */
function casesOf(expression, holds = true) {
    switch (expression.kind) {
        case 'constant':
            return expression.value === holds ? [new Map()] : [];
        case 'flag':
            return within(expression.of, Number(holds), Number(holds));
        case 'variant':
            return undefined;
        case 'compare':
            return holds ? comparisonCases(expression) : casesOf(negate(expression));
        case 'not':
            return casesOf(expression.operand, !holds);
        case 'and':
        case 'or': {
            const needsAll = (expression.kind === 'and') === holds;
            let cases = needsAll ? [new Map()] : [];
            for (const operand of expression.operands) {
                const more = casesOf(operand, holds);
                if (!more)
                    return undefined;
                cases = needsAll
                    ? cases.flatMap((one) => more.flatMap((other) => intersection(one, other) ?? []))
                    : [...cases, ...more];
                if (cases.length > MOST_CASES)
                    return undefined;
            }
            return cases;
        }
    }
}
function comparisonCases({ left, relation, right: { constant }, }) {
    const of = left.terms[0]?.of;
    if (!of)
        return undefined;
    if (relation === '!=')
        return [...within(of, -Infinity, constant - 1), ...within(of, constant + 1, Infinity)];
    const min = { '=': constant, '>=': constant, '>': constant + 1, '<': -Infinity, '<=': -Infinity }[relation];
    const max = { '=': constant, '<=': constant, '<': constant - 1, '>': Infinity, '>=': Infinity }[relation];
    return within(of, min, max);
}
function within(of, min, max) {
    const range = rangeOf(of);
    const interval = { min: Math.max(min, range.min), max: Math.min(max, range.max) };
    return interval.min > interval.max ? [] : [new Map([[of, interval]])];
}
function intersection(one, other) {
    const both = new Map(one);
    for (const [of, { min, max }] of other) {
        const known = one.get(of) ?? { min, max };
        if (min > known.max || max < known.min)
            return undefined;
        both.set(of, { min: Math.max(min, known.min), max: Math.min(max, known.max) });
    }
    return both;
}
function overlaps(one, other) {
    for (const [of, { min, max }] of other) {
        const known = one.get(of);
        if (known && (min > known.max || max < known.min))
            return false;
    }
    return true;
}
function liesWithin(inner, outer) {
    return [...outer].every(([of, { min, max }]) => {
        const interval = inner.get(of);
        return interval !== undefined && interval.min >= min && interval.max <= max;
    });
}
function cases_expressionOf(box) {
    return allOf([...box].flatMap(([of, { min, max }]) => {
        if (min === max)
            return hasValue(of, min);
        const range = rangeOf(of);
        return [
            ...(min > range.min ? [compareTo(of, '>=', min)] : []),
            ...(max < range.max ? [compareTo(of, '<=', max)] : []),
        ];
    }));
}

;// CONCATENATED MODULE: ./build/analysis/inferred/judge.js
// Decides whether a careful reader would call two plain sentences a contradiction.


const ANYTHING = [new Map()];
/** What is too involved to list is taken to clash with nothing. */
function plainRuleOf(requirement) {
    const { condition, response, inference } = requirement;
    return {
        requirement,
        conditions: casesOf(condition) ?? [],
        responses: casesOf(response) ?? ANYTHING,
        firm: casesOf(inference?.firm ?? response) ?? ANYTHING,
    };
}
function areOpposed(ones, others) {
    return !ones.some((one) => others.some((other) => overlaps(one, other)));
}
/** `earlier` comes first in the file. Undefined if nothing in the text shows that the two clash. */
function judge(earlier, later) {
    const [a, b] = [earlier.rule, later.rule];
    if (!holdTogether(earlier.condition, later.condition) || !areOpposed(a.responses, b.responses))
        return undefined;
    if (standApart(a.requirement, b.requirement) || givesWay(earlier, later) || givesWay(later, earlier))
        return undefined;
    const [isEarlierInside, isLaterInside] = [
        liesWithin(earlier.condition, later.condition),
        liesWithin(later.condition, earlier.condition),
    ];
    const [wider, narrower] = isEarlierInside && !isLaterInside ? [b, a] : [a, b];
    if (!areOpposed(a.firm, b.firm))
        return { kind: 'exception', reason: 'soft', exception: narrower };
    // A scenario shows the plain case, and says nothing of one that adds a step, even where it forbids something.
    const areScenarios = [a, b].every(({ requirement }) => requirement.inference?.scenario);
    const isException = isEarlierInside !== isLaterInside && (areScenarios || !forbids(wider, narrower));
    return isException ? { kind: 'exception', reason: 'narrower', exception: narrower } : { kind: 'conflict' };
}
/** One condition speaks of nothing that the other does not. Unrelated triggers may never coincide. */
function holdTogether(one, other) {
    const [fewer, more] = one.size <= other.size ? [one, other] : [other, one];
    return [...fewer.keys()].every((of) => more.has(of)) && overlaps(one, other);
}
/** They are steps of one scenario, which follow each other, or their labels say that they are about different things. */
function standApart({ inference: one }, { inference: other }) {
    if (one?.scenario && one.scenario.line === other?.scenario?.line)
        return true;
    return one?.topic !== undefined && other?.topic !== undefined && one.topic !== other.topic;
}
/** A rule with a proviso yields, unless the other has the same proviso or forbids what it demands wherever it applies. */
function givesWay({ rule, condition }, other) {
    const proviso = rule.requirement.inference?.proviso;
    const otherProviso = other.rule.requirement.inference?.proviso;
    if (!proviso || proviso.key === otherProviso?.key)
        return false;
    const isAlternative = /^(?:otherwise|else)\b/.test(proviso.key);
    return (isAlternative || otherProviso !== undefined || !liesWithin(condition, other.condition) || !forbids(other.rule, rule));
}
/** On some output that the two disagree about, `rule` says "not" or "at most", and `other` does not say "not". */
function forbids(rule, other) {
    const [denied, otherDenied] = [deniedIn(rule.requirement.response), deniedIn(other.requirement.response)];
    return rule.responses.some((response) => [...response].some(([of, { min, max }]) => {
        const disagrees = other.responses.some((box) => !overlaps(new Map([[of, { min, max }]]), box));
        const isCap = of.type.kind === 'int' && min === rangeOf(of).min && max > min;
        return disagrees && (denied.has(of) || isCap) && !otherDenied.has(of);
    }));
}
function deniedIn(expression, isDenied = false, found = new Set()) {
    if (expression.kind === 'not')
        deniedIn(expression.operand, !isDenied, found);
    else if ('operands' in expression)
        for (const operand of expression.operands)
            deniedIn(operand, isDenied, found);
    else if (expression.kind === 'flag' && isDenied)
        found.add(expression.of);
    else if (expression.kind === 'compare' && (isDenied || expression.relation === '!=')) {
        for (const { of } of expression.left.terms)
            found.add(of);
    }
    return found;
}

;// CONCATENATED MODULE: ./build/analysis/inferred/pairs.js
// Finds the pairs of rules that are worth judging, without looking at every pair.



/** For each output, the rules that keep it from its top, and those that keep it from its bottom. Only these can clash. */
function opposingSides(rules) {
    const [holdDown, holdUp] = [new Map(), new Map()];
    for (const rule of rules) {
        for (const [of, { min, max }] of rule.responses.flatMap((response) => [...response])) {
            if (max < rangeOf(of).max && holdDown.get(of)?.at(-1) !== rule)
                append(holdDown, of, rule);
            if (min > rangeOf(of).min && holdUp.get(of)?.at(-1) !== rule)
                append(holdUp, of, rule);
        }
    }
    return [...holdDown].flatMap(([of, down]) => (holdUp.has(of) ? [[down, holdUp.get(of) ?? []]] : []));
}
/** Occasions from opposite sides where one condition is part of the other. A pair may come more than once. */
function* candidatePairs(rules, checkpoint) {
    for (const sides of opposingSides(rules)) {
        const [down = [], up = []] = sides.map((side) => side.flatMap((rule) => rule.conditions.map((condition) => ({ rule, condition }))));
        for (const [indexed, asking] of [
            [down, up],
            [up, down],
        ]) {
            const root = trieOf(indexed);
            for (const occasion of asking) {
                for (const other of pairs_partsOf(root, occasion.condition, stepsOf(occasion.condition), 0)) {
                    checkpoint();
                    if (other.rule !== occasion.rule)
                        yield [other, occasion];
                }
            }
        }
    }
}
/** A Bool's step tells its value. An Int's does not, since intervals match by overlap. */
function stepsOf(condition) {
    return [...condition].map(([of, { min }]) => 2 * of.index + (of.type.kind === 'bool' ? min : 0)).sort((a, b) => a - b);
}
function trieOf(occasions) {
    const root = { next: new Map(), occasions: [] };
    for (const occasion of occasions) {
        let node = root;
        for (const step of stepsOf(occasion.condition)) {
            const child = node.next.get(step) ?? { next: new Map(), occasions: [] };
            node.next.set(step, child);
            node = child;
        }
        node.occasions.push(occasion);
    }
    return root;
}
function* pairs_partsOf(node, condition, steps, from) {
    const number = [...(node.occasions[0]?.condition.keys() ?? [])].find(({ type }) => type.kind === 'int');
    const interval = number && condition.get(number);
    if (number && interval)
        yield* pairs_overlapping((node.shelf ??= shelfOf(node.occasions, number)), interval);
    else
        yield* node.occasions;
    for (let index = from; index < steps.length; index++) {
        const child = node.next.get(steps[index] ?? -1);
        if (child)
            yield* pairs_partsOf(child, condition, steps, index + 1);
    }
}
function shelfOf(occasions, of) {
    let reach = -Infinity;
    const sorted = occasions
        .map((occasion) => ({ occasion, ...(occasion.condition.get(of) ?? rangeOf(of)) }))
        .sort((a, b) => a.min - b.min);
    return {
        of,
        entries: sorted.map(({ occasion, min, max }) => ({ occasion, min, reach: (reach = Math.max(reach, max)) })),
    };
}
function* pairs_overlapping({ entries }, { min, max }) {
    const last = lastAtMost(entries.length, (index) => entries[index]?.min ?? 0, max);
    for (let index = last, entry; (entry = entries[index]) && entry.reach >= min; index--)
        yield entry.occasion;
}

;// CONCATENATED MODULE: ./build/analysis/inferred/analyse.js








const MOST_EXCEPTIONS = conflicts_MOST_CONFLICTS;
/** Checks a spec whose vocabulary was inferred. Only conflicts are findings; the rest would drown the file. */
function analyseInferred(spec, checkpoint) {
    const conflicts = [];
    const exceptions = [];
    let stopped;
    try {
        const rules = spec.requirements.map((requirement) => {
            checkpoint();
            return plainRuleOf(requirement);
        });
        const impossible = rules.filter(({ firm, conditions }) => firm.length === 0 && conditions.length > 0);
        for (const { requirement } of impossible.slice(0, conflicts_MOST_CONFLICTS))
            conflicts.push(...conflictsAmong(spec, [requirement], checkpoint));
        const clashes = clashesAmong(rules.filter(({ responses }) => responses.length > 0), checkpoint);
        for (const clash of clashes) {
            const { verdict, earlier, later } = clash;
            if (verdict.kind === 'conflict' && conflicts.length === conflicts_MOST_CONFLICTS)
                stopped = 'conflict-limit';
            const conflict = stopped ? undefined : analyse_conflictOf(spec, clash, checkpoint);
            if (conflict && verdict.kind === 'conflict')
                conflicts.push(conflict);
            if (conflict && verdict.kind === 'exception') {
                const exception = verdict.exception.requirement;
                const rule = (verdict.exception === later.rule ? earlier : later).rule.requirement;
                exceptions.push({
                    kind: 'exception',
                    place: exception.place,
                    rule,
                    exception,
                    reason: verdict.reason,
                    conflict,
                });
            }
        }
        if (impossible.length > conflicts_MOST_CONFLICTS)
            stopped = 'conflict-limit';
    }
    catch (error) {
        if (!(error instanceof deadline_OutOfTime))
            throw error;
        stopped = 'time-limit';
    }
    return {
        spec,
        findings: conflicts_inReportOrder(conflicts, spec.requirements),
        warnings: inReadingOrder(spec, [...spec.remarks, ...exceptions, ...duplicatesIn(spec)]),
        ...(stopped && { stopped }),
    };
}
/** One clash for a pair of rules, the conflicts first. It stops at one conflict more than can be reported. */
function clashesAmong(rules, checkpoint) {
    const positions = new Map(rules.map((rule, position) => [rule, position]));
    const positionOf = ({ rule }) => positions.get(rule) ?? 0;
    const found = { conflict: new Map(), exception: new Map() };
    for (const [one, other] of candidatePairs(rules, checkpoint)) {
        const [earlier, later] = positionOf(one) < positionOf(other) ? [one, other] : [other, one];
        const pair = positionOf(earlier) * rules.length + positionOf(later);
        const verdict = found.conflict.has(pair) ? undefined : judge(earlier, later);
        if (!verdict || (verdict.kind === 'exception' && found.exception.size === MOST_EXCEPTIONS))
            continue;
        found.exception.delete(pair);
        found[verdict.kind].set(pair, { earlier, later, verdict });
        if (found.conflict.size > conflicts_MOST_CONFLICTS)
            break;
    }
    return [...found.conflict.values(), ...found.exception.values()];
}
/** The solver describes the clash. It sees only the two conditions that meet, so its situation is one that the text shows. */
function analyse_conflictOf(spec, { earlier, later }, checkpoint) {
    const originals = new Map();
    for (const { rule, condition } of [earlier, later]) {
        const { requirement } = rule;
        originals.set(rule.conditions.length > 1 ? { ...requirement, condition: cases_expressionOf(condition) } : requirement, requirement);
    }
    const original = (member) => originals.get(member) ?? member;
    const [conflict] = conflictsAmong(spec, [...originals.keys()], checkpoint);
    if (!conflict)
        return undefined;
    const repairs = conflict.repairs
        .map((repair) => (repair.kind === 'assume' ? repair : { ...repair, member: original(repair.member) }))
        .filter((repair) => clears(repair, earlier.rule, later.rule));
    const isWhole = earlier.rule.conditions.length === 1 && later.rule.conditions.length === 1;
    return {
        ...conflict,
        members: conflict.members.map(original),
        repairs,
        clashIsWhole: conflict.clashIsWhole && isWhole,
    };
}
function clears(repair, earlier, later) {
    if (repair.kind !== 'strengthen')
        return true;
    const [firsts = [], seconds = []] = [earlier, later].map((rule) => {
        const { requirement } = rule;
        const conditions = requirement === repair.member ? casesOf(allOf([requirement.condition, repair.added])) : rule.conditions;
        return conditions?.map((condition) => ({ rule, condition }));
    });
    return firsts.every((first) => seconds.every((second) => !judge(first, second)));
}
/** Sentences that differ in a proviso, a label or a `should` do not repeat each other. */
function duplicatesIn({ requirements }) {
    const manner = ({ inference }) => JSON.stringify([inference?.proviso?.key, inference?.topic, inference?.firm.kind === 'constant']);
    return duplicatesAmong(requirements).filter(({ requirement, sameAs }) => manner(requirement) === manner(sameAs));
}

;// CONCATENATED MODULE: ./build/analysis/lint.js










/** What belongs to the spec's own file. Throws `NoSituation` or `BadWaivers`. */
function lintSpec(spec, limits = {}) {
    return lint(spec, deadline_startDeadline(limits));
}
/** The same, with what belongs to the files that it includes. */
function lintWhole(spec, checkpoint) {
    const whole = analyseWhole(spec, checkpoint);
    return withEvidence(whole, { files: [...spec.files.values()], conflicts: conflictsOf(whole) }, checkpoint);
}
/** One result for each path, in order. Files that set the same included output are also analysed together. */
function lintFiles(paths, readFile, limits = {}) {
    const results = new Map([...new Set(paths)].map((path) => [path, lintFile(path, readFile, startDeadline(limits))]));
    const analyses = [...results.values()].flatMap((result) => (result.kind === 'analysed' ? result.analysis : []));
    for (const family of familiesOf(analyses)) {
        try {
            for (const analysis of withSiblingConflicts(family, startDeadline(limits))) {
                results.set(analysis.spec.path, { kind: 'analysed', path: analysis.spec.path, analysis });
            }
        }
        catch (error) {
            for (const { spec } of family)
                results.set(spec.path, unreadable(spec.path, error));
        }
    }
    return paths.flatMap((path) => results.get(path) ?? []);
}
function lint(spec, checkpoint) {
    const whole = analyseWhole(spec, checkpoint);
    const files = [...spec.files.values()].filter(({ path }) => path === spec.path);
    return evidence_withEvidence(spec.inferred ? whole : ownedPartOf(whole), { files, conflicts: conflictsOf(whole) }, checkpoint);
}
function analyseWhole(spec, checkpoint) {
    return spec.inferred ? analyseInferred(spec, checkpoint) : analyse_analyse(spec, checkpoint);
}
function conflictsOf({ findings }) {
    return findings.filter((finding) => finding.kind === 'conflict');
}
function lintFile(path, readFile, checkpoint) {
    let content;
    try {
        content = readFile(path);
    }
    catch (error) {
        return refused(path, messageOf(error));
    }
    if (content === undefined)
        return refused(path, 'There is no such file.');
    try {
        const reading = readSpec(path, content, { readFile, checkpoint });
        if (!reading.ok)
            return { kind: 'unreadable', path, mistakes: reading.mistakes };
        return { kind: 'analysed', path, analysis: lint(reading.spec, checkpoint) };
    }
    catch (error) {
        return unreadable(path, error);
    }
}
/** Any other error is a fault of ours, and must not pass for a fault of the file. */
function unreadable(path, error) {
    if (error instanceof NoSituation)
        return { kind: 'unreadable', path, mistakes: [error.mistake] };
    if (error instanceof BadWaivers)
        return { kind: 'unreadable', path, mistakes: error.mistakes };
    if (error instanceof OutOfTime)
        return refused(path, `The file was not checked: ${error.message} while reading it.`);
    throw error;
}
function refused(path, message) {
    const mistake = { path, line: 1, column: 1, message };
    return { kind: 'unreadable', path, mistakes: [mistake] };
}

;// CONCATENATED MODULE: ./build/explain/words.js


const LONGEST_LIST = 12;
const words_RELATION_WORDS = {
    '=': '',
    '!=': 'not ',
    '<': 'less than ',
    '<=': 'at most ',
    '>': 'more than ',
    '>=': 'at least ',
};
/** "a, b and c". A list too long to read ends in "and 40 more". */
function listText(items, joiner) {
    const shown = items.length > LONGEST_LIST ? items.slice(0, LONGEST_LIST - 2) : items;
    const all = shown === items ? items : [...shown, `${items.length - shown.length} more`];
    return all.length > 1 ? `${all.slice(0, -1).join(', ')} ${joiner} ${all.at(-1) ?? ''}` : all.join('');
}
function words_idsText(statements, joiner = 'and') {
    return listText(statements.map(({ id }) => id), joiner);
}
function words_counted(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function capitalised(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}
/** As it is written in a scenario. */
function valueText({ of: { type }, value }) {
    if (type.kind === 'bool')
        return String(value === 1);
    return type.kind === 'enum' ? (type.enumeration.variants[value] ?? '') : String(value);
}
function bindingsText(bindings, tense = 'present') {
    return listText(bindings.map(({ of, value }) => factText(hasValue(of, value), tense)), 'and');
}
/** An expression as a clause that can follow "when" or "that". */
function factText(expression, tense = 'present') {
    switch (expression.kind) {
        case 'constant':
            return expression.value ? 'anything goes' : 'the impossible happens';
        case 'flag':
            return flagText(expression.of, true, tense);
        case 'variant':
            return valueClause(expression.of, '=', valueText({ of: expression.of, value: expression.variant }), tense);
        case 'compare': {
            const of = soleName(expression);
            return of
                ? valueClause(of, expression.relation, String(expression.right.constant), tense)
                : conditionText(expression);
        }
        case 'not':
            return negatedText(expression.operand, tense);
        case 'and':
        case 'or':
            return rangeText(expression, tense) ?? junctionText(expression, tense);
    }
}
/** What is undecided about an output: "whether the order is shipped", "what the lane is". */
function questionText(output) {
    if (output.type.kind !== 'bool')
        return `what ${nameText(output)} is`;
    return isVerbPhrase(output) ? `whether to ${nameText(output)}` : `whether ${flagText(output, true, 'present')}`;
}
function negatedText(operand, tense) {
    if (operand.kind === 'flag')
        return flagText(operand.of, false, tense);
    if (operand.kind === 'variant')
        return valueClause(operand.of, '!=', valueText({ of: operand.of, value: operand.variant }), tense);
    if (!('operands' in operand))
        return factText(negate(operand), tense);
    return factText({ kind: operand.kind === 'and' ? 'or' : 'and', operands: operand.operands.map(negate) }, tense);
}
function junctionText({ kind, operands }, tense) {
    const isCompound = (operand) => 'operands' in operand && !rangeText(operand, tense);
    const texts = operands.map((operand) => {
        const inner = operand.kind === 'not' && 'operands' in operand.operand;
        const text = factText(operand, tense);
        return inner || (isCompound(operand) && operand.kind !== kind) ? `(${text})` : text;
    });
    return listText(texts, kind);
}
/** "the total is between 500 and 999" */
function rangeText(expression, tense) {
    const range = rangeIn(expression);
    return range && valueClause(range.of, '=', `between ${range.min} and ${range.max}`, tense);
}
function valueClause(of, relation, value, tense) {
    const words = words_RELATION_WORDS[relation] + value;
    if (tense === 'past' && of.says !== undefined)
        return of.says.replace('{value}', () => words);
    return `${nameText(of)} ${tense === 'past' ? 'was' : 'is'} ${words}`;
}
function flagText(of, holds, tense) {
    const { outcome, phrase } = of;
    if (outcome && (tense === 'past' || phrase === undefined || isVerbPhrase(of)))
        return holds ? outcome.whenTrue : (outcome.whenFalse ?? negatedOutcome(outcome.whenTrue));
    const be = tense === 'past' ? 'was' : 'is';
    if (phrase === undefined && of.action === undefined)
        return `${of.name} ${be} ${String(holds)}`;
    if (phrase === undefined || isVerbPhrase(of))
        return `the system ${tense === 'past' ? 'did' : 'does'} ${holds ? '' : 'not '}${phrase ?? of.action ?? ''}`;
    const stated = holds ? phrase : (negatedPhrase(phrase) ?? `it is not the case that ${phrase}`);
    return tense === 'past' ? stated.replace(/\b(?:is|(are))\b/i, (_, plural) => (plural ? 'were' : 'was')) : stated;
}
function negatedOutcome(outcome) {
    const negated = outcome.replace(/\b(?:was|were|is)\b/i, '$& not');
    return negated === outcome ? `not ${outcome}` : negated;
}
/** An output's phrase is often what follows `shall`, such as "ship the order", and then it is no clause by itself. */
function isVerbPhrase({ role, phrase, action }) {
    if (role !== 'output' || phrase === undefined || (action !== undefined && action !== phrase))
        return false;
    return !/^(?:the|an?)\s|\s(?:is|are)\s/i.test(phrase);
}
/** The values that a name can have: "yes or no", "0 to 5000", "standard or express". */
function words_typeText({ type }) {
    if (type.kind === 'bool')
        return 'yes or no';
    return type.kind === 'int' ? `${type.min} to ${type.max}` : listText(type.enumeration.variants, 'or');
}

;// CONCATENATED MODULE: ./build/explain/scenario.js


/** What a scenario does with the names of a statement: "An order was submitted, but the order was not shipped." */
function describeScenario({ condition, response }, scenario) {
    const values = new Map(scenario.map(({ of, value }) => [of, value]));
    const holds = (expression) => evaluate(expression, (of) => values.get(of) ?? 0);
    const causes = expression_namesIn(condition);
    const effects = [...expression_namesIn(response)].filter((name) => !causes.has(name));
    const halves = [[...causes], effects]
        .filter((names) => names.length > 0)
        .map((names) => bindingsText(names.map((of) => ({ of, value: values.get(of) ?? 0 })), 'past'));
    const text = halves.join(holds(condition) && !holds(response) ? ', but ' : ', and ');
    return `${capitalised(text) || 'The values do not matter'}.`;
}
function describeExample({ requirement, kind, trigger, scenario }) {
    if (scenario)
        return describeScenario(requirement, scenario);
    if (kind === 'rejected')
        return `No scenario breaks ${requirement.id}.`;
    return `No accepted scenario has the condition of ${requirement.id} ${String(trigger)}.`;
}

;// CONCATENATED MODULE: ./build/explain/entries.js



/** `home` is the path of the spec that the report is about. */
function located({ path, line }, home) {
    return path === home ? { line } : { path, line };
}
function namedValues(bindings) {
    return bindings.map((binding) => ({ name: binding.of.name, value: valueText(binding) }));
}
function requirementEntry({ id, place, sentence }, home) {
    return { id, ...located(place, home), sentence };
}
function violationEntry(statement, scenario, home) {
    return { ...requirementEntry(statement, home), because: describeScenario(statement, scenario) };
}
function checkReport({ path, assumptions, requirements }, scenario) {
    const broken = brokenBy(scenario, [...assumptions, ...requirements]);
    return { ok: broken.length === 0, spec: path, violations: broken.map((one) => violationEntry(one, scenario, path)) };
}
/** `fallback` is the message of an error that is about no file. */
function entries_errorReport(mistakes, fallback = '') {
    const errors = mistakes.map(({ path, line, column, message }) => ({ path, line, column, message }));
    const [first] = errors;
    return { ok: false, error: first ? `${first.path}:${first.line}: ${first.message}` : fallback, errors };
}

;// CONCATENATED MODULE: ./build/explain/conflict.js



function explainConflict(conflict, tense = 'present') {
    const { members, situation } = conflict;
    const [headline, when] = [headlineOf(members), whenText(conflict)];
    return {
        headline,
        when,
        summary: `${headline} ${when}.`,
        demands: members.map((member) => demandOf(member, members, tense)),
        example: bindingsText(situation),
        question: members.length === 1 ? 'What should happen there?' : 'Which should win?',
    };
}
function headlineOf(members) {
    return `${words_idsText(members)} cannot ${['be met', 'both hold'][members.length - 1] ?? 'all hold'}`;
}
function whenText({ clash, clashIsWhole, everySituation }) {
    if (everySituation)
        return 'in any situation';
    return `when ${factText(allOf(clash))}${clashIsWhole ? '' : ', among other situations'}`;
}
function describeRepair({ members }, repair) {
    if (repair.kind === 'assume')
        return `If this cannot happen, say so: "${repair.id} ${repair.sentence}"`;
    const { id } = repair.member;
    if (repair.kind === 'drop')
        return `Remove ${id}.`;
    const narrow = `${id} with "and ${conditionText(repair.added)}".`;
    const other = members.length === 2 ? members.find((member) => member !== repair.member) : undefined;
    return other ? `${other.id} wins: narrow ${narrow}` : `Narrow ${narrow}`;
}
/** What the repair does besides clearing its conflict, in a few sentences. */
function describeEffects(repair) {
    const { adds, complete } = repair.effects;
    const silences = adds.flatMap((added) => (added.kind === 'gap' && added.mentioned ? added.of : []));
    const others = adds.filter((added) => added.kind !== 'gap' || !added.mentioned);
    const more = others.length - MOST_EFFECTS_TOLD;
    return [
        silences.length > 0 && describeSilence(silences),
        ...others.slice(0, MOST_EFFECTS_TOLD).map(describeAdded),
        more > 0 && `It adds ${counted(more, 'more finding')}.`,
        describeCleared(repair),
        !complete && UNCHECKED_EFFECTS,
    ].filter((sentence) => typeof sentence === 'string');
}
const MOST_EFFECTS_TOLD = 5;
const UNCHECKED_EFFECTS = 'Its other effects were not all checked.';
function describeCleared({ effects: { clears } }) {
    if (clears.count === 0)
        return undefined;
    const names = clears.first.map((members) => words_idsText(members)).join('; ');
    if (clears.count === 1)
        return `It also clears the clash of ${names}.`;
    return `It also clears ${clears.count} other clashes (${names}${clears.count > clears.first.length ? '; …' : ''}).`;
}
function describeAdded(finding) {
    switch (finding.kind) {
        case 'conflict':
            return `It uncovers another conflict: ${headlineOf(finding.members)} ${whenText(finding)}.`;
        case 'gap':
            if (!finding.mentioned)
                return `It leaves a gap: no requirement would mention "${nameText(finding.of)}".`;
            return describeSilence([finding.of]);
        case 'unused':
            if (!('of' in finding))
                return `It leaves ${finding.enumeration.name}.${finding.variant} unused.`;
            return `It leaves "${nameText(finding.of)}" ${expression_isOutput(finding.of) ? 'read and never set' : 'unused'}.`;
        case 'vacuous':
            return `${finding.requirement.id} would never apply.`;
        case 'duplicate':
            return `${finding.requirement.id} would be a duplicate of ${finding.sameAs.id}.`;
        case 'redundant':
            return `${finding.requirement.id} would be redundant.`;
        default:
            return `It adds a finding on line ${finding.place.line}.`;
    }
}
function describeSilence(outputs) {
    return `It leaves a gap: in some situations nothing would say ${listText(outputs.map(questionText), 'or')}.`;
}
function demandOf(member, members, tense) {
    const demand = factText(member.response, tense) + rangesInPlay(member, members);
    // The situation settles the drivers, so only a condition on outputs needs repeating: it is the link in a chain.
    const links = conjuncts(member.condition).filter((conjunct) => [...expression_namesIn(conjunct)].some(expression_isOutput));
    return links.length > 0 ? `${demand}, if ${factText(allOf(links), tense)}` : demand;
}
function conjuncts(expression) {
    return expression.kind === 'and' ? expression.operands.flatMap(conjuncts) : [expression];
}
/** A requirement that conflicts by itself mostly does so with a declared range, which its sentence does not show. */
function rangesInPlay(member, members) {
    if (members.length > 1)
        return '';
    const names = expression_namesOf([member]);
    const ranges = names.flatMap((name) => expression_isOutput(name) && name.type.kind === 'int'
        ? [`${nameText(name)} must be between ${name.type.min} and ${name.type.max}`]
        : []);
    if (ranges.length > 0)
        return `, though ${listText(ranges, 'and')}`;
    return names.length > 0 && names.every(expression_isDriver) ? ', which the system does not control' : '';
}

;// CONCATENATED MODULE: ./build/explain/evidence.js
// Sentences about guarantees, notes and waivers, as plain text with nothing escaped.





/** Up to this many names, a counterexample is told whole. */
const MOST_VALUES_TOLD = 8;
function labelOf(subject) {
    return 'id' in subject ? subject.id : subject.name;
}
function describeJudgement(judgement) {
    const { id } = judgement.guarantee;
    switch (judgement.status) {
        case 'proven':
            if (judgement.by.length === 0)
                return `${id} holds whatever the requirements say.`;
            return `${id} is proven by ${words_idsText(judgement.by)}.`;
        case 'open':
            return `${id} is not guaranteed. The requirements allow this: ${counterexampleText(judgement)}.`;
        case 'vacuous':
            if (!judgement.conflict)
                return `${id} holds only because its condition never arises.`;
            return `${id} holds only because the requirements conflict there: ${headlineOf(judgement.conflict.members)}.`;
    }
}
function counterexampleText({ guarantee, counterexample }) {
    const own = new Set(expression_namesOf([guarantee]));
    const telling = counterexample.filter(({ of }) => own.has(of));
    // In a large spec most names have nothing to do with it, and those keep their least value.
    const others = counterexample.filter(({ of, value }) => !own.has(of) &&
        (counterexample.length <= MOST_VALUES_TOLD || value !== (of.type.kind === 'int' ? of.type.min : 0)));
    const setting = others.length > 0 ? ` (while ${bindingsText(others)})` : '';
    return (bindingsText(telling) || 'anything at all') + setting;
}
function describeEvidence(evidence) {
    const label = evidence.subject ? labelOf(evidence.subject) : '';
    switch (evidence.status) {
        case 'required':
            return `${label} has no "${evidence.key}" note, which this file requires.`;
        case 'stale':
            return `${label} has changed since ${evidence.who} confirmed it on ${evidence.date}.`;
        case 'malformed':
            return label === '' ? evidence.fault : `A note under ${label} cannot be read. ${evidence.fault}`;
        case 'missing':
            return `${label} is checked by ${quoted(evidence.command)}, but nothing says when that fails.`;
        case 'empty':
            return `${label} is checked by ${quoted(evidence.command)}, but its "fails when" is blank.`;
        case 'placeholder':
            return `${label} is checked by ${quoted(evidence.command)}, but its "fails when" is the placeholder ${quoted(evidence.statement)}.`;
        case 'vacuous':
            return `${label} is checked by ${quoted(evidence.command)}, but its "fails when" only restates failure: ${quoted(evidence.statement)}.`;
        case 'orphan':
            return `${label} has a "fails when" that follows no "verify" command.`;
        case 'unmatched':
            return describeUnmatched(label, evidence.waives);
    }
}
/** It never offers words for a `fails when`, since a copied statement proves nothing. */
function evidenceAdvice(evidence) {
    switch (evidence.status) {
        case 'required':
            return evidence.key === 'confirmed'
                ? 'Once someone has agreed to it, record that with "ears-review confirm".'
                : `Add a bullet under it that starts with "${evidence.key}:".`;
        case 'missing':
            return 'Add a "fails when" bullet that says what you would see.';
        case 'empty':
        case 'placeholder':
        case 'vacuous':
            return 'Say what you would see.';
        case 'stale':
            return 'Ask again, and record the answer with "ears-review confirm".';
        case 'malformed':
        case 'orphan':
        case 'unmatched':
            return 'Correct it or remove it.';
    }
}
/** It ranks a question, and gives no answer. */
function describeDecision({ requirements, conflicts }, total) {
    const own = new Set(requirements.map(({ id }) => id));
    const ids = new Set(conflicts.flatMap(({ members }) => members.map(({ id }) => id)));
    const others = [...ids].filter((id) => !own.has(id)).map((id) => ({ id }));
    const share = conflicts.length === total ? (total === 2 ? 'both' : `all ${total}`) : `${conflicts.length} of the ${total}`;
    const [is, it] = requirements.length === 1 ? ['is', 'it'] : ['are', 'they'];
    return `${idsText(requirements)} ${is} in ${share} conflicts, with ${idsText(others)}. Where should ${it} apply?`;
}
function describeUnmatched(label, kind) {
    if (kind === 'conflict')
        return `The waiver under ${label} does nothing, since a conflict cannot be waived.`;
    if (WAIVABLE_KINDS.some((known) => known === kind))
        return `The waiver under ${label} matches nothing: it has no finding of the kind "${kind}".`;
    return `The waiver under ${label} matches nothing: ${quoted(kind)} is none of ${WAIVABLE_KINDS.join(', ')}.`;
}

;// CONCATENATED MODULE: ./build/explain/sentences.js







/** What is wrong, as plain text with nothing escaped. */
function describe(item) {
    switch (item.kind) {
        case 'conflict':
            return `${headlineOf(item.members)} ${whenText(item)}.`;
        case 'gap':
            return describeGap(item);
        case 'misuse': {
            const events = item.events.map((event) => quoted(nameText(event)));
            return `${item.requirement.id} puts an unwanted event after "when": ${listText(events, 'and')}.`;
        }
        case 'wording':
            return describeWording(item);
        case 'vacuous':
            return `${item.requirement.id} never applies, because its condition can never be true.`;
        case 'duplicate':
            return `${item.requirement.id} says the same as ${item.sameAs.id}.`;
        case 'redundant':
            return `${item.requirement.id} adds nothing, because the other requirements already demand it.`;
        case 'unused':
            return describeUnused(item);
        case 'guarantee':
            return describeJudgement(item);
        case 'evidence':
            return describeEvidence(item);
        case 'waived':
            return `${describe(item.item)} This is waived: ${item.waiver.reason}`;
        case 'open':
            return `In some situations nothing decides ${questionText(item.of)}${situationText(item.situation, ', for example when')}.`;
        case 'testability':
            return describeTestability(item);
        case 'exception':
            return describeException(item);
        case 'unread':
            return `This reads like a requirement, but it was not checked: ${quoted(item.sentence)}`;
        case 'empty':
            return 'This file has no requirements, so nothing was checked.';
        case 'repeated-id':
            return `The id ${item.id} is already used on line ${item.first.line}.`;
    }
}
/** What to do about it. It never says which requirement should win. */
function adviceFor(finding) {
    switch (finding.kind) {
        case 'conflict':
            return conflictAdvice(finding);
        case 'gap':
            if (finding.mentioned)
                return 'Decide what should happen there, and add a requirement that says so.';
            return `Add a requirement that mentions it, or remove the declaration of ${finding.of.name}.`;
        case 'misuse':
            return 'Write it as "If …, then …", so that readers see the case as a fault.';
        case 'wording':
            return WORDING_ADVICE[finding.fault];
        case 'vacuous':
            return `Correct the condition, or remove ${finding.requirement.id}.`;
        case 'duplicate':
            return `Remove ${finding.requirement.id} or ${finding.sameAs.id}, or correct the one that was meant to differ.`;
        case 'redundant':
            return `Remove ${finding.requirement.id}, or correct it if it was meant to say more.`;
        case 'unused':
            if (!('of' in finding))
                return `Use it in a requirement, or remove it from ${finding.enumeration.name}.`;
            if (expression_isOutput(finding.of))
                return 'Add a requirement that sets it, or declare it as a state or an input.';
            return 'Use it in a requirement, or remove its declaration.';
        case 'guarantee':
            return `Add or tighten a requirement that rules this out, or change ${finding.guarantee.id} if it promises too much.`;
        case 'evidence':
            return evidenceAdvice(finding);
    }
}
function describeChange({ by, scenario }, direction) {
    const names = new Set('sentence' in by ? expression_namesOf([by]).map(({ name }) => name) : [by.name]);
    const shown = bindingsText(scenario.filter(({ of }) => names.has(of.name))) || 'anything at all';
    if (!('sentence' in by))
        return `The declaration of ${by.name} ${direction === 'allowed' ? 'now' : 'no longer'} allows this: ${shown}.`;
    return `${by.id} ${direction === 'allowed' ? 'no longer rules' : 'now rules'} this out: ${shown}.`;
}
function countUnread({ remarks }) {
    return remarks.filter(({ kind }) => kind === 'unread').length;
}
function describeReading({ spec }) {
    const unread = countUnread(spec);
    const read = `Read ${counted(spec.requirements.length, 'requirement')}`;
    const skipped = unread > 0 ? `; ${counted(unread, 'sentence')} could not be read` : '';
    const inferred = spec.inferred
        ? ' The file declares no vocabulary, so it was inferred: clashes between sentences that use different words, or unrelated triggers, are not caught.'
        : '';
    return `${read}${skipped}.${inferred}`;
}
function describeStop({ stopped }) {
    if (stopped === 'time-limit')
        return 'The check stopped at the time limit, so there may be more than it found.';
    return stopped && `The check stopped after ${MOST_CONFLICTS} conflicts, and there are more.`;
}
function situationText(situation, lead) {
    return situation.length > 0 ? `${lead} ${bindingsText(situation)}` : '';
}
function conflictAdvice({ members, repairs }) {
    const decide = members.length === 1 ? 'Decide what should happen there' : 'Decide which should win';
    return repairs.length > 0
        ? `${decide}, then apply one of the repairs.`
        : `${decide}, then change ${words_idsText(members, 'or')}.`;
}
function describeGap({ of, mentioned, situation }) {
    // A number in the situation is only the least of many.
    const lead = situation.some((binding) => binding.of.type.kind === 'int') ? ', for example when' : ' when';
    if (mentioned)
        return `Nothing says ${questionText(of)}${situationText(situation, lead)}.`;
    return expression_isOutput(of)
        ? `No requirement says ${questionText(of)}.`
        : `No requirement says what happens when ${bindingsText([{ of, value: 1 }])}.`;
}
function describeUnused(finding) {
    if (!('of' in finding))
        return `Nothing mentions the variant ${finding.variant} of ${finding.enumeration.name}.`;
    const { of } = finding;
    const name = of.phrase === undefined ? of.name : `${of.name} (${quoted(of.phrase)})`;
    return expression_isOutput(of) ? `Requirements depend on ${name}, but none sets it.` : `Nothing mentions the ${of.role} ${name}.`;
}
const WORDING_ADVICE = {
    vague: 'Replace it with something that can be measured.',
    solution: 'Say what people should see happen, and leave the design open.',
    'statement-as-response': 'Give the name an "action" or "as" wording, and use that after "shall".',
    'action-as-condition': 'Use the name\'s "phrase" in a condition, and keep the action for after "shall".',
    'not-before-phrase': 'Put "not" after "is".',
    'negated-trigger': 'Name the event that does happen, or use "while" for a state.',
};
function describeWording({ fault, word, subject }) {
    const where = 'id' in subject ? subject.id : `the description of ${subject.name}`;
    const faults = {
        vague: 'is too vague to test',
        solution: 'names a design, not a behaviour',
        'statement-as-response': 'is a statement, where "shall" needs a verb',
        'action-as-condition': 'is an action, where a condition needs a statement',
        'not-before-phrase': 'has "not" in an awkward place',
        'negated-trigger': 'waits for something not to happen, which is no trigger',
    };
    return `In ${where}, ${quoted(word)} ${faults[fault]}.`;
}
function describeTestability({ fault, words, requirement: { id } }) {
    switch (fault) {
        case 'weak-verb':
            return `${id} says ${quoted(words)}, so no test can fail it. It was read as "shall".`;
        case 'escape':
            return `${id} says ${quoted(words)}, which excuses any failure. It was read without that.`;
        case 'hedge':
            return `${id} says ${quoted(words)}, which no test can pin down. It was read without that.`;
        case 'several-outputs':
            return `${id} sets several outputs (${words}). One requirement for each is easier to test and to trace.`;
    }
}
function describeException({ rule, exception, reason, conflict }) {
    const clash = `${rule.id} and ${exception.id} disagree ${whenText(conflict)}`;
    return reason === 'narrower'
        ? `${clash}. Is ${exception.id} meant as an exception to ${rule.id}? If so, say that in ${rule.id}.`
        : `${clash}, but one of them is only a preference. Is it meant to give way there?`;
}

;// CONCATENATED MODULE: ./build/explain/diff.js


function diffReport(diff, oldPath, newPath) {
    const entry = (change, direction) => ({
        id: 'id' in change.by ? change.by.id : change.by.name,
        ...located(change.by.place, newPath),
        scenario: namedValues(change.scenario),
        text: describeChange(change, direction),
    });
    return {
        ok: diff.equivalent,
        spec: newPath,
        old: oldPath,
        equivalent: diff.equivalent,
        added: diff.added.map(({ id }) => id),
        removed: diff.removed.map(({ id }) => id),
        changed: diff.changed.map(({ after }) => after.id),
        reworded: diff.reworded.map(({ after }) => after.id),
        nowForbidden: diff.nowForbidden.map((change) => entry(change, 'forbidden')),
        nowAllowed: diff.nowAllowed.map((change) => entry(change, 'allowed')),
    };
}

;// CONCATENATED MODULE: ./build/explain/conflict-json.js



/** Each drop repeats the other members' sentences. Past this many members that square would swamp the report. */
const MOST_MEMBERS_REPEATED = 50;
function conflictEntry(conflict, home) {
    const { members, everySituation, situation, example, repairs } = conflict;
    const { headline, when, demands } = explainConflict(conflict, 'past');
    const ids = members.map(({ id }) => id);
    return {
        ids,
        minimal: true,
        everySituation,
        summary: `${headline}.`,
        clash: `${members.length === 1 ? 'It cannot be met' : 'They clash'} ${everySituation ? 'in every situation' : when}.`,
        requirements: members.map((member) => requirementEntry(member, home)),
        situation: namedValues(situation),
        requires: ids.map((id, i) => ({ id, text: `that ${demands[i] ?? ''}` })),
        example: namedValues(example),
        keeps: ids.slice(0, -1),
        breaks: ids.at(-1) ?? '',
        fix: adviceFor(conflict),
        repairs: repairs.map((repair) => repairEntry(conflict, repair, home)),
    };
}
function repairEntry(conflict, repair, home) {
    const { kind, path, edit } = repair;
    return {
        kind,
        id: kind === 'assume' ? repair.id : repair.member.id,
        text: describeRepair(conflict, repair),
        sentence: kind === 'drop' ? remainingSentences(conflict, repair) : repair.sentence,
        edit: { ...located({ path, line: edit.line }, home), endLine: edit.endLine, text: edit.text },
        effects: effectEntries(repair),
    };
}
function remainingSentences({ members }, { member }) {
    if (members.length > MOST_MEMBERS_REPEATED)
        return '';
    return members
        .filter((other) => other !== member)
        .map(({ sentence }) => sentence)
        .join('\n');
}
function effectEntries(repair) {
    const { adds, complete } = repair.effects;
    const entries = adds.map((added) => ({
        kind: added.kind,
        subject: subjectOf(added),
        text: describeAdded(added),
    }));
    const cleared = describeCleared(repair);
    if (cleared)
        entries.push({ kind: 'clears', subject: [], text: cleared });
    if (!complete)
        entries.push({ kind: 'unchecked', subject: [], text: UNCHECKED_EFFECTS });
    return entries;
}
function subjectOf(finding) {
    if ('members' in finding)
        return finding.members.map(({ id }) => id);
    if ('requirement' in finding)
        return [finding.requirement.id];
    if ('of' in finding)
        return [finding.of.name];
    return 'variant' in finding ? [`${finding.enumeration.name}.${finding.variant}`] : [];
}

;// CONCATENATED MODULE: ./build/explain/json.js






function fileJson(result) {
    return result.kind === 'analysed'
        ? lintReport(result.analysis)
        : { ...errorReport(result.mistakes), spec: result.path };
}
function filesJson(results) {
    return { ok: results.every((result) => exitCodeOf(result) === 0), files: results.map(fileJson) };
}
function lintReport({ spec, findings, warnings, guarantees = [], stopped }) {
    const home = spec.path;
    const all = (kind) => findings.filter((finding) => finding.kind === kind);
    const needless = (finding) => ({
        ...requirementEntry(finding.requirement, home),
        text: describe(finding),
        fix: adviceFor(finding),
    });
    const evidence = [...all('evidence'), ...warnings.filter((warning) => warning.kind === 'evidence')];
    const otherWarnings = warnings.filter(({ kind }) => kind !== 'evidence' && kind !== 'guarantee');
    return {
        ok: findings.length === 0 && !stopped,
        spec: home,
        conflicts: all('conflict').map((conflict) => conflictEntry(conflict, home)),
        gaps: all('gap').map((gap) => ({
            output: gap.of.name,
            ...located(gap.place, home),
            situation: namedValues(gap.situation),
            text: withAdvice(gap),
        })),
        misuse: all('misuse').map((misuse) => ({
            ...requirementEntry(misuse.requirement, home),
            symbols: misuse.events.map(({ name }) => name),
            text: withAdvice(misuse),
        })),
        wording: all('wording').map((wording) => ({
            ...located(wording.place, home),
            word: wording.word,
            kind: wordingKind(wording),
            text: withAdvice(wording),
            context: 'sentence' in wording.subject ? wording.subject.sentence : wording.subject.description,
        })),
        redundant: all('redundant').map(needless),
        duplicate: all('duplicate').map((duplicate) => ({ ...needless(duplicate), sameAs: duplicate.sameAs.id })),
        vacuous: all('vacuous').map(needless),
        unused: variantsLast(all('unused')).map((unused) => ({
            name: 'of' in unused ? unused.of.name : `${unused.enumeration.name}.${unused.variant}`,
            kind: 'of' in unused ? unused.of.role : 'variant',
            ...located(unused.place, home),
            text: describe(unused),
            fix: adviceFor(unused),
        })),
        evidence: inReadingOrder(spec, evidence).map((item) => evidenceEntry(item, home)),
        guarantees: guarantees.map((judgement) => guaranteeEntry(judgement, home)),
        warnings: otherWarnings.map((warning) => ({
            kind: warning.kind,
            ...located(warning.place, home),
            text: describe(warning),
        })),
        complete: !stopped,
        read: {
            requirements: spec.requirements.length,
            unread: countUnread(spec),
            inferred: spec.inferred,
        },
    };
}
function evidenceEntry(evidence, home) {
    const { subject, place, status, severity } = evidence;
    return { id: subject ? labelOf(subject) : '', ...located(place, home), status, severity, text: withAdvice(evidence) };
}
function guaranteeEntry(judgement, home) {
    return {
        ...requirementEntry(judgement.guarantee, home),
        status: judgement.status,
        by: judgement.status === 'proven' ? judgement.by.map(({ id }) => id) : [],
        counterexample: judgement.status === 'open' ? namedValues(judgement.counterexample) : [],
        text: describeJudgement(judgement),
    };
}
function variantsLast(unused) {
    return unused.toSorted((a, b) => Number('variant' in a) - Number('variant' in b));
}
function withAdvice(finding) {
    return `${describe(finding)} ${adviceFor(finding)}`;
}
function wordingKind({ fault }) {
    if (fault === 'vague' || fault === 'solution')
        return fault;
    return fault === 'negated-trigger' ? 'negation' : 'form';
}

;// CONCATENATED MODULE: ./build/index.js









/** A spec or a scenario is wrong. `errors` has every mistake, and the message is the first. */
class EarsError extends Error {
    name = 'EarsError';
    errors;
    constructor(mistakes) {
        const { error, errors } = entries_errorReport(mistakes);
        super(error);
        this.errors = errors;
    }
}
const parsed = new WeakMap();
/** Reads a spec from its text. Throws an `EarsError`. */
function build_parse(text, { path = 'spec.ears.md', readFile } = {}) {
    const reading = read_readSpec(path, text, { readFile });
    if (!reading.ok)
        throw new EarsError(reading.mistakes);
    const spec = Object.freeze({ path });
    parsed.set(spec, reading.spec);
    return spec;
}
/** What `lint --json` prints. Throws an `EarsError` if the assumptions allow no situation, or a waiver has no reason. */
function build_lint(spec, options = {}) {
    try {
        return lintReport(lintSpec(contentOf(spec), { timeLimitSeconds: timeLimitOf(options) }));
    }
    catch (error) {
        if (error instanceof waivers_BadWaivers)
            throw new EarsError(error.mistakes);
        throw error instanceof assumptions_NoSituation ? new EarsError([error.mistake]) : error;
    }
}
/** Which requirements a scenario breaks. Throws an `EarsError` if it lacks a right value for every declared name. */
function check(spec, scenario) {
    const reading = readScenario(contentOf(spec), scenario);
    if (reading.ok)
        return checkReport(contentOf(spec), reading.scenario);
    throw new EarsError(reading.faults.map(({ message }) => ({ path: 'scenario', line: 1, column: 1, message })));
}
/** What `diff --json` prints. Throws an `Error` at the time limit. */
function diff(before, after, options = {}) {
    const changes = diffSpecs(contentOf(before), contentOf(after), { timeLimitSeconds: timeLimitOf(options) });
    return diffReport(changes, before.path, after.path);
}
function contentOf(spec) {
    const content = parsed.get(spec);
    if (!content)
        throw new TypeError('Expected a spec that parse() returned.');
    return content;
}
function timeLimitOf({ timeLimit }) {
    if (timeLimit === undefined || timeLimit > 0)
        return timeLimit;
    throw new RangeError('timeLimit must be a number of seconds above 0.');
}

var __webpack_exports__EarsError = __webpack_exports__.E2;
var __webpack_exports__check = __webpack_exports__.z6;
var __webpack_exports__diff = __webpack_exports__.Ui;
var __webpack_exports__lint = __webpack_exports__.u8;
var __webpack_exports__parse = __webpack_exports__.qg;
export { __webpack_exports__EarsError as EarsError, __webpack_exports__check as check, __webpack_exports__diff as diff, __webpack_exports__lint as lint, __webpack_exports__parse as parse };
