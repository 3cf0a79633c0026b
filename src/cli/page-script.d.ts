/** The bundle of src/page/, as text. scripts/bundle.js writes the module. */
export declare const PAGE_SCRIPT: string
