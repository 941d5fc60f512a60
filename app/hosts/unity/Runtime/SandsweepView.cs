using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.EventSystems;
using UnityEngine.UI;

namespace Sandsweep
{
    /// <summary>Plays a sand preset in a RawImage. Whatever lies behind the image shows where the sand is gone.</summary>
    [RequireComponent(typeof(RawImage))]
    public sealed class SandsweepView : MonoBehaviour, IPointerDownHandler, IInitializePotentialDragHandler, IDragHandler, IPointerUpHandler
    {
        static readonly PlayerGroup group = new PlayerGroup();

        [Tooltip("An exported sand preset.")]
        public TextAsset preset;
        [Tooltip("Optional. The preset's prizes are put in this, which should lie just behind the sand and be as large.")]
        public RectTransform prizeLayer;
        public UnityEvent onGlimpse = new UnityEvent();
        public UnityEvent onRecognised = new UnityEvent();
        public UnityEvent onComplete = new UnityEvent();
        [Tooltip("Why input was dropped or repaired.")]
        public UnityEvent<Notice> onNotice = new UnityEvent<Notice>();

        public Player Player { get; private set; }
        /// <summary>The time to give the player's calls. It stands still while the component is disabled.</summary>
        public double Seconds { get; private set; }

        static readonly Rect TopRowFirst = new Rect(0, 1, 1, -1);

        Texture2D thickness;
        readonly List<Texture2D> prizePictures = new List<Texture2D>();
        Material material;

        public void Restart()
        {
            Player.Restart();
            Seconds = 0;
        }

        public void Skip() => Player.Skip(Seconds);

        public void OnPointerDown(PointerEventData pointer) => Touch(pointer, Phase.Down);
        public void OnInitializePotentialDrag(PointerEventData pointer) => pointer.useDragThreshold = false;
        public void OnDrag(PointerEventData pointer) => Touch(pointer, Phase.Move);
        public void OnPointerUp(PointerEventData pointer) => Touch(pointer, Phase.Up);

        void Awake()
        {
            Player = new Player(preset.bytes, group: group);
            if (Player.Warnings != "") Debug.LogWarning(Player.Warnings, this);
            Status status = Player.GetStatus();
            if (status.Kind != Kind.Sand) throw new System.ArgumentException("SandsweepView plays sand; for water, use Player.GetMesh");

            thickness = new Texture2D(status.Width, status.Height, TextureFormat.R16, false, true) { wrapMode = TextureWrapMode.Clamp };
            material = new Material(Resources.Load<Shader>("SandsweepSand"));
            material.SetColor("_Colour", Colour("look.colour"));
            material.SetColor("_ImpurityColour", Colour("look.impurity_colour"));
            material.SetColor("_LightColour", Colour("look.light_colour"));
            material.SetColor("_ShadowColour", Colour("look.shadow_colour"));
            material.SetVector("_Grain", new Vector4(Number("look.grain_size"), Number("look.grain_contrast"), Number("look.impurities"), 0));
            float direction = Number("look.light_direction") * Mathf.Deg2Rad;
            float elevation = Number("look.light_elevation") * Mathf.Deg2Rad;
            Vector2 along = new Vector2(Mathf.Sin(direction), -Mathf.Cos(direction)) * Mathf.Cos(elevation);
            material.SetVector("_ToLight", new Vector4(along.x, along.y, Mathf.Sin(elevation), 0));

            var image = GetComponent<RawImage>();
            image.texture = thickness;
            image.material = material;
            image.uvRect = TopRowFirst;
            for (int i = 0; prizeLayer != null && i < status.PrizeCount; ++i) Show(Player.GetPrize(i));
        }

        void Show(Prize prize)
        {
            Picture picture = prize.Picture;
            var texture = new Texture2D(picture.Width, picture.Height, TextureFormat.RGBA32, false) { wrapMode = TextureWrapMode.Clamp };
            texture.LoadRawTextureData(picture.Rgba, picture.Width * picture.Height * 4);
            texture.Apply();
            prizePictures.Add(texture);

            var image = new GameObject("Prize").AddComponent<RawImage>();
            image.texture = texture;
            image.uvRect = TopRowFirst;
            image.raycastTarget = false;
            RectTransform frame = image.rectTransform;
            frame.SetParent(prizeLayer, false);
            frame.anchorMin = new Vector2((float)prize.Left, (float)(1 - prize.Top - prize.Height));
            frame.anchorMax = new Vector2((float)(prize.Left + prize.Width), (float)(1 - prize.Top));
            frame.offsetMin = frame.offsetMax = Vector2.zero;
        }

        // A finger that lifts while the view is disabled, or the app is away, may never be heard of again.
        void OnDisable() => Player?.CancelTouches(Seconds);

        void OnApplicationPause(bool paused)
        {
            if (paused) Player?.CancelTouches(Seconds);
        }

        void OnDestroy()
        {
            Player?.Dispose();
            Destroy(thickness);
            Destroy(material);
            foreach (Texture2D picture in prizePictures) Destroy(picture);
        }

        void Update()
        {
            Seconds += Time.deltaTime;
            Player.Advance(Seconds);
            Field field = Player.GetField();
            if (field.ChangedCount > 0)
            {
                thickness.LoadRawTextureData(field.Thickness, field.Width * field.Height * sizeof(ushort));
                thickness.Apply(false);
            }
            DigEvent happened;
            while (Player.PollEvent(out happened))
            {
                (happened.Kind == EventKind.Glimpse ? onGlimpse : happened.Kind == EventKind.Recognised ? onRecognised : onComplete).Invoke();
            }
            Notice notice;
            while (Player.PollNotice(out notice)) onNotice.Invoke(notice);
        }

        void Touch(PointerEventData pointer, Phase phase)
        {
            var frame = (RectTransform)transform;
            Vector2 at;
            RectTransformUtility.ScreenPointToLocalPointInRectangle(frame, pointer.position, pointer.pressEventCamera, out at);
            Rect box = frame.rect;
            Player.Touch(Seconds, pointer.pointerId, phase, (at.x - box.xMin) / box.width, (box.yMax - at.y) / box.height);
        }

        float Number(string key) => (float)Player.GetSetting(key)[0];

        Color Colour(string key)
        {
            double[] rgb = Player.GetSetting(key);
            return new Color((float)rgb[0], (float)rgb[1], (float)rgb[2]);
        }
    }
}
