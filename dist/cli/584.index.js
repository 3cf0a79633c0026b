"use strict";
exports.id = 584;
exports.ids = [584];
exports.modules = {

/***/ 2584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _explain_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9782);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3192);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2566);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8288);
/* harmony import */ var _write_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2846);






const PLACEHOLDER = 'OWNER/ears-review@main';
const FIRST_SPEC = `# Shipping

Declare each thing once, give it a phrase, and write the requirements with those phrases.

event submitted: Bool "The customer confirms the basket." phrase "an order is submitted"
state in_stock: Bool "Every item is on the shelf." phrase "stock is available"
output shipped: Bool "A parcel leaves." phrase "the order is shipped" action "ship the order"

- R1 While stock is available, when an order is submitted, the Shop shall ship the order.
- R2 While stock is not available, the Shop shall not ship the order.
- R3 While an order is not submitted, the Shop shall not ship the order.
`;
function workflowUsing(action) {
    return `name: Requirements

# No \`paths:\` filter: a required check whose workflow does not run stays pending for ever.
on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write
  checks: write

# Two runs at once on one pull request could each post the same comment.
concurrency:
  group: requirements-\${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: true

jobs:
  requirements:
    runs-on: ubuntu-latest
    steps:
      - uses: ${action}
        with:
          only-new: true
`;
}
const command = {
    synopsis: '[--json] [--action REFERENCE] [FOLDER]',
    description: 'Writes a workflow file and a first spec into FOLDER, by default the current one. It overwrites nothing.',
    operands: { min: 0, max: 1 },
    flags: { action: { value: 'REFERENCE', help: `Where the workflow gets the action (default ${PLACEHOLDER})` } },
    run({ operands: [folder = '.'], valueOf, json }) {
        const action = valueOf('action') ?? PLACEHOLDER;
        if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action))
            throw new _command_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`--action must look like ${PLACEHOLDER}, not "${action}"`);
        const workflow = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .pathOf */ .XM)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, '.github/workflows/requirements.yml'));
        const spec = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .pathOf */ .XM)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'requirements/shipping.ears.md'));
        const written = [];
        const kept = [];
        for (const [path, content] of [
            [workflow, workflowUsing(action)],
            [spec, FIRST_SPEC],
        ])
            ((0,_write_js__WEBPACK_IMPORTED_MODULE_5__/* .createFile */ .x)(path, content) ? written : kept).push(path);
        const needsOwner = action === PLACEHOLDER && written.includes(workflow);
        if (json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)({ ok: true, spec, written, kept });
        else
            (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .printLines */ .tj)([
                ...written.map((path) => `Wrote ${path}`),
                ...kept.map((path) => `Kept ${path}, which already exists`),
                ...(needsOwner ? ['In the workflow, replace OWNER with the account that hosts ears-review.'] : []),
                `Next: ears-review lint ${spec}`,
            ].map(_explain_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj));
        return 0;
    },
};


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





/** Writes a file whole or not at all. One that exists keeps its permissions, and a link to it stays a link. */
function replaceFile(path, content) {
    const exists = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path);
    const target = exists ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(path) : path;
    viaDraft(target, content, (draft) => {
        if (exists)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(draft, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(target).mode);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, target);
    });
}
/** Writes a new file whole or not at all. Returns false, and writes nothing, if the name is taken. */
function createFile(path, content) {
    let created = true;
    viaDraft(path, content, (draft) => {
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
    return created;
}
function viaDraft(path, content, publish) {
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path).slice(0, 100)}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, content, { flag: 'wx' });
            publish(draft);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { force: true });
        }
    }
    catch (error) {
        throw _command_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp.about(path, `This file cannot be written: ${(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error)}`);
    }
}


/***/ })

};
;