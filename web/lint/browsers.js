// ESLint rules that refuse what one of the oldest browsers lacks, by MDN's compatibility data.
// The published plugins go by names alone, and so miss an element's properties, such as `ariaBusy`. These go by types.
import { createRequire } from "node:module";
import { BROWSERS } from "../build/browsers.js";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** MDN lists these by their families. */
const UNIT_FAMILIES = [
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];

/** A browser that lacks one of these only looks a little different, or has it under a prefix that we also write. */
const COSMETIC = ["scrollbar-width", "user-select", "-webkit-tap-highlight-color"];

const isAtMost = (version, oldest) => version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

function lacking(feature) {
  const has = ([browser, oldest]) =>
    [feature.__compat.support[browser]].flat().some(({ version_added: added, flags, prefix, alternative_name: otherName }) =>
      typeof added === "string" && !flags && !prefix && !otherName && isAtMost(added, oldest));
  return feature?.__compat ? Object.entries(BROWSERS).filter((browser) => !has(browser)).map((browser) => browser.join(" ")) : [];
}

function check(context, node, name, feature) {
  const browsers = lacking(feature);
  if (browsers.length > 0) context.report({ node, message: `${name} is missing from ${browsers.join(" and ")}.` });
}

function script(context) {
  const { program, esTreeNodeToTSNodeMap } = context.sourceCode.parserServices;
  const checker = program.getTypeChecker();
  const typeOf = (node) => checker.getTypeAtLocation(esTreeNodeToTSNodeMap.get(node));
  const isBuiltIn = (symbol) => symbol?.declarations?.some((declared) => program.isSourceFileDefaultLibrary(declared.getSourceFile()));
  const lineage = (type) => [type, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(lineage)];
  const interfacesOf = (type) => (type.isUnionOrIntersection() ? type.types.flatMap(interfacesOf) : lineage(checker.getApparentType(type)));

  function checkMember(node, owner, name) {
    const names = interfacesOf(owner).map((type) => type.getSymbol()).filter(isBuiltIn).map(({ name }) => name.replace(/^Readonly|Constructor$/, ""));
    check(context, node, name, names.map((type) => api[type]?.[name] ?? javascript.builtins[type]?.[name]).find(Boolean));
  }

  /** `Object.assign(element, { ... })` and `make("tag", { ... })` set an element's properties too. */
  function checkAssigned(call) {
    const callee = context.sourceCode.getText(call.callee);
    if (callee !== "Object.assign" && callee !== "make") return;
    const owner = typeOf(callee === "make" ? call : call.arguments[0]);
    const keys = (call.arguments[1]?.properties ?? []).flatMap(({ key }) => key ?? []);
    for (const key of keys.filter(({ name }) => callee !== "make" || name !== "role")) checkMember(key, owner, key.name);
  }

  return {
    "MemberExpression[computed=false]": ({ object, property }) => checkMember(property, typeOf(object), property.name),
    "VariableDeclarator > ObjectPattern > Property": ({ key, parent }) => checkMember(key, typeOf(parent), key.name),
    CallExpression: checkAssigned,
    "NewExpression > Identifier.callee, CallExpression > Identifier.callee, MemberExpression > Identifier.object": (node) => {
      const { name } = node;
      if (isBuiltIn(checker.getSymbolAtLocation(esTreeNodeToTSNodeMap.get(node)))) check(context, node, name, api[name] ?? api.Window[name] ?? javascript.builtins[name]);
    },
  };
}

function style(context) {
  let guards = 0;
  const checkUnguarded = (node, name, feature) => guards === 0 && check(context, node, name, feature);
  const checkUnits = (node, text) => {
    for (const [, unit] of text.matchAll(/\d([a-z]+)\b/g)) {
      checkUnguarded(node, unit, css.types.length[UNIT_FAMILIES.find(([family]) => family.test(unit))?.[1] ?? unit]);
    }
  };
  return {
    Atrule(node) {
      checkUnguarded(node, `@${node.name}`, css["at-rules"][node.name]);
      guards += Number(node.name === "supports");
    },
    "Atrule:exit": (node) => (guards -= Number(node.name === "supports")),
    Declaration(node) {
      if (COSMETIC.includes(node.property)) return;
      const [property, value] = [css.properties[node.property], context.sourceCode.getText(node.value)];
      checkUnguarded(node, node.property, property);
      checkUnguarded(node, `${node.property}: ${value}`, property?.[value]);
      checkUnits(node, value);
      for (const [, name] of value.matchAll(/([a-z-]+)\(/g)) checkUnguarded(node, `${name}()`, css.types[name] ?? css.types.color[name]);
    },
    "PseudoClassSelector, PseudoElementSelector": (node) => node.name.startsWith("-") || checkUnguarded(node, `:${node.name}`, css.selectors[node.name]),
  };
}

export default { rules: { script: { create: script }, style: { create: style } } };
