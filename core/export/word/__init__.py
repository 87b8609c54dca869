"""Fills Word documents.

1. `package` opens the file within the limits, and takes out whatever could run or tell of others.
2. `finding` puts a slot in place of each field, which `instructions` reads into an `expression`.
   `echoes` does so for the fields that repeat those.
3. `repeating` adds slots for what must differ between copies in one document, such as ids.
4. `template` cuts the XML at the slots, so that filling it is only joining strings.
5. `fields` ties the fields' names to published columns, which gives a `Form`.
6. `filling` writes a form, as one document or as one for each entrant.

python-docx reads and writes the package, and knows the schema's order of elements.
"""
