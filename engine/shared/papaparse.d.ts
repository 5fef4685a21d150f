// The package's main file needs Node's streams. This build of it needs nothing, so the engine bundles anywhere.
declare module 'papaparse/papaparse.min.js' {
  import Papa from 'papaparse';
  export default Papa;
}
