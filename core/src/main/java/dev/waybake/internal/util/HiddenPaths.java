package dev.waybake.internal.util;

import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Stand-ins for the paths of a map's files, which name no folder: {@code ../tiles/a.tsx} becomes a checksum and
 * {@code a.tsx}. Whoever has the map can get the path back, as the map or another of its files spells it out.
 */
public final class HiddenPaths {
    /** The one import setting that is a path, from the map's folder. */
    public static final String PROJECT_SETTING = "import.project";

    private static final Pattern HIDDEN = Pattern.compile("(?s)\\?[0-9a-f]{8}/.*");
    private static final Pattern NAMELESS = Pattern.compile("[./\\\\]*");
    private static final Pattern JSON_STRING = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"");
    private static final Pattern XML_ATTRIBUTE = Pattern.compile("=\\s*+(\"[^\"<]*+\"|'[^'<]*+')");
    private static final Pattern XML_START = Pattern.compile("\\uFEFF?\\s*<");

    private HiddenPaths() {}

    public static boolean isHidden(String path) {
        return HIDDEN.matcher(path).matches();
    }

    /** The stand-in for a path from the map's folder; the path itself if it names no folder. */
    public static String hide(String path) {
        if (isHidden(path) || NAMELESS.matcher(Locations.folderOf(path)).matches()) {
            return path;
        }
        byte[] plain = String.join("/", Locations.steps(path)).getBytes(StandardCharsets.UTF_8);
        return String.format("?%08x/%s", Digests.crc32(plain, plain.length), Locations.nameOf(path));
    }

    /** Each text value of an XML or JSON file, taken as a path from the map's folder, by its stand-in. */
    public static Map<String, String> namedIn(String file, String text) {
        boolean xml = XML_START.matcher(text).lookingAt();
        String root = file.startsWith("/") ? "/" : "";
        Map<String, String> paths = new HashMap<>();
        Matcher quoted = (xml ? XML_ATTRIBUTE : JSON_STRING).matcher(text);
        while (quoted.find()) {
            String value = xml ? fromXml(quoted.group(1)) : fromJson(quoted.group());
            String path = Locations.isAbsolute(value)
                    ? value
                    : root + String.join("/", Locations.steps(Locations.folderOf(file) + value));
            paths.put(hide(path), path);
        }
        return paths;
    }

    private static String fromXml(String quoted) {
        return quoted.substring(1, quoted.length() - 1)
                .replace("&apos;", "'")
                .replace("&quot;", "\"")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&amp;", "&");
    }

    private static String fromJson(String quoted) {
        try {
            return quoted.contains("\\")
                    ? String.valueOf(JsonParser.any().from(quoted))
                    : quoted.substring(1, quoted.length() - 1);
        } catch (JsonParserException notJson) {
            return quoted;
        }
    }
}
