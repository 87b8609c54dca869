def test_a_split_with_teams_names_only_what_is_there(rank):
    rules = "order = ['s desc']\nteam = [{ name = 'A', size = 1 }]\nsplit.into = 2"
    assert "a split makes its own teams. Remove [[team]].\n" in rank("name,s\nAda,1\n", rules).err
