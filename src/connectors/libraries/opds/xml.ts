import { Parser } from 'htmlparser2';

export interface XmlElement {
  namespace: string;
  /** Without its prefix. */
  name: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  /** Its own text, without that of its children. */
  text: string;
  /** Everything between its tags, as written. */
  markup: string;
}

interface Open {
  element: XmlElement;
  start: number;
  namespaces: ReadonlyMap<string, string>;
}

const MAX_DEPTH = 200;

/**
 * The root element, or undefined when there is none or it is cut short. Faults inside it are forgiven, as servers
 * paste descriptions in unescaped. Entities declared by the document are never expanded.
 */
export function parseXml(source: string): XmlElement | undefined {
  const open: Open[] = [];
  let root: XmlElement | undefined;
  const parser: Parser = new Parser(
    {
      onopentag(tag, attributes) {
        const parent = open.at(-1);
        const namespaces = declared(attributes, parent?.namespaces ?? new Map());
        const colon = tag.indexOf(':');
        const namespace = namespaces.get(tag.slice(0, Math.max(colon, 0))) ?? '';
        const element = { namespace, name: tag.slice(colon + 1), attributes, children: [], text: '', markup: '' };
        parent?.element.children.push(element);
        if (open.push({ element, start: parser.endIndex + 1, namespaces }) > MAX_DEPTH) parser.pause();
      },
      ontext(text) {
        const current = open.at(-1);
        if (current) current.element.text += text;
      },
      onclosetag(_tag, isImplied) {
        const closed = open.pop();
        if (!closed) return;
        closed.element.markup = source.slice(closed.start, parser.startIndex);
        if (open.length === 0 && !isImplied) root ??= closed.element;
      },
    },
    { xmlMode: true },
  );
  parser.end(source);
  return root;
}

function declared(attributes: Record<string, string>, inherited: Open['namespaces']): Open['namespaces'] {
  const own = Object.entries(attributes).filter(([name]) => /^xmlns(:|$)/.test(name));
  if (own.length === 0) return inherited;
  return new Map([...inherited, ...own.map(([name, uri]) => [name.slice('xmlns:'.length), uri] as const)]);
}
