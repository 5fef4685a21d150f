declare module 'libheif-js/libheif-wasm/libheif-bundle.mjs' {
  interface HeifImage {
    is_primary(): boolean;
    get_width(): number;
    get_height(): number;
    display(target: ImageData, done: (filled: ImageData | null) => void): void;
    free(): void;
  }

  export interface HeifDecoder {
    decode(bytes: Uint8Array): HeifImage[];
  }

  interface Libheif {
    HeifDecoder: new () => HeifDecoder;
  }

  export default function load(): Libheif | Promise<Libheif>;
}
