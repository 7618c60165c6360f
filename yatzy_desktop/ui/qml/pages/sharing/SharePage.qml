import QtQuick
import Yatzy as Model
import "../.."
import "../../controls"

Page {
    id: page

    required property Model.SharePage view

    title: qsTr("Share")
    widest: Theme.sp(1200)

    Item {
        Preview {
            anchors.left: parent.left
            anchors.right: side.left
            anchors.top: parent.top
            anchors.bottom: parent.bottom
            anchors.margins: Theme.gapWide
            anchors.rightMargin: 0
            source: page.view.preview
            aspect: page.view.aspect
            description: page.view.description
        }
        Scroller {
            id: side
            anchors.right: parent.right
            width: Math.min(Theme.sp(370), parent.width * 0.62)
            height: parent.height
            focus: true

            ResultActions {
                app: page.app
                view: page.view
            }
        }
    }

    tools: Segments {
        visible: page.view.tabs.length > 1
        name: page.title
        choices: page.view.tabs
        value: page.view.tab
        onPicked: tab => page.view.setTab(tab)
    }
}
