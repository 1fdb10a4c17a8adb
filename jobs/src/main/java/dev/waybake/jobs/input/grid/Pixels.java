package dev.waybake.jobs.input.grid;

import dev.waybake.jobs.input.Legend;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Locale;

/**
 * Reads a picture's rows as colours, from the stored samples: {@code getRGB} would apply a gamma curve to greys. A
 * colour is 0xRRGGBB, {@link #TRANSPARENT}, or a 16-bit grey marked by {@link #DEEP_GREY}.
 */
final class Pixels {
    static final int TRANSPARENT = -1;
    static final int BLACK = 0;
    static final int WHITE = 0xFFFFFF;

    private static final int DEEP_GREY = 1 << 24;
    private static final int GREY_STEP = 0x010101;
    private static final int HALF = 128;

    /** How far apart the channels of an off-white or off-black may be. */
    private static final int MOST_TINT = 16;

    private final Raster raster;
    private final int clearGrey;
    private final int[] palette;
    private final int[] samples;
    private final int[] colours;

    /** {@code clearGrey} is a grey level that is transparent whatever its alpha, or -1. */
    Pixels(BufferedImage image, int clearGrey) {
        this.clearGrey = clearGrey;
        raster = image.getRaster();
        samples = new int[raster.getWidth() * raster.getNumBands()];
        colours = new int[raster.getWidth()];
        if (image.getColorModel() instanceof IndexColorModel model) {
            palette = new int[256];
            model.getRGBs(palette);
        } else {
            palette = new int[0];
        }
    }

    /** The colours of a row, in a reused array. */
    int[] row(int y) {
        raster.getPixels(0, y, colours.length, 1, samples);
        int bands = raster.getNumBands();
        int shift = Math.max(0, raster.getSampleModel().getSampleSize(0) - Byte.SIZE);
        for (int x = 0, at = 0; x < colours.length; x++, at += bands) {
            int first = samples[at];
            if (palette.length > 0) {
                colours[x] = palette[first] >>> 24 < HALF ? TRANSPARENT : palette[first] & WHITE;
            } else if (first == clearGrey || (bands % 2 == 0 && samples[at + bands - 1] >> shift < HALF)) {
                colours[x] = TRANSPARENT;
            } else if (bands <= 2) {
                colours[x] = shift == 0 ? first * GREY_STEP : DEEP_GREY | first;
            } else {
                colours[x] = (first >> shift) << 16 | (samples[at + 1] >> shift) << 8 | samples[at + 2] >> shift;
            }
        }
        return colours;
    }

    /** The colour at eight bits a channel. */
    static int rgb(int colour) {
        return colour >= DEEP_GREY ? (colour >> 8 & 0xFF) * GREY_STEP : colour;
    }

    static boolean isGrey(int colour) {
        int red = rgb(colour) >> 16;
        int green = rgb(colour) >> 8 & 0xFF;
        int blue = rgb(colour) & 0xFF;
        return Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue)) <= MOST_TINT;
    }

    /** Whether a grey is below half. */
    static boolean isDark(int grey) {
        return (rgb(grey) >> 8 & 0xFF) < HALF;
    }

    /** What a legend can call a colour, the most exact name first. */
    static String[] names(int colour) {
        if (colour == TRANSPARENT) {
            return new String[] {"transparent", Legend.EMPTY};
        }
        String hex = String.format("#%06x", rgb(colour));
        if (colour >= DEEP_GREY) {
            return new String[] {Integer.toString(colour - DEEP_GREY), hex};
        }
        return colour % GREY_STEP == 0 ? new String[] {hex, Integer.toString(colour / GREY_STEP)} : new String[] {hex};
    }

    /** One spelling for all ways to write a key of the legend. */
    static String spelling(String key) {
        String plain = key.strip().toLowerCase(Locale.ROOT);
        return plain.replaceFirst("^#(\\p{XDigit})(\\p{XDigit})(\\p{XDigit})$", "#$1$1$2$2$3$3")
                .replaceFirst("^(?:0x)?(\\p{XDigit}{6})$", "#$1");
    }
}
