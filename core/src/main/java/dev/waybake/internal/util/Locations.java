package dev.waybake.internal.util;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Local paths and URLs as text, whichever system wrote them. */
public final class Locations {
    private static final Pattern URL = Pattern.compile("(?s)([A-Za-z][\\w+.-]+:(?://[^/]*)?)(/.*)?");
    private static final Pattern ROOTED = Pattern.compile("(?s)([A-Za-z][\\w+.-]*:)?[/\\\\].*");

    private Locations() {}

    /** Whether a location is a URL, or starts at the root of a disk. */
    public static boolean isAbsolute(String location) {
        return ROOTED.matcher(location).matches();
    }

    /** What follows the last slash or backslash. */
    public static String nameOf(String location) {
        return location.substring(Math.max(location.lastIndexOf('/'), location.lastIndexOf('\\')) + 1);
    }

    /** All before {@link #nameOf}. */
    public static String folderOf(String location) {
        return location.substring(0, location.length() - nameOf(location).length());
    }

    /** The names along a path, with {@code ..} left only at the start. */
    public static List<String> steps(String path) {
        List<String> steps = new ArrayList<>();
        for (String step : path.split("[/\\\\]", -1)) {
            if (step.equals("..")
                    && !steps.isEmpty()
                    && !steps.get(steps.size() - 1).equals("..")) {
                steps.remove(steps.size() - 1);
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        return steps;
    }

    /** The path from a folder to a file, both absolute, with slashes; empty if they are on different file systems. */
    public static Optional<String> between(String folder, String file) throws IOException {
        List<String> from = fromRoot(folder);
        List<String> to = fromRoot(folderOf(file));
        int shared = 0;
        while (shared < Math.min(from.size(), to.size()) && from.get(shared).equals(to.get(shared))) {
            shared++;
        }
        List<String> path = new ArrayList<>(Collections.nCopies(from.size() - shared, ".."));
        path.addAll(to.subList(shared, to.size()));
        path.add(nameOf(file));
        return shared == 0 ? Optional.empty() : Optional.of(String.join("/", path));
    }

    /** A folder's file system, then the names down to it. Links are followed, since {@code ..} does not go back. */
    private static List<String> fromRoot(String folder) throws IOException {
        Matcher url = URL.matcher(folder);
        String path = url.matches() ? folder : new File(folder).getCanonicalPath();
        int root = url.matches() ? url.end(1) : path.indexOf(File.separatorChar);
        List<String> steps = steps(path.substring(root));
        steps.add(0, path.substring(0, root));
        return steps;
    }
}
