use super::*;

pub(super) const TABLES: &str =
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";

/// Needs no PostgreSQL, so whoever adds a table or a column hears of it at once.
#[test]
fn postgresql_has_every_table_and_column_of_sqlite() {
    let (sqlite, postgres) =
        (Db::from(database::in_memory().unwrap()), include_str!("../postgres/schema.sql"));
    for table in sqlite.all::<String>(TABLES, &[]).unwrap() {
        let columns: Vec<String> =
            sqlite.all("SELECT name FROM pragma_table_info(?)", params![table]).unwrap();
        let definition = postgres.split(&format!("CREATE TABLE {table} (\n")).nth(1).unwrap_or("");
        let lines = definition.lines().take_while(|line| !line.starts_with(')'));
        let names = lines.filter_map(|line| line.split_whitespace().next());
        let names: Vec<_> = names.filter(|name| name.starts_with(char::is_lowercase)).collect();
        assert_eq!(names, columns, "`{table}` in src/store/postgres/schema.sql");
    }
}
