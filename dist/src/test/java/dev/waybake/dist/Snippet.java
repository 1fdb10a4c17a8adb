package dev.waybake.dist;

import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * A {@code java} block of the manual. It is compiled as a method's body, or as a file if it declares a public class. The
 * usual imports and variables are given. A page declares any others as class members, in a comment on the line before
 * the block: {@code <!-- given: int playerX, playerY; void attack() {} -->}.
 */
record Snippet(long line, String given, String code) {
    private static final Pattern BLOCK = Pattern.compile(
            "(?:<!-- given:((?:(?!-->).)*)-->\\s*)?^ *```java\\s*?\\n(.*?)^ *```", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern IMPORT = Pattern.compile("^ *import [\\w. *]+;", Pattern.MULTILINE);
    private static final Pattern TOP_LEVEL_TYPE =
            Pattern.compile("^public (final )?(class|record) ", Pattern.MULTILINE);
    private static final String IMPORTS = "import dev.waybake.*; import dev.waybake.map.*; import java.io.*;"
            + " import java.nio.file.*; import java.util.*;";
    private static final String USUAL = "RouteTables tables; Navigator nav; Route route; GridMap map;"
            + " int x, y, goalX, goalY; void moveTo(int x, int y) {}";

    static List<Snippet> allIn(String page) {
        return BLOCK.matcher(page)
                .results()
                .map(block -> new Snippet(
                        page.substring(0, block.start(2)).lines().count(),
                        Objects.requireNonNullElse(block.group(1), ""),
                        block.group(2)))
                .toList();
    }

    /** What the compiler finds wrong; empty if nothing. */
    String errors(Path classes) {
        JavaFileObject file =
                new SimpleJavaFileObject(URI.create("string:///Snippet.java"), JavaFileObject.Kind.SOURCE) {
                    @Override
                    public CharSequence getCharContent(boolean lenient) {
                        return source();
                    }

                    @Override
                    public boolean isNameCompatible(String simpleName, Kind kind) {
                        return !simpleName.endsWith("-info");
                    }
                };
        StringWriter messages = new StringWriter();
        List<String> options = List.of("-proc:none", "-d", classes.toString());
        boolean compiled = ToolProvider.getSystemJavaCompiler()
                .getTask(messages, null, null, options, null, List.of(file))
                .call();
        return compiled ? "" : messages.toString();
    }

    private String source() {
        StringBuilder source = new StringBuilder(IMPORTS);
        IMPORT.matcher(given + "\n" + code).results().forEach(found -> source.append(found.group()));
        String body = IMPORT.matcher(code).replaceAll("");
        if (TOP_LEVEL_TYPE.matcher(body).find()) {
            return source + body;
        }
        return source + "class Usual {" + USUAL + "} class Given extends Usual {"
                + IMPORT.matcher(given).replaceAll("") + " void run() throws Exception {" + body + "}}";
    }
}
