import { ARGUMENT_TEMPLATES } from './arguments.ts';
import { CALL_TEMPLATES } from './calls.ts';
import { CONDITION_TEMPLATES } from './conditions.ts';
import { INSERTION_TEMPLATES } from './insertions.ts';
import { LITERAL_TEMPLATES } from './literals.ts';
import { NAME_TEMPLATES } from './names.ts';
import { OPERATOR_TEMPLATES } from './operators.ts';
import { STATEMENT_TEMPLATES } from './statements.ts';
import { STRING_TEMPLATES } from './strings.ts';
import { SUBSCRIPT_TEMPLATES } from './subscripts.ts';
import { SYNTAX_TEMPLATES } from './syntax-errors.ts';
import type { Template } from './template.ts';

export const TEMPLATES: readonly Template[] = [
  ...SYNTAX_TEMPLATES,
  ...OPERATOR_TEMPLATES,
  ...LITERAL_TEMPLATES,
  ...STRING_TEMPLATES,
  ...NAME_TEMPLATES,
  ...ARGUMENT_TEMPLATES,
  ...CALL_TEMPLATES,
  ...SUBSCRIPT_TEMPLATES,
  ...CONDITION_TEMPLATES,
  ...STATEMENT_TEMPLATES,
  ...INSERTION_TEMPLATES,
];
