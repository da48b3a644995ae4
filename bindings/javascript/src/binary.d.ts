/** The WebAssembly module in Base64, which build.sh writes. */
declare const binary: string;
export default binary;
