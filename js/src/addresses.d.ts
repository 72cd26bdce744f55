// Where each of the package's files is, by its name. js/build writes this module.

declare const addresses: Record<string, URL>;
export default addresses;
