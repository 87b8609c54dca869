"""Uses the set-up of earlier work, such as last term's, on the open table.

`finding` looks for a set-up that fits, `comparing` lists what differs, and `carrying` brings the
set-up over as the user has settled those differences.
"""
