import unittest

from delimited import join_fields, split_fields


class DelimitedTest(unittest.TestCase):
    def test_plain(self):
        self.assertEqual(join_fields(["a", "", "c"]), "a,,c")
        self.assertEqual(split_fields("a,,c"), ["a", "", "c"])

    def test_quotes(self):
        self.assertEqual(join_fields(['5" nail']), '"5"" nail"')
        self.assertEqual(split_fields('"5"" nail",2'), ['5" nail', "2"])

    def test_split_quoted_separator(self):
        self.assertEqual(split_fields('"Paris, France",75'), ["Paris, France", "75"])

    def test_join_with_semicolons(self):
        self.assertEqual(join_fields(["a;b", "c"], ";"), '"a;b";c')

    def test_unclosed(self):
        with self.assertRaises(ValueError):
            split_fields('"a,b')
