package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.assertGrid;
import static dev.waybake.jobs.input.Fixtures.assertNoted;
import static dev.waybake.jobs.input.Fixtures.assertRefused;
import static dev.waybake.jobs.input.Fixtures.legend;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Grids from spreadsheets and scripts. A slash stands for the end of a line. */
class CsvGridTest {
    private final Fixtures files = new Fixtures();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0,1,0/1,0,0                | .#. #..
            0,1,0,/1,0,0,/,,,/         | .#. #..
            0 1  0/1.0 0 0             | .#. #..
            sep=;/A;B;C/0;1;0/1;0;0    | .#. #..
            Cave, level 2/0,1/1,0      | .# #.
            -1,37/37,-1                | .# #.
            .,#,3/Wall,1,X             | .#3 #.#
            0,x/#,0                    | .# #.
            2,3/4,1                    | 23 4.
            ,,/,x,/,,                  | ... .#. ...
            x,x/,/x,x                  | ## .. ##
            1;1//;/1;1                 | ## .. ##
            ,,/x,x,/,,                 | ... ##. ...
            Title/,/#,#/,/#,#          | .. ## .. ##
            0,1/,/1,0                  | .# #.
            "0" , "1"/ 1 , 0           | .# #.
            1,,/,,1                    | #.. ..#
            """)
    void plainCasesNeedNoLegend(String rows, String expected) {
        assertGrid(expected, read(rows, ImportOptions.NONE));
    }

    @Test
    void aRowOfEmptyFieldsIsWhatTheLegendSaysEmptyIs() {
        assertGrid(".# ## #.", read("0,1/,/1,0", legend("empty", "wall")));
        assertNoted(read("0,1/,/1,0", ImportOptions.NONE), "Skipped rows of empty fields, as at m.csv, line 2");
    }

    @Test
    void tabsAtTheEndsOfTheFirstRowSeparateEmptyFields() {
        assertGrid(".#. ... #..", read("\tx\t/\t\t/x\t\t", ImportOptions.NONE));
    }

    @Test
    void aTabInAValueOfTheFirstRowSeparatesNothing() {
        assertGrid(".#. #..", read("0,1\t,0/1,0,0", ImportOptions.NONE));
        assertRefused(() -> read("0,1\t1,0/1,0,0", ImportOptions.NONE), "line 1, column 2 holds");
    }

    @Test
    void aRowPastTheLimitIsRefused() {
        assertRefused(() -> read("0,1/" + "0,".repeat(40_000), ImportOptions.NONE), "line 2", "32768");
    }

    @Test
    void costsMayHaveEitherDecimalMark() {
        for (String row : List.of(".,#,2.5", ".;#;2,5", ".\t#\t2,5", "\".\",\"#\",\"2,5\"")) {
            assertEquals(
                    2.5, read(row, ImportOptions.NONE).map().terrainAt(2, 0).cost(), row);
        }
        assertNoted(read(".,1.234", ImportOptions.NONE), "rounded");
    }

    @Test
    void numbersThatCouldMeanTwoThingsNeedALegend() {
        assertRefused(() -> read("0,1,5", ImportOptions.NONE), "0, 1, 5", "import.legend");
        assertRefused(() -> read("-1,1", ImportOptions.NONE), "import.legend");
        assertGrid("#.5", read("0,1,5", legend("0", "wall")));
        assertGrid(".##", read("0,1,5", legend("0", "ground", "other", "wall")));
        assertRefused(() -> read("0,1,5", legend("0", "ground", "1", "wall")), "5", "import.legend");
        assertGrid("g# #g", read("Grass,rock/rock,grass", legend("grass", "grass", "rock", "wall")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0,1/0                 | line 2 has 1 cells
            0,1,0/0,,1            | line 2, column 2 is empty
            0,1/0,oops            | line 2, column 2 holds
            0,1,oops/0,1,0        | line 1, column 3 holds
            0,oops/0,1            | line 1, column 2 holds
            A title//0,1/0,oops   | line 4, column 2 holds
            0,&lt;1,0/0,1,0       | line 1, column 2 holds
            0,1/0,"1/0,1          | line 2, column 2 holds
            .,0                   | column 2 has cost 0
            .;1.500               | thousands
            x1,y1,x2,y2,cost      | --links
            Nothing here          | no rows
            """)
    void slipsAreNamedWithTheirPlace(String rows, String phrase) {
        assertRefused(() -> read(rows, ImportOptions.NONE), "m.csv", phrase);
    }

    private ImportedMap read(String rows, ImportOptions options) {
        return files.read("m.csv", rows.replace('/', '\n'), options);
    }
}
