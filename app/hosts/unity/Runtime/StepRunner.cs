using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using UnityEngine;
using UnityEngine.Rendering;

namespace Sandsweep
{
    /// <summary>Carries out one player's steps at once, outside any camera, so that it suits every render pipeline.</summary>
    public sealed unsafe class StepRunner : IDisposable
    {
        const MeshUpdateFlags Unchecked = MeshUpdateFlags.DontRecalculateBounds | MeshUpdateFlags.DontValidateIndices;

        static readonly int ConstantsId = Shader.PropertyToID("_Constants");
        static readonly int[] UnitIds = Array.ConvertAll(new[] { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 }, unit => Shader.PropertyToID("_Unit" + unit));
        static readonly VertexAttribute[] Locations =
            { VertexAttribute.Position, VertexAttribute.TexCoord1, VertexAttribute.TexCoord2, VertexAttribute.TexCoord3 };

        readonly StepTextures textures = new StepTextures();
        readonly CommandBuffer commands = new CommandBuffer { name = "Sandsweep" };
        readonly MaterialPropertyBlock properties = new MaterialPropertyBlock();
        readonly Dictionary<long, Material> materials = new Dictionary<long, Material>();
        readonly Dictionary<int, VertexAttributeDescriptor[]> layouts = new Dictionary<int, VertexAttributeDescriptor[]>();
        readonly List<Mesh> meshes = new List<Mesh>();
        readonly RenderTargetIdentifier[] twoTargets = new RenderTargetIdentifier[2];
        readonly Vector4[] constants = new Vector4[96];  // As the generated shaders declare.
        float[] vertices = new float[0];
        int[] indices = new int[0];

        /// <summary>If so, dispose of this, and call the player's RecoverGl.</summary>
        public bool Lost => textures.Lost;

        /// <summary>Returns the picture. The game's textures are named by their place in the list, counted from 1.</summary>
        public Texture Run(Steps steps, IList<Texture> gameTextures)
        {
            RenderTexture before = RenderTexture.active;
            int meshesUsed = 0;
            for (int i = 0; i < steps.Count; ++i)
            {
                Step step = steps[i];
                switch (step.Kind)
                {
                    case StepKind.Create: textures.Create(step); break;
                    case StepKind.Delete: textures.Delete(step.Textures[0]); break;
                    case StepKind.Upload: textures.Upload(step, steps.Bytes); break;
                    case StepKind.Mipmaps: textures.Target(step.Textures[0]).GenerateMips(); break;
                    case StepKind.Pass:
                        Begin(step, steps.Bytes);
                        for (int draw = 1; draw <= step.DrawCount; ++draw) Draw(steps[i + draw], steps.Bytes, gameTextures, meshesUsed++);
                        Graphics.ExecuteCommandBuffer(commands);
                        break;
                }
            }
            RenderTexture.active = before;
            return textures.ForReading(steps.Picture, Sampling.Plain);
        }

        public void Dispose()
        {
            textures.Dispose();
            commands.Dispose();
            foreach (Material material in materials.Values) UnityEngine.Object.Destroy(material);
            foreach (Mesh mesh in meshes) UnityEngine.Object.Destroy(mesh);
        }

        void Begin(Step pass, IntPtr bytes)
        {
            commands.Clear();
            var colours = (Color*)(bytes + pass.Bytes.Offset);
            RenderTexture first = textures.Target(pass.Textures[0]);
            RenderTexture depths = pass.Textures[2] == 0 ? first : textures.Target(pass.Textures[2]);
            if (pass.Textures[1] == 0)
            {
                commands.SetRenderTarget(first, depths);
                if (pass.Flags != 0) commands.ClearRenderTarget((pass.Flags & Step.ClearDepths) != 0, (pass.Flags & 1) != 0, colours[0]);
                return;
            }
            // One clear has one colour.
            for (int i = 0; i < 2; ++i)
            {
                twoTargets[i] = textures.Target(pass.Textures[i]);
                if ((pass.Flags & 1 << i) == 0) continue;
                commands.SetRenderTarget(twoTargets[i]);
                commands.ClearRenderTarget(false, true, colours[i]);
            }
            commands.SetRenderTarget(twoTargets, depths);
            if ((pass.Flags & Step.ClearDepths) != 0) commands.ClearRenderTarget(true, false, colours[0]);
        }

        void Draw(Step draw, IntPtr bytes, IList<Texture> gameTextures, int meshIndex)
        {
            properties.Clear();
            for (int i = 0; i < draw.Bytes.Size / sizeof(Vector4); ++i) constants[i] = ((Vector4*)(bytes + draw.Bytes.Offset))[i];
            properties.SetVectorArray(ConstantsId, constants);
            for (int unit = 0; unit < Step.Units; ++unit)
            {
                int name = draw.Textures[unit];
                if (name == 0) continue;
                properties.SetTexture(UnitIds[unit], name >= Step.GameTexture ? gameTextures[name - Step.GameTexture - 1]
                                                                              : textures.ForReading(name, (Sampling)draw.Sampling[unit]));
            }
            if (meshIndex == meshes.Count)
            {
                meshes.Add(new Mesh { hideFlags = HideFlags.HideAndDontSave });
                meshes[meshIndex].MarkDynamic();
            }
            Fill(meshes[meshIndex], draw, bytes);
            commands.DrawMesh(meshes[meshIndex], Matrix4x4.identity, MaterialFor(draw), 0, 0, properties);
        }

        void Fill(Mesh mesh, Step draw, IntPtr bytes)
        {
            int floatsEach = 0, layoutKey = 0;
            for (int i = 0; i < Locations.Length; ++i)
            {
                floatsEach += draw.Attributes[i];
                layoutKey = 8 * layoutKey + draw.Attributes[i];
            }
            if (!layouts.ContainsKey(layoutKey))
            {
                var layout = new List<VertexAttributeDescriptor>();
                for (int i = 0; i < Locations.Length && draw.Attributes[i] > 0; ++i)
                    layout.Add(new VertexAttributeDescriptor(Locations[i], VertexAttributeFormat.Float32, draw.Attributes[i]));
                layouts[layoutKey] = layout.ToArray();
            }

            int floats = draw.Vertices.Size / sizeof(float), vertexCount = floats / floatsEach;
            int indexCount = draw.Indices.Size > 0 ? draw.Indices.Size / sizeof(int) : vertexCount;
            if (vertices.Length < floats) vertices = new float[2 * floats];
            if (indices.Length < indexCount) indices = new int[2 * indexCount];
            Marshal.Copy(bytes + draw.Vertices.Offset, vertices, 0, floats);
            if (draw.Indices.Size > 0) Marshal.Copy(bytes + draw.Indices.Offset, indices, 0, indexCount);
            else for (int i = 0; i < indexCount; ++i) indices[i] = i;

            mesh.Clear();
            mesh.SetVertexBufferParams(vertexCount, layouts[layoutKey]);
            mesh.SetVertexBufferData(vertices, 0, 0, floats, 0, Unchecked);
            mesh.SetIndexBufferParams(indexCount, IndexFormat.UInt32);
            mesh.SetIndexBufferData(indices, 0, 0, indexCount, Unchecked);
            mesh.subMeshCount = 1;
            mesh.SetSubMesh(0, new SubMeshDescriptor(0, indexCount) { vertexCount = vertexCount }, Unchecked);
        }

        Material MaterialFor(Step draw)
        {
            long key = (long)draw.Program << 8 | (uint)draw.Flags;
            Material material;
            if (materials.TryGetValue(key, out material)) return material;
            Shader shader = Resources.Load<Shader>("Sandsweep/Programs/" + draw.Program);
            if (shader == null)
                throw new SandsweepException(Result.Failed, "the package lacks this library's shaders: make both with ./dev package unity");
            bool deep = (draw.Flags & Step.DrawDepth) != 0;
            material = new Material(shader) { hideFlags = HideFlags.HideAndDontSave };
            material.SetFloat("_Behind", (float)((draw.Flags & Step.DrawBlend) != 0 ? BlendMode.OneMinusSrcAlpha : BlendMode.Zero));
            material.SetFloat("_ZTest", (float)(deep ? CompareFunction.Less : CompareFunction.Always));
            material.SetFloat("_ZWrite", deep ? 1 : 0);
            // Unity's front faces are the clockwise ones.
            material.SetFloat("_Cull", (float)((draw.Flags & Step.DrawCull) != 0 ? CullMode.Front : CullMode.Off));
            return materials[key] = material;
        }
    }
}
