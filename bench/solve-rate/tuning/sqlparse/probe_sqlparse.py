import sqlparse
from probing import show

QUERIES = [
    "select a, b from t where a in (select x from u where y = 1) and b > 2 order by a",
    "With w As (Select 1 From (select 2 from (select 3) p) q) Select * From w Join v On w.i = v.i",
    "insert into t (a, b) values (1, 'select'); update t set a = 2 where b = 3; drop table t",
    "select case when a then 1 else 2 end, count(*) from t group by 1 union select 1, 2 from u",
]

for query in QUERIES:
    for case in ["upper", "lower", "capitalize"]:
        show(sqlparse.format, query, keyword_case=case)
        show(sqlparse.format, query, identifier_case=case)
    for width in [1, 2, 4]:
        show(sqlparse.format, query, reindent=True, indent_width=width)
for start in ["create", "CREATE OR REPLACE", "create  or\nreplace", "alter", "drop"]:
    for body in ["begin select 1; select 2; end", "declare x int; begin if x then y; end if; end"]:
        show(sqlparse.split, f"{start} procedure p() {body}; select 3;")
for name in ["a", "`a b`", '"a b"', "`s`.`t`", 's."t" as `u`', "[a]", "aba", '`"a"`']:
    identifier = sqlparse.parse(name)[0].tokens[0]
    for method in ["get_name", "get_real_name", "get_parent_name", "get_alias"]:
        show(getattr(identifier, method))
