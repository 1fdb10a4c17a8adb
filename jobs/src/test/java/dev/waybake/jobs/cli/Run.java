package dev.waybake.jobs.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** What one command did, run through {@link Main} in this process. */
public record Run(int status, String out, String err) {
    /** Each argument is turned into text, so paths and numbers can be given as they are. */
    public static Run waybake(Object... args) {
        return withInput("", args);
    }

    public static Run withInput(String input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
        int status = Main.run(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, words);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Asserts that each line's request, before its arrow, gets the answer after it. */
    static void converse(String script, Object... args) {
        Run run = withInput(script.replaceAll("->.*", ""), args).exits(0);
        assertEquals(
                script.replaceAll(".*-> ", "").lines().toList(), run.out.lines().toList());
    }

    /** Asserts the exit status, and that standard output holds each of these. */
    public Run exits(int expected, String... phrases) {
        assertEquals(expected, status, this::toString);
        assertHolds(out, phrases);
        return this;
    }

    /** Asserts status 2 and a message that holds each of these, with no stack trace. */
    public void isRefused(String... phrases) {
        exits(2);
        assertFalse(err.contains("\tat "), this::toString);
        assertHolds(err, phrases);
    }

    public JsonObject json() throws JsonParserException {
        return JsonParser.object().from(out);
    }

    private void assertHolds(String text, String... phrases) {
        for (String phrase : phrases) {
            assertTrue(text.contains(phrase), () -> "No '" + phrase + "' in " + this);
        }
    }
}
