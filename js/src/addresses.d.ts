// js/write-imports.js writes this module.

/** Where each of the package's files is, by its name. An import such as "wordladder/es" adds its own. */
export declare const addresses: Record<string, URL>;

/** For each file that has to be imported, the name of its import. */
export declare const imports: Record<string, string>;
