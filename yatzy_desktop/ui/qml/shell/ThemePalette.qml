import QtQuick
import ".."

// For the few controls that Qt draws itself, such as its file dialog.
Palette {
    window: Theme.paper
    windowText: Theme.ink
    base: Theme.raised
    alternateBase: Theme.sunken
    text: Theme.ink
    placeholderText: Theme.muted
    button: Theme.tint
    buttonText: Theme.ink
    brightText: Theme.accentInk
    highlight: Theme.accent
    highlightedText: Theme.accentInk
    accent: Theme.accent
    light: Theme.tint
    midlight: Theme.line
    mid: Theme.edge
    dark: Theme.accent
    shadow: Theme.feltDeep
    toolTipBase: Theme.ink
    toolTipText: Theme.paper
}
