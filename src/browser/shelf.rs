//! The shelf of the site: a copy in memory of the browser's database, which follows it at once.

use super::page;
use crate::{
    refusal::Result,
    store::{Listed, Shelf},
};

pub struct Database;

impl Shelf for Database {
    fn list(&self, folder: &str) -> Result<Vec<Listed>> {
        let listed = |name: String| Listed { version: page::version_of(&name).to_bits(), name };
        Ok(page::names_in(folder).into_iter().map(listed).collect())
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        Ok(page::read(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        page::write(name, bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<()> {
        page::remove(name);
        Ok(())
    }

    fn whereabouts(&self, name: &str) -> String {
        format!("this browser's {name}")
    }
}
