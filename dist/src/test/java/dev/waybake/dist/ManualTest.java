package dev.waybake.dist;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's Java compiles, and its links lead somewhere. */
final class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\(([\\w./-]*)(?:#([\\w-]*))?\\)");

    @TempDir
    Path classes;

    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Stream.concat(Files.list(ROOT), Files.walk(ROOT.resolve("docs")))) {
            return files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyJavaBlockCompiles(Path page) throws IOException {
        String text = Files.readString(page);
        List<Snippet> snippets = Snippet.allIn(text);

        assertEquals(text.split("```java\\b", -1).length - 1, snippets.size(), page::toString);
        assertAll(snippets.stream()
                .map(snippet -> () -> assertEquals("", snippet.errors(classes), page + ", line " + snippet.line())));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkHasItsFileAndHeading(Path page) throws IOException {
        List<String> missing = new ArrayList<>();
        for (MatchResult link :
                LOCAL_LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            if (!Files.exists(target)
                    || (link.group(2) != null && !anchors(target).contains(link.group(2)))) {
                missing.add(link.group());
            }
        }

        assertEquals(List.of(), missing, page::toString);
    }

    @Test
    void aBlockThatCallsNoSuchMethodFails() {
        String page = "<!-- given: int far; -->\n```java\nnav.route(x, y, far, far, route);\nnav.fly();\n```\n";

        String errors = Snippet.allIn(page).get(0).errors(classes);

        assertTrue(errors.contains("fly()") && errors.contains("1 error"), errors);
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }
}
