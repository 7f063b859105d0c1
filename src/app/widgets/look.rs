//! The font, the theme, and a scale that makes every screen the same size in points.

use std::sync::Arc;

use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Id, Stroke,
    TextStyle, Visuals,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    vec2,
};

use crate::{
    app::Platform,
    scene::{Ink, Palette, font, system_fonts},
    store::Theme,
};

/// A window of this size or more is scaled to give just this much room, so a 4K board needs no layout of its own.
const ROOM: egui::Vec2 = vec2(1024.0, 768.0);
/// A smaller window is scaled no further than keeps a [`TARGET`] at 44 real points, and gets less room.
const LEAST_SCALE: f32 = 0.925;
/// The least side of anything that is tapped.
pub const TARGET: f32 = 48.0;
/// In less width, as on a phone or in a race, things go under each other and not side by side.
pub const NARROW: f32 = 720.0;

// The one scale of spacing.
pub const GAP: f32 = 8.0;
pub const MARGIN: f32 = 12.0;
pub const SPACE: f32 = 16.0;
pub const RADIUS: f32 = 12.0;

// The one scale of type.
pub const SMALL: f32 = 15.0;
pub const BODY: f32 = 18.0;
pub const TITLE: f32 = 24.0;
pub const DISPLAY: f32 = 44.0;

pub fn install(ctx: &Context, platform: Arc<dyn Platform>) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, platform));
    let mut fonts = FontDefinitions::empty();
    for (bold, family) in
        [(false, FontFamily::Proportional), (false, FontFamily::Monospace), (true, family(true))]
    {
        let face = font::face(bold);
        // The text is too large to gain from either, and both slow the first frame that shows a new size.
        let tweak = FontTweak {
            hinting: Some(false),
            subpixel_binning: Some(false),
            ..FontTweak::default()
        };
        fonts
            .font_data
            .insert(face.name.clone(), Arc::new(FontData::from_static(face.bytes).tweak(tweak)));
        fonts.families.insert(family, vec![face.name.clone()]);
    }
    ctx.set_fonts(fonts);
    super::focus::install(ctx);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // The on-screen keyboard decides when a text box is left.
        options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Never;
        // Some whiteboards arrive as a mouse, and a child's tap wobbles and lingers.
        options.input_options.max_click_dist = crate::app::input::WOBBLE;
        options.input_options.max_click_duration = 3.0;
    });
}

/// Gives egui's own text boxes and labels the system's fonts that names have needed.
pub fn add_system_fonts(ctx: &Context) {
    let faces = system_fonts::in_use();
    let id = Id::unique("system fonts");
    let added: usize =
        ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), faces.len()));
    for face in faces.into_iter().skip(added) {
        let data = FontData { index: face.index, ..FontData::from_static(face.bytes) };
        let families = [false, true]
            .map(|bold| InsertFontFamily { family: family(bold), priority: FontPriority::Lowest });
        ctx.add_font(FontInsert::new(&face.name, data, families.into()));
        ctx.request_repaint();
    }
}

/// False if the scale is changing, which takes until the next frame.
pub fn fit_window(ctx: &Context) -> bool {
    let real = ctx.content_rect().size() * ctx.zoom_factor();
    let wanted = (real / ROOM).min_elem().clamp(LEAST_SCALE, 8.0);
    let fits = (wanted / ctx.zoom_factor() - 1.0).abs() <= 0.004;
    if !fits {
        ctx.set_zoom_factor(wanted);
    }
    fits
}

pub fn font(size: f32, bold: bool) -> FontId {
    FontId::new(size, family(bold))
}

fn family(bold: bool) -> FontFamily {
    if bold { FontFamily::Name("bold".into()) } else { FontFamily::Proportional }
}

pub fn palette(ctx: &Context) -> &'static Palette {
    match ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default() {
        Theme::Light => &Palette::LIGHT,
        Theme::Dark => &Palette::DARK,
        Theme::HighContrast => &Palette::HIGH_CONTRAST,
    }
}

pub fn colour(palette: &Palette, ink: Ink) -> Color32 {
    palette
        .rgb(ink)
        .map_or(Color32::TRANSPARENT, |[red, green, blue]| Color32::from_rgb(red, green, blue))
}

pub fn ink(ctx: &Context, ink: Ink) -> Color32 {
    colour(palette(ctx), ink)
}

pub fn wear(ctx: &Context, theme: Theme) {
    if ctx.data(|data| data.get_temp(Id::NULL)) == Some(theme) {
        return;
    }
    ctx.data_mut(|data| data.insert_temp(Id::NULL, theme));
    let palette = palette(ctx);
    let light = theme == Theme::Light;
    let ink = |ink| colour(palette, ink);
    ctx.set_theme(if light { egui::Theme::Light } else { egui::Theme::Dark });
    ctx.all_styles_mut(|style| {
        let mut visuals = if light { Visuals::light() } else { Visuals::dark() };
        visuals.override_text_color = Some(ink(Ink::Given));
        visuals.weak_text_color = Some(ink(Ink::Muted));
        visuals.panel_fill = ink(Ink::Page);
        visuals.window_fill = ink(Ink::Page);
        visuals.extreme_bg_color = ink(Ink::Cell);
        visuals.selection.bg_fill = ink(Ink::PremiseFill);
        visuals.selection.stroke = Stroke::new(3.0, ink(Ink::Premise));
        // A blinking cursor would keep an idle window awake.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke = Stroke::new(2.0, ink(Ink::Given));
        for widget in [
            &mut visuals.widgets.inactive,
            &mut visuals.widgets.hovered,
            &mut visuals.widgets.active,
        ] {
            widget.corner_radius = 10.into();
            widget.bg_fill = ink(Ink::Faint);
            widget.bg_stroke = Stroke::new(1.5, ink(Ink::Faint));
            widget.fg_stroke = Stroke::new(1.5, ink(Ink::Line));
        }
        style.visuals = visuals;
        // Only the board moves, and that can be turned off.
        style.animation_time = 0.0;
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(GAP, GAP);
        style.spacing.interact_size.y = 24.0;
        style.spacing.scroll =
            egui::style::ScrollStyle { bar_width: 10.0, ..egui::style::ScrollStyle::solid() };
        for text_style in [TextStyle::Body, TextStyle::Button, TextStyle::Monospace] {
            style.text_styles.insert(text_style, font(BODY, false));
        }
    });
    ctx.request_repaint();
}
