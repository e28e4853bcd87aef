import type { Plugin } from "vite";

/**
 * Names modules that the entry imports lazily in the HTML, with what they need. They then arrive while the line would
 * be idle, as the entry asks for its engine.
 */
export function preload(...modules: string[]): Plugin {
  return {
    name: "reckon:preload",
    transformIndexHtml(html, { bundle = {} }) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const holding = (module: string) =>
        chunks.filter(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
      const needed = new Set(modules.flatMap(holding));
      for (const { imports } of needed) {
        for (const chunk of chunks) if (imports.includes(chunk.fileName) && !chunk.isEntry) needed.add(chunk);
      }
      const link = (rel: string, file: string, as: string) =>
        ({
          tag: "link",
          attrs: { rel, as, crossorigin: true, href: `./${file}` },
          injectTo: "head",
        }) as const;
      return [...needed]
        .filter(({ fileName }) => !html.includes(fileName))
        .flatMap(({ fileName, viteMetadata }) => [
          link("modulepreload", fileName, "script"),
          ...[...(viteMetadata?.importedCss ?? [])].map((file) => link("preload", file, "style")),
        ]);
    },
  };
}
