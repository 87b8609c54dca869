import pytest

RULES = "order = ['s desc']"


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", "Michał Żurek, Bożena Łęcka, Józef Śliwiński"),
        ("cp1250", "Jiří Dvořáček, Růžena Šťastná, Zdeněk Kříž"),
        ("cp1252", "João Conceição, Hélène Lefèvre, Søren Bækgaard, Iñigo Muñoz"),
        ("cp1253", "Γιώργος Νικολάου, Σοφία Αντωνίου, Κώστας Βλάχος"),
        ("cp1254", "Ayşe Yıldız, Çağrı Doğan, İbrahim Şahin"),
        ("cp1255", "נועה לוי, דוד כהן, שרה מזרחי"),
        ("cp1256", "محمد الحسن, فاطمة الزهراء, خالد العلي"),
        ("cp1257", "Jānis Bērziņš, Līga Kalniņa, Mārtiņš Ozoliņš"),
        ("cp1258", "Nguyê\u0303n Văn Đư\u0301c, Trâ\u0300n Thi\u0323 Hương"),
        ("cp874", "สมชาย ใจดี, มาลี ศรีสุข, วิชัย ทองคำ"),
        ("cp932", "佐藤さくら, 鈴木太郎, 高橋ゆうき"),
        ("cp950", "陳怡君, 林志豪, 黃雅婷, 張家瑋"),
        ("gb18030", "王秀英, 张建国, 刘晓东, 陈丽华"),
    ],
)
def test_code_pages(rank, encoding, names):
    roster = "name;s\r\n" + "".join(f"{name};1\r\n" for name in names.split(", "))
    run = rank(roster.encode(encoding))
    assert run.by_row("cells", "name") == names.split(", ")
    assert "which is a guess" in run.err


@pytest.mark.parametrize(
    ("declared", "encoding", "name"),
    [
        ("iso-8859-2", "iso8859-2", "Śliwa"),
        ("koi8-r", "koi8-r", "Анна"),
        ("ks_c_5601-1987", "cp949", "김똠별"),
        ("iso-8859-1", "cp1252", "O’Neil"),
        ("windows-1252", "utf-8", "José Müller"),
    ],
)
def test_a_web_page_that_names_its_encoding_is_no_guess(rank, declared, encoding, name):
    page = f'<meta http-equiv=Content-Type content="text/html; charset={declared}">'
    page += f"<table><tr><td>name<td>s<tr><td>{name}<td>5</table>"
    run = rank(page.encode(encoding), RULES, "--strict", name="in.xls")
    assert run.by_row("cells", "name") == [name]


@pytest.mark.parametrize("end", ["\r\n\x1a", "\x1a", "\r\n\x1a\r\n", "\r\n" + "\x1a" * 100])
def test_a_closing_ctrl_z_is_nothing(rank, cutline, end):
    assert rank(f"name,s\r\nAda,4\r\nBen,9{end}").by_row("cells", "s") == ["4", "9"]
    counted = f"2\r\nAl 1 2 3\r\nBo 4 5 6{end}".encode()
    assert cutline("rank", "-", stdin=counted).out == "Bo\nAl\n"


def test_a_letter_that_ends_in_the_byte_of_ctrl_z_stays(rank):
    roster = "\ufeffs,name\n4,Ada\n9,БУК".encode("utf-16-be")
    assert rank(roster).by_row("cells", "name") == ["Ada", "БУК"]
