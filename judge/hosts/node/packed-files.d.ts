// The build copies such a file in as text: gzipped, in base64.
declare module "*.wasm" {
  const packed: string;
  export default packed;
}
