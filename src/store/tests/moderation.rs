use super::*;

fn ban(target: &str, until: Option<i64>) -> Sanction {
    let (target, network, reason) = (target.to_owned(), Some(target.to_owned()), String::new());
    let (penalty, account, newest_account) = (Penalty::Ban, None, 0);
    Sanction { penalty, target, account, network, newest_account, until, reason }
}

#[tokio::test]
async fn a_sanction_replaces_its_like_and_one_that_has_ended_is_gone() {
    let store = in_memory();
    let later = ban("10.0.0.0/8", Some(i64::from(u32::MAX)));
    for sanction in [ban("10.0.0.0/8", None), later.clone(), ban("11.0.0.0/8", Some(1))] {
        store.impose(sanction).await.unwrap().unwrap();
    }
    assert_eq!(store.sanctions().await.unwrap(), [later]);
    store.lift(Penalty::Ban, "10.0.0.0/8").await.unwrap();
    assert_eq!(store.sanctions().await.unwrap(), []);
}

#[tokio::test]
async fn a_flood_of_reports_pushes_none_out() {
    let store = in_memory();
    let [from, name, text, chat] = ["ann", "bob", "rude", ""].map(String::from);
    let report = Report { id: 0, made: 0, from, name, address: None, text, chat };
    for _ in 0..1100 {
        store.report(report.clone()).await.unwrap();
    }
    let (newest, total) = store.reports(0, 1).await.unwrap();
    assert_eq!((newest[0].id, total), (1100, 1100));
    assert!(store.dismiss(1).await.unwrap() && !store.dismiss(1).await.unwrap());
}
