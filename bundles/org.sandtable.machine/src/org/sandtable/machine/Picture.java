package org.sandtable.machine;

/** A video frame with its border: {@code 0xRRGGBB} pixels, row by row from the top left. */
public record Picture(int width, int height, int[] pixels) {
    public int rgb(int x, int y) {
        return pixels[y * width + x];
    }
}
