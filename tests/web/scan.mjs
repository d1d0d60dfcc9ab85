// Prints, as JSON, what each module of the client imports and which words it asks for.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const ts = createRequire(new URL("../../clients/web/", import.meta.url))("typescript");
const root = process.argv[2];

/** Each value that an expression can have: a template's fixed parts, or ["", ""] for anything. */
function shapes(node) {
  if (ts.isStringLiteralLike(node)) return [[node.text]];
  if (ts.isParenthesizedExpression(node)) return shapes(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(shapes);
  if (ts.isBinaryExpression(node) && ["??", "||"].includes(node.operatorToken.getText())) {
    return [node.left, node.right].flatMap(shapes);
  }
  if (!ts.isTemplateExpression(node)) return [["", ""]];
  return [[node.head.text, ...node.templateSpans.map((span) => span.literal.text)]];
}

/** The names of the parameters that a call gives, or null if they cannot be read off it. */
function paramNames(node) {
  if (!node) return [];
  if (!ts.isObjectLiteralExpression(node)) return null;
  const names = node.properties.map((property) => property.name?.text);
  return names.includes(undefined) ? null : names;
}

function scan(name) {
  const text = readFileSync(`${root}/${name}`, "utf8");
  const found = { imports: [], awaits: false, groups: {}, calls: [], literals: [], templates: [] };
  // Types count as imports too, and they stand in comments.
  for (const [, path] of text.matchAll(/(?:from |import |import\()"(\.[^"]+)"/g)) {
    found.imports.push(path);
  }
  const isGroup = (node) => node && ts.isCallExpression(node) && node.expression.text === "strings";

  function visit(node, inFunction) {
    if (ts.isAwaitExpression(node) && !inFunction) found.awaits = true;
    if (ts.isStringLiteralLike(node) || ts.isIdentifier(node)) found.literals.push(node.text);
    if (ts.isTemplateExpression(node)) found.templates.push(shapes(node)[0]);
    if (ts.isVariableDeclaration(node) && isGroup(node.initializer)) {
      const [group] = node.initializer.arguments;
      if (ts.isStringLiteralLike(group)) found.groups[node.name.text] = group.text;
    }
    if (ts.isCallExpression(node) && node.arguments.length > 0) {
      const member = ts.isPropertyAccessExpression(node.expression);
      const callee = member ? node.expression.expression : node.expression;
      const group = isGroup(callee) ? callee.arguments[0].text : found.groups[callee.text];
      const method = member ? node.expression.name.text : "";
      const params = method === "has" ? null : paramNames(node.arguments[method === "or" ? 2 : 1]);
      const keys = shapes(node.arguments[0]);
      if (typeof group === "string") found.calls.push({ group, keys, params, early: !inFunction });
      // `keys.map(t)` and the like.
      for (const { text } of node.arguments.filter(ts.isIdentifier)) {
        const passed = found.groups[text];
        if (typeof passed === "string") found.calls.push({ group: passed, keys: [["", ""]] });
      }
    }
    const inside = inFunction || ts.isFunctionLike(node) || ts.isClassLike(node);
    ts.forEachChild(node, (child) => visit(child, inside));
  }

  visit(ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true), false);
  return found;
}

const names = readdirSync(root, { recursive: true }).filter((name) => /\.(js|ts)$/.test(name));
console.log(JSON.stringify(Object.fromEntries(names.map((name) => [name, scan(name)]))));
