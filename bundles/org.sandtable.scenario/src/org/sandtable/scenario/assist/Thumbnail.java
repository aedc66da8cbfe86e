package org.sandtable.scenario.assist;

import java.util.List;
import org.sandtable.model.view.Bitmap;

/** @param colours how each pixel value looks, as 0xRRGGBB */
public record Thumbnail(Bitmap pixels, List<Integer> colours) {}
