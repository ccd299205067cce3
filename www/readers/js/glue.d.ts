/** What wasm-bindgen makes of `src/lib.rs`. */
declare module "readers-module" {
  export function initSync(options: { module: WebAssembly.Module }): void;
  export function open(bytes: Uint8Array, format: string, companion?: Uint8Array): string[];
}
