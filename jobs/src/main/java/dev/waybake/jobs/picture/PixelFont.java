package dev.waybake.jobs.picture;

import java.awt.Color;
import java.awt.Graphics2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Capitals and digits of 5 by 7 dots, because a server often has no fonts. */
public final class PixelFont {
    /** The height of a line, in dots. */
    public static final int HEIGHT = 7;

    private static final int ADVANCE = 6;

    /** Each glyph's rows, with one space between them. */
    private static final Map<Character, String> GLYPHS = readGlyphs();

    private PixelFont() {}

    public static int width(String text, int dot) {
        return (text.length() * ADVANCE - 1) * dot;
    }

    /** As much of the start of a text as fits in this many pixels. */
    static String cut(String text, int pixels, int dot) {
        return text.substring(0, Math.max(0, Math.min(text.length(), (pixels / dot + 1) / ADVANCE)));
    }

    /** Draws from this top-left pixel, with dots of this many pixels a side. */
    public static void draw(Graphics2D pen, String text, int left, int top, int dot, Color colour) {
        pen.setColor(colour);
        for (int i = 0; i < text.length(); i++) {
            // A letter with an accent is drawn without it.
            char letter = Character.toUpperCase(Normalizer.normalize(text.substring(i, i + 1), Normalizer.Form.NFD)
                    .charAt(0));
            String glyph = letter == ' ' ? "" : Objects.requireNonNull(GLYPHS.getOrDefault(letter, GLYPHS.get('?')));
            for (int at = glyph.indexOf('#'); at >= 0; at = glyph.indexOf('#', at + 1)) {
                pen.fillRect(left + (i * ADVANCE + at % ADVANCE) * dot, top + at / ADVANCE * dot, dot, dot);
            }
        }
    }

    private static Map<Character, String> readGlyphs() {
        try (InputStream in = PixelFont.class.getResourceAsStream("glyphs.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.US_ASCII)
                    .lines()
                    .collect(Collectors.toMap(line -> line.charAt(0), line -> line.substring(2)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
