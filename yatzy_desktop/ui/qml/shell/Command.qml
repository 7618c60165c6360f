import QtQuick

// Something that the toolbar, the menu and a shortcut can all do.
Shortcut {
    required property string text
    required property string glyph
    // The pages that it leads to. Its button is lit while one of them is open.
    property list<string> pages
    // Whether it can do anything now. Its key works all the same, and says why not.
    property bool available: true
    // On a toolbar that is short of room, those of the lowest rank lose their labels first.
    property int rank: 0

    function trigger(): void {
        activated();
    }

    autoRepeat: false
}
