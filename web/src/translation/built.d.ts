// ../../languages-plugin.js writes this module, from the package's word lists and data/*/page.json.
declare module "virtual:languages" {
  export interface Examples {
    /** Solve starts with these two words. */
    ends: string[];
    /** The rules show this ladder. */
    ladder: string[];
    /** These fill a worksheet's empty boxes. */
    pairs: string;
    practice: string;
    title: string;
    /** A worksheet on a theme starts with this one. */
    theme: string;
  }

  export interface Language {
    /** These are the rows of letters, with a space between rows. */
    keyboard?: string;
    examples?: Partial<Examples>;
    /** Its sentences are at this address. */
    sentences?: string;
  }

  const languages: Record<string, Language>;
  export default languages;
}
