import { t as __commonJSMin } from "./rolldown-runtime.js";
// src/common/limits.ts
const MAX_BYTES = 8388608;
const MAX_REQUIREMENTS = 5e4;
const MAX_MAGNITUDE = 1e9;
const NO_LIMIT = () => void 0;
var Refusal = class extends Error {
	line;
	column;
	constructor(message, line = 1, column = 1) {
		super(message);
		this.line = line;
		this.column = column;
	}
};
const TOO_MANY_REQUIREMENTS = "This is past the limit of 50,000 requirements. Split the spec into several files.";
// src/common/collections.ts
var import_dist = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function is_v(char) {
		switch (char) {
			case 97:
			case 101:
			case 105:
			case 111:
			case 117:
			case 121: return true;
			default: return false;
		}
	}
	function is_wxy(char) {
		switch (char) {
			case 97:
			case 101:
			case 105:
			case 111:
			case 117:
			case 121:
			case 119:
			case 120:
			case 89: return true;
			default: return false;
		}
	}
	function is_valid_li(char) {
		switch (char) {
			case 99:
			case 100:
			case 101:
			case 103:
			case 104:
			case 107:
			case 109:
			case 110:
			case 114:
			case 116: return true;
			default: return false;
		}
	}
	function is_double(char) {
		switch (char) {
			case 98:
			case 100:
			case 102:
			case 103:
			case 109:
			case 110:
			case 112:
			case 114:
			case 116: return true;
			default: return false;
		}
	}
	function is_shortv(w, len) {
		return len >= 2 && is_v(w[len - 2]) && (len === 2 && !is_v(w[len - 1]) || len >= 3 && !is_v(w[len - 3]) && !is_wxy(w[len - 1]));
	}
	exports.stem = function stem(word) {
		if (word.length < 3) return word;
		if (word.length <= 6) switch (word) {
			case "skis": return "ski";
			case "skies": return "sky";
			case "dying": return "die";
			case "lying": return "lie";
			case "tying": return "tie";
			case "idly": return "idl";
			case "gently": return "gentl";
			case "ugly": return "ugli";
			case "early": return "earli";
			case "only": return "onli";
			case "singly": return "singl";
			case "sky":
			case "news":
			case "howe":
			case "atlas":
			case "cosmos":
			case "bias":
			case "andes": return word;
		}
		var initial_offset = word.charCodeAt(0) === 39 ? 1 : 0;
		var l = word.length - initial_offset;
		var w = new Array(l);
		var y_found = false;
		for (var i = 0; i < l; ++i) {
			var ch = word.charCodeAt(i + initial_offset);
			if (ch === 121 && (i === 0 || is_v(w[i - 1]))) {
				y_found = true;
				w[i] = 89;
				continue;
			}
			w[i] = ch;
		}
		if (w[l - 1] === 39) --l;
		if (l >= 2 && w[l - 2] === 39 && w[l - 1] === 115) l -= 2;
		var rv = 0;
		while (rv < l && !is_v(w[rv])) ++rv;
		if (rv < l) ++rv;
		var r1 = rv;
		if (l >= 5 && (w[0] === 103 && w[1] === 101 && w[2] === 110 && w[3] === 101 && w[4] === 114 || w[0] === 97 && w[1] === 114 && w[2] === 115 && w[3] === 101 && w[4] === 110)) r1 = 5;
		else if (l >= 6 && w[0] === 99 && w[1] === 111 && w[2] === 109 && w[3] === 109 && w[4] === 117 && w[5] === 110) r1 = 6;
		else {
			while (r1 < l && is_v(w[r1])) ++r1;
			if (r1 < l) ++r1;
		}
		var r2 = r1;
		while (r2 < l && !is_v(w[r2])) ++r2;
		while (r2 < l && is_v(w[r2])) ++r2;
		if (r2 < l) ++r2;
		if (l >= 3) {
			if (w[l - 1] === 115) {
				if (l >= 4 && w[l - 2] === 101 && w[l - 3] === 115 && w[l - 4] === 115) l -= 2;
				else if (w[l - 2] === 101 && w[l - 3] === 105) l -= l >= 5 ? 2 : 1;
				else if (w[l - 2] !== 117 && w[l - 2] !== 115 && rv < l - 1) l -= 1;
			} else if (w[l - 1] === 100 && w[l - 2] === 101 && w[l - 3] === 105) l -= l >= 5 ? 2 : 1;
		}
		if (l === 6 && (w[0] === 105 && w[1] === 110 && w[2] === 110 && w[3] === 105 && w[4] === 110 && w[5] === 103 || w[0] === 111 && w[1] === 117 && w[2] === 116 && w[3] === 105 && w[4] === 110 && w[5] === 103 || w[0] === 101 && w[1] === 120 && w[2] === 99 && w[3] === 101 && w[4] === 101 && w[5] === 100) || l === 7 && (w[0] === 99 && w[1] === 97 && w[2] === 110 && w[3] === 110 && w[4] === 105 && w[5] === 110 && w[6] === 103 || w[0] === 104 && w[1] === 101 && w[2] === 114 && w[3] === 114 && w[4] === 105 && w[5] === 110 && w[6] === 103 || w[0] === 101 && w[1] === 97 && w[2] === 114 && w[3] === 114 && w[4] === 105 && w[5] === 110 && w[6] === 103 || w[0] === 112 && w[1] === 114 && w[2] === 111 && w[3] === 99 && w[4] === 101 && w[5] === 101 && w[6] === 100 || w[0] === 115 && w[1] === 117 && w[2] === 99 && w[3] === 99 && w[4] === 101 && w[5] === 101 && w[6] === 100)) {
			var exp2_out = "";
			for (var i = 0; i < l; ++i) exp2_out += String.fromCharCode(w[i]);
			return exp2_out;
		}
		var ll = l >= 2 && w[l - 1] === 121 && w[l - 2] === 108 ? l - 2 : l;
		if (ll >= 3) {
			if (w[ll - 3] === 101 && w[ll - 2] === 101 && w[ll - 1] === 100) {
				if (ll >= r1 + 3) l = ll - 1;
			} else {
				if (w[ll - 2] === 101 && w[ll - 1] === 100) ll -= 2;
				else if (w[ll - 3] === 105 && w[ll - 2] === 110 && w[ll - 1] === 103) ll -= 3;
				else ll = -1;
				if (ll >= 0 && rv <= ll) {
					l = ll;
					if (l >= 2) {
						if (w[l - 1] === 116 && w[l - 2] === 97 || w[l - 1] === 108 && w[l - 2] === 98 || w[l - 1] === 122 && w[l - 2] === 105) {
							w[l] = 101;
							++l;
						} else if (w[l - 2] === w[l - 1] && is_double(w[l - 1])) --l;
						else if (r1 >= l && is_shortv(w, l)) {
							w[l] = 101;
							++l;
						}
					}
				}
			}
		}
		if (l >= 3 && (w[l - 1] === 89 || w[l - 1] === 121) && !is_v(w[l - 2])) w[l - 1] = 105;
		if (l >= r1 + 2) switch (w[l - 1]) {
			case 108:
				if (l >= r1 + 6 && w[l - 2] === 97 && w[l - 3] === 110 && w[l - 4] === 111 && w[l - 5] === 105 && w[l - 6] === 116) {
					if (l >= 7 && w[l - 7] === 97) {
						if (l >= r1 + 7) {
							l -= 4;
							w[l - 1] = 101;
						}
					} else l -= 2;
				}
				break;
			case 110:
				if (l >= r1 + 5 && w[l - 2] === 111 && w[l - 3] === 105 && w[l - 4] === 116 && w[l - 5] === 97) {
					if (l >= 7 && w[l - 6] === 122 && w[l - 7] === 105) {
						if (l >= r1 + 7) {
							l -= 4;
							w[l - 1] = 101;
						}
					} else {
						l -= 2;
						w[l - 1] = 101;
					}
				}
				break;
			case 114:
				if (l >= r1 + 4) {
					if (w[l - 2] === 101) {
						if (w[l - 3] === 122 && w[l - 4] === 105) --l;
					} else if (w[l - 2] === 111) {
						if (w[l - 3] === 116 && w[l - 4] === 97) {
							--l;
							w[l - 1] = 101;
						}
					}
				}
				break;
			case 115:
				if (l >= r1 + 7 && w[l - 2] === 115 && w[l - 3] === 101 && w[l - 4] === 110 && (w[l - 5] === 108 && w[l - 6] === 117 && w[l - 7] === 102 || w[l - 5] === 115 && w[l - 6] === 117 && w[l - 7] === 111 || w[l - 5] === 101 && w[l - 6] === 118 && w[l - 7] === 105)) l -= 4;
				break;
			case 109:
				if (l >= r1 + 5 && w[l - 2] === 115 && w[l - 3] === 105 && w[l - 4] === 108 && w[l - 5] === 97) l -= 3;
				break;
			case 105: if (w[l - 2] === 99) {
				if (l >= r1 + 4 && (w[l - 4] === 101 || w[l - 4] === 97) && w[l - 3] === 110) w[l - 1] = 101;
			} else if (w[l - 2] === 103) {
				if (l >= r1 + 3 && l >= 4 && w[l - 2] === 103 && w[l - 3] === 111 && w[l - 4] === 108) --l;
			} else if (w[l - 2] === 116) {
				if (l >= r1 + 5 && w[l - 3] === 105) {
					if (w[l - 4] === 108) {
						if (l >= 6 && w[l - 5] === 105 && w[l - 6] === 98) {
							if (l >= r1 + 6) {
								l -= 3;
								w[l - 2] = 108;
								w[l - 1] = 101;
							}
						} else if (w[l - 4] === 108 && w[l - 5] === 97) l -= 3;
					} else if (w[l - 4] === 118 && w[l - 5] === 105) {
						l -= 2;
						w[l - 1] = 101;
					}
				}
			} else if (w[l - 2] === 108 && l >= 3) {
				if (w[l - 3] === 98) {
					if (l >= 4 && w[l - 4] === 97) {
						if (l >= r1 + 4) w[l - 1] = 101;
					} else if (l >= r1 + 3) w[l - 1] = 101;
				} else if (w[l - 3] === 108) {
					if (l >= 5 && w[l - 4] === 117 && w[l - 5] === 102) {
						if (l >= r1 + 5) l -= 2;
					} else if (l >= r1 + 4 && w[l - 4] === 97) l -= 2;
				} else if (w[l - 3] === 115) {
					if (l >= 6 && w[l - 4] === 115 && w[l - 5] === 101 && w[l - 6] === 108) {
						if (l >= r1 + 6) l -= 2;
					} else if (l >= r1 + 5 && w[l - 4] === 117 && w[l - 5] === 111) l -= 2;
				} else if (l >= 5 && w[l - 3] === 116 && w[l - 4] === 110 && w[l - 5] === 101) {
					if (l >= r1 + 5) l -= 2;
				} else if (is_valid_li(w[l - 3])) l -= 2;
			}
		}
		if (l >= r1 + 3) switch (w[l - 1]) {
			case 108:
				if (w[l - 3] === 99) {
					if (l >= r1 + 4 && w[l - 4] === 105 && w[l - 2] === 97) l -= 2;
				} else if (w[l - 3] === 102) {
					if (w[l - 2] === 117) l -= 3;
				} else if (w[l - 3] === 110) {
					if (l >= r1 + 6 && w[l - 2] === 97 && w[l - 4] === 111 && w[l - 5] === 105 && w[l - 6] === 116) {
						if (l >= 7 && w[l - 7] === 97) {
							if (l >= r1 + 7) {
								l -= 4;
								w[l - 1] = 101;
							}
						} else l -= 2;
					}
				}
				break;
			case 101:
				if (w[l - 2] === 122) {
					if (l >= r1 + 5 && w[l - 3] === 105 && w[l - 4] === 108 && w[l - 5] === 97) l -= 3;
				} else if (w[l - 2] === 116) {
					if (l >= r1 + 5 && w[l - 3] === 97 && w[l - 4] === 99 && w[l - 5] === 105) l -= 3;
				} else if (w[l - 2] === 118) {
					if (l >= r2 + 5 && w[l - 3] === 105 && w[l - 4] === 116 && w[l - 5] === 97) l -= 5;
				}
				break;
			case 105:
				if (l >= r1 + 5 && w[l - 2] === 116 && w[l - 3] === 105 && w[l - 4] === 99 && w[l - 5] === 105) l -= 3;
				break;
			case 115: if (l >= r1 + 4 && w[l - 2] === 115 && w[l - 3] === 101 && w[l - 4] === 110) l -= 4;
		}
		if (l >= r2 + 2) switch (w[l - 1]) {
			case 110:
				if (l >= r2 + 3 && w[l - 2] === 111 && w[l - 3] === 105 && (w[l - 4] === 115 || w[l - 4] === 116)) l -= 3;
				break;
			case 108:
				if (w[l - 2] === 97) l -= 2;
				break;
			case 114:
				if (w[l - 2] === 101) l -= 2;
				break;
			case 99:
				if (w[l - 2] === 105) l -= 2;
				break;
			case 109:
				if (l >= r2 + 3 && w[l - 2] === 115 && w[l - 3] === 105) l -= 3;
				break;
			case 105:
				if (l >= r2 + 3 && w[l - 2] === 116 && w[l - 3] === 105) l -= 3;
				break;
			case 115:
				if (l >= r2 + 3 && w[l - 2] === 117 && w[l - 3] === 111) l -= 3;
				break;
			case 116:
				if (l >= r2 + 3 && w[l - 2] === 110) {
					if (w[l - 3] === 97) l -= 3;
					else if (w[l - 3] === 101) {
						if (l >= 4 && w[l - 4] === 109) {
							if (l >= 5 && w[l - 5] === 101) {
								if (l >= r2 + 5) l -= 5;
							} else if (l >= r2 + 4) l -= 4;
						} else l -= 3;
					}
				}
				break;
			case 101: if (w[l - 2] === 99) {
				if (l >= r2 + 4 && w[l - 3] === 110 && (w[l - 4] === 97 || w[l - 4] === 101)) l -= 4;
			} else if (w[l - 2] === 108) {
				if (l >= r2 + 4 && w[l - 3] === 98 && (w[l - 4] === 97 || w[l - 4] === 105)) l -= 4;
			} else if (w[l - 2] === 116) {
				if (l >= r2 + 3 && w[l - 3] === 97) l -= 3;
			} else if (l >= r2 + 3 && (w[l - 2] === 118 || w[l - 2] === 122) && w[l - 3] === 105) l -= 3;
		}
		if (l >= r1 + 1 && (l >= r2 + 1 && w[l - 1] === 108 && w[l - 2] === 108 || w[l - 1] === 101 && (l >= r2 + 1 || !is_shortv(w, l - 1)))) --l;
		var out = "";
		if (y_found) for (var i = 0; i < l; ++i) out += String.fromCharCode(w[i] === 89 ? 121 : w[i]);
		else for (var i = 0; i < l; ++i) out += String.fromCharCode(w[i]);
		return out;
	};
}))();
function append(lists, key, value) {
	const list = lists.get(key);
	if (list) list.push(value);
	else lists.set(key, [value]);
}
function bestOf(items, scoreOf) {
	let best;
	for (const item of items) {
		const score = scoreOf(item);
		if (!best || score > best.score) best = {
			item,
			score
		};
	}
	return best?.item;
}
function remembered(map, key, make) {
	const known = map.get(key);
	if (known !== void 0 || map.has(key)) return known;
	const made = make();
	map.set(key, made);
	return made;
}
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) append(groups, keyOf(item), item);
	return groups;
}
function indexBy(items, keysOf) {
	const index = new Map();
	for (const item of items) for (const key of keysOf(item)) append(index, key, item);
	return index;
}
function tally(items) {
	const counts = new Map();
	for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
	return counts;
}
function reachable(starts, step) {
	const reached = new Set(starts);
	for (const node of reached) for (const next of step(node) ?? []) reached.add(next);
	return reached;
}
function indicesBelow(length) {
	return Array.from({ length }, (_, index) => index);
}
// src/common/finder.ts
function finderOf(meanings) {
	const byFirstWord = new Map();
	for (const [value, wordings] of meanings) for (const wording of wordings.map((text) => text.split(" "))) append(byFirstWord, wording[0], {
		value,
		wording
	});
	for (const entries of byFirstWord.values()) entries.sort((a, b) => b.wording.length - a.wording.length);
	return (words, at) => {
		const entries = byFirstWord.get(words[at] ?? "");
		if (!entries) return void 0;
		for (const { value, wording } of entries) {
			let length = 1;
			while (length < wording.length && words[at + length] === wording[length]) length++;
			if (length === wording.length) return {
				value,
				end: at + length
			};
		}
	};
}
// src/common/lazy.ts
function lazy(make) {
	let made;
	return () => (made ??= { value: make() }).value;
}
// src/english/lists/grammar.ts
const ARTICLES = "the a an its their his her your our this these those some any each every all both either";
const AUXILIARIES$1 = `is are was were be been being am has have had do does did will would can could may might
  shall must should get gets got become becomes became`;
const OPENERS = {
	to: "to into onto toward towards",
	in: "in inside within on at upon across throughout among",
	from: "from",
	with: "with using via through alongside",
	for: "for",
	by: "by",
	as: "as",
	per: "per",
	about: "about regarding concerning",
	before: "before",
	after: "after following since",
	until: "until till",
	during: "during",
	between: "between",
	under: "under below beneath",
	over: "over above",
	outside: "outside beyond",
	against: "against",
	than: "than",
	when: "when whenever if while where once",
	that: "that which who whose whom whether what how why",
	including: "including",
	regardless: "regardless irrespective"
};
const COPULA = /^(?:is|are|was|were|be|been|being|gets?|got|becomes?|became)$/;
const ADVERB = /^(?:\w{3,}(?<!pp|ep|mp|ip|mi)ly|also|always|then|still|now|first|just|already|not|never|no|longer|yet|auto|cascade|soft|hard|bulk|pre|re|each|itself|ever)$/;
const OTHER_GRAMMAR = `of and or but nor it they them there he she him we you i itself themselves also then so such
  only not no never without neither none nothing anything rather instead even just still already yet always ever too very
  here because whatever whichever though otherwise else either one ones etc e.g i.e eg ie`;
const LIGHT_WORDS = `user system application data information value field page screen item new current existing
  appropriate automatically immediately successfully correctly properly specific specified given corresponding
  associated relevant respective available provide use make perform action operation request attempt try able
  feature function functionality support handle process time way case result content detail option message
  indicate contain include least again same other further additional directly explicitly simply clearly silently
  permanently fully entirely completely actual particular own whole entire named called`;
const ANY_SYSTEM = "system application app software product platform tool program implementation solution service";
const IRREGULAR = `add added adding, begin began begun, break broke broken, bring brought, build built, buy bought, catch caught,
  child children, choose chose chosen, come came, criterion criteria, draw drew drawn, fall fell fallen, find found,
  forbid forbade forbidden, forget forgot forgotten, freeze froze frozen, give gave given, go goes went gone, hide hid hidden,
  hold held, index indices, keep kept, know knew known, leave left, light lit, lose lost, make made, meet met,
  override overrode overridden, overwrite overwrote overwritten, pay paid, person people, rebuild rebuilt,
  resend resent, rethrow rethrown, rewrite rewrote rewritten, ring rang rung, rise rose risen, run ran, say said, see saw seen, sell sold,
  send sent, show shown, spend spent, status statuses, take took taken, tell told, throw threw thrown, undo undone,
  withdraw withdrew withdrawn, withhold withheld, write wrote written`;
const UNCHANGED_PARTICIPLES = "set reset put read cut shut split let broadcast run input output";
const WHOLE_WORDS = `successfully completely clearly correctly optional optionally information author authority activity important general generic organization university
  position positive receiver container provider publisher customer custom public publication settings critical
  responsive responsible executive personal internal international severe several relative department experiment
  manager operator viewer editor reviewer developer maintainer driver player caller moderator subscriber`;
const PEOPLE = `user person customer client visitor guest member administrator owner manager operator agent
  editor viewer moderator author reviewer developer maintainer employee staff student teacher player buyer seller
  driver patient tenant subscriber caller anyone everyone nobody`;
// src/english/lists/opposites.ts
const OPPOSITE_VERBS = `allow / prevent
  allow / deny, block
  show / hide
  enable / disable
  activate / deactivate
  accept, approve / reject, decline, deny, block
  grant / deny, revoke
  keep / delete, discard, clear, purge, invalidate, revoke, overwrite, rollback, reset
  store / discard
  generate, show, send / suppress
  pass / fail
  commit / rollback
  include / exclude
  lock / unlock
  expand / collapse
  increase, increment / decrease, decrement, reduce
  open / close
  start / stop
  continue / stop, abort, pause
  perform, run, execute / skip
  apply, honor, use / ignore
  mute / unmute
  connect / disconnect
  require / optional`;
const OPPOSITE_MANNERS = `ascending / descending
  synchronous, synchronously / asynchronous, asynchronously
  sensitive / insensitive
  uppercase / lowercase
  horizontal, horizontally / vertical, vertically
  clockwise / counterclockwise
  sequential, sequentially, serially / parallel, concurrently
  automatically / manually
  require / optional
  inclusive / exclusive`;
const ALTERNATIVES = `true, false
  on, off
  yes, no
  up, down
  before, after
  above, below
  first, last
  first, second, third, subsequent
  next, previous
  newest, oldest
  latest, earliest
  highest, lowest
  high, medium, low
  higher, lower, equal
  largest, smallest
  larger, smaller
  longest, shortest
  most, least
  more, fewer
  top, bottom
  left, right, center
  front, back
  inside, outside
  light, dark
  day, night
  daily, weekly, monthly, quarterly, yearly, annual, hourly
  online, offline
  public, private
  local, remote, global
  internal, external
  absolute, relative
  positive, negative
  minimum, maximum
  permanent, temporary
  soft, hard
  automatic, manual
  new, existing
  same, different
  same, new
  identical, differing
  exceed, fit
  match, differ
  equal, differ
  own, other
  single, multiple
  empty, full
  partial, reduced, limited, full
  partial, entire
  present, absent, missing
  exist, missing
  succeed, fail
  successfully, fail
  pass, fail
  confirm, cancel, decline
  accept, reject
  approve, reject
  enable, disable
  open, close
  start, stop, end, pause
  show, hide
  visible, hidden
  expand, collapse
  login, logout, signup
  startup, shutdown
  import, export
  upload, download
  input, output
  read, write
  create, update, delete
  add, delete
  buy, sell
  valid, expired, invalid
  get, post, put, patch, delete
  parent, child
  within, exceed
  available, exhausted
  increase, decrease, reduction
  active, paused, archived, suspended, pending, completed, cancelled, draft, published
  administrator, guest, member, owner, viewer, editor, moderator, manager, anonymous, regular, standard
  free, paid, trial, basic, pro, premium, enterprise
  mobile, tablet, desktop
  portrait, landscape
  development, staging, production, test
  windows, linux, macos, ios, android
  client, server
  stdout, stderr
  debug, info, warning, error, critical`;
const COLORS = "red green blue yellow orange purple gray black white amber pink cyan magenta gold teal brown";
const CHOICES = `json, yaml, xml, csv, toml, ini, tsv, pdf, html, markdown, xlsx, docx, protobuf, plaintext
  png, jpeg, jpg, gif, svg, webp
  bcrypt, scrypt, argon2, argon2id, pbkdf2, md5, sha1, sha256, sha512
  postgresql, postgres, mysql, sqlite, mongodb, redis, dynamodb, mariadb
  localstorage, sessionstorage, indexeddb, cookie, memory
  rest, graphql, grpc, soap
  http, https
  tcp, udp
  websocket, polling
  utc, local
  stdout, stderr
  ${COLORS.replaceAll(" ", ", ")}
  english, german, french, spanish, japanese, chinese, italian
  celsius, fahrenheit
  grid, list, carousel
  metric, imperial
  camelcase, snakecase, kebabcase, pascalcase
  boolean, string, integer`;
const ATTRIBUTES = `status state mode default format color label title type level name order priority theme language
  value role phase stage currency encoding timezone unit style position location path port version algorithm
  key font separator prefix extension reason outcome visibility plan tier owner locale region`;
// src/english/lists/synonyms.ts
const SAME = `show, display
  hide, conceal
  delete, remove, erase
  allow, permit, let
  prevent, prohibit, forbid, disallow
  start, begin, commence
  stop, halt, cease
  keep, retain, preserve
  store, save, persist
  send, transmit
  notify, inform
  reject, refuse
  change, modify, alter
  select, choose, pick
  click, press, tap
  require, mandatory, compulsory, obligatory
  enable, turn on, switch on
  disable, turn off, switch off
  exclude, omit, leave out
  login, log in, logs in, logged in, logging in, log on, sign in, signs in, signed in, signing in, signin
  logout, log out, logs out, logged out, logging out, sign out, signs out, signed out, signing out, signout
  signup, sign up, signs up, signed up, signing up
  rollback, roll back, rolls back, rolled back, rolling back
  fallback, fall back, falls back, falling back
  timeout, time out, times out, timed out
  succeed, success, successful
  fail, failure, unsuccessful
  discard, throw away, throws away, thrown away
  continue, go on, goes on, carry on, carries on
  calculate, work out, works out, worked out
  restart, reboot
  try, attempt
  rather, in place of, in lieu of, as opposed to
  before, prior to, ahead of
  immediately, straight away, right away, at once
  decrease, go down, goes down
  increase, go up, goes up
  clean, clean up, cleans up, cleaned up, cleanup
  shutdown, shut down, shuts down
  honor, honour
  manually, by hand
  automatically, on its own, by itself
  snakecase, snake case
  kebabcase, kebab case
  buy, purchase
  respond, reply, answer
  email, e mail
  administrator, admin
  configure, config
  application, app
  directory, folder, dir
  repository, repo
  database, db
  identifier, id
  maximum, max
  minimum, min
  color, colour
  gray, grey
  behavior, behaviour
  cancel, cancelled, canceled, cancellation
  authorize, authorise
  initialize, initialise
  synchronize, synchronise, sync
  ascending, asc
  descending, desc
  create, creation
  verify, verification
  notify, notification`;
const AKIN = `show, render, present, appear, visible, print, reveal, expose, list, indicate, see, view, surface, disclose, tell, mention
  hide, suppress, mask, invisible, redact
  delete, purge, discard, drop, destroy, clear, wipe, strip, prune, deletion, removal, evict, clean
  keep, maintain, remain, stay, leave, hold, survive
  store, hold, cache
  log, record, audit, track
  describe, explain, document
  count, number
  create, generate, add, produce, insert, build, issue, scaffold
  change, edit, update, overwrite, rewrite, replace, amend, mutate, modification, touch, editable
  send, deliver, dispatch, emit, post, push, publish, forward
  notify, alert, warn, warning
  ask, prompt, request
  reject, deny, decline, block, prevent
  accept, approve, admit
  allow, support, offer, provide, grant
  require, need, demand, enforce, necessary
  enable, activate
  disable, deactivate
  start, launch, initiate, trigger, run, execute, invoke, call, perform
  stop, abort, terminate, exit, quit, end, kill, crash
  continue, proceed, resume, carry
  ignore, skip, bypass, disregard
  include, contain, embed, carry
  return, respond, yield
  throw, raise
  error, exception
  fetch, retrieve, load, read, obtain, query, download
  check, validate, verify, validation
  navigate, redirect, go, jump, advance, move
  open, visit, access, accessible
  close, dismiss
  expire, invalidate, revoke, timeout
  restore, revert, rollback, undo, recover
  calculate, compute, recalculate, recompute, derive
  import, migrate
  infer, detect, guess
  sort, order, rank
  search, find, look, locate
  refresh, reload
  limit, cap, restrict, maximum
  complete, finish, done
  login, authenticate, authentication
  signup, register, registration
  invalid, malformed, incorrect, wrong, bad, corrupt, illegal
  valid, correct
  missing, absent, nonexistent, lack
  unknown, unrecognized, unrecognised, unsupported
  inactive, idle, inactivity
  empty, blank
  user, person, customer, visitor, member, client
  dialog, modal, popup
  message, toast, banner, notice
  image, picture, photo
  page, screen
  button, control
  flag, option, argument, parameter
  settings, configure, preference
  price, cost, fee, charge, bill
  character, char, letter
  length, long
  previous, prior, earlier, old
  latest, newest, recent
  available, reachable
  recognize, recognise, discover, identify`;
// src/english/lists/verbs.ts
const VERBS$3 = `abort accept acknowledge activate add adjust advance alert allow announce append apply approve archive ask assign attach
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
  upload use validate verify wait waive warn write abandon access adapt aggregate animate assume bypass choose classify click
  combine conform consider declare default define delegate derive describe destroy discover do drag embed erase exceed
  fix follow go group implement infer inherit inject join label listen locate look mask match measure migrate move
  normalize obtain order override paginate pay permit poll press prioritize pull query rank recompute recover regenerate
  release remember repeat resend resize resubmit revalidate ring rotate round scale scan search see sell split strip
  subscribe succeed swap tag tap test toggle translate trim truncate try type unsubscribe upgrade view visit work wrap
  affect batch clamp credit crash customize degrade expand collapse forget lift lose opt pick reach reconfigure reopen reorder
  restart retype share survive swallow unpublish wipe
  appear arrive belong cause depend differ elapse equal exist happen hover lack need occur reach refer rethrow deduplicate specify want prefer`;
// src/english/dictionary.ts
const wordsOf$3 = (list) => list.split(/\s+/);
const linesOf = (list) => list.split("\n").map((line) => line.trim().split(/, /));
const forms = lazy(() => ({
	whole: new Set(wordsOf$3(WHOLE_WORDS)),
	plain: new Map(IRREGULAR.split(/,\s+/).map(wordsOf$3).flatMap(([plain = "", ...others]) => others.map((form) => [form, plain]))),
	unchanged: new Set(wordsOf$3(UNCHANGED_PARTICIPLES))
}));
function stemOf(word) {
	const { whole, plain } = forms();
	const singular = word.replace(/ies$/, "y").replace(/s$/, "");
	if (whole.has(word) || whole.has(singular)) return whole.has(word) ? word : singular;
	return /^[a-z]+$/.test(word) ? import_dist.stem(plain.get(word) ?? word) : word;
}
const meanings = lazy(() => {
	const same = linesOf(SAME);
	const keys = new Map(same.flatMap((line) => line.map((word) => [stemOf(word), stemOf(line[0] ?? "")])));
	const keyOf = (word) => keys.get(stemOf(word)) ?? stemOf(word);
	return {
		keyOf,
		kins: new Map(linesOf(AKIN).flatMap((line) => line.map((word) => [keyOf(word), keyOf(line[0] ?? "")])).reverse()),
		phraseAt: finderOf(same.map((line) => [line[0] ?? "", line.filter((entry) => entry.includes(" "))]))
	};
});
function keyOfWord(word) {
	return meanings().keyOf(word);
}
function isSynonym(word) {
	return keyOfWord(word) !== stemOf(word);
}
function kinOfKey(key) {
	return meanings().kins.get(key) ?? key;
}
const phraseAt$1 = (words, at) => meanings().phraseAt(words, at);
function anyOfWords(list) {
	const keys = lazy(() => new Set(wordsOf$3(list).map(keyOfWord)));
	return (word) => word !== void 0 && keys().has(word.key);
}
const grammar = lazy(() => new Set([
	ARTICLES,
	AUXILIARIES$1,
	...Object.values(OPENERS),
	OTHER_GRAMMAR
].flatMap(wordsOf$3)));
const roles = lazy(() => new Map(Object.entries(OPENERS).flatMap(([role, list]) => wordsOf$3(list).map((word) => [word, role]))));
const verbs$1 = lazy(() => new Set(wordsOf$3(VERBS$3).map(stemOf)));
const isLight = anyOfWords(LIGHT_WORDS);
const isAnySystem = anyOfWords(ANY_SYSTEM);
const isAttribute = anyOfWords(ATTRIBUTES);
function isGrammar(word) {
	return grammar().has(word);
}
function roleOpenedBy(word) {
	return roles().get(word);
}
const ENDING_OF_NO_VERB = /(?:[^e]ed|..[^r]ing|ly|[st]ions?|ments?|ers)$/;
const VERB_ALL_THE_SAME = /^(?:apply|reply|embed|position|transition|implement|\w+crement|\w*(?:nder|gger|lter|ster|nter|ffer|sfer|iver|over))s?$/;
function isVerb(word, next = "") {
	const plain = word.replace(/^re-/, "");
	if (!/^[a-z]+$/.test(plain) || ENDING_OF_NO_VERB.test(plain) && !VERB_ALL_THE_SAME.test(plain)) return false;
	if (isGrammar(plain)) return /^(?:be|have|do)$/.test(plain);
	return verbs$1().has(stemOf(plain)) || /^(?:the|an?|it|its|them|their)$/.test(next) && !plain.endsWith("s");
}
function isVerbForm({ key }) {
	return verbs$1().has(key);
}
function isParticiple(word) {
	if (/..ed$|^(?:kept|held|made|paid|lit|told|found|lost|chosen|forbidden)$/.test(word)) return true;
	const { plain, unchanged } = forms();
	return unchanged.has(word) || plain.has(word) && verbs$1().has(stemOf(word));
}
const isPerson = anyOfWords(PEOPLE);
// src/values/comparison.ts
const OPPOSITE = {
	"=": "!=",
	"!=": "=",
	"<": ">=",
	"<=": ">",
	">": "<=",
	">=": "<"
};
const RELATION_WORDS = {
	"=": "",
	"!=": "not ",
	"<": "less than ",
	"<=": "at most ",
	">": "more than ",
	">=": "at least "
};
const LESS = [
	"less",
	"fewer",
	"lower",
	"smaller",
	"shorter",
	"sooner",
	"earlier",
	"younger"
];
const MORE = [
	"more",
	"greater",
	"higher",
	"larger",
	"longer",
	"bigger",
	"later",
	"older"
];
const each = (pattern, words) => words.map((word) => pattern.replace("*", word));
const BEFORE_A_NUMBER = [
	["<=", [
		"<=",
		"at most",
		"up to",
		"at or below",
		"maximum of",
		"a maximum of"
	]],
	["<=", [...each("no * than", MORE), ...each("* than or equal to", LESS)]],
	[">=", [
		">=",
		"at least",
		"at or above",
		"minimum of",
		"a minimum of"
	]],
	[">=", [...each("no * than", LESS), ...each("* than or equal to", MORE)]],
	["<", [
		"<",
		"below",
		"under",
		...each("* than", LESS)
	]],
	[">", [
		">",
		"above",
		"over",
		"in excess of",
		...each("* than", MORE)
	]],
	["=", [
		"=",
		"exactly",
		"equal to"
	]],
	["!=", ["!="]],
	["between", ["between"]]
];
const VERBS$2 = [
	[">", [
		"exceeds",
		"exceed",
		"exceeding",
		...each("* above", [
			"rises",
			"rise",
			"goes",
			"go"
		])
	]],
	["<", each("* below", [
		"falls",
		"fall",
		"drops",
		"drop",
		"goes",
		"go"
	])],
	["=", ["equals"]]
];
const AFTER_A_NUMBER = [[">=", each("or *", [
	...MORE,
	"above",
	"over"
])], ["<=", each("or *", [
	...LESS,
	"below",
	"under"
])]];
const operatorAt = finderOf(BEFORE_A_NUMBER);
const comparingVerbAt = finderOf(VERBS$2);
const openEndAt = finderOf(AFTER_A_NUMBER);
// src/values/units.ts
const DAY = 864e5;
const DIMENSIONS = {
	time: {
		"ms millisecond milliseconds msec": 1,
		"s sec secs": 1e3,
		"seconds second": 1e3,
		"minutes minute min mins": 6e4,
		"hours hour h hr hrs": 36e5,
		"days day": DAY,
		"weeks week": 7 * DAY
	},
	months: {
		"months month": 1,
		"years year": 12
	},
	data: {
		"bytes byte": 1,
		"KB kilobyte kilobytes": 1e3,
		"MB megabyte megabytes": 1e6,
		"GB gigabyte gigabytes": 1e9,
		"TB terabyte terabytes": 1e12,
		KiB: 1024,
		MiB: 2 ** 20,
		GiB: 2 ** 30,
		TiB: 2 ** 40
	},
	bits: {
		Kb: 1,
		Mb: 1e3,
		Gb: 1e6,
		Tb: 1e9
	},
	mass: {
		"mg milligram milligrams": 1,
		"g gram grams": 1e3,
		"kg kilogram kilograms": 1e6,
		"tonnes tonne": 1e9
	},
	length: {
		"mm millimetre millimetres millimeter millimeters": 1,
		"cm centimetre centimetres centimeter centimeters": 10,
		"m metre metres meter meters": 1e3,
		"km kilometre kilometres kilometer kilometers": 1e6
	},
	percent: { "% percent": 1 },
	pixels: { "px pixel pixels": 1 },
	voltage: {
		"mV millivolt millivolts": 1,
		"V volt volts": 1e3
	},
	power: {
		mW: 1,
		W: 1e3,
		watts: 1e3,
		watt: 1e3,
		kW: 1e6,
		MW: 1e9,
		GW: 1e12
	},
	frequency: {
		"Hz hertz": 1,
		kHz: 1e3,
		MHz: 1e6
	},
	"frame rate": { fps: 1 },
	celsius: { "°C celsius": 1 },
	fahrenheit: { "°F fahrenheit": 1 },
	USD: {
		"$ dollar dollars": 100,
		USD: 100,
		"cents cent": 1
	},
	EUR: {
		"€ euro euros": 100,
		EUR: 100
	},
	GBP: {
		"£": 100,
		GBP: 100
	},
	JPY: {
		"¥ yen": 1,
		JPY: 1
	}
};
const CASED = /^(?:M(?:Wh?|V|Pa|J)|mHz|[KMGT]b(?:ps)?)$/;
function foldedUnit(typed) {
	return CASED.test(typed) ? typed : typed.toLowerCase();
}
const UNITS = new Map(Object.entries(DIMENSIONS).flatMap(([dimension, units]) => Object.entries(units).flatMap(([spellings, size]) => {
	const [label = "", ...others] = spellings.split(" ");
	return [label, ...others].map((word) => [foldedUnit(word), {
		dimension,
		size,
		label
	}]);
})));
function unitNamed(word) {
	return UNITS.get(word);
}
const WORKDAYS = new Set(["business", "working"]);
const BEFORE_A_UNIT = new Set([
	...WORKDAYS,
	"°",
	"degree",
	"degrees",
	"calendar",
	"consecutive"
]);
function unitAt(words, at) {
	const first = words[at] ?? "";
	if (!BEFORE_A_UNIT.has(first)) {
		const unit = unitNamed(first);
		return unit && {
			value: unit,
			end: at + 1
		};
	}
	const second = words[at + 1] ?? "";
	if (WORKDAYS.has(first)) return /^days?$/.test(second) ? {
		value: {
			dimension: "business days",
			size: 1,
			label: `${first} days`
		},
		end: at + 2
	} : void 0;
	const unit = unitNamed(`°${second}`) ?? unitNamed(second);
	return unit && {
		value: unit,
		end: at + 2
	};
}
function isCurrencySign(word) {
	return word.length === 1 && "$€£¥".includes(word);
}
function isTime(unit) {
	return /^(?:time|months|business days)$/.test(unit?.dimension ?? "");
}
function binarySizeOf({ dimension, size }) {
	const power = Math.log10(size) / 3;
	return dimension === "data" && Number.isInteger(power) ? 1024 ** power : size;
}
function ownUnit(label) {
	return {
		dimension: `own ${singularOf(foldedUnit(label))}`,
		size: 1,
		label
	};
}
function singularOf(label) {
	return label.replace(/(?<=\w\w)ies$/, "y").replace(/(?<=ss|sh|ch|x)es$|(?<=\w[^\Ws])s$/, "");
}
// src/values/amount.ts
const HOW_TO_WRITE_A_NUMBER = "Write one as 1500, 1,500.25, 1.5k or 2 million.";
const WHOLE = /^\d+$/;
const NUMERAL = /^(\d+)(?:\.(\d+)|,(\d\d?))?([A-Za-z]*)$/;
const AMBIGUOUS = /^[1-9]\d{0,2}\.\d{3}(?!\d)/;
const POWERS = new Map(Object.entries({
	k: 3,
	thousand: 3,
	M: 6,
	million: 6,
	bn: 9,
	billion: 9
}));
const POWERS_OF_MONEY = new Map([
	...POWERS,
	["m", 6],
	["b", 9]
]);
const SMALL_NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SPELLED = new Map([
	...SMALL_NUMBERS.map((word, value) => [word, value]),
	...TENS.map((word, at) => [word, 20 + 10 * at]),
	...Object.entries({
		single: 1,
		twice: 2,
		hundred: 100,
		thousand: 1e3
	})
]);
function numeralAt(words, at, isMoney = false) {
	const [word = "", next = ""] = [words[at], words[at + 1]];
	const powers = isMoney ? POWERS_OF_MONEY : POWERS;
	if (WHOLE.test(word) && !powers.has(next)) return {
		value: {
			value: Number(word),
			decimals: 0
		},
		end: at + 1
	};
	const [, whole, afterPoint, afterComma, suffix = ""] = NUMERAL.exec(word) ?? [];
	const isApart = suffix === "" && powers.has(next) && (isMoney || next.length > 1);
	const power = powers.get(isApart ? next : suffix) ?? 0;
	const unit = power > 0 || isMoney ? void 0 : unitNamed(suffix);
	if (whole === void 0 || suffix !== "" && power === 0 && !unit) return void 0;
	const fraction = afterPoint ?? afterComma ?? "";
	const [value, decimals] = [Number(`${whole}.${fraction}e${power}`), Math.max(0, fraction.length - power)];
	const isAmbiguous = power === 0 && AMBIGUOUS.test(word);
	return {
		value: {
			value,
			decimals,
			unit,
			...isAmbiguous && { isAmbiguous }
		},
		end: at + 1 + Number(isApart)
	};
}
function amountAt(words, at) {
	const hasSign = isCurrencySign(words[at] ?? "");
	const numeral = numeralAt(words, at + Number(hasSign), hasSign);
	if (!numeral) return void 0;
	if (hasSign) return {
		...numeral,
		value: {
			...numeral.value,
			unit: unitNamed(words[at] ?? "")
		}
	};
	return numeral.value.unit ? numeral : withUnit$1(numeral.value, words, numeral.end);
}
function spelledAmountAt(words, at) {
	const isHalf = words[at] === "half";
	const from = isHalf ? at + 1 : at;
	if (words[from] === "a" || words[from] === "an") {
		const found = withUnit$1({
			value: isHalf ? .5 : 1,
			decimals: Number(isHalf)
		}, words, from + 1);
		return isTime(found.value.unit) && (isHalf || words[from + 1] !== "second") ? found : void 0;
	}
	const value = SPELLED.get(words[at] ?? "");
	if (value === void 0) return void 0;
	const onesAt = at + 1 + Number(words[at + 1] === "-");
	const ones = TENS.includes(words[at] ?? "") ? SMALL_NUMBERS.slice(1, 10).indexOf(words[onesAt] ?? "") + 1 : 0;
	const end = ones > 0 ? onesAt + 1 : at + 1;
	const next = words[end] ?? "";
	return SPELLED.has(words[at - 1] ?? "") || SPELLED.has(next) || POWERS.has(next) ? void 0 : withUnit$1({
		value: value + ones,
		decimals: 0
	}, words, end);
}
function withUnit$1(amount, words, at) {
	const unit = unitAt(words, words[at] === "-" ? at + 1 : at);
	return unit ? {
		value: {
			...amount,
			unit: unit.value
		},
		end: unit.end
	} : {
		value: amount,
		end: at
	};
}
function magnitudeOf({ value, unit }, sizeOf = ({ size }) => size) {
	const magnitude = value * (unit ? sizeOf(unit) : 1);
	return Number.isInteger(magnitude) ? magnitude : Number(magnitude.toPrecision(15));
}
function mayBeInAmount(word) {
	return word.charCodeAt(0) <= 57 || SPELLED.has(word) || unitNamed(word) !== void 0 || WORKDAYS.has(word);
}
// src/values/ratio.ts
function ratio(numerator, denominator = 1) {
	if (!Number.isSafeInteger(numerator) || !Number.isSafeInteger(denominator)) return {
		numerator: NaN,
		denominator: 1
	};
	const common = gcd$1(numerator, denominator);
	return {
		numerator: numerator / common,
		denominator: denominator / common
	};
}
function product(...factors) {
	return factors.reduce((one, other) => {
		const [a, b] = [ratio(one.numerator, other.denominator), ratio(other.numerator, one.denominator)];
		return ratio(a.numerator * b.numerator, a.denominator * b.denominator);
	});
}
function gcd$1(a, b) {
	return b === 0 || Number.isNaN(b) ? Math.abs(a) : gcd$1(b, a % b);
}
function tidy(value) {
	return Number(value.toPrecision(14));
}
function over(one, { numerator, denominator }) {
	return product(one, ratio(denominator, numerator));
}
function lcm(a, b) {
	return a / gcd$1(a, b) * b;
}
function commonPart(one, other) {
	return ratio(gcd$1(one.numerator, other.numerator), lcm(one.denominator, other.denominator));
}
function numberOf({ numerator, denominator }) {
	return tidy(numerator / denominator);
}
function stepOf({ decimals = 0, unit, dense }) {
	return dense?.step ?? ratio(unit?.size ?? 1, 10 ** decimals);
}
function stepInUnits(scale) {
	return over(stepOf(scale), ratio(scale.unit?.size ?? 1));
}
function ratioOf({ value, decimals }) {
	return ratio(Math.round(value * 10 ** decimals), 10 ** decimals);
}
function stepsOf(scale, amount) {
	const inUnits = scale.unit && amount.unit ? magnitudeOf(amount) / scale.unit.size : amount.value;
	const { numerator, denominator } = stepInUnits(scale);
	return tidy(inUnits * denominator / numerator);
}
function ambiguityOf(scale, amount) {
	if (!amount.isAmbiguous || Number.isInteger(stepsOf(scale, {
		...amount,
		value: .001
	}))) return void 0;
	const [large, small] = [withCommas(String(Math.round(amount.value * 1e3))), String(amount.value)];
	return `may mean ${large} or ${small}. Write ${large}${small.length < large.length ? ` or ${small}` : `, or declare three decimals`}.`;
}
function denseType(written, others = []) {
	const { dimension = "time", label = "" } = written[0]?.unit ?? {};
	const isAlike = ({ unit }) => unit?.dimension === dimension;
	const unit = unitNamed(dimension === "time" ? "s" : dimension) ?? {
		dimension,
		size: 1,
		label
	};
	const dense = {
		step: over([...written, ...others].filter(isAlike).map(stepOf).reduce(commonPart), ratio(10)),
		written: written.filter(isAlike)
	};
	return {
		kind: "int",
		min: 0,
		max: 2 * dense.written.reduce((most, amount) => Math.max(most, stepsOf({
			unit,
			dense
		}, amount)), 0) + 10,
		unit,
		dense
	};
}
function stepsPerStep(coarse, fine) {
	const sizeOf = coarse.unit && fine.unit ? stepOf : stepInUnits;
	return numberOf(over(sizeOf(coarse), sizeOf(fine)));
}
function commonType(one, other) {
	if (one.unit && other.unit && one.unit.dimension !== other.unit.dimension) return void 0;
	const dense = one.dense && other.dense && {
		step: commonPart(one.dense.step, other.dense.step),
		written: [...one.dense.written, ...other.dense.written]
	};
	const fine = dense ? {
		...one,
		dense
	} : stepsPerStep(one, other) > 1 ? other : one;
	const [ours, theirs] = [stepsPerStep(one, fine), stepsPerStep(other, fine)];
	if (!Number.isInteger(ours) || !Number.isInteger(theirs)) return void 0;
	return {
		...fine,
		min: Math.min(one.min * ours, other.min * theirs),
		max: Math.max(one.max * ours, other.max * theirs)
	};
}
function numeralText(scale, steps) {
	const { numerator, denominator } = stepInUnits(scale);
	const value = steps * numerator / denominator;
	if (!scale.dense && Number.isInteger(steps)) return value.toFixed(scale.decimals ?? 0);
	return String(tidy(value)).replace(/\.\d$/, isCurrencySign(scale.unit?.label ?? "") ? "$&0" : "$&");
}
function quantityText(scale, steps) {
	const nearest = bestOf(scale.dense?.written ?? [], (amount) => -Math.abs(stepsOf(scale, amount) - steps))?.unit;
	if (!nearest) return withUnit(numeralText(scale, steps), scale.unit);
	const inUnits = steps * numberOf(product(stepOf(scale), ratio(1, nearest.size)));
	return withUnit(String(Number(inUnits.toPrecision(10))), nearest);
}
function withCommas(numeral) {
	return numeral.replace(/^-?\d{4,}/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, ","));
}
function withUnit(numeral, unit) {
	const grouped = unit || /^-?\d{5}/.test(numeral) ? withCommas(numeral) : numeral;
	if (!unit) return grouped;
	if (isCurrencySign(unit.label)) return grouped.replace(/^-?/, (minus) => minus + unit.label);
	if (unit.label === "%") return `${grouped}%`;
	return `${grouped} ${numeral === "1" ? singularOf(unit.label) : unit.label}`;
}
function timeUnitText({ unit }) {
	return !unit || unit.label === "s" ? "seconds" : unit.label;
}
function quantityTypeText(type) {
	const { decimals = 0, unit } = type;
	const isSigned = unit !== void 0 && isCurrencySign(unit.label);
	const [min, max] = [type.min, type.max].map((end) => (isSigned ? quantityText : numeralText)(type, end));
	return `${decimals > 0 ? "Number" : "Int"} ${min}..${max}${unit && !isSigned ? ` ${unit.label}` : ""}`;
}
// src/model/sums.ts
function scaleOf(of) {
	return of?.type.kind === "int" ? of.type : {};
}
function leadOf$1({ left, right }) {
	return (left.terms[0] ?? right.terms[0])?.of;
}
function isConvertible(one, other) {
	return one.unit !== void 0 && one.unit.dimension === other.unit?.dimension;
}
function worthOf(scale, lead) {
	const sizeOf = isConvertible(scale, lead) ? stepOf : stepInUnits;
	return over(sizeOf(scale), sizeOf(lead));
}
function factorOf({ coefficient, of }, { divisor = 1 }, lead) {
	return over(ratio(coefficient, divisor), worthOf(scaleOf(of), lead));
}
function times({ terms, constant }, factor, plus = 0) {
	return {
		terms: terms.map(({ coefficient, of }) => ({
			coefficient: coefficient * factor,
			of
		})),
		constant: constant * factor + plus
	};
}
function rounds({ left, relation, right }) {
	return (relation === "=" || relation === "!=") && left.divisor === void 0 !== (right.divisor === void 0);
}
function inWholeNumbers(comparison) {
	const { left, relation, right } = comparison;
	if (left.divisor === void 0 && right.divisor === void 0) return comparison;
	if (!rounds(comparison)) return {
		kind: "compare",
		left: times(left, right.divisor ?? 1),
		relation,
		right: times(right, left.divisor ?? 1)
	};
	const [whole, fraction] = left.divisor === void 0 ? [left, right] : [right, left];
	const { divisor = 1 } = fraction;
	const doubled = {
		kind: "compare",
		left: times(whole, 2 * divisor)
	};
	const within = {
		kind: "and",
		operands: [{
			...doubled,
			relation: ">",
			right: times(fraction, 2, -divisor)
		}, {
			...doubled,
			relation: "<=",
			right: times(fraction, 2, divisor)
		}]
	};
	return relation === "=" ? within : {
		kind: "not",
		operand: within
	};
}
function inFinerSteps(comparison, finer) {
	const { left, right } = comparison;
	const common = [...left.terms, ...right.terms].map(({ of }) => finer(of)).reduce(lcm, 1);
	const rescaled = (sum) => ({
		terms: sum.terms.map(({ coefficient, of }) => ({
			coefficient: coefficient * common / finer(of),
			of
		})),
		constant: sum.constant * common
	});
	return {
		...comparison,
		left: rescaled(left),
		right: rescaled(right)
	};
}
// src/model/expression.ts
const ALWAYS = {
	kind: "constant",
	value: true
};
function allOf(operands) {
	return operands.length > 1 ? {
		kind: "and",
		operands
	} : operands[0] ?? ALWAYS;
}
function anyOf(operands) {
	return operands.length > 1 ? {
		kind: "or",
		operands
	} : operands[0] ?? {
		kind: "constant",
		value: false
	};
}
function negate(expression) {
	switch (expression.kind) {
		case "constant": return {
			kind: "constant",
			value: !expression.value
		};
		case "not": return expression.operand;
		case "compare": return {
			...expression,
			relation: OPPOSITE[expression.relation]
		};
		default: return {
			kind: "not",
			operand: expression
		};
	}
}
function atMostOne(facts) {
	if (facts.length < 2) return ALWAYS;
	const halves = [facts.slice(0, facts.length >> 1), facts.slice(facts.length >> 1)];
	return allOf([negate(allOf(halves.map(anyOf))), ...halves.filter(({ length }) => length > 1).map(atMostOne)]);
}
function eventsApart(declarations) {
	return atMostOne(declarations.filter((of) => of.role === "event" && !isInferred(of)).map((of) => hasValue(of, 1)));
}
function compareTo(of, relation, constant) {
	return {
		kind: "compare",
		left: sumOfNames([of]),
		relation,
		right: sumOfNames([], constant)
	};
}
function sumOfNames(names, constant = 0) {
	return {
		terms: names.map((of) => ({
			coefficient: 1,
			of
		})),
		constant
	};
}
function hasValue(of, value) {
	switch (of.type.kind) {
		case "bool": return value === 0 ? negate({
			kind: "flag",
			of
		}) : {
			kind: "flag",
			of
		};
		case "enum": return {
			kind: "variant",
			of,
			variant: value
		};
		case "int": return compareTo(of, "=", value);
	}
}
function isOutput(declaration) {
	return declaration.role === "output";
}
function isDriver(declaration) {
	return declaration.role !== "output";
}
function rangeOf({ type }) {
	return type.kind === "int" ? type : {
		min: 0,
		max: type.kind === "bool" ? 1 : type.enumeration.variants.length - 1
	};
}
function namesIn(expression, found = new Set()) {
	switch (expression.kind) {
		case "flag":
		case "variant":
			found.add(expression.of);
			break;
		case "compare":
			for (const term of expression.left.terms) found.add(term.of);
			for (const term of expression.right.terms) found.add(term.of);
			break;
		case "not":
			namesIn(expression.operand, found);
			break;
		case "and":
		case "or": for (const operand of expression.operands) namesIn(operand, found);
	}
	return found;
}
function namesUsedBy({ condition, response }) {
	return [...namesIn(response, namesIn(condition))];
}
function namesOf(statements) {
	const found = new Set();
	for (const { condition, response } of statements) namesIn(response, namesIn(condition, found));
	return [...found].sort((a, b) => a.index - b.index);
}
function isExact$1(statement) {
	return !namesUsedBy(statement).some(isInferred);
}
function subjectsOf$1(response) {
	if (response.kind === "compare") return response.left.terms.map(({ of }) => of);
	if (response.kind === "not") return subjectsOf$1(response.operand);
	return "operands" in response ? response.operands.flatMap(subjectsOf$1) : [...namesIn(response)];
}
function evaluate(expression, valueOf) {
	switch (expression.kind) {
		case "constant": return expression.value;
		case "flag": return valueOf(expression.of) === 1;
		case "variant": return valueOf(expression.of) === expression.variant;
		case "compare": return compares(expression, valueOf);
		case "not": return !evaluate(expression.operand, valueOf);
		case "and": return expression.operands.every((operand) => evaluate(operand, valueOf));
		case "or": return expression.operands.some((operand) => evaluate(operand, valueOf));
	}
}
function holds({ condition, response }, valueOf) {
	return !evaluate(condition, valueOf) || evaluate(response, valueOf);
}
function compares(comparison, valueOf) {
	const { left, relation, right } = comparison;
	const rounded = (sum) => Math.round(total$1(sum, valueOf) / (sum.divisor ?? 1));
	return rounds(comparison) ? relates(rounded(left), relation, rounded(right)) : relates(total$1(left, valueOf) * (right.divisor ?? 1), relation, total$1(right, valueOf) * (left.divisor ?? 1));
}
function total$1({ terms, constant }, valueOf) {
	return terms.reduce((sum, { coefficient, of }) => sum + coefficient * valueOf(of), constant);
}
function relates(left, relation, right) {
	switch (relation) {
		case "=": return left === right;
		case "!=": return left !== right;
		case "<": return left < right;
		case "<=": return left <= right;
		case ">": return left > right;
		case ">=": return left >= right;
	}
}
function mapAtoms(expression, replace) {
	if (expression.kind === "constant") return expression;
	if (expression.kind === "not") return {
		kind: "not",
		operand: mapAtoms(expression.operand, replace)
	};
	if (!("operands" in expression)) return replace(expression);
	return {
		kind: expression.kind,
		operands: expression.operands.map((operand) => mapAtoms(operand, replace))
	};
}
function withNames(expression, rename) {
	const inSum = (sum) => ({
		...sum,
		terms: sum.terms.map((term) => ({
			...term,
			of: rename(term.of)
		}))
	});
	const finer = (of) => stepsPerStep(scaleOf(of), scaleOf(rename(of)));
	return mapAtoms(expression, (atom) => {
		if (atom.kind !== "compare") return {
			...atom,
			of: rename(atom.of)
		};
		const isAlike = [...namesIn(atom)].every((of) => finer(of) === 1);
		const whole = isAlike ? atom : inWholeNumbers(atom);
		if (whole.kind !== "compare") return withNames(whole, rename);
		const { left, right } = isAlike ? whole : inFinerSteps(whole, finer);
		return {
			...whole,
			left: inSum(left),
			right: inSum(right)
		};
	});
}
function mapSides(statement, change) {
	return {
		...statement,
		condition: change(statement.condition),
		response: change(statement.response)
	};
}
function needsNoRule(output) {
	return output.default !== void 0 || output.partOf !== void 0;
}
function isInferred({ inferredFrom }) {
	return inferredFrom !== void 0;
}
const EXPRESSIONS = {
	not: negate,
	and: allOf,
	or: anyOf
};
function variantsOf({ type }) {
	return type.kind === "enum" ? type.enumeration.variants : [];
}
function statementsIn(spec) {
	return [
		...spec.assumptions,
		...spec.requirements,
		...spec.guarantees
	];
}
// src/model/logic.ts
function joined(kind, operands) {
	return operands.length === 1 && operands[0] ? operands[0] : {
		kind,
		operands
	};
}
function denied(operand, isDenied = true) {
	return isDenied ? {
		kind: "not",
		operand
	} : operand;
}
function foldLogic(logic, algebra, ofLeaf, holds = true) {
	switch (logic.kind) {
		case "not": return algebra.not(foldLogic(logic.operand, algebra, ofLeaf, !holds));
		case "and":
		case "or": return algebra[logic.kind](logic.operands.map((operand) => foldLogic(operand, algebra, ofLeaf, holds)));
		default: return ofLeaf(logic, holds);
	}
}
function mapLogic(logic, ofLeaf) {
	return foldLogic(logic, {
		not: denied,
		and: (all) => joined("and", all),
		or: (any) => joined("or", any)
	}, ofLeaf);
}
const NO_RESULT = {
	not: () => 0,
	and: () => 0,
	or: () => 0
};
function leavesOf(logic) {
	const found = [];
	foldLogic(logic, NO_RESULT, (leaf, holds) => found.push({
		leaf,
		holds
	}));
	return found;
}
// src/syntax/tokens.ts
const UNSPACED = "[\\u3040-\\u9FFF]";
const TOKEN = new RegExp([
	/\d+(?:[.,'’]\d+)+(?:[kKM](?![\p{L}\p{N}]))?/u.source,
	`(?:SHALL|MUST|NOT)(?=${UNSPACED})`,
	`(?:(?!(?<=${UNSPACED})(?:SHALL|MUST))[\\p{L}\\p{N}\\p{M}_])+|SHALL|MUST`,
	/[<>!=]=|<>|\S/u.source
].join("|"), "uy");
const GROUPED = /^\d{1,3}(?:[,'’]\d{2,3}){0,9}[,'’]\d{3}(?![\d,'’])/;
const SAME_AS$1 = new Map(Object.entries({
	"≤": "<=",
	"≥": ">=",
	"≠": "!=",
	"<>": "!=",
	"==": "=",
	"−": "-",
	"–": "-",
	"‑": "-"
}).concat(Object.entries({
	"‘": "'",
	"’": "'",
	"“": "\"",
	"”": "\""
})));
const WORDS_PER_CHECKPOINT = 65536;
function tokenize(text, { start, end } = {
	start: 0,
	end: text.length
}, checkpoint) {
	const words = [];
	const starts = [];
	const ends = [];
	for (let at = start; at < end;) {
		if (text.charCodeAt(at) === 32) {
			at++;
			continue;
		}
		let next = at;
		while (next < end && isAsciiLetter(text.charCodeAt(next))) next++;
		const isWord = next > at;
		if (!isWord) while (next < end && isDigit(text.charCodeAt(next))) next++;
		let word;
		if (isWord && (next === end || endsWord(text.charCodeAt(next)))) word = isDigit(words.at(-1)?.charCodeAt(0) ?? 0) ? foldedUnit(text.slice(at, next)) : text.slice(at, next).toLowerCase();
		else if (!isWord && text.charCodeAt(next) === 32) word = text.slice(at, next);
		else if (next === at && isPlainMark(text.charCodeAt(at))) word = text.charAt(next++);
		else {
			TOKEN.lastIndex = at;
			if (!TOKEN.test(text)) {
				at++;
				continue;
			}
			next = Math.min(TOKEN.lastIndex, end);
			word = folded$1(text.slice(at, next), words.at(-1));
		}
		if (words.push(word) % WORDS_PER_CHECKPOINT === 0) checkpoint?.();
		starts.push(at);
		ends.push(next);
		at = next;
	}
	return {
		text,
		words,
		starts,
		ends
	};
}
function isAsciiLetter(code) {
	return code >= 97 && code <= 122 || code >= 65 && code <= 90 || code === 95;
}
function isDigit(code) {
	return code >= 48 && code <= 57;
}
function isPlainMark(code) {
	return code > 33 && code < 48;
}
function endsWord(code) {
	return code < 48;
}
function folded$1(token, previous = "") {
	if (!isDigit(token.charCodeAt(0))) return SAME_AS$1.get(token) ?? (isDigit(previous.charCodeAt(0)) ? foldedUnit(token) : token.toLowerCase()).normalize();
	const [, digits = "", suffix = ""] = /^([\d.,'’]+)(.*)/.exec(token) ?? [];
	const ending = suffix === "M" ? suffix : foldedUnit(suffix).normalize();
	return (GROUPED.test(digits) ? digits.replace(/[,'’]/g, "") : digits) + ending;
}
function unitWordsOf(label) {
	return tokenize(`1 ${label}`).words.slice(1);
}
// src/syntax/bare-words.ts
const OPAQUE = "_";
const ALPHANUMERIC = /^[\p{L}\p{N}_]/u;
const AROUND_A_VERB = new RegExp(`${UNSPACED} (?:shall|must)$|^(?:shall|must|not) ${UNSPACED}`);
const ENDS_WORD = /^[,;:.!?…。，、—()"[\]]$/;
function endOfLiteral({ text, unquoted = text, starts, ends }, at) {
	let stop = starts[at] ?? 0;
	if (unquoted[stop] !== "_") return at;
	while (unquoted[stop] === "_") stop++;
	if (text.startsWith(unquoted.slice(starts[at], stop), starts[at])) return at;
	let end = at + 1;
	while ((ends[end] ?? 1e400) <= stop) end++;
	return end;
}
function endOfWord({ words, starts, ends }, at) {
	const touches = (index) => starts[index] === ends[index - 1];
	let end = at + 1;
	if (!touches(end)) return end;
	if (ENDS_WORD.test(words[at] ?? "") && !(words[at] === "." && touches(end))) return end;
	for (; end < words.length && touches(end); end++) {
		const word = words[end] ?? "";
		const goesOn = /^[.:]$/.test(word) && touches(end + 1) && (ALPHANUMERIC.test(words[end + 1] ?? "") || words[end + 1] === "/");
		if (AROUND_A_VERB.test(`${words[end - 1] ?? ""} ${word}`)) break;
		if (word === "(" && words[end + 1] === ")") end++;
		else if (ENDS_WORD.test(word) && !goesOn) break;
	}
	return end;
}
function bareWordsOf(tokens) {
	const { words } = tokens;
	const bare = words.map(() => "");
	const openers = [];
	for (let at = 0, end; at < words.length; at = end) {
		end = endOfLiteral(tokens, at);
		if (end > at) {
			bare[at] = OPAQUE;
			continue;
		}
		end = endOfWord(tokens, at);
		const word = end === at + 1 ? words[at] ?? "" : words.slice(at, end).join("");
		bare[at] = /^[，、]$/.test(word) ? "," : word;
		if (word === "(") openers.push(at);
		const opener = word === ")" ? openers.pop() : void 0;
		if (opener !== void 0) bare.fill("", opener, end)[opener] = OPAQUE;
	}
	return bare;
}
// src/common/text.ts
function oneLine(text) {
	return (/[^\S ]| {2}/.test(text) ? text.replace(/\s+/g, " ") : text).trim();
}
const LONGEST_QUOTATION = 120;
function quoted(text) {
	return `"${oneLine(text.slice(0, LONGEST_QUOTATION))}${text.length > LONGEST_QUOTATION ? "…" : ""}"`;
}
const LONGEST_LIST = 12;
function listText(items, joiner) {
	const shown = items.length > LONGEST_LIST ? items.slice(0, 10) : items;
	const all = shown === items ? items : [...shown, `${items.length - shown.length} more`];
	return all.length > 1 ? `${all.slice(0, -1).join(", ")} ${joiner} ${all.at(-1) ?? ""}` : all.join("");
}
function counted(count, noun) {
	return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function capitalised(text) {
	return text.charAt(0).toUpperCase() + text.slice(1);
}
function fold(sentence) {
	return sentence.toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "").trim();
}
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
// src/syntax/keywords.ts
const CLAUSE_KEYWORDS = [
	"while",
	"when",
	"if",
	"where"
];
const STRONG_VERBS = ["shall", "must"];
const WEAK_VERBS = [
	"should",
	"may",
	"might",
	"could",
	"can"
];
const ENDS_WORDING = new Set([...[
	"",
	".",
	",",
	";",
	")",
	"and",
	"or",
	"nor",
	"then",
	"unless",
	"only"
], ...CLAUSE_KEYWORDS]);
const ESCAPES = [
	"if",
	"where",
	"when",
	"whenever",
	"wherever"
].flatMap((keyword) => [
	"possible",
	"practical",
	"practicable",
	"feasible",
	"necessary",
	"applicable"
].map((word) => `${keyword} ${word}`)).concat("as far as possible", "to the extent possible", "if needed", "if appropriate", "where appropriate");
const HEDGES = [
	...[
		"timely",
		"reasonable",
		"prompt"
	].flatMap((word) => [
		"manner",
		"way",
		"fashion"
	].map((noun) => `in a ${word} ${noun}`)),
	...[
		"in a reasonable time",
		"within a reasonable time",
		"in reasonable time",
		"within reasonable time"
	],
	...[
		"as soon as possible",
		"in most cases",
		"in general",
		"and so on",
		"and so forth",
		"and/or similar",
		"etc"
	],
	...[
		"timely",
		"normally",
		"usually",
		"typically",
		"generally",
		"ideally",
		"preferably",
		"mostly",
		"often"
	],
	...[
		"reasonable",
		"reasonably",
		"adequate",
		"adequately",
		"sufficient",
		"sufficiently",
		"promptly",
		"properly"
	],
	...[
		"approximately",
		"roughly",
		"eventually",
		"soon",
		"probably",
		"possibly",
		"sometimes"
	]
];
const LETTERS = "A-Za-z\\u00AA-\\u1FFF\\u2C00-\\uFFEF";
const WEAK_MODAL = /\b(?:should|may|might|could|can|cannot)\b/i;
const QUOTATION = /"[^"\n]{0,400}"|“[^“”]{0,400}”|‘[^‘’]{0,400}’(?!\w)|(?<![\w'])'[^'\n]{0,400}'(?!\w)/g;
function withoutQuotations(text) {
	return text.replace(QUOTATION, (quotation) => "_".repeat(quotation.length));
}
const escapeAt = finderOf([["escape", ESCAPES]]);
const hedgeAt = finderOf([["hedge", HEDGES.map((hedge) => hedge.replace("/", " / "))]]);
const STRENGTHS$1 = new Map([
	...[
		"shall",
		"must",
		"shan't",
		"shalln't",
		"mustn't"
	].map((verb) => [verb, "must"]),
	["should", "should"],
	["shouldn't", "should"],
	["may", "may"]
]);
function strengthOf(word) {
	return STRENGTHS$1.get(word);
}
const PLAIN_KEYWORDS = [
	["while", [
		"while",
		"given",
		"given that",
		"as long as"
	]],
	["when", [
		"when",
		"whenever",
		"once",
		"as soon as",
		"each time",
		"every time"
	]],
	["if", [
		"if",
		"in case",
		"in case of",
		"in the event that",
		"provided that"
	]],
	["where", ["where"]]
];
const PREPOSITIONS$1 = [["while", [
	"during",
	"in",
	"for"
]], ["when", [
	"after",
	"before",
	"upon",
	"on",
	"at",
	"with",
	"without",
	"until",
	"within",
	"under"
]]];
const OPENS_CONDITION = new RegExp(`^(?:${[...PLAIN_KEYWORDS, ...PREPOSITIONS$1].flatMap(([, words]) => words).join("|").replaceAll(" ", "\\s+")})\\b(?!-)`, "i");
const STRONG_VERB = /(?<![\w-])(?:shall|must|(?:sha|shall|must)n['’]t)(?![\w-])/i;
const WEAK_VERB = /(?<![\w-])(?:should|shouldn['’]t|SHOULD|Should|may|MAY)(?![\w-])/;
const BAN = /\b(?:cannot|can['’]t|won['’]t|will\s+(?:not|never))\s|(?:^|[,:]\s+|\d\s+)(?:never|do\s+not|don['’]t)\s/i;
const banAt = finderOf([["modal", [
	"cannot",
	"can ' t",
	"won ' t",
	"will not",
	"will never"
]], ["order", [
	"never",
	"do not",
	"don ' t"
]]]);
// src/syntax/cursor.ts
const STEPS_PER_CHECKPOINT$1 = 256;
var Cursor = class {
	at = 0;
	end;
	lost = false;
	subject;
	faults = [];
	slips = [];
	language;
	text;
	words;
	tokens;
	infers;
	bare;
	#start;
	#steps = 0;
	constructor(language, tokens, start = 0) {
		this.language = language;
		this.tokens = tokens;
		this.text = tokens.text;
		this.words = tokens.words;
		this.end = tokens.words.length;
		this.infers = tokens.unquoted !== void 0;
		this.bare = this.infers ? withWordingsMarked(bareWordsOf(tokens), tokens.words, language.vocabulary) : tokens.words;
		this.#start = start;
	}
	within(end, work) {
		const outer = this.end;
		this.end = end;
		const result = work();
		this.end = outer;
		return result;
	}
	stretch(from, to = this.at) {
		return {
			tokens: this.tokens,
			from,
			to
		};
	}
	bareText(from, to) {
		return this.bare.slice(from, to).filter(Boolean).join(" ");
	}
	step() {
		if (++this.#steps % STEPS_PER_CHECKPOINT$1 === 0) this.language.checkpoint();
	}
	peek(ahead = 0) {
		return this.at + ahead < this.end ? this.bare[this.at + ahead] ?? "" : "";
	}
	take(word) {
		if (this.peek() !== word) return false;
		this.at++;
		return true;
	}
	rangeOf(from, to = from + 1) {
		const { starts, ends } = this.tokens;
		const start = starts[from] ?? ends.at(-1) ?? this.#start;
		return {
			start,
			end: Math.max(start, ends[to - 1] ?? start)
		};
	}
	typed(from, to = from + 1) {
		const { start, end } = this.rangeOf(from, to);
		return oneLine(this.text.slice(start, end));
	}
	startsLine(index) {
		const { starts, ends } = this.tokens;
		return index > 0 && index < starts.length && this.text.slice(ends[index - 1], starts[index]).includes("\n");
	}
	report(index, message, fix) {
		if (!this.lost) this.faults.push({
			offset: this.rangeOf(index).start,
			message,
			fix
		});
	}
	reportMisfit({ at, message }) {
		if (!this.lost) this.faults.push({
			offset: this.rangeOf(at).start,
			message,
			isTolerable: true
		});
	}
	giveUp(index, message, fix) {
		this.report(index, message, fix);
		this.lost = true;
	}
	slip(kind, from, to = this.at) {
		this.slips.push({
			kind,
			words: this.typed(from, to)
		});
	}
	skipAsides() {
		while (!this.infers) {
			this.step();
			const opener = this.peek();
			const from = opener === "," || opener === "(" ? this.at + 1 : this.at;
			const escape = escapeAt(this.words, from);
			const to = (escape ?? hedgeAt(this.words, from))?.end ?? from;
			if (to === from || opener === "(" && this.words[to] !== ")") return;
			const { vocabulary } = this.language;
			if ((vocabulary.match(this.words, escape ? from + 1 : from)?.end ?? 0) >= to) return;
			this.slip(escape ? "escape" : "hedge", from, to);
			this.at = opener === "(" ? to + 1 : to;
			if (this.words[to - 1] === "etc" && this.peek() === "." && [",", "."].includes(this.peek(1))) this.at++;
		}
	}
};
const BEFORE_A_PART = /^(?:,|and|but|or|not|never|while|when|if|where|unless|shall|must|should|may)$/;
const AFTER_A_PART = /^(?:|[,;.]|and|but|or|then|the|while|when|if|where)$/;
function withWordingsMarked(bare, words, vocabulary) {
	if (vocabulary.declarations.length === 0) return bare;
	for (let at = 0; at < words.length; at++) {
		const match = at === 0 || BEFORE_A_PART.test(bare[at - 1] ?? "") ? vocabulary.match(words, at) : void 0;
		if (match && AFTER_A_PART.test(words[match.end] ?? "")) bare.fill("", at, match.end)[at] = "§";
	}
	return bare;
}
// src/syntax/free-words.ts
const DETERMINER$1 = /^(?:the|an?|no|it|they|there|this|that|its|their|all|any|each|every)(?: |$)/;
const FINITE_VERB$1 = /\b(?:(?:is|are|was|were|has|have|does|do)(?:n't)?|can|cannot|exists?|fails|exceeds|contains)\b|^§/;
const OPENS_INNER_CLAUSE = /\b(?:that|which|who|whether|if|when|while|until|after|before|so|let|able)\b/;
const ASKS_WHETHER = /^(?:only|even|and|or|but|as|of|than|check|determine|verify|ask|detect|indicate)$/;
const BEFORE_A_VERB = /^(?:(?:not|never|no longer|neither|also|always|then|instead|ever|either|both) )+/;
const COMPOUND_NOUN = /^(?:(?:start|end|finish|upload|download|update) (?:time|date|timestamp|point)|(?:display|log|sort|exit|retry) (?:name|level|order|code|count)|email address)s?$/;
const LOOKAHEAD$1 = 40;
const keywordAt = finderOf(PLAIN_KEYWORDS);
const prepositionAt = finderOf(PREPOSITIONS$1);
function clauseOpenerAt(cursor, at) {
	const { bare, infers, language } = cursor;
	const keyword = keywordAt(bare, at);
	if (keyword && (infers || keyword.value === bare[at])) return keyword;
	const preposition = prepositionAt(bare, at);
	if (preposition && (infers || language.endOfFact(cursor, at) > 0)) return {
		value: preposition.value,
		end: at
	};
	const opener = keyword ?? (/^(?:during|upon)$/.test(bare[at] ?? "") ? preposition : void 0);
	if (!opener) return void 0;
	return bare[opener.end] !== "-" && bare.slice(opener.end, at + LOOKAHEAD$1).find((word) => word === "," || strengthOf(word)) === "," || language.endOfFact(cursor, opener.end) > 0 ? opener : void 0;
}
function endOfConditions(cursor, verb) {
	const { at: start } = cursor;
	const last = (test) => cursor.bare.findLastIndex((word, at) => at > start && at < verb && test(word, at));
	const opening = clauseOpenerAt(cursor, start);
	const comma = last((word) => word === ",");
	const then = last((word, at) => word === "then" && (cursor.typed(at) === "THEN" || cursor.bare[at - 1] === "," || opening !== void 0 && at > comma));
	if (then > 0) return then;
	if (!opening) return start;
	const shouted = /[a-z]/.test(cursor.typed(start, verb)) ? last((word, at) => word === "the" && cursor.typed(at) === "THE") : -1;
	if (shouted > Math.max(comma, opening.end)) return shouted;
	if (comma > 0 && !/^(?:and|or)$/.test(cursor.bare[comma + 1] ?? "")) return comma + 1;
	if (opening.end === start && !/ (?:the \S+|it)$/.test(cursor.bareText(start, verb))) return start;
	return [
		last((word, at) => word === "it" && at === verb - 1),
		last((word) => word === "the"),
		last((word) => /^(?:an?|each|every|all|no)$/.test(word)),
		last((word) => word !== "")
	].find((at) => at > Math.max(opening.end, start + 1)) ?? start;
}
function firstVerbOf({ bare, words, at: start }) {
	const strong = bare.findIndex((word, at) => at >= start && strengthOf(word) === "must");
	const first = bare.findIndex((word, at) => at >= start && strengthOf(word) !== void 0);
	if (first < 0) return banIn(words, start, (at) => bare[at]?.startsWith(words[at] ?? "") === true);
	return strong < 0 || /^(?:and|but)$/.test(bare[strong - 1] ?? "") ? first : strong;
}
function banIn(words, start, isBare = () => true) {
	const bans = words.flatMap((_, at) => {
		const kind = at >= start && isBare(at) ? banAt(words, at)?.value : void 0;
		return kind === "modal" || kind === "order" && (at === start || /^(?:,|then)$/.test(words[at - 1] ?? "")) ? at : [];
	});
	return (OPENS_CONDITION.test(words.slice(start, start + 3).join(" ")) ? bans.at(-1) : bans[0]) ?? -1;
}
function nextDemandOf(cursor) {
	const { bare, at: start, end } = cursor;
	let [pause, joiner] = [-1, -1];
	for (let at = start + 1; at < end; at++) {
		const word = bare[at] ?? "";
		if (/^[;:—-]$/.test(word)) pause = at;
		else if (/^(?:and|but)$/.test(word)) joiner = at;
		else if (word === "," && strengthOf(bare[at + (bare[at + 1] === "it" ? 2 : 1)] ?? "")) joiner = at;
		const link = pause >= 0 ? pause : joiner;
		if (link < 0 || !strengthOf(word) || /^(?:that|which|who|or)$/.test(bare[at - 1] ?? "")) continue;
		let subject = link + 1;
		while (/^(?:and|but|then)$/.test(bare[subject] ?? "")) subject++;
		return {
			link: bare[link - 1] === "," ? link - 1 : link,
			subject,
			verb: at
		};
	}
}
function trailingConditionOf(cursor) {
	const { bare, at: start, end } = cursor;
	const first = /^(?:not|never)$/.test(bare[start] ?? "") ? start + 1 : start;
	const opensCondition = (word, at) => /^(?:when|whenever|while|if)$/.test(word) && !ASKS_WHETHER.test(bare[at - 1] ?? "") && !bare[at + 1]?.endsWith("ing");
	const at = bare.findIndex((word, index) => index > first && index < end - 1 && opensCondition(word, index));
	if (at < 0) return void 0;
	const link = bare[at - 1] === "," ? at - 1 : at;
	return !/\bonly\b|(?:^| )[,;:—]/.test(cursor.bareText(start, link)) && !/(?:^| )[,;:—]|(?<!\band) (?:when|if) /.test(cursor.bareText(at, end)) ? link : void 0;
}
function endOfFreeWords(cursor, position) {
	const { bare, at: from, end } = cursor;
	for (let at = from + 1; at < end; at++) {
		const joiner = bare[at] === "," ? at + 1 : at;
		const isJoiner = /^(?:and|but|n?or)$/.test(bare[joiner] ?? "");
		const next = isJoiner ? joiner + 1 : joiner;
		if (next >= end) break;
		if (position === "condition" && startsClause(cursor, at, next)) return at;
		if (next === at || isInsideComparison(cursor, joiner) || position === "condition" && !isJoiner) continue;
		const [before, after] = [cursor.bareText(from, at), cursor.bareText(next, Math.min(end, next + LOOKAHEAD$1))];
		const isShouted = isJoiner && /^[A-Z]+$/.test(cursor.typed(joiner)) && /[a-z]/.test(cursor.typed(from, end));
		if (position === "condition" && (isShouted || joinsStatements$1(before, after, bare[joiner] ?? ""))) return at;
		if (position !== "condition" && startsAction$1(cursor, before, after, isShouted)) return at;
		at = next - 1;
	}
	return end;
}
function startsClause(cursor, link, at) {
	const opener = clauseOpenerAt(cursor, at);
	if (!opener || opener.end === at || opener.end >= cursor.end || /^(?:or|only|even)$/.test(cursor.bare[at - 1] ?? "")) return false;
	return at > link || /^(?:[A-Z]{2}|while$|when$)/.test(cursor.typed(at));
}
function isInsideComparison(cursor, joiner) {
	const before = cursor.bareText(Math.max(cursor.at, joiner - 8), joiner);
	if (/\b(?:between \S+(?: \S+)?|than|at|both|either|whether)$/.test(before)) return true;
	return openEndAt(cursor.words, joiner) !== void 0 && cursor.words[joiner + 2] !== "than";
}
function joinsStatements$1(before, after, joiner) {
	const [next = ""] = after.split(/ (?:and|or) /, 1);
	const isStatement = (text) => FINITE_VERB$1.test(text) || (DETERMINER$1.test(text) ? /^\S+ \S.* \w+(?:s|ed)\b|^\S+ \S+s / : / \w+s\b/).test(text);
	if (joiner === "or") return isStatement(next) && (isStatement(before) || /^(?!the |an? )\S+ \S+$/.test(before)) && !/\bto \w+$/.test(before);
	const length = before.split(" ").length;
	return isStatement(next) && (isStatement(before) || length > 2 || length === 2 !== DETERMINER$1.test(before));
}
function startsAction$1({ language: { isVerb } }, before, after, isShouted) {
	const [first = "", second = "", third = ""] = after.replace(BEFORE_A_VERB, "").split(" ", 3);
	if (first === "§") return true;
	const own = before.replace(BEFORE_A_VERB, "");
	const hasVerb = isVerb(first, second) || first.endsWith("ly") && isVerb(second, third);
	const hasObject = own === "§" || /(?:^|, )[^\s,]+ (?!, |and |or )|^\S+ (?!, )/.test(own);
	if (own.includes(":") || !hasVerb || second === "" || !hasObject) return false;
	if (isShouted) return true;
	if (/[^s]s$/.test(first) ? !/^\S+[^s]s /.test(own) : COMPOUND_NOUN.test(`${first} ${second}`)) return false;
	return ![...own.matchAll(/\bto (\w+) ?(\S*)/g)].some(([, word = "", next = ""]) => isVerb(word, next) || /\b(?:allow|enable|permit)\b/.test(own)) && !OPENS_INNER_CLAUSE.test(own) && !/^(?:and|or|,)$/.test(second);
}
// src/model/negation.ts
const setOf = (words) => new Set(words.split(/\s+/));
const AUXILIARIES = setOf("is are was were has have had can could will would may must should does do did");
const SINGULAR_DETERMINERS = setOf("a an each every one this another");
const DETERMINERS = new Set([...SINGULAR_DETERMINERS, ...setOf("the its their his her our your these those both")]);
const PREPOSITIONS = setOf("of in on at to for from with without by into over under after before during");
const SUBORDINATORS = setOf("that which who whose whether because so if when where and or but");
const QUANTIFIERS = setOf("no nobody nothing none neither all any some every each both only at");
const OPENS_A_NOUN = setOf("for in on with without during");
const PLURALS = setOf("they we you people children");
const PLURAL_NOUN = /(?:tion|sion|ment|ing|ial|ity|itie|detail|item|field|user|goods|setting|value|point|fund|term|key|row|sale|door)s$/;
const PARTICIPLE = /(?:ed|en|paid|sent|made|left|run|set|lost|built|done|gone|begun|met|held|found|shown|read)$/;
function negatedPhrase(phrase) {
	const typed = phrase.split(" ");
	const words = typed.map((word) => word.toLowerCase());
	const at = QUANTIFIERS.has(words[0] ?? "") || OPENS_A_NOUN.has(words[0] ?? "") ? void 0 : verbIn(words);
	if (at === void 0) return void 0;
	const [verb = "", next = ""] = words.slice(at);
	const replaced = (count, ...others) => typed.toSpliced(at, count, ...others).join(" ");
	if (verb === "cannot") return replaced(1, "can");
	if (/^(?:never|no)$/.test(next) || words[at - 1] === "never" || /n['’]t$/.test(verb)) return void 0;
	if (next === "not") return AUXILIARIES.has(verb) ? replaced(2, typed[at] ?? "") : void 0;
	if (verb === "can") return replaced(1, "cannot");
	const isMainVerb = /^(?:has|have|does|do)$/.test(verb) && !PARTICIPLE.test(next);
	if (AUXILIARIES.has(verb) && !isMainVerb) return replaced(1, typed[at] ?? "", "not");
	return endsInS(verb) ? replaced(1, "does not", plainFormOf(verb)) : replaced(1, "do not", verb);
}
function singularsOf(verb) {
	return verb === "have" ? ["has"] : [
		`${verb}s`,
		`${verb}es`,
		verb.replace(/y$/, "ies")
	];
}
function plainFormOf(verb) {
	if (verb === "has") return "have";
	if (/^(?:cache|ache)s$/.test(verb)) return verb.slice(0, -1);
	return verb.replace(/(?<=ss|sh|ch|x|zz|o|focus)es$|s$/, "").replace(/(?<=..)ie$/, "y");
}
function endsInS(word) {
	return /^[a-z-]+[^\Wsiu]s$/.test(word);
}
function verbIn(words) {
	const stop = words.findIndex((word, at) => at > 0 && SUBORDINATORS.has(word) || /[,;:("“]/.test(word));
	const clause = stop < 0 ? words : words.slice(0, stop);
	const auxiliary = clause.findIndex((word, at) => at > 0 && (AUXILIARIES.has(word) || /^cannot$|n['’]t$/.test(word)));
	const object = clause.findIndex((word, at) => at > 1 && DETERMINERS.has(word) && !PREPOSITIONS.has(clause[at - 1] ?? ""));
	if (auxiliary > 0 && (object < 0 || auxiliary < object)) return auxiliary;
	const mayBeVerb = (at) => {
		const [before = "", word = ""] = [clause[at - 1], clause[at]];
		const isGrammar = (it) => DETERMINERS.has(it) || PREPOSITIONS.has(it);
		return at > 0 && (object < 0 || at < object) && !isGrammar(before) && !isGrammar(word) && !/['’]s?$/.test(before);
	};
	const isSingular = SINGULAR_DETERMINERS.has(clause[0] ?? "");
	const singular = clause.findIndex((word, at) => mayBeVerb(at) && endsInS(word) && !PLURAL_NOUN.test(word));
	const plural = clause.findIndex((word, at) => {
		const before = clause[at - 1] ?? "";
		const isBare = /^[a-z]+$/.test(word) && !endsInS(word) && !/(?:[^e]ed|ing|ly)$/.test(word);
		return !isSingular && mayBeVerb(at) && isBare && (endsInS(before) || PLURALS.has(before));
	});
	return plural >= 0 && (singular < 0 || plural < singular && !/^(?:sales|news)$/.test(clause[plural - 1] ?? "")) ? plural : singular >= 0 ? singular : void 0;
}
function inThirdPerson(action) {
	const [, verb = "", rest = ""] = /^([a-z]+)((?: .*)?)$/.exec(action) ?? [];
	if (/^(?:|be|have|also|always|never|not)$|[^p]ly$/.test(verb) || /,| (?:and|or) /.test(rest)) return void 0;
	return verb.replace(/(?<=[^aeou])y$/, "ie").replace(/(?<=[sxzo]|[cs]h)$/, "e") + "s" + rest;
}
// src/common/paths.ts
function normalPath(path) {
	const isAbsolute = path.startsWith("/");
	const steps = [];
	for (const step of path.split("/")) {
		if (step === "" || step === ".") continue;
		if (step === ".." && (steps.length > 0 ? steps.at(-1) !== ".." : isAbsolute)) steps.pop();
		else steps.push(step);
	}
	return isAbsolute ? `/${steps.join("/")}` : steps.join("/") || ".";
}
function pathBeside(file, relative) {
	return normalPath(file.slice(0, file.lastIndexOf("/") + 1) + relative);
}
function fileName(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}
const SETTINGS_PATH = ".github/ears-review.yml";
const SETTINGS_NAMES = [SETTINGS_PATH, ".github/ears-review.yaml"];
function pathFrom(file, target) {
	const [from, to] = [normalPath(file).split("/").slice(0, -1), normalPath(target).split("/")];
	let shared = 0;
	while (shared < from.length && from[shared] === to[shared]) shared++;
	return [...from.slice(shared).map(() => ".."), ...to.slice(shared)].join("/");
}
// src/model/times.ts
function isClock({ partOf }) {
	return partOf !== void 0 && partOf.aspect !== "next";
}
function declaredNameOf({ name, partOf }) {
	return partOf?.name ?? name;
}
function clockNameOf(owner, timing) {
	return `${declaredNameOf(owner)}.${timing}`;
}
function draftClock(owner, timing, written) {
	const fact = owner.action ?? owner.phrase ?? owner.name;
	return {
		index: -1,
		name: clockNameOf(owner, timing),
		role: timing === "held" ? "input" : "output",
		unwanted: false,
		type: denseType(written),
		description: "",
		phrase: timing === "held" ? `the time since “${fact}” last changed` : `the ${timing} of “${fact}”`,
		partOf: {
			name: declaredNameOf(owner),
			aspect: timing,
			fact
		},
		place: owner.place,
		notes: []
	};
}
function clockKeyOf({ name, role, place }) {
	return role === "output" ? `${name} ${normalPath(place.path)}` : name;
}
var Clocks = class {
	#byKey = new Map();
	constructor(clocks) {
		for (const clock of clocks) this.add(clock);
	}
	get all() {
		return [...this.#byKey.values()];
	}
	get isEmpty() {
		return this.#byKey.size === 0;
	}
	add(clock) {
		return remembered(this.#byKey, clockKeyOf(clock), () => clock);
	}
	find(owner, timing) {
		return this.#byKey.get(clockKeyOf({
			name: clockNameOf(owner, timing),
			role: owner.role,
			place: owner.place
		}));
	}
};
function clockIn(expression) {
	const of = expression.kind === "compare" ? expression.left.terms[0]?.of : void 0;
	return of && isClock(of) ? of : void 0;
}
function denseBound(relation, steps) {
	if (relation === ">=" && steps % 10 === 1) return [">", steps - 1];
	return relation === "<=" && steps % 10 === 9 ? ["<", steps + 1] : [relation, steps];
}
function justOverText(clock, steps) {
	const scale = scaleOf(clock);
	if (!scale.dense?.written.some((amount) => stepsOf(scale, amount) === steps - 1) || !/\.\d{3}/.test(quantityText(scale, steps))) return void 0;
	return `just over ${quantityText(scale, steps - 1)}`;
}
const BOUNDS = {
	"=": "exactly",
	"!=": "not",
	"<": "less than",
	"<=": "at most",
	">": "more than",
	">=": "at least"
};
function timingText(clock, comparison) {
	const [relation, steps] = denseBound(comparison.relation, comparison.right.constant);
	const time = quantityText(scaleOf(clock), steps);
	const justOver = relation === "=" ? justOverText(clock, steps) : void 0;
	const bound = justOver ?? `${BOUNDS[relation]} ${time}`;
	if (clock.partOf?.aspect === "reversal") return `the opposite after ${bound}`;
	if (clock.partOf?.aspect !== "delay") return `for ${relation === "=" ? justOver ?? time : bound}`;
	if (steps === 0 && (relation === "=" || relation === "<=")) return "immediately";
	if (steps === 0 && relation === ">=") return "eventually";
	return relation === "<=" ? `within ${time}` : `after ${bound}`;
}
function timedNameOf(fact) {
	if (fact.kind === "flag" || fact.kind === "variant") return fact.of;
	if (fact.kind === "not") return fact.operand.kind === "flag" ? fact.operand.of : void 0;
	const of = fact.kind === "compare" ? fact.left.terms[0]?.of : void 0;
	return of?.role === "output" && !isClock(of) ? of : void 0;
}
function timedFacts(operands) {
	const isTimes = (it) => it.kind === "and" && it.operands.every(clockIn);
	const flat = operands.flatMap((it) => it.kind === "and" && isTimes(it) ? it.operands : it);
	if (!flat.some(clockIn)) return operands.map((fact) => ({
		fact,
		times: ""
	}));
	const keyOf = (of) => of ? `${declaredNameOf(of)} ${of.role === "output"}` : "";
	const owners = new Map(flat.map((fact) => [keyOf(timedNameOf(fact)), fact]));
	const times = new Map();
	return flat.filter((fact) => {
		const clock = clockIn(fact);
		const owner = clock && owners.get(keyOf(clock));
		if (owner && fact.kind === "compare") append(times, owner, timingText(clock, fact));
		return !owner;
	}).map((fact) => ({
		fact,
		times: times.has(fact) ? ` ${times.get(fact)?.join(" and ") ?? ""}` : ""
	}));
}
function soleTimedFact(expression) {
	const [only, second] = expression.kind === "and" ? timedFacts(expression.operands) : [];
	return only?.times && !second ? only : void 0;
}
function conjunctsOf(whole) {
	return whole.kind === "and" && !soleTimedFact(whole) ? whole.operands.flatMap(conjunctsOf) : [whole];
}
// src/model/phrasing.ts
function nameText({ phrase, name }) {
	return phrase ?? name;
}
function conditionText(expression) {
	return textOf(expression, statedFact);
}
function responseText$1(expression) {
	return textOf(expression, demandedFact);
}
function isVerbPhrase({ role, phrase, action }) {
	if (role !== "output" || phrase === void 0 || action !== void 0 && action !== phrase) return false;
	return !/^(?:the|an?)\s|\s(?:is|are)\s/i.test(phrase);
}
function soleName(expression) {
	if (expression.kind !== "compare") return void 0;
	const { left, right } = expression;
	return right.terms.length === 0 ? nameIn$1(left) : void 0;
}
function nameIn$1({ terms, constant, divisor }) {
	const [term] = terms;
	return terms.length === 1 && term?.coefficient === 1 && constant === 0 && !divisor ? term.of : void 0;
}
function rangeIn(expression) {
	if (expression.kind !== "and" || expression.operands.length !== 2) return void 0;
	const [lower, upper] = expression.operands;
	if (lower?.kind !== "compare" || upper?.kind !== "compare") return void 0;
	const [of, min, max] = [
		soleName(lower),
		lower.right.constant,
		upper.right.constant
	];
	const isRange = lower.relation === ">=" && upper.relation === "<=" && min <= max;
	return of && !isInferred(of) && !isClock(of) && isRange && of === soleName(upper) ? {
		of,
		min,
		max
	} : void 0;
}
function textOf(expression, write) {
	switch (expression.kind) {
		case "constant": return String(expression.value);
		case "flag":
		case "variant":
		case "compare": return write(expression, true);
		case "not": {
			const { operand } = expression;
			if (operand.kind === "flag" || operand.kind === "variant") return write(operand, false);
			const timed = write === demandedFact ? soleTimedFact(operand) : void 0;
			if (timed && timed.fact.kind === "flag" && timed.fact.of.action !== void 0) return `not ${textOf(operand, write)}`;
			return "operands" in operand ? `not (${textOf(operand, write)})` : textOf(negate(operand), write);
		}
		case "and":
		case "or": {
			const range = write === statedFact ? rangeIn(expression) : void 0;
			if (range) return `${nameText(range.of)} is ${betweenText(range)}`;
			return timedOperandsOf(expression).map(({ fact, times }) => {
				const text = (times ? timedText(fact, write) : textOf(fact, write)) + times;
				return "operands" in fact && fact.kind !== expression.kind && !soleTimedFact(fact) ? `(${text})` : text;
			}).map((text, at, all) => {
				return text.startsWith("not ") && all[at + 1]?.startsWith("not ") === false && expression.kind === "or" && write === demandedFact ? `(${text})` : text;
			}).join(` ${expression.kind} `);
		}
	}
}
function timedOperandsOf({ kind, operands }) {
	return kind === "and" ? timedFacts(operands) : operands.map((fact) => ({
		fact,
		times: ""
	}));
}
function timedText(fact, write) {
	const text = textOf(fact, write);
	return fact.kind === "not" && text.startsWith("not ") ? `${textOf(fact.operand, statedFact)} is false` : text;
}
function statedFact(fact, holds) {
	switch (fact.kind) {
		case "flag": {
			const { role, outcome, inferredFrom } = fact.of;
			const isPlainStatement = inferredFrom && (role !== "output" || inferredFrom.subject === "");
			const phrase = nameText(fact.of);
			if (holds) return phrase;
			if (isPlainStatement && outcome?.whenFalse !== void 0) return outcome.whenFalse;
			if (isVerbPhrase(fact.of)) return `not ${phrase}`;
			const opposite = role === "output" && fact.of.action !== void 0 ? void 0 : fact.of.opposite;
			const isClause = /^(?:the|an?)\s|\sis\b/i.test(phrase);
			return opposite ?? negatedPhrase(phrase) ?? (isClause ? `not (${phrase})` : `not ${phrase}`);
		}
		case "variant": return `${nameText(fact.of)} is ${holds ? "" : "not "}${variantText(fact)}`;
		case "compare": {
			const { left, relation, right } = fact;
			const of = soleName(fact);
			if (!of) return `${sumText(left, fact)} is ${relationText(relation)}${sumText(right, fact)}`;
			if (of.partOf?.aspect === "held") return `${of.partOf.fact} ${timingText(of, fact)}`;
			const { subject = "", quantity } = of.inferredFrom ?? {};
			const amount = boundText(of, relation, right.constant, relationText);
			return quantity ? oneLine(`${subject && `${subject} would`} ${quantity.before} ${amount} ${quantity.after}`) : `${nameText(of)} is ${amount}`;
		}
	}
}
function demandedFact(fact, holds) {
	const not = holds ? "" : "not ";
	switch (fact.kind) {
		case "flag":
			if (!holds && fact.of.opposite !== void 0) return fact.of.opposite;
			return fact.of.action === void 0 ? statedFact(fact, holds) : not + fact.of.action;
		case "variant": return fact.of.as === void 0 ? statedFact(fact, holds) : not + filled(fact.of.as, "", variantText(fact));
		case "compare": {
			const { left, relation, right } = fact;
			const [term] = left.terms;
			const pattern = nameIn$1(left)?.as;
			const quantity = term?.of.inferredFrom?.quantity;
			if (term && quantity) return oneLine(`${quantity.before} ${boundText(term.of, relation, right.constant)} ${quantity.after}`);
			if (pattern === void 0) return statedFact(fact, holds);
			if (relation === "!=") return `not ${filled(pattern, "", sumText(right, fact))}`;
			if (relation !== "=" && !pattern.includes("{op}")) return statedFact(fact, holds);
			return filled(pattern, relationText(relation), sumText(right, fact));
		}
	}
}
function filled(pattern, op, value) {
	return (value === "1" ? pattern.replace(/(\{value\} \p{L}+[^\Wsiue])s\b/u, "$1") : pattern).replace(/\{op\} ?/, op).replace("{value}", () => value);
}
function variantText({ of, variant }) {
	return variantsOf(of)[variant] ?? String(variant);
}
function sumText(sum, comparison, nameOf = nameText) {
	const { terms, constant, divisor = 1 } = sum;
	const lead = scaleOf(leadOf$1(comparison));
	const parts = terms.map((term) => {
		const factor = numberOf(factorOf(term, sum, lead));
		return {
			isNegative: factor < 0,
			text: factorText(Math.abs(factor), scaleOf(term.of), lead) + nameOf(term.of)
		};
	});
	const number = {
		isNegative: constant < 0,
		text: quantityText(lead, Math.abs(constant) / divisor)
	};
	if (parts[0]?.isNegative && constant >= 0) parts.unshift(number);
	else if (constant !== 0 || parts.length === 0) parts.push(number);
	return parts.map(({ isNegative, text }, index) => (index === 0 ? isNegative ? "-" : "" : isNegative ? " - " : " + ") + text).join("");
}
function factorText(factor, scale, lead) {
	if (lead.unit !== void 0 && !isConvertible(scale, lead) && (scale.unit !== void 0 || factor !== 1)) return `${withUnit(String(factor), lead.unit)} times `;
	if (factor === 1) return "";
	return factor < 1 ? `${tidy(factor * 100)}% of ` : factor === 2 ? "twice " : `${factor} times `;
}
function relationText(relation) {
	return relation === ">" ? "greater than " : RELATION_WORDS[relation];
}
function amountText({ type }, steps) {
	return type.kind === "int" ? quantityText(type, steps) : String(steps);
}
function betweenText({ of, min, max }) {
	return `between ${amountText(of, min)} and ${amountText(of, max)}`;
}
function boundText(of, relation, steps, wordsFor = (it) => RELATION_WORDS[it]) {
	if (isClock(of)) {
		const [dense, limit] = denseBound(relation, steps);
		return RELATION_WORDS[dense] + ((dense === "=" ? justOverText(of, limit) : void 0) ?? amountText(of, limit));
	}
	const written = of.inferredFrom?.quantity?.written ?? [steps];
	const neighbour = steps + (relation === "<=" ? 1 : relation === ">=" ? -1 : 0);
	const { decimals = 0, unit } = scaleOf(of);
	if (decimals > 0 && neighbour !== steps && neighbour % 10 ** decimals === 0 && !isInferred(of) && !isCurrencySign(unit?.label ?? "") || !written.includes(steps) && written.includes(neighbour)) return RELATION_WORDS[relation === "<=" ? "<" : ">"] + amountText(of, neighbour);
	return (isInferred(of) ? RELATION_WORDS[relation] : wordsFor(relation)) + amountText(of, steps);
}
function opensWithPreposition(text) {
	return /^(?:during|in|for|after|before|upon|on|at(?! least| most)|with|without|until|within|under)\s/i.test(text);
}
function insideSentence(text) {
	return opensWithPreposition(text) || /^(?:The|An?)\s/.test(text) ? text.replace(/^\w+/, (word) => word.toLowerCase()) : text;
}
// src/syntax/choices.ts
const openerAt$1 = finderOf([["or", ["one of", "either"]], ["nor", ["neither"]]]);
function choiceAt(cursor, of, at) {
	const { words } = cursor;
	const alone = variantAt(cursor, of, at);
	const opener = alone && endsWordingAt(cursor, alone.end) ? void 0 : openerAt$1(words, at);
	const first = opener ? variantAt(cursor, of, opener.end) : alone;
	if (!first) return alone && {
		value: hasValue(of, alone.value),
		end: alone.end
	};
	const joiner = opener?.value ?? "or";
	const variants = [first.value];
	let whole = {
		count: 1,
		end: first.end
	};
	for (let end = first.end;;) {
		cursor.step();
		const afterComma = end + Number(words[end] === ",");
		const isJoined = words[afterComma] === joiner;
		const from = afterComma + Number(isJoined);
		const next = from > end ? variantAt(cursor, of, from) : void 0;
		if (!next || !endsWordingAt(cursor, next.end, joiner)) break;
		if (!opener && cursor.language.endOfFact(cursor, from) >= next.end) break;
		variants.push(next.value);
		end = next.end;
		if (isJoined || opener) whole = {
			count: variants.length,
			end
		};
	}
	const any = anyOf(variants.slice(0, whole.count).map((variant) => hasValue(of, variant)));
	return {
		value: joiner === "nor" ? negate(any) : any,
		end: whole.end
	};
}
function endsWordingAt(cursor, at, joiner = "or") {
	const word = cursor.words[at] ?? "";
	const startsMore = word === joiner || /^(?:the|for|within|after|immediately|no)$/.test(word);
	return ENDS_WORDING.has(word) || startsMore || cursor.startsLine(at);
}
function variantAt({ words, language }, of, at) {
	const hasArticle = /^(?:an?|the)$/.test(words[at] ?? "");
	const { vocabulary } = language;
	return vocabulary.variantAt(of, words, at) ?? (hasArticle ? vocabulary.variantAt(of, words, at + 1) : void 0);
}
const LONGEST_VARIANT = 6;
function placeAt(cursor, at) {
	const { words, language } = cursor;
	if (words[at] !== "in") return void 0;
	for (let noun = at + 2; noun <= at + 2 + LONGEST_VARIANT && noun < words.length; noun++) {
		const match = language.vocabulary.match(["the", ...words.slice(noun, noun + LONGEST_VARIANT)], 0);
		if (!match || match.meaning.kind === "broken") continue;
		const { of } = match.meaning;
		const variant = variantAt(cursor, of, at + 1);
		if (variant?.end === noun) return {
			value: hasValue(of, variant.value),
			end: noun + match.end - 1
		};
	}
}
// src/syntax/sums.ts
const LARGEST_CONSTANT = MAX_MAGNITUDE * 1e3;
const LARGEST_TOTAL = 2 ** 50;
function sumAt(cursor, at, isBare = false) {
	const { words } = cursor;
	const addends = [];
	let end = at;
	for (let next = at; next === at || words[next] === "+" || words[next] === "-"; next = end) {
		cursor.step();
		let sign = 1;
		for (let signs = 0; signs < 2 && (words[next] === "+" || words[next] === "-"); signs++) if (words[next++] === "-") sign = -sign;
		const addend = addendAt(cursor, next, isBare);
		if (!addend) break;
		addends.push({
			amount: addend.value.amount,
			of: addend.value.of,
			sign,
			from: next,
			to: addend.end
		});
		end = addend.end;
	}
	return end > at ? {
		value: addends,
		end
	} : void 0;
}
function numberNameAt({ words, language }, at) {
	const match = language.vocabulary.match(words, at);
	const of = match && match.meaning.kind !== "broken" ? match.meaning.of : void 0;
	return match && of?.type.kind === "int" ? {
		value: of,
		end: match.end
	} : void 0;
}
function addendAt(cursor, at, isBare) {
	const { words } = cursor;
	const name = numberNameAt(cursor, at);
	if (name) return {
		value: { of: name.value },
		end: name.end
	};
	const multiple = (amount, from) => {
		const of = numberNameAt(cursor, from);
		return of && {
			value: {
				amount,
				of: of.value
			},
			end: of.end
		};
	};
	if (words[at] === "twice") return multiple({
		value: 2,
		decimals: 0
	}, at + 1);
	const half = words[at] === "half" && multiple({
		value: .5,
		decimals: 1
	}, at + 1 + Number(words[at + 1] === "of"));
	if (half) return half;
	const found = amountAt(words, at) ?? spelledAmountAt(words, at);
	if (!found || found.value.value > LARGEST_CONSTANT) return void 0;
	const { value: amount, end } = found;
	const isShare = amount.unit?.dimension === "percent" && words[end] === "of";
	const factor = isShare ? {
		value: amount.value / 100,
		decimals: amount.decimals + 2
	} : amount;
	const multiplied = isShare || words[end] === "times" ? multiple(factor, end + 1) : void 0;
	if (multiplied) return multiplied;
	const numeral = numeralAt(words, at);
	if (numeral && (isBare || words[at + 1] === "-" && numberNameAt(cursor, at + 2))) return {
		value: { amount: numeral.value },
		end: numeral.end
	};
	const own = amount.unit ? void 0 : cursor.language.vocabulary.ownUnitAt(words, end);
	return own ? {
		value: { amount: {
			...amount,
			unit: own.value
		} },
		end: own.end
	} : {
		value: { amount },
		end
	};
}
function sumOf$1(cursor, addends, lead) {
	const scale = scaleOf(lead);
	const isPlain = ({ amount, of }) => of ? !amount && isCount(scaleOf(of)) : !!amount && isCount(amount);
	if (isCount(scale) && addends.every(isPlain)) {
		const terms = [];
		let constant = 0;
		for (const { sign, amount, of } of addends) if (of) terms.push({
			coefficient: sign,
			of
		});
		else constant += sign * (amount?.value ?? 0);
		return {
			terms,
			constant
		};
	}
	const parts = [];
	for (const addend of addends) {
		const { sign, amount, of } = addend;
		const message = unitFault(cursor, addend, lead) ?? decimalFault(cursor, addend, lead);
		if (message !== void 0) return {
			at: addend.from,
			message
		};
		const steps = product(ratio(sign), of ? stepsOfName(of, amount, scale) : stepsOfAmount(amount, scale));
		if (!of && steps.denominator > 1) return {
			at: addend.from,
			message: tooFine(cursor, addend, lead, steps)
		};
		parts.push({
			of,
			steps
		});
	}
	const divisor = parts.reduce((common, { steps }) => lcm(common, steps.denominator), 1);
	const whole = ({ numerator, denominator }) => numerator * divisor / denominator;
	const terms = parts.flatMap(({ of, steps }) => of ? {
		coefficient: whole(steps),
		of
	} : []);
	const constant = parts.reduce((total, { of, steps }) => of ? total : total + whole(steps), 0);
	return divisor === 1 ? {
		terms,
		constant
	} : {
		terms,
		constant,
		divisor
	};
}
function isCount({ unit, decimals }) {
	return !unit && !decimals;
}
function reachOfSum({ terms, constant, divisor = 1 }) {
	let reach = Math.abs(constant);
	for (const { coefficient, of } of terms) {
		const { min, max } = rangeOf(of);
		reach += Math.abs(coefficient) * Math.max(-min, max, 1);
	}
	return reach / divisor;
}
function stepsOfAmount(amount, lead) {
	const size = amount?.unit ? over(ratio(amount.unit.size), stepOf(lead)) : over(ratio(1), stepInUnits(lead));
	return amount ? product(ratioOf(amount), size) : size;
}
function stepsOfName(of, factor, lead) {
	if (factor?.unit) return product(stepsOfAmount(factor, lead), stepInUnits(scaleOf(of)));
	return product(factor ? ratioOf(factor) : ratio(1), worthOf(scaleOf(of), lead));
}
function unitFault(cursor, { amount, of, from, to }, lead) {
	const scale = scaleOf(lead);
	const unit = amount?.unit ?? (scale.unit && scaleOf(of).unit);
	const isSquared = amount?.unit && isConvertible(amount, scaleOf(of));
	if (!unit || isConvertible({ unit }, scale) && !isSquared) return void 0;
	const typed = quoted(cursor.typed(from, to));
	if (lead?.type.kind !== "int") return `${typed} has a unit, and is compared with no declared number.`;
	const name = quoted(nameText(lead));
	if (isSquared) return `${typed} multiplies two amounts of one kind. Leave the unit off the factor.`;
	const declared = `${lead.name}: ${quantityTypeText({
		...lead.type,
		unit
	})}`;
	return scale.unit ? `${typed} is in ${unit.label}, which does not convert to the ${scale.unit.label} of ${name}. Write it in ${scale.unit.label}, or declare ${quoted(declared)}.` : `${typed} has a unit, and ${name} has none. Leave the unit out, or declare ${quoted(declared)}.`;
}
function decimalFault(cursor, { amount, of, from, to }, lead) {
	if (!amount?.decimals || of || !lead) return void 0;
	const scale = scaleOf(lead);
	const reason = !scale.unit && /\bversion\b/i.test(nameText(lead)) && amount.decimals < (scale.decimals ?? 0) ? "is a version, and as a decimal 3.9 would be later than 3.12. Declare its two parts as whole numbers." : ambiguityOf(scale, amount);
	return reason && `${quoted(cursor.typed(from, to))} ${reason}`;
}
function tooFine(cursor, { amount, from, to }, lead, steps) {
	const typed = quoted(cursor.typed(from, to));
	if (lead?.type.kind !== "int") return `${typed} is not a whole number, and is compared with no declared number.`;
	const { type } = lead;
	const isFinerUnit = amount?.unit && type.unit && amount.unit.size < type.unit.size;
	const digits = String(steps.denominator).length;
	const more = [
		1,
		2,
		3,
		4,
		5,
		6
	].find((count) => 10 ** count % steps.denominator === 0) ?? digits;
	const finer = isFinerUnit ? {
		unit: amount.unit,
		decimals: amount.decimals
	} : {
		unit: type.unit,
		decimals: (type.decimals ?? 0) + more
	};
	const factor = over(stepOf(type), stepOf(finer));
	const [min, max] = [type.min, type.max].map((end) => Math.round(end * factor.numerator / factor.denominator));
	const declared = `${lead.name}: ${quantityTypeText({
		...type,
		...finer,
		min: min ?? 0,
		max: max ?? 0
	})}`;
	return `${typed} is finer than the step of ${quoted(nameText(lead))}, which is ${quantityText(type, 1)}. Round it, or declare ${quoted(declared)}.`;
}
// src/markdown/inline.ts
const DRESS = new RegExp([
	/^(?:unwanted +)?(?:event|state|input|output|include) [^\n"*`<\\]*"[^\n]*"|^include +\[[^\n\]]*\]\(\S+\.md\)$/.source,
	/^(?:\/\/|#)[^\n]*|^\[![a-z]+\]$/.source,
	/\\[!#-/:-@[\]-`{-~]|\\$|`+|\*+|(?<![a-z\d_])_+|(?<!_)_+(?![a-z\d_])|!?\[|\]|<!--/.source,
	`</?(?:a|b|br|center|code|dd|del|details|div|dl|dt|em|font|h[1-6]|i|img|ins|kbd|li|mark|ol|p|section|small|span|strong|sub|summary|sup|table|tbody|td|th|thead|tr|u|ul)(?: +[a-z-]{1,30}=(?:"[^"<\\n]{0,300}"|'[^'<\\n]{0,300}')| +open){0,9} */?>`,
	/&(?:[a-z]{2,6}|#\d{2,5}|#x[\da-f]{2,4});/.source,
	/[\u00A0\u2000-\u200A\u202F\u205F\u3000]|^[•◦▪]|[\u00AD\u200B\u200E\u200F\u2060\uFEFF]+/.source
].join("|"), "gim");
const LINK_TARGET = /\((?:[^()\s]|\([^()\s]{0,200}\)){0,2000}(?: "[^"\n]{0,200}")?\)|\[[^[\]\n]{0,100}\](?!:)/y;
const ENTITIES = new Map(Object.entries({
	amp: "&",
	lt: "<",
	gt: ">",
	quot: "\"",
	apos: "'",
	nbsp: " ",
	le: "≤",
	ge: "≥",
	ne: "≠"
}));
const LONGEST_CODE_FENCE = 3;
const WORD_CHARACTER$1 = /[\p{L}\p{N}]/u;
const NONE$1 = [];
const STEPS_PER_CHECKPOINT = 4096;
function undress(typed, options = {}) {
	const cuts = typed.search(DRESS) < 0 ? NONE$1 : cutsOf(typed, options).sort((a, b) => a.start - b.start);
	if (cuts.length === 0) return {
		text: typed,
		seams: NONE$1,
		codeSpans: NONE$1
	};
	const seams = [];
	const codeSpans = [];
	let text = "";
	let from = 0;
	let codeStart = 0;
	for (const { start, end, replacement = "", code } of cuts) {
		if (seams.length % STEPS_PER_CHECKPOINT === 1) options.checkpoint?.();
		text += typed.slice(from, start) + replacement;
		from = end;
		const joined = seams.at(-1)?.at === text.length ? seams.pop() : void 0;
		seams.push({
			at: text.length,
			start: joined?.start ?? (replacement ? end : start),
			end
		});
		if (code === "opens") codeStart = text.length;
		if (code === "closes") codeSpans.push({
			start: codeStart,
			end: text.length
		});
	}
	return {
		text: text + typed.slice(from),
		seams,
		codeSpans
	};
}
function cutsOf(typed, { verbatim, checkpoint }) {
	const cuts = [];
	const open = {
		"*": [],
		_: [],
		"[": []
	};
	const missing = new Set();
	const find = (closer, from) => {
		const found = missing.has(closer) ? -1 : typed.indexOf(closer, from);
		if (found < 0) missing.add(closer);
		return found;
	};
	const cutLines = (start, end) => {
		for (const line of typed.slice(start, end).split("\n")) {
			cuts.push({
				start,
				end: start + line.length
			});
			start += line.length + 1;
		}
	};
	DRESS.lastIndex = 0;
	for (let match, step = 1; match = DRESS.exec(typed); step++) {
		if (step % STEPS_PER_CHECKPOINT === 0) checkpoint?.();
		const [mark] = match;
		const [start, end] = [match.index, DRESS.lastIndex];
		const first = mark.charAt(0);
		if (mark === "<!--") {
			const close = find("-->", start + 2);
			if (close >= 0) cutLines(start, DRESS.lastIndex = close + 3);
		} else if (first === "/" || mark.startsWith("[!")) cuts.push({
			start,
			end
		});
		else if (first === "#") {
			if (!/^#\d/.test(mark)) cuts.push({
				start,
				end
			});
		} else if (first > "~") cuts.push({
			start,
			end,
			replacement: /[^\S\uFEFF]/.test(first) ? " " : ""
		});
		else if (verbatim) continue;
		else if (first === "\\") cuts.push({
			start,
			end: start + 1
		});
		else if (first === "<") cuts.push({
			start,
			end,
			replacement: /^<\/?(?:br|dd|dt|li|p|td|th)\b/i.test(mark) ? " " : ""
		});
		else if (first === "&") {
			const replacement = characterOf(mark.slice(1, -1).toLowerCase());
			if (replacement) cuts.push({
				start,
				end,
				replacement
			});
		} else if (first === "`") {
			const close = mark.length > LONGEST_CODE_FENCE ? -1 : find(mark, end);
			if (close < 0) continue;
			DRESS.lastIndex = close + mark.length;
			cuts.push({
				start,
				end,
				code: "opens"
			}, {
				start: close,
				end: DRESS.lastIndex,
				code: "closes"
			});
		} else if (first === "*" || first === "_") pairEmphasis(typed, {
			start,
			end
		}, open[first], cuts);
		else if (mark.endsWith("[")) open["["].push({
			start,
			end
		});
		else if (mark === "]") {
			const opener = open["["].pop();
			LINK_TARGET.lastIndex = end;
			if (opener && LINK_TARGET.test(typed)) cuts.push(opener, {
				start,
				end: DRESS.lastIndex = LINK_TARGET.lastIndex
			});
		}
	}
	return cuts;
}
function pairEmphasis(typed, run, openers, cuts) {
	const [before, after] = [typed[run.start - 1] ?? " ", typed[run.end] ?? " "];
	if (WORD_CHARACTER$1.test(before) && WORD_CHARACTER$1.test(after) && run.end - run.start === 1) return;
	let { start } = run;
	const mayClose = /\S/.test(before) || /\s/.test(after) && run.end - run.start > 1;
	for (let opener; mayClose && start < run.end && (opener = openers.pop());) {
		const length = Math.min(opener.end - opener.start, run.end - start);
		cuts.push({
			start: opener.end - length,
			end: opener.end
		}, {
			start,
			end: start + length
		});
		if (opener.end - length > opener.start) openers.push({
			start: opener.start,
			end: opener.end - length
		});
		start += length;
	}
	if (start < run.end && /\S/.test(after)) openers.push({
		start,
		end: run.end
	});
}
function characterOf(entity) {
	if (!entity.startsWith("#")) return ENTITIES.get(entity);
	const character = String.fromCharCode(Number(entity.replace("#", "0")));
	return /[\s\p{C}]/u.test(character) ? " " : character;
}
// src/syntax/trie.ts
function leaf() {
	return {
		next: void 0,
		value: void 0
	};
}
function nodeAt(root, words) {
	let node = root;
	for (const word of words) {
		let child = node.next?.get(word);
		if (!child) (node.next ??= new Map()).set(word, child = leaf());
		node = child;
	}
	return node;
}
function longestIn(root, words, at) {
	let best;
	for (let node = root, end = at; node; node = node.next?.get(words[end++] ?? "")) if (node.value !== void 0) best = {
		value: node.value,
		end
	};
	return best;
}
// src/syntax/vocabulary.ts
const OP_HOLE = "{op}";
const VALUE_HOLE = "{value}";
const WORDINGS = [
	"phrase",
	"action",
	"opposite",
	"name",
	"as"
];
const COPULAS = new Set([
	"is",
	"are",
	"was",
	"were"
]);
var Vocabulary = class {
	declarations = [];
	patterns = leaf();
	plurals = new Map();
	clocks = new Map();
	#ownUnits = leaf();
	#phrases = leaf();
	#choices = new Map();
	#variants = new Map();
	add(of) {
		this.declarations.push(of);
		if (isClock(of)) {
			this.clocks.set(of.name, of);
			return;
		}
		const { unit } = scaleOf(of);
		if (unit && !unitAt(unitWordsOf(unit.label), 0)) for (const label of [
			unit.label,
			singularOf(unit.label),
			`${unit.label}s`
		]) nodeAt(this.#ownUnits, unitWordsOf(label)).value ??= unit;
		let clash;
		const addWording = (kind, wording) => {
			if (wording === void 0) return;
			const other = kind === "as" ? this.#addPattern(of, wording) : this.#addPhrase({
				kind,
				of
			}, wording);
			if (other) clash ??= {
				wording,
				other
			};
		};
		for (const kind of WORDINGS) addWording(kind, of[kind]);
		for (const { kind, wording } of of.synonyms ?? []) addWording(kind, wording);
		return clash;
	}
	#addPhrase(meaning, wording) {
		const node = nodeAt(this.#phrases, meaning.kind === "name" ? [wording.toLowerCase().normalize()] : wordsOf$2(wording));
		const first = node.value && node.value.kind !== "broken" ? node.value : node.value = meaning;
		return first.of === meaning.of && first.kind === "opposite" === (meaning.kind === "opposite") ? void 0 : first.of;
	}
	#addPattern(of, pattern) {
		const words = [];
		for (const part of pattern.split(/ ?(\{op\}|\{value\}) ?/)) if (part === "{op}" || part === "{value}") words.push(part);
		else if (part !== "") words.push(...wordsOf$2(part));
		for (const word of words) {
			if (!word.endsWith("s") || this.plurals.get(word.slice(0, -1))?.has(word)) continue;
			for (const singular of [word.slice(0, -1), word.replace(/ies$/, "y").replace(/es$/, "")]) if (singular !== word) this.plurals.set(singular, (this.plurals.get(singular) ?? new Set()).add(word));
		}
		const hole = nodeAt(this.patterns, words.slice(0, words.indexOf(VALUE_HOLE) + 1));
		if (of.type.kind === "enum") append(this.#choices, hole, of);
		const owners = nodeAt(this.patterns, words).value ??= [];
		const other = owners.find((owner) => enumerationOf(owner) === enumerationOf(of));
		if (!other) owners.push(of);
		return other;
	}
	addBroken(wording) {
		const words = wordsOf$2(wording);
		if (words.length > 0) nodeAt(this.#phrases, words).value ??= { kind: "broken" };
	}
	match(words, at) {
		return longest(this.#phrases, words, at, false);
	}
	matchDenial(words, at) {
		const found = deniedIn(this.#phrases, words, at);
		return found && found.value.kind !== "broken" && found.value.of.type.kind === "bool" ? {
			meaning: found.value,
			end: found.end,
			negated: true
		} : void 0;
	}
	choicesAt(hole) {
		return this.#choices.get(hole) ?? [];
	}
	variantAt(of, words, at) {
		const enumeration = enumerationOf(of);
		const trie = enumeration && remembered(this.#variants, enumeration, () => trieOf(enumeration.variants));
		return trie && longestIn(trie, words, at);
	}
	ownUnitAt(words, at) {
		return longestIn(this.#ownUnits, words, at);
	}
};
function trieOf(variants) {
	const root = leaf();
	variants.forEach((variant, index) => nodeAt(root, tokenize(variant).words).value = index);
	return root;
}
const vocabularies = new WeakMap();
function remember(vocabulary) {
	vocabularies.set(vocabulary.declarations, vocabulary);
}
function vocabularyOf(declarations) {
	return remembered(vocabularies, declarations, () => {
		const vocabulary = new Vocabulary();
		for (const declaration of declarations) if (!isInferred(declaration)) vocabulary.add(declaration);
		return vocabulary;
	});
}
function enumerationOf({ type }) {
	return type.kind === "enum" ? type.enumeration : void 0;
}
function wordsOf$2(wording) {
	if (/^[a-z]+(?: [a-z]+)*$/.test(wording)) return wording.split(" ");
	return tokenize(/[^\w ]|\b_/.test(wording) ? undress(` ${wording}`).text : wording).words;
}
function longest(from, words, at, negated) {
	let best;
	let node = from;
	for (let end = at; node; node = node.next?.get(words[end++] ?? "")) {
		const meaning = node.value;
		if (meaning && (!negated || meaning.kind === "broken" || meaning.of.type.kind === "bool") && end >= (best?.end ?? 0)) best = {
			meaning,
			end,
			negated
		};
		if (!negated && end > at && words[end] === "not" && COPULAS.has(words[end - 1] ?? "")) {
			const other = longest(node, words, end + 1, true);
			if (other && other.end > (best?.end ?? 0)) best = other;
		}
	}
	return best;
}
const UNCONTRACTED = new Map(Object.entries({
	can: "can",
	won: "will"
}));
function deniedIn(root, words, at) {
	let best;
	const follow = (from, start) => {
		const found = from && longestIn(from, words, start);
		if (found && found.end > (best?.end ?? 0)) best = found;
	};
	for (let node = root.next?.get(words[at] ?? ""), end = at + 1; node; node = node.next?.get(words[end++] ?? "")) {
		const { next } = node;
		const word = words[end] ?? "";
		const denial = denialAt$1(words, end);
		if (denial) {
			const verb = words[denial.end] ?? "";
			follow(next?.get(denial.value), denial.end);
			const forms = denial.value === "does" ? singularsOf(verb) : denial.value === "do" ? [verb] : [];
			for (const form of forms) follow(next?.get(form), denial.end + 1);
		} else if (AUXILIARIES.has(word)) {
			follow(next?.get(word)?.next?.get("not"), end + 1);
			if (word === "can") follow(next?.get("cannot"), end + 1);
		}
	}
	return best;
}
function denialAt$1(words, at) {
	const word = words[at] ?? "";
	if (word === "cannot") return {
		value: "can",
		end: at + 1
	};
	if (words[at + 1] === "not") return AUXILIARIES.has(word) ? {
		value: word,
		end: at + 2
	} : void 0;
	const auxiliary = UNCONTRACTED.get(word) ?? word.replace(/n$/, "");
	return words[at + 1] === "'" && words[at + 2] === "t" && AUXILIARIES.has(auxiliary) ? {
		value: auxiliary,
		end: at + 3
	} : void 0;
}
// src/syntax/comparison.ts
const RESERVED = /^(?:at (?:most|least)|(?:no )?(?:more|less|fewer|greater) than.*|exactly|equal to|between|\W+)$/;
const EQUALS = {
	operator: "=",
	negated: false
};
function testAt({ words, language }, at) {
	const negated = words[at] === "not";
	const from = negated ? at + 1 : at;
	const found = operatorAt(words, from);
	const name = found && language.vocabulary.match(words, from);
	const isName = name && name.end >= found.end && name.meaning.kind !== "broken" && name.meaning.of.type.kind === "int" && !RESERVED.test(words.slice(from, found.end).join(" "));
	return found && !isName ? {
		value: {
			operator: found.value,
			negated
		},
		end: found.end
	} : {
		value: {
			operator: "=",
			negated
		},
		end: from
	};
}
function relationAt(cursor, at) {
	const { words } = cursor;
	const word = words[at] ?? "";
	if (word === "is" || word === "are") return testAt(cursor, at + 1);
	const negated = /^do(?:es)?$/.test(word) && words[at + 1] === "not";
	const verb = comparingVerbAt(words, negated ? at + 2 : at);
	if (verb) return {
		value: {
			operator: verb.value,
			negated
		},
		end: verb.end
	};
	return /^(?:[<>!]?=|[<>]|between)$/.test(word) ? testAt(cursor, at) : void 0;
}
function boundsAt(cursor, at, test, isBare = false) {
	const { operator } = test;
	const right = sumAt(cursor, at, isBare);
	if (!right) return void 0;
	const [low, high] = right.value;
	if (low && high && isRange(cursor, right.value)) return between([low], {
		value: [{
			...high,
			sign: 1
		}],
		end: right.end
	});
	const open = operator === "=" ? openEndAt(cursor.words, right.end) : void 0;
	if (open && !cursor.language.vocabulary.match(cursor.words, right.end + 1) && !patternAt(cursor, right.end + 1)) return {
		value: {
			right: right.value,
			relation: open.value
		},
		end: open.end
	};
	if (operator !== "between") return {
		value: { right: right.value },
		end: right.end
	};
	const upper = cursor.words[right.end] === "and" ? sumAt(cursor, right.end + 1, isBare) : void 0;
	return upper && between(right.value, upper);
}
function isRange({ tokens: { words, starts, ends } }, [low, high, more]) {
	if (!low || !high || more || low.of || high.of) return false;
	return words[low.to] === "-" && high.from === low.to + 1 && starts[high.from] === (ends[low.to - 1] ?? 0) + 1;
}
function between(from, upper) {
	const unit = upper.value.length === 1 && !upper.value[0]?.of ? upper.value[0]?.amount?.unit : void 0;
	return {
		value: {
			right: from.map((it) => it.of || !it.amount || it.amount.unit ? it : {
				...it,
				amount: {
					...it.amount,
					unit
				}
			}),
			upper: upper.value
		},
		end: upper.end
	};
}
function comparisonOf(cursor, subject, { operator, negated }, bounds) {
	const at = bounds.right[0]?.from ?? 0;
	const addends = "name" in subject ? [{
		amount: void 0,
		of: subject,
		sign: 1,
		from: at,
		to: at
	}] : subject;
	const lead = firstNameIn(addends) ?? firstNameIn(bounds.right) ?? (bounds.upper && firstNameIn(bounds.upper));
	const left = sumOf$1(cursor, addends, lead);
	if ("message" in left) return {
		value: ALWAYS,
		misfit: left
	};
	const right = sumOf$1(cursor, bounds.right, lead);
	if ("message" in right) return {
		value: ALWAYS,
		misfit: right
	};
	const upper = bounds.upper ? sumOf$1(cursor, bounds.upper, lead) : right;
	if ("message" in upper) return {
		value: ALWAYS,
		misfit: upper
	};
	const divisors = (left.divisor ?? 1) * Math.max(right.divisor ?? 1, upper.divisor ?? 1);
	const refusal = (message) => ({
		value: ALWAYS,
		misfit: {
			at,
			message
		}
	});
	if (!(Math.max(reachOfSum(left), reachOfSum(right), reachOfSum(upper)) * divisors <= LARGEST_TOTAL)) return refusal("These numbers are too large to compare exactly. Use fewer digits, or narrower ranges.");
	const isDashed = bounds.upper && operator !== "between";
	if (isDashed && (/^[<>]/.test(operator) || right.constant > upper.constant)) return refusal("A range reads \"is 18-65\". For a difference, write \"65 - 18\".");
	const comparison = bounds.upper ? allOf([{
		kind: "compare",
		left,
		relation: ">=",
		right
	}, {
		kind: "compare",
		left,
		relation: "<=",
		right: upper
	}]) : {
		kind: "compare",
		left,
		relation: bounds.relation ?? (operator === "between" ? "=" : operator),
		right
	};
	return { value: negated !== (isDashed === true && operator === "!=") ? negate(comparison) : comparison };
}
function firstNameIn(addends) {
	return addends.find(({ of }) => of)?.of;
}
function equalityOf(fact, { operator, negated }) {
	if (operator !== "=" && operator !== "!=") return void 0;
	return operator === "!=" === negated ? fact : negate(fact);
}
function patternAt(cursor, at) {
	const { words, language } = cursor;
	const { patterns, plurals } = language.vocabulary;
	const first = words[at] ?? "";
	const { next } = patterns;
	if (!next || !(next.has(first) || plurals.has(first) || next.has("{op}") || next.has("{value}"))) return void 0;
	let best;
	const meaningFor = (of, test, filling) => {
		if (filling.of === "numbers") return of.type.kind === "int" ? comparisonOf(cursor, of, test, filling.bounds) : void 0;
		const value = filling.of === of ? equalityOf(filling.choice, test) : void 0;
		return value && { value };
	};
	const walk = (node, end, test, filling) => {
		if (!node) return;
		cursor.step();
		if (node.value && filling) for (const of of node.value) {
			const meant = end > (best?.end ?? 0) ? meaningFor(of, test, filling) : void 0;
			if (meant) best = {
				value: meant.value,
				misfit: meant.misfit,
				end
			};
		}
		const word = words[end];
		if (!node.next || word === void 0) return;
		walk(node.next.get(word), end + 1, test, filling);
		const inPlural = plurals.get(word);
		if (inPlural) for (const plural of inPlural) walk(node.next.get(plural), end + 1, test, filling);
		const afterOp = node.next.get(OP_HOLE);
		if (afterOp) {
			const found = word === "within" ? {
				value: {
					operator: "<=",
					negated: false
				},
				end: end + 1
			} : testAt(cursor, end);
			walk(afterOp, found.end, found.value, filling);
			if (found.end > end) walk(afterOp, end, test, filling);
		}
		const afterValue = node.next.get(VALUE_HOLE);
		if (afterValue) {
			const whole = boundsAt(cursor, end, test);
			const bare = whole?.end === end + 1 ? whole : boundsAt(cursor, end, test, true);
			for (const bounds of bare?.end === whole?.end ? [bare] : [bare, whole]) if (bounds) walk(afterValue, bounds.end, test, {
				of: "numbers",
				bounds: bounds.value
			});
			for (const of of language.vocabulary.choicesAt(afterValue)) {
				const one = variantAt(cursor, of, end);
				if (one) walk(afterValue, one.end, test, {
					of,
					choice: hasValue(of, one.value)
				});
				const list = choiceAt(cursor, of, end);
				if (list && list.end !== one?.end) walk(afterValue, list.end, test, {
					of,
					choice: list.value
				});
			}
		}
	};
	walk(patterns, at, EQUALS);
	return best;
}
// node_modules/fastest-levenshtein/mod.js
var require_fastest_levenshtein = __commonJSMin(((exports) => {
	exports.__esModule = true;
	exports.distance = exports.closest = void 0;
	var peq = new Uint32Array(65536);
	var myers_32 = function(a, b) {
		var n = a.length;
		var m = b.length;
		var lst = 1 << n - 1;
		var pv = -1;
		var mv = 0;
		var sc = n;
		var i = n;
		while (i--) peq[a.charCodeAt(i)] |= 1 << i;
		for (i = 0; i < m; i++) {
			var eq = peq[b.charCodeAt(i)];
			var xv = eq | mv;
			eq |= (eq & pv) + pv ^ pv;
			mv |= ~(eq | pv);
			pv &= eq;
			if (mv & lst) sc++;
			if (pv & lst) sc--;
			mv = mv << 1 | 1;
			pv = pv << 1 | ~(xv | mv);
			mv &= xv;
		}
		i = n;
		while (i--) peq[a.charCodeAt(i)] = 0;
		return sc;
	};
	var myers_x = function(b, a) {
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
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] |= 1 << k;
			for (var i = 0; i < n; i++) {
				var eq = peq[a.charCodeAt(i)];
				var pb = phc[i / 32 | 0] >>> i & 1;
				var mb = mhc[i / 32 | 0] >>> i & 1;
				var xv = eq | mv_1;
				var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
				var ph = mv_1 | ~(xh | pv_1);
				var mh = pv_1 & xh;
				if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
				if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
				ph = ph << 1 | pb;
				mh = mh << 1 | mb;
				pv_1 = mh | ~(xv | ph);
				mv_1 = ph & xv;
			}
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] = 0;
		}
		var mv = 0;
		var pv = -1;
		var start = j * 32;
		var vlen = Math.min(32, m - start) + start;
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
		var score = m;
		for (var i = 0; i < n; i++) {
			var eq = peq[a.charCodeAt(i)];
			var pb = phc[i / 32 | 0] >>> i & 1;
			var mb = mhc[i / 32 | 0] >>> i & 1;
			var xv = eq | mv;
			var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
			var ph = mv | ~(xh | pv);
			var mh = pv & xh;
			score += ph >>> m - 1 & 1;
			score -= mh >>> m - 1 & 1;
			if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
			if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
			ph = ph << 1 | pb;
			mh = mh << 1 | mb;
			pv = mh | ~(xv | ph);
			mv = ph & xv;
		}
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
		return score;
	};
	var distance = function(a, b) {
		if (a.length < b.length) {
			var tmp = b;
			b = a;
			a = tmp;
		}
		if (b.length === 0) return a.length;
		if (a.length <= 32) return myers_32(a, b);
		return myers_x(a, b);
	};
	exports.distance = distance;
	var closest = function(str, arr) {
		var min_distance = 1e400;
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
	exports.closest = closest;
}));
// src/syntax/suggestions.ts
var import_fastest_levenshtein = require_fastest_levenshtein();
const SUGGESTED = 3;
const COMPARED_LENGTH = 120;
const THOROUGH_COMPARISONS = 2e5;
const SHORTLIST = 8;
function suggestionsAmong(typed, candidates) {
	const text = typed.slice(0, COMPARED_LENGTH).toLowerCase();
	const best = [];
	for (const wording of candidates) {
		const apart = (0, import_fastest_levenshtein.distance)(text, wording.slice(0, COMPARED_LENGTH).toLowerCase());
		if (apart >= (best[2]?.apart ?? 1e400) || best.some((other) => other.wording === wording)) continue;
		best.splice(best.findLastIndex((other) => other.apart <= apart) + 1, 0, {
			wording,
			apart
		});
		best.length = Math.min(best.length, SUGGESTED);
	}
	const closest = best.map(({ wording }) => wording);
	const [first, second] = best;
	return first && first.apart <= Math.min(3, Math.floor(text.length / 4)) && (second?.apart ?? 1e400) >= first.apart + 2 && senseOf(first.wording) === senseOf(text) && !first.wording.includes("{") ? {
		closest,
		certain: first.wording
	} : { closest };
}
function senseOf(text) {
	return (text.toLowerCase().match(/\d+|\b(?:not?|never|on|off|un|dis|non|de|in(?=\w))|n['’]t/g) ?? []).join();
}
function phraseSuggester(declarations) {
	let wordings;
	let byWord;
	let budget = THOROUGH_COMPARISONS;
	const known = new Map();
	const suggest = (typed) => {
		wordings ??= declarations.flatMap(({ name, phrase = name, action, opposite, as, synonyms = [], partOf }) => [
			partOf ? void 0 : phrase,
			action,
			opposite,
			as,
			...synonyms.map((it) => it.wording)
		].filter((it) => it !== void 0));
		const inSense = (wording) => (/ not |n['’]t /i.test(typed) && !/ not /i.test(wording) ? negatedPhrase(wording) : void 0) ?? wording;
		if (/^\w+_\w+$/.test(typed) && budget > 0) {
			budget -= declarations.length + wordings.length;
			return suggestionsAmong(typed, [...declarations.map(({ name }) => name), ...wordings]);
		}
		if (budget > 0) {
			budget -= wordings.length;
			return suggestionsAmong(typed, wordings.map(inSense));
		}
		const index = byWord ??= indexBy(wordings, wordsIn$2);
		return { closest: suggestionsAmong(typed, [...wordsIn$2(typed).flatMap((word) => index.has(word) ? [index.get(word) ?? []] : []).sort((a, b) => a.length - b.length), wordings].flatMap((list) => list.slice(0, SHORTLIST)).slice(0, SHORTLIST).map(inSense)).closest };
	};
	return (typed) => {
		const text = typed.slice(0, COMPARED_LENGTH);
		return remembered(known, text, () => suggest(text));
	};
}
function wordsIn$2(text) {
	return text.toLowerCase().split(" ");
}
// src/syntax/unknown-phrase.ts
const VERBS$1 = new Set(STRONG_VERBS);
const MOST_FAULTS_IN_A_SENTENCE = 20;
const MOST_VARIANTS_COMPARED = 100;
function reportUnknown(cursor, from, position) {
	const to = endOfUnknown(cursor, from, position);
	cursor.at = to;
	for (let at = from; at < to; at++) if (cursor.language.vocabulary.match(cursor.words, at)?.meaning.kind === "broken") cursor.lost = true;
	if (cursor.faults.length >= MOST_FAULTS_IN_A_SENTENCE) cursor.lost = true;
	if (cursor.lost) return;
	if (position === "response" && cursor.words[from] === ":") cursor.giveUp(from, "Write the responses in the sentence, joined by \"and\", and no list.");
	else if (to === from) {
		const missing = position === "response" ? "what the system shall do" : "a condition";
		cursor.giveUp(from, `Something is missing after ${quoted(cursor.typed(from - 1))}. Write ${missing} there.`);
	} else if (!reportComparison(cursor, from, to)) reportPhrase(cursor, from, to);
}
function endOfUnknown(cursor, from, position) {
	const { words, at } = cursor;
	const endsIt = (word, end) => ENDS_WORDING.has(word) && (word !== "only" || clauseOpenerAt(cursor, end + 1) !== void 0);
	let lastThe = -1;
	let open = 0;
	for (let end = from; end < words.length; end++) {
		const word = words[end] ?? "";
		if (word === "(") open++;
		else if (word === ")" && open > 0) open--;
		else if (end >= at && words[end - 2] !== "between" && endsIt(word, end)) return end;
		else if (word === "the" && end > from) lastThe = end;
		else if (position === "condition" && VERBS$1.has(word)) return lastThe < 0 ? end : lastThe;
	}
	return words.length;
}
function reportPhrase(cursor, from, end) {
	const to = endOfSubject(cursor, from, end);
	const typed = cursor.typed(from, to);
	const { closest, certain } = cursor.language.suggest(typed);
	const advice = closest.length > 0 ? `Closest: ${closest.map(quoted).join(", ")}.` : "Declare it first.";
	const fix = certain === void 0 ? void 0 : {
		...cursor.rangeOf(from, to),
		text: certain
	};
	cursor.report(from, `${quoted(typed)} is not a declared phrase. ${advice}`, fix);
}
function reportComparison(cursor, from, to) {
	const { words, language } = cursor;
	for (let at = from; at < to; at++) {
		const word = words[at] ?? "";
		const value = /^\d/.test(word) ? numeralAt(words, at)?.value.value : 0;
		const isGarbled = value === void 0 && (/\d[.,]\d/.test(word) || isCurrencySign(words[at - 1] ?? ""));
		if (!isGarbled && (value ?? 0) <= LARGEST_CONSTANT) continue;
		const reason = isGarbled ? `is not a number. ${HOW_TO_WRITE_A_NUMBER}` : "is too large. Ranges lie within ±1,000,000,000.";
		cursor.report(at, `${quoted(cursor.typed(at))} ${reason}`);
		return true;
	}
	const match = language.vocabulary.match(words, from);
	if (!match || match.meaning.kind === "broken" || match.meaning.of.type.kind === "bool") return false;
	const { of } = match.meaning;
	const leftEnd = sumAt(cursor, from)?.end ?? match.end;
	const test = relationAt(cursor, leftEnd);
	if (leftEnd === to || test?.end === to) {
		const example = `${nameText(of)} is ${variantsOf(of)[0] ?? "at least 1"}`;
		cursor.report(from, `${quoted(cursor.typed(from, to))} needs a value to compare with, as in ${quoted(example)}.`);
	} else if (!test || test.end > to) return false;
	else if (of.type.kind === "enum") reportVariant(cursor, of, test.end, to);
	else if (!reportUnit(cursor, of, test.end, to)) {
		const { closest } = language.suggest(cursor.typed(test.end, to));
		const message = `${quoted(cursor.typed(from, to))} is not a comparison of numbers. After "is", write a number or a declared number's phrase, with "at most", "at least", "less than" or "greater than" in front if you need it. Closest: ${closest.map(quoted).join(", ")}.`;
		cursor.report(test.end, message);
	}
	return true;
}
function reportUnit(cursor, of, from, to) {
	if (amountAt(cursor.words, from)?.end !== to - 1 || of.type.kind !== "int") return false;
	const typed = cursor.typed(to - 1);
	const declared = `${of.name}: ${quantityTypeText({
		...of.type,
		unit: ownUnit(typed)
	})}`;
	const mend = of.type.unit ? `Write it in ${of.type.unit.label}` : "Leave it out";
	const name = quoted(nameText(of));
	cursor.report(to - 1, `${quoted(typed)} is not a unit of ${name}. ${mend}, or declare ${quoted(declared)}.`);
	return true;
}
function reportVariant(cursor, of, from, to) {
	const typed = cursor.typed(from, to);
	const name = quoted(nameText(of));
	if (variantAt(cursor, of, from)?.end === to) {
		cursor.report(from, `The values of ${name} have no order. Compare it with "is" or "is not".`);
		return;
	}
	const { closest, certain } = suggestionsAmong(typed, variantsOf(of).slice(0, MOST_VARIANTS_COMPARED));
	const fix = certain === void 0 ? void 0 : {
		...cursor.rangeOf(from, to),
		text: certain
	};
	cursor.report(from, `${quoted(typed)} is not a value of ${name}. Closest: ${closest.map(quoted).join(", ")}.`, fix);
}
function endOfSubject(cursor, from, to) {
	for (let at = from + 1; at < Math.min(to, from + 200); at++) {
		const test = relationAt(cursor, at);
		if (test && boundsAt(cursor, test.end, test.value)?.end === to) return at;
	}
	return to;
}
// src/syntax/timings.ts
const openerAt = finderOf([
	"within",
	"after",
	"in",
	"for"
].map((word) => [word, [word]]));
const NO_TIME = {
	value: 0,
	decimals: 0,
	unit: unitNamed("s")
};
const ADVERBS = new Map([["immediately", {
	opener: "within",
	isBare: true,
	bounds: [{
		relation: "<=",
		amount: NO_TIME
	}]
}], ["eventually", {
	opener: "after",
	isBare: false,
	bounds: [{
		relation: ">=",
		amount: NO_TIME
	}]
}]]);
function phraseAt({ words }, at) {
	const adverb = ADVERBS.get(words[at] ?? "");
	if (adverb) return {
		value: adverb,
		end: at + 1
	};
	const opener = words[at] === "no" && /^(?:sooner|earlier|later)$/.test(words[at + 1] ?? "") ? {
		value: "compared",
		end: at
	} : openerAt(words, at);
	if (!opener) return void 0;
	const operator = words[opener.end] === "not" ? {
		value: "!=",
		end: opener.end + 1
	} : operatorAt(words, opener.end);
	const timeAt = (from) => amountAt(words, from) ?? spelledAmountAt(words, from);
	const first = timeAt(operator?.end ?? opener.end);
	if (!first) return void 0;
	if (operator?.value === "between") {
		const last = words[first.end] === "and" ? timeAt(first.end + 1) : void 0;
		if (!last) return void 0;
		const bounds = [{
			relation: ">=",
			amount: {
				...first.value,
				unit: first.value.unit ?? last.value.unit
			}
		}, {
			relation: "<=",
			amount: last.value
		}];
		return {
			value: {
				opener: opener.value,
				isBare: false,
				bounds
			},
			end: last.end
		};
	}
	const open = operator ? void 0 : openEndAt(words, first.end);
	const bounds = [{
		relation: operator?.value ?? open?.value ?? (opener.value === "within" ? "<=" : "="),
		amount: first.value
	}];
	return {
		value: {
			opener: opener.value,
			isBare: !operator && !open,
			bounds
		},
		end: (open ?? first).end
	};
}
function withTimes(cursor, marked, from = marked.end) {
	const { words } = cursor;
	const owner = timedNameOf(marked.value);
	const deniesTime = marked.wording === "phrase" && marked.value.kind === "not" && owner !== void 0 && isOutput(owner) && phraseAt(cursor, from)?.value.opener !== "for";
	const facts = [deniesTime ? negate(marked.value) : marked.value];
	let timed = marked;
	for (let at = from, found; found = phraseAt(cursor, at);) {
		const { opener, bounds } = found.value;
		const timing = opener !== "for" ? "delay" : owner && isOutput(owner) ? "duration" : "held";
		const clock = owner && bounds.every(({ amount }) => isTime(amount.unit)) ? clockFor(cursor, owner, timing, bounds) : void 0;
		const message = faultOf(found.value, quoted(cursor.typed(at, found.end)), owner, clock);
		const end = Math.max(found.end, timed.end);
		if (message !== void 0 || !clock) return {
			...timed,
			end,
			misfit: {
				at,
				message: message ?? ""
			}
		};
		facts.push(...bounds.map(({ relation, amount }) => compareTo(clock, relation, stepsOf(scaleOf(clock), amount))));
		const lasts = timing === "duration" && bounds.some(({ relation }) => relation === "=" || relation === ">=");
		const value = deniesTime ? negate(allOf([...facts])) : allOf([...facts]);
		timed = {
			...timed,
			value,
			end,
			lasts: timed.lasts === true || lasts
		};
		at = end + Number(/^(?:and|but)$/.test(words[end] ?? ""));
	}
	return timed;
}
function clockFor({ language }, owner, timing, bounds) {
	const amounts = bounds.map(({ amount }) => amount);
	const known = language.vocabulary.clocks.get(clockNameOf(owner, timing));
	if (known?.type.kind !== "int") return draftClock(owner, timing, amounts);
	const { type } = known;
	const suits = (amount) => !isConvertible(amount, type) || stepsOf(type, amount) % 10 === 0 && stepsOf(type, amount) < type.max;
	return amounts.every(suits) || type.max > LARGEST_TOTAL ? known : draftClock(owner, timing, amounts);
}
function faultOf({ opener, isBare, bounds }, typed, owner, clock) {
	if (!owner) return `${typed} can follow only a state, one value of a choice, or an action. Declare a state for this.`;
	if (!clock) return `${typed} needs a unit of time, such as seconds, hours or days.`;
	if (!isOutput(owner) && bounds[0]?.amount === NO_TIME && opener === "after") return `${typed} goes with an action. To promise that a state stays within reach, write "Guarantee that it can always come about that …".`;
	if (!isOutput(owner) && (opener !== "for" || owner.role === "event")) return `${typed} cannot follow this fact. A state lasts "for" a time, and an action happens "within" or "after" one.`;
	if (isBare && (opener === "after" || opener === "in")) return `${typed} may be a deadline or a wait. Write "within", "after at least" or "after exactly".`;
	const scale = scaleOf(clock);
	if (bounds.some(({ amount }) => amount.value > 0 && !isConvertible(amount, scale))) return `${typed} does not convert to the ${scale.dense?.written[0]?.unit?.label ?? ""} in which this is timed elsewhere. Use one kind of unit.`;
	return clock.type.kind === "int" && !(clock.type.max <= LARGEST_TOTAL) ? `${typed} is too long for a spec with times as fine as this one's.` : void 0;
}
// src/syntax/wordings.ts
function endOfFact(cursor, at) {
	return spelledOutAt(cursor, at)?.end ?? 0;
}
function wordingAt(cursor, at) {
	const spelled = spelledOutAt(cursor, at);
	if (spelled && ENDS_WORDING.has(cursor.words[spelled.end] ?? "")) return spelled;
	const denial = cursor.language.vocabulary.matchDenial(cursor.words, at);
	const place = placeAt(cursor, at);
	const longest = bestOf([spelled, ...[
		denial && statedAt(cursor, at, denial),
		place && markedAs("comparison", place),
		predicateAt(cursor, at)
	]], (marked) => marked?.end ?? 0);
	if (longest) return withTimes(cursor, longest);
	const action = ADVERBS.has(cursor.words[at] ?? "") && !ADVERBS.has(cursor.words[at + 1] ?? "") ? wordingAt(cursor, at + 1) : void 0;
	return action && withTimes(cursor, action, at);
}
function markedAs(wording, { value, end, misfit }) {
	return {
		value,
		end,
		misfit,
		wording
	};
}
function spelledOutAt(cursor, at) {
	const stated = statedAt(cursor, at, cursor.language.vocabulary.match(cursor.words, at));
	const pattern = patternAt(cursor, at);
	if (pattern && pattern.end > (stated?.end ?? 0)) return markedAs("action", pattern);
	const word = cursor.words[at];
	if (stated || word !== "true" && word !== "false") return stated;
	return {
		value: {
			kind: "constant",
			value: word === "true"
		},
		end: at + 1,
		wording: "constant"
	};
}
function statedAt(cursor, at, match) {
	if (match?.meaning.kind === "broken") return void 0;
	if (!match || match.meaning.of.type.kind === "int") {
		const left = sumAt(cursor, at);
		const test = left && relationAt(cursor, left.end);
		const bounds = test && boundsAt(cursor, test.end, test.value);
		if (!bounds) return void 0;
		const { value, misfit } = comparisonOf(cursor, left.value, test.value, bounds.value);
		return {
			value,
			end: bounds.end,
			misfit,
			wording: "comparison"
		};
	}
	const { of, kind } = match.meaning;
	if (of.type.kind === "enum") {
		const chosen = chosenAt(cursor, of, match.end, relationAt(cursor, match.end));
		return chosen && markedAs("comparison", chosen);
	}
	const test = relationAt(cursor, match.end);
	const word = (test && cursor.words[test.end]) ?? "";
	const plain = kind === "opposite" && isOutput(of) ? {
		kind: "flag",
		of,
		isOpposite: true
	} : {
		kind: "flag",
		of
	};
	const flag = match.negated === (kind === "opposite") ? plain : negate(plain);
	const compared = test && /^(?:true|false)$/.test(word) && equalityOf(word === "true" ? flag : negate(flag), test.value);
	if (compared) return {
		value: compared,
		end: test.end + 1,
		wording: "comparison"
	};
	return {
		value: flag,
		end: match.end,
		wording: kind,
		of
	};
}
function chosenAt(cursor, of, at, test) {
	if (!test) return void 0;
	const negated = cursor.words[at + 1] === "not";
	const compared = choiceAt(cursor, of, test.end);
	const value = compared && equalityOf(compared.value, test.value);
	if (value) return {
		value,
		end: compared.end
	};
	const choice = choiceAt(cursor, of, at + (negated ? 2 : 1));
	return choice && {
		value: negated ? negate(choice.value) : choice.value,
		end: choice.end
	};
}
function predicateAt(cursor, at) {
	const { words, language, subject } = cursor;
	if (!subject) return void 0;
	const { vocabulary } = language;
	const named = vocabulary.match(subject, 0);
	const now = named?.end === subject.length && named.meaning.kind !== "broken" ? named.meaning.of : void 0;
	const of = now?.lifeCycle ? vocabulary.declarations[now.index + 1] : now;
	const isBe = words[at] === "be";
	let found;
	if (of && isOutput(of) && of.type.kind !== "bool") {
		const test = isBe ? testAt(cursor, at + 1 + Number(words[at + 1] === "set" && words[at + 2] === "to") * 2) : relationAt(cursor, at);
		const bounds = test && of.type.kind === "int" ? boundsAt(cursor, test.end, test.value) : void 0;
		found = test && bounds ? {
			...comparisonOf(cursor, of, test.value, bounds.value),
			end: bounds.end
		} : chosenAt(cursor, of, at, test);
	} else if (isBe) {
		const rest = words.slice(at + 1, at + 1 + 200);
		const match = vocabulary.match([
			...subject,
			"is",
			...rest
		], 0) ?? vocabulary.match([
			...subject,
			"are",
			...rest
		], 0);
		const named = match && match.meaning.kind !== "broken" ? match.meaning.of : void 0;
		if (match && match.end > subject.length + 1 && named && isOutput(named) && named.type.kind === "bool") found = statedAt(cursor, at, {
			...match,
			end: at + match.end - subject.length
		});
	}
	return found && markedAs("action", found);
}
function noteSlips(cursor, { wording, of, end, value }, from, position, afterNot) {
	if (position !== "response") {
		if (wording === "action" && [...namesIn(value)].some(({ role }) => role !== "input")) cursor.slip("action-as-condition", from, end);
		else if (afterNot && wording === "phrase" && / is\b/i.test(of?.phrase ?? "")) cursor.slip("not-before-phrase", from - 1, end);
	} else if (wording === "comparison" || wording === "phrase" && of && isStatement(of)) cursor.slip("statement-as-response", from, end);
}
function isStatement({ phrase = "", action }) {
	if (action !== void 0) return action.toLowerCase() !== phrase.toLowerCase();
	return /^(?:(?:the|an?) .*|(?:(?!the |an? |that |whether |if )\S+ ){1,3})\bis\b/i.test(phrase);
}
// src/syntax/expression.ts
const KEYWORDS = new Set(CLAUSE_KEYWORDS);
const VERBS = new Set([...STRONG_VERBS, ...WEAK_VERBS]);
const QUALIFIES = /^(?:Unless|Except|But|Until|Within|After|Before|Only|Provided|Without)$/;
const UNCLEAR_WAIT = "\"not … for\" may be a wait or a limit. For a wait write \"not … within\", and for a limit \"not … for more than\".";
const denialAt = finderOf([[true, [
	"not",
	"never",
	"no longer",
	"neither"
]], [false, [
	"also",
	"always",
	"then",
	"instead",
	"ever",
	"either",
	"both"
]]]);
function parseExpression(cursor, position, depth = 0, isDenied = false) {
	const first = parseOperand(cursor, position, depth);
	let joiner = takeJoiner(cursor, position, isDenied);
	if (!joiner) return first;
	const rest = [];
	for (; joiner; joiner = takeJoiner(cursor, position, isDenied)) rest.push({
		joiner,
		operand: parseOperand(cursor, position, depth)
	});
	const inner = cursor.infers && position === "response" ? "or" : "and";
	const groups = [[first]];
	rest.forEach(({ joiner, operand }, index) => {
		if ((joiner === "," ? rest.slice(index).find((next) => next.joiner !== ",")?.joiner ?? "and" : joiner) === inner) groups.at(-1)?.push(operand);
		else groups.push([operand]);
	});
	const operands = groups.map((group) => joined(inner, group));
	return joined(inner === "or" ? "and" : "or", operands);
}
function takeJoiner(cursor, position, isDenied) {
	const hasComma = cursor.infers && cursor.peek() === ",";
	const word = cursor.peek(Number(hasComma));
	const alias = cursor.infers ? word === "but" ? "and" : word === "nor" ? "or" : word : word;
	const joiner = alias === "and" || alias === "or" ? alias : hasComma && position === "response" ? "," : void 0;
	if (cursor.lost || !joiner) return void 0;
	const length = Number(hasComma) + Number(joiner !== ",");
	const next = cursor.peek(length);
	if (isDenied && (word === "but" || joiner !== "or" && /^(?:not|never|instead)$/.test(next))) return void 0;
	const repeats = (position === "response" ? VERBS.has(next) : (KEYWORDS.has(next) || next === "unless" && !cursor.infers) && (joiner === "and" || cursor.infers)) && !cursor.language.vocabulary.match(cursor.words, cursor.at + length);
	if (repeats && position !== "response" && joiner === "and") return void 0;
	cursor.at += length + Number(repeats);
	return joiner;
}
function parseOperand(cursor, position, depth) {
	if (cursor.infers) return parseFreeOperand(cursor, position, depth);
	const opensBan = position === "response" && isBanAt(cursor, cursor.at);
	const first = parseDeclaredOperand(cursor, position, depth);
	if (!opensBan || first.kind !== "not") return first;
	const banned = [first.operand];
	const leavesAChoice = () => isBanAt(cursor, cursor.at + 1) || VERBS.has(cursor.peek(1));
	while (!cursor.lost && /^n?or$/.test(cursor.peek()) && !leavesAChoice()) {
		cursor.at++;
		banned.push(parseDeclaredOperand(cursor, position, depth));
	}
	return denied(joined("or", banned));
}
function isBanAt(cursor, at) {
	return /^(?:not|never)$/.test(cursor.words[at] ?? "") && !wordingAt(cursor, at);
}
function parseFreeOperand(cursor, position, depth) {
	cursor.step();
	if (/^not only\b.* but (?:\S+ )?also\b/.test(cursor.peek(1) === "only" ? cursor.bareText(cursor.at, cursor.end) : "")) cursor.at += 2;
	let negated = cursor.tokens.starts[cursor.at + 1] === cursor.tokens.ends[cursor.at] && cursor.take("!");
	const mayDeny = () => position === "response" || cursor.peek(1) === "§";
	for (let found; mayDeny() && (found = denialAt(cursor.bare, cursor.at)) && found.end < cursor.end;) {
		negated = negated !== found.value;
		cursor.at = found.end;
	}
	if (negated && position === "response" && depth < 64) return denied(parseExpression(cursor, position, depth + 1, true));
	return denied(takeLeaf(cursor, endOfFreeWords(cursor, position)), negated);
}
function parseWholeResponse(cursor) {
	const negated = cursor.end > 1 && (cursor.take("not") || cursor.take("never"));
	return denied(takeLeaf(cursor, cursor.end), negated);
}
function takeLeaf(cursor, end) {
	const from = cursor.at;
	cursor.at = end;
	const words = cursor.stretch(from, cursor.bare[end - 1] === "," ? end - 1 : end);
	const marked = cursor.language.vocabulary.declarations.length > 0 ? wordingAt(cursor, from) : void 0;
	return marked?.end === words.to && !marked.misfit && namesIn(marked.value).size > 0 ? {
		kind: "declared",
		expression: marked.value,
		words
	} : {
		kind: "free",
		words
	};
}
function parseDeclaredOperand(cursor, position, depth) {
	let negated = false;
	let lastNot = -1;
	for (;;) {
		cursor.step();
		const from = cursor.at;
		const marked = wordingAt(cursor, from);
		if (marked) {
			cursor.at = marked.end;
			cursor.skipAsides();
			if (!endsWording(cursor, position)) return unknown(cursor, from, position);
			if (marked.misfit) cursor.reportMisfit(marked.misfit);
			else if (negated && marked.lasts && position === "response") cursor.report(from, UNCLEAR_WAIT);
			noteSlips(cursor, marked, from, position, lastNot === from - 1 && from > 0);
			return denied({
				kind: "declared",
				expression: marked.value,
				words: cursor.stretch(from, marked.end)
			}, negated);
		}
		if (cursor.take("not") || position === "response" && cursor.take("never")) {
			negated = !negated;
			lastNot = from;
			continue;
		}
		if (position === "response" && cursor.take("always")) continue;
		cursor.skipAsides();
		if (cursor.at > from) {
			cursor.take(",");
			continue;
		}
		return denied(cursor.peek() === "(" ? parseGroup(cursor, position, depth) : unknown(cursor, from, position), negated);
	}
}
function parseGroup(cursor, position, depth) {
	const open = cursor.at++;
	if (depth === 64) {
		cursor.giveUp(open, `Parentheses are nested past the limit of 64 levels.`);
		return {
			kind: "free",
			words: cursor.stretch(open)
		};
	}
	const inner = parseExpression(cursor, position, depth + 1);
	if (!cursor.take(")")) cursor.giveUp(open, "This \"(\" is never closed. Add a \")\" where the group ends.");
	cursor.skipAsides();
	return inner;
}
function unknown(cursor, from, position) {
	reportUnknown(cursor, from, position);
	return {
		kind: "free",
		words: cursor.stretch(from)
	};
}
function endsWording(cursor, position) {
	const word = cursor.peek();
	if (position === "assertion" && /^(?:before|until|it)$/.test(word)) return true;
	if (position === "member" && /^(?:holds|happens)$/.test(word)) return true;
	if (ENDS_WORDING.has(word) || clauseOpenerAt(cursor, cursor.at)) return true;
	return position === "condition" ? word === "the" : startsProse(cursor);
}
function startsProse(cursor) {
	if (!cursor.startsLine(cursor.at)) return false;
	const word = cursor.typed(cursor.at);
	return /^\p{Lu}\p{Ll}+$/u.test(word) && !QUALIFIES.test(word);
}
// src/syntax/tree.ts
function typedText({ tokens: { text, starts, ends }, from, to }) {
	return to > from ? oneLine(text.slice(starts[from], ends[to - 1])) : "";
}
function expressionOf$1(part) {
	return part ? foldLogic(part, EXPRESSIONS, (leaf) => leaf.kind === "declared" ? leaf.expression : ALWAYS) : ALWAYS;
}
// src/syntax/provisos.ts
const REFERENCE = /(?:\s*[([](?:[^()[\]\s]*\d[^()[\]\s]*[\s,]*){1,8}[)\]])+[\s.]*$/;
const PROVISO_IN_ASIDE = /\([^()]*\b(?:unless|except|by default)\b[^()]*\)/i;
function withoutProvisos(tokens) {
	const { words, starts, ends, text } = tokens;
	const bare = bareWordsOf(tokens);
	const verb = bare.findIndex((word) => strengthOf(word) !== void 0);
	const isKept = words.map(() => true);
	const provisos = [];
	const omit = (from, to) => {
		const isEnclosed = from === 0 || from > verb || bare[from - 1] === ",";
		const first = from > verb && bare[from - 1] === "," ? from - 1 : from;
		isKept.fill(false, first, isEnclosed && bare[to] === "," ? to + 1 : to);
		return typedText({
			tokens,
			from,
			to
		});
	};
	const sentence = text.slice(starts[0], ends.at(-1));
	const reference = /[)\]][\s.]*$/.test(sentence) ? REFERENCE.exec(sentence.slice(-120))?.[0] ?? "" : "";
	let end = /[A-Z]-?\d/.test(reference) ? starts.findIndex((start) => start >= (ends.at(-1) ?? 0) - reference.length) : words.length;
	while (/^[,;:.!。—-]$/.test(bare[end - 1] ?? "")) end--;
	isKept.fill(false, end);
	let hasEscape = false;
	for (let at = 0; at < end; at++) {
		const word = bare[at] ?? "";
		const escape = word === words[at] ? escapeAt(words, at) : void 0;
		const opensPredicate = at === 0 || at === verb + 1 || at === verb + 2 && bare[at - 1] === "not";
		if (escape && (escape.end === end || /^(?:,|and|the)$/.test(bare[escape.end] ?? ""))) {
			hasEscape = true;
			omit(at, escape.end);
		} else if (word === "by" && bare[at + 1] === "default") provisos.push(omit(at, at + 2).toLowerCase());
		else if (opensPredicate && (word === "otherwise" || word === "else" && at === 0)) provisos.push(omit(at, at + 1).toLowerCase());
		else if (/^(?:unless|except)$/.test(word) || word === "otherwise" && at > verb && bare[at - 1] !== "or") {
			const endsIt = (index) => bare[index] === "," || /^THEN?$/.test(text.slice(starts[index], ends[index]));
			const to = at > verb ? end : bare.findIndex((_, index) => index > at && index < verb && endsIt(index));
			if (to < 0) continue;
			provisos.push(omit(at, to));
			at = to;
		}
	}
	const kept = (items) => items.filter((_, index) => isKept[index]);
	return {
		tokens: isKept.includes(false) ? {
			...tokens,
			words: kept(words),
			starts: kept(starts),
			ends: kept(ends)
		} : tokens,
		proviso: provisos.join(" ") || (PROVISO_IN_ASIDE.exec(sentence)?.[0] ?? ""),
		hasEscape
	};
}
// src/syntax/subject.ts
const STRONG = new Set([
	...STRONG_VERBS,
	"mustn",
	"shan"
]);
const WEAK = new Set([
	...WEAK_VERBS,
	"cannot",
	"shouldn",
	"couldn"
]);
const SHAPE = "A requirement reads \"When CONDITION, the SYSTEM shall RESPONSE.\"";
function parseSubject(cursor, hasClauses) {
	const { words, language } = cursor;
	const start = cursor.at;
	const from = words[start] === "the" ? start + 1 : start;
	const verb = verbAfter(cursor, from);
	if (verb < 0) {
		reportMissingVerb(cursor, from);
		return {
			subject: cursor.stretch(start, start),
			verb: words.length
		};
	}
	if (verb === start && banAt(words, verb)?.value === "order") return {
		subject: cursor.stretch(start, start),
		verb
	};
	if (verb === from) cursor.giveUp(verb, `The system's name is missing before ${quoted(cursor.typed(verb))}. ${SHAPE}`);
	else refuseDenial(cursor, start, verb);
	let end = verb;
	for (let at = from; at < end && !cursor.lost; at++) {
		cursor.at = at;
		if (at > from) cursor.skipAsides();
		if (cursor.at > at) cursor.take(",");
		if (cursor.at === verb) end = at;
		else if (cursor.at > at) at = cursor.at - 1;
		else if (hedgeAt(words, at)) cursor.slip("hedge", at, hedgeAt(words, at)?.end);
		else if (strays(cursor, at, start) || statesFact(language, words, at, verb)) reportStray(cursor, start, verb, hasClauses);
	}
	return {
		subject: cursor.stretch(start, end),
		verb
	};
}
function refuseDenial(cursor, start, verb) {
	const { words } = cursor;
	const opens = /^(?:no|nobody|none|nothing|neither|never)$/.test(words[start] ?? "") && words[start + 1] !== "-";
	if (!opens && !/^(?:never|not)$/.test(words[verb - 1] ?? "")) return;
	const at = opens ? start : verb - 1;
	cursor.giveUp(at, `${quoted(cursor.typed(at))} cannot stand before the verb. Write "the SYSTEM shall not RESPONSE".`);
}
function verbAfter(cursor, from) {
	let [weak, end] = [-1, cursor.words.length];
	for (let at = from; at < cursor.words.length; at++) {
		const word = cursor.words[at] ?? "";
		if (STRONG.has(word)) return weak >= 0 && ["and", "or"].includes(cursor.words[at - 1] ?? "") ? weak : at;
		if (weak < 0 && at > from && WEAK.has(word)) weak = at;
		if (word === ".") end = Math.min(end, at);
		if (word === "." && (weak >= 0 || cursor.startsLine(at + 1))) break;
	}
	return weak >= 0 ? weak : banIn(cursor.words.slice(0, end), cursor.at);
}
function strays({ words }, at, start) {
	const word = words[at] ?? "";
	if (/^(?:while|when|if|where|unless|until|except|then|\))$/.test(word)) return word !== ")" || !words.slice(start, at).includes("(");
	if (at === start) return word === "and" || word === "or";
	const joinsNames = at > start + 1 ? /^(?:of|for|in|at|on|to|with|from|by)$/ : /^(?:of|for|in|at)$/;
	const before = words[at - 1] ?? "";
	return word === "the" && (before === "," || words[start] !== "the" && !joinsNames.test(before));
}
function statesFact({ vocabulary }, words, at, verb) {
	const match = vocabulary.match(words, at);
	if (!match || match.meaning.kind === "broken" || match.end >= verb) return false;
	if (match.meaning.of.type.kind !== "bool") return /^(?:is|[<>=!]=?)$/.test(words[match.end] ?? "");
	return words[match.end] === "the" || words[match.end] === ",";
}
function reportStray(cursor, start, verb, hasClauses) {
	const first = cursor.typed(start);
	const word = first.toLowerCase();
	const sorted = (letters) => Array.from(letters).sort().join("");
	const keyword = CLAUSE_KEYWORDS.find((candidate) => sorted(candidate) === sorted(word) || word.startsWith("w") && (0, import_fastest_levenshtein.distance)(candidate, word) === 1);
	if (keyword && keyword !== word) {
		const text = /^[A-Z]/.test(first) ? capitalised(keyword) : keyword;
		const fix = {
			...cursor.rangeOf(start),
			text
		};
		cursor.giveUp(start, `${quoted(first)} does not start a condition. Did you mean "${text}"?`, fix);
		return;
	}
	const advice = hasClauses ? "Join conditions with \"and\" or \"or\", with no comma, or start each with \"while\", \"when\", \"if\" or \"where\"." : "A condition comes first, and starts with \"While\", \"When\", \"If\" or \"Where\".";
	cursor.giveUp(start, `${quoted(cursor.typed(start, verb))} is more than the name of a system. ${advice}`);
}
function reportMissingVerb(cursor, from) {
	const near = cursor.words.findIndex((word, at) => at > from && /^(?:will|s+h*a+l+|shlal|sahll|shell|shalls|msut)$/.test(word));
	const fix = {
		...cursor.rangeOf(near),
		text: "shall"
	};
	if (near < 0) cursor.giveUp(from, `This requirement has no "shall". ${SHAPE}`);
	else cursor.giveUp(near, `Write "shall" in place of ${quoted(cursor.typed(near))}.`, fix);
}
function takeVerb(cursor, verb) {
	const word = cursor.words[verb] ?? "";
	const ban = banAt(cursor.words, verb);
	if (ban) {
		cursor.at = ban.end;
		return true;
	}
	const isContracted = cursor.words[verb + 1] === "'" && cursor.words[verb + 2] === "t";
	cursor.at = verb + (isContracted ? 3 : 1);
	if (WEAK.has(word) && !cursor.infers) cursor.slip("weak-verb", verb);
	return isContracted;
}
// src/syntax/sentence.ts
const UNCLEAR_ONLY = "It is not clear what \"only\" restricts. Write one \"shall RESPONSE only if CONDITION\" for each response.";
function cursorAt(language, text, range) {
	return new Cursor(language, tokenize(text, range, language.checkpoint), range.start);
}
function parseStrictSentence(language, text, range) {
	const cursor = cursorAt(language, text, range);
	return finish(cursor, range, parseSentence(cursor));
}
function parsePlainSentence(language, tokens) {
	const trimmed = withoutProvisos(tokens);
	const cursor = new Cursor(language, trimmed.tokens);
	if (firstVerbOf(cursor) < 0) return void 0;
	const tree = parseSentence(cursor);
	const softened = (demand) => demand.strength === "must" ? {
		...demand,
		strength: "should"
	} : demand;
	return {
		...tree,
		demands: trimmed.hasEscape ? tree.demands.map(softened) : tree.demands,
		proviso: trimmed.proviso
	};
}
function parseSentence(cursor) {
	const { infers } = cursor;
	const firstVerb = infers ? firstVerbOf(cursor) : 0;
	const clauses = cursor.within(infers ? endOfConditions(cursor, firstVerb) : cursor.end, () => parseClauses(cursor));
	const hasThen = parseThen(cursor, clauses);
	const subjectStart = cursor.rangeOf(cursor.at).start;
	let { subject, verb } = infers ? {
		subject: cursor.stretch(cursor.at, firstVerb),
		verb: firstVerb
	} : parseSubject(cursor, clauses.length > 0);
	const verbStart = cursor.rangeOf(verb).start;
	const demands = [];
	for (;;) {
		const isDenied = takeVerb(cursor, verb);
		const from = cursor.at;
		const next = infers ? nextDemandOf(cursor) : void 0;
		cursor.subject = cursor.words.slice(subject.from, subject.to);
		const response = infers ? cursor.within(next?.link ?? cursor.end, () => parseFreeResponse(cursor, isDenied, !next && demands.length === 0 ? clauses : void 0)) : parseDeclaredResponse(cursor, verb, isDenied, clauses);
		const [strength, words] = [strengthOf(cursor.bare[verb] ?? "") ?? "must", cursor.stretch(from, next?.link ?? cursor.end)];
		demands.push({
			subject,
			strength,
			words,
			isContracted: isDenied,
			response
		});
		if (!next) break;
		subject = cursor.stretch(next.subject, next.verb);
		verb = next.verb;
	}
	const layout = {
		clauses: clauses.map(({ span }) => span).filter((span) => span !== void 0),
		hasThen,
		subject: subjectStart,
		verb: verbStart
	};
	return {
		clauses,
		demands,
		proviso: "",
		slips: cursor.slips,
		layout
	};
}
function parseFreeResponse(cursor, isDenied, clauses) {
	cursor.take(",");
	const hasNot = /^(?:not|never)$/.test(cursor.peek());
	const isInserted = clauses && /^(?:(?:not|never) (?:, )?)?(?:when|whenever|while|if) .* , /.test(cursor.bareText(cursor.at, cursor.end));
	if (isInserted) {
		cursor.at += Number(hasNot);
		clauses.push(...cursor.within(cursor.bare.lastIndexOf(",") + 1, () => parseClauses(cursor)));
	}
	if (cursor.lost || cursor.at + Number(hasNot && !isInserted) >= cursor.end) return void 0;
	const trailing = clauses && !isInserted ? trailingConditionOf(cursor) : void 0;
	const response = cursor.within(trailing ?? cursor.end, () => parseExpression(cursor, "response"));
	if (trailing !== void 0) clauses?.push(...parseClauses(cursor));
	return denied(response, isDenied || isInserted === true && hasNot);
}
function parseDeclaredResponse(cursor, verb, isDenied, clauses) {
	if (cursor.lost) return void 0;
	if (isDenied && wordingAt(cursor, cursor.at)?.lasts) cursor.report(cursor.at, UNCLEAR_WAIT);
	const opensWithOnly = cursor.peek() === "only" && !wordingAt(cursor, cursor.at) && cursor.take("only");
	const response = parseExpression(cursor, "response");
	cursor.subject = void 0;
	const isList = response.kind === "or" && response.operands.every(({ kind }) => kind === "declared" || kind === "free");
	if (isDenied && "operands" in response && !isList) cursor.giveUp(verb, "It is not clear how much of the response is ruled out. Write \"shall not\", with parentheses.");
	const at = cursor.at + Number(cursor.peek() === "," && !cursor.startsLine(cursor.at + 1));
	const hasOnly = cursor.words[at] === "only";
	const keyword = at + Number(hasOnly);
	const hasCondition = !startsProse(cursor) && clauseOpenerAt(cursor, keyword) !== void 0;
	if (!hasOnly && !opensWithOnly) {
		if (hasCondition || cursor.words[at] === "unless") clauses.push(...parseClauses(cursor));
		return denied(response, isDenied);
	}
	if (!hasCondition) cursor.giveUp(at, "\"only\" needs a condition, as in \"shall RESPONSE only if CONDITION\".");
	else if (isDenied || response.kind === "not" || response.kind === "and") cursor.giveUp(at, UNCLEAR_ONLY);
	if (!hasCondition) return void 0;
	cursor.at = keyword;
	const needed = parseClauses(cursor).map(({ condition }) => condition);
	clauses.push({
		keyword: "while",
		condition: denied(joined("and", needed))
	});
	return denied(response);
}
function parseClauses(cursor, unsaid = "when") {
	const clauses = [];
	while (!cursor.lost) {
		cursor.skipAsides();
		cursor.take(",");
		const at = cursor.at + Number(cursor.peek() === "and");
		if (!cursor.infers && cursor.words[at] === "unless") {
			cursor.at = at + 1;
			clauses.push({
				keyword: "while",
				condition: denied(parseExpression(cursor, "condition"))
			});
			continue;
		}
		if (at >= cursor.end) break;
		const opener = clauseOpenerAt(cursor, at) ?? (cursor.infers ? {
			value: unsaid,
			end: at
		} : void 0);
		if (!opener) break;
		const { value: keyword, end: from } = opener;
		cursor.at = from;
		if (cursor.infers && from >= cursor.end) break;
		const negated = cursor.peek() === "not" && !cursor.language.vocabulary.match(cursor.words, from);
		const condition = parseExpression(cursor, "condition");
		if (keyword === "when" && negated) cursor.slip("negated-trigger", from);
		const to = cursor.bare[cursor.at - 1] === "," ? cursor.at - 1 : cursor.at;
		const { start, end } = cursor.rangeOf(from, to);
		const hasOr = condition.kind === "or" && !isGroup(cursor, from);
		clauses.push({
			keyword,
			condition,
			span: {
				keyword,
				start,
				end,
				hasOr
			}
		});
	}
	if (cursor.infers) cursor.at = cursor.end;
	return clauses;
}
function isGroup({ words, at }, from) {
	let open = 0;
	for (let index = from; index < at - 1; index++) {
		if (words[index] === "(") open++;
		if (words[index] === ")") open--;
		if (open === 0) return false;
	}
	return true;
}
function parseThen(cursor, clauses) {
	const has = (keyword) => clauses.some((clause) => clause.keyword === keyword);
	const { start } = cursor.rangeOf(cursor.at);
	if (!cursor.take("then")) return false;
	const fix = {
		start,
		end: cursor.rangeOf(cursor.at).start,
		text: ""
	};
	if (!has("if") && !has("when")) cursor.report(cursor.at - 1, "\"then\" goes with \"if\". Leave it out here.", fix);
	cursor.take(",");
	return true;
}
function finish(cursor, range, value) {
	const endsWithMark = cursor.peek(1) === "" || cursor.startsLine(cursor.at + 1);
	const isStop = cursor.peek() === "." || endsWithMark && (cursor.peek() === ";" || cursor.peek() === ",");
	if (!isStop && cursor.peek() !== "" && !startsProse(cursor)) reportLeftover(cursor);
	if (cursor.lost) {
		const stop = cursor.words.indexOf(".", Math.min(cursor.at, cursor.words.length - 1));
		return {
			ok: false,
			faults: cursor.faults,
			end: stop < 0 ? range.end : cursor.rangeOf(stop).end
		};
	}
	const { end } = cursor.rangeOf(0, isStop ? cursor.at + 1 : cursor.at);
	if (cursor.faults.length > 0) return {
		ok: false,
		faults: cursor.faults,
		end
	};
	return {
		ok: true,
		value,
		sentence: oneLine(cursor.text.slice(range.start, end)),
		end
	};
}
function reportLeftover(cursor) {
	const word = cursor.peek() === "," ? cursor.peek(1) : cursor.peek();
	const stop = cursor.words.indexOf(".", cursor.at);
	const rest = quoted(cursor.typed(cursor.at, stop < 0 ? cursor.words.length : stop));
	let message = `The sentence should end before ${rest}. Join its parts with "and" or "or", with no comma.`;
	if (word === ")") message = "This \")\" closes nothing. Remove it, or add the \"(\" that it belongs to.";
	else if ([
		...CLAUSE_KEYWORDS,
		"unless",
		"only"
	].includes(word)) message = `${rest} cannot stand here. A claim with a condition reads "that if CONDITION, then FACT".`;
	cursor.giveUp(cursor.at, message);
}
// src/syntax/assertion.ts
const openingAt$1 = finderOf([
	["never", ["it never happens that", "it is never the case that"]],
	["possible", ["it can always come about that"]],
	["at most one", ["at most one of"]],
	["exactly one", ["exactly one of"]],
	["events apart", ["events happen one at a time"]]
]);
const holdsAt = finderOf([[true, [
	"holds",
	"happens",
	"is true",
	"holds at a time",
	"happens at a time"
]]]);
const NOTHING = joined("or", []);
const STORY_FORMS = "A guarantee about stories has one of three forms: \"it never happens that C before D\", \"after D, it never happens that C until E\" with or without its \"until\", and \"it can always come about that C\".";
function parseAssertion(language, text, range) {
	const cursor = cursorAt(language, text, range);
	cursor.at = 1;
	cursor.take("that");
	cursor.take(":");
	const start = cursor.at;
	const lead = ["if", "after"].find((word) => !language.vocabulary.match(cursor.words, start) && cursor.take(word));
	const condition = lead && parseExpression(cursor, lead === "if" ? "condition" : "assertion");
	if (lead) cursor.take(",");
	if (lead === "if") parseThen(cursor, [{ keyword: "if" }]);
	const found = openingAt$1(cursor.words, cursor.at);
	const opening = found && (wordingAt(cursor, cursor.at)?.end ?? 0) < found.end ? found : void 0;
	if (lead === "after" && opening?.value !== "never") cursor.giveUp(cursor.at, STORY_FORMS);
	const fact = cursor.lost ? NOTHING : opening ? parseOpened(cursor, opening) : parseExpression(cursor, "assertion");
	const stated = {
		condition: condition || void 0,
		isExclusion: !lead && opening?.value === "events apart"
	};
	let tree = {
		...stated,
		response: opening?.value === "never" ? denied(fact) : fact
	};
	if (lead === "after") {
		const until = cursor.take("until") ? parseExpression(cursor, "assertion") : NOTHING;
		tree = {
			...stated,
			form: "after",
			response: {
				kind: "or",
				operands: [until, denied(fact)]
			}
		};
	} else if (!lead && opening?.value === "never" && cursor.take("before")) tree = {
		...stated,
		form: "before",
		condition: fact,
		response: parseExpression(cursor, "assertion")
	};
	else if (opening?.value === "possible") tree = {
		...tree,
		form: "possible"
	};
	if (/^(?:before|until)$/.test(cursor.peek())) cursor.giveUp(cursor.at, STORY_FORMS);
	const fault = tree.form && (lead === "if" ? STORY_FORMS : storyFaultOf(cursor, tree));
	if (fault) cursor.giveUp(start, fault);
	return finish(cursor, range, tree);
}
function storyFaultOf({ words }, { condition, response }) {
	if (words[0] === "assume") return "An assumption is about one situation, and this is about a whole story. Write it as a guarantee, or declare a mode that remembers what has happened.";
	return [...namesIn(expressionOf$1(response), namesIn(expressionOf$1(condition)))].some(({ partOf }) => partOf?.aspect === "delay") ? "A story counts steps and not time, so this delay has no moment to count from. Leave it out, or write \"if CONDITION, then ACTION within TIME\"." : void 0;
}
function parseOpened(cursor, opening) {
	const from = cursor.at;
	cursor.at = opening.end;
	if (opening.value === "never" || opening.value === "possible") return parseExpression(cursor, "assertion");
	const listed = opening.value === "events apart" ? void 0 : parseList(cursor).map(expressionOf$1);
	return {
		kind: "declared",
		expression: listed ? allOf([atMostOne(listed), ...opening.value === "exactly one" ? [anyOf(listed)] : []]) : eventsApart(cursor.language.vocabulary.declarations),
		words: cursor.stretch(from)
	};
}
function parseList(cursor) {
	const from = cursor.at;
	const members = [];
	for (let isLast = false; !cursor.lost;) {
		members.push(parseDeclaredOperand(cursor, "member", 0));
		const comma = Number(cursor.peek() === ",");
		const isJoined = /^(?:and|or)$/.test(cursor.peek(comma));
		if (!isJoined && (isLast || comma === 0)) break;
		cursor.at += comma + Number(isJoined);
		isLast = isJoined;
	}
	if (members.length < 2) cursor.giveUp(from, "\"one of\" needs a list of two facts or more, as in \"A, B and C\".");
	cursor.at = holdsAt(cursor.words, cursor.at)?.end ?? cursor.at;
	return members;
}
// src/binding/statement.ts
function languageOf(vocabulary, checkpoint = NO_LIMIT) {
	return {
		vocabulary,
		suggest: phraseSuggester(vocabulary.declarations),
		isVerb,
		endOfFact,
		checkpoint
	};
}
function withoutSuggestions(language) {
	return {
		...language,
		suggest: () => ({ closest: [] })
	};
}
function readLeadIn(language, text, range) {
	const cursor = cursorAt(language, text, range);
	const clauses = parseClauses(cursor).map(bound$1);
	cursor.take("then");
	return !cursor.lost && cursor.faults.length === 0 && cursor.at === cursor.end ? {
		text: cursor.typed(0, cursor.end),
		clauses
	} : void 0;
}
function bound$1({ keyword, condition }) {
	return {
		keyword,
		condition: expressionOf$1(condition)
	};
}
function readRequirement(language, text, range, leadIns = []) {
	const parsed = parseStrictSentence(language, text, range);
	if (!parsed.ok) return parsed;
	const { sentence, end } = parsed;
	const { demands, slips, layout } = parsed.value;
	const demand = demands[0];
	const clauses = [...leadIns.flatMap((leadIn) => leadIn.clauses), ...parsed.value.clauses.map(bound$1)];
	const system = demand ? typedText(demand.subject).replace(/^the /i, "") : "";
	const condition = allOf(clauses.map((clause) => clause.condition));
	const freeText = demand && namesAnOutput(language, demand.subject) ? "" : system;
	const meaning = {
		sentence,
		condition,
		response: expressionOf$1(demand?.response),
		clauses,
		system,
		freeText,
		slips,
		layout
	};
	return {
		ok: true,
		sentence,
		end,
		value: leadIns.length > 0 ? {
			...meaning,
			leadIns
		} : meaning
	};
}
function readAssertion(language, text, range) {
	const parsed = parseAssertion(language, text, range);
	if (!parsed.ok) return parsed;
	const { sentence, value } = parsed;
	const [condition, response] = [expressionOf$1(value.condition), expressionOf$1(value.response)];
	return {
		...parsed,
		value: {
			sentence,
			condition,
			response,
			isExclusion: value.isExclusion,
			form: value.form
		}
	};
}
function namesAnOutput({ vocabulary }, { tokens, from, to }) {
	const match = vocabulary.match(tokens.words, from);
	return match?.end === to && match.meaning.kind === "phrase" && match.meaning.of.role === "output";
}
// src/common/search.ts
const SPACE = /\s*/y;
function skip(pattern, text, offset) {
	pattern.lastIndex = offset;
	return pattern.test(text) ? pattern.lastIndex : offset;
}
function skipSpace(text, offset) {
	return skip(SPACE, text, offset);
}
function lastAtMost(length, valueAt, limit) {
	return firstIndex(length, (index) => valueAt(index) > limit) - 1;
}
function firstIndex(length, test) {
	let low = 0;
	let high = length;
	while (low < high) {
		const middle = low + high >> 1;
		if (test(middle)) high = middle;
		else low = middle + 1;
	}
	return low;
}
// src/markdown/passage.ts
function positionOf(passage, offset, side = "after") {
	const { seams, starts, margins } = passage;
	const last = lastAtMost(seams.length, (index) => seams[index]?.at ?? 0, offset);
	const seam = last < 0 ? void 0 : seams[last];
	let typed = offset;
	if (seam) typed = seam.at === offset && side === "before" ? seam.start : seam.end + offset - seam.at;
	const row = lastAtMost(starts.length, (index) => starts[index] ?? 0, typed);
	return {
		line: passage.line + row,
		column: (margins[row] ?? 0) + typed - (starts[row] ?? 0) + 1
	};
}
function placeOf(passage, { start, end }) {
	const { line } = positionOf(passage, start);
	return {
		path: passage.path,
		line,
		endLine: Math.max(line, positionOf(passage, end, "before").line)
	};
}
function editOf(passage, { line, endLine }, splices) {
	let text = "";
	let from = {
		line,
		column: 1
	};
	for (const splice of splices) {
		const start = positionOf(passage, splice.start, splice.leads ? "before" : "after");
		text += typedBetween(passage.lines, from, start) + splice.text;
		from = splice.end === splice.start ? start : positionOf(passage, splice.end, "before");
	}
	return {
		line,
		endLine,
		text: text + typedBetween(passage.lines, from, {
			line: endLine,
			column: 1e400
		})
	};
}
function spliced({ text }, { start, end }, splices) {
	let result = "";
	for (const splice of splices) {
		result += text.slice(start, splice.start) + splice.text;
		start = splice.end;
	}
	return result + text.slice(start, end);
}
function typedBetween(lines, from, to) {
	if (from.line === to.line) return lines[from.line - 1]?.slice(from.column - 1, to.column - 1) ?? "";
	const taken = lines.slice(from.line - 1, to.line);
	const last = taken.pop()?.slice(0, to.column - 1) ?? "";
	return [...taken, last].join("\n").slice(from.column - 1);
}
// src/model/reading.ts
function factsOf({ conditions, demands }) {
	return leavesOf({
		kind: "and",
		operands: [...conditions.map(({ condition }) => condition), ...demands.map(({ response }) => response)]
	}).map(({ leaf }) => leaf);
}
function hasRole(term, ...roles) {
	return term !== void 0 && roles.includes(term.role);
}
// src/english/bounds.ts
const picksOut = anyOfWords("reject deny block flag ignore discard drop skip warn prevent filter hide highlight accept");
const isAdjusting = anyOfWords("extend shorten increase decrease raise lower reduce reset default");
const isHolding = anyOfWords("keep maintain hold");
const isLimiting = anyOfWords("limit restrict cap");
const PLAIN_BOUND = /(?:equal to|at most|at least|up to|imum of|exactly|between|no \w+ than|within|wait|limit|or more)$/;
function selects({ verb, terms }, term) {
	const { comparison = "", timing } = term.word.measure ?? {};
	if (timing !== void 0) return hasRole(terms[terms.indexOf(term) - 1], "that", "when", "without");
	if (picksOut(verb) || hasRole(term, "that", "when", "without", "purpose", "for", "actor")) return true;
	const before = terms[terms.indexOf(term) - 1];
	if (isHolding(verb) && before?.role === "object" && !before.word.text.endsWith("s")) return false;
	const followsNoun = before !== void 0 && before.role === term.role && term.lead === "" && verb !== void 0;
	return comparison !== "" && (term.role === "with" || followsNoun && !PLAIN_BOUND.test(comparison));
}
function boundsOf({ verb }, { word, role }) {
	const bounds = word.measure?.bounds ?? [];
	return isLimiting(verb) && (role === "to" || role === "in") ? bounds.map((bound) => bound.relation === "=" ? {
		...bound,
		relation: "<="
	} : bound) : bounds;
}
function isBinding(frame, term) {
	const { measure } = term.word;
	if (!measure || term.isDenied || term.role === "aside" || selects(frame, term)) return false;
	const isBounded = boundsOf(frame, term).some(({ relation }) => relation !== "=");
	const isGiven = term.role === "value" || term.role === "by" && term.lead === "by" || term.role === "to" && isAdjusting(frame.verb);
	return isBounded || isGiven || /(?:exactly|equal to)$/.test(measure.comparison) || measure.timing === "duration";
}
function boundIn(frame) {
	const [term, other] = frame.terms.filter((candidate) => isBinding(frame, candidate));
	return other ? void 0 : term;
}
// src/english/measures.ts
const timingAt = finderOf([
	[{
		timing: "delay",
		relation: "<="
	}, ["within"]],
	[{
		timing: "delay",
		relation: "<"
	}, ["before"]],
	[{ timing: "delay" }, ["after", "in"]],
	[{ timing: "duration" }, ["for", "for another"]],
	[{ timing: "period" }, ["every", "once every"]]
]);
const SEVERAL = {
	bounds: [{
		relation: ">=",
		amount: {
			value: 2,
			decimals: 0
		}
	}],
	comparison: "several",
	timing: void 0
};
function isNumeric(word) {
	return mayBeInAmount(word) || /^(?:multiple|several|once)$/.test(word);
}
function measureAt(words, at, isNegative) {
	if (/^(?:multiple|several)$/.test(words[at] ?? "")) return {
		value: SEVERAL,
		end: at + 1
	};
	const prefix = timingAt(words, at);
	const isDenied = words[prefix?.end ?? at] === "not";
	const from = (prefix?.end ?? at) + Number(isDenied);
	const operator = operatorAt(words, from) ?? comparingVerbAt(words, from);
	const numberAt = (index) => {
		if (words[index] === "once" && (operator || /^(?:\W?|per|for|in|at)$/.test(words[index + 1] ?? ""))) return {
			value: {
				value: 1,
				decimals: 0
			},
			end: index + 1
		};
		const each = prefix?.value.timing === "period" && index === prefix.end ? unitAt(words, index) : void 0;
		if (each && (isGrammar(words[each.end] ?? "") || !/^\w/.test(words[each.end] ?? ""))) return {
			value: {
				value: 1,
				decimals: 0,
				unit: each.value
			},
			end: each.end
		};
		const found = isNegative(index) ? amountAt(words, index + 1) : amountAt(words, index) ?? spelledAmountAt(words, index);
		if (found && (found.value.isAmbiguous || isVersion$1(words, found.value))) return void 0;
		return found && isNegative(index) ? {
			...found,
			value: {
				...found.value,
				value: -found.value.value
			}
		} : found;
	};
	const first = numberAt(operator?.end ?? from);
	if (!first || isDenied && (!operator || !prefix)) return void 0;
	const link = words[first.end] ?? "";
	const isDashed = (link === "to" || link === "-") && (words[at - 1] !== "from" || !first.value.unit);
	const second = (operator ? operator.value === "between" && link === "and" : isDashed) ? numberAt(first.end + 1) : void 0;
	const unit = first.value.unit ?? second?.value.unit;
	if (prefix && !isTime(unit) || operator?.value === "between" && !second) return void 0;
	const comparison = words.slice(at, operator?.end ?? from).join(" ");
	const timing = /\b(?:sooner|later|earlier) than/.test(comparison) ? "delay" : prefix?.value.timing;
	if (second) {
		const low = {
			...first.value,
			unit
		};
		const high = {
			...second.value,
			unit: second.value.unit ?? unit
		};
		if (magnitudeOf(low) > magnitudeOf(high) || low.unit?.dimension !== high.unit?.dimension) return void 0;
		return {
			value: {
				bounds: [{
					relation: ">=",
					amount: low
				}, {
					relation: "<=",
					amount: high
				}],
				comparison: comparison || "between",
				timing
			},
			end: second.end
		};
	}
	const openEnd = words[first.end] === "+" && !numberAt(first.end + 1) ? {
		value: ">=",
		end: first.end + 1
	} : openEndAt(words, first.end);
	const afterNoun = unit || isGrammar(link) ? void 0 : openEndAt(words, first.end + 1);
	const open = operator ? void 0 : openEnd ?? (afterNoun && {
		...afterNoun,
		end: first.end
	});
	const stated = operator?.value === "between" ? void 0 : operator?.value;
	const limit = operator || prefix ? void 0 : limitNamedBefore(words, at);
	if (limit && !open) return {
		value: {
			bounds: [{
				relation: limit,
				amount: first.value
			}],
			comparison: LIMIT,
			timing
		},
		end: first.end
	};
	const relation = stated ?? open?.value ?? prefix?.value.relation ?? "=";
	return {
		value: {
			bounds: [{
				relation: isDenied ? OPPOSITE[relation] : relation,
				amount: first.value
			}],
			comparison: open ? `${comparison} or more`.trim() : comparison,
			timing
		},
		end: (open ?? first).end
	};
}
function isVersion$1(words, { decimals, unit }) {
	return decimals > 0 && !unit && words.some((word) => /^(?:versions?|releases?|firmware|newer|later)$/.test(word));
}
const LIMIT = "limit";
function limitNamedBefore(words, at) {
	const lead = words.slice(Math.max(at - 4, 0), at).join(" ");
	const [, extreme] = /(?<!\d )\b(max|min)(?:imum)?(?: :|(?: \w+){1,2} of)?$/.exec(lead) ?? [];
	return extreme === void 0 ? void 0 : extreme === "max" ? "<=" : ">=";
}
function keyOfMeasure({ bounds, timing }) {
	return `#${timing ?? ""}${bounds.map(({ relation, amount }) => `${relation}${magnitudeOf(amount)}${amount.unit?.dimension ?? ""}`).join("")}`;
}
// src/english/terms.ts
const CONTRASTING = [
	"outside",
	"before",
	"after",
	"under",
	"over",
	"from"
];
const DENIES = /^(?:not|no|never|without|neither|nor|rather|instead)$/;
function describes(term) {
	return hasRole(term, "that", "when", "for", "actor");
}
const isPurpose = anyOfWords("prevent ensure avoid allow enable help improve optimize protect reduce indicate support maintain provide keep facilitate make minimize eliminate");
const isTelling = anyOfWords("indicate state say explain inform tell describe document confirm");
const VERB_GAP = {
	text: "",
	key: "|",
	kin: "|",
	kind: "grammar",
	weight: 0
};
const IS = {
	text: "is",
	key: "=",
	kin: "=",
	kind: "grammar",
	weight: 0
};
function termsOf$1(words, firstRole) {
	const terms = [];
	const endOfSubject = firstRole === "actor" ? words.length : words.findIndex((word) => word === VERB_GAP || word === IS);
	let only;
	let state = {
		role: firstRole,
		isDenied: false
	};
	let outside;
	let lead = "";
	words.forEach((word, at) => {
		const { key, kind, text } = word;
		const next = words[at + 1];
		if (kind !== "grammar") {
			const isGerund = terms.length > 0 && /ing$/i.test(text);
			if (isGerund && lead === "," && isPurpose(word)) state = {
				role: "purpose",
				isDenied: false
			};
			else if (isGerund && isTelling(word) && !state.isDenied) state = {
				role: "that",
				isDenied: false
			};
			const timing = state.role === "purpose" ? void 0 : word.measure?.timing;
			terms.push({
				word,
				role: outside ? "aside" : timing ?? state.role,
				isDenied: state.isDenied,
				lead
			});
			lead = "";
			return;
		}
		const standsAlone = /^(?:above|below|inside|outside)$/.test(key) && /^(?:it|them|[,;.]|)$/.test(next?.key ?? "");
		const setsApart = firstRole === "actor" && CONTRASTING.includes(roleOpenedBy(key));
		if (standsAlone || setsApart) terms.push({
			word: {
				...word,
				kind: "word",
				weight: 1
			},
			...state,
			lead
		});
		if (word !== VERB_GAP) lead = lead === "" ? key : `${lead} ${key}`;
		if (key === "(") outside ??= state;
		else if (key === ")") [state, outside] = [outside ?? state, void 0];
		else if (key === "only" || key === "just" && next?.measure) only ??= next ? terms.length : Math.max(terms.findLastIndex(({ role }) => role !== state.role) + 1, 0);
		else state = after(state, {
			words,
			at,
			lead,
			isInSubject: at < endOfSubject
		});
		if (firstRole === "actor") state = {
			...state,
			role: firstRole
		};
	});
	return {
		terms,
		only: only !== void 0 && only < terms.length ? only : void 0
	};
}
function after(state, { words, at, lead, isInSubject }) {
	const [{ key } = VERB_GAP, next] = [words[at], words[at + 1]];
	const { role, isDenied } = state;
	if (key === VERB_GAP.key || key === IS.key) return {
		role: key === IS.key ? "value" : "object",
		isDenied: false
	};
	if (key === "whether" && (next?.key === "or" || lead === ", whether") || /^wh(?:at|ich)ever$/.test(key) || /\beven (?:if|when|though)$/.test(lead)) return {
		role: "regardless",
		isDenied: false
	};
	if (role === "purpose" || role === "regardless") return state;
	if (DENIES.test(key) && (key !== "instead" || next?.key === "of") && !/\bor not$/.test(lead) && !/^(?:just|only)$/.test(next?.key ?? "")) {
		const isContrast = key === "rather" || key === "instead" || /(?:,|and|but) (?:not|never|no)$/.test(lead);
		const isOfWhom = role === "with" && words.slice(Math.max(at - 4, 0), at).some((word) => word.key === "for");
		if (!isContrast && (describes(state) || isInSubject || isOfWhom)) return {
			role: role === "when" ? role : "that",
			isDenied: true
		};
		return {
			role: key === "no" && role === "object" && !isContrast ? role : "without",
			isDenied: true
		};
	}
	if (key === "so" || key === "because" || key === "to" && isPurpose(next) && at > 0) return {
		role: "purpose",
		isDenied: false
	};
	if (/^(?:[,;:—]|but)$/.test(key)) return {
		role: isDenied && role === "without" ? "with" : role,
		isDenied: false
	};
	const opened = roleOpenedBy(key);
	const points = key === "that" && (lead !== key || at === 0) && !words.slice(at, at + 8).some((word) => /^(?:is|are|was|were|has|have|does|can|will)$/.test(word.key));
	if (!opened || points || /\b(?:rather|no|not|never) \w+$/.test(lead)) return state;
	if (role === "without" && opened !== "when" && opened !== "that") return state;
	return role === "when" || role === "until" || role === "that" && opened !== "when" ? {
		role,
		isDenied: false
	} : {
		role: opened,
		isDenied: isDenied && opened !== "when"
	};
}
// src/english/words.ts
const CONTRACTIONS = new Map(Object.entries({
	cannot: "can",
	"can't": "can",
	"won't": "will",
	"shan't": "shall"
}));
const LOOKS_LIKE_CODE = /[\p{L}\d][./:@=][\p{L}\d/]|^[-/~.$@#]+[\p{L}.]|\(\)/u;
const LONGEST_COMPARISON = 8;
const MOST_KEPT = 5e4;
const kept = new Map();
const keys = new Map();
function wordsIn$1({ tokens, from, to }) {
	const { text, starts, ends } = tokens;
	const lower = to === tokens.words.length ? tokens.words : tokens.words.slice(0, to);
	const typed = (first, end) => end === first + 1 ? text.slice(starts[first], ends[first]) : oneLine(text.slice(starts[first], ends[end - 1]));
	const touches = (at) => starts[at] === ends[at - 1];
	const isNegative = (at) => lower[at] === "-" && touches(at + 1) && !touches(at);
	const words = [];
	let number = -1;
	for (let at = from, end; at < to; at = end) {
		end = Math.min(endOfLiteral(tokens, at), to);
		if (end > at) {
			words.push(literalOf(typed(at, end)));
			continue;
		}
		const openEnd = words.at(-2)?.measure?.comparison === "or more" ? openEndAt(lower, at) : void 0;
		if (openEnd) {
			end = openEnd.end;
			continue;
		}
		while (number < at || number < to && !isNumeric(lower[number] ?? "")) number++;
		const measure = number < to && number - at <= LONGEST_COMPARISON ? measureAt(lower, at, isNegative) : void 0;
		const phrase = measure ? void 0 : phraseAt$1(lower, at);
		const isWhole = (last) => last >= to || endOfWord(tokens, last - 1) === last || /^[-/][a-z]/.test(typed(last, last + 2));
		if (measure && isWhole(measure.end) && !isPronoun(lower, at)) {
			end = measure.end;
			const key = keyOfMeasure(measure.value);
			const labelled = {
				isLabel: numbers(words.at(-1), measure.value, lower[end]),
				...measure.value
			};
			words.push({
				text: typed(at, end),
				key,
				kin: key,
				kind: "amount",
				weight: 1,
				measure: labelled
			});
			if (/^(?:once|twice)$/.test(lower[end - 1] ?? "")) words.push(wordOf("times", ""));
		} else if (phrase && endOfWord(tokens, phrase.end - 1) === phrase.end && !isAboutLogs(lower, at)) {
			end = phrase.end;
			words.push({
				...wordOf(phrase.value),
				text: typed(at, end)
			});
		} else {
			end = Math.min(endOfWord(tokens, at), to);
			words.push(...partsOf$2(typed(at, end), at > from));
		}
	}
	return words;
}
function wordsOfText(text) {
	const tokens = {
		...tokenize(text),
		unquoted: withoutQuotations(text)
	};
	return wordsIn$1({
		tokens,
		from: 0,
		to: tokens.words.length
	});
}
function lowerOf(word) {
	return word?.text.toLowerCase() ?? "";
}
function verbNamed(name, text) {
	return {
		...wordsOfText(name)[0],
		text
	};
}
function wordsWithin({ kind, text }) {
	if (kind !== "literal" && kind !== "name") return [];
	return (text.match(/\p{Lu}?\p{Ll}{2,}|\p{Lu}{2,}(?!\p{Ll})/gu) ?? []).flatMap((part) => partsOf$2(part, false)).filter(({ weight }) => weight > 0);
}
function numbers(before, { comparison, bounds }, next = "") {
	return comparison === "" && bounds[0]?.amount.unit === void 0 && before !== void 0 && before.kind !== "grammar" && (!/^[a-z]/.test(next) || isGrammar(next));
}
function isAboutLogs(words, at) {
	const [verb = "", particle, next = ""] = words.slice(at, at + 3);
	if (!verb.startsWith("log") || particle === "out") return false;
	const isFormat = /^[a-z]/.test(next) && !isGrammar(next) && !/ly$|^(?:again|page|form|button|screen)$/.test(next);
	return /^(?:the|an?)$/.test(next) || /^logs?$/.test(verb) && isFormat;
}
function isPronoun(words, at) {
	const next = words[at + 1] ?? "";
	return words[at] === "one" && (!/^[a-z]{3}/.test(next) || isGrammar(next)) && next !== "or";
}
function partsOf$2(typed, isInside) {
	if (isInside && /^[A-Z]/.test(typed) && (/^(?:[A-HJ-Z]|All)$/.test(typed) || isButton(typed))) return [literalOf(typed)];
	let parts = kept.get(typed);
	if (!parts) {
		if (kept.size === MOST_KEPT) kept.clear();
		kept.set(typed, parts = split$2(typed.normalize().replaceAll("’", "'")));
	}
	return parts;
}
function isButton(typed) {
	return /^\p{Lu}\p{Ll}+$/u.test(typed) && isSynonym(typed.toLowerCase()) && isVerb(typed.toLowerCase());
}
function split$2(typed) {
	const lower = typed.toLowerCase();
	if (lower === "cannot" || lower.endsWith("n't")) return [wordOf(CONTRACTIONS.get(lower) ?? lower.slice(0, -3)), wordOf("not")];
	if (!/[\p{L}\p{N}]/u.test(typed)) return [{
		text: typed,
		key: typed,
		kin: typed,
		kind: /^[\p{P}*]+$/u.test(typed) ? "grammar" : "literal",
		weight: 0
	}];
	if (LOOKS_LIKE_CODE.test(typed) && !/^(?:[a-z]+\/[a-z]+|e\.g|i\.e)$/i.test(typed) && !/^-[a-z]{3}/.test(typed)) return [literalOf(typed)];
	if (/\d/.test(typed)) return [wordOf(lower.replace(/(?<=[a-z])-|^-/g, ""), typed)];
	if (/^non-[a-z]+$/.test(lower)) return [wordOf(lower.replace("-", ""), typed)];
	const parts = typed.replace(/'s?$/i, "").split(/[-_/]/).filter(Boolean);
	const lowers = parts.map((part) => part.toLowerCase());
	const phrase = phraseAt$1(lowers, 0);
	if (phrase?.end === parts.length) return [wordOf(phrase.value, typed)];
	return parts.map((part) => wordOf(part.toLowerCase(), part, parts.length > 1 && !/^(?:non|no|of|and|or|the)$/i.test(part)));
}
function wordOf(lower, text = lower, isCompound = false) {
	if (lower === "non") return wordOf("not");
	if (isGrammar(lower) && !isCompound && text !== "GET") return {
		text,
		key: lower,
		kin: lower,
		kind: "grammar",
		weight: 0
	};
	const stem = keyOfWord(lower);
	const key = /^[A-Z]+ING$/.test(text) ? lower : stem;
	const isName = /^\p{L}.*\d|\p{Ll}\p{Lu}|^\p{Lu}{2,}/u.test(text);
	const weight = isLight({ key }) ? .3 : 1;
	return {
		text,
		key,
		kin: kinOfKey(stem),
		kind: isName ? "name" : "word",
		weight
	};
}
function literalOf(text) {
	const inner = text.replace(/^["“'‘]|["”'’]$/g, "").trim();
	const key = /^\w$|(?:^| )-[A-Za-z]\b/.test(inner) ? `'${inner}` : inner.toLowerCase();
	const word = /^-{0,2}([a-z]{2,})(?:\(\))?$/.exec(key)?.[1];
	const kin = word === void 0 ? key : kinOfKey(keyOfWord(word));
	return {
		text,
		key: word === key && !isSynonym(word) && !/ing$/.test(word) ? keyOfWord(word) : key,
		kin,
		kind: "literal",
		weight: 1
	};
}
function keyOfText(text) {
	if (keys.size === MOST_KEPT) keys.clear();
	return remembered(keys, text, () => keyOfWords(wordsOfText(text)));
}
function keyOfWords(words) {
	const tells = ({ kind, key }) => kind !== "grammar" || roleOpenedBy(key) !== void 0 || /^(?:not|no|unless|except|otherwise|else)$/.test(key);
	return words.flatMap((word) => tells(word) ? word.key : []).join(" ");
}
// src/english/idioms.ts
const IDIOMS = [
	being,
	stayingValid,
	leadingSomeone,
	staying,
	defaultingTo,
	beingAble,
	comparing,
	ensuring,
	catenative,
	allowingSomeone,
	givingTheMeans,
	preventingSomeone,
	allowingADeed,
	waitingBefore,
	switchingOnOrOff,
	keepingAlive,
	keepingOut,
	treatingAsRequired,
	keepingInAState,
	settingTo
];
function paraphraseOf(said) {
	return IDIOMS.reduce((found, idiom) => found ?? idiom(said), void 0);
}
const VERB_FOR_STATE = new Map(Object.entries({
	visible: "show",
	invisible: "hide",
	mandatory: "require",
	compulsory: "require",
	optional: "optional",
	unchanged: "keep",
	intact: "keep",
	untouched: "keep",
	unmodified: "keep"
}));
const isAllowing = anyOfWords("allow enable authorize");
const isPreventing = anyOfWords("prevent block stop restrict keep");
const isEnsuring = anyOfWords("ensure enforce guarantee");
const isStaying = anyOfWords("remain stay");
const isKeeping = anyOfWords("keep leave");
const isLive = anyOfWords("valid usable active alive working");
const isLeading = anyOfWords("take send bring return");
const isDefaulting = anyOfWords("default");
const isSetting = anyOfWords("set");
const isWaiting$1 = anyOfWords("wait");
const isSwitching$1 = anyOfWords("turn switch");
const isGoingOn = anyOfWords("continue try");
const isTreating = anyOfWords("treat mark consider");
const isGiving = anyOfWords("provide offer give have");
const isMeans = anyOfWords("ability option way means capability functionality");
const isRefusing$2 = anyOfWords("reject");
const isSupporting = anyOfWords("allow support");
const isBarring = anyOfWords("prevent block stop");
function parsed(actor, verb, rest) {
	return {
		kind: "parsed",
		parse: {
			actor,
			verb,
			rest
		}
	};
}
function action(actor, predicate, permission) {
	return {
		kind: "action",
		actor,
		predicate,
		permission
	};
}
function indexIn(words, key) {
	return words.findIndex((word) => word.key === key);
}
function startsAction(words, at) {
	const lower = lowerOf(words[at]);
	return isVerb(lower.split(" ")[0] ?? "", words[at + 1]?.key) || ADVERB.test(lower) && at < words.length - 1;
}
function valued(thing, value) {
	return [
		...thing,
		IS,
		...value
	];
}
function afterDeed([deed, next]) {
	if (deed?.kind !== "word" || !next || !isVerbForm(deed) || /^(?:and|or|,)$/.test(next.key)) return void 0;
	if (next.key === "of") return /(?:ion|ment|al|ing)$/.test(lowerOf(deed)) ? 2 : void 0;
	return /^(?!exist|pend|remain|miss|follow).+ing$/.test(lowerOf(deed)) ? 1 : void 0;
}
function being({ subject, verb, rest }) {
	return verb.kind === "grammar" && COPULA.test(verb.key) ? {
		kind: "state",
		subject,
		complement: rest
	} : void 0;
}
function stayingValid({ subject, verb, rest }) {
	if (!(isStaying(verb) || isKeeping(verb)) || !isLive(rest[0]) || rest[1]?.kind === "word") return void 0;
	return parsed([], verbNamed("keep", verb.text), [
		...subject,
		VERB_GAP,
		...rest.slice(1)
	]);
}
function leadingSomeone({ subject, verb, rest }) {
	if (!isLeading(verb) || !rest.slice(0, 2).some(isPerson)) return void 0;
	const way = rest.slice(rest.findIndex(isPerson) + 1, indexIn(rest, "to") + 1).map(lowerOf);
	return /^(?:(?:back|straight|directly) )?to$/.test(way.join(" ")) ? parsed(subject, verbNamed("navigate", verb.text), rest) : void 0;
}
function staying({ subject, verb, rest }) {
	return isStaying(verb) && rest[0]?.kind === "word" ? {
		kind: "state",
		subject,
		complement: rest
	} : void 0;
}
function defaultingTo({ subject, verb, rest }) {
	if (!isDefaulting(verb) || rest.length !== 2 || !rest[1]?.measure) return void 0;
	return parsed([], void 0, valued([verb, ...subject], rest.slice(1)));
}
function beingAble({ subject, verb, rest }) {
	return verb.key === "can" ? action(subject, rest, "granted") : void 0;
}
function comparing({ subject, verb, rest }) {
	return verb.measure && parsed([], void 0, [
		...subject,
		verb,
		...rest
	]);
}
function ensuring({ verb, rest }) {
	const saysThat = rest[0]?.key === "that";
	if (!isEnsuring(verb) || !(saysThat || rest.some(({ key }) => COPULA.test(key)))) return void 0;
	return {
		kind: "statement",
		words: rest.slice(Number(saysThat))
	};
}
function catenative({ subject, verb, rest }) {
	if (rest[0]?.key === "to" && startsAction(rest, 1)) {
		if (isRefusing$2(verb)) return action(subject, rest.slice(1), "withheld");
		return isGoingOn(verb) || /^(?:ha(?:ve|s)|needs?)$/.test(lowerOf(verb)) ? action(subject, rest.slice(1)) : void 0;
	}
	return (isGoingOn(verb) ? afterDeed(rest) === 1 : isKeeping(verb) && /^(?!exist|pend|remain)[a-z]{3,}ing$/.test(rest[0]?.text ?? "")) ? action(subject, rest) : void 0;
}
function allowingSomeone({ verb, rest }) {
	if (!isAllowing(verb)) return void 0;
	const to = indexIn(rest, "to");
	const isForPeople = isPerson(rest[to - 1]) || /[eo]rs$/.test(lowerOf(rest[to - 1]));
	const mayBeVerb = rest[to + 1]?.kind === "word" && !lowerOf(rest[to + 1]).endsWith("s");
	if (to >= 0 && (startsAction(rest, to + 1) || isForPeople && mayBeVerb)) return action(rest.slice(0, to), rest.slice(to + 1), "granted");
	if (!lowerOf(verb).startsWith("let")) return void 0;
	const endsSomeone = (word) => word !== void 0 && (word.kind !== "grammar" || /^(?:,|them|it)$/.test(word.key));
	const at = rest.findIndex((word, it) => endsSomeone(rest[it - 1]) && !word.text.includes("-") && startsAction(rest, it));
	return at > 0 ? action(rest.slice(0, at), rest.slice(at), "granted") : void 0;
}
function givingTheMeans({ subject, verb, rest }) {
	const at = isGiving(verb) ? rest.slice(0, 6).findIndex((word, it) => isMeans(word) && rest[it + 1]?.key === "to") : -1;
	if (at < 0 || !startsAction(rest, at + 2)) return void 0;
	return action(lowerOf(verb).startsWith("ha") ? subject : rest.slice(0, at).filter(isPerson), rest.slice(at + 2), "granted");
}
function preventingSomeone({ verb, rest }) {
	const from = isPreventing(verb) ? indexIn(rest, "from") : -1;
	if (from < 0 || !/ing\b/.test(lowerOf(rest[from + 1]))) return void 0;
	return action(rest.slice(0, from), rest.slice(from + 1), "withheld");
}
function allowingADeed({ subject, verb, rest }) {
	const object = isSupporting(verb) || isBarring(verb) ? afterDeed(rest) : void 0;
	if (object === void 0) return void 0;
	return action(subject, rest.toSpliced(1, object - 1), isBarring(verb) ? "withheld" : "granted");
}
function waitingBefore({ subject, verb, rest }) {
	const [wait] = rest;
	const before = isWaiting$1(verb) ? indexIn(rest, "before") : -1;
	if (before <= 0 || !wait?.measure) return void 0;
	const measure = {
		bounds: wait.measure.bounds.map((it) => it.relation === "=" ? {
			...it,
			relation: ">="
		} : it),
		comparison: "wait",
		timing: "delay"
	};
	const key = keyOfMeasure(measure);
	return {
		kind: "action",
		actor: subject,
		predicate: rest.slice(before + (rest[before + 1]?.key === "it" ? 2 : 1)),
		delay: {
			...wait,
			key,
			kin: key,
			measure
		}
	};
}
function switchingOnOrOff({ subject, verb, rest }) {
	const at = isSwitching$1(verb) ? rest.findIndex((word) => /^(?:on|off)$/.test(lowerOf(word))) : -1;
	if (at < 0) return void 0;
	const particle = lowerOf(rest[at]);
	return parsed(subject, verbNamed(`turn ${particle}`, `${verb.text} ${particle}`), rest.toSpliced(at, 1));
}
function keepingAlive({ subject, verb, rest }) {
	return isKeeping(verb) && /^(?:active|valid|alive)$/.test(lowerOf(rest.at(-1))) ? parsed(subject, verb, rest.slice(0, -1)) : void 0;
}
function keepingOut({ subject, verb, rest }) {
	const isOut = (word, at) => lowerOf(word) === "out" && (rest[at + 1]?.key ?? "of") === "of";
	const out = isKeeping(verb) ? rest.findIndex(isOut) : -1;
	if (out < 0) return void 0;
	return parsed(subject, verbNamed("exclude", `${verb.text} out`), rest.toSpliced(out, 2, ...wordsOfText("from")));
}
function treatingAsRequired({ subject, verb, rest }) {
	const as = isTreating(verb) ? indexIn(rest, "as") : -1;
	if (as <= 0 || !/^(?:optional|required|mandatory)$/.test(lowerOf(rest[as + 1]))) return void 0;
	return {
		kind: "state",
		actor: subject,
		subject: rest.slice(0, as),
		complement: rest.slice(as + 1)
	};
}
function keepingInAState({ subject, verb, rest }) {
	const isState = (word, at) => VERB_FOR_STATE.has(lowerOf(word)) || /^(?:en|dis)abled$|^(?:un)?locked$|^hidden$/.test(lowerOf(word)) && rest[at + 1]?.kind !== "word";
	const at = isKeeping(verb) ? rest.findIndex((word, it) => it > 0 && isState(word, it)) : -1;
	return at > 0 ? {
		kind: "state",
		actor: subject,
		subject: rest.slice(0, at),
		complement: rest.slice(at)
	} : void 0;
}
function settingTo({ subject, verb, rest }) {
	const to = isSetting(verb) ? indexIn(rest, "to") : -1;
	if (to < 0) return void 0;
	const value = rest.slice(to + 1);
	const named = value.length === 2 && value[1]?.kind === "word" && roleOpenedBy(value[0]?.key ?? "") !== void 0 ? value.map((word) => ({
		...word,
		kind: "word",
		weight: 1
	})) : value;
	return parsed(subject, void 0, valued(rest.slice(0, to), named));
}
// src/english/frames.ts
const isAllowed = anyOfWords("able allow authorize");
const isAnyUser = anyOfWords("user");
const JOINER = /^(?:,|and|or)$/;
const HELPER = /^(?:has|have|had|do|does|did|will|would|shall|must|should)$/;
const ABLE = /^(?!ap|respons|suit|charge|pay)([a-z]{4,})[ai]ble$/;
function frameOfAction(subject, predicate) {
	return frameOf(parseOf(subject, predicate), isAnySystem);
}
function frameOfStatement(words, role) {
	if (role !== "output") return frameOfCondition(words);
	return frameOf(isCommand(words) ? parseOf([], words) : statementParse(words), isAnySystem);
}
function frameOfCondition(words) {
	const frame = frameOf(statementParse(words), isAnyUser);
	const moment = words.find(({ key }, at) => key === "being" || at === 0 && /^(?:before|until)$/.test(key));
	if (!moment || !frame.verb) return frame;
	return {
		...frame,
		terms: [...frame.terms, {
			word: moment,
			role: "moment",
			isDenied: false,
			lead: ""
		}]
	};
}
function isCommand(words) {
	const [verb, next] = words.slice(Number(ADVERB.test(lowerOf(words[0]))));
	const [first = ""] = lowerOf(verb).split(" ");
	if (verb?.kind !== "word" || /[^s]s$/.test(first) || !isVerb(first, next?.key)) return false;
	const finite = finiteVerbIn(words);
	if (finite < 0) return words.length > 2 || !isParticiple(lowerOf(next));
	if (/^(?:the|an?|all|it|them)$/.test(next?.key ?? "")) return true;
	return words[finite]?.kind === "grammar" ? words.slice(1, finite).some((word) => isTelling(word) || /^(?:if|when|so|:)$/.test(word.key)) : finite > 2 || finite === 2 && words.length === 3;
}
function statementParse(words) {
	const at = finiteVerbIn(words);
	if (at < 0) return {
		actor: [],
		verb: void 0,
		rest: words
	};
	const start = ADVERB.test(lowerOf(words[at - 1])) && at > 1 ? at - 1 : at;
	return parseOf(words.slice(0, start), words.slice(start));
}
function finiteVerbIn(words) {
	const inMainClause = words.findIndex((word, at) => at > 0 && /^(?:that|which|who)$/.test(word.key));
	const main = inMainClause < 0 ? words : words.slice(0, inMainClause);
	const isFinite = (word, at) => {
		if (at === 0 || word.kind !== "grammar" && /^[a-z]+ing$/.test(main[0]?.text ?? "")) return false;
		if (word.kind === "grammar") return COPULA.test(word.key) || HELPER.test(word.key) || word.key === "can";
		const [lower, before] = [lowerOf(word), main[at - 1]];
		const agrees = /^\S+[^su]s\b/.test(lower) || /[^su]s$|^they$/.test(lowerOf(before));
		const next = main[at + 1];
		const isNoun = main.slice(at + 1, at + 4).some(({ kind, key }) => kind === "grammar" && COPULA.test(key)) && main[at + 1]?.kind !== "grammar" || next?.kind === "grammar" && (COPULA.test(next.key) || HELPER.test(next.key) || next.key === "of");
		return word.kind === "word" && agrees && !isNoun && (before?.kind !== "grammar" || /^(?:it|they)$/.test(before.key)) && (isVerb(lower.split(" ")[0] ?? "") || at === 1 && isAnySystem(before) && next !== void 0 || /^(?:the|an?)$/.test(next?.key ?? "") || !next && /(?<!ion|ment|ing|ial|item|able)s$/.test(lower) && !main.slice(1).some(({ key, measure }) => measure ?? /^(?:for|with|to)$/.test(key)));
	};
	return main.findIndex(isFinite);
}
function parseOf(subject, predicate) {
	const isHelper = ({ key }, next) => HELPER.test(key) && (!key.startsWith("ha") || isParticiple(next) || /^(?:been|not|already)$/.test(next));
	const isBeforeVerb = (word, at) => at < predicate.length - 1 && (ADVERB.test(lowerOf(word)) || word.key === "only" || isHelper(word, lowerOf(predicate[at + 1])));
	const at = predicate.findIndex((word, index) => !isBeforeVerb(word, index));
	const [adverbs, verb, rest] = [
		predicate.slice(0, Math.max(at, 0)),
		predicate[at],
		predicate.slice(at + 1)
	];
	if (!verb) return {
		actor: [],
		verb,
		rest: subject
	};
	const [otherVerbs, after] = verbsJoinedTo(verb, rest);
	return withAdverbs({
		otherVerbs,
		...verbParse(subject, verb, after)
	}, adverbs);
}
function verbsJoinedTo(first, rest) {
	const verbs = [];
	const isListed = (word, lead, next = "") => lead === "," && JOINER.test(next) || isVerb(lowerOf(word), next) || [first, word].map(lowerOf).every(isParticiple);
	let lead = "";
	for (const [at, word] of rest.entries()) if (JOINER.test(word.key)) lead = word.key;
	else if (lead !== "" && word.kind === "word" && isListed(word, lead, rest[at + 1]?.key)) {
		verbs.push({
			word,
			role: "verb",
			isDenied: false,
			lead
		});
		if (lead !== ",") return [verbs, rest.slice(at + 1)];
		lead = "";
	} else break;
	return [[], rest];
}
function isNegation({ key }) {
	return key === "not" || key === "never";
}
function negated(word) {
	return {
		...word,
		key: `not ${word.key}`,
		kin: `not ${word.kin}`,
		kind: "word",
		weight: 1
	};
}
function withAdverbs(parse, adverbs) {
	const manner = adverbs.filter(({ kind }) => kind !== "grammar");
	const only = adverbs.find(({ key }) => key === "only");
	const restricted = parse.rest.findIndex(({ kind, key }) => kind === "grammar" && roleOpenedBy(key) !== void 0);
	const rest = only ? parse.rest.toSpliced(Math.max(restricted, 0), 0, only) : parse.rest;
	const verb = parse.verb && adverbs.some(isNegation) ? negated(parse.verb) : parse.verb;
	return {
		...parse,
		verb,
		rest: manner.length > 0 ? [
			...rest,
			...wordsOfText("with"),
			...manner
		] : rest
	};
}
function verbParse(subject, verb, rest) {
	const plain = paraphraseOf({
		subject,
		verb,
		rest
	});
	switch (plain?.kind) {
		case void 0: return {
			actor: subject,
			verb,
			rest
		};
		case "parsed": return plain.parse;
		case "statement": return statementParse(plain.words);
		case "state": {
			const parse = stateParse(plain.subject, plain.complement);
			return {
				...parse,
				actor: plain.actor ?? parse.actor
			};
		}
		case "action": {
			const parse = parseOf(plain.actor, plain.predicate);
			const rest = plain.delay ? [...parse.rest, plain.delay] : parse.rest;
			return {
				...parse,
				rest,
				permission: plain.permission ?? parse.permission
			};
		}
	}
}
function stateParse(subject, complement) {
	const at = complement.findIndex((word, index) => index === complement.length - 1 || !(ADVERB.test(lowerOf(word)) || /^(?:only|be|been|being)$/.test(word.key)));
	const head = complement[at];
	const [otherVerbs, rest] = head && isParticiple(lowerOf(head)) ? verbsJoinedTo(head, complement.slice(at + 1)) : [[], complement.slice(at + 1)];
	const lower = lowerOf(head);
	const by = rest.findIndex(({ key }) => key === "by");
	const parse = (() => {
		if (head?.key === "within" && rest.length > 0) return {
			actor: subject,
			verb: verbNamed("fit", head.text),
			rest
		};
		if (head && /^(?:on|off)$/.test(lower) && rest.length === 0) return {
			actor: [],
			verb: verbNamed(`turn ${lower}`, head.text),
			rest: subject
		};
		if (!head || head.kind !== "word") return void 0;
		if ((lower === "capable" ? rest[0]?.key === "of" : isAllowed(head) && rest[0]?.key === "to") && rest.length > 1) return {
			...parseOf(subject, rest.slice(1)),
			permission: "granted"
		};
		const permitted = ABLE.test(lower) ? verbNamed(lower.replace(ABLE, "$1ed"), head.text) : void 0;
		if (permitted && isVerbForm(permitted)) return {
			actor: [],
			verb: permitted,
			rest: [
				...subject,
				VERB_GAP,
				...rest
			],
			permission: "granted"
		};
		const named = VERB_FOR_STATE.get(lower);
		if (named) return {
			actor: [],
			verb: verbNamed(named, head.text),
			rest: [
				...subject,
				VERB_GAP,
				...rest
			]
		};
		if (/^\p{Lu}\p{Ll}/u.test(head.text) && /^\p{Lu}\p{Ll}/u.test(rest[0]?.text ?? "") || !isParticiple(lower.split(" ")[0] ?? "")) return void 0;
		const hasAgent = by === 0 && rest.length <= 4 && (rest[1]?.kind === "grammar" || /[^s]s$/.test(lowerOf(rest.at(-1)))) && !/^(?:sort|order|group|filter|identif|index|multipl|divid|increa|decrea|reduc|follow)/.test(lower);
		return verbParse(hasAgent ? rest.slice(1) : [], head, hasAgent ? subject : [
			...subject,
			VERB_GAP,
			...rest
		]);
	})();
	if (parse) return withAdverbs({
		otherVerbs,
		...parse
	}, complement.slice(0, at));
	return {
		actor: [],
		verb: void 0,
		rest: valued(subject, complement.map((word) => isNegation(word) ? negated(word) : word))
	};
}
function frameOf({ actor, verb, otherVerbs = [], rest, permission }, goesWithoutSaying) {
	const [who, what] = [termsOf$1(actor, isEvent(actor) ? "when" : "actor"), termsOf$1(rest, "object")];
	const actors = who.terms.length === 1 && who.only === void 0 && goesWithoutSaying(who.terms[0]?.word) ? [] : who.terms;
	return {
		verb,
		otherVerbs,
		permission,
		only: who.only ?? (what.only === void 0 ? void 0 : actors.length + what.only),
		terms: [...actors, ...what.terms]
	};
}
function isEvent(subject) {
	const next = subject[1];
	if (/^[a-z]{3,}ing$/.test(lowerOf(subject[0])) && /^(?:the|an?|up|off|out)$/.test(next?.key ?? "")) return true;
	return afterDeed(subject) === 1 && (next?.kind !== "word" || /^\p{Lu}|[^s]s$/u.test(next.text));
}
// src/binding/inferred/facts.ts
const NOT_THE_CASE = "it is not the case that ";
const NEGATION$1 = /\bcannot\b|\b(?:ca|wo)n['’]t\b|n['’]t\b|\b(?:no longer|not(?! only\b)|never|no(?! \w+ than\b))\s+|\snot$|\bnothing\b(?! but\b)/i;
const SUBORDINATE$1 = /\b(?:that|which|who|whose|whether|because|so|with|if|when|where|and|or|but|indicating|stating|saying)\b|[,;:(]/i;
const POSITIVE$1 = new Map(Object.entries({
	cannot: "can",
	"can't": "can",
	"won't": "will",
	nothing: "anything"
}));
function phraseOf(stretch) {
	return {
		text: typedText(stretch),
		words: wordsIn$1(stretch)
	};
}
function affirmed({ text, words }, inPlaceOfNo = "some ") {
	if (text.toLowerCase().startsWith(NOT_THE_CASE)) return {
		text: text.slice(24),
		words: words.slice(6)
	};
	const at = words.findIndex(({ kind, key, text: typed }) => kind === "grammar" && /^(?:not|never|no|nothing)$/.test(key) && typed !== "non");
	const match = at < 0 ? null : NEGATION$1.exec(withoutQuotations(text));
	if (!match || SUBORDINATE$1.test(text.slice(0, match.index))) return void 0;
	const negation = match[0].trim().toLowerCase().replace("’", "'");
	const positive = negation === "no" ? inPlaceOfNo : POSITIVE$1.get(negation) ?? "";
	return {
		text: (text.slice(0, match.index) + positive + text.slice(match.index + match[0].length)).trim(),
		words: words.toSpliced(at, negation === "no longer" ? 2 : 1)
	};
}
function statementFact(phrase, role) {
	const positive = affirmed(phrase);
	const { text, words } = positive ?? phrase;
	return denied(factOf({
		role,
		text,
		denial: positive && phrase.text,
		subject: ""
	}, frameOfStatement(words, role)), positive !== void 0);
}
function actionFact(subject, phrase) {
	const positive = /^no(?:thing)?$/.test(phrase.words[1]?.key ?? "") ? affirmed(phrase, "any ") : void 0;
	const { text, words } = positive ?? phrase;
	return denied(factOf({
		role: "output",
		text,
		subject: subject.text
	}, frameOfAction(subject.words, words)), positive !== void 0);
}
function declaredFact(expression, inferred) {
	const [{ leaf, holds }] = leavesOf(inferred);
	const declared = holds ? expression : negate(expression);
	return {
		...leaf,
		key: `declared ${leaf.text}`,
		quantity: void 0,
		declared,
		inWords: leaf
	};
}
function factOf(said, frame) {
	const { role, text, denial, subject } = said;
	const term = role === "output" ? boundIn(frame) : comparedIn(frame);
	const measure = term?.word.measure && {
		...term.word.measure,
		bounds: boundsOf(frame, term)
	};
	const quantity = measure && {
		key: keyOfFrame(frame, role, term),
		word: term.word,
		measure
	};
	return {
		kind: "fact",
		role,
		text,
		denial,
		subject,
		key: keyOfFrame(frame, role) || text,
		frame,
		quantity
	};
}
function keyOfFrame({ verb, otherVerbs, permission, only, terms }, factRole, measured) {
	const keys = terms.map((term, at) => {
		const { word, role, isDenied, lead } = term;
		const marks = `${at === only ? "only " : ""}${isDenied ? "!" : ""}${/\b(?:or|all|every|each)\b/.exec(lead)?.[0].replace(/every|each/, "all") ?? ""}`;
		if (!measured) return `${marks}${role}${role === "between" && lead.startsWith("and") ? "2" : ""}:${word.key}`;
		if (term === measured) return `#${word.measure?.timing === "period" || word.measure?.timing === "duration" ? word.measure.timing : ""}${word.measure?.bounds[0]?.amount.unit?.dimension ?? ""}`;
		return `${marks}${hasRole(term, "before", "actor", "over", "under", "outside") ? role : ""}:${word.key}`;
	});
	const verbs = [verb?.key ?? "", ...otherVerbs.map(({ lead, word }) => `${lead} ${word.key}`)];
	return [
		permission ?? "",
		...verbs,
		...factRole === "output" ? keys : keys.sort()
	].join(" ").trim();
}
function comparedIn({ terms, verb }) {
	const amounts = terms.filter(({ word, role, isDenied }) => word.measure && role !== "aside" && !isDenied);
	const compared = amounts.length > 1 ? amounts.filter(({ word }) => word.measure?.comparison) : amounts;
	return compared.length === 1 && (terms.length > 1 || verb) ? compared[0] : void 0;
}
function denialOf(statement) {
	return negatedPhrase(statement) ?? NOT_THE_CASE + statement;
}
// src/binding/inferred/lexicon.ts
const WORDS_IN_A_NAME = 6;
const MOST_DECIMALS$1 = 6;
var Lexicon = class {
	declarations;
	#byKey = new Map();
	#uses;
	#quantities = new Map();
	#measured = new Map();
	#wordings = new Map();
	constructor(declared, facts, checkpoint) {
		this.declarations = [...declared];
		this.#uses = new Map(declared.map(({ name }) => [name, 1]));
		for (const fact of facts) {
			checkpoint();
			const wording = remembered(this.#wordings, nameKeyOf(fact, fact.key), () => ({}));
			if (fact.denial !== void 0) wording.denial ??= fact.denial;
			else if (fact.subject === "") wording.stated ??= fact.text;
			if (isMeasured(fact)) append(this.#measured, nameKeyOf(fact, fact.quantity.key), fact);
		}
		for (const [key, all] of this.#measured) {
			const type = isShared(all) ? typeFor(all.flatMap(({ quantity }) => quantity.measure.bounds)) : void 0;
			if (type) this.#quantities.set(key, type);
		}
	}
	expressionOf(logic, place) {
		const bound = (fact) => fact.declared ?? this.#comparison(fact, place) ?? this.#flag(fact, place);
		return foldLogic(logic, EXPRESSIONS, bound);
	}
	#flag(fact, place) {
		const key = nameKeyOf(fact, fact.key);
		return {
			kind: "flag",
			of: this.#byKey.get(key) ?? this.#declare(key, fact, place, flagWording(fact, key, this.#wordings.get(key)))
		};
	}
	#comparison(fact, place) {
		const key = nameKeyOf(fact, fact.quantity?.key ?? "");
		const type = this.#quantities.get(key);
		if (!isMeasured(fact) || !type) return void 0;
		const of = this.#byKey.get(key) ?? this.#declare(key, fact, place, quantityWording(fact, key, type, this.#measured.get(key) ?? []));
		return allOf(fact.quantity.measure.bounds.map(({ relation, amount }) => compareTo(of, relation, stepsOf(type, amount))));
	}
	#declare(key, fact, place, wording) {
		const { before, after } = wording.inferredFrom?.quantity ?? {
			before: fact.text,
			after: ""
		};
		const stem = identifierOf(`${before} ${after}`, fact.role);
		const count = (this.#uses.get(stem) ?? 0) + 1;
		this.#uses.set(stem, count);
		const declaration = {
			index: this.declarations.length,
			name: count > 1 ? `${stem}__${count}` : stem,
			role: wording.type.kind === "int" && fact.role !== "output" ? "input" : fact.role,
			unwanted: false,
			description: `Inferred from line ${place.line}.`,
			place,
			notes: [],
			...wording
		};
		this.declarations.push(declaration);
		this.#byKey.set(key, declaration);
		return declaration;
	}
};
function identifierOf(text, role) {
	return (text.toLowerCase().replace(/['’]s\b/g, "").match(/[a-z\d]+/g)?.filter((word) => !/^(?:the|an?|is|are|be)$/.test(word)) ?? []).slice(0, WORDS_IN_A_NAME).join("_").slice(0, 60).replace(/^(?=\d|[^_]*$)/, role === "output" ? "do_" : "is_");
}
function nameKeyOf({ role }, key) {
	return `${role === "output" ? "then" : "when"} ${key}`;
}
function isMeasured(fact) {
	return fact.quantity !== void 0;
}
function isShared(all) {
	return all.some(({ role, quantity }) => role === "output" || quantity.measure.bounds[0]?.relation !== "=") && new Set(all.map(({ key }) => key)).size > 1;
}
function typeFor(bounds) {
	const amounts = bounds.map(({ amount }) => amount);
	const unit = bestOf(amounts, (amount) => -(amount.unit?.size ?? 0))?.unit;
	const written = amounts.reduce((most, it) => Math.max(most, it.unit?.size === unit?.size ? it.decimals : 0), 0);
	for (let decimals = written; decimals <= MOST_DECIMALS$1; decimals++) {
		const steps = [...new Set(amounts.map((amount) => stepsOf({
			decimals,
			unit
		}, amount)))].sort((a, b) => a - b);
		const isCount = !unit && decimals === 0;
		if (!steps.every((step, at) => Number.isInteger(step) && (isCount || step - 1 !== steps[at - 1]))) continue;
		const [lowest = 0, highest = 0] = [steps[0], steps.at(-1)];
		if (Math.max(-lowest, highest) >= 1e9) return void 0;
		const goesBelowZero = lowest < 0 || bounds.some(({ relation, amount }) => amount.value === 0 && /^(?:<|>=)$/.test(relation));
		const roundUp = (value) => 10 ** String(Math.max(value, 1)).length;
		return {
			kind: "int",
			min: goesBelowZero ? -roundUp(-lowest) : 0,
			max: roundUp(highest),
			decimals,
			unit
		};
	}
}
function flagWording({ subject, text }, key, { stated = text, denial } = {}) {
	const [type, who] = [{ kind: "bool" }, midSentence(subject)];
	const outcome = who === "" ? {
		whenTrue: stated,
		whenFalse: denial ?? denialOf(stated)
	} : {
		whenTrue: `${who} would ${text}`,
		whenFalse: `${who} would not ${text}`
	};
	return {
		type,
		phrase: who === "" ? stated : text,
		outcome,
		inferredFrom: {
			key,
			subject: who
		}
	};
}
function midSentence(subject) {
	return subject.replace(/^(?:The|THE|An?|Only|Each|Every|All)\b/, (article) => article.toLowerCase());
}
function quantityWording(fact, key, type, all) {
	const [{ text, subject }, { word, measure }] = [fact, fact.quantity];
	const at = Math.max(text.lastIndexOf(word.text), 0);
	const [head, after] = [text.slice(0, at).trim(), text.slice(at + word.text.length).trim()];
	const preposition = {
		delay: "after",
		duration: "for",
		period: "every",
		none: ""
	}[measure.timing ?? "none"];
	const link = comparingVerbAt(measure.comparison.split(" "), 0) ? subject === "" ? "is" : "be" : preposition;
	const before = oneLine(`${head.replace(/\s*\bdo(?:es)?$/, "")} ${link}`);
	const isOrigin = measure.timing === "delay" && /^(?:of|after|since)\b/.test(after);
	const quantity = {
		before: isOrigin ? head : before,
		after: isOrigin ? after.replace(/^of\b/, "after") : after,
		written: [...new Set(all.flatMap((it) => it.quantity.measure.bounds.map(({ amount }) => stepsOf(type, amount))))]
	};
	return {
		type,
		phrase: /^(.+) (?:is|are)$/.exec(before)?.[1] ?? /^set (.+) to$/.exec(before)?.[1] ?? (before === "be" ? midSentence(subject) : void 0) ?? `the N in “${oneLine(`${quantity.before} N ${quantity.after}`)}”`,
		inferredFrom: {
			key,
			subject: midSentence(subject),
			quantity
		}
	};
}
// src/syntax/plain/excerpt.ts
var Excerpt = class Excerpt {
	source;
	#unquoted;
	#masked;
	start;
	end;
	constructor(source, unquoted, masked = withoutAsides(unquoted), { start, end } = {
		start: 0,
		end: source.length
	}) {
		this.source = source;
		this.#unquoted = unquoted;
		this.#masked = masked;
		this.start = start;
		this.end = end;
	}
	static of(text) {
		return new Excerpt(text, withoutQuotations(text)).slice(0);
	}
	get text() {
		return this.source.slice(this.start, this.end);
	}
	get bare() {
		return this.#masked.slice(this.start, this.end);
	}
	tokens() {
		return Object.assign(tokenize(this.source, this), { unquoted: this.#unquoted });
	}
	slice(from, to = this.end - this.start) {
		let [start, end] = [this.start + from, this.start + to];
		while (start < end && /[\s,;:–—]/.test(this.source.charAt(start))) start++;
		while (end > start && /[\s,;:.!。–—]/.test(this.source.charAt(end - 1))) end--;
		return new Excerpt(this.source, this.#unquoted, this.#masked, {
			start,
			end
		});
	}
	after(opening) {
		const match = opening.exec(this.bare);
		return match ? this.slice(match[0].length) : void 0;
	}
	split(separator, accept) {
		const pieces = [];
		let from = 0;
		for (const { 0: mark, index } of this.bare.matchAll(separator)) {
			const [before, after] = [this.slice(from, index), this.slice(index + mark.length)];
			if (before.text === "" || after.text === "" || !accept(after)) continue;
			pieces.push(before);
			from = index + mark.length;
		}
		return [...pieces, this.slice(from)];
	}
	toString() {
		return oneLine(this.text);
	}
};
function unquoted({ text, codeSpans }, { start, end }) {
	let result = "";
	let from = start;
	const first = lastAtMost(codeSpans.length, (index) => codeSpans[index]?.end ?? 0, start) + 1;
	for (let index = first, span; (span = codeSpans[index]) && span.start < end; index++) {
		const [open, close] = [Math.max(span.start, from), Math.min(span.end, end)];
		result += text.slice(from, open) + "_".repeat(close - open);
		from = close;
	}
	return withoutQuotations(result + text.slice(from, end));
}
function withoutAsides(bare) {
	return bare.replace(/\((?:[^()]|\([^()]{0,200}\)){0,400}\)/g, (aside) => "_".repeat(aside.length));
}
// src/values/value.ts
function printValue(type, value) {
	if (type.kind === "int") return numeralText(type, value);
	return type.kind === "bool" ? String(value === 1) : type.enumeration.variants[value] ?? "";
}
function valuesText(type) {
	if (type.kind === "int" && type.dense) return `any number of ${timeUnitText(type)}`;
	if (type.kind === "int") return `${quantityText(type, type.min)} to ${quantityText(type, type.max)}`;
	return type.kind === "bool" ? "yes or no" : listText(type.enumeration.variants, "or");
}
// src/syntax/lone-amount.ts
function loneAmount(text) {
	const { words, starts } = tokenize(text.trim().replace(/^([$€£¥])([-−])/, "$2$1"));
	const from = Number(words[0] === "-" || words[0] === "+");
	const found = amountAt(words, from) ?? spelledAmountAt(words, from);
	if (!found) return void 0;
	const rest = text.trim().slice(starts[found.end] ?? 1e400);
	if (rest !== "" && (found.value.unit || !/^\p{L}/u.test(rest))) return void 0;
	const value = words[0] === "-" ? 0 - found.value.value : found.value.value;
	return {
		...found.value,
		value,
		unit: rest === "" ? found.value.unit : ownUnit(rest)
	};
}
function anyStepsTyped(scale, text) {
	const amount = loneAmount(text);
	if (!amount || !Number.isFinite(amount.value)) return `is not a number. ${HOW_TO_WRITE_A_NUMBER}`;
	if (!amount.unit || amount.unit.dimension === scale.unit?.dimension) return ambiguityOf(scale, amount) ?? stepsOf(scale, amount);
	const why = scale.unit ? `which cannot be turned into ${scale.unit.label}` : "and this number is written without a unit";
	return `is in ${amount.unit.label}, ${why}.`;
}
function stepsTyped(type, text) {
	const steps = anyStepsTyped(type, text);
	if (typeof steps === "string") return steps;
	if (type.dense) return steps >= 0 ? steps : `is not a time. Write ${valuesText(type)}.`;
	if (Number.isInteger(steps) && steps >= type.min && steps <= type.max) return steps;
	return `is not a value of this name. Write one from ${valuesText(type)} in steps of ${quantityText(type, 1)}.`;
}
// src/syntax/declared/range.ts
const RANGE_START = /\s*[-−+]?[$€£¥]?[-−]?\d/y;
const END = /[-−+]?(?:[$€£¥][-−]?\d+(?:[.,'’]\d+)*(?:(?:[kKmMbB]|bn)\b)?|[-−]?\d+(?:[.,'’]\d+)*(?:[kKM]\b)?)(?: ?(?:bn|[mb]illion)\b|[%,])?/y;
const UNIT = /(?:(?:business|working|calendar|degrees?)[ \t]+)?[\p{L}°%$€£¥][\p{L}\p{N}/]*/uy;
const MOST_DECIMALS = 9;
function parseRange(scanner, isWhole, keywords) {
	const needsRange = isWhole ? "An Int needs a range of whole numbers, as in: Int 0..100" : "A Number needs a range, as in: Number 0.0..100.0";
	const lower = scanner.expect(END, needsRange);
	const { start } = scanner;
	scanner.expect(/\.\.(?!\.)/y, needsRange);
	const upper = scanner.expect(END, needsRange);
	const ends = [lower, upper].map((typed) => {
		const amount = loneAmount(typed.replace(/,$/, ""));
		if (!amount) scanner.fail(`${quoted(typed)} is not a number. ${HOW_TO_WRITE_A_NUMBER}`, start);
		return amount ?? {
			value: 0,
			decimals: 0
		};
	});
	const decimals = Math.max(...ends.map((end) => end.decimals));
	const [min = 0, max = 0] = ends.map(({ value }) => Math.round(value * 10 ** decimals));
	if (Math.max(-min, max, min) > 1e9 || decimals > MOST_DECIMALS) scanner.fail(`A range must lie within the limit of ±1,000,000,000${decimals > 0 ? " steps" : ""}.`, Math.abs(min) > 1e9 ? start : scanner.start);
	if (min > max) scanner.fail(`The range ${lower}..${upper} is empty. Write the lower number first.`, start);
	const units = [...ends.flatMap((end) => end.unit ?? []), ...unitAfter(scanner, keywords)];
	const [unit] = units;
	if (units.some(({ dimension, size }) => dimension !== unit?.dimension || size !== unit.size)) scanner.fail("A range has one unit. Write both ends in it.", start);
	const type = {
		kind: "int",
		min,
		max,
		...decimals > 0 && { decimals },
		...unit && { unit }
	};
	if (isWhole && decimals > 0) scanner.fail(`An Int needs a range of whole numbers, in which a thousand is 1,000. For decimals, write: ${quantityTypeText(type)}`, start);
	return type;
}
function unitAfter(scanner, keywords) {
	const { text } = scanner;
	const from = skip(/[ \t]*/y, text, scanner.at);
	const typed = text.slice(from, skip(UNIT, text, from));
	const isMistyped = suggestionsAmong(typed, ["phrase", "default"]).certain !== void 0;
	if (typed === "" || isMistyped || keywords.includes(typed.toLowerCase())) return [];
	scanner.take(UNIT);
	const words = unitWordsOf(typed);
	const known = unitAt(words, 0);
	return [known?.end === words.length ? known.value : ownUnit(typed)];
}
// src/syntax/declared/scanner.ts
const PLAIN_STRING = /"[^"\\\n]*"/y;
const ESCAPED = new Map(Object.entries({
	"\"": "\"",
	"\\": "\\",
	"/": "/",
	t: "	"
}));
var Scanner = class {
	at;
	fault;
	start = 0;
	text;
	constructor(text, at) {
		this.text = text;
		this.at = at;
	}
	take(pattern) {
		const start = skipSpace(this.text, this.at);
		const end = this.fault ? start : skip(pattern, this.text, start);
		if (end === start) return void 0;
		this.start = start;
		this.at = end;
		return this.text.slice(start, end);
	}
	expect(pattern, message) {
		const taken = this.take(pattern);
		if (taken === void 0) this.fail(message, skip(/[ \t]*/y, this.text, this.at));
		return taken ?? "";
	}
	fail(message, offset = this.start, fix) {
		this.fault ??= {
			offset,
			message,
			fix
		};
	}
	failWord(message, expected) {
		const { start, at } = this;
		const { certain } = suggestionsAmong(this.text.slice(start, at), expected);
		this.fail(message, start, certain === void 0 ? void 0 : {
			start,
			end: at,
			text: certain
		});
	}
	string(what) {
		const plain = this.take(PLAIN_STRING);
		if (plain !== void 0) return plain.slice(1, -1);
		const opener = this.expect(/["“”„]/y, `Write ${what} here, in double quotes.`);
		let value = "";
		for (; !this.fault; this.at++) {
			const character = this.text[this.at] ?? "\n";
			if (character === "\n") this.fail("This quotation is never closed. Add a \" at its end, on the same line.");
			else if (character === "\"" || character === "”" || opener === "„" && character === "“") {
				if (opener !== "\"" || character === "\"" || !/^[^"\n]*"/.test(this.text.slice(this.at, this.at + 1e3))) {
					this.at++;
					break;
				}
				value += character;
			} else if (character !== "\\") value += character;
			else {
				const next = this.text.charAt(this.at + 1);
				const escaped = ESCAPED.get(next) ?? (/[“”]/.test(next) ? next : void 0);
				if (escaped === void 0) this.fail("A backslash goes before \", \\, / or t. For a backslash itself, write \\\\.", this.at);
				else this.at++;
				value += escaped ?? "";
			}
		}
		return value;
	}
};
// src/syntax/declared/declaration.ts
const ROLES = [
	"event",
	"state",
	"input",
	"output"
];
const BINDINGS = [
	"phrase",
	"action",
	"opposite",
	"outcome",
	"as",
	"says"
];
const VALUE_KEYS = [
	"default",
	"starts",
	"ends"
];
const KEYS = [...BINDINGS, ...VALUE_KEYS];
const ROLE = "(?:unwanted[ \\t]+)?(?:event|state|input|output)[ \\t]+";
const NAME = `[${LETTERS}_][${LETTERS}\\w]*`;
const TYPE_AND_QUOTE = `[ \\t]*(?:Bool|Int[-−+\\d., \\t]{0,60}|${NAME})\\s+["“]`;
const TYPE_AND_BINDING = `[ \\t]*(?:Number[ \\t]+[-−$€£¥]*\\d[\\w.,%]*\\.\\.|${NAME}\\s+(?:${BINDINGS.join("|")})\\s+["“])`;
const CERTAIN = [
	/infer[ \t]+undeclared[ \t.]*$/imy,
	new RegExp(`${ROLE}${NAME}[ \\t]*:[ \\t]*(?:Bool|Int[-−+\\d., \\t]{0,60})\\s*["“]|enum[ \\t]+${NAME}\\s*\\{`, "iy"),
	new RegExp(`${ROLE}${NAME}[ \\t]*:(?:[ \\t]*(?:Bool|Int)\\b|${TYPE_AND_QUOTE})`, "y"),
	new RegExp(`${ROLE}${NAME}[ \\t]*:${TYPE_AND_BINDING}`, "iy"),
	new RegExp(`mode[ \\t]+${NAME}[ \\t]*:${TYPE_AND_BINDING}`, "y"),
	/include[ \t]+["“][^"”\n]*\.md["”]/iy,
	/include[ \t]+["“][^"”\s]+["”][ \t]*$/my
];
const LIKELY = [
	new RegExp(`mode[ \\t]+${NAME}[ \\t]*:[ \\t]*(?=[A-Z])${NAME}[ \\t]+(?:["“]|starts\\b)`, "y"),
	new RegExp(`${ROLE}[^\\s:]+[ \\t]*:|${ROLE}[^\\n:"]{0,80}:?[ \\t]*\\b(?:Bool|Int)\\b|enum[ \\t]+[A-Z]\\w*[ \\t]*[:=([]`, "y"),
	/include[ \t]+(?:["“][^\n"”']*["”']?|'[^\n"”']*(?<!\.md)['"”])[ \t.]*$/my,
	new RegExp(`${ROLE}${NAME}[ \\t]*:${TYPE_AND_QUOTE}|(?:\\w+[ \\t]+){0,2}${NAME}[ \\t]*:[ \\t]*(?:Bool|Int[-\\d., \\t]{1,60})[ \\t]*["“]`, "iy")
];
function certainlyDeclares(text, offset) {
	return CERTAIN.some((pattern) => skip(pattern, text, offset) > offset);
}
function startsDeclaration(text, offset) {
	return certainlyDeclares(text, offset) || LIKELY.some((pattern) => skip(pattern, text, offset) > offset);
}
const WORD$1 = /[\p{L}_][\p{L}\p{N}\p{M}_]*/uy;
const VARIANT = /[\p{L}\p{N}_][\p{L}\p{N}\p{M}_]*(?:(?:[ \t]+|-)[\p{L}\p{N}\p{M}_]+){0,9}/uy;
const VALUE = new RegExp(`[^\\s"“][^\\n"“]{0,400}?(?=[ \\t]+(?:(?:${BINDINGS.join("|")})\\s+["“]|(?:${VALUE_KEYS.join("|")})[ \\t]+\\S)|[ \\t]*[.;]?[ \\t]*(?://|\\n|$))`, "iy");
const NEXT_BINDING = new RegExp(`[ \\t]*[${LETTERS}]|\\s*(?:${BINDINGS.join("|")})\\s+["“]`, "iy");
const END_OF_LINE = /[ \t]*[.;]?[ \t]*(?:\/\/[^\n]*)?(?=\n|$)/y;
function parseDeclaration(text, offset) {
	const scanner = new Scanner(text, offset);
	const keyword = scanner.take(WORD$1)?.toLowerCase();
	let syntax;
	if (keyword === "infer" && scanner.take(WORD$1)) syntax = { kind: "infer" };
	else if (keyword === "include") syntax = {
		kind: "include",
		target: scanner.string("the path of the file")
	};
	else syntax = keyword === "enum" ? parseEnum(scanner) : parseName(scanner, keyword);
	END_OF_LINE.lastIndex = scanner.at;
	if (!END_OF_LINE.test(text)) scanner.fail("The declaration should end here. A \" inside a quotation is written \\\".", skipSpace(text, scanner.at));
	const { fault } = scanner;
	const end = skip(/[^\n]*/y, text, scanner.at);
	return {
		syntax: fault ? {
			kind: "broken",
			fault,
			wordings: wordingsIn(text.slice(offset, end))
		} : syntax,
		end
	};
}
function parseEnum(scanner) {
	const name = scanner.expect(WORD$1, "Give the enum a name, as in: enum Lane { standard, express }");
	scanner.expect(/\{/y, `List the values in braces, as in: enum ${name} { standard, express }`);
	const variants = new Map();
	do {
		if (variants.size > 0 && scanner.take(/\}/y)) return {
			kind: "enum",
			name,
			variants: [...variants.values()]
		};
		const variant = oneLine(scanner.expect(VARIANT, `Write a value of ${name} here: words of letters, digits and "_".`));
		if (variants.has(variant.toLowerCase())) scanner.fail(`${name} lists ${quoted(variant)} twice.`);
		variants.set(variant.toLowerCase(), variant);
	} while (scanner.take(/,/y));
	scanner.expect(/\}/y, "Write \",\" or \"}\" here. A value is words of letters, digits and \"_\".");
	return {
		kind: "enum",
		name,
		variants: [...variants.values()]
	};
}
function parseName(scanner, keyword) {
	const unwanted = keyword === "unwanted";
	const word = unwanted ? scanner.take(WORD$1)?.toLowerCase() : keyword;
	const isMode = word === "mode";
	const role = isMode ? "input" : ROLES.find((candidate) => candidate === word);
	const openers = [
		...ROLES,
		"mode",
		"unwanted"
	];
	if (!role) scanner.failWord("A declaration starts with \"event\", \"state\", \"input\", \"output\" or \"mode\".", openers);
	if (unwanted && role !== "event") scanner.fail("Only an event can be unwanted.");
	const name = scanner.expect(WORD$1, "Write a name here: letters, digits and \"_\", with no digit first.");
	scanner.expect(/:/y, `Write ":" after the name ${quoted(name)}. A name is one word of letters, digits and "_".`);
	const type = parseType(scanner, role);
	if (isMode && type.kind !== "enum") scanner.fail("A mode takes the name of an enum, which lists its values.");
	const description = /["“”„]/.test(scanner.text.charAt(skipSpace(scanner.text, scanner.at))) ? scanner.string("a description") : "";
	const bindings = parseBindings(scanner, type, isMode ? "mode" : role);
	return {
		kind: "name",
		name,
		role: role ?? "input",
		unwanted,
		type,
		description,
		isMode,
		...bindings
	};
}
function parseType(scanner, role) {
	const name = scanner.expect(WORD$1, "Write a type here: Bool, Int or Number with a range, or the name of an enum.");
	const offset = scanner.start;
	if (name.toLowerCase() === "bool") return { kind: "bool" };
	if (role === "event" || role === "state") scanner.fail(`Every ${role} is a Bool: it is so or it is not. For a number or a choice, declare an input.`);
	const isWhole = name.toLowerCase() === "int";
	const isNumber = name.toLowerCase() === "number" && skip(RANGE_START, scanner.text, scanner.at) > scanner.at;
	return isWhole || isNumber ? parseRange(scanner, isWhole, KEYS) : {
		kind: "enum",
		name,
		offset
	};
}
function parseBindings(scanner, type, role) {
	const wordings = {};
	const values = {};
	while (!scanner.fault && skip(NEXT_BINDING, scanner.text, scanner.at) > scanner.at) {
		const word = scanner.take(WORD$1) ?? "";
		const key = KEYS.find((candidate) => candidate === word.toLowerCase());
		if (!key) {
			const known = listText(KEYS.map(quoted), "and");
			scanner.failWord(`${quoted(word)} is not one of ${known}. A description stands in double quotes.`, KEYS);
			break;
		}
		const isRepeated = key in wordings || key in values;
		if (key === "default" || key === "starts" || key === "ends") {
			if (isRepeated) scanner.fail(`This name has its "${key}" already.`);
			values[key] = parseValues(scanner, key, role);
			continue;
		}
		const isPattern = key === "as" || key === "says";
		if (isRepeated && (key === "outcome" || key === "says")) scanner.fail(`This name has its "${key}" already.`);
		if (key !== "phrase" && isPattern === (type.kind === "bool")) scanner.fail(isPattern ? `"${key}" is for an Int or an enum. A Bool takes "action" and "outcome".` : `"${key}" is for a Bool. An Int or an enum takes "as" and "says".`);
		const typed = parseWording(scanner, key);
		const wording = isPattern ? withoutUnit(checkedPattern(scanner, key, typed), type) : typed;
		if (key === "outcome") wordings.outcome = scanner.take(/\/(?!\/)/y) ? {
			whenTrue: wording,
			whenFalse: parseWording(scanner, key)
		} : { whenTrue: wording };
		else if (isRepeated && key !== "says") wordings.synonyms = [...wordings.synonyms ?? [], {
			kind: key,
			wording
		}];
		else wordings[key] = wording;
	}
	return {
		wordings,
		values
	};
}
function parseValues(scanner, key, role) {
	if (key === "default" && role !== "output") scanner.fail(`Only an output has a "default". ${role === "mode" ? "A mode stays as it is, and \"starts\" gives its first value." : "The world chooses this name."}`);
	if (key !== "default" && role !== "mode") scanner.fail(`"${key}" is for a mode. Start the declaration with "mode".`);
	const text = (skip(/[ \t]+\S/y, scanner.text, scanner.at) > scanner.at ? scanner.take(VALUE) : void 0) ?? "";
	if (text === "") scanner.fail(`Write a value after "${key}", with no quotes.`);
	return (key === "ends" ? [...text.matchAll(/[^,\s][^,]*/g)] : [{
		0: text,
		index: 0
	}]).map((part) => ({
		text: oneLine(part[0]),
		offset: scanner.start + part.index
	}));
}
function withoutUnit(pattern, type) {
	if (type.kind !== "int" || !type.unit) return pattern;
	const { dimension } = type.unit;
	const isUnit = (typed) => (unitAt(unitWordsOf(typed), 0)?.value ?? ownUnit(typed)).dimension === dimension;
	return pattern.replace(/([$€£¥]) ?(?=\{value\})/, (all, sign) => isUnit(sign) ? "" : all).replace(/(?<=\{value\}) ?((?:business |working )?[^\s{]+)/, (all, word) => isUnit(word) ? "" : all);
}
function parseWording(scanner, key) {
	const wording = oneLine(scanner.string(`the words for "${key}"`));
	if (wording === "") scanner.fail(`The words for "${key}" are missing between the quotes.`);
	if (wording.length > 200 && (wording.match(/[\p{L}\p{N}]+|\S/gu)?.length ?? 0) > 200) scanner.fail(`This is past the limit of 200 words in a phrase.`);
	return wording;
}
function checkedPattern(scanner, key, wording) {
	const pattern = wording.replace(/\{ ?(?:op|(\w+)) ?\}/gi, (_, name) => name === void 0 ? "{op}" : "{value}");
	if (pattern.split("{value}").length !== 2 || pattern.split("{op}").length > 2) scanner.fail(`"${key}" needs one {value}, to show where the value goes, and may have one {op}.`);
	return pattern;
}
function wordingsIn(line) {
	const start = line.slice(0, 1e3);
	return [/^(?:unwanted\s+)?\w+\s+([^\s:{]+)/i.exec(start)?.[1] ?? "", ...Array.from(start.matchAll(/[a-z] ?["“]([^"“”{]+)/gi), (match) => match[1] ?? "")];
}
// src/syntax/ids.ts
const ID = /(?:[[(] ?)?([A-Z][A-Z\d]{0,30}(?:[-_.][A-Z\d]{1,30}){0,8}|\d{1,4}(?:\.\d{1,4}){1,5}[a-z]?)(?![\w'’])/iy;
const DELIMITER = /(?: ?[\])])?(?:[ \t]{0,4}(?:\n?:|[.)](?=\s|$)|[-–—](?=\s)|[–—]))?/y;
const OPENING_WORD = "(?:while|when|if|where|the|assume|guarantee)\\b";
const OPENING = new RegExp(OPENING_WORD, "iy");
const LABEL$1 = new RegExp(`(?:\\([^()\\n]{1,60}\\)|\\[[^[\\]\\n]{1,60}\\]|(?!${OPENING_WORD})[${LETTERS}][${LETTERS}\\d /&-]{0,60}(?=:))[ \\t]{0,4}[:–—-]?\\s+`, "iy");
function leadingId(text, offset = 0) {
	ID.lastIndex = offset;
	const id = ID.exec(text)?.[1];
	if (id === void 0) return void 0;
	const hasDigit = /\d/.test(id);
	if (!hasDigit && !/^[A-Z]+(?:[-_][A-Z]+)+[a-z]?$/.test(id)) return void 0;
	const delimited = skip(DELIMITER, text, ID.lastIndex);
	const hasDelimiter = delimited > ID.lastIndex;
	const end = skipSpace(text, delimited);
	if (!hasDelimiter && (!hasDigit || end === delimited && end < text.length)) return void 0;
	const afterLabel = skip(LABEL$1, text, end);
	const afterLabels = [afterLabel, skip(LABEL$1, text, afterLabel)].find((at) => opensSentence(text, at));
	const from = afterLabels ?? end;
	return {
		id,
		end: from,
		label: text.slice(end, from),
		firm: hasDelimiter || afterLabels !== void 0
	};
}
function opensSentence(text, offset) {
	return skip(OPENING, text, offset) > offset;
}
var Surroundings = class {
	#sections = [];
	enter(passage) {
		if (passage.kind === "heading") this.#open(passage);
		const cellId = passage.firstCell === void 0 ? void 0 : wholeId(passage.firstCell);
		if (cellId !== void 0) return {
			id: cellId,
			positional: false,
			line: passage.line
		};
		const section = this.#sections.at(-1);
		if (!section) return void 0;
		if (section.number !== void 0 && /^\d/.test(passage.marker ?? "")) {
			section.lastItem = Math.max(parseInt(passage.marker ?? ""), section.lastItem + 1);
			return {
				id: `R${section.number}.${section.lastItem}`,
				positional: true,
				line: passage.line
			};
		}
		return section.id === void 0 ? void 0 : {
			id: section.id,
			positional: false,
			line: section.line
		};
	}
	#open({ text, line, level = 1 }) {
		while ((this.#sections.at(-1)?.level ?? 0) >= level) this.#sections.pop();
		const number = /^(?:requirement|req\.?|要件|需求)\s*#?(\d+(?:\.\d+)*)(?![\w-])/i.exec(text.trim())?.[1];
		const id = leadingId(text.replace(/^[^\p{L}\d[(]*/u, "").replace(/^requirement:?\s+/i, ""))?.id;
		if (number !== void 0) this.#sections.push({
			level,
			line,
			number,
			lastItem: 0
		});
		else if (id !== void 0 && !/^(?:\d|v\d)/.test(id)) this.#sections.push({
			level,
			line,
			id,
			lastItem: 0
		});
	}
};
function wholeId(cell) {
	const found = leadingId(cell.endsWith(":") ? cell : `${cell}:`);
	return found && found.end >= cell.length ? found.id : void 0;
}
function letterOf(index) {
	return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : "") + String.fromCharCode(97 + index % 26);
}
function seriesOf(id) {
	return id.replace(/\d.*/, "");
}
// src/syntax/notes.ts
const KEY = /^(why|source|confirmed|verify|fails\s+when|waive|intent|overrides)[ \t]*:/i;
function opensNote({ marker, text }) {
	return marker !== void 0 && KEY.test(text);
}
function noteOf(passage, end) {
	const [opening = "", key = ""] = KEY.exec(passage.text) ?? [];
	const start = positionOf(passage, 0, "before");
	const last = positionOf(passage, passage.text.slice(0, end).trimEnd().length);
	const typed = typedBetween(passage.lines, positionOf(passage, opening.length), last);
	return {
		key: oneLine(key.toLowerCase()),
		text: oneLine(typed.replace(/\n[ \t>]*/g, " ")),
		place: {
			path: passage.path,
			line: start.line,
			endLine: last.line
		},
		column: start.column
	};
}
function endOfNote(text) {
	for (let at = text.indexOf("\n") + 1; at > 0; at = text.indexOf("\n", at) + 1) {
		const id = leadingId(text, at);
		if (id && opensSentence(text, id.end) || certainlyDeclares(text, at)) return at;
	}
	return text.length;
}
// src/common/modals.ts
const MODAL = /\b(?:shall|must)\b/i;
const CLAUSE_START = /^(?:while|when|if|where)\b/i;
// src/syntax/plain/sentences.ts
const BOUNDARY = /(?<!\b(?:e\.g|i\.e|vs|cf|approx|incl|no|fig|mr|mrs|dr))[.!?;](?=\s)|。|\n/gi;
const STRAY_MARKER = /(?:[-+*•]|\d{1,3}[.)]|\(?[a-z]\))[ \t]+|[^\p{L}\p{N}\s_[("“'~$@/<.-]{1,4}[ \t]+/uy;
const ITEM_NUMBER = /\d{1,3}[.)]\s/y;
const OPENER = /(?:When|While|If|Where|Given|The|WHEN|WHILE|IF|WHERE|GIVEN|THE)\s/y;
const LOWER_OPENER = /(?:when|while|if|where|the|it)\s/y;
const LABEL = /(?:[\p{L}][\p{L}\d /&()-]{0,48}\n?:|\[[^[\]\n]{1,48}\]:?|\([^()\n]{1,48}\):?)\s+(?=\S)/uy;
const KIND_OF_REQUIREMENT = /\b(?:ubiquitous|event|state|unwanted|optional|complex|ears|requirements?|statement|description|criteri\w+|behaviou?r|spec\w*|rule|note|high|medium|low|critical|must|should|mandatory|functional|\w*\d)\b/i;
const LOOKAHEAD = 600;
function excerptOf(passage) {
	const text = withoutOuterQuotes(passage.text);
	const isSentence = (code) => /^(?:when|while|if|where|the)\s[^]*\sshall\s/i.test(code) && !code.includes("<");
	return new Excerpt(text, unquoted({
		text,
		codeSpans: passage.codeSpans.filter(({ start, end }) => {
			const code = text.slice(start, end);
			const isDressedVerb = /^(?:SHALL|MUST)(?: NOT)?$/.test(code) && /^\s+[a-z]/.test(text.slice(end, end + 3));
			return !isSentence(code) && !isDressedVerb;
		})
	}, {
		start: 0,
		end: text.length
	}));
}
function withoutOuterQuotes(text) {
	const from = leadingId(text)?.end ?? 0;
	if (!/^["“](?:when|while|if|where|the)\s[^"“”]*["”]\.?$/i.test(text.slice(from))) return text;
	const opened = text.slice(from).replace(/["“]/, " ");
	return text.slice(0, from) + opened.replace(/\.?["”]\.?$/, (end) => ".".padStart(end.length));
}
function sentencesOf(all, from, checkpoint) {
	const sentences = [];
	for (let start = skipSpace(all.text, from); start < all.text.length;) {
		const opening = openingAt(all, start);
		const end = endOfSentence(all, opening.from, checkpoint);
		const trimmed = start + all.text.slice(start, end).trimEnd().length;
		sentences.push({
			start,
			end: trimmed,
			id: opening.id,
			topic: opening.topic,
			words: all.slice(opening.from, end)
		});
		start = skipSpace(all.text, end);
	}
	return sentences;
}
function idAt(text, offset) {
	const id = leadingId(text, offset);
	if (!id || id.firm) return id;
	return /^[A-Z\d._-]+[a-z]?$/.test(id.id) && /^\p{Lu}(?!UST|HALL)/u.test(text.slice(id.end, id.end + 5)) ? id : void 0;
}
function openingAt({ text }, start) {
	const afterMarker = skip(STRAY_MARKER, text, start);
	const id = idAt(text, afterMarker);
	const from = skipSpace(text, id?.end ?? afterMarker);
	const afterLabel = skip(LABEL, text, from);
	const label = text.slice(from, afterLabel);
	const rest = text.slice(afterLabel, afterLabel + 12);
	const isPartOfSentence = STRONG_VERB.test(label) || /^(?:when|while|if|where)\s/i.test(label) || /^(?:shall|must|should|may)\b/i.test(rest);
	if (label === "" || isPartOfSentence) return {
		from,
		id: id?.id,
		topic: topicOf(id?.label ?? "")
	};
	const labelled = id ? void 0 : idAt(text, afterLabel);
	return {
		from: labelled?.end ?? afterLabel,
		id: (id ?? labelled)?.id,
		topic: topicOf(label)
	};
}
function topicOf(label) {
	return KIND_OF_REQUIREMENT.test(label) || !/^[^([].*:/s.test(label) ? void 0 : oneLine(label.replace(/\s*:[^]*/, ""));
}
function endOfSentence(all, from, checkpoint) {
	const { text, bare } = all;
	let hasVerb = false;
	let searched = from;
	BOUNDARY.lastIndex = from;
	for (let match = BOUNDARY.exec(bare); match; match = BOUNDARY.exec(bare)) {
		checkpoint();
		const next = skipSpace(text, BOUNDARY.lastIndex);
		if (match[0] === ";") {
			if (saysVerb(bare.slice(Math.max(from, match.index - LOOKAHEAD), match.index)) && opensRule(bare, next)) return match.index + 1;
		} else if (match[0] === "\n") {
			hasVerb ||= saysVerb(bare.slice(searched, match.index));
			searched = match.index;
			if (startsAnew(all, {
				start: from,
				end: match.index
			}, hasVerb, next)) return match.index;
		} else if (followsAStop(text, next)) return match.index + 1;
		BOUNDARY.lastIndex = next;
	}
	return text.length;
}
function followsAStop(text, at) {
	return [LOWER_OPENER, STRAY_MARKER].some((pattern) => skip(pattern, text, at) > at) || !/\p{Ll}/u.test(text.charAt(at)) || idAt(text, at) !== void 0;
}
function startsAnew({ text, bare }, soFar, hasVerb, line) {
	if (skip(ITEM_NUMBER, text, line) > line || skip(/\n[ \t]*\n/y, text, soFar.end) > soFar.end) return true;
	const next = skip(STRAY_MARKER, text, line);
	const opens = (pattern) => skip(pattern, text, next) > next;
	if (/(?:\b(?:and|or|then)|,)\s*$/i.test(bare.slice(Math.max(soFar.start, soFar.end - 8), soFar.end))) return false;
	const id = idAt(text, next);
	const from = id?.firm ? id.end : next;
	const [ahead = ""] = bare.slice(from, from + LOOKAHEAD).split(/\.\s/, 1);
	if (id?.firm && saysVerb(ahead)) return true;
	if (!hasVerb && OPENS_CONDITION.test(bare.slice(soFar.start, soFar.start + 20))) return false;
	if (/\p{Lu}/u.test(text.charAt(next))) return next === line && opens(LABEL) || opens(OPENER) && saysVerb(ahead);
	const isInLowerCase = skip(LOWER_OPENER, text, soFar.start) > soFar.start;
	return hasVerb && isInLowerCase && opens(LOWER_OPENER) && saysVerb(ahead.split("\n", 1)[0] ?? "");
}
function opensRule(text, at) {
	const [ahead = ""] = text.slice(at, at + LOOKAHEAD).split(/[.;]\s/, 1);
	return CLAUSE_START.test(ahead) && saysVerb(ahead);
}
function saysVerb(text) {
	return STRONG_VERB.test(text) || WEAK_VERB.test(text);
}
// src/syntax/plain/scenarios.ts
const STEP_KEYWORD = /^(?:given|when|while|if|then|and|but)\b:?/i;
const GOES_ON = /^(?:then|and|but)\b/i;
const NEXT_STEP = /\n\s*(?=(?:given|when|then|and|but)\b)|\s(?=THEN\s)/gi;
const NEXT_STEP_ON_LINE = /\s(?=(?:When|Then|And|But|WHEN|THEN|AND|BUT)\s)/g;
function isOneLiner({ bare }) {
	return /^(?:Given|When|GIVEN|WHEN)\s[^]*\s(?:Then|THEN)\s/.test(bare) && !STRONG_VERB.test(bare) && !WEAK_VERB.test(bare);
}
function isScenarioTitle({ kind, text }) {
	return !(text.includes("\n") || kind !== "heading" && STRONG_VERB.test(text)) && /^\W*scenario\b[^:\n]{0,12}(?::|$)/i.test(text);
}
function scenariosAt(passages, first, isTitled, checkpoint) {
	const scenarios = [];
	let next = first;
	let settled = {
		count: 0,
		next
	};
	for (let passage; (passage = passages[next]) && passage.kind === "text" && !opensNote(passage);) {
		checkpoint();
		const open = scenarios.at(-1);
		if (!STEP_KEYWORD.test(passage.text)) {
			const last = open && passage.depth > open.conditions[0].passage.depth && !STRONG_VERB.test(passage.text) ? open.outcomes.length > 0 ? open.outcomes : open.conditions : void 0;
			if (!last) break;
			last.push({
				passage,
				words: excerptOf(passage).slice(0)
			});
		} else {
			const all = excerptOf(passage);
			const separator = isOneLiner(all) ? NEXT_STEP_ON_LINE : isTitled ? NEXT_STEP : void 0;
			const parts = separator ? all.split(separator, (after) => /^[A-Z]/.test(after.bare)) : [all.slice(0)];
			const isSentence = !GOES_ON.test(all.bare) && STRONG_VERB.test(parts[0]?.bare ?? "");
			const standsAlone = open?.outcomes.length && !GOES_ON.test(all.bare) && parts.some(({ bare }) => /^then\b/i.test(bare));
			if (isSentence || standsAlone || !open && GOES_ON.test(all.bare)) break;
			for (const words of parts) addStep(scenarios, {
				passage,
				words
			});
		}
		next++;
		if (scenarios.at(-1)?.outcomes.length) settled = {
			count: scenarios.length,
			next
		};
	}
	return {
		scenarios: scenarios.slice(0, settled.count),
		next: settled.count > 0 ? settled.next : next
	};
}
function addStep(scenarios, step) {
	const open = scenarios.at(-1);
	const { bare } = step.words;
	const startsCondition = /^(?:given|when|while|if)\b|^AND\s+WHEN\b/i.test(bare) && !/^and\s+when\b[^]*,/i.test(bare);
	if (!open || startsCondition && open.outcomes.length > 0) scenarios.push({
		conditions: [step],
		outcomes: []
	});
	else if (open.outcomes.length > 0 || /^then\b/i.test(bare)) open.outcomes.push(step);
	else open.conditions.push(step);
}
// src/binding/inferred/reading.ts
const THE_SYSTEM = "the system";
const phraseOfText = (text) => ({
	text,
	words: wordsOfText(/^it \(/.test(text) ? `"${text}"` : text)
});
function bound(part, infer) {
	return mapLogic(part, (leaf) => {
		const inferred = infer(phraseOf(leaf.words));
		return leaf.kind === "free" ? inferred : denied(declaredFact(leaf.expression, inferred), inferred.kind === "not");
	});
}
function boundClause({ keyword, condition }) {
	const role = keyword === "when" || keyword === "if" ? "event" : "state";
	return {
		keyword,
		condition: bound(condition, (phrase) => statementFact(phrase, role))
	};
}
function readConditions(language, words, unsaid) {
	return parseClauses(new Cursor(language, words.tokens()), unsaid).map(boundClause);
}
function readSentence(language, sentence, { resolve, items = [] }) {
	const tree = treeOf(language, sentence, items.length > 0);
	if (!tree) return void 0;
	const demands = [];
	const subjects = [];
	for (const demand of tree.demands) {
		const named = phraseOf(demand.subject);
		const resolved = () => {
			const text = resolve(named.text || (tree.clauses.length > 0 ? "it" : ""));
			return text === void 0 ? void 0 : phraseOfText(text);
		};
		const who = /^(?:it|they|)$/i.test(named.text) ? subjects.at(-1) ?? resolved() : named;
		const response = demand === tree.demands.at(-1) && items.length > 0 ? completed(language, demand, items) : demand.response;
		if (!who || !response || leavesOf(response).some(({ leaf }) => isBlank(leaf))) break;
		subjects.push(who);
		const isNobody = who.words[0]?.key === "no";
		const subject = isNobody ? {
			text: who.text.replace(/^no/i, "any"),
			words: who.words.slice(1)
		} : who;
		const facts = bound(response, (phrase) => actionFact(subject, phrase));
		demands.push({
			strength: demand.strength,
			response: denied(facts, isNobody)
		});
	}
	const { clauses, proviso, layout } = tree;
	if (!subjects[0]) return void 0;
	const read = {
		conditions: clauses.map(boundClause),
		subject: subjects[0].text,
		demands,
		proviso,
		layout
	};
	const exception = demands.length === 1 ? exceptionIn(language, proviso) : void 0;
	if (!exception || !leavesOf(exception).every(({ leaf }) => leaf.declared)) return read;
	return {
		...read,
		conditions: [...read.conditions, {
			keyword: "while",
			condition: denied(exception)
		}],
		proviso: ""
	};
}
const NAMES_A_CASE$1 = /^(?:unless(?! otherwise| \w+ed otherwise)|except(?= (?:when|where|while|if|for|during|on|in) ))\s+(.+)/i;
function exceptionIn(language, proviso) {
	const words = NAMES_A_CASE$1.exec(proviso)?.[1]?.replace(/^(?:when|where|if) /i, "");
	if (words === void 0) return void 0;
	const conditions = readConditions(language, Excerpt.of(words), "while").map(({ condition }) => condition);
	return conditions.length > 0 ? joined("and", conditions) : void 0;
}
function treeOf(language, sentence, hasItems) {
	const strict = language.vocabulary.declarations.length > 0 && !hasItems && !/^it\s/i.test(sentence.text) ? parseStrictSentence(language, sentence.source, sentence) : void 0;
	return strict?.ok && strict.end >= sentence.end ? strict.value : parsePlainSentence(language, sentence.tokens());
}
function isBlank({ words }) {
	const text = typedText(words);
	return !/[\p{L}\p{N}]/u.test(text) || /^(?:shall|must|should|may)\b/i.test(text);
}
function completed(language, { words, isContracted }, items) {
	const typed = typedText(words).replace(/\s*\b(?:do\s+)?(?:all\s+of\s+)?the\s+following\b/i, "");
	const stem = typed.replace(/^(?:not|never)\b\s*/i, "");
	const texts = /\b(?:one|any|either|order)\b/i.test(stem) ? [items.join(", ")] : items.map(({ text }) => text.replace(/[,;]\s*(?:and|or)$/i, ""));
	const isDenied = isContracted || stem !== typed;
	const parts = texts.map((item) => denied(parseWholeResponse(new Cursor(language, Excerpt.of(oneLine(`${stem} ${item}`)).tokens())), isDenied));
	return joined(items.some(({ bare }) => /\sor$/i.test(bare)) && !isDenied ? "or" : "and", parts);
}
function readScenario(language, scenario) {
	let keyword = "when";
	const conditions = scenario.conditions.flatMap(({ words }) => {
		if (!/^(?:and|but)\b/i.test(words.bare)) keyword = /^(?:given|while)\b/i.test(words.bare) ? "while" : "when";
		return readConditions(language, words.after(STEP_KEYWORD) ?? words, keyword);
	});
	let subject = THE_SYSTEM;
	const provisos = [];
	const groups = [];
	for (const { words } of scenario.outcomes) {
		const outcome = words.after(STEP_KEYWORD);
		if (outcome) groups.push({
			outcome,
			items: []
		});
		else groups.at(-1)?.items.push(words);
	}
	return {
		conditions,
		demands: groups.flatMap(({ outcome, items }) => {
			const sentence = readSentence(language, outcome, {
				resolve: () => subject,
				items
			});
			if (!sentence || sentence.conditions.length > 0) return (items.length > 0 ? items.map((item) => Excerpt.of(oneLine(`${outcome.text} ${item.text}`))) : [outcome]).filter(({ text }) => text !== "").map((statement) => ({
				strength: "must",
				response: outcomeOf(language, statement, sentence !== void 0)
			}));
			subject = sentence.subject;
			provisos.push(sentence.proviso);
			return sentence.demands;
		}),
		subject,
		proviso: provisos.join(" ").trim()
	};
}
function outcomeOf(language, statement, isWhole) {
	const cursor = new Cursor(language, statement.tokens());
	const whole = {
		kind: "free",
		words: cursor.stretch(0, cursor.end)
	};
	const part = isWhole ? whole : parseExpression(cursor, "condition");
	return bound(cursor.at < cursor.end ? whole : part, (phrase) => statementFact(phrase, "output"));
}
// src/model/moments.ts
const NOW = { kind: "now" };
function occurrenceIn(expression) {
	const [first = expression, ...rest] = expression.kind === "and" ? expression.operands : [];
	const times = rest.filter((it) => clockIn(it) !== void 0);
	const of = timedNameOf(first);
	if (!of || times.length < rest.length) return void 0;
	const flag = first.kind === "not" ? first.operand : first;
	return flag.kind === "flag" && isOutput(of) && first.kind === "not" !== (flag.isOpposite === true) && times.length === 0 ? void 0 : {
		fact: first,
		of,
		times
	};
}
function momentOf(condition, clocks, answer) {
	const lasting = (fact, since) => since ? allOf([fact, since]) : fact;
	const ofOutput = ({ fact, of, times }) => {
		const since = leastOf$1(times.filter((it) => clockIn(it)?.partOf?.aspect === "duration"));
		const first = {
			kind: "output",
			fact: lasting(fact, since),
			of,
			timing: "delay",
			since
		};
		const isReversible = clocks.find(of, "reversal") !== void 0;
		if (answer?.of === of && (!isReversible || answer.fact.kind === fact.kind)) return void 0;
		if (!isReversible) return first;
		const isFirst = hasValue(of, Number(fact.kind === "flag"));
		const second = {
			where: negate(isFirst),
			at: {
				...first,
				timing: "reversal"
			}
		};
		return {
			kind: "earliest",
			of: [{
				where: isFirst,
				at: first
			}, second]
		};
	};
	const visit = (part, holds) => {
		const occurrence = occurrenceIn(holds ? part : negate(part));
		if (occurrence && occurrence.fact.kind !== "compare") {
			const { fact, of, times } = occurrence;
			if (isOutput(of)) return ofOutput(occurrence);
			if (of.role === "event") return fact.kind === "flag" ? NOW : void 0;
			const [clock, since] = [clocks.find(of, "held"), leastOf$1(times)];
			return clock && {
				kind: "held",
				fact: lasting(fact, since),
				clock,
				since
			};
		}
		const denied = holds ? void 0 : occurrenceIn(part);
		if (denied && denied.times.length > 0) return isOutput(denied.of) ? lapseOf(part, denied) : void 0;
		switch (part.kind) {
			case "constant":
			case "flag":
			case "variant": return;
			case "compare":
				if (clockIn(part)) return void 0;
				return latest([...namesIn(part)].filter(isOutput).map((of) => ofOutput({
					fact: part,
					of,
					times: []
				})));
			case "not": return visit(part.operand, !holds);
			case "and":
			case "or": {
				const moments = part.operands.map((operand) => visit(operand, holds));
				if (part.kind === "and" === holds) return latest(moments);
				if (moments.every((it) => it === void 0)) return void 0;
				if (moments.every((it) => it === void 0 || it === NOW)) return NOW;
				return {
					kind: "earliest",
					of: part.operands.map((operand) => holds ? operand : negate(operand)).map((it, at) => ({
						where: it,
						at: moments[at] ?? NOW
					}))
				};
			}
		}
	};
	return visit(condition, true) ?? NOW;
}
function leastOf$1(times) {
	return times.find(({ relation }) => relation === ">" || relation === ">=" || relation === "=");
}
function lapseOf(part, { times }) {
	const [since, other] = times;
	return since && !other && clockIn(since)?.partOf?.aspect === "delay" && since.relation.startsWith("<") ? {
		kind: "lapse",
		fact: negate(part),
		since
	} : {
		kind: "unclear",
		fact: negate(part)
	};
}
function latest(moments) {
	const all = moments.filter((it) => it !== void 0);
	const hasFuture = all.some(({ kind }) => kind === "output" || kind === "lapse");
	const isPast = (it) => triggersOf(it).every(({ kind }) => kind === "held");
	const left = [...new Set(all)].filter((it) => it === NOW ? !hasFuture : !(isPast(it) && (hasFuture || all.includes(NOW))));
	return left.length > 1 ? {
		kind: "latest",
		of: left
	} : left[0];
}
function triggersOf(moment) {
	if (moment.kind === "latest") return moment.of.flatMap(triggersOf);
	return moment.kind === "earliest" ? moment.of.flatMap(({ at }) => triggersOf(at)) : [moment];
}
function factAt(moment) {
	switch (moment.kind) {
		case "now": return;
		case "latest": return allOf(moment.of.flatMap((it) => factAt(it) ?? []));
		case "earliest": return anyOf([...new Set(moment.of.map(({ where, at }) => factAt(at) ?? where))]);
		default: return moment.fact;
	}
}
// src/model/chains.ts
const NEVER = anyOf([]);
function statedOf(statement) {
	return statement.stated ?? statement;
}
function triggerOf$1(statement) {
	return allOf(("clauses" in statement ? statement.clauses : []).filter(({ keyword }) => keyword === "when").map(({ condition }) => condition));
}
function delaysOf({ times }) {
	return times.filter((it) => clockIn(it)?.partOf?.aspect === "delay");
}
function mapOccurrences(expression, replace, holds = true) {
	const occurrence = occurrenceIn(expression);
	if (occurrence) return (isOutput(occurrence.of) ? replace(occurrence, holds) : void 0) ?? expression;
	if (expression.kind === "not" || expression.kind === "flag") {
		const opposite = negate(expression);
		const mapped = mapOccurrences(opposite, replace, !holds);
		return mapped === opposite ? expression : negate(mapped);
	}
	if (!("operands" in expression)) return expression;
	const operands = expression.operands.map((operand) => mapOccurrences(operand, replace, holds));
	return operands.every((it, at) => it === expression.operands[at]) ? expression : {
		...expression,
		operands
	};
}
function withMoments(statement, role, clocks, refuse) {
	const { condition, response } = statement;
	const isRule = role === "rule";
	const isLasting = "clauses" in statement && !statement.clauses.some(({ keyword }) => keyword === "when" || keyword === "if");
	let since;
	const meaningOf = (occurrence, holds, from, isDemand) => {
		const { fact, of, times } = occurrence;
		const [delay, reversal] = [clocks.find(of, "delay"), clocks.find(of, "reversal")];
		const delays = delaysOf(occurrence);
		if (!delay || from === NOW && !reversal) return void 0;
		const at = (clock) => {
			const timeline = new Timeline(clock, clocks, isRule, delays.length > 0 ? refuse : void 0);
			const bounds = times.map((time) => delays.includes(time) ? timeline.bounded(time, from, holds) : time);
			return [...timeline.notBefore(from), ...bounds];
		};
		const first = [fact, ...at(delay)];
		if (!reversal) return first.length > 1 ? allOf(first) : void 0;
		const isReversed = reversedAfter(delay, reversal, clocks.find(of, "duration"));
		if (isDemand && holds && delays.length === 0) return allOf(isLasting && times.length === 0 ? [...first, negate(isReversed)] : first);
		return anyOf([allOf(first), allOf([
			negate(fact),
			isReversed,
			...at(reversal)
		])]);
	};
	const meant = {
		condition: mapOccurrences(condition, (it, holds) => meaningOf(it, holds, NOW, false)),
		response: mapOccurrences(response, (it, holds) => {
			const isTimed = delaysOf(it).length > 0;
			const moment = isTimed || holds && isRule ? momentOf(isTimed ? condition : triggerOf$1(statement), clocks, it) : NOW;
			if (isTimed) since ??= factAt(moment);
			return meaningOf(it, holds, moment, isRule);
		})
	};
	if (meant.condition === condition && meant.response === response) return statement;
	return {
		...statement,
		...meant,
		stated: {
			condition,
			response,
			since
		}
	};
}
function reversedAfter(delay, reversal, duration) {
	const lasts = duration && isConvertible(scaleOf(duration), scaleOf(delay));
	return allOf([sums([reversal], ">", [delay], 0), ...lasts ? [sums([reversal], ">=", [delay, duration], 0)] : []]);
}
function sums(left, relation, right, plus) {
	return {
		kind: "compare",
		left: sumOfNames(left),
		relation,
		right: sumOfNames(right, plus)
	};
}
var Timeline = class {
	#clock;
	#clocks;
	#isRule;
	#refuse;
	constructor(clock, clocks, isRule, refuse) {
		this.#clock = clock;
		this.#clocks = clocks;
		this.#isRule = isRule;
		this.#refuse = refuse;
	}
	notBefore(moment) {
		const isAhead = (it) => it.kind !== "now" && it.kind !== "held";
		const early = (it) => isAhead(it) ? this.#upTo(it, "<", 0, false) : NEVER;
		return triggersOf(moment).some((it) => early(it) !== NEVER) ? [negate(across(moment, early))] : [];
	}
	bounded({ relation, right: { constant } }, moment, holds) {
		const upTo = (by, isDeadline) => across(moment, (it) => this.#upTo(it, by, constant, isDeadline));
		switch (relation) {
			case "<":
			case "<=": return upTo(relation, holds);
			case ">":
			case ">=": return negate(upTo(relation === ">" ? "<=" : "<", !holds));
			case "=": return allOf([upTo("<=", holds), negate(upTo("<", !holds))]);
			case "!=": return anyOf([upTo("<", holds), negate(upTo("<=", !holds))]);
		}
	}
	#upTo(trigger, by, steps, isDeadline) {
		const clock = this.#clock;
		const fromNow = compareTo(clock, by, steps);
		if (trigger.kind === "now") return fromNow;
		if (trigger.kind === "unclear") {
			this.#refuse?.(`${quoted(conditionText(trigger.fact))} has no clear moment for this time to count from. Leave out one of the two times.`);
			return NEVER;
		}
		const { since } = trigger;
		const after = since?.right.constant ?? 0;
		if (trigger.kind === "held") {
			const isPast = since?.relation === ">";
			if (isDeadline) return isPast && this.#isRule && steps > 0 ? compareTo(clock, "<", steps) : fromNow;
			if (this.#addsUpWith(trigger.clock)) return sums([clock, trigger.clock], by, [], after + steps);
			return allOf([compareTo(trigger.clock, "<=", after + Number(isPast)), fromNow]);
		}
		const start = trigger.kind === "output" ? this.#clocks.find(trigger.of, trigger.timing) : void 0;
		const other = [start, since && clockIn(since)].find((it) => it && !this.#addsUpWith(it));
		if (other) this.#refuse?.(`This time is in ${writtenUnitOf(clock)}, and counts from ${quoted(conditionText(trigger.fact))}, which is timed in ${writtenUnitOf(other)}. The two do not add up. Use one kind of unit.`);
		return other || trigger.kind === "output" && !start ? NEVER : sums([clock], by, start ? [start] : [], after + steps);
	}
	#addsUpWith(other) {
		return isConvertible(scaleOf(this.#clock), scaleOf(other));
	}
};
function across(moment, isBy) {
	if (moment.kind === "latest") return anyOf(moment.of.map((it) => across(it, isBy)));
	if (moment.kind !== "earliest") return isBy(moment);
	return allOf(moment.of.map(({ where, at }) => anyOf([negate(where), across(at, isBy)])));
}
function writtenUnitOf(clock) {
	return timeUnitText(scaleOf(clock).dense?.written[0] ?? scaleOf(clock));
}
// src/model/clauses.ts
function idsText(statements, joiner = "and") {
	return listText(statements.map(({ id }) => id), joiner);
}
function valueText({ of: { type }, value }) {
	return printValue(type, value);
}
function bindingsText(bindings, wanted = "present", scenario = bindings) {
	const hasNoPast = ({ of }) => isDriver(of) && of.type.kind === "bool" && !/\b(?:is|are|was|were)\b|ed$/.test(of.phrase ?? "is");
	const tense = wanted === "past" && bindings.some(hasNoPast) ? "present" : wanted;
	const untrue = new Set(bindings.flatMap(({ of, value }) => of.type.kind === "bool" && value === 0 ? of.name : []));
	const delays = new Map(scenario.flatMap(({ of, value }) => of.partOf?.aspect === "delay" ? [[of.partOf.name, value]] : []));
	return listText(timedFacts(bindings.filter(({ of: { partOf }, value }) => partOf?.aspect === "reversal" ? value > (delays.get(partOf.name) ?? 0) : !(value === 0 && untrue.has(partOf?.name ?? ""))).map(({ of, value }) => hasValue(of, value))).map((timed) => stayText(timed.fact, tense, scenario) ?? timedFactText(timed, tense)), "and");
}
function stayText(fact, tense, scenario) {
	if (fact.kind !== "variant" || fact.of.partOf?.aspect !== "next") return void 0;
	const { name, fact: subject } = fact.of.partOf;
	const now = scenario.find(({ of }) => of.name === name);
	if (now?.value !== fact.variant) return void 0;
	return `${subject} ${tense === "past" ? "stayed" : "stays"} ${valueText(now)}`;
}
function timedFactText({ fact, times }, tense, holds = true) {
	const of = times && fact.kind === "not" && fact.operand.kind === "flag" ? fact.operand.of : void 0;
	if (of?.opposite === void 0 || of.action === void 0) return factText(holds ? fact : negate(fact), tense) + times;
	return actionText(of.opposite, holds, tense) + times;
}
function factText(expression, tense = "present") {
	switch (expression.kind) {
		case "constant": return expression.value ? "anything goes" : "the impossible happens";
		case "flag": return flagText(expression.of, true, tense);
		case "variant": return valueClause(expression.of, "=", valueText({
			of: expression.of,
			value: expression.variant
		}), tense);
		case "compare": {
			const of = soleName(expression);
			if (!of || isInferred(of)) return conditionText(expression);
			return valueClause(of, "=", boundText(of, expression.relation, expression.right.constant), tense);
		}
		case "not": return negatedText(expression.operand, tense);
		case "and":
		case "or": return rangeText(expression, tense) ?? junctionText(expression, tense);
	}
}
function sinceText(since, tense = "present") {
	return since ? `, counted from when ${factText(since, tense)}` : "";
}
function questionText(output) {
	if (output.type.kind !== "bool") return `what ${nameText(output)} is`;
	if (output.phrase === void 0 && output.action !== void 0 && !output.outcome) return `whether to ${output.action}`;
	return isVerbPhrase(output) ? `whether to ${nameText(output)}` : `whether ${flagText(output, true, "present")}`;
}
function negatedText(operand, tense) {
	if (operand.kind === "flag") return flagText(operand.of, false, tense);
	if (operand.kind === "variant") return valueClause(operand.of, "!=", valueText({
		of: operand.of,
		value: operand.variant
	}), tense);
	const timed = soleTimedFact(operand);
	if (timed) return timedFactText(timed, tense, false);
	if (!("operands" in operand)) return factText(negate(operand), tense);
	return factText({
		kind: operand.kind === "and" ? "or" : "and",
		operands: operand.operands.map(negate)
	}, tense);
}
function junctionText(junction, tense) {
	const { kind } = junction;
	const isCompound = (operand) => "operands" in operand && !rangeText(operand, tense) && !soleTimedFact(operand);
	return listText(timedOperandsOf(junction).map(({ fact: operand, times }) => {
		const inner = operand.kind === "not" && "operands" in operand.operand && !soleTimedFact(operand.operand);
		const text = timedFactText({
			fact: operand,
			times
		}, tense);
		return inner || isCompound(operand) && operand.kind !== kind ? `(${text})` : text;
	}), kind);
}
function rangeText(expression, tense) {
	const range = rangeIn(expression);
	return range ? valueClause(range.of, "=", betweenText(range), tense) : inferredRangeText(expression);
}
function inferredRangeText(expression) {
	const [lower, upper, more] = expression.kind === "and" ? expression.operands : [];
	if (lower?.kind !== "compare" || upper?.kind !== "compare" || more) return void 0;
	const of = soleName(lower);
	if (!of || !isInferred(of) || of !== soleName(upper)) return void 0;
	const [from, to] = [lower, upper].map(({ relation, right }) => boundText(of, relation, right.constant));
	return conditionText(lower).replace(from ?? "", (bound) => `${bound} and ${to ?? ""}`);
}
function valueClause(of, relation, value, tense) {
	const words = RELATION_WORDS[relation] + value;
	if (tense === "past" && of.says !== void 0) return of.says.replace("{value}", () => words);
	if (of.partOf?.aspect === "next") {
		const verb = relation === "=" ? {
			past: "became",
			present: "becomes"
		} : {
			past: "did not become",
			present: "does not become"
		};
		return `${of.partOf.fact} ${verb[tense]} ${value}`;
	}
	return `${nameText(of)} ${tense === "past" ? "was" : "is"} ${words}`;
}
function flagText(of, holds, tense) {
	const { outcome, phrase } = of;
	if (outcome && (tense === "past" || phrase === void 0 || isVerbPhrase(of))) return holds ? outcome.whenTrue : outcome.whenFalse ?? negatedOutcome(outcome.whenTrue);
	if (!holds && of.opposite !== void 0 && of.action !== void 0 && (phrase === void 0 || isVerbPhrase(of))) return actionText(of.opposite, true, tense);
	const be = tense === "past" ? "was" : "is";
	if (phrase === void 0 && of.action === void 0) return `${of.name} ${be} ${String(holds)}`;
	if (phrase === void 0 || isVerbPhrase(of)) return actionText(phrase ?? of.action ?? "", holds, tense);
	const opposite = of.action === void 0 ? of.opposite : void 0;
	const stated = holds ? phrase : opposite ?? negatedPhrase(phrase) ?? `“${phrase}” does not hold`;
	return tense === "past" ? stated.replace(/\b(?:is|(are))\b/i, (_, plural) => plural ? "were" : "was") : stated;
}
function actionText(action, holds, tense) {
	return `the system ${(holds && tense !== "past" ? inThirdPerson(action) : void 0) ?? `${tense === "past" ? "did" : "does"} ${holds ? "" : "not "}${action}`}`;
}
function negatedOutcome(outcome) {
	const negated = outcome.replace(/\b(?:was|were|is)\b/i, "$& not");
	return negated === outcome ? `not ${outcome}` : negated;
}
function situationText(situation, lead) {
	return situation.length > 0 ? `${lead} ${bindingsText(situation)}` : "";
}
function labelOf(subject) {
	return "id" in subject ? subject.id : subject.name;
}
function ownId({ id }) {
	return id.slice(id.lastIndexOf("#") + 1);
}
function inContext(rule) {
	return [...(rule.inference?.context ?? rule.leadIns?.map(({ text }) => text) ?? []).map((part) => part.replace(/[\s,:]*$/, ":")), rule.sentence].join(" ");
}
// src/model/references.ts
function partsOfReference(reference) {
	const [, file, name = reference] = /^([^#]+\.md)#(.*)/i.exec(reference.replace(/[`"“”]/g, "").trim()) ?? [];
	return {
		file,
		name: folded(name.replace(/[`"“”*]/g, ""))
	};
}
function folded(name) {
	return fold(name.trim().replace(/^(?:requirement|scenario):|,.*/gi, ""));
}
function namesOfRule(rule) {
	const headings = ("inference" in rule && rule.positional ? rule.inference?.headings : void 0) ?? [];
	return [...new Set([
		ownId(rule),
		ownId(rule).replace(/(?<=\d)[a-z]$/, ""),
		...headings
	].map(folded))];
}
function isFileMeant(file, from, path) {
	if (file === void 0) return normalPath(path) === normalPath(from);
	const [wanted, actual] = [file.toLowerCase(), normalPath(path).toLowerCase()];
	return `/${actual}`.endsWith(`/${normalPath(wanted)}`) || pathBeside(from.toLowerCase(), wanted) === actual;
}
function refersTo(reference, from, rule) {
	return refersToOneOf(reference, from, rule.place.path, namesOfRule(rule));
}
function refersToOneOf(reference, from, path, names) {
	const { file, name } = partsOfReference(reference);
	return isFileMeant(file, from, path) && names.some((it) => folded(it) === name);
}
function refersToSection(reference, from, { path, lines }) {
	return refersToOneOf(reference, from, path, lines.flatMap((line) => /^ {0,3}#+\s(.+)/.exec(line)?.[1]?.replace(/[*`]/g, "") ?? []));
}
function referenceTo(rule, from) {
	const isNameless = rule.positional && /^L\d/.test(ownId(rule));
	const heading = isNameless ? rule.inference?.headings.at(-1)?.replace(/,.*/, "") : void 0;
	if (rule.place.path !== from.place.path) return `${pathFrom(from.place.path, rule.place.path)}#${heading ?? ownId(rule)}`;
	return heading ?? (isNameless && rule.place.line > from.place.line ? void 0 : ownId(rule));
}
// src/model/overrides.ts
function asWritten(rule) {
	return "overridden" in rule && rule.overridden ? {
		...rule,
		...rule.overridden.written,
		overridden: void 0
	} : rule;
}
function referencesUnder({ notes }) {
	return notes.flatMap((note) => {
		if (note.key !== "overrides") return [];
		return note.text.replace(/\.$/, "").split(/[,;] ?(?:and )?|(?<=\d[a-z`*]{0,3}) and /).map((reference) => ({
			note,
			reference: reference.trim()
		}));
	});
}
function isSettled(one, other) {
	const wins = (winner, loser) => referencesUnder(winner).some(({ reference }) => refersTo(reference, winner.place.path, loser));
	return wins(one, other) || wins(other, one);
}
function overridesAmong(rules) {
	const notes = rules.flatMap((winner) => referencesUnder(winner).map((it) => ({
		winner,
		...it
	})));
	const byName = indexBy(notes.length > 0 ? rules : [], namesOfRule);
	return notes.map((override) => {
		const { winner, reference } = override;
		const [{ file, name }, from] = [partsOfReference(reference), winner.place.path];
		const named = (byName.get(name) ?? []).filter(({ place }) => isFileMeant(file, from, place.path));
		const beside = named.filter(({ place }) => file !== void 0 && normalPath(place.path) === pathBeside(from, file));
		const losers = beside.length > 0 ? beside : named;
		return {
			...override,
			losers: losers.length > 1 ? losers.filter((it) => it !== winner) : losers
		};
	});
}
function withOverrides(rules) {
	const winners = new Map();
	for (const { winner, losers } of overridesAmong(rules)) for (const loser of losers) if (isExact$1(winner) && isExact$1(loser)) append(winners, loser, asWritten(winner));
	return winners.size === 0 ? rules : rules.map((rule) => givingWay(rule, winners.get(rule) ?? []));
}
function givingWay(rule, winners) {
	if (winners.length === 0) return rule;
	const { condition, response, stated } = asWritten(rule);
	const by = winners.map(({ id, place, condition, response, stated }) => ({
		id,
		place,
		condition,
		response,
		stated
	}));
	const written = {
		condition,
		response,
		stated
	};
	const statedRest = stated && {
		...stated,
		...restOf(stated, winners.map(statedOf))
	};
	return {
		...rule,
		...restOf(written, winners),
		stated: statedRest,
		overridden: {
			written,
			by
		}
	};
}
function restOf(written, winners) {
	const setBy = (response) => subjectsOf$1(response).filter(isOutput).map(declaredNameOf);
	const parts = conjunctsOf(written.response).map((part) => ({
		part,
		excuses: []
	}));
	const exceptions = [];
	for (const { condition, response } of winners) {
		const contested = parts.filter(({ part }) => setBy(part).some((name) => setBy(response).includes(name)));
		if (contested.length === 0 || contested.length === parts.length) exceptions.push(negate(condition));
		else for (const { excuses } of contested) excuses.push(condition);
	}
	const own = written.condition.kind === "constant" && written.condition.value ? [] : [written.condition];
	const excused = allOf(parts.map(({ part, excuses }) => anyOf([part, ...excuses])));
	const response = exceptions.length === winners.length ? written.response : excused;
	return {
		condition: allOf([...own, ...exceptions]),
		response
	};
}
function chainsIn(overrides) {
	const losersOf = new Map();
	for (const { winner, losers } of overrides) for (const loser of losers) append(losersOf, winner, loser);
	return (winner, loser) => reachable(losersOf.get(winner) ?? [], (rule) => losersOf.get(rule)).has(loser);
}
function faultsOfOverrides(rules, files, checkpoint) {
	const overrides = overridesAmong(rules);
	const leadsTo = chainsIn(overrides);
	return {
		mistakes: overrides.flatMap(({ winner, note: { place, column }, reference, losers }) => {
			checkpoint();
			const message = `This makes a cycle: ${reference} overrides ${ownId(winner)} too, directly or by way of other rules. Decide which wins, and remove one note.`;
			return losers.some((loser) => leadsTo(loser, winner)) ? {
				path: place.path,
				line: place.line,
				column,
				message
			} : [];
		}),
		remarks: overrides.flatMap(({ winner, note: { place }, reference, losers }) => {
			if (losers.length > 0) return [];
			const meant = files.filter(({ path }) => isFileMeant(partsOfReference(reference).file, place.path, path));
			const namesProse = !isExact$1(winner) && meant.some((it) => refersToSection(reference, place.path, it));
			return meant.length > 0 && !namesProse ? [{
				kind: "idle-override",
				place,
				reference
			}] : [];
		})
	};
}
// src/editing/markup.ts
const MARK$1 = /<!--[^]*?-->|<\/?([a-z][a-z\d]*)\b[^<>]*>|(?<!\\)(?:\*+|_+|`+|\[|\](?:\([^]*\)|\[[^\]]*\])?)/gi;
function wordsOf$1(typed) {
	const { text, codeSpans } = undress(` ${typed}`);
	return {
		text: text.slice(1),
		codeSpans: codeSpans.map((span) => shifted(span, -1))
	};
}
function shifted(item, by) {
	return {
		...item,
		start: item.start + by,
		end: item.end + by
	};
}
function wordsIn(source, range, splices = []) {
	let text = "";
	const codeSpans = [];
	const copy = (words, start, end) => {
		for (const span of words.codeSpans) {
			const within = {
				start: Math.max(span.start, start),
				end: Math.min(span.end, end)
			};
			if (span.start < end && span.end > start) codeSpans.push(shifted(within, text.length - start));
		}
		text += words.text.slice(start, end);
	};
	let at = range.start;
	for (const splice of splices) {
		const words = wordsOf$1(splice.text);
		copy(source, at, splice.start);
		copy(words, 0, words.text.length);
		at = splice.end;
	}
	copy(source, at, range.end);
	return {
		text,
		codeSpans
	};
}
function typedOf({ text, codeSpans }) {
	let [typed, at] = ["", 0];
	for (const { start, end } of codeSpans) {
		const code = text.slice(start, end);
		typed += escaped(text.slice(at, start)) + (code.includes("`") ? `\`\` ${code} \`\`` : `\`${code}\``);
		at = end;
	}
	return oneLine(typed + escaped(text.slice(at)));
}
function escaped(text) {
	return wordsOf$1(text).text === text ? text : text.replace(/[*_`<[\]&]/g, "\\$&");
}
function typedLike(text, sources) {
	const spans = sources.flatMap((source) => source.codeSpans.map(({ start, end }) => source.text.slice(start, end))).flatMap((code) => rangesOf(code, text)).sort((a, b) => a.start - b.start || b.end - a.end);
	const codeSpans = [];
	for (const span of spans) if (span.start >= (codeSpans.at(-1)?.end ?? 0)) codeSpans.push(span);
	return typedOf({
		text,
		codeSpans
	});
}
function rangesOf(words, text) {
	const pattern = oneLine(words).replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll(" ", "\\s+");
	const matches = pattern === "" ? [] : text.matchAll(new RegExp(`(?<!\\w|\\d[.,])${pattern}(?!\\w|[.,]\\d)`, "g"));
	return Array.from(matches, ({ 0: match, index }) => ({
		start: index,
		end: index + match.length
	}));
}
function unpairedMarksIn(passage, from, to) {
	if (passage.seams.length === 0) return "";
	const open = [];
	const isBefore = (a, b) => (a.line - b.line || a.column - b.column) < 0;
	const { seams, lines } = passage;
	const endOf = (index) => positionOf(passage, seams[index]?.at ?? 0);
	const pieces = [];
	const first = lastAtMost(seams.length, (index) => endOf(index).line, from.line - 1) + 1;
	for (let index = first; index < seams.length && !isBefore(to, endOf(index)); index++) {
		const start = positionOf(passage, seams[index]?.at ?? 0, "before");
		if (!isBefore(start, from)) pieces.push(typedBetween(lines, start, endOf(index)));
	}
	for (const [mark, tag] of pieces.flatMap((piece) => [...piece.matchAll(MARK$1)])) {
		const name = tag?.toLowerCase() ?? (mark.startsWith("]") ? "[" : mark);
		if (!(tag === void 0 ? mark === "[" || mark.startsWith("<") : !mark.startsWith("</")) && open.at(-1)?.name === name) open.pop();
		else if (!/^(?:br|img)$/.test(name)) open.push({
			mark,
			name
		});
	}
	return open.map(({ mark }) => mark).join("");
}
function editWithin(passage, range, splices) {
	const cutsMarks = ({ start, end }) => end > start && unpairedMarksIn(passage, positionOf(passage, start), positionOf(passage, end, "before")) !== "";
	if (splices.some(cutsMarks)) return void 0;
	const suited = splices.map((splice) => suitedTo(passage, splice));
	return editOf(passage, placeOf(passage, range), suited);
}
function suitedTo({ kind }, splice) {
	return kind === "cell" ? {
		...splice,
		text: splice.text.replace(/(?<!\\)\|/g, "\\|")
	} : splice;
}
function joinedEdits(lines, edits) {
	const line = edits[0]?.line ?? 1;
	const texts = [];
	let endLine = line - 1;
	for (const edit of edits) {
		texts.push(...lines.slice(endLine, edit.line - 1), ...edit.text === "" ? [] : [edit.text]);
		endLine = edit.endLine;
	}
	return {
		line,
		endLine,
		text: texts.join("\n")
	};
}
// src/editing/reread.ts
function isPlain(requirement) {
	return requirement.inference !== void 0;
}
const languages = new WeakMap();
const clocksOf = new WeakMap();
function languageFor({ declarations }) {
	return remembered(languages, declarations, () => withoutSuggestions(languageOf(vocabularyOf(declarations))));
}
function partsOf$1({ origin, inference }) {
	return inference?.provenance.parts ?? [origin];
}
function wordsOfPart({ passage, from, end }, splices = []) {
	return wordsIn(passage, {
		start: from,
		end
	}, splices);
}
function wordsAfter(requirement, changed, splices) {
	return partsOf$1(requirement).map((part) => wordsOfPart(part, part === changed ? splices : []));
}
function excerptFor({ origin }, words) {
	return excerptOf({
		...origin.passage,
		...words
	}).slice(0);
}
function rereadDeclared(spec, requirement, { text }) {
	const parsed = readRequirement(languageFor(spec), text, {
		start: 0,
		end: text.length
	}, requirement.leadIns);
	if (!parsed.ok || parsed.value.slips.length > requirement.slips.length) return void 0;
	const { layout } = requirement;
	const reread = {
		...requirement,
		...parsed.value,
		stated: void 0,
		overridden: void 0,
		layout
	};
	const faults = [];
	const clocks = remembered(clocksOf, spec.declarations, () => new Clocks(spec.declarations.filter(isClock)));
	const meant = clocks.isEmpty ? reread : withMoments(reread, "rule", clocks, (fault) => faults.push(fault));
	return faults.length === 0 ? givingWay(meant, requirement.overridden?.by ?? []) : void 0;
}
function rereadPlain(spec, requirement, parts, moreSteps = 0) {
	const { inference } = requirement;
	const before = ownReadingOf(spec, requirement, partsOf$1(requirement).map((part) => wordsOfPart(part)), 0);
	const after = ownReadingOf(spec, requirement, parts, moreSteps);
	if (!before || !after) return void 0;
	const { conditions } = inference.reading;
	const inherited = conditions.slice(0, conditions.length - before.conditions.length);
	const [first, ...others] = parts.map(({ text }) => text.trim());
	const gained = after.proviso === "" ? void 0 : {
		text: after.proviso,
		key: after.proviso
	};
	const sentence = oneLine(`${first ?? ""} ${others.join(inference.scenario ? " " : "; ")}`);
	const reading = {
		conditions: [...inherited, ...after.conditions],
		demands: after.demands
	};
	const proviso = after.proviso === before.proviso ? inference.proviso : gained;
	return {
		...requirement,
		sentence,
		inference: {
			...inference,
			reading,
			proviso
		}
	};
}
function ownReadingOf(spec, requirement, parts, moreSteps) {
	const { scenario, provenance } = requirement.inference;
	const { passage } = requirement.origin;
	const [first, ...others] = parts.map((words) => ({
		passage,
		words: excerptFor(requirement, words)
	}));
	if (!first) return void 0;
	const items = others.map(({ words }) => words);
	if (!scenario) return readSentence(languageFor(spec), first.words, {
		resolve: () => provenance.subject,
		items
	});
	const count = provenance.said.length + moreSteps - 1;
	const conditions = [first, ...others.slice(0, count)];
	return readScenario(languageFor(spec), {
		conditions,
		outcomes: others.slice(count)
	});
}
const namesByKey = new WeakMap();
function expressionIn({ declarations }, logic) {
	const names = remembered(namesByKey, declarations, () => new Map(declarations.map((of) => [of.inferredFrom?.key, of])));
	const meanings = new Map(leavesOf(logic).map(({ leaf }) => [leaf, meaningOf$1(leaf, names)]));
	if ([...meanings.values()].includes(void 0)) return void 0;
	return foldLogic(logic, EXPRESSIONS, (fact) => meanings.get(fact) ?? allOf([]));
}
function meaningOf$1(fact, names) {
	const { declared, quantity, key } = fact;
	if (declared) return declared;
	const measured = quantity && names.get(nameKeyOf(fact, quantity.key));
	if (measured?.type.kind !== "int") {
		const of = names.get(nameKeyOf(fact, key));
		return of && {
			kind: "flag",
			of
		};
	}
	const { type } = measured;
	const bounds = quantity?.measure.bounds.map(({ relation, amount }) => ({
		relation,
		steps: stepsOf(type, amount)
	})) ?? [];
	if (!bounds.every(({ steps }) => Number.isInteger(steps))) return void 0;
	return allOf(bounds.map(({ relation, steps }) => compareTo(measured, relation, steps)));
}
// src/editing/assumption.ts
function assumeNever(spec, facts) {
	if ([...namesIn(allOf(facts))].some(isInferred)) return void 0;
	return assume(spec, `Assume that it never happens that ${conditionText(allOf(facts))}.`);
}
function assume(spec, sentence) {
	const site = remembered(sites, spec, () => findSite(spec));
	if (!site) return void 0;
	const plain = undress(sentence);
	const range = {
		start: 0,
		end: plain.text.length
	};
	const parsed = readAssertion(languageFor(spec), plain.text, range);
	if (!parsed.ok) return void 0;
	const { id, line, before, prefix } = site;
	const text = [...before, `${prefix}${id} ${sentence}`].join("\n");
	const place = {
		path: spec.path,
		line: line + before.length,
		endLine: line + before.length
	};
	const margins = [prefix.length + id.length + 1];
	return {
		assumption: {
			id,
			positional: false,
			place,
			notes: [],
			origin: {
				passage: {
					...site.passage,
					...plain,
					line: place.line,
					starts: [0],
					margins
				},
				from: 0,
				...range
			},
			...parsed.value
		},
		edit: {
			line,
			endLine: line,
			text: text + site.after
		}
	};
}
const sites = new WeakMap();
function findSite(spec) {
	const { path, files, requirements } = spec;
	const statements = statementsIn(spec);
	const id = assumptionIdBeside(statements);
	const lines = files.get(path)?.lines ?? [];
	for (const { origin, place } of requirements) {
		const prefix = place.path === path ? prefixOf(origin) : void 0;
		if (prefix === void 0) continue;
		const after = `\n${lines[place.line - 1] ?? ""}`;
		return {
			id,
			line: place.line,
			passage: origin.passage,
			before: [],
			prefix,
			after
		};
	}
	const passage = statements[0] && {
		...statements[0].origin.passage,
		path,
		lines
	};
	return passage && {
		id,
		line: lines.length,
		passage,
		before: [lines.at(-1) ?? "", ""],
		prefix: "",
		after: ""
	};
}
function assumptionIdBeside(statements) {
	const taken = new Set(statements.map(({ id }) => id.toUpperCase()));
	let number = 1;
	while (taken.has(`A${number}`)) number++;
	return `A${number}`;
}
function prefixOf({ passage, start, from }) {
	const { line, column } = positionOf(passage, start, "before");
	const prefix = passage.lines[line - 1]?.slice(0, column - 1) ?? "";
	return passage.kind === "text" && from > start && /^[-+*> \t]*$/.test(prefix) ? prefix : void 0;
}
// src/solver/formula.ts
function linearOf(value) {
	return typeof value === "number" ? {
		terms: [],
		constant: value
	} : {
		terms: [{
			coefficient: 1,
			of: value
		}],
		constant: 0
	};
}
const TRUE = {
	kind: "and",
	operands: []
};
const FALSE = {
	kind: "or",
	operands: []
};
function variable(key, min, max) {
	return {
		kind: "variable",
		key,
		min,
		max
	};
}
let nextQuotientKey = 2 ** 29;
function quotient(dividend, divisor) {
	const { min, max } = rangeOfTerms(dividend.terms);
	const divided = (value) => floorDivide$1(value + dividend.constant, divisor);
	return {
		kind: "quotient",
		key: nextQuotientKey++,
		min: divided(min),
		max: divided(max),
		dividend,
		divisor
	};
}
function atMost(of, limit) {
	if (limit >= of.max) return TRUE;
	return limit < of.min ? FALSE : {
		kind: "bound",
		of,
		upper: true,
		limit
	};
}
function atLeast(of, least) {
	if (least <= of.min) return TRUE;
	return least > of.max ? FALSE : {
		kind: "bound",
		of,
		upper: false,
		limit: least - 1
	};
}
function equals(of, value) {
	return and([atLeast(of, value), atMost(of, value)]);
}
function sumAtMost(terms, limit) {
	const merged = mergeTerms(terms);
	const first = merged[0];
	if (!first) return limit >= 0 ? TRUE : FALSE;
	const factor = merged.reduce((common, { coefficient }) => gcd(common, Math.abs(coefficient)), 0);
	const sign = Math.sign(first.coefficient);
	const of = merged.length === 1 ? first.of : sumOf(scaled(merged, sign, factor));
	const tightened = floorDivide$1(limit, factor);
	return sign > 0 ? atMost(of, tightened) : atLeast(of, 0 - tightened);
}
function scaled(terms, times, over = 1) {
	return terms.map(({ coefficient, of }) => ({
		coefficient: coefficient * times / over,
		of
	}));
}
function termsOf(quantity) {
	return quantity.kind === "sum" ? quantity.terms : [{
		coefficient: 1,
		of: quantity
	}];
}
function and(operands) {
	return junction("and", operands);
}
function or(operands) {
	return junction("or", operands);
}
function not(formula) {
	if (formula.kind === "bound") return {
		kind: "bound",
		of: formula.of,
		upper: !formula.upper,
		limit: formula.limit
	};
	return junction(formula.kind === "and" ? "or" : "and", formula.operands.map(not));
}
function operandsOf(kind, formula) {
	return formula.kind === kind ? formula.operands : [formula];
}
function isSameFormula(a, b) {
	if (a.kind === "bound") return b.kind === "bound" && a.of.key === b.of.key && a.upper === b.upper && a.limit === b.limit;
	if (b.kind !== a.kind || a.operands.length !== b.operands.length) return false;
	return a.operands.every((operand, i) => isSameFormula(operand, b.operands[i]));
}
function mapBounds(formula, replace) {
	if (formula.kind === "bound") return replace(formula);
	const decisive = formula.kind === "and" ? FALSE : TRUE;
	const operands = [];
	for (const operand of formula.operands) {
		const replaced = mapBounds(operand, replace);
		if (replaced === decisive) return decisive;
		operands.push(replaced);
	}
	return junction(formula.kind, operands);
}
function substitute(bound, termFor) {
	if (bound.of.kind === "variable") {
		const replacement = termFor(bound.of);
		if (!replacement) return bound;
		if (replacement.terms.length === 0) return replacement.constant <= bound.limit === bound.upper ? TRUE : FALSE;
	}
	const terms = [];
	let limit = bound.limit;
	for (const term of termsOf(bound.of)) {
		const replacement = term.of.kind === "variable" ? termFor(term.of) : void 0;
		if (replacement) {
			terms.push(...scaled(replacement.terms, term.coefficient));
			limit -= term.coefficient * replacement.constant;
		} else terms.push(term);
	}
	const replaced = sumAtMost(terms, limit);
	return bound.upper ? replaced : not(replaced);
}
function variablesIn(node, found = new Set()) {
	switch (node.kind) {
		case "variable": return found.add(node);
		case "bound": return variablesIn(node.of, found);
		case "quotient":
			for (const term of node.dividend.terms) variablesIn(term.of, found);
			return found;
		case "sum":
			for (const term of node.terms) variablesIn(term.of, found);
			return found;
		case "and":
		case "or":
			for (const operand of node.operands) variablesIn(operand, found);
			return found;
	}
}
function rangeOfTerms(terms) {
	let min = 0;
	let max = 0;
	for (const { coefficient, of } of terms) {
		min += coefficient * (coefficient > 0 ? of.min : of.max);
		max += coefficient * (coefficient > 0 ? of.max : of.min);
	}
	return {
		min,
		max
	};
}
function floorDivide$1(dividend, divisor) {
	return (dividend - (dividend % divisor + divisor) % divisor) / divisor;
}
function junction(kind, operands) {
	const decisive = kind === "and" ? FALSE : TRUE;
	const flat = [];
	for (const operand of operands) {
		if (operand === decisive) return decisive;
		if (operand.kind !== kind) flat.push(operand);
		else for (const inner of operand.operands) flat.push(inner);
	}
	if (flat.length > 1) return {
		kind,
		operands: flat
	};
	return flat[0] ?? (kind === "and" ? TRUE : FALSE);
}
function sumOf(terms) {
	const { min, max } = rangeOfTerms(terms);
	return {
		kind: "sum",
		key: terms.map(({ coefficient, of }) => `${coefficient}*${of.key}`).join(),
		min,
		max,
		terms
	};
}
function mergeTerms(terms) {
	const merged = [];
	for (const term of terms.length > 1 ? terms.toSorted((a, b) => a.of.key - b.of.key) : terms) {
		const coefficient = term.coefficient + (merged.at(-1)?.of === term.of ? merged.pop().coefficient : 0);
		if (coefficient !== 0) merged.push({
			coefficient,
			of: term.of
		});
	}
	return merged;
}
function gcd(a, b) {
	return b === 0 ? a : gcd(b, a % b);
}
// src/analysis/coincidence.ts
const ONE_AT_A_TIME = "Assume that events happen one at a time.";
function keepingEventsApart(problem) {
	const { spec } = problem;
	const remaining = problem.formulaOf(eventsApart(spec.declarations));
	const written = assume(spec, ONE_AT_A_TIME);
	if (!written) return void 0;
	const apart = problem.assuming(written.assumption);
	const rules = problem.rulesOf(spec.requirements);
	const [wasPossible, isPossible] = [problem.possibilityFor(rules), apart.possibilityFor(rules)];
	return rules.some(({ names, condition }) => names.filter(({ role }) => role === "event").length > 1 && !isPossible(condition) && wasPossible(condition)) ? void 0 : {
		kind: "assume",
		...written,
		facts: [not(remaining)],
		remaining
	};
}
// src/checks/coincidence.ts
const coincidence = {
	heading: "Events at the same moment",
	meaning: "Several conflicts arise only because two events coincide.",
	warnings({ conflicts }) {
		const all = conflicts.filter(({ repairs }) => repairs.some((repair) => repair.kind === "assume" && repair.sentence === "Assume that events happen one at a time."));
		return all[0] && all.length > 1 ? [{
			kind: "coincidence",
			place: all[0].place,
			count: all.length
		}] : [];
	},
	describe: ({ count }) => `${count} conflicts arise only when two events happen at the same moment. If that cannot happen, one line settles them all: "${ONE_AT_A_TIME}"`
};
// src/checks/entries.ts
function located({ path, line }, home) {
	return path === home ? { line } : {
		path,
		line
	};
}
function namedValues(bindings) {
	return bindings.map((binding) => ({
		name: binding.of.name,
		value: valueText(binding)
	}));
}
function requirementEntry({ id, place, sentence }, home) {
	return {
		id,
		...located(place, home),
		sentence
	};
}
function needlessEntry({ describe, advise }, finding, home) {
	return {
		...requirementEntry(finding.requirement, home),
		text: describe(finding),
		fix: advise(finding)
	};
}
function withAdvice({ describe, advise }, finding) {
	return `${describe(finding)} ${advise(finding)}`;
}
// src/checks/story.ts
const MOST_STEPS_TOLD = 30;
function storyWords({ steps, trap }, lead) {
	const last = steps.at(-1);
	const isStill = !trap && steps.length > 1 && last?.responses.length === 0 && last.facts.every(({ of }) => of.lifeCycle);
	const all = (isStill ? steps.slice(0, -1) : steps).map((step, at) => ({
		number: at + 1,
		text: stepText(step, at)
	}));
	const half = MOST_STEPS_TOLD / 2;
	const gap = {
		number: 16,
		text: `So it goes on, up to step ${all.length - half}.`
	};
	const state = bindingsText((isStill ? last.facts : trap) ?? []);
	const noWay = `${state ? `${all.length > 0 ? "Now" : "At the start"} ${state}, and from there no` : "No"} story brings it about.`;
	return {
		lead: all.length > 0 ? lead : "",
		steps: all.length > 31 ? [
			...all.slice(0, half),
			gap,
			...all.slice(-15)
		] : all,
		ending: trap ? noWay : isStill && state ? `Now ${state}.` : void 0
	};
}
function storyLines({ steps, ending }) {
	return [...steps.map(({ number, text }) => `${number}. ${text}`), ...ending === void 0 ? [] : [ending]];
}
function storyText(words) {
	return [words.lead, ...storyLines(words)].join(" ").trim();
}
function stepText({ facts, responses, scenario }, position) {
	const done = responses.map((response) => responseText(response, scenario));
	const halves = [bindingsText(facts), listText(done, "and")].filter(Boolean);
	return `${position === 0 ? "First" : "Then"} ${insideSentence(halves.join(": ")) || "nothing happens"}.`;
}
function responseText({ bindings, by }, scenario) {
	return `${bindingsText(bindings, "present", scenario)} (${by.length > 0 ? idsText(by) : "no rule prevents it"})`;
}
function rulesIn({ steps }) {
	return [...new Set(steps.flatMap(({ responses }) => responses.flatMap(({ by }) => by)))];
}
function storyEntries({ steps }) {
	return steps.map((step, at) => ({
		text: stepText(step, at),
		by: rulesIn({ steps: [step] }).map(({ id }) => id),
		scenario: namedValues(step.scenario)
	}));
}
// src/checks/conflict/words.ts
function explainConflict(conflict, tense = "present") {
	const { members, situation } = conflict;
	const [headline, when] = [headlineOf(members), whenText(conflict)];
	return {
		headline,
		when,
		summary: `${headline} ${when}.`,
		demands: members.map((member) => demandOf(member, members, tense)),
		example: bindingsText(situation),
		story: approachOf(conflict),
		question: members.length === 1 ? "What should happen there?" : "Which should win?"
	};
}
function approachOf({ story }) {
	if (story === void 0) return void 0;
	if (story !== "none" && story.steps.length > 1) return storyWords(story, "This story leads there:");
	return {
		lead: story === "none" ? "No story leads there." : "It can happen at the very start.",
		steps: [],
		ending: void 0
	};
}
function headlineOf(members) {
	return `${idsText(members)} cannot ${["be met", "both hold"][members.length - 1] ?? "all hold"}`;
}
function whenText({ clash, clashIsWhole, everySituation }) {
	if (everySituation) return "in any situation";
	const facts = insideSentence(factText(allOf(clash)));
	return `${opensWithPreposition(facts) ? "" : "when "}${facts}${clashIsWhole ? "" : ", among other situations"}`;
}
function describeRepair({ members }, repair) {
	if (repair.kind === "assume") return `If this cannot happen, say so: "${repair.id} ${repair.sentence}"`;
	const { id } = repair.member;
	if (repair.kind === "drop") {
		const bullets = repair.partly?.bullets.map(quoted) ?? [];
		if (bullets.length === 0) return `Remove ${id}.`;
		return `Remove the bullet${bullets.length > 1 ? "s" : ""} ${listText(bullets, "and")} from ${id}.`;
	}
	if (repair.kind === "override") return `${id} wins: it would have the note "${repair.note}".`;
	const { now, was } = repair.wording;
	const change = was === void 0 ? `${id} would also say "${now}".` : `${id} would say "${now}" in place of "${was}".`;
	const other = members.length === 2 ? members.find((member) => member !== repair.member) : void 0;
	return other ? `${other.id} wins: ${change}` : change;
}
function describeEffects(repair) {
	const { adds, complete } = repair.effects;
	const silences = adds.flatMap((added) => added.kind === "gap" && added.mentioned ? added.of : []);
	const others = adds.filter((added) => added.kind !== "gap" || !added.mentioned);
	const more = others.length - MOST_EFFECTS_TOLD;
	return [
		silences.length > 0 && describeSilence(silences),
		...others.slice(0, MOST_EFFECTS_TOLD).map(describeAdded),
		more > 0 && `It adds ${counted(more, "more finding")}.`,
		describeOverreach(repair),
		describeCleared(repair),
		!complete && "Its other effects were not all checked."
	].filter((sentence) => typeof sentence === "string");
}
const MOST_EFFECTS_TOLD = 5;
const UNCHECKED_EFFECTS = "Its other effects were not all checked.";
function describeOverreach(repair) {
	if (!repair.overreach || repair.kind === "assume") return void 0;
	const { id } = repair.kind === "override" ? repair.loser : repair.member;
	return `It also lifts ${id} where there was no clash${situationText(repair.overreach, ", as when")}.`;
}
function describeCleared({ effects: { clears } }) {
	if (clears.count === 0) return void 0;
	const names = clears.first.map((members) => idsText(members)).join("; ");
	if (clears.count === 1) return `It also clears the clash of ${names}.`;
	return `It also clears ${clears.count} other clashes (${names}${clears.count > clears.first.length ? "; …" : ""}).`;
}
function describeAdded(finding) {
	switch (finding.kind) {
		case "conflict": return `It uncovers another conflict: ${headlineOf(finding.members)} ${whenText(finding)}.`;
		case "gap":
			if (!finding.mentioned) return `It leaves a gap: no requirement would mention "${nameText(finding.of)}".`;
			return describeSilence([finding.of]);
		case "unused":
			if (!("of" in finding)) return `It leaves ${finding.enumeration.name}.${finding.variant} unused.`;
			return `It leaves "${nameText(finding.of)}" ${isOutput(finding.of) ? "read and never set" : "unused"}.`;
		case "vacuous": return `${finding.requirement.id} would never apply.`;
		case "duplicate": return `${finding.requirement.id} would be a duplicate of ${finding.sameAs.id}.`;
		case "redundant": return `${finding.requirement.id} would be redundant.`;
	}
}
function describeSilence(outputs) {
	return `It leaves a gap: in some situations nothing would say ${listText(outputs.map(questionText), "or")}.`;
}
function demandOf(member, members, tense) {
	const { condition, response, since } = statedOf(member);
	const demand = factText(response, tense) + rangesInPlay(member, members);
	if (since) return demand + sinceText(since, tense);
	const links = conjuncts(condition).filter((conjunct) => [...namesIn(conjunct)].some(isOutput));
	return links.length > 0 ? `${demand}, if ${factText(allOf(links), tense)}` : demand;
}
function conjuncts(expression) {
	return expression.kind === "and" ? expression.operands.flatMap(conjuncts) : [expression];
}
function rangesInPlay(member, members) {
	if (members.length > 1) return "";
	const names = namesOf([member]);
	const ranges = names.flatMap((of) => {
		if (!isOutput(of) || of.type.kind !== "int" || isClock(of)) return [];
		return `${nameText(of)} must be ${betweenText({
			of,
			...of.type
		})}`;
	});
	if (ranges.length > 0) return `, though ${listText(ranges, "and")}`;
	return names.length > 0 && names.every(isDriver) ? ", which the system does not control" : "";
}
function conflictAdvice({ members, repairs }) {
	return `${members.length === 1 ? "Decide what should happen there" : "Decide which should win"}, then ${repairs.length > 0 ? "apply one of the repairs" : `change ${idsText(members, "or")}`}.`;
}
function describeDecision({ requirements, conflicts }, total) {
	const home = requirements[0].place.path;
	const idOf = (rule) => (rule.place.path === home ? "" : `${fileName(rule.place.path)}#`) + ownId(rule);
	const own = new Set(requirements.map(idOf));
	const others = [...new Set(conflicts.flatMap(({ members }) => members.map(idOf)))].filter((id) => !own.has(id));
	const share = conflicts.length === total ? total === 2 ? "both" : `all ${total}` : `${conflicts.length} of the ${total}`;
	const [is, it] = requirements.length === 1 ? ["is", "it"] : ["are", "they"];
	return `${listText([...own], "and")} ${is} in ${share} conflicts, with ${listText(others, "and")}. Where should ${it} apply?`;
}
// src/checks/conflict/conflict.ts
const MOST_MEMBERS_REPEATED = 50;
const conflict = {
	heading: "Conflicts",
	meaning: "Requirements that cannot all hold in some situation.",
	failOn: "conflicts",
	findings: ({ conflicts }) => conflicts,
	describe: (item) => `${headlineOf(item.members)} ${whenText(item)}.`,
	advise: conflictAdvice,
	members: ({ members }) => members,
	waivedUnder: ({ members }) => namesOf(members).some(isInferred) ? members : [],
	json: ({ findings, spec }) => ({ conflicts: findings.map((item) => conflictEntry(item, spec.path)) })
};
function conflictEntry(conflict, home) {
	const { members, everySituation, situation, example, repairs, story } = conflict;
	const { headline, when, demands } = explainConflict(conflict, "past");
	const ids = members.map(({ id }) => id);
	return {
		ids,
		minimal: true,
		everySituation,
		summary: `${headline}.`,
		clash: `${members.length === 1 ? "It cannot be met" : "They clash"} ${everySituation ? "in every situation" : when}.`,
		requirements: members.map((member) => requirementEntry(member, home)),
		situation: namedValues(situation),
		requires: ids.map((id, i) => ({
			id,
			text: `that ${demands[i] ?? ""}`
		})),
		example: namedValues(example),
		keeps: ids.slice(0, -1),
		breaks: ids.at(-1) ?? "",
		fix: conflictAdvice(conflict),
		repairs: repairs.map((repair) => repairEntry(conflict, repair, home)),
		...story && { story: story === "none" ? null : storyEntries(story) }
	};
}
function repairEntry(conflict, repair, home) {
	const { kind, path, edit } = repair;
	return {
		kind,
		id: kind === "assume" ? repair.id : repair.member.id,
		text: describeRepair(conflict, repair),
		sentence: kind === "drop" ? remainingSentences(conflict, repair) : (kind === "override" ? repair.member : repair).sentence,
		edit: {
			...located({
				path,
				line: edit.line
			}, home),
			endLine: edit.endLine,
			text: edit.text
		},
		effects: effectEntries(repair),
		...repair.overreach && { overreach: describeOverreach(repair) }
	};
}
function remainingSentences({ members }, { member, partly }) {
	if (members.length > MOST_MEMBERS_REPEATED) return "";
	return members.map((other) => (other === member ? partly : other)?.sentence).filter((sentence) => sentence !== void 0).join("\n");
}
function effectEntries(repair) {
	const { adds, complete } = repair.effects;
	const entries = adds.map((it) => ({
		kind: it.kind,
		subject: subjectOf(it),
		text: describeAdded(it)
	}));
	const cleared = describeCleared(repair);
	if (cleared) entries.push({
		kind: "clears",
		subject: [],
		text: cleared
	});
	if (!complete) entries.push({
		kind: "unchecked",
		subject: [],
		text: UNCHECKED_EFFECTS
	});
	return entries;
}
function subjectOf(finding) {
	if ("members" in finding) return finding.members.map(({ id }) => id);
	if ("requirement" in finding) return [finding.requirement.id];
	if ("of" in finding) return [finding.of.name];
	return [`${finding.enumeration.name}.${finding.variant}`];
}
// src/analysis/needless/duplicate.ts
function duplicatesAmong(requirements) {
	const firsts = new Map();
	const duplicates = [];
	for (const requirement of requirements) {
		const key = `${keyOf$3(requirement.condition)} => ${keyOf$3(requirement.response)}`;
		const sameAs = firsts.get(key);
		if (sameAs) duplicates.push({
			kind: "duplicate",
			place: requirement.place,
			requirement,
			sameAs
		});
		else firsts.set(key, requirement);
	}
	return duplicates;
}
function keyOf$3(expression) {
	switch (expression.kind) {
		case "constant": return String(expression.value);
		case "flag": return `#${expression.of.index}`;
		case "variant": return `#${expression.of.index}.${expression.variant}`;
		case "compare": return `${sumKey(expression.left)}${expression.relation}${sumKey(expression.right)}`;
		case "not": return [
			"not",
			"compare",
			"constant"
		].includes(expression.operand.kind) ? keyOf$3(negate(expression.operand)) : `!${keyOf$3(expression.operand)}`;
		case "and":
		case "or": return `${expression.kind}(${flattened$1(expression.kind, expression).map(keyOf$3).sort().join()})`;
	}
}
function flattened$1(kind, expression) {
	return expression.kind === kind ? expression.operands.flatMap((operand) => flattened$1(kind, operand)) : [expression];
}
function sumKey({ terms, constant, divisor = 1 }) {
	return `${constant}${terms.map(({ coefficient, of }) => `+${coefficient}#${of.index}`).sort().join("")}/${divisor}`;
}
// src/checks/duplicate.ts
const bothOf = ({ requirement, sameAs }) => [requirement, sameAs];
const duplicate = {
	heading: "Duplicates",
	meaning: "A requirement that repeats an earlier one.",
	failOn: "duplicates",
	findings: ({ needless }) => needless.filter((item) => item.kind === "duplicate"),
	warnings: ({ spec }) => spec.inferred ? duplicatesIn(spec) : [],
	describe: ({ requirement, sameAs }) => `${requirement.id} says the same as ${sameAs.id}.`,
	advise: ({ requirement, sameAs }) => `Remove ${requirement.id} or ${sameAs.id}, or correct the one that was meant to differ.`,
	members: bothOf,
	waivedUnder: bothOf,
	json: ({ findings, spec }) => ({ duplicate: findings.map((item) => ({
		...needlessEntry(duplicate, item, spec.path),
		sameAs: item.sameAs.id
	})) })
};
function duplicatesIn({ requirements }) {
	const manner = ({ inference }) => JSON.stringify([
		inference?.proviso?.key,
		inference?.topic,
		inference?.firm.kind === "constant"
	]);
	return duplicatesAmong(requirements).filter(({ requirement, sameAs }) => manner(requirement) === manner(sameAs));
}
// src/checks/empty.ts
const empty = {
	heading: "Empty files",
	meaning: "A file with no requirements.",
	warnings: ({ spec }) => spec.remarks.filter((remark) => remark.kind === "empty"),
	describe: () => "This file has no requirements, so nothing was checked."
};
// src/solver/boxes.ts
const LARGEST_BOX = 32;
function isPlainlyPossible(formula) {
	const bounds = [];
	const collect = (part) => {
		if (part?.kind === "bound") return part.of.kind === "variable" && bounds.push(part) <= LARGEST_BOX;
		return part?.kind === "and" ? part.operands.every(collect) : part !== void 0 && collect(part.operands[0]);
	};
	if (!collect(formula)) return false;
	return bounds.every((a) => !a.upper || bounds.every((b) => b.upper || b.of !== a.of || b.limit < a.limit));
}
function boxOf(formula) {
	return operandsOf("and", formula).filter((operand) => operand.kind === "bound");
}
function areSameBox(one, other) {
	const isBox = (formula) => operandsOf("and", formula).every(({ kind }) => kind === "bound") && isPlainlyPossible(formula);
	if (!isBox(one) || !isBox(other)) return void 0;
	const liesIn = (inner, outer) => outer.every(({ of, upper, limit }) => inner.some((it) => it.of.key === of.key && it.upper === upper && (upper ? it.limit <= limit : it.limit >= limit)));
	return liesIn(boxOf(one), boxOf(other)) && liesIn(boxOf(other), boxOf(one));
}
function arePlainlyApart(one, other) {
	const others = operandsOf("and", other);
	for (const a of operandsOf("and", one)) for (const b of others) {
		if (a.kind !== "bound" || b.kind !== "bound" || a.of !== b.of || a.upper === b.upper) continue;
		if (a.upper ? a.limit <= b.limit : b.limit <= a.limit) return true;
	}
	return false;
}
function overlapping(items, boundsOf, checkpoint) {
	const slots = new Map();
	const boxes = items.map((item) => {
		const box = [];
		for (const { of, upper, limit } of boundsOf(item)) {
			if (!slots.has(of.key)) slots.set(of.key, 2 * slots.size);
			box.push(slots.get(of.key) + (upper ? 0 : 1), upper ? limit : -limit - 1);
		}
		return box;
	});
	const limits = new Array(2 * slots.size).fill(1e400);
	const meetsLimits = (box) => {
		for (let i = 0; i < box.length; i += 2) if (box[i + 1] + limits[box[i] ^ 1] < 0) return false;
		return true;
	};
	const sets = [];
	const unplaced = items.map((_, i) => i);
	while (unplaced.length > 0) {
		const set = [unplaced.pop()];
		for (const member of set) {
			if (unplaced.length > LARGEST_BOX) checkpoint();
			const box = boxes[member];
			for (let i = 0; i < box.length; i += 2) limits[box[i]] = Math.min(limits[box[i]], box[i + 1]);
			for (let i = unplaced.length - 1; i >= 0; i--) {
				if (!meetsLimits(boxes[unplaced[i]])) continue;
				set.push(unplaced[i]);
				unplaced[i] = unplaced[unplaced.length - 1];
				unplaced.pop();
			}
			for (let i = 0; i < box.length; i += 2) limits[box[i]] = 1e400;
		}
		sets.push(set.map((index) => items[index]));
	}
	return sets;
}
// src/solver/components.ts
function components(items, keysOf) {
	const parents = items.map((_, i) => i);
	const rootOf = (start) => {
		let i = start;
		while (parents[i] !== i) i = parents[i] = parents[parents[i]];
		return i;
	};
	const firstWith = new Map();
	items.forEach((item, i) => {
		for (const key of keysOf(item)) {
			const first = firstWith.get(key);
			if (first === void 0) firstWith.set(key, i);
			else parents[rootOf(i)] = rootOf(first);
		}
	});
	const groups = new Map();
	items.forEach((item, i) => {
		append(groups, rootOf(i), item);
	});
	return [...groups.values()];
}
function closedSets(edges) {
	const reversed = new Map();
	for (const [from, targets] of edges) for (const to of targets) append(reversed, to, from);
	const seen = new Set();
	const starts = [];
	for (const node of edges.keys()) {
		if (seen.has(node)) continue;
		starts.push(node);
		reach(node, reversed, seen);
	}
	const leadsToClosed = new Set();
	const closed = [];
	for (const start of starts.reverse()) {
		if (leadsToClosed.has(start)) continue;
		reach(start, reversed, leadsToClosed);
		closed.push(reach(start, edges, new Set()));
	}
	return closed;
}
function reach(start, edges, seen) {
	const pending = [start];
	seen.add(start);
	for (let node = pending.pop(); node !== void 0; node = pending.pop()) for (const next of edges.get(node) ?? []) {
		if (!seen.has(next)) pending.push(next);
		seen.add(next);
	}
	return seen;
}
// src/solver/game.ts
function chosenIn(game, node) {
	if (node.kind === "bound" && node.of.kind === "variable") return game.isChosen(node.of) ? [node.of] : [];
	const chosen = [];
	for (const variable of variablesIn(node)) if (game.isChosen(variable)) chosen.push(variable);
	return chosen;
}
function hasChosen(game, node) {
	switch (node.kind) {
		case "variable": return game.isChosen(node);
		case "quotient": return false;
		case "bound": return hasChosen(game, node.of);
		case "sum": return node.terms.some((term) => hasChosen(game, term.of));
		case "and":
		case "or": return node.operands.some((operand) => hasChosen(game, operand));
	}
}
function isChosenOnly(game, formula) {
	if (formula.kind !== "bound") return formula.operands.every((operand) => isChosenOnly(game, operand));
	return termsOf(formula.of).every(({ of }) => hasChosen(game, of));
}
const MOST_PRODUCTS = 16;
function partsOf(game, rule) {
	return split$1(game, rule).map((formula) => {
		const excuses = [];
		const demands = [];
		for (const operand of operandsOf("or", formula)) (hasChosen(game, operand) ? demands : excuses).push(operand);
		const demand = or(demands);
		return {
			excuse: or(excuses),
			demand,
			touches: chosenIn(game, demand)
		};
	});
}
function split$1(game, formula) {
	if (formula === TRUE) return [];
	if (operandsOf("or", formula).every(({ kind }) => kind === "bound") || !hasChosen(game, formula)) return [formula];
	if (formula.kind === "and") return components(formula.operands, (operand) => chosenIn(game, operand)).flatMap((related) => related.length === 1 ? split$1(game, and(related)) : [and(related)]);
	let products = [[]];
	for (const operand of operandsOf("or", formula)) {
		const pieces = split$1(game, operand);
		const isTooMany = products.length > 1 && products.length * pieces.length > MOST_PRODUCTS;
		if (pieces.length === 1 || isTooMany) for (const product of products) product.push(operand);
		else products = products.flatMap((product) => pieces.map((piece) => [...product, piece]));
	}
	return products.map(or);
}
// src/solver/model.ts
function valueIn(model, quantity) {
	switch (quantity.kind) {
		case "variable": return model(quantity);
		case "sum": return total(model, quantity.terms);
		case "quotient": return floorDivide$1(total(model, quantity.dividend.terms) + quantity.dividend.constant, quantity.divisor);
	}
}
function isTrueIn(model, formula) {
	if (formula.kind === "bound") return valueIn(model, formula.of) <= formula.limit === formula.upper;
	const decisive = formula.kind === "or";
	for (const operand of formula.operands) if (isTrueIn(model, operand) === decisive) return decisive;
	return !decisive;
}
function reasonsFor(model, formula, costOf) {
	if (formula.kind === "bound") return [formula];
	if (formula.kind === "and") return formula.operands.flatMap((operand) => reasonsFor(model, operand, costOf));
	let best = [];
	let bestCost = 1e400;
	for (const operand of formula.operands) {
		if (!isTrueIn(model, operand)) continue;
		const reasons = reasonsFor(model, operand, costOf);
		const cost = reasons.reduce((sum, bound) => sum + costOf(bound), 0);
		if (cost < bestCost) [best, bestCost] = [reasons, cost];
	}
	return best;
}
function total(model, terms) {
	return terms.reduce((sum, { coefficient, of }) => sum + coefficient * valueIn(model, of), 0);
}
// src/analysis/encode.ts
function variablesFrom(offset) {
	const variables = new Map();
	return (of) => remembered(variables, of, () => variable(offset + of.index, rangeOf(of).min, rangeOf(of).max));
}
function encode(expression, variableOf) {
	switch (expression.kind) {
		case "constant": return expression.value ? TRUE : FALSE;
		case "flag": return atLeast(variableOf(expression.of), 1);
		case "variant": return equals(variableOf(expression.of), expression.variant);
		case "compare": {
			const whole = inWholeNumbers(expression);
			return whole.kind === "compare" ? encodeComparison(whole.left, whole.relation, whole.right, variableOf) : encode(whole, variableOf);
		}
		case "not": return not(encode(expression.operand, variableOf));
		case "and": return and(expression.operands.map((operand) => encode(operand, variableOf)));
		case "or": return or(expression.operands.map((operand) => encode(operand, variableOf)));
	}
}
function encodeComparison(left, relation, right, variableOf) {
	const termsOf = ({ terms }) => terms.map(({ coefficient, of }) => ({
		coefficient,
		of: variableOf(of)
	}));
	const difference = right.terms.length > 0 ? [...termsOf(left), ...scaled(termsOf(right), -1)] : termsOf(left);
	const limit = right.constant - left.constant;
	const only = difference.length === 1 && difference[0]?.coefficient === 1 ? difference[0].of : void 0;
	return compared((value) => only ? atMost(only, value) : sumAtMost(difference, value), relation, limit);
}
function compared(upTo, relation, limit) {
	switch (relation) {
		case "<=": return upTo(limit);
		case "<": return upTo(limit - 1);
		case ">": return not(upTo(limit));
		case ">=": return not(upTo(limit - 1));
		case "=": return and([not(upTo(limit - 1)), upTo(limit)]);
		case "!=": return or([upTo(limit - 1), not(upTo(limit))]);
	}
}
// src/solver/extremes.ts
function leastOf(solver, quantity) {
	return solver.solve() ? improve(solver, quantity, -1) : void 0;
}
function greatestOf(solver, quantity) {
	return solver.solve() ? improve(solver, quantity, 1) : void 0;
}
function leastValues(solver, variables, given = TRUE) {
	return solver.scoped(() => {
		if (given !== TRUE) solver.assume(solver.literalFor(given));
		if (!solver.solve()) return void 0;
		return variables.map((variable) => {
			const isLeastAlready = solver.model(variable) === variable.min;
			const value = isLeastAlready ? variable.min : improve(solver, variable, -1);
			const pin = atMost(variable, solver.stepAround(variable, value).end);
			if (pin !== TRUE) solver.assume(solver.literalFor(pin));
			if (!isLeastAlready) solver.solve();
			return value;
		});
	});
}
function improve(solver, quantity, direction) {
	const edge = (value, side) => solver.stepAround(quantity, value)[side > 0 ? "end" : "start"];
	const reaches = (value) => (direction > 0 ? atLeast : atMost)(quantity, edge(value, -direction));
	let reached = edge(valueIn(solver.model, quantity), direction);
	let hope = direction > 0 ? quantity.max : quantity.min;
	for (let attempt = 0; reached !== hope; attempt++) {
		const halfway = reached + direction * Math.ceil(Math.abs(hope - reached) / 2);
		const target = attempt === 0 ? hope : attempt % 4 === 1 ? reached + direction : halfway;
		if (solver.allows(reaches(target))) reached = edge(valueIn(solver.model, quantity), direction);
		else hope = edge(target, -direction) - direction;
	}
	return reached;
}
// src/solver/leave-one-out.ts
function leaveOneOut(solver, items, literalOf, keeps) {
	const literals = items.map(literalOf);
	const kept = items.map(() => true);
	const visitWith = (from, to, othersFrom, othersTo) => {
		solver.scoped(() => {
			for (let i = othersFrom; i < othersTo; i++) if (kept[i]) solver.assume(literals[i]);
			visit(from, to);
		});
	};
	const visit = (from, to) => {
		if (to - from === 1) {
			kept[from] = keeps(items[from]);
			return;
		}
		const middle = from + to >> 1;
		visitWith(middle, to, from, middle);
		visitWith(from, middle, middle, to);
	};
	if (items.length > 0) visit(0, items.length);
	return items.filter((_, i) => kept[i]);
}
function minimalCore(solver, items, literalOf) {
	const literals = new Map(items.map((item) => [item, literalOf(item)]));
	if (solver.scoped(() => {
		for (const literal of literals.values()) solver.assume(literal);
		return solver.solve();
	})) return void 0;
	const core = new Set(solver.core);
	return leaveOneOut(solver, items.filter((item) => core.has(literals.get(item))), literalOf, () => solver.solve());
}
// src/solver/linear-form.ts
function combine(timesA, a, timesB, b) {
	const coefficients = new Map();
	for (const [key, coefficient] of a.coefficients) coefficients.set(key, timesA * coefficient);
	for (const [key, coefficient] of b.coefficients) {
		const sum = (coefficients.get(key) ?? 0n) + timesB * coefficient;
		if (sum === 0n) coefficients.delete(key);
		else coefficients.set(key, sum);
	}
	return {
		coefficients,
		constant: timesA * a.constant + timesB * b.constant
	};
}
function valueOfForm(form, valueOf) {
	let sum = form.constant;
	for (const [key, coefficient] of form.coefficients) sum += coefficient * valueOf(key);
	return sum;
}
function dividedBy(form, divisor) {
	if (divisor === 1n) return form;
	return {
		coefficients: new Map([...form.coefficients].map(([key, coefficient]) => [key, coefficient / divisor])),
		constant: floorDivide(form.constant, divisor)
	};
}
function absolute(value) {
	return value < 0n ? -value : value;
}
function commonFactor(values, first = 0n) {
	let factor = first;
	for (const value of values) {
		if (factor === 1n) break;
		for (let rest = absolute(value); rest !== 0n;) [factor, rest] = [rest, factor % rest];
	}
	return factor;
}
function floorDivide(dividend, divisor) {
	const truncated = dividend / divisor;
	return truncated * divisor > dividend ? truncated - 1n : truncated;
}
// src/solver/order-encoding.ts
function stepStart({ quantity, limits }, value) {
	const step = firstIndex(limits.length, (i) => limits[i] >= value);
	return step === 0 ? quantity.min : limits[step - 1] + 1;
}
function stepEnd({ quantity, limits }, value) {
	return limits[firstIndex(limits.length, (i) => limits[i] >= value)] ?? quantity.max;
}
function guessedValue({ quantity, limits, literals, column }, assignment) {
	if (column) return Number(column.numerator / column.denominator);
	const step = firstIndex(literals.length, (i) => assignment.isGuess(literals[i]));
	return step === 0 ? quantity.min : limits[step - 1] + 1;
}
// src/solver/omega.ts
const ZERO = {
	coefficients: new Map(),
	constant: 0n
};
function solveIntegers(given, mostSteps, checkpoint) {
	let steps = 0;
	try {
		return solve(given, () => {
			checkpoint();
			if (++steps > mostSteps) throw new OutOfSteps();
		});
	} catch (error) {
		if (error instanceof OutOfSteps) return void 0;
		throw error;
	}
}
var OutOfSteps = class extends Error {};
function solve(given, step) {
	const tightest = new Map();
	for (const { form, reasons } of given) {
		step();
		if (form.coefficients.size === 0) {
			if (form.constant < 0n) return { reasons };
			continue;
		}
		const reduced = dividedBy(form, commonFactor(form.coefficients.values()));
		const key = keyOf$2(reduced, 1n);
		const known = tightest.get(key);
		if (!known || reduced.constant < known.form.constant) tightest.set(key, {
			form: reduced,
			reasons
		});
	}
	const inequalities = [...tightest.values()];
	if (inequalities.length === 0) return { solution: new Map() };
	let equation;
	for (const { form, reasons } of inequalities) {
		const opposite = tightest.get(keyOf$2(form, -1n));
		if (!opposite || form.constant + opposite.form.constant > 0n) continue;
		if (form.constant + opposite.form.constant < 0n) return { reasons: union(reasons, opposite.reasons) };
		if (!equation || absolute(smallestTerm(form)[1]) < absolute(smallestTerm(equation.form)[1])) equation = {
			form,
			reasons: union(reasons, opposite.reasons)
		};
	}
	return equation ? useEquation(inequalities, equation, step) : eliminateOne(inequalities, step);
}
function useEquation(inequalities, equation, step) {
	const [unknown, coefficient] = smallestTerm(equation.form);
	const positive = combine(coefficient > 0n ? 1n : -1n, equation.form, 1n, ZERO);
	const size = absolute(coefficient);
	const quotients = [...positive.coefficients].map(([other, times]) => [other, floorDivide(times, size)]).filter(([other, times]) => other !== unknown && times !== 0n);
	const shift = size === 1n ? positive : {
		coefficients: new Map(quotients),
		constant: 0n
	};
	const outcome = solve(inequalities.map((inequality) => {
		const times = inequality.form.coefficients.get(unknown);
		if (times === void 0) return inequality;
		const reasons = size === 1n ? union(inequality.reasons, equation.reasons) : inequality.reasons;
		return {
			form: combine(1n, inequality.form, -times, shift),
			reasons
		};
	}), step);
	if ("solution" in outcome) {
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
	const shadow = (dark) => lower.flatMap((below) => upper.map((above) => {
		step();
		const { coefficients, constant } = combine(sizeIn(above), below.form, sizeIn(below), above.form);
		return {
			form: {
				coefficients,
				constant: constant - (dark ? (sizeIn(above) - 1n) * (sizeIn(below) - 1n) : 0n)
			},
			reasons: union(below.reasons, above.reasons)
		};
	}));
	const dark = solve([...others, ...shadow(true)], step);
	if ("solution" in dark) return { solution: dark.solution.set(unknown, valueBetween(sides, dark.solution)) };
	if (isExact(sides)) return dark;
	const real = solve([...others, ...shadow(false)], step);
	if ("reasons" in real) return real;
	const largest = upper.map(sizeIn).reduce((a, b) => a > b ? a : b);
	let reasons = [...lower, ...upper].reduce((all, side) => union(all, side.reasons), dark.reasons);
	for (const below of lower) {
		const furthest = floorDivide(largest * sizeIn(below) - largest - sizeIn(below), largest);
		for (let distance = 0n; distance <= furthest; distance++) {
			const form = {
				...below.form,
				constant: below.form.constant - distance
			};
			const pinned = [form, combine(-1n, form, 1n, ZERO)].map((side) => ({
				form: side,
				reasons: []
			}));
			const splinter = solve([...inequalities, ...pinned], step);
			if ("solution" in splinter) return splinter;
			reasons = union(reasons, splinter.reasons);
		}
	}
	return { reasons };
}
function cheapestUnknown(inequalities) {
	const all = new Map();
	for (const inequality of inequalities) for (const [unknown, coefficient] of inequality.form.coefficients) {
		const sides = all.get(unknown) ?? {
			unknown,
			lower: [],
			upper: []
		};
		all.set(unknown, sides);
		sides[coefficient > 0n ? "lower" : "upper"].push(inequality);
	}
	const exact = [...all.values()].filter(isExact);
	const pairs = ({ lower, upper }) => lower.length * upper.length;
	return (exact.length > 0 ? exact : [...all.values()]).reduce((a, b) => pairs(b) < pairs(a) ? b : a);
}
function isExact({ unknown, lower, upper }) {
	const isUnit = ({ form }) => absolute(form.coefficients.get(unknown)) === 1n;
	return lower.every(isUnit) || upper.every(isUnit);
}
function valueBetween({ unknown, lower, upper }, solution) {
	const room = ({ form }) => floorDivide(valueOfForm(form, lookUp(solution)), absolute(form.coefficients.get(unknown)));
	const least = (lower.length > 0 ? lower : upper).map(room).reduce((a, b) => a < b ? a : b);
	return lower.length > 0 ? -least : least;
}
function smallestTerm({ coefficients }) {
	return [...coefficients].reduce((a, b) => absolute(b[1]) < absolute(a[1]) ? b : a);
}
function keyOf$2({ coefficients }, sign) {
	return [...coefficients].sort(([a], [b]) => a - b).map(([unknown, coefficient]) => `${sign * coefficient}*${unknown}`).join();
}
function lookUp(solution) {
	return (unknown) => solution.get(unknown) ?? 0n;
}
function union(a, b) {
	return [...new Set([...a, ...b])];
}
const LONG_ROW = 32;
var Simplex = class {
	touched = new Set();
	suspects = new Set();
	history = [];
	checkpoint;
	columnCount = 0;
	constructor(checkpoint) {
		this.checkpoint = checkpoint;
	}
	addColumn(min, max, value) {
		const [lower, upper] = [{
			value: min,
			reason: -1
		}, {
			value: max,
			reason: -1
		}];
		return {
			order: this.columnCount++,
			lower,
			upper,
			numerator: value,
			denominator: 1n,
			row: void 0,
			usedBy: new Set()
		};
	}
	addSum(min, max, terms) {
		const sum = this.addColumn(min, max, 0n);
		sum.row = new Map(terms);
		for (const column of terms.keys()) column.usedBy.add(sum);
		for (const column of terms.keys()) if (column.row) this.substitute(sum, column);
		this.recompute(sum);
		return sum;
	}
	get mark() {
		return this.history.length;
	}
	undoTo(mark) {
		while (this.history.length > mark) {
			const { column, lower, upper } = this.history.pop();
			column.lower = lower;
			column.upper = upper;
		}
	}
	tighten(column, side, limit) {
		this.touched.add(column);
		if (side === "lower" ? limit.value <= column.lower.value : limit.value >= column.upper.value) return;
		this.history.push({
			column,
			lower: column.lower,
			upper: column.upper
		});
		column[side] = limit;
		if (column.row) this.suspects.add(column);
		else if (brokenLimit(column)) this.move(column, limit.value);
	}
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
	check() {
		for (let basic = this.firstBroken(); basic; basic = this.firstBroken()) {
			this.checkpoint();
			const broken = brokenLimit(basic);
			const mustRise = broken === basic.lower;
			const reasons = [broken.reason];
			let entering;
			for (const [column, coefficient] of basic.row) {
				const inTheWay = coefficient > 0n === mustRise ? column.upper : column.lower;
				if (column.numerator === inTheWay.value) reasons.push(inTheWay.reason);
				else if (!entering || column.order < entering.order) entering = column;
			}
			if (!entering) return reasons.filter((reason) => reason !== -1);
			this.pivot(basic, entering, broken.value);
		}
	}
	firstBroken() {
		if (this.suspects.size === 0) return void 0;
		let first;
		for (const column of this.suspects) if (!brokenLimit(column)) this.suspects.delete(column);
		else if (!first || column.order < first.order) first = column;
		return first;
	}
	pivot(leaving, entering, value) {
		const row = leaving.row;
		const coefficient = row.get(entering);
		const sign = coefficient > 0n ? 1n : -1n;
		for (const column of row.keys()) column.usedBy.delete(leaving);
		row.delete(entering);
		for (const [column, other] of row) row.set(column, -sign * other);
		row.set(leaving, sign * leaving.denominator);
		for (const column of row.keys()) column.usedBy.add(entering);
		entering.row = row;
		entering.denominator = sign * coefficient;
		leaving.row = void 0;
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
		if (inner.row.size > LONG_ROW) this.checkpoint();
		eliminate$1(outer, inner);
	}
	recompute(basic) {
		basic.numerator = 0n;
		for (const [column, coefficient] of basic.row) basic.numerator += coefficient * column.numerator;
		this.suspects.add(basic);
		this.touched.add(basic);
	}
};
function brokenLimit({ numerator, denominator, lower, upper }) {
	if (numerator < lower.value * denominator) return lower;
	return numerator > upper.value * denominator ? upper : void 0;
}
function eliminate$1(outer, inner) {
	const row = outer.row;
	const times = row.get(inner);
	row.delete(inner);
	inner.usedBy.delete(outer);
	if (inner.denominator !== 1n) {
		outer.denominator *= inner.denominator;
		for (const [column, coefficient] of row) row.set(column, coefficient * inner.denominator);
	}
	for (const [column, coefficient] of inner.row) {
		const sum = (row.get(column) ?? 0n) + times * coefficient;
		if (sum === 0n) {
			row.delete(column);
			column.usedBy.delete(outer);
		} else {
			row.set(column, sum);
			column.usedBy.add(outer);
		}
	}
	const factor = commonFactor(row.values(), outer.denominator);
	if (factor === 1n) return;
	outer.denominator /= factor;
	for (const [column, coefficient] of row) row.set(column, coefficient / factor);
}
// src/solver/arithmetic.ts
const FIRST_BUDGET = 32;
const ELIMINATION_STEPS_PER_SPLIT = 16;
const DEEPEST_SPLIT = 500;
var Arithmetic = class {
	assignment;
	checkpoint;
	simplex;
	entries = new Map();
	rungs = new Map();
	taken = 0;
	marks = [];
	splitsLeft = 0;
	constructor(assignment, checkpoint) {
		this.assignment = assignment;
		this.checkpoint = checkpoint;
		this.simplex = new Simplex(checkpoint);
	}
	addSum(sum, terms) {
		const row = new Map(terms.map(({ coefficient, ladder }) => [this.columnOf(ladder), BigInt(coefficient)]));
		const column = this.simplex.addSum(BigInt(sum.quantity.min), BigInt(sum.quantity.max), row);
		const coefficients = new Map([...row].map(([term, coefficient]) => [term.order, coefficient]));
		sum.column = column;
		this.entries.set(column, {
			ladder: sum,
			form: {
				coefficients,
				constant: 0n
			},
			neighbours: [...row.keys()]
		});
		for (const term of row.keys()) this.entries.get(term).neighbours.push(column);
	}
	addRung(column, literal, limit) {
		this.rungs.set(literal >> 1, {
			column,
			limit: BigInt(limit)
		});
		this.simplex.touched.add(column);
	}
	check() {
		const { trail, trailSize } = this.assignment;
		for (; this.taken < trailSize; this.taken++) {
			const literal = trail[this.taken];
			if (!this.rungs.has(literal >> 1)) continue;
			this.marks.push({
				trailIndex: this.taken,
				mark: this.simplex.mark
			});
			this.takeIn(literal);
		}
		return this.simplex.check();
	}
	settle() {
		if (this.simplex.touched.size === 0) return void 0;
		const conflict = this.makeWhole();
		if (conflict) return conflict;
		for (const column of this.simplex.touched) {
			const { ladder } = this.entries.get(column);
			const value = guessedValue(ladder, this.assignment);
			ladder.literals.forEach((literal, i) => {
				this.assignment.guess(value <= ladder.limits[i] ? literal : literal ^ 1);
			});
		}
		this.simplex.touched.clear();
	}
	undo(trailSize) {
		for (let i = this.taken; i < this.assignment.trailSize; i++) {
			const rung = this.rungs.get(this.assignment.trail[i] >> 1);
			if (rung) this.simplex.touched.add(rung.column);
		}
		this.taken = Math.min(this.taken, trailSize);
		while ((this.marks.at(-1)?.trailIndex ?? -1) >= trailSize) this.simplex.undoTo(this.marks.pop().mark);
	}
	columnOf(ladder) {
		if (ladder.column) return ladder.column;
		const { min, max } = ladder.quantity;
		const column = this.simplex.addColumn(BigInt(min), BigInt(max), BigInt(guessedValue(ladder, this.assignment)));
		const form = {
			coefficients: new Map([[column.order, 1n]]),
			constant: 0n
		};
		ladder.column = column;
		this.entries.set(column, {
			ladder,
			form,
			neighbours: []
		});
		ladder.literals.forEach((literal, i) => {
			this.addRung(column, literal, ladder.limits[i]);
			if (this.assignment.values[literal] !== 0) this.taken = 0;
		});
		return column;
	}
	takeIn(reason) {
		const { column, limit } = this.rungs.get(reason >> 1);
		if (reason & 1) this.simplex.tighten(column, "lower", {
			value: limit + 1n,
			reason
		});
		else this.simplex.tighten(column, "upper", {
			value: limit,
			reason
		});
	}
	makeWhole() {
		for (let budget = FIRST_BUDGET;; budget *= 4) {
			this.splitsLeft = budget;
			let verdict = this.splitCases(0);
			if (verdict === "undecided") verdict = this.eliminate(budget * ELIMINATION_STEPS_PER_SPLIT);
			if (verdict !== "undecided") return verdict;
		}
	}
	fractionalColumn() {
		const width = ({ lower, upper }) => upper.value - lower.value;
		let best;
		for (const column of this.simplex.touched) if (column.numerator % column.denominator !== 0n && (!best || width(column) < width(best))) best = column;
		return best;
	}
	splitCases(depth) {
		const column = this.fractionalColumn();
		if (!column) return void 0;
		if (this.splitsLeft-- <= 0 || depth > DEEPEST_SPLIT) return "undecided";
		const below = floorDivide(column.numerator, column.denominator);
		const reasons = new Set();
		for (const side of ["upper", "lower"]) {
			const { mark } = this.simplex;
			this.simplex.tighten(column, side, {
				value: side === "upper" ? below : below + 1n,
				reason: -1
			});
			const verdict = this.simplex.check() ?? this.splitCases(depth + 1);
			this.simplex.undoTo(mark);
			if (verdict === void 0 || verdict === "undecided") return verdict;
			for (const reason of verdict) reasons.add(reason);
		}
		return [...reasons];
	}
	eliminate(mostSteps) {
		this.simplex.check();
		for (let start = this.fractionalColumn(); start; start = this.fractionalColumn()) {
			const connected = new Set([start]);
			for (const column of connected) for (const next of this.entries.get(column).neighbours) connected.add(next);
			const outcome = solveIntegers([...connected].flatMap((column) => this.inequalitiesOf(column)), mostSteps, this.checkpoint);
			if (!outcome) return "undecided";
			if ("reasons" in outcome) return outcome.reasons.filter((reason) => reason !== -1);
			const valueOf = (unknown) => outcome.solution.get(unknown) ?? 0n;
			for (const column of connected) if (!column.row) this.simplex.move(column, valueOfForm(this.entries.get(column).form, valueOf));
		}
	}
	inequalitiesOf(column) {
		const { coefficients } = this.entries.get(column).form;
		const negated = new Map([...coefficients].map(([unknown, coefficient]) => [unknown, -coefficient]));
		const sides = [{
			form: {
				coefficients,
				constant: -column.lower.value
			},
			reasons: [column.lower.reason]
		}, {
			form: {
				coefficients: negated,
				constant: column.upper.value
			},
			reasons: [column.upper.reason]
		}];
		return coefficients.size === 1 ? sides : sides.filter(({ reasons }) => reasons[0] !== -1);
	}
};
// src/solver/int-arrays.ts
const SLAB_LENGTH = 16384;
let slab = new ArrayBuffer(0);
let used = SLAB_LENGTH;
function ints(length) {
	if (length > SLAB_LENGTH / 8) return new Int32Array(length);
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
const GLUE = 4;
var Clauses = class {
	words = ints(128);
	end = 1;
	watchers = ints(32);
	supported = ints(32);
	learnedCount = 0;
	reserveLiterals(count) {
		this.watchers = grown(this.watchers, count);
		this.supported = grown(this.supported, count);
	}
	add(literals, glue) {
		const clause = this.end;
		this.end += 6 + literals.length;
		if (this.end > this.words.length) this.words = grown(this.words, 2 * this.end);
		const { words, watchers } = this;
		words[clause + 0] = literals.length;
		words[clause + GLUE] = glue;
		words[clause + 5] = clause + 6 + 2;
		for (let i = 0; i < literals.length; i++) words[clause + 6 + i] = literals[i];
		for (let slot = 0; slot < 2; slot++) {
			words[clause + 1 + slot] = watchers[literals[slot]];
			watchers[literals[slot]] = clause;
		}
		if (glue > 0) this.learnedCount++;
		else this.support(clause, literals[0]);
		return clause;
	}
	support(clause, literal) {
		this.words[clause + 3] = this.supported[literal];
		this.supported[literal] = clause;
	}
	literalsOf(clause) {
		return this.words.subarray(clause + 6, clause + 6 + this.words[clause + 0]);
	}
	forgetHalf() {
		const all = [];
		for (let clause = 1; clause < this.end; clause += 6 + this.words[clause + 0]) all.push({
			literals: this.literalsOf(clause),
			glue: this.words[clause + GLUE]
		});
		const kept = all.reverse().sort((a, b) => a.glue - b.glue).slice(0, all.length - (this.learnedCount >> 1));
		this.words = ints(this.words.length);
		this.end = 1;
		this.learnedCount = 0;
		this.watchers.fill(0);
		this.supported.fill(0);
		for (const { literals, glue } of kept) this.add(literals, glue);
	}
};
// src/solver/assignment.ts
const GUESSED = 1;
const RESTS = 2;
const DOUBTED = 4;
var Assignment = class {
	clauses = new Clauses();
	variableCount = 0;
	values = ints(32);
	flags = ints(32);
	levels = ints(16);
	reasons = ints(16);
	trail = ints(16);
	trailSize = 0;
	propagated = 0;
	levelStarts = [];
	doubts = [];
	addVariable(guess, rests) {
		if (this.variableCount === this.levels.length) this.reserve(4 * this.variableCount);
		const literal = 2 * this.variableCount++;
		this.flags[guess ? literal : literal ^ 1] = rests ? 3 : GUESSED;
		return literal;
	}
	isGuess(literal) {
		return (this.flags[literal] & GUESSED) !== 0;
	}
	guess(literal) {
		const { flags } = this;
		if (flags[literal] & GUESSED) return;
		flags[literal] |= GUESSED;
		flags[literal ^ 1] &= -2;
		this.doubt(literal ^ 1);
	}
	doubt(literal) {
		if (this.flags[literal] & 5 || this.clauses.supported[literal] === 0) return;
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
	backtrack(level) {
		const { values, trail, flags, levelStarts } = this;
		const start = levelStarts[level];
		for (let i = this.trailSize - 1; i >= start; i--) {
			const literal = trail[i];
			values[literal] = values[literal ^ 1] = 0;
			if (flags[literal ^ 1] & RESTS) this.guess(literal ^ 1);
		}
		this.trailSize = this.propagated = start;
		while (levelStarts.length > level) levelStarts.pop();
	}
	propagate() {
		const { values, trail } = this;
		const { words, watchers } = this.clauses;
		while (this.propagated < this.trailSize) {
			const falsified = trail[this.propagated++] ^ 1;
			let link = 0;
			for (let clause = watchers[falsified], next; clause !== 0; clause = next) {
				const first = clause + 6;
				const slot = words[first] === falsified ? 0 : 1;
				const other = words[first + 1 - slot];
				next = words[clause + 1 + slot];
				if (values[other] !== 1) {
					const at = words[clause + 0] === 2 ? 0 : findWatch(words, values, clause);
					if (at > 0) {
						const replacement = words[at];
						words[at] = falsified;
						words[first + slot] = replacement;
						words[clause + 1 + slot] = watchers[replacement];
						watchers[replacement] = clause;
						if (link === 0) watchers[falsified] = next;
						else words[link] = next;
						continue;
					}
					if (values[other] === -1) return clause;
					this.assign(other, clause);
				}
				link = clause + 1 + slot;
			}
		}
		return 0;
	}
	findUnsatisfied() {
		const { doubts, flags, clauses } = this;
		const { words, supported } = clauses;
		while (doubts.length > 0) {
			const doubted = doubts[doubts.length - 1];
			const clause = supported[doubted];
			if (clause === 0 || flags[doubted] & GUESSED) {
				flags[doubted] &= -5;
				doubts.pop();
				continue;
			}
			const end = clause + 6 + words[clause + 0];
			let at = clause + 6;
			while (at < end && !(flags[words[at]] & GUESSED)) at++;
			if (at === end) return clause;
			supported[doubted] = words[clause + 3];
			clauses.support(clause, words[at]);
		}
		return 0;
	}
	forgetLearned() {
		this.clauses.forgetHalf();
		for (let literal = 0; literal < 2 * this.variableCount; literal++) this.doubt(literal);
	}
	reserve(variables) {
		this.values = grown(this.values, 2 * variables);
		this.flags = grown(this.flags, 2 * variables);
		this.levels = grown(this.levels, variables);
		this.reasons = grown(this.reasons, variables);
		this.trail = grown(this.trail, variables);
		this.clauses.reserveLiterals(2 * variables);
	}
};
function findWatch(words, values, clause) {
	const resume = words[clause + 5];
	const end = clause + 6 + words[clause + 0];
	for (let at = resume; at < end; at++) if (values[words[at]] !== -1) return words[clause + 5] = at;
	for (let at = clause + 6 + 2; at < resume; at++) if (values[words[at]] !== -1) return words[clause + 5] = at;
	return 0;
}
// src/solver/activity.ts
const DECAY = .95;
const RESCALE_ABOVE = 1e100;
var Activity = class {
	scores = [];
	increment = 1;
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
		if ((this.scores[variable] += this.increment) > RESCALE_ABOVE) this.rescale();
		if (this.positions[variable] >= 0) this.siftUp(variable, this.positions[variable]);
	}
	decay() {
		if ((this.increment /= DECAY) > RESCALE_ABOVE) this.rescale();
	}
	enqueue(variable) {
		if (this.scoreOf(variable) > 0 && this.positions[variable] < 0) this.siftUp(variable, this.heap.length);
	}
	dequeue() {
		const { heap } = this;
		if (heap.length === 0) return -1;
		const top = heap[0];
		const last = heap.pop();
		this.positions[top] = -1;
		if (last !== top) this.siftDown(last);
		return top;
	}
	clearQueue() {
		while (this.heap.length > 0) this.positions[this.heap.pop()] = -1;
	}
	rescale() {
		for (let i = 0; i < this.scores.length; i++) this.scores[i] /= RESCALE_ABOVE;
		this.increment /= RESCALE_ABOVE;
	}
	siftUp(variable, from) {
		let at = from;
		while (at > 0) {
			const parent = at - 1 >> 1;
			if (this.scores[this.heap[parent]] >= this.scores[variable]) break;
			this.place(this.heap[parent], at);
			at = parent;
		}
		this.place(variable, at);
	}
	siftDown(variable) {
		const { heap, scores } = this;
		let at = 0;
		for (let child = 1; child < heap.length; child = 2 * at + 1) {
			if (child + 1 < heap.length && scores[heap[child + 1]] > scores[heap[child]]) child++;
			if (scores[heap[child]] <= scores[variable]) break;
			this.place(heap[child], at);
			at = child;
		}
		this.place(variable, at);
	}
	place(variable, at) {
		this.heap[at] = variable;
		this.positions[variable] = at;
	}
};
// src/solver/conflict-analysis.ts
var Learning = class {
	activity = new Activity();
	assignment;
	met = ints(0);
	stamp = 0;
	constructor(assignment) {
		this.assignment = assignment;
	}
	lessonOf(conflict) {
		const { levels, reasons, trail, clauses, levelStarts } = this.assignment;
		const met = this.startAnalysis();
		const earlier = [];
		let open = 0;
		const meet = (literal) => {
			const variable = literal >> 1;
			if (met[variable] === this.stamp || levels[variable] === 0) return;
			met[variable] = this.stamp;
			this.activity.bump(variable);
			if (levels[variable] === levelStarts.length) open++;
			else earlier.push(literal);
		};
		for (const literal of conflict) meet(literal);
		let at = this.assignment.trailSize;
		for (;;) {
			do
				at--;
			while (met[trail[at] >> 1] !== this.stamp);
			if (--open === 0) break;
			const first = reasons[trail[at] >> 1] + 6;
			for (let i = first, end = first + clauses.words[first - 6 + 0]; i < end; i++) meet(clauses.words[i]);
		}
		this.activity.decay();
		const rest = earlier.filter((literal) => !this.followsFromMet(literal));
		rest.sort((a, b) => levels[b >> 1] - levels[a >> 1]);
		const glue = 1 + new Set(rest.map((literal) => levels[literal >> 1])).size;
		return {
			literals: [trail[at] ^ 1, ...rest],
			level: rest.length > 0 ? levels[rest[0] >> 1] : 0,
			glue
		};
	}
	decisionsBehind(falsified) {
		const { levels, reasons, clauses } = this.assignment;
		const met = this.startAnalysis();
		const decisions = [];
		const pending = [...falsified];
		for (let literal = pending.pop(); literal !== void 0; literal = pending.pop()) {
			const variable = literal >> 1;
			if (met[variable] === this.stamp || levels[variable] === 0) continue;
			met[variable] = this.stamp;
			const reason = reasons[variable];
			if (reason === 0) decisions.push(literal ^ 1);
			else for (let i = 0; i < clauses.words[reason + 0]; i++) pending.push(clauses.words[reason + 6 + i]);
		}
		return decisions;
	}
	followsFromMet(literal) {
		const { levels, reasons, clauses } = this.assignment;
		const reason = reasons[literal >> 1];
		if (reason === 0) return false;
		for (let i = 0; i < clauses.words[reason + 0]; i++) {
			const variable = clauses.words[reason + 6 + i] >> 1;
			if (this.met[variable] !== this.stamp && levels[variable] !== 0) return false;
		}
		return true;
	}
	startAnalysis() {
		if (this.met.length < this.assignment.variableCount) this.met = grown(this.met, this.assignment.levels.length);
		this.stamp++;
		return this.met;
	}
};
// src/solver/sat.ts
const HARD_AFTER_CONFLICTS = 50;
const RESTART_UNIT = 100;
const FIRST_LEARNED_LIMIT = 4e3;
const STEPS_BETWEEN_CHECKPOINTS = 64;
var Sat = class {
	assignment = new Assignment();
	theory;
	core = [];
	learning = new Learning(this.assignment);
	checkpoint;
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
		while (this.assumptions.length > depth) this.assumptions.pop();
	}
	addClause(literals) {
		const { assignment } = this;
		const { values, levels } = assignment;
		let size = 0;
		for (const literal of literals) if (values[literal] === 0 || levels[literal >> 1] > 0) literals[size++] = literal;
		else if (values[literal] === 1) return;
		if (size === 0) this.refuted = true;
		else if (size === 1) {
			this.backtrack(0);
			assignment.assign(literals[0], 0);
		} else {
			if (size < literals.length) literals.length = size;
			this.freeWatch(literals, 0);
			this.freeWatch(literals, 1);
			assignment.clauses.add(literals, 0);
			assignment.doubt(literals[0]);
		}
	}
	solve() {
		const { assignment, assumptions } = this;
		this.core = [];
		this.conflicts = 0;
		this.learning.activity.clearQueue();
		let restarts = 0;
		let nextRestart = RESTART_UNIT;
		for (let step = 0; !this.refuted; step++) {
			if (step % STEPS_BETWEEN_CHECKPOINTS === 0) this.checkpoint();
			let conflict = this.propagate();
			if (!conflict) {
				if (assignment.levelStarts.length < assumptions.length) {
					if (this.decideAssumption()) continue;
					return false;
				}
				if (this.conflicts >= nextRestart) {
					nextRestart += RESTART_UNIT * luby(++restarts);
					this.restart();
					continue;
				}
				if (this.decideByActivity() || this.mendClause()) continue;
				conflict = this.theory?.settle()?.map((literal) => literal ^ 1);
				if (!conflict) {
					if (this.mendClause()) continue;
					return true;
				}
			}
			if (!this.resolve(conflict)) return false;
		}
		return false;
	}
	backtrack(level) {
		const { assignment } = this;
		if (assignment.levelStarts.length <= level) return;
		const start = assignment.levelStarts[level];
		this.theory?.undo(start);
		if (this.conflicts >= HARD_AFTER_CONFLICTS) for (let i = start; i < assignment.trailSize; i++) this.learning.activity.enqueue(assignment.trail[i] >> 1);
		assignment.backtrack(level);
	}
	freeWatch(literals, slot) {
		const { values, levels } = this.assignment;
		let best = slot;
		for (let i = slot + 1; i < literals.length && values[literals[best]] === -1; i++) if (values[literals[i]] !== -1 || levels[literals[i] >> 1] > levels[literals[best] >> 1]) best = i;
		const chosen = literals[best];
		literals[best] = literals[slot];
		literals[slot] = chosen;
		if (values[chosen] === -1) this.backtrack(levels[chosen >> 1] - 1);
	}
	propagate() {
		const clause = this.assignment.propagate();
		if (clause !== 0) return this.assignment.clauses.literalsOf(clause);
		return this.theory?.check()?.map((literal) => literal ^ 1);
	}
	resolve(conflict) {
		const { assignment } = this;
		let level = 0;
		for (const literal of conflict) level = Math.max(level, assignment.levels[literal >> 1]);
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
		const reason = lesson.literals.length > 1 ? assignment.clauses.add(lesson.literals, lesson.glue) : 0;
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
			if (this.assignment.values[literal] !== 0) continue;
			this.decide(this.assignment.isGuess(literal) ? literal : literal ^ 1);
			return true;
		}
		return false;
	}
	mendClause() {
		const { values, clauses } = this.assignment;
		const clause = this.assignment.findUnsatisfied();
		if (clause === 0) return false;
		let best = -1;
		let bestScore = -1;
		for (let i = 0; i < clauses.words[clause + 0]; i++) {
			const literal = clauses.words[clause + 6 + i];
			const score = values[literal] === 0 ? this.learning.activity.scoreOf(literal >> 1) : -1;
			if (score <= bestScore) continue;
			best = literal;
			bestScore = score;
		}
		this.decide(best);
		return true;
	}
	decide(literal) {
		const { assignment } = this;
		assignment.levelStarts.push(assignment.trailSize);
		if (assignment.values[literal] === 0) assignment.assign(literal, 0);
	}
};
function luby(index) {
	const power = 1 << 31 - Math.clz32(index);
	return index === 2 * power - 1 ? power : luby(index - power + 1);
}
// src/solver/solver.ts
const CLAUSES_BETWEEN_CHECKPOINTS = 256;
var Solver = class {
	sat;
	checkpoint;
	ladders = new Map();
	switches = new Map();
	arithmetic;
	clausesAdded = 0;
	constructor(checkpoint, formulas = []) {
		this.checkpoint = checkpoint;
		this.sat = new Sat(checkpoint);
		for (const formula of formulas) this.add(formula);
	}
	model = (variable) => {
		const ladder = this.ladders.get(variable.key);
		return ladder ? guessedValue(ladder, this.sat.assignment) : variable.min;
	};
	get core() {
		return this.sat.core;
	}
	add(formula, guard) {
		if (formula.kind === "and") {
			for (const operand of formula.operands) this.add(operand, guard);
			return;
		}
		const literals = guard === void 0 ? [] : [guard ^ 1];
		for (const operand of operandsOf("or", formula)) literals.push(this.literalFor(operand));
		this.addClause(literals);
	}
	addClause(literals) {
		if (++this.clausesAdded % CLAUSES_BETWEEN_CHECKPOINTS === 0) this.checkpoint();
		this.sat.addClause(literals.length > 1 && hasRepeats(literals) ? [...new Set(literals)] : literals);
	}
	newSwitch() {
		return this.sat.assignment.addVariable(false, true);
	}
	literalFor(formula) {
		if (formula.kind === "bound") return this.rung(formula);
		let literal = this.switches.get(formula);
		if (literal === void 0) {
			literal = this.newSwitch();
			this.switches.set(formula, literal);
			this.add(formula, literal);
		}
		return literal;
	}
	assume(literal) {
		this.sat.assume(literal);
	}
	retract() {
		this.sat.retractTo(0);
	}
	scoped(work) {
		const { depth } = this.sat;
		const result = work();
		this.sat.retractTo(depth);
		return result;
	}
	solve(...also) {
		const { sat } = this;
		if (also.length === 0) return sat.solve();
		const { depth } = sat;
		for (const literal of also) sat.assume(literal);
		const satisfiable = sat.solve();
		sat.retractTo(depth);
		return satisfiable;
	}
	allows(formula) {
		return this.solve(this.literalFor(formula));
	}
	assigned() {
		const { trail, trailSize, levelStarts } = this.sat.assignment;
		return trail.slice(levelStarts[0] ?? trailSize, trailSize);
	}
	stepAround(quantity, value) {
		const ladder = this.ladders.get(quantity.key);
		if (!ladder) return {
			start: quantity.min,
			end: quantity.max
		};
		return ladder.column ? {
			start: value,
			end: value
		} : {
			start: stepStart(ladder, value),
			end: stepEnd(ladder, value)
		};
	}
	rung({ of, upper, limit }) {
		const ladder = this.ladderOf(of);
		const { limits } = ladder;
		const at = firstIndex(limits.length, (i) => limits[i] >= limit);
		if (at === limits.length || limits[at] !== limit) this.insertRung(ladder, at, limit);
		return upper ? ladder.literals[at] : ladder.literals[at] ^ 1;
	}
	insertRung(ladder, at, limit) {
		const { sat } = this;
		const { limits, literals, column } = ladder;
		const literal = sat.assignment.addVariable(guessedValue(ladder, sat.assignment) <= limit, false);
		if (column) this.arithmetic.addRung(column, literal, limit);
		if (at > 0) sat.addClause([literals[at - 1] ^ 1, literal]);
		if (at < limits.length) {
			sat.addClause([literal ^ 1, literals[at]]);
			limits.splice(at, 0, limit);
			literals.splice(at, 0, literal);
		} else {
			limits.push(limit);
			literals.push(literal);
		}
	}
	ladderOf(quantity) {
		const known = this.ladders.get(quantity.key);
		if (known) return known;
		if (quantity.kind === "sum") return this.ladderOfSum(quantity);
		const ladder = this.addLadder(quantity);
		if (quantity.kind === "quotient") this.add(definitionOf(quantity));
		return ladder;
	}
	ladderOfSum(sum) {
		const terms = sum.terms.map(({ coefficient, of }) => ({
			coefficient,
			ladder: this.ladderOf(of)
		}));
		const known = this.ladders.get(sum.key);
		if (known) return known;
		const ladder = this.addLadder(sum);
		this.sat.backtrack(0);
		this.sat.theory = this.arithmetic ??= new Arithmetic(this.sat.assignment, this.checkpoint);
		this.arithmetic.addSum(ladder, terms);
		return ladder;
	}
	addLadder(quantity) {
		const ladder = {
			quantity,
			limits: [],
			literals: [],
			column: void 0
		};
		this.ladders.set(quantity.key, ladder);
		return ladder;
	}
};
function areEquivalent(a, b, checkpoint) {
	return isSameFormula(a, b) || (areSameBox(a, b) ?? !new Solver(checkpoint, [or([a, b]), or([not(a), not(b)])]).solve());
}
function definitionOf(quotient) {
	const { dividend, divisor } = quotient;
	const remainder = [...dividend.terms, {
		coefficient: -divisor,
		of: quotient
	}];
	return and([not(sumAtMost(remainder, -1 - dividend.constant)), sumAtMost(remainder, divisor - 1 - dividend.constant)]);
}
function hasRepeats(literals) {
	if (literals.length > 24) return new Set(literals).size < literals.length;
	for (let i = 1; i < literals.length; i++) if (literals.indexOf(literals[i]) < i) return true;
	return false;
}
// src/solver/witness.ts
const LARGEST_SAFE_TERM = 2n ** 44n;
function witnessFor(model, chosen, bounds, checkpoint) {
	const witness = new Map([...chosen].map((variable) => [variable, linearOf(model(variable))]));
	const inSums = new Set();
	for (const { of } of bounds) if (of.kind === "sum") variablesIn(of, inSums);
	const tied = [...chosen].filter((variable) => inSums.has(variable));
	if (tied.length === 0) return witness;
	const solved = new Map();
	for (const step of eliminate(model, tied, bounds, checkpoint).reverse()) solved.set(step.variable, resolve(step, solved, checkpoint));
	const steps = [...solved.values()];
	if (steps.every(isSafe)) for (const step of steps) witness.set(step.variable, termOf(step));
	return witness;
}
function underWitness(formula, witness, isChosen) {
	const isUnknown = (of) => of.kind === "variable" && isChosen(of) && !witness.has(of);
	const termFor = (variable) => witness.get(variable);
	return mapBounds(formula, (bound) => {
		return (bound.of.kind === "sum" ? bound.of.terms.some(({ of }) => isUnknown(of)) : isUnknown(bound.of)) ? FALSE : substitute(bound, termFor);
	});
}
function staysInRange(witness) {
	const limits = [];
	for (const [{ min, max }, { terms, constant }] of witness) if (terms.length > 0) limits.push(not(sumAtMost(terms, min - 1 - constant)), sumAtMost(terms, max - constant));
	return and(limits);
}
function eliminate(model, variables, bounds, checkpoint) {
	const valueOf = (unknown) => BigInt(valueIn(model, unknown));
	const position = new Map(variables.map((variable, i) => [variable, i]));
	const buckets = variables.map((variable) => rangeForms(variable));
	const file = (form) => {
		checkpoint();
		let first = 1e400;
		for (const unknown of form.coefficients.keys()) first = Math.min(first, position.get(unknown) ?? 1e400);
		buckets[first]?.push(form);
	};
	for (const bound of bounds) file(formOf$1(bound));
	let period = 1n;
	return variables.map((variable, i) => {
		const forms = withoutWeaker(buckets[i].splice(0));
		const sizeIn = (form) => form.coefficients.get(variable);
		const tightest = forms.filter((form) => sizeIn(form) > 0n).reduce((best, form) => {
			const closer = valueOfForm(best, valueOf) * sizeIn(form) - valueOfForm(form, valueOf) * sizeIn(best);
			return closer > 0n || closer === 0n && form.coefficients.size > best.coefficients.size ? form : best;
		});
		const divisor = sizeIn(tightest);
		period *= divisor;
		const zero = {
			...tightest,
			constant: tightest.constant - valueOfForm(tightest, valueOf) % period
		};
		for (const form of forms) if (form !== tightest) file(combine(divisor, form, -sizeIn(form), zero));
		return {
			variable,
			divisor,
			form: combine(divisor, single(variable), -1n, zero)
		};
	});
}
function withoutWeaker(forms) {
	const tightest = new Map();
	for (const form of forms) {
		const key = [...form.coefficients].map(([{ key }, coefficient]) => `${coefficient}*${key}`).join();
		if (form.constant < (tightest.get(key)?.constant ?? 1e400)) tightest.set(key, form);
	}
	return [...tightest.values()];
}
function resolve(step, solved, checkpoint) {
	let { divisor, form } = step;
	for (const unknown of step.form.coefficients.keys()) {
		const later = solved.get(unknown);
		if (!later) continue;
		checkpoint();
		const zero = combine(1n, later.form, -later.divisor, single(unknown));
		form = combine(later.divisor, form, form.coefficients.get(unknown), zero);
		divisor *= later.divisor;
	}
	const factor = commonFactor(form.coefficients.values(), divisor);
	return {
		variable: step.variable,
		divisor: divisor / factor,
		form: dividedBy(form, factor)
	};
}
function isSafe({ divisor, form }) {
	let size = absolute(form.constant) + divisor;
	for (const [{ min, max }, coefficient] of form.coefficients) size += absolute(coefficient) * BigInt(Math.max(1, Math.abs(min), Math.abs(max)));
	return size < LARGEST_SAFE_TERM;
}
function termOf({ divisor, form }) {
	const dividend = {
		terms: [...form.coefficients].map(([of, coefficient]) => ({
			coefficient: Number(coefficient),
			of
		})),
		constant: Number(form.constant)
	};
	if (divisor === 1n) return dividend;
	return {
		terms: [{
			coefficient: 1,
			of: quotient(dividend, Number(divisor))
		}],
		constant: 0
	};
}
function formOf$1({ of, upper, limit }) {
	const sign = upper ? -1 : 1;
	return {
		coefficients: new Map(termsOf(of).map((term) => [term.of, BigInt(sign * term.coefficient)])),
		constant: BigInt(upper ? limit : -limit - 1)
	};
}
function rangeForms(of) {
	return [formOf$1({
		kind: "bound",
		of,
		upper: false,
		limit: of.min - 1
	}), formOf$1({
		kind: "bound",
		of,
		upper: true,
		limit: of.max
	})];
}
function single(unknown) {
	return {
		coefficients: new Map([[unknown, 1n]]),
		constant: 0n
	};
}
// src/solver/projection.ts
function project(game, formula) {
	if (!hasChosen(game, formula)) return formula;
	if (formula.kind === "bound") return formula.of.kind === "variable" ? TRUE : byWitnesses(game, formula);
	if (formula.kind === "or") return or(formula.operands.map((operand) => project(game, operand)));
	const independent = components(formula.operands, (operand) => chosenIn(game, operand));
	if (independent.length > 1) return and(independent.map((operands) => project(game, and(operands))));
	return isChosenOnly(game, formula) && isPlainlyPossible(formula) ? TRUE : byWitnesses(game, formula);
}
function byWitnesses(game, formula, most = 1e400) {
	const solver = new Solver(game.checkpoint, [formula]);
	const chosen = new Set(chosenIn(game, formula));
	const answered = [];
	while (solver.solve()) {
		if (answered.length === most) return void 0;
		const bounds = reasonsFor(solver.model, formula, (bound) => hasChosen(game, bound) ? 0 : 1);
		const witness = witnessFor(solver.model, chosen, bounds, game.checkpoint);
		const region = and([staysInRange(witness), underWitness(formula, witness, game.isChosen)]);
		answered.push(region);
		solver.add(not(region));
	}
	return or(answered);
}
// src/analysis/assumption-index.ts
const MOST_EVENTS_IN_REACH = 100;
var AssumptionIndex = class {
	linked;
	settledBy = new Map();
	core;
	exclusion;
	tiedToExclusion;
	onlyInExclusion;
	constructor(others, exclusion) {
		const mentioned = new Set(others.flatMap(({ names }) => names));
		const tied = exclusion?.names.filter((name) => mentioned.has(name)) ?? [];
		this.exclusion = exclusion;
		this.tiedToExclusion = tied;
		this.onlyInExclusion = new Set(exclusion?.names.filter((name) => !mentioned.has(name)));
		this.linked = clustersByName(exclusion ? [...others, exclusion] : others);
		const assumptions = exclusion ? [...others, {
			names: tied,
			kept: exclusion.among(tied)
		}] : others;
		const users = new Map();
		for (const assumption of assumptions) for (const name of assumption.names) users.set(name, (users.get(name) ?? new Set()).add(assumption));
		const left = new Set(assumptions);
		const pending = [...users.keys()];
		for (const name of pending) {
			const [only, second] = users.get(name) ?? [];
			if (!only || second || !canSettle(name, only)) continue;
			this.settledBy.set(name, only);
			left.delete(only);
			for (const other of only.names) {
				users.get(other)?.delete(only);
				if (users.get(other)?.size === 1) pending.push(other);
			}
		}
		this.core = clustersByName([...left]);
	}
	reachOf(items) {
		const names = namesAmong(items);
		if (this.linked.size === 0) return names;
		for (const cluster of new Set([...names].map((name) => this.linked.get(name)))) for (const assumption of cluster ?? []) for (const name of assumption.names) names.add(name);
		return names;
	}
	nearOf(names) {
		const reach = this.reachOf([{ names }]);
		if (this.onlyInExclusion.size <= MOST_EVENTS_IN_REACH) return reach;
		return new Set([...reach].filter((it) => !this.onlyInExclusion.has(it) || names.includes(it)));
	}
	limitsOn(items) {
		if (this.linked.size === 0) return [];
		const names = namesAmong(items);
		const needed = new Set();
		const exclusive = [...names].filter((name) => this.onlyInExclusion.has(name));
		if (this.exclusion && exclusive.length > 0) {
			const kept = this.exclusion.among([...exclusive, ...this.tiedToExclusion]);
			if (kept !== TRUE) needed.add({
				names: exclusive,
				kept
			});
			for (const name of this.tiedToExclusion) names.add(name);
		}
		for (const name of names) {
			const settled = this.settledBy.get(name);
			const bearing = settled ? [settled] : this.core.get(name) ?? [];
			if (bearing[0] && needed.has(bearing[0])) continue;
			for (const assumption of bearing) {
				needed.add(assumption);
				for (const other of assumption.names) names.add(other);
			}
		}
		return [...needed].map(({ kept }) => kept);
	}
};
function namesAmong(items) {
	const found = new Set();
	for (const { names } of items) for (const name of names) found.add(name);
	return found;
}
function canSettle({ index }, { kept }) {
	return operandsOf("or", kept).some((way) => [...variablesIn(way)].every(({ key }) => key === index) && isPlainlyPossible(way));
}
function clustersByName(assumptions) {
	const byName = new Map();
	for (const cluster of components(assumptions, ({ names }) => names)) for (const { names } of cluster) for (const name of names) byName.set(name, cluster);
	return byName;
}
// src/analysis/defaults.ts
function defaultsIn(names, situation) {
	const values = new Map(situation.map(({ of, value }) => [of.name, value]));
	return names.flatMap((of) => {
		const value = of.partOf?.aspect === "next" ? values.get(of.partOf.name) : of.default;
		return value === void 0 ? [] : {
			of,
			value
		};
	});
}
var Fallback = class {
	#variableOf;
	#output;
	#value;
	constructor(output, value, variableOf) {
		this.#variableOf = variableOf;
		this.#output = output;
		this.#value = linearOf(typeof value === "number" ? value : variableOf(value));
	}
	get applies() {
		const { terms, constant } = this.#value;
		const output = this.#variableOf(this.#output);
		if (terms.length === 0) return equals(output, constant);
		const difference = [{
			coefficient: -1,
			of: output
		}, ...terms];
		return compared((limit) => sumAtMost(difference, limit), "=", 0);
	}
	breaks(kept) {
		const output = this.#variableOf(this.#output);
		return not(mapBounds(kept, (bound) => substitute(bound, (it) => it === output ? this.#value : void 0)));
	}
	givesWayTo(rules) {
		return or([this.applies, this.breaks(and(rules))]);
	}
};
// src/analysis/problem.ts
var Rule = class {
	statement;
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
		this.names = namesOf([statement]);
		this.condition = problem.formulaOf(statement.condition);
		this.response = problem.formulaOf(statement.response);
	}
	get kept() {
		return this.knownKept ??= or([not(this.condition), this.response]);
	}
	get broken() {
		return this.knownBroken ??= and([this.condition, not(this.response)]);
	}
	get parts() {
		return this.knownParts ??= partsOf(this.problem, this.kept);
	}
	get isPlainlyMet() {
		return isChosenOnly(this.problem, this.response) && isPlainlyPossible(this.response);
	}
	get sets() {
		return new Set(subjectsOf$1(this.statement.response).map(this.problem.variableOf));
	}
	get canFire() {
		return this.knownCanFire ??= project(this.problem, this.condition);
	}
};
var Problem = class Problem {
	spec;
	checkpoint;
	variableOf;
	world;
	constructor(spec, checkpoint, variableOf = variablesFrom(0)) {
		this.spec = spec;
		this.checkpoint = checkpoint;
		this.variableOf = variableOf;
		const exclusion = spec.assumptions.find(({ isExclusion }) => isExclusion);
		this.world = new AssumptionIndex(this.rulesOf(spec.assumptions.filter((it) => it !== exclusion)), exclusion && {
			names: namesOf([exclusion]),
			among: (names) => this.formulaOf(eventsApart(names))
		});
	}
	isChosen = (variable) => isOutput(this.declarationOf(variable));
	assuming(assumption) {
		const assumptions = [...this.spec.assumptions, assumption];
		return new Problem({
			...this.spec,
			assumptions
		}, this.checkpoint, this.variableOf);
	}
	declarationOf({ key }) {
		const declaration = this.spec.declarations[key];
		if (!declaration) throw new RangeError(`no declaration has the index ${key}`);
		return declaration;
	}
	formulaOf(expression) {
		return encode(expression, this.variableOf);
	}
	ruleOf(statement) {
		this.checkpoint();
		return new Rule(statement, this);
	}
	rulesOf(statements) {
		return statements.map((statement) => this.ruleOf(statement));
	}
	worldOf = (rules) => this.world.limitsOn(rules);
	whereKept(rules) {
		return project(this, and(rules.map(({ kept }) => kept)));
	}
	solverFor(rules) {
		return new Solver(this.checkpoint, this.worldOf(rules));
	}
	possibilityFor(rules) {
		const world = this.worldOf(rules);
		let solver;
		return (formula) => world.length === 0 && isPlainlyPossible(formula) || (solver ??= new Solver(this.checkpoint, world)).allows(formula);
	}
	least(source, names, given = TRUE) {
		const variables = names.map(this.variableOf);
		const find = (search) => {
			const values = source instanceof Solver ? search(source) : source.find(variables, search);
			return values && names.map((of, i) => ({
				of,
				value: values[i] ?? 0
			}));
		};
		const least = find((solver) => leastValues(solver, variables, given));
		if (!least || !names.some(needsNoRule)) return least;
		const defaults = defaultsIn(names, least);
		const values = new Map(least.map(({ of, value }) => [of, value]));
		if (defaults.every(({ of, value }) => values.get(of) === value)) return least;
		return find((solver) => {
			const literalOf = ({ of, value }) => solver.literalFor(equals(this.variableOf(of), value));
			const [situation, wishes] = [least.filter(({ of }) => isDriver(of)).map(literalOf), defaults.map(literalOf)];
			return solver.scoped(() => {
				for (const literal of [solver.literalFor(given), ...situation]) solver.assume(literal);
				for (const wish of wishes) if (solver.solve(wish)) solver.assume(wish);
				return leastValues(solver, variables);
			});
		});
	}
	bindingsIn(model, names) {
		return names.map((of) => ({
			of,
			value: model(this.variableOf(of))
		}));
	}
	modelOf(bindings) {
		const values = new Map(bindings.map(({ of, value }) => [of.index, value]));
		return (variable) => values.get(variable.key) ?? variable.min;
	}
};
function namesOfRules(rules) {
	return [...namesAmong(rules)].sort((a, b) => a.index - b.index);
}
var NoSituation = class extends Error {
	mistake;
	constructor(culprits, last) {
		const ids = culprits.map(({ id }) => id).join(", ");
		super(culprits.length === 1 ? `the assumption ${ids} can never be true, so there is no situation left to check. Change or remove it.` : `the assumptions ${ids} cannot be true together, so there is no situation left to check. Change or remove one of them.`);
		const { path, line } = last.place;
		this.mistake = {
			path,
			line,
			column: 1,
			message: this.message
		};
	}
};
function requireSomeSituation(problem) {
	if (problem.spec.assumptions.length === 0) return;
	const solver = new Solver(problem.checkpoint);
	const culprits = minimalCore(solver, problem.rulesOf(problem.spec.assumptions), ({ kept }) => solver.literalFor(kept))?.map(({ statement }) => statement);
	const last = culprits?.at(-1);
	if (culprits && last) throw new NoSituation(culprits, last);
}
// src/analysis/coverage/coverage.ts
function* coverageOf(problem, rules) {
	for (const group of components(rules, ({ names }) => names.filter(isOutput))) {
		const covered = rulesByOutput(group);
		for (const output of covered.keys()) if (needsNoRule(output)) covered.delete(output);
		const gaps = [...covered].flatMap(([output, mentioning]) => gapOf(problem, output, mentioning) ?? []);
		for (const { of } of gaps) covered.delete(of);
		yield {
			gaps,
			covered,
			open: openOutputs(problem, group, covered)
		};
	}
}
function rulesByOutput(rules) {
	return indexBy(rules, ({ names }) => names.filter(isOutput));
}
function gapOf(problem, output, mentioning) {
	if (mentioning.some(({ canFire }) => canFire === TRUE)) return void 0;
	const solver = problem.solverFor(mentioning);
	for (const { canFire } of mentioning) solver.add(not(canFire));
	const situation = problem.least(solver, namesOfRules(mentioning).filter(isDriver));
	return situation && {
		kind: "gap",
		place: output.place,
		of: output,
		mentioned: true,
		situation
	};
}
function openOutputs(problem, group, covered) {
	const candidates = [...covered].filter(([of, mentioning]) => !mentioning.every((rule) => decides(problem, rule, of)));
	if (candidates.length === 0) return [];
	const twinOutput = variablesFrom(problem.spec.declarations.length);
	const twinOf = (name) => (isOutput(name) ? twinOutput : problem.variableOf)(name);
	const solver = problem.solverFor(group);
	for (const { statement, kept } of group) {
		problem.checkpoint();
		solver.add(kept);
		solver.add(or([not(encode(statement.condition, twinOf)), encode(statement.response, twinOf)]));
	}
	const questions = candidates.map(([of, mentioning]) => {
		const differs = differenceOf(of, problem.variableOf(of), twinOf(of));
		return {
			of,
			mentioning,
			differs,
			literal: solver.literalFor(differs)
		};
	});
	const open = [];
	let hasModel = false;
	for (const { of, mentioning, differs, literal } of questions) {
		hasModel = hasModel && isTrueIn(solver.model, differs) || solver.solve(literal);
		if (hasModel) {
			const situation = problem.bindingsIn(solver.model, namesOfRules(mentioning).filter(isDriver));
			open.push({
				kind: "open",
				place: of.place,
				of,
				situation
			});
		} else solver.add(not(differs));
	}
	return open;
}
function decides(problem, { condition, response }, output) {
	const variable = problem.variableOf(output);
	let { min, max } = variable;
	for (const { of, upper, limit } of boxOf(response)) {
		if (of !== variable) continue;
		if (upper) max = Math.min(max, limit);
		else min = Math.max(min, limit + 1);
	}
	return (output.type.kind === "int" ? min > variable.min || max < variable.max : min >= max) && !hasChosen(problem, condition);
}
function differenceOf({ type }, one, other) {
	if (one.min === one.max) return FALSE;
	if (type.kind !== "enum") return and([atMost(one, one.min), atLeast(other, one.max)]);
	return or(Array.from({ length: one.max }, (_, variant) => and([atMost(one, variant), atLeast(other, variant + 1)])));
}
// src/analysis/cluster.ts
function clustersOf(problem, rules) {
	const situationsOf = ({ condition }) => boxOf(condition).filter((it) => !hasChosen(problem, it));
	const boxes = new Map(rules.map((rule) => [rule, situationsOf(rule)]));
	const ties = new Map();
	for (const mentioning of rulesByOutput(rules).values()) for (const set of overlapping(mentioning, (rule) => boxes.get(rule) ?? [], problem.checkpoint)) for (const rule of set) append(ties, rule, set);
	return components(rules, (rule) => ties.get(rule) ?? ["no output"]);
}
// src/analysis/conflict/failure.ts
var Failure = class {
	problem;
	members;
	drivers;
	scope;
	fails;
	works;
	solver;
	situation;
	inSituation;
	allApply;
	constructor(problem, members) {
		this.problem = problem;
		this.members = members;
		this.drivers = namesOfRules(members).filter(isDriver);
		this.scope = problem.world.nearOf(this.drivers);
		this.works = problem.whereKept(members);
		this.fails = not(this.works);
		this.solver = problem.solverFor([{ names: [...this.scope] }]);
		const situation = problem.least(this.solver, [...this.scope], this.fails);
		if (!situation) throw new Error("a set that was found to conflict fails in no situation");
		this.situation = situation.slice(0, this.drivers.length);
		this.inSituation = problem.modelOf(situation);
	}
	failsWhere(formula) {
		return isTrueIn(this.inSituation, formula) || this.allowsBoth(this.fails, formula);
	}
	allApplyWhere(formula) {
		this.allApply ??= and(this.members.map(({ canFire }) => canFire));
		return this.allowsBoth(this.allApply, formula);
	}
	example() {
		const { problem, members, situation } = this;
		const pinned = situation.map(({ of, value }) => equals(problem.variableOf(of), value));
		const solver = new Solver(problem.checkpoint, [...pinned, ...members.slice(0, -1).map(({ kept }) => kept)]);
		const example = problem.least(solver, namesOfRules(members));
		if (!example) throw new Error("a conflict that was found to be minimal still fails without its last member");
		return example;
	}
	allowsBoth(one, other) {
		const { solver } = this;
		return !arePlainlyApart(one, other) && solver.solve(solver.literalFor(one), solver.literalFor(other));
	}
};
// src/analysis/conflict/driver-conditions.ts
function limitsOf(problem, constraints) {
	const bySubject = groupBy(constraints, ({ of }) => of.key);
	const position = (key) => typeof key === "number" ? key : Number.MAX_SAFE_INTEGER;
	return [...bySubject].sort(([a], [b]) => position(a) - position(b)).map(([subject, group]) => {
		return {
			key: `${subject} ${group.map((item) => item.kind === "bound" ? `${item.upper ? "<=" : ">"}${item.limit}` : item.variant).sort().join()}`,
			expression: expressionOf(problem, group)
		};
	});
}
function oneOf(of, allowed, excluded) {
	return allowed.length <= excluded.length ? anyOf(allowed.map((variant) => hasValue(of, variant))) : allOf(excluded.map((variant) => negate(hasValue(of, variant))));
}
function expressionOf(problem, group) {
	const [first] = group;
	if (first?.kind === "exclusion") {
		const excluded = new Set(group.flatMap((item) => item.kind === "exclusion" ? [item.variant] : []));
		const allowed = indicesBelow(first.of.max + 1).filter((v) => !excluded.has(v));
		return oneOf(problem.declarationOf(first.of), allowed, [...excluded]);
	}
	if (first?.of.kind === "variable" && problem.declarationOf(first.of).type.kind === "bool") return hasValue(problem.declarationOf(first.of), first.upper ? 0 : 1);
	const bounds = group.filter((item) => item.kind === "bound");
	const [lower, upper] = [bounds.find((bound) => !bound.upper), bounds.find((bound) => bound.upper)];
	if (upper && upper.limit === (lower ? lower.limit + 1 : upper.of.min) && (lower ?? upper.of.kind === "variable")) return comparison(problem, upper.of, "=", upper.limit);
	return allOf([...lower ? [comparison(problem, lower.of, ">=", lower.limit + 1)] : [], ...upper ? [comparison(problem, upper.of, "<=", upper.limit)] : []]);
}
function comparison(problem, quantity, relation, constant) {
	const side = (sign) => termsOf(quantity).flatMap(({ coefficient, of }) => of.kind === "variable" && coefficient * sign > 0 ? {
		coefficient: coefficient * sign,
		of: problem.declarationOf(of)
	} : []);
	const [left, terms] = [{
		terms: side(1),
		constant: 0
	}, side(-1)];
	const strict = relation === "<=" && constant === -1 ? "<" : relation === ">=" && constant === 1 ? ">" : void 0;
	return strict && terms.length > 0 ? {
		kind: "compare",
		left,
		relation: strict,
		right: {
			terms,
			constant: 0
		}
	} : {
		kind: "compare",
		left,
		relation,
		right: {
			terms,
			constant
		}
	};
}
function narrowingsOf(failure) {
	const { solver, fails, drivers } = failure;
	return solver.scoped(() => {
		solver.assume(solver.literalFor(fails));
		return drivers.flatMap((driver) => (driver.type.kind === "int" ? beyondTheEnds : otherValues)(failure, driver));
	});
}
function beyondTheEnds({ problem, solver }, driver) {
	const variable = problem.variableOf(driver);
	const least = leastOf(solver, variable) ?? variable.min;
	const greatest = greatestOf(solver, variable) ?? variable.max;
	const bounded = (relation, limit) => limit < variable.min || limit > variable.max ? [] : [{
		key: `${driver.index}${relation}${limit}`,
		added: compareTo(driver, relation, limit)
	}];
	return [...bounded("<=", least - 1), ...bounded(">=", greatest + 1)];
}
function otherValues({ problem, solver, inSituation }, driver) {
	const variable = problem.variableOf(driver);
	const failing = inSituation(variable);
	const safe = indicesBelow(variable.max + 1).filter((value) => value !== failing && !solver.allows(equals(variable, value)));
	if (safe.length > 1 && safe.length === variable.max) return [{
		key: `${driver.index}!=${failing}`,
		added: oneOf(driver, safe, [failing])
	}];
	return safe.map((value) => ({
		key: `${driver.index}=${value}`,
		added: hasValue(driver, value)
	}));
}
// src/analysis/conflict/region.ts
const MOST_ALTERNATIVES = 6;
function regionOf(failure) {
	const { problem, solver, fails, drivers } = failure;
	const alternatives = [];
	let rest = fails;
	for (let model = failure.inSituation; alternatives.length < MOST_ALTERNATIVES;) {
		const constraints = widen(failure, needed(failure, constraintsAt(failure, model)));
		alternatives.push(limitsOf(problem, constraints));
		rest = and([rest, not(and(constraints.map(formulaOf)))]);
		const next = problem.least(solver, drivers, rest);
		if (!next) return {
			facts: factored(alternatives),
			isWhole: true
		};
		model = problem.modelOf(next);
	}
	return {
		facts: factored(alternatives.slice(0, 1)),
		isWhole: false
	};
}
function formulaOf(constraint) {
	return constraint.kind === "bound" ? constraint : not(equals(constraint.of, constraint.variant));
}
function constraintsAt({ problem, fails }, model) {
	const bounds = new Map();
	const enums = new Set();
	const keepTightest = (bound) => {
		const key = `${bound.of.key} ${String(bound.upper)}`;
		const known = bounds.get(key);
		if (!known || bound.limit < known.limit === bound.upper) bounds.set(key, bound);
	};
	for (const bound of reasonsFor(model, fails, (reason) => isSayable(reason) ? termsOf(reason.of).length : 100)) if (bound.of.kind === "variable" && problem.declarationOf(bound.of).type.kind === "enum") enums.add(bound.of);
	else if (isSayable(bound)) keepTightest(bound);
	else for (const variable of variablesIn(bound)) for (const side of operandsOf("and", equals(variable, model(variable)))) if (side.kind === "bound") keepTightest(side);
	const exclusions = [...enums].flatMap((of) => indicesBelow(of.max + 1).flatMap((variant) => variant === model(of) ? [] : [{
		kind: "exclusion",
		of,
		variant
	}]));
	return [...bounds.values(), ...exclusions];
}
function isSayable({ of }) {
	return termsOf(of).every((term) => term.of.kind === "variable");
}
function needed({ solver, works }, constraints) {
	return solver.scoped(() => {
		solver.assume(solver.literalFor(works));
		const literalOf = (constraint) => solver.literalFor(formulaOf(constraint));
		return leaveOneOut(solver, constraints, literalOf, () => solver.solve());
	});
}
function widen({ solver, works }, constraints) {
	const widened = [...constraints];
	constraints.forEach((bound, i) => {
		if (bound.kind !== "bound" || bound.of.max - bound.of.min === 1) return;
		const wider = solver.scoped(() => {
			for (const formula of [
				works,
				not(bound),
				...widened.toSpliced(i, 1).map(formulaOf)
			]) solver.assume(solver.literalFor(formula));
			const nearest = (bound.upper ? leastOf : greatestOf)(solver, bound.of);
			if (nearest === void 0) return TRUE;
			return bound.upper ? atMost(bound.of, nearest - 1) : atLeast(bound.of, nearest + 1);
		});
		if (wider.kind === "bound") widened[i] = wider;
	});
	return widened;
}
function factored(alternatives) {
	const isShared = ({ key }) => alternatives.every((facts) => facts.some((fact) => fact.key === key));
	const expressionsOf = (facts) => facts.map(({ expression }) => expression);
	const [first = []] = alternatives;
	if (alternatives.length === 1) return expressionsOf(first);
	const rests = alternatives.map((facts) => allOf(expressionsOf(facts.filter((fact) => !isShared(fact)))));
	return [...expressionsOf(first.filter(isShared)), anyOf(rests)];
}
// src/editing/additions.ts
const insert = (at, text, leads = false) => ({
	start: at,
	end: at,
	text,
	leads
});
function* additionsOf(requirement, added, text) {
	const { origin, layout, inference } = requirement;
	const { clauses, hasThen, subject } = layout;
	const inCase = caseOf(requirement);
	const isUnwanted = [...namesIn(added)].some(({ unwanted }) => unwanted);
	const last = clauses.at(-1);
	const target = isUnwanted ? clauses.findLast(({ keyword }) => keyword === "if") : last;
	if (target) {
		const words = `${inCase("and")} ${added.kind === "or" ? `(${text})` : text}`;
		if (!target.hasOr) yield {
			splices: [insert(target.end, ` ${words}`)],
			words
		};
		else if (!inference) yield {
			splices: [insert(target.start, "(", true), insert(target.end, `) ${words}`)],
			words
		};
	} else if (last) {
		const words = `${inCase("if")} ${text}`;
		const then = hasThen || last.start > subject ? [] : [insert(subject, `${inCase("then")} `, true)];
		yield {
			splices: [insert(last.end, `, ${words}`), ...then],
			words
		};
	}
	const leads = subject > origin.from;
	const keyword = keywordFor(added, text, isUnwanted, leads);
	const words = opensWithPreposition(text) ? text : `${inCase(keyword)} ${text}`;
	const clause = `${capitalised(words)}, ${keyword === "if" && !leads ? `${inCase("then")} ` : ""}`;
	const { from } = origin;
	const first = origin.passage.text.slice(from, from + 9);
	const lowered = /^(?:The|An?|It|All|Each|Every|No|When|While|If|Where|Unless|Given|Users?)\s/.test(first) ? [{
		start: from,
		end: from + 1,
		text: first.charAt(0).toLowerCase()
	}] : [];
	yield {
		splices: [insert(from, clause, true), ...lowered],
		words: capitalised(words)
	};
}
function exceptionFor(requirement, text) {
	const { passage, from, end } = requirement.origin;
	const words = `${caseOf(requirement)(opensWithPreposition(text) ? "except" : "unless")} ${text}`;
	const tail = /(?:\s*[([](?:[^()[\]\s]*\d[^()[\]\s]*[\s,]*){1,8}[)\]])*[\s.,;!]*$/.exec(passage.text.slice(from, end));
	return {
		splices: [insert(from + (tail?.index ?? 0), `, ${words}`)],
		words
	};
}
function caseOf({ origin, layout }) {
	const source = origin.passage.text;
	const first = layout.clauses[0];
	const styled = first ? source.slice(origin.from, first.start) : source.slice(layout.verb, layout.verb + 2);
	const isUpper = /\b[A-Z]{2,}\W*$/.test(styled) && (first !== void 0 || /^[A-Z]{2}/.test(source.slice(origin.from, origin.from + 2)));
	return (keyword) => isUpper ? keyword.toUpperCase() : keyword;
}
function keywordFor(added, text, isUnwanted, hasOthers) {
	if (isUnwanted) return "if";
	if (hasOthers || ![...namesIn(added)].some(({ role }) => role === "event")) return "while";
	return /^not\b/i.test(text) ? "if" : "when";
}
// src/editing/pronouns.ts
function nextOf(sentence) {
	return sentence.file[sentence.file.indexOf(sentence) + 1];
}
function continues({ follows, said }) {
	return follows !== void 0 && said.length === 0;
}
function standInAfter(sentence, fate) {
	const next = nextOf(sentence);
	if (!next) return void 0;
	const { passage } = next.origin;
	const previous = sentence.file[sentence.file.indexOf(sentence) - 1];
	const losesSubject = passage === sentence.origin.passage || previous?.subject !== sentence.subject;
	const splice = (fate === "narrowed" ? continues(next) : losesSubject && !continues(sentence)) ? inPlaceOfPronoun(next) : void 0;
	return splice && {
		passage,
		splice: suitedTo(passage, splice)
	};
}
function inPlaceOfPronoun(sentence) {
	const { origin, layout, subject } = sentence;
	const start = layout.subject;
	const [pronoun] = /^(?:it|they)\b/i.exec(origin.passage.text.slice(start, layout.verb)) ?? [];
	if (pronoun === void 0 || /^it \(/.test(subject)) return void 0;
	const opening = openingOf(sentence);
	const name = typedOf({
		text: subject,
		codeSpans: []
	});
	const inSentence = opening + name.replace(/^(?:The|An?|Each|Every|All)\b/, (it) => it.toLowerCase());
	const opensSentence = start === origin.from && opening === "";
	return {
		start,
		end: start + pronoun.length,
		text: opensSentence ? capitalised(name) : inSentence
	};
}
function openingOf(sentence) {
	let leader = sentence;
	while (continues(leader) && leader.follows) leader = leader.follows;
	if (leader === sentence || leader.said.length === 0) return "";
	const { origin, layout, said } = leader;
	const conditions = said.map(({ text }) => {
		const start = origin.passage.text.indexOf(text, origin.from);
		return typedOf(wordsIn(origin.passage, {
			start,
			end: start + text.length
		}));
	});
	const last = layout.clauses.at(-1)?.end ?? layout.subject;
	const link = origin.passage.text.slice(last, layout.subject).replace(/\s+/g, " ");
	return capitalised(conditions.join(", ")) + (/^,? (?:then,? )?$/i.test(link) ? link : ", ");
}
// src/editing/bounds.ts
function* movedBounds(words, was, added, text) {
	const of = soleName(added);
	if (!of || added.kind !== "compare" || added.relation !== "<=" && added.relation !== ">=") return;
	const source = words.tokens.text;
	const isUpper = added.relation === "<=";
	const isOpposed = was.kind === "compare" && soleName(was) === of && was.relation.startsWith(isUpper ? ">" : "<");
	const limit = added.right.constant;
	const forms = [{
		relation: added.relation,
		steps: limit
	}, {
		relation: isUpper ? "<" : ">",
		steps: isUpper ? limit + 1 : limit - 1
	}];
	const all = numbersIn(words);
	const [low, high] = all;
	const whole = {
		start: low?.operator.start ?? 0,
		end: all.at(-1)?.end ?? 0
	};
	const inCase = (phrase) => /^[A-Z ]{4,}$/.test(sliceOf(source, low?.operator)) ? phrase.toUpperCase() : phrase;
	const variants = all.flatMap((written) => forms.map(({ relation, steps }) => ({
		written,
		relation,
		...inStyleOf(written, source, of, steps)
	})));
	const natural = variants.filter(({ isNatural }) => isNatural);
	const focusOn = ({ operator, end }) => low?.isBetween ? whole : {
		start: operator.start,
		end
	};
	if (!isOpposed) for (const { written, splice } of natural) yield {
		splices: [splice],
		focus: focusOn(written)
	};
	if (low?.isBetween && high) {
		if (of.type.kind === "int" && !of.type.unit) for (const { written, splice } of variants) yield {
			splices: [splice],
			focus: focusOn(written)
		};
		const kept = `${inCase(RELATION_WORDS[isUpper ? ">=" : "<="])}${sliceOf(source, (isUpper ? low : high).number)}`;
		const end = words.tokens.ends[words.to - 1] ?? whole.end;
		const appended = {
			start: end,
			end,
			text: ` and ${text}`
		};
		yield {
			splices: [{
				...whole,
				text: kept
			}, appended],
			focus: {
				start: whole.start,
				end
			}
		};
		return;
	}
	for (const { written, relation, splice } of natural) {
		const { operator, number, verb, end } = written;
		const openEnd = end > number.end ? [{
			start: number.end,
			end,
			text: ""
		}] : [];
		const compared = (phrase, amount) => {
			const text = inCase(verb + phrase) + (operator.start === operator.end ? " " : "");
			return {
				splices: [
					{
						...operator,
						text
					},
					amount,
					...openEnd
				],
				focus: focusOn(written)
			};
		};
		for (const said of [relation, OPPOSITE[relation]]) yield compared(RELATION_WORDS[said].trim(), splice);
		const other = source.slice(number.start, splice.start) + splice.text + source.slice(splice.end, number.end);
		const ends = isUpper ? [sliceOf(source, number), other] : [other, sliceOf(source, number)];
		yield compared("between", {
			...number,
			text: ends.join(` ${inCase("and")} `)
		});
	}
	if (!of.inferredFrom) for (const { written, splice } of variants) yield {
		splices: [splice],
		focus: focusOn(written)
	};
}
function sliceOf(source, range) {
	return range ? source.slice(range.start, range.end) : "";
}
function numbersIn({ tokens, from, to }) {
	const { starts, ends } = tokens;
	const words = tokens.words.slice(0, to);
	const found = [];
	for (let at = from; at < to; at++) {
		const denial = /^do(?:es)?$/.test(words[at] ?? "") && words[at + 1] === "not" ? 2 : Number(words[at] === "not");
		const verb = comparingVerbAt(words, at + denial);
		const operator = verb ?? operatorAt(words, at + denial);
		const first = operator?.end ?? at;
		const isNegative = words[first] === "-" && ends[first] === starts[first + 1];
		const amount = amountAt(words, first + Number(isNegative)) ?? spelledAmountAt(words, first);
		if (!amount || !operator && at > from && /^[-+]$/.test(words[at - 1] ?? "") && ends[at - 1] !== starts[at]) continue;
		const end = (operator ? void 0 : openEndAt(words, amount.end)?.end) ?? amount.end;
		const start = starts[at] ?? 0;
		found.push({
			amount: amount.value,
			number: {
				start: starts[first] ?? 0,
				end: ends[amount.end - 1] ?? 0
			},
			operator: {
				start,
				end: operator ? ends[first - 1] ?? 0 : start
			},
			verb: verb ? words[at]?.endsWith("s") ? "is " : "are " : "",
			isBetween: operator?.value === "between",
			end: ends[end - 1] ?? 0
		});
		at = end - 1;
	}
	return found;
}
function inStyleOf({ amount, number }, source, of, steps) {
	const text = amountText(of, steps);
	const fresh = amountAt(tokenize(text).words, Number(steps < 0))?.value ?? amount;
	const value = amount.unit && fresh.unit ? magnitudeOf(fresh) / amount.unit.size : fresh.value;
	const fits = Number(value.toFixed(amount.decimals)) === value;
	const isNatural = of.inferredFrom?.quantity?.written.includes(steps) ?? (fits || Number.isInteger(fresh.value));
	const digits = /^([^\d-]*)(\d+(?:[.,]\d+)*)/.exec(sliceOf(source, number));
	const changesNumber = /[a-z]{3}$/.test(text) && (value === 1 || amount.value === 1);
	const isMultiplied = Number(digits?.[2]?.replaceAll(",", "")) !== amount.value;
	if (!digits || !fits || steps < 0 || changesNumber || isMultiplied) return {
		splice: {
			...number,
			text
		},
		isNatural
	};
	const [, sign = "", typed = ""] = digits;
	const useGrouping = typed.includes(",") || amount.value < 1e3 && text.includes(",");
	const start = number.start + sign.length;
	const numeral = useGrouping ? withCommas(value.toFixed(amount.decimals)) : value.toFixed(amount.decimals);
	return {
		splice: {
			start,
			end: start + typed.length,
			text: numeral
		},
		isNatural
	};
}
// src/editing/replacements.ts
function isClumsyDenial(text) {
	return /^(?:not|it is not the case)\b/.test(text);
}
function* replacementsFor(spec, requirement, added, textOf) {
	const [of] = namesIn(added);
	if (!of || !namesIn(requirement.condition).has(of)) return;
	const conjuncts = remembered(knownConjuncts, requirement, () => readConjuncts(spec, requirement)).filter(({ expression }) => namesIn(expression).has(of));
	const isLoosened = ({ expression }) => expression.kind === "compare" && added.kind === "compare" && expression.relation[0] === added.relation[0];
	for (const conjunct of conjuncts.sort((a, b) => Number(isLoosened(b)) - Number(isLoosened(a)))) {
		const { origin } = conjunct;
		for (const { splices, focus } of rewordingsOf(conjunct, of, added, textOf)) yield {
			origin,
			splices: splices.map((it) => shifted(it, origin.from)),
			focus: shifted(focus, origin.from)
		};
	}
}
function* rewordingsOf(conjunct, of, added, textOf) {
	const { origin, part, holds, expression, alternatives } = conjunct;
	const focus = extentOf(part);
	const becomes = (text) => ({
		splices: [{
			...focus,
			text
		}],
		focus
	});
	const says = (condition) => {
		const text = textOf(holds ? condition : negate(condition));
		return isClumsyDenial(text) ? [] : [becomes(text)];
	};
	if ("words" in part) yield* movedBounds(part.words, expression, added, textOf(added));
	yield* says(added);
	if (of.type.kind === "enum" && namesIn(expression).size === 1) {
		const isLeft = (value) => [expression, added].every((it) => evaluate(it, () => value));
		const [only, other] = indicesBelow(of.type.enumeration.variants.length).filter(isLeft);
		if (only !== void 0 && other === void 0) yield* says(hasValue(of, only));
	}
	if (part.kind !== "or" || !holds) return;
	const isOwn = (index) => alternatives[index] !== void 0 && namesIn(alternatives[index]).has(of);
	const typedPart = (operand) => typedOf(wordsIn(origin.passage, shifted(extentOf(operand), origin.from)));
	for (const [index, operand] of part.operands.entries()) {
		if (!isOwn(index) || !("words" in operand)) continue;
		const others = part.operands.toSpliced(index, 1).map(typedPart);
		const left = others.length === 1 ? others.join("") : `(${others.join(" or ")})`;
		yield becomes(left);
		yield becomes(`${left} and ${textOf(added)}`);
	}
}
function extentOf(part) {
	const stretches = leavesOf(part).map(({ leaf }) => leaf.words);
	const [first, last] = [stretches[0], stretches.at(-1)];
	if (!first || !last) return {
		start: 0,
		end: 0
	};
	const { words, starts, ends } = first.tokens;
	let [from, to] = [first.from, last.to];
	while ("operands" in part && words[from - 1] === "(" && words[to] === ")") [from, to] = [from - 1, to + 1];
	return {
		start: starts[from] ?? 0,
		end: ends[to - 1] ?? 0
	};
}
const knownConjuncts = new WeakMap();
function readConjuncts(spec, requirement) {
	const { inference } = requirement;
	return partsOf$1(requirement).slice(0, inference?.scenario ? inference.provenance.said.length : 1).flatMap((origin) => clausesIn(spec, requirement, origin).flatMap(({ keyword, condition }) => {
		const meaningOf = (part) => inference ? expressionIn(spec, boundClause({
			keyword,
			condition: part
		}).condition) : expressionOf$1(part);
		return flattened(condition, true).flatMap(({ part, holds }) => {
			const meaning = meaningOf(part);
			const alternatives = part.kind === "or" ? part.operands.map(meaningOf) : [];
			return meaning ? {
				origin,
				part,
				holds,
				expression: holds ? meaning : negate(meaning),
				alternatives
			} : [];
		});
	}));
}
function flattened(part, holds) {
	if (part.kind === "not") return flattened(part.operand, !holds);
	return "operands" in part && part.kind === "and" === holds ? part.operands.flatMap((operand) => flattened(operand, holds)) : [{
		part,
		holds
	}];
}
function clausesIn(spec, requirement, origin) {
	const [language, words] = [languageFor(spec), wordsOfPart(origin)];
	if (!requirement.inference) {
		const parsed = parseStrictSentence(language, words.text, {
			start: 0,
			end: words.text.length
		});
		return parsed.ok ? parsed.value.clauses : [];
	}
	const excerpt = excerptFor(requirement, words);
	if (requirement.inference.scenario) return parseClauses(new Cursor(language, (excerpt.after(STEP_KEYWORD) ?? excerpt).tokens()));
	return treeOf(language, excerpt, partsOf$1(requirement).length > 1)?.clauses ?? [];
}
// src/editing/narrowing.ts
function* narrowedForms(spec, requirement, added) {
	if (isPlain(requirement) && continues(requirement.inference.provenance)) {
		yield* narrowedInFull(spec, requirement, added);
		return;
	}
	const textOf = (condition) => typedCondition(spec, condition);
	const made = (origin, splices, wording) => {
		const narrowed = readBack(spec, requirement, wordsAfter(requirement, origin, splices));
		const edit = narrowed && editKeepingNext(requirement, origin, splices);
		return edit ? [{
			requirement: narrowed,
			edit,
			wording
		}] : [];
	};
	const adding = ({ splices, words }) => made(requirement.origin, splices, { now: wordsOf$1(words).text });
	for (const { origin, splices, focus } of replacementsFor(spec, requirement, added, textOf)) {
		const wordsWith = (some) => oneLine(wordsIn(origin.passage, focus, some).text);
		yield* made(origin, splices, {
			now: wordsWith(splices),
			was: wordsWith([])
		});
	}
	const text = textOf(added);
	const isClumsy = isClumsyDenial(text);
	if (isPlain(requirement) && requirement.inference.scenario) {
		const last = partsOf$1(requirement)[requirement.inference.provenance.said.length - 1];
		if (!last || isClumsy) return;
		yield* withStep(spec, requirement, last, text);
		yield* made(last, [{
			start: last.end,
			end: last.end,
			text: ` and ${text}`
		}], { now: `and ${wordsOf$1(text).text}` });
		return;
	}
	const isNonEvent = requirement.clauses.length === 0 && [...namesIn(added)].some(({ role }) => role === "event");
	const exceptions = added.kind === "not" && partsOf$1(requirement).length === 1 && !requirement.inference?.proviso ? [exceptionFor(requirement, textOf(negate(added)))] : [];
	const additions = isClumsy && requirement.inference ? [] : [...additionsOf(requirement, added, text)];
	const ordered = isClumsy || isNonEvent ? [...exceptions, ...additions] : [...additions, ...exceptions];
	for (const addition of ordered) yield* adding(addition);
}
function typedCondition({ requirements }, condition) {
	const text = conditionText(condition);
	const [of] = namesIn(condition);
	if (!of || !isInferred(of)) return text;
	const source = requirements.find(({ place }) => place === of.place);
	return typedLike(insideSentence(text), source ? partsOf$1(source).map(({ passage }) => passage) : []);
}
function readBack(spec, requirement, parts, moreSteps = 0) {
	if (!isPlain(requirement)) return parts[0] && rereadDeclared(spec, requirement, parts[0]);
	const reread = rereadPlain(spec, requirement, parts, moreSteps);
	if (!reread || demandsOf(reread) !== demandsOf(requirement)) return void 0;
	const { reading, proviso } = reread.inference;
	const isExcepted = proviso !== requirement.inference.proviso;
	if (isExcepted && requirement.inference.proviso) return void 0;
	const excepted = wordsOf$1(isExcepted ? (proviso?.text ?? "").replace(/^\w+ /, "") : "");
	const source = parts.find(({ text }) => text.includes(excepted.text)) ?? excepted;
	const start = source.text.lastIndexOf(excepted.text);
	const words = excerptFor(requirement, wordsIn(source, {
		start,
		end: start + excepted.text.length
	}));
	const exceptions = readConditions(languageFor(spec), words).map(({ condition }) => ({
		keyword: "while",
		condition: {
			kind: "not",
			operand: condition
		}
	}));
	const clauses = [];
	for (const { keyword, condition: logic } of [...reading.conditions, ...exceptions]) {
		const condition = expressionIn(spec, logic);
		if (!condition) return void 0;
		clauses.push({
			keyword,
			condition
		});
	}
	return givingWay({
		...asWritten(reread),
		clauses,
		condition: allOf(clauses.map(({ condition }) => condition))
	}, requirement.overridden?.by ?? []);
}
function demandsOf({ inference }) {
	return JSON.stringify(factsOf({
		conditions: [],
		demands: inference.reading.demands
	}).map(({ key }) => key));
}
function editKeepingNext({ inference }, origin, splices) {
	const standIn = inference && standInAfter(inference.provenance, "narrowed");
	return standIn?.passage === origin.passage ? editWithin(origin.passage, {
		start: origin.start,
		end: standIn.splice.end
	}, [...splices, standIn.splice]) : editWithin(origin.passage, origin, splices);
}
function* narrowedInFull(spec, requirement, added) {
	const { origin, inference } = requirement;
	const standIn = inPlaceOfPronoun(inference.provenance);
	if (!standIn) return;
	const typed = typedOf(wordsOfPart(origin, [standIn]));
	const alone = {
		lines: [typed],
		line: 1,
		starts: [0],
		margins: [0]
	};
	const passage = {
		...origin.passage,
		...undress(typed),
		kind: "text",
		...alone
	};
	const apart = {
		passage,
		start: 0,
		from: 0,
		end: passage.text.length
	};
	const [, ...bullets] = partsOf$1(requirement);
	const sentence = readSentence(languageFor(spec), excerptFor(requirement, passage), {
		resolve: () => inference.provenance.subject,
		items: bullets.map((bullet) => excerptFor(requirement, wordsOfPart(bullet)))
	});
	if (!sentence) return;
	const provenance = {
		...inference.provenance,
		parts: [apart, ...bullets],
		follows: void 0,
		file: []
	};
	const inFull = {
		...requirement,
		origin: apart,
		layout: sentence.layout,
		inference: {
			...inference,
			provenance
		}
	};
	for (const narrowed of narrowedForms(spec, inFull, added)) {
		const edit = editKeepingNext(requirement, origin, [{
			start: origin.from,
			end: origin.end,
			text: narrowed.edit.text
		}]);
		if (edit) yield {
			...narrowed,
			requirement: {
				...narrowed.requirement,
				origin,
				layout: requirement.layout
			},
			edit
		};
	}
}
function withStep(spec, requirement, last, text) {
	const { passage, start, end } = last;
	const { line, endLine } = placeOf(passage, last);
	const [, marks = "", keyword, closing = ""] = /^([-+*>\d.)\s]*)(given|when|while|if|and|but)([*_:]*)\s/i.exec(passage.lines[line - 1] ?? "") ?? [];
	const endsLine = /^[\s,.;]*$/.test(passage.text.slice(end, end + 200).split("\n", 1)[0] ?? "");
	if (keyword === void 0 || positionOf(passage, start).column !== marks.length + 1 || !endsLine) return [];
	const and = keyword === keyword.toUpperCase() ? "AND" : "And";
	const step = wordsOf$1(`${and} ${text}`);
	const narrowed = readBack(spec, requirement, wordsAfter(requirement, last, []).toSpliced(partsOf$1(requirement).indexOf(last) + 1, 0, step), 1);
	const edit = {
		line,
		endLine,
		text: [...passage.lines.slice(line - 1, endLine), `${marks}${and}${closing} ${text}`].join("\n")
	};
	return narrowed ? [{
		requirement: narrowed,
		edit,
		wording: { now: step.text }
	}] : [];
}
// src/editing/notes.ts
const MARGIN = /^(?:\s*(?:>|(?:[-*+]|\d+[.)])(?=\s)))*\s*/;
function marginAt({ origin }, line) {
	return MARGIN.exec(origin.passage.lines[line - 1] ?? "")?.[0] ?? "";
}
function marginsUnder(statement) {
	const indent = marginAt(statement, statement.place.line).replace(/[^\s>]/g, " ");
	const last = statement.notes.at(-1);
	return {
		indent,
		bullet: last ? marginAt(statement, last.place.line) : `${indent}- `
	};
}
function noteUnder(rule, note) {
	const { passage, end } = rule.inference?.provenance.parts.at(-1) ?? rule.origin;
	const { lines, kind, text } = passage;
	const line = rule.place.endLine;
	const after = text.slice(end, end + 1e3);
	const [sameLine = "", nextLine] = after.split("\n", 2);
	const isFenced = /^[\s>]*(?:(?:```|~~~)\s*ears|<\w)/i.test(lines[passage.line - 2] ?? "") || /^\s*<(?!!)|<\/(?:details|div|p|li|td)>/.test(lines[line - 1] ?? "");
	const isInTable = kind === "cell" && lines[line]?.includes("|");
	if (isFenced || isInTable || STRONG_VERB.test(sameLine) || /^\s*it\s/i.test(nextLine ?? "")) return void 0;
	const { indent, bullet } = marginsUnder(rule);
	const gap = nextLine !== void 0 && endOfNote(after) > sameLine.length + 1 ? `\n${indent.trimEnd()}` : "";
	return {
		line,
		endLine: line,
		text: `${lines[line - 1] ?? ""}\n${bullet}${note}${gap}`
	};
}
const chains = new WeakMap();
function overridingEdit(spec, winner, loser) {
	const reference = referenceTo(loser, winner);
	const leadsTo = remembered(chains, spec, () => chainsIn(overridesAmong(spec.requirements)));
	const note = `overrides: ${reference ?? ""}`;
	const edit = reference === void 0 || leadsTo(loser, winner) ? void 0 : noteUnder(winner, note);
	return edit && {
		note,
		edit
	};
}
// src/editing/removal.ts
const CODE_INDENT = /^[> ]*(?: {4}|\t)/;
const HEADER_RULE = /^(?=.*\|)(?=.*-)[-|:> \t]+$/;
const PRIORITY_CELL = /\|[\s*]*must(?:[ -]have)?[\s*]*(?=\||$)/gi;
function removalOf(requirement) {
	const { origin, inference } = requirement;
	const { lines } = origin.passage;
	const next = inference && nextOf(inference.provenance);
	const heir = next?.origin.passage === origin.passage && next.origin.start === next.origin.from;
	const removal = editRemoving({
		...requirement,
		heir
	});
	const standIn = inference && standInAfter(inference.provenance, "removed");
	if (!standIn) return removal;
	const spelled = editOf(standIn.passage, placeOf(standIn.passage, standIn.splice), [standIn.splice]);
	if (spelled.line > removal.endLine) return joinedEdits(lines, [removal, spelled]);
	const passage = {
		...origin.passage,
		lines: lines.with(spelled.line - 1, spelled.text)
	};
	return editRemoving({
		...requirement,
		origin: {
			...origin,
			passage
		},
		heir
	});
}
function removalOfBullets(bullets, gone) {
	const [last, lastKept] = [bullets.at(-1), bullets.findLast((bullet) => !gone.includes(bullet))];
	const edits = bullets.flatMap((origin) => {
		const { passage, end } = origin;
		const place = placeOf(passage, origin);
		if (gone.includes(origin)) return editRemoving({
			origin,
			place,
			notes: []
		});
		const link = origin === lastKept && origin !== last ? /[,;](?: (?:and|or))?$/.exec(passage.text) : null;
		const stop = last?.passage.text.endsWith(".") ? "." : "";
		return link ? editOf(passage, place, [{
			start: link.index,
			end,
			text: stop
		}]) : [];
	});
	return joinedEdits(last?.passage.lines ?? [], edits);
}
function editRemoving(removed) {
	const { origin, place, notes, inference } = removed;
	const { lines, marker } = origin.passage;
	const line = inference?.scenario?.isWhole ? inference.scenario.line : place.line;
	const { kept, endLine } = remainsOf(removed);
	const noted = new Set(notes.flatMap((note) => range(note.place.line, note.place.endLine)));
	const losesBullet = marker !== void 0 && kept.length === 0;
	const bulletIndent = /^[> \t]*/.exec(lines[place.line - 1] ?? "")?.[0] ?? "";
	const lastChild = losesBullet ? lastLineUnder(lines, endLine, bulletIndent) : endLine;
	const isLeft = (number) => !noted.has(number);
	const firstChild = range(endLine + 1, lastChild).filter(isLeft).map((number) => lines[number - 1] ?? "").find((text) => /[^>\s]/.test(text));
	const excess = firstChild && CODE_INDENT.test(firstChild) ? /^\s*/.exec(firstChild.slice(bulletIndent.length))?.[0] ?? "" : "";
	const last = Math.max(excess ? lastChild : endLine, notes.at(-1)?.place.endLine ?? 0);
	const between = range(endLine + 1, last).filter(isLeft).map((number) => lines[number - 1]?.replace(bulletIndent + excess, bulletIndent) ?? "");
	const text = between.some((left) => left.trim() !== "") ? [...kept, ...between].join("\n") : kept.join("\n");
	const blank = bulletIndent.trimEnd() || " ";
	return {
		line,
		endLine: last,
		text: text === "" && holdsListApart(lines, line, last) ? blank : text
	};
}
function holdsListApart(lines, line, endLine) {
	const [above = "", first = "", below = ""] = [
		lines[line - 2],
		lines[line - 1],
		lines[endLine]
	];
	return /^[>\s]*[^>\s#]/.test(above) && /^[>\s]*1[.)]\s/.test(first) && /^[>\s]*(?!1\D)\d+[.)]\s/.test(below);
}
function remainsOf({ origin, place, inference, heir = false }) {
	const { passage, end } = origin;
	const { text, lines } = passage;
	const start = heir ? origin.from : origin.start;
	const nothing = {
		kept: [],
		endLine: place.endLine
	};
	if (inference?.scenario) return nothing;
	if (passage.kind !== "text" && !heir) return {
		...nothing,
		kept: keptOfRow(origin)
	};
	const from = positionOf(passage, start, "before");
	const next = skipSpace(text, end);
	const isFirstOnLine = from.column <= (passage.margins[from.line - passage.line] ?? 0) + 1;
	const handsOnMarker = start > origin.start || passage.marker !== void 0 && start === 0;
	const isFollowed = next < text.length && (handsOnMarker || !text.slice(end, next).includes("\n"));
	const to = isFollowed ? positionOf(passage, next, "before") : positionOf(passage, end);
	const [head, rest] = [typedBetween(lines, {
		line: place.line,
		column: 1
	}, from), restOfLine(lines, to)];
	const marks = unpairedMarksIn(passage, from, to);
	if (isFirstOnLine && !isFollowed && marks === "" && !rest.includes("<")) return nothing;
	return {
		kept: [((!isFollowed || marks !== "" && unpairedMarksIn(passage, {
			...from,
			column: 1
		}, from) !== "") && !isFirstOnLine ? head.trimEnd() + marks + (isFollowed ? " " : "") : head + marks) + rest],
		endLine: Math.max(place.endLine, to.line)
	};
}
function keptOfRow({ passage, start, end }) {
	const { lines } = passage;
	const rest = startOfLine(lines, positionOf(passage, start, "before")) + restOfLine(lines, positionOf(passage, end));
	return passage.kind === "cell" && HEADER_RULE.test(lines[passage.line] ?? "") || MODAL.test(rest.replace(PRIORITY_CELL, "")) ? [rest] : [];
}
function lastLineUnder(lines, line, indent) {
	let last = line;
	for (let index = line, text; (text = lines[index]) !== void 0; index++) {
		if (!/[^>\s]/.test(text)) continue;
		if (!text.startsWith(indent) || !/^(?:\t| {2})/.test(text.slice(indent.length))) break;
		last = index + 1;
	}
	return last;
}
function startOfLine(lines, position) {
	return typedBetween(lines, {
		line: position.line,
		column: 1
	}, position);
}
function restOfLine(lines, { line, column }) {
	return lines[line - 1]?.slice(column - 1) ?? "";
}
function range(first, last) {
	return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
// src/analysis/conflict/repairs.ts
const MOST_NARROWINGS = 500;
var Repairer = class {
	problem;
	known = new Map();
	separation;
	constructor(problem) {
		this.problem = problem;
		this.separation = lazy(() => keepingEventsApart(problem));
	}
	changesFor(failure, clash) {
		const { problem } = this;
		const { members } = failure;
		const isPossible = problem.possibilityFor(members);
		const narrowings = narrowingsOf(failure);
		const mostEach = Math.ceil(MOST_NARROWINGS / members.length);
		const changes = members.map((member) => this.once(member, "drop", () => ({
			kind: "drop",
			member,
			edit: removalOf(member.statement)
		})));
		const winners = new Set(members.flatMap(({ statement }) => statement.overridden?.by ?? []).map((it) => it.place));
		for (const member of members) {
			if (winners.has(member.statement.place)) continue;
			let count = 0;
			for (const narrowing of narrowings) {
				const change = this.once(member, narrowing.key, () => this.narrow(member, narrowing, isPossible));
				changes.push(change);
				if (change && ++count === mostEach) break;
			}
		}
		changes.push(this.separateEvents(failure) ?? this.ruleOut(failure, clash, isPossible));
		const [one, other, third] = members;
		if (one && other && !third) changes.push(this.override(one, other), this.override(other, one));
		return changes.filter((change) => change !== void 0);
	}
	once(member, key, make) {
		return remembered(remembered(this.known, member, () => new Map()), key, make);
	}
	narrow(member, { added }, isPossible) {
		const { problem } = this;
		const remaining = problem.formulaOf(added);
		const condition = and([member.condition, remaining]);
		if (!isPossible(condition)) return void 0;
		for (const { requirement, edit, wording } of narrowedForms(problem.spec, member.statement, added)) {
			const narrowed = problem.ruleOf(requirement);
			if (!member.names.every((of) => isDriver(of) || narrowed.names.includes(of))) continue;
			if (areEquivalent(narrowed.condition, condition, problem.checkpoint) && areEquivalent(narrowed.response, member.response, problem.checkpoint)) return {
				kind: "strengthen",
				member,
				edit,
				added,
				wording,
				remaining,
				narrowed
			};
		}
	}
	override(winner, member) {
		const { problem } = this;
		if ([winner, member].some(({ names }) => names.some(isInferred))) return void 0;
		const written = overridingEdit(problem.spec, winner.statement, member.statement);
		if (!written) return void 0;
		const own = asWritten(winner.statement);
		const narrowed = problem.ruleOf(givingWay(member.statement, [...member.statement.overridden?.by ?? [], own]));
		const isNarrowing = narrowed.statement.response === member.statement.response && [...namesIn(own.condition)].every(isDriver);
		const stillFails = () => problem.solverFor([winner, narrowed]).allows(not(problem.whereKept([winner, narrowed])));
		if (!isNarrowing && stillFails()) return void 0;
		const remaining = not(problem.formulaOf(own.condition));
		return {
			kind: "override",
			member,
			winner,
			...written,
			remaining,
			narrowed,
			isNarrowing
		};
	}
	separateEvents(failure) {
		const events = failure.drivers.filter((of) => of.role === "event" && !isInferred(of));
		if (events.length < 2 || failure.failsWhere(this.problem.formulaOf(eventsApart(events)))) return void 0;
		return this.separation();
	}
	ruleOut(failure, clash, isPossible) {
		const { problem } = this;
		if (!clash.isWhole || namesIn(allOf(clash.facts)).size < 2) return void 0;
		const facts = clash.facts.map((fact) => problem.formulaOf(fact));
		if (facts.length === 1 && clash.facts[0]?.kind === "or" && clash.facts[0].operands.every(isAboutOneName)) return void 0;
		const remaining = not(and(facts));
		if (!failure.members.every(({ condition }) => isPossible(and([condition, remaining])))) return void 0;
		const written = assumeNever(problem.spec, clash.facts);
		if (!written || !areEquivalent(problem.ruleOf(written.assumption).kept, remaining, problem.checkpoint)) return void 0;
		return failure.failsWhere(remaining) ? void 0 : {
			kind: "assume",
			...written,
			facts,
			remaining
		};
	}
};
const NO_EFFECTS = {
	adds: [],
	clears: {
		count: 0,
		first: []
	},
	complete: true
};
const UNKNOWN_EFFECTS = {
	...NO_EFFECTS,
	complete: false
};
function repairOf(failure, change) {
	const base = {
		edit: change.edit,
		effects: NO_EFFECTS
	};
	if (change.kind === "assume") {
		const { id, sentence } = change.assumption;
		return {
			kind: "assume",
			path: failure.problem.spec.path,
			...base,
			id,
			sentence
		};
	}
	const member = change.member.statement;
	if (change.kind === "drop") return {
		kind: "drop",
		path: member.place.path,
		...base,
		member
	};
	const overreach = overreachOf(failure, change.member, change.remaining);
	if (change.kind === "override") {
		const [winner, { note }] = [change.winner.statement, change];
		return {
			kind: "override",
			path: winner.place.path,
			...base,
			overreach,
			member: winner,
			loser: member,
			note
		};
	}
	const [{ added, wording }, { sentence }] = [change, change.narrowed.statement];
	return {
		kind: "strengthen",
		path: member.place.path,
		...base,
		overreach,
		member,
		added,
		sentence,
		wording
	};
}
function overreachOf(failure, member, remaining) {
	const { problem, solver, drivers, works } = failure;
	const lifted = and([works, project(problem, and([member.condition, not(remaining)]))]);
	return problem.least(solver, drivers, lifted);
}
function isAboutOneName(expression) {
	return namesIn(expression).size === 1;
}
// src/analysis/conflict/diagnosis.ts
function diagnose(problem, members, repairer) {
	const failure = new Failure(problem, members);
	const clash = regionOf(failure);
	const example = failure.example();
	const changes = repairer?.changesFor(failure, clash) ?? [];
	return {
		failure,
		clash,
		example,
		changes,
		repairs: changes.map((change) => repairOf(failure, change))
	};
}
function conflictOf({ failure, clash, example, repairs }) {
	const members = failure.members.map(({ statement }) => statement);
	const anchor = members.findLast(({ place }) => place.path === failure.problem.spec.path) ?? members.at(-1);
	if (!anchor) throw new Error("a conflict has no members");
	return {
		kind: "conflict",
		place: anchor.place,
		members,
		everySituation: clash.facts.length === 0,
		situation: failure.situation,
		example,
		clash: clash.facts,
		clashIsWhole: clash.isWhole,
		repairs
	};
}
// src/solver/greedy.ts
function requireGreedyReply(solver, rules, selections) {
	const ranks = ranksOf(rules);
	const excusesToRise = new Map();
	for (const { part, selected } of selections) {
		if (part.touches.length === 0) continue;
		const last = part.touches.reduce((a, b) => ranks.get(b) > ranks.get(a) ? b : a);
		const ways = operandsOf("or", part.demand);
		const own = ways.filter((way) => variablesIn(way).has(last));
		const otherwise = or(ways.filter((way) => !variablesIn(way).has(last)));
		for (const bound of operandsOf("and", or(own))) {
			const tight = bound.kind === "bound" ? brokenOneLower(bound, last) : void 0;
			if (!tight) continue;
			solver.add(or([
				otherwise,
				bound,
				atLeast(last, last.max)
			]), selected);
			const excuse = solver.newSwitch();
			solver.addClause([excuse ^ 1, selected]);
			solver.add(and([not(otherwise), tight]), excuse);
			append(excusesToRise, last, excuse);
		}
	}
	for (const variable of ranks.keys()) solver.addClause([solver.literalFor(atMost(variable, variable.min)), ...excusesToRise.get(variable) ?? []]);
}
function brokenOneLower({ of, upper, limit }, variable) {
	const coefficient = termsOf(of).find((term) => term.of === variable)?.coefficient ?? 0;
	if (upper ? coefficient >= 0 : coefficient <= 0) return void 0;
	return upper ? atLeast(of, limit + coefficient + 1) : atMost(of, limit + coefficient);
}
function ranksOf(rules) {
	const sources = new Map();
	for (const { parts, sets } of rules) for (const { touches } of parts) for (const variable of touches) {
		if (!sources.has(variable)) sources.set(variable, []);
		if (sets.has(variable)) {
			for (const other of touches) if (!sets.has(other)) append(sources, variable, other);
		}
	}
	const ranks = new Map();
	const entered = new Set();
	for (const root of sources.keys()) {
		const path = entered.has(root) ? [] : [root];
		for (let variable = path.at(-1); variable; variable = path.at(-1)) {
			entered.add(variable);
			const source = sources.get(variable).pop();
			if (!source) ranks.set(path.pop(), ranks.size);
			else if (!entered.has(source)) path.push(source);
		}
	}
	return ranks;
}
// src/solver/proposer.ts
var Proposer = class {
	game;
	rules;
	solver;
	ruleSelected = new Map();
	candidates = new Map();
	touching = new Map();
	touched = new Map();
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
		for (const variable of this.touching.keys()) if (variable.max - variable.min === 1) for (const constant of [variable.min, variable.max]) this.learn(new Map([[variable, linearOf(constant)]]));
		this.anchors = [...this.candidates.values()].filter(({ rule }) => !through || through.includes(rules[rule])).map((candidate) => ({
			candidate,
			crowding: this.crowding(candidate.part.touches)
		})).sort((a, b) => a.crowding - b.crowding).map(({ candidate }) => candidate).reverse();
	}
	exclude(set) {
		this.attempts = 0;
		this.solver.addClause(set.map((rule) => this.ruleSelected.get(rule) ^ 1));
	}
	get situation() {
		return this.solver.model;
	}
	get lessonsPerPart() {
		return this.partsInLessons / this.candidates.size;
	}
	propose() {
		const { solver } = this;
		for (let anchor = this.anchors.at(-1); anchor; anchor = this.anchors.at(-1)) {
			const { selected } = anchor;
			const parts = solver.scoped(() => {
				solver.assume(selected);
				return solver.solve() ? this.selectedParts() : void 0;
			});
			if (parts) return {
				parts,
				attempt: ++this.attempts
			};
			solver.addClause([selected ^ 1]);
			this.anchors.pop();
			this.attempts = 0;
		}
	}
	rulesOf(parts) {
		return [...new Set(parts.map(({ rule }) => rule))].sort((a, b) => a - b).map((index) => this.rules[index]);
	}
	crowding(variables) {
		return variables.reduce((parts, variable) => parts + this.touching.get(variable).length, 0);
	}
	surroundingsOf(parts, size) {
		const around = new Set(parts);
		const visited = new Set();
		for (const { part } of around) for (const variable of part.touches) {
			if (visited.has(variable)) continue;
			visited.add(variable);
			for (const other of this.touching.get(variable)) if (around.size < size && !isTrueIn(this.situation, other.part.excuse)) around.add(other);
		}
		return [...around];
	}
	learnGreedyReply() {
		if (this.knowsGreedyReply) return;
		this.knowsGreedyReply = true;
		requireGreedyReply(this.solver, this.rules, this.candidates.values());
		const ways = [...this.candidates.values()].map((candidate) => this.selectedWhere(candidate, not(candidate.part.demand)));
		this.requireWhenTouched([...this.touched.keys()], ways);
	}
	learn(witness) {
		this.game.checkpoint();
		const variables = [...witness.keys()];
		const only = variables.length === 1 ? variables[0] : void 0;
		const touching = only ? this.touching.get(only) : new Set(variables.flatMap((v) => this.touching.get(v)));
		const ways = [];
		for (const candidate of touching) {
			this.partsInLessons++;
			const satisfied = underWitness(candidate.part.demand, witness, this.game.isChosen);
			if (satisfied !== TRUE) ways.push(this.selectedWhere(candidate, not(satisfied)));
		}
		const outOfRange = not(staysInRange(witness));
		if (outOfRange !== FALSE) ways.push(this.solver.literalFor(outOfRange));
		this.requireWhenTouched(variables, ways);
	}
	selectedParts() {
		const parts = [];
		for (const literal of this.solver.assigned()) {
			const candidate = literal & 1 ? void 0 : this.candidates.get(literal);
			if (candidate) parts.push(candidate);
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
			if (selected !== ruleSelected) solver.addClause([selected ^ 1, ruleSelected]);
			solver.add(not(part.excuse), selected);
			const candidate = {
				part,
				rule: index,
				selected
			};
			this.candidates.set(selected, candidate);
			for (const variable of part.touches) {
				if (!this.touched.has(variable)) this.touched.set(variable, solver.newSwitch());
				solver.addClause([selected ^ 1, this.touched.get(variable)]);
				append(this.touching, variable, candidate);
			}
		}
	}
	selectedWhere({ selected }, formula) {
		if (formula === TRUE) return selected;
		const both = this.solver.newSwitch();
		this.solver.addClause([both ^ 1, selected]);
		this.solver.add(formula, both);
		return both;
	}
	requireWhenTouched(variables, ways) {
		const { solver } = this;
		const touched = variables.length === 1 ? this.touched.get(variables[0]) : solver.newSwitch();
		if (variables.length > 1) for (const variable of variables) solver.addClause([this.touched.get(variable) ^ 1, touched]);
		solver.addClause([touched ^ 1, ...ways]);
	}
};
// src/solver/reply.ts
function replyTo(game, opponent, items) {
	const { isChosen } = game;
	const { situation } = opponent;
	const valueOf = (variable) => isChosen(variable) ? void 0 : linearOf(situation(variable));
	const solver = new Solver(game.checkpoint);
	const literals = items.map(({ part }) => solver.literalFor(mapBounds(part.demand, (bound) => substitute(bound, valueOf))));
	for (const literal of literals) solver.assume(literal);
	if (!solver.solve()) {
		const core = new Set(solver.core);
		return items.filter((_, i) => core.delete(literals[i]));
	}
	const reply = new CounterMove(game, (variable) => (isChosen(variable) ? solver.model : situation)(variable));
	for (const { part } of items) reply.account(part, (bound) => opponent.crowding(chosenIn(game, bound)));
	return reply;
}
var CounterMove = class {
	game;
	model;
	needs = new Map();
	reasons = new Map();
	constructor(game, model) {
		this.game = game;
		this.model = model;
	}
	account({ demand, touches }, costOf) {
		const used = new Set();
		for (const bound of reasonsFor(this.model, demand, costOf)) {
			const chosen = chosenIn(this.game, bound);
			if (chosen[0]) append(this.reasons, chosen[0], bound);
			for (const variable of chosen) used.add(variable);
		}
		const ring = [...used];
		for (const variable of touches) append(this.needs, variable, ring[0] ?? variable);
		ring.forEach((variable, i) => {
			append(this.needs, variable, ring[i + 1] ?? ring[0]);
		});
	}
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
};
// src/solver/failing-sets.ts
const PATIENCE = 4;
const GREEDY_AFTER = 12;
function* minimalFailingSets(game, rules, worldOf, known) {
	if (rules.length === 1 && rules[0].isPlainlyMet) return;
	const proposer = new Proposer(game, rules, worldOf(rules), known?.through);
	for (const set of known?.sets ?? []) proposer.exclude(set);
	for (let set = nextFailingSet(game, proposer); set; set = nextFailingSet(game, proposer)) {
		for (let smaller = set; smaller;) {
			set = smaller;
			if (set.length === 1 || set.length === 2 && set.every((rule) => rule.isPlainlyMet)) break;
			const within = new Proposer(game, set, worldOf(set));
			within.exclude(set);
			smaller = nextFailingSet(game, within);
		}
		proposer.exclude(set);
		yield set;
	}
}
function nextFailingSet(game, proposer) {
	for (let proposal = proposer.propose(); proposal; proposal = proposer.propose()) {
		const { parts, attempt } = proposal;
		const reply = replyTo(game, proposer, parts);
		if (!(reply instanceof CounterMove)) return proposer.rulesOf(reply);
		const witnesses = reply.smallestWitnesses();
		if (attempt >= PATIENCE) witnesses.push(...widerWitnesses(game, proposer, parts, attempt ** 2 * parts.length));
		for (const witness of witnesses) proposer.learn(witness);
		if (attempt >= GREEDY_AFTER || proposer.lessonsPerPart > GREEDY_AFTER) proposer.learnGreedyReply();
	}
}
function widerWitnesses(game, proposer, parts, size) {
	const around = proposer.surroundingsOf(parts, size);
	const reply = around.length > parts.length ? replyTo(game, proposer, around) : void 0;
	return reply instanceof CounterMove ? [...reply.smallestWitnesses(), reply.wholeWitness()] : [];
}
// src/analysis/conflict/search.ts
const MOST_CONFLICTS = 1e3;
function conflictingSets(problem, rules, known) {
	return minimalFailingSets(problem, rules, problem.worldOf, known);
}
function conflictsAmong(spec, requirements, checkpoint) {
	const problem = new Problem(spec, checkpoint);
	const repairer = new Repairer(problem);
	const rules = problem.rulesOf(requirements);
	return Array.from(conflictingSets(problem, rules), (members) => conflictOf(diagnose(problem, members, repairer)));
}
function inReportOrder(conflicts, requirements) {
	const positions = new Map(requirements.map((requirement, i) => [requirement, i]));
	const ranked = conflicts.map((conflict) => ({
		conflict,
		ranks: [conflict.members.length, ...conflict.members.map((member) => positions.get(member) ?? 0)]
	}));
	ranked.sort((a, b) => {
		const at = a.ranks.findIndex((rank, i) => rank !== b.ranks[i]);
		return (a.ranks[at] ?? 0) - (b.ranks[at] ?? 0);
	});
	return ranked.map(({ conflict }) => conflict);
}
function conflictsAs(spec, originals, checkpoint) {
	return conflictsAmong(spec, [...originals.keys()], checkpoint).map((conflict) => toldOf(conflict, (member) => originals.get(member) ?? member));
}
function toldOf(conflict, original) {
	const repairs = conflict.repairs.map((repair) => {
		if (repair.kind === "assume") return repair;
		const member = original(repair.member);
		return repair.kind === "override" ? {
			...repair,
			member,
			loser: original(repair.loser)
		} : {
			...repair,
			member
		};
	});
	return {
		...conflict,
		members: conflict.members.map(original),
		repairs
	};
}
// src/analysis/coverage/usage.ts
var Usage = class {
	spec;
	inRequirements = new Map();
	inResponses = new Map();
	inOtherStatements = new Set();
	variants = new Map();
	constructor(spec) {
		this.spec = spec;
		for (const requirement of spec.requirements) this.count(this.mentionsIn(requirement), 1);
		for (const { type, default: value, lifeCycle } of spec.declarations) {
			const named = [value, lifeCycle?.starts].filter((it) => it !== void 0);
			if (type.kind === "enum") for (const at of named) bump(this.variants, keyOf$1({
				...type,
				variant: type.enumeration.variants[at] ?? ""
			}), 1);
		}
		for (const statement of [...spec.assumptions, ...spec.guarantees]) {
			namesIn(statement.response, namesIn(statement.condition, this.inOtherStatements));
			for (const key of variantsIn(statement).keys()) bump(this.variants, key, 1);
		}
	}
	findings() {
		const variants = this.spec.enumerations.flatMap((enumeration) => enumeration.variants.map((variant) => ({
			enumeration,
			variant
		})));
		return this.findingsOn(this.spec.declarations, variants);
	}
	findingsWithout(requirement, replacement) {
		const lost = this.mentionsIn(requirement);
		const gained = replacement && this.mentionsIn(replacement);
		if (gained && includesAll(gained, lost)) return [];
		const names = [...new Set([...lost.inCondition, ...lost.inResponse])];
		const kindsNow = new Map(names.map((name) => [name, this.findingOn(name)?.kind]));
		this.count(lost, -1);
		if (gained) this.count(gained, 1);
		const findings = this.findingsOn(names, [...lost.variants.values()]);
		if (gained) this.count(gained, -1);
		this.count(lost, 1);
		return findings.filter((finding) => !("of" in finding) || kindsNow.get(finding.of) !== finding.kind);
	}
	findingsOn(names, variants) {
		return [...names.flatMap((name) => this.findingOn(name) ?? []), ...variants.filter((variant) => !this.variants.get(keyOf$1(variant))).map((variant) => ({
			kind: "unused",
			place: variant.enumeration.place,
			...variant
		}))];
	}
	findingOn(of) {
		const { place, role } = of;
		if (of.partOf) return void 0;
		if (of.lifeCycle || of.default !== void 0) return this.spec.declarations.slice(of.index, of.index + (of.lifeCycle ? 2 : 1)).some((it) => !!this.inRequirements.get(it) || this.inOtherStatements.has(it)) ? void 0 : {
			kind: "unused",
			place,
			of
		};
		if (this.inRequirements.get(of)) return role === "output" && !this.inResponses.get(of) ? {
			kind: "unused",
			place,
			of
		} : void 0;
		if (role === "event" || role === "output") return {
			kind: "gap",
			place,
			of,
			mentioned: false,
			situation: []
		};
		return this.inOtherStatements.has(of) ? void 0 : {
			kind: "unused",
			place,
			of
		};
	}
	mentionsIn(requirement) {
		return {
			inCondition: namesIn(requirement.condition),
			inResponse: namesIn(requirement.response),
			variants: this.spec.enumerations.length > 0 ? variantsIn(requirement) : NO_VARIANTS
		};
	}
	count({ inCondition, inResponse, variants }, by) {
		for (const name of inCondition) bump(this.inRequirements, name, by);
		for (const name of inResponse) {
			bump(this.inRequirements, name, by);
			bump(this.inResponses, name, by);
		}
		for (const key of variants.keys()) bump(this.variants, key, by);
	}
};
const NO_VARIANTS = new Map();
function includesAll(whole, part) {
	return [...part.inCondition].every((name) => whole.inCondition.has(name)) && [...part.inResponse].every((name) => whole.inResponse.has(name)) && [...part.variants.keys()].every((key) => whole.variants.has(key));
}
function keyOf$1({ enumeration, variant }) {
	return `${enumeration.name}.${variant}`;
}
function bump(counts, key, by) {
	counts.set(key, (counts.get(key) ?? 0) + by);
}
function variantsIn({ condition, response }) {
	const found = new Map();
	const visit = (expression) => {
		if (expression.kind === "not") visit(expression.operand);
		else if (expression.kind === "and" || expression.kind === "or") expression.operands.forEach(visit);
		else if (expression.kind === "variant" && expression.of.type.kind === "enum") {
			const { enumeration } = expression.of.type;
			const variant = {
				enumeration,
				variant: enumeration.variants[expression.variant] ?? ""
			};
			found.set(keyOf$1(variant), variant);
		}
	};
	visit(condition);
	visit(response);
	return found;
}
var OutOfTime = class extends Error {
	constructor(seconds) {
		super(`the time limit of ${seconds} ${seconds === 1 ? "second" : "seconds"} was reached`);
	}
};
const PROGRESS_INTERVAL_MS = 1e3;
function startDeadline({ timeLimitSeconds = 60, onProgress }) {
	const start = Date.now();
	let nextProgress = PROGRESS_INTERVAL_MS;
	return (reservedMs = 0) => {
		const elapsed = Date.now() - start;
		if (elapsed + reservedMs >= timeLimitSeconds * 1e3) throw new OutOfTime(timeLimitSeconds);
		if (elapsed < nextProgress) return;
		nextProgress = elapsed + PROGRESS_INTERVAL_MS;
		onProgress?.(elapsed / 1e3);
	};
}
function inTime(work) {
	try {
		return work();
	} catch (error) {
		if (error instanceof OutOfTime) return "time-limit";
		throw error;
	}
}
// src/analysis/effects/cleared.ts
var ByDriver = class {
	problem;
	items;
	constructor(problem, items, scopeOf) {
		this.problem = problem;
		this.items = indexBy(items, scopeOf);
	}
	concernedWith(facts) {
		const lists = facts.map((fact) => [...variablesIn(fact)].map((variable) => this.items.get(this.problem.declarationOf(variable)) ?? []));
		const sizeOf = (parts) => parts.reduce((sum, { length }) => sum + length, 0);
		const [first = [], ...more] = lists.reduce((a, b) => sizeOf(b) < sizeOf(a) ? b : a);
		return more.length > 0 ? [...new Set(first.concat(...more))] : first;
	}
};
function clearedBy(problem, failures) {
	const byDriver = new ByDriver(problem, failures, ({ scope }) => scope);
	const byMember = new Map();
	for (const failure of failures) for (const member of failure.members) byMember.set(member, (byMember.get(member) ?? new Set()).add(failure));
	return (change) => {
		if (change.kind === "assume") return byDriver.concernedWith(change.facts).filter((failure) => !failure.failsWhere(change.remaining));
		const own = byMember.get(change.member) ?? new Set();
		const isTotal = change.kind === "override" && !problem.possibilityFor([change.winner])(change.remaining);
		if (change.kind === "drop" || isTotal) return [...own];
		return (own.size === 1 ? [...own] : byDriver.concernedWith([change.remaining])).filter((failure) => own.has(failure) && !failure.failsWhere(change.remaining));
	};
}
// src/analysis/effects/new-gaps.ts
function newGaps(problem, coverage, changesOf) {
	const gaps = new Map();
	for (const [of, mentioning] of coverage.flatMap(({ covered }) => [...covered])) {
		const changed = mentioning.filter((rule) => changesOf.has(rule));
		if (changed.length === 0 || mentioning.filter(({ canFire }) => canFire === TRUE).length > 1) continue;
		const narrowed = changed.flatMap((rule) => changesOf.get(rule) ?? []).flatMap((change) => "narrowed" in change ? change.narrowed : []);
		const solver = problem.solverFor([...mentioning, ...narrowed]);
		for (const rule of mentioning) if (!changesOf.has(rule)) solver.add(not(rule.canFire));
		leaveOneOut(solver, [...new Map(changed.map((rule) => {
			const lost = (changesOf.get(rule) ?? []).map((change) => ({
				change,
				literal: solver.literalFor(change.kind === "drop" ? TRUE : not(change.remaining))
			}));
			return [rule, {
				fires: solver.literalFor(rule.canFire),
				lost
			}];
		}))], ([rule]) => solver.literalFor(not(rule.canFire)), ([rule, { fires, lost }]) => solver.scoped(() => {
			solver.assume(fires);
			for (const { change, literal } of lost) {
				if (!solver.solve(literal)) continue;
				const names = ("narrowed" in change ? change.narrowed : rule).names.filter(isDriver);
				const situation = problem.bindingsIn(solver.model, names);
				append(gaps, change, {
					kind: "gap",
					place: of.place,
					of,
					mentioned: true,
					situation
				});
			}
			return true;
		}));
	}
	return gaps;
}
// src/analysis/needless/needless.ts
const NONE = {
	findings: [],
	impliedCount: 0
};
function needlessRules(problem, rules, inConflict) {
	const isPossible = problem.possibilityFor(rules);
	if (rules.length === 1 && rules.every(({ broken }) => isPossible(broken))) return NONE;
	const vacuous = new Set(rules.filter(({ condition }) => !isPossible(condition)));
	const live = rules.filter((rule) => !vacuous.has(rule));
	const duplicates = duplicatesAmong(live.map(({ statement }) => statement));
	const repeats = new Set(duplicates.map(({ requirement }) => requirement));
	const distinct = live.filter(({ statement }) => !repeats.has(statement));
	const redundancy = inConflict && redundancyOf(problem, distinct, inConflict);
	return {
		findings: [
			...[...vacuous].map((rule) => about("vacuous", rule)),
			...duplicates,
			...(redundancy?.redundant ?? []).map((rule) => about("redundant", rule))
		],
		impliedCount: redundancy?.implied.size ?? 0
	};
}
function about(kind, { statement }) {
	return {
		kind,
		place: statement.place,
		requirement: statement
	};
}
function redundancyOf(problem, rules, inConflict) {
	const solver = problem.solverFor(rules);
	const keptLiteral = ({ kept }) => solver.literalFor(kept);
	for (const { broken } of rules) solver.literalFor(broken);
	const implied = new Set();
	leaveOneOut(solver, rules, keptLiteral, (rule) => {
		if (!solver.allows(rule.broken)) implied.add(rule);
		return true;
	});
	const judged = rules.filter((rule) => !inConflict.has(rule));
	const suspects = judged.filter((rule) => implied.has(rule));
	if (suspects.length === 0) return {
		redundant: [],
		implied
	};
	for (const rule of judged) if (!implied.has(rule)) solver.assume(keptLiteral(rule));
	const needed = new Set(leaveOneOut(solver, suspects, keptLiteral, ({ broken }) => solver.allows(broken)));
	return {
		redundant: suspects.filter((rule) => !needed.has(rule)),
		implied
	};
}
// src/analysis/effects/recheck.ts
const MOST_NEW_CONFLICTS = 20;
function mayUncoverConflicts(change, cleared) {
	return change.kind !== "drop" && cleared.some((failure) => failure.allApplyWhere(change.remaining));
}
function recheck(before, cluster, change, cleared) {
	const problem = change.kind === "assume" ? before.assuming(change.assumption) : before;
	const patched = (rules) => rules.flatMap((rule) => {
		if (change.kind === "assume" || rule !== change.member) return [rule];
		return change.kind === "drop" ? [] : [change.narrowed];
	});
	const rules = patched(cluster.rules);
	const gone = new Set(cleared);
	const standing = cluster.conflicts.filter(({ failure }) => !gone.has(failure)).map(({ failure }) => patched(failure.members));
	const through = "narrowed" in change ? [change.narrowed] : cleared.flatMap(({ members }) => members.slice(0, 1));
	const uncovered = [];
	if (mayUncoverConflicts(change, cleared)) {
		for (const members of conflictingSets(problem, rules, {
			sets: standing,
			through
		})) if (uncovered.push(members) > MOST_NEW_CONFLICTS) return void 0;
	}
	const known = new Set(cluster.needless.findings.map(({ kind, requirement }) => `${kind} ${requirement.id}`));
	const { findings } = needlessRules(problem, rules, new Set([...standing, ...uncovered].flat()));
	return [...uncovered.map((members) => conflictOf(diagnose(problem, members))), ...findings.filter(({ kind, requirement }) => !known.has(`${kind} ${requirement.id}`))];
}
function stillNeededTest(problem, { rules, conflicts }) {
	const conflictCounts = countMembers(conflicts.map(({ failure }) => failure));
	const solver = problem.solverFor(rules);
	for (const rule of rules) if (!conflictCounts.has(rule)) solver.add(rule.kept);
	const members = new Set([...conflictCounts.keys()].map(({ statement }) => statement));
	const narrowed = conflicts.flatMap(({ changes }) => changes.flatMap((change) => "narrowed" in change ? change.narrowed.statement : []));
	const repeats = duplicatesAmong([...members, ...narrowed]).filter(({ sameAs }) => members.has(sameAs));
	const duplicates = new Set(repeats.map(({ requirement }) => requirement));
	return (change, origin, cleared) => {
		if (change.kind === "drop") return true;
		if ("narrowed" in change && duplicates.has(change.narrowed.statement)) return false;
		const freed = [...countMembers(cleared)].flatMap(([rule, count]) => count === conflictCounts.get(rule) ? rule : []);
		const remaining = solver.literalFor(change.remaining);
		return (change.kind === "assume" ? origin.members : [change.member]).every((member) => {
			const others = freed.filter((rule) => rule !== member).map(({ kept }) => solver.literalFor(kept));
			return solver.solve(remaining, solver.literalFor(member.broken), ...others);
		});
	};
}
function countMembers(failures) {
	return tally(failures.flatMap(({ members }) => members));
}
// src/analysis/effects/effects.ts
const RECHECK_BUDGET = 2e4;
function* outcomesOf(problem, clusters, coverage, usage) {
	const troubled = clusters.filter(({ conflicts }) => conflicts.length > 0);
	if (troubled.length === 0) return;
	const conflicts = troubled.flatMap((cluster) => cluster.conflicts);
	const findCleared = clearedBy(problem, conflicts.map(({ failure }) => failure));
	const changesOf = new Map();
	for (const change of new Set(conflicts.flatMap(({ changes }) => changes))) if (change.kind !== "assume" && onlyLoosens(change)) append(changesOf, change.member, change);
	const gaps = newGaps(problem, coverage, changesOf);
	let clustersByDriver;
	let budget = RECHECK_BUDGET;
	for (const cluster of troubled) {
		const origins = new Map();
		for (const { failure, changes } of cluster.conflicts) for (const change of changes.filter(onlyLoosens)) origins.set(change, failure);
		const isStillNeeded = stillNeededTest(problem, cluster);
		const { impliedCount, findings } = cluster.needless;
		const redundantCount = findings.filter(({ kind }) => kind === "redundant").length;
		for (const [change, origin] of origins) {
			problem.checkpoint();
			const cleared = findCleared(change);
			const affected = !(impliedCount > (change.kind === "assume" ? 0 : redundantCount)) && !mayUncoverConflicts(change, cleared) && isStillNeeded(change, origin, cleared) ? [] : [cluster];
			if (change.kind === "assume") {
				clustersByDriver ??= new ByDriver(problem, clusters, ({ rules }) => problem.world.reachOf(rules));
				const ruledOut = and(change.facts);
				const appliesThere = ({ condition }) => !arePlainlyApart(ruledOut, condition);
				for (const other of clustersByDriver.concernedWith(change.facts)) if (other !== cluster && other.rules.some(appliesThere)) affected.push(other);
			}
			const adds = directFindings(change, gaps.get(change) ?? [], usage);
			let complete = true;
			for (const other of affected) {
				const isAffordable = costOf(other) <= budget;
				if (isAffordable) budget -= costOf(other);
				const more = isAffordable ? recheck(problem, other, change, cleared) : void 0;
				if (more) adds.push(...more);
				else complete = false;
			}
			yield [change, {
				adds,
				cleared,
				complete
			}];
		}
	}
}
function onlyLoosens(change) {
	if (change.kind === "override") return change.isNarrowing;
	return change.kind === "assume" || referencesUnder(change.member.statement).length === 0;
}
function costOf({ rules }) {
	return rules.length * (1 + rules.length / 500);
}
function directFindings(change, opened, usage) {
	if (change.kind === "assume") return [...opened];
	const narrowed = change.kind === "drop" ? void 0 : change.narrowed.statement;
	const unused = usage.findingsWithout(change.member.statement, narrowed);
	const isNew = (finding) => finding.kind !== "gap" || finding.of.role !== "output";
	return [...opened, ...unused.filter(isNew)];
}
// src/analysis/analyse.ts
const CLEARED_CONFLICTS_NAMED = 5;
const WRITING_MS = .02;
function analyse(spec, checkpoint) {
	const usage = new Usage(spec);
	const unmentioned = usage.findings();
	const progress = {
		diagnoses: [],
		clusters: [],
		coverage: [],
		outcomes: new Map(),
		writingMs: WRITING_MS * spec.requirements.reduce((sum, { slips }) => sum + slips.length, unmentioned.length)
	};
	const leavingTimeToWrite = () => {
		checkpoint(progress.writingMs);
	};
	const stopped = inTime(() => search(new Problem(spec, leavingTimeToWrite), usage, progress));
	const { diagnoses, clusters, coverage, outcomes } = progress;
	return {
		conflicts: inReportOrder(diagnoses.map((diagnosis) => withRepairs(diagnosis, outcomes)), spec.requirements),
		gaps: [...unmentioned.filter((item) => item.kind === "gap"), ...coverage.flatMap(({ gaps }) => gaps)],
		unused: unmentioned.filter((item) => item.kind === "unused"),
		needless: clusters.flatMap(({ needless }) => needless.findings),
		open: coverage.flatMap(({ open }) => open),
		stopped
	};
}
function search(problem, usage, progress) {
	requireSomeSituation(problem);
	const repairer = new Repairer(problem);
	const all = problem.rulesOf(problem.spec.requirements);
	const clusters = [];
	let hasAllConflicts = true;
	for (const rules of clustersOf(problem, all).sort((a, b) => a.length - b.length)) {
		const start = progress.diagnoses.length;
		for (const members of hasAllConflicts ? conflictingSets(problem, rules) : []) {
			hasAllConflicts = progress.diagnoses.length < MOST_CONFLICTS;
			if (!hasAllConflicts) break;
			const diagnosis = diagnose(problem, members, repairer);
			progress.diagnoses.push(diagnosis);
			progress.writingMs += WRITING_MS * (members.length + diagnosis.changes.length);
		}
		clusters.push({
			rules,
			conflicts: progress.diagnoses.slice(start)
		});
	}
	for (const coverage of coverageOf(problem, all)) progress.coverage.push(coverage);
	for (const { rules, conflicts } of clusters) {
		const inConflict = hasAllConflicts ? new Set(conflicts.flatMap(({ failure }) => failure.members)) : void 0;
		progress.clusters.push({
			rules,
			conflicts,
			needless: needlessRules(problem, rules, inConflict)
		});
	}
	if (!hasAllConflicts) return "conflict-limit";
	for (const [change, outcome] of outcomesOf(problem, progress.clusters, progress.coverage, usage)) progress.outcomes.set(change, outcome);
}
function withRepairs(diagnosis, outcomes) {
	const { failure, changes } = diagnosis;
	const effectsOf = ({ adds, cleared, complete }) => {
		const first = cleared.slice(0, 6).filter((other) => other !== failure).slice(0, CLEARED_CONFLICTS_NAMED).map(({ members }) => members.map(({ statement }) => statement));
		return {
			adds,
			clears: {
				count: cleared.length - 1,
				first
			},
			complete
		};
	};
	const repairs = diagnosis.repairs.map((repair, at) => {
		const outcome = changes[at] && outcomes.get(changes[at]);
		return {
			...repair,
			effects: outcome ? effectsOf(outcome) : UNKNOWN_EFFECTS
		};
	});
	return conflictOf({
		...diagnosis,
		repairs
	});
}
// src/analysis/avoided.ts
const MOST_PAIRS = 2e3;
const MOST_FOUND = 20;
function avoidedClashesIn(spec, conflicts, checkpoint) {
	const testedBy = ({ condition }) => [...namesIn(condition)].filter((of) => isOutput(of) && !of.partOf);
	const followers = spec.requirements.filter((rule) => testedBy(rule).length > 0);
	if (followers.length === 0) return [];
	const setters = indexBy(spec.requirements, ({ response }) => subjectsOf$1(response));
	const settersOf = (names) => [...new Set(names.flatMap((of) => setters.get(of) ?? []))];
	const problem = new Problem(spec, checkpoint);
	const found = [];
	let tried = 0;
	for (const rule of followers) {
		const tested = testedBy(rule);
		for (const exception of settersOf(subjectsOf$1(rule.response))) {
			if (++tried > MOST_PAIRS || found.length >= MOST_FOUND) return found;
			if (testedBy(exception).length > 0) continue;
			if (conflicts.some(({ members }) => members.includes(rule) && members.includes(exception))) continue;
			const [one, other] = [problem.ruleOf(rule), problem.ruleOf(exception)];
			const both = and([one.condition, other.condition]);
			if (problem.possibilityFor([one, other])(and([
				both,
				one.response,
				other.response
			]))) continue;
			const deciders = settersOf(tested).flatMap((it) => it === rule ? [] : problem.ruleOf(it));
			if (!problem.possibilityFor([
				one,
				other,
				...deciders
			])(and([both, ...deciders.map(({ kept }) => kept)]))) continue;
			const conflict = conflictIfItHappens(spec, [rule, exception], tested, checkpoint);
			if (conflict) found.push({
				kind: "exception",
				place: conflict.place,
				rule,
				exception,
				reason: "avoided",
				conflict
			});
		}
	}
	return found;
}
function conflictIfItHappens(spec, pair, tested, checkpoint) {
	const declarations = spec.declarations.map((of) => tested.includes(of) ? {
		...of,
		role: "state",
		default: void 0
	} : of);
	const rename = (of) => declarations[of.index] ?? of;
	const standIns = spec.requirements.filter((rule) => pair.includes(rule)).map((rule) => [mapSides(rule, (side) => withNames(side, rename)), rule]);
	const conflict = conflictsAs({
		...spec,
		declarations
	}, new Map(standIns), checkpoint).find(({ members }) => members.length === 2);
	return conflict && {
		...conflict,
		repairs: conflict.repairs.filter(({ kind }) => kind === "override")
	};
}
// node_modules/@noble/hashes/_u64.js
const fromNumH = (n) => n / 2 ** 32 | 0;
const fromNumL = (n) => n >>> 0;
function setU64FromNum(view, byteOffset, n, isLE) {
	const h = fromNumH(n);
	const l = fromNumL(n);
	view.setUint32(byteOffset, isLE ? l : h, isLE);
	view.setUint32(byteOffset + 4, isLE ? h : l, isLE);
}
// node_modules/@noble/hashes/utils.js
function isBytes(a) {
	return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
const atitle = (title) => title ? `"${title}" ` : "";
function anumber(n, title = "") {
	if (typeof n !== "number") throw new TypeError(atitle(title) + "expected number, got " + typeof n);
	if (!Number.isSafeInteger(n) || n < 0) throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
	return n;
}
function abool(value, title = "") {
	if (typeof value !== "boolean") throw new TypeError(atitle(title) + "expected boolean, got type=" + typeof value);
	return value;
}
function abytes(value, length, title = "") {
	if (isBytes(value) && (length === void 0 || value.length === length)) return value;
	if (length !== void 0) anumber(length, "length");
	const bytes = isBytes(value);
	const ofLen = length !== void 0 ? ` of length ${length}` : "";
	const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
	const message = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
	if (!bytes) throw new TypeError(message);
	throw new RangeError(message);
}
function aexists(instance, checkFinished = true) {
	if (checkFinished !== true && checkFinished !== false) throw new TypeError("\"checkFinished\" expected boolean, got type=" + typeof checkFinished);
	if (instance.destroyed) throw new Error("hash was destroyed");
	if (checkFinished && instance.finished) throw new Error("digest() was already called");
}
function aoutput(out, instance) {
	abytes(out, void 0, "output");
	const min = instance.outputLen;
	if (!(out.length >= min)) throw new RangeError("\"output\" expected length >= " + min);
}
function clean(...arrays) {
	for (let i = 0; i < arrays.length; i++) arrays[i].fill(0);
}
function createView(arr) {
	return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
const hasHexBuiltin = (() => typeof Uint8Array.from([]).toHex === "function" && typeof Uint8Array.fromHex === "function")();
const hexes = Array.from({ length: 256 }, (_, i) => i.toString(16).padStart(2, "0"));
function bytesToHex(bytes) {
	abytes(bytes);
	if (hasHexBuiltin) return bytes.toHex();
	const batch = [];
	let hex = "";
	for (const byte of bytes) {
		batch.push(hexes[byte]);
		if (batch.length === 4096) {
			hex += batch.join("");
			batch.length = 0;
		}
	}
	return hex + batch.join("");
}
function utf8ToBytes(str) {
	if (typeof str !== "string") throw new TypeError("string expected");
	const encoded = new TextEncoder().encode(str);
	try {
		return new Uint8Array(encoded);
	} finally {
		clean(encoded);
	}
}
function _wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
	const U8_PROTOTYPE = Uint8Array.prototype;
	const GET_PROTOTYPE = Object.getPrototypeOf;
	const IS_VIEW = ArrayBuffer.isView;
	const HAS_OWN = Object.prototype.hasOwnProperty;
	const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
	const oneShot = (msg, opts) => onlyDefaultOpts && opts !== void 0 || !IS_VIEW(msg) || GET_PROTOTYPE(msg) !== U8_PROTOTYPE || GET_TAG.call(msg) !== "Uint8Array" || HAS_OWN.call(msg, "length") || HAS_OWN.call(msg, "buffer") || HAS_OWN.call(msg, "byteOffset") || HAS_OWN.call(msg, "byteLength") || msg.length > maxLen ? stateful(msg, opts) : direct(msg, msg.length);
	return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info) {
	const tmp = hashCons(void 0);
	hashC.outputLen = tmp.outputLen;
	hashC.blockLen = tmp.blockLen;
	hashC.canXOF = tmp.canXOF;
	hashC.create = (opts) => hashCons(opts);
	if (info) Object.assign(hashC, info);
	return Object.freeze(hashC);
}
function _createHasher(hashCons, info) {
	const hashC = (msg, opts) => {
		const h = hashCons(opts);
		try {
			return h.update(msg).digest();
		} catch (error) {
			h.destroy();
			throw error;
		}
	};
	return _initHasher(hashC, hashCons, info);
}
const oidNist = (suffix) => ({ oid: Uint8Array.from([
	6,
	9,
	96,
	134,
	72,
	1,
	101,
	3,
	4,
	2,
	suffix
]) });
// node_modules/@noble/hashes/_md.js
var HashMD = class {
	blockLen;
	outputLen;
	canXOF = false;
	padOffset;
	isLE;
	buffer;
	view;
	finished = false;
	length = 0;
	pos = 0;
	destroyed = false;
	constructor(blockLen, outputLen, padOffset, isLE) {
		anumber(blockLen, "blockLen");
		anumber(outputLen, "outputLen");
		anumber(padOffset, "padOffset");
		abool(isLE, "isLE");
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
			if (take === blockLen) {
				if (len - pos < 2 * blockLen && data.byteLength - pos >= blockLen) {
					buffer.set(len === blockLen ? data : data.subarray(pos, pos + blockLen));
					this.process(view, 0);
					buffer.fill(0);
					pos += blockLen;
					processed = true;
					continue;
				}
				const dataView = createView(data);
				for (; blockLen <= len - pos; pos += blockLen) this.process(dataView, pos);
				processed = true;
				continue;
			}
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
		if (processed) this.roundClean();
		return this;
	}
	digestInto(out) {
		aexists(this);
		aoutput(out, this);
		this.finished = true;
		const { buffer, view, blockLen, isLE } = this;
		let { pos } = this;
		buffer[pos++] = 128;
		buffer.fill(0, pos);
		if (this.padOffset > blockLen - pos) {
			this.process(view, 0);
			buffer.fill(0);
		}
		setU64FromNum(view, blockLen - 8, this.length * 8, isLE);
		this.process(view, 0);
		this.roundClean();
		const len = this.outputLen;
		const outLen = len / 4;
		const state = this.get();
		if (len % 4 || outLen > state.length) throw new Error("invalid outputLen");
		for (let i = 0, p = 0; i < outLen; i++, p += 4) {
			const w = state[i];
			if (isLE) {
				out[p] = w;
				out[p + 1] = w >>> 8;
				out[p + 2] = w >>> 16;
				out[p + 3] = w >>> 24;
			} else {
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
		if (pos) to.buffer.set(buffer);
		return to;
	}
	clone() {
		return this._cloneInto();
	}
};
function _primeRoots(out, fn, check) {
	let h = 0;
	for (let p = 2, i = 0; i < out.length; p++) {
		let d = 2;
		while (p % d) d++;
		if (d === p) {
			const w = fn(p) % 1 * 2 ** 32 | 0;
			out[i++] = w;
			h = (h << 5) - h + w | 0;
		}
	}
	if (h !== check) throw new Error("invalid SHA2 constants");
	return out;
}
const SHA256_IV = _primeRoots(new Uint32Array(8), Math.sqrt, -0x5a65adff);
// node_modules/@noble/hashes/sha2.js
const SHA256_K = _primeRoots(new Int32Array(64), Math.cbrt, -366505483);
const SHA256_W = new Int32Array(new ArrayBuffer(64));
let sha256OneShotBusy = false;
function setBig32(out, pos, word) {
	out[pos] = word >>> 24;
	out[pos + 1] = word >>> 16;
	out[pos + 2] = word >>> 8;
	out[pos + 3] = word;
}
const SHA256_S = new Int32Array(8);
function sha256Compress(S, W) {
	let A = S[0], B = S[1], C = S[2], D = S[3], E = S[4], F = S[5], G = S[6], H = S[7];
	let T1 = 0, T2 = 0;
	for (let i = 0; i < 64; i += 2) {
		const j = i & 15;
		let w0 = W[j];
		if (i >= 16) {
			const W15 = W[j + 1 & 15], W2 = W[j + 14 & 15];
			w0 = (w0 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
			W[j] = w0;
		}
		T1 = ((H + SHA256_K[i] | 0) + w0 | 0) + (G ^ E & (F ^ G)) | 0;
		T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
		T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
		H = G;
		G = F;
		F = E;
		E = D + T1 | 0;
		D = C;
		C = B;
		B = A;
		A = T1 + T2 | 0;
		const j1 = i + 1 & 15;
		let w1 = W[j1];
		if (i >= 16) {
			const W15 = W[j1 + 1 & 15], W2 = W[j1 + 14 & 15];
			w1 = (w1 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j1 + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
			W[j1] = w1;
		}
		T1 = ((H + SHA256_K[i + 1] | 0) + w1 | 0) + (G ^ E & (F ^ G)) | 0;
		T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
		T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
		H = G;
		G = F;
		F = E;
		E = D + T1 | 0;
		D = C;
		C = B;
		B = A;
		A = T1 + T2 | 0;
	}
	S[0] = A + S[0] | 0;
	S[1] = B + S[1] | 0;
	S[2] = C + S[2] | 0;
	S[3] = D + S[3] | 0;
	S[4] = E + S[4] | 0;
	S[5] = F + S[5] | 0;
	S[6] = G + S[6] | 0;
	S[7] = H + S[7] | 0;
}
function sha256OneShotCore(input, len, IV, outputLen, W, S) {
	S.set(IV);
	for (let start = 0;; start += 64) {
		const blockLen = Math.min(64, Math.max(0, len - start));
		let pos = 0;
		for (; pos + 4 <= blockLen; pos += 4) {
			const offset = start + pos;
			W[pos >>> 2] = input[offset] << 24 | input[offset + 1] << 16 | input[offset + 2] << 8 | input[offset + 3];
		}
		for (let i = pos >>> 2; i < 16; i++) W[i] = 0;
		let word = 0;
		let shift = 24;
		for (; pos < blockLen; pos++, shift -= 8) word |= input[start + pos] << shift;
		if (len >= start && blockLen < 64) W[pos >>> 2] = word | 128 << shift;
		const last = len - start < 56;
		if (last) W[15] = len * 8;
		sha256Compress(S, W);
		if (last) break;
	}
	const out = new Uint8Array(outputLen);
	for (let pos = 0; pos < outputLen; pos += 4) setBig32(out, pos, S[pos >>> 2]);
	return out;
}
function sha256HashOneShot(input, len, IV, outputLen) {
	const shared = !sha256OneShotBusy;
	const W = shared ? SHA256_W : new Int32Array(16);
	const S = shared ? SHA256_S : new Int32Array(8);
	if (shared) sha256OneShotBusy = true;
	try {
		return sha256OneShotCore(input, len, IV, outputLen, W, S);
	} finally {
		for (let i = 0; i < 16; i++) W[i] = 0;
		for (let i = 0; i < 8; i++) S[i] = 0;
		if (shared) sha256OneShotBusy = false;
	}
}
function sha256Wrap(stateful, IV) {
	const outputLen = stateful.outputLen;
	return _wrapShortHash(stateful, 119, (input, len) => sha256HashOneShot(input, len, IV, outputLen));
}
var SHA2_32B = class extends HashMD {
	S;
	constructor(outputLen, IV) {
		super(64, outputLen, 8, false);
		const S = new Int32Array(8);
		S.set(IV);
		this.S = S;
	}
	get() {
		return this.S;
	}
	_cloneInto(to) {
		(to ||= new this.constructor()).S.set(this.S);
		return this._cloneIntoMeta(to);
	}
	process(view, offset) {
		for (let i = 0; i < 16; i++, offset += 4) SHA256_W[i] = view.getInt32(offset, false);
		sha256Compress(this.S, SHA256_W);
	}
	roundClean() {
		for (let i = 0; i < 16; i++) SHA256_W[i] = 0;
	}
	destroy() {
		this.destroyed = true;
		this.buffer.fill(0);
		for (let i = 0; i < 8; i++) this.S[i] = 0;
	}
};
var _SHA256 = class extends SHA2_32B {
	constructor() {
		super(32, SHA256_IV);
	}
};
const sha256 = sha256Wrap(_createHasher(() => new _SHA256(), oidNist(1)), SHA256_IV);
// src/analysis/evidence/v1/conditions.ts
const KEYWORD = "while|whenever|when|if|where|given(?:\\s+that)?|once|as\\s+soon\\s+as|as\\s+long\\s+as";
const LEADING_KEYWORD = new RegExp(`^(?:${KEYWORD})\\b`, "i");
const NEXT_CLAUSE = new RegExp(`(?:,\\s*(?:and\\s+)?|\\s+and\\s+|\\s+)(?=(?:${KEYWORD})\\s)`, "gi");
const DETERMINER = /^(?:the|an?|no|it|they|there|this|that|its|their|all|any|each|every)\s/i;
const FINITE_VERB = /\b(?:is|are|was|were|has|have|does|do|can|cannot|exists?|fails|exceeds|contains)\b/i;
const NEGATION = /^it\s+is\s+not\s+the\s+case\s+that\s+|\bcannot\b|\b(?:ca|wo)n['’]t\b|n['’]t\b|\b(?:no longer|not(?! only\b)|never|no(?! \w+ than\b))\s+|\snot$/i;
const SUBORDINATE = /\b(?:that|which|who|whose|whether|because|so|with|if|when|where|and|or|but)\b|[,;:]/i;
const POSITIVE = new Map(Object.entries({
	cannot: "can",
	"can't": "can",
	"won't": "will",
	no: "some "
}));
const WORD = /[\p{L}\p{N}\p{M}_]+(?:[./@:][\p{L}\p{N}\p{M}_]+)*|[^\s\p{L}\p{N}\p{M},;:.。、"“”'‘’`*–—-]|-(?=\d|-)/gu;
const IGNORED = /^(?:the|an?|do|does|any|some|also|always|shall|must)$/;
const SAME_AS = new Map(Object.entries({
	is: "be",
	are: "be",
	has: "have",
	was: "were",
	its: "their"
}));
function clausesV1(conditions) {
	const { between, bare } = conditions;
	if (between && (/^(?:not\s+)?\S*$|[,;:—]./i.test(between) || /[,;:—]|\s(?:when|if)\s/i.test(bare))) return [];
	const startsClause = (before, next, mark) => before.bare.includes(" ") && (mark.trim() !== "" || /^[A-Z]{2}|^(?:while|when)\s/.test(next.bare));
	return split(conditions, NEXT_CLAUSE, startsClause).filter((clause) => withoutKeyword(clause).text !== "").map((clause) => ({
		keyword: /^(?:while|given|as\s+long|during|in|for)\b/i.test(clause.bare) ? "while" : /^(?:where|if)\b/i.exec(clause.bare)?.[0] ?? "when",
		alternatives: split(withoutKeyword(clause), /,?\s+or\s+/gi, joinsStatements).map((alternative) => split(alternative, /,?\s+(?:and|but)\s+/gi, joinsStatements).map(withoutKeyword).map(atomOf))
	}));
}
function slice({ text, bare }, from, to = text.length) {
	while (from < to && /[\s,;:–—]/.test(text.charAt(from))) from++;
	while (to > from && /[\s,;:.!。–—]/.test(text.charAt(to - 1))) to--;
	return {
		text: text.slice(from, to),
		bare: bare.slice(from, to)
	};
}
function withoutKeyword(words) {
	return slice(words, LEADING_KEYWORD.exec(words.bare)?.[0].length ?? 0);
}
function split(words, separator, accept) {
	const parts = [];
	let from = 0;
	for (const { 0: mark, index } of words.bare.matchAll(separator)) {
		const [before, after] = [slice(words, from, index), slice(words, index + mark.length)];
		if (before.text === "" || after.text === "" || !accept(before, after, mark)) continue;
		parts.push(before);
		from = index + mark.length;
	}
	return [...parts, slice(words, from)];
}
function joinsStatements({ bare: before }, { bare: after }, mark) {
	if (/\b(?:between\s+\S+(?:\s\S+)?|than|at|both|either|whether)$/i.test(before)) return false;
	if (/[A-Z]/.test(mark) && /[a-z]/.test(before + after)) return true;
	const isStatement = (text) => FINITE_VERB.test(text) || (DETERMINER.test(text) ? /^\S+\s+\S.*\s\w+(?:s|ed)\b|^\S+\s+\S+s\s/is : /\s\w+s\b/i).test(text);
	return isStatement(after.split(/\s(?:and|or)\s/i, 1)[0] ?? "") && (isStatement(before) || before.split(/\s+/).length > 2 || /^\S+\s\S+$/.test(before) !== DETERMINER.test(before));
}
function atomOf({ text: typed, bare }) {
	const match = NEGATION.exec(bare);
	const isDenied = match !== null && !SUBORDINATE.test(bare.slice(0, match.index));
	const positive = POSITIVE.get(match?.[0].trim().toLowerCase().replace("’", "'") ?? "") ?? "";
	const text = oneLine(isDenied ? typed.slice(0, match.index) + positive + typed.slice(match.index + match[0].length) : typed);
	return {
		key: foldV1(text),
		text,
		denial: isDenied ? typed : void 0,
		bare
	};
}
function foldV1(text) {
	const plain = text.normalize().replace(/(?<=\d),(?=\d{3}\b)|['’]s\b/g, "");
	const stemOf = (word) => word.length <= 3 || !/^[a-z]+[se]$/.test(word) ? word : word.replace(/(?<![su])s$/, "").replace(/(?<=[sxzho])e$/, "").replace(/ie$/, "y");
	return [...plain.matchAll(WORD)].flatMap(({ 0: typed, index }) => {
		const word = typed.toLowerCase();
		if (typed.length === 1 && plain[index - 1] === "-" && !/\w/.test(plain.charAt(index - 2))) return `-${typed}`;
		if (index > 0 && (typed === "A" && /[a-z]/.test(plain) || "/.:@$#".includes(plain.charAt(index - 1)))) return word;
		return IGNORED.test(word) ? [] : SAME_AS.get(word) ?? word.split("_").map(stemOf).join(" ");
	}).join(" ");
}
// src/analysis/evidence/v1/comparisons.ts
const RELATIONS = [
	["<=", "at most|up to|(?:an? )?maximum of|(?:less|fewer|lower) than or equal to|at or below|within|<=|≤"],
	[">=", "at least|(?:an? )?minimum of|(?:greater|more|higher) than or equal to|at or above|>=|≥"],
	["<", "(?:less|fewer|lower|smaller|shorter) than|below|under|<"],
	[">", "(?:more|greater|higher|larger|longer|bigger) than|above|over|exceeds?|>"],
	["=", "exactly|equal to|equals?|==?"]
];
const NUMBER = "([$€£¥]?)(-?\\d{1,3}(?:,\\d{3}){1,2}|-?\\d{1,8}(?:\\.\\d{1,3})?)(?![\\d]|[.,:/-]\\d)";
const COMPARISON = new RegExp(`(?<![^\\s])(?:(not? )?(?:${RELATIONS.map(([, words]) => `(${words})`).join("|")}) ?|(between) )?${NUMBER}`, "gi");
const UPPER_END = new RegExp(`^\\s*\\S{0,12}? ?and ${NUMBER}`, "i");
const OR_MORE = /^((?: ?\S+)??) or (?:(more|greater|higher|above|over|longer)|less|fewer|lower|below|under)\b/i;
const WORDS = {
	"=": "",
	"!=": "not",
	"<": "less than",
	"<=": "at most",
	">": "greater than",
	">=": "at least"
};
function comparisonV1({ text, bare }) {
	const matches = /\d/.test(bare) ? [...text.matchAll(COMPARISON)] : [];
	const compared = matches.filter((match) => /^[^\d$€£¥-]/.test(match[0]));
	const [match, other] = compared.length > 0 ? compared : matches;
	if (!match || other) return void 0;
	const [whole, not, ...groups] = match;
	const [between, symbol = "", digits = ""] = groups.slice(RELATIONS.length);
	const relation = RELATIONS[groups.slice(0, RELATIONS.length).findIndex(Boolean)]?.[0];
	const [value, before, rest] = [
		Number(digits.replaceAll(",", "")),
		text.slice(0, match.index).trim(),
		text.slice(match.index + whole.length)
	];
	const found = (bounds, after) => {
		const key = `${oneLine(foldV1(before).replace(/\bbe$/, ""))} ${/^within/i.test(whole) ? "within" : ""}#${symbol} ${foldV1(after)}`;
		return before === "" && after === "" ? void 0 : {
			key,
			before,
			after,
			symbol,
			bounds
		};
	};
	if (between) {
		const upper = UPPER_END.exec(rest);
		const top = Number(upper?.[2]?.replaceAll(",", ""));
		return upper ? found([{
			relation: ">=",
			value: Math.min(value, top)
		}, {
			relation: "<=",
			value: Math.max(value, top)
		}], rest.slice(upper[0].length).trim()) : void 0;
	}
	const open = relation ? null : OR_MORE.exec(rest);
	if (open) return found([{
		relation: open[2] ? ">=" : "<=",
		value
	}], oneLine((open[1] ?? "") + rest.slice(open[0].length)));
	return found([{
		relation: not ? OPPOSITE[relation ?? "="] : relation ?? "=",
		value
	}], rest.trim());
}
function spelledV1({ bounds }, all, isDenied) {
	const values = all.flatMap((one) => one.bounds.map(({ value }) => value));
	const scale = [
		1,
		10,
		100
	].find((by) => values.every((value) => Math.abs(value * by - Math.round(value * by)) < 1e-6)) ?? 1e3;
	const varies = new Set(all.map((one) => JSON.stringify([one.bounds, one.before]))).size > 1;
	const [[first], [bound, upper]] = [all, bounds];
	if (!first || !bound || !varies || all.every((one) => one.bounds[0]?.relation === "=") || values.some((value) => Math.abs(value) * scale >= 1e9)) return void 0;
	const { before, after, symbol } = first;
	const measure = before.replace(/\s*\b(?:is|are)$/i, "");
	const isPlain = /^\S*$/.test(after) && (measure !== before || /^the \S+( \S+)?$/i.test(before));
	if (!upper) return `${isPlain ? `${measure} is` : before} ${WORDS[isDenied ? OPPOSITE[bound.relation] : bound.relation]} ${symbol}${Math.round(bound.value * scale) / scale} ${after}`;
	const unit = oneLine(`${symbol} ${after}`);
	const range = `${isPlain ? measure + (unit && ` in ${unit}`) : `the N in “${before} ${symbol}N ${after}”`}${scale > 1 ? ` times ${scale}` : ""} is between ${Math.round(bound.value * scale)} and ${Math.round(upper.value * scale)}`;
	return isDenied ? `not (${range})` : range;
}
// src/analysis/evidence/v1/borrowed.ts
const spellings = new WeakMap();
function borrowedConditionsV1({ provenance }) {
	return borrowedBy(provenance).map(({ keyword, alternatives }) => {
		const known = spellings.get(provenance.file) ?? spellingsOf(provenance.file);
		spellings.set(provenance.file, known);
		return `${keyword} ${alternatives.map((atoms) => {
			const spelled = atoms.map((atom) => spelling(atom, known));
			const text = spelled.map((one) => one.text).join(" and ");
			return alternatives.length > 1 && (atoms.length > 1 || spelled[0]?.isRange) ? `(${text})` : text;
		}).join(" or ")}`;
	});
}
function borrowedBy({ leadIns, said, follows }) {
	return follows && said.flatMap(clausesV1).length === 0 ? allClausesOf(follows) : leadIns.flatMap(clausesV1);
}
function allClausesOf(provenance) {
	return [...borrowedBy(provenance), ...provenance.said.flatMap(clausesV1)];
}
function spellingsOf(file) {
	const [atoms, comparisons] = [new Map(), new Map()];
	for (const atom of file.flatMap(allClausesOf).flatMap(({ alternatives }) => alternatives.flat())) {
		append(atoms, atom.key, atom);
		const comparison = comparisonV1(atom);
		if (comparison) append(comparisons, comparison.key, comparison);
	}
	return {
		atoms,
		comparisons
	};
}
function spelling(atom, { atoms, comparisons }) {
	const isDenied = atom.denial !== void 0;
	const comparison = comparisonV1(atom);
	const compared = comparison && spelledV1(comparison, comparisons.get(comparison.key) ?? [], isDenied);
	if (comparison && compared !== void 0) return {
		text: compared,
		isRange: comparison.bounds.length > 1 && !isDenied
	};
	const { text, denial = text } = atoms.get(atom.key)?.find((other) => other.denial !== void 0 === isDenied) ?? atom;
	return {
		text: denial,
		isRange: false
	};
}
const BORROWED_CONDITIONS = {
	v1: borrowedConditionsV1,
	v2: ({ borrowed }) => borrowed
};
function isFingerprintVersion(version) {
	return Object.hasOwn(BORROWED_CONDITIONS, version);
}
function fingerprintOf(statement, wanted) {
	const inference = "inference" in statement ? statement.inference : void 0;
	const { leadIns = [], clauses = [] } = "clauses" in statement ? statement : {};
	const version = wanted ?? (inference?.borrowed.length || leadIns.length > 0 ? "v2" : "v1");
	const own = clauses.slice(leadIns.flatMap((leadIn) => leadIn.clauses).length).map(({ condition }) => condition);
	const declared = namesOf([version === "v1" && leadIns.length > 0 ? {
		...asWritten(statement),
		condition: allOf(own)
	} : asWritten(statement)]).filter((of) => !isInferred(of) && !isClock(of));
	const labels = version === "v1" ? [] : leadIns.map(({ text }) => text);
	const borrowed = inference ? BORROWED_CONDITIONS[version](inference) : labels;
	const lines = [...[statement.sentence, ...borrowed].map(wordsOf), ...declared.map(nameLine).sort()];
	return `${version}:${bytesToHex(sha256(utf8ToBytes(lines.map((line) => `${line}\n`).join("")))).slice(0, 12)}`;
}
function nameLine({ name, role, type, phrase = name, action = "", as = "", opposite }) {
	return [
		role,
		typeText(type),
		...[
			phrase,
			action,
			as
		].concat(opposite ?? []).map(wordsOf)
	].join("	");
}
function typeText(type) {
	if (type.kind === "bool") return "bool";
	if (type.kind === "enum") return `enum ${type.enumeration.variants.map((variant) => wordsOf(variant).replaceAll(" ", "_")).sort().join(" ")}`;
	const range = `int ${numeralText(type, type.min)} ${numeralText(type, type.max)}`;
	return type.unit ? `${range} ${wordsOf(type.unit.label)}` : range;
}
function wordsOf(text) {
	return (text.toUpperCase().toLowerCase().normalize("NFC").replace(/[\u00ad\u200b-\u200d\u2060\ufeff]/g, "").replace(/[‘’]/g, "'").replace(/[“”„]/g, "\"").trimEnd().replace(/\.$/, "").match(/[\p{L}\p{M}\p{N}_]+|\S/gu) ?? []).join(" ");
}
// src/analysis/evidence/notes.ts
const SOURCE_KINDS = [...[
	"standard",
	"regulation",
	"document",
	"interview"
], ...[
	"ticket",
	"code",
	"assumption",
	"model"
]];
function withKey(notes, wanted) {
	return notes.filter(({ key }) => key === wanted);
}
function undressed(text) {
	const opening = /^(?:`+|[*_]{1,3})/.exec(text)?.[0];
	const inner = opening !== void 0 && text.endsWith(opening) ? text.slice(opening.length, -opening.length) : "";
	return inner === "" || inner.includes(opening ?? "") ? text : inner.trim();
}
function kindAndRest({ text }) {
	const [kind = "", ...rest] = text.split(",");
	return [undressed(kind.trim()).toLowerCase(), rest.join(",").trim()];
}
function sourceOf(note) {
	const [given, reference] = kindAndRest(note);
	const kind = SOURCE_KINDS.find((known) => known === given);
	if (!kind) {
		const form = `Write "source: KIND, REFERENCE", where KIND is one of ${SOURCE_KINDS.join(", ")}.`;
		return { fault: `${given === "" ? "The source has no kind." : `${quoted(given)} is no kind of source.`} ${form}` };
	}
	if (reference === "") return { fault: `The source does not say which ${kind}. Add a comma and a reference.` };
	return {
		kind,
		reference
	};
}
function confirmationOf({ text }) {
	const fields = text.split(",");
	const [date = "", fingerprint = ""] = fields.slice(-2).map((field) => undressed(field.trim()).toLowerCase());
	const who = fields.slice(0, -2).join(",").trim();
	const [, version, digits] = /^(v\d+):(.*)$/.exec(fingerprint) ?? [];
	if (who === "" || version === void 0) return { fault: "A confirmation reads \"confirmed: WHO, DATE, FINGERPRINT\". Let \"ears-review confirm\" write it." };
	if (!isDate(date)) return { fault: `${quoted(date)} is not a date. Write it as YYYY-MM-DD.` };
	if (!isFingerprintVersion(version)) return { fault: `The fingerprint has the unknown version ${quoted(version)}. A newer ears-review may know it.` };
	if (digits?.length !== 12 || /[^\da-f]/.test(digits)) return { fault: `The fingerprint ${quoted(fingerprint)} is damaged. Let "ears-review confirm" write it again.` };
	return {
		who,
		date,
		version,
		fingerprint
	};
}
function isDate(text) {
	const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
	return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}
function checksOf(notes) {
	const checks = [];
	const orphans = [];
	for (const note of notes) {
		const current = checks.at(-1);
		if (note.key === "verify") checks.push({ verify: note });
		else if (note.key === "fails when" && current) current.failsWhen ??= note;
		else if (note.key === "fails when") orphans.push(note);
	}
	return {
		checks,
		orphans
	};
}
// src/analysis/evidence/directions.ts
const NOT_WRITTEN_YET = /^[`*_]*MISSING\s*(?:[—–:]|-+(?:\s|$))/;
const PLACEHOLDERS = new Set([
	...[
		"",
		"tbd",
		"tba",
		"tbc",
		"t b d",
		"todo",
		"to do",
		"fixme",
		"wip",
		"x",
		"xx",
		"xxx",
		"n a",
		"na",
		"none",
		"nil"
	],
	...[
		"null",
		"nothing",
		"never",
		"unknown",
		"not sure",
		"pending",
		"later",
		"placeholder",
		"not applicable"
	],
	...[
		"determined",
		"defined",
		"decided",
		"confirmed",
		"done",
		"added",
		"written"
	].map((word) => `to be ${word}`),
	...[
		"fill in",
		"fill me in",
		"fill this in"
	]
]);
const PLACEHOLDER_WITH_REMARK = /^(?:tb[acd]|todo|fixme)\s*(?:[:(—–]|-\s)/i;
const WORDS_OF_FAILURE = new Set("fail fails failed failing failure failures error errors errored break breaks broke broken wrong bad incorrect problem problems issue issues unsuccessful not doesnt dont didnt isnt wont cannot".split(" "));
const FILLERS = new Set("it its this that they there the a an any some something anything things when if or and to as in with out of is are was be does do did has have goes go get gets test tests check checks command verification run step work works working pass passes passing succeed succeeds successful occur occurs occurred happen happens expected properly correctly right ok".split(" "));
function directionFaults(notes) {
	const { checks, orphans } = checksOf(notes);
	return [...orphans.map((note) => [note, { status: "orphan" }]), ...checks.flatMap(faultsOf$1)];
}
function faultsOf$1({ verify, failsWhen }) {
	const command = undressed(verify.text);
	if (NOT_WRITTEN_YET.test(verify.text)) return [];
	if (command === "") return [[verify, {
		status: "malformed",
		fault: "The \"verify\" note names no command."
	}]];
	if (!failsWhen) return [[verify, {
		status: "missing",
		command
	}]];
	const statement = undressed(failsWhen.text);
	const status = statusOf(statement);
	return status ? [[failsWhen, {
		status,
		command,
		statement
	}]] : [];
}
function statusOf(statement) {
	if (/^[\s`]*$/.test(statement)) return "empty";
	const words = statement.toLowerCase().replace(/['’]/g, "").match(/[\p{L}\p{N}]+|[=≠✗✘❌]/gu) ?? [];
	if (PLACEHOLDERS.has(words.join(" ")) || PLACEHOLDER_WITH_REMARK.test(statement)) return "placeholder";
	if (/["“`]/.test(statement.replace(/^["“](.*)["”]$/, "$1"))) return void 0;
	const telling = words.filter((word) => !FILLERS.has(word));
	return telling.length > 0 && telling.every((word) => WORDS_OF_FAILURE.has(word)) ? "vacuous" : void 0;
}
// src/analysis/evidence/audit.ts
const BLOCKERS = new Set([
	"required",
	"missing",
	"empty",
	"placeholder",
	"malformed"
]);
function annotatedIn({ enumerations, declarations, assumptions, requirements, guarantees }) {
	return [
		enumerations,
		declarations,
		assumptions,
		requirements,
		guarantees
	].flatMap((list) => list.filter(({ notes }) => notes.length > 0));
}
function signaturesOf(statement) {
	const fingerprints = new Map();
	return withKey(statement.notes, "confirmed").flatMap((note) => {
		const confirmation = confirmationOf(note);
		if ("fault" in confirmation) return [];
		const { version, fingerprint } = confirmation;
		const current = remembered(fingerprints, version, () => fingerprintOf(statement, version));
		return {
			...confirmation,
			note,
			isCurrent: fingerprint === current
		};
	});
}
function auditOf(spec, file, checkpoint) {
	const isInFile = ({ place }) => place.path === file.path;
	const annotated = annotatedIn(spec).filter(isInFile);
	const { place, keys = [], unknown = [] } = requiredIn(file) ?? {};
	const canBlock = !spec.inferred || keys.length > 0 || annotated.some(({ notes }) => notes.some(isPlainlyOurs));
	const found = [];
	const add = (at, subject, fault) => {
		const severity = canBlock && BLOCKERS.has(fault.status) ? "blocker" : "warning";
		found.push({
			kind: "evidence",
			place: at,
			subject,
			severity,
			...fault
		});
	};
	if (place && unknown[0] !== void 0) add(place, void 0, {
		status: "malformed",
		fault: `"require" lists ${quoted(unknown[0])}, which is none of ${REQUIRABLE_KEYS.join(", ")}.`
	});
	for (const requirement of keys.length > 0 ? spec.requirements.filter(isInFile) : []) for (const key of lackingIn(requirement, keys)) add(requirement.place, requirement, {
		status: "required",
		key
	});
	for (const subject of annotated) {
		checkpoint();
		for (const [note, fault] of faultsIn(subject)) add(note.place, subject, fault);
	}
	return found;
}
function isPlainlyOurs({ key, text }) {
	return key === "fails when" || key === "confirmed" && /\bv\d+:/.test(text);
}
function lackingIn({ notes }, keys) {
	return keys.filter((key) => withKey(notes, key).every(({ text }) => text === ""));
}
function faultsIn(subject) {
	const malformed = subject.notes.flatMap((note) => {
		const read = note.key === "source" ? sourceOf(note) : note.key === "confirmed" ? confirmationOf(note) : void 0;
		if (read && "fault" in read) return [[note, {
			status: "malformed",
			fault: read.fault
		}]];
		if (note.key !== "confirmed" || "sentence" in subject) return [];
		return [[note, {
			status: "malformed",
			fault: "A declaration cannot be confirmed. Confirm the requirements that use it."
		}]];
	});
	const stale = ("sentence" in subject ? signaturesOf(subject) : []).filter(({ isCurrent }) => !isCurrent).map(({ note, who, date }) => [note, {
		status: "stale",
		who,
		date
	}]);
	return [
		...malformed,
		...stale,
		...directionFaults(subject.notes)
	];
}
const REQUIRABLE_KEYS = [
	"why",
	"source",
	"confirmed",
	"verify",
	"fails when",
	"intent"
];
const ENTRY = /^(["']?)require\1[ \t]*:/i;
const CONTINUATION = /^(?:$|[\s#\]]|-(?:\s|$))/;
function requiredIn({ frontMatter }) {
	const lines = frontMatter?.text.split("\n") ?? [];
	const start = lines.findIndex((line) => ENTRY.test(line));
	if (!frontMatter || start < 0) return void 0;
	const end = lines.findIndex((line, index) => index > start && !CONTINUATION.test(line) && !ENTRY.test(line));
	const items = lines.slice(start, end < 0 ? void 0 : end).map((line) => line.replace(ENTRY, "").replace(/(?:^|\s)#.*/, "")).flatMap((line) => line.replace(/^\s*-(?:\s|$)/, "").split(/[[\],]/)).map((item) => item.trim().replace(/^(["'])(.*)\1$/, "$2")).filter((item) => item !== "");
	const line = frontMatter.place.line + start;
	return {
		place: {
			path: frontMatter.place.path,
			line,
			endLine: line
		},
		keys: REQUIRABLE_KEYS.filter((key) => items.some((item) => item.toLowerCase() === key)),
		unknown: items.filter((item) => !REQUIRABLE_KEYS.includes(item.toLowerCase()))
	};
}
// src/analysis/least-scenarios.ts
const MOST_VALUES = 2e5;
function canBeWhole(scenarios, names) {
	return scenarios * names <= MOST_VALUES;
}
// src/analysis/evidence/guarantees.ts
var Prover = class {
	#problem;
	#rules;
	#conflicts;
	#choosy;
	#accepted;
	constructor(spec, conflicts, checkpoint) {
		const problem = new Problem(spec, checkpoint);
		const world = spec.assumptions.map((assumption) => problem.ruleOf(assumption).kept);
		this.#problem = problem;
		this.#rules = problem.rulesOf(spec.requirements);
		this.#conflicts = conflicts;
		this.#choosy = new Solver(checkpoint, world);
		this.#accepted = new Solver(checkpoint, [...world, ...this.#rules.map(({ kept }) => kept)]);
	}
	judge(guarantee) {
		const rule = this.#problem.ruleOf(guarantee);
		const about = {
			kind: "guarantee",
			place: guarantee.place,
			guarantee
		};
		const counterexample = this.#problem.least(this.#accepted, this.#namesToShow(rule), rule.broken);
		if (counterexample) return {
			...about,
			status: "open",
			counterexample
		};
		const arises = this.#accepted.allows(rule.condition);
		const ruledOut = arises ? rule.broken : rule.condition;
		const by = arises ? this.#soundProof(rule, this.#rules, new Set()) : void 0;
		if (by) return {
			...about,
			status: "proven",
			by: by.map(({ statement }) => statement)
		};
		const proof = this.#proof(ruledOut, this.#rules) ?? [];
		return {
			...about,
			status: "vacuous",
			conflict: this.#conflictIn(proof, rule, ruledOut)
		};
	}
	#namesToShow({ names }) {
		const { declarations, guarantees } = this.#problem.spec;
		return canBeWhole(guarantees.length, declarations.length) ? declarations : names;
	}
	#proof(formula, rules) {
		const solver = this.#choosy;
		return solver.scoped(() => {
			solver.assume(solver.literalFor(formula));
			return minimalCore(solver, rules, ({ kept }) => solver.literalFor(kept));
		});
	}
	#soundProof(guarantee, rules, settled) {
		this.#problem.checkpoint();
		const proof = this.#proof(guarantee.broken, rules);
		const conflict = proof && this.#conflictIn(proof, guarantee, guarantee.broken);
		if (!conflict) return proof;
		for (const member of conflict.members.filter((it) => !settled.has(it))) {
			const others = rules.filter(({ statement }) => statement !== member);
			const sound = this.#soundProof(guarantee, others, new Set(settled));
			if (sound) return sound;
			settled.add(member);
		}
	}
	#conflictIn(proof, guarantee, ruledOut) {
		const problem = this.#problem;
		const ruleOf = new Map(proof.map((rule) => [rule.statement, rule]));
		return this.#conflicts.find(({ members }) => {
			if (!members.every((member) => ruleOf.has(member))) return false;
			const rules = members.flatMap((member) => ruleOf.get(member) ?? []);
			const fails = not(problem.whereKept(rules));
			return problem.solverFor([...rules, guarantee]).allows(and([fails, ruledOut]));
		});
	}
};
// src/english/rules/rule.ts
function keyOfSigned({ fact, holds }) {
	return `${String(holds)} ${fact.key}`;
}
function haveSameConditions(one, other) {
	const [ours, theirs] = [one, other].map(({ conditions }) => conditions.map(keyOfSigned).join());
	return ours !== "" && ours === theirs;
}
function termsWithVerb(frame) {
	const { verb, otherVerbs = [], terms } = frame;
	if (!verb || verb.kind === "grammar") return terms;
	return [
		{
			word: verb,
			role: "verb",
			isDenied: false,
			lead: ""
		},
		...otherVerbs,
		...terms
	];
}
function objectOf({ terms }) {
	return terms.filter(({ role }) => role === "object");
}
function isOutsideAsides({ role }) {
	return role !== "aside";
}
function typedIn({ text }, terms) {
	const words = terms.map(({ word }) => word.text);
	const [first = "", last = ""] = [words[0], words.at(-1)];
	const start = text.indexOf(first);
	const end = text.indexOf(last, start + (words.length > 1 ? first.length : 0));
	return start < 0 || end < 0 ? words.join(" ") : text.slice(start, end + last.length);
}
function saying({ fact: { text, denial, subject, frame }, holds }) {
	if (subject === "") return holds ? text : denial ?? `not ${text}`;
	return `${/^(?:be|remain|stay)\b/i.test(text) || frame.terms.every(({ role }) => role === "actor") ? `${subject} shall ` : ""}${holds ? "" : "not "}${text}`;
}
// src/english/rules/claims.ts
const keepsFrom = anyOfWords("prevent block reject deny disable skip avoid suppress bypass");
const isChecking = anyOfWords("verify check confirm test");
const NAMES_A_CASE = /^(?:an?|each|every|any|all) |[^su]s$/;
const known$2 = new WeakMap();
function plainRulesOf(spec, checkpoint) {
	return remembered(known$2, spec, () => {
		const main = mainSubjectOf(spec);
		return spec.requirements.flatMap((requirement) => {
			checkpoint();
			const { inference, system } = requirement;
			return inference ? ruleOf(spec, requirement, inference, system.toLowerCase() === main) : [];
		});
	});
}
function mainSubjectOf({ requirements }) {
	const counts = tally(requirements.map(({ system }) => system.toLowerCase()));
	const isSystem = ([subject, count]) => {
		if (subject === "system" || count === 1 && counts.size !== 2 || NAMES_A_CASE.test(subject)) return false;
		const head = wordsOfText(subject).at(-1);
		return count > 1 ? !isPerson(head) : isAnySystem(head);
	};
	return bestOf([...counts].filter(isSystem), ([, count]) => count)?.[0];
}
function ruleOf(spec, requirement, inference, hasMainSubject) {
	const { reading } = inference;
	const conditions = reading.conditions.flatMap(({ condition }) => leavesOf(condition)).map(({ leaf, holds }) => ({
		fact: leaf,
		holds,
		terms: termsWithVerb(leaf.frame)
	}));
	const conditionTerms = conditions.flatMap(({ terms }) => terms);
	const kins = lazy(() => new Set(factsOf(reading).flatMap(({ frame }) => termsWithVerb(frame).map(({ word }) => word.kin))));
	const claims = [];
	const rule = {
		requirement,
		inference,
		spec,
		claims,
		conditions,
		conditionTerms,
		kins,
		hasMainSubject
	};
	for (const { response } of reading.demands) for (const { leaf, holds } of leavesOf(response)) claims.push(...claimsOf(rule, leaf, holds));
	return rule;
}
function claimsOf(rule, fact, holds) {
	const { verb, otherVerbs, permission, terms: all } = fact.frame;
	const isFor = holds !== (permission === "withheld");
	const actor = all.filter(({ role }) => role === "actor");
	const isOfEach = otherVerbs.at(-1)?.lead === "or" ? !isFor || permission !== void 0 : isFor;
	const said = [...isOfEach ? [] : otherVerbs, ...all.filter(({ role }) => role !== "actor" && role !== "purpose")];
	const terms = said.filter(({ isDenied }) => !isDenied);
	const main = {
		rule,
		fact,
		holds,
		isFor,
		verb,
		actor,
		terms,
		said,
		isImplied: false,
		isPassedOver: false
	};
	const stated = [main, ...(isOfEach ? otherVerbs : []).map(({ word }) => ({
		...main,
		verb: word
	}))];
	if (!isFor || isChecking(verb)) return stated;
	const prevented = keepsFrom(verb) ? [claimAgainst(terms, main)].filter((claim) => claim.verb) : [];
	return [
		...stated,
		...prevented,
		...ruledOutIn(all).map((run) => claimAgainst(run, main))
	];
}
function ruledOutIn(terms) {
	const isRuledOut = (term) => term.isDenied && !describes(term) && term.role !== "purpose" && (term.role !== "aside" || terms.some(({ lead }) => lead.startsWith("( not")));
	return runsOf(terms, isRuledOut).filter(([first, second], at, runs) => second !== void 0 || !/ing$/.test(first?.word.text ?? "") || at === runs.length - 1);
}
function claimAgainst(run, main) {
	const against = (terms, verb) => ({
		...main,
		isFor: false,
		verb,
		terms,
		isImplied: true
	});
	const asObject = (terms, isObject) => terms.map((term) => ({
		...term,
		isDenied: false,
		role: isObject(term) ? "object" : term.role
	}));
	const [first, second] = run;
	if (first?.lead === "rather than" && isVerb(first.word.text) && (second ? /^(?:the|an?)$/.test(second.lead) : main.fact.text.includes(`${first.word.text} it`))) return against(second ? asObject(run.slice(1), () => true) : objectOf(main), first.word);
	const isGerund = /ing$/i.test(first?.word.text ?? "");
	const isDeed = second !== void 0 && (isGerund || second.lead.startsWith("of"));
	const rest = isDeed ? run.slice(1) : run;
	const ruledOut = asObject(rest, ({ role }) => role === rest[0]?.role);
	const isPassedOver = !isGerund && !isDeed && /\b(?:rather|instead|not)\b/.test(first?.lead ?? "");
	return isPassedOver ? {
		...against(ruledOut, main.verb),
		isPassedOver
	} : against(ruledOut, isDeed ? first?.word : void 0);
}
function runsOf(terms, belongs) {
	const runs = [];
	terms.forEach((term, at) => {
		if (!belongs(term)) return;
		if (runs.at(-1)?.at(-1) === terms[at - 1] && at > 0 && !/\bor\b/.test(term.lead)) runs.at(-1)?.push(term);
		else runs.push([term]);
	});
	return runs;
}
// src/english/rules/cues.ts
const isWaiting = anyOfWords("wait");
const isRefusing$1 = anyOfWords("reject deny block");
const isComplaint = anyOfWords("error warning exception");
const isVersion = anyOfWords("version");
const isOfAnyFeature = anyOfWords(`confirm cancel submit succeed fail form maximum minimum default file button export size timeout limit format label length
  duration interval endpoint`);
const IN_THE_SENTENCE = {
	hedged: /\b(?:shall|must) not (?:just|merely|simply)\b/i,
	pointing: /\bsuch (?!as\b|that\b)|\bin (?:that|this) case\b/i,
	adding: /\b(?:also|additionally|as well|in addition)\b/i,
	stepwise: /\b(?:shall|must)\b.*\bthen\b/i,
	aboutDefault: /\bdefault/i
};
const IN_THE_CONDITIONS = {
	before: /^(?:before|until)\b|\bbeing\b/i,
	during: /^(?:while|during)\b/i,
	after: /^(?:after|once)\b/i
};
function hasCue({ requirement }, cue) {
	return IN_THE_SENTENCE[cue].test(requirement.sentence);
}
function hasPhase({ inference }, phase) {
	return inference.provenance.said.some(({ text }) => IN_THE_CONDITIONS[phase].test(text));
}
function isProgressive({ fact }) {
	return /(?:^|\b(?:is|are) )\w+ing$/.test(fact.text);
}
function isPerfect({ fact }) {
	return /\bha(?:s|ve) (?!been)\w+ed\b/.test(fact.text);
}
function provisoKindOf({ inference: { proviso } }) {
	if (!proviso) return void 0;
	return /^(?:otherwise|else)\b/.test(proviso.key) ? "otherwise" : /\bdefault/i.test(proviso.key) ? "default" : "named";
}
function versionDecimalsOf({ conditionTerms }) {
	if (!conditionTerms.some(({ word }) => isVersion(word))) return [];
	return conditionTerms.flatMap(({ word }) => word.measure?.bounds.map(({ amount }) => amount.decimals) ?? []);
}
function mayGiveAVersion({ verb, terms }) {
	const amount = terms[1]?.word.measure?.bounds[0]?.amount;
	return !verb && terms[0]?.lead === "" && !isAttribute(terms[0].word) && amount !== void 0 && !amount.unit && amount.value >= 1 && amount.decimals > 0;
}
function earlierClaims({ rule: { claims }, fact }) {
	const own = claims.findIndex((claim) => claim.fact === fact);
	return claims.slice(0, own).filter(({ isImplied }) => !isImplied);
}
function followsACase(claim) {
	return earlierClaims(claim).some(({ verb, terms }) => isRefusing$1(verb) || terms.some(describes));
}
function isLaterStep(claim) {
	const { sentence } = claim.rule.requirement;
	const start = sentence.search(claim.rule.inference.scenario ? /(?<=\bTHEN)\b/i : /\b(?:shall|must)\b/i);
	const [firstWord = ""] = claim.fact.text.split(" ");
	const upToIt = sentence.slice(start, Math.max(sentence.lastIndexOf(claim.fact.text), start)) + firstWord;
	return /\b(?:then|afterwards|finally|eventually)\b/.test(upToIt) || earlierClaims(claim).some(({ verb }) => isWaiting(verb));
}
function isAboutSome({ fact }) {
	return /^(?:at least (?:one|\d+)|one|some|half|another)\b/i.test(fact.subject);
}
function saysBoth({ fact }) {
	return /\bboth\b/i.test(fact.text);
}
function isAboutTheirOwn({ terms }) {
	return terms.some(({ lead }) => lead.endsWith("their"));
}
function isBanOfItsOwn(claim) {
	return !claim.isFor && objectOf(claim).some(({ word }) => word.weight === 1 && !isComplaint(word));
}
function isVague({ rule, verb, actor, terms }) {
	const subject = [...actor, ...verb ? [] : objectOf({ terms })];
	const naming = rule.conditions.length > 0 ? rule.conditionTerms : subject;
	return naming.some(({ word }) => isOfAnyFeature(word)) && naming.every(({ word }) => word.weight < 1 || isOfAnyFeature(word));
}
// src/editing/responses.ts
function* withValue(spec, requirement, { was = "", now }, source) {
	const { inference, layout } = requirement;
	const text = typedLike(now, partsOf$1(source).map(({ passage }) => passage));
	for (const part of partsOf$1(requirement).slice(inference.scenario ? inference.provenance.said.length : 0)) {
		const { passage, end } = part;
		const from = part === requirement.origin ? layout.subject : part.from;
		for (const found of rangesOf(was, passage.text.slice(from, end))) {
			const range = {
				start: from + found.start,
				end: from + found.end
			};
			const splices = passage.codeSpans.some((code) => code.start <= range.start && range.end <= code.end) ? [{
				...range,
				text: now
			}] : [differingPart(range, passage.text, text)];
			const revised = rereadPlain(spec, requirement, wordsAfter(requirement, part, splices));
			const edit = editWithin(passage, part, splices);
			if (revised && edit) yield {
				requirement: revised,
				edit
			};
		}
	}
}
function differingPart({ start, end }, source, text) {
	const [ours, theirs] = [source.slice(start, end).split(/(?<=\s)/), text.split(/(?<=\s)/)];
	while (Math.min(ours.length, theirs.length) > 1 && ours[0] === theirs[0]) {
		start += ours.shift()?.length ?? 0;
		theirs.shift();
	}
	return {
		start,
		end,
		text: theirs.join("")
	};
}
function bulletsOf(requirement) {
	return requirement.inference.scenario ? [] : partsOf$1(requirement).slice(1);
}
function keepingBullets(spec, requirement, kept) {
	return rereadPlain(spec, requirement, [requirement.origin, ...kept].map((part) => wordsOfPart(part)));
}
function withoutBullets(spec, rule, gone) {
	const kept = bulletsOf(rule).filter((bullet) => !gone.includes(bullet));
	const revised = kept.length > 0 && gone.length > 0 ? keepingBullets(spec, rule, kept) : void 0;
	return revised && {
		requirement: revised,
		edit: removalOfBullets(bulletsOf(rule), gone)
	};
}
// src/english/exclusion/overlap.ts
function notSameIn(terms, others) {
	return terms.filter(({ word, isDenied }) => !others.some((other) => other.word.key === word.key && other.isDenied === isDenied));
}
function areSameWords(terms, others) {
	return notSameIn(terms, others).length + notSameIn(others, terms).length === 0;
}
function akinIn(terms, others) {
	return terms.filter(({ word }) => others.some((other) => other.word.kin === word.kin));
}
function notAkinIn(terms, others) {
	return terms.filter(({ word }) => !others.some((other) => other.word.kin === word.kin));
}
function movesOf(terms, others) {
	return terms.flatMap((term) => {
		const roles = others.filter(({ word }) => word.key === term.word.key).map(({ role }) => role);
		return roles[0] === void 0 || roles.includes(term.role) ? [] : [[term.role, roles[0]]];
	});
}
function haveChangedPlaces(terms, others) {
	const moves = movesOf(terms, others);
	return moves.some(([from, to]) => moves.some(([back, forth]) => back === to && forth === from));
}
function playSameRoles(terms, others) {
	return movesOf(terms, others).flat().every((role) => hasRole({ role }, "object", "to", "for", "in", "with")) && !haveChangedPlaces(terms, others) && !areReordered(objectOf({ terms }), objectOf({ terms: others }));
}
function areReordered(terms, others) {
	const isFixed = (list) => list.slice(1).every(({ lead }) => !/\b(?:and|or|of|the|an?)\b|,/.test(lead) || list[0]?.lead === "between");
	return terms.length === others.length && notSameIn(terms, others).length === 0 && terms.some(({ word }, at) => word.key !== others[at]?.word.key) && [terms, others].every(isFixed);
}
function haveSameActor(one, other) {
	const [fewer, more] = one.actor.length <= other.actor.length ? [one, other] : [other, one];
	if (more.actor.length === 0 || fewer.actor.length === 0 && more.rule.hasMainSubject) return true;
	const isOwnCase = more.rule.conditions.length === 0 && more.actor.some(({ word }) => !fewer.rule.kins().has(word.kin));
	if (fewer.actor.length === 0) return fewer.fact.frame.permission !== void 0 || isPassive(fewer) && !isOwnCase;
	return fewer.actor.length === more.actor.length && notSameIn(fewer.actor, more.actor).length === 0 && !areReordered(fewer.actor, more.actor);
}
function isPassive({ fact: { subject, text } }) {
	return subject === "" ? /\b(?:is|are|be|was|were)\b/i.test(text) : /^be\b/i.test(text);
}
function editsBetween(ours, theirs) {
	if ((ours[theirs.length] ?? theirs[ours.length])?.lead === "") return void 0;
	return ours.flatMap((our, at) => {
		const their = theirs[at] ?? our;
		return our.word.key === their.word.key ? [] : [[our, their]];
	});
}
// src/english/exclusion/bounds.ts
const MOST_AMOUNTS = 2;
const LONGEST_NOUN = 3;
const DAYS_IN_A_MONTH = 30;
const SAFE_FACTOR = 1.15;
const isRefusing = anyOfWords("reject deny block prevent error");
const known$1 = new WeakMap();
function boundsOnOneQuantity(one, other) {
	if (!(one.verb?.key === other.verb?.key && one.fact.frame.permission === other.fact.frame.permission) || amountsOf(one).length === 0 || !haveSameActor(one, other)) return [];
	return amountsOf(one).flatMap((our) => amountsOf(other).flatMap((their) => {
		const [ours, theirs] = [inUnitsOf(our, their), inUnitsOf(their, our)];
		if (!areOneQuantity(ours, theirs)) return [];
		return {
			claims: [one, other],
			ground: "values",
			ranges: [ours.range, theirs.range],
			differs: [typed(ours), typed(theirs)],
			contested: [ours.term, theirs.term]
		};
	}));
}
function amountsOf(claim) {
	return remembered(known$1, claim, () => {
		const { fact, terms, isFor, isImplied } = claim;
		const amounts = terms.filter(({ word: { measure } }) => measure && !measure.isLabel);
		if (isImplied || amounts.length > MOST_AMOUNTS) return [];
		return amounts.flatMap((term) => {
			const { comparison, bounds } = term.word.measure ?? {};
			const isBare = comparison === "" && !selects(fact.frame, term) && (isOutsideAsides(term) || amounts.length === 1);
			const binds = isBinding(fact.frame, term);
			const range = {
				bounds: boundsOf(fact.frame, term),
				isWithin: isFor
			};
			return binds || isBare ? {
				claim,
				term,
				dimension: bounds?.[0]?.amount.unit?.dimension ?? "",
				range,
				isBinding: binds
			} : [];
		});
	});
}
function typed({ claim, term }) {
	return claim.isFor && !isRefusing(claim.verb) ? term.word.text : saying(claim);
}
function areOneQuantity(ours, theirs) {
	const areAlike = ours.dimension === theirs.dimension && ours.term.word.measure?.timing === theirs.term.word.measure?.timing;
	const areTheSame = ours.term.word.key === theirs.term.word.key && ours.claim.isFor === theirs.claim.isFor;
	if (!areAlike || areTheSame || !(ours.isBinding || theirs.isBinding) || !countTheSame(ours, theirs)) return false;
	const [our = [], their = []] = [ours, theirs].map(({ claim, term }) => claim.said.filter((it) => it !== term));
	const [extra = [], otherExtra = []] = [notSameIn(our, their), notSameIn(their, our)].map((it) => it.filter(isOutsideAsides));
	const isAddition = ([first], none) => none.length === 0 && (!first || first.lead.startsWith(", with"));
	return (isAddition(extra, otherExtra) || isAddition(otherExtra, extra)) && playSameRoles(our, their);
}
function countTheSame(one, other) {
	const [ours, theirs] = [countedBy(one), countedBy(other)];
	const isOfEach = ([first]) => /^of (?:each|any)/.test(first?.lead ?? "");
	const shared = akinIn(ours.slice(-1), theirs).length + akinIn(theirs.slice(-1), ours).length;
	return isOfEach(ours) === isOfEach(theirs) && (ours.length + theirs.length === 0 || shared > 0);
}
function countedBy({ term, claim: { terms } }) {
	if (term.word.measure?.bounds[0]?.amount.unit) return [];
	const next = terms.slice(terms.indexOf(term) + 1).slice(0, LONGEST_NOUN);
	const end = next.findIndex(({ lead, word }, at) => word.measure ?? (lead !== "" && (at > 0 || !lead.startsWith("of"))));
	const noun = end < 0 ? next : next.slice(0, end);
	const plural = noun.findIndex(({ word }) => /[^s]s$/i.test(word.text));
	return plural < 0 ? noun : noun.slice(0, plural + 1);
}
function inUnitsOf(claimed, other) {
	if (claimed.dimension !== "months" || other.dimension !== "time") return claimed;
	const unit = unitNamed("days");
	const bounds = claimed.range.bounds.map(({ relation, amount }) => ({
		relation,
		amount: {
			value: magnitudeOf(amount) * DAYS_IN_A_MONTH,
			decimals: 0,
			unit
		}
	}));
	return bounds.flatMap(({ amount }) => other.range.bounds.map((it) => magnitudeOf(amount) / magnitudeOf(it.amount))).every((ratio) => Math.max(ratio, 1 / ratio) > SAFE_FACTOR) ? {
		...claimed,
		dimension: "time",
		range: {
			...claimed.range,
			bounds
		}
	} : claimed;
}
// src/english/contrasts.ts
const keysOf = (list) => list.trim().split(", ").map(keyOfWord);
function pairsIn(list) {
	return lazy(() => {
		const partners = new Map();
		for (const line of list.split("\n")) {
			const [left = [], right = left] = line.split(" / ").map(keysOf);
			for (const one of left) for (const other of right.filter((word) => word !== one)) {
				append(partners, one, other);
				append(partners, other, one);
			}
		}
		return partners;
	});
}
const verbs = pairsIn(OPPOSITE_VERBS);
const manners = pairsIn(OPPOSITE_MANNERS);
const alternatives = pairsIn(`${ALTERNATIVES}\n${OPPOSITE_MANNERS}`);
const antonyms = pairsIn([...ALTERNATIVES.split("\n").filter((line) => line.split(",").length === 2), OPPOSITE_MANNERS].join("\n"));
const choices = pairsIn(CHOICES);
const NEGATIVE_PREFIX = /^(?:un|in|im|il|ir|non|dis|de)/;
const NEGATIVE_PREFIXES = new RegExp(`${NEGATIVE_PREFIX.source}+(?=.{3})`);
const isUnprefixed = anyOfWords("display import input inform install default detail inbox inline insight discount discard design index income define decode");
function differInPrefix(one, other) {
	const denies = (long, short) => {
		const prefix = NEGATIVE_PREFIX.exec(long.key)?.[0];
		if (prefix === void 0 || short.key.length <= 2 || isUnprefixed(long)) return false;
		const rest = long.text.toLowerCase().slice(prefix.length).replace(/^-/, "");
		return long.key === prefix + short.key || keyOfWord(rest) === short.key;
	};
	return denies(one, other) || denies(other, one);
}
function oppositesOfVerb({ key }) {
	return verbs().get(key) ?? [];
}
function areOppositeVerbs(one, other) {
	return oppositesOfVerb(one).includes(other.key) || differInPrefix(one, other);
}
function areAntonyms(one, other) {
	return antonyms().get(one.key)?.includes(other.key) === true || areOppositeVerbs(one, other);
}
function keyUpToOpposites({ key }) {
	const root = key.replace(NEGATIVE_PREFIXES, "");
	return [key, root].some((it) => verbs().has(it) || antonyms().has(it)) ? "" : root;
}
function areOppositeManners(one, other) {
	return manners().get(one.key)?.includes(other.key) === true;
}
function areAlternatives(one, other) {
	const listed = [one.key, one.kin].flatMap((name) => alternatives().get(name) ?? []);
	return listed.includes(other.key) || listed.includes(other.kin) || differInPrefix(one, other) || areChoices(one, other);
}
function isChoice({ key }) {
	return choices().has(key);
}
function areChoices(one, other) {
	return choices().get(one.key)?.includes(other.key) === true;
}
function hasAlternatives({ key }) {
	return alternatives().has(key) || choices().has(key);
}
// src/english/exclusion/opposed.ts
const ADJUNCTS = [
	"in",
	"with",
	"without",
	"to",
	"from",
	"as",
	"for",
	"by",
	"about",
	"aside",
	"delay",
	"duration",
	"period"
];
const isSwitching = anyOfWords("open close start stop lock unlock expand collapse increase decrease connect disconnect mute unmute enable disable");
const isDeleting = anyOfWords("delete");
const isStorage = anyOfWords("disk database storage server system");
const isDisguise = anyOfWords("hash hashed mask masked redact redacted encrypt encrypted digest anonymize truncate asterisk dot");
const isPraise = anyOfWords("clear appropriate proper helpful descriptive meaningful brief friendly prominent");
function withoutPraise(terms) {
	const head = objectOf({ terms }).at(-1);
	return terms.filter((term) => term === head || term.role !== "object" || !isPraise(term.word));
}
function opposed(one, other) {
	if (!isRuledOutBy(one, other) && !isRuledOutBy(other, one)) return void 0;
	return {
		claims: [one, other],
		ground: "opposed",
		differs: [saying(one), saying(other)],
		contested: []
	};
}
function isRuledOutBy(one, other) {
	if (!one.isFor || !one.holds && !other.holds || areBothWays(one, other)) return false;
	return isDenied(one, other) || isPassedOver(one, other) || isDoneWithout(one, other);
}
function areBothWays(one, other) {
	const saysHow = ({ verb, rule, terms }) => isSwitching(verb) && rule.conditions.length === 0 && terms.some((term) => hasRole(term, "with", "delay", "as", "per", "over", "under", "in") || /ly$|^according$/.test(term.word.text));
	return other.isFor && one.verb?.key !== other.verb?.key && [one, other].every(saysHow);
}
function isDenied(one, other) {
	if (one.isImplied || other.isImplied) return false;
	if (one.fact.key === other.fact.key) return one.holds !== other.holds;
	const [ours, theirs] = [one.fact.frame, other.fact.frame];
	if (!one.holds || !one.verb || !other.verb || ours.only !== void 0 || theirs.only !== void 0) return false;
	const verbsFit = other.isFor ? other.holds && oppositesOfVerb(one.verb).includes(other.verb.key) && !ours.permission && !theirs.permission : one.verb.key === other.verb.key;
	const isSameDoer = Boolean(ours.permission) === Boolean(theirs.permission) || one.actor.length > 0 && other.actor.length > 0;
	if (!verbsFit || !isSameDoer || !haveSameActor(one, other)) return false;
	return !(!other.isFor && other.actor.length > 0 && !other.rule.hasMainSubject && one.actor.length === 0 && !ours.permission) && isCoveredBy(one, other);
}
function isCoveredBy(one, other) {
	const [asked, ruledOut] = [one.said, other.said];
	if (changesTheDeed(notSameIn(asked, ruledOut), one)) return false;
	const rest = restAfter(ruledOut, asked);
	if (rest && (other.isFor ? /^(?:, )?(?:with|and|\(|whatever|regardless)/.test(rest[0]?.lead ?? "") : saysMore(rest))) return true;
	const isInside = other.isFor && [...asked, ...ruledOut].some(({ role }) => role === "in");
	const placed = (terms) => terms.map((term) => isInside && term.role === "from" ? {
		...term,
		role: "in"
	} : term);
	const isOneOfList = (term) => {
		const list = ruledOut.filter(({ role }) => role === term.role);
		return !other.isFor && list.some(({ lead }) => /\bor\b/.test(lead)) && akinIn(list, asked).length > Number(term.role === "object");
	};
	const saysAll = (terms) => terms.some(({ lead }) => /\b(?:all|every|each)\b/.test(lead));
	if (!notSameIn(ruledOut, asked).every(isOneOfList) || saysAll(ruledOut) && !saysAll(asked)) return false;
	if (!playSameRoles(placed(asked), placed(ruledOut))) return false;
	const more = notSameIn(withoutPraise(asked), ruledOut);
	if (other.isFor) return more.every(({ role }) => role === "with") && saysAll(asked) === saysAll(ruledOut);
	return more.every((term) => hasRole(term, ...ADJUNCTS)) && (ruledOut.length > 0 || more.every(({ word, role }) => word.measure ?? role === "with"));
}
function isPassedOver(one, other) {
	const [ours, theirs] = [one.fact.frame, other.fact.frame];
	const from = theirs.terms.findIndex(({ lead }) => /\b(?:rather than|instead of)\b/.test(lead));
	if (from < 0 || one.isImplied || other.isImplied || !one.holds || !other.holds || !other.isFor) return false;
	if (ours.verb?.key !== theirs.verb?.key || ours.permission || theirs.permission || !haveSameActor(one, other)) return false;
	const plain = (terms) => terms.map((term) => ({
		...term,
		isDenied: false
	}));
	const passed = plain(theirs.terms.slice(from).filter(({ isDenied }) => isDenied));
	const chosen = notSameIn(other.terms, passed);
	const replacing = notSameIn(chosen, one.terms).filter(isOutsideAsides);
	return replacing.length > 0 && replacing.every(({ role }) => role === theirs.terms.slice(0, from).findLast(isOutsideAsides)?.role) && notSameIn(passed, chosen).length > 0 && notSameIn(passed, one.terms).length === 0 && notSameIn(one.terms, [...chosen, ...passed]).every((term) => hasRole(term, "with", "aside"));
}
function restAfter(short, long) {
	const marksOf = ({ word, role, isDenied, lead }) => [
		word.key,
		role,
		isDenied,
		/\b(?:all|every|each|or|of)\b/.exec(lead)?.[0]
	].join();
	const rest = long.slice(short.length);
	return short.length > 0 && rest.length > 0 && short.every((term, at) => marksOf(term) === marksOf(long[at])) && !rest.some(({ lead }) => /\bor\b/.test(lead) && rest[0]?.role !== "regardless" && rest[0]?.role !== "aside") ? rest : void 0;
}
function saysMore([first, second]) {
	if (!first || first.word.measure?.timing) return false;
	if (first.lead !== "") return !/^(?:of|the|an?)\b/.test(first.lead);
	return /\w{4}ly$/.test(first.word.text) || /ing$/.test(first.word.text) && /^(?:the|an?)$/.test(second?.lead ?? "");
}
function changesTheDeed(more, { verb }) {
	const from = more.filter(({ role }) => role === "from");
	return isDeleting(verb) && from.length > 0 && !from.some(({ word }) => isStorage(word)) || more.some(({ word }) => [word, ...wordsWithin(word)].some(isDisguise));
}
function isDoneWithout(one, other) {
	if (!other.isImplied || other.isPassedOver || one.isImplied || !other.verb) return false;
	return one.verb?.key === other.verb.key && !one.fact.frame.permission && !other.fact.frame.permission && haveSameConditions(one.rule, other.rule) && haveSameActor(one, other) && areSameWords(one.said, other.terms);
}
// src/english/rules/attributes.ts
const FINDERS = [
	codeIn,
	modeIn,
	targetIn,
	defaultIn,
	stateIn,
	labelIn,
	treatmentIn
];
const known = new WeakMap();
function attributeValueOf(claim) {
	return claim.isFor && claim.holds && !claim.isImplied ? remembered(known, claim, () => find(claim)) : void 0;
}
function find(claim) {
	const found = FINDERS.reduce((first, finder) => first ?? finder(claim), void 0);
	if (!found || claim.fact.frame.permission && found.attribute !== "default") return void 0;
	const { attribute, value, owner = claim.terms.filter((term) => !value.includes(term)) } = found;
	if (value.length === 0 || value.some(({ lead }, at) => at > 0 && /\bor\b/.test(lead))) return void 0;
	return attribute !== "status" && /\ban?$/.test(value[0]?.lead ?? "") ? void 0 : {
		attribute,
		value,
		owner
	};
}
function inRole({ terms }, wanted) {
	return terms.filter(({ role }) => role === wanted);
}
const isReturning = anyOfWords("return respond reject fail send");
const isExiting = anyOfWords("exit");
const isNoting = anyOfWords("log record store");
const isCaller = anyOfWords("user client caller");
const isAnswer = anyOfWords("status code http error response exit");
function isBareNumber({ word: { measure } }) {
	return measure?.comparison === "" && !measure.bounds[0]?.amount.unit;
}
function occasionOf({ actor, terms }) {
	const code = terms.findIndex(isBareNumber);
	const isOccasion = (term, at) => hasRole(term, "for", "when", "that", "in", "after", "before", "to", "from") && !isCaller(term.word) || at < code && term.word.weight === 1 && !isAnswer(term.word);
	return [...actor.some(({ lead }) => /\b(?:for|with|without|that|to)\b/.test(lead)) ? actor : [], ...terms.filter(isOccasion)];
}
function codeIn(claim) {
	const { verb, terms, fact } = claim;
	const [code, another] = terms.filter(isBareNumber);
	if (!code || another) return void 0;
	const next = terms[terms.indexOf(code) + 1];
	if (next?.lead === "" && next.word.text.endsWith("s") && !/^status$/i.test(next.word.text)) return void 0;
	const found = {
		value: [code],
		owner: occasionOf(claim)
	};
	if (isExiting(verb) || /\bexit (?:code|status)\b/i.test(fact.text)) return {
		attribute: "exit",
		...found
	};
	const number = code.word.measure?.bounds[0]?.amount.value ?? 0;
	const isStatus = isReturning(verb) || /\b(?:status|http)\b/i.test(`${fact.subject} ${fact.text}`);
	return number >= 100 && number < 600 && isStatus && !isNoting(verb) ? {
		attribute: "status",
		...found
	} : void 0;
}
const isEntering = anyOfWords("enter transition switch move change go put");
const isMode = anyOfWords("mode state status phase stage");
function modeIn(claim) {
	const mode = isEntering(claim.verb) ? claim.terms.findLast(({ word }) => isMode(word)) : void 0;
	if (!mode) return void 0;
	return {
		attribute: "mode",
		value: inRole(claim, inRole(claim, "to").length > 0 ? "to" : mode.role).filter((term) => term !== mode)
	};
}
function targetIn(claim) {
	if (!/^redirect/i.test(claim.verb?.text ?? "")) return void 0;
	const owner = claim.terms.filter(({ role }) => role !== "to");
	return {
		attribute: "target",
		value: inRole(claim, "to").filter(({ word }) => word.weight === 1),
		owner
	};
}
const isDefault = anyOfWords("default fallback");
function defaultIn(claim) {
	const value = inRole(claim, "to");
	if (!isDefault(claim.verb) || value.length === 0) return void 0;
	return {
		attribute: "default",
		value,
		owner: claim.terms.filter((term) => !hasRole(term, "to", "aside"))
	};
}
const LONGEST_NAME = 3;
function stateIn(claim) {
	if (claim.verb) return void 0;
	const value = inRole(claim, "value");
	const isNamed = value.every(({ word }) => word.kind !== "word" || isChoice(word)) || isAssignment(claim) || isAttribute(objectOf(claim).at(-1)?.word);
	const isName = value.length <= LONGEST_NAME && !/\b(?:the|an?|its|their)$/.test(value[0]?.lead ?? "");
	return {
		attribute: "value",
		value: isNamed && isName ? value : []
	};
}
function isAssignment({ fact }) {
	return /^set\b/i.test(fact.text);
}
const isLabelling = anyOfWords("label title name call");
const isTagging = anyOfWords("add apply assign attach");
const takesTags = anyOfWords("issue pr ticket email message");
function labelIn({ verb, terms }) {
	const value = terms.filter(({ word, role }, at) => at > 0 && word.kind === "literal" && (isLabelling(terms[at - 1]?.word) || isLabelling(verb) && role === "object"));
	if (value.length !== 1) return void 0;
	return {
		attribute: "label",
		value: isTagging(verb) || terms.some(({ word }) => takesTags(word)) ? [] : value
	};
}
const isShowing = anyOfWords("show");
function treatmentIn(claim) {
	const { verb, terms } = claim;
	const [noun] = inRole(claim, "as");
	if (!noun) return void 0;
	if ((isDefault(noun.word) || isAttribute(noun.word)) && terms[terms.indexOf(noun) - 1]?.role === "with") {
		const owner = terms.filter((term) => !hasRole(term, "with", "as", "aside"));
		return {
			attribute: isDefault(noun.word) ? "default" : noun.word.kin,
			value: inRole(claim, "with"),
			owner
		};
	}
	const isSingle = /^(?:treat|classify)/i.test(verb?.text ?? "") || isShowing(verb) && noun.word.kind === "literal";
	return verb && isSingle ? {
		attribute: `${verb.key} as`,
		value: inRole(claim, "as")
	} : void 0;
}
// src/english/exclusion/values.ts
const isOffering = anyOfWords("support accept allow provide offer expose handle parse import export read include");
const isWorking = anyOfWords("work function meet run operate");
const isStarting = anyOfWords("start open launch default");
const isCircumstance = anyOfWords("mode theme language state phase stage");
const isColor = anyOfWords(COLORS);
function rivalValues(one, other) {
	const rivals = rivalAttributeValues(one, other) ?? rivalWords(one, other);
	if (!rivals || !haveSameActor(one, other)) return void 0;
	const differs = [typedIn(one.fact, rivals[0]), typedIn(other.fact, rivals[1])];
	return {
		claims: [one, other],
		ground: "values",
		differs,
		contested: rivals.flat()
	};
}
function rivalAttributeValues(one, other) {
	const [ours, theirs] = [attributeValueOf(one), attributeValueOf(other)];
	if (!ours || ours.attribute !== theirs?.attribute) return void 0;
	if (one.verb && other.verb && areOppositeVerbs(one.verb, other.verb)) return void 0;
	const all = [...ours.value, ...theirs.value];
	if (ours.attribute === "value" && all.some(({ word }) => word.measure)) return void 0;
	const hasOwn = ({ value }, rival) => notAkinIn(value, rival.value).some(({ word }) => (word.weight === 1 || all.length === 2) && !rival.value.some((it) => areSpelledAlike(it.word, word)));
	const haveOneOwner = areSameWords(ours.owner, theirs.owner) && playSameRoles(ours.owner, theirs.owner);
	const mayBeQualities = ours.attribute === "value" || ours.attribute === "default";
	const areRivals = hasOwn(ours, theirs) && hasOwn(theirs, ours) && (!mayBeQualities || areNames(one, ours, other, theirs));
	return haveOneOwner && areRivals ? [ours.value, theirs.value] : void 0;
}
function areSpelledAlike(one, other) {
	return one.kind !== other.kind && one.key.replace(/\W/g, "") === other.key.replace(/\W/g, "");
}
function areNames(one, ours, other, theirs) {
	if (areOfOneKind(ours.value, theirs.value)) return true;
	const isAssigned = ours.attribute === "default" || [one, other].some(isAssignment);
	const form = formOf(ours.value);
	return namesASetting(one, ours) && (isAssigned || form !== void 0 && form === formOf(theirs.value));
}
function formOf([first]) {
	if (!first || isChoice(first.word) || first.word.text.startsWith("#")) return void 0;
	const { kind, text } = first.word;
	return kind === "literal" ? kind : /^\p{Lu}/u.test(text) ? "name" : text.endsWith("ed") ? "state" : void 0;
}
function namesASetting({ actor }, { attribute, owner }) {
	if (attribute === "default" && objectOf({ terms: owner }).length > 0) return true;
	const head = [...actor, ...objectOf({ terms: owner })].at(-1)?.word;
	return head !== void 0 && [head, ...wordsWithin(head).slice(-1)].some(isAttribute);
}
function areOfOneKind(ours, theirs) {
	const isText = (value) => value.length === 1 && /^["“].* /.test(value[0]?.word.text ?? "");
	const dimensionOf = ({ measure }) => measure && (measure.bounds[0]?.amount.unit?.dimension ?? "");
	const areRivals = ({ word }, { word: rival }) => areAlternatives(word, rival) || (word.measure ? dimensionOf(word) === dimensionOf(rival) && ours.length === theirs.length : word.key === rival.key);
	return isText(ours) && isText(theirs) || ours.some((our) => theirs.some((their) => areRivals(our, their)));
}
function rivalWords(one, other) {
	const isDemand = ({ isImplied, isFor, holds, fact }) => !isImplied && isFor && holds && !fact.frame.permission;
	if (one.verb?.key !== other.verb?.key || !isDemand(one) || !isDemand(other)) return void 0;
	const [ours, theirs] = [one.said.filter(isOutsideAsides), other.said.filter(isOutsideAsides)];
	const [edit, another] = editsBetween(ours, theirs) ?? [];
	if (!edit || another || edit.some(({ isDenied }) => isDenied)) return void 0;
	const [our, their] = edit;
	const next = ours[ours.indexOf(our) + 1];
	return (one.rule.conditions.length > 0 || Math.min(ours.length, theirs.length) > 1) && hasOneValue(one.verb, our, next) && areRivalWords(one.verb, our, their.word, next) ? [[our], [their]] : void 0;
}
function hasOneValue(verb, term, next) {
	if (!verb) return term.role === "value";
	if (hasRole(term, "object", "for", "when", "that") || isOffering(verb) || isWorking(verb)) return false;
	return isStarting(verb) || term.role !== "in" || !isCircumstance(next?.word);
}
function areRivalWords(verb, term, rival, next) {
	const { word, role, lead } = term;
	const noun = next?.lead === "" && next.role === role ? next.word : void 0;
	if (noun && !isAttribute(noun) || word.kin === rival.kin) return false;
	if (areOppositeManners(word, rival)) return true;
	if (areChoices(word, rival)) return noun !== void 0 || isColor(word) || lead === "using" || !verb;
	return areAlternatives(word, rival) && (noun !== void 0 || hasRole(term, "value", "as", "with"));
}
// src/english/exclusion/find.ts
function exclusionsBetween(one, other) {
	const ownOf = (rule, { claims }) => {
		const shared = new Set(claims.map(keyOfSigned));
		return rule.claims.filter((claim) => !shared.has(keyOfSigned(claim)));
	};
	const others = ownOf(other, one);
	return ownOf(one, other).flatMap((ours) => others.flatMap((theirs) => ours.fact.declared && theirs.fact.declared && one.spec === other.spec ? [] : [
		rivalValues(ours, theirs),
		...boundsOnOneQuantity(ours, theirs),
		opposed(ours, theirs)
	].flatMap((it) => it ?? [])));
}
// src/english/rules/surroundings.ts
const TAG = /[[(]([^[\]()]{1,48})[\])]/g;
const STORY = /^\W*user story\b/i;
const BOLD_LINE = /^\*\*([^*]{1,80})\*\*:?\s*$/;
const LONGEST_SECTION = 200;
const isCase = anyOfWords("plan tier mode edition role state theme platform environment phase region profile account user customer variant option version release form page screen dialog endpoint");
function areLabelledApart({ inference: ours }, { inference: theirs }) {
	const areTitles = ours.isTitled && theirs.isTitled && [ours, theirs].some(({ topic = "" }) => topic.includes(" ")) && !nameOtherCases(ours.topic ?? "", theirs.topic ?? "", isCase);
	return haveOtherTopics(ours, theirs) && !areTitles;
}
function areUnderAlternatives(one, other) {
	const [ours, theirs] = [labelsOf(one), labelsOf(other)];
	const own = (labels, others) => labels.filter((label) => !others.includes(label));
	const isTheirSubject = (word, isLast) => isCase(word) || isLast && !one.inference.scenario && one.kins().has(word.kin) && other.kins().has(word.kin);
	return haveOtherTopics(one.inference, other.inference) || own(ours, theirs).some((label) => own(theirs, ours).some((rival) => nameOtherCases(label, rival, isTheirSubject)));
}
function areInOtherSections(one, other) {
	const hasOwn = ({ inference }, { inference: { headings } }) => inference.headings.some((heading) => !headings.includes(heading) && !/^\w+ [\d.]+$/.test(heading));
	return hasOwn(one, other) && hasOwn(other, one) || tellOtherStories(one, other);
}
function tellOtherStories(one, other) {
	const [ours, theirs] = [one, other].map((rule) => linesAbove(rule).findLast((text) => STORY.test(text) || /^#{1,3} /.test(text)) ?? "");
	return ours !== theirs && [ours, theirs].every((text = "") => STORY.test(text));
}
function linesAbove({ requirement }) {
	const { lines, line } = requirement.origin.passage;
	return lines.slice(Math.max(line - LONGEST_SECTION, 0), line);
}
function labelsOf(rule) {
	const { origin } = rule.requirement;
	const opening = origin.passage.text.slice(origin.start, origin.from);
	const above = linesAbove(rule).findLast((text) => text.startsWith("#") || BOLD_LINE.test(text));
	const tags = [...opening.matchAll(TAG)].map(([, tag = ""]) => tag);
	return [
		...rule.inference.headings,
		...BOLD_LINE.exec(above ?? "")?.slice(1) ?? [],
		...tags
	];
}
function haveOtherTopics({ topic }, other) {
	return topic !== void 0 && other.topic !== void 0 && keyOfText(topic) !== keyOfText(other.topic);
}
function nameOtherCases(one, other, hasCases) {
	if ([one, other].every((label) => OPENS_CONDITION.test(label))) return true;
	const [ours = [], theirs = []] = [one, other].map((text) => wordsOfText(text).filter(({ kind, measure }, at, all) => kind !== "grammar" && (!measure || isCase(all[at - 1]))));
	const own = (words, others) => words.filter(({ key }) => !others.some((word) => word.key === key));
	const [ourOwn, theirOwn] = [own(ours, theirs), own(theirs, ours)];
	if (ourOwn.some((word) => theirOwn.some((rival) => areAlternatives(word, rival)))) return true;
	const isHead = (word) => word === ours.at(-1) && word.key === theirs.at(-1)?.key;
	const shared = ours.filter((word) => !ourOwn.includes(word));
	return ourOwn.length > 0 && theirOwn.length > 0 && shared.some((word) => hasCases(word, isHead(word)));
}
// src/analysis/plain/interval-index.ts
var IntervalIndex = class {
	#entries = [];
	constructor(items) {
		for (const item of items.toSorted((a, b) => a.min === b.min ? 0 : a.min - b.min)) {
			const last = this.#entries.at(-1);
			const stranger = last?.item.stance === item.stance ? last.stranger : this.#entries.length - 1;
			this.#entries.push({
				item,
				reach: Math.max(last?.reach ?? -1e400, item.max),
				stranger
			});
		}
	}
	*overlapping({ min, max }, stance) {
		const entries = this.#entries;
		let at = lastAtMost(entries.length, (index) => entries[index]?.item.min ?? 0, max);
		for (let entry; (entry = entries[at]) && entry.reach >= min;) {
			if (entry.item.stance !== stance && entry.item.max >= min) yield entry.item;
			at = entry.item.stance === stance ? entry.stranger : at - 1;
		}
	}
};
// src/analysis/plain/candidates.ts
const LONGEST_TABLE = 20;
const ANYWHERE = {
	key: "",
	min: -1e400,
	max: 1e400
};
const stances = new WeakMap();
function* clashCandidates(rules, checkpoint) {
	const byThing = new Map();
	const claims = rules.flatMap((rule) => rule.claims);
	const passedOver = new Set(claims.flatMap(({ isPassedOver, terms }) => isPassedOver ? terms[0]?.word.key ?? [] : []));
	for (const claim of claims) {
		const { rule, verb, terms, isFor } = claim;
		for (const [thing, stance] of remembered(stances, claim, () => stancesOf(claim))) append(byThing, thing, {
			rule,
			stance
		});
		for (const { word } of terms) if (passedOver.has(word.key)) append(byThing, `${verb?.key ?? ""}~ ${word.key}`, {
			rule,
			stance: String(isFor)
		});
	}
	for (const entries of byThing.values()) {
		if (entries.every(({ stance }) => stance === entries[0]?.stance)) continue;
		yield* withOneTrigger(entries);
		const byCondition = new Map();
		for (const { rule, stance } of entries) for (const { key, min, max } of [ANYWHERE, ...rule.conditions.flatMap(({ fact, holds }) => spansOf(fact, holds))]) append(byCondition, key, {
			rule,
			stance,
			key,
			min,
			max
		});
		const indexes = new Map();
		for (const { rule, stance } of entries) {
			checkpoint();
			for (const span of anchorsOf(rule, (key) => byCondition.get(key)?.length ?? 0)) {
				const index = remembered(indexes, span.key, () => new IntervalIndex(byCondition.get(span.key) ?? []));
				for (const other of index.overlapping(span, stance)) if (other.rule !== rule) yield [rule, other.rule];
			}
		}
	}
}
function* withOneTrigger(entries) {
	const byTrigger = new Map();
	for (const entry of entries) {
		const { conditions } = entry.rule;
		const events = conditions.filter(({ fact }) => fact.role === "event").map(keyOfSigned);
		if (events.length > 0 && events.length < conditions.length) append(byTrigger, events.sort().join(), entry);
	}
	for (const group of [...byTrigger.values()].filter(({ length }) => length <= LONGEST_TABLE)) for (const [at, { rule, stance }] of group.entries()) for (const other of group.slice(0, at)) if (other.stance !== stance && other.rule !== rule) yield [rule, other.rule];
}
function stancesOf(claim) {
	const { fact, holds, isFor, isImplied, verb, terms } = claim;
	const keysOf = (some) => [...new Set(some.map(({ word }) => word.key))].sort().join(" ");
	if (isImplied) return verb ? [[`${verb.key}: ${keysOf(terms)}`, "false"]] : [];
	const all = [[fact.key, String(holds)]];
	for (const { index } of fact.declared ? namesIn(fact.declared) : []) all.push([`#${index}`, keyOfSigned(claim)]);
	if (verb) for (const thing of new Set([
		keysOf(withoutPraise(objectOf(claim))),
		keysOf(terms),
		keysOf(terms.slice(0, 1))
	])) {
		all.push([`${verb.key}: ${thing}`, String(isFor)]);
		if (isFor) for (const opposite of oppositesOfVerb(verb)) all.push([`${[verb.key, opposite].sort().join("/")}: ${thing}`, verb.key]);
	}
	const given = attributeValueOf(claim);
	if (given) all.push([`${given.attribute}= ${keysOf(given.owner)}`, keysOf(given.value)]);
	const outside = terms.filter(isOutsideAsides);
	outside.forEach((term, at) => {
		const { word } = term;
		if (!word.measure && !hasAlternatives(word)) return;
		const sides = new Set(boundsOf(fact.frame, term).map(({ relation }) => (isFor ? relation : OPPOSITE[relation]).charAt(0)));
		const stance = sides.size === 1 && !sides.has("=") ? [...sides].join() : `${word.key} ${String(isFor)}`;
		const end = outside.findIndex(({ lead }, index) => index > at && lead.startsWith(", with"));
		const others = outside.slice(0, end < 0 ? void 0 : end).filter((other) => other !== term);
		all.push([`${verb?.key ?? ""}# ${keysOf(others)}`, stance]);
	});
	return all;
}
function spansOf(fact, holds) {
	if (fact.declared) return [...namesIn(fact.declared)].map(({ index }) => ({
		...ANYWHERE,
		key: `#${index}`
	}));
	if (!fact.quantity) return [{
		...ANYWHERE,
		key: keyOfSigned({
			fact,
			holds
		})
	}];
	const bounds = holds ? fact.quantity.measure.bounds : [];
	const limits = (relations) => bounds.filter(({ relation }) => relations.test(relation)).map(({ amount }) => magnitudeOf(amount));
	const [min, max] = [Math.max(...limits(/^[>=]/)), Math.min(...limits(/^[<=]/))];
	return [{
		key: fact.quantity.key,
		min,
		max
	}];
}
function anchorsOf({ inference }, countOf) {
	const anchors = (logic, holds) => {
		if (logic.kind === "fact") return spansOf(logic, holds);
		if (logic.kind === "not") return anchors(logic.operand, !holds);
		const lists = logic.operands.map((operand) => anchors(operand, holds));
		if (logic.kind === "or" === holds) return lists.flat();
		const costOf = ({ key, min, max }) => max - min < 1e400 ? Math.sqrt(countOf(key)) : countOf(key);
		return bestOf(lists, (spans) => -spans.reduce((sum, span) => sum + costOf(span), 0)) ?? [ANYWHERE];
	};
	return anchors({
		kind: "and",
		operands: inference.reading.conditions.map(({ condition }) => condition)
	}, true);
}
// src/english/rules/anaphora.ts
const PRONOUN = /\b(?:it|its|them|they|their|this|these|those)\b/i;
const LONGEST_LEAD = 300;
function antecedentsOf(claim) {
	const { rule, fact, actor } = claim;
	const own = [...actor, ...objectOf(claim)].map(({ word }) => word);
	const repeats = (word) => own.some(({ kin }) => kin === word?.kin);
	const antecedent = (gives, words) => ({
		gives,
		words: words.filter((word) => word.weight === 1 && !repeats(word))
	});
	const earlier = earlierClaims(claim);
	const objects = earlier.map((it) => objectOf(it).map(({ word }) => word)).filter((words) => repeats(words.at(-1)) || PRONOUN.test(fact.text));
	const namesNothing = own.length > 0 && own.every(({ measure }) => measure) && /^(?:when|if) (?:it|they)\b/i.test(rule.requirement.sentence);
	const lead = leadOf(rule);
	const hasOccasion = rule.conditions.length > 0 || leadTextOf(rule).trimEnd().endsWith("?");
	const fromLead = lead.length > 0 && pointsBack(claim) ? "thing" : hasOccasion ? "occasion" : void 0;
	const deeds = earlier.filter(({ holds }) => holds).flatMap((it) => termsWithVerb(it).map(({ word }) => word));
	return [
		...objects.map((words) => antecedent("thing", words)),
		...namesNothing ? [{
			gives: "thing",
			words: void 0
		}] : [],
		...fromLead ? [antecedent(fromLead, lead)] : [],
		antecedent("occasion", deeds)
	];
}
function pointsBack({ rule, fact: { subject, text } }) {
	const { sentence } = rule.requirement;
	if (/^it\s/i.test(sentence)) return /^be\b/i.test(text) || PRONOUN.test(text);
	if (/^th(?:is|ese) /i.test(subject) || PRONOUN.test(sentence.replace(/\bit (?:shall|must)\b/gi, ""))) return true;
	const words = wordsOfText(subject).filter(({ kind }) => kind !== "grammar");
	const wasSubject = leadTextOf(rule).toLowerCase().includes(`${subject.toLowerCase()} shall`);
	if (!/^the /i.test(subject) || wasSubject || isAnySystem(words.at(-1))) return false;
	return words.every(isOfAnyFeature) || leadOf(rule).some(({ kin }) => kin === words.at(-1)?.kin);
}
function leadTextOf({ requirement: { origin }, inference }) {
	return inference.scenario || origin.from > origin.start ? "" : origin.passage.text.slice(Math.max(origin.start - LONGEST_LEAD, 0), origin.start);
}
function leadOf(rule) {
	const lead = leadTextOf(rule);
	return lead === "" ? [] : wordsOfText(lead).filter(({ text }) => !/\d/.test(text));
}
// src/analysis/plain/doubts.ts
function standApart(one, other) {
	const [ours, theirs] = [one.inference.scenario, other.inference.scenario];
	if (one.spec === other.spec && ours && ours.line === theirs?.line) return true;
	return areLabelledApart(one, other) || comesFirst(one, other) || comesFirst(other, one) || crossOppositeWays(one, other);
}
function crossOppositeWays(one, other) {
	const crossingsOf = ({ conditions }, verb) => conditions.flatMap(({ fact: { quantity }, holds }) => holds && quantity && verb.test(quantity.measure.comparison) ? quantity.key : []);
	const [up, down] = [/^(?:rise|go)\w* above/, /^(?:fall|drop|go)\w* below/];
	const meet = (a, b) => crossingsOf(a, up).some((key) => crossingsOf(b, down).includes(key));
	return meet(one, other) || meet(other, one);
}
const undoesAStep = anyOfWords("start stop open close connect disconnect");
function comesFirst(one, other) {
	const isOver = ({ fact }) => other.conditions.some((it) => it.fact.key === fact.key && !isProgressive(it));
	if (one.conditions.some((it) => isProgressive(it) && isOver(it))) return true;
	const isEarlier = hasPhase(one, "before") && !hasPhase(other, "before") || hasPhase(one, "during") && hasPhase(other, "after");
	const verbsOf = ({ conditions }) => conditions.flatMap(({ fact }) => fact.frame.verb?.kin ?? []);
	return isEarlier && verbsOf(one).some((verb) => verbsOf(other).includes(verb));
}
function haveUnrelatedStates(one, other) {
	const ownOf = ({ conditions }, rival) => conditions.filter((it) => !rival.conditions.some((theirs) => keyOfSigned(theirs) === keyOfSigned(it)));
	const [ours, theirs] = [ownOf(one, other), ownOf(other, one)];
	const isStateOfAThing = ({ fact, terms }) => fact.role === "state" && terms.length > 1 && terms.some((term) => hasRole(term, "actor", "object"));
	if (!one.conditions.some(({ fact }) => fact.role === "event") || ![...ours, ...theirs].every(isStateOfAThing)) return false;
	const [our = [], their = []] = [ours, theirs].map((states) => states.flatMap(({ terms }) => terms));
	return akinIn(our, their).length === 0 && !our.some(({ word }) => their.some((it) => areAlternatives(word, it.word)));
}
function disputeOf(exclusion) {
	const { claims } = exclusion;
	const [one, other] = claims;
	const isPartialBan = claims.some((it) => !it.isFor && saysBoth(it)) && !claims.every(saysBoth);
	if (isLaterStep(one) !== isLaterStep(other) || claims.every(isAboutSome) || isPartialBan) return "apart";
	if (claims.some(({ rule }) => hasCue(rule, "hedged"))) return "apart";
	const attribute = attributeValueOf(one)?.attribute;
	if ((attribute === "target" || attribute === "status") && tellOtherStories(one.rule, other.rule)) return "headings";
	if (claims.every(isVague) && areInOtherSections(one.rule, other.rule)) return "headings";
	if (exclusion.ground === "opposed" && claims.every(({ isFor, verb }) => isFor && undoesAStep(verb))) return "context";
	if (claims.some(({ rule }) => hasCue(rule, "pointing"))) return "context";
	return disputeOverAnaphora(one, other) ?? (differInSmallWords(exclusion) ? "context" : void 0);
}
function disputeOverAnaphora(one, other) {
	const [ours, theirs] = [takenFromEarlier(one, other.rule), takenFromEarlier(other, one.rule)];
	if (ours && theirs) return ours === "occasion" && theirs === "occasion" && one.rule.conditions.length > 0 ? "context" : "apart";
	const [taken, taker, firm] = ours ? [
		ours,
		one,
		other
	] : [
		theirs,
		other,
		one
	];
	if (!taken) return void 0;
	if (taken === "occasion" && (taker.rule.conditions.length > 0 || !firm.isFor)) return void 0;
	if (taker.rule.conditions.length === 0 && firm.rule.conditions.length > 0 && followsACase(taker)) return "apart";
	return taken === "occasion" && isBanOfItsOwn(taker) ? void 0 : "context";
}
function takenFromEarlier(claim, other) {
	const known = new Set([...other.kins(), ...leadOf(other).map(({ kin }) => kin)]);
	return antecedentsOf(claim).find(({ words }) => words?.some(({ kin }) => !known.has(kin)) ?? true)?.gives;
}
function differInSmallWords({ claims, ground, contested }) {
	if (new Set(claims.flatMap(({ rule }) => versionDecimalsOf(rule)).filter(Boolean)).size > 1) return true;
	if (new Set(contested.map(({ word }) => word.measure?.bounds[0]?.amount.decimals)).size > 1 && claims.every(mayGiveAVersion)) return true;
	if (ground === "values") {
		const asides = claims.map(({ said }) => said.flatMap(({ role, word }) => role === "aside" && !word.measure ? word.key : []).join());
		return !asides.includes("") && asides[0] !== asides[1] && contested.some(({ word }) => word.measure) || claims.some(({ rule }) => hasCue(rule, "adding"));
	}
	const [narrow, ...alsoNarrow] = claims.filter(isAboutTheirOwn);
	const areOtherMoments = claims.filter(({ rule }) => rule.conditions.some(isPerfect)).length === 1 && claims.every(({ rule, holds }) => holds && rule.conditions.length > 0);
	return narrow?.isFor === false && alsoNarrow.length === 0 || areOtherMoments;
}
// src/english/exclusion/copies.ts
const isRepeatable = anyOfWords("send email notify remind alert warn log record");
function isValue({ word }) {
	return word.measure !== void 0 || word.kind === "literal";
}
function comparedTermsOf({ verb, said }) {
	const isLightAdverb = ({ word }) => word.weight < 1 && word.text.endsWith("ly");
	return termsWithVerb({
		verb,
		terms: said.filter((term) => isOutsideAsides(term) && !isLightAdverb(term))
	});
}
function editIn(earlier, later) {
	if (earlier.isImplied || later.isImplied || !haveSameActor(earlier, later)) return void 0;
	const [ours, theirs] = [comparedTermsOf(earlier), comparedTermsOf(later)];
	const outside = editsBetween(ours, theirs);
	if (!outside || Math.min(ours.length, theirs.length) < 2 && earlier.rule.conditions.length === 0) return void 0;
	const isMoved = (term, their = term) => term.role !== their.role && term.isDenied === their.isDenied;
	if (ours.some((term, at) => isMoved(term, theirs[at]))) return void 0;
	const turned = ours.filter((term, at) => term.isDenied !== (theirs[at] ?? term).isDenied);
	if (turned.length > 0 || earlier.isFor !== later.isFor) return outside.length === 0 && isCopiedDenial(earlier, later, turned) ? {
		ground: "opposed",
		contested: []
	} : void 0;
	const [edit, ...more] = outside.length > 0 ? outside : editsBetween(earlier.said, later.said) ?? [];
	if (!edit || more.some((it) => it.some(({ word }, side) => word.key !== edit[side]?.word.key))) return void 0;
	if (![
		areCopiedNumbers,
		areCopiedLiterals,
		areCopiedOpposites
	].some((test) => test(earlier, later, edit))) return void 0;
	return edit[0].role === "verb" ? {
		ground: "opposed",
		contested: []
	} : {
		ground: "values",
		contested: edit
	};
}
function isCopiedDenial(one, other, turned) {
	if (one.isFor === other.isFor) return one.isFor && !turned.some(describes);
	const [asked, banned] = one.isFor ? [one, other] : [other, one];
	return turned.length === 0 && banned.said.length <= asked.said.length && one.fact.frame.only === other.fact.frame.only;
}
function isDemand({ isFor, verb, fact }) {
	return isFor && !fact.frame.permission && !isOffering(verb);
}
function sidesOf(bounds) {
	return bounds.map(({ relation }) => relation.charAt(0)).join();
}
function areCopiedThresholds({ fact, terms }, other, { claims }) {
	const [ours, theirs] = [fact.quantity?.measure, other.fact.quantity?.measure];
	if (ours?.bounds.length !== 1 || !theirs || sidesOf(ours.bounds) !== sidesOf(theirs.bounds)) return false;
	if (claims.every(({ verb }) => isRepeatable(verb))) return false;
	const at = terms.findIndex(({ word }) => word === fact.quantity?.word);
	const isCount = terms.slice(at + 1, at + 4).some(({ word }) => /[^su]s$/i.test(word.text));
	return ours.bounds[0]?.amount.unit !== void 0 || ours.comparison !== "" || isCount;
}
function areCopiedNumbers(earlier, later, [our, their]) {
	const [ours, theirs] = [our.word.measure, their.word.measure];
	if (!ours || !theirs || ours.timing !== theirs.timing) return false;
	const [ourBounds, theirBounds] = [boundsOf(earlier.fact.frame, our), boundsOf(later.fact.frame, their)];
	const [[was], [now], sides] = [
		ourBounds,
		theirBounds,
		sidesOf(ourBounds)
	];
	if (!was || !now || was.amount.unit?.dimension !== now.amount.unit?.dimension) return false;
	const isSameWay = sides === sidesOf(theirBounds);
	const isBound = ours.timing === "period" && earlier.terms.some((it) => it !== our && it.word.measure?.comparison);
	if (sides === "=" && !isBound) return isSameWay && isDemand(earlier) && !(ours.timing === "delay" && isRepeatable(earlier.verb));
	const isLooser = magnitudeOf(now.amount) > magnitudeOf(was.amount) === (sides !== ">" === earlier.isFor);
	if (!isSameWay) return now.relation === "=" && ourBounds.length === 1 && isLooser && isDemand(later);
	return isLooser || ourBounds.length > 1 || ours.comparison === "up to" || selects(earlier.fact.frame, our) && earlier.fact.frame.only === void 0;
}
function areCopiedLiterals(one, other, [our, their]) {
	if (our.word.kind !== "literal" || their.word.kind !== "literal" || one.rule.spec !== other.rule.spec) return false;
	const hasTrigger = one.rule.conditions.length > 0;
	const isOfOneThing = hasRole(our, "object") ? hasTrigger && [one, other].every(({ terms }) => terms[1]?.role === "as") : !describes(our) && (hasTrigger || /\b(?:the|its|their)$/.test(objectOf(one)[0]?.lead ?? ""));
	return isDemand(one) && isDemand(other) && isOfOneThing;
}
function areCopiedOpposites(one, other, [our, their]) {
	if (!one.isFor || [one, other].some(({ fact }) => fact.frame.permission)) return false;
	if (our.role === "verb") return areOppositeVerbs(our.word, their.word) && !areBothWays(one, other);
	const isQualifier = !our.word.text.endsWith("ly") && (hasRole(our, "object") || one.said[one.said.indexOf(our) + 1]?.lead === "");
	const picksAThing = describes(our) || isQualifier && one.rule.conditions.length === 0;
	return isDemand(one) && !picksAThing && areAntonyms(our.word, their.word);
}
// src/analysis/plain/near-copies.ts
const SHORTEST_LIST = 3;
function* nearCopyCandidates(rules, checkpoint) {
	for (const group of groupBy(rules, triggerOf).values()) {
		if (group.length === 1) continue;
		const claims = outsideLists(group.flatMap((rule) => rule.claims.filter(({ isImplied }) => !isImplied)));
		const bySkeleton = new Map();
		for (const claim of claims) remembered(remembered(bySkeleton, skeletonsOf(claim).at(-1) ?? "", () => new Map()), wordingOf(claim), () => claim);
		for (const claim of claims) {
			checkpoint();
			for (const other of skeletonsOf(claim).flatMap((start) => [...bySkeleton.get(start)?.values() ?? []])) if (other.rule !== claim.rule && wordingOf(other) !== wordingOf(claim)) yield [claim.rule, other.rule];
		}
	}
}
function triggerOf({ conditions }) {
	const keyOf = ({ word, isDenied }) => word.weight < 1 || word.measure ? [] : `${isDenied ? "!" : ""}${word.key}`;
	return conditions.map(({ terms, holds }) => `${String(holds)} ${terms.flatMap(keyOf).join(" ")}`).sort().join();
}
function wordingOf(claim) {
	return [claim, ...claim.rule.conditions].map(keyOfSigned).join();
}
function outsideLists(claims) {
	const patternOf = (claim) => [claim.isFor, ...[...claim.actor, ...comparedTermsOf(claim)].map((it) => isValue(it) ? "" : it.word.key)].join();
	const patterns = claims.map(patternOf);
	const wordings = new Map();
	claims.forEach((claim, at) => remembered(wordings, patterns[at], () => new Set()).add(wordingOf(claim)));
	return claims.filter((_, at) => (wordings.get(patterns[at])?.size ?? 0) < SHORTEST_LIST);
}
function skeletonsOf(claim) {
	let skeleton = claim.rule.hasMainSubject ? "" : claim.actor.map(({ word }) => word.key).join();
	return comparedTermsOf(claim).map((term) => skeleton += ` ${isValue(term) ? "#" : keyUpToOpposites(term.word)}`);
}
function nearCopyOf(earlier, later) {
	if (triggerOf(earlier) !== triggerOf(later) || earlier.inference.scenario && later.inference.scenario) return void 0;
	const ownOf = ({ claims }, other) => claims.filter((claim) => !other.claims.some((it) => keyOfSigned(it) === keyOfSigned(claim)));
	const [ours, theirs] = [ownOf(earlier, later), ownOf(later, earlier)];
	if (ours.length === 0 || theirs.length === 0) return staleThreshold(earlier, later);
	if (!hasTriggerOf(earlier, later) && !hasTriggerOf(later, earlier)) return void 0;
	for (const our of ours) for (const their of theirs) {
		const edit = editIn(our, their);
		if (!edit || disputeOf({
			claims: [our, their],
			...edit
		})) continue;
		const [was, now] = edit.contested;
		return was && now ? [was.word.text, now.word.text] : [saying(our), saying(their)];
	}
}
function hasTriggerOf(rule, other) {
	const lacking = notSameIn(other.conditionTerms, rule.conditionTerms);
	const adds = notSameIn(rule.conditionTerms, other.conditionTerms);
	const rolesOf = ({ conditionTerms }) => conditionTerms.flatMap((it) => it.word.weight < 1 ? [] : it.role).join();
	return lacking.length === 0 && !adds.some(({ word }) => word.measure) && rolesOf(rule) === rolesOf(other);
}
function staleThreshold(one, other) {
	const [[ours, more] = [], [theirs] = []] = [one, other].map(({ conditions }, side) => conditions.filter(({ fact }) => !(side ? one : other).conditions.some((it) => it.fact.key === fact.key)));
	const [our, their] = [ours?.fact.quantity, theirs?.fact.quantity];
	if (!ours || !theirs || more || !our || our.key !== their?.key) return void 0;
	return areCopiedThresholds(ours, theirs, one) ? [our.word.text, their.word.text] : void 0;
}
// src/analysis/plain/pair.ts
var Pair = class {
	#rules;
	#problem;
	#checkpoint;
	#sizeOf;
	#flags = new Map();
	#scales = new Map();
	#conditions;
	#world;
	#nextKey;
	constructor(one, other, problem, checkpoint, sizeOf) {
		this.#rules = [one, other];
		this.#problem = problem;
		this.#checkpoint = checkpoint;
		this.#sizeOf = sizeOf;
		this.#nextKey = problem?.spec.declarations.length ?? 0;
		this.#world = problem?.worldOf([{ names: namesOf([one.requirement, other.requirement]) }]) ?? [];
		const conditionOf = ({ inference }) => and(inference.reading.conditions.map(({ condition }) => this.#formulaOf(condition)));
		this.#conditions = [conditionOf(one), conditionOf(other)];
	}
	canBothApply() {
		return this.#allows(this.#conditions);
	}
	meeting() {
		const [ours, theirs] = this.#conditions;
		const [ourNames, theirNames] = [variablesIn(ours), variablesIn(theirs)];
		const [our, their] = [nearestTo(theirNames, ours), nearestTo(ourNames, theirs)];
		const bringsAbout = (one, other) => this.#allows([one, keptTo(variablesIn(one), other)]);
		if (!bringsAbout(our, theirs) && !bringsAbout(their, ours)) return void 0;
		return { isInside: [!this.#allows([our, not(theirs)]), !this.#allows([their, not(ours)])] };
	}
	responsesClash(exclusions, onlyFirm = false) {
		const demands = this.#rules.map(({ inference }) => inference.reading.demands);
		const responsesOf = (some) => some.map(({ response }) => this.#formulaOf(response));
		const responses = responsesOf(demands.flat().filter(({ strength }) => !onlyFirm || strength === "must"));
		const given = [...this.#conditions, ...exclusions.map((it) => this.#meaningOf(it))];
		return !this.#allows([...given, ...responses]) && demands.every((own) => this.#allows(responsesOf(own)));
	}
	#meaningOf({ claims, ranges }) {
		const unasked = claims.map(({ fact, holds }) => holds ? not(this.#formulaOf(fact)) : this.#formulaOf(fact));
		if (!ranges) return or(unasked);
		const scale = this.#scaleFor(ranges.flatMap(({ bounds }) => bounds));
		return and(ranges.map(({ bounds, isWithin }, side) => {
			const within = and(bounds.map(scale));
			return or([unasked[side] ?? TRUE, isWithin ? within : not(within)]);
		}));
	}
	#allows(formulas) {
		const all = and([...this.#world, ...formulas]);
		return isPlainlyPossible(all) || new Solver(this.#checkpoint, [all]).solve();
	}
	#formulaOf(logic) {
		return foldLogic(logic, {
			not,
			and,
			or
		}, (fact) => {
			const { declared, quantity, role } = fact;
			if (declared && this.#problem) return this.#problem.formulaOf(declared);
			if (!quantity || role === "output") return remembered(this.#flags, nameKeyOf(fact, fact.key), () => atLeast(variable(this.#nextKey++, 0, 1), 1));
			const boundsOn = ({ fact: { quantity: it } }) => it?.key === quantity.key ? it.measure.bounds : [];
			const scale = remembered(this.#scales, quantity.key, () => this.#scaleFor(this.#rules.flatMap(({ conditions }) => conditions.flatMap(boundsOn))));
			return and(quantity.measure.bounds.map(scale));
		});
	}
	#scaleFor(bounds) {
		const magnitude = ({ amount }) => magnitudeOf(amount, this.#sizeOf);
		const isCount = bounds.every(({ amount }) => !amount.unit && amount.decimals === 0);
		const positions = new Map();
		let position = -1;
		for (const value of [...new Set(bounds.map(magnitude))].sort((a, b) => a - b)) positions.set(value, position += isCount && positions.has(value - 1) ? 1 : 2);
		const of = variable(this.#nextKey++, 0, position + 1);
		return (bound) => compared((limit) => atMost(of, limit), bound.relation, positions.get(magnitude(bound)) ?? 0);
	}
};
function nearestTo(names, formula) {
	if (formula.kind === "bound") return formula;
	if (formula.kind === "and") return and(formula.operands.map((operand) => nearestTo(names, operand)));
	const near = formula.operands.filter((operand) => [...variablesIn(operand)].some((name) => names.has(name)));
	return or((near.length > 0 ? near : formula.operands).map((operand) => nearestTo(names, operand)));
}
function keptTo(names, formula) {
	return mapBounds(formula, (bound) => [...variablesIn(bound)].every((name) => names.has(name)) ? bound : FALSE);
}
// src/analysis/plain/judge.ts
function clashOrCopy(earlier, later, problem, checkpoint) {
	const proved = provedClash(earlier, later, problem, checkpoint);
	if (proved || standApart(earlier, later) || givesWay(earlier, later, true) || givesWay(later, earlier, true)) return proved;
	const differs = nearCopyOf(earlier, later);
	return differs && {
		kind: "question",
		reason: "copy",
		differs
	};
}
function provedClash(earlier, later, problem, checkpoint) {
	const exclusions = exclusionsBetween(earlier, later);
	const shareDeclared = problem && [earlier, later].every(({ claims }) => claims.some(({ fact }) => fact.declared));
	if (exclusions.length === 0 && !shareDeclared || standApart(earlier, later)) return void 0;
	const pair = new Pair(earlier, later, problem, checkpoint);
	if (!pair.canBothApply()) return void 0;
	const meeting = pair.meeting();
	const areScenarios = earlier.inference.scenario !== void 0 && later.inference.scenario !== void 0;
	if (!meeting && (areScenarios || !haveUnrelatedStates(earlier, later))) return void 0;
	if (givesWay(earlier, later, meeting?.isInside[0]) || givesWay(later, earlier, meeting?.isInside[1])) return void 0;
	if (!pair.responsesClash(exclusions)) return void 0;
	const exclusion = exclusions.find((one) => pair.responsesClash([one])) ?? exclusions[0];
	const dispute = exclusion && disputeOf(exclusion);
	if (dispute === "apart") return void 0;
	const restsOnUnits = () => {
		if (!exclusions.some(({ ranges }) => ranges) && !earlier.conditions.some(({ fact }) => fact.quantity)) return false;
		const binary = new Pair(earlier, later, problem, checkpoint, binarySizeOf);
		return !binary.canBothApply() || !binary.responsesClash(exclusions);
	};
	if (!meeting) return exclusion && !dispute ? {
		kind: "question",
		reason: "states",
		differs: exclusion.differs
	} : void 0;
	const narrower = narrowerOf(earlier, later, meeting, exclusion);
	if (narrower?.inference.scenario && !areScenarios) return void 0;
	const doubt = doubtOf(earlier, later, restsOnUnits) ?? dispute;
	if (exclusion && doubt) return dispute === "context" && doubt !== dispute || narrower ? void 0 : {
		kind: "question",
		reason: doubt,
		differs: exclusion.differs
	};
	const inner = meeting.isInside[0] && !meeting.isInside[1] ? earlier : later;
	if (!pair.responsesClash(exclusions, true)) return {
		kind: "exception",
		reason: "soft",
		exception: inner
	};
	return narrower ? {
		kind: "exception",
		reason: "narrower",
		exception: narrower
	} : {
		kind: "conflict",
		exclusion
	};
}
function doubtOf(one, other, restsOnUnits) {
	if (one.spec !== other.spec) return "files";
	if (areUnderAlternatives(one, other)) return "headings";
	return restsOnUnits() ? "units" : void 0;
}
function narrowerOf(one, other, { isInside }, exclusion) {
	if (isInside[0] === isInside[1]) return void 0;
	const [narrower, wider] = isInside[0] ? [one, other] : [other, one];
	return one.inference.scenario !== void 0 && other.inference.scenario !== void 0 || !forbids(wider, narrower, exclusion) ? narrower : void 0;
}
function forbids(rule, other, exclusion) {
	const [ours, theirs] = [rule, other].map((of) => exclusion?.claims.find((claim) => claim.rule === of) ?? of.claims.find(({ fact }) => fact.declared));
	const isCap = (exclusion?.ranges?.[exclusion.claims[0].rule === rule ? 0 : 1])?.bounds.every(({ relation }) => relation.startsWith("<"));
	return (ours?.isFor === false || isCap === true) && theirs?.isFor === true;
}
function givesWay(rule, other, isInside = false) {
	const [kind, theirs] = [provisoKindOf(rule), other.inference.proviso];
	if (!kind || rule.inference.proviso?.key === theirs?.key) return false;
	if (!theirs && kind === "default" && hasCue(other, "aboutDefault")) return false;
	return kind === "otherwise" || theirs !== void 0 || !isInside || other.claims.every(({ isFor }) => isFor);
}
const MOST_REMEMBERED = 2 ** 23;
const SEARCHES = [{
	candidatesAmong: clashCandidates,
	judge: provedClash
}, {
	candidatesAmong: nearCopyCandidates,
	judge: clashOrCopy
}];
function* rulingsAmong(rules, mayMeet, problem, checkpoint) {
	const positions = new Map(rules.map((rule, position) => [rule, position]));
	const ruled = [];
	for (const { candidatesAmong, judge } of SEARCHES) {
		const seen = new Set(ruled);
		for (const [one, other] of candidatesAmong(rules, checkpoint)) {
			const [first = 0, second = 0] = [positions.get(one), positions.get(other)];
			const pair = Math.min(first, second) * rules.length + Math.max(first, second);
			if (seen.has(pair) || !mayMeet(one, other)) continue;
			checkpoint();
			if (seen.size < MOST_REMEMBERED) seen.add(pair);
			const [earlier, later] = first < second ? [one, other] : [other, one];
			const ruling = judge(earlier, later, problem, checkpoint);
			if (!ruling) continue;
			ruled.push(pair);
			yield {
				earlier,
				later,
				ruling
			};
		}
	}
}
// src/analysis/conflict/plain-repairs.ts
const MOST_BYSTANDERS = 20;
function withPlainRepairs(repairs, ruled, judging) {
	const { earlier, later, ruling } = ruled;
	const cutDown = repairs.map((repair) => {
		if (repair.kind !== "drop") return repair;
		const [rule, other] = repair.member === earlier.requirement ? [earlier, later] : [later, earlier];
		return dropOfBullets(rule, other, judging) ?? repair;
	});
	const exclusion = ruling.kind === "conflict" ? ruling.exclusion : void 0;
	if (exclusion?.ground !== "values" || exclusion.claims[0].isFor !== exclusion.claims[1].isFor) return cutDown;
	const [first, second] = exclusion.differs;
	return [
		...cutDown,
		...changeOf(earlier, later, {
			was: first,
			now: second
		}, judging),
		...changeOf(later, earlier, {
			was: second,
			now: first
		}, judging)
	];
}
function verdictOn(version, other, judging) {
	const { problem, checkpoint } = judging;
	const [ruled] = rulingsAmong(plainRulesOf({
		...other.spec,
		requirements: inReadingOrder$1(version, other.requirement)
	}, checkpoint), () => true, problem, checkpoint);
	return ruled?.ruling.kind;
}
function inReadingOrder$1(one, other) {
	return one.place.line <= other.place.line ? [one, other] : [other, one];
}
function changeOf(rule, other, wording, judging) {
	const { spec, requirement: member } = rule;
	for (const { requirement, edit } of withValue(spec, plainOf(rule), wording, other.requirement)) {
		if (verdictOn(requirement, other, judging)) continue;
		const bystanders = judging.rules.filter((it) => it !== rule && it !== other && haveMuchInCommon(rule, it));
		const adds = [...bystanders.slice(0, MOST_BYSTANDERS).filter((it) => verdictOn(requirement, it, judging) === "conflict" && verdictOn(member, it, judging) !== "conflict").flatMap((it) => conflictBetween(spec, inReadingOrder$1(member, it.requirement), judging)), ...duplicatesOf(spec, requirement, other.requirement)];
		const effects = {
			...NO_EFFECTS,
			adds,
			complete: bystanders.length <= MOST_BYSTANDERS
		};
		return [{
			kind: "change",
			path: member.place.path,
			edit,
			effects,
			member,
			sentence: requirement.sentence,
			wording
		}];
	}
	return [];
}
function haveMuchInCommon({ claims }, { kins }) {
	return claims.some(({ verb, actor, terms }) => {
		const words = [...verb ? [verb] : [], ...[...actor, ...terms].map(({ word }) => word)].filter((it) => !it.measure);
		return words.filter(({ kin }) => kins().has(kin)).length >= words.length * 2 / 3;
	});
}
function conflictBetween(spec, members, { checkpoint }) {
	const [one, other] = members;
	return conflictsAmong(spec, [one, {
		...other,
		response: negate(one.response)
	}], checkpoint).map((conflict) => ({
		...conflict,
		members,
		repairs: []
	}));
}
function duplicatesOf(spec, changed, other) {
	const responses = changed.inference.reading.demands.flatMap(({ response }) => expressionIn(spec, response) ?? []);
	return responses.length === changed.inference.reading.demands.length ? duplicatesAmong([other, {
		...changed,
		response: allOf(responses)
	}]) : [];
}
function dropOfBullets(rule, other, judging) {
	const { spec } = rule;
	const clashes = (version) => verdictOn(version, other, judging) !== void 0;
	const gone = bulletsOf(plainOf(rule)).filter((bullet) => {
		const alone = keepingBullets(spec, plainOf(rule), [bullet]);
		return alone !== void 0 && clashes(alone);
	});
	const revised = withoutBullets(spec, plainOf(rule), gone);
	if (!revised || clashes(revised.requirement)) return void 0;
	const member = rule.requirement;
	const partly = {
		bullets: gone.map(({ passage }) => oneLine(passage.text).replace(/[,;.]?(?: (?:and|or))?$/, "")),
		sentence: revised.requirement.sentence
	};
	return {
		kind: "drop",
		path: member.place.path,
		edit: revised.edit,
		effects: NO_EFFECTS,
		member,
		partly
	};
}
function plainOf({ requirement, inference }) {
	return {
		...requirement,
		inference
	};
}
// src/analysis/plain/analyse.ts
const MOST_QUESTIONS = MOST_CONFLICTS;
function isAllDeclared(statement) {
	return !statement.inference?.proviso && isExact$1(statement);
}
function analyseInferred(spec, checkpoint) {
	const [conflicts, exceptions, questions] = [
		[],
		[],
		[]
	];
	const stopped = inTime(() => {
		const rules = plainRulesOf(spec, checkpoint);
		const exact = new Set(rules.filter(({ requirement }) => isAllDeclared(requirement)));
		for (const rule of rules) if (!exact.has(rule) && mayDefeatItself(rule)) conflicts.push(...ownConflicts(rule, checkpoint));
		const problem = spec.declarations.every(isInferred) ? void 0 : new Problem(spec, checkpoint);
		const mayMeet = (one, other) => !exact.has(one) || !exact.has(other);
		for (const ruled of rulingsAmong(rules, mayMeet, problem, checkpoint)) {
			const { earlier, later, ruling } = ruled;
			if (ruling.kind !== "conflict" && exceptions.length + questions.length >= MOST_QUESTIONS) continue;
			if (ruling.kind === "question") questions.push({
				...ruling,
				place: later.requirement.place,
				members: [earlier.requirement, later.requirement]
			});
			else if (ruling.kind === "exception") exceptions.push(...exceptionsOf(ruled, ruling, checkpoint));
			else for (const conflict of described(ruled, checkpoint)) {
				const repairs = withPlainRepairs(conflict.repairs, ruled, {
					rules,
					problem,
					checkpoint
				});
				const differs = ruling.exclusion?.ground === "values" ? ruling.exclusion.differs : void 0;
				conflicts.push({
					...conflict,
					repairs,
					differs
				});
			}
			if (conflicts.length > 1e3) break;
		}
		return conflicts.length > 1e3 ? "conflict-limit" : void 0;
	});
	return {
		conflicts: conflicts.slice(0, MOST_CONFLICTS),
		exceptions,
		questions,
		stopped
	};
}
function mayDefeatItself(rule) {
	const keys = rule.claims.filter(({ isImplied }) => !isImplied).map(({ fact }) => fact.declared ? "" : fact.quantity?.key ?? fact.key);
	return (new Set(keys).size < keys.length || keys.includes("")) && !hasCue(rule, "stepwise");
}
function ownConflicts({ spec, requirement, inference }, checkpoint) {
	return conflictsAs(spec, new Map([[{
		...requirement,
		response: inference.firm
	}, requirement]]), checkpoint);
}
function described({ earlier, later }, checkpoint) {
	const [one, other] = [earlier.requirement, later.requirement];
	const excluding = {
		...other,
		response: allOf([other.response, negate(one.response)])
	};
	const originals = new Map([[one, one]]).set(excluding, other);
	return conflictsAs(earlier.spec, originals, checkpoint).filter(({ members }) => members.length === 2);
}
function exceptionsOf(ruled, ruling, checkpoint) {
	const { requirement: rule } = ruling.exception === ruled.later ? ruled.earlier : ruled.later;
	const { requirement: exception } = ruling.exception;
	const { kind, reason } = ruling;
	const { place } = exception;
	return described(ruled, checkpoint).map((conflict) => ({
		kind,
		reason,
		place,
		rule,
		exception,
		conflict
	}));
}
// src/analysis/life-cycle.ts
function openEndsOf({ of, moves }) {
	return (of.lifeCycle?.ends ?? []).filter((value) => moves.some(({ from }) => from === value));
}
function lifeCyclesOf(spec, conflicts, checkpoint) {
	if (!spec.declarations.some(({ lifeCycle }) => lifeCycle)) return [];
	const problem = new Problem(spec, checkpoint);
	const disputed = new Set(conflicts.flatMap(({ members }) => members));
	return components(problem.rulesOf(spec.requirements), ({ names }) => names.filter(isOutput)).flatMap((group) => {
		const byOutput = rulesByOutput(group);
		const modes = [...byOutput.keys()].flatMap((next) => {
			const now = modeOf(spec, next);
			return now ? {
				now,
				next
			} : [];
		});
		if (modes.length === 0) return [];
		const solver = problem.solverFor([...group, { names: modes.map(({ now }) => now) }]);
		for (const { statement, kept } of group) if (!disputed.has(statement) && isAllDeclared(statement)) solver.add(kept);
		for (const [output, rules] of byOutput) {
			const value = output.default ?? modeOf(spec, output);
			if (value === void 0) continue;
			solver.add(new Fallback(output, value, problem.variableOf).givesWayTo(rules.map(({ kept }) => kept)));
		}
		return modes.map(({ now, next }) => {
			const staying = new Fallback(next, now, problem.variableOf);
			const [from, to] = [problem.variableOf(now), problem.variableOf(next)];
			const movesOf = ({ kept }) => {
				const found = [];
				const isNew = solver.newSwitch();
				solver.add(and([kept, staying.breaks(kept)]), isNew);
				while (solver.solve(isNew)) {
					const move = [solver.model(from), solver.model(to)];
					found.push(move);
					solver.add(not(and([equals(from, move[0]), equals(to, move[1])])), isNew);
				}
				return found;
			};
			const makers = new Map();
			const size = from.max + 1;
			for (const rule of byOutput.get(next) ?? []) for (const [source, target] of movesOf(rule)) append(makers, source * size + target, rule.statement);
			const moves = [...makers].sort(([one], [other]) => one - other).map(([key, by]) => ({
				from: Math.floor(key / size),
				to: key % size,
				by
			}));
			return {
				of: now,
				moves,
				...reachOf(now, moves)
			};
		});
	}).sort((one, other) => one.of.index - other.of.index);
}
function modeOf({ declarations }, { partOf }) {
	return partOf?.aspect === "next" ? declarations.find(({ name, lifeCycle }) => lifeCycle && name === partOf.name) : void 0;
}
function reachOf(of, moves) {
	const { starts, ends = [] } = of.lifeCycle ?? {};
	if (starts === void 0) return {
		unreachable: [],
		deadEnds: []
	};
	const movesFrom = groupBy(moves, ({ from }) => from);
	const reached = reachable([starts], (value) => movesFrom.get(value)?.map(({ to }) => to));
	const values = indicesBelow(rangeOf(of).max + 1);
	return {
		unreachable: values.filter((value) => !reached.has(value)),
		deadEnds: values.filter((value) => reached.has(value) && !movesFrom.has(value) && !ends.includes(value))
	};
}
// src/syntax/mistakes.ts
const LONGEST_FIXED_LINE = 4e3;
function mistakeOf(passage, { offset, message, fix, isTolerable }) {
	const mistake = {
		path: passage.path,
		...positionOf(passage, offset),
		message,
		...isTolerable && { isTolerable }
	};
	if (!fix) return mistake;
	const place = placeOf(passage, fix);
	if ((passage.lines[place.line - 1]?.length ?? 0) > LONGEST_FIXED_LINE) return mistake;
	const [start, end] = [positionOf(passage, fix.start), positionOf(passage, fix.end, "before")];
	return start.line === end.line && end.column - start.column > fix.end - fix.start ? mistake : {
		...mistake,
		fix: editOf(passage, place, [fix])
	};
}
function unlessRefused(path, work) {
	try {
		return { value: work() };
	} catch (error) {
		if (!(error instanceof Refusal)) throw error;
		return { mistake: {
			path,
			line: error.line,
			column: error.column,
			message: error.message
		} };
	}
}
function whereIs(place, seenFrom) {
	return place.path === seenFrom ? `line ${place.line}` : `line ${place.line} of ${place.path}`;
}
// src/binding/declared/id-register.ts
var IdRegister = class {
	#files = new Map();
	#repeats = [];
	#home;
	constructor(entries, home) {
		this.#home = home;
		for (const entry of entries) {
			const uses = this.#usesIn(entry);
			if (entry.kind === "declaration" || entry.borrowsId) continue;
			const owner = uses.get(entry.id)?.owner;
			if (!owner) uses.set(entry.id, {
				owner: entry,
				statements: []
			});
			else {
				const message = `The id ${entry.id} is taken, on line ${positionOf(owner.passage, owner.start).line}. Give each statement its own.`;
				this.#repeats.push(mistakeOf(entry.passage, {
					offset: entry.start,
					message
				}));
			}
		}
	}
	has(entry) {
		return this.#usesIn(entry).has(entry.id);
	}
	add(entry, statement) {
		const uses = this.#usesIn(entry);
		if (!uses.get(entry.id)?.statements.push({
			entry,
			statement
		})) uses.set(entry.id, { statements: [{
			entry,
			statement
		}] });
	}
	settle() {
		const prefixes = prefixesOf(new Set(this.#files.keys()), this.#home);
		for (const [path, uses] of this.#files) {
			const prefix = prefixes.get(path) ?? "";
			for (const { statements } of uses.values()) {
				let letters = 0;
				for (const { entry, statement } of statements) {
					let { id } = entry;
					while (statements.length > 1 && entry.borrowsId && uses.has(id)) id = entry.id + letterOf(letters++);
					statement.id = prefix + id;
				}
			}
		}
		return this.#repeats;
	}
	#usesIn({ passage: { path } }) {
		return remembered(this.#files, path, () => new Map());
	}
};
function prefixesOf(paths, home) {
	const uses = tally([...paths].map(fileName));
	const shortest = (path) => uses.get(fileName(path)) === 1 ? fileName(path) : path;
	return new Map([...paths].map((path) => [path, path === home ? "" : `${shortest(path)}#`]));
}
const USER_STORY = /^(?:user\s+story\W+)?as\s+an?\s[^]*\bI\s+(?:want|need|would)\b/i;
const PRIORITY = /^(?:[^:]{0,30}:)?[^\p{L}\d]{0,9}(?:must|shall)(?:[ -]have)?[^\p{L}\d]{0,9}$/iu;
const REACH = 12;
function standsAmongRequirements(passages, index) {
	const own = passages[index];
	const isItem = ({ marker, firstCell, text }) => marker !== void 0 || leadingId(firstCell === void 0 ? text : `${firstCell}:`) !== void 0;
	if (!own || !isItem(own)) return false;
	if (own.starts.length > 1 && own.marker === void 0 && STRONG_VERB.test(own.text)) return true;
	return [-1, 1].some((step) => {
		for (let at = index + step, other; Math.abs(at - index) <= REACH && (other = passages[at]); at += step) {
			if (other.kind !== own.kind || other.depth < own.depth) return false;
			if (other.depth > own.depth || other.line === own.line) continue;
			if (STRONG_VERB.test(other.text)) return isItem(other);
			if (own.kind !== "cell" && !BAN.test(other.text)) return false;
		}
		return false;
	});
}
function statesRequirement(passage, sentence, { hasId, isSystem, isAmongRequirements }) {
	const { kind, marker = "", text } = passage;
	const { bare } = sentence.words;
	const isQuestion = text.charAt(sentence.end - 1) === "?";
	if (bare.length > 3e3 || isQuestion) return false;
	if (isTemplate(sentence.words) || USER_STORY.test(bare) || PRIORITY.test(bare)) return false;
	const isEars = /^(?:when|while|if|where)\s/i.test(bare);
	if (marker.includes("[") || kind === "heading") return /\bshall\b/i.test(bare) || (sentence.id !== void 0 || isEars) && STRONG_VERB.test(bare);
	if (STRONG_VERB.test(bare)) return true;
	if (BAN.test(bare) && isAmongRequirements()) return true;
	const weak = WEAK_VERB.exec(bare);
	return weak !== null && (hasId || isEars || /^[A-Z]+$/.test(weak[0]) || isSystem(bare.slice(0, weak.index)));
}
const PLACEHOLDER = /\[[^[\]]{1,200}\]|<[a-z][\w /-]{0,60}>|\{\{?[^{}]{1,60}\}\}?|\.\.\.|…/gi;
const ONLY_PLACEHOLDERS = /(?:\b(?:shall|must|should|may)|^then)(?: not)?(?: be able to)?[\s§]*(?:§[\s§,.]*)?$|^(?:when|while|if|where|given) §[\s§]*(?:,|$|then\b|the\b)/i;
function isTemplate({ text }) {
	const blanked = oneLine(text.replace(PLACEHOLDER, "§").replace(/(?<=shall )RESPONSE\b/, "§"));
	return blanked.includes("§") && ONLY_PLACEHOLDERS.test(blanked);
}
// src/syntax/plain/topics.ts
const LONGEST_LABEL = 48;
const CIRCUMSTANCE = /\b(?:(?:pre-?)?conditions?|triggers?|events?|states?|modes?|roles?|actors?|plans?|tiers?|scenarios?|situations?|cases?|inputs?|endpoints?|routes?|methods?|platforms?|devices?|environments?|screens?|pages?|given|when|while|if)\b/i;
const LONGEST_TOPIC = 200;
var Topics = class {
	#labels = [];
	#header = {
		line: -1e400,
		columns: new Set()
	};
	#row = {
		line: -1e400,
		margin: 0,
		column: 0,
		topic: ""
	};
	enter(passage) {
		const { kind, depth, marker } = passage;
		while ((this.#labels.at(-1)?.depth ?? -1) >= depth) this.#labels.pop();
		if (kind === "cell") return this.#enterCell(passage);
		const topic = this.#labels.map((label) => label.text).join(" ").slice(-200);
		const text = passage.text.trim();
		if (kind === "text" && text.length <= LONGEST_LABEL && (marker !== void 0 || text.endsWith(":")) && isLabel(text)) this.#labels.push({
			depth,
			text: text.replace(/:$/, "")
		});
		return topic || void 0;
	}
	#enterCell({ lines, line, margins: [margin = 0], text }) {
		if (line > Math.max(this.#row.line, this.#header.line + 1) + 1) this.#header = {
			line,
			columns: new Set()
		};
		if (line > this.#row.line) this.#row = {
			line,
			margin: 0,
			column: 0,
			topic: ""
		};
		const [header, row] = [this.#header, this.#row];
		row.column += (lines[line - 1] ?? "").slice(row.margin, margin).match(/(?<!\\)\|/g)?.length ?? 0;
		row.margin = margin;
		if (line === header.line) {
			if (CIRCUMSTANCE.test(text)) header.columns.add(row.column);
		} else if (header.columns.has(row.column) && !MODAL.test(text)) row.topic = `${row.topic} ${text}`.slice(0, LONGEST_TOPIC);
		return row.topic.trim() || void 0;
	}
};
function isLabel(text) {
	return ![
		MODAL,
		OPENS_CONDITION,
		KIND_OF_REQUIREMENT
	].some((pattern) => pattern.test(text)) && !leadingId(text);
}
// src/syntax/retirement.ts
const NO_LONGER = "(?:deprecated|superseded|withdrawn|obsolete|retired|removed)";
const BY = "(?: (?:by|in|since|on) [^()[\\]\\n]{1,40})?";
const MARK = `[([]${NO_LONGER}${BY}[)\\]]`;
const MARKED_IN_FRONT = new RegExp(`${MARK}|(?:^|\\W)(?:${NO_LONGER}|previously|formerly):`, "i");
const MARKED_BEHIND = new RegExp(` *${MARK}\\.? *$`, "imy");
const STATUS = `\\W{0,4}(?:${NO_LONGER}|rejected|dropped|cancell?ed|deleted)(?:${BY}| \\(.{1,60}\\))`;
const STATUS_CELL = new RegExp(`^\\s*${STATUS}\\W*$`, "i");
const STATUS_FIELD = new RegExp(`(?:^|[|·] )status ?: ?${STATUS}[ .]*(?:$|[|·])`, "im");
const RETIRED_HEADING = new RegExp(`^[\\d. ]{0,9}(?:${NO_LONGER}(?: requirements|\\W*$)|current behaviou?r(?: \\(defect\\))?\\W*$)|${MARK}\\W*$|^~~`, "i");
const HISTORY = /\b(?:background|history|context|motivation|previous(?:ly)?|prior|legacy|changelog)\b/i;
const QUOTED = /^\s*>/;
const MAY_RETIRE = new RegExp(`${NO_LONGER}|status|current behavio|previously|formerly|~~|<(?:del|s|strike)>|^\\s*>`, "i");
function retirementIn(passages) {
	if (!passages[0]?.lines.some((line) => MAY_RETIRE.test(line))) return () => void 0;
	const reasons = reasonsOf(passages);
	return (passage, { start, from, end }) => {
		const { text, lines, line, starts } = passage;
		if (starts.length === 1 && /^\W*<(?:del|s|strike)>/i.test(lines[line - 1] ?? "") || [start, from].some((at) => text.startsWith("~~", at)) || passage.firstCell?.startsWith("~~")) return "is struck out";
		const front = `${passage.firstCell ?? ""} ${text.slice(start, from)}`;
		return MARKED_IN_FRONT.test(front) || skip(MARKED_BEHIND, text, end) > end ? "is marked as no longer holding" : reasons.get(passage);
	};
}
function reasonsOf(passages) {
	const reasons = new Map();
	const headings = [];
	const quotesAll = !passages[0]?.lines.some((typed) => !QUOTED.test(typed) && MODAL.test(typed));
	const isHistory = ({ level, text }) => level !== 1 && HISTORY.test(text) && !(quotesAll && /\p{L}/u.test(text.replace(HISTORY, "")));
	let table = {
		line: -1e400,
		statusColumn: -1
	};
	passages.forEach((passage, index) => {
		const { kind, level = 1, text, lines, line } = passage;
		if (kind === "heading") {
			while ((headings.at(-1)?.level ?? 0) >= level) headings.pop();
			headings.push(passage);
		}
		const typed = lines[line - 1] ?? "";
		const isQuoted = QUOTED.test(typed);
		const heading = headings.find((it) => RETIRED_HEADING.test(it.text) || isQuoted && isHistory(it));
		if (heading) reasons.set(passage, `${isQuoted ? "is quoted" : "stands"} under "${heading.text.trim()}"`);
		if (kind === "cell" && line !== table.line) table = {
			line,
			statusColumn: /^[-|:>\s]*-[-|:\s]*$/.test(lines[line] ?? "") ? cellsOf(typed).findIndex((cell) => /^\W*status\W*$/i.test(cell)) : table.statusColumn
		};
		const record = kind === "cell" && table.statusColumn >= 0 && STATUS_CELL.test(cellsOf(typed)[table.statusColumn] ?? "") ? [passage] : kind === "text" && STATUS_FIELD.test(text) ? recordAround(passages, index) : [];
		for (const member of record) reasons.set(member, "has a status that says so");
	});
	return reasons;
}
function cellsOf(row) {
	return row.split(/(?<!\\)\|/);
}
function recordAround(passages, index) {
	const depth = passages[index]?.depth ?? 0;
	let [first, end] = [index, index + 1];
	while (first > 0 && passages[first]?.kind !== "heading" && (depth < 2 || (passages[first]?.depth ?? 0) >= depth)) first--;
	const { kind, level = 1 } = passages[first] ?? {};
	if (kind !== "heading" && depth > 1) return passages.slice(first, end);
	if (kind === "heading" && level > 1) while (end < passages.length && (passages[end]?.level ?? 1e400) > level) end++;
	const section = passages.slice(first, end).filter((it) => it.kind !== "heading");
	return [(text) => leadingId(text), (text) => /^status ?:/im.test(text)].some((marksOne) => section.filter(({ text }) => marksOne(text)).length > 1) || level === 1 ? passages.slice(index, index + 1) : section;
}
// src/binding/inferred/pronouns.ts
var Pronouns = class {
	#last = THE_SYSTEM;
	#unknowns = 0;
	#earlier = new Map();
	mention(system) {
		this.#last = system;
	}
	resolve(sentence, lead) {
		const isConditional = OPENS_CONDITION.test(sentence.bare);
		if (lead === "prose" && !isConditional) return `it (${++this.#unknowns})`;
		const key = keyOfText(sentence.text.replace(/\b(?:not|never)\b/gi, ""));
		const system = (lead === "requirement" && !isConditional ? void 0 : this.#earlier.get(key)) ?? this.#last;
		this.#earlier.set(key, system);
		return system;
	}
};
// src/binding/inferred/prose-reader.ts
const LONGEST_LEAD_IN = 200;
const MOST_PARTS = 100;
function readProse(passages, language, taken) {
	const reader = new ProseReader(passages, language, taken);
	for (let index = 0; index < passages.length;) index = reader.read(index);
	return reader;
}
var ProseReader = class {
	rules = [];
	remarks = [];
	#passages;
	#language;
	#taken;
	#provenances = [];
	#headings = [];
	#headingTexts = [];
	#surroundings = new Surroundings();
	#leadIns = [];
	#systems = new Set([keyOfText(THE_SYSTEM)]);
	#pronouns = new Pronouns();
	#topics = new Topics();
	#topic;
	#title;
	#retirementOf;
	#noteOwner;
	#noScenarioBefore = 0;
	constructor(passages, language, taken) {
		this.#passages = passages;
		this.#language = language;
		this.#taken = taken;
		this.#retirementOf = retirementIn(passages);
	}
	read(index) {
		const { checkpoint } = this.#language;
		checkpoint();
		const passage = this.#passages[index];
		if (!passage) return index + 1;
		const given = this.#surroundings.enter(passage);
		this.#topic = this.#topics.enter(passage);
		while ((this.#leadIns.at(-1)?.depth ?? -1) >= passage.depth) this.#leadIns.pop();
		if (passage.kind === "heading") this.#enterSection(passage);
		if (isScenarioTitle(passage)) {
			this.#title = passage;
			return index + 1;
		}
		if (index >= this.#noScenarioBefore && !this.#retirementOf(passage, {
			start: 0,
			from: 0,
			end: 0
		})) {
			const { scenarios, next } = scenariosAt(this.#passages, index, this.#title !== void 0, checkpoint);
			for (const scenario of scenarios) this.#addScenario(scenario, given, scenarios.length === 1, index);
			if (scenarios.length > 0) return next;
			this.#noScenarioBefore = next;
		}
		let from = 0;
		if (opensNote(passage)) {
			from = endOfNote(passage.text);
			this.#noteOwner?.notes.push(noteOf(passage, from));
		} else if (passage.depth <= (this.#noteOwner?.setting.provenance.origin.passage.depth ?? 0) && passage.kind !== "cell") this.#noteOwner = void 0;
		if (this.#taken.has(passage)) this.#noteOwner = void 0;
		return this.#readSentences(passage, index, from, given);
	}
	#enterSection(heading) {
		const { level = 1 } = heading;
		while ((this.#headings.at(-1)?.level ?? 0) >= level) this.#headings.pop();
		this.#headings.push(heading);
		this.#headingTexts = this.#headings.map((open) => oneLine(open.text));
		this.#title = void 0;
	}
	#readSentences(passage, index, from, given) {
		const sentences = sentencesOf(excerptOf(blanked(passage, this.#taken.get(passage))), from, this.#language.checkpoint);
		const asksForItems = /(?::|\bshall(?: not)?)\s*$/i.test(passage.text.slice(-12));
		let id = given && {
			isBorrowed: true,
			...given
		};
		let previous = "nothing";
		for (const sentence of sentences) {
			this.#language.checkpoint();
			const { line } = positionOf(passage, sentence.start);
			if (sentence.id !== void 0) id = {
				id: sentence.id,
				positional: false,
				line,
				isBorrowed: false
			};
			const isLast = sentence === sentences.at(-1);
			const items = isLast && asksForItems ? this.#itemsUnder(passage, index) : [];
			if (sentence.id !== void 0) previous = "nothing";
			const rule = this.#ruleOf(passage, sentence, {
				id,
				index,
				items,
				previous
			});
			previous = rule ?? "prose";
			if (rule) this.#add(rule);
			else if (isLast && !STRONG_VERB.test(sentence.words.bare)) this.#enterLeadIn(passage, sentence.words);
			if (rule && isLast) return index + 1 + items.length;
		}
		return index + 1;
	}
	#ruleOf(passage, sentence, around) {
		const { id, index, items, previous } = around;
		const { start, end, words, topic = this.#topic } = sentence;
		const hasId = id !== void 0 && (!id.isBorrowed || id.positional || passage.kind === "cell");
		const isSystem = (subject) => this.#systems.has(keyOfText(subject));
		const isAmongRequirements = () => (start === 0 || sentence.id !== void 0) && standsAmongRequirements(this.#passages, index);
		if (!statesRequirement(passage, sentence, {
			hasId,
			isSystem,
			isAmongRequirements
		})) return void 0;
		if (this.#retirementOf(passage, {
			start,
			from: words.start,
			end
		})) return void 0;
		const resolve = (pronoun) => {
			if (pronoun === "") return hasId || BAN.test(words.bare) && !STRONG_VERB.test(words.bare) ? THE_SYSTEM : void 0;
			return this.#pronouns.resolve(words, typeof previous === "string" ? previous : "requirement");
		};
		const split = readSentence(this.#language, words, {
			resolve,
			items: items.map((item) => excerptOf(item).slice(0))
		});
		if (!split) return void 0;
		const follows = typeof previous !== "string" && split.proviso === "" && /^it\s/i.test(words.bare) ? previous : void 0;
		const continued = split.conditions.length === 0 ? follows : void 0;
		const leadIns = this.#leadIns.map((leadIn) => leadIn.words);
		const inherited = continued?.conditions ?? this.#leadIns.flatMap(({ conditions }) => conditions);
		const lent = continued?.setting.provenance.said ?? leadIns;
		const borrowed = [...continued?.setting.borrowed ?? [], ...lent.map(({ text }) => oneLine(text))];
		const origin = {
			passage,
			start,
			from: words.start,
			end
		};
		const place = placeOf(passage, origin);
		const lastItem = items.at(-1);
		const { subject, layout } = split;
		const parts = [origin, ...items.map((item) => ({
			passage: item,
			start: 0,
			from: 0,
			end: item.text.length
		}))];
		const [said, file] = [conditionsTyped(words, layout), this.#provenances];
		const provenance = {
			origin,
			layout,
			subject,
			parts,
			leadIns,
			said,
			follows: follows?.setting.provenance,
			file
		};
		const isTitled = sentence.id !== void 0 && sentence.topic !== void 0;
		return {
			read: split,
			id,
			conditions: [...inherited, ...split.conditions],
			place: lastItem ? {
				...place,
				endLine: lastItem.line + lastItem.starts.length - 1
			} : place,
			sentence: oneLine(`${passage.text.slice(words.start, end)} ${items.map(({ text }) => text.trim()).join("; ")}`),
			notes: [],
			setting: {
				topic,
				isTitled,
				headings: this.#headingTexts,
				borrowed,
				provenance
			}
		};
	}
	#enterLeadIn({ text, depth, kind }, words) {
		if (kind !== "text" || words.text.length > LONGEST_LEAD_IN) return;
		if (!OPENS_CONDITION.test(words.bare) || text.trimEnd().endsWith(".")) return;
		const conditions = words.slice(0, words.bare.replace(/\sthen$/i, "").length);
		this.#leadIns.push({
			depth,
			conditions: readConditions(this.#language, conditions),
			words: conditions
		});
	}
	#itemsUnder({ depth }, index) {
		const items = [];
		for (let item; items.length < MOST_PARTS && (item = this.#passages[index + 1 + items.length]); items.push(item)) {
			if (item.depth <= depth || item.kind !== "text" || opensNote(item)) break;
			if (STRONG_VERB.test(item.text) || item.text.length > 3e3) break;
		}
		return items;
	}
	#addScenario(scenario, given, isAlone, index) {
		const steps = [...scenario.conditions, ...scenario.outcomes];
		const [first] = scenario.conditions;
		const last = steps.at(-1) ?? first;
		const originOf = ({ passage, words }) => ({
			passage,
			start: words.start,
			from: words.start,
			end: words.end
		});
		if (steps.every(({ words }) => words.after(STEP_KEYWORD)?.text === "") || steps.some(({ words }) => isTemplate(words))) return;
		const opening = placeOf(first.passage, first.words);
		const split = steps.length > MOST_PARTS || steps.some(({ words }) => words.text.length > 3e3) ? void 0 : readScenario(this.#language, scenario);
		if (!split || split.demands.length === 0) {
			this.remarks.push({
				kind: "unread",
				place: opening,
				sentence: first.words.toString()
			});
			return;
		}
		const place = {
			...opening,
			endLine: placeOf(last.passage, last.words).endLine
		};
		const isWhole = isAlone && this.#title !== void 0 && this.#title === this.#passages[index - 1];
		const origin = originOf(first);
		const layout = {
			clauses: [],
			hasThen: true,
			subject: origin.start,
			verb: origin.start
		};
		const said = scenario.conditions.map(({ words }) => words.after(STEP_KEYWORD) ?? words);
		const [{ subject, conditions }, parts, file] = [
			split,
			steps.map(originOf),
			this.#provenances
		];
		const provenance = {
			origin,
			layout,
			subject,
			parts,
			leadIns: [],
			said,
			follows: void 0,
			file
		};
		const setting = {
			isTitled: false,
			scenario: {
				line: (isWhole ? this.#title : this.#passages[index])?.line ?? place.line,
				isWhole
			},
			headings: this.#headingTexts,
			borrowed: [],
			provenance
		};
		const sentence = steps.map(({ words }) => words.toString()).join(" ");
		const id = given && {
			...given,
			isBorrowed: true
		};
		this.#add({
			read: split,
			id,
			conditions,
			place,
			sentence,
			notes: [],
			setting
		});
	}
	#add(rule) {
		if (this.rules.length === 5e4) throw new Refusal(TOO_MANY_REQUIREMENTS, rule.place.line);
		this.rules.push(rule);
		this.#provenances.push(rule.setting.provenance);
		this.#systems.add(keyOfText(rule.read.subject));
		this.#pronouns.mention(rule.read.subject);
		this.#noteOwner = rule;
	}
};
function blanked(passage, ranges = []) {
	let { text } = passage;
	for (const { start, end } of ranges) text = text.slice(0, start) + text.slice(start, end).replace(/[^\n]/g, " ") + text.slice(end);
	return ranges.length > 0 ? {
		...passage,
		text
	} : passage;
}
function conditionsTyped(sentence, { clauses, verb }) {
	const between = (from, to = from) => sentence.slice(from - sentence.start, to - sentence.start);
	const [leading, trailing] = [clauses.findLast(({ start }) => start < verb), clauses.find(({ start }) => start > verb)];
	const said = leading ? [between(sentence.start, leading.end)] : [];
	if (!trailing) return said;
	const [, after = "", keyword = ""] = /^[\w'’]+[\s,]*([^]*?)\s*(\w+\s+)$/.exec(sentence.source.slice(verb, trailing.start)) ?? [];
	const { text, bare } = between(trailing.start - keyword.length, clauses.at(-1)?.end);
	return [...said, {
		text,
		bare,
		between: after
	}];
}
// src/binding/inferred/infer.ts
function inferRequirements(documents, language, taken = new Map()) {
	const { vocabulary, checkpoint } = language;
	const files = documents.map(({ path, passages }) => ({
		path,
		...readProse(passages, language, taken)
	}));
	const undeclared = files.flatMap(({ rules }) => rules).flatMap((rule) => factsOf(readingOf(rule))).filter(({ declared }) => !declared);
	const lexicon = new Lexicon(vocabulary.declarations, undeclared, checkpoint);
	const prefixes = prefixesOf(new Set(files.map(({ path }) => path)), files[0]?.path);
	const remarks = [];
	const requirements = files.flatMap(({ path, rules, remarks: own }) => {
		const { ids, repeats } = idsOf(rules);
		for (const remark of [...own, ...repeats].sort((a, b) => a.place.line - b.place.line)) remarks.push(remark);
		return rules.map((rule, index) => {
			checkpoint();
			const { place, sentence, notes, read } = rule;
			const { topic, isTitled, headings, borrowed, provenance, scenario } = rule.setting;
			const reading = readingOf(rule);
			const { clauses, condition, response, firm } = meaningOf(reading, lexicon, place);
			const system = read.subject.replace(/^the\s+/i, "");
			const { id, positional } = ids.get(rule) ?? {
				id: "",
				positional: true
			};
			const strength = STRENGTHS.find((it) => read.demands.some((demand) => demand.strength === it)) ?? "must";
			const proviso = provisoOf(read.proviso, rules[index - 1]);
			const context = topic === void 0 ? borrowed : [topic, ...borrowed];
			return {
				id: (prefixes.get(path) ?? "") + id,
				positional,
				place,
				sentence,
				notes,
				origin: provenance.origin,
				layout: provenance.layout,
				clauses,
				condition,
				response,
				system,
				freeText: system,
				slips: [],
				inference: {
					reading,
					strength,
					firm,
					proviso,
					context,
					topic,
					isTitled,
					headings,
					borrowed,
					provenance,
					scenario
				}
			};
		});
	});
	return {
		declarations: lexicon.declarations,
		requirements,
		remarks
	};
}
function readingOf({ conditions, read: { demands } }) {
	return {
		conditions,
		demands
	};
}
function meaningOf({ conditions, demands }, lexicon, place) {
	const clauses = conditions.map((it) => ({
		keyword: it.keyword,
		condition: lexicon.expressionOf(it.condition, place)
	}));
	const responses = demands.map(({ response }) => lexicon.expressionOf(response, place));
	return {
		clauses,
		condition: allOf(clauses.map((clause) => clause.condition)),
		response: allOf(responses),
		firm: allOf(responses.filter((_, which) => demands[which]?.strength === "must"))
	};
}
const STRENGTHS = [
	"must",
	"should",
	"may"
];
function provisoOf(text, previous) {
	if (text === "") return void 0;
	const key = keyOfText(text.replace(/\b(?:shall|must)\s+(?:not|never)\b/gi, ""));
	return {
		text,
		key: /^(?:otherwise|else)$/.test(key) ? `${key} ${previous?.place.line ?? 0}` : key
	};
}
function idsOf(rules) {
	const ownIds = new Set(rules.flatMap(({ id }) => id && !id.isBorrowed ? id.id : []));
	const groups = new Map();
	for (const rule of rules) {
		const { line } = rule.place;
		const byLine = {
			id: `L${line}`,
			positional: true,
			line
		};
		const given = rule.id && !(rule.id.isBorrowed && ownIds.has(rule.id.id)) ? rule.id : byLine;
		const key = `${given.line} ${given.id}`;
		if (!groups.get(key)?.members.push(rule)) groups.set(key, {
			id: given.id,
			positional: given.positional,
			members: [rule]
		});
	}
	const ids = new Map();
	const firsts = new Map();
	const repeats = [];
	for (const { id, positional, members } of groups.values()) {
		members.forEach((rule, index) => ids.set(rule, {
			id: members.length > 1 ? id + letterOf(index) : id,
			positional
		}));
		const first = firsts.get(id);
		if (first) repeats.push({
			kind: "repeated-id",
			place: members[0].place,
			id,
			first: first.place
		});
		else firsts.set(id, members[0]);
	}
	return {
		ids,
		repeats
	};
}
// src/binding/inferred/in-words.ts
function usesDeclaredWords({ requirements }) {
	return requirements.some(({ inference }) => inference && factsOf(inference.reading).some(({ declared }) => declared));
}
function asTyped(fact) {
	return fact.inWords ?? fact;
}
function asFirstDeclared(fact) {
	const flag = fact.declared?.kind === "not" ? fact.declared.operand : fact.declared;
	const action = fact.role === "output" && flag?.kind === "flag" ? flag.of.action : void 0;
	if (action === void 0) return asTyped(fact);
	return denied(actionFact(phraseOfText(THE_SYSTEM), phraseOfText(action)), flag !== fact.declared);
}
function inWords(spec, checkpoint, worded = asTyped) {
	const readings = spec.requirements.map(({ inference }) => {
		const { conditions = [], demands = [] } = inference?.reading ?? {};
		return {
			conditions: conditions.map((it) => ({
				...it,
				condition: mapLogic(it.condition, worded)
			})),
			demands: demands.map((it) => ({
				...it,
				response: mapLogic(it.response, worded)
			}))
		};
	});
	const lexicon = new Lexicon([], readings.flatMap(factsOf), checkpoint);
	const requirements = spec.requirements.flatMap((rule, at) => {
		const [{ inference, place }, reading] = [rule, readings[at]];
		if (!inference || !reading) return [];
		const { firm, ...meaning } = meaningOf(reading, lexicon, place);
		return [{
			...asWritten(rule),
			...meaning,
			stated: void 0,
			inference: {
				...inference,
				reading,
				firm
			}
		}];
	});
	return {
		...spec,
		declarations: lexicon.declarations,
		assumptions: [],
		guarantees: [],
		requirements
	};
}
// src/analysis/evidence/waivers.ts
var BadWaivers = class extends Error {
	mistakes;
	constructor(notes) {
		super("A waiver needs a reason. Write it as \"waive: KIND, REASON\", with your own words for REASON.");
		this.mistakes = notes.map(({ place: { path, line }, column }) => ({
			path,
			line,
			column,
			message: this.message
		}));
	}
};
function requireReasons(waivers, isExcused) {
	const unexplained = waivers.filter(({ reason, note }) => !isReason(reason, () => isExcused(note)));
	if (unexplained.length > 0) throw new BadWaivers(unexplained.map(({ note }) => note));
}
function isReason(text, mayBePlaceholder = () => false) {
	return /[\p{L}\p{N}]/u.test(text) && (!/^\W*(?:(?:your |the )?reason(?: here)?|tb[acd]|todo|fixme|n\/a|x+)\W*$/i.test(text) || mayBePlaceholder());
}
function waiversIn(spec) {
	return annotatedIn(spec).flatMap(waiversUnder);
}
function waiversUnder(subject) {
	return waiversAmong(subject.notes).map((waiver) => ({
		...waiver,
		subject
	}));
}
function waiversAmong(notes) {
	return withKey(notes, "waive").map((note) => {
		const [written, reason] = kindAndRest(note);
		const [, waives = written, other] = /^(conflict|question)s? with (.+)/.exec(written) ?? [];
		return {
			note,
			waives,
			other: other?.replace(/[`"“”]/g, ""),
			reason
		};
	});
}
function isAimedAt({ other, note }, statement) {
	return other !== void 0 && refersTo(other, note.place.path, statement);
}
// src/analysis/plain/projects.ts
const TOOL_FOLDER = /(?:^|\/)(?:\.kiro|openspec|\.specify)\//;
const ARCHIVE = /(?:^|\/)openspec\/changes\/archive\//;
const CAPABILITY = /(?:^|\/)openspec\/(?:changes\/([^/]+)\/)?specs\/(.+)\/[^/]+$/;
const PROJECT_ENTRY = /^["']?project["']?[ \t]*:[ \t]*["']?([^"'#\n]*[^"'#\s])/im;
function projectsOf(specs) {
	return allProjectsOf(specs).filter(({ length }) => length > 1);
}
function allProjectsOf(specs) {
	const current = specs.filter(({ inferred, path }) => inferred && !ARCHIVE.test(normalPath(path)));
	const rootOf = ({ path }) => {
		const match = TOOL_FOLDER.exec(normalPath(path));
		return match ? normalPath(path).slice(0, match.index) : void 0;
	};
	const roots = [...new Set(current.flatMap((spec) => rootOf(spec) ?? []))].sort((a, b) => b.length - a.length);
	const projects = new Map();
	for (const spec of current) {
		const name = PROJECT_ENTRY.exec(spec.files.get(spec.path)?.frontMatter?.text ?? "")?.[1];
		const root = rootOf(spec) ?? roots.find((folder) => normalPath(spec.path).startsWith(`${folder}/`)) ?? "";
		append(projects, name === void 0 ? `folder ${root}` : `name ${name.toLowerCase()}`, spec);
	}
	return [...projects.values()];
}
function replacementsIn(specs) {
	const placeOf = ({ path }) => {
		const [, change, capability] = CAPABILITY.exec(normalPath(path)) ?? [];
		return {
			change,
			capability
		};
	};
	const places = new Map(specs.map((spec) => [spec, placeOf(spec)]));
	const replaced = new Map();
	for (const [spec, { change, capability }] of places) {
		if (change === void 0) continue;
		const headings = remembered(replaced, change, () => new Set());
		for (const heading of replacedHeadings(spec)) headings.add(`${capability ?? ""}\n${heading}`);
	}
	return (spec, headings, by) => {
		const [own, change] = [places.get(spec), places.get(by)?.change];
		if (change === void 0 || own?.change !== void 0) return false;
		return headings.some((heading) => replaced.get(change)?.has(`${own?.capability ?? ""}\n${nameIn(heading)}`));
	};
}
function replacedHeadings({ files, path }) {
	let section;
	return (files.get(path)?.lines ?? []).flatMap((line) => {
		if (/^##\s/.test(line)) section = /^##\s+(modified|removed|renamed)\b/i.exec(line)?.[1]?.toLowerCase();
		const name = section === "removed" || section !== void 0 && /^(?:###\s+|\W*FROM:\W*)requirement:/i.test(line) ? /^(?:[\s*+`#>-]|\d+[.)]\s|FROM:)*(.+)/i.exec(line)?.[1] : void 0;
		return name === void 0 ? [] : nameIn(name);
	});
}
function nameIn(heading) {
	return fold(heading.replace(/[`*]/g, "").replace(/^requirement:/i, ""));
}
// src/analysis/plain/across.ts
function questionsAcross(specs, checkpoint) {
	const rules = specs.flatMap((spec) => plainRulesOf(spec, checkpoint).filter(({ requirement }) => requirement.place.path === spec.path));
	const replaces = replacementsIn(specs);
	const isReplaced = (rule, by) => replaces(rule.spec, rule.inference.headings, by.spec);
	const exact = new Set(rules.filter(({ requirement, spec }) => spec.files.size > 1 && isAllDeclared(requirement)));
	const includes = (one, other) => one.spec.files.has(other.spec.path);
	const mayMeet = (one, other) => one.spec !== other.spec && !includes(one, other) && !includes(other, one) && !(exact.has(one) && exact.has(other)) && !isReplaced(one, other) && !isReplaced(other, one);
	const questions = [];
	for (const { earlier, later, ruling } of rulingsAmong(rules, mayMeet, void 0, checkpoint)) {
		if (ruling.kind !== "question") continue;
		const isTurned = waiversUnder(earlier.requirement).some((waiver) => isAimedAt(waiver, later.requirement));
		const [other, own] = isTurned ? [later.requirement, earlier.requirement] : [earlier.requirement, later.requirement];
		const differs = isTurned ? [ruling.differs[1], ruling.differs[0]] : ruling.differs;
		const members = [{
			...other,
			id: `${other.place.path}#${other.id}`
		}, own];
		if (questions.push({
			...ruling,
			differs,
			place: own.place,
			members
		}) === MOST_QUESTIONS) break;
	}
	return groupBy(questions, ({ place }) => place.path);
}
// src/analysis/plain/in-words.ts
function pairKeyOf({ members }) {
	return members.map(({ place, origin }) => `${place.path}:${place.line}:${origin.start}`).sort().join();
}
function withFindingsInWords(spec, known, checkpoint) {
	if (known.stopped || !usesDeclaredWords(spec)) return known;
	const all = inTime(() => {
		const words = inWords(spec, checkpoint);
		const found = analyseInferred(words, checkpoint);
		const originals = new Map(words.requirements.map((rule, at) => [rule, spec.requirements[at] ?? rule]));
		const original = (rule) => originals.get(rule) ?? rule;
		const problem = new Problem({
			...spec,
			assumptions: spec.assumptions.filter((it) => !it.isExclusion)
		}, checkpoint);
		const said = new Set(known.conflicts.map(pairKeyOf));
		const isNews = (pair) => {
			const [one, other] = pair.members.map(original);
			if (said.has(pairKeyOf(pair)) || one && other && isSettled(one, other)) return false;
			if ("reason" in pair && pair.reason === "copy") return true;
			const rules = problem.rulesOf(pair.members.map(original));
			return problem.possibilityFor(rules)(and(rules.map(({ condition }) => condition)));
		};
		const conflicts = found.conflicts.filter(isNews).map((it) => toldOf(it, original));
		for (const pair of conflicts) said.add(pairKeyOf(pair));
		const exceptions = known.exceptions.filter(({ conflict }) => !said.has(pairKeyOf(conflict)));
		const questions = known.questions.filter((it) => !said.has(pairKeyOf(it)));
		for (const pair of [...exceptions.map(({ conflict }) => conflict), ...questions]) said.add(pairKeyOf(pair));
		for (const it of found.exceptions.filter(({ conflict }) => isNews(conflict))) {
			const conflict = toldOf(it.conflict, original);
			exceptions.push({
				...it,
				rule: original(it.rule),
				exception: original(it.exception),
				conflict
			});
		}
		for (const it of found.questions.filter(isNews)) questions.push({
			...it,
			members: [original(it.members[0]), original(it.members[1])]
		});
		return {
			conflicts: [...known.conflicts, ...conflicts],
			exceptions,
			questions,
			stopped: found.stopped
		};
	});
	return all === "time-limit" ? {
		...known,
		stopped: all
	} : all;
}
function questionsInWordsAcross(specs, checkpoint) {
	if (!specs.some(usesDeclaredWords)) return questionsAcross(specs, checkpoint);
	const rules = new Map(specs.flatMap(({ requirements }) => requirements.map((rule) => [rule.origin, rule])));
	const original = (rule) => rules.get(rule.origin) ?? rule;
	const [byPath, said] = [new Map(), new Set()];
	for (const worded of [asTyped, asFirstDeclared]) {
		const versions = specs.map((spec) => inWords(spec, checkpoint, worded));
		for (const question of [...questionsAcross(versions, checkpoint).values()].flat()) {
			const [other, own] = question.members;
			const key = pairKeyOf(question);
			if (said.has(key) || worded !== asTyped && question.members.map(original).every(isAllDeclared)) continue;
			said.add(key);
			append(byPath, own.place.path, {
				...question,
				members: [{
					...original(other),
					id: other.id
				}, original(own)]
			});
		}
	}
	return byPath;
}
// src/analysis/stories/states.ts
const MOST_STATES = 5e5;
var TooManyStates = class extends Error {};
function unlessTooLarge(work) {
	try {
		return work();
	} catch (error) {
		if (error instanceof TooManyStates) return void 0;
		throw error;
	}
}
function statesOf(modes, valueOf) {
	let states = [""];
	for (const mode of modes) {
		const given = valueOf(mode);
		const values = given === void 0 ? indicesBelow(mode.now.max + 1) : [given];
		if (states.length * values.length > 5e5) throw new TooManyStates();
		states = states.flatMap((state) => values.map((value) => state + String.fromCharCode(value)));
	}
	return states;
}
function stateFormula(modes, state, when = "now") {
	return and(modes.map((mode, at) => equals(mode[when], state.charCodeAt(at))));
}
var StateBatch = class {
	states;
	all;
	#columns;
	constructor(modes, states) {
		this.states = states;
		this.all = (1n << BigInt(states.length)) - 1n;
		this.#columns = new Map(modes.map(({ now }, at) => [now, {
			at,
			atMost: new Map()
		}]));
	}
	where(formula, among = this.all) {
		if (formula.kind === "bound") {
			const column = this.#columns.get(formula.of);
			if (!column) throw new RangeError("a formula over states names something that is no mode");
			const bits = remembered(column.atMost, formula.limit, () => BigInt(`0b${this.states.map((state) => Number(state.charCodeAt(column.at) <= formula.limit)).join("")}`));
			return formula.upper ? among & bits : among ^ among & bits;
		}
		let undecided = among;
		for (const operand of formula.operands) {
			if (undecided === 0n) break;
			const holds = this.where(operand, undecided);
			undecided = formula.kind === "and" ? holds : undecided ^ holds;
		}
		return formula.kind === "and" ? undecided : among ^ undecided;
	}
	positionsIn(bits) {
		const digits = bits.toString(2);
		const positions = [];
		for (let at = digits.indexOf("1"); at >= 0; at = digits.indexOf("1", at + 1)) positions.push(at + this.states.length - digits.length);
		return positions;
	}
};
// src/analysis/stories/search.ts
function shortestPath(modes, legs) {
	const goal = legs.at(-1)?.closing;
	if (goal?.sourceWhere(TRUE) === void 0) return void 0;
	const first = legs.length === 1 ? goal.sourceWhere(startFormula(modes)) : void 0;
	if (first !== void 0) return { state: first };
	for (const layer of layersOf(modes, legs)) {
		const outOf = goal.outOf(layer.map(({ state }) => state));
		const found = layer.find(({ state }) => outOf.get(state)?.length);
		if (found) return found;
	}
}
function pathsToTraps(modes, leg, onward) {
	const reached = [...layersOf(modes, [leg])].flat();
	const states = reached.map(({ state }) => state);
	const closing = leg.closing.outOf(states);
	const hopeful = new Set(states.filter((state) => closing.get(state)?.length));
	const others = states.filter((state) => !hopeful.has(state));
	const [outOf, sources] = [onward.outOf(others), new Map()];
	for (const state of others) for (const it of outOf.get(state) ?? []) append(sources, it, state);
	for (const state of hopeful) for (const source of sources.get(state) ?? []) hopeful.add(source);
	return reached.filter(({ state }) => !hopeful.has(state));
}
function* layersOf(modes, legs) {
	const starts = statesOf(modes, ({ of }) => of.lifeCycle?.starts);
	const fronts = legs.map((leg, at) => ({
		...leg,
		seen: new Set(at === 0 ? starts : []),
		layer: at === 0 ? starts.map((state) => ({ state })) : []
	}));
	while (fronts.some(({ layer }) => layer.length > 0)) {
		yield fronts.at(-1)?.layer ?? [];
		const layers = fronts.map(({ repeated, seen, layer }, at) => {
			const next = [];
			const follow = (sources, by) => {
				const outOf = by.outOf(sources.map(({ state }) => state));
				for (const from of sources) for (const state of outOf.get(from.state) ?? []) {
					if (seen.has(state)) continue;
					if (seen.add(state).size > 5e5) throw new TooManyStates();
					next.push({
						state,
						last: {
							from,
							by
						}
					});
				}
			};
			const earlier = fronts[at - 1];
			if (earlier) follow(earlier.layer, earlier.closing);
			follow(layer, repeated);
			return next;
		});
		fronts.forEach((front, at) => front.layer = layers[at] ?? []);
	}
}
function startFormula(modes) {
	return and(modes.flatMap(({ of, now }) => of.lifeCycle?.starts === void 0 ? [] : equals(now, of.lifeCycle.starts)));
}
function stationsOf(path) {
	const stations = [{ state: path.state }];
	for (let { last } = path; last; {last} = last.from) stations.push({
		state: last.from.state,
		by: last.by
	});
	return stations.reverse();
}
// src/analysis/stories/steps.ts
var Steps = class {
	modes;
	checkpoint;
	#laws;
	#lessons = [];
	#definitions = [];
	#tied = [];
	#partsOn = new Map();
	#lawsOfLoose = new Map();
	#sharedLaws;
	#modeOf = new Map();
	#events;
	#lawsAtEvents = new Map();
	#ways = new Map();
	#teller;
	constructor(problem, { modes, defaults, parts, assumptions, impasses }, restraint) {
		this.modes = modes;
		this.checkpoint = problem.checkpoint;
		for (const part of parts) for (const output of part.touches) append(this.#partsOn, output, part);
		for (const mode of modes) this.#modeOf.set(mode.now, mode).set(mode.next, mode).set(mode.moved, mode);
		const resting = [];
		for (const { now, next, moved } of modes) {
			const isAtRest = atMost(moved, 0);
			resting.push({
				output: next,
				rest: now,
				isAtRest
			});
			for (let value = 0; value <= now.max; value++) {
				const [elsewhere, stays] = [not(equals(now, value)), equals(next, value)];
				this.#definitions.push(or([
					elsewhere,
					not(isAtRest),
					stays
				]), or([
					elsewhere,
					isAtRest,
					not(stays)
				]));
			}
		}
		for (const { of, value } of restraint === "defaults" ? defaults : []) {
			const output = problem.variableOf(of);
			resting.push({
				output,
				rest: value,
				isAtRest: equals(output, value)
			});
		}
		const rests = new Set(resting.map(({ output }) => output));
		const isTied = ({ touches }) => touches.filter((it) => rests.has(it)).length > 1;
		const shared = new Set(parts);
		const asked = resting.flatMap((it) => {
			const [mode, own] = [this.#modeOf.get(it.output), this.#partsAbout([it])];
			if (!mode || own.some(isTied)) {
				this.#tied.push(it);
				return this.#askedFor([it]);
			}
			for (const part of own) shared.delete(part);
			this.#lawsOfLoose.set(mode, and([this.#askedFor([it]), ...own.map(({ kept }) => kept)]));
			return [];
		});
		const restrictions = [...assumptions, ...impasses.map(({ fails }) => not(fails))];
		this.#sharedLaws = and([
			...asked,
			...Array.from(shared, ({ kept }) => kept),
			...restrictions
		]);
		this.#laws = [this.#sharedLaws, ...this.#lawsOfLoose.values()];
		const named = variablesIn(and(this.#laws));
		this.#events = problem.spec.declarations.filter(({ role }) => role === "event").map(problem.variableOf).filter((it) => named.has(it));
	}
	solverFor(given) {
		return new Solver(this.checkpoint, [
			given,
			...this.#definitions,
			...this.#laws,
			...this.#lessons
		]);
	}
	choicesAt(model, given) {
		const [named, atEvents] = [variablesIn(given), this.#atEvents(model)];
		const loose = this.modes.filter((it) => this.#lawsOfLoose.has(it) && !named.has(it.next));
		const tied = this.modes.filter((it) => !loose.includes(it));
		const laws = [
			given,
			...this.#lessons,
			...[this.#sharedLaws, ...tied.flatMap((it) => this.#lawsOfLoose.get(it) ?? [])].map(atEvents)
		];
		const waysOf = (mode) => {
			const { moved } = mode;
			const own = this.#fixed(atEvents(this.#lawsOfLoose.get(mode) ?? TRUE), model, new Set([mode.next, moved]));
			return remembered(this.#ways, `${mode.now.key} ${keyOf(own)}`, () => Array.from({ length: mode.next.max + 2 }, (_, at) => this.#wayOf([mode], own, (it) => it === moved ? Number(at > 0) : at - 1)).filter(({ guard }) => guard !== FALSE));
		};
		return [[this.#wayOf(tied, and(laws), model)], ...loose.map(waysOf)];
	}
	classOf(model, given) {
		const bounds = this.#events.map((it) => equals(it, model(it)));
		const note = (formula) => {
			if (formula.kind !== "bound") formula.operands.forEach(note);
			else if (formula.of.kind !== "variable" || !this.#modeOf.has(formula.of)) bounds.push(isTrueIn(model, formula) ? formula : not(formula));
		};
		for (const law of [
			given,
			...this.#lessons,
			...this.#laws
		].map(this.#atEvents(model))) note(law);
		return and(bounds);
	}
	#atEvents(model) {
		const values = new Map(this.#events.map((it) => [it, model(it)]));
		const known = remembered(this.#lawsAtEvents, [...values.values()].join(""), () => new Map());
		return (law) => remembered(known, law, () => mapBounds(law, (it) => values.has(it.of) ? isTrueIn(model, it) ? TRUE : FALSE : it));
	}
	#wayOf(modes, laws, model) {
		const moves = modes.filter((it) => model(it.moved) === 1).map((mode) => ({
			mode,
			to: model(mode.next)
		}));
		const whichMove = modes.map(({ moved }) => equals(moved, model(moved)));
		return {
			guard: and([this.#fixed(laws, model), ...moves.map(({ mode, to }) => not(equals(mode.now, to)))]),
			effect: and([...whichMove, ...moves.map(({ mode, to }) => equals(mode.next, to))]),
			moves
		};
	}
	settle(solver, model, guard) {
		const lesson = this.#lessons.find((it) => !isTrueIn(model, it)) ?? this.#newLesson(model, guard);
		if (lesson) solver.add(lesson);
		return lesson === void 0;
	}
	#newLesson(model, guard) {
		const left = this.#tied.filter(({ isAtRest }) => !isTrueIn(model, isAtRest));
		const outputs = new Set(left.map(({ output }) => output));
		const parts = this.#partsAbout(left);
		if (!parts.some(({ touches }) => touches.filter((it) => outputs.has(it)).length > 1)) return void 0;
		const undoing = new Solver(this.checkpoint, [
			guard,
			...this.#definitions,
			...parts.map(({ kept }) => this.#fixed(kept, model, outputs)),
			...left.map(({ output, isAtRest }) => or([isAtRest, equals(output, model(output))])),
			or(left.map(({ isAtRest }) => isAtRest))
		]);
		if (!undoing.solve()) return void 0;
		const lesson = this.#askedFor(left.filter(({ isAtRest }) => isTrueIn(undoing.model, isAtRest)));
		this.#lessons.push(lesson);
		return lesson;
	}
	least(variables, given) {
		const solver = this.#teller ??= this.solverFor(TRUE);
		const all = [...variables, ...this.modes.map(({ moved }) => moved)];
		const literals = operandsOf("and", given).map((it) => solver.literalFor(it));
		const search = () => {
			for (const literal of literals) solver.assume(literal);
			return leastValues(solver, all);
		};
		for (let values; values = solver.scoped(search);) {
			const found = new Map(values.map((value, at) => [all[at], value]));
			const model = (it) => found.get(it) ?? it.min;
			if (this.settle(solver, model, and(this.modes.map(({ now }) => equals(now, model(now)))))) return model;
		}
	}
	#askedFor(resting) {
		const rests = new Map(resting.map(({ output, rest }) => [output, linearOf(rest)]));
		const keptAtRest = mapBounds(and(this.#partsAbout(resting).map((part) => part.kept)), (bound) => substitute(bound, (it) => rests.get(it)));
		return or([and(resting.map(({ isAtRest }) => isAtRest)), not(keptAtRest)]);
	}
	#partsAbout(resting) {
		return [...new Set(resting.flatMap(({ output }) => this.#partsOn.get(output) ?? []))];
	}
	#fixed(formula, model, open) {
		return mapBounds(formula, (bound) => {
			const { of } = bound;
			if (of.kind === "variable") {
				const mode = this.#modeOf.get(of);
				if (of === mode?.now || open?.has(of)) return bound;
				if (of === mode?.next && model(mode.moved) === 0) return {
					...bound,
					of: mode.now
				};
			} else if (open && termsOf(of).some((term) => term.of.kind === "variable" && open.has(term.of))) return substitute(bound, (it) => open.has(it) ? void 0 : linearOf(model(it)));
			return isTrueIn(model, bound) ? TRUE : FALSE;
		});
	}
};
function keyOf(formula) {
	if (formula.kind === "bound") return `${formula.of.key}${formula.upper ? "<=" : ">"}${formula.limit}`;
	return `${formula.kind}(${formula.operands.map(keyOf).join()})`;
}
// src/analysis/stories/narrator.ts
var Narrator = class {
	#problem;
	#modes;
	#variables;
	#partsOn = new Map();
	#steps;
	constructor(problem, whole) {
		const { declarations } = problem.spec;
		this.#problem = problem;
		this.#modes = whole.modes;
		this.#variables = [...declarations.filter(isDriver), ...declarations.filter(isOutput)].map(problem.variableOf);
		for (const part of whole.parts) for (const output of part.touches) append(this.#partsOn, output, part);
		this.#steps = {
			asked: lazy(() => new Steps(problem, whole, "defaults")),
			free: lazy(() => new Steps(problem, whole, "modes")),
			unanswered: lazy(() => new Steps(problem, {
				...whole,
				parts: [],
				impasses: []
			}, "modes"))
		};
	}
	tell({ modes }, path, ending, turn) {
		const stations = stationsOf(path);
		const values = new Map(this.#modes.map((mode) => [mode, mode.of.lifeCycle?.starts ?? 0]));
		modes.forEach((mode, at) => values.set(mode, stations[0]?.state.charCodeAt(at) ?? 0));
		const steps = [];
		const take = (given, point, moving, isAnswered = true) => {
			const here = and([given, ...[...values].map(([{ now }, value]) => equals(now, value))]);
			const least = (kind) => this.#steps[kind]().least(this.#variables, here);
			const model = isAnswered ? least("asked") ?? least("free") : least("unanswered");
			if (!model) throw new Error("a step that was found in a slice is no step of the whole spec");
			const unknown = steps.length > 0 ? [] : modes.filter(({ of }) => of.lifeCycle?.starts === void 0);
			const step = this.#stepOf(model, point, moving, unknown);
			steps.push(isAnswered ? step : {
				...step,
				scenario: step.scenario.filter(({ of }) => isDriver(of))
			});
			for (const mode of this.#modes) values.set(mode, model(mode.next));
		};
		stations.forEach(({ by }, at) => {
			const after = stations[at + 1]?.state;
			if (by && after !== void 0) take(and([by.given, stateFormula(modes, after, "next")]), by === turn ? by.given : TRUE, modes);
		});
		if (ending.kind === "trap") return {
			steps,
			trap: modes.map(({ of }, at) => ({
				of,
				value: path.state.charCodeAt(at)
			}))
		};
		take(ending.given, ending.point, [], ending.kind === "step");
		return { steps };
	}
	#stepOf(model, point, moving, unknown) {
		const problem = this.#problem;
		const reasonsOf = (formula) => variablesIn(and(reasonsFor(model, formula, () => 1)));
		const named = new Set([...reasonsOf(point), ...unknown.map(({ now }) => now)]);
		const matter = new Set();
		const askers = new Map();
		const trace = (variable) => {
			const of = problem.declarationOf(variable);
			if (matter.has(of)) return;
			matter.add(of);
			if (isDriver(of)) return;
			const parts = this.#partsAsking(variable, model);
			for (const { excuse, demand } of parts) for (const cause of reasonsOf(and([not(excuse), demand]))) trace(cause);
			if (!isClock(of)) askers.set(of, [...new Set(parts.map(({ rule }) => rule))]);
		};
		for (const variable of [...named, ...moving.filter((it) => model(it.moved) === 1).map(({ next }) => next)]) trace(variable);
		const scenario = problem.bindingsIn(model, problem.spec.declarations);
		const told = scenario.filter(({ of }) => matter.has(of));
		const timesOf = (owner) => told.filter(({ of }) => isClock(of) && isOutput(of) === isOutput(owner) && of.partOf?.name === declaredNameOf(owner));
		const goesUnsaid = ({ of, value }) => !named.has(problem.variableOf(of)) && (of.lifeCycle ? timesOf(of).length === 0 : of.role === "event" && value === 0);
		const responses = [...askers].map(([of, by]) => {
			return {
				bindings: [{
					of,
					value: model(problem.variableOf(of))
				}, ...timesOf(of)],
				by
			};
		});
		return {
			scenario,
			facts: told.filter((it) => isDriver(it.of) && !goesUnsaid(it)),
			responses
		};
	}
	#partsAsking(output, model) {
		const mode = this.#modes.find((it) => it.next === output && model(it.moved) === 1);
		const others = mode ? [model(mode.now)] : [output.min, output.max];
		const isBrokenBy = (kept, value) => !isTrueIn((it) => it === output ? value : model(it), kept);
		const { variableOf } = this.#problem;
		return (this.#partsOn.get(output) ?? []).filter(({ kept, rule }) => others.some((value) => isBrokenBy(kept, value)) && (mode !== void 0 || [...namesIn(rule.response)].some((of) => variableOf(of) === output)));
	}
};
// src/analysis/stories/slice.ts
var Slicer = class {
	whole;
	#problem;
	#modeOf = new Map();
	#partsOn = new Map();
	#restrictions;
	#restrictionsOn = new Map();
	#pressing;
	#exclusions;
	#slices = new Map();
	constructor(problem, conflicts) {
		const { declarations, requirements, assumptions } = problem.spec;
		this.#problem = problem;
		const modes = declarations.flatMap((of) => {
			const next = of.lifeCycle && declarations[of.index + 1];
			const moved = variable(declarations.length + of.index, 0, 1);
			return next ? [{
				of,
				now: problem.variableOf(of),
				next: problem.variableOf(next),
				moved
			}] : [];
		});
		for (const mode of modes) this.#modeOf.set(mode.now, mode).set(mode.next, mode);
		const parts = requirements.flatMap((rule) => problem.ruleOf(rule).parts.map((part) => ({
			...part,
			rule,
			kept: or([part.excuse, part.demand])
		})));
		for (const part of parts) for (const output of part.touches) append(this.#partsOn, output, part);
		const keptOf = (statement) => problem.ruleOf(statement).kept;
		const impasses = conflicts.map((conflict) => ({
			conflict,
			fails: not(problem.whereKept(problem.rulesOf(conflict.members)))
		}));
		this.#exclusions = assumptions.filter(({ isExclusion }) => isExclusion);
		this.#restrictions = [...assumptions.filter(({ isExclusion }) => !isExclusion).map((it) => ({ allows: keptOf(it) })), ...impasses.map((impasse) => ({
			allows: not(impasse.fails),
			impasse
		}))];
		for (const it of this.#restrictions) for (const driver of variablesIn(it.allows)) if (!this.#modeOf.has(driver)) append(this.#restrictionsOn, driver, it);
		this.#pressing = this.#restrictions.filter(({ allows }) => !this.#allowsRest(allows));
		const defaults = declarations.flatMap((of) => of.default === void 0 ? [] : {
			of,
			value: of.default
		});
		this.whole = {
			modes,
			defaults,
			parts,
			assumptions: assumptions.map(keptOf),
			impasses
		};
	}
	sliceFor(formulas) {
		const reached = variablesIn(and(this.#pressing.map(({ allows }) => allows)));
		for (const formula of formulas) variablesIn(formula, reached);
		const taken = new Set(this.#pressing);
		for (const variable of reached) {
			const mode = this.#modeOf.get(variable);
			if (mode) taken.add(mode);
			if (mode) reached.add(mode.now).add(mode.next);
			for (const it of [...this.#partsOn.get(variable) ?? [], ...this.#restrictionsOn.get(variable) ?? []]) {
				if (!taken.has(it)) variablesIn("kept" in it ? it.kept : it.allows, reached);
				taken.add(it);
			}
		}
		const key = Array.from(reached, (it) => it.key).sort((a, b) => a - b);
		return remembered(this.#slices, key.join(), () => {
			const restrictions = this.#restrictions.filter((it) => taken.has(it));
			const { variableOf } = this.#problem;
			const apart = this.#exclusions.map((it) => eventsApart(namesOf([it]).filter((of) => reached.has(variableOf(of)))));
			return {
				modes: this.whole.modes.filter((it) => taken.has(it)),
				defaults: this.whole.defaults.filter(({ of }) => reached.has(variableOf(of))),
				parts: this.whole.parts.filter((it) => taken.has(it)),
				assumptions: [...apart.map((it) => this.#problem.formulaOf(it)), ...restrictions.flatMap(({ allows, impasse }) => impasse ? [] : allows)],
				impasses: restrictions.flatMap(({ impasse }) => impasse ?? [])
			};
		});
	}
	#allowsRest(formula) {
		const atRest = mapBounds(formula, (bound) => {
			if (bound.of.kind === "variable" && this.#modeOf.has(bound.of)) return bound;
			return isTrueIn(({ min }) => min, bound) ? TRUE : FALSE;
		});
		return atRest === TRUE || !new Solver(this.#problem.checkpoint, [not(atRest)]).solve();
	}
};
// src/analysis/stories/transitions.ts
const MOST_CLASSES = 600;
const MOST_FOUND_AHEAD = 2e3;
const MOST_STATES_AHEAD = 5e4;
const BATCH = 4096;
var Transitions = class {
	given;
	#steps;
	#solver;
	#isFollowed;
	#found = [];
	#transitions = new Map();
	#isComplete;
	#outOfAll;
	constructor(steps, given, use) {
		this.given = given;
		this.#steps = steps;
		this.#solver = steps.solverFor(given);
		this.#isFollowed = use === "followed";
	}
	sourceWhere(formula) {
		const [solver, { modes }] = [this.#steps.solverFor(and([formula, this.given])), this.#steps];
		while (solver.solve()) {
			const state = String.fromCharCode(...modes.map(({ now }) => solver.model(now)));
			if (this.#steps.settle(solver, solver.model, stateFormula(modes, state))) return state;
		}
	}
	outOf(states) {
		if (states.length === 0) return new Map();
		const { modes } = this.#steps;
		this.#isComplete ??= this.#find([], MOST_FOUND_AHEAD);
		if (this.#isComplete && modes.reduce((count, { now }) => count * (now.max + 1), 1) <= MOST_STATES_AHEAD) return this.#outOfAll ??= this.#workOut(statesOf(modes, () => void 0));
		for (const state of this.#isComplete ? [] : states) this.#find(operandsOf("and", stateFormula(modes, state)));
		return this.#workOut(states);
	}
	#find(bounds, most = 1e400) {
		const [solver, steps] = [this.#solver, this.#steps];
		const literals = bounds.map((bound) => solver.literalFor(bound));
		while (solver.solve(...literals)) {
			if (this.#found.length >= most) return false;
			const choices = steps.choicesAt(solver.model, this.given);
			if (!steps.settle(solver, solver.model, choices[0][0].guard)) continue;
			const taken = ({ guard, effect }) => this.#isFollowed ? and([guard, effect]) : guard;
			const covered = and(choices.map((ways) => or(ways.map(taken))));
			this.#found.push(this.#isFollowed ? choices : [[{
				guard: covered,
				effect: TRUE,
				moves: []
			}]]);
			const isProduct = choices.filter((ways) => ways.some(({ moves }) => moves.length > 0)).length > 1;
			const isByClass = this.#isFollowed && isProduct && this.#found.length <= MOST_CLASSES;
			solver.add(not(isByClass ? and([steps.classOf(solver.model, this.given), choices[0][0].effect]) : covered));
		}
		return true;
	}
	#workOut(states) {
		const outOf = new Map(states.map((state) => [state, []]));
		const strings = new Map(states.map((state) => [state, state]));
		for (let start = 0; start < states.length; start += BATCH) {
			const batch = new StateBatch(this.#steps.modes, states.slice(start, start + BATCH));
			const [open, taken] = [new Map(), new Map()];
			const choose = (choices, at, among, sofar) => {
				if (at === choices.length) taken.set(sofar, among | (taken.get(sofar) ?? 0n));
				for (const way of choices[at] ?? []) {
					const bits = among & remembered(open, way, () => batch.where(way.guard));
					if (bits !== 0n) choose(choices, at + 1, bits, this.#extended(sofar, way));
				}
			};
			for (const choices of this.#found) {
				this.#steps.checkpoint();
				choose(choices, 0, batch.all, this.#transitionOf([]));
			}
			const lists = batch.states.map((state) => outOf.get(state));
			for (const [transition, bits] of [...taken].sort(([a], [b]) => a.changes.length - b.changes.length)) for (const at of batch.positionsIn(bits)) {
				const after = stateAfter(batch.states[at] ?? "", transition);
				lists[at]?.push(strings.get(after) ?? after);
			}
		}
		return outOf;
	}
	#extended(transition, way) {
		if (way.moves.length === 0) return transition;
		return remembered(transition.extended, way, () => {
			const more = way.moves.map(({ mode, to }) => [this.#steps.modes.indexOf(mode), String.fromCharCode(to)]);
			return this.#transitionOf([...transition.changes, ...more]);
		});
	}
	#transitionOf(changes) {
		return remembered(this.#transitions, changes.join(), () => {
			this.#steps.checkpoint();
			return {
				changes,
				extended: new Map()
			};
		});
	}
};
function stateAfter(state, { changes }) {
	let after = state;
	for (const [at, value] of changes) after = after.slice(0, at) + value + after.slice(at + 1);
	return after;
}
// src/analysis/stories/stories.ts
function namesAMode(statements) {
	return namesOf(statements).some((of) => of.lifeCycle !== void 0 || of.partOf?.aspect === "next");
}
function isAboutStories(guarantee) {
	return guarantee.form !== void 0 || namesAMode([guarantee]);
}
var Stories = class {
	#problem;
	#slicer;
	#narrator;
	#steps = {
		modes: new Map(),
		defaults: new Map()
	};
	#anySteps = new Map();
	constructor(spec, conflicts, checkpoint) {
		this.#problem = new Problem(spec, checkpoint);
		this.#slicer = new Slicer(this.#problem, conflicts);
		this.#narrator = new Narrator(this.#problem, this.#slicer.whole);
	}
	judge(guarantee, inOneStep) {
		return unlessTooLarge(() => this.#judgementOf(guarantee, inOneStep));
	}
	withStory(conflict) {
		const impasse = this.#slicer.whole.impasses.find((it) => it.conflict === conflict);
		return (impasse && unlessTooLarge(() => this.#approached(impasse))) ?? conflict;
	}
	#judgementOf(guarantee, inOneStep) {
		const about = {
			kind: "guarantee",
			place: guarantee.place,
			guarantee
		};
		const { condition, response } = this.#problem.ruleOf(guarantee);
		const slice = this.#slicer.sliceFor([condition, response]);
		const isProven = inOneStep?.status === "proven";
		const story = isProven ? void 0 : this.#breachOf(guarantee, slice)?.();
		if (story) return {
			...about,
			status: "open",
			story,
			counterexample: story.trap ?? story.steps.at(-1)?.scenario ?? []
		};
		const breaksPast = (impasses) => this.#breachOf(guarantee, this.#goingOnPast(impasses, slice)) !== void 0;
		if (!isProven && slice.impasses.length > 0 && breaksPast(slice.impasses)) {
			const culprit = slice.impasses.find((_, at) => breaksPast(slice.impasses.slice(0, at + 1)));
			return {
				...about,
				status: "vacuous",
				conflict: culprit?.conflict
			};
		}
		if (!this.#arises(condition, slice)) {
			const culprit = slice.impasses.find((it) => this.#arises(condition, this.#goingOnPast([it], slice)));
			return {
				...about,
				status: "vacuous",
				conflict: culprit?.conflict
			};
		}
		const by = [...new Set(slice.parts.map(({ rule }) => rule))];
		return isProven ? inOneStep : {
			...about,
			status: "proven",
			by,
			isOverStories: true
		};
	}
	#approached({ conflict, fails }) {
		const slice = this.#slicer.sliceFor([fails]);
		const closing = new Transitions(this.#stepsOf(worldOf(slice), "modes"), fails, "final");
		const path = shortestPath(slice.modes, [{
			repeated: this.#transitionsOf(slice, TRUE),
			closing
		}]);
		if (path) return {
			...conflict,
			story: this.#narrator.tell(slice, path, {
				kind: "conflict",
				given: fails,
				point: fails
			})
		};
		const { spec } = this.#problem;
		const isOffered = conflict.repairs.some(({ kind }) => kind === "assume");
		const written = conflict.clashIsWhole && !isOffered ? assumeNever(spec, conflict.clash) : void 0;
		if (!written || conflict.everySituation) return {
			...conflict,
			story: "none"
		};
		const { assumption, edit } = written;
		const { id, sentence } = assumption;
		const repair = {
			kind: "assume",
			path: spec.path,
			edit,
			effects: UNKNOWN_EFFECTS,
			id,
			sentence
		};
		return {
			...conflict,
			story: "none",
			repairs: [...conflict.repairs, repair]
		};
	}
	#breachOf(guarantee, slice) {
		const { condition, response, broken } = this.#problem.ruleOf(guarantee);
		const { form } = guarantee;
		const last = (during, given) => ({
			repeated: this.#transitionsOf(slice, during),
			closing: new Transitions(this.#stepsOf(slice, "modes"), given, "final")
		});
		const breachBy = (legs, given, point) => {
			const path = shortestPath(slice.modes, legs);
			return path && (() => this.#narrator.tell(slice, path, {
				kind: "step",
				given,
				point
			}, legs.at(-2)?.closing));
		};
		switch (form) {
			case void 0: return breachBy([last(TRUE, broken)], broken, broken);
			case "before": return breachBy([last(not(response), broken)], broken, condition);
			case "after": {
				const opening = {
					repeated: this.#transitionsOf(slice, TRUE),
					closing: this.#transitionsOf(slice, condition)
				};
				const [until = FALSE, allowed = TRUE] = ("operands" in guarantee.response ? guarantee.response.operands : []).map((half) => this.#problem.formulaOf(half));
				return breachBy([opening, last(not(until), not(response))], not(response), not(allowed));
			}
			case "possible": {
				const path = this.#pathToTrap(response, slice);
				return path && (() => this.#narrator.tell(slice, path, { kind: "trap" }));
			}
		}
	}
	#pathToTrap(goal, slice) {
		const closing = new Transitions(this.#stepsOf(slice, "defaults"), goal, "final");
		const leg = {
			repeated: this.#transitionsOf(slice, TRUE),
			closing
		};
		const world = this.#stepsOf(worldOf(slice), "modes").solverFor(TRUE);
		return pathsToTraps(slice.modes, leg, this.#transitionsOf(slice, TRUE, "defaults")).find(({ state }) => world.allows(stateFormula(slice.modes, state)));
	}
	#arises(condition, slice) {
		const closing = new Transitions(this.#stepsOf(slice, "modes"), condition, "final");
		const legs = [{
			repeated: this.#transitionsOf(slice, TRUE),
			closing
		}];
		return unlessTooLarge(() => shortestPath(slice.modes, legs) !== void 0) ?? true;
	}
	#goingOnPast(impasses, slice) {
		const { declarations, requirements } = this.#problem.spec;
		const parts = slice.parts.map((part) => {
			const failures = impasses.filter(({ conflict }) => conflict.members.includes(part.rule)).map(({ fails }) => fails);
			const givesWay = atLeast(variable(2 * declarations.length + requirements.indexOf(part.rule), 0, 1), 1);
			return {
				...part,
				kept: or([part.kept, and([givesWay, or(failures)])])
			};
		});
		return {
			...slice,
			parts,
			impasses: slice.impasses.filter((it) => !impasses.includes(it))
		};
	}
	#stepsOf(slice, restraint) {
		return remembered(this.#steps[restraint], slice, () => new Steps(this.#problem, slice, restraint));
	}
	#transitionsOf(slice, given, restraint = "modes") {
		const steps = this.#stepsOf(slice, restraint);
		const make = () => new Transitions(steps, given, "followed");
		return given === TRUE ? remembered(this.#anySteps, steps, make) : make();
	}
};
function worldOf(slice) {
	return {
		...slice,
		parts: [],
		impasses: []
	};
}
// src/analysis/study.ts
function studyOf(spec, files, checkpoint, isJudged = standsIn(files)) {
	const results = spec.inferred ? analyseMixed(spec, checkpoint) : {
		...analyse(spec, checkpoint),
		exceptions: [],
		questions: []
	};
	let { conflicts, exceptions, stopped } = results;
	let evidence = [];
	const guarantees = [];
	let lifeCycles = [];
	const finished = inTime(() => {
		evidence = files.flatMap((file) => auditOf(spec, file, checkpoint));
		if (stopped) return;
		const exact = declaredPartOf(spec);
		const certain = conflicts.filter(({ members }) => members.every(isAllDeclared));
		const prover = lazy(() => new Prover(exact, certain, checkpoint));
		const stories = lazy(() => new Stories(exact, certain, checkpoint));
		for (const guarantee of spec.guarantees.filter(isJudged)) {
			const inOneStep = guarantee.form ? void 0 : prover().judge(guarantee);
			const judgement = isAboutStories(guarantee) ? stories().judge(guarantee, inOneStep) : inOneStep;
			if (judgement) guarantees.push(judgement);
			else stopped = "state-limit";
		}
		exceptions = [...exceptions, ...avoidedClashesIn(exact, certain, checkpoint)];
		lifeCycles = lifeCyclesOf(spec, conflicts, checkpoint);
		conflicts = conflicts.map((it) => namesAMode(it.members) ? stories().withStory(it) : it);
	});
	if (finished === "time-limit") stopped ??= finished;
	return {
		...results,
		spec,
		files,
		conflicts,
		exceptions,
		evidence,
		guarantees,
		lifeCycles,
		stopped
	};
}
function analyseMixed(spec, checkpoint) {
	const exact = analyse(declaredPartOf(spec), checkpoint);
	const inferred = analyseInferred(spec, checkpoint);
	const conflicts = [...exact.conflicts.map(withoutSideEffects), ...inferred.conflicts];
	const stopped = exact.stopped ?? inferred.stopped;
	const all = withFindingsInWords(spec, {
		...inferred,
		conflicts,
		stopped
	}, checkpoint);
	const ordered = inReportOrder(all.conflicts, spec.requirements);
	return {
		...all,
		conflicts: ordered,
		gaps: [],
		unused: [],
		needless: [],
		open: []
	};
}
function withoutSideEffects(conflict) {
	const repairs = conflict.repairs.map((repair) => ({
		...repair,
		effects: {
			...repair.effects,
			adds: repair.effects.adds.filter(({ kind }) => kind === "conflict")
		}
	}));
	return {
		...conflict,
		repairs
	};
}
function declaredPartOf(spec) {
	if (!spec.inferred) return spec;
	const declarations = spec.declarations.filter((of) => !isInferred(of));
	return {
		...spec,
		declarations,
		requirements: spec.requirements.filter(isAllDeclared)
	};
}
function standsIn(files) {
	return ({ place }) => files.some(({ path }) => path === place.path);
}
function inReadingOrder(spec, items) {
	const ranks = new Map([...spec.files.keys()].map((path, i) => [path, path === spec.path ? -1 : i]));
	const rankOf = ({ path }) => ranks.get(path) ?? 0;
	return items.toSorted(({ place: a }, { place: b }) => a.path === b.path ? a.line - b.line : rankOf(a) - rankOf(b));
}
// src/checks/evidence.ts
const evidence = {
	heading: "Evidence",
	meaning: "A note that is missing, malformed or out of date.",
	failOn: "evidence",
	findings: (study) => study.evidence.filter(({ severity }) => severity === "blocker"),
	warnings: (study) => study.evidence.filter(({ severity }) => severity === "warning"),
	describe: describeEvidence,
	advise: evidenceAdvice,
	members: ({ subject }) => subject && "sentence" in subject ? [subject] : [],
	details: (it) => [
		it.subject && "name" in it.subject ? it.subject.name : "",
		it.status,
		fold(detailOf(it))
	],
	waivedUnder: ({ subject }) => subject ? [subject] : [],
	json: ({ findings, warnings, spec }) => ({ evidence: inReadingOrder(spec, [...findings, ...warnings]).map((item) => evidenceEntry(item, spec.path)) }),
	ownsWarnings: true
};
function describeEvidence(evidence) {
	const label = evidence.subject ? labelOf(evidence.subject) : "";
	switch (evidence.status) {
		case "required": return `${label} has no "${evidence.key}" note, which this file requires.`;
		case "stale": return `${label} has changed since ${evidence.who} confirmed it on ${evidence.date}.`;
		case "malformed": return label === "" ? evidence.fault : `A note under ${label} cannot be read. ${evidence.fault}`;
		case "missing": return `${label} is checked by ${quoted(evidence.command)}, but nothing says when that fails.`;
		case "empty": return `${label} is checked by ${quoted(evidence.command)}, but its "fails when" is blank.`;
		case "placeholder": return `${label} is checked by ${quoted(evidence.command)}, but its "fails when" is the placeholder ${quoted(evidence.statement)}.`;
		case "vacuous": return `${label} is checked by ${quoted(evidence.command)}, but its "fails when" only restates failure: ${quoted(evidence.statement)}.`;
		case "orphan": return `${label} has a "fails when" that follows no "verify" command.`;
		case "unmatched": return describeUnmatched(label, evidence);
	}
}
function evidenceAdvice(evidence) {
	switch (evidence.status) {
		case "required": return evidence.key === "confirmed" ? "Once someone has agreed to it, record that with \"ears-review confirm\"." : `Add a bullet under it that starts with "${evidence.key}:".`;
		case "missing": return "Add a \"fails when\" bullet that says what you would see.";
		case "empty":
		case "placeholder":
		case "vacuous": return "Say what you would see.";
		case "stale": return "Ask again, and record the answer with \"ears-review confirm\".";
		case "malformed":
		case "orphan":
		case "unmatched": return "Correct it or remove it.";
	}
}
function describeUnmatched(label, { waives, waivable }) {
	const waiver = `The waiver under ${label}`;
	if (waives === "conflict" || waives === "question") return `${waiver} does nothing, since a conflict cannot be waived unless it rests on an inferred name. For that, or for a question, write "waive: ${waives} with ID, REASON".`;
	const [kind = "", other] = waives.split(" with ");
	if (!waivable.includes(kind)) return `${waiver} matches nothing: ${quoted(waives)} is none of ${waivable.join(", ")}.`;
	return other === void 0 ? `${waiver} matches nothing: it has no finding of the kind "${kind}".` : `${waiver} matches nothing: it has no ${kind} with ${quoted(other)} that can be waived.`;
}
function evidenceEntry(item, home) {
	const { subject, place, status, severity } = item;
	return {
		id: subject ? labelOf(subject) : "",
		...located(place, home),
		status,
		severity,
		text: withAdvice(evidence, item)
	};
}
function detailOf(evidence) {
	if (evidence.status === "required") return evidence.key;
	if (evidence.status === "stale") return evidence.who;
	if (evidence.status === "unmatched") return evidence.waives;
	return "command" in evidence ? evidence.command : "";
}
// src/checks/exception.ts
const exception = {
	heading: "Exceptions",
	meaning: "A rule and what looks like its exception.",
	warnings: ({ exceptions }) => exceptions,
	describe: describeException,
	members: ({ conflict }) => conflict.members,
	waivedUnder: ({ conflict }) => conflict.members
};
function describeException({ rule, exception, reason, conflict }) {
	const clash = `${rule.id} and ${exception.id} disagree ${whenText(conflict)}`;
	if (reason === "avoided") return `${clash}. Both can be kept only if the system never lets that happen, and no rule says so. Was that meant?`;
	return reason === "narrower" ? `${clash}. Is ${exception.id} meant as an exception to ${rule.id}? If so, say that in ${rule.id}.` : `${clash}, but one of them is only a preference. Is it meant to give way there?`;
}
// src/checks/gap.ts
const gap = {
	heading: "Gaps",
	meaning: "A situation or an event about which the requirements say nothing.",
	failOn: "gaps",
	findings: ({ gaps }) => gaps,
	describe: describeGap,
	advise: ({ mentioned, of }) => mentioned ? "Decide what should happen there, and add a requirement that says so." : `Add a requirement that mentions it, or remove the declaration of ${of.name}.`,
	details: ({ of }) => [of.name],
	waivedUnder: ({ of }) => [of],
	json: ({ findings, spec }) => ({ gaps: findings.map((item) => ({
		output: item.of.name,
		...located(item.place, spec.path),
		situation: namedValues(item.situation),
		text: withAdvice(gap, item)
	})) })
};
function describeGap({ of, mentioned, situation }) {
	const lead = situation.some((binding) => binding.of.type.kind === "int") ? ", for example when" : " when";
	if (mentioned) return `Nothing says ${questionText(of)}${situationText(situation, lead)}.`;
	return isOutput(of) ? `No requirement says ${questionText(of)}.` : `No requirement says what happens when ${bindingsText([{
		of,
		value: 1
	}])}.`;
}
// src/checks/guarantee.ts
const guarantee = {
	heading: "Guarantees",
	meaning: "A guarantee that the requirements do not prove.",
	failOn: "guarantees",
	findings: ({ guarantees }) => guarantees.filter((judgement) => judgement.status === "open"),
	warnings: ({ guarantees }) => guarantees.filter((judgement) => judgement.status === "vacuous"),
	describe: describeJudgement,
	advise: ({ guarantee: { id }, story }) => `${story?.trap ? "Add a requirement that leads on from there" : "Add or tighten a requirement that rules this out"}, or change ${id} if it promises too much.`,
	members: (item) => [item.guarantee],
	details: ({ status }) => [status],
	waivedUnder: (item) => [item.guarantee],
	json: ({ guarantees, spec }) => ({ guarantees: guarantees.map((judgement) => guaranteeEntry(judgement, spec.path)) }),
	ownsWarnings: true
};
const MOST_VALUES_TOLD = 8;
function describeJudgement(judgement) {
	const { id } = judgement.guarantee;
	switch (judgement.status) {
		case "proven":
			if (judgement.isOverStories) return `${id} holds in every story.`;
			if (judgement.by.length === 0) return `${id} holds whatever the requirements say.`;
			return `${id} is proven by ${idsText(judgement.by)}.`;
		case "open": return `${id} is not guaranteed. ${storyText(breachWords(judgement))}`;
		case "vacuous":
			if (!judgement.conflict) return `${id} holds only because its condition never arises.`;
			return `${id} holds only because the requirements conflict there: ${headlineOf(judgement.conflict.members)}.`;
	}
}
function breachWords(open, lead = "The requirements allow this") {
	if (open.story) return storyWords(open.story, `${lead} story:`);
	return {
		lead: `${lead}: ${counterexampleText(open)}.`,
		steps: [],
		ending: void 0
	};
}
function counterexampleText({ guarantee, counterexample }) {
	const own = new Set(namesOf([guarantee]));
	const telling = counterexample.filter(({ of }) => own.has(of));
	const isTold = ({ of, value }) => counterexample.length <= MOST_VALUES_TOLD || value !== rangeOf(of).min;
	const others = counterexample.filter((binding) => !own.has(binding.of) && isTold(binding));
	const setting = others.length > 0 ? ` (while ${bindingsText(others)})` : "";
	return (bindingsText(telling) || "anything at all") + setting;
}
function guaranteeEntry(judgement, home) {
	return {
		...requirementEntry(judgement.guarantee, home),
		status: judgement.status,
		by: judgement.status === "proven" ? judgement.by.map(({ id }) => id) : [],
		counterexample: judgement.status === "open" ? namedValues(judgement.counterexample) : [],
		...judgement.status === "open" && judgement.story && { story: storyEntries(judgement.story) },
		text: describeJudgement(judgement)
	};
}
// src/checks/idle-override.ts
const idleOverride = {
	heading: "Overrides of nothing",
	meaning: "An \"overrides\" note that names no rule.",
	warnings: ({ spec }) => spec.remarks.filter((remark) => remark.kind === "idle-override"),
	describe: ({ reference }) => `This note overrides nothing, since ${quoted(reference)} names no rule. Write an id, or PATH#ID for a rule of another file.`,
	details: ({ reference }) => [fold(reference)]
};
// src/checks/life-cycle.ts
function stagesOf(kind, valuesOf) {
	const stageOf = ({ of, moves }, value) => {
		const waysOut = moves.filter(({ from }) => from === value);
		return {
			kind,
			place: of.place,
			of,
			value,
			waysOut
		};
	};
	return {
		warnings: ({ spec, lifeCycles }) => spec.inferred ? [] : lifeCycles.flatMap((cycle) => valuesOf(cycle).map((value) => stageOf(cycle, value))),
		details: (stage) => [stage.of.name, valueText(stage)],
		waivedUnder: ({ of }) => [of]
	};
}
const unreachable = {
	heading: "Unreachable values",
	meaning: "A value of a mode that no moves lead to from its start.",
	...stagesOf("unreachable", (cycle) => cycle.unreachable),
	describe: ({ of, value }) => `${capitalised(nameText(of))} starts as ${valueText({
		of,
		value: of.lifeCycle?.starts ?? 0
	})} and never becomes ${valueText({
		of,
		value
	})}. Add a requirement that leads there, or remove the value.`
};
const deadEnd = {
	heading: "Dead ends",
	meaning: "A value of a mode that has no way out, and is not listed after \"ends\".",
	...stagesOf("dead-end", (cycle) => cycle.deadEnds),
	describe: (stage) => `Once ${nameText(stage.of)} is ${valueText(stage)}, it stays so for ever. Add a requirement that leads out, or list ${valueText(stage)} after "ends".`
};
const openEnd = {
	heading: "Ends with a way out",
	meaning: "A value of a mode that is listed after \"ends\", and that some requirement leads out of.",
	...stagesOf("open-end", openEndsOf),
	describe: (stage) => {
		const { of, waysOut } = stage;
		const ways = waysOut.map(({ to, by }) => `${valueText({
			of,
			value: to
		})} (${idsText(by)})`);
		return `${capitalised(nameText(of))} ends as ${valueText(stage)}, yet from there it can become ${listText(ways, "or")}. Narrow the rule, or take ${valueText(stage)} out of "ends".`;
	}
};
// src/checks/check.ts
const itsRequirement = ({ requirement }) => [requirement];
// src/checks/misuse.ts
const misuse = {
	heading: "Unwanted events after \"when\"",
	meaning: "An unwanted event belongs after \"if\".",
	failOn: "misuse",
	findings: ({ spec }) => spec.inferred ? [] : misuseIn(spec),
	describe({ requirement, events }) {
		const names = events.map(nameText).map(quoted);
		return `${requirement.id} puts an unwanted event after "when": ${listText(names, "and")}.`;
	},
	advise: () => "Write it as \"If …, then …\", so that readers see the case as a fault.",
	members: itsRequirement,
	waivedUnder: itsRequirement,
	json: ({ findings, spec }) => ({ misuse: findings.map((item) => ({
		...requirementEntry(item.requirement, spec.path),
		symbols: item.events.map(({ name }) => name),
		text: withAdvice(misuse, item)
	})) })
};
function misuseIn(spec) {
	if (!spec.declarations.some(({ unwanted }) => unwanted)) return [];
	return spec.requirements.flatMap((requirement) => {
		const names = new Set();
		for (const { keyword, condition } of requirement.clauses) if (keyword === "when") namesIn(condition, names);
		const events = [...names].filter(({ unwanted }) => unwanted);
		return events.length > 0 ? [{
			kind: "misuse",
			place: requirement.place,
			requirement,
			events
		}] : [];
	});
}
// src/analysis/lookalikes.ts
function nearMissesIn({ inferred, declarations, requirements }) {
	if (!inferred || declarations.every(isInferred)) return [];
	const suggest = phraseSuggester(declarations.filter((of) => !isInferred(of)));
	return requirements.flatMap((requirement) => (requirement.inference ? factsOf(requirement.inference.reading) : []).flatMap(({ declared, text }) => declared ? [] : [...new Set([text, text.replace(/ (?:is|are) .*/, "")])]).map((words) => ({
		words,
		phrase: suggest(words).certain ?? words
	})).filter(({ words, phrase }) => fold(words) !== fold(phrase)).map((miss) => ({
		kind: "near-miss",
		place: requirement.place,
		requirement,
		...miss
	})));
}
const SMALL_WORDS = /^(?:the|an?|its|their|his|her|is|are|was|were|has|have|had|been|gets?)$/;
const ENDING = /(?<=\p{L}{2})(?:ie[sd]|e[sd]|(?<!s)s|[ey])$/u;
function twinNamesIn({ declarations }) {
	const firsts = new Map();
	return declarations.flatMap((of) => {
		if (isInferred(of) || of.partOf) return [];
		return [
			of.phrase,
			of.action,
			of.opposite,
			...(of.synonyms ?? []).map((it) => it.wording)
		].flatMap((wording) => {
			if (wording === void 0) return [];
			const key = `${of.role} ${of.type.kind} ${stemsOf(wording)}`;
			const [other, theirs] = remembered(firsts, key, () => [of, wording]);
			if (other === of) return [];
			return [{
				kind: "twin-names",
				place: of.place,
				names: [other, of],
				wordings: [theirs, wording]
			}];
		}).slice(0, 1);
	});
}
function stemsOf(wording) {
	return wording.toLowerCase().split(" ").flatMap((word) => SMALL_WORDS.test(word) ? [] : word.replace(ENDING, "")).join(" ");
}
// src/checks/near-miss.ts
const nearMiss = {
	heading: "Nearly declared",
	meaning: "Words that were left to inference, and are a slip away from a declared phrase.",
	warnings: ({ spec }) => nearMissesIn(spec),
	describe: ({ requirement: { id }, words, phrase }) => `${quoted(words)} is not declared, so ${id} was judged only by its words. Did you mean ${quoted(phrase)}?`,
	members: itsRequirement,
	details: ({ words }) => [fold(words)],
	waivedUnder: itsRequirement
};
// src/checks/open.ts
const open = {
	heading: "Open outputs",
	meaning: "An output that some situation leaves undecided.",
	warnings: (study) => study.open,
	describe: ({ of, situation }) => `In some situations nothing decides ${questionText(of)}${situationText(situation, ", for example when")}.`,
	details: ({ of }) => [of.name],
	waivedUnder: ({ of }) => [of]
};
// src/checks/question.ts
const question = {
	heading: "Questions",
	meaning: "Two requirements that probably disagree.",
	warnings: ({ questions }) => questions,
	describe: describeQuestion,
	members: ({ members }) => members,
	waivedUnder: ({ members }) => members
};
const CLASH = "and the two cannot both hold in one situation.";
const ENDINGS = {
	files: `${CLASH} Which one is meant?`,
	headings: `${CLASH} Only their headings or labels set them apart. Are they about different things?`,
	states: `${CLASH} They have the same trigger. Can their other conditions hold together?`,
	units: `${CLASH} That depends on whether a KB is 1,000 bytes or 1,024. Which is meant?`,
	context: `${CLASH} Do the words around them make them about different things?`,
	copy: "and the rest is the same. Is one of them out of date?"
};
function describeQuestion({ members: [other, own], differs: [theirs, ours], reason }) {
	return `${own.id} says ${inQuotes(ours)} where ${other.id} says ${inQuotes(theirs)}, ${ENDINGS[reason]}`;
}
function inQuotes(text) {
	return quoted(text.replace(/^["“']([^"“”']*)["”']$/, "$1"));
}
// src/checks/redundant.ts
const redundant = {
	heading: "Redundant requirements",
	meaning: "A requirement that the others already imply.",
	failOn: "redundant",
	findings: ({ needless }) => needless.filter((item) => item.kind === "redundant"),
	describe: ({ requirement: { id } }) => `${id} adds nothing, because the other requirements already demand it.`,
	advise: ({ requirement: { id } }) => `Remove ${id}, or correct it if it was meant to say more.`,
	members: itsRequirement,
	waivedUnder: itsRequirement,
	json: ({ findings, spec }) => ({ redundant: findings.map((item) => needlessEntry(redundant, item, spec.path)) })
};
// src/checks/repeated-id.ts
const repeatedId = {
	heading: "Repeated ids",
	meaning: "Two requirements with one id.",
	warnings: ({ spec }) => spec.remarks.filter((remark) => remark.kind === "repeated-id"),
	describe: ({ id, first }) => `The id ${id} is already used on line ${first.line}.`,
	details: ({ id }) => [id]
};
// src/checks/slips.ts
const MOST_OF_A_KIND = 10;
function slipsOf({ slips }) {
	if (slips.length <= MOST_OF_A_KIND) return slips;
	const counts = new Map();
	return slips.filter(({ kind }) => {
		const count = (counts.get(kind) ?? 0) + 1;
		counts.set(kind, count);
		return count <= MOST_OF_A_KIND;
	});
}
function isSoftening(kind) {
	return kind === "weak-verb" || kind === "escape" || kind === "hedge";
}
// src/checks/testability.ts
const testability = {
	heading: "Testability",
	meaning: "A sentence that no test could pin down.",
	warnings: ({ spec }) => spec.inferred ? [] : testabilityIn(spec),
	describe: ({ requirement, fault, words }) => `${requirement.id} ${FAULTS[fault](words)}`,
	members: itsRequirement,
	details: ({ fault, words }) => [fault, fold(words)],
	waivedUnder: itsRequirement
};
const MOST_NAMED = 10;
function testabilityIn(spec) {
	return spec.requirements.flatMap((requirement) => {
		const about = {
			kind: "testability",
			place: requirement.place,
			requirement
		};
		const found = slipsOf(requirement).flatMap(({ kind, words }) => isSoftening(kind) ? {
			...about,
			fault: kind,
			words
		} : []);
		const outputs = outputsSetApart(statedOf(asWritten(requirement)).response);
		const words = outputs.slice(0, MOST_NAMED).join(", ") + (outputs.length > MOST_NAMED ? ", …" : "");
		return outputs.length > 1 ? [...found, {
			...about,
			fault: "several-outputs",
			words
		}] : found;
	});
}
function outputsSetApart(response) {
	if (response.kind === "not") return outputsSetApart(response.operand);
	if (response.kind !== "and" && response.kind !== "or") return [];
	return [...namesIn(response)].filter((of) => isOutput(of) && !isClock(of)).map(({ name }) => name);
}
const FAULTS = {
	"weak-verb": (words) => `says ${quoted(words)}, so no test can fail it. It was read as "shall".`,
	escape: (words) => `says ${quoted(words)}, which excuses any failure. It was read without that.`,
	hedge: (words) => `says ${quoted(words)}, which no test can pin down. It was read without that.`,
	"several-outputs": (words) => `sets several outputs (${words}). One requirement for each is easier to test and to trace.`
};
// src/checks/twin-names.ts
const twinNames = {
	heading: "Two names for one thing",
	meaning: "Names whose wordings differ only by articles, plurals or tense. Rules about one are never held against rules about the other.",
	warnings: ({ spec }) => twinNamesIn(spec),
	describe: ({ names: [one, other], wordings: [theirs, ours] }) => `${quoted(ours)} (${other.name}) and ${quoted(theirs)} (${one.name}) are taken for two things. If they are one, give both wordings to one name.`,
	details: ({ names }) => names.map(({ name }) => name),
	waivedUnder: ({ names }) => names
};
// src/checks/unread.ts
const unread = {
	heading: "Unread sentences",
	meaning: "Prose that reads like a requirement and was not checked.",
	warnings: ({ spec }) => spec.remarks.filter((remark) => remark.kind === "unread"),
	describe: ({ sentence, cause }) => `This reads like a requirement, but it was not checked: ${quoted(sentence)}${cause === void 0 ? "" : ` ${cause}`}`,
	details: ({ sentence }) => [fold(sentence)]
};
// src/checks/unused.ts
const unused = {
	heading: "Unused names",
	meaning: "A name or variant that nothing mentions or sets.",
	failOn: "unused",
	findings: (study) => study.unused,
	describe: describeUnused,
	advise(item) {
		if (!("of" in item)) return `Use it in a requirement, or remove it from ${item.enumeration.name}.`;
		if (isOutput(item.of) && item.of.default === void 0) return "Add a requirement that sets it, or declare it as a state or an input.";
		return "Use it in a requirement, or remove its declaration.";
	},
	details: namePartsOf,
	waivedUnder: (item) => ["of" in item ? item.of : item.enumeration],
	json: ({ findings, spec }) => ({ unused: variantsLast(findings).map((item) => ({
		name: namePartsOf(item).join("."),
		kind: "of" in item ? item.of.role : "variant",
		...located(item.place, spec.path),
		text: describeUnused(item),
		fix: unused.advise(item)
	})) })
};
function namePartsOf(item) {
	return "of" in item ? [item.of.name] : [item.enumeration.name, item.variant];
}
function describeUnused(finding) {
	if (!("of" in finding)) return `Nothing mentions the variant ${finding.variant} of ${finding.enumeration.name}.`;
	const { of } = finding;
	const name = of.phrase === void 0 ? of.name : `${of.name} (${quoted(of.phrase)})`;
	return isOutput(of) && of.default === void 0 ? `Requirements depend on ${name}, but none sets it.` : `Nothing mentions the ${of.lifeCycle ? "mode" : of.role} ${name}.`;
}
function variantsLast(unused) {
	return unused.toSorted((a, b) => Number("variant" in a) - Number("variant" in b));
}
// src/checks/vacuous.ts
const vacuous = {
	heading: "Requirements that never apply",
	meaning: "A condition that can never be true.",
	failOn: "vacuous",
	findings: ({ needless }) => needless.filter((item) => item.kind === "vacuous"),
	describe: ({ requirement: { id } }) => `${id} never applies, because its condition can never be true.`,
	advise: ({ requirement: { id } }) => `Correct the condition, or remove ${id}.`,
	members: itsRequirement,
	waivedUnder: itsRequirement,
	json: ({ findings, spec }) => ({ vacuous: findings.map((item) => needlessEntry(vacuous, item, spec.path)) })
};
// src/checks/wording.ts
const wording = {
	heading: "Wording",
	meaning: "A vague word, a design decision or an awkward sentence.",
	failOn: "wording",
	findings: ({ spec }) => spec.inferred ? [] : wordingIn(spec),
	describe: describeWording,
	advise: ({ fault }) => WORDING_ADVICE[fault],
	members: ({ subject }) => "sentence" in subject ? [subject] : [],
	details: ({ subject, fault, word }) => [
		"sentence" in subject ? "" : subject.name,
		fault,
		fold(word)
	],
	waivedUnder: ({ subject }) => [subject],
	json: ({ findings, spec }) => ({ wording: findings.map((item) => ({
		...located(item.place, spec.path),
		word: item.word,
		kind: wordingKind(item),
		text: withAdvice(wording, item),
		context: "sentence" in item.subject ? item.subject.sentence : item.subject.description
	})) })
};
const SUSPECT_WORD = new RegExp(`(?:(as\\s+needed|quickly|appropriate|user-friendly|fast|slow|large|small|easy|robust|flexible|efficient)|database|api|algorithm|microservice|server|class|function)`, "gi");
const WORD_CHARACTER = /[\p{L}\p{N}_]/u;
function wordingIn(spec) {
	const bindings = lazy(() => bindingsByWord(spec));
	const isBound = (match, text) => (bindings().get(match.word) ?? []).some((binding) => surrounds(text, binding, match));
	const inDescription = ({ description: text }) => matchesIn(text).filter((it) => !isBound(it, text));
	return [...spec.declarations.flatMap((of) => faultsOf(of, eachWordOnce(inDescription(of)))), ...spec.requirements.flatMap((it) => faultsOf(it, [...eachWordOnce(matchesIn(it.freeText)), ...awkwardForms(it)]))];
}
function faultsOf(subject, flaws) {
	return flaws.map(({ fault, word }) => ({
		kind: "wording",
		place: subject.place,
		subject,
		fault,
		word
	}));
}
function eachWordOnce(matches) {
	return [...new Map(matches.map((match) => [match.word, match])).values()];
}
function awkwardForms(requirement) {
	return slipsOf(requirement).flatMap(({ kind, words }) => isSoftening(kind) ? [] : {
		fault: kind,
		word: words
	});
}
function matchesIn(text) {
	if (text.search(SUSPECT_WORD) < 0) return [];
	return [...text.matchAll(SUSPECT_WORD)].filter(({ 0: word, index }) => !WORD_CHARACTER.test(text.charAt(index - 1) + text.charAt(index + word.length))).map(({ 0: word, 1: vague, index }) => ({
		word: word.toLowerCase().replace(/\s+/, " "),
		at: index,
		fault: vague ? "vague" : "solution"
	}));
}
function bindingsByWord({ declarations }) {
	return indexBy(declarations.flatMap(({ phrase = "", action = "", opposite = "", synonyms = [] }) => [
		phrase,
		action,
		opposite,
		...synonyms.map((it) => it.wording)
	].map((binding) => binding.toLowerCase())), (binding) => matchesIn(binding).map(({ word }) => word));
}
function surrounds(text, binding, { word, at }) {
	const start = at - binding.indexOf(word);
	return start >= 0 && text.slice(start, start + binding.length).toLowerCase() === binding;
}
const WORDING_ADVICE = {
	vague: "Replace it with something that can be measured.",
	solution: "Say what people should see happen, and leave the design open.",
	"statement-as-response": "Give the name an \"action\" or \"as\" wording, and use that after \"shall\".",
	"action-as-condition": "Use the name's \"phrase\" in a condition, and keep the action for after \"shall\".",
	"not-before-phrase": "Put \"not\" after \"is\".",
	"negated-trigger": "Name the event that does happen, or use \"while\" for a state."
};
function describeWording({ fault, word, subject }) {
	return `In ${"id" in subject ? subject.id : `the description of ${subject.name}`}, ${quoted(word)} ${{
		vague: "is too vague to test",
		solution: "names a design, not a behaviour",
		"statement-as-response": "is a statement, where \"shall\" needs a verb",
		"action-as-condition": "is an action, where a condition needs a statement",
		"not-before-phrase": "has \"not\" in an awkward place",
		"negated-trigger": "waits for something not to happen, which is no trigger"
	}[fault]}.`;
}
function wordingKind({ fault }) {
	if (fault === "vague" || fault === "solution") return fault;
	return fault === "negated-trigger" ? "negation" : "form";
}
// src/checks/list.ts
const CHECKS = {
	conflict,
	gap,
	misuse,
	wording,
	redundant,
	duplicate,
	vacuous,
	unused,
	evidence,
	guarantee,
	unread,
	"near-miss": nearMiss,
	"twin-names": twinNames,
	empty,
	"repeated-id": repeatedId,
	"idle-override": idleOverride,
	open,
	unreachable,
	"dead-end": deadEnd,
	"open-end": openEnd,
	coincidence,
	testability,
	exception,
	question
};
// src/checks/items.ts
const waived = {
	heading: "Waived",
	meaning: "A finding that someone has accepted, for a stated reason.",
	describe: ({ item, waiver }) => `${describe(item)} This is waived: ${waiver.reason}`,
	members: ({ item }) => membersOf(item),
	details: ({ item }) => [item.kind, ...detailsOf(item)]
};
const BY_KIND = {
	...CHECKS,
	waived
};
const KINDS = Object.keys(BY_KIND);
const FINDING_KINDS = KINDS.filter((kind) => "findings" in BY_KIND[kind]);
function checkOf(kind) {
	return BY_KIND[kind];
}
function describe(item) {
	return checkOf(item.kind).describe(item);
}
function adviceFor(finding) {
	return checkOf(finding.kind).advise(finding);
}
function membersOf(item) {
	return checkOf(item.kind).members?.(item) ?? [];
}
function detailsOf(item) {
	return checkOf(item.kind).details?.(item) ?? [];
}
function subjectsOf(item) {
	return checkOf(item.kind).waivedUnder?.(item) ?? [];
}
function isDisagreement(item) {
	return [
		"conflict",
		"exception",
		"question"
	].includes(item.kind);
}
export { inTime as $, normalPath as $n, MAX_REQUIREMENTS as $r, readSentence as $t, inferRequirements as A, readAssertion as An, namesIn as Ar, isSettled as At, whereIs as B, undress as Bn, quantityTypeText as Br, inContext as Bt, BadWaivers as C, placeOf as Cn, holds as Cr, requirementEntry as Ct, waiversAmong as D, skip as Dn, isOutput as Dr, assumeNever as Dt, requireReasons as E, typedBetween as En, isInferred as Er, not as Et, standsAmongRequirements as F, suggestionsAmong as Fn, variantsOf as Fr, refersTo as Ft, canBeWhole as G, Clocks as Gn, append as Gr, mapOccurrences as Gt, attributeValueOf as H, nameText as Hn, stepsPerStep as Hr, ownId as Ht, IdRegister as I, require_fastest_levenshtein as In, withNames as Ir, refersToOneOf as It, sha256 as J, declaredNameOf as Jn, reachable as Jr, withMoments as Jt, requiredIn as K, clockIn as Kn, groupBy as Kr, statedOf as Kt, prefixesOf as L, Vocabulary as Ln, scaleOf as Lr, refersToSection as Lt, PRIORITY as M, readRequirement as Mn, namesUsedBy as Mr, withOverrides as Mt, USER_STORY as N, withoutSuggestions as Nn, rangeOf as Nr, namesOfRule as Nt, waiversIn as O, skipSpace as On, mapAtoms as Or, asWritten as Ot, isTemplate as P, senseOf as Pn, statementsIn as Pr, referenceTo as Pt, OutOfTime as Q, SETTINGS_PATH as Qn, MAX_MAGNITUDE as Qr, exceptionIn as Qt, mistakeOf as R, remember as Rn, commonType as Rr, bindingsText as Rt, replacementsIn as S, editOf as Sn, hasValue as Sr, located as St, isReason as T, spliced as Tn, isExact$1 as Tr, and as Tt, oppositesOfVerb as U, responseText$1 as Un, withCommas as Ur, valueText as Ut, isAllDeclared as V, conditionText as Vn, stepsOf as Vr, labelOf as Vt, typedIn as W, sumText as Wn, lazy as Wr, delaysOf as Wt, utf8ToBytes as X, isClock as Xn, tally as Xr, triggersOf as Xt, bytesToHex as Y, draftClock as Yn, remembered as Yr, momentOf as Yt, analyse as Z, SETTINGS_NAMES as Zn, MAX_BYTES as Zr, THE_SYSTEM as Zt, MOST_STATES as _, nameKeyOf as _n, ALWAYS as _r, describeEffects as _t, describe as a, noteOf as an, STRONG_VERB as ar, noteUnder as at, allProjectsOf as b, wordsOfText as bn, compareTo as br, rulesIn as bt, membersOf as c, leadingId as cn, counted as cr, NoSituation as ct, describeJudgement as d, certainlyDeclares as dn, messageOf as dr, Fallback as dt, NO_LIMIT as ei, opensRule as en, pathBeside as er, startDeadline as et, declaredPartOf as f, parseDeclaration as fn, oneLine as fr, project as ft, isAboutStories as g, unquoted as gn, mapLogic as gr, describeDecision as gt, studyOf as h, Excerpt as hn, leavesOf as hr, variablesFrom as ht, checkOf as i, endOfNote as in, OPENS_CONDITION as ir, MARGIN as it, retirementIn as j, readLeadIn as jn, namesOf as jr, referencesUnder as jt, waiversUnder as k, languageOf as kn, mapSides as kr, faultsOfOverrides as kt, subjectsOf as l, opensSentence as ln, fold as lr, Problem as lt, standsIn as m, stepsTyped as mn, tokenize as mr, areEquivalent as mt, KINDS as n, TOO_MANY_REQUIREMENTS as ni, CLAUSE_START as nn, BAN as nr, inReportOrder as nt, detailsOf as o, opensNote as on, WEAK_MODAL as or, overridingEdit as ot, inReadingOrder as p, startsDeclaration as pn, quoted as pr, Solver as pt, signaturesOf as q, clockKeyOf as qn, indexBy as qr, triggerOf$1 as qt, adviceFor as r, MODAL as rn, LETTERS as rr, NO_EFFECTS as rt, isDisagreement as s, Surroundings as sn, capitalised as sr, rulesByOutput as st, FINDING_KINDS as t, Refusal as ti, sentencesOf as tn, negatedPhrase as tr, MOST_CONFLICTS as tt, breachWords as u, seriesOf as un, listText as ur, namesOfRules as ut, pairKeyOf as v, typeFor as vn, allOf as vr, describeRepair as vt, isAimedAt as w, positionOf as wn, isDriver as wr, TRUE as wt, projectsOf as x, factsOf as xn, eventsApart as xr, storyText as xt, questionsInWordsAcross as y, keyOfText as yn, anyOf as yr, explainConflict as yt, unlessRefused as z, vocabularyOf as zn, denseType as zr, idsText as zt };
