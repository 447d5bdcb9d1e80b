use super::*;

pub(super) const TABLES: &str =
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";

/// Needs no PostgreSQL, so whoever adds a table or a column hears of it at once.
#[test]
fn postgresql_has_every_table_and_column_of_sqlite() {
    let sqlite = Db::from(sqlite::in_memory().unwrap());
    let steps = [
        include_str!("../postgres/schema.sql"),
        include_str!("../postgres/9-crashes.sql"),
        include_str!("../postgres/10-languages.sql"),
        include_str!("../postgres/11-quizzes.sql"),
    ];
    let postgres = steps.concat();
    for table in sqlite.all::<String>(TABLES, &[]).unwrap() {
        let columns: Vec<String> =
            sqlite.all("SELECT name FROM pragma_table_info(?)", params![table]).unwrap();
        let created = postgres.rsplit_once(&format!("CREATE TABLE {table} (\n"));
        let definition = created.map_or("", |(_, rest)| rest);
        let lines = definition.lines().take_while(|line| !line.starts_with(')'));
        let add = format!("ALTER TABLE {table} ADD COLUMN ");
        let lines = lines.chain(definition.lines().filter_map(|line| line.strip_prefix(&add)));
        let names = lines.filter_map(|line| line.split_whitespace().next());
        let names: Vec<_> = names.filter(|name| name.starts_with(char::is_lowercase)).collect();
        assert_eq!(names, columns, "`{table}` in src/store/postgres");
    }
}
