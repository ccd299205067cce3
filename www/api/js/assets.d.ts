/** The build writes `assets.js`, with the address and size of each file. */
export const assets: import("./protocol.js").Assets;
